#include "search/sums.h"

#include <string.h>

enum {
    MOST_LOOSE_CELLS = 5 /* a sum of more cells that may repeat digits rules out next to nothing */
};

typedef struct sum_list {
    const gp_geometry *geometry;
    gp_sum *sums;
    int count;
} sum_list;

static void list_combinations(gp_sum *sum, gp_digits chosen, int below, int cells, int total)
{
    if (cells == 0) {
        if (total == 0)
            sum->combinations[sum->combination_count++] = (uint16_t)chosen;
        return;
    }
    for (int digit = below - 1; digit >= cells && digit * cells >= total; digit--) {
        if (digit <= total)
            list_combinations(sum, chosen | gp_digit_bit(digit), digit, cells - 1, total - digit);
    }
}

static void add_sum(sum_list *list, gp_cells cells, int total)
{
    int count = gp_cells_count(cells);
    if (count == 0 || count > GP_MAX_SHAPED_SIZE || list->count == GP_MAX_SUMS)
        return;
    gp_sum sum = {.total = total, .all_different = true};
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        sum.cells[sum.cell_count++] = (gp_cell)cell;
        sum.all_different &= gp_cells_empty(gp_cells_minus(cells, list->geometry->peers[cell]));
    }
    if (!sum.all_different && count > MOST_LOOSE_CELLS)
        return;
    for (const gp_sum *known = list->sums; known < list->sums + list->count; known++) {
        if (known->total == total && known->cell_count == count &&
            memcmp(known->cells, sum.cells, sizeof sum.cells) == 0)
            return;
    }
    if (sum.all_different)
        list_combinations(&sum, 0, list->geometry->size + 1, count, total);
    list->sums[list->count++] = sum;
}

/* Adds the cells left over inside an area of whole houses, and those that stick out of it. */
static void add_leftovers(sum_list *list, gp_cells area, int house_count)
{
    const gp_geometry *geometry = list->geometry;
    int area_total = house_count * geometry->size * (geometry->size + 1) / 2;
    gp_cells inside = area;
    gp_cells touched = {{0}};
    int inside_total = area_total;
    int touched_total = 0;
    for (const gp_cage *cage = geometry->cages; cage < geometry->cages + geometry->cage_count;
         cage++) {
        if (gp_cells_empty(gp_cells_and(cage->members, area)))
            continue;
        touched = gp_cells_or(touched, cage->members);
        touched_total += cage->sum;
        if (gp_cells_empty(gp_cells_minus(cage->members, area))) {
            inside = gp_cells_minus(inside, cage->members);
            inside_total -= cage->sum;
        }
    }
    if (inside_total != area_total)
        add_sum(list, inside, inside_total);
    if (gp_cells_empty(gp_cells_minus(area, touched)))
        add_sum(list, gp_cells_minus(touched, area), touched_total - area_total);
}

int gp_list_sums(gp_sum sums[GP_MAX_SUMS], const gp_geometry *geometry)
{
    sum_list list = {geometry, sums, 0};
    for (int cage = 0; cage < geometry->cage_count; cage++)
        add_sum(&list, geometry->cages[cage].members, geometry->cages[cage].sum);
    const gp_house *end = geometry->houses + geometry->house_count;
    for (const gp_house *first = geometry->houses; first < end; first++) {
        gp_cells area = {{0}};
        for (const gp_house *last = first; last < end && last->kind == first->kind; last++) {
            if (!gp_cells_empty(gp_cells_and(area, last->members)))
                break; /* the diagonals of an odd size share a cell */
            area = gp_cells_or(area, last->members);
            add_leftovers(&list, area, (int)(last - first) + 1);
        }
    }
    return list.count;
}

/* Bit t of the result is set when some total in `totals` plus one of the digits makes t. */
static uint64_t add_digits(uint64_t totals, gp_digits digits)
{
    uint64_t reached = 0;
    for (int digit; (digit = gp_digits_pop(&digits));)
        reached |= totals << digit;
    return reached;
}

/* Keeps the digits with which the total can be reached, whether or not digits repeat. */
static void narrow_by_total(gp_digits *keep, const gp_sum *sum)
{
    uint64_t before[GP_MAX_SHAPED_SIZE + 1] = {1};
    for (int i = 0; i < sum->cell_count; i++)
        before[i + 1] = add_digits(before[i], keep[i]);
    uint64_t wanted = sum->total > 0 && sum->total < 64 ? UINT64_C(1) << sum->total : 0;
    for (int i = sum->cell_count - 1; i >= 0; i--) {
        uint64_t wanted_before = 0;
        gp_digits rest = keep[i];
        for (int digit; (digit = gp_digits_pop(&rest));) {
            uint64_t starts = (wanted >> digit) & before[i];
            wanted_before |= starts;
            if (!starts)
                keep[i] &= ~gp_digit_bit(digit);
        }
        wanted = wanted_before;
    }
}

static gp_digits narrow_by_combination(gp_digits *keep, const gp_sum *sum)
{
    gp_digits possible = 0;
    gp_digits required = ~0U;
    for (int n = 0; n < sum->combination_count; n++) {
        gp_digits combination = sum->combinations[n];
        gp_digits covered = 0;
        bool fits = true;
        for (int i = 0; i < sum->cell_count; i++) {
            covered |= keep[i];
            fits &= (keep[i] & combination) != 0;
        }
        if (fits && !(combination & ~covered)) {
            possible |= combination;
            required &= combination;
        }
    }
    for (int i = 0; i < sum->cell_count; i++)
        keep[i] &= possible;
    return required & possible;
}

gp_digits gp_narrow_sum(gp_digits *keep, const gp_sum *sum, const uint16_t *candidates)
{
    for (int i = 0; i < sum->cell_count; i++)
        keep[i] = candidates[sum->cells[i]];
    gp_digits required = sum->all_different ? narrow_by_combination(keep, sum) : 0;
    narrow_by_total(keep, sum);
    return required;
}
