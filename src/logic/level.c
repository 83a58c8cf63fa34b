#include "logic/level.h"

#include <stddef.h>

const char *const gp_level_names[GP_LEVEL_COUNT] = {"beginner", "easy",   "medium",
                                                    "hard",     "expert", "extreme"};

const gp_bands *gp_levels_find(const gp_levels *levels, int size, gp_variant variant)
{
    variant &= ~(gp_variant)GP_TALL_BOXES;
    for (const gp_level_kind *kind = levels->kinds; kind < levels->kinds + levels->count; kind++) {
        if (kind->size == size && kind->variant == variant)
            return &kind->bands;
    }
    return NULL;
}

const gp_bands *gp_levels_for(const gp_levels *levels, int size, gp_variant variant)
{
    const gp_bands *bands = gp_levels_find(levels, size, variant);
    for (gp_variant one; !bands && (one = gp_variant_pop(&variant));)
        bands = gp_traits_of(one).digits_interchange && !gp_traits_of(one).is_board
                    ? NULL
                    : gp_levels_find(levels, size, one);
    static const gp_bands none;
    bands = bands ? bands : gp_levels_find(levels, 9, GP_CLASSIC);
    return bands ? bands : &none;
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
