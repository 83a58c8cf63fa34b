#include "base/file.h"
#include "draw/font/table.h"
#include "draw/type.h"
#include "support/drawing.h"

#include <math.h>
#include <stdio.h>

static const char *name_of(gp_family *family, gp_face face, uint32_t character)
{
    return gp_font_describe(gp_family_glyph(family, face, character)->font).name;
}

static void assert_refused(const char *font, const char *words)
{
    gp_error error;
    gp_family *family;
    ck_assert_int_ne(gp_fonts_family(&family, test_fonts(), font, &error), GP_OK);
    ASSERT_CONTAINS(error.message, words);
}

/* Saves Roboto with bytes changed at an offset in a table, or in the table's directory entry. */
static void write_altered_font(const char *path, const char *tag, bool in_table, size_t offset,
                               const char *bytes, size_t length)
{
    gp_buffer font = bytes_of(ROBOTO_FOLDER "Roboto-Regular.ttf");
    unsigned char *entry = memmem(font.data, font.length, tag, 4);
    size_t table = (size_t)entry[9] << 16 | (size_t)entry[10] << 8 | entry[11];
    memcpy((in_table ? font.data + table : (char *)entry) + offset, bytes, length);
    write_bytes(path, font.data, font.length);
    gp_buffer_free(&font);
}

static void use_only_fonts_in(const char *folder)
{
    char config[300];
    snprintf(config, sizeof config,
             "<fontconfig><dir>%s</dir><cachedir prefix=\"cwd\">cache</cachedir></fontconfig>",
             folder);
    write_file("fonts.conf", config);
    char *path = gp_path_absolute("fonts.conf");
    setenv("FONTCONFIG_FILE", path, 1);
    free(path);
}

START_TEST(pairs_are_kerned_as_harfbuzz_kerns_them)
{
    static const struct {
        const char *family;
        uint32_t first, second;
        int units; /* of 2048 to the em */
    } pairs[] = {
        {NULL, 'A', 'V', -87},
        {NULL, 'T', 'o', -99},
        {NULL, 'L', 'T', -275},
        {NULL, 'P', '.', -324},
        {NULL, '1', '1', 0},
        {NULL, U'Г', U'А', -194},
        {"DejaVu Sans", 'A', 'V', -131},
        {"DejaVu Sans", 'T', 'o', -348},
        {"DejaVu Sans", 'n', 'n', 0},
    };
    for (size_t i = 0; i < GP_COUNT_OF(pairs); i++) {
        gp_family *family = test_family(pairs[i].family);
        double ems = gp_glyph_kerning(gp_family_glyph(family, GP_REGULAR, pairs[i].first),
                                      gp_family_glyph(family, GP_REGULAR, pairs[i].second));
        ck_assert_int_eq(lround(ems * 2048), pairs[i].units);
    }
}
END_TEST

START_TEST(a_family_has_its_four_faces_by_name_or_by_file)
{
    const char *const names[] = {NULL, "roboto", ROBOTO_FOLDER "Roboto-Regular.ttf"};
    const char *const faces[] = {"Roboto-Regular", "Roboto-Bold", "Roboto-Italic",
                                 "Roboto-BoldItalic"};
    for (size_t i = 0; i < GP_COUNT_OF(names); i++)
        for (gp_face face = 0; face < GP_FACE_COUNT; face++)
            ck_assert_str_eq(name_of(test_family(names[i]), face, 'a'), faces[face]);
    ck_assert_str_eq(name_of(test_family("DejaVu Serif"), GP_BOLD, 'a'), "DejaVuSerif-Bold");
    ck_assert_str_eq(name_of(test_family("IPAexGothic"), GP_BOLD, 'a'), "IPAexGothic");
}
END_TEST

START_TEST(a_character_that_the_family_lacks_comes_from_another_font)
{
    const gp_glyph *glyph = gp_family_glyph(test_family(NULL), GP_BOLD, U'数');
    ck_assert_uint_ne(glyph->index, 0);
    ck_assert(!strstr(gp_font_describe(glyph->font).name, "Roboto"));
}
END_TEST

START_TEST(without_roboto_the_default_is_another_sans)
{
    use_only_fonts_in("/usr/share/fonts/truetype/dejavu");
    ck_assert_str_eq(name_of(test_family(NULL), GP_REGULAR, '5'), "DejaVuSans");
    gp_error error;
    ck_assert_int_eq(gp_type_check(test_family(NULL), "Sudoku 数独", &error), GP_REFUSED);
    ASSERT_CONTAINS(error.message, "\"数\" (U+6570)");
}
END_TEST

START_TEST(without_any_font_the_package_is_named)
{
    use_only_fonts_in("/nonexistent");
    assert_refused(NULL, "fonts-roboto-unhinted");
}
END_TEST

START_TEST(a_font_that_cannot_be_embedded_is_refused_with_the_reason)
{
    assert_refused("Robotto", "did you mean \"Roboto\"?");
    assert_refused("Zzyzx Grotesque", "fc-list");
    assert_refused("Nimbus Sans", "is not TrueType");
    assert_refused("/usr/share/fonts/opentype/urw-base35/NimbusSans-Regular.otf",
                   "is not TrueType");
    assert_refused("missing.ttf", "missing.ttf: ");

    gp_buffer font = bytes_of(ROBOTO_FOLDER "Roboto-Regular.ttf");
    write_bytes("cut.ttf", font.data, 300);
    gp_buffer_free(&font);
    assert_refused("cut.ttf", "damaged");
    write_altered_font("restricted.ttf", "OS/2", true, 8, "\0\2", 2);
    assert_refused("restricted.ttf", "licence forbids");
}
END_TEST

/* Saves Roboto with an outline of no contours for one character. */
static void write_font_with_blank(const char *path, uint32_t character)
{
    const gp_glyph *glyph = gp_family_glyph(test_family(NULL), GP_REGULAR, character);
    gp_buffer font = bytes_of(ROBOTO_FOLDER "Roboto-Regular.ttf");
    gp_sfnt file = {(const uint8_t *)font.data, font.length};
    size_t entry = (size_t)((char *)memmem(font.data, font.length, "loca", 4) - font.data);
    size_t start = gp_sfnt_u32(file, gp_sfnt_u32(file, entry + 8) + 4 * glyph->index);
    write_altered_font(path, "glyf", true, start, "\0\0", 2);
    gp_buffer_free(&font);
}

START_TEST(a_blank_glyph_never_prints_as_nothing)
{
    write_font_with_blank("digit.ttf", '5');
    assert_refused("digit.ttf", "digits are blank");
    write_font_with_blank("letter.ttf", 'G');
    ck_assert(gp_family_glyph(test_family("letter.ttf"), GP_REGULAR, 'G')->ink.width > 0.4);
}
END_TEST

START_TEST(a_font_without_a_kerning_table_is_set_unkerned)
{
    write_altered_font("plain.ttf", "GPOS", false, 0, "GPOX", 4);
    gp_family *family = test_family("plain.ttf");
    ck_assert(gp_glyph_kerning(gp_family_glyph(family, GP_BOLD, 'A'),
                               gp_family_glyph(family, GP_BOLD, 'V')) == 0);
}
END_TEST

START_TEST(text_that_cannot_be_set_properly_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"سودوكو", "Arabic script"},
        {"סודוקו", "Hebrew script"},
        {"सुडोकू", "Devanagari script"},
        {"ซูโดกุ", "Thai script"},
        {"\U0001E900", "right-to-left script"},
        {"caf\xE9", "not valid UTF-8"},
        {"a\033b", "U+001B"},
        {"q\u0301", "combining mark U+0301"},
        {"\U0010FFF0", "U+10FFF0"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_error error;
        ck_assert_int_ne(gp_type_check(test_family(NULL), cases[i][0], &error), GP_OK);
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
}
END_TEST

SUITE(font_test, pairs_are_kerned_as_harfbuzz_kerns_them,
      a_family_has_its_four_faces_by_name_or_by_file,
      a_character_that_the_family_lacks_comes_from_another_font,
      without_roboto_the_default_is_another_sans, without_any_font_the_package_is_named,
      a_font_that_cannot_be_embedded_is_refused_with_the_reason,
      a_blank_glyph_never_prints_as_nothing, a_font_without_a_kerning_table_is_set_unkerned,
      text_that_cannot_be_set_properly_is_refused_by_name)
