#include "generate/sweep_body.h"
#include "logic/techniques/totals.h"

bool gp_sweep_suits(const gp_geometry *geometry)
{
    /* The rule of 45 is swept on the understanding that every cell has a cage. */
    int caged = 0;
    for (int cage = 0; cage < geometry->cage_count; cage++)
        caged += geometry->cages[cage].cell_count;
    return gp_lanes_suit(geometry) &&
           (geometry->has_only_houses ||
            (geometry->features == GP_WITH_CAGES && caged == geometry->cell_count));
}

static void add_cage(gp_swept_cage *out, const gp_geometry *geometry, const gp_cage *cage)
{
    gp_combinations ways;
    gp_list_combinations(&ways, geometry,
                         &(gp_total){.sum = cage->sum, .cell_count = cage->cell_count});
    *out = (gp_swept_cage){0};
    for (int i = 0; i < ways.count; i++)
        out->combinations[i] = (uint16_t)ways.sets[i];
    for (int i = 0; i < cage->cell_count; i++)
        out->slots[i] = (uint8_t)gp_slot_of(cage->cells[i] / 9, cage->cells[i] % 9);
}

void gp_sweep_init(gp_sweep *sweep, const gp_geometry *geometry, const gp_grid *solution)
{
    sweep->geometry = geometry;
    memset(sweep->truth, 0, sizeof sweep->truth);
    GP_UNROLLED (int row = 0; row < 9; row++) {
        GP_UNROLLED (int column = 0; column < 9; column++)
            sweep->truth[gp_slot_of(row, column)] =
                (uint16_t)gp_digit_bit(solution->cells[row * 9 + column]);
    }
    for (int cage = 0; cage < geometry->cage_count; cage++)
        add_cage(&sweep->cages[cage], geometry, &geometry->cages[cage]);
}

bool gp_sweep_fill(const gp_sweep *sweep, gp_cells *open, const gp_cells *wanted, int max_rating)
{
    if (gp_cpu_has_avx2())
        return gp_sweep_fill_avx2(sweep, open, wanted, max_rating);
    return sweep_grid(sweep, open, wanted, max_rating);
}
