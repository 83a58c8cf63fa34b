#include "grid/variant.h"

#include "base/buffer.h"
#include "base/text.h"

#define SIZE(n) (1U << (n))
#define BOXED_SIZES                                                                                \
    .sizes = SIZE(4) | SIZE(6) | SIZE(9) | SIZE(12) | SIZE(16), .size_words = "4, 6, 9, 12 or 16"
#define SHAPED_SIZES .sizes = SIZE(10) - SIZE(4), .size_words = "4 to 9"
#define EVERY_TURN 0xFF
#define ONLY_HOUSES .has_only_houses = true, .digits_interchange = true
#define KEY(number, key) key,

const char *const gp_variant_names[GP_VARIANT_COUNT] = {GP_EACH_VARIANT(KEY)};

const gp_variant_kind gp_variants[GP_VARIANT_COUNT] = {
    [GP_CLASSIC] = {BOXED_SIZES, .aliases = {"standard", "normal", "regular"},
                    .ipuz_kind = "sudoku", .is_plain = true, .is_unmarked = true, ONLY_HOUSES,
                    .turns = EVERY_TURN},
    [GP_DIAGONAL] = {BOXED_SIZES, .aliases = {"x"}, .ipuz_kind = "sudoku/diagonalsudoku",
                     .has_diagonals = true, .is_unmarked = true, ONLY_HOUSES, .turns = EVERY_TURN},
    [GP_HYPER] = {SIZE(9), "9", .aliases = {"windoku"}, .ipuz_kind = "sudoku/hypersudoku",
                  .has_windows = true, .is_unmarked = true, ONLY_HOUSES, .turns = EVERY_TURN},
    [GP_JIGSAW] = {SHAPED_SIZES, .aliases = {"irregular"}, .ipuz_kind = "sudoku/jigsawsudoku",
                   .allows_regions = true, .needs_regions = true, ONLY_HOUSES, .turns = EVERY_TURN},
    [GP_KILLER] = {SHAPED_SIZES, .ipuz_kind = "sudoku/killersudoku", .has_cages = true,
                   .allows_regions = true, .turns = EVERY_TURN},
};

bool gp_variant_is_hidden(gp_variant variant)
{
    return gp_variants[variant].is_unmarked && !gp_variants[variant].is_plain;
}

gp_variant gp_variant_implied(bool has_regions, bool has_cages)
{
    if (has_cages)
        return GP_KILLER;
    return has_regions ? GP_JIGSAW : GP_CLASSIC;
}

gp_variant_text gp_list_variants(bool (*test)(gp_variant variant))
{
    const char *keys[GP_VARIANT_COUNT];
    size_t count = 0;
    for (gp_variant variant = 0; variant < GP_VARIANT_COUNT; variant++) {
        if (!test || test(variant))
            keys[count++] = gp_variant_names[variant];
    }
    gp_buffer words = {0};
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&words, i, count, "or");
        gp_buffer_puts(&words, keys[i]);
    }
    gp_variant_text list;
    gp_text_copy(list.text, sizeof list.text, gp_buffer_text(&words));
    gp_buffer_free(&words);
    return list;
}

static bool comes_in(gp_variant variant, int size)
{
    return size >= 0 && size < 32 && gp_variants[variant].sizes & SIZE(size);
}

gp_status gp_check_size(int size, gp_variant variant, gp_error *error)
{
    if (!comes_in(variant, size))
        return GP_FAIL(error, GP_INVALID, "%s sudoku does not come in size %d; use size %s",
                       gp_variant_names[variant], size, gp_variants[variant].size_words);
    return GP_OK;
}

bool gp_is_size(int size)
{
    gp_variant variant = 0;
    while (variant < GP_VARIANT_COUNT && !comes_in(variant, size))
        variant++;
    return variant < GP_VARIANT_COUNT;
}
