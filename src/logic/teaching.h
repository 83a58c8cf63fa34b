/* The teaching ladder: every technique, in the order in which people learn them. It chooses the
 * steps of hints, lessons and explanations, and has no say in a rating. */
#ifndef GP_LOGIC_TEACHING_H
#define GP_LOGIC_TEACHING_H

#include "logic/record.h"

typedef enum gp_ladder {
    GP_LADDER_RATING,
    GP_LADDER_TEACHING,
    GP_LADDER_COUNT
} gp_ladder;

extern const char *const gp_ladder_names[GP_LADDER_COUNT];

/* gp_find_steps() on either ladder. */
bool gp_find_steps_on(gp_ladder ladder, const gp_board *board, int max_rating, gp_step_sink *sink);

/* Lists the techniques by their first rungs, and returns how many there are: all of them. */
int gp_teaching_order(gp_technique_id out[GP_TECHNIQUE_COUNT]);

/* gp_climb() on the teaching ladder, as far up as the technique `top`, or all the way with
 * GP_NO_TECHNIQUE. The hardest step is the one from the highest rung, whatever its rating. */
bool gp_teach(gp_board *board, gp_technique_id top, gp_rating *out, gp_step_sink *observer);

/* The hardest step of the puzzle's canonical form. GP_NO_TECHNIQUE if the ladder, as far up as
 * `top`, does not finish it. */
gp_technique_id gp_record_teaches(const gp_record *record, gp_technique_id top);

/* The key of what it teaches, or NULL if no technique finishes it. */
const char *gp_taught_key(const gp_record *record);

/* Bounds on the rating of a puzzle that teaches the technique, if its only rules are houses. */
int gp_least_rating_to_teach(gp_technique_id technique);
int gp_most_rating_to_teach(gp_technique_id technique);

#endif
