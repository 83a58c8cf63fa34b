#include "formats/read/row.h"

#include "base/text.h"
#include "formats/read/boxed.h"
#include "formats/read/words.h"
#include "formats/utf8.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"
#define SEPARATORS " \t|!:/,;[]{}()'\""
#define FLAGS "*#^@"
#define FEWEST_CELLS 3
#define LONGEST_ROW 4096 /* in bytes; room for a whole 16x16, widely spaced */

bool gp_is_rule(const char *line)
{
    if (line[strspn(line, " -=+|*_~:.'`#!")])
        return false;
    size_t length = strlen(line);
    if (length > GP_MAX_SIZE && !strpbrk(line, " |") && gp_side_of(length) == 0)
        return true; /* dots or stars, too many for a row and not an empty puzzle */
    if (length >= GP_MAX_SIZE && !line[strspn(line, "*_")])
        return true;
    return strstr(line, "--") || strstr(line, "==") || strstr(line, ":-:") ||
           !strpbrk(line, "-*_.|");
}

static int count_filled(const gp_text_row *row)
{
    int filled = 0;
    for (int i = 0; i < row->count && i < GP_MAX_CELLS; i++)
        filled += row->symbols[i] != GP_SYMBOL_BLANK;
    return filled;
}

bool gp_text_row_is_empty(const gp_text_row *row)
{
    return count_filled(row) == 0;
}

bool gp_text_row_may_be_number(const gp_text_row *row)
{
    return row->is_sheet && count_filled(row) == 1;
}

bool gp_text_row_may_be_space(const gp_text_row *row)
{
    return (row->is_sheet || row->is_ruled) && gp_text_row_is_empty(row);
}

static void add_symbol(gp_text_row *row, uint8_t symbol)
{
    if (row->count < GP_MAX_CELLS)
        row->symbols[row->count] = symbol;
    row->count++;
}

/* Skips "r1", "Row 1:", "1)" and source code's "grid =" or "array(". A label that could be a cell
 * is left for the whole grid to show. */
static const char *past_label(const char *line)
{
    static const char *const openings[] = {"= [", "= {", "=[", "={", "(["};
    for (size_t i = 0; i < GP_COUNT_OF(openings); i++) {
        if (strstr(line, openings[i]))
            return strstr(line, openings[i]) + 1;
    }
    const char *start = line + strspn(line, " |");
    size_t word = strncasecmp(start, "row", 3) == 0 ? 3 : (start[0] | 0x20) == 'r';
    const char *number = start + word + (word == 3 && start[3] == ' ');
    size_t digits = strspn(number, DIGITS);
    const char *end = number + digits;
    if (digits == 0 || digits > 2 || !*end || !strchr(word ? ":) |\t,;" : ":)", *end))
        return line;
    end += strspn(end, " ");
    return *end && strchr(":)\t,;", *end) ? end + 1 : end;
}

static bool read_fields(gp_text_row *row, const char *line, char delimiter)
{
    gp_words fields;
    if (!strchr(line, delimiter) || !gp_split_fields(&fields, line, delimiter))
        return false;
    bool is_barred = delimiter == '|';
    bool is_padded = strchr(line, ' ') != NULL;
    bool is_framed = is_barred && fields.items[0].length == 0 && line[strlen(line) - 1] == '|';
    int bad = 0;
    int digits = 0;
    row->count = 0;
    for (int i = is_framed; i < fields.count - is_framed; i++) {
        gp_token field = fields.items[i];
        if (is_barred && is_padded && i > 0 && field.text[-1] == '|' && field.text[0] == '|')
            continue; /* a double bar between boxes */
        uint8_t symbol = gp_symbol_of_word(field.text, field.length);
        /* Among many fields, a short word such as #N/A is a spoilt cell. */
        if (symbol == GP_SYMBOL_BAD && field.length > (is_barred || fields.count < 9 ? 2 : 8))
            return false;
        bad += symbol == GP_SYMBOL_BAD;
        digits += symbol <= 9;
        row->is_sheet |= field.length == 0;
        add_symbol(row, symbol);
    }
    return bad <= (digits > 0) && row->count >= (is_barred ? 4 : 2);
}

/* Forum posts flag the cells of a pattern, as in *49 or 149#. */
static gp_token without_flag(gp_token word)
{
    if (word.length > 2 && strchr(FLAGS, word.text[0]))
        return (gp_token){word.text + 1, word.length - 1};
    if (word.length > 2 && strchr(FLAGS, word.text[word.length - 1]))
        word.length--;
    return word;
}

static bool read_candidates(gp_text_row *row, const gp_words *words)
{
    for (int i = 0; i < words->count; i++) {
        gp_token word = without_flag(words->items[i]);
        if (word.length == 2 && strchr("u+", word.text[0])) {
            row->entered |= (uint16_t)(1U << i);
            word = (gp_token){word.text + 1, 1};
        }
        add_symbol(row, word.length == 1 ? gp_symbol_of(word.text[0]) : GP_SYMBOL_BLANK);
        for (size_t at = 0; word.length > 1 && at < word.length; at++) {
            uint8_t digit = gp_symbol_of(word.text[at]);
            if (digit == 0 || digit > GP_MAX_MARKED || digit > words->count)
                return false;
            row->candidates[i] |= gp_digit_bit(digit);
        }
    }
    return true;
}

static bool read_numbers(gp_text_row *row, const gp_words *words)
{
    for (int i = 0; i < words->count; i++) {
        uint8_t symbol = gp_symbol_of_word(words->items[i].text, words->items[i].length);
        if (symbol == GP_SYMBOL_BAD)
            return false;
        add_symbol(row, symbol);
    }
    return true;
}

static void read_characters(gp_text_row *row, const gp_words *words, uint16_t walls)
{
    for (int i = 0; i < words->count; i++) {
        if (i < GP_MAX_SIZE && row->count < GP_MAX_SIZE && walls >> i & 1)
            row->bars |= (uint16_t)(1U << row->count);
        for (size_t at = 0; at < words->items[i].length; at++) {
            char character = words->items[i].text[at];
            bool continues_character = (character & 0xC0) == 0x80;
            if (character != '+' && !continues_character)
                add_symbol(row, gp_symbol_of(character));
        }
    }
}

static uint16_t find_walls(const gp_words *words)
{
    uint16_t walls = 0;
    for (int i = 1; i < words->count && i < GP_MAX_SIZE; i++) {
        const char *gap = words->items[i - 1].text + words->items[i - 1].length;
        if (memchr(gap, '|', (size_t)(words->items[i].text - gap)))
            walls |= (uint16_t)(1U << i);
    }
    return walls;
}

static void read_words(gp_text_row *row, const char *line)
{
    gp_words words;
    gp_split_words(&words, line, SEPARATORS);
    size_t characters = 0;
    for (int i = 0; i < words.count; i++)
        characters += words.items[i].length;
    bool may_be_candidates =
        words.count == 4 || words.count == 6 || words.count == 9 || words.count == GP_MAX_MARKED;
    bool is_grouped = characters == (size_t)words.count * (size_t)words.count;
    const gp_text_row empty = {.walls = find_walls(&words), .bars = find_walls(&words)};
    *row = empty;
    if (may_be_candidates && !is_grouped && read_candidates(row, &words))
        return;
    *row = empty;
    if (words.count >= GP_MAX_MARKED && read_numbers(row, &words))
        return;
    *row = (gp_text_row){.walls = characters == (size_t)words.count ? empty.walls : 0};
    read_characters(row, &words, empty.walls);
}

/* Whether all but its digits is one character, such as ? or a square, that stands for empty cells.
 * It is refused, but must not pass for prose. */
static bool has_own_blank(const gp_text_row *row, const char *line)
{
    int32_t blank = 0;
    while (*(line += strspn(line, SEPARATORS "123456789"))) {
        int32_t character = gp_utf8_take(&line);
        if (blank && character != blank)
            return false;
        blank = character;
    }
    return row->count > 4 && gp_is_usual_size(row->count);
}

/* Rows of 12 and 16 have letters; any row may have a label, or a typo. */
static bool is_mostly_cells(const gp_text_row *row)
{
    int kept = row->count < GP_MAX_CELLS ? row->count : GP_MAX_CELLS;
    int letters = 0;
    int foreign = 0;
    for (int i = 0; i < kept; i++) {
        if (row->symbols[i] == gp_symbol_of('O'))
            continue; /* typed for a zero, and refused as such */
        letters += row->symbols[i] > 9 && row->symbols[i] != GP_SYMBOL_BLANK;
        foreign += row->symbols[i] > GP_MAX_SIZE && row->symbols[i] != GP_SYMBOL_BLANK;
    }
    return foreign * 4 <= kept && letters * 2 <= kept;
}

/* Lines that are rich in digits, but that no row could be. */
static bool is_other_matter(const char *line)
{
    static const char *const words[] = {"*[h-np-wyz][a-z][a-z]*", "*[a-z][a-z][h-np-wyz]*", NULL};
    static const char *const patterns[] = {
        "*c1*c2*c3*c4*",                                 /* column headings */
        "*[0-9][0-9][0-9][0-9]* [0-2][0-9]:[0-5][0-9]*", /* a date and a time */
        "[1-9].[01][0-9].20[0-9][0-9]",                  /* dates as long as a row */
        "[1-3][0-9].[1-9].20[0-9][0-9]",
        "+[0-9][0-9] *", /* a telephone number */
        "n[or]. [0-9]*", /* a puzzle's number */
        NULL,
    };
    const bool may_have_word = line[strspn(line, DIGITS " .|")] != '\0';
    if ((may_have_word && gp_matches_any(line, words)) || gp_matches_any(line, patterns))
        return true;
    /* Simple Sudoku saves moves after the grid, such as I325 and E12003. */
    size_t length = strlen(line);
    return (line[0] == 'I' || line[0] == 'E') && length <= 6 &&
           strspn(line + 1, DIGITS) == length - 1;
}

static bool read_row(gp_text_row *row, const char *line)
{
    if (gp_read_boxed_row(row, line))
        return true;
    line = past_label(line);
    bool is_code = strpbrk(line, "[{(") != NULL;
    for (const char *delimiter = is_code ? "" : "\t;,|"; *delimiter; delimiter++) {
        *row = (gp_text_row){0};
        if (read_fields(row, line, *delimiter))
            return is_mostly_cells(row);
    }
    /* Words would lose a spreadsheet's empty fields. */
    if (strstr(line, ",,") || strstr(line, ";;") || is_other_matter(line))
        return false;
    read_words(row, line);
    return row->count >= FEWEST_CELLS && (is_mostly_cells(row) || has_own_blank(row, line));
}

/* Where a remark such as "<- here" or "ED=7.2" starts, well to the right of the cells; or NULL. */
static const char *find_remark(const char *line)
{
    static const char *const remarks[] = {"<*",
                                          "#*",
                                          "//*",
                                          "[a-z][a-z]=*",
                                          "[h-np-wyz][a-z]*",
                                          "[a-z][h-wyz]*",
                                          "[a-z][a-z][h-wyz]*",
                                          NULL};
    for (const char *gap = line; (gap = strstr(gap, "  "));) {
        const char *start = gap;
        gap += strspn(gap, " ");
        if (gp_matches_any(gap, remarks))
            return start;
    }
    return NULL;
}

bool gp_text_row_read(gp_text_row *row, const char *line)
{
    if (strlen(line) > LONGEST_ROW)
        return false;
    const char *remark = find_remark(line);
    if (remark) {
        char cells[LONGEST_ROW + 1];
        gp_text_copy(cells, (size_t)(remark - line) + 1, line);
        if (read_row(row, cells) && row->count >= 9 && gp_is_usual_size(row->count))
            return true;
    }
    return read_row(row, line);
}
