#include "publish/series/issue_blocks.h"

#include "publish/series/block_plan.h"

typedef struct composer {
    gp_arena *arena;
    const gp_series_layout *layout;
    const gp_calendar_issue *issue, *previous; /* the second is NULL for the first issue */
    gp_block *blocks;
    int count;
} composer;

static double width_of(const composer *page, gp_answer_owed answer)
{
    return gp_series_slot(page->layout, answer.issue->date, answer.slot)->width;
}

static double least_side(const composer *page, gp_answer_owed answer)
{
    const gp_record *record = &answer.issue->records[answer.slot];
    return gp_least_solution_side(record, &page->layout->style);
}

/* A block makes room for the solutions of puzzles as wide as itself, but not for a jumbo's. */
static bool has_room(const composer *page, int slot, gp_answer_owed answer)
{
    const gp_block *block = &page->blocks[slot];
    return slot < page->issue->puzzle_count && !block->solution &&
           (width_of(page, answer) == block->width ||
            least_side(page, answer) <= gp_solution_side(page->layout, block->width, 0));
}

static bool place(composer *page, int slot, gp_answer_owed answer)
{
    if (slot >= page->count || !has_room(page, slot, answer))
        return false;
    gp_block_solve(&page->blocks[slot], page->arena, page->layout, answer);
    return true;
}

/* Where an issue merely has fewer puzzles than the one before, the block keeps the usual size. */
static void add_solution_block(composer *page, gp_answer_owed answer)
{
    const double usual = page->layout->usual.width;
    gp_block block = gp_block_of(page->arena, page->layout, answer.issue, answer.slot);
    gp_block_solve(&block, page->arena, page->layout, answer);
    bool is_usual =
        block.width == usual && !block.is_late && answer.slot >= page->issue->puzzle_count;
    block.shape = is_usual ? GP_SHAPE_FULL : GP_SHAPE_SOLUTION_ONLY;
    if (block.width > usual && least_side(page, answer) <= usual)
        block.width = usual;
    block.puzzle = NULL;
    block.is_withheld = false;
    block.words[GP_BLOCK_LABEL] = block.words[GP_BLOCK_CAPTION];
    block.words[GP_BLOCK_RULES] = block.words[GP_BLOCK_NOTICE] = block.words[GP_BLOCK_CAPTION] = "";
    page->blocks[page->count++] = block;
}

/* The previous issue's solutions keep to their slots. The rest take what room is left. */
static void share_out(composer *page, const gp_answers_owed *owed)
{
    bool *is_placed = gp_arena_alloc(page->arena, owed->count, sizeof *is_placed);
    for (size_t i = 0; i < owed->count; i++) {
        const gp_answer_owed answer = owed->items[i];
        is_placed[i] = answer.issue + 1 == page->issue && place(page, answer.slot, answer);
    }
    for (size_t i = 0; i < owed->count; i++) {
        for (int slot = 0; !is_placed[i] && slot < page->issue->puzzle_count; slot++)
            is_placed[i] = place(page, slot, owed->items[i]);
        if (!is_placed[i])
            add_solution_block(page, owed->items[i]);
    }
}

static bool is_all_as_usual(const gp_series_layout *layout)
{
    for (const gp_day *day = layout->days; day < layout->days + layout->day_count; day++)
        for (int slot = 0; slot < day->count; slot++)
            if (day->slots[slot].delay != GP_DELAY_NEXT_ISSUE)
                return false;
    return !layout->followed;
}

/* Readers who look for a solution are told when one will come. With nothing to tell, the block
 * does without the room. Only a series that the first release could print has the frame. */
static void fill_vacancy(const composer *page, int slot)
{
    gp_block *block = &page->blocks[slot];
    const gp_calendar_issue *previous = page->previous;
    const bool had_slot = previous && slot < previous->puzzle_count;
    const char **caption = &block->words[GP_BLOCK_CAPTION];
    if (block->is_withheld) {
        *caption = block->words[GP_BLOCK_NOTICE];
        block->words[GP_BLOCK_NOTICE] = "";
    } else if (had_slot && previous->due[slot] > page->issue->date) {
        *caption = gp_block_promise(page->arena, page->layout, (gp_answer_owed){previous, slot});
    } else {
        *caption = gp_wording_get(page->layout->wording, "newspaper", "next_issue");
        block->is_framed = !had_slot && is_all_as_usual(page->layout);
    }
    block->shape = **caption || block->is_framed ? GP_SHAPE_FULL : GP_SHAPE_PUZZLE_ONLY;
}

void gp_compose_issue(gp_calendar_issue *issue, gp_arena *arena, const gp_series_layout *layout,
                      const gp_calendar *calendar)
{
    gp_answers_owed owed = gp_answers_due(calendar, issue);
    composer page = {
        arena,
        layout,
        issue,
        issue > calendar->items ? issue - 1 : NULL,
        gp_arena_alloc(arena, (size_t)issue->puzzle_count + owed.count, sizeof(gp_block)),
        issue->puzzle_count};
    for (int slot = 0; slot < issue->puzzle_count; slot++) {
        page.blocks[slot] = gp_block_of(arena, layout, issue, slot);
        if (issue->delays[slot] == GP_DELAY_SAME_DAY)
            gp_block_solve(&page.blocks[slot], arena, layout, (gp_answer_owed){issue, slot});
    }
    share_out(&page, &owed);
    free(owed.items);
    for (int slot = 0; slot < issue->puzzle_count; slot++)
        if (!page.blocks[slot].solution)
            fill_vacancy(&page, slot);
    issue->blocks = page.blocks;
    issue->block_count = page.count;
}
