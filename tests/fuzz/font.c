/* Opens a font file, then shapes some text in it and embeds the glyphs. */
#include "draw/type.h"

#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void use_family(gp_family *family)
{
    gp_picture picture = {0};
    gp_type type = {.family = family, .size = 10, .ligatures = true};
    gp_paragraph paragraph = gp_paragraph_of(&type, "17 AVTo fi Åї q\u0301 لاَ कि", 30);
    gp_draw_paragraph(&picture, &paragraph, (gp_point){0, 0}, GP_ALIGN_START);
    gp_font *font = gp_family_glyph(family, GP_REGULAR, '1')->font;
    GP_LIST(const gp_glyph *) used = {0};
    for (size_t i = 0; i < picture.glyphs.count; i++)
        if (picture.glyphs.items[i].glyph->font == font)
            GP_PUSH(&used, picture.glyphs.items[i].glyph);
    gp_font_describe(font);
    gp_buffer file = {0};
    gp_font_embed(&file, font, used.items, used.count, NULL);
    gp_buffer_free(&file);
    free((void *)used.items);
    gp_paragraph_free(&paragraph);
    gp_picture_free(&picture);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    if (!file || fwrite(data, 1, size, file) != size || fflush(file))
        abort();
    char path[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    gp_fonts *fonts = gp_fonts_new();
    gp_family *family;
    if (gp_fonts_family(&family, fonts, path, NULL) == GP_OK)
        use_family(family);
    gp_fonts_free(fonts);
    fclose(file);
    return 0;
}
