/* Symmetries of the pattern of clues. */
#ifndef GP_GRID_SYMMETRY_H
#define GP_GRID_SYMMETRY_H

#include "grid/puzzle.h"

typedef enum gp_symmetry {
    GP_SYMMETRY_ROTATE180,
    GP_SYMMETRY_ROTATE90,
    GP_SYMMETRY_MIRROR,   /* left to right */
    GP_SYMMETRY_FLIP,     /* top to bottom */
    GP_SYMMETRY_DIAGONAL, /* about the diagonal that falls from the top left */
    GP_SYMMETRY_DIHEDRAL, /* all of the above */
    GP_SYMMETRY_NONE,
    GP_SYMMETRY_LOOSE, /* a point-symmetric start, then single cells; the result has none */
    GP_SYMMETRY_COUNT
} gp_symmetry;

extern const char *const gp_symmetry_names[GP_SYMMETRY_COUNT];

/* The square has eight rotations and reflections, or turns. In a turn's number, bit 0 reverses the
 * columns and bit 1 the rows, and then bit 2 transposes. A cell that lands in a gap is GP_NO_CELL.
 */
#define GP_TURN_COUNT 8
int gp_turn_cell(const gp_lattice *lattice, int turn, int cell);

/* Bit t is set if turn t leaves the symmetry's patterns unchanged. */
unsigned gp_symmetry_turns(gp_symmetry symmetry);

/* Whether the board's outline has the symmetry, as its clues then may. */
bool gp_symmetry_suits(gp_symmetry symmetry, const gp_lattice *lattice);

/* Lists the cell, first, and its partners under a symmetry that suits. Returns how many there are.
 */
int gp_symmetry_orbit(gp_symmetry symmetry, const gp_lattice *lattice, int cell,
                      gp_cell orbit[GP_TURN_COUNT]);

/* Whether the filled cells have this symmetry. Any pattern has "none" and "loose". */
bool gp_has_symmetry(const gp_grid *grid, const gp_lattice *lattice, gp_symmetry symmetry);

#endif
