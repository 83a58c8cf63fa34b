/* The cells of one grid in JSON. */
#ifndef GP_FORMATS_READ_JSON_GRID_H
#define GP_FORMATS_READ_JSON_GRID_H

#include "formats/entry.h"

#include <jansson.h>

/* How an ipuz file writes its cells. Zeroed, they are written in the usual way. */
typedef struct gp_json_spelling {
    const char *charset; /* the symbols of the digits, in order */
    const json_t *empty;
    bool has_guesses; /* a cell may be a list of pencil marks, which counts as empty */
} gp_json_spelling;

/* Reads a string, a flat list of cells, or a list of rows. */
gp_status gp_read_json_grid(gp_grid *out, int *size, const json_t *value, gp_json_spelling spelling,
                            const char *subject, gp_error *error);

/* Fails unless the list is the rows of a grid from 4x4 to 16x16. */
gp_status gp_json_check_square(const json_t *rows, const char *subject, gp_error *error);

/* Leaves `out` as it is unless the value is a string. */
void gp_json_copy_text(char out[GP_TITLE_SIZE], const json_t *value);

/* Whether the value is a whole number of modest size, perhaps in quotes or with ".0". */
bool gp_json_as_int(int *out, const json_t *value);

/* The length of a string or a list; 0 for anything else. */
size_t gp_json_row_length(const json_t *row);

/* As gp_board_of_string(), for a string, a list of cells or a list of rows. */
gp_variant gp_read_json_board(gp_grid *out, const json_t *value);

#endif
