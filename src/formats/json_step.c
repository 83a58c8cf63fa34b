#include "formats/json.h"

#include "logic/explain.h"

void gp_json_step_keys(gp_json *json, const gp_board *board, const gp_step *step,
                       gp_notation notation)
{
    const gp_lattice *lattice = board->geometry->lattice;
    gp_buffer words = {0};
    gp_json_string(json, "technique", gp_technique_get(step->technique)->key);
    gp_explain_title(&words, board, step);
    gp_json_string(json, "name", gp_buffer_text(&words));
    gp_json_tenths(json, "rating", step->rating);
    if (lattice->board) {
        gp_json_begin_array(json, "grids");
        for (unsigned grids = gp_step_grids(board->geometry, step); grids; grids &= grids - 1)
            gp_json_string(json, NULL,
                           gp_quarter_names[lattice->grids[gp_first_bit(grids)].quarter]);
        gp_json_end_array(json);
    }
    gp_json_candidates(json, "place", &step->place, step->place.digit != 0, lattice);
    gp_json_candidates(json, "eliminate", step->eliminate, step->eliminate_count, lattice);
    gp_buffer_truncate(&words, 0);
    gp_explain_step(&words, board, step, notation);
    gp_json_string(json, "text", gp_buffer_text(&words));
    gp_buffer_free(&words);
}
