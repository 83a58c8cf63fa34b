/* The words for steps from marks, from their absence and from forbidden moves. What a mark says is
 * in its variant's row. */
#include "grid/marks.h"
#include "grid/pairs.h"
#include "logic/techniques/finders.h"
#include "logic/wording/wording.h"

#include <string.h>

static const gp_mark *mark_of(const gp_telling *tell)
{
    return &tell->board->geometry->rules.marks[tell->step->mark_number - 1];
}

static const char *phrase_mark(gp_telling *tell, const gp_mark *mark)
{
    return gp_arena_strdup(&tell->arena,
                           gp_mark_name(tell->board->geometry->size, mark, tell->notation).text);
}

static void say_claim(gp_telling *tell, const gp_mark *mark)
{
    static const char *const subjects[] = {[GP_IN_CELL] = "The digit in",
                                           [GP_ON_EDGE] = "The digits beside",
                                           [GP_ALONG_PATH] = "The digits along"};
    const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
    if (kind->place == GP_BY_LINE)
        gp_say(tell, "In %s, the digits between 1 and %d %s %d.", phrase_mark(tell, mark),
               tell->board->geometry->size, kind->claim, mark->value);
    else
        gp_say(tell, "%s %s %s.", subjects[kind->place], phrase_mark(tell, mark), kind->claim);
}

/* "at least 3", "from 2 to 6", "2 or 8", "not 5, 7 or 9" */
static const char *phrase_limit(gp_telling *tell, gp_digits digits)
{
    gp_digits all = tell->board->geometry->all_digits;
    int count = gp_bit_count(digits);
    int low = gp_first_digit(digits);
    int high = low + count - 1;
    if (count > 2 && digits == (gp_all_digits(high) & ~gp_all_digits(low - 1))) {
        if (low == 1 || digits == (all & ~gp_all_digits(low - 1)))
            return gp_arena_printf(&tell->arena, "at %s %d", low == 1 ? "most" : "least",
                                   low == 1 ? high : low);
        return gp_arena_printf(&tell->arena, "from %d to %d", low, high);
    }
    bool is_denial = gp_bit_count(all & ~digits) < count - 1 && digits != all;
    return gp_arena_printf(&tell->arena, "%s%s", is_denial ? "not " : "",
                           gp_phrase_digits(tell, is_denial ? all & ~digits : digits, "or"));
}

/* "r1c1 is 4 and r1c2 is at least 5", of those of the mark's cells that are among `cells`. Cells
 * with the same digits share a clause. */
static const char *phrase_limits(gp_telling *tell, const gp_mark *mark, gp_cells cells,
                                 const gp_digits *digits)
{
    gp_figure clauses[GP_MAX_MARK_CELLS] = {0};
    int count = 0;
    for (int i = 0; i < mark->cell_count; i++) {
        if (!gp_cells_has(&cells, mark->cells[i]))
            continue;
        int own = 0;
        while (own < count && clauses[own].digits != digits[i])
            own++;
        count += own == count;
        clauses[own].digits = digits[i];
        gp_cells_add(&clauses[own].cells, mark->cells[i]);
    }
    const bool has_lists = count < gp_cells_count(cells);
    gp_buffer list = {0};
    for (int i = 0; i < count; i++) {
        if (has_lists && i)
            gp_buffer_puts(&list, i == count - 1 ? "; and " : "; ");
        else
            gp_buffer_separate(&list, (size_t)i, (size_t)count, "and");
        gp_buffer_printf(&list, "%s %s %s", gp_phrase_cells(tell, clauses[i].cells, "and"),
                         gp_cells_count(clauses[i].cells) > 1 ? "are" : "is",
                         phrase_limit(tell, clauses[i].digits));
    }
    return gp_phrase_keep(tell, &list);
}

/* What is known of the mark's cells: their digits, and with `counts_candidates` those too. */
static void say_known(gp_telling *tell, const gp_mark *mark, bool counts_candidates)
{
    const gp_board *board = tell->board;
    gp_digits held[GP_MAX_MARK_CELLS];
    gp_cells known = {0};
    for (int i = 0; i < mark->cell_count; i++) {
        int cell = mark->cells[i];
        held[i] = gp_digit_bit(board->digits.cells[cell]) |
                  (counts_candidates ? board->candidates[cell] : 0);
        if (held[i] && held[i] != board->geometry->all_digits)
            gp_cells_add(&known, cell);
    }
    if (!gp_cells_empty(known))
        gp_say(tell, "Here %s.", phrase_limits(tell, mark, known, held));
}

static bool has_crusts(const gp_board *board, const gp_mark *mark)
{
    int count = 0;
    for (int i = 0; i < mark->cell_count; i++) {
        gp_digits held = gp_board_options(board, mark->cells[i]);
        count += gp_is_one_bit(held) && held & gp_crusts(board->geometry->size);
    }
    return count == 2;
}

static const char *phrase_places(gp_telling *tell, const gp_mark *mark, const gp_digits *allowed,
                                 int digit)
{
    gp_cells places = {0};
    for (int i = 0; i < mark->cell_count; i++) {
        if (allowed[i] & gp_digit_bit(digit))
            gp_cells_add(&places, mark->cells[i]);
    }
    return gp_phrase_cells(tell, places, "and");
}

/* Until a line's crusts are known, only they are worth spelling out: where each can still stand,
 * and which cells must hold one. */
static void say_crusts(gp_telling *tell, const gp_mark *mark, const gp_digits *allowed)
{
    const int size = tell->board->geometry->size;
    const char *ways = tell->step->form == GP_FORM_MARK_DIGITS
                           ? "The ways to make that sum"
                           : "The ways to make that sum from the candidates";
    const char *lows = phrase_places(tell, mark, allowed, 1);
    const char *highs = phrase_places(tell, mark, allowed, size);
    const gp_digits lost = gp_victims_of(tell->step).digits & gp_crusts(size);
    if (lost == gp_crusts(size) && strcmp(lows, highs) == 0)
        gp_say(tell, "%s leave room for the 1 and the %d only in %s.", ways, size, lows);
    else if (lost == gp_crusts(size))
        gp_say(tell, "%s leave room for the 1 only in %s, and for the %d only in %s.", ways, lows,
               size, highs);
    else if (lost)
        gp_say(tell, "%s leave room for the %d only in %s.", ways, gp_first_digit(lost),
               lost == 1 ? lows : highs);
    gp_cells bound = {0};
    for (int i = 0; i < tell->step->eliminate_count; i++) {
        if (!(gp_digit_bit(tell->step->eliminate[i].digit) & gp_crusts(size)))
            gp_cells_add(&bound, tell->step->eliminate[i].cell);
    }
    if (!gp_cells_empty(bound))
        gp_say(tell, "%s all put the 1 or the %d in %s%s.", lost ? "They" : ways, size,
               gp_cells_count(bound) > 1 ? "each of " : "", gp_phrase_cells(tell, bound, "and"));
}

static void argue_limits(gp_telling *tell)
{
    const gp_mark *mark = mark_of(tell);
    int form = tell->step->form;
    gp_digits allowed[GP_MAX_MARK_CELLS];
    gp_mark_allows(allowed, tell->board, mark, form);
    gp_cells victims = gp_victims_of(tell->step).cells;
    gp_mark_place place = gp_mark_kind_of(mark->kind)->place;
    say_claim(tell, mark);
    if (place == GP_IN_CELL)
        return;
    say_known(tell, mark, form != GP_FORM_MARK_DIGITS && place != GP_BY_LINE);
    if (form == GP_FORM_MARK_COMBINATIONS)
        gp_say(tell, "In every way to make the sum from the candidates, %s.",
               phrase_limits(tell, mark, victims, allowed));
    else if (place == GP_BY_LINE && !has_crusts(tell->board, mark))
        say_crusts(tell, mark, allowed);
    else
        gp_say(tell, "So %s.", phrase_limits(tell, mark, victims, allowed));
}

static void nudge_limits(gp_telling *tell)
{
    static const char *const leads[] = {[GP_FORM_MARK_DIGITS] = "Work out which digits can fit",
                                        [GP_FORM_MARK_CANDIDATES] = "Compare the candidates of",
                                        [GP_FORM_MARK_COMBINATIONS] =
                                            "List the ways to make the sum of"};
    gp_say(tell, "%s %s.", leads[tell->step->form], phrase_mark(tell, mark_of(tell)));
}

static void argue_locked(gp_telling *tell)
{
    gp_figure figure = gp_pattern_of(tell->step);
    const char *digit = gp_phrase_digits(tell, figure.digits, "and");
    say_claim(tell, mark_of(tell));
    say_known(tell, mark_of(tell), true);
    gp_say(tell, "Every way to fill it puts %s in %s, so no cell that sees %s can be %s.", digit,
           gp_phrase_cells(tell, figure.cells, "or"),
           tell->step->pattern_count > 1 ? "all of those" : "that one", digit);
}

static void nudge_locked(gp_telling *tell)
{
    gp_say(tell, "Look for a digit that %s cannot do without.", phrase_mark(tell, mark_of(tell)));
}

static bool joins(const gp_mark *mark, int a, int b)
{
    for (int i = 1; gp_mark_kind_of(mark->kind)->relates && i < mark->cell_count; i++) {
        if ((mark->cells[i - 1] == a && mark->cells[i] == b) ||
            (mark->cells[i - 1] == b && mark->cells[i] == a))
            return true;
    }
    return false;
}

/* States each rule that ties one of `from` to one of `to`, once. */
static void say_ties(gp_telling *tell, gp_cells from, gp_cells to)
{
    const gp_geometry *geometry = tell->board->geometry;
    const gp_rules *rules = &geometry->rules;
    bool is_told[GP_MAX_MARKS] = {false};
    gp_variant unmarked = GP_CLASSIC;
    for (int cell; geometry->marking && (cell = gp_cells_pop(&from)) >= 0;) {
        for (int i = 0; i < geometry->marking->tie_counts[cell]; i++) {
            const gp_tie *tie = &geometry->marking->ties[cell][i];
            if (!gp_cells_has(&to, tie->other))
                continue;
            unmarked |= tie->unmarked;
            for (int index = 0; index < rules->mark_count; index++)
                is_told[index] |= joins(&rules->marks[index], cell, tie->other);
        }
    }
    for (int index = 0; index < rules->mark_count; index++) {
        if (is_told[index])
            say_claim(tell, &rules->marks[index]);
    }
    for (gp_variant one; (one = gp_variant_pop(&unmarked));)
        gp_say(tell, "%s.", gp_variant_row_of(one)->unmarked_claim);
}

static gp_cells hub_of(const gp_telling *tell)
{
    gp_cells hub = {0};
    gp_cells_add(&hub, tell->step->hub_number - 1);
    return hub;
}

static void argue_unmarked(gp_telling *tell)
{
    int hub = tell->step->hub_number - 1;
    gp_digits held = gp_board_options(tell->board, hub);
    gp_figure victims = gp_victims_of(tell->step);
    say_ties(tell, hub_of(tell), victims.cells);
    gp_say(tell, "Cell %s is %s%s limits %s beside it.", gp_phrase_cell(tell, hub),
           gp_phrase_digits(tell, held, "or"),
           gp_is_one_bit(held) ? ", which" : ", and whichever it is, that",
           gp_phrase_cells(tell, victims.cells, "and"));
}

static void nudge_unmarked(gp_telling *tell)
{
    gp_say(tell, "Work out which digits cannot stand next to %s.",
           gp_phrase_cell(tell, tell->step->hub_number - 1));
}

static void argue_cluster(gp_telling *tell)
{
    gp_cells cells = gp_pattern_of(tell->step).cells;
    say_ties(tell, cells, cells);
    gp_say(tell,
           "Try the ways to fill %s together, with no digit twice in cells that see each other. "
           "Some candidates are in none of them.",
           gp_phrase_options(tell, cells));
}

static void nudge_cluster(gp_telling *tell)
{
    gp_say(tell, "Try filling %s together with the cells that its marks join it to.",
           gp_phrase_cell(tell, tell->step->hub_number - 1));
}

static void argue_shadow(gp_telling *tell)
{
    const gp_geometry *geometry = tell->board->geometry;
    gp_figure places = gp_pattern_of(tell->step);
    gp_figure victims = gp_victims_of(tell->step);
    gp_say_places(tell, places, 1);
    say_ties(tell, places.cells, victims.cells);
    gp_variant rest = geometry->rules.variant;
    for (gp_variant one; victims.digits & places.digits && (one = gp_variant_pop(&rest));) {
        if (gp_variant_row_of(one)->move.noun)
            gp_say(tell, "Equal digits cannot be a %s apart.", gp_variant_row_of(one)->move.noun);
    }
    gp_say(tell, "Whichever of those cells holds the %s, it rules out %s.",
           gp_phrase_digits(tell, places.digits, "and"),
           gp_phrase_candidates(tell, tell->step->eliminate, tell->step->eliminate_count, "and"));
}

static void nudge_shadow(gp_telling *tell)
{
    gp_say(tell, "Look at what every place for %s in %s would rule out.",
           gp_phrase_digit(tell, tell->step->pattern[0].digit), gp_phrase_house(tell, 0));
}

static const char *phrase_shared_sum(gp_telling *tell, int cell, int other)
{
    const gp_geometry *geometry = tell->board->geometry;
    const gp_marking *marking = geometry->marking;
    uint64_t shared = marking->sums_of[cell] & marking->sums_of[other];
    gp_buffer list = {0};
    for (; shared; shared &= shared - 1)
        gp_buffer_printf(
            &list, "%s %s", list.length ? " and" : "by",
            phrase_mark(tell, &geometry->rules.marks[marking->sums[gp_first_bit(shared)]]));
    return gp_phrase_keep(tell, &list);
}

const char *gp_phrase_denial(gp_telling *tell, gp_candidate denied, gp_candidate cause)
{
    const gp_geometry *geometry = tell->board->geometry;
    const gp_rules *rules = &geometry->rules;
    const gp_tie *tie = gp_find_tie(geometry->marking, cause.cell, denied.cell);
    const char *other = gp_phrase_cell(tell, cause.cell);
    if (!tie || tie->partners[cause.digit - 1] & gp_digit_bit(denied.digit))
        return gp_arena_printf(&tell->arena, "%s, with %d in %s",
                               phrase_shared_sum(tell, denied.cell, cause.cell), cause.digit,
                               other);
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        if (joins(mark, denied.cell, cause.cell) && !gp_tie_denier(tie, cause.digit, denied.digit))
            return gp_arena_printf(&tell->arena, "%s to the %d in %s",
                                   gp_mark_kind_of(mark->kind)->noun, cause.digit, other);
    }
    return gp_arena_printf(&tell->arena, "next to the %d in %s%s", cause.digit, other,
                           rules->mark_count && !tie->marked ? ", with no mark" : "");
}

const gp_technique_words gp_mark_limit_words = {argue_limits, nudge_limits,
                                                .example = "mark_limits"};
const gp_technique_words gp_mark_locked_words = {argue_locked, nudge_locked,
                                                 .example = "cage_locked"};
const gp_technique_words gp_unmarked_words = {argue_unmarked, nudge_unmarked,
                                              .example = "unmarked"};
const gp_technique_words gp_cluster_words = {argue_cluster, nudge_cluster,
                                             .example = "mark_limits"};
const gp_technique_words gp_shadow_words = {argue_shadow, nudge_shadow, .example = "cage_locked"};
