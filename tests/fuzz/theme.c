/* A theme is refused with a message, or has ornaments that can all be drawn. */
#include "fuzz/harness.h"
#include "publish/theme/look.h"

#include <math.h>

static void draw_ornaments(const gp_theme *theme, gp_fonts *fonts)
{
    gp_look look = {.theme = theme, .size = 10, .in_colour = true};
    for (gp_font_role role = 0; role < GP_FONT_ROLE_COUNT; role++)
        ENSURE(gp_fonts_family(&look.families[role], fonts, NULL, NULL) == GP_OK);
    for (gp_style style = 0; style < GP_STYLE_COUNT; style++)
        ENSURE(isfinite(gp_look_type(&look, style).size));
    gp_picture picture = {0};
    for (size_t i = 0; i < theme->ornament_names.count; i++, look.turn++) {
        const double aspect = gp_ornament_aspect(&theme->ornaments[i]);
        ENSURE(isfinite(aspect) && aspect > 0);
        gp_draw_ornament(&picture, &look, &theme->ornaments[i], (gp_rect){0, 0, 100, 50});
    }
    gp_picture_free(&picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static gp_fonts *fonts;
    if (!fonts)
        fonts = gp_fonts_new();
    gp_error error;
    gp_document *document;
    if (gp_document_parse(&document, "theme.yaml", bytes, length, &error) != GP_OK)
        return 0;
    const project folder = enter_project();
    gp_theme theme;
    if (gp_theme_read(&theme, document->root, NULL, &error) == GP_OK)
        draw_ornaments(&theme, fonts);
    else
        ENSURE(error.message[0]);
    gp_theme_free(&theme);
    gp_document_free(document);
    leave_project(&folder);
    return 0;
}
