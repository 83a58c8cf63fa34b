/* Arrow: the circle is the sum of its shaft, whose digits may repeat where sudoku allows. */
#include "grid/rules.h"

#include <string.h>

static int last_digit(gp_digits digits)
{
    return 32 - __builtin_clz(digits);
}

/* The digits from `low` to `high`, either of which may lie outside the grid's. */
static gp_digits digits_between(int low, int high)
{
    if (high < 1 || low > GP_MAX_SIZE)
        return 0;
    return gp_all_digits(high < GP_MAX_SIZE ? high : GP_MAX_SIZE) &
           ~gp_all_digits(low > 1 ? low - 1 : 0);
}

static void narrow_by_bounds(gp_digits *digits, int count)
{
    int least = 0;
    int most = 0;
    for (int i = 1; i < count; i++) {
        least += gp_first_digit(digits[i]);
        most += last_digit(digits[i]);
    }
    digits[0] &= digits_between(least, most);
    for (int i = 1; digits[0] && i < count; i++)
        digits[i] &= digits_between(gp_first_digit(digits[0]) - most + last_digit(digits[i]),
                                    last_digit(digits[0]) - least + gp_first_digit(digits[i]));
}

/* Every way to fill the shaft. A sum of at most 9 has few. */
typedef struct filling {
    const gp_mark *mark;
    const gp_cells *peers;
    const gp_digits *digits;
    gp_digits chosen[GP_MAX_MARK_CELLS], used[GP_MAX_MARK_CELLS];
} filling;

static gp_digits open_digits(const filling *way, int index, int chosen_end)
{
    const gp_cells *peers = &way->peers[way->mark->cells[index]];
    gp_digits open = way->digits[index];
    for (int i = 1; i < chosen_end; i++)
        open &= gp_cells_has(peers, way->mark->cells[i]) ? ~way->chosen[i] : ~0U;
    return open;
}

static void fill_shaft(filling *way, int index, int sum)
{
    int count = way->mark->cell_count;
    if (index == count) {
        way->chosen[0] = gp_digit_bit(sum) & open_digits(way, 0, count);
        for (int i = 0; way->chosen[0] && i < count; i++)
            way->used[i] |= way->chosen[i];
        return;
    }
    int room = last_digit(way->digits[0]) - sum - (count - 1 - index);
    gp_digits open = open_digits(way, index, index) & digits_between(1, room);
    for (int digit; (digit = gp_digits_pop(&open));) {
        way->chosen[index] = gp_digit_bit(digit);
        fill_shaft(way, index + 1, sum + digit);
    }
}

static void narrow_arrow(gp_digits *digits, const gp_mark *mark, int size, const gp_cells *peers,
                         gp_rigour rigour)
{
    (void)size;
    if (rigour == GP_BY_BOUNDS) {
        narrow_by_bounds(digits, mark->cell_count);
        return;
    }
    filling way = {.mark = mark, .peers = peers, .digits = digits};
    fill_shaft(&way, 1, 0);
    memcpy(digits, way.used, mark->cell_count * sizeof *digits);
}

const gp_variant_row gp_arrow = {
    .sizes = GP_MARKED_SIZES,
    .marks = {{"arrow", "arrow", "add up to the one in its circle", GP_ALONG_PATH,
               .is_directed = true, .narrow = narrow_arrow,
               .look = {GP_MARK_ARROW, GP_MARK_GREY, .size = 0.8, .line = 0.06, .head = 0.3}}},
    .turns = GP_EVERY_TURN,
};
