#include "generate/singles_body.h"

bool gp_singles_fill(const gp_singles *singles, gp_cells *open, const gp_cells *wanted,
                     int max_rating)
{
    if (gp_cpu_has_avx2())
        return gp_singles_fill_avx2(singles, open, wanted, max_rating);
    return fill_any_size(singles, open, wanted, max_rating);
}

static void add_shape(gp_singles *singles, const gp_house *house)
{
    int next = singles->first_slice[singles->shape_count];
    for (int row = 0; row < singles->size; row++) {
        uint16_t columns = gp_run_at(&house->members, row * singles->size, singles->size);
        if (columns) {
            singles->slice_rows[next] = (uint8_t)row;
            gp_lanes_store(singles->slice_columns[next++], gp_lanes_all(columns));
        }
    }
    singles->first_slice[++singles->shape_count] = (uint8_t)next;
}

void gp_singles_init(gp_singles *singles, const gp_geometry *geometry, const gp_grid *solution)
{
    int size = geometry->size;
    singles->size = size;
    singles->has_regions = geometry->rules.has_regions;
    memset(singles->truth, 0, sizeof singles->truth);
    for (int row = 0; row < size; row++) {
        /* A lane with no digit is true everywhere, so that it is no cell's rival. */
        for (int idle = size; idle < GP_MAX_SIZE; idle++)
            singles->truth[row][idle] = UINT16_MAX;
        for (int column = 0; column < size; column++)
            singles->truth[row][solution->cells[row * size + column] - 1] =
                (uint16_t)(1U << column);
    }
    singles->shape_count = singles->first_slice[0] = 0;
    singles->box_count = geometry->first_column;
    for (int house = 0; house < geometry->house_count; house++) {
        if (house < geometry->first_column || house >= geometry->first_row + size)
            add_shape(singles, &geometry->houses[house]);
    }
}
