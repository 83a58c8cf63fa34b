#include "logic/techniques/areas.h"

#include "logic/techniques/totals.h"

typedef struct walk {
    const gp_survey *survey;
    gp_area_visitor *visit;
    void *context;
} walk;

static gp_open_part open_part_of(const gp_board *board, const gp_cell *cells, int count, int sum)
{
    gp_open_part part = {.sum = sum};
    for (int i = 0; i < count; i++) {
        part.sum -= board->digits.cells[cells[i]];
        if (!board->digits.cells[cells[i]])
            gp_cells_add(&part.cells, cells[i]);
    }
    return part;
}

void gp_survey_init(gp_survey *survey, const gp_board *board)
{
    const gp_geometry *geometry = board->geometry;
    survey->board = board;
    survey->cage_count = 0;
    for (int house = 0; house < geometry->house_count; house++)
        survey->houses[house] = open_part_of(board, geometry->houses[house].cells, geometry->size,
                                             gp_house_sum(geometry));
    for (int number = 0; number < geometry->cage_count; number++) {
        const gp_cage *cage = &geometry->cages[number];
        gp_open_part part = open_part_of(board, cage->cells, cage->cell_count, cage->sum);
        survey->cages[survey->cage_count] = part;
        survey->cage_numbers[survey->cage_count] = (uint8_t)number;
        survey->cage_count += !gp_cells_empty(part.cells);
    }
}

static void add_house(gp_area *area, const gp_survey *survey, int house)
{
    area->houses[area->house_count++] = (uint8_t)house;
    area->open.cells = gp_cells_or(area->open.cells, survey->houses[house].cells);
    area->open.sum += survey->houses[house].sum;
}

gp_area gp_area_of(const gp_survey *survey, const uint8_t *houses, int count)
{
    gp_area area = {0};
    for (int i = 0; i < count; i++)
        add_house(&area, survey, houses[i]);
    return area;
}

gp_leftovers gp_area_leftovers(const gp_survey *survey, const gp_area *area)
{
    gp_leftovers left = {.innies = area->open};
    gp_open_part cover = {0};
    for (int i = 0; i < survey->cage_count; i++) {
        const gp_open_part *cage = &survey->cages[i];
        if (!gp_part_meets(cage, area))
            continue;
        cover.cells = gp_cells_or(cover.cells, cage->cells);
        cover.sum += cage->sum;
        if (gp_part_lies_within(cage, area))
            left.innies = gp_part_minus(left.innies, *cage);
    }
    if (gp_cells_within(area->open.cells, cover.cells))
        left.outies = gp_part_minus(cover, area->open);
    return left;
}

/* Tries each run of `length` among `count` houses that are `stride` apart. */
static bool try_runs(const walk *all, int first, int stride, int count, int length)
{
    const gp_board *board = all->survey->board;
    for (int start = first; start + (length - 1) * stride < first + count * stride;
         start += stride) {
        /* With a full house at either end, the run says no more than a shorter one did. */
        if (!board->vacancies[start] || !board->vacancies[start + (length - 1) * stride])
            continue;
        gp_area run = {0};
        for (int i = 0; i < length; i++)
            add_house(&run, all->survey, start + i * stride);
        if (!all->visit(all->context, &run))
            return false;
    }
    return true;
}

/* A whole band or stack is left to the runs of lines. */
static bool try_box_runs(const walk *all, int length)
{
    const gp_geometry *geometry = all->survey->board->geometry;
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

bool gp_each_area(const gp_survey *survey, gp_area_visitor *visit, void *context)
{
    const gp_geometry *geometry = survey->board->geometry;
    const walk all = {survey, visit, context};
    for (int length = 1; length < geometry->size; length++) {
        if (!try_box_runs(&all, length) ||
            !try_runs(&all, geometry->first_column, 1, geometry->size, length) ||
            !try_runs(&all, geometry->first_row, 1, geometry->size, length))
            return false;
    }
    return true;
}
