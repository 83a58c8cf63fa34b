#include "logic/record.h"

#include "logic/effort.h"

void gp_record_rate(gp_record *out, const gp_puzzle *puzzle, const gp_grid *solution,
                    const gp_levels *levels)
{
    gp_canonical canonical;
    gp_canonicalise(&canonical, puzzle, solution);
    out->puzzle = *puzzle;
    out->solution = *solution;
    gp_identify(&out->identity, &canonical);

    gp_labour labour = gp_measure(&out->rating, &canonical.puzzle);
    out->rating.effort = gp_effort(&gp_fitted_time_model, &labour);
    if (gp_is_standard(puzzle->rules.size, puzzle->rules.variant))
        out->rating.minute_tenths =
            gp_minute_tenths(&gp_fitted_time_model, &labour, out->rating.tenths);

    out->level = GP_NO_LEVEL;
    if (!levels)
        return;
    const gp_bands *bands = gp_levels_for(levels, puzzle->rules.size, puzzle->rules.variant);
    out->level = gp_level_of(bands, out->rating.tenths, gp_puzzle_clue_count(puzzle));
}
