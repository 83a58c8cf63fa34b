#include "cli/order_flags.h"

#include "cli/console.h"
#include "config/pattern.h"
#include "config/sample.h"

#include <string.h>

const gp_flag gp_order_flags[] = {
    {"level", "LEVEL", "beginner, easy, medium, hard, expert or extreme", 0},
    {"rating", "A-B", "the rating of the hardest step, such as 2.6-4.0", 0},
    {"minutes", "A-B", "the solving time, for classic 9x9", 0},
    {"clues", "A-B", "the number of clues", 0},
    {"technique", "KEY", "the hardest step, such as x-wing", 0},
    {"teaches", "KEY", "the hardest step on the teaching ladder, such as skyscraper", 0},
    {"size", "N", "4, 6, 8, 9, 10, 12 or 16", 0},
    {"variant", "VARIANT", "{variants}", 0},
    {"box", "RxC", "boxes of R rows by C columns, such as 3x2 for a 6x6 with tall ones", 0},
    {"symmetry", "NAME", "rotate180, rotate90, mirror, flip, diagonal, dihedral, none or loose", 0},
    {"pattern", "FILE", "a picture of where the clues go, or a puzzle whose layout to copy", 0},
    {"like", "FILE", "30 or more puzzles whose spread of difficulty, clues and symmetry to match",
     0},
    {0},
};

gp_status gp_args_order(gp_order *out, const gp_args *args, gp_error *error)
{
    *out = GP_ORDER_INIT;
    for (int i = 0; i < GP_ORDER_KEY_COUNT; i++) {
        const char *key = gp_order_keys[i];
        const char *value = gp_args_text(args, key);
        if (value && strcmp(key, "pattern") == 0)
            GP_TRY(gp_pattern_read(out, value, error));
        else if (value && strcmp(key, "like") == 0)
            GP_TRY(gp_sample_read(out, value, &gp_console, error));
        else if (value && gp_order_set(out, key, value, error) != GP_OK)
            return gp_args_blame(key, error);
    }
    return GP_OK;
}
