/* Sum chains. Try a candidate, and follow the singles and the sums that it forces. If that leaves a
 * cell, a digit or a sum with no way out, the candidate is false.
 *
 * Consequences are followed in waves. Of the candidates that fail in the fewest waves, a few have
 * their trails cut down to the facts that the failure needs, and the shortest is reported. */
#include "base/watch.h"
#include "logic/chains/chains.h"
#include "logic/chains/supposition.h"

#include <string.h>

enum {
    FIRST_WAVES = 2, /* then twice as many, until some candidate fails or all have run out */
    MOST_TRIMMED = 8,
    MOST_FACTS = GP_MAX_SHAPED_CELLS * GP_MAX_SHAPED_SIZE + 1,
    FACTS_TO_A_TENTH = 2,
    LONGEST = 40, /* facts after the supposition; nobody would follow more */
};

/* The first fact is the supposition. Only the links' conclusions are set. */
typedef struct trail {
    int count;
    gp_link facts[MOST_FACTS];
    gp_grounds clash;
} trail;

typedef struct search {
    const gp_board *start;
    gp_known_sums sums;
    gp_board board;
    trail now, best;
    int most_waves, trimmed;
    bool was_cut_short;
} search;

static void add_fact(search *all, int cell, int digit, bool on)
{
    gp_link *fact = &all->now.facts[all->now.count++];
    *fact = (gp_link){.to = gp_candidate_at(cell, digit), .to_on = on};
    gp_apply_fact(&all->board, fact);
}

static void follow_singles(search *all)
{
    const gp_board *board = &all->board;
    const gp_geometry *geometry = board->geometry;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        gp_digits digits = board->candidates[cell];
        if (gp_is_one_bit(digits))
            add_fact(all, cell, gp_first_digit(digits), true);
    }
    for (int house = 0; house < geometry->house_count; house++) {
        for (gp_digits lone; (lone = board->lone[house]);) {
            int digit = gp_first_digit(lone);
            int position = gp_first_bit(board->places[house][digit - 1]);
            add_fact(all, geometry->houses[house].cells[position], digit, true);
        }
    }
}

/* Returns false if the sum cannot be made. */
static bool follow_sum(search *all, const gp_known_sum *sum)
{
    gp_digits allowed[GP_MAX_CELLS];
    if (!gp_known_sum_fit(allowed, &all->board, sum))
        return false;
    gp_cells cells = sum->cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        if (all->board.digits.cells[cell])
            continue;
        bool is_forced = gp_is_one_bit(allowed[cell]);
        gp_digits digits = is_forced ? allowed[cell] : all->board.candidates[cell] & ~allowed[cell];
        for (int digit; (digit = gp_digits_pop(&digits));)
            add_fact(all, cell, digit, is_forced);
    }
    return true;
}

/* `seen` has the candidates of the wave before. Returns whether any has gone since. */
static bool follow_wave(search *all, gp_digits *seen)
{
    gp_cells changed = {0};
    for (int cell = 0; cell < all->board.geometry->cell_count; cell++) {
        if (seen[cell] != all->board.candidates[cell])
            gp_cells_add(&changed, cell);
        seen[cell] = all->board.candidates[cell];
    }
    for (size_t i = 0; !all->now.clash.kind && i < all->sums.count; i++) {
        const gp_known_sum *sum = &all->sums.items[i];
        if (gp_cells_meet(sum->cells, changed) && !follow_sum(all, sum))
            all->now.clash = (gp_grounds){GP_BY_SUM, (int)i, 0};
    }
    if (!all->now.clash.kind) {
        follow_singles(all);
        all->now.clash = gp_find_plain_clash(&all->board);
    }
    return !gp_cells_empty(changed);
}

static bool still_clashes(const search *all, const gp_board *board)
{
    gp_grounds clash = all->now.clash;
    gp_digits allowed[GP_MAX_CELLS];
    return gp_find_plain_clash(board).kind ||
           (clash.kind == GP_BY_SUM &&
            !gp_known_sum_fit(allowed, board, &all->sums.items[clash.index]));
}

static bool can_do_without(const search *all, int index)
{
    const trail *now = &all->now;
    gp_board board = *all->start;
    for (int i = 0; i < now->count; i++) {
        if (i > index && !gp_find_ground(&board, &all->sums, &now->facts[i]).kind)
            return false;
        if (i != index)
            gp_apply_fact(&board, &now->facts[i]);
    }
    return still_clashes(all, &board);
}

/* From the end, so that only the facts that are kept need checking again. */
static void trim(search *all)
{
    trail *now = &all->now;
    for (int i = now->count - 1; i > 0; i--) {
        if (can_do_without(all, i))
            memmove(&now->facts[i], &now->facts[i + 1],
                    (size_t)(--now->count - i) * sizeof *now->facts);
    }
}

/* A chain that needs no sum is left to the techniques that rate it as they do in any sudoku. */
static bool uses_a_sum(const search *all)
{
    gp_board board = *all->start;
    for (int i = 0; i < all->now.count; i++) {
        if (i && gp_find_ground(&board, &all->sums, &all->now.facts[i]).kind == GP_BY_SUM)
            return true;
        gp_apply_fact(&board, &all->now.facts[i]);
    }
    return !gp_find_plain_clash(&board).kind;
}

static void suppose(search *all, int cell, int digit)
{
    gp_digits seen[GP_MAX_CELLS];
    memcpy(seen, all->start->candidates, sizeof seen);
    all->board = *all->start;
    all->now.count = 0;
    all->now.clash = (gp_grounds){0};
    add_fact(all, cell, digit, true);
    int waves = 0, most = all->most_waves - (all->trimmed >= MOST_TRIMMED);
    while (waves < most && !all->now.clash.kind && follow_wave(all, seen))
        waves++;
    all->was_cut_short |= waves == most;
    if (!all->now.clash.kind)
        return;
    trim(all);
    if (all->now.count > LONGEST + 1 || !uses_a_sum(all))
        return;
    all->trimmed = waves < all->most_waves ? 1 : all->trimmed + 1;
    all->most_waves = waves;
    if (!all->best.count || all->now.count < all->best.count)
        all->best = all->now;
}

static void try_every_candidate(search *all)
{
    all->was_cut_short = false;
    for (int cell = 0; cell < all->start->geometry->cell_count && !gp_watch_has_cancelled();
         cell++) {
        gp_digits digits = all->start->candidates[cell];
        for (int digit; (digit = gp_digits_pop(&digits));)
            suppose(all, cell, digit);
    }
}

static gp_cells cells_of(const search *all, gp_grounds ground)
{
    gp_cells cell = {0};
    if (ground.kind == GP_BY_SUM)
        return all->sums.items[ground.index].cells;
    if (ground.kind == GP_BY_HOUSE)
        return all->start->geometry->houses[ground.index].members;
    gp_cells_add(&cell, ground.index);
    return cell;
}

/* A fact may rest on many. Its link starts at the latest that took a candidate from its ground. */
static void start_link(gp_link *link, const gp_link *facts, const int *latest, gp_cells ground)
{
    int cause = 0;
    for (int cell; (cell = gp_cells_pop(&ground)) >= 0;)
        cause = latest[cell] > cause ? latest[cell] : cause;
    link->from = facts[cause].to;
    link->from_on = facts[cause].to_on;
}

/* Adds the fact that denies the supposition, and leaves the board as it is at the clash. */
static void link_facts(search *all)
{
    trail *best = &all->best;
    gp_board *board = &all->board;
    *board = *all->start;
    int latest[GP_MAX_CELLS] = {0};
    for (int i = 0; i < best->count; i++) {
        gp_link *fact = &best->facts[i];
        start_link(fact, best->facts, latest,
                   cells_of(all, gp_find_ground(board, &all->sums, fact)));
        const gp_board before = *board;
        gp_apply_fact(board, fact);
        for (int cell = 0; cell < board->geometry->cell_count; cell++)
            latest[cell] = board->candidates[cell] == before.candidates[cell] ? latest[cell] : i;
    }
    best->clash = gp_find_clash(board, &all->sums);
    gp_link *denial = &best->facts[best->count++];
    *denial = (gp_link){.to = best->facts[0].to};
    start_link(denial, best->facts, latest, cells_of(all, best->clash));
}

static void show_clash(gp_draft *draft, const search *all)
{
    gp_grounds clash = all->best.clash;
    if (clash.kind == GP_BY_HOUSE)
        gp_draft_add_house(draft, clash.index);
    if (clash.kind != GP_BY_SUM)
        return;
    const gp_known_sum *sum = &all->sums.items[clash.index];
    if (sum->cage != GP_NO_CAGE)
        gp_draft_add_cage(draft, sum->cage);
    for (int i = 0; i < sum->area.house_count; i++)
        gp_draft_add_house(draft, sum->area.houses[i]);
    gp_cells cells = sum->cells;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        gp_draft_show(draft, cell, all->board.candidates[cell]);
}

static bool report(search *all, const gp_rung *rung, gp_step_sink *sink)
{
    link_facts(all);
    const trail *best = &all->best;
    gp_draft draft;
    gp_draft_start(&draft, all->start, rung, GP_CHAIN_CONTRADICTION);
    gp_draft_eliminate(&draft, best->facts[0].to.cell, gp_digit_bit(best->facts[0].to.digit));
    for (int i = 1; i < best->count - 1; i++)
        gp_draft_show(&draft, best->facts[i].to.cell, gp_digit_bit(best->facts[i].to.digit));
    show_clash(&draft, all);
    draft.step.links = best->facts + 1;
    draft.step.link_count = best->count - 1;
    draft.step.rating += (best->count - 2) / FACTS_TO_A_TENTH;
    return gp_draft_send(&draft, sink);
}

bool gp_find_sum_chain(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    search *all = gp_alloc(1, sizeof *all);
    all->start = board;
    all->sums = gp_list_known_sums(board);
    all->was_cut_short = true;
    for (int waves = FIRST_WAVES; !all->best.count && all->was_cut_short; waves *= 2) {
        all->most_waves = waves;
        try_every_candidate(all);
    }
    bool wants_more = !all->best.count || report(all, rung, sink);
    free(all->sums.items);
    free(all);
    return wants_more;
}
