/* A puzzle's list of marks: building it, checking it, and writing it as a line of text. */
#ifndef GP_GRID_MARKS_H
#define GP_GRID_MARKS_H

#include "base/buffer.h"
#include "grid/puzzle.h"

/* Adds a mark as a file states it, refusing by name whatever does not fit. Set the size and variant
 * first. `value` is GP_NO_VALUE unless the mark has one. */
#define GP_NO_VALUE (-1)
gp_status gp_rules_add_mark(gp_rules *rules, int kind, const int *cells, int count, int value,
                            gp_error *error);

/* For gp_rules_check() and gp_rules_renumber(). The order is by key and then by cells, and the
 * cells of a mark that has no direction ascend. */
gp_status gp_check_marks(const gp_rules *rules, gp_error *error);
void gp_sort_marks(gp_rules *rules);

gp_cells gp_mark_cells(const gp_mark *mark);

/* Turns a mark end for end. */
void gp_mark_reverse(gp_mark *mark);

typedef struct gp_mark_text {
    char text[80];
} gp_mark_text;

/* "the white dot between r1c1 and r1c2", "the thermometer at r4c4", "the sandwich of row 2" */
gp_mark_text gp_mark_name(int size, const gp_mark *mark, gp_notation notation);

/* "white=r1c1+r1c2 sandwich:12=r2c1+r2c2+…", and "partly=kropki" if they are not all marked. */
void gp_write_marks(gp_buffer *out, const gp_rules *rules);
gp_status gp_read_marks(gp_rules *rules, const char *text, gp_error *error);

/* Says that not every pair of these variants is marked, if that means anything for them. */
gp_status gp_rules_mark_partly(gp_rules *rules, gp_variant variants, gp_error *error);

#endif
