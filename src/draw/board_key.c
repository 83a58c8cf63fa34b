#include "draw/board_key.h"

#include <math.h>

#define BOX_SIDE 3 /* in cells */
#define TINT 0.3
#define FINEST_LINE 0.4
#define FRAME_WEIGHT 2

static gp_rect area_of(gp_square board, double cell, gp_spot corner, int side)
{
    return (gp_rect){board.x + corner.column * cell, board.y + corner.row * cell, side * cell,
                     side * cell};
}

void gp_draw_board_key(gp_picture *picture, const gp_lattice *lattice, int grid,
                       const gp_grid_style *style, gp_square room)
{
    const double line = fmax(FINEST_LINE, style->least_line);
    const double heavy = FRAME_WEIGHT * line;
    const gp_square board = {room.x + heavy / 2, room.y + heavy / 2, room.side - heavy};
    const double cell = board.side / lattice->side;
    const gp_rect own = area_of(board, cell, lattice->grids[grid].corner, lattice->size);
    gp_picture_fill_rect(picture, own, gp_screen(style->shade_ink, TINT));
    for (const gp_spot *spot = lattice->spots; spot < lattice->spots + lattice->cell_count; spot++)
        if (spot->row % BOX_SIDE == 0 && spot->column % BOX_SIDE == 0)
            gp_path_rect(&picture->path, area_of(board, cell, *spot, BOX_SIDE));
    gp_picture_stroke(picture, (gp_pen){.width = line, .ink = style->cell_ink});
    gp_path_rect(&picture->path, own);
    gp_picture_stroke(picture, (gp_pen){.width = heavy, .ink = style->box_ink});
}
