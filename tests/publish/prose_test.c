#include "publish/prose.h"
#include "support/suite.h"

/* Writes each block as kind, marker and spans: "p[a ]b[b]" is a paragraph with a bold "b". */
static void assert_parses(const char *text, const char *expected)
{
    static const char *const kinds[] = {"p", "h1", "h2", "item", "image", "qr", "table", "break"};
    static const char *const faces[] = {"", "b", "i", "bi"};
    gp_arena arena = {0};
    gp_buffer out = {0};
    gp_prose prose = gp_prose_parse(&arena, text);
    for (const gp_prose_block *block = prose.blocks; block < prose.blocks + prose.count; block++) {
        gp_buffer_printf(&out, "%s%s%s%s ", out.length ? " | " : "", kinds[block->kind],
                         block->marker ? block->marker : "", block->path ? block->path : "");
        for (size_t i = 0; i < block->span_count; i++)
            gp_buffer_printf(&out, "%s[%s]", faces[block->spans[i].face], block->spans[i].text);
    }
    ck_assert_str_eq(gp_buffer_text(&out), expected);
    gp_buffer_free(&out);
    gp_arena_free(&arena);
}

START_TEST(blank_lines_part_paragraphs_and_other_line_ends_are_spaces)
{
    assert_parses("one\ntwo  \n\n\nthree", "p [one two] | p [three]");
    assert_parses("one\\\ntwo", "p [one\ntwo]");
    assert_parses(" \n\n", "");
}
END_TEST

START_TEST(marks_start_headings_lists_and_images)
{
    assert_parses("# Big\ntext\n## Small", "h1 [Big] | p [text] | h2 [Small]");
    assert_parses("- a\n  b\n* c\n12. d", "item• [a b] | item• [c] | item12. [d]");
    assert_parses("![me](my photo.png)\nafter", "imagemy photo.png  | p [after]");
    assert_parses("#1 fan\n\n1984. A year", "p [#1 fan] | p [1984. A year]");
}
END_TEST

START_TEST(stars_make_bold_and_italic_only_in_pairs)
{
    assert_parses("a **b** *c* ***d***", "p [a ]b[b][ ]i[c][ ]bi[d]");
    assert_parses("**a *b* c**", "p b[a ]bi[b]b[ c]");
    assert_parses("3 * 3 and *open", "p [3 * 3 and *open]");
    assert_parses("\\*plain\\* C:\\files", "p [*plain* C:\\files]");
}
END_TEST

START_TEST(what_the_first_release_read_is_read_alike_where_commonmark_differs)
{
    assert_parses("**Note:**this", "p b[Note:][this]");
    assert_parses("これは**「太字」**です", "p [これは]b[「太字」][です]");
    assert_parses("Steps:\n3. c\n7. g", "p [Steps:] | item3. [c] | item7. [g]");
    assert_parses("above\n![](art\\_1 (2).png)", "p [above] | imageart\\_1 (2).png ");
    assert_parses("Name\n\n______\n\n(___) (___)", "p [Name] | p [______] | p [(___) (___)]");
    assert_parses("      far in", "p [far in]");
}
END_TEST

START_TEST(items_that_all_have_one_number_are_counted)
{
    assert_parses("1. a\n1. b\n\n1. c", "item1. [a] | item2. [b] | item3. [c]");
}
END_TEST

START_TEST(a_link_prints_its_address_once)
{
    assert_parses("[shop](https://a.example/b).", "p [shop][ (a.example/b)][.]");
    assert_parses("<https://a.example> [a.example](http://a.example)",
                  "p [https://a.example][ ][a.example]");
}
END_TEST

SUITE(prose_test, what_the_first_release_read_is_read_alike_where_commonmark_differs,
      items_that_all_have_one_number_are_counted, a_link_prints_its_address_once,
      blank_lines_part_paragraphs_and_other_line_ends_are_spaces,
      marks_start_headings_lists_and_images, stars_make_bold_and_italic_only_in_pairs)
