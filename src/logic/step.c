#include "logic/step.h"

#include "grid/marks.h"

static int compare_candidates(const void *a, const void *b)
{
    const gp_candidate *first = a;
    const gp_candidate *second = b;
    return first->cell != second->cell ? first->cell - second->cell : first->digit - second->digit;
}

void gp_sort_candidates(gp_candidate *candidates, int count)
{
    if (count)
        qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
}

static const void *keep(gp_arena *arena, const void *items, int count, size_t size)
{
    return count ? gp_arena_copy(arena, items, (size_t)count, size) : NULL;
}

gp_step gp_step_copy(gp_arena *arena, const gp_step *step)
{
    gp_step copy = *step;
    copy.eliminate = keep(arena, step->eliminate, step->eliminate_count, sizeof *step->eliminate);
    copy.pattern = keep(arena, step->pattern, step->pattern_count, sizeof *step->pattern);
    copy.houses = keep(arena, step->houses, step->house_count, sizeof *step->houses);
    copy.cages = keep(arena, step->cages, step->cage_count, sizeof *step->cages);
    copy.links = keep(arena, step->links, step->link_count, sizeof *step->links);
    return copy;
}

gp_figure gp_figure_of(const gp_candidate *candidates, int count)
{
    gp_figure figure = {0};
    for (int i = 0; i < count; i++) {
        gp_cells_add(&figure.cells, candidates[i].cell);
        figure.digits |= gp_digit_bit(candidates[i].digit);
    }
    return figure;
}

gp_figure gp_pattern_of(const gp_step *step)
{
    return gp_figure_of(step->pattern, step->pattern_count);
}

gp_figure gp_core_of(const gp_step *step)
{
    return gp_figure_of(step->pattern, step->core_count);
}

gp_figure gp_support_of(const gp_step *step)
{
    return gp_figure_of(step->pattern + step->core_count, step->pattern_count - step->core_count);
}

gp_figure gp_victims_of(const gp_step *step)
{
    return gp_figure_of(step->eliminate, step->eliminate_count);
}

gp_figure gp_part_of(const gp_step *step, int part)
{
    int first = part ? step->part_ends[part - 1] : 0;
    return gp_figure_of(step->pattern + first, step->part_ends[part] - first);
}

gp_cells gp_marked_cells_of(const gp_step *step, const gp_geometry *geometry)
{
    gp_cells cells = {0};
    if (step->mark_number)
        cells = gp_mark_cells(&geometry->rules.marks[step->mark_number - 1]);
    if (step->hub_number)
        gp_cells_add(&cells, step->hub_number - 1);
    return cells;
}

/* Adds a grid that holds the cells, unless one of `grids` does. */
static unsigned cover(unsigned grids, const gp_lattice *lattice, gp_cells cells)
{
    unsigned holding = gp_grids_holding(lattice, cells);
    return grids & holding ? grids : grids | (holding & (0 - holding));
}

unsigned gp_step_grids(const gp_geometry *geometry, const gp_step *step)
{
    const gp_lattice *lattice = geometry->lattice;
    gp_cells cells = gp_cells_or(gp_pattern_of(step).cells, gp_victims_of(step).cells);
    if (step->place.digit)
        gp_cells_add(&cells, step->place.cell);
    for (int i = 0; i < step->house_count; i++)
        cells = gp_cells_or(cells, geometry->houses[step->houses[i]].members);
    unsigned grids = cover(0, lattice, cells);
    for (int i = 0; i < step->house_count; i++)
        grids = cover(grids, lattice, geometry->houses[step->houses[i]].members);
    return gp_grids_covering(lattice, grids, cells);
}
