/* Unique rectangles and loops. Take a ring of empty cells that meets each house twice or not at
 * all, an odd number of steps apart. If it ended up holding only two digits, swapping them would
 * give a second solution. A proper puzzle has one, so some cell of the ring takes an extra digit.
 *
 * | Type | The extra candidates           | So                                                  |
 * |------|--------------------------------|-----------------------------------------------------|
 * | 1    | are in one cell                | it takes one of them                                |
 * | 2    | are all the same digit         | no cell that sees them all takes it                 |
 * | 3    | are in two cells of one house  | those two act as one cell in a naked or hidden set  |
 * | 4    | likewise                       | if one digit must be in those two, the other is not |
 */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"
#include "logic/techniques/tuples.h"

#include <string.h>

enum {
    LONGEST_LOOP = 2 * GP_MAX_SIZE,
    LARGEST_SET = 7,
    RECTANGLE_RATING = 45,
    LONG_LOOP_RATING = 50,
    /* Cells tried from one start. No 9x9 comes near it; a 16x16 full of pairs could. */
    WORK_LIMIT = 100000,
};

typedef struct loop_search {
    const gp_board *board;
    const gp_rung *rung;
    gp_digits pair;
    int low, high; /* the pair's two bits */
    int length;
    gp_cell cells[LONGEST_LOOP];
    uint8_t met[GP_MAX_HOUSES]; /* bit 0 if the path meets it at an even step, bit 1 at an odd */
    int open_count;             /* the houses that it has met just once */
    int work;
    GP_LIST(gp_cells) loops; /* those found from this start */
    GP_LIST(gp_step) steps;
    gp_arena arena;
} loop_search;

/* The two cells with extra candidates, in a house that they share. */
typedef struct roof {
    int house;
    uint32_t first, second; /* each one's position, as a bit */
    gp_digits extras;
} roof;

static void start_step(gp_draft *draft, const loop_search *search, int form)
{
    int length = search->length;
    gp_draft_start(draft, search->board, search->rung, form);
    draft->step.technique = length > 4 ? GP_UNIQUE_LOOP : GP_UNIQUE_RECTANGLE;
    draft->step.rating = length > 8 ? LONG_LOOP_RATING : RECTANGLE_RATING + length / 2 - 2;
    for (int i = 0; i < length; i++)
        gp_draft_show(draft, search->cells[i], search->pair);
    gp_draft_end_core(draft);
}

/* Keeps the steps in order of rating, then type, then discovery. */
static void keep_step(loop_search *search, const gp_draft *draft)
{
    if (!draft->step.eliminate_count)
        return;
    gp_step step = gp_step_copy(&search->arena, &draft->step);
    GP_PUSH(&search->steps, step);
    gp_step *steps = search->steps.items;
    for (size_t i = search->steps.count - 1; i > 0; i--) {
        const gp_step *before = &steps[i - 1];
        if (before->rating != step.rating ? before->rating < step.rating
                                          : before->form <= step.form)
            break;
        steps[i] = *before;
        steps[i - 1] = step;
    }
}

static void try_naked_sets(loop_search *search, const roof *top, int degree)
{
    const gp_board *board = search->board;
    const gp_cell *cells = board->geometry->houses[top->house].cells;
    uint16_t masks[GP_MAX_SIZE];
    gp_house_candidates(board, top->house, masks);
    gp_digits in_both = masks[gp_first_bit(top->first)] & masks[gp_first_bit(top->second)];
    masks[gp_first_bit(top->first)] = (uint16_t)top->extras;
    masks[gp_first_bit(top->second)] = 0;
    gp_tuples tuples;
    gp_tuples_start(&tuples, masks, board->geometry->size, degree);
    for (gp_tuple set; gp_tuples_next(&tuples, &set);) {
        if (!(set.members & top->first))
            continue;
        gp_draft draft;
        start_step(&draft, search, GP_FORM_TYPE_3);
        draft.step.rating += degree - 1;
        gp_draft_add_house(&draft, top->house);
        gp_digits firm = in_both & top->extras;
        for (uint32_t rest = set.members & ~top->first; rest; rest &= rest - 1) {
            gp_draft_show(&draft, cells[gp_first_bit(rest)], set.covered);
            firm |= masks[gp_first_bit(rest)];
        }
        uint32_t others = board->vacancies[top->house] & ~(set.members | top->second);
        gp_draft_eliminate_all(&draft, gp_board_cells_at(board, top->house, others), set.covered);
        /* The scale leaves out sets that rest on a digit which only one roof cell offers. */
        if (firm == set.covered)
            keep_step(search, &draft);
    }
}

/* At most one of the two roof cells takes a digit of the pair, so for a set that includes the pair
 * and none of the extras they count as one place. */
static void try_hidden_sets(loop_search *search, const roof *top, int degree)
{
    const gp_board *board = search->board;
    const uint16_t *places = board->places[top->house];
    /* The pair's digits share their places, so that neither is passed over as a single. */
    uint32_t pair_places = (places[search->low] | places[search->high]) & ~top->second;
    uint16_t masks[GP_MAX_SIZE];
    for (int i = 0; i < board->geometry->size; i++)
        masks[i] = top->extras >> i & 1 ? 0 : places[i];
    masks[search->low] = masks[search->high] = (uint16_t)pair_places;
    gp_tuples tuples;
    gp_tuples_start(&tuples, masks, board->geometry->size, degree);
    for (gp_tuple set; gp_tuples_next(&tuples, &set);) {
        if (search->pair & ~set.members)
            continue;
        gp_cells others = gp_board_cells_at(board, top->house, set.covered & ~top->first);
        gp_draft draft;
        start_step(&draft, search, GP_FORM_TYPE_3_HIDDEN);
        draft.step.rating += degree - 2;
        gp_draft_add_house(&draft, top->house);
        gp_draft_show_all(&draft, others, set.members);
        gp_draft_eliminate_all(&draft, others, ~set.members);
        keep_step(search, &draft);
    }
}

static void try_type_3(loop_search *search, const roof *top)
{
    int empty = gp_bit_count(search->board->vacancies[top->house]);
    for (int degree = 2; degree <= LARGEST_SET && 2 * degree <= empty; degree++) {
        try_naked_sets(search, top, degree);
        if (2 * degree < empty)
            try_hidden_sets(search, top, degree);
    }
}

static bool try_type_4(loop_search *search, const roof *top)
{
    const gp_board *board = search->board;
    uint32_t both = top->first | top->second;
    gp_digits digits = search->pair;
    for (int digit; (digit = gp_digits_pop(&digits));) {
        if (board->places[top->house][digit - 1] != both)
            continue;
        gp_draft draft;
        start_step(&draft, search, GP_FORM_TYPE_4);
        gp_draft_add_house(&draft, top->house);
        gp_draft_eliminate_all(&draft, gp_board_cells_at(board, top->house, both),
                               search->pair & ~gp_digit_bit(digit));
        keep_step(search, &draft);
        return true;
    }
    return false;
}

static void try_roofs(loop_search *search, gp_cells extra_cells, gp_digits extras)
{
    const gp_cell_links *first = &search->board->geometry->links[gp_cells_pop(&extra_cells)];
    const gp_cell_links *second = &search->board->geometry->links[gp_cells_pop(&extra_cells)];
    bool has_type_4 = false;
    for (int i = 0; i < first->house_count; i++) {
        const uint8_t *shared = memchr(second->houses, first->houses[i], second->house_count);
        if (!shared)
            continue;
        roof top = {first->houses[i], 1U << first->positions[i],
                    1U << second->positions[shared - second->houses], extras};
        if (!gp_is_one_bit(extras))
            try_type_3(search, &top);
        has_type_4 = has_type_4 || try_type_4(search, &top);
    }
}

/* Notes the loop, which the search meets once for each way round it. */
static bool is_new_loop(loop_search *search)
{
    gp_cells members = {0};
    for (int i = 0; i < search->length; i++)
        gp_cells_add(&members, search->cells[i]);
    for (size_t i = 0; i < search->loops.count; i++) {
        if (gp_cells_equal(search->loops.items[i], members))
            return false;
    }
    search->work += (int)search->loops.count;
    GP_PUSH(&search->loops, members);
    return true;
}

static void use_loop(loop_search *search, gp_digits extras)
{
    const gp_board *board = search->board;
    gp_cells extra_cells = {0};
    for (int i = 0; i < search->length; i++) {
        if (board->candidates[search->cells[i]] != search->pair)
            gp_cells_add(&extra_cells, search->cells[i]);
    }
    int count = gp_cells_count(extra_cells);
    gp_draft draft;
    if (count == 1) {
        start_step(&draft, search, GP_FORM_TYPE_1);
        gp_draft_eliminate_all(&draft, extra_cells, search->pair);
        keep_step(search, &draft);
    } else if (gp_is_one_bit(extras)) {
        start_step(&draft, search, GP_FORM_TYPE_2);
        gp_draft_one_of(&draft, extra_cells, extras);
        keep_step(search, &draft);
    }
    if (count == 2)
        try_roofs(search, extra_cells, extras);
}

static bool has_met(const loop_search *search, const gp_cell_links *links, unsigned step)
{
    unsigned met = 0;
    for (int i = 0; i < links->house_count; i++)
        met |= search->met[links->houses[i]];
    return met & step;
}

/* Notes that the path meets the cell's houses, or no longer does. */
static void toggle(loop_search *search, const gp_cell_links *links, unsigned step)
{
    for (int i = 0; i < links->house_count; i++) {
        search->met[links->houses[i]] ^= (uint8_t)step;
        search->open_count += gp_is_one_bit(search->met[links->houses[i]]) ? 1 : -1;
    }
}

/* Adds a cell to the path, if it fits, and follows each house that the path has met only there.
 * `extras` and `extra_count` are the path's extra digits and how many of its cells have them. */
static void extend(loop_search *search, int cell, gp_digits extras, int extra_count)
{
    const gp_board *board = search->board;
    const gp_cell_links *links = &board->geometry->links[cell];
    const unsigned step = 1U << search->length % 2;
    gp_digits own_extras = board->candidates[cell] & ~search->pair;
    extras |= own_extras;
    extra_count += own_extras != 0;
    bool found_earlier = !own_extras && search->length && cell < search->cells[0];
    if (found_earlier || (extra_count > 2 && !gp_is_one_bit(extras)) ||
        has_met(search, links, step) || search->length == LONGEST_LOOP ||
        ++search->work > WORK_LIMIT)
        return;

    search->cells[search->length++] = (gp_cell)cell;
    toggle(search, links, step);
    if (!search->open_count && is_new_loop(search))
        use_loop(search, extras);
    for (int i = 0; i < links->house_count; i++) {
        int house = links->houses[i];
        uint32_t next = board->places[house][search->low] & board->places[house][search->high];
        next &= search->met[house] == step ? ~(1U << links->positions[i]) : 0;
        for (; next; next &= next - 1)
            extend(search, board->geometry->houses[house].cells[gp_first_bit(next)], extras,
                   extra_count);
    }
    toggle(search, links, step);
    search->length--;
}

bool gp_find_unique_loop(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    loop_search search = {.board = board, .rung = rung};
    gp_cells starts = gp_board_cells_with(board, 2, 2);
    for (int start; (start = gp_cells_pop(&starts)) >= 0;) {
        search.pair = board->candidates[start];
        search.low = gp_first_bit(search.pair);
        search.high = gp_first_bit(search.pair & (search.pair - 1));
        search.work = 0;
        search.loops.count = 0;
        extend(&search, start, 0, 0);
    }
    bool wanted = true;
    for (size_t i = 0; wanted && i < search.steps.count; i++)
        wanted = sink->take(sink, &search.steps.items[i]);
    free(search.loops.items);
    free(search.steps.items);
    gp_arena_free(&search.arena);
    return wanted;
}
