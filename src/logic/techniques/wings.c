/* Wings. A pivot with the candidates x and y sees two pincers, one with x and z and one with y and
 * z. Whichever the pivot takes, a pincer is z, so no cell that sees both pincers is (XY-wing). If
 * the pivot may be z itself, the cell must see the pivot as well (XYZ-wing). */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

static bool try_pincers(const gp_board *board, const gp_rung *rung, int pivot, int first,
                        int second, gp_step_sink *sink)
{
    const gp_digits *candidates = board->candidates;
    gp_digits z = candidates[first] & candidates[second];
    if (!gp_is_one_bit(z) || (candidates[pivot] | z) != (candidates[first] | candidates[second]))
        return true;
    const gp_cells *peers = board->geometry->peers;
    bool pivot_has_z = candidates[pivot] & z;
    gp_cells seen = gp_cells_and(peers[first], peers[second]);
    gp_draft draft;
    gp_draft_start(&draft, board, rung, 0);
    gp_draft_eliminate_all(&draft, pivot_has_z ? gp_cells_and(seen, peers[pivot]) : seen, z);
    gp_draft_show(&draft, pivot, candidates[pivot]);
    gp_draft_end_core(&draft);
    gp_draft_show(&draft, first, candidates[first]);
    gp_draft_show(&draft, second, candidates[second]);
    return gp_draft_send(&draft, sink);
}

bool gp_find_wing(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    gp_cells pairs = gp_board_cells_with(board, 2, 2);
    gp_cells pivots = rung->degree == 2 ? pairs : gp_board_cells_with(board, 3, 3);
    for (int pivot; (pivot = gp_cells_pop(&pivots)) >= 0;) {
        gp_cells firsts = gp_cells_and(pairs, board->geometry->peers[pivot]);
        for (int first; (first = gp_cells_pop(&firsts)) >= 0;) {
            if (gp_bit_count(board->candidates[pivot] | board->candidates[first]) != 3)
                continue;
            gp_cells seconds = firsts;
            for (int second; (second = gp_cells_pop(&seconds)) >= 0;) {
                if (!try_pincers(board, rung, pivot, first, second, sink))
                    return false;
            }
        }
    }
    return true;
}
