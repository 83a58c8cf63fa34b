/* The fonts and images that a PDF's pages use. Pages name them /F0, /F1... and /I0, /I1... */
#ifndef GP_RENDER_PDF_RESOURCES_H
#define GP_RENDER_PDF_RESOURCES_H

#include "render/images.h"
#include "render/pdf.h"
#include "render/pdf/font.h"

/* Empty when zeroed. */
typedef struct gp_pdf_resources {
    gp_colour_mode colour;
    gp_separator *separator;
    bool rich_greys;
    GP_LIST(gp_pdf_font) fonts;
    GP_LIST(gp_pdf_code) codes; /* by a glyph's serial; zeroed until it is used */
    gp_image_list images;
} gp_pdf_resources;

void gp_pdf_resources_free(gp_pdf_resources *resources);

/* Each of these adds what it is given, if that is new. */
size_t gp_pdf_font_number(gp_pdf_resources *resources, gp_font *font);
gp_pdf_code gp_pdf_glyph_code(gp_pdf_resources *resources, const gp_glyph *glyph);

/* Embeds them all, and lists them in `dictionary`. */
gp_status gp_pdf_resources_embed(gp_pdf_resources *resources, gp_haru *haru, gp_object *dictionary,
                                 gp_error *error);

#endif
