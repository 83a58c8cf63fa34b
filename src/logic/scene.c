#include "logic/sight_body.h"

void gp_scene_init(gp_scene *scene, const gp_board *board, const gp_sight *sight)
{
    scene->geometry = board->geometry;
    scene->sight = sight;
    scene->empty_count = board->empty_count;
    scene->is_in_lanes = gp_lanes_suit(board->geometry);
    if (!scene->is_in_lanes) {
        scene->board = *board;
        return;
    }
    for (int count = 1; count <= 9; count++) {
        scene->line_eases[count] = sight->line_ease / count;
        scene->naked_eases[count] = sight->naked_ease / (count * count);
    }
    scene->line_eases[NOT_SEEN] = scene->naked_eases[NOT_SEEN] = 0;
    memset(scene->slots, 0, sizeof scene->slots);
    GP_UNROLLED (int row = 0; row < 9; row++) {
        GP_UNROLLED (int column = 0; column < 9; column++)
            scene->slots[gp_slot_of(row, column)] = (uint16_t)board->candidates[row * 9 + column];
    }
}

static gp_digits candidates_of(const gp_scene *scene, int cell)
{
    return scene->is_in_lanes ? scene->slots[gp_slot_of(cell / 9, cell % 9)]
                              : scene->board.candidates[cell];
}

static void strike_from_spot(gp_scene *scene, int spot, gp_lanes digits)
{
    uint16_t *slots = &scene->slots[spot * GP_LANE_COUNT];
    gp_lanes_store(slots, gp_lanes_without(gp_lanes_load(slots), digits));
}

static void strike_from_peers(gp_scene *scene, int cell, gp_digits digit)
{
    const int row = cell / 9;
    const int column = cell % 9;
    gp_lanes in_band = gp_lanes_and(gp_band_lanes(row / 3), gp_lanes_all((uint16_t)digit));
    gp_lanes in_stack = gp_lanes_and(gp_stack_lanes(column / 3), gp_lanes_all((uint16_t)digit));
    GP_UNROLLED (int spot = 0; spot < 9; spot++)
        strike_from_spot(scene, spot, gp_lanes_and(in_band, in_stack));
    GP_UNROLLED (int i = 0; i < 3; i++) {
        strike_from_spot(scene, gp_spot_of(row, i), in_band);
        strike_from_spot(scene, gp_spot_of(i, column), in_stack);
    }
    /* Cages and moves make other peers. */
    const gp_cell_links *links = &scene->geometry->links[cell];
    for (int i = 0; !scene->geometry->has_only_houses && i < links->peer_count; i++)
        scene->slots[gp_slot_of(links->peers[i] / 9, links->peers[i] % 9)] &= (uint16_t)~digit;
}

bool gp_scene_place(gp_scene *scene, gp_candidate place)
{
    if (!candidates_of(scene, place.cell))
        return false;
    scene->empty_count--;
    if (scene->is_in_lanes) {
        strike_from_peers(scene, place.cell, gp_digit_bit(place.digit));
        scene->slots[gp_slot_of(place.cell / 9, place.cell % 9)] = 0;
    } else {
        gp_board_place(&scene->board, place.cell, place.digit);
    }
    return true;
}

bool gp_scene_eliminate(gp_scene *scene, gp_candidate victim)
{
    gp_digits digit = gp_digit_bit(victim.digit);
    if (!(candidates_of(scene, victim.cell) & digit))
        return false;
    if (scene->is_in_lanes)
        scene->slots[gp_slot_of(victim.cell / 9, victim.cell % 9)] &= (uint16_t)~digit;
    else
        gp_board_eliminate(&scene->board, victim.cell, victim.digit);
    return true;
}

void gp_scan_scene(gp_view *out, const gp_scene *scene)
{
    if (!scene->is_in_lanes)
        gp_scan_board(out, &scene->board, scene->sight);
    else if (gp_cpu_has_avx2())
        gp_scan_lanes_avx2(out, scene);
    else
        scan_lanes(out, scene);
}
