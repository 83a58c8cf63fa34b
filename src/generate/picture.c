/* People draw with whatever is to hand, and some symbols could mean either thing: `x` is a clue
 * among dots but a blank among digits. So the picture is read twice, first to see which kinds of
 * symbol it uses and then to turn each into a clue, a blank or nothing. */
#include "generate/picture.h"

#include "base/text.h"
#include "grid/rules.h"

#include <stdio.h>
#include <string.h>

#define FEWEST_FIELDS 4 /* with fewer, tabs or commas only indent or group the cells */

typedef enum symbol_kind {
    SPACE,
    RULING,
    SEPARATOR,
    DOT,
    DASH,
    RING,
    CROSS,
    DIGIT,
    INK, /* anything else */
    SYMBOL_KIND_COUNT
} symbol_kind;

static const char *const symbols_of[INK] = {
    [SPACE] = " \u00A0\u3000",
    [RULING] = "|!+=\r\"[]\uFEFF\uFE0F",
    [SEPARATOR] = ",;\t",
    [DOT] = ".0_\u00B7\u25A1\u25CB\u25FB\u2591\u2661\u2B1C\u26AA",
    [DASH] = "-",
    [RING] = "oO",
    [CROSS] = "xX*",
    [DIGIT] = "123456789",
};

typedef enum meaning {
    NOTHING,
    BLANK,
    CLUE
} meaning;

typedef struct picture_row {
    int line, width;
    gp_cells clues;
} picture_row;

static size_t symbol_length(const char *text)
{
    size_t length = 1;
    while (((unsigned char)text[length] & 0xC0) == 0x80)
        length++;
    return length;
}

static symbol_kind kind_of(const char *symbol)
{
    bool is_box_drawing =
        strncmp(symbol, "\xE2\x94", 2) == 0 || strncmp(symbol, "\xE2\x95", 2) == 0;
    if (is_box_drawing)
        return RULING;
    char alone[8];
    snprintf(alone, sizeof alone, "%.*s", (int)symbol_length(symbol), symbol);
    for (symbol_kind kind = SPACE; kind < INK; kind++) {
        if (strstr(symbols_of[kind], alone))
            return kind;
    }
    return INK;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

/* A title or a comment has different letters in it, not counting those that can be cells. */
static bool is_prose(const char *line)
{
    char first = '\0';
    for (; *line && *line != '\n'; line++) {
        if (!strchr("abcdefghijklmnpqrstuvwyzHIJKLMNPQRSTUVWYZ", *line))
            continue;
        if (first && *line != first)
            return true;
        first = *line;
    }
    return false;
}

/* Bit k is set if the line has a symbol of kind k. */
static unsigned kinds_in(const char *line)
{
    unsigned kinds = 0;
    for (; *line && *line != '\n'; line += symbol_length(line))
        kinds |= 1U << kind_of(line);
    return kinds;
}

static void decide_meanings(meaning meanings[SYMBOL_KIND_COUNT], const char *text)
{
    const unsigned frame = 1U << SPACE | 1U << RULING | 1U << DASH;
    unsigned used = 0;
    for (const char *line = text; *line; line = next_line(line)) {
        if (!is_prose(line) && kinds_in(line) & ~frame)
            used |= kinds_in(line);
    }
    meanings[RULING] = meanings[SEPARATOR] = NOTHING;
    meanings[DOT] = BLANK;
    meanings[DASH] = used & 1U << DOT ? NOTHING : BLANK;
    meanings[RING] = used & (1U << CROSS | 1U << DIGIT | 1U << INK) ? BLANK : CLUE;
    meanings[CROSS] = used & 1U << DIGIT ? BLANK : CLUE;
    meanings[DIGIT] = meanings[INK] = CLUE;
    meanings[SPACE] = used & 1U << SEPARATOR ? NOTHING : BLANK;
    for (symbol_kind kind = DOT; kind < INK; kind++) {
        if (used & 1U << kind && meanings[kind] == BLANK)
            meanings[SPACE] = NOTHING;
    }
}

/* A spreadsheet's row: a cell for each field, which may be empty. */
static picture_row read_fields(const char *line, int number, const meaning *meanings)
{
    picture_row row = {.line = number, .width = 1};
    for (; *line && *line != '\n'; line += symbol_length(line)) {
        symbol_kind kind = kind_of(line);
        if (meanings[kind] == CLUE && row.width <= GP_MAX_CELLS)
            gp_cells_add(&row.clues, row.width - 1);
        row.width += kind == SEPARATOR;
    }
    return row;
}

/* A line that is only ruling comes back with no width. */
static picture_row read_row(const char *line, int number, const meaning *meanings)
{
    picture_row row = read_fields(line, number, meanings);
    if (row.width >= FEWEST_FIELDS)
        return row;
    row = (picture_row){.line = number};
    bool is_rule = memchr(line, '+', strcspn(line, "\n")) || meanings[SPACE] == BLANK;
    if (is_rule && !(kinds_in(line) >> RING) && kinds_in(line) & 1U << DASH)
        return row;
    for (; *line && *line != '\n'; line += symbol_length(line)) {
        meaning cell = meanings[kind_of(line)];
        if (cell == CLUE && row.width < GP_MAX_CELLS)
            gp_cells_add(&row.clues, row.width);
        row.width += cell != NOTHING;
    }
    return row;
}

static gp_status read_one_line(gp_cells *clues, int *size, const picture_row *row, gp_error *error)
{
    for (*size = 1; *size <= GP_MAX_SIZE; ++*size) {
        if (*size * *size == row->width && gp_is_size(*size)) {
            *clues = row->clues;
            return GP_OK;
        }
    }
    return GP_FAIL(error, GP_INVALID,
                   "the pattern is one line of %d cell%s, which is no grid; a 9x9 has 81",
                   row->width, gp_plural(row->width));
}

/* Where spaces are the blanks, those at the end of a row cannot be seen and so do not count. */
static gp_status join_rows(gp_cells *clues, const picture_row *rows, int size, bool ragged,
                           gp_error *error)
{
    *clues = (gp_cells){{0}};
    for (int row = 0; row < size; row++) {
        bool fits = ragged || rows[row].width == size;
        gp_cells marked = rows[row].clues;
        for (int column; fits && (column = gp_cells_pop(&marked)) >= 0;) {
            fits = column < size;
            if (fits)
                gp_cells_add(clues, row * size + column);
        }
        if (!fits)
            return GP_FAIL(error, GP_INVALID,
                           "line %d of the pattern has %d cell%s, but there are %d rows; make it "
                           "square, with # for a clue and . for a blank",
                           rows[row].line, rows[row].width, gp_plural(rows[row].width), size);
    }
    return GP_OK;
}

/* Fills in as many rows as there is room for, and returns how many there are. */
static int read_rows(picture_row rows[GP_MAX_SIZE], const char *text, const meaning *meanings)
{
    int count = 0;
    int number = 0;
    int unseen = 0; /* where spaces are the blanks, an empty line between two rows is a row too */
    for (const char *line = text; *line; line = next_line(line)) {
        picture_row row = read_row(line, ++number, meanings);
        if (count > 0 && meanings[SPACE] == BLANK && strchr("\r\n", *line))
            unseen++;
        if (is_prose(line) || row.width == 0)
            continue;
        count += unseen;
        unseen = 0;
        if (count < GP_MAX_SIZE)
            rows[count] = row;
        count++;
    }
    return count;
}

gp_status gp_picture_read(gp_cells *clues, int *size, const char *text, gp_error *error)
{
    meaning meanings[SYMBOL_KIND_COUNT];
    decide_meanings(meanings, text);
    picture_row rows[GP_MAX_SIZE] = {0};
    int count = read_rows(rows, text, meanings);
    if (count == 1)
        return read_one_line(clues, size, &rows[0], error);
    if (!gp_is_size(count))
        return GP_FAIL(
            error, GP_INVALID,
            "the pattern has %d rows; draw 4, 6, 8, 9, 10, 12 or 16, with # for a clue and . "
            "for a blank",
            count);
    *size = count;
    return join_rows(clues, rows, count, meanings[SPACE] == BLANK, error);
}
