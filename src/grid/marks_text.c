/* A puzzle's marks as one line, for a database's column and a table's field. */
#include "grid/marks.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define PARTLY "partly"

void gp_write_marks(gp_buffer *out, const gp_rules *rules)
{
    for (int i = 0; i < rules->mark_count; i++) {
        const gp_mark *mark = &rules->marks[i];
        const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
        gp_buffer_printf(out, "%s%s", i ? " " : "", kind->key);
        if (kind->place == GP_BY_LINE)
            gp_buffer_printf(out, ":%d", mark->value);
        for (int n = 0; n < mark->cell_count; n++)
            gp_buffer_printf(
                out, "%c%s", n ? '+' : '=',
                gp_cell_name(gp_lattice_of(rules), mark->cells[n], GP_NOTATION_RC).text);
    }
    if (rules->partly_marked)
        gp_buffer_printf(out, "%s" PARTLY "=%s", rules->mark_count ? " " : "",
                         gp_variant_key(rules->partly_marked).text);
}

/* Returns how many cells are listed, or 0 if the text is anything else. */
static int read_cells(int cells[GP_MAX_SIZE], char *text, int size)
{
    int count = 0;
    do {
        long row = *text == 'r' ? strtol(text + 1, &text, 10) : 0;
        long column = *text == 'c' ? strtol(text + 1, &text, 10) : 0;
        if (count == GP_MAX_SIZE || row < 1 || row > size || column < 1 || column > size)
            return 0;
        cells[count++] = (int)((row - 1) * size + column - 1);
    } while (*text++ == '+');
    return text[-1] ? 0 : count;
}

/* Ends the text at the separator, and returns what followed it, or NULL. */
static char *split_at(char *text, char separator)
{
    char *at = strchr(text, separator);
    if (at)
        *at++ = '\0';
    return at;
}

static gp_status read_mark(gp_rules *rules, char *word, gp_error *error)
{
    char *list = split_at(word, '=');
    char *stated = split_at(word, ':');
    if (list && strcmp(word, PARTLY) == 0) {
        gp_variant variants;
        GP_TRY(gp_variant_parse(&variants, list, error));
        return gp_rules_mark_partly(rules, variants, error);
    }
    int cells[GP_MAX_SIZE];
    int count = list ? read_cells(cells, list, rules->size) : 0;
    int64_t value = GP_NO_VALUE;
    if (!count || (stated && (!gp_parse_integer(&value, stated) || value < 0 || value > UINT8_MAX)))
        return GP_FAIL(error, GP_INVALID,
                       "mark %d cannot be read; write marks as white=r1c1+r1c2 odd=r2c5",
                       rules->mark_count + 1);
    int kind;
    GP_TRY(gp_mark_kind_parse(&kind, word, error));
    return gp_rules_add_mark(rules, kind, cells, count, (int)value, error);
}

gp_status gp_read_marks(gp_rules *rules, const char *text, gp_error *error)
{
    while (*(text += strspn(text, " "))) {
        char word[128];
        size_t length = strcspn(text, " ");
        gp_text_copy(word, length < sizeof word ? length + 1 : sizeof word, text);
        GP_TRY(read_mark(rules, word, error));
        text += length;
    }
    return GP_OK;
}
