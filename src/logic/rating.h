/* How hard a puzzle is: the techniques that it demands, and the time that people take over it. */
#ifndef GP_LOGIC_RATING_H
#define GP_LOGIC_RATING_H

#include "logic/technique.h"

/* Raised whenever any puzzle's numbers change, so that `rerate` knows what is out of date. */
#define GP_RATER_VERSION 2
#define GP_NO_MINUTES (-1)

typedef struct gp_rating {
    int tenths;              /* the highest step; a lower bound when above the scale */
    bool above_scale;        /* no technique finishes it */
    gp_technique_id hardest; /* GP_NO_TECHNIQUE above the scale, or for a full grid */
    int step_count;
    int hardest_step; /* the first step with the highest rating, from 0 */
    uint16_t uses[GP_TECHNIQUE_COUNT];
    int effort;
    int minute_tenths; /* GP_NO_MINUTES except for classic 9x9 */
} gp_rating;

/* What puzzles of one kind are compared by for time: minutes if they have them, or else effort. */
static inline int gp_rating_time(const gp_rating *rating)
{
    return rating->minute_tenths == GP_NO_MINUTES ? rating->effort : rating->minute_tenths;
}

/* A rating or minutes as people read them: "2.6" for 26. */
gp_name gp_tenths_string(int tenths);

/* Takes steps rated up to `max_rating` until the board is full or none applies, and returns whether
 * it is full. Fills in all of `out` but effort and minutes; only with GP_RATING_UNLIMITED can it
 * tell that a puzzle is above the scale. Ties follow the board's own orientation, so a rating that
 * anyone will see comes from gp_record_rate(). `observer` may be NULL; it is shown each step before
 * the board changes. */
bool gp_climb(gp_board *board, int max_rating, gp_rating *out, gp_step_sink *observer);

/* The same by only the techniques of an earlier rating, so that a technique added since then does
 * not change the steps. */
bool gp_climb_again(gp_board *board, const gp_rating *earlier, gp_rating *out,
                    gp_step_sink *observer);

/* One step of a climb: counts it, shows it to the observer and applies it. */
void gp_take_step(gp_board *board, const gp_step *step, bool is_hardest, gp_rating *rating,
                  gp_step_sink *observer);

#endif
