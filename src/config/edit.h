/* Changing one value of a YAML file. The text is spliced, so its comments, order and spacing stay.
 *
 *     span.c   where each value stands in the text
 *     emit.c   writes a value
 *     edit.c   finds the place, and splices */
#ifndef GP_CONFIG_EDIT_H
#define GP_CONFIG_EDIT_H

#include "base/buffer.h"
#include "config/tree.h"

typedef enum gp_edit_kind {
    GP_EDIT_SET,    /* makes the mappings that lead to it */
    GP_EDIT_REMOVE, /* and any mapping that this leaves empty */
    GP_EDIT_INSERT, /* before the list's item; the index may be one past the last */
    GP_EDIT_COPY,   /* a list's item, with its comments */
    GP_EDIT_MOVE,   /* likewise */
    GP_EDIT_KIND_COUNT
} gp_edit_kind;

extern const char *const gp_edit_kind_names[GP_EDIT_KIND_COUNT];

typedef struct gp_edit {
    gp_edit_kind kind;
    const char *path;     /* as a JSON pointer: "/sections/0/count" */
    const gp_node *value; /* to set or insert */
    size_t to;            /* the index that an item moves to */
} gp_edit;

/* Appends the document's text with the change made. A list that the document has by an alias or
 * from one that it extends is first written out. It fails sooner than give a text that cannot be
 * read. */
gp_status gp_document_edit(gp_buffer *out, const gp_document *document, const gp_edit *edit,
                           gp_error *error);

#endif
