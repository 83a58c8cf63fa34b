#include "formats/read/block.h"

#include "formats/read/extent.h"
#include "formats/read/trial.h"
#include "formats/read/words.h"

#include <string.h>

#define SMALL_CELLS 16
#define LONGEST_HEADING 13 /* in cells; a lone row that is longer is a broken puzzle */

static void drop_rows(gp_row_block *block, int count)
{
    block->count -= count;
    memmove(block->rows, block->rows + count, (size_t)block->count * sizeof *block->rows);
}

static bool is_small(const gp_text_row *row)
{
    for (int i = 0; i < SMALL_CELLS; i++) {
        if (row->symbols[i] > 4 && row->symbols[i] != GP_SYMBOL_BLANK)
            return false;
    }
    return row->count == SMALL_CELLS;
}

/* 16 cells are a 4x4 puzzle, or a row of a 16x16, most of which have digits above 4. */
static bool holds_small_puzzles(const gp_row_block *block)
{
    int seen = block->count < SMALL_CELLS ? block->count : SMALL_CELLS;
    int small = 0;
    for (int i = 0; i < seen; i++)
        small += is_small(&block->rows[i]);
    return small * 2 >= seen;
}

/* Whether the top row numbers the cells of the 4x4 puzzles under it. */
static bool numbers_small_puzzles(const gp_row_block *block)
{
    const gp_text_row *row = &block->rows[0];
    bool counts_up = row->count == SMALL_CELLS && block->count > 1 && is_small(row + 1);
    for (int i = 1; i < SMALL_CELLS && counts_up; i++)
        counts_up = row->symbols[i] == row->symbols[0] + i;
    return counts_up && holds_small_puzzles(block);
}

static gp_status read_candidates(gp_entry *entry, const gp_row_block *block, gp_extent grid)
{
    bool has_bare_cell = false;
    memset(entry->candidates, 0, sizeof entry->candidates);
    entry->entered = (gp_grid){{0}};
    for (int cell = 0; cell < grid.size * grid.size; cell++) {
        const gp_text_row *row = &block->rows[cell / grid.size];
        int column = cell % grid.size + grid.left;
        uint8_t *given = &entry->puzzle.givens.cells[cell];
        entry->candidates[cell] = row->candidates[column] & gp_all_digits(grid.size);
        has_bare_cell |= !*given && !row->candidates[column];
        if (row->candidates[column] && !entry->has_candidates)
            entry->line = row->line;
        entry->has_candidates |= row->candidates[column] != 0;
        if (row->entered >> column & 1) {
            entry->entered.cells[cell] = *given;
            entry->has_entered = true;
            *given = 0;
        }
    }
    if (entry->has_candidates && has_bare_cell)
        return GP_REFUSE(entry,
                         "%s has a cell with several digits; part them with a space, or give "
                         "every empty cell its pencil marks",
                         gp_name_line(entry->line).text);
    entry->line = block->rows[0].line;
    return GP_OK;
}

/* Bars that are no boxes of a usual grid show tall ones, unless they are a butterfly's. They may
 * only be misplaced, so they do not count against a grid that is a puzzle without them. */
static gp_variant find_drawn_shape(const gp_row_block *block, gp_extent grid, const gp_grid *givens)
{
    if (!gp_extent_has_tall_bars(block, grid))
        return GP_CLASSIC;
    const bool has_square_boxes = block->rows[3].after_gap && grid.size == 12;
    const bool is_misdrawn = gp_is_proper_as(givens, grid.size, GP_CLASSIC) &&
                             !gp_is_proper_as(givens, grid.size, GP_TALL_BOXES);
    return has_square_boxes || is_misdrawn ? GP_CLASSIC : GP_TALL_BOXES;
}

static gp_status read_grid(gp_entry *entry, const gp_row_block *block, gp_extent grid, int count)
{
    GP_TRY(gp_extent_check(entry, block, grid, count));
    uint8_t symbols[GP_MAX_CELLS] = {0};
    gp_extent_copy(symbols, block, grid);
    GP_TRY(gp_symbols_to_grid(&entry->puzzle.givens, symbols, grid.size, &entry->refusal));
    entry->puzzle.rules.size = grid.size;
    entry->shown = find_drawn_shape(block, grid, &entry->puzzle.givens);
    return grid.size + grid.left <= GP_MAX_MARKED && grid.size < GP_MAX_MARKED && !grid.ragged &&
                   grid.top == 0
               ? read_candidates(entry, block, grid)
               : GP_OK;
}

static gp_status read_whole_row(gp_entry *entry, const gp_text_row *row)
{
    int size = gp_side_of((size_t)row->count);
    if (!gp_is_plain_size(size))
        return gp_fail_cell_count(gp_name_line(row->line).text, (size_t)row->count,
                                  &entry->refusal);
    entry->puzzle.rules.size = size;
    return gp_symbols_to_grid(&entry->puzzle.givens, row->symbols, size, &entry->refusal);
}

/* Whether the top row is a date, a number or the like, and not the start of a grid. */
static bool is_stray(const gp_row_block *block, gp_extent grid, int count)
{
    const gp_text_row *row = &block->rows[0];
    if (count == 1 && row->count <= LONGEST_HEADING && (row->count != 9 || row->is_sheet))
        return true;
    if (grid.ragged || row->count == grid.size + grid.left || block->count <= grid.size)
        return false;
    for (int i = 1; i <= grid.size; i++) {
        if (block->rows[i].count != grid.size)
            return false;
    }
    return block->count == grid.size + 1 || block->rows[grid.size + 1].after_gap ||
           block->rows[grid.size + 1].count != grid.size;
}

/* The size of the proper puzzle under a top row that could be its number, or 0. */
static int size_under_number(const gp_row_block *block)
{
    if (block->count < 2 || !gp_text_row_may_be_number(&block->rows[0]))
        return 0;
    gp_row_block below = *block;
    drop_rows(&below, 1);
    below.empty_above = 0;
    gp_extent grid = gp_extent_find(&below);
    return gp_extent_is_proper(&below, grid) ? grid.size : 0;
}

static bool has_number_on_top(const gp_row_block *block)
{
    return size_under_number(block) >= GP_SURE_SIZE &&
           !gp_extent_is_proper(block, gp_extent_find(block));
}

/* When a sheet has just enough rows with digits in them, a few empty ones are only spacing. */
static void drop_spacing(gp_row_block *block, gp_extent grid)
{
    int filled = 0;
    int span = 0;
    for (int i = 0; i < block->count; i++) {
        if (!gp_text_row_is_empty(&block->rows[i])) {
            filled++;
            span = i + 1;
        }
    }
    if (!grid.ragged || grid.top > 0 || filled != grid.size || span > grid.size + grid.size / 3 ||
        block->count == GP_BLOCK_ROWS)
        return;
    for (int i = 0, kept = 0; i < block->count; i++) {
        if (i >= span || !gp_text_row_is_empty(&block->rows[i]))
            block->rows[kept++] = block->rows[i];
    }
    block->count -= span - filled;
}

/* Counts rows that are alike, but too long for a grid and too short for a puzzle each. */
static int count_wide_rows(const gp_row_block *block)
{
    int width = block->rows[0].count;
    int count = 1;
    while (count < block->count && block->rows[count].count == width)
        count++;
    if (count < 3 || width <= GP_MAX_SIZE + 1 || width > 3 * GP_MAX_SIZE ||
        gp_is_usual_size(gp_side_of((size_t)width)) || block->rows[0].is_sheet)
        return 0;
    return count;
}

/* Whether `size` rows make as good a share of proper puzzles side by side as one to a line. */
static bool reads_as_well_across(const gp_row_block *block, int size)
{
    int width = block->rows[0].count;
    int grids = 0;
    for (int left = 0; left < width; left += size)
        grids += gp_extent_is_proper(block, (gp_extent){.size = size, .left = left});
    int lines = 0;
    for (int i = 0; i < size && grids > 0; i++)
        lines += gp_symbols_are_proper(block->rows[i].symbols, gp_side_of((size_t)width));
    return grids > 0 && grids * size >= lines * (width / size);
}

static int highest_digit(const gp_row_block *block, int count)
{
    int highest = 0;
    for (int i = 0; i < count; i++) {
        for (int column = 0; column < block->rows[i].count; column++) {
            int symbol = gp_row_symbol(&block->rows[i], column);
            highest = symbol > highest && symbol != GP_SYMBOL_BLANK ? symbol : highest;
        }
    }
    return highest;
}

/* How many rows from the top are small grids side by side, although they are as wide as a whole
 * puzzle or a large grid; or 0. */
static int count_rows_side_by_side(const gp_row_block *block)
{
    static const struct {
        int width, size;
    } layouts[] = {{12, 4}, {12, 6}, {16, 4}, {36, 6}, {36, 9}};
    int width = block->rows[0].count;
    int alike = 0;
    while (alike < block->count && block->rows[alike].count == width &&
           block->rows[alike].is_parted)
        alike++;
    for (size_t i = 0; i < GP_COUNT_OF(layouts); i++) {
        int size = layouts[i].size;
        if (layouts[i].width == width && alike >= size && highest_digit(block, size) <= size &&
            reads_as_well_across(block, size))
            return size;
    }
    return 0;
}

static bool take_wide_rows(gp_row_block *block, gp_entry *entry)
{
    int count = count_wide_rows(block);
    if (count == 0)
        count = count_rows_side_by_side(block);
    if (count == 0)
        return false;
    gp_error_set(
        &entry->refusal, GP_INVALID,
        "%s and the next %d have %d cells each; give each row of a grid a line of its own, "
        "and put grids under each other, not side by side",
        gp_name_line(entry->line).text, count - 1, block->rows[0].count);
    drop_rows(block, count);
    return true;
}

static bool take_grid(gp_row_block *block, gp_entry *entry)
{
    gp_extent grid = gp_extent_find(block);
    bool may_be_numbered = size_under_number(block) > 0;
    drop_spacing(block, grid);
    int count = gp_extent_count_rows(block, grid);
    if (is_stray(block, grid, count)) {
        drop_rows(block, 1);
        return false;
    }
    if (count == 1 && block->rows[0].count > LONGEST_HEADING)
        read_whole_row(entry, &block->rows[0]);
    else if (may_be_numbered)
        gp_error_set(&entry->refusal, GP_INVALID,
                     "this row may be a puzzle's number or its first row; write a number as "
                     "\"Puzzle 1\", or put a 0 in an empty cell of a first row");
    else
        read_grid(entry, block, grid, count);
    drop_rows(block, count);
    return true;
}

bool gp_row_block_take(gp_row_block *block, gp_entry *entry)
{
    const gp_text_row *top = &block->rows[0];
    bool is_margin = gp_text_row_may_be_space(top) && (top->is_sheet || top->count < SMALL_CELLS);
    bool is_taken = false;
    entry->line = top->line;
    if (top->after_gap) {
        block->empty_above = 0;
        block->after_grid = false;
    }
    if (is_margin || gp_has_column_numbers(block) || numbers_small_puzzles(block) ||
        has_number_on_top(block)) {
        drop_rows(block, 1);
    } else if (take_wide_rows(block, entry)) {
        is_taken = true;
    } else if ((top->count > GP_MAX_SIZE + 1 && !top->is_sheet) ||
               gp_side_of((size_t)top->count) > 4 || holds_small_puzzles(block)) {
        read_whole_row(entry, top);
        drop_rows(block, 1);
        is_taken = true;
    } else {
        is_taken = take_grid(block, entry);
    }
    block->empty_above = is_margin && block->count > 0 ? block->empty_above + 1 : 0;
    block->after_grid = block->count > 0 && (is_taken || (is_margin && block->after_grid));
    if (is_taken)
        block->after_refusal = gp_entry_is_refused(entry);
    return is_taken;
}
