/* One JSON value as a puzzle. */
#ifndef GP_FORMATS_READ_JSON_PUZZLE_H
#define GP_FORMATS_READ_JSON_PUZZLE_H

#include "formats/entry.h"

#include <jansson.h>

/* Leaves any failure in the entry's refusal. */
gp_status gp_read_json_puzzle(gp_entry *entry, json_t *value);

/* Its givens alone. Returns false if it would be refused. */
bool gp_read_json_givens(gp_grid *out, json_t *value);

/* Whether it states rules of its own, or else has exactly one solution. */
bool gp_json_is_whole(json_t *value);

gp_status gp_refuse_json_nesting(gp_entry *entry);

/* What an object has under "puzzle" or the like, or NULL. */
json_t *gp_json_puzzle_member(json_t *object);

/* Whether the value is an object that stands for one cell. */
bool gp_json_is_cell(json_t *value);

/* Gives a puzzle the variant that is named by an object round it. */
gp_status gp_read_json_wrapping(gp_entry *entry, json_t *value);

#endif
