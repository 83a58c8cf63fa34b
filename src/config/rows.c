#include "config/rows.h"

#include "base/text.h"
#include "formats/utf8.h"

#include <string.h>

#define LAST_HEADING_LINE 30

/* A cell on one line, with single spaces. */
static const char *tidy(gp_arena *arena, gp_token field)
{
    char *text = gp_arena_alloc(arena, field.length + 1, 1);
    gp_word_copy(text, field.length + 1, field);
    char *end = text;
    for (const char *at = text; *at; at++) {
        const bool is_fixed = strncmp(at, GP_NO_BREAK_SPACE, 2) == 0;
        at += is_fixed;
        if (!is_fixed && !strchr(" \t\n", *at))
            *end++ = *at;
        else if (end > text && end[-1] != ' ')
            *end++ = ' ';
    }
    end[end > text && end[-1] == ' ' ? -1 : 0] = '\0';
    return text;
}

bool gp_csv_take_row(gp_csv_row *row, gp_csv_cursor *from, char delimiter, gp_arena *arena)
{
    gp_buffer text = {0};
    gp_words fields;
    bool is_whole = false;
    row->line = from->line;
    while (!is_whole && *from->at && from->line++ < row->line + GP_MOST_LINES_IN_A_FIELD) {
        const size_t length = strcspn(from->at, "\n");
        gp_buffer_puts(&text, text.length ? "\n" : "");
        gp_buffer_append(&text, from->at, length);
        from->at += length + (from->at[length] == '\n');
        is_whole = gp_split_fields(&fields, gp_buffer_text(&text), delimiter);
    }
    for (row->count = 0; is_whole && row->count < fields.count; row->count++)
        row->cells[row->count] = tidy(arena, fields.items[row->count]);
    gp_buffer_free(&text);
    return is_whole;
}

void gp_csv_find_table(gp_csv_table *out, const char *text, int (*score)(const gp_csv_row *row),
                       gp_arena *arena)
{
    int best = 0;
    *out = (gp_csv_table){0};
    for (gp_csv_cursor from = {text, 1}; *from.at && from.line <= LAST_HEADING_LINE; from.line++) {
        for (const char *delimiter = ",;\t"; *delimiter; delimiter++) {
            gp_csv_table tried = {*delimiter, .body = from};
            gp_csv_take_row(&tried.headings, &tried.body, *delimiter, arena);
            if (score(&tried.headings) > best) {
                best = score(&tried.headings);
                *out = tried;
            }
        }
        from.at += strcspn(from.at, "\n");
        from.at += *from.at == '\n';
    }
}

int gp_csv_find_column(const gp_csv_row *row, const char *const *names)
{
    for (; *names; names++)
        for (int i = 0; i < row->count; i++)
            if (gp_same_name(row->cells[i], *names))
                return i + 1;
    return 0;
}
