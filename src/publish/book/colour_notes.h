/* Tells the user where a file's colours will not print as they look on a screen. */
#ifndef GP_PUBLISH_BOOK_COLOUR_NOTES_H
#define GP_PUBLISH_BOOK_COLOUR_NOTES_H

#include "publish/book/layout.h"
#include "render/images.h"
#include "render/pdf.h"

/* What one file's pages hold. Set the first three, and zero the rest. */
typedef struct gp_colour_notes {
    const gp_layout *layout;
    const char *part; /* "cover" or "interior" */
    gp_colour_mode mode;
    GP_LIST(gp_ink) colours;
    gp_image_list images;
} gp_colour_notes;

void gp_colour_notes_add(gp_colour_notes *notes, const gp_picture *picture);
void gp_colour_notes_report(const gp_colour_notes *notes, gp_separator *separator,
                            const gp_reporter *reporter);
void gp_colour_notes_free(gp_colour_notes *notes);

#endif
