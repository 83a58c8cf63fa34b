#include "publish/book/content.h"

#include "generate/generate.h"
#include "grid/clash.h"
#include "publish/book/lesson.h"

#include <math.h>

#define EXAMPLE_SEED 9
#define LEAST_EXAMPLE_SECONDS 0.4 /* so that no timeout fails a book for a common example */

void gp_content_add_section(gp_content *content)
{
    const size_t next = content->puzzles.count;
    GP_PUSH(&content->sections, (gp_stretch){next, next});
}

gp_status gp_content_add(gp_content *content, const gp_layout *layout, const gp_record *record,
                         gp_error *error)
{
    const gp_book_puzzle puzzle = {.record = record,
                                   .number = layout->first_number + (int)content->puzzles.count,
                                   .section = content->sections.count - 1};
    if (!gp_is_solution(&record->puzzle, &record->solution))
        return GP_FAIL(error, GP_INVALID,
                       "the stored solution of puzzle %d (%s) does not fit it; run `gridpress "
                       "verify` to check the database",
                       puzzle.number, record->identity.id);
    if (record->level > content->hardest)
        content->hardest = record->level;
    GP_PUSH(&content->puzzles, puzzle);
    content->sections.items[puzzle.section].end++;
    return GP_OK;
}

/* Of a step's eliminations, the one most likely to be what leads on to `placed`. */
static gp_candidate telling_elimination(const gp_geometry *geometry, const gp_step *step,
                                        gp_candidate placed)
{
    for (int i = 0; placed.digit && i < step->eliminate_count; i++) {
        gp_candidate gone = step->eliminate[i];
        if (gone.cell == placed.cell ||
            (gone.digit == placed.digit && gp_cells_has(&geometry->peers[placed.cell], gone.cell)))
            return gone;
    }
    return step->eliminate[0];
}

/* Of the grids that hold the step's result, one that the step is in if possible. */
static int grid_of(const gp_geometry *geometry, const gp_step *step, gp_cells result)
{
    const unsigned holding = gp_grids_holding(geometry->lattice, result);
    const unsigned own = holding & gp_step_grids(geometry, step);
    return gp_first_bit(own ? own : holding);
}

static gp_hint hint_at(const gp_walkthrough *walkthrough, int index)
{
    const gp_step *step = &walkthrough->steps[index];
    gp_board board = walkthrough->start;
    for (int i = 0; i < index; i++)
        gp_board_apply(&board, &walkthrough->steps[i]);
    gp_hint hint = {.digits = board.digits, .technique = step->technique};
    for (int i = index; !hint.placed.digit && i < walkthrough->step_count; i++)
        hint.placed = walkthrough->steps[i].place;
    if (!step->place.digit)
        hint.eliminated = telling_elimination(board.geometry, step, hint.placed);
    gp_cells_add(&hint.cells, step->place.digit ? hint.placed.cell : hint.eliminated.cell);
    hint.grid = grid_of(board.geometry, step, hint.cells);
    if (!gp_cells_has(&board.geometry->lattice->grids[hint.grid].members, hint.placed.cell))
        hint.placed = (gp_candidate){0};
    for (int i = 0; i < step->pattern_count; i++)
        gp_cells_add(&hint.cells, step->pattern[i].cell);
    return hint;
}

static const gp_hint *find_hint(gp_arena *arena, const gp_record *record, gp_ladder ladder)
{
    gp_walkthrough *walkthrough = gp_lesson_walkthrough(record, ladder);
    gp_hint *hint = NULL;
    if (walkthrough->step_count) {
        hint = gp_arena_alloc(arena, 1, sizeof *hint);
        *hint = hint_at(walkthrough, walkthrough->rating.hardest_step);
    }
    gp_walkthrough_free(walkthrough);
    return hint;
}

static bool is_printed(const gp_content *content, const gp_record *record)
{
    for (size_t i = 0; i < content->puzzles.count; i++)
        if (content->puzzles.items[i].record->identity.hash == record->identity.hash)
            return true;
    return false;
}

static gp_variant example_variant(const gp_rules *rules)
{
    return gp_variant_as_named(rules->variant) | (rules->variant & GP_TALL_BOXES);
}

const gp_rules_example *gp_content_example(const gp_content *content, const gp_rules *rules)
{
    for (size_t i = 0; i < content->examples.count; i++) {
        const gp_rules_example *example = &content->examples.items[i];
        if (example->size == rules->size && example->variant == example_variant(rules))
            return example;
    }
    return NULL;
}

static gp_verdict take_example(void *context, const gp_record *record)
{
    gp_content *content = context;
    if (is_printed(content, record))
        return GP_SKIP;
    content->examples.items[content->examples.count - 1].record =
        gp_arena_copy(&content->arena, record, 1, sizeof *record);
    return GP_KEEP;
}

static gp_status add_example(gp_content *content, const gp_rules *rules, const gp_levels *levels,
                             double timeout, const gp_reporter *reporter, gp_error *error)
{
    gp_reporter silent = {0};
    if (reporter)
        silent = (gp_reporter){.cancelled = reporter->cancelled, .context = reporter->context};
    gp_run run = {.order = GP_ORDER_INIT,
                  .levels = levels,
                  .count = 1,
                  .seed = EXAMPLE_SEED,
                  .jobs = 1,
                  .timeout = timeout > 0 ? fmax(timeout, LEAST_EXAMPLE_SECONDS) : 0,
                  .reporter = &silent,
                  .take = take_example,
                  .context = content};
    gp_variant variant = example_variant(rules);
    GP_PUSH(&content->examples, (gp_rules_example){rules->size, variant, NULL});
    run.order.size = rules->size;
    run.order.variant = variant;
    run.order.has_variant = true;
    const gp_bands *bands = gp_levels_for(levels, rules->size, rules->variant);
    for (gp_level level = GP_EXTREME; level >= GP_BEGINNER; level--)
        if (bands->levels[level].offered)
            run.order.level = level;
    /* A kind that can be imported but not generated has its rules without an example. Running out
     * of time must not do the same, or the pages would depend on the clock. */
    gp_error ignored;
    if (gp_generate(&run, &ignored) == GP_TIMEOUT)
        return GP_FAIL(error, GP_TIMEOUT,
                       "found no example for the rules of %s in %g s; allow more time",
                       gp_kind_name(rules).text, run.timeout);
    return gp_check_cancelled(reporter, error);
}

gp_status gp_content_study(gp_content *content, const gp_layout *layout, const gp_levels *levels,
                           double timeout, const gp_reporter *reporter, gp_error *error)
{
    for (size_t i = 0; i < content->puzzles.count; i++) {
        gp_book_puzzle *puzzle = &content->puzzles.items[i];
        const gp_rules *rules = &puzzle->record->puzzle.rules;
        if (!gp_content_example(content, rules) && rules->size <= GP_USUAL_SIZE)
            GP_TRY(add_example(content, rules, levels, timeout, reporter, error));
        if (layout->hints_from == GP_NO_LEVEL || puzzle->record->level < layout->hints_from)
            continue;
        GP_TRY(gp_check_cancelled(reporter, error));
        gp_report_progress(reporter, "finding hints", (int64_t)i, (int64_t)content->puzzles.count);
        puzzle->hint = find_hint(&content->arena, puzzle->record, layout->ladder);
    }
    return gp_lessons_choose(content, layout, reporter, error);
}

bool gp_content_has_hints(const gp_content *content, gp_stretch stretch)
{
    for (size_t i = stretch.first; i < stretch.end; i++)
        if (content->puzzles.items[i].hint)
            return true;
    return false;
}

void gp_content_free(gp_content *content)
{
    for (size_t i = 0; i < content->lessons.count; i++)
        gp_geometry_release(content->lessons.items[i].board.geometry);
    for (size_t i = 0; i < content->chapter_lessons.count; i++)
        gp_geometry_release(content->chapter_lessons.items[i].board.geometry);
    free(content->lessons.items);
    free(content->chapter_lessons.items);
    free(content->examples.items);
    free(content->puzzles.items);
    free(content->sections.items);
    gp_arena_free(&content->arena);
    *content = (gp_content){0};
}
