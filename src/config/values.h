/* Typed values from a YAML tree. Every failure says where, what is wrong and how to mend it.
 *
 * A reader takes a mapping and a key, and leaves *out as it is when the key is absent or the
 * mapping is NULL, so set the defaults first. With a NULL key it reads the node itself, such as an
 * item of a list. A key that is there without a value is a mistake, except where text is wanted. */
#ifndef GP_CONFIG_VALUES_H
#define GP_CONFIG_VALUES_H

#include "config/date.h"
#include "config/length.h"
#include "config/tree.h"

/* The text belongs to the document. A key with no value gives "". */
gp_status gp_node_text(const char **out, const gp_node *map, const char *key, gp_error *error);

/* A file's name, made relative to the document's folder. The file need not exist, but must be
 * inside any fence (base/fence.h). */
gp_status gp_node_path(const char **out, const gp_node *map, const char *key, gp_error *error);

/* true, yes or on; false, no or off. */
gp_status gp_node_bool(bool *out, const gp_node *map, const char *key, gp_error *error);
gp_status gp_node_int(int *out, const gp_node *map, const char *key, int least, int most,
                      gp_error *error);
gp_status gp_node_decimal(double *out, const gp_node *map, const char *key, double least,
                          double most, gp_error *error);
gp_status gp_node_choice(int *out, const gp_node *map, const char *key, const char *const *names,
                         size_t count, gp_error *error);

/* In points, as are the bounds. */
gp_status gp_node_length(double *out, const gp_node *map, const char *key, double least,
                         double most, gp_error *error);
gp_status gp_node_page_size(gp_page_size *out, const gp_node *map, const char *key,
                            gp_error *error);
gp_status gp_node_date(gp_date *out, const gp_node *map, const char *key, gp_error *error);

typedef struct gp_nodes {
    const gp_node *items;
    size_t count;
} gp_nodes;

/* A list's items. A lone value counts as a list of one, and no value as a list of none. */
gp_nodes gp_node_list(const gp_node *map, const char *key);

/* Fails unless `map` has the key. `what` names the mapping, as in "a section". */
gp_status gp_node_require(const gp_node *map, const char *key, const char *what, gp_error *error);

/* Fails unless `map` is a mapping, NULL or empty. For mappings whose keys the user chooses. */
gp_status gp_node_check_map(const gp_node *map, const char *what, gp_error *error);

/* The same, and fails on a key that is not among `keys`:
 *     book.yaml:12:5: unknown key "per-pgae" in a section; did you mean "per_page"? */
gp_status gp_node_check_keys(const gp_node *map, const char *what, const char *const *keys,
                             size_t count, gp_error *error);

#endif
