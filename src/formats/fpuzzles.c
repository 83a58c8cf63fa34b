#include "formats/fpuzzles.h"

#include "base/bits.h"
#include "grid/marks.h"

/* All three are told by "difference" and "nonconsecutive". */
#define BY_DIFFERENCE (GP_CONSECUTIVE | GP_KROPKI | GP_NON_CONSECUTIVE)

const gp_fpuzzles_flag gp_fpuzzles_flags[] = {
    {"diagonal+", GP_DIAGONAL},
    {"diagonal-", GP_DIAGONAL},
    {"antiknight", GP_ANTI_KNIGHT},
    {"antiking", GP_ANTI_KING},
    {0},
};

const char *const gp_fpuzzles_negative_names[GP_FPUZZLES_LISTED] = {"ratio", "xv"};

const gp_fpuzzles_mark gp_fpuzzles_marks[] = {
    {"difference", "white", GP_FPUZZLES_PAIR, .value = "1", .is_implied = true},
    {"difference", "bar", GP_FPUZZLES_PAIR, .value = "1", .is_implied = true, .is_bar = true},
    {"ratio", "black", GP_FPUZZLES_PAIR, .value = "2", .is_implied = true},
    {"xv", "x", GP_FPUZZLES_PAIR, .value = "X"},
    {"xv", "v", GP_FPUZZLES_PAIR, .value = "V"},
    {"text", "greater", .shape = GP_FPUZZLES_SIGN},
    {"odd", "odd", .shape = GP_FPUZZLES_CELL},
    {"even", "even", .shape = GP_FPUZZLES_CELL},
    {"thermometer", "thermo", .shape = GP_FPUZZLES_LINES},
    {"arrow", "arrow", .shape = GP_FPUZZLES_ARROW},
    {"sandwichsum", "sandwich", .shape = GP_FPUZZLES_OUTSIDE},
    {0},
};

/* A variant that is in neither table is refused, so a new one is never dropped. */
static gp_variant held_variants(void)
{
    gp_variant held = GP_KILLER | GP_JIGSAW | GP_HYPER | GP_NON_CONSECUTIVE | GP_TALL_BOXES;
    for (const gp_fpuzzles_flag *flag = gp_fpuzzles_flags; flag->key; flag++)
        held |= flag->variant;
    for (const gp_fpuzzles_mark *mark = gp_fpuzzles_marks; mark->key; mark++) {
        int kind;
        if (gp_mark_kind_parse(&kind, mark->kind, NULL) == GP_OK)
            held |= gp_mark_variant(kind);
    }
    return held;
}

gp_status gp_fpuzzles_check(gp_variant variant, gp_error *error)
{
    const gp_variant lacking = variant & ~held_variants();
    if (lacking)
        return GP_FAIL(error, GP_REFUSED, "f-puzzles and links to SudokuPad cannot hold a %s",
                       gp_variant_key(lacking).text);
    if (gp_bit_count(variant & BY_DIFFERENCE) > 1)
        return GP_FAIL(error, GP_REFUSED,
                       "f-puzzles and links to SudokuPad cannot hold %s, as they have one mark for "
                       "digits that differ by 1",
                       gp_variant_key(variant & BY_DIFFERENCE).text);
    return GP_OK;
}

gp_fpuzzles_negatives gp_fpuzzles_negatives_of(const gp_rules *rules)
{
    const gp_variant whole = rules->variant & ~rules->partly_marked;
    return (gp_fpuzzles_negatives){whole & BY_DIFFERENCE, {whole & GP_KROPKI, whole & GP_XV}};
}

gp_status gp_fpuzzles_add_negatives(gp_rules *rules, gp_fpuzzles_negatives stated, gp_error *error)
{
    const bool has_ratio = stated.listed[GP_FPUZZLES_RATIO];
    const gp_variant whole =
        (has_ratio ? GP_KROPKI : 0) | (stated.listed[GP_FPUZZLES_XV] ? GP_XV : 0);
    rules->variant |= whole;
    if (stated.difference && !(rules->variant & BY_DIFFERENCE))
        rules->variant |= GP_NON_CONSECUTIVE;
    const gp_variant partly = GP_KROPKI | GP_XV | (stated.difference ? 0 : GP_CONSECUTIVE);
    GP_TRY(gp_rules_mark_partly(rules, rules->variant & partly & ~whole, error));
    if (gp_fpuzzles_negatives_of(rules).difference != stated.difference)
        return GP_FAIL(error, GP_INVALID,
                       "this f-puzzles puzzle shows all of its %s dots but not all of its %s ones, "
                       "and gridpress has no such kropki; give \"nonconsecutive\" and "
                       "\"negative\": [\"ratio\"] together, or neither",
                       has_ratio ? "black" : "white", has_ratio ? "white" : "black");
    return GP_OK;
}

int gp_fpuzzles_region(int size, gp_variant variant, int cell)
{
    int rows;
    int columns;
    if (!gp_rules_box_shape(&(gp_rules){.size = size, .variant = variant}, &rows, &columns))
        return cell / size;
    return cell / size / rows * rows + cell % size / columns;
}
