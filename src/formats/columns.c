#include "formats/columns.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/escape.h"
#include "formats/read/words.h"

#include <jansson.h>
#include <string.h>

#define DIGITS_OF_A_DECIMAL 12 /* so that 3.2 stays 3.2 */

static const gp_column known[] = {
    {"id", "TEXT", true},          {"number", "INTEGER", true},
    {"date", "TEXT", true},        {"size", "INTEGER", true},
    {"variant", "TEXT", true},     {"puzzle", "TEXT", true},
    {"solution", "TEXT", true},    {"clues", "INTEGER", true},
    {"level", "TEXT", true},       {"rating", "REAL", true},
    {"hardest", "TEXT", true},     {"effort", "INTEGER", true},
    {"minutes", "REAL", true},     {"box", "TEXT", true},
    {"regions", "TEXT", true},     {"cages", "TEXT", true},
    {"marks", "TEXT", true},       {"all_marked", "BLOB", true},
    {"techniques", "TEXT", false}, {"above_scale", "INTEGER", false},
    {"teaches", "TEXT", false},    {"status", "TEXT", false},
    {"edition", "TEXT", false},    {"computed_level", "TEXT", false},
    {"source", "TEXT", false},     {"title", "TEXT", false},
    {"added", "TEXT", false},
};

_Static_assert(GP_COUNT_OF(known) <= GP_MOST_COLUMNS, "there is room for each once");

gp_status gp_columns_parse(gp_columns *out, const char *names, gp_error *error)
{
    const char *choices[GP_COUNT_OF(known)];
    for (size_t i = 0; i < GP_COUNT_OF(known); i++)
        choices[i] = known[i].name;
    gp_words words;
    gp_split_words(&words, names, ", ");
    *out = (gp_columns){0};
    for (int i = 0; i < words.count; i++) {
        char name[64];
        int index;
        gp_word_copy(name, sizeof name, words.items[i]);
        GP_TRY(gp_choose_name(&index, name, "column", choices, GP_COUNT_OF(known), error));
        for (size_t earlier = 0; earlier < out->count; earlier++)
            if (out->items[earlier] == &known[index])
                return GP_FAIL(error, GP_INVALID, "%s is named twice; keep one", name);
        out->items[out->count++] = &known[index];
    }
    return out->count ? GP_OK : GP_FAIL(error, GP_INVALID, "name some, as in id,puzzle,solution");
}

gp_columns gp_usual_columns(void)
{
    gp_columns usual = {0};
    for (size_t i = 0; i < GP_COUNT_OF(known); i++)
        if (known[i].is_usual)
            usual.items[usual.count++] = &known[i];
    return usual;
}

static int append(const char *bytes, size_t length, void *out)
{
    gp_buffer_append(out, bytes, length);
    return 0;
}

void gp_columns_cut_json(gp_buffer *text, const gp_columns *columns)
{
    json_t *whole = json_loadb(text->data, text->length, 0, NULL);
    json_t *part = json_object();
    for (size_t i = 0; i < columns->count; i++) {
        json_t *value = json_object_get(whole, columns->items[i]->name);
        json_object_set(part, columns->items[i]->name, value ? value : json_null());
    }
    gp_buffer_truncate(text, 0);
    json_dump_callback(part, append, text, JSON_COMPACT | JSON_REAL_PRECISION(DIGITS_OF_A_DECIMAL));
    gp_buffer_putc(text, '\n');
    json_decref(part);
    json_decref(whole);
}

static gp_status find_headings(gp_columns *columns, const gp_words *headings, gp_error *error)
{
    for (size_t i = 0; i < columns->count; i++) {
        const char *name = columns->items[i]->name;
        int at = 0;
        while (at < headings->count && (headings->items[at].length != strlen(name) ||
                                        memcmp(headings->items[at].text, name, strlen(name)) != 0))
            at++;
        if (at == headings->count)
            return GP_FAIL(error, GP_USAGE,
                           "CSV has no column %s; leave it out, or use --format json or sqlite",
                           name);
        columns->in_csv[i] = at;
    }
    columns->has_headings = true;
    return GP_OK;
}

static gp_status cut_row(gp_buffer *out, gp_columns *columns, const char *row, gp_error *error)
{
    gp_words fields;
    gp_split_fields(&fields, row, ',');
    if (!columns->has_headings)
        GP_TRY(find_headings(columns, &fields, error));
    for (size_t i = 0; i < columns->count; i++) {
        const gp_token field = fields.items[columns->in_csv[i]];
        char *text = gp_alloc(field.length + 1, 1);
        gp_word_copy(text, field.length + 1, field);
        gp_csv_field(out, text);
        gp_buffer_putc(out, i + 1 < columns->count ? ',' : '\n');
        free(text);
    }
    return GP_OK;
}

gp_status gp_columns_cut_csv(gp_buffer *text, gp_columns *columns, gp_error *error)
{
    gp_buffer_truncate(text, text->length - 1);
    char *whole = gp_buffer_take(text);
    char *row = whole;
    gp_status status = GP_OK;
    if (!columns->has_headings) {
        row += strcspn(row, "\n");
        *row++ = '\0';
        status = cut_row(text, columns, whole, error);
    }
    if (status == GP_OK)
        status = cut_row(text, columns, row, error);
    free(whole);
    return status;
}
