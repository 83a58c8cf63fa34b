/* From the players' labour to effort, and from effort to the time that people take. */
#ifndef GP_LOGIC_EFFORT_H
#define GP_LOGIC_EFFORT_H

#include "logic/player.h"

/* Above this rating people write pencil marks, and their time goes on other things. */
#define GP_RATED_LAST_UNMARKED 25

/* What time is spent on in such a puzzle. */
typedef enum gp_chore {
    GP_CHORE_MARKING,   /* each empty cell */
    GP_CHORE_SCANNING,  /* the square root of the search */
    GP_CHORE_HUNTING,   /* each cell that is empty at the impasse, by how hard the pattern is */
    GP_CHORE_REASONING, /* the harder steps themselves */
    GP_CHORE_COUNT
} gp_chore;

/* The coefficients that tests/tools/fit_minutes.c fits to people's times. */
typedef struct gp_time_model {
    int note_cost;                      /* in units of search */
    int base_seconds, seconds_per_root; /* time is a straight line in the effort's square root */
    int chore_milliseconds[GP_CHORE_COUNT];
} gp_time_model;

extern const gp_time_model gp_fitted_time_model;

int gp_effort(const gp_time_model *model, const gp_labour *labour);

/* How much of each chore there is in a puzzle with this rating. */
void gp_list_chores(int out[GP_CHORE_COUNT], const gp_labour *labour, int rating);

/* For classic 9x9. */
int gp_minute_tenths(const gp_time_model *model, const gp_labour *labour, int rating);

#endif
