/* Glyphs and their places are compared with hb-shape's, and their order with the typed text's. */
#include "draw/type.h"
#include "support/drawing.h"

#include <stdio.h>

#define NO_LIGATURES "--features=-liga,-clig,-calt"

/* Leaves out fillers, which are only for copying. */
static gp_picture set(gp_type type, const char *text)
{
    gp_picture picture = {0};
    gp_draw_text(&picture, &type, text, 0, 0, GP_ALIGN_LEFT);
    size_t kept = 0;
    for (size_t i = 0; i < picture.glyphs.count; i++)
        if (picture.glyphs.items[i].glyph->role != GP_GLYPH_FILLER)
            picture.glyphs.items[kept++] = picture.glyphs.items[i];
    picture.glyphs.count = kept;
    return picture;
}

/* Frees the picture, whose type is 1,000 points. hb-shape gives 100 units to each. */
static void assert_like_hb_shape(gp_picture picture, const char *font, const char *flags,
                                 const char *text)
{
    char command[600];
    snprintf(command, sizeof command,
             "LC_ALL=C.UTF-8 hb-shape --font-size=100000 --no-glyph-names --ned %s %s '%s'"
             " | tr '[|]' '\\n' > shaped",
             flags, font, text);
    ck_assert_int_eq(system(command), 0);
    gp_buffer lines = bytes_of("shaped");
    size_t count = 0;
    double shift = 0;
    for (char *line = strtok(lines.data, "\n"); line; line = strtok(NULL, "\n"), count++) {
        char *rest;
        unsigned long index = strtoul(line, &rest, 10);
        double x = *rest ? strtod(rest + 1, &rest) / 100 : 0;
        double y = *rest ? strtod(rest + 1, &rest) / 100 : 0;
        ck_assert_uint_lt(count, picture.glyphs.count);
        const gp_placed_glyph *ours = &picture.glyphs.items[count];
        shift = count ? shift : ours->at.x - x;
        REQUIRE(ours->glyph->index == index, "glyph %zu of \"%s\"", count, text);
        ck_assert_double_eq_tol(ours->at.x - shift, x, 2);
        ck_assert_double_eq_tol(ours->at.y, -y, 1);
    }
    ck_assert_uint_eq(count, picture.glyphs.count);
    gp_buffer_free(&lines);
    gp_picture_free(&picture);
}

START_TEST(glyphs_and_places_are_those_of_hb_shape)
{
    static const struct {
        const char *font, *flags, *text;
        gp_face face;
        bool ligatures;
    } cases[] = {
        {ROBOTO_FOLDER "Roboto-Regular.ttf", NO_LIGATURES, "AVATAR To LT P. difficult"},
        {ROBOTO_FOLDER "Roboto-Regular.ttf", "", "difficult flow", .ligatures = true},
        {ROBOTO_FOLDER "Roboto-Regular.ttf", "", "ГА судоку"},
        {NOTO_FOLDER "NotoSans-Regular.ttf", "", "q\u0301 Ọ\u0300yọ\u0301"},
        {BOOKMAN, NO_LIGATURES, "AVATAR To office"},
        {INTER, NO_LIGATURES " --variations=wght=700", "AVATAR To", GP_BOLD},
        {NOTO_FOLDER "NotoNaskhArabic-Regular.ttf", "", "سُودُوكُو للأطفال، لا بأس"},
        {NOTO_FOLDER "NotoSansHebrew-Regular.ttf", "", "סוּדוֹקוּ לִילָדִים"},
        {NOTO_FOLDER "NotoSansDevanagari-Regular.ttf", "", "क्षत्रिय पहेलियाँ पूर्ति द्वार।"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_type type = {test_family(cases[i].font), cases[i].face, 1000,
                        .ligatures = cases[i].ligatures};
        assert_like_hb_shape(set(type, cases[i].text), cases[i].font, cases[i].flags,
                             cases[i].text);
    }
}
END_TEST

START_TEST(a_script_that_the_family_lacks_is_shaped_in_its_own_font_and_not_letterspaced)
{
    gp_type type = {test_family(NULL), GP_BOLD, 1000, .tracking = 0.2};
    assert_like_hb_shape(set(type, "سودوكو سهل"), NOTO_FOLDER "NotoSansArabic-Bold.ttf", "",
                         "سودوكو سهل");
    assert_like_hb_shape(set(type, "सुडोकू हिन्दी"), NOTO_FOLDER "NotoSansDevanagari-Bold.ttf", "",
                         "सुडोकू हिन्दी");
}
END_TEST

START_TEST(letters_join_across_a_change_of_face)
{
    gp_type type = {.family = test_family("Noto Sans Arabic"), .size = 10};
    const char *const followers[] = {"\u0628", " "};
    unsigned forms[2];
    for (int i = 0; i < 2; i++) {
        const gp_span spans[] = {{"\u0647", GP_REGULAR}, {followers[i], GP_BOLD}};
        gp_paragraph paragraph = gp_paragraph_of_spans(&type, spans, 2, 100);
        gp_picture picture = {0};
        gp_draw_paragraph(&picture, &paragraph, (gp_point){0, 0}, GP_ALIGN_START);
        forms[i] = picture.glyphs.items[picture.glyphs.count - 1].glyph->index;
        gp_picture_free(&picture);
        gp_paragraph_free(&paragraph);
    }
    ck_assert_uint_ne(forms[0], forms[1]);
    ck_assert_uint_eq(forms[1], gp_family_glyph(type.family, GP_REGULAR, 0x0647)->index);
}
END_TEST

START_TEST(the_language_chooses_among_letter_forms)
{
    const char *font = NOTO_FOLDER "NotoSansDevanagari-Regular.ttf";
    gp_type type = {test_family(font), .size = 1000};
    gp_picture hindi = set(type, "शल");
    gp_fonts_set_language(test_fonts(), "mr");
    gp_picture marathi = set(type, "शल");
    ck_assert_uint_ne(hindi.glyphs.items[1].glyph->index, marathi.glyphs.items[1].glyph->index);
    assert_like_hb_shape(marathi, font, "--language=mr", "शल");
    gp_picture_free(&hindi);
}
END_TEST

/* `expected` has each line's characters from left to right, and '|' after it. */
static void assert_seen(const char *text, const char *widest, const char *expected, bool at_right)
{
    gp_type type = {.family = test_family(NULL), .size = 10};
    double width = gp_type_width(&type, widest) + 3;
    gp_paragraph paragraph = gp_paragraph_of(&type, text, width);
    gp_buffer seen = {0};
    for (int line = 0; line < paragraph.line_count; line++) {
        gp_picture picture = {0};
        gp_draw_paragraph_lines(&picture, &paragraph, line, 1, (gp_point){0, 0}, GP_ALIGN_START);
        for (size_t i = 0; i < picture.glyphs.count; i++)
            gp_buffer_puts(&seen, picture.glyphs.items[i].glyph->text);
        gp_buffer_putc(&seen, '|');
        gp_rect ink = gp_picture_bounds(&picture);
        ck_assert_double_lt(at_right ? width - ink.x - ink.width : ink.x, 1.5);
        gp_picture_free(&picture);
    }
    ck_assert_str_eq(seen.data, expected);
    gp_buffer_free(&seen);
    gp_paragraph_free(&paragraph);
}

/* Escapes, since an editor would reorder the letters themselves. */
#define ALEF "\u05D0"
#define BET "\u05D1"
#define GIMEL "\u05D2"

START_TEST(lines_are_broken_in_reading_order_and_then_turned)
{
    assert_seen(ALEF BET " 120 " GIMEL "!", "a long enough line", "!" GIMEL " 120 " BET ALEF "|",
                true);
    assert_seen(ALEF BET " one two " GIMEL, ALEF BET " one", "one " BET ALEF "|" GIMEL " two|",
                true);
    assert_seen("one " ALEF " " BET ".", "a long enough line", "one " BET " " ALEF ".|", false);
}
END_TEST

START_TEST(a_right_to_left_language_turns_every_paragraph_that_has_its_script)
{
    gp_fonts_set_language(test_fonts(), "he");
    assert_seen("KDP " ALEF BET ".", "a long enough line", "." BET ALEF " KDP|", true);
    assert_seen("In English.", "a long enough line", "In English.|", true);
}
END_TEST

SUITE(shape_test, glyphs_and_places_are_those_of_hb_shape,
      a_script_that_the_family_lacks_is_shaped_in_its_own_font_and_not_letterspaced,
      letters_join_across_a_change_of_face, the_language_chooses_among_letter_forms,
      lines_are_broken_in_reading_order_and_then_turned,
      a_right_to_left_language_turns_every_paragraph_that_has_its_script)
