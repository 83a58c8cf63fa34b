#include "formats/text_marks.h"

#include "grid/puzzle.h"

#define LINE_WIDTH 78

static void name_cells(gp_buffer *out, const gp_mark *mark, int size)
{
    const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
    bool is_row = mark->cells[1] == mark->cells[0] + 1;
    if (kind->place == GP_BY_LINE) {
        gp_buffer_printf(out, "%s %d = %d", is_row ? "row" : "column",
                         (is_row ? mark->cells[0] / size : mark->cells[0]) + 1, mark->value);
        return;
    }
    const char *joint = kind->look.shape == GP_MARK_CHEVRON ? ">" : "-";
    for (int i = 0; i < mark->cell_count; i++)
        gp_buffer_printf(
            out, "%s%s", i ? joint : "",
            gp_cell_name(gp_square_lattice(size), mark->cells[i], GP_NOTATION_RC).text);
}

void gp_list_marks(gp_buffer *out, const gp_rules *rules)
{
    size_t line_start = out->length;
    gp_buffer item = {0};
    for (int i = 0; i < rules->mark_count; i++) {
        const gp_mark *mark = &rules->marks[i];
        gp_buffer_truncate(&item, 0);
        name_cells(&item, mark, rules->size);
        if (i == 0 || mark[-1].kind != mark->kind) {
            line_start = out->length;
            gp_buffer_printf(out, "%s:", gp_mark_kind_of(mark->kind)->key);
        } else if (out->length - line_start + item.length >= LINE_WIDTH) {
            gp_buffer_puts(out, "\n ");
            line_start = out->length - 1;
        }
        bool is_last = i + 1 == rules->mark_count || mark[1].kind != mark->kind;
        gp_buffer_printf(out, " %s%c", item.data, is_last ? '\n' : ',');
    }
    gp_buffer_free(&item);
    if (rules->partly_marked)
        gp_buffer_printf(out, "Not every %s pair is marked.\n",
                         gp_variant_key(rules->partly_marked).text);
}
