#include "base/random.h"
#include "draw/type.h"
#include "support/drawing.h"

#include <stdio.h>

static gp_type ten_point(void)
{
    return (gp_type){.family = test_family(NULL), .size = 10};
}

/* Frees the paragraph. `expected` has '|' after each line. */
static void assert_lines(gp_paragraph paragraph, const char *expected)
{
    gp_buffer text = {0};
    gp_picture picture = {0};
    for (int line = 0; line < paragraph.line_count; line++) {
        gp_picture_clear(&picture);
        gp_draw_paragraph_lines(&picture, &paragraph, line, 1, (gp_point){0, 0}, GP_ALIGN_LEFT);
        for (size_t i = 0; i < picture.items.count; i++)
            gp_item_text(&text, &picture, &picture.items.items[i]);
        gp_buffer_putc(&text, '|');
    }
    ck_assert_str_eq(gp_buffer_text(&text), expected);
    gp_buffer_free(&text);
    gp_picture_free(&picture);
    gp_paragraph_free(&paragraph);
}

/* Sets the text in a measure that just holds `widest`. */
static void assert_breaks(const char *text, const char *widest, const char *expected)
{
    gp_type type = ten_point();
    assert_lines(gp_paragraph_of(&type, text, gp_type_width(&type, widest) + 0.01), expected);
}

START_TEST(lines_break_at_spaces_hyphens_and_line_ends)
{
    assert_breaks("one two  three", "one two", "one two|three|");
    assert_breaks("a well-known", "a well-kno", "a well-|known|");
    assert_breaks("the 1–9 rule", "the 1–", "the|1–9|rule|");
    assert_breaks("one\r\n\ntwo\tthree", "two three", "one||two three|");
    assert_breaks("ah mais quoi ?", "ah mais quoi", "ah mais|quoi ?|");
    assert_breaks("on page\u00A012", "on page 1", "on|page\u00A012|");
    assert_breaks("", "a", "");
}
END_TEST

START_TEST(japanese_breaks_anywhere_but_before_a_stop_or_after_an_opening_bracket)
{
    assert_breaks("数独です。毎日「一問」", "数独です", "数独で|す。毎日|「一問」|");
    assert_breaks("今日は「数独」", "数独です", "今日は|「数独」|");
}
END_TEST

/* The words are: book, volume, this, has, puzzle. */
START_TEST(thai_breaks_between_its_words)
{
    assert_breaks("หนังสือเล่มนี้มีปริศนา", "หนังสือเล่มนี้มีปริศ", "หนังสือเล่มนี้มี|ปริศนา|");
    assert_breaks("(หนังสือเล่ม)", "(หนังสือเล่ม", "(หนังสือ|เล่ม)|");
}
END_TEST

START_TEST(an_emoji_keeps_its_text_but_shows_no_loose_skin_tone_or_keycap)
{
    static const char *const cases[][2] = {
        {"👍🏽", "👍"}, {"👩🏿\u200D💻", "👩💻"}, {"1\uFE0F\u20E3", "1"}, {"🏽", "🏽"}};
    const gp_type type = {test_family("Symbola"), .size = 10};
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        ck_assert_double_eq(gp_type_width(&type, cases[i][0]), gp_type_width(&type, cases[i][1]));
        char line[32];
        snprintf(line, sizeof line, "%s|", cases[i][0]);
        assert_lines(gp_paragraph_of(&type, cases[i][0], 100), line);
    }
}
END_TEST

START_TEST(a_word_wider_than_the_line_is_split_and_not_cut)
{
    assert_breaks("nnnnnnn", "nnn", "nnn|nnn|n|");
}
END_TEST

START_TEST(text_is_composed_and_loses_its_invisible_characters)
{
    assert_breaks("cafe\u0301 su\u00ADdo\u200Bku", "a long enough line", "caf\u00E9 sudoku|");
}
END_TEST

START_TEST(spans_take_their_own_faces)
{
    gp_type type = ten_point();
    type.face = GP_ITALIC;
    const gp_span spans[] = {{"each ", GP_REGULAR}, {"row", GP_BOLD}};
    gp_paragraph paragraph = gp_paragraph_of_spans(&type, spans, 2, 500);
    gp_picture picture = {0};
    gp_draw_paragraph(&picture, &paragraph, (gp_point){0, 0}, GP_ALIGN_LEFT);
    ck_assert_str_eq(gp_font_describe(picture.glyphs.items[0].glyph->font).name, "Roboto-Italic");
    ck_assert_str_eq(gp_font_describe(picture.glyphs.items[5].glyph->font).name,
                     "Roboto-BoldItalic");
    gp_picture_free(&picture);
    assert_lines(paragraph, "each row|");
}
END_TEST

START_TEST(a_title_shrinks_to_its_room_and_evens_its_lines)
{
    gp_type type = ten_point();
    double width = gp_type_width(&type, "one two one two one");
    assert_lines(gp_paragraph_fitted(&type, "one two one two one two", width, 100, 5),
                 "one two one|two one two|");

    gp_paragraph shrunk = gp_paragraph_fitted(&type, "Donaudampfschiff", 50, 100, 5);
    ck_assert(shrunk.type.size < 10 && shrunk.widest <= 50 && shrunk.widest > 47);
    assert_lines(shrunk, "Donaudampfschiff|");

    gp_paragraph stuck = gp_paragraph_fitted(&type, "one two one two one two", 20, 10, 8);
    ck_assert(stuck.type.size == 8 && stuck.height > 10);
    gp_paragraph_free(&stuck);

    type.size = gp_type_size_to_fit(&type, "Donaudampfschiff", 50);
    ck_assert_double_eq_tol(gp_type_width(&type, "Donaudampfschiff"), 50, 1e-9);
}
END_TEST

static size_t count_letters(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += *text != ' ' && (*text & 0xC0) != 0x80;
    return count;
}

START_TEST(ink_stays_inside_the_room_and_no_letter_is_lost)
{
    static const char *const words[] = {"jiffy", "ÅNGSTRÖM", "Ệ",    "f",       "ЩУКА", "ξψ",
                                        "ï",     "off-peak", "שָׁלוֹם", "للأطفال", "पूर्ति"};
    gp_random random = {5};
    for (int trial = 0; trial < 300; trial++) {
        gp_buffer text = {0};
        for (int i = gp_random_below(&random, 12); i >= 0; i--)
            gp_buffer_printf(&text, "%s ", words[gp_random_below(&random, GP_COUNT_OF(words))]);
        size_t letters = count_letters(text.data);
        gp_type type = {test_family(NULL), trial % GP_FACE_COUNT, 12,
                        .leading = 1 + trial % 5 * 0.1};
        gp_paragraph paragraph =
            gp_paragraph_of(&type, text.data, 20 + gp_random_below(&random, 200));
        gp_picture picture = {0};
        gp_draw_paragraph(&picture, &paragraph, (gp_point){7, 9}, trial % 5);
        REQUIRE(rect_holds((gp_rect){7, 9, paragraph.width, paragraph.height},
                           gp_picture_bounds(&picture)),
                "\"%s\" overflows", text.data);
        for (size_t i = 0; i < picture.glyphs.count; i++)
            letters -= count_letters(picture.glyphs.items[i].glyph->text);
        REQUIRE(letters == 0, "\"%s\" lost letters", text.data);
        gp_picture_free(&picture);
        gp_paragraph_free(&paragraph);
        gp_buffer_free(&text);
    }
}
END_TEST

SUITE(type_test, lines_break_at_spaces_hyphens_and_line_ends,
      japanese_breaks_anywhere_but_before_a_stop_or_after_an_opening_bracket,
      thai_breaks_between_its_words, an_emoji_keeps_its_text_but_shows_no_loose_skin_tone_or_keycap,
      a_word_wider_than_the_line_is_split_and_not_cut,
      text_is_composed_and_loses_its_invisible_characters, spans_take_their_own_faces,
      a_title_shrinks_to_its_room_and_evens_its_lines,
      ink_stays_inside_the_room_and_no_letter_is_lost)
