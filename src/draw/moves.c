#include "draw/moves.h"

#include "draw/grid_plan.h"

#include <math.h>

#define CROSS_REACH 0.2 /* of a cell */
#define SHOWN_DIGIT 4   /* every size has it */

int gp_move_diagram_size(gp_variant variant)
{
    int reach = 0;
    for (gp_variant one; (one = gp_variant_pop(&variant));) {
        const gp_variant_row *row = gp_variant_row_of(one);
        reach = (int)fmax(reach, fmax(row->move.across, row->move.along));
    }
    return reach ? 2 * reach + 1 : 0;
}

static bool is_move(gp_variant variant, int rows, int columns)
{
    for (gp_variant one; (one = gp_variant_pop(&variant));) {
        const gp_variant_row *row = gp_variant_row_of(one);
        if (row->move.noun && ((row->move.across == rows && row->move.along == columns) ||
                               (row->move.across == columns && row->move.along == rows)))
            return true;
    }
    return false;
}

void gp_draw_move_diagram(gp_picture *picture, gp_variant variant, const gp_grid_style *style,
                          gp_square room)
{
    const int size = gp_move_diagram_size(variant);
    const int middle = size * size / 2;
    gp_puzzle part = {.rules = {.size = size}};
    part.givens.cells[middle] = SHOWN_DIGIT;
    /* It is a piece from the middle of a grid, so it has no heavy frame. */
    gp_grid_style light = *style;
    light.box_line = gp_plan_grid(&(gp_grid_view){.puzzle = &part}, style, room).thin;
    light.bold_givens = true;
    const gp_grid_view view = {.puzzle = &part};
    const gp_grid_plan plan = gp_plan_grid(&view, &light, room);
    for (int cell = 0; cell < size * size; cell++)
        gp_path_rect(&picture->path, gp_plan_cell(&plan, cell));
    gp_picture_stroke(picture, (gp_pen){.width = plan.thin, .ink = style->cell_ink});
    const double reach = CROSS_REACH * plan.cell;
    for (int cell = 0; cell < size * size; cell++)
        if (is_move(variant, abs(cell / size - size / 2), abs(cell % size - size / 2)))
            gp_path_cross(&picture->path, gp_plan_digit_centre(&plan, cell), reach);
    gp_picture_stroke(picture, (gp_pen){.width = fmax(plan.thin, reach / 3), .cap = GP_CAP_ROUND});
    gp_paint_digits(picture, &plan);
}
