/* The variants that put digits in order. A greater-than sign points at the smaller of two
 * neighbours, and a thermometer's digits rise from its bulb. */
#include "grid/variant.h"

static bool falls(int digit, int next)
{
    return digit > next;
}

static bool rises(int digit, int next)
{
    return digit < next;
}

const gp_variant_row gp_greater_than = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"comparison"},
    .marks = {{"greater", "sign", "fall towards its point", GP_ON_EDGE, .is_directed = true,
               .relates = falls,
               .look = {GP_MARK_CHEVRON, GP_MARK_INK, .size = 0.3, .line = 0.035}}},
    .turns = GP_EVERY_TURN,
};

const gp_variant_row gp_thermo = {
    .sizes = GP_MARKED_SIZES,
    .aliases = {"thermometer"},
    .marks = {{"thermo", "thermometer", "rise from its bulb", GP_ALONG_PATH, .is_directed = true,
               .relates = rises, .look = {GP_MARK_TUBE, GP_MARK_GREY, .size = 0.8, .line = 0.3}}},
    .turns = GP_EVERY_TURN,
};
