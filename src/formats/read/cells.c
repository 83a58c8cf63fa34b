#include "formats/read/cells.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/read/words.h"
#include "formats/utf8.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define USUAL_SIZE 9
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
    return gp_is_plain_size(size) && abs(size - USUAL_SIZE) != 1;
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
    int shift = size > USUAL_SIZE && counts_from_zero(symbols, size);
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

gp_status gp_read_string(gp_grid *out, int *size, const char *text, size_t length,
                         const char *subject, gp_error *error)
{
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

static gp_status check_same_size(gp_entry *entry, const char *what, int size)
{
    if (size != entry->puzzle.rules.size)
        return GP_REFUSE(entry,
                         "the %s given is %dx%d, which is not the puzzle's size; mend or remove it",
                         what, size, size);
    return GP_OK;
}

gp_status gp_entry_state_solution(gp_entry *entry, const gp_grid *solution, int size)
{
    GP_TRY(check_same_size(entry, "solution", size));
    entry->solution = *solution;
    entry->has_solution = true;
    return GP_OK;
}

gp_status gp_entry_state_progress(gp_entry *entry, const gp_grid *state, int size)
{
    GP_TRY(check_same_size(entry, "position", size));
    for (int cell = 0; cell < GP_MAX_CELLS; cell++) {
        int given = entry->puzzle.givens.cells[cell];
        if (given && state->cells[cell] && state->cells[cell] != given)
            return GP_REFUSE(
                entry, "the position given changes the clue in %s; mend or remove it",
                gp_cell_name(gp_lattice_for(size, entry->shown), cell, GP_NOTATION_RC).text);
        entry->entered.cells[cell] = given ? 0 : state->cells[cell];
    }
    entry->has_entered = true;
    return GP_OK;
}

gp_status gp_entry_state_box(gp_entry *entry, const char *text)
{
    int size;
    gp_variant tall;
    GP_TRY(gp_box_parse(&size, &tall, text, &entry->refusal));
    if (size != entry->puzzle.rules.size || (!tall && entry->shown & GP_TALL_BOXES))
        return GP_REFUSE(entry, "this puzzle does not have %.20s boxes; leave the box out", text);
    entry->shown |= tall;
    return GP_OK;
}

gp_status gp_entry_state_regions(gp_entry *entry, const char *text)
{
    int labels[GP_MAX_CELLS];
    int count = 0;
    for (; *text && count < GP_MAX_CELLS; text++) {
        if (!strchr(" ,\n", *text))
            labels[count++] = (unsigned char)*text;
    }
    return gp_rules_set_regions(&entry->puzzle.rules, labels, count, &entry->refusal);
}

gp_status gp_entry_state_cages(gp_entry *entry, const int *labels, const int *sums)
{
    gp_rules *rules = &entry->puzzle.rules;
    for (int head = 0; head < gp_rules_cell_count(rules); head++) {
        int cells[GP_MAX_CELLS];
        int count = 0;
        for (int cell = 0; sums[head] && cell < gp_rules_cell_count(rules); cell++) {
            if (labels[cell] == labels[head])
                cells[count++] = cell;
        }
        if (count > 0)
            GP_TRY(gp_rules_add_cage(rules, sums[head], cells, count, &entry->refusal));
    }
    return GP_OK;
}

bool gp_is_house(const gp_house *house, const int *cells, int count)
{
    gp_cells members = {{0}};
    for (int i = 0; i < count; i++)
        gp_cells_add(&members, cells[i]);
    return memcmp(&members, &house->members, sizeof members) == 0;
}

void gp_entry_note_unread(gp_entry *entry, const char *what)
{
    gp_text_copy(entry->unread, sizeof entry->unread, what);
}

gp_meaning gp_meaning_of(const char *name)
{
    static const char *const names[GP_MEANS_NONE][10] = {
        [GP_MEANS_PUZZLE] = {"puzzle", "puzzles", "quiz", "quizzes", "question", "problem",
                             "mission", "givens", "puzzle string"},
        [GP_MEANS_MAYBE_PUZZLE] = {"sudoku", "grid", "board", "data", "value", "cells"},
        [GP_MEANS_SOLUTION] = {"solution", "solutions", "answer", "answers"},
        [GP_MEANS_VARIANT] = {"variant"},
        [GP_MEANS_REGIONS] = {"regions"},
        [GP_MEANS_CAGES] = {"cages"},
        [GP_MEANS_MARKS] = {"marks"},
        [GP_MEANS_TITLE] = {"title", "name"},
        [GP_MEANS_SOURCE] = {"source", "author", "publication"},
    };
    for (gp_meaning role = 0; role < GP_MEANS_NONE; role++) {
        for (const char *const *known = names[role]; *known; known++) {
            if (gp_same_name(name, *known))
                return role;
        }
    }
    return GP_MEANS_NONE;
}

bool gp_may_name_solution(const char *name)
{
    static const char *const patterns[] = {"*solution*", "*answer*", "solved*", "*[_ -]solved*",
                                           NULL};
    return gp_matches_any(name, patterns);
}

bool gp_may_name_rule(const char *name)
{
    static const char *const patterns[] = {"*cage*",   "*regions*",  "region?*",    "*jig*",
                                           "*zones*",  "*thermo*",   "*arrow*",     "*kropki*",
                                           "*dots*",   "*sandwich*", "*inequalit*", "*disjoint*",
                                           "*renban*", "*whisper*",  "*palindrom*", NULL};
    return gp_matches_any(name, patterns);
}
