/* Short patterns on strong links. Where a digit has only two places in a house, one of them holds
 * it. Each pattern here joins such a link to something else, so that the digit is at one of the
 * pattern's two ends, and then no cell that sees both ends has it.
 *
 * | Technique       | The link is joined to                                              |
 * |-----------------|--------------------------------------------------------------------|
 * | skyscraper      | a parallel link, by a line across them                             |
 * | two-string kite | a link that crosses it, by a box                                   |
 * | empty rectangle | a box whose places for the digit lie in one row and one column     |
 * | W-wing          | a cell at each end; the two have that digit and the same other one | */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

typedef struct strong_link {
    int house, near, far;
} strong_link;

/* A digit's links in some kinds of house, each of them both ways round. */
typedef struct link_list {
    strong_link items[2 * GP_MAX_HOUSES];
    int count, digit;
} link_list;

static void list_links(link_list *out, const gp_board *board, int digit, unsigned kinds)
{
    out->count = 0;
    out->digit = digit;
    for (int house = 0; house < board->geometry->house_count; house++) {
        uint32_t places = board->places[house][digit - 1];
        if (gp_bit_count(places) != 2 || !gp_house_is(board->geometry, house, kinds))
            continue;
        gp_cells pair = gp_board_cells_at(board, house, places);
        int first = gp_cells_pop(&pair);
        int second = gp_cells_pop(&pair);
        out->items[out->count++] = (strong_link){house, first, second};
        out->items[out->count++] = (strong_link){house, second, first};
    }
}

static bool has_shape(const gp_geometry *geometry, int shape, strong_link a, strong_link b)
{
    gp_house_kind kind = geometry->houses[a.house].kind;
    if (a.near == b.near || a.near == b.far || a.far == b.near || a.far == b.far)
        return false;
    if (kind != geometry->houses[b.house].kind)
        return shape == GP_LINKS_CROSS && gp_house_around(geometry, a.near, b.near, GP_BOXES) >= 0;
    /* With level tops it would be an X-wing. */
    unsigned across = GP_LINES & ~(1U << kind);
    return shape == GP_LINKS_PARALLEL && gp_house_around(geometry, a.near, b.near, across) >= 0 &&
           gp_house_around(geometry, a.far, b.far, across) < 0;
}

static bool report_two_links(const gp_board *board, const gp_rung *rung, int digit, strong_link a,
                             strong_link b, gp_step_sink *sink)
{
    const gp_candidate chain[] = {gp_candidate_at(a.far, digit), gp_candidate_at(a.near, digit),
                                  gp_candidate_at(b.near, digit), gp_candidate_at(b.far, digit)};
    gp_link links[GP_COUNT_OF(chain)];
    gp_draft draft;
    gp_draft_start(&draft, board, rung, 0);
    gp_draft_chain(&draft, links, chain, GP_COUNT_OF(chain));
    gp_draft_add_house(&draft, a.house);
    gp_draft_add_house(&draft, b.house);
    return gp_draft_send(&draft, sink);
}

bool gp_find_two_links(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    link_list links;
    for (int digit = 1; digit <= board->geometry->size; digit++) {
        list_links(&links, board, digit, GP_LINES);
        for (int i = 0; i < links.count; i++) {
            for (int j = i + 1; j < links.count; j++) {
                if (has_shape(board->geometry, rung->degree, links.items[i], links.items[j]) &&
                    !report_two_links(board, rung, digit, links.items[i], links.items[j], sink))
                    return false;
            }
        }
    }
    return true;
}

/* The near end clears one line of the box. What it leaves must lie on a line parallel to the
 * link. */
static bool try_empty_rectangle(const gp_board *board, const gp_rung *rung, int digit, int box,
                                strong_link link, gp_step_sink *sink)
{
    const gp_geometry *geometry = board->geometry;
    const gp_house *houses = geometry->houses;
    const unsigned along = 1U << houses[link.house].kind;
    const gp_cells places = gp_board_cells_at(board, box, board->places[box][digit - 1]);
    int cleared = gp_house_around(geometry, link.near, link.near, GP_LINES & ~along);
    gp_cells left = gp_cells_minus(places, houses[cleared].members);
    if (gp_cells_empty(left) || gp_cells_count(left) == gp_cells_count(places) ||
        gp_cells_has(&houses[box].members, link.near) ||
        gp_cells_has(&houses[box].members, link.far))
        return true;
    int first = gp_cells_pop(&left);
    int line = gp_house_around(geometry, first, first, along);
    if (line == link.house || !gp_cells_within(left, houses[line].members) ||
        gp_cells_within(places, houses[line].members))
        return true;

    gp_draft draft;
    gp_draft_start(&draft, board, rung,
                   gp_cells_count(places) > 2 ? GP_FORM_FULL : GP_FORM_REDUCED);
    gp_cells outside = gp_cells_minus(houses[line].members, houses[box].members);
    gp_draft_eliminate_all(&draft, gp_cells_and(outside, geometry->peers[link.far]),
                           gp_digit_bit(digit));
    gp_draft_show_all(&draft, places, gp_digit_bit(digit));
    gp_draft_end_part(&draft);
    gp_draft_show(&draft, link.near, gp_digit_bit(digit));
    gp_draft_show(&draft, link.far, gp_digit_bit(digit));
    gp_draft_end_part(&draft);
    gp_draft_add_house(&draft, box);
    gp_draft_add_house(&draft, link.house);
    return gp_draft_send(&draft, sink);
}

bool gp_find_empty_rectangle(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_geometry *geometry = board->geometry;
    link_list links;
    for (int digit = 1; digit <= geometry->size; digit++) {
        list_links(&links, board, digit, GP_LINES);
        for (int box = 0; box < geometry->house_count; box++) {
            if (!gp_house_is(geometry, box, GP_BOXES) || !board->places[box][digit - 1])
                continue;
            for (int i = 0; i < links.count; i++) {
                if (!try_empty_rectangle(board, rung, digit, box, links.items[i], sink))
                    return false;
            }
        }
    }
    return true;
}

static bool try_wings(const gp_board *board, const gp_rung *rung, const link_list *bridges,
                      int first, int second, gp_step_sink *sink)
{
    const gp_cells *peers = board->geometry->peers;
    int x = bridges->digit;
    int z = gp_first_digit(board->candidates[first] & ~gp_digit_bit(x));
    for (const strong_link *link = bridges->items; link < bridges->items + bridges->count; link++) {
        if (!gp_cells_has(&peers[first], link->near) || !gp_cells_has(&peers[second], link->far))
            continue;
        const gp_candidate chain[] = {gp_candidate_at(first, z),      gp_candidate_at(first, x),
                                      gp_candidate_at(link->near, x), gp_candidate_at(link->far, x),
                                      gp_candidate_at(second, x),     gp_candidate_at(second, z)};
        gp_link links[GP_COUNT_OF(chain)];
        gp_draft draft;
        gp_draft_start(&draft, board, rung, 0);
        gp_draft_chain(&draft, links, chain, GP_COUNT_OF(chain));
        gp_draft_add_house(&draft, link->house);
        return gp_draft_send(&draft, sink);
    }
    return true;
}

bool gp_find_w_wing(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_cells pairs = gp_board_cells_with(board, 2, 2);
    link_list bridges;
    for (int digit = 1; digit <= board->geometry->size; digit++) {
        list_links(&bridges, board, digit, GP_ANY_HOUSE);
        gp_cells firsts = gp_cells_and(pairs, gp_board_places(board, digit));
        for (int first; (first = gp_cells_pop(&firsts)) >= 0;) {
            gp_cells seconds = gp_cells_minus(firsts, board->geometry->peers[first]);
            for (int second; (second = gp_cells_pop(&seconds)) >= 0;) {
                if (board->candidates[first] == board->candidates[second] &&
                    !try_wings(board, rung, &bridges, first, second, sink))
                    return false;
            }
        }
    }
    return true;
}
