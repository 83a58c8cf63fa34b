/* A puzzle's rules as the player needs them: what to find clashes in, and lines to show. */
#ifndef GP_PUBLISH_WEB_BOARD_H
#define GP_PUBLISH_WEB_BOARD_H

#include "draw/grid.h"
#include "formats/json.h"

/* Adds `apart`, `allowed`, `ties` and `instructions`, where the rules have them. */
void gp_json_limits(gp_json *json, const gp_geometry *geometry);

/* Adds those, a board's `grids`, `houses`, and `drawing`, which is what the grid painter makes of
 * the rules. The lines have the style's inks, and widths of their own. */
void gp_json_board(gp_json *json, const gp_rules *rules, const gp_grid_style *style,
                   gp_cells highlighted);

/* The same in the review desk's style. */
void gp_json_desk_board(gp_json *json, const gp_rules *rules);

void gp_json_cells(gp_json *json, const char *key, const gp_cell *cells, int count);

#endif
