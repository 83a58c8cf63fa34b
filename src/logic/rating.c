#include "logic/rating.h"

#include <stdio.h>

typedef struct climber {
    gp_board *board;
    gp_rating *rating;
    gp_step_sink *observer;
    const gp_rating *earlier; /* or NULL */
} climber;

void gp_take_step(gp_board *board, const gp_step *step, bool is_hardest, gp_rating *rating,
                  gp_step_sink *observer)
{
    if (is_hardest) {
        rating->tenths = step->rating;
        rating->hardest = step->technique;
        rating->hardest_step = rating->step_count;
    }
    rating->step_count++;
    rating->uses[step->technique]++;
    if (observer)
        observer->take(observer, step);
    gp_board_apply(board, step);
}

/* Changing the board under the finder is safe, as it is told to stop. */
static bool take_first(gp_step_sink *sink, const gp_step *step)
{
    climber *climb = sink->context;
    if (climb->earlier && !climb->earlier->uses[step->technique])
        return true;
    gp_take_step(climb->board, step, step->rating > climb->rating->tenths, climb->rating,
                 climb->observer);
    return false;
}

static bool climb_to(climber climb, int max_rating)
{
    gp_board *board = climb.board;
    gp_rating *out = climb.rating;
    *out = (gp_rating){.hardest = GP_NO_TECHNIQUE, .minute_tenths = GP_NO_MINUTES};
    gp_step_sink sink = {take_first, &climb, .first_only = true};
    bool stuck = false;
    while (board->empty_count && !stuck)
        stuck = gp_find_steps(board, max_rating, &sink);
    if (stuck && max_rating >= GP_RATING_UNLIMITED) {
        out->above_scale = true;
        out->hardest = GP_NO_TECHNIQUE;
        if (out->tenths < GP_RATING_ABOVE_SCALE)
            out->tenths = GP_RATING_ABOVE_SCALE;
    }
    return !stuck;
}

bool gp_climb(gp_board *board, int max_rating, gp_rating *out, gp_step_sink *observer)
{
    return climb_to((climber){board, out, observer, NULL}, max_rating);
}

bool gp_climb_again(gp_board *board, const gp_rating *earlier, gp_rating *out,
                    gp_step_sink *observer)
{
    return climb_to((climber){board, out, observer, earlier}, earlier->tenths);
}

gp_name gp_tenths_string(int tenths)
{
    gp_name name;
    snprintf(name.text, sizeof name.text, "%d.%d", tenths / 10, tenths % 10);
    return name;
}
