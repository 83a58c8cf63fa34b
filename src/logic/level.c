#include "logic/level.h"

const char *const gp_level_names[GP_LEVEL_COUNT] = {"beginner", "easy",   "medium",
                                                    "hard",     "expert", "extreme"};

const gp_bands *gp_levels_for(const gp_levels *levels, int size, gp_variant variant)
{
    const gp_bands *own = &levels->bands[variant][size];
    for (int level = 0; level < GP_LEVEL_COUNT; level++) {
        if (own->levels[level].offered)
            return own;
    }
    return &levels->bands[0][9]; /* the default variant's */
}

gp_level gp_level_of(const gp_bands *bands, int rating_tenths, int clues)
{
    gp_level found = GP_NO_LEVEL;
    for (gp_level level = GP_BEGINNER; level < GP_LEVEL_COUNT; level++) {
        const gp_band *band = &bands->levels[level];
        if (!band->offered)
            continue;
        found = level;
        if (bands->by_clues ? clues >= band->fewest_clues : rating_tenths <= band->ceiling)
            break;
    }
    return found;
}
