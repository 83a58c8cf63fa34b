#include "base/text.h"

#include "base/buffer.h"

#include <fnmatch.h>
#include <string.h>

#define MOST_DECIMAL_DIGITS 15

void gp_text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size - 1);
    while (length > 0 && ((unsigned char)text[length] & 0xC0) == 0x80)
        length--;
    memmove(out, text, length);
    out[length] = '\0';
}

static bool is_capital(char character)
{
    return character >= 'A' && character <= 'Z';
}

static const char *in_lower_case(gp_buffer *room, const char *text)
{
    size_t first = 0;
    while (text[first] && !is_capital(text[first]))
        first++;
    if (!text[first])
        return text;
    gp_buffer_truncate(room, 0);
    gp_buffer_puts(room, text);
    for (size_t i = first; i < room->length; i++)
        room->data[i] = (char)(is_capital(text[i]) ? text[i] + 'a' - 'A' : text[i]);
    return room->data;
}

/* Readers try many patterns on every line, and most fail at their first plain characters. */
static bool may_match(const char *text, const char *pattern)
{
    const bool floats = *pattern == '*';
    pattern += floats;
    const size_t plain = strcspn(pattern, "*?[\\");
    do {
        size_t same = 0;
        while (same < plain && text[same] && (text[same] | 0x20) == (pattern[same] | 0x20))
            same++;
        if (same == plain)
            return true;
    } while (floats && *text++);
    return false;
}

bool gp_matches_any(const char *text, const char *const *patterns)
{
    while (*patterns && !may_match(text, *patterns))
        patterns++;
    if (!*patterns)
        return false;
    gp_buffer lower_text = {0};
    gp_buffer lower_pattern = {0};
    text = in_lower_case(&lower_text, text);
    while (*patterns && (!may_match(text, *patterns) ||
                         fnmatch(in_lower_case(&lower_pattern, *patterns), text, 0) != 0))
        patterns++;
    gp_buffer_free(&lower_text);
    gp_buffer_free(&lower_pattern);
    return *patterns != NULL;
}

bool gp_matches(const char *text, const char *pattern)
{
    return gp_matches_any(text, (const char *[]){pattern, NULL});
}

static const char *skip_spaces(const char *text)
{
    return text + strspn(text, " \t");
}

/* Reads a run of digits onto the end of *value. Returns how many, or -1 on overflow. */
static int read_digits(uint64_t *value, const char **text)
{
    int count = 0;
    for (; **text >= '0' && **text <= '9'; (*text)++, count++) {
        if (__builtin_mul_overflow(*value, 10U, value) ||
            __builtin_add_overflow(*value, (unsigned)(**text - '0'), value))
            return -1;
    }
    return count;
}

static bool read_minus(const char **text)
{
    *text = skip_spaces(*text);
    bool negative = **text == '-';
    if (negative || **text == '+')
        (*text)++;
    return negative;
}

bool gp_parse_unsigned(uint64_t *out, const char *text)
{
    uint64_t value = 0;
    if (read_minus(&text) || read_digits(&value, &text) <= 0 || *skip_spaces(text))
        return false;
    *out = value;
    return true;
}

bool gp_parse_integer(int64_t *out, const char *text)
{
    bool negative = read_minus(&text);
    uint64_t value = 0;
    if (read_digits(&value, &text) <= 0 || *skip_spaces(text) || value > INT64_MAX)
        return false;
    *out = negative ? -(int64_t)value : (int64_t)value;
    return true;
}

bool gp_parse_decimal(double *out, const char *text)
{
    bool negative = read_minus(&text);
    uint64_t digits = 0;
    int whole = read_digits(&digits, &text);
    int places = 0;
    if (*text == '.' || *text == ',') {
        bool may_be_thousands = *text == ',' && digits > 0;
        text++;
        places = read_digits(&digits, &text);
        if (may_be_thousands && places == 3)
            return false;
    }
    if (whole < 0 || places < 0 || whole + places == 0 || whole > MOST_DECIMAL_DIGITS ||
        *skip_spaces(text))
        return false;
    double scale = 1;
    for (int i = 0; i < places; i++)
        scale *= 10;
    *out = (negative ? -1 : 1) * (double)digits / scale;
    return true;
}
