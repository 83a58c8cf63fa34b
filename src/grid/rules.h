/* What kind of puzzle this is: its size, its variant, and any regions, cages and marks. */
#ifndef GP_GRID_RULES_H
#define GP_GRID_RULES_H

#include "grid/lattice.h"

#define GP_MAX_SHAPED_SIZE 9 /* regions, cages and marks go up to 9x9 */
#define GP_MAX_SHAPED_CELLS 81
#define GP_NO_CAGE 255
#define GP_MAX_MARKS 216 /* every edge and line, and most cells */
#define GP_MAX_SUM_MARKS 64

/* A plain value whose unused parts are zero, so {.size = 9} is classic sudoku. Cells count from 0,
 * row by row. A 5x5 or 7x7 killer without regions has rows, columns and cages only. */
typedef struct gp_rules {
    int size;
    gp_variant variant;
    gp_variant partly_marked; /* those of its variants that leave some pairs unmarked */
    int cage_count, mark_count;
    bool has_regions;                       /* once a jigsaw has been given them */
    uint8_t region_of[GP_MAX_SHAPED_CELLS]; /* from 0 to size - 1 */
    uint8_t cage_of[GP_MAX_SHAPED_CELLS];   /* when there are cages; may be GP_NO_CAGE */
    uint8_t cage_sums[GP_MAX_SHAPED_CELLS];
    gp_mark
        marks[GP_MAX_MARKS]; /* last, as those past the count are never read; see grid/marks.h */
} gp_rules;

static inline const gp_lattice *gp_lattice_of(const gp_rules *rules)
{
    return gp_lattice_for(rules->size, rules->variant);
}

static inline int gp_rules_cell_count(const gp_rules *rules)
{
    return rules->variant & GP_BOARDS ? gp_lattice_of(rules)->cell_count
                                      : rules->size * rules->size;
}

/* The rows and columns of the usual box in a grid of this size; false for 5 and 7, which have none.
 */
bool gp_box_shape(int size, int *rows, int *columns);

/* The same for these rules, whose boxes may be tall. False for regions too. */
bool gp_rules_box_shape(const gp_rules *rules, int *rows, int *columns);

/* The cell's region or else its box, from 0 in reading order; where there are neither, its row. */
int gp_region_of(const gp_rules *rules, int cell);

/* Reads a box's rows by its columns, "3x2", as the size that it makes and GP_TALL_BOXES or 0. */
gp_status gp_box_parse(int *size, gp_variant *tall, const char *text, gp_error *error);

/* These build rules from what a file says, refusing by name whatever does not fit. Set the size
 * and variant first. Region labels are any integers, one for each cell. A killer that is given
 * regions becomes a jigsaw too. */
gp_status gp_rules_set_regions(gp_rules *rules, const int *labels, int count, gp_error *error);
gp_status gp_rules_add_cage(gp_rules *rules, int sum, const int *cells, int count, gp_error *error);

/* Whether the rules make sense. Everything else in the program may assume that they do. */
gp_status gp_rules_check(const gp_rules *rules, gp_error *error);

/* Numbers regions and cages by their first cell, and sorts the marks, so that equal rules compare
 * equal. */
void gp_rules_renumber(gp_rules *rules);
bool gp_rules_equal(const gp_rules *a, const gp_rules *b);

#endif
