/* What a file states beside the givens: a solution, a position, boxes, regions and cages. */
#ifndef GP_FORMATS_READ_STATED_H
#define GP_FORMATS_READ_STATED_H

#include "formats/read/cells.h"

/* These refuse the entry if the grid is not of its size. `state` may repeat the givens. */
gp_status gp_entry_state_solution(gp_entry *entry, const gp_grid *solution, int size);
gp_status gp_entry_state_progress(gp_entry *entry, const gp_grid *state, int size);

/* A box's rows by its columns, as in "3x2". */
gp_status gp_entry_state_box(gp_entry *entry, const char *text);
gp_status gp_entry_state_box_sides(gp_entry *entry, int rows, int columns);

/* Regions written as one character for each cell. */
gp_status gp_entry_state_regions(gp_entry *entry, const char *text);

/* Adds a cage for each cell that has a sum: all the cells that have its label. */
gp_status gp_entry_state_cages(gp_entry *entry, const int *labels, const int *sums);

/* Gives the label of `cell` to all that have the label of `other`. */
void gp_join_labels(int *labels, int count, int cell, int other);

typedef struct gp_cell_group {
    int cells[GP_MAX_CELLS];
    int count;
} gp_cell_group;

/* Whether the cells, in any order, are the house's. */
bool gp_is_house(const gp_house *house, const gp_cell_group *group);

/* Notes something that the file has and that may hold a rule, so that no typo is blamed for it. */
void gp_entry_note_unread(gp_entry *entry, const char *what);

#endif
