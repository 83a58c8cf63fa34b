#include "generate/marks.h"

#include "base/watch.h"
#include "grid/marks.h"
#include "search/count.h"

enum {
    /* Some regions and lines have no solution, and drawing others is quicker than proving it. */
    MOST_GUESSES_WHEN_DRAWN = 500,
    MOST_GUESSES = 20000,
    MOST_FILLS = 200, /* in search of one where no edge needs two marks */
    LEAST_CELL_PERCENT = 30,
    MOST_CELL_PERCENT = 44,
};

typedef struct marker {
    gp_rules *rules;
    const gp_grid *solution;
    const gp_order_plan *plan;
    gp_random *random;
    gp_cells edges[2]; /* that are marked: to the right of each cell, and below it */
} marker;

/* Adds one of the variant's marks that is true of the cells, in either order. Returns false if
 * none is. */
static bool add_true_mark(marker *pen, gp_variant variant, gp_mark mark)
{
    int start = gp_random_below(pen->random, GP_KINDS_IN_ROW);
    for (int i = 0; i < 2 * GP_KINDS_IN_ROW; i++, gp_mark_reverse(&mark)) {
        mark.kind =
            (uint8_t)(gp_first_bit(variant) * GP_KINDS_IN_ROW + (start + i / 2) % GP_KINDS_IN_ROW);
        const gp_mark_kind *kind = gp_mark_kind_of(mark.kind);
        int first = pen->solution->cells[mark.cells[0]];
        if (kind->admits
                ? kind->admits(first)
                : kind->relates && kind->relates(first, pen->solution->cells[mark.cells[1]])) {
            pen->rules->marks[pen->rules->mark_count++] = mark;
            return true;
        }
    }
    return false;
}

/* Marks every edge that can be, or if that is not part of the rule, every free one inside a box.
 * Returns false if none has a mark, or one needs a second, which could not be read. */
static bool mark_edges(marker *pen, gp_variant variant)
{
    int size = pen->rules->size;
    bool is_all = gp_variant_row_of(variant)->unmarked_claim != NULL;
    const int before = pen->rules->mark_count;
    for (int edge = 0; edge < 2 * size * size; edge++) {
        int cell = edge / 2;
        int other = edge % 2 ? cell + size : cell + 1;
        bool is_taken = gp_cells_has(&pen->edges[edge % 2], cell);
        if ((edge % 2 ? other >= size * size : other % size == 0) ||
            (!is_all &&
             (is_taken || gp_region_of(pen->rules, cell) != gp_region_of(pen->rules, other))))
            continue;
        if (!add_true_mark(pen, variant,
                           (gp_mark){.cell_count = 2, .cells = {(uint8_t)cell, (uint8_t)other}}))
            continue;
        if (is_taken)
            return false;
        gp_cells_add(&pen->edges[edge % 2], cell);
    }
    return pen->rules->mark_count > before;
}

/* Marks a symmetric set of the cells that no line runs through. */
static void mark_cells(marker *pen, gp_variant variant, int line_count)
{
    const gp_orbits *orbits = &pen->plan->stroke_orbits;
    gp_cells lined = {{0}};
    for (int i = 0; i < line_count; i++)
        lined = gp_cells_or(lined, gp_mark_cells(&pen->rules->marks[i]));
    uint16_t order[GP_MAX_CELLS];
    for (int i = 0; i < orbits->count; i++)
        order[i] = (uint16_t)i;
    gp_random_shuffle(pen->random, order, orbits->count);
    int percent = LEAST_CELL_PERCENT +
                  gp_random_below(pen->random, MOST_CELL_PERCENT - LEAST_CELL_PERCENT + 1);
    int wanted = (gp_rules_cell_count(pen->rules) - gp_cells_count(lined)) * percent / 100;
    for (int i = 0; i < orbits->count && wanted > 0; i++) {
        gp_cells cells = orbits->members[order[i]];
        if (!gp_cells_empty(gp_cells_and(cells, lined)))
            continue;
        for (int cell; (cell = gp_cells_pop(&cells)) >= 0; wanted--)
            add_true_mark(pen, variant, (gp_mark){.cell_count = 1, .cells = {(uint8_t)cell}});
    }
}

/* Gives every row and column the value that it keeps. */
static void mark_whole_lines(marker *pen, gp_variant variant)
{
    int size = pen->rules->size;
    for (int line = 0; line < 2 * size; line++) {
        gp_mark mark = {.kind = (uint8_t)(gp_first_bit(variant) * GP_KINDS_IN_ROW),
                        .cell_count = (uint8_t)size};
        uint8_t digits[GP_MAX_MARK_CELLS];
        for (int i = 0; i < size; i++) {
            mark.cells[i] = (uint8_t)(line < size ? line * size + i : i * size + line - size);
            digits[i] = pen->solution->cells[mark.cells[i]];
        }
        mark.value = (uint8_t)gp_mark_kind_of(mark.kind)->value_of(digits, size);
        pen->rules->marks[pen->rules->mark_count++] = mark;
    }
}

/* The edges that must be marked come before those that may be. */
static bool add_marks(marker *pen)
{
    int line_count = pen->rules->mark_count;
    gp_variant first = gp_traits_of(pen->rules->variant).markable;
    gp_variant rest = pen->rules->variant & ~first;
    for (gp_variant one; (one = gp_variant_pop(first ? &first : &rest));) {
        const gp_mark_kind *kind = gp_variant_row_of(one)->marks;
        if (!kind->key)
            continue;
        if (kind->place == GP_ON_EDGE && !mark_edges(pen, one))
            return false;
        if (kind->place == GP_IN_CELL)
            mark_cells(pen, one, line_count);
        if (kind->place == GP_BY_LINE)
            mark_whole_lines(pen, one);
    }
    return true;
}

/* The variants that a grid must keep from the start. The others' marks are read off it. */
static gp_variant variants_to_fill(gp_variant variant)
{
    gp_variant kept = GP_CLASSIC;
    for (gp_variant one; (one = gp_variant_pop(&variant));) {
        const gp_mark_kind *kind = gp_variant_row_of(one)->marks;
        kept |= !kind->key || kind->place == GP_ALONG_PATH ? one : 0;
    }
    return kept;
}

static int64_t patience_for(const gp_rules *rules)
{
    if (rules->has_regions || rules->mark_count)
        return MOST_GUESSES_WHEN_DRAWN;
    gp_variant named = gp_variant_as_named(rules->variant);
    return gp_is_one_bit(named) || !named ? 0 : MOST_GUESSES;
}

bool gp_fill_draft(gp_puzzle_draft *draft, const gp_order_plan *plan, gp_random *random)
{
    const gp_order *order = &plan->order;
    gp_rules *rules = &draft->puzzle.rules;
    gp_traits traits = gp_traits_of(order->variant);
    draft->puzzle =
        (gp_puzzle){.rules = {.size = order->size, .variant = variants_to_fill(order->variant)}};
    if ((traits.needs_regions && !gp_draw_regions(rules, plan, random)) ||
        (traits.has_marks && !gp_draw_lines(rules, &draft->solution, order->symmetry, random)))
        return false;
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    int64_t patience = patience_for(rules);
    int line_count = rules->mark_count;
    rules->variant = order->variant;
    bool is_marked = false;
    for (int fills = 0; fills < MOST_FILLS && !is_marked; fills++) {
        rules->mark_count = line_count;
        if ((fills || !line_count) && !gp_fill_random(&draft->solution, geometry, random, patience))
            break;
        is_marked = add_marks(&(marker){rules, &draft->solution, plan, .random = random});
        if (!is_marked && gp_watch_has_cancelled())
            break;
    }
    gp_geometry_release(geometry);
    return is_marked;
}

gp_cells gp_cells_to_keep_open(const gp_rules *rules)
{
    gp_cells cells = {{0}};
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        if (mark->cell_count == 1 || gp_mark_kind_of(mark->kind)->look.shape == GP_MARK_ARROW)
            cells = gp_cells_or(cells, gp_mark_cells(mark));
    }
    return cells;
}

void gp_tidy_marks(gp_puzzle *puzzle)
{
    gp_rules *rules = &puzzle->rules;
    int kept = 0;
    for (int i = 0; i < rules->mark_count; i++) {
        gp_mark mark = rules->marks[i];
        if (mark.cell_count > 1 || !puzzle->givens.cells[mark.cells[0]])
            rules->marks[kept++] = mark;
    }
    rules->mark_count = kept;
    gp_sort_marks(rules);
}
