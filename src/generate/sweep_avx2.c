#include "generate/sweep_body.h"

bool gp_sweep_fill_avx2(const gp_sweep *sweep, gp_cells *open, const gp_cells *wanted,
                        int max_rating)
{
    return sweep_grid(sweep, open, wanted, max_rating);
}
