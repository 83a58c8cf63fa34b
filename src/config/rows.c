#include "config/rows.h"

#include <string.h>

#define NO_BREAK_SPACE "\xC2\xA0"

/* A cell on one line, with single spaces. */
static const char *tidy(gp_arena *arena, gp_token field)
{
    char *text = gp_arena_alloc(arena, field.length + 1, 1);
    gp_word_copy(text, field.length + 1, field);
    char *end = text;
    for (const char *at = text; *at; at++) {
        const bool is_fixed = strncmp(at, NO_BREAK_SPACE, 2) == 0;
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
    enum {
        MOST_LINES = 50
    };
    gp_buffer text = {0};
    gp_words fields;
    bool is_whole = false;
    row->line = from->line;
    while (!is_whole && *from->at && from->line++ < row->line + MOST_LINES) {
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
