/* Chains with one kind of strong link. If the first candidate is false, its partner is true; then
 * that digit is false in a cell that sees it, whose partner is true; and so on. Where the last one
 * has the digit of the first, one of the two ends holds it, and no cell that sees both does.
 *
 * | Technique   | A candidate's partner is                                                  |
 * |-------------|---------------------------------------------------------------------------|
 * | X-chain     | the only other place for its digit in a house                             |
 * | XY-chain    | the only other candidate of its cell                                      |
 * | remote pair | the same, and all the cells have the same two; so it holds for both digits |
 *
 * The shortest come first, and a chain is passed over if shorter ones remove all that it does. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

enum {
    MOST_STRONG_LINKS = 12,
    FEWEST_CELLS = 4 /* three cells of two candidates are an XY-wing */
};

/* A strong link that has been reached, and the hop before it. */
typedef struct hop {
    gp_candidate off, on;
    int house; /* or -1 within a cell */
    int previous, length;
} hop;

typedef struct chain_search {
    const gp_board *board;
    const gp_rung *rung;
    gp_cells usable[GP_MAX_SIZE + 1], removed[GP_MAX_SIZE + 1]; /* by digit */
    gp_digits reached[GP_MAX_CELLS];
    hop hops[2 * GP_MAX_CELLS];
    int hop_count;
} chain_search;

static bool is_on_path(const chain_search *search, int last, int cell)
{
    for (; last >= 0; last = search->hops[last].previous) {
        if (search->hops[last].off.cell == cell || search->hops[last].on.cell == cell)
            return true;
    }
    return false;
}

static void add_hop(chain_search *search, hop next)
{
    if (search->reached[next.on.cell] & gp_digit_bit(next.on.digit) ||
        is_on_path(search, next.previous, next.off.cell) ||
        is_on_path(search, next.previous, next.on.cell))
        return;
    search->reached[next.on.cell] |= gp_digit_bit(next.on.digit);
    next.length = next.previous < 0 ? 1 : search->hops[next.previous].length + 1;
    search->hops[search->hop_count++] = next;
}

static void add_partners(chain_search *search, gp_candidate off, int previous)
{
    const gp_board *board = search->board;
    const gp_digits own = board->candidates[off.cell];
    if (search->rung->degree == GP_THROUGH_HOUSES) {
        const gp_cell_links *links = &board->geometry->links[off.cell];
        for (int i = links->house_count - 1; i >= 0; i--) {
            int other = gp_strong_partner(board, links->houses[i], off.cell, off.digit);
            if (other >= 0)
                add_hop(search, (hop){off, gp_candidate_at(other, off.digit), links->houses[i],
                                      .previous = previous});
        }
    } else if (search->rung->degree == GP_THROUGH_CELLS || previous < 0 ||
               own == board->candidates[search->hops[previous].on.cell]) {
        int other = gp_first_digit(own & ~gp_digit_bit(off.digit));
        add_hop(search, (hop){off, gp_candidate_at(off.cell, other), -1, .previous = previous});
    }
}

/* Breadth first, so that each candidate is reached by a shortest chain. */
static void explore(chain_search *search, gp_candidate start, int length)
{
    const gp_geometry *geometry = search->board->geometry;
    for (int i = 0; i < search->hop_count; i++)
        search->reached[search->hops[i].on.cell] = 0;
    search->hop_count = 0;
    add_partners(search, start, -1);
    for (int i = 0; i < search->hop_count && search->hops[i].length < length; i++) {
        gp_candidate on = search->hops[i].on;
        gp_cells next = gp_cells_and(geometry->peers[on.cell], search->usable[on.digit]);
        for (int cell; (cell = gp_cells_pop(&next)) >= 0;)
            add_partners(search, gp_candidate_at(cell, on.digit), i);
    }
}

/* Every other cell takes the same digit, which shows better as two colours than as arrows. */
static void draft_remote_pair(gp_draft *draft, gp_link *links, const gp_candidate *chain, int count)
{
    const gp_cells *peers = draft->board->geometry->peers;
    const gp_digits pair = draft->board->candidates[chain[0].cell];
    gp_draft_eliminate_all(draft, gp_cells_and(peers[chain[0].cell], peers[chain[count - 1].cell]),
                           pair);
    for (int colour = 0; colour < 2; colour++) {
        for (int i = 2 * colour; i < count; i += 4)
            gp_draft_show(draft, chain[i].cell, pair);
        gp_draft_end_part(draft);
    }
    for (int i = 1; i + 1 < count; i += 2)
        links[draft->step.link_count++] = (gp_link){chain[i], chain[i + 1], .from_on = true};
    draft->step.links = links;
}

static bool report(chain_search *search, int last, gp_step_sink *sink)
{
    gp_candidate chain[2 * MOST_STRONG_LINKS] = {0};
    int houses[MOST_STRONG_LINKS] = {0};
    const int length = search->hops[last].length;
    for (int at = last; at >= 0; at = search->hops[at].previous) {
        const hop *link = &search->hops[at];
        chain[2 * link->length - 2] = link->off;
        chain[2 * link->length - 1] = link->on;
        houses[link->length - 1] = link->house;
    }
    gp_link links[GP_COUNT_OF(chain)];
    gp_draft draft;
    gp_draft_start(&draft, search->board, search->rung, 0);
    if (search->rung->degree == GP_THROUGH_TWINS)
        draft_remote_pair(&draft, links, chain, 2 * length);
    else
        gp_draft_chain(&draft, links, chain, 2 * length);
    for (int i = 0; i < length && houses[i] >= 0; i++)
        gp_draft_add_house(&draft, houses[i]);
    /* A victim that is part of the chain is truly false, but nobody argues so. */
    gp_cells own = gp_cells_and(gp_victims_of(&draft.step).cells, gp_pattern_of(&draft.step).cells);
    return !gp_cells_empty(own) || gp_draft_send_if_new(&draft, search->removed, sink);
}

/* Sets `goes_on` if any chain is that long. */
static bool find_of_length(chain_search *search, int length, bool *goes_on, gp_step_sink *sink)
{
    for (int digit = 1; digit <= search->board->geometry->size; digit++) {
        gp_cells starts = search->usable[digit];
        for (int start; (start = gp_cells_pop(&starts)) >= 0;) {
            explore(search, gp_candidate_at(start, digit), length);
            for (int i = 0; i < search->hop_count; i++) {
                const hop *end = &search->hops[i];
                *goes_on |= end->length == length;
                if (end->length == length && end->on.digit == digit && !report(search, i, sink))
                    return false;
            }
        }
    }
    return true;
}

bool gp_find_named_chain(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const bool in_houses = rung->degree == GP_THROUGH_HOUSES;
    const gp_cells cells = gp_board_cells_with(board, 2, in_houses ? GP_MAX_SIZE : 2);
    chain_search search = {.board = board, .rung = rung};
    for (int digit = 1; digit <= board->geometry->size; digit++)
        search.usable[digit] = gp_cells_and(cells, gp_board_places(board, digit));
    bool goes_on = true;
    for (int length = in_houses ? FEWEST_CELLS / 2 : FEWEST_CELLS;
         goes_on && length <= MOST_STRONG_LINKS; length++) {
        goes_on = false;
        if (!find_of_length(&search, length, &goes_on, sink))
            return false;
    }
    return true;
}
