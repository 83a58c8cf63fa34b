/* Writing JSON, on one line, straight into a buffer:
 *
 *     gp_json json = {.out = &buffer};
 *     gp_json_begin_object(&json, NULL);
 *     gp_json_record_keys(&json, record);
 *     gp_json_string(&json, "status", "approved");
 *     gp_json_end_object(&json);
 *
 * `key` is NULL at the top and inside an array. To read JSON, see formats/json_value.h. */
#ifndef GP_FORMATS_JSON_H
#define GP_FORMATS_JSON_H

#include "base/buffer.h"
#include "logic/record.h"

typedef struct gp_json {
    gp_buffer *out;
    int depth;
    bool needs_comma;
} gp_json;

void gp_json_begin_object(gp_json *json, const char *key);
void gp_json_end_object(gp_json *json);
void gp_json_begin_array(gp_json *json, const char *key);
void gp_json_end_array(gp_json *json);

/* NULL gives null. Bytes that are not UTF-8 become U+FFFD, so the result is always valid. */
void gp_json_string(gp_json *json, const char *key, const char *text);
void gp_json_integer(gp_json *json, const char *key, int64_t value);
void gp_json_bool(gp_json *json, const char *key, bool value);
void gp_json_null(gp_json *json, const char *key);

/* 32 gives 3.2. */
void gp_json_tenths(gp_json *json, const char *key, int tenths);

/* Rounded to `places`, from 1 to 9, without needless zeros: 54.0, 90.25. Null if not finite. */
void gp_json_decimal(gp_json *json, const char *key, double value, int places);

/* A grid as a puzzle string. */
void gp_json_grid(gp_json *json, const char *key, const gp_grid *grid, const gp_lattice *lattice);

/* These add keys to an object that is open. */

/* size, variant, puzzle, and any regions, cages and marks: all that a reader needs. */
void gp_json_puzzle_keys(gp_json *json, const gp_puzzle *puzzle);

/* id, the keys above, solution unless it is blank, clues, level, rating, hardest, techniques,
 * effort and minutes. */
void gp_json_record_keys(gp_json *json, const gp_record *record);

/* technique, name, rating, place, eliminate and text. `board` is the position before the step. */
void gp_json_step_keys(gp_json *json, const gp_board *board, const gp_step *step,
                       gp_notation notation);

/* An array of {"row": 4, "col": 5, "digit": 7}. */
void gp_json_candidates(gp_json *json, const char *key, const gp_candidate *candidates, int count,
                        const gp_lattice *lattice);

/* "row" and "col", from 1. */
void gp_json_spot_keys(gp_json *json, const gp_lattice *lattice, int cell);

#endif
