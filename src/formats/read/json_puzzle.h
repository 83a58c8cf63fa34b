/* One JSON value as a puzzle. */
#ifndef GP_FORMATS_READ_JSON_PUZZLE_H
#define GP_FORMATS_READ_JSON_PUZZLE_H

#include "formats/entry.h"

#include <jansson.h>

/* Leaves any failure in the entry's refusal. */
gp_status gp_read_json_puzzle(gp_entry *entry, json_t *value);

/* The list of puzzles that `value` is or holds, such as {"puzzles": [...]}; or NULL. */
json_t *gp_json_collection(json_t *value);

/* Gives a puzzle from that list, unless it names its own, the variant that is named round it. */
gp_status gp_read_json_wrapping(gp_entry *entry, json_t *value);

#endif
