#include "cli/steps.h"

#include "cli/console.h"
#include "logic/explain.h"

#include <math.h>

gp_status gp_args_max_rating(int *out, const gp_args *args, gp_error *error)
{
    double rating = GP_RATING_UNLIMITED / 10.0;
    GP_TRY(gp_args_decimal(&rating, args, "max-rating", 1, rating, error));
    *out = (int)floor(rating * 10 + 1e-6);
    return GP_OK;
}

void gp_write_paragraph(gp_buffer *out, const char *text, size_t indent)
{
    if (gp_console_is_terminal())
        gp_add_wrapped(out, text, indent);
    else
        gp_buffer_printf(out, "%s\n", text);
}

void gp_write_step(gp_listing *listing, const gp_board *board, const gp_step *step, int number)
{
    gp_buffer *out = &listing->text;
    gp_notation notation = listing->exporter.style.notation;
    if (listing->exporter.format == GP_FORMAT_JSON) {
        gp_json json = gp_json_line(out);
        gp_json_step_keys(&json, board, step, notation);
        gp_json_end_line(&json);
        return;
    }
    size_t start = out->length;
    if (number > 0)
        gp_buffer_printf(out, "%3d. ", number);
    gp_buffer_printf(out, "(%s) ", gp_tenths_string(step->rating).text);
    gp_buffer words = {0};
    gp_explain_step(&words, board, step, notation);
    gp_write_paragraph(out, gp_buffer_text(&words), out->length - start);
    gp_buffer_free(&words);
}

void gp_write_trial(gp_listing *listing, const gp_board *board, const gp_grid *solution,
                    gp_cells cells)
{
    const gp_lattice *lattice = board->geometry->lattice;
    int count = gp_cells_count(cells);
    gp_candidate placed[GP_MAX_CELLS];
    gp_buffer words = {0};
    gp_buffer_puts(&words, "Backtracking: no technique on the scale applies here, so the puzzle is "
                           "above it. Trying each possibility in turn gives ");
    for (int i = 0; i < count; i++) {
        int cell = gp_cells_pop(&cells);
        placed[i] = gp_candidate_at(cell, solution->cells[cell]);
        gp_buffer_separate(&words, (size_t)i, (size_t)count, "and");
        gp_buffer_printf(&words, "%s=%c",
                         gp_cell_name(lattice, cell, listing->exporter.style.notation).text,
                         gp_digit_symbol(placed[i].digit));
    }
    gp_buffer_putc(&words, '.');
    if (listing->exporter.format == GP_FORMAT_JSON) {
        gp_json json = gp_json_line(&listing->text);
        gp_json_string(&json, "technique", "backtracking");
        gp_json_string(&json, "name", "Backtracking");
        gp_json_tenths(&json, "rating", GP_RATING_ABOVE_SCALE);
        gp_json_bool(&json, "above_scale", true);
        gp_json_candidates(&json, "place", placed, count, lattice);
        gp_json_candidates(&json, "eliminate", NULL, 0, lattice);
        gp_json_string(&json, "text", gp_buffer_text(&words));
        gp_json_end_line(&json);
    } else {
        gp_write_paragraph(&listing->text, gp_buffer_text(&words), 0);
    }
    gp_buffer_free(&words);
}

gp_cells gp_tightest_cells(const gp_board *board)
{
    gp_cells tightest = {{0}};
    int fewest = GP_MAX_SIZE;
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        int count = gp_bit_count(board->candidates[cell]);
        if (count == 0 || count > fewest)
            continue;
        if (count < fewest)
            tightest = (gp_cells){{0}};
        fewest = count;
        gp_cells_add(&tightest, cell);
    }
    return tightest;
}
