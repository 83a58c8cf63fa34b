/* The built-in layouts, and opening a layout together with those that it extends. */
#ifndef GP_CONFIG_TEMPLATE_H
#define GP_CONFIG_TEMPLATE_H

#include "base/memory.h"
#include "config/tree.h"

#define GP_BOOK_TEMPLATES "templates/books/"
#define GP_NEWSPAPER_TEMPLATES "templates/newspapers/"
#define GP_WORDING_TEMPLATES "templates/wording/"
#define GP_MOST_BASE_LAYOUTS 8 /* in a chain of `extends` */

typedef struct gp_template {
    const char *name;    /* "starter" */
    const char *path;    /* "templates/books/starter.yaml" */
    const char *summary; /* the first sentence of its opening comment */
    const char *text;
} gp_template;

typedef GP_LIST(gp_template) gp_template_list;

/* Appends the built-in YAML files of a folder, by name. The caller frees the list's items. */
void gp_templates_list(gp_template_list *out, gp_arena *arena, const char *folder);

/* Finds one of the list, or fails with the nearest name. `what` is such as "theme". */
gp_status gp_templates_find(gp_template *out, const gp_template_list *list, const char *typed,
                            const char *what, gp_error *error);

/* Finds a built-in file of a folder likewise. */
gp_status gp_template_choose(gp_template *out, gp_arena *arena, const char *folder,
                             const char *typed, const char *what, gp_error *error);

/* Opens `typed` as a file if there is one, and otherwise as the name of a template in `folder`.
 * Fails with the nearest name. It follows `extends`. The caller releases *out with
 * gp_document_free(). */
gp_status gp_template_open(gp_document **out, bool *is_built_in, const char *folder,
                           const char *typed, const gp_reporter *reporter, gp_error *error);

/* Follows the `extends` of a layout that was opened some other way. It names a file in the
 * document's folder, or a template in `folder`. */
gp_status gp_template_extend(gp_document *document, const char *folder, const gp_reporter *reporter,
                             gp_error *error);

#endif
