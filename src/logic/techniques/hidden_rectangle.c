/* Hidden rectangles. Four cells can all hold x and y, and one corner nothing else. In the row and
 * the column of the opposite corner, x has no place outside the four. If that corner were y, the
 * two beside it would be x and the first corner y. Those four digits could then be swapped, which
 * a puzzle with one solution does not allow. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

static bool meets_houses_twice(const gp_geometry *geometry, gp_cells corners)
{
    gp_cells rest = corners;
    for (int cell; (cell = gp_cells_pop(&rest)) >= 0;) {
        for (int i = 0; i < geometry->links[cell].house_count; i++) {
            const gp_house *house = &geometry->houses[geometry->links[cell].houses[i]];
            if (gp_cells_count(gp_cells_and(house->members, corners)) != 2)
                return false;
        }
    }
    return true;
}

static gp_cells line_of(const gp_geometry *geometry, int cell, gp_house_kind kind)
{
    return geometry->houses[gp_house_around(geometry, cell, cell, 1U << kind)].members;
}

static bool try_corner(const gp_board *board, const gp_rung *rung, int far, int x,
                       gp_step_sink *sink)
{
    const gp_geometry *geometry = board->geometry;
    int row = gp_house_around(geometry, far, far, 1U << GP_HOUSE_ROW);
    int column = gp_house_around(geometry, far, far, 1U << GP_HOUSE_COLUMN);
    int beside = gp_strong_partner(board, row, far, x);
    int below = gp_strong_partner(board, column, far, x);
    if (beside < 0 || below < 0)
        return true;
    gp_cells corners = gp_cells_and(line_of(geometry, beside, GP_HOUSE_COLUMN),
                                    line_of(geometry, below, GP_HOUSE_ROW));
    gp_cells others = corners;
    int near = gp_cells_pop(&others);
    if (near < 0)
        return true;
    gp_digits pair = board->candidates[near];
    gp_digits shared =
        board->candidates[far] & board->candidates[beside] & board->candidates[below];
    gp_cells_add(&others, far);
    gp_cells_add(&others, beside);
    gp_cells_add(&others, below);
    if (gp_bit_count(pair) != 2 || !(pair & gp_digit_bit(x)) || pair & ~shared ||
        !meets_houses_twice(geometry, gp_cells_or(corners, others)))
        return true;

    gp_draft draft;
    gp_draft_start(&draft, board, rung, 0);
    gp_draft_eliminate(&draft, far, pair & ~gp_digit_bit(x));
    gp_draft_show(&draft, near, pair);
    gp_draft_end_core(&draft);
    gp_draft_show_all(&draft, others, pair);
    gp_draft_add_house(&draft, row);
    gp_draft_add_house(&draft, column);
    return gp_draft_send(&draft, sink);
}

bool gp_find_hidden_rectangle(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int far = 0; far < board->geometry->cell_count; far++) {
        gp_digits digits = board->candidates[far];
        for (int x; (x = gp_digits_pop(&digits));) {
            if (!try_corner(board, rung, far, x, sink))
                return false;
        }
    }
    return true;
}
