/* The one form that all disguises of a puzzle share, and the identity made from it.
 *
 * | Puzzles             | Count as the same under                                              |
 * |---------------------|----------------------------------------------------------------------|
 * | classic 6x6 and 9x9 | relabelling; row, column, band and stack swaps; transposition of 9x9 |
 * | every 4x4           | nothing, as there are only two essentially different solutions       |
 * | the rest            | the rotations and reflections that keep the boxes' shape, and        |
 * |                     | whatever relabelling keeps the rules (see relabel.h)                 |
 *
 * Tall boxes are the usual ones transposed. A classic 8x8 has the form of a jigsaw whose regions
 * are its boxes, as databases have held it.
 *
 * The canonical form has the least solution grid, then the least clue pattern (an empty cell is
 * less than a given), then the least regions, cages and marks. Keys and IDs are stored in databases
 * and printed in books, so nothing here may ever give a different result. */
#ifndef GP_GRID_CANONICAL_H
#define GP_GRID_CANONICAL_H

#include "grid/puzzle.h"

#include <stddef.h>

typedef struct gp_canonical {
    gp_puzzle puzzle;
    gp_grid solution;
    gp_cell source_cell[GP_MAX_CELLS];     /* the original cell behind each canonical one */
    uint8_t source_digit[GP_MAX_SIZE + 1]; /* likewise for digits; 0 stays 0 */
    bool is_reversed;                      /* each directed mark is turned end for end */
} gp_canonical;

/* `solution` must be the puzzle's. */
void gp_canonicalise(gp_canonical *out, const gp_puzzle *puzzle, const gp_grid *solution);

/* Databases hold some classic 6x6s and 8x8s as jigsaws whose regions are their boxes. Turns either
 * reading of such a puzzle into the other, and returns false for any other puzzle. */
bool gp_read_other_way(gp_puzzle *puzzle);

#define GP_ID_LENGTH 12
#define GP_MAX_KEY_LENGTH 320 /* for a killer with regions and marks */

typedef struct gp_identity {
    char id[GP_ID_LENGTH + 1];      /* Crockford base 32: 60 bits of the key's hash */
    uint64_t hash;                  /* those 60 bits */
    uint64_t solution_hash;         /* equal for two puzzles with one solution, in any disguise */
    size_t key_length;              /* about 28 bytes for classic 9x9 */
    uint8_t key[GP_MAX_KEY_LENGTH]; /* the canonical form, packed; equal only for equal puzzles */
} gp_identity;

void gp_identify(gp_identity *out, const gp_canonical *canonical);

/* Equal for two grids of one size that differ only in their digits' names, a turn or a mirror. */
uint64_t gp_look_hash(const gp_grid *givens, int size);

/* The hash that an ID spells. Returns false unless it is a whole ID, as gp_identify() writes it. */
bool gp_id_hash(uint64_t *out, const char *id);

/* Tidies an ID or its start as someone typed it: letter case, hyphens, O for 0, I and L for 1.
 * Returns false if it cannot be one. */
bool gp_id_normalise(char out[GP_ID_LENGTH + 1], const char *typed);

#endif
