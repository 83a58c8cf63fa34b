#include "formats/read/cells.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/read/words.h"
#include "formats/utf8.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NEAR_COUNT 3
#define BETWEEN_CELLS " \t\r\n|/'`\",;[](){}"

uint8_t gp_symbol_of_word(const char *word, size_t length)
{
    if (length > 4 && length <= 6 && strncmp(word, "**", 2) == 0 &&
        strncmp(word + length - 2, "**", 2) == 0)
        return gp_symbol_of_word(word + 2, length - 4); /* Markdown's bold */
    if (length > 2 && word[length - 1] == '0' && strchr(".,", word[length - 2]))
        length -= 2;
    if (length <= 1)
        return length ? gp_symbol_of(word[0]) : GP_SYMBOL_BLANK;
    if (length > 2)
        return GP_SYMBOL_BAD;
    int tens = gp_symbol_of(word[0]);
    int units = gp_symbol_of(word[1]);
    if (tens == GP_SYMBOL_BLANK && units == GP_SYMBOL_BLANK)
        return GP_SYMBOL_BLANK;
    return units <= 9 && tens * 10 + units <= GP_MAX_SIZE ? (uint8_t)(tens * 10 + units)
                                                          : GP_SYMBOL_BAD;
}

int gp_side_of(size_t count)
{
    for (int size = 4; size <= GP_MAX_SIZE; size++) {
        if ((size_t)(size * size) == count)
            return size;
    }
    return 0;
}

bool gp_is_plain_size(int size)
{
    return size > 0 && gp_check_size(size, 0, NULL) == GP_OK;
}

bool gp_is_usual_size(int size)
{
    return gp_is_plain_size(size) && abs(size - GP_USUAL_SIDE) != 1;
}

static bool counts_from_zero(const uint8_t *symbols, int size)
{
    int zeros = 0;
    for (int cell = 0; cell < size * size; cell++) {
        if (symbols[cell] == size)
            return false;
        zeros += symbols[cell] == 0;
    }
    return zeros > 0 && zeros <= size;
}

gp_status gp_symbols_to_grid(gp_grid *out, const uint8_t *symbols, int size, gp_error *error)
{
    int shift = size > GP_USUAL_SIDE && counts_from_zero(symbols, size);
    *out = (gp_grid){{0}};
    for (int cell = 0; cell < size * size; cell++) {
        int digit = symbols[cell] == GP_SYMBOL_BLANK ? 0 : symbols[cell] + shift;
        if (digit > size)
            return GP_FAIL(error, GP_INVALID,
                           "%s is not a digit of a %dx%d puzzle; use 1 to %c, and . for an empty "
                           "cell",
                           gp_cell_name(gp_square_lattice(size), cell, GP_NOTATION_RC).text, size,
                           size, gp_digit_symbol(size));
        out->cells[cell] = (uint8_t)digit;
    }
    return GP_OK;
}

gp_status gp_fail_cell_count(const char *subject, size_t count, gp_error *error)
{
    const gp_lattice *nearest = gp_square_lattice(4);
    for (int i = 4; i <= GP_MAX_SIZE + GP_VARIANT_ROWS; i++) {
        gp_variant board = i > GP_MAX_SIZE ? gp_variant_at(i - GP_MAX_SIZE) & GP_BOARDS : 0;
        if (!board && !gp_is_plain_size(i))
            continue;
        const gp_lattice *other = gp_lattice_for(board ? GP_BOARD_SIZE : i, board);
        /* A rare shape is meant only if the count is very near it. */
        long reach = board || !gp_is_usual_size(i) ? NEAR_COUNT : LONG_MAX;
        long gap = labs((long)count - other->cell_count);
        if (gap <= reach && gap < labs((long)count - nearest->cell_count))
            nearest = other;
    }
    gp_variant_text name = gp_variant_key(nearest->board);
    if (!nearest->board)
        snprintf(name.text, sizeof name.text, "%dx%d", nearest->size, nearest->size);
    return GP_FAIL(
        error, GP_INVALID, "%s has %zu cell%s; %s %s puzzle has %d, so %s", subject, count,
        gp_plural((int64_t)count), nearest->size == 8 ? "an" : "a", name.text, nearest->cell_count,
        count < (size_t)nearest->cell_count   ? "add what is missing, with . for each empty cell"
        : count > (size_t)nearest->cell_count ? "remove what is extra"
                                              : "use only its digits, and . for each empty cell");
}

gp_status gp_fail_oversize(size_t side, gp_error *error)
{
    return GP_FAIL(
        error, GP_INVALID,
        "this seems to be a %zux%zu puzzle, and the largest that gridpress has is %dx%d; "
        "leave it out",
        side, side, GP_MAX_SIZE, GP_MAX_SIZE);
}

bool gp_is_spreadsheet_number(const char *text, size_t length)
{
    size_t at = 0;
    while (at < length && strchr("0123456789.,", text[at]))
        at++;
    if (at == 0 || at + 3 > length || (text[at] | 0x20) != 'e')
        return false;
    at += text[at + 1] == '+' ? 2 : 1;
    return length - at <= 3 && strspn(text + at, "0123456789") >= length - at;
}

/* Returns the side of the grid if each item of the list is one cell, and otherwise 0. Without
 * brackets, an empty field is an empty cell. */
static int read_list(uint8_t *symbols, const char *text, size_t length)
{
    char *list = gp_strndup(text, length);
    gp_words items;
    if (strpbrk(list, "[({") || !strchr(list, ',') || !gp_split_fields(&items, list, ','))
        gp_split_words(&items, list, BETWEEN_CELLS);
    int side = gp_side_of((size_t)items.count);
    for (int i = 0; i < items.count && side; i++) {
        symbols[i] = gp_symbol_of_word(items.items[i].text, items.items[i].length);
        side = symbols[i] == GP_SYMBOL_BAD ? 0 : side;
    }
    free(list);
    return side;
}

bool gp_read_bare_string(gp_grid *out, const char *text, size_t length)
{
    if (length != GP_USUAL_CELLS)
        return false;
    uint8_t cells[GP_USUAL_CELLS - 1]; /* a whole number of vectors */
    uint8_t odd = 0;
    for (size_t i = 0; i < sizeof cells; i++) {
        cells[i] = text[i] == '.' ? 0 : (uint8_t)(text[i] - '0');
        odd |= cells[i] > 9;
    }
    const uint8_t last = text[sizeof cells] == '.' ? 0 : (uint8_t)(text[sizeof cells] - '0');
    if (odd || last > 9)
        return false;
    *out = (gp_grid){{0}};
    memcpy(out->cells, cells, sizeof cells);
    out->cells[sizeof cells] = last;
    return true;
}

gp_status gp_read_string(gp_grid *out, int *size, const char *text, size_t length,
                         const char *subject, gp_error *error)
{
    if (gp_read_bare_string(out, text, length)) {
        *size = GP_USUAL_SIDE;
        return GP_OK;
    }
    if (length < GP_MAX_SIZE * 2 && gp_is_spreadsheet_number(text, length))
        return GP_FAIL(error, GP_INVALID,
                       "a spreadsheet turned the puzzle into a number (%.*s) on %s; save the "
                       "column as text",
                       (int)length, text, subject);
    uint8_t symbols[GP_MAX_CELLS] = {0};
    const bool may_be_list = memchr(text, ',', length) || memchr(text, ' ', length);
    const int listed = may_be_list ? read_list(symbols, text, length) : 0;
    size_t count = (size_t)(listed * listed);
    for (const char *at = text; !listed && at < text + length; at++) {
        uint8_t symbol = gp_symbol_of(*at);
        if (symbol == GP_SYMBOL_BAD && strchr(BETWEEN_CELLS, *at))
            continue;
        if (symbol > GP_MAX_SIZE && symbol != GP_SYMBOL_BLANK) {
            const char *end = at;
            gp_utf8_take(&end);
            return GP_FAIL(error, GP_INVALID,
                           "%s has \"%.*s\" for cell %zu; use a digit, or . for an empty cell",
                           subject, (int)(end - at), at, count + 1);
        }
        if (count < GP_MAX_CELLS)
            symbols[count] = symbol;
        count++;
    }
    int side = gp_side_of(count);
    if (side == 0)
        return gp_fail_cell_count(subject, count, error);
    GP_TRY(gp_symbols_to_grid(out, symbols, side, error));
    *size = side;
    return GP_OK;
}

bool gp_grid_is_full(const gp_grid *grid, int size)
{
    return size > 0 && !memchr(grid->cells, 0, (size_t)(size * size));
}

bool gp_entry_is_full(const gp_entry *entry)
{
    const int size = entry->puzzle.rules.size;
    return size > 0 && !memchr(entry->puzzle.givens.cells, 0,
                               (size_t)gp_lattice_for(size, entry->shown)->cell_count);
}

bool gp_grid_contains(const gp_grid *whole, const gp_grid *part)
{
    for (int cell = 0; cell < GP_MAX_CELLS; cell++) {
        if (part->cells[cell] && part->cells[cell] != whole->cells[cell])
            return false;
    }
    return true;
}
