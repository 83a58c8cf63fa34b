#include "grid/symmetry.h"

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

int gp_turn_cell(const gp_lattice *lattice, int turn, int cell)
{
    gp_spot spot = lattice->spots[cell];
    int column = turn & 1 ? lattice->side - 1 - spot.column : spot.column;
    int row = turn & 2 ? lattice->side - 1 - spot.row : spot.row;
    return turn & 4 ? lattice->cells[column][row] : lattice->cells[row][column];
}

bool gp_symmetry_suits(gp_symmetry symmetry, const gp_lattice *lattice)
{
    return !(turns_of[symmetry] & ~lattice->turns);
}

unsigned gp_symmetry_turns(gp_symmetry symmetry)
{
    return turns_of[symmetry];
}

int gp_symmetry_orbit(gp_symmetry symmetry, const gp_lattice *lattice, int cell,
                      gp_cell orbit[GP_TURN_COUNT])
{
    int count = 0;
    orbit[count++] = (gp_cell)cell;
    for (int turn = 1; turn < GP_TURN_COUNT; turn++) {
        if (!(turns_of[symmetry] & TURN(turn)))
            continue;
        int partner = gp_turn_cell(lattice, turn, cell);
        int known = 0;
        while (known < count && orbit[known] != partner)
            known++;
        if (known == count)
            orbit[count++] = (gp_cell)partner;
    }
    return count;
}

bool gp_has_symmetry(const gp_grid *grid, const gp_lattice *lattice, gp_symmetry symmetry)
{
    if (!gp_symmetry_suits(symmetry, lattice))
        return false;
    for (int turn = 1; turn < GP_TURN_COUNT; turn++) {
        if (!(turns_of[symmetry] & TURN(turn)))
            continue;
        for (int cell = 0; cell < lattice->cell_count; cell++) {
            if (grid->cells[cell] && !grid->cells[gp_turn_cell(lattice, turn, cell)])
                return false;
        }
    }
    return true;
}
