#include "formats/read/boards.h"

#include "formats/read/lookout.h"
#include "formats/read/stated.h"
#include "formats/read/words.h"

#include <string.h>

enum {
    FEWEST_CELLS = 153, /* a twin's */
    MOST_MISFITS = 2,   /* with more faulty rows, nothing says that a board was meant */
    MOST_RULES = 3,     /* lines between two rows */
};

#define SPACING " \t\n|!:+/,;[]{}()'\"`"

/* Cells, and marks for gaps, which are GP_SYMBOL_BAD. */
typedef struct board_row {
    int64_t line;
    int count;
    bool is_sheet; /* it is in fields, and may leave out the empty ones at its end */
    uint8_t symbols[GP_MAX_SPOTS];
} board_row;

static bool is_digit(uint8_t symbol)
{
    return symbol >= 1 && symbol <= GP_BOARD_SIZE;
}

/* Returns false if the text has letters, or is too long. */
static bool read_symbols(board_row *row, const char *text, size_t length)
{
    row->count = 0;
    for (const char *at = text; at < text + length; at++) {
        uint8_t symbol = gp_symbol_of(*at);
        if (symbol == GP_SYMBOL_BAD && (strchr(SPACING, *at) || (*at & 0xC0) == 0x80))
            continue;
        if (row->count == GP_MAX_SPOTS || (symbol > GP_BOARD_SIZE && symbol < GP_SYMBOL_BLANK))
            return false;
        row->symbols[row->count++] = symbol;
    }
    return true;
}

static bool read_row(board_row *row, const char *line)
{
    const char *delimiter = strpbrk(line, "[{(") ? NULL : strpbrk(line, "\t;,");
    gp_words fields;
    row->is_sheet = delimiter && gp_split_fields(&fields, line, *delimiter);
    for (row->count = 0; row->is_sheet && row->count < fields.count; row->count++) {
        gp_token field = fields.items[row->count];
        uint8_t symbol = gp_symbol_of_word(field.text, field.length);
        row->symbols[row->count] = symbol;
        row->is_sheet = field.length <= 1 ? symbol <= GP_BOARD_SIZE || symbol >= GP_SYMBOL_BLANK
                                          : symbol <= GP_BOARD_SIZE;
    }
    return row->is_sheet || read_symbols(row, line, strlen(line));
}

/* Puts one cell, or checks one gap. */
static bool put_symbol(gp_grid *out, int cell, uint8_t symbol)
{
    if (cell == GP_NO_CELL)
        return !is_digit(symbol);
    out->cells[cell] = is_digit(symbol) ? symbol : 0;
    return is_digit(symbol) || gp_symbol_is_empty(symbol);
}

static bool has_gaps(const gp_lattice *lattice)
{
    return lattice->cell_count < lattice->side * lattice->side;
}

gp_variant gp_board_of_symbols(gp_grid *out, const uint8_t *symbols, size_t count)
{
    gp_variant boards = count >= FEWEST_CELLS ? GP_BOARDS : 0;
    for (gp_variant board; (board = gp_variant_pop(&boards));) {
        const gp_lattice *lattice = gp_lattice_for(GP_BOARD_SIZE, board);
        bool is_square = (int)count == lattice->side * lattice->side;
        bool fits = is_square || (int)count == lattice->cell_count;
        *out = (gp_grid){{0}};
        for (int i = 0; fits && i < (int)count; i++)
            fits = put_symbol(out,
                              is_square ? lattice->cells[i / lattice->side][i % lattice->side] : i,
                              symbols[i]);
        if (fits)
            return board;
    }
    return GP_CLASSIC;
}

gp_variant gp_board_of_string(gp_grid *out, const char *text, size_t length)
{
    board_row all;
    if (length < FEWEST_CELLS || !read_symbols(&all, text, length))
        return GP_CLASSIC;
    return gp_board_of_symbols(out, all.symbols, (size_t)all.count);
}

void gp_entry_show_board(gp_entry *entry, gp_variant board, const gp_grid *givens)
{
    entry->shown = board;
    entry->puzzle.rules.size = GP_BOARD_SIZE;
    entry->puzzle.givens = *givens;
}

gp_status gp_entry_state_board_solution(gp_entry *entry, const gp_grid *solution, gp_variant board)
{
    if (board != (entry->shown & GP_BOARDS))
        return GP_REFUSE(entry,
                         "the solution given does not have the puzzle's cells; mend or remove it");
    return gp_entry_state_solution(entry, solution, GP_BOARD_SIZE);
}

static int count_cells(const gp_lattice *lattice, int number)
{
    int count = 0;
    for (int column = 0; column < lattice->side; column++)
        count += lattice->cells[number][column] != GP_NO_CELL;
    return count;
}

/* A row is its own cells alone, or has its gaps too: all of them, or all but the last. */
static bool put_row(gp_grid *out, const gp_lattice *lattice, int number, const board_row *row)
{
    const int16_t *cells = lattice->cells[number];
    int end = lattice->side;
    while (cells[end - 1] == GP_NO_CELL)
        end--;
    const bool is_packed = !row->is_sheet && row->count == count_cells(lattice, number);
    bool fits = is_packed || row->is_sheet || row->count == lattice->side || row->count == end;
    int taken = 0;
    for (int column = 0; fits && column < lattice->side; column++) {
        if (!is_packed || cells[column] != GP_NO_CELL) {
            fits = put_symbol(out, cells[column],
                              taken < row->count ? row->symbols[taken] : GP_SYMBOL_BLANK);
            taken++;
        }
    }
    for (; fits && taken < row->count; taken++)
        fits = gp_symbol_is_empty(row->symbols[taken]);
    return fits;
}

/* How well the rows so far suit one board. */
typedef struct reading {
    const gp_lattice *lattice;
    gp_grid givens;
    int misfits, misfit_row, misfit_count;
    int64_t misfit_line, last_line;
    bool spans; /* some row is as wide as the board, which no smaller grid's is */
} reading;

static bool is_open(const reading *read, int row)
{
    return row < read->lattice->side && read->misfits <= MOST_MISFITS;
}

static void add_row(reading *read, int number, const board_row *row)
{
    read->spans |= row->count >= read->lattice->side - 1;
    read->last_line = number == read->lattice->side - 1 ? row->line : 0;
    if (put_row(&read->givens, read->lattice, number, row) || read->misfits++)
        return;
    read->misfit_row = number;
    read->misfit_count = row->count;
    read->misfit_line = row->line;
}

/* Where dashes are the empty cells, a line of them is a row unless it has joints. */
static bool is_ruling(const char *line, bool dashes_are_cells)
{
    return !line[strspn(line, dashes_are_cells && !strpbrk(line, "+=") ? " |" : " |+=-")];
}

static bool next_row(board_row *row, gp_lookout *ahead, bool dashes_are_cells)
{
    for (int i = 0; i <= MOST_RULES; i++) {
        const char *line = gp_lookout_next(ahead);
        row->line = ahead->line;
        if (!line || !is_ruling(line, dashes_are_cells))
            return line && read_row(row, line);
    }
    return false;
}

static size_t read_rows(reading *reads, board_row *row, gp_source *source, bool dashes_are_cells)
{
    size_t count = 0;
    gp_variant boards = GP_BOARDS;
    for (gp_variant board; (board = gp_variant_pop(&boards));) {
        reads[count] = (reading){.lattice = gp_lattice_for(GP_BOARD_SIZE, board)};
        count += has_gaps(reads[count].lattice);
    }
    gp_lookout ahead = gp_lookout_start(source);
    for (int number = 0, open = 1; open && (!number || next_row(row, &ahead, dashes_are_cells));
         number++) {
        open = 0;
        for (reading *read = reads; read < reads + count; read++) {
            if (is_open(read, number))
                add_row(read, number, row);
            open += is_open(read, number + 1);
        }
    }
    gp_lookout_free(&ahead);
    return count;
}

bool gp_may_start_board(const char *line)
{
    board_row row;
    gp_grid whole;
    return strlen(line) >= GP_BOARD_SIZE - 1 && !is_ruling(line, false) && read_row(&row, line) &&
           (gp_board_of_symbols(&whole, row.symbols, (size_t)row.count) ||
            (row.count >= GP_BOARD_SIZE - 1 && row.count <= GP_MAX_SIDE + 1));
}

bool gp_read_board_rows(gp_entry *entry, const char *line, gp_source *source)
{
    board_row row = {.line = source->lines_taken};
    reading reads[GP_VARIANT_ROWS];
    if (!read_row(&row, line))
        return false;
    gp_variant whole = gp_board_of_symbols(&reads->givens, row.symbols, (size_t)row.count);
    if (whole)
        gp_entry_show_board(entry, whole, &reads->givens);
    if (row.count >= FEWEST_CELLS)
        return whole;
    const reading *best = NULL;
    const size_t count = read_rows(reads, &row, source, strchr(line, '-'));
    for (const reading *read = reads; read < reads + count; read++) {
        if (read->last_line && read->spans && read->misfits <= MOST_MISFITS &&
            (!best || read->misfits < best->misfits))
            best = read;
    }
    if (best)
        gp_source_drop_lines(source, best->last_line);
    if (best && best->misfits) {
        entry->line = best->misfit_line;
        gp_error_set(&entry->refusal, GP_INVALID,
                     "%s does not fit row %d of a %s, which has %d cells, or %d with its gaps; it "
                     "has %d, and each must be a digit or ., with no digit in a gap",
                     gp_name_line(entry->line).text, best->misfit_row + 1,
                     gp_variant_key(best->lattice->board).text,
                     count_cells(best->lattice, best->misfit_row), best->lattice->side,
                     best->misfit_count);
    } else if (best) {
        gp_entry_show_board(entry, best->lattice->board, &best->givens);
    }
    return best != NULL;
}

static bool has_board_digits(const gp_grid *grid)
{
    for (int cell = 0; cell < GP_MAX_CELLS; cell++) {
        if (grid->cells[cell] > GP_BOARD_SIZE)
            return false;
    }
    return true;
}

gp_status gp_settle_board(gp_entry *entry)
{
    gp_rules *rules = &entry->puzzle.rules;
    const gp_variant named = rules->variant & GP_BOARDS;
    const gp_variant shown = entry->shown & GP_BOARDS;
    rules->variant |= entry->shown;
    if (!named || named == shown)
        return GP_OK;
    const gp_lattice *lattice = gp_lattice_for(GP_BOARD_SIZE, named);
    const int count = gp_lattice_for(rules->size, shown)->cell_count;
    if (count != lattice->cell_count)
        return GP_REFUSE(entry,
                         "a %s has %d cells, but this puzzle has %d; mend the variant or the cells",
                         gp_variant_key(named).text, lattice->cell_count, count);
    if (!has_board_digits(&entry->puzzle.givens))
        return GP_REFUSE(entry, "a %s has only the digits 1 to 9; mend the variant or the cells",
                         gp_variant_key(named).text);
    rules->size = GP_BOARD_SIZE;
    return GP_OK;
}
