#include "formats/read/puzzle_string.h"

#include "formats/read/boards.h"
#include "formats/read/codes.h"
#include "formats/read/kind.h"
#include "formats/read/meaning.h"
#include "formats/read/stated.h"

#include <stdlib.h>
#include <string.h>

#define FEWEST_CLUES 17
#define SHORTEST_STRING 20 /* longer than any row, so that it can only be meant as a puzzle */

bool gp_looks_like_cells(gp_token word)
{
    gp_grid grid;
    if (gp_read_bare_string(&grid, word.text, word.length))
        return true;
    size_t plain = 0;
    size_t letters = 0;
    size_t ruling = 0;
    size_t digits = 0;
    size_t dots = 0;
    for (size_t i = 0; i < word.length; i++) {
        uint8_t symbol = gp_symbol_of(word.text[i]);
        plain += symbol <= 9 || symbol == GP_SYMBOL_BLANK;
        digits += symbol <= 9;
        dots += word.text[i] == '.';
        letters += symbol > 9 && symbol <= GP_MAX_SIZE;
        ruling += symbol > 9 && word.text[i] != '.';
    }
    /* Whatever stands for its empty cells, or for its digits, this is a 9x9. */
    if (word.length == GP_USUAL_CELLS && (digits >= FEWEST_CLUES || dots >= FEWEST_CLUES) &&
        !memchr(word.text, '/', word.length))
        return true;
    if (word.length > GP_USUAL_CELLS + SHORTEST_STRING)
        plain += letters;
    return ruling < word.length && plain * 5 >= word.length * 4;
}

/* A 4x4 string, or one with a cell too many, too few or mistyped. */
static bool is_small_puzzle(gp_token word)
{
    size_t odd = 0;
    size_t empty = 0;
    for (size_t i = 0; i < word.length; i++) {
        odd += !strchr("01234.-_*xX", word.text[i]);
        empty += gp_symbol_is_empty(gp_symbol_of(word.text[i]));
    }
    size_t slips = odd + (size_t)labs((long)word.length - GP_FEWEST_CELLS);
    return gp_looks_like_cells(word) &&
           (slips == 0 || (slips == 1 && empty * 2 >= GP_FEWEST_CELLS && empty < word.length));
}

bool gp_is_mangled(gp_token word)
{
    return gp_is_spreadsheet_number(word.text, word.length) && memchr(word.text, '+', word.length);
}

bool gp_may_be_puzzle(gp_token word)
{
    gp_grid grid;
    int size;
    return gp_is_mangled(word) ||
           (word.length >= GP_FEWEST_CELLS &&
            (gp_looks_like_cells(word) || gp_holds_code(word) ||
             gp_read_string(&grid, &size, word.text, word.length, "", NULL) == GP_OK));
}

gp_status gp_entry_read_givens(gp_entry *entry, gp_token word)
{
    gp_grid givens;
    gp_variant board = gp_board_of_string(&givens, word.text, word.length);
    if (board) {
        gp_entry_show_board(entry, board, &givens);
        return GP_OK;
    }
    return gp_read_string(&entry->puzzle.givens, &entry->puzzle.rules.size, word.text, word.length,
                          gp_name_line(entry->line).text, &entry->refusal);
}

gp_status gp_entry_read_solution(gp_entry *entry, gp_token word)
{
    gp_grid solution;
    gp_variant board = gp_board_of_string(&solution, word.text, word.length);
    if (board || entry->shown)
        return gp_entry_state_board_solution(entry, &solution, board);
    int size;
    GP_TRY(gp_read_string(&solution, &size, word.text, word.length, "the solution given",
                          &entry->refusal));
    return gp_entry_state_solution(entry, &solution, size);
}

/* The strings on a line, sorted by what they can be. */
typedef struct findings {
    gp_token partial, full, broken;
    int partial_count, full_count;
} findings;

/* A string may end a web address, or be in Markdown's bold. */
static gp_token without_dress(gp_token word)
{
    const char *end = word.text + word.length;
    if (word.length > GP_USUAL_CELLS && strncmp(word.text, "//", 2) == 0 &&
        end[-GP_USUAL_CELLS - 1] == '/' && !memchr(end - GP_USUAL_CELLS, '/', GP_USUAL_CELLS))
        return (gp_token){end - GP_USUAL_CELLS, GP_USUAL_CELLS};
    bool is_bold = word.length == GP_USUAL_CELLS + 4 && strncmp(word.text, "**", 2) == 0 &&
                   strncmp(end - 2, "**", 2) == 0 && !memchr(word.text + 2, '*', GP_USUAL_CELLS);
    return is_bold ? (gp_token){word.text + 2, GP_USUAL_CELLS} : word;
}

static void sort_word(findings *found, gp_token word)
{
    if (word.length < SHORTEST_STRING ? !is_small_puzzle(word) && !gp_is_mangled(word)
                                      : !gp_looks_like_cells(word))
        return;
    gp_grid grid;
    int size = GP_BOARD_SIZE;
    gp_variant board = gp_board_of_string(&grid, word.text, word.length);
    if (!board && (gp_read_string(&grid, &size, word.text, word.length, "", NULL) != GP_OK ||
                   !gp_is_plain_size(size))) {
        if (word.length > found->broken.length)
            found->broken = word;
    } else if (!memchr(grid.cells, 0, (size_t)gp_lattice_for(size, board)->cell_count)) {
        found->full = word;
        found->full_count++;
    } else {
        found->partial = word;
        found->partial_count++;
    }
}

static void sort_list(findings *found, gp_token text)
{
    gp_grid grid;
    int size;
    if (text.length >= found->full.length &&
        gp_read_string(&grid, &size, text.text, text.length, "", NULL) == GP_OK &&
        (size_t)(size * size) == found->full.length && !gp_grid_is_full(&grid, size)) {
        found->partial = text;
        found->partial_count++;
    }
}

/* A list of cells falls apart into words, which leaves its solution as the line's only string. */
static void find_listed(findings *found, const char *line)
{
    for (const char *delimiter = GP_DELIMITERS; *delimiter && !found->partial_count; delimiter++) {
        gp_words fields;
        if (!strchr(line, *delimiter) || !gp_split_fields(&fields, line, *delimiter))
            continue;
        for (int i = 0; i < fields.count; i++)
            sort_list(found, fields.items[i]);
    }
    const size_t start = (size_t)(found->full.text - line);
    if (!found->partial_count && start > SHORTEST_STRING)
        sort_list(found, (gp_token){line, start - 1}); /* each cell has a field */
}

/* One whose cells make a square is of another size, and has no typo. */
static void refuse_string(gp_entry *entry, gp_token word)
{
    const int side = gp_side_of(word.length);
    const gp_line_name line = gp_name_line(entry->line);
    if (side && gp_check_size(side, GP_CLASSIC, &entry->refusal) != GP_OK)
        gp_error_prefix(&entry->refusal, "%s has %zu cells, and ", line.text, word.length);
    else if (gp_entry_read_givens(entry, word) == GP_OK)
        gp_fail_cell_count(line.text, word.length, &entry->refusal);
}

/* As in a link's "regions=111222...", which is neither the puzzle nor its solution. */
static bool note_rule(gp_entry *entry, gp_token name, gp_token value)
{
    char text[GP_HEADING_SIZE];
    if (value.length < GP_FEWEST_CELLS || value.text[-1] != '=' || name.text[-1] != '&')
        return false;
    gp_word_copy(text, sizeof text, name);
    if (!gp_may_name_rule(text))
        return false;
    gp_entry_note_unread(entry, text);
    return true;
}

bool gp_read_strings(gp_entry *entry, const char *line)
{
    gp_words words;
    gp_split_words(&words, line, " \t,;:|\"'`=()[]{}<>&#");
    findings found = {0};
    for (int i = 0; i < words.count; i++) {
        if (i < 2 || !note_rule(entry, words.items[i - 1], words.items[i]))
            sort_word(&found, without_dress(words.items[i]));
    }
    if (found.full_count == 1 && found.partial_count == 0)
        find_listed(&found, line);
    if (found.partial_count > 1 || found.full_count > 1) {
        gp_error_set(&entry->refusal, GP_INVALID,
                     "%s holds more than one puzzle; put each on a line of its own, or head its "
                     "column \"puzzle\"",
                     gp_name_line(entry->line).text);
    } else if (found.partial_count == 1) {
        /* Anything much shorter than the puzzle is a hash or a number, not a broken solution. */
        bool may_be_solution = found.broken.length * 10 > found.partial.length * 9;
        gp_token solution = found.full_count || !may_be_solution ? found.full : found.broken;
        if (gp_entry_read_givens(entry, found.partial) == GP_OK && solution.length > 0)
            gp_entry_read_solution(entry, solution);
    } else if (found.broken.length > 0) {
        refuse_string(entry, found.broken);
    } else if (found.full_count == 1) {
        gp_entry_read_givens(entry, found.full);
    } else {
        return false;
    }
    return true;
}
