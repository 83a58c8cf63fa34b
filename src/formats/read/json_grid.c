#include "formats/read/json_grid.h"

#include "base/text.h"
#include "formats/read/boards.h"
#include "formats/read/cells.h"
#include "formats/utf8.h"

#include <math.h>
#include <string.h>

#define LARGEST_NUMBER 1000000

bool gp_json_as_int(int *out, const json_t *value)
{
    double number = json_number_value(value);
    if (json_is_string(value) ? !gp_parse_decimal(&number, json_string_value(value))
                              : !json_is_number(value))
        return false;
    if (number != floor(number) || fabs(number) > LARGEST_NUMBER)
        return false;
    *out = (int)number;
    return true;
}

/* From 1, or 0 unless the text is one of the characters. */
static int place_in(const char *charset, const char *text)
{
    for (int place = 1; charset && *charset && place <= GP_MAX_SIZE; place++) {
        const char *start = charset;
        gp_utf8_take(&charset);
        if (strlen(text) == (size_t)(charset - start) && strncmp(start, text, strlen(text)) == 0)
            return place;
    }
    return 0;
}

static uint8_t symbol_of(const json_t *cell, gp_json_spelling spelling)
{
    if (json_is_object(cell)) {
        const json_t *given = json_object_get(cell, "given");
        const json_t *inner = given ? given : json_object_get(cell, "value");
        if (!inner && !json_object_get(cell, "style"))
            return GP_SYMBOL_BAD;
        cell = inner;
    }
    if (!cell || json_is_null(cell) || (spelling.has_guesses && json_is_array(cell)))
        return GP_SYMBOL_BLANK;
    /* A number means the same in quotes or out of them. */
    int number = 0;
    int empty;
    bool is_number = gp_json_as_int(&number, cell);
    if (json_equal(cell, spelling.empty) ||
        (is_number && gp_json_as_int(&empty, spelling.empty) && number == empty))
        return GP_SYMBOL_BLANK;
    const char *text = json_string_value(cell);
    const char digit[] = {is_number && number >= 0 && number <= 9 ? (char)('0' + number) : '\0',
                          '\0'};
    const int place = place_in(spelling.charset, digit[0] || !text ? digit : text);
    if (place)
        return (uint8_t)place;
    if (text)
        return strcmp(text, " ") == 0 ? GP_SYMBOL_BLANK : gp_symbol_of_word(text, strlen(text));
    if (!is_number || number < -1 || number > GP_MAX_SIZE)
        return GP_SYMBOL_BAD;
    return number < 0 ? GP_SYMBOL_BLANK : (uint8_t)number;
}

size_t gp_json_row_length(const json_t *row)
{
    return json_is_string(row) ? json_string_length(row) : json_array_size(row);
}

void gp_json_copy_text(char out[GP_TITLE_SIZE], const json_t *value)
{
    if (json_is_string(value))
        gp_text_copy(out, GP_TITLE_SIZE, json_string_value(value));
}

gp_status gp_json_check_square(const json_t *rows, const char *subject, gp_error *error)
{
    const size_t count = json_array_size(rows);
    for (size_t i = 0; i == 0 || i < count; i++) {
        const size_t length = gp_json_row_length(json_array_get(rows, i));
        if (length != count || count < 4)
            return GP_FAIL(error, GP_INVALID,
                           "%s has %zu row%s, and row %zu has %zu cells; make the grid square, "
                           "from 4x4 to 16x16",
                           subject, count, gp_plural((int64_t)count), i + 1, length);
    }
    return count > GP_MAX_SIZE ? gp_fail_oversize(count, error) : GP_OK;
}

static gp_status read_rows(uint8_t *symbols, int *side, const json_t *rows,
                           gp_json_spelling spelling, const char *subject, gp_error *error)
{
    GP_TRY(gp_json_check_square(rows, subject, error));
    size_t count = json_array_size(rows);
    for (size_t i = 0; i < count; i++) {
        const json_t *row = json_array_get(rows, i);
        for (size_t j = 0; j < count; j++)
            symbols[i * count + j] = json_is_string(row)
                                         ? gp_symbol_of(json_string_value(row)[j])
                                         : symbol_of(json_array_get(row, j), spelling);
    }
    *side = (int)count;
    return GP_OK;
}

gp_status gp_read_json_grid(gp_grid *out, int *size, const json_t *value, gp_json_spelling spelling,
                            const char *subject, gp_error *error)
{
    if (json_is_string(value))
        return gp_read_string(out, size, json_string_value(value), json_string_length(value),
                              subject, error);
    if (!json_is_array(value))
        return GP_FAIL(error, GP_INVALID, "%s must be a puzzle string in quotes, or a list of rows",
                       subject);
    uint8_t symbols[GP_MAX_CELLS];
    size_t count = json_array_size(value);
    if (gp_json_row_length(json_array_get(value, 0)) > 2) {
        GP_TRY(read_rows(symbols, size, value, spelling, subject, error));
    } else {
        *size = gp_side_of(count);
        if (*size == 0)
            return gp_fail_cell_count(subject, count, error);
        for (size_t i = 0; i < count; i++)
            symbols[i] = symbol_of(json_array_get(value, i), spelling);
    }
    return gp_symbols_to_grid(out, symbols, *size, error);
}

gp_variant gp_read_json_board(gp_grid *out, const json_t *value)
{
    if (json_is_string(value))
        return gp_board_of_string(out, json_string_value(value), json_string_length(value));
    uint8_t symbols[GP_MAX_SPOTS];
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(value); i++) {
        const json_t *row = json_array_get(value, i);
        const size_t length = gp_json_row_length(row);
        if (count + (length > 2 ? length : 1) > GP_MAX_SPOTS)
            return GP_CLASSIC;
        if (length <= 2)
            symbols[count++] = symbol_of(row, (gp_json_spelling){0});
        for (size_t j = 0; length > 2 && j < length; j++)
            symbols[count++] = json_is_string(row)
                                   ? gp_symbol_of(json_string_value(row)[j])
                                   : symbol_of(json_array_get(row, j), (gp_json_spelling){0});
    }
    return gp_board_of_symbols(out, symbols, count);
}
