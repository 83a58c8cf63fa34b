/* The killer forums' two strings, and SudokuWiki's links. All are 9x9, and each comes down to a
 * label for every cell and a sum for some. */
#include "base/text.h"
#include "formats/link.h"
#include "formats/read/codes.h"
#include "formats/read/stated.h"

#include <stdlib.h>
#include <string.h>

#define SIZE 9
#define CELLS ((size_t)81)
#define DIGITS "0123456789"
#define SUMS DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
#define ARROWS "<>^v"
#define FEWEST_ARROWS 20
#define SUM_UNIT 256
#define COLOUR_PAGE "colo*rsudoku"

/* Cells with one label are a cage if one of them has a sum. */
typedef struct cage_map {
    int labels[CELLS], sums[CELLS];
} cage_map;

static void start_rules(gp_entry *entry, gp_variant variant)
{
    entry->puzzle.rules.size = SIZE;
    entry->puzzle.rules.variant = variant;
    entry->states_variant = true;
}

static cage_map lone_cells(void)
{
    cage_map map = {0};
    for (size_t cell = 0; cell < CELLS; cell++)
        map.labels[cell] = (int)cell;
    return map;
}

/* Each cell's number is 256 times its cage's sum, plus a number for the cage. */
bool gp_read_killer_numbers(gp_entry *entry, const char *word)
{
    const char *start = strstr(word, "3x3:");
    const bool has_diagonals = start && gp_matches(start, "3x3:d:k:*");
    if (!has_diagonals && !(start && gp_matches(start, "3x3::k:*")))
        return false;
    start_rules(entry,
                gp_variant_implied(false, true) | gp_variant_with_houses(has_diagonals, false));
    const char *at = start + strlen("3x3::k:") + has_diagonals;
    cage_map map = {0};
    size_t count = 0;
    for (size_t length; (length = strspn(at, DIGITS)) > 0 && length <= 5; count++) {
        if (count < CELLS)
            map.labels[count] = (int)strtol(at, NULL, 10);
        at += length + (at[length] == ':');
    }
    for (size_t cell = 0; cell < CELLS; cell++) {
        size_t first = 0;
        while (map.labels[first] != map.labels[cell])
            first++;
        map.sums[cell] = first == cell ? map.labels[cell] / SUM_UNIT : 0;
    }
    if (count == CELLS)
        gp_entry_state_cages(entry, map.labels, map.sums);
    else
        gp_error_set(
            &entry->refusal, GP_INVALID,
            "this killer's string has %zu numbers, and needs 81 on one line; copy it again", count);
    return true;
}

static gp_status follow_arrows(gp_entry *entry, const char *word)
{
    static const int steps[] = {-1, 1, -SIZE, SIZE};
    cage_map map = lone_cells();
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        const char symbol[] = {word[cell], '\0'};
        if (!strpbrk(symbol, ARROWS)) {
            map.sums[cell] = (int)strcspn(SUMS, symbol);
            continue;
        }
        const int next = cell + steps[strcspn(ARROWS, symbol)];
        if (next < 0 || next >= SIZE * SIZE ||
            (next / SIZE != cell / SIZE && next % SIZE != cell % SIZE))
            return GP_REFUSE(entry, "the arrow in %s of this killer leaves the grid; copy it again",
                             gp_cell_name(gp_square_lattice(SIZE), cell, GP_NOTATION_RC).text);
        gp_join_labels(map.labels, CELLS, cell, next);
    }
    return gp_entry_state_cages(entry, map.labels, map.sums);
}

/* One cell of each cage has its sum, in base 36 and on. The others have arrows that lead to it. */
bool gp_read_killer_arrows(gp_entry *entry, const char *word)
{
    const size_t length = strspn(word, SUMS ARROWS);
    size_t arrows = 0;
    for (size_t i = 0; i < length; i++)
        arrows += word[i] == '<' || word[i] == '^';
    if (arrows < FEWEST_ARROWS || !strpbrk(word, SUMS) || !strchr(word, '<') || !strchr(word, '^'))
        return false;
    start_rules(entry, gp_variant_implied(false, true));
    if (length == CELLS)
        follow_arrows(entry, word);
    else
        gp_error_set(&entry->refusal, GP_INVALID,
                     "this killer's string has %zu sums and arrows, and needs 81; copy it again",
                     length);
    return true;
}

/* A colour for each cell, a comma, and two digits for each cell, which are its cage's sum or 00.
 * Neighbours of one colour share a cage. */
static bool is_coloured(const char *board)
{
    return strspn(board, DIGITS) == CELLS && board[CELLS] == ',' &&
           strspn(board + CELLS + 1, DIGITS) == 2 * CELLS;
}

static gp_status read_colours(gp_entry *entry, const char *board)
{
    cage_map map = lone_cells();
    for (size_t cell = 0; cell < CELLS; cell++) {
        const char *sum = board + CELLS + 1 + 2 * cell;
        map.sums[cell] = 10 * (sum[0] - '0') + sum[1] - '0';
        if (cell % SIZE && board[cell] == board[cell - 1])
            gp_join_labels(map.labels, CELLS, (int)cell, (int)cell - 1);
        if (cell >= SIZE && board[cell] == board[cell - SIZE])
            gp_join_labels(map.labels, CELLS, (int)cell, (int)cell - SIZE);
    }
    return gp_entry_state_cages(entry, map.labels, map.sums);
}

static const char *find_parameter(const char *address, const char *name)
{
    for (const char *at = address; (at = strstr(at, name)); at++) {
        if (at == address || strchr("?&;", at[-1]))
            return at + strlen(name);
    }
    return NULL;
}

/* The parts of an address. Each runs on to its end. */
typedef struct wiki_link {
    char page[64]; /* "" if there is only the query */
    const char *board, *regions, *shape;
} wiki_link;

static gp_status read_wiki(gp_entry *entry, const wiki_link *link)
{
    const bool is_killer = is_coloured(link->board);
    const bool is_jigsaw = link->regions || link->shape || gp_matches(link->page, "*jig*");
    const size_t length = strspn(link->board, DIGITS ".");
    if (link->page[0] && is_killer && !gp_matches(link->page, "*killer*"))
        return GP_REFUSE(entry, "this is a link to SudokuWiki's %s, which is no killer sudoku",
                         link->page);
    if (gp_matches(link->page, COLOUR_PAGE))
        return GP_REFUSE(entry,
                         "this is a link to SudokuWiki's %s, whose rule gridpress does not "
                         "have; leave it out",
                         link->page);
    if (!is_killer && length != CELLS)
        return GP_REFUSE(entry, "this link is in SudokuWiki's packed form, or cut short; copy "
                                "instead the 81 cells, or the link that has only digits after bd=");
    if (is_jigsaw && !link->regions)
        return GP_REFUSE(entry,
                         "this SudokuWiki jigsaw names its shape by a number, and the "
                         "regions are not in the link; add jigmap= and a digit for each cell");
    start_rules(entry, gp_variant_implied(is_jigsaw, is_killer) |
                           gp_variant_with_houses(gp_matches(link->page, "*[ru]x*"), false));
    if (is_jigsaw) {
        char regions[2 * CELLS];
        const size_t count = strspn(link->regions, SUMS);
        gp_text_copy(regions, count < sizeof regions ? count + 1 : sizeof regions, link->regions);
        GP_TRY(gp_entry_state_regions(entry, regions));
    }
    return is_killer ? read_colours(entry, link->board)
                     : gp_read_string(&entry->puzzle.givens, &entry->puzzle.rules.size, link->board,
                                      length, "the link", &entry->refusal);
}

/* A link that has only 81 cells is a puzzle string like any other. */
bool gp_read_wiki_link(gp_entry *entry, const char *word)
{
    if (!strstr(word, "bd="))
        return false;
    gp_buffer text = {0};
    gp_percent_decode(&text, word);
    const char *address = gp_buffer_text(&text);
    const char *page = strstr(address, "sudokuwiki.org/");
    wiki_link link = {.board = find_parameter(address, "bd="),
                      .regions = find_parameter(address, "jigmap="),
                      .shape = find_parameter(address, "shape=")};
    if (page)
        gp_text_copy(link.page, sizeof link.page, strchr(page, '/') + 1);
    link.page[strcspn(link.page, ".?")] = '\0';
    const bool is_wiki =
        link.board &&
        (link.regions || link.shape || is_coloured(link.board) ||
         gp_matches_any(link.page, (const char *[]){"*jig*", "*killer*", COLOUR_PAGE, NULL}) ||
         (page && strcspn(link.board, "&#") > CELLS + CELLS / 2 &&
          strspn(link.board, DIGITS ".") != CELLS));
    if (is_wiki)
        read_wiki(entry, &link);
    gp_buffer_free(&text);
    return is_wiki;
}
