/* What the rule of 45 is applied to. The digits of a house have a known sum, and so do those of an
 * area of several: a run of neighbouring columns, rows or boxes. Placed digits are simply
 * subtracted, so only empty cells count. */
#ifndef GP_LOGIC_TECHNIQUES_AREAS_H
#define GP_LOGIC_TECHNIQUES_AREAS_H

#include "logic/board.h"

/* The empty cells of a cage or an area, and their sum. */
typedef struct gp_open_part {
    gp_cells cells;
    int sum;
} gp_open_part;

/* `part` lies within `whole`. */
static inline gp_open_part gp_part_minus(gp_open_part whole, gp_open_part part)
{
    return (gp_open_part){gp_cells_minus(whole.cells, part.cells), whole.sum - part.sum};
}

typedef struct gp_survey {
    const gp_board *board;
    gp_open_part houses[GP_MAX_HOUSES], cages[GP_MAX_SHAPED_CELLS];
    int cage_count; /* of those with empty cells */
    uint8_t cage_numbers[GP_MAX_SHAPED_CELLS];
} gp_survey;

typedef struct gp_area {
    int house_count;
    uint8_t houses[GP_MAX_SHAPED_SIZE];
    gp_open_part open;
} gp_area;

void gp_survey_init(gp_survey *survey, const gp_board *board);
gp_area gp_area_of(const gp_survey *survey, const uint8_t *houses, int count);

/* Visits the areas, smallest first. Like every walk here, it returns false once `visit` does. */
typedef bool gp_area_visitor(void *context, const gp_area *area);
bool gp_each_area(const gp_survey *survey, gp_area_visitor *visit, void *context);

/* An area's cells outside the cages that lie within it, or the cells by which the cages that cover
 * it stick out. There are no outies if some of its cells have no cage. */
typedef struct gp_leftovers {
    gp_open_part innies, outies;
} gp_leftovers;

gp_leftovers gp_area_leftovers(const gp_survey *survey, const gp_area *area);

static inline bool gp_part_meets(const gp_open_part *part, const gp_area *area)
{
    return gp_cells_meet(part->cells, area->open.cells);
}

static inline bool gp_part_lies_within(const gp_open_part *part, const gp_area *area)
{
    return gp_cells_within(part->cells, area->open.cells);
}

#endif
