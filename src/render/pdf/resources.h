/* The fonts and images that a PDF's pages use. Pages name them /F0, /F1... and /I0, /I1... */
#ifndef GP_RENDER_PDF_RESOURCES_H
#define GP_RENDER_PDF_RESOURCES_H

#include "render/pdf.h"
#include "render/pdf/font.h"

/* Empty when zeroed. */
typedef struct gp_pdf_resources {
    gp_colour_mode colour;
    GP_LIST(gp_pdf_font) fonts;
    GP_LIST(gp_pdf_code) codes; /* by a glyph's serial; zeroed until it is used */
    GP_LIST(const gp_image *) images;
} gp_pdf_resources;

void gp_pdf_resources_free(gp_pdf_resources *resources);

/* Each of these adds what it is given, if that is new. */
size_t gp_pdf_font_number(gp_pdf_resources *resources, gp_font *font);
gp_pdf_code gp_pdf_glyph_code(gp_pdf_resources *resources, const gp_glyph *glyph);
size_t gp_pdf_image_number(gp_pdf_resources *resources, const gp_image *image);

/* Embeds them all, and lists them in `dictionary`. */
gp_status gp_pdf_resources_embed(const gp_pdf_resources *resources, gp_haru *haru,
                                 gp_object *dictionary, gp_error *error);

#endif
