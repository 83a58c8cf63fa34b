/* A YAML file as it is written, with no alias expanded. Private to config/. */
#ifndef GP_CONFIG_SPAN_H
#define GP_CONFIG_SPAN_H

#include "base/buffer.h"
#include "config/tree.h"

/* Places are offsets into the source. */
typedef struct gp_written {
    gp_node_kind kind;
    bool is_alias;
    bool is_block;     /* a list or mapping without brackets */
    size_t start, end; /* of the value, with its anchor and without space or comments round it */
    size_t opening;    /* of a block: a place on its first item's line */
    const char *key;   /* for a mapping's value; otherwise NULL */
    size_t lead;       /* where its key starts; otherwise `start` */
    size_t colon;      /* just after its key's colon */
    struct gp_written *items;
    size_t count;
} gp_written;

/* `source` must be one that gp_yaml_build() takes. */
gp_written gp_written_read(gp_arena *arena, const char *source);

/* These two are in emit.c. The first writes on one line. */
void gp_yaml_put_flow(gp_buffer *out, const gp_node *value, bool in_brackets);

/* What follows the colon of a key that stands `indent` spaces in. It starts with a space or a new
 * line. */
void gp_yaml_put_block(gp_buffer *out, const gp_node *value, int indent);

#endif
