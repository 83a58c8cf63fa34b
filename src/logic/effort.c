#include "logic/effort.h"

#include <math.h>

/* The effort of a hard step is set by judgement. Its time is fitted, as a chore. */
enum {
    REASONING_COST = 4
};

/* Up to this much effort, a unit takes at least a second. */
enum {
    QUICK_EFFORT = 25,
    SECONDS_IN_A_TENTH = 6
};

/* People take no longer to find a chain than to find a wing, as by then many of them guess. */
enum {
    HARDEST_HUNT = 42
};

const gp_time_model gp_fitted_time_model = {
    .note_cost = 2,
    .base_seconds = -33,
    .seconds_per_root = 11,
    .chore_milliseconds = {9587, 3866, 312, 127},
};

int gp_effort(const gp_time_model *model, const gp_labour *labour)
{
    int64_t parts =
        labour->search + model->note_cost * labour->notes + REASONING_COST * labour->reasoning;
    return (int)((parts + GP_LABOUR_UNIT / 2) / GP_LABOUR_UNIT);
}

void gp_list_chores(int out[GP_CHORE_COUNT], const gp_labour *labour, int rating)
{
    int hardness = (rating < HARDEST_HUNT ? rating : HARDEST_HUNT) - GP_RATED_LAST_UNMARKED;
    out[GP_CHORE_MARKING] = (int)(labour->blanks / GP_LABOUR_UNIT);
    out[GP_CHORE_SCANNING] = (int)sqrt((double)labour->search / GP_LABOUR_UNIT);
    out[GP_CHORE_HUNTING] = (int)(labour->impasse * hardness / GP_LABOUR_UNIT);
    out[GP_CHORE_REASONING] = (int)(labour->reasoning / GP_LABOUR_UNIT);
}

static int seconds_with_marks(const gp_time_model *model, const gp_labour *labour, int rating)
{
    int chores[GP_CHORE_COUNT];
    gp_list_chores(chores, labour, rating);
    int milliseconds = 0;
    for (gp_chore chore = 0; chore < GP_CHORE_COUNT; chore++)
        milliseconds += model->chore_milliseconds[chore] * chores[chore];
    return milliseconds / 1000;
}

static int seconds_without_marks(const gp_time_model *model, int effort)
{
    /* A square root is rounded the same way everywhere, which is not so for pow() or log(). */
    int seconds = model->base_seconds + (int)(model->seconds_per_root * sqrt(effort));
    /* The line would fall below nothing for a grid far fuller than any that was timed. */
    int quickest = effort < QUICK_EFFORT ? effort : QUICK_EFFORT;
    return seconds < quickest ? quickest : seconds;
}

int gp_minute_tenths(const gp_time_model *model, const gp_labour *labour, int rating)
{
    int seconds = rating > GP_RATED_LAST_UNMARKED
                      ? seconds_with_marks(model, labour, rating)
                      : seconds_without_marks(model, gp_effort(model, labour));
    return (seconds + SECONDS_IN_A_TENTH / 2) / SECONDS_IN_A_TENTH;
}
