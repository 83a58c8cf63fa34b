/* What an edit leaves of a file's comments and spacing. tests/cli/test_studio.py holds random edits
 * to another parser. */
#include "config/edit.h"
#include "config/extend.h"
#include "support/suite.h"

static gp_error error;

static gp_document *parse(const char *text)
{
    gp_document *document;
    ASSERT_OK(gp_document_parse(&document, "book.yaml", text, strlen(text), &error));
    return document;
}

/* Frees the document. `value` is YAML, or NULL. */
static gp_status edit(gp_buffer *out, gp_document *document, gp_edit change, const char *value)
{
    gp_buffer line = {0};
    gp_buffer_printf(&line, "value: %s", value ? value : "");
    gp_document *holder = parse(line.data);
    change.value = value ? holder->root->items : NULL;
    gp_status status = gp_document_edit(out, document, &change, &error);
    gp_buffer_free(&line);
    gp_document_free(holder);
    gp_document_free(document);
    return status;
}

#define LIST "s:\n  # first\n  - {n: 1}  # one\n  - n: 2\n    m: 3\nend: x\n"

static const struct {
    const char *before;
    gp_edit_kind kind;
    const char *path, *value;
    size_t to;
    const char *after;
} cases[] = {
    {"# é\na: é   # why\nb: 2\n", GP_EDIT_SET, "/a", "x", 0, "# é\na: x   # why\nb: 2\n"},
    {"a:  # why\nb: 2", GP_EDIT_SET, "/a", "x", 0, "a: x  # why\nb: 2"},
    {"# only this", GP_EDIT_SET, "/a/b", "1", 0, "# only this\na:\n  b: 1\n"},
    {"a: {b: 1}  # why\n", GP_EDIT_SET, "/a/c", "'x, y'", 0, "a: {b: 1, c: \"x, y\"}  # why\n"},
    {"Per-Page: 2\ncolor: x\n", GP_EDIT_SET, "/colour", "y", 0, "Per-Page: 2\ncolor: y\n"},
    {"a: back # why\n", GP_EDIT_SET, "/a/b", "6", 0, "a: # why\n  b: 6\n"},
    {"a: x # why\n", GP_EDIT_SET, "/a", "\"1\\n2\"", 0, "a: |- # why\n  1\n  2\n"},
    {"a: x\n  # why\n", GP_EDIT_SET, "/a", "\"1\\n2\"", 0, "a: \"1\\n2\"\n  # why\n"},
    {"a: | # why\n  1\n\nb: 2\n", GP_EDIT_SET, "/a", "x", 0, "a: x # why\n\nb: 2\n"},
    {"a:\n  # why\n  b: 1\nc: 2\n", GP_EDIT_REMOVE, "/a/b", NULL, 0, "  # why\nc: 2\n"},
    {"a: [x]\n", GP_EDIT_REMOVE, "/a/0", NULL, 0, "a: []\n"},
    {"a: 1\n", GP_EDIT_REMOVE, "/b/c", NULL, 0, "a: 1\n"},
    {LIST, GP_EDIT_REMOVE, "/s/1/n", NULL, 0,
     "s:\n  # first\n  - {n: 1}  # one\n  - m: 3\nend: x\n"},
    {LIST, GP_EDIT_MOVE, "/s/0", NULL, 1,
     "s:\n  - n: 2\n    m: 3\n  # first\n  - {n: 1}  # one\nend: x\n"},
    {"s:\n- a # why\nt: 1\n", GP_EDIT_INSERT, "/s/1", "{n: 1}", 0,
     "s:\n- a # why\n- {n: 1}\nt: 1\n"},
    {"s: [a,\n    b]\n", GP_EDIT_COPY, "/s/1", NULL, 0, "s: [a,\n    b, b]\n"},
    {"s: [&x {n: 1, m: 2}, *x]\n", GP_EDIT_SET, "/s/1/n", "3", 0,
     "s: [&x {n: 1, m: 2}, {n: 3, m: 2}]\n"},
};

START_TEST(an_edit_changes_only_its_own_place)
{
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_buffer text = {0};
        const gp_edit change = {cases[i].kind, cases[i].path, NULL, cases[i].to};
        ASSERT_OK(edit(&text, parse(cases[i].before), change, cases[i].value));
        ck_assert_str_eq(text.data, cases[i].after);
        gp_buffer_free(&text);
    }
}
END_TEST

START_TEST(an_inherited_list_is_written_out_and_an_inherited_mapping_is_not)
{
    static const char *const edits[][2] = {{"/s/1/n", "a: 1\ns:\n  - {n: 1}\n  - {n: 9}\n"},
                                           {"/page/n", "a: 1\npage:\n  n: 9\n"}};
    for (size_t i = 0; i < GP_COUNT_OF(edits); i++) {
        gp_buffer text = {0};
        gp_document *document = parse("a: 1\n");
        gp_document_extend(document, parse("s: [{n: 1}, {n: 2}]\npage: {m: 1}\n"), NULL);
        ASSERT_OK(edit(&text, document, (gp_edit){.path = edits[i][0]}, "9"));
        ck_assert_str_eq(text.data, edits[i][1]);
        gp_buffer_free(&text);
    }
}
END_TEST

START_TEST(an_edit_that_would_break_the_file_or_has_no_place_is_refused)
{
    gp_buffer text = {0};
    const gp_edit remove = {.kind = GP_EDIT_REMOVE, .path = "/a"};
    ck_assert_int_eq(edit(&text, parse("a: &x [1]\nb: *x\n"), remove, NULL), GP_INVALID);
    ck_assert_int_eq(edit(&text, parse(LIST), (gp_edit){.path = "/s/5/n"}, "1"), GP_NOT_FOUND);
    const gp_edit move = {.kind = GP_EDIT_MOVE, .path = "/s/0", .to = 2};
    ck_assert_int_eq(edit(&text, parse(LIST), move, NULL), GP_NOT_FOUND);
    const gp_edit copy = {.kind = GP_EDIT_COPY, .path = "/no/such/0"};
    ck_assert_int_eq(edit(&text, parse(LIST), copy, NULL), GP_NOT_FOUND);
    ck_assert_uint_eq(text.length, 0);
}
END_TEST

SUITE(edit_test, an_edit_changes_only_its_own_place,
      an_inherited_list_is_written_out_and_an_inherited_mapping_is_not,
      an_edit_that_would_break_the_file_or_has_no_place_is_refused)
