/* The readers that layout.c shares its work with. */
#ifndef GP_PUBLISH_BOOK_LAYOUT_PARTS_H
#define GP_PUBLISH_BOOK_LAYOUT_PARTS_H

#include "base/text.h"
#include "publish/book/layout.h"

/* Whether the value is `none` or `false`. `node` may be NULL. */
static inline bool gp_layout_says_none(const gp_node *node)
{
    return node && (gp_same_name(node->text, "none") || gp_same_name(node->text, "false"));
}

/* `sections`, `hints` and `solutions`. */
gp_status gp_layout_read_puzzles(gp_layout *layout, gp_error *error);

/* `pupils` and `weeks`. It replaces the sections with the pupils' sheets. */
gp_status gp_layout_read_class(gp_layout *layout, gp_error *error);

/* A section's `symbols`, `pictures`, `pieces` and `words`, or else those of `grid`. */
gp_status gp_layout_read_symbols(gp_section *section, gp_layout *layout, gp_error *error);
gp_status gp_layout_read_words(gp_section *section, gp_layout *layout, const gp_node *node,
                               gp_error *error);

/* `front`, `back`, `copyright` and `cover`. The sections must have been read. */
gp_status gp_layout_read_matter(gp_layout *layout, gp_error *error);
gp_status gp_layout_read_cover(gp_layout *layout, const gp_node *map, gp_error *error);

/* The rest are in layout_text.c. Whatever they read belongs to the layout. */

/* `name` is looked for beside the file that `node` is in. */
gp_status gp_layout_load_image(gp_image **out, gp_layout *layout, const char *name,
                               gp_ink background, const gp_node *node, gp_error *error);

/* The image that `key` names, if any, to stand on white paper. */
gp_status gp_layout_read_image(gp_image **out, gp_layout *layout, const gp_node *map,
                               const char *key, gp_error *error);
gp_status gp_layout_check_qr(const char *text, const gp_node *node, gp_error *error);

/* The file that `node` names, as UTF-8. */
gp_status gp_layout_read_file(const char **text, const char **path, gp_layout *layout,
                              const gp_node *node, gp_error *error);

/* The text in such a file, or that under `key` if any, with its images loaded. */
gp_status gp_layout_read_prose_file(gp_prose *out, gp_layout *layout, const gp_node *node,
                                    gp_error *error);
gp_status gp_layout_read_prose(gp_prose *out, gp_layout *layout, const gp_node *map,
                               const char *key, gp_error *error);

#endif
