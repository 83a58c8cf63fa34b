/* The title page and the openers, as the theme arranges them. Each function fills an empty flow. */
#ifndef GP_PUBLISH_BOOK_DISPLAY_H
#define GP_PUBLISH_BOOK_DISPLAY_H

#include "publish/book/manuscript.h"

/* The page that opens a section, the hints or the solutions. */
typedef struct gp_opener {
    const char *title, *detail;
    int ordinal; /* among the sections, from 1; or 0 */
    bool is_hints;
    gp_level level; /* for its stars, or GP_NO_LEVEL */
    gp_prose text;
    const gp_image *image;          /* or NULL */
    const gp_book_puzzle *rules_of; /* or NULL for no rules */
    const gp_lesson *lesson;        /* or NULL */
} gp_opener;

void gp_set_title_page(gp_flow *flow, const gp_manuscript *book, const char *subtitle);
void gp_set_opener(gp_flow *flow, const gp_manuscript *book, const gp_opener *opener);

#endif
