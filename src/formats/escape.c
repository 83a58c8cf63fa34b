#include "formats/escape.h"

#include "formats/utf8.h"

#include <stdbool.h>
#include <string.h>

static bool is_control(int32_t character)
{
    return character < ' ' || (character > '~' && character < 0xA0);
}

static void put_field(gp_buffer *out, const char *text)
{
    /* Spreadsheets skip white space before a formula, and some split at semicolons or tabs. */
    char first = text[strspn(text, " \t\r\n")];
    bool is_formula = first && strchr("=+-@", first);
    bool needs_quotes = strpbrk(text, "\",;\t\r\n") || text[0] == ' ' || text[0] == '#';
    if (needs_quotes)
        gp_buffer_putc(out, '"');
    if (is_formula)
        gp_buffer_putc(out, '\'');
    for (const char *at = text; *at; at++) {
        if (*at == '"')
            gp_buffer_putc(out, '"');
        gp_buffer_putc(out, *at);
    }
    if (needs_quotes)
        gp_buffer_putc(out, '"');
}

void gp_csv_field(gp_buffer *out, const char *text)
{
    gp_buffer plain = {0};
    while (text && *text) {
        int32_t character = gp_utf8_take(&text);
        bool is_spacing =
            character == '\t' || character == '\n' || (character == '\r' && *text == '\n');
        gp_utf8_put(&plain, is_control(character) && !is_spacing ? ' ' : character);
    }
    put_field(out, gp_buffer_text(&plain));
    gp_buffer_free(&plain);
}

void gp_xml_escape(gp_buffer *out, const char *text)
{
    static const char *const entities[] = {
        ['&'] = "&amp;",  ['<'] = "&lt;",  ['>'] = "&gt;",   ['"'] = "&quot;",
        ['\''] = "&#39;", ['\t'] = "&#9;", ['\n'] = "&#10;", ['\r'] = "&#13;"};
    while (*text) {
        int32_t character = gp_utf8_take(&text);
        if ((size_t)character < GP_COUNT_OF(entities) && entities[character])
            gp_buffer_puts(out, entities[character]);
        else if (character < ' ' || character == 0xFFFE || character == 0xFFFF)
            gp_utf8_put(out, GP_REPLACEMENT_CHARACTER);
        else
            gp_utf8_put(out, character);
    }
}

void gp_line_escape(gp_buffer *out, const char *text)
{
    while (*text) {
        int32_t character = gp_utf8_take(&text);
        gp_utf8_put(out, is_control(character) ? ' ' : character);
    }
}

void gp_put_base64(gp_buffer *out, const gp_buffer *bytes)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    for (size_t at = 0; at < bytes->length; at += 3) {
        unsigned group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < bytes->length ? (uint8_t)bytes->data[i] : 0U);
        char *four = gp_buffer_extend(out, 4);
        for (size_t i = 0; i < 4; i++)
            four[i] = digits[at + i <= bytes->length ? group >> (18 - 6 * i) & 63 : 64];
    }
}
