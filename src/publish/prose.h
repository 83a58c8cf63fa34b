/* The author's text: Markdown, read by md4c, as a flat list of blocks. docs/pages.md describes it.
 *
 *     prose_source.c   respells it, so that text written for the first release reads as it did
 *     prose.c          turns md4c's events into blocks
 *     flow_prose.c     sets them, with flow_table.c */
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
    GP_PROSE_QR,
    GP_PROSE_TABLE,
    GP_PROSE_BREAK, /* between two passages */
} gp_prose_kind;

/* A length, or a share of the column; or neither, for the size that suits. */
typedef struct gp_figure_width {
    double points, share;
} gp_figure_width;

/* "40mm" or "50%". */
gp_status gp_figure_width_parse(gp_figure_width *out, const char *text, gp_error *error);

typedef struct gp_prose_block {
    gp_prose_kind kind;
    gp_align align;
    int depth;                    /* how far it is indented, by lists and quotations */
    const char *marker;           /* an item's bullet or number */
    const gp_span *spans;         /* its words, or a figure's caption */
    const char *const *addresses; /* for each span, where it leads or NULL */
    size_t span_count;
    const char *path;      /* an image's, as written; or what a QR code holds */
    const gp_image *image; /* left for the caller to load */
    gp_figure_width width;
    const struct gp_prose_block *cells; /* a table's, row by row from its head */
    size_t columns, rows;
} gp_prose_block;

/* Markdown that cannot be set. */
typedef struct gp_prose_fault {
    int line; /* from 1 */
    const char *message;
} gp_prose_fault;

#define GP_MOST_PROSE_FAULTS 20

typedef struct gp_prose {
    gp_prose_block *blocks;
    size_t count;
    const gp_prose_fault *faults; /* the first so many */
    size_t fault_count;
    bool has_live_links; /* for the caller to set, if the PDF may have them */
} gp_prose;

/* Any text is valid: what cannot be set is printed as text, and listed among the faults. The result
 * is in `arena`. */
gp_prose gp_prose_parse(gp_arena *arena, const char *text);

#endif
