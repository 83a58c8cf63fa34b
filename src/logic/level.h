/* Levels: named bands over the rating, set for each size and variant in config/levels.yaml. */
#ifndef GP_LOGIC_LEVEL_H
#define GP_LOGIC_LEVEL_H

#include "grid/rules.h"

typedef enum gp_level {
    GP_NO_LEVEL = -1,
    GP_BEGINNER,
    GP_EASY,
    GP_MEDIUM,
    GP_HARD,
    GP_EXPERT,
    GP_EXTREME,
    GP_LEVEL_COUNT
} gp_level;

extern const char *const gp_level_names[GP_LEVEL_COUNT];

/* A level runs from just above the offered level before it to its own ceiling. */
typedef struct gp_band {
    bool offered;
    int ceiling;                  /* in tenths; the last offered level has no upper end */
    int fewest_clues, most_clues; /* steer the generator, and decide the level if `by_clues` */
} gp_band;

typedef struct gp_bands {
    bool by_clues; /* for 4x4, where every puzzle rates the same */
    gp_band levels[GP_LEVEL_COUNT];
} gp_bands;

#define GP_MAX_LEVEL_KINDS 128

typedef struct gp_level_kind {
    int size;
    gp_variant variant;
    gp_bands bands;
} gp_level_kind;

/* A plain value, loaded by config/levels.h. */
typedef struct gp_levels {
    int count;
    gp_level_kind kinds[GP_MAX_LEVEL_KINDS];
} gp_levels;

/* The bands that are listed for just this size and variant, or NULL. */
const gp_bands *gp_levels_find(const gp_levels *levels, int size, gp_variant variant);

/* Every puzzle has a level. A mix with no bands of its own uses those of its board, or of its first
 * variant that reads the digits' values, and anything else uses classic 9x9's. */
const gp_bands *gp_levels_for(const gp_levels *levels, int size, gp_variant variant);
gp_level gp_level_of(const gp_bands *bands, int rating_tenths, int clues);

#endif
