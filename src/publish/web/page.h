/* A puzzle as one web page that loads nothing: the review desk's player, with the puzzle, the look
 * and the fonts inside it.
 *
 *     page.c     the document
 *     bundle.c   the player's modules as one script
 *     board.c    the rules and their drawing, which the desk's server sends too
 *     limits.c   what those rules forbid, as tables
 *
 * The solution is not in it. The player knows the finished grid by a 32-bit seal. */
#ifndef GP_PUBLISH_WEB_PAGE_H
#define GP_PUBLISH_WEB_PAGE_H

#include "logic/record.h"
#include "publish/theme/look.h"
#include "publish/wording.h"

/* Text is "" where there is none. */
typedef struct gp_web_page {
    const gp_record *record;
    gp_cells highlighted;
    gp_grid_style style;
    const gp_look *look; /* or NULL for the style's font throughout */
    const gp_wording *wording;
    const char *language;
    const char *heading, *label; /* "Puzzle 12" and the book's title, say */
    const char *level, *rules, *foot;
} gp_web_page;

/* Appends the HTML. */
gp_status gp_web_page_write(gp_buffer *out, const gp_web_page *page, gp_error *error);

/* Appends a compiled-in JavaScript module, after all that it imports. */
void gp_bundle_script(gp_buffer *out, const char *path);

#endif
