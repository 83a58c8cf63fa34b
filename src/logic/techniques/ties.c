/* Steps from the ties between cells that touch, and from forbidden moves.
 *
 * A cell holds one of its candidates, so a neighbour loses any digit that suits none of them. A
 * house holds every digit, so a candidate goes if it rules out all of some digit's places there.
 * And the cells that are joined to one cell by marks must all be filled at once, with different
 * digits where they see each other. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

/* The draft is started only once there is something to report, which is seldom. */
static bool clear_unmarked(const gp_board *board, const gp_rung *rung, int cell, gp_step_sink *sink)
{
    const gp_marking *marking = board->geometry->marking;
    gp_digits held = gp_board_options(board, cell);
    gp_digits lost[GP_MAX_TIES];
    gp_digits any = 0;
    for (int i = 0; i < marking->tie_counts[cell]; i++) {
        const gp_tie *tie = &marking->ties[cell][i];
        gp_digits open = tie->unmarked ? board->candidates[tie->other] : 0;
        any |= lost[i] = open ? open & ~gp_partners_of(tie->partners, held) : 0;
    }
    if (!any || !held)
        return true;
    gp_draft draft;
    gp_draft_start(&draft, board, rung, 0);
    draft.step.hub_number = cell + 1;
    gp_draft_show(&draft, cell, held);
    for (int i = 0; i < marking->tie_counts[cell]; i++)
        gp_draft_eliminate(&draft, marking->ties[cell][i].other, lost[i]);
    gp_sort_candidates(draft.eliminate, draft.step.eliminate_count);
    return gp_draft_send(&draft, sink);
}

bool gp_find_unmarked(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        bool is_filled = board->digits.cells[cell] != 0;
        if (is_filled == (rung->degree == GP_BESIDE_DIGIT) &&
            !clear_unmarked(board, rung, cell, sink))
            return false;
    }
    return true;
}

/* The candidates of `cell` that cannot stand with `digit` in `place`. */
static gp_digits denied_by(const gp_board *board, int place, int digit, int cell)
{
    const gp_geometry *geometry = board->geometry;
    if (cell == place)
        return ~gp_digit_bit(digit);
    const gp_tie *tie = geometry->marking ? gp_find_tie(geometry->marking, place, cell) : NULL;
    if (tie)
        return ~(gp_digits)tie->partners[digit - 1];
    return gp_cells_has(&geometry->peers[place], cell) ? gp_digit_bit(digit) : 0;
}

/* The cells in which a digit in `place` can rule anything out. */
static gp_cells reach_of(const gp_geometry *geometry, int place)
{
    gp_cells reach = geometry->peers[place];
    gp_cells_add(&reach, place);
    for (int i = 0; geometry->marking && i < geometry->marking->tie_counts[place]; i++)
        gp_cells_add(&reach, geometry->marking->ties[place][i].other);
    return reach;
}

static bool clear_around(const gp_board *board, const gp_rung *rung, int house, int digit,
                         gp_step_sink *sink)
{
    const gp_cells places = gp_board_cells_at(board, house, board->places[house][digit - 1]);
    gp_cells targets = board->geometry->all_cells;
    gp_cells rest = places;
    for (int place; (place = gp_cells_pop(&rest)) >= 0;)
        targets = gp_cells_and(targets, reach_of(board->geometry, place));
    gp_draft draft;
    gp_draft_start(&draft, board, rung, 0);
    for (int cell; (cell = gp_cells_pop(&targets)) >= 0;) {
        gp_digits denied = board->candidates[cell];
        rest = places;
        for (int place; denied && (place = gp_cells_pop(&rest)) >= 0;)
            denied &= denied_by(board, place, digit, cell);
        gp_draft_eliminate(&draft, cell, denied);
    }
    if (!draft.step.eliminate_count)
        return true;
    gp_draft_show_all(&draft, places, gp_digit_bit(digit));
    gp_draft_add_house(&draft, house);
    return gp_draft_send(&draft, sink);
}

bool gp_find_shadow(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int house = 0; house < board->geometry->house_count; house++) {
        for (int digit = 1; digit <= board->geometry->size; digit++) {
            int count = gp_bit_count(board->places[house][digit - 1]);
            if (count > 1 && count <= GP_MOST_SHADOW_PLACES &&
                !clear_around(board, rung, house, digit, sink))
                return false;
        }
    }
    return true;
}

/* A hub, first, and the empty cells that marks join to it. */
typedef struct cluster {
    const gp_board *board;
    int count;
    int cells[1 + GP_MAX_TIES];
    gp_digits chosen[1 + GP_MAX_TIES], used[1 + GP_MAX_TIES];
} cluster;

/* Looks for one way to fill the cells from `index` on, with only `wanted` in cell `fixed`. */
static bool fill_cluster(cluster *group, int index, int fixed, gp_digits wanted)
{
    if (index == group->count) {
        for (int i = 0; i < group->count; i++)
            group->used[i] |= group->chosen[i];
        return true;
    }
    int cell = group->cells[index];
    gp_digits open = index == fixed ? wanted : group->board->candidates[cell];
    if (index < fixed)
        open &= ~denied_by(group->board, group->cells[fixed], gp_first_digit(wanted), cell);
    for (int i = 0; i < index; i++)
        open &= ~denied_by(group->board, group->cells[i], gp_first_digit(group->chosen[i]), cell);
    for (; open; open &= open - 1) {
        group->chosen[index] = open & (0 - open);
        if (fill_cluster(group, index + 1, fixed, wanted))
            return true;
    }
    return false;
}

static bool clear_cluster(cluster *group, const gp_rung *rung, gp_step_sink *sink)
{
    gp_draft draft;
    gp_draft_start(&draft, group->board, rung, 0);
    draft.step.hub_number = group->cells[0] + 1;
    for (int i = 0; i < group->count; i++) {
        for (gp_digits rest = group->board->candidates[group->cells[i]]; rest; rest &= rest - 1) {
            if (!(group->used[i] & rest & (0 - rest)))
                fill_cluster(group, 0, i, rest & (0 - rest));
        }
        gp_draft_eliminate(&draft, group->cells[i], ~group->used[i]);
        gp_draft_show(&draft, group->cells[i], group->used[i]);
    }
    gp_sort_candidates(draft.eliminate, draft.step.eliminate_count);
    return !group->used[0] || gp_draft_send(&draft, sink);
}

bool gp_find_cluster(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_marking *marking = board->geometry->marking;
    for (int hub = 0; hub < board->geometry->cell_count; hub++) {
        if (!board->candidates[hub])
            continue;
        cluster group = {.board = board, .count = 1, .cells = {hub}};
        for (int i = 0; i < marking->tie_counts[hub]; i++) {
            const gp_tie *tie = &marking->ties[hub][i];
            if (tie->marked && board->candidates[tie->other])
                group.cells[group.count++] = tie->other;
        }
        if (group.count > 1 && !clear_cluster(&group, rung, sink))
            return false;
    }
    return true;
}
