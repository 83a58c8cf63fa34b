/* Sandwich: the number outside a line is the sum of the digits between its lowest and its highest.
 * Those two are the crusts, and what lies between them is the filling. */
#include "grid/rules.h"

#include <string.h>

#define MOST_FILLINGS 12 /* the most sets of digits that share a sum */

typedef struct fillings {
    int count;
    gp_digits sets[MOST_FILLINGS];
} fillings;

static void list_fillings(fillings *out, gp_digits chosen, int highest, int sum)
{
    if (sum == 0)
        out->sets[out->count++] = chosen;
    for (int digit = sum < highest ? sum : highest; digit > 1 && digit * (digit + 1) / 2 > sum;
         digit--)
        list_fillings(out, chosen | gp_digit_bit(digit), digit - 1, sum - digit);
}

/* Sets `way` to what each cell may hold with this filling after the crust in cell `first`. Returns
 * whether every cell and every digit is provided for. */
static bool lay_out(gp_digits *way, const gp_digits *digits, int size, int first, gp_digits filling,
                    gp_digits inner)
{
    int last = first + gp_bit_count(filling) + 1;
    gp_digits crusts = gp_crusts(size);
    gp_digits placed = 0;
    for (int i = 0; i < size; i++) {
        gp_digits part = i > first && i < last ? filling : inner & ~filling;
        way[i] = digits[i] & (i == first || i == last ? crusts : part);
        if (!way[i])
            return false;
        placed |= way[i];
    }
    if (way[first] != crusts)
        way[last] &= ~way[first];
    if (way[last] != crusts)
        way[first] &= ~way[last];
    return placed == gp_all_digits(size);
}

/* By bounds, it minds only where the crusts can stand, until both are known. */
static void narrow_sandwich(gp_digits *digits, const gp_mark *mark, int size, const gp_cells *peers,
                            gp_rigour rigour)
{
    (void)peers;
    gp_digits crusts = gp_crusts(size);
    gp_digits inner = gp_all_digits(size) & ~crusts;
    int crust_count = 0;
    for (int i = 0; i < size; i++)
        crust_count += gp_is_one_bit(digits[i]) && digits[i] & crusts;
    bool is_rough = rigour == GP_BY_BOUNDS && crust_count < 2;
    fillings ways = {0};
    list_fillings(&ways, 0, size - 1, mark->value);
    gp_digits used[GP_MAX_MARK_CELLS] = {0};
    for (int n = 0; n < ways.count; n++) {
        int span = gp_bit_count(ways.sets[n]) + 1;
        for (int first = 0; first + span < size; first++) {
            gp_digits way[GP_MAX_MARK_CELLS] = {0};
            if (!(digits[first] & crusts) || !(digits[first + span] & crusts) ||
                !lay_out(way, digits, size, first, ways.sets[n], inner))
                continue;
            for (int i = 0; i < size; i++)
                used[i] |= is_rough && way[i] & inner ? digits[i] & inner : way[i];
        }
    }
    memcpy(digits, used, (size_t)size * sizeof *digits);
}

static int sum_of_filling(const uint8_t *digits, int count)
{
    int sum = 0;
    bool is_inside = false;
    for (int i = 0; i < count; i++) {
        bool is_crust = digits[i] == 1 || digits[i] == count;
        is_inside ^= is_crust;
        sum += is_inside && !is_crust ? digits[i] : 0;
    }
    return sum;
}

const gp_variant_row gp_sandwich = {
    .sizes = GP_MARKED_SIZES,
    .marks = {{"sandwich", "sandwich", "add up to", GP_BY_LINE, .narrow = narrow_sandwich,
               .value_of = sum_of_filling, .look = {GP_MARK_NUMBER, GP_MARK_INK, .size = 0.5}}},
    .turns = GP_EVERY_TURN,
};
