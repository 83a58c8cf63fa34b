/* Finding the puzzles in a JSON value, under whatever keys. */
#ifndef GP_FORMATS_READ_JSON_GROUPS_H
#define GP_FORMATS_READ_JSON_GROUPS_H

#include "base/memory.h"
#include "formats/entry.h"
#include "formats/read/source.h"

#include <jansson.h>

/* A puzzle, or something that holds some. All of it belongs to the value that was searched. */
typedef struct gp_json_find {
    json_t *value;   /* NULL if it lies too deep to be searched */
    const char *key; /* under which it stands, or NULL */
    size_t within;   /* the index of its holder, plus 1; or 0 */
} gp_json_find;

/* What it says of its puzzles is read once, as it may have thousands of keys. */
typedef struct gp_json_holder {
    gp_json_find place;
    bool has_named_list; /* it or one round it, so a lone value is no puzzle but a seed or a hash */
    bool is_read, states_variant;
    gp_variant variant;
    char unread[GP_UNREAD_SIZE];
    char *refusal; /* or NULL */
} gp_json_holder;

typedef struct gp_json_groups {
    GP_LIST(gp_json_find) puzzles;
    GP_LIST(gp_json_holder) holders;
    gp_source *source; /* is told what was left out */
} gp_json_groups;

/* Replaces the contents, in the file's order. A value that holds no puzzle is taken for one. */
void gp_json_groups_find(gp_json_groups *groups, gp_source *source, json_t *value);
void gp_json_groups_free(gp_json_groups *groups);

/* Reads or refuses one, with the variant that is named round it unless it names its own. */
void gp_json_groups_read(gp_entry *entry, gp_json_groups *groups, size_t index);

#endif
