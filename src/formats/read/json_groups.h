/* Finding the puzzles in a JSON value that is not one itself, under whatever keys. */
#ifndef GP_FORMATS_READ_JSON_GROUPS_H
#define GP_FORMATS_READ_JSON_GROUPS_H

#include "base/memory.h"
#include "formats/entry.h"

#include <jansson.h>

/* A puzzle, or something that holds some. All of it belongs to the value that was searched. */
typedef struct gp_json_find {
    json_t *value;
    const char *key; /* under which it stands, or NULL */
    size_t within;   /* the index of its holder, plus 1; or 0 */
} gp_json_find;

typedef struct gp_json_groups {
    GP_LIST(gp_json_find) puzzles, holders;
} gp_json_groups;

/* Replaces the contents, in the file's order. There are no puzzles if the value is no collection.
 */
void gp_json_groups_find(gp_json_groups *groups, json_t *value);
void gp_json_groups_free(gp_json_groups *groups);

/* Reads one, with the variant that is named round it unless it names its own. */
gp_status gp_json_groups_read(gp_entry *entry, const gp_json_groups *groups, size_t index);

#endif
