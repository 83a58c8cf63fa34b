#include "formats/read/extent.h"

#include "base/text.h"
#include "formats/read/trial.h"
#include "formats/read/words.h"

#include <stdlib.h>

/* How many rows stand together from `first` on, with no gap between them. */
static int run_length(const gp_row_block *block, int first)
{
    int end = first + 1;
    while (end < block->count && !block->rows[end].after_gap)
        end++;
    return first < block->count ? end - first : 0;
}

static int commonest_width(const gp_row_block *block)
{
    int seen = block->count < 9 ? block->count : 9;
    int best = 0;
    int best_votes = 0;
    for (int i = 0; i < seen; i++) {
        int votes = 0;
        for (int j = 0; j < seen; j++)
            votes += block->rows[j].count == block->rows[i].count;
        if (votes > best_votes) {
            best = block->rows[i].count;
            best_votes = votes;
        }
    }
    return best;
}

/* Whether the first column counts 1, 2, 3 or A, B, C (perhaps without I) down `size` rows. */
static bool has_labels(const gp_row_block *block, int first, int size)
{
    if (first + size > block->count || !gp_is_usual_size(size))
        return false;
    int start = block->rows[first].symbols[0];
    for (int i = 0; i < size; i++) {
        int label = block->rows[first + i].symbols[0];
        if (label != start + i && !(start == 10 && i >= 8 && label == start + i + 1))
            return false;
    }
    return start <= 1 || start == 10;
}

/* Whether those labels are such as "1.", whose point was taken for an empty cell. */
static bool has_pointed_labels(const gp_row_block *block, int width)
{
    bool is_pointed = !gp_is_usual_size(width) && has_labels(block, 0, width - 2);
    for (int i = 0; i < width - 2 && is_pointed; i++)
        is_pointed = block->rows[i].symbols[1] == GP_SYMBOL_BLANK && !block->rows[i].is_sheet;
    return is_pointed;
}

bool gp_has_column_numbers(const gp_row_block *block)
{
    const gp_text_row *row = &block->rows[0];
    int corner = row->symbols[0] > GP_MAX_SIZE;
    int size = row->count - corner;
    if (!gp_is_usual_size(size) || block->count < size || row->symbols[corner] > 1)
        return false;
    for (int i = 1; i < size; i++) {
        if (row->symbols[corner + i] != row->symbols[corner] + i)
            return false;
    }
    bool is_ruled_off = block->rows[1].after_gap && !block->rows[2].after_gap;
    return has_labels(block, 1, size) || block->count == size + 1 || is_ruled_off;
}

/* Some programs leave out the empty fields at the end of a row. Where they are kept, a row of
 * another length has lost or gained a field, and its digits have moved. */
static bool keeps_empty_ends(const gp_row_block *block, int count)
{
    for (int i = 0; i < count; i++) {
        const gp_text_row *row = &block->rows[i];
        if (row->is_sheet && gp_row_symbol(row, row->count - 1) == GP_SYMBOL_BLANK)
            return true;
    }
    return false;
}

/* A proper puzzle may lack one digit, and that may be its highest. */
static int size_for_digit(int highest)
{
    return gp_is_usual_size(highest + 1) ? highest + 1 : highest;
}

/* A spreadsheet's grid may have margins. Its highest digit tells them from empty columns. */
static void measure_sheet(gp_extent *found, const gp_row_block *block)
{
    int left = GP_MAX_CELLS;
    int right = 0;
    int widest = 0;
    int size = 0;
    for (int i = 0; i < block->count && (i < 4 || i < size); i++) {
        const gp_text_row *row = &block->rows[i];
        widest = row->count > widest ? row->count : widest;
        for (int column = 0; column < row->count && column < GP_MAX_CELLS; column++) {
            int symbol = row->symbols[column];
            if (symbol == GP_SYMBOL_BLANK)
                continue;
            left = column < left ? column : left;
            right = column >= right ? column + 1 : right;
            size = symbol > size && symbol <= GP_MAX_SIZE ? size_for_digit(symbol) : size;
        }
    }
    if (keeps_empty_ends(block, block->count < 4 ? block->count : 4))
        widest = found->size;
    *found = (gp_extent){.size = size, .left = left, .ragged = true};
    if (right - left == size && gp_is_usual_size(size))
        return;
    /* If the column at one edge is empty, only solving tells which edge. */
    bool lacks_edge = right - left == size - 1 && widest > size && size >= GP_SURE_SIZE;
    for (; lacks_edge && found->left >= 0 && found->left >= left - 1; found->left--) {
        if (gp_extent_is_proper(block, *found))
            return;
    }
    *found = (gp_extent){.size = widest, .ragged = true};
    if (!gp_is_usual_size(widest) && right < widest)
        found->size--; /* each row ends with a delimiter */
}

/* An empty row that was passed over may be the grid's first. Two cannot be: they could swap, so the
 * puzzle would have two solutions. */
static void settle_top(gp_extent *found, const gp_row_block *block)
{
    if (block->empty_above == 0 || !(found->ragged || block->rows[0].is_ruled))
        return;
    int run = run_length(block, 0);
    if (run == found->size && !gp_text_row_may_be_space(&block->rows[run - 1]))
        return;
    gp_extent raised = *found;
    raised.top = 1;
    if (run == found->size - 1 && found->ragged) {
        *found = raised;
    } else if (gp_extent_is_proper(block, raised)) {
        raised.is_tied = run >= found->size && gp_extent_is_proper(block, *found);
        *found = raised;
    }
}

gp_extent gp_extent_find(const gp_row_block *block)
{
    gp_extent found = {.size = commonest_width(block)};
    if (has_labels(block, 0, found.size - 1))
        return (gp_extent){.size = found.size - 1, .left = 1};
    if (has_pointed_labels(block, found.size))
        return (gp_extent){.size = found.size - 2, .left = 2};
    for (int i = 0; i < block->count && i < found.size && !found.ragged; i++) {
        if (block->rows[i].is_sheet)
            measure_sheet(&found, block);
    }
    settle_top(&found, block);
    return found;
}

void gp_extent_copy(uint8_t *symbols, const gp_row_block *block, gp_extent grid)
{
    for (int cell = 0; cell < grid.size * grid.size; cell++) {
        int row = cell / grid.size - grid.top;
        symbols[cell] = row < 0 ? GP_SYMBOL_BLANK
                                : gp_row_symbol(&block->rows[row], grid.left + cell % grid.size);
    }
}

bool gp_extent_is_proper(const gp_row_block *block, gp_extent grid)
{
    if (grid.size > GP_MAX_SIZE || block->count + grid.top < grid.size)
        return false;
    uint8_t symbols[GP_MAX_CELLS];
    gp_extent_copy(symbols, block, grid);
    return gp_symbols_are_proper(symbols, grid.size);
}

/* Whether gaps part the first grid's bands. One band may have a row too many or too few: if the
 * grid ended there, its other bands would make a false puzzle with the top of the next. */
static bool has_bands(const gp_row_block *block, int size, int band)
{
    int first = run_length(block, 0);
    int second = run_length(block, first);
    if (second == 0 || first >= size)
        return false;
    if (block->rows[first].after_blank && first + second < block->count &&
        !block->rows[first + second].after_blank)
        return false; /* a blank line, and then a grid whose bands are ruled */
    return abs(first - band) + abs(second - band) <= 1 ||
           (first == band && !block->rows[first].after_blank);
}

/* Whether an empty row may part these rows from the last grid, or from the next. Then their number
 * does not tell where the first grid ends, but its being a proper puzzle does. */
static bool meets_space(const gp_row_block *block, gp_extent grid, int count)
{
    int size = grid.size - grid.top;
    bool runs_on = count < block->count && !block->rows[count].after_gap;
    bool has_space = grid.top > 0 || runs_on;
    /* A row or two more are a fault of this grid's; most of a grid more is the next one. */
    int rest = (runs_on ? run_length(block, 0) : count) - size;
    for (int i = 0; i < count; i++)
        has_space |= gp_text_row_may_be_space(&block->rows[i]);
    return has_space && grid.size >= GP_SURE_SIZE && (grid.ragged || block->rows[0].is_ruled) &&
           (rest >= grid.size - 1 || gp_text_row_may_be_space(&block->rows[size])) &&
           gp_extent_is_proper(block, grid);
}

/* Whether the row straight under a grid is the number of another. */
static bool numbers_next_grid(const gp_row_block *block, gp_extent grid, int row)
{
    return grid.size >= GP_SURE_SIZE && row + grid.size < block->count &&
           gp_text_row_may_be_number(&block->rows[row]) && gp_extent_is_proper(block, grid);
}

bool gp_extent_has_tall_bars(const gp_row_block *block, gp_extent grid)
{
    int width;
    int height;
    if (grid.size > GP_MAX_SIZE || !gp_box_shape(grid.size, &width, &height) || width == height)
        return false;
    unsigned bars = 0;
    for (int column = width; column < grid.size; column += width)
        bars |= 1U << column;
    return ((unsigned)block->rows[0].bars >> grid.left & ~1U) == bars;
}

int gp_extent_count_rows(const gp_row_block *block, gp_extent grid)
{
    int size = grid.size - grid.top;
    int band = 0;
    int columns;
    if (grid.size <= GP_MAX_SIZE)
        gp_box_shape(grid.size, &band, &columns);
    if (gp_extent_has_tall_bars(block, grid))
        band = grid.size / band;
    bool all_parted = block->count == size ||
                      (block->count > 2 && block->rows[1].after_gap && block->rows[2].after_gap);
    bool bands_parted = band > 0 && has_bands(block, size, band);
    int gaps_left = bands_parted ? grid.size / band - 1 : 0;
    bool are_gaps_blank = bands_parted && block->rows[run_length(block, 0)].after_blank;
    int count = 1;
    for (; count < block->count; count++) {
        const gp_text_row *row = &block->rows[count];
        bool is_inner_gap = all_parted || (gaps_left > 0 && (are_gaps_blank || !row->after_blank));
        gaps_left -= row->after_gap;
        bool is_unlike =
            grid.ragged ? gp_text_row_is_empty(row) : row->count != grid.size + grid.left;
        is_unlike |= count == size && numbers_next_grid(block, grid, count);
        if (count < size ? row->after_gap && !is_inner_gap : row->after_gap || is_unlike)
            break;
    }
    /* Grids may follow each other with nothing between them. */
    bool is_touched = count == GP_BLOCK_ROWS || (count > size && meets_space(block, grid, count)) ||
                      (bands_parted ? count == size + band : size > 0 && count % size == 0);
    return size > 0 && count > size && is_touched ? size : count;
}

static gp_status check_lengths(gp_entry *entry, const gp_row_block *block, gp_extent grid,
                               int count)
{
    int width = grid.ragged ? commonest_width(block) : grid.size + grid.left;
    bool may_vary = grid.ragged && !keeps_empty_ends(block, count);
    for (int i = 0; i < count; i++) {
        const gp_text_row *row = &block->rows[i];
        bool fits = may_vary || row->count == width;
        for (int column = 0; column < row->count && grid.ragged; column++)
            fits &= gp_row_symbol(row, column) == GP_SYMBOL_BLANK ||
                    (column >= grid.left && column < grid.left + grid.size);
        if (fits)
            continue;
        if (!gp_is_usual_size(grid.size))
            return GP_REFUSE(entry,
                             "the rows from %s on differ in length, as when empty cells are left "
                             "out or typed as spaces; put a . in each",
                             gp_name_line(entry->line).text);
        entry->line = row->line;
        int margins = may_vary || row->count == width ? grid.left : width - grid.size;
        return GP_REFUSE(entry, "%s has %d cells; each row needs %d, with . for an empty cell",
                         gp_name_line(row->line).text, row->count - margins, grid.size);
    }
    return GP_OK;
}

/* Whether the bars stand in other places from row to row. One may be a slip of the typist's. */
static bool has_shaped_walls(const gp_row_block *block, int count)
{
    int unlike_first = 0;
    int unlike_second = 0;
    for (int i = 0; i < count; i++) {
        unlike_first += block->rows[i].walls != block->rows[0].walls;
        unlike_second += block->rows[i].walls != block->rows[1].walls;
    }
    return unlike_first > 1 && unlike_second > 1;
}

static bool is_touched_below(const gp_row_block *block, int count)
{
    return count < block->count && !block->rows[count].after_blank &&
           !gp_text_row_may_be_space(&block->rows[count]);
}

/* Whether an empty row at the grid's edge stands just where spacing would. The grid may then have
 * lost a row, which can leave it with one solution. */
static bool borrows_spacing(const gp_row_block *block, gp_extent grid, int count, bool is_touched)
{
    bool has_more_space = grid.top > 0 ? block->empty_above > 1
                                       : gp_text_row_may_be_space(&block->rows[count - 1]) &&
                                             count < block->count &&
                                             gp_text_row_may_be_space(&block->rows[count]);
    if (grid.size < GP_SURE_SIZE && has_more_space)
        return true;
    if (grid.top > 0)
        return block->after_grid && block->empty_above == 1 && count < block->count &&
               !block->rows[count].after_gap && !is_touched;
    return gp_text_row_may_be_space(&block->rows[count - 1]) &&
           (is_touched || block->empty_above > block->after_grid);
}

/* An empty row above or at the foot may be the grid's own, or only the space round it. */
static bool ends_in_doubt(const gp_row_block *block, gp_extent grid, int count)
{
    if (!grid.ragged && !block->rows[0].is_ruled)
        return false;
    bool is_touched = is_touched_below(block, count) && !block->rows[count].after_gap;
    bool has_space = grid.top > 0 || (is_touched && block->empty_above > 0);
    for (int i = is_touched ? 0 : count - 1; i < count; i++)
        has_space |= gp_text_row_may_be_space(&block->rows[i]);
    return has_space && (grid.is_tied || borrows_spacing(block, grid, count, is_touched) ||
                         !gp_extent_is_proper(block, grid));
}

/* Whether a sheet's digits make a puzzle with its margins one column to the left or right. */
static bool sides_in_doubt(const gp_row_block *block, gp_extent grid, int count)
{
    for (int shift = -1; shift <= 1 && grid.ragged; shift += 2) {
        gp_extent moved = grid;
        moved.left += shift;
        int given_up = shift > 0 ? grid.left : grid.left + grid.size - 1;
        bool fits = moved.left >= 0 && moved.left + grid.size <= commonest_width(block);
        for (int i = 0; i < count && fits; i++)
            fits = gp_row_symbol(&block->rows[i], given_up) == GP_SYMBOL_BLANK;
        if (fits && gp_extent_is_proper(block, moved))
            return true;
    }
    return false;
}

/* What is left of a refused grid can be made up to a square by the top of the next. */
static bool starts_in_doubt(const gp_row_block *block, gp_extent grid, int count)
{
    return block->after_refusal && is_touched_below(block, count) &&
           !gp_extent_is_proper(block, grid);
}

gp_status gp_extent_check(gp_entry *entry, const gp_row_block *block, gp_extent grid, int count)
{
    if (gp_is_usual_size(grid.size) && has_shaped_walls(block, count))
        return GP_REFUSE(entry,
                         "the bars of this grid do not line up; mend them, or if they draw a "
                         "jigsaw's regions, give it as JSON, CSV or ipuz");
    GP_TRY(check_lengths(entry, block, grid, count));
    if (count + grid.top != grid.size || grid.size < 4 || grid.size > GP_MAX_SIZE)
        return GP_REFUSE(entry, "the grid that starts on %s has %d row%s of %d cells; %s",
                         gp_name_line(entry->line).text, count, gp_plural(count), grid.size,
                         grid.ragged && !gp_is_usual_size(grid.size)
                             ? "remove any notes, other grids or spare columns beside or within it"
                             : "make it square, with . for each empty cell");
    if (ends_in_doubt(block, grid, count))
        return GP_REFUSE(entry,
                         "an empty row may be part of this grid or only the space round it; look "
                         "for a lost row, or put a 0 in the first cell of each of the grid's own "
                         "empty rows%s",
                         gp_extent_is_proper(block, grid) ? ""
                                                          : ", and then try again to find a typo");
    if (sides_in_doubt(block, grid, count))
        return GP_REFUSE(entry, "an empty column may be part of this grid or only its margin; put "
                                "a 0 in the top cell of the grid's own empty column");
    if (starts_in_doubt(block, grid, count))
        return GP_REFUSE(entry, "these rows may belong to the faulty grid above; mend that one, "
                                "and put a blank line between the grids");
    return GP_OK;
}
