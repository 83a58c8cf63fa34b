/* Innies and outies, or the rule of 45. The digits of a house have a known sum, and so do those of
 * an area of several. Taking away the cages that lie within the area leaves the sum of its other
 * cells (innies). Taking the area away from the cages that cover it leaves the sum of the cells
 * that stick out (outies). Placed digits are simply subtracted, so only empty cells count.
 *
 * The areas are single houses and runs of neighbouring columns, rows or boxes. */
#include "logic/techniques/finders.h"
#include "logic/techniques/totals.h"

/* The empty cells of a cage or an area, and their sum. */
typedef struct open_part {
    gp_cells cells;
    int sum;
} open_part;

typedef struct survey {
    const gp_board *board;
    gp_rung rung;
    gp_step_sink *sink;
    open_part houses[GP_MAX_HOUSES], cages[GP_MAX_SHAPED_CELLS];
    int cage_count; /* of those with empty cells */
    uint8_t cage_numbers[GP_MAX_SHAPED_CELLS];
} survey;

typedef struct area {
    int first, stride, house_count;
    open_part open;
} area;

static open_part open_part_of(const gp_board *board, const uint8_t *cells, int count, int sum)
{
    open_part part = {.sum = sum};
    for (int i = 0; i < count; i++) {
        part.sum -= board->digits.cells[cells[i]];
        if (!board->digits.cells[cells[i]])
            gp_cells_add(&part.cells, cells[i]);
    }
    return part;
}

static bool meets(const open_part *cage, const area *run)
{
    return !gp_cells_empty(gp_cells_and(cage->cells, run->open.cells));
}

static bool lies_within(const open_part *cage, const area *run)
{
    return gp_cells_empty(gp_cells_minus(cage->cells, run->open.cells));
}

static bool report(const survey *all, const area *run, int form, open_part left_over)
{
    gp_total total = {.sum = left_over.sum};
    for (int cell; (cell = gp_cells_pop(&left_over.cells)) >= 0;) {
        if (total.cell_count == all->rung.degree)
            return true;
        total.cells[total.cell_count++] = (uint8_t)cell;
    }
    if (total.cell_count < all->rung.degree)
        return true;
    gp_fillings fillings;
    gp_list_fillings(&fillings, all->board, &total, 0);
    if (!gp_fillings_inform(&fillings, all->board, &total))
        return true;
    gp_draft draft;
    gp_draft_start(&draft, all->board, &all->rung, form);
    gp_draft_fillings(&draft, &total, &fillings);
    for (int i = 0; i < run->house_count; i++)
        gp_draft_add_house(&draft, run->first + i * run->stride);
    for (int i = 0; i < all->cage_count; i++) {
        if ((form == GP_FORM_INNIES ? lies_within : meets)(&all->cages[i], run))
            gp_draft_add_cage(&draft, all->cage_numbers[i]);
    }
    return gp_draft_send(&draft, all->sink);
}

static bool try_area(const survey *all, const area *run)
{
    open_part innies = run->open;
    open_part cover = {0};
    for (const open_part *cage = all->cages; cage < all->cages + all->cage_count; cage++) {
        if (!meets(cage, run))
            continue;
        cover.cells = gp_cells_or(cover.cells, cage->cells);
        cover.sum += cage->sum;
        if (lies_within(cage, run)) {
            innies.cells = gp_cells_minus(innies.cells, cage->cells);
            innies.sum -= cage->sum;
        }
    }
    if (!report(all, run, GP_FORM_INNIES, innies))
        return false;
    open_part outies = {gp_cells_minus(cover.cells, run->open.cells), cover.sum - run->open.sum};
    bool covered = gp_cells_empty(gp_cells_minus(run->open.cells, cover.cells));
    return !covered || report(all, run, GP_FORM_OUTIES, outies);
}

/* Tries each run of `length` among `count` houses that are `stride` apart. */
static bool try_runs(const survey *all, int first, int stride, int count, int length)
{
    for (int start = first; start + (length - 1) * stride < first + count * stride;
         start += stride) {
        /* With a full house at either end, the run says no more than a shorter one did. */
        if (!all->board->vacancies[start] || !all->board->vacancies[start + (length - 1) * stride])
            continue;
        area run = {start, stride, length, {.sum = 0}};
        for (int i = 0; i < length; i++) {
            const open_part *house = &all->houses[start + i * stride];
            run.open.cells = gp_cells_or(run.open.cells, house->cells);
            run.open.sum += house->sum;
        }
        if (!try_area(all, &run))
            return false;
    }
    return true;
}

/* A whole band or stack is left to the runs of lines. */
static bool try_box_runs(const survey *all, int length)
{
    const gp_geometry *geometry = all->board->geometry;
    if (length == 1)
        return try_runs(all, 0, 1, geometry->first_column, 1);
    int across = geometry->box_rows;
    int down = geometry->box_columns;
    for (int band = 0; length < across && band < down; band++) {
        if (!try_runs(all, band * across, 1, across, length))
            return false;
    }
    for (int stack = 0; length < down && stack < across; stack++) {
        if (!try_runs(all, stack, across, down, length))
            return false;
    }
    return true;
}

bool gp_find_innies_outies(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_geometry *geometry = board->geometry;
    int size = geometry->size;
    survey all = {.board = board, .rung = *rung, .sink = sink};
    for (int house = 0; house < geometry->house_count; house++)
        all.houses[house] =
            open_part_of(board, geometry->houses[house].cells, size, gp_house_sum(geometry));
    for (int number = 0; number < geometry->cage_count; number++) {
        const gp_cage *cage = &geometry->cages[number];
        open_part part = open_part_of(board, cage->cells, cage->cell_count, cage->sum);
        all.cages[all.cage_count] = part;
        all.cage_numbers[all.cage_count] = (uint8_t)number;
        all.cage_count += !gp_cells_empty(part.cells);
    }
    for (int length = 1; length < size; length++) {
        if (!try_box_runs(&all, length) ||
            !try_runs(&all, geometry->first_column, 1, size, length) ||
            !try_runs(&all, geometry->first_row, 1, size, length))
            return false;
    }
    return true;
}
