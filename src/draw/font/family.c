/* Families, and the fallback to other fonts for the characters that they lack. */
#include "draw/font/family.h"

#include "base/file.h"
#include "base/text.h"
#include "draw/font/script.h"

#include <string.h>

#define CHARACTER_COUNT 0x110000
#define PAGE_SIZE 256

/* What prints a character that was asked of a font. It may be another font. */
typedef struct choice {
    bool is_made;
    gp_font *font;
    const gp_glyph *alone;
} choice;

typedef struct gp_choice_pages {
    choice *pages[CHARACTER_COUNT / PAGE_SIZE];
} gp_choice_pages;

/* How the files of one family are usually named: Lato-Regular.ttf beside Lato-Bold.ttf. */
#define SPELLINGS 4
static const char *const face_endings[GP_FACE_COUNT][SPELLINGS] = {
    [GP_REGULAR] = {"-Regular", "-Roman", "-Book", " Regular"},
    [GP_BOLD] = {"-Bold", " Bold", "bd", "b"},
    [GP_ITALIC] = {"-Italic", "-Oblique", " Italic", "i"},
    [GP_BOLD_ITALIC] = {"-BoldItalic", "-BoldOblique", " Bold Italic", "bi"},
};

gp_fonts *gp_fonts_new(void)
{
    gp_fonts *fonts = gp_alloc(1, sizeof *fonts);
    fonts->catalogue = gp_catalogue_new();
    return fonts;
}

void gp_fonts_free(gp_fonts *fonts)
{
    if (!fonts)
        return;
    for (size_t i = 0; i < fonts->open.count; i++)
        gp_font_close(fonts->open.items[i]);
    free(fonts->open.items);
    for (size_t i = 0; i < GP_KEPT_RUNS; i++) {
        gp_buffer_free(&fonts->kept[i].key);
        hb_buffer_destroy(fonts->kept[i].glyphs);
    }
    gp_thai_free(&fonts->thai);
    gp_catalogue_free(fonts->catalogue);
    gp_arena_free(&fonts->arena);
    free(fonts);
}

void gp_fonts_set_language(gp_fonts *fonts, const char *code)
{
    fonts->language = gp_language_is_shaped(code) ? hb_language_from_string(code, -1) : NULL;
    fonts->is_right_to_left = gp_language_is_right_to_left(code);
}

bool gp_family_is_right_to_left(const gp_family *family)
{
    return family->fonts->is_right_to_left;
}

static bool is_at(const gp_font *font, gp_font_place place)
{
    return font->place.index == place.index && !strcmp(font->place.path, place.path) &&
           (!font->weight || font->place.weight == place.weight) &&
           (!font->slants || font->place.is_italic == place.is_italic);
}

static gp_status open_font(gp_font **out, gp_fonts *fonts, gp_font_place place, gp_error *error)
{
    for (size_t i = 0; i < fonts->open.count; i++) {
        if (is_at(fonts->open.items[i], place)) {
            *out = fonts->open.items[i];
            return GP_OK;
        }
    }
    GP_TRY(gp_font_open(out, place, &fonts->glyph_count, error));
    GP_PUSH(&fonts->open, *out);
    return GP_OK;
}

bool gp_is_font_path(const char *name)
{
    static const char *const endings[] = {"ttf", "ttc", "otf", "otc", "woff", "woff2", "pfb"};
    char *path = gp_weight_split(&(int){0}, name);
    bool found = gp_path_name(path) != path;
    for (size_t i = 0; i < GP_COUNT_OF(endings); i++)
        found |= gp_same_name(gp_path_extension(path), endings[i]);
    free(path);
    return found;
}

/* Where a file's name would say which face it is: before its ending, or before the axes of
 * Lora[wght].ttf or Lora-VariableFont_wght.ttf. */
static const char *face_part_end(const char *path)
{
    const char *name = gp_path_name(path);
    const char *const ends[] = {strchr(name, '['), strstr(name, "-VariableFont"),
                                strrchr(name, '.')};
    for (size_t i = 0; i < GP_COUNT_OF(ends); i++)
        if (ends[i])
            return ends[i];
    return name + strlen(name);
}

/* Returns NULL if the face is not beside the regular one. */
static gp_font *sibling_of(gp_fonts *fonts, gp_font_place place, gp_face face)
{
    const char *path = place.path;
    const char *rest = face_part_end(path);
    size_t stem = (size_t)(rest - path);
    for (int i = 0; i < SPELLINGS; i++) {
        const char *ending = face_endings[GP_REGULAR][i];
        size_t length = strlen(ending);
        if (stem > length && !strncmp(path + stem - length, ending, length))
            stem -= length;
    }
    for (int i = 0; i < SPELLINGS; i++) {
        place.path = gp_arena_printf(&fonts->arena, "%.*s%s%s", (int)stem, path,
                                     face_endings[face][i], rest);
        gp_font *font;
        gp_face wanted = face | (place.weight >= GP_LEAST_BOLD ? GP_BOLD : GP_REGULAR);
        if (open_font(&font, fonts, place, NULL) == GP_OK && font->style == wanted)
            return font;
    }
    return NULL;
}

/* A variable file has its own bold, and its italic file has the bold italic. */
static gp_status open_other_face(gp_family *family, gp_face face, int weight, gp_error *error)
{
    const gp_font *regular = family->faces[GP_REGULAR];
    const gp_font_place place = gp_place_of_face(regular->place.path, 0, face, weight);
    const gp_face varied = (regular->weight ? GP_BOLD : 0) | (regular->slants ? GP_ITALIC : 0);
    if (!(face & ~varied))
        return open_font(&family->faces[face], family->fonts, place, error);
    gp_font *sibling = sibling_of(family->fonts, place, face & ~varied);
    gp_face plainer = face == GP_BOLD_ITALIC ? GP_BOLD : GP_REGULAR;
    family->faces[face] = sibling ? sibling : family->faces[plainer];
    return GP_OK;
}

static gp_status open_files(gp_family *family, const char *name, gp_error *error)
{
    int weight;
    char *path = gp_weight_split(&weight, name);
    gp_status status = open_font(&family->faces[GP_REGULAR], family->fonts,
                                 gp_place_of_face(path, 0, GP_REGULAR, weight), error);
    if (status == GP_OK && weight && !family->faces[GP_REGULAR]->weight)
        status =
            GP_FAIL(error, GP_INVALID,
                    "%s is not a variable font, so it has only one weight; leave out \"%s\", or "
                    "name the file that has that weight",
                    path, name + strlen(path) + 1);
    for (gp_face face = GP_BOLD; status == GP_OK && face < GP_FACE_COUNT; face++)
        status = open_other_face(family, face, weight, error);
    free(path);
    return status;
}

static gp_status open_installed(gp_family *family, const char *name, gp_error *error)
{
    gp_font_place places[GP_FACE_COUNT];
    GP_TRY(gp_catalogue_family(places, family->fonts->catalogue, name, error));
    for (int face = 0; face < GP_FACE_COUNT; face++)
        GP_TRY(open_font(&family->faces[face], family->fonts, places[face], error));
    return GP_OK;
}

gp_status gp_fonts_family(gp_family **out, gp_fonts *fonts, const char *name, gp_error *error)
{
    gp_family *family = gp_arena_alloc(&fonts->arena, 1, sizeof *family);
    family->fonts = fonts;
    GP_TRY(name && gp_is_font_path(name) ? open_files(family, name, error)
                                         : open_installed(family, name, error));
    *out = family;
    return GP_OK;
}

static bool has_all(gp_font *font, const uint32_t *characters, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!gp_is_invisible(characters[i]) && !gp_font_has(font, characters[i]))
            return false;
    return true;
}

static gp_font *search(gp_fonts *fonts, gp_font *own, const uint32_t *characters, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (gp_character_check(characters[i], NULL) != GP_OK)
            return NULL;
    if (has_all(own, characters, count))
        return own;
    gp_font_place place;
    gp_font *other;
    const char *usual = gp_usual_family(*characters);
    if (usual && gp_catalogue_face(&place, fonts->catalogue, usual, own->style) &&
        open_font(&other, fonts, place, NULL) == GP_OK && has_all(other, characters, count))
        return other;
    for (int cursor = 0;
         gp_catalogue_next_with(&place, fonts->catalogue, own->style, *characters, &cursor);)
        if (open_font(&other, fonts, place, NULL) == GP_OK && has_all(other, characters, count))
            return other;
    return NULL;
}

static choice *choice_of(gp_font *font, uint32_t character)
{
    if (!font->choices)
        font->choices = gp_arena_alloc(&font->arena, 1, sizeof *font->choices);
    if (character >= CHARACTER_COUNT)
        character = GP_BAD_BYTES;
    choice **page = &font->choices->pages[character / PAGE_SIZE];
    if (!*page)
        *page = gp_arena_alloc(&font->arena, PAGE_SIZE, sizeof **page);
    return &(*page)[character % PAGE_SIZE];
}

static gp_font *font_for(gp_fonts *fonts, gp_font *own, uint32_t character)
{
    choice *chosen = choice_of(own, character);
    if (!chosen->is_made)
        chosen->font = search(fonts, own, &character, 1);
    chosen->is_made = true;
    return chosen->font;
}

gp_font *gp_family_font_for(gp_family *family, gp_face face, const uint32_t *characters,
                            size_t count)
{
    gp_font *own = family->faces[face];
    gp_font *font = font_for(family->fonts, own, *characters);
    for (size_t i = 1; i < count; i++)
        if (font_for(family->fonts, own, characters[i]) != font)
            return search(family->fonts, own, characters, count);
    return font;
}

const gp_glyph **gp_family_lone_glyph(gp_family *family, gp_face face, uint32_t character)
{
    return &choice_of(family->faces[face], character)->alone;
}

double gp_family_cap_height(gp_family *family, gp_face face)
{
    return family->faces[face]->cap_height;
}
