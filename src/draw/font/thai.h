/* Thai has no spaces between its words, so libthai's dictionary finds them. That is loaded only
 * when Thai is met, and without it a line ends only at a space. */
#ifndef GP_DRAW_FONT_THAI_H
#define GP_DRAW_FONT_THAI_H

#include "draw/font/runs.h"

/* Zeroed to start with. */
typedef struct gp_thai {
    bool is_tried;
    void *dictionary;
} gp_thai;

/* Sets `starts_word` in the keys of Thai text. */
void gp_thai_find_words(gp_thai *thai, gp_runs *runs);
void gp_thai_free(gp_thai *thai);

#endif
