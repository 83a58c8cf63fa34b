#include "draw/font/catalogue.h"

#include "base/file.h"
#include "base/text.h"

#include <fontconfig/fontconfig.h>
#include <string.h>

#define DEFAULT_FAMILY "Roboto"
#define SECOND_FAMILY "DejaVu Sans" /* nearly always installed, with most symbols */
#define DEBIAN_ROBOTO "/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/Roboto-"

static const char *const debian_roboto[GP_FACE_COUNT] = {
    DEBIAN_ROBOTO "Regular.ttf", DEBIAN_ROBOTO "Bold.ttf", DEBIAN_ROBOTO "Italic.ttf",
    DEBIAN_ROBOTO "BoldItalic.ttf"};

struct gp_catalogue {
    FcConfig *config;
    FcFontSet *ranked[GP_FACE_COUNT]; /* every font, the nearest to the default family first */
};

gp_catalogue *gp_catalogue_new(void)
{
    return gp_alloc(1, sizeof(gp_catalogue));
}

void gp_catalogue_free(gp_catalogue *catalogue)
{
    for (int face = 0; face < GP_FACE_COUNT; face++)
        if (catalogue->ranked[face])
            FcFontSetDestroy(catalogue->ranked[face]);
    if (catalogue->config)
        FcConfigDestroy(catalogue->config);
    free(catalogue);
}

static const FcFontSet *ranked_fonts(gp_catalogue *catalogue, gp_face face)
{
    static const FcFontSet none;
    if (!catalogue->config)
        catalogue->config = FcInitLoadConfigAndFonts();
    if (catalogue->config && !catalogue->ranked[face]) {
        FcPattern *wanted = FcPatternBuild(
            NULL, FC_FAMILY, FcTypeString, DEFAULT_FAMILY, FC_FAMILY, FcTypeString, SECOND_FAMILY,
            FC_FAMILY, FcTypeString, "sans-serif", FC_WEIGHT, FcTypeInteger,
            face & GP_BOLD ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR, FC_SLANT, FcTypeInteger,
            face & GP_ITALIC ? FC_SLANT_ITALIC : FC_SLANT_ROMAN, FC_WIDTH, FcTypeInteger,
            FC_WIDTH_NORMAL, NULL);
        FcResult result;
        FcConfigSubstitute(catalogue->config, wanted, FcMatchPattern);
        catalogue->ranked[face] = FcFontSort(catalogue->config, wanted, FcFalse, NULL, &result);
        FcPatternDestroy(wanted);
    }
    return catalogue->ranked[face] ? catalogue->ranked[face] : &none;
}

/* A property may have several values, such as a name in two languages. NULL past the last. */
static const char *text_of(const FcPattern *font, const char *property, int which)
{
    FcChar8 *text = NULL;
    FcPatternGetString(font, property, which, &text);
    return (const char *)text;
}

static int number_of(const FcPattern *font, const char *property)
{
    int number = 0;
    FcPatternGetInteger(font, property, 0, &number);
    return number;
}

static bool is_true(const FcPattern *font, const char *property)
{
    FcBool truth = FcFalse;
    FcPatternGetBool(font, property, 0, &truth);
    return truth;
}

static gp_font_place place_of(const FcPattern *font, gp_face face, int regular_weight)
{
    return gp_place_of_face(text_of(font, FC_FILE, 0), number_of(font, FC_INDEX), face,
                            regular_weight);
}

static bool has_format(const FcPattern *font, const char *format)
{
    return text_of(font, FC_FONTFORMAT, 0) && !strcmp(text_of(font, FC_FONTFORMAT, 0), format);
}

/* A variable font is listed once for each of its named instances, and once more as a whole. */
static bool is_embeddable(const FcPattern *font)
{
    return (has_format(font, "TrueType") || has_format(font, "CFF")) && !is_true(font, FC_COLOR) &&
           !is_true(font, FC_VARIABLE) && text_of(font, FC_FILE, 0) && text_of(font, FC_FAMILY, 0);
}

/* Static TrueType wins wherever there is a choice. Books were built with it alone in version 1.0,
 * and another font's widths could move their pages. An index above 16 bits is an instance's. */
static bool is_first_choice(const FcPattern *font)
{
    return has_format(font, "TrueType") && !(number_of(font, FC_INDEX) >> 16);
}

static bool has_character(const FcPattern *font, uint32_t character)
{
    FcCharSet *characters = NULL;
    FcPatternGetCharSet(font, FC_CHARSET, 0, &characters);
    return characters && FcCharSetHasChar(characters, character);
}

static bool is_of_family(const FcPattern *font, const char *name)
{
    for (int i = 0; text_of(font, FC_FAMILY, i); i++)
        if (gp_same_name(text_of(font, FC_FAMILY, i), name))
            return true;
    return false;
}

/* How unlike the face a font is: the wrong slant is worst, then the wrong width, then weight. */
static int distance_from(const FcPattern *font, gp_face face, int regular_weight)
{
    bool slanted = number_of(font, FC_SLANT) != FC_SLANT_ROMAN;
    int weight = FcWeightFromOpenType(gp_face_weight(face, regular_weight));
    int distance = (slanted != !!(face & GP_ITALIC)) * 100000 +
                   abs(number_of(font, FC_WIDTH) - FC_WIDTH_NORMAL) * 500 +
                   abs(number_of(font, FC_WEIGHT) - weight);
    return 2 * distance + !is_first_choice(font);
}

static const FcPattern *nearest_face(const FcFontSet *fonts, const char *name, gp_face face,
                                     int weight)
{
    const FcPattern *best = NULL;
    for (int i = 0; i < fonts->nfont; i++) {
        const FcPattern *font = fonts->fonts[i];
        if (is_embeddable(font) && is_of_family(font, name) &&
            (!best || distance_from(font, face, weight) < distance_from(best, face, weight)))
            best = font;
    }
    return best;
}

static gp_status refuse_family(const FcFontSet *fonts, const char *name, gp_error *error)
{
    GP_LIST(const char *) usable = {0};
    bool installed = false;
    for (int i = 0; i < fonts->nfont; i++) {
        installed |= is_of_family(fonts->fonts[i], name);
        if (is_embeddable(fonts->fonts[i]))
            GP_PUSH(&usable, text_of(fonts->fonts[i], FC_FAMILY, 0));
    }
    const char *nearest = gp_nearest_name(name, usable.items, usable.count);
    free(usable.items);
    if (!installed && nearest)
        return GP_FAIL(error, GP_NOT_FOUND, "no font \"%s\" is installed; did you mean \"%s\"?",
                       name, nearest);
    gp_error_set(error, GP_NOT_FOUND,
                 installed ? "the font \"%s\" has no TrueType or OpenType outlines to embed"
                           : "no font \"%s\" is installed",
                 name);
    gp_error_append(error, "; give the path of a .ttf or .otf file, or one of the families that "
                           "`fc-list : family` lists");
    return GP_NOT_FOUND;
}

/* Someone who has set up fontconfig by hand gets fontconfig's answer. */
static bool find_debian_roboto(gp_font_place faces[GP_FACE_COUNT])
{
    bool found = !getenv("FONTCONFIG_FILE") && !getenv("FONTCONFIG_PATH");
    for (int face = 0; face < GP_FACE_COUNT && found; face++) {
        faces[face] = (gp_font_place){.path = debian_roboto[face]};
        found = gp_path_exists(debian_roboto[face]);
    }
    return found;
}

/* The cursor goes through the fonts twice: for the first choices, then for the rest. */
static const FcPattern *next_with(const FcFontSet *fonts, uint32_t character, int *cursor)
{
    while (*cursor < 2 * fonts->nfont) {
        bool is_first_pass = *cursor < fonts->nfont;
        const FcPattern *font = fonts->fonts[(*cursor)++ % fonts->nfont];
        if (has_character(font, character) && is_embeddable(font) &&
            is_first_choice(font) == is_first_pass)
            return font;
    }
    return NULL;
}

/* "Archivo Black" is a family, where "Inter Black" is a weight of one. */
static bool find_faces(gp_font_place faces[GP_FACE_COUNT], const FcFontSet *fonts, const char *name)
{
    int weight;
    char *stem = gp_weight_split(&weight, name);
    const char *family = nearest_face(fonts, name, GP_REGULAR, weight) ? name : stem;
    const FcPattern *font = NULL;
    for (gp_face face = 0; face < GP_FACE_COUNT; face++)
        if ((font = nearest_face(fonts, family, face, weight)))
            faces[face] = place_of(font, face, weight);
    free(stem);
    return font != NULL;
}

gp_status gp_catalogue_family(gp_font_place faces[GP_FACE_COUNT], gp_catalogue *catalogue,
                              const char *name, gp_error *error)
{
    if ((!name || gp_same_name(name, DEFAULT_FAMILY)) && find_debian_roboto(faces))
        return GP_OK;
    const FcFontSet *fonts = ranked_fonts(catalogue, GP_REGULAR);
    if (!name) {
        const FcPattern *first = next_with(fonts, '9', &(int){0});
        if (!first)
            return GP_FAIL(error, GP_NOT_FOUND,
                           "no font is installed; install Roboto (on Debian, the package "
                           "fonts-roboto-unhinted)");
        name = text_of(first, FC_FAMILY, 0);
    }
    return find_faces(faces, fonts, name) ? GP_OK : refuse_family(fonts, name, error);
}

bool gp_catalogue_face(gp_font_place *out, gp_catalogue *catalogue, const char *name, gp_face face)
{
    const FcPattern *font = nearest_face(ranked_fonts(catalogue, GP_REGULAR), name, face, 0);
    if (font)
        *out = place_of(font, face, 0);
    return font != NULL;
}

bool gp_catalogue_next_with(gp_font_place *out, gp_catalogue *catalogue, gp_face face,
                            uint32_t character, int *cursor)
{
    const FcPattern *font = next_with(ranked_fonts(catalogue, face), character, cursor);
    if (font)
        *out = place_of(font, face, 0);
    return font != NULL;
}

const char *gp_catalogue_next_family(gp_catalogue *catalogue, int *cursor)
{
    const FcFontSet *fonts = ranked_fonts(catalogue, GP_REGULAR);
    const FcPattern *font = next_with(fonts, 'g', cursor);
    while (font && !has_character(font, '9'))
        font = next_with(fonts, 'g', cursor);
    return font ? text_of(font, FC_FAMILY, 0) : NULL;
}
