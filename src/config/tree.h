/* A YAML file as a tree of nodes that know where they stand. To read values, see config/values.h.
 *
 * Aliases and `<<` merges are already expanded, and no mapping holds a key twice. A value is plain
 * text until someone asks for it as a number or a truth, so `language: no` and `title: 1984` are
 * safe. Keys match in any letter case, and with '-' or ' ' for '_'. */
#ifndef GP_CONFIG_TREE_H
#define GP_CONFIG_TREE_H

#include "base/arena.h"
#include "base/reporter.h"

#include <stdbool.h>

#define GP_YAML_MAX_BYTES ((size_t)1 << 20)
#define GP_YAML_MAX_DEPTH 32
#define GP_YAML_MAX_NODES 200000 /* with every alias written out */
#define GP_YAML_MAX_KEYS 1000    /* in one mapping */
#define GP_YAML_MAX_ANCHORS 500

typedef enum gp_node_kind {
    GP_NODE_EMPTY, /* nothing after the colon, `~` or `null` */
    GP_NODE_TEXT,
    GP_NODE_LIST,
    GP_NODE_MAP,
} gp_node_kind;

/* Nodes and their text belong to the document. */
typedef struct gp_node {
    gp_node_kind kind;
    struct gp_document *document;
    int line, column;            /* from 1 */
    const char *text;            /* UTF-8; "" unless the kind is GP_NODE_TEXT */
    const struct gp_node *key;   /* for a mapping's value, its key; otherwise NULL */
    const struct gp_node *items; /* a list's items or a mapping's values, in the file's order */
    size_t count;
    const char *comment; /* a comment such as "#1" that looks like the rest of the value, or NULL */
} gp_node;

typedef struct gp_document {
    const char *name;   /* as messages show it: the path, or "built-in templates/books/kids.yaml" */
    const char *path;   /* NULL unless it was read from a file */
    const char *folder; /* where the files that it names are looked for */
    const char *source; /* its text, as UTF-8 with "\n" line ends */
    const gp_node *root; /* a mapping, which has no keys if the file is empty */
    gp_arena arena;      /* readers may allocate here whatever should last as long as the nodes */
    struct gp_document *base; /* the one that it extends and owns (config/extend.h), or NULL */
} gp_document;

/* In all of these the caller releases *out with gp_document_free(); it is NULL after a failure.
 * UTF-8, UTF-16 and Windows-1252 are all understood. A missing file is GP_NOT_FOUND. */
gp_status gp_document_parse(gp_document **out, const char *name, const void *bytes, size_t length,
                            gp_error *error);
gp_status gp_document_parse_file(gp_document **out, const char *path, const void *bytes,
                                 size_t length, gp_error *error); /* as if it held these bytes */
gp_status gp_document_read(gp_document **out, const char *path, gp_error *error);

/* Opens a built-in file, such as "config/levels.yaml". A file at that path in the working folder
 * wins, even if none is built in, and the reporter is told when it differs from the built-in. */
gp_status gp_document_builtin(gp_document **out, const char *path, const gp_reporter *reporter,
                              gp_error *error);

void gp_document_free(gp_document *document);

/* The value of a key. Returns NULL if it is absent or `map` is NULL or no mapping. */
const gp_node *gp_node_find(const gp_node *map, const char *key);

/* These put "book.yaml:12:5: " before the message. The second is for an error that is already set,
 * and returns its status. */
#define GP_NODE_FAIL(node, error, ...)                                                             \
    (gp_error_set(error, GP_INVALID, __VA_ARGS__), gp_node_blame(node, error), GP_INVALID)
gp_status gp_node_blame(const gp_node *node, gp_error *error);

/* "book.yaml:12:5", which lasts as long as the node. */
const char *gp_node_place(const gp_node *node);

/* Notes "book.yaml:12:5: warning: " and the message. */
void gp_node_warn(const gp_node *node, const gp_reporter *reporter, const char *format, ...)
    GP_PRINTF(3, 4);

#endif
