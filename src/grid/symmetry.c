#include "grid/symmetry.h"

#include <string.h>

const char *const gp_symmetry_names[GP_SYMMETRY_COUNT] = {
    "rotate180", "rotate90", "mirror", "flip", "diagonal", "dihedral", "none", "loose"};

#define TURN(n) (1U << (n))

/* The turns that leave each symmetry's patterns unchanged. */
static const unsigned turns_of[GP_SYMMETRY_COUNT] = {
    [GP_SYMMETRY_ROTATE180] = TURN(0) | TURN(3),
    [GP_SYMMETRY_ROTATE90] = TURN(0) | TURN(3) | TURN(5) | TURN(6),
    [GP_SYMMETRY_MIRROR] = TURN(0) | TURN(1),
    [GP_SYMMETRY_FLIP] = TURN(0) | TURN(2),
    [GP_SYMMETRY_DIAGONAL] = TURN(0) | TURN(4),
    [GP_SYMMETRY_DIHEDRAL] = TURN(GP_TURN_COUNT) - 1,
    [GP_SYMMETRY_NONE] = TURN(0),
    [GP_SYMMETRY_LOOSE] = TURN(0),
};

int gp_turn_cell(int size, int turn, int cell)
{
    int column = turn & 1 ? size - 1 - cell % size : cell % size;
    int row = turn & 2 ? size - 1 - cell / size : cell / size;
    return turn & 4 ? column * size + row : row * size + column;
}

unsigned gp_symmetry_turns(gp_symmetry symmetry)
{
    return turns_of[symmetry];
}

int gp_symmetry_orbit(gp_symmetry symmetry, int size, int cell, uint8_t orbit[GP_TURN_COUNT])
{
    int count = 0;
    orbit[count++] = (uint8_t)cell;
    for (int turn = 1; turn < GP_TURN_COUNT; turn++) {
        if (!(turns_of[symmetry] & TURN(turn)))
            continue;
        int partner = gp_turn_cell(size, turn, cell);
        if (!memchr(orbit, partner, (size_t)count))
            orbit[count++] = (uint8_t)partner;
    }
    return count;
}

bool gp_has_symmetry(const gp_grid *grid, int size, gp_symmetry symmetry)
{
    for (int turn = 1; turn < GP_TURN_COUNT; turn++) {
        if (!(turns_of[symmetry] & TURN(turn)))
            continue;
        for (int cell = 0; cell < size * size; cell++) {
            if (grid->cells[cell] && !grid->cells[gp_turn_cell(size, turn, cell)])
                return false;
        }
    }
    return true;
}
