/* The author's text, in a small part of Markdown: "#" and "##" headings, paragraphs parted by blank
 * lines, "-" and "1." lists, **bold**, *italic* and ![](image.png). A backslash makes the next
 * character plain, or breaks the line when it ends one. */
#ifndef GP_PUBLISH_PROSE_H
#define GP_PUBLISH_PROSE_H

#include "base/arena.h"
#include "draw/type.h"

typedef enum gp_prose_kind {
    GP_PROSE_PARAGRAPH,
    GP_PROSE_HEADING,
    GP_PROSE_SUBHEADING,
    GP_PROSE_ITEM,
    GP_PROSE_IMAGE,
} gp_prose_kind;

typedef struct gp_prose_block {
    gp_prose_kind kind;
    const char *marker; /* an item's bullet or number */
    const gp_span *spans;
    size_t span_count;
    const char *path;      /* an image's, as written */
    const gp_image *image; /* left for the caller to load */
} gp_prose_block;

typedef struct gp_prose {
    gp_prose_block *blocks;
    size_t count;
} gp_prose;

/* Any text is valid: a mark that is never closed is printed as it stands. The result is in `arena`.
 */
gp_prose gp_prose_parse(gp_arena *arena, const char *text);

#endif
