#include "logic/techniques/totals.h"

gp_total gp_cage_total(const gp_board *board, int cage)
{
    const gp_cage *whole = &board->geometry->cages[cage];
    gp_total total = {.sum = whole->sum};
    for (int i = 0; i < whole->cell_count; i++) {
        int digit = board->digits.cells[whole->cells[i]];
        total.sum -= digit;
        total.placed |= gp_digit_bit(digit);
        total.cells[total.cell_count] = whole->cells[i];
        total.cell_count += !digit;
    }
    return total;
}

int gp_house_sum(const gp_geometry *geometry)
{
    return geometry->size * (geometry->size + 1) / 2;
}

static void add_combination(gp_combinations *list, gp_digits set)
{
    list->in_some |= set;
    list->in_all = list->count ? list->in_all & set : set;
    list->sets[list->count++] = set;
}

/* The digit that makes a sum alone, or none. */
static gp_digits digit_for(int sum)
{
    return sum > 0 && sum <= GP_MAX_SHAPED_SIZE ? gp_digit_bit(sum) : 0;
}

static void combine(gp_combinations *out, gp_digits chosen, gp_digits left, int count, int sum)
{
    if (count == 1) {
        if (left & digit_for(sum))
            add_combination(out, chosen | digit_for(sum));
        return;
    }
    /* Digits are chosen in rising order, so each must be below the mean of what remains. */
    for (int digit; (digit = gp_digits_pop(&left)) && digit * count < sum;)
        combine(out, chosen | gp_digit_bit(digit), left, count - 1, sum - digit);
}

void gp_list_combinations(gp_combinations *out, const gp_geometry *geometry, const gp_total *total)
{
    *out = (gp_combinations){0};
    combine(out, 0, geometry->all_digits & ~total->placed, total->cell_count, total->sum);
}

enum {
    UNTRIED,
    FAILS,
    WORKS
};

typedef struct filler {
    gp_fillings *out;
    int cell_count;
    gp_digits needed;
    gp_digits candidates[GP_MAX_SHAPED_SIZE], chosen[GP_MAX_SHAPED_SIZE];
    uint32_t earlier_peers[GP_MAX_SHAPED_SIZE]; /* bit j: the cell sees cell j, before it */
    /* Bit s of reach[i]: the cells from i on can make s, if digits may repeat. */
    uint64_t reach[GP_MAX_SHAPED_SIZE + 1];
    /* When the cells all differ, the digits used so far settle what can follow. Remembering the
     * outcome for each set bounds the work at 512 sets, where 9 cells have 362,880 orders. */
    bool all_different;
    uint8_t outcome[1 << GP_MAX_SHAPED_SIZE];
} filler;

static gp_digits options(const filler *fill, int index, gp_digits used)
{
    if (fill->all_different)
        return fill->candidates[index] & ~used;
    gp_digits left = fill->candidates[index];
    for (uint32_t peers = fill->earlier_peers[index]; peers; peers &= peers - 1)
        left &= ~fill->chosen[gp_first_bit(peers)];
    return left;
}

/* Returns whether the cells from `index` on can make `sum`. */
static bool fill_from(filler *fill, int index, gp_digits used, int sum)
{
    if (fill->all_different && fill->outcome[used] != UNTRIED)
        return fill->outcome[used] == WORKS;
    bool works = false;
    if (index == fill->cell_count) {
        works = !(fill->needed & ~used);
        if (works && fill->all_different)
            add_combination(&fill->out->combinations, used);
    } else {
        gp_digits left = options(fill, index, used);
        for (int digit; (digit = gp_digits_pop(&left)) && digit <= sum;) {
            gp_digits bit = fill->chosen[index] = gp_digit_bit(digit);
            if ((fill->reach[index + 1] >> (sum - digit) & 1) &&
                fill_from(fill, index + 1, used | bit, sum - digit)) {
                fill->out->possible[index] |= bit;
                works = true;
            }
        }
    }
    fill->outcome[used] = works ? WORKS : FAILS;
    return works;
}

void gp_list_fillings(gp_fillings *out, const gp_board *board, const gp_total *total,
                      gp_digits needed)
{
    *out = (gp_fillings){0};
    filler fill = {out, total->cell_count, needed, .all_different = true};
    fill.reach[total->cell_count] = 1;
    for (int i = total->cell_count - 1; i >= 0; i--) {
        gp_digits digits = fill.candidates[i] = board->candidates[total->cells[i]];
        for (int digit; (digit = gp_digits_pop(&digits));)
            fill.reach[i] |= fill.reach[i + 1] << digit;
        const gp_cells *peers = &board->geometry->peers[total->cells[i]];
        for (int j = 0; j < i; j++)
            fill.earlier_peers[i] |= (uint32_t)gp_cells_has(peers, total->cells[j]) << j;
        fill.all_different &= fill.earlier_peers[i] == (1U << i) - 1;
    }
    if (total->sum > 0 && total->sum < 64)
        fill_from(&fill, 0, 0, total->sum);
}

bool gp_fillings_inform(const gp_fillings *fillings, const gp_board *board, const gp_total *total)
{
    bool narrows = total->cell_count == 1;
    for (int i = 0; i < total->cell_count; i++)
        narrows |= fillings->possible[i] != board->candidates[total->cells[i]];
    return narrows && fillings->possible[0];
}

void gp_draft_fillings(gp_draft *draft, const gp_total *total, const gp_fillings *fillings)
{
    for (int i = 0; i < total->cell_count; i++) {
        gp_draft_show(draft, total->cells[i], fillings->possible[i]);
        if (total->cell_count == 1)
            gp_draft_place(draft, total->cells[i], total->sum);
        else
            gp_draft_eliminate(draft, total->cells[i], ~fillings->possible[i]);
    }
}
