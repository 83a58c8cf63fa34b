#include "base/file.h"
#include "draw/type.h"
#include "support/drawing.h"

#include <stdio.h>
#include <unistd.h>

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

static size_t number_at(const char *bytes)
{
    size_t number = 0;
    for (int i = 0; i < 4; i++)
        number = number << 8 | (unsigned char)bytes[i];
    return number;
}

/* Saves Roboto with bytes changed at an offset in a table, or in the table's directory entry. */
static void write_altered_font(const char *path, const char *tag, bool in_table, size_t offset,
                               const char *bytes, size_t length)
{
    gp_buffer font = bytes_of(ROBOTO_FOLDER "Roboto-Regular.ttf");
    char *entry = memmem(font.data, font.length, tag, 4);
    memcpy((in_table ? font.data + number_at(entry + 8) : entry) + offset, bytes, length);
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

START_TEST(a_variable_font_gives_its_regular_and_bold_or_the_weight_named)
{
    static const char *const cases[][1 + GP_FACE_COUNT] = {
        {"Inter", "Inter-Regular", "Inter-Bold", "Inter-RegularItalic", "Inter-BoldItalic"},
        {INTER, "Inter-Regular", "Inter-Bold", "Inter-RegularItalic", "Inter-BoldItalic"},
        {"inter light", "Inter-Light", "Inter-Bold", "Inter-LightItalic", "Inter-BoldItalic"},
        {INTER " 600", "Inter-SemiBold", "Inter-ExtraBold", "Inter-SemiBoldItalic",
         "Inter-ExtraBoldItalic"},
        {"Lora[wght].ttf", "Inter-Regular", "Inter-Bold", "Inter-RegularItalic",
         "Inter-BoldItalic"},
        {"Vollkorn Medium", "Vollkorn-Medium", "Vollkorn-Medium", "Vollkorn-MediumItalic",
         "Vollkorn-MediumItalic"},
        {"DejaVu Sans Bold", "DejaVuSans-Bold", "DejaVuSans-Bold"},
    };
    ck_assert(!symlink(INTER_FOLDER "Inter-roman.var.ttf", "Lora[wght].ttf"));
    ck_assert(!symlink(INTER_FOLDER "Inter-italic.var.ttf", "Lora-Italic[wght].ttf"));
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++)
        for (gp_face face = 0; face < GP_FACE_COUNT && cases[i][1 + face]; face++)
            ck_assert_str_eq(name_of(test_family(cases[i][0]), face, 'a'), cases[i][1 + face]);
    assert_refused(ROBOTO_FOLDER "Roboto-Regular.ttf Light", "is not a variable font");
}
END_TEST

START_TEST(a_heavy_face_borrows_from_a_bold_one)
{
    static const char *const cases[][2] = {{"Dosis ExtraBold", "NotoSansHebrew-Bold"},
                                           {"Roboto Black", "NotoSansHebrew-Bold"},
                                           {"Roboto Medium", "NotoSansHebrew-Regular"}};
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++)
        ck_assert_str_eq(name_of(test_family(cases[i][0]), GP_REGULAR, U'א'), cases[i][1]);
}
END_TEST

START_TEST(a_lone_digit_is_a_lining_figure)
{
    gp_family *family = test_family("Vollkorn");
    for (uint32_t digit = '1'; digit <= '9'; digit++) {
        gp_rect ink = gp_family_glyph(family, GP_REGULAR, digit)->ink;
        ck_assert_double_lt(ink.y, -0.6);
        ck_assert_double_lt(ink.y + ink.height, 0.03);
        /* This bold has only old-style figures. */
        const gp_glyph *bold = gp_family_glyph(test_family("EB Garamond"), GP_BOLD, digit);
        ck_assert(bold->thickening > 0 && bold->ink.y < -0.6);
    }
    /* In running text the same 9 hangs below the line. */
    gp_picture picture = {0};
    gp_draw_text(&picture, &(gp_type){.family = family, .size = 1}, "9", 0, 0, GP_ALIGN_LEFT);
    gp_rect ink = gp_picture_bounds(&picture);
    ck_assert_double_gt(ink.y + ink.height, 0.08);
    gp_picture_free(&picture);
}
END_TEST

START_TEST(a_language_has_the_direction_of_its_script)
{
    static const char *const right[] = {"he", "ar", "AR", "ar-EG", "fa_IR",
                                        "ur", "yi", "ps", "pa-PK"};
    static const char *const left[] = {"en", "de-AT", "hi", "pa", "ja", "ku", "xx", ""};
    for (size_t i = 0; i < GP_COUNT_OF(right); i++)
        REQUIRE(gp_language_is_right_to_left(right[i]), "%s", right[i]);
    for (size_t i = 0; i < GP_COUNT_OF(left); i++)
        REQUIRE(!gp_language_is_right_to_left(left[i]), "%s", left[i]);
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
    static const char *const packages[][2] = {
        {"数独", "fonts-ipaexfont-gothic"}, {"सुडोकू", "fonts-noto-core"}, {"🦊", "fonts-symbola"}};
    for (size_t i = 0; i < GP_COUNT_OF(packages); i++) {
        ck_assert_int_eq(gp_type_check(test_family(NULL), packages[i][0], &error), GP_REFUSED);
        ASSERT_CONTAINS(error.message, packages[i][1]);
    }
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
    assert_refused("/usr/share/fonts/type1/urw-base35/NimbusSans-Regular.t1",
                   "neither TrueType nor OpenType");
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
    const char *entry = memmem(font.data, font.length, "loca", 4);
    size_t start = number_at(font.data + number_at(entry + 8) + 4 * (size_t)glyph->index);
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
    gp_type type = {.family = test_family("plain.ttf"), .size = 1};
    ck_assert_double_eq_tol(gp_type_width(&type, "HAVH"), gp_type_width(&type, "HVAH"), 1e-9);
    ck_assert_double_eq_tol(gp_type_width(&type, "HAVH"),
                            gp_type_width(&type, "HAHVH") - gp_type_width(&type, "H"), 1e-9);
}
END_TEST

START_TEST(text_that_cannot_be_printed_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"caf\xE9", "not valid UTF-8"},
        {"a\033b", "U+001B"},
        {"\U0010FFF0", "U+10FFF0"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_error error;
        ck_assert_int_ne(gp_type_check(test_family(NULL), cases[i][0], &error), GP_OK);
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
}
END_TEST

SUITE(font_test, a_variable_font_gives_its_regular_and_bold_or_the_weight_named,
      a_heavy_face_borrows_from_a_bold_one, a_lone_digit_is_a_lining_figure,
      a_language_has_the_direction_of_its_script, a_family_has_its_four_faces_by_name_or_by_file,
      a_character_that_the_family_lacks_comes_from_another_font,
      without_roboto_the_default_is_another_sans, without_any_font_the_package_is_named,
      a_font_that_cannot_be_embedded_is_refused_with_the_reason,
      a_blank_glyph_never_prints_as_nothing, a_font_without_a_kerning_table_is_set_unkerned,
      text_that_cannot_be_printed_is_refused_by_name)
