/* Almost locked sets: n cells of a house with n + 1 candidates between them, so that a set which
 * lacks one of its digits holds all the others. A digit bonds two sets if its places in one all see
 * its places in the other, for then one of the two lacks it.
 *
 * | Technique   | The sets                              | So                              |
 * |-------------|---------------------------------------|---------------------------------|
 * | ALS-XZ      | two with a bond, x                    | one of them holds z             |
 * | ALS-XY-wing | two bonded to a third, by x and by y  | one of those two holds z        |
 * | Sue de Coq  | one in a line and one in a box, with  | each digit is there just once   |
 * |             | no digit in common, and cells of both |                                 |
 *
 * z is any other digit that both have. The smallest come first. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

enum {
    LARGEST_SET = 4,
    FEWEST_CELLS = 4 /* any fewer are a naked set or a wing */
};

typedef struct loose_set {
    gp_cells cells;
    gp_digits digits;
    int size;
    gp_cell first_places[GP_MAX_SIZE + 1]; /* by digit: the first of its places, */
    gp_cells places[GP_MAX_SIZE + 1];      /* all of them, */
    gp_cells seers[GP_MAX_SIZE + 1];       /* and the places elsewhere that see all of those */
} loose_set;

typedef struct bond {
    const loose_set *other;
    int digit;
} bond;

typedef struct set_search {
    const gp_board *board;
    const gp_rung *rung;
    gp_step_sink *sink;
    gp_cells places[GP_MAX_SIZE + 1], removed[GP_MAX_SIZE + 1]; /* by digit */
    GP_LIST(loose_set) sets;                                    /* by size */
    GP_LIST(bond) bonds;
    size_t *first_bond; /* of each set, and then the end */
} set_search;

static void add_set(set_search *search, int house, gp_cells cells, gp_digits digits)
{
    const gp_geometry *geometry = search->board->geometry;
    gp_cells rest = cells;
    const gp_cell_links *links = &geometry->links[gp_cells_pop(&rest)];
    for (int i = 0; links->houses[i] != house; i++) {
        if (gp_cells_within(cells, geometry->houses[links->houses[i]].members))
            return; /* that house lists it */
    }
    loose_set set = {cells, digits, .size = gp_cells_count(cells)};
    for (int digit; (digit = gp_digits_pop(&digits));) {
        set.places[digit] = gp_cells_and(cells, search->places[digit]);
        rest = set.places[digit];
        set.first_places[digit] = (gp_cell)gp_cells_pop(&rest);
        set.seers[digit] =
            gp_cells_and(gp_common_peers(geometry, set.places[digit]), search->places[digit]);
    }
    GP_PUSH(&search->sets, set);
}

/* Adds positions from `open` to `chosen`, whose candidates are `digits`. */
static void list_sets(set_search *search, int house, int size, uint32_t open, uint32_t chosen,
                      gp_digits digits)
{
    const gp_board *board = search->board;
    if (gp_bit_count(chosen) == size) {
        if (gp_bit_count(digits) == size + 1)
            add_set(search, house, gp_board_cells_at(board, house, chosen), digits);
        return;
    }
    while (open) {
        int position = gp_first_bit(open);
        open &= open - 1;
        gp_digits more = digits | board->candidates[board->geometry->houses[house].cells[position]];
        if (gp_bit_count(more) <= size + 1)
            list_sets(search, house, size, open, chosen | 1U << position, more);
    }
}

/* The first test is only quicker, and few pairs pass it. */
static bool are_bonded(const loose_set *a, const loose_set *b, int digit)
{
    return gp_cells_has(&a->seers[digit], b->first_places[digit]) &&
           gp_cells_within(b->places[digit], a->seers[digit]) && !gp_cells_meet(a->cells, b->cells);
}

static void list_bonds(set_search *search)
{
    const loose_set *sets = search->sets.items;
    search->first_bond = gp_alloc(search->sets.count + 1, sizeof *search->first_bond);
    for (size_t i = 0; i < search->sets.count; i++) {
        for (size_t j = 0; j < search->sets.count; j++) {
            gp_digits shared = sets[i].digits & sets[j].digits;
            for (int digit; (digit = gp_digits_pop(&shared));) {
                if (are_bonded(&sets[i], &sets[j], digit))
                    GP_PUSH(&search->bonds, (bond){&sets[j], digit});
            }
        }
        search->first_bond[i + 1] = search->bonds.count;
    }
}

static gp_link link_of(const loose_set *from, bond tie)
{
    return (gp_link){gp_candidate_at(from->first_places[tie.digit], tie.digit),
                     gp_candidate_at(tie.other->first_places[tie.digit], tie.digit),
                     .from_on = true};
}

static void show_set(gp_draft *draft, const loose_set *set)
{
    gp_draft_show_all(draft, set->cells, set->digits);
    gp_draft_end_part(draft);
}

/* The ends are the hub and its one spoke, or its two spokes. */
static bool try_ends(set_search *search, const loose_set *hub, const bond *spokes, int count)
{
    const loose_set *first = count == 1 ? hub : spokes[0].other;
    const loose_set *last = spokes[count - 1].other;
    gp_digits shared = first->digits & last->digits & ~gp_digit_bit(spokes[0].digit) &
                       ~gp_digit_bit(spokes[count - 1].digit);
    for (int z; (z = gp_digits_pop(&shared));) {
        gp_cells victims =
            gp_cells_minus(gp_cells_and(first->seers[z], last->seers[z]), hub->cells);
        if (gp_cells_within(victims, search->removed[z]))
            continue;
        const gp_link links[] = {link_of(hub, spokes[0]), link_of(hub, spokes[count - 1])};
        gp_draft draft;
        gp_draft_start(&draft, search->board, search->rung, 0);
        gp_draft_eliminate_all(&draft, victims, gp_digit_bit(z));
        show_set(&draft, first);
        show_set(&draft, last);
        if (first != hub)
            show_set(&draft, hub);
        draft.step.links = links;
        draft.step.link_count = count;
        if (!gp_draft_send_if_new(&draft, search->removed, search->sink))
            return false;
    }
    return true;
}

/* Tries the patterns round a set that have `room` more cells. Its bonds rise in size. */
static bool try_hub(set_search *search, size_t index, int room)
{
    const loose_set *hub = &search->sets.items[index];
    const size_t end = search->first_bond[index + 1];
    for (size_t i = search->first_bond[index]; i < end; i++) {
        bond spokes[2] = {search->bonds.items[i]};
        const int left = room - spokes[0].other->size;
        if (search->rung->degree == GP_TWO_SETS) {
            if (left == 0 && spokes[0].other > hub && !try_ends(search, hub, spokes, 1))
                return false;
            continue;
        }
        for (size_t j = i + 1; j < end && search->bonds.items[j].other->size <= left; j++) {
            spokes[1] = search->bonds.items[j];
            if (spokes[1].other->size == left && spokes[1].digit != spokes[0].digit &&
                !gp_cells_meet(spokes[0].other->cells, spokes[1].other->cells) &&
                !try_ends(search, hub, spokes, 2))
                return false;
        }
    }
    return true;
}

static bool find_bonded(set_search *search)
{
    list_bonds(search);
    for (int total = FEWEST_CELLS; total <= search->rung->degree * LARGEST_SET; total++) {
        for (size_t i = 0; i < search->sets.count; i++) {
            if (!try_hub(search, i, total - search->sets.items[i].size))
                return false;
        }
    }
    return true;
}

/* Some of the cells where a line and a box meet. */
typedef struct crossing {
    int line, box;
    gp_figure core;
} crossing;

static bool is_side(const set_search *search, const crossing *at, const loose_set *set, int house,
                    int other)
{
    const gp_house *houses = search->board->geometry->houses;
    return gp_bit_count(set->digits & at->core.digits) > 1 &&
           gp_cells_within(set->cells, houses[house].members) &&
           !gp_cells_meet(set->cells, houses[other].members);
}

/* A digit can stand only once among all the cells, which therefore use every one of them. */
static bool try_sides(set_search *search, const crossing *at, const loose_set *in_line,
                      const loose_set *in_box)
{
    const gp_house *houses = search->board->geometry->houses;
    const gp_digits digits = at->core.digits | in_line->digits | in_box->digits;
    const gp_cells cells = gp_cells_or(at->core.cells, gp_cells_or(in_line->cells, in_box->cells));
    if (in_line->digits & in_box->digits || gp_bit_count(digits) != gp_cells_count(cells))
        return true;
    gp_draft draft;
    gp_draft_start(&draft, search->board, search->rung, 0);
    gp_cells others =
        gp_cells_minus(gp_cells_or(houses[at->line].members, houses[at->box].members), cells);
    for (int cell; (cell = gp_cells_pop(&others)) >= 0;) {
        gp_digits lost = gp_cells_has(&houses[at->line].members, cell) ? ~in_box->digits : 0;
        lost |= gp_cells_has(&houses[at->box].members, cell) ? ~in_line->digits : 0;
        gp_draft_eliminate(&draft, cell, digits & lost);
    }
    gp_draft_show_all(&draft, at->core.cells, digits);
    gp_draft_end_part(&draft);
    show_set(&draft, in_line);
    show_set(&draft, in_box);
    gp_draft_add_house(&draft, at->line);
    gp_draft_add_house(&draft, at->box);
    return gp_draft_send_if_new(&draft, search->removed, search->sink);
}

static bool try_crossing(set_search *search, crossing at)
{
    gp_cells cells = at.core.cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        at.core.digits |= search->board->candidates[cell];
    const int count = gp_cells_count(at.core.cells);
    if (count < 2 || gp_bit_count(at.core.digits) < count + 2)
        return true;
    const loose_set *sets = search->sets.items;
    for (size_t i = 0; i < search->sets.count; i++) {
        if (!is_side(search, &at, &sets[i], at.line, at.box))
            continue;
        for (size_t j = 0; j < search->sets.count; j++) {
            if (is_side(search, &at, &sets[j], at.box, at.line) &&
                !try_sides(search, &at, &sets[i], &sets[j]))
                return false;
        }
    }
    return true;
}

static bool find_crossed(set_search *search)
{
    const gp_board *board = search->board;
    const gp_house *houses = board->geometry->houses;
    for (int line = 0; line < board->geometry->house_count; line++) {
        for (int i = 0;
             gp_house_is(board->geometry, line, GP_LINES) && i < houses[line].overlap_count; i++) {
            const gp_overlap *meeting = &houses[line].overlaps[i];
            const uint32_t open = meeting->here & board->vacancies[line];
            if (!gp_house_is(board->geometry, meeting->other, GP_BOXES))
                continue;
            for (uint32_t core = open; core; core = (core - 1) & open) {
                crossing at = {
                    line, meeting->other, {.cells = gp_board_cells_at(board, line, core)}};
                if (!try_crossing(search, at))
                    return false;
            }
        }
    }
    return true;
}

bool gp_find_almost_locked(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    set_search search = {.board = board, .rung = rung, .sink = sink};
    for (int digit = 1; digit <= board->geometry->size; digit++)
        search.places[digit] = gp_board_places(board, digit);
    for (int size = 1; size <= LARGEST_SET; size++) {
        for (int house = 0; house < board->geometry->house_count; house++)
            list_sets(&search, house, size, board->vacancies[house], 0, 0);
    }
    bool wanted = rung->degree == GP_CROSSED_SETS ? find_crossed(&search) : find_bonded(&search);
    free(search.sets.items);
    free(search.bonds.items);
    free(search.first_bond);
    return wanted;
}
