#include "formats/read/words.h"

#include "base/text.h"
#include "formats/utf8.h"

#include <string.h>
#include <strings.h>

#define FULL_WIDTH_OFFSET 0xFEE0

static void add_word(gp_words *words, const char *text, size_t length)
{
    if (words->count < GP_MAX_WORDS)
        words->items[words->count++] = (gp_token){text, length};
}

void gp_split_words(gp_words *out, const char *line, const char *separators)
{
    out->count = 0;
    while (*(line += strspn(line, separators))) {
        size_t length = strcspn(line, separators);
        add_word(out, line, length);
        line += length;
    }
}

static const char *closing_quote(const char *text)
{
    while ((text = strchr(text, '"')) && text[1] == '"')
        text += 2;
    return text;
}

bool gp_split_fields(gp_words *out, const char *line, char delimiter)
{
    out->count = 0;
    for (;; line++) {
        line += strspn(line, " ");
        line += line[0] == '=' && line[1] == '"'; /* how spreadsheets are made to keep text */
        const char *start = line;
        const char *end = *line == '"' ? closing_quote(++start) : NULL;
        if (start != line && !end)
            return false;
        line = end ? end : line;
        line += strcspn(line, (char[]){delimiter, '\0'});
        end = end ? end : line;
        while (end > start && end[-1] == ' ')
            end--;
        while (start < end && *start == ' ')
            start++;
        add_word(out, start, (size_t)(end - start));
        if (!*line)
            return true;
    }
}

void gp_word_copy(char *out, size_t size, gp_token word)
{
    gp_buffer text = {0};
    for (size_t i = 0; i < word.length && text.length <= size; i++) {
        gp_buffer_putc(&text, word.text[i]);
        i += word.text[i] == '"' && word.text[i + 1] == '"';
    }
    gp_text_copy(out, size, gp_buffer_text(&text));
    gp_buffer_free(&text);
}

static size_t tag_length(const char *text)
{
    static const char *const tags[] = {"[code]",  "[/code]", "<pre>", "</pre>", "<code>",
                                       "</code>", "<br>",    "<br/>", "<br />", "```"};
    for (size_t i = 0; i < GP_COUNT_OF(tags); i++) {
        if (strncasecmp(text, tags[i], strlen(tags[i])) == 0)
            return strlen(tags[i]);
    }
    return 0;
}

static const char *plain_form(int32_t character)
{
    static const struct {
        int32_t first, last;
        const char *plain;
    } forms[] = {
        {0x000B, 0x000C, " "},  {0x00A0, 0x00A0, " "}, {0x00A6, 0x00A6, "|"},
        {0x00B7, 0x00B7, "."},  {0x2000, 0x200A, " "}, {0x200B, 0x200F, ""},
        {0x2010, 0x2015, "-"},  {0x2016, 0x2016, "|"}, {0x2018, 0x2019, "'"},
        {0x201C, 0x201E, "\""}, {0x2022, 0x2022, "."}, {0x2026, 0x2026, "..."},
        {0x202F, 0x202F, " "},  {0x2212, 0x2212, "-"}, {0x2219, 0x2219, "."},
        {0x22C5, 0x22C5, "."},  {0x2502, 0x2503, "|"}, {0x2506, 0x2507, "|"},
        {0x250A, 0x250B, "|"},  {0x254E, 0x254F, "|"}, {0x2551, 0x2551, "|"},
        {0x2500, 0x257F, "="},  {0x25A1, 0x25A1, "."}, {0x25CB, 0x25CB, "."},
        {0x3000, 0x3000, " "},  {0x30FB, 0x30FB, "."},
    };
    for (size_t i = 0; i < GP_COUNT_OF(forms); i++) {
        if (character >= forms[i].first && character <= forms[i].last)
            return forms[i].plain;
    }
    return NULL;
}

void gp_simplify_line(gp_buffer *out, const char *line)
{
    gp_buffer_truncate(out, 0);
    for (;;) {
        const char *start = line;
        while (((*line >= ' ' && *line <= '~') || *line == '\t') &&
               !((*line == '[' || *line == '<' || *line == '`') && tag_length(line)))
            line++;
        gp_buffer_append(out, start, (size_t)(line - start));
        if (!*line)
            break;
        if (tag_length(line)) {
            line += tag_length(line);
            continue;
        }
        int32_t character = gp_utf8_take(&line);
        const char *plain = plain_form(character);
        if (character == '\033' && line[0] == '[') {
            line += 1 + strspn(line + 1, "0123456789;");
            line += *line == 'm';
        } else if (character > FULL_WIDTH_OFFSET + ' ' && character <= FULL_WIDTH_OFFSET + '~') {
            gp_buffer_putc(out, (char)(character - FULL_WIDTH_OFFSET));
        } else if (plain) {
            gp_buffer_puts(out, plain);
        } else {
            gp_utf8_put(out, character);
        }
    }
    while (out->length > 0 && out->data[out->length - 1] == ' ')
        gp_buffer_truncate(out, out->length - 1);
}

/* Most lines never need their name, so this is too often called for printf. */
gp_line_name gp_name_line(int64_t line)
{
    gp_line_name name = {"line "};
    size_t end = strlen(name.text);
    for (int64_t rest = line; rest >= 10; rest /= 10)
        end++;
    do {
        name.text[end--] = (char)('0' + line % 10);
    } while ((line /= 10) > 0);
    return name;
}
