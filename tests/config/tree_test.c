#include "base/file.h"
#include "base/resource.h"
#include "config/values.h"
#include "support/suite.h"

static gp_error error;

static const gp_node *root_of(const char *text, size_t length)
{
    static gp_document *document;
    gp_document_free(document);
    ASSERT_OK(gp_document_parse(&document, "a.yaml", text, length, &error));
    return document->root;
}

#define ROOT(literal) root_of(literal, sizeof(literal) - 1)

static const char *refusal_of(const char *text)
{
    gp_document *document;
    REQUIRE(gp_document_parse(&document, "a.yaml", text, strlen(text), &error) == GP_INVALID,
            "accepted %.80s", text);
    ck_assert_ptr_null(document);
    return error.message;
}

START_TEST(nodes_know_their_place_and_keys_match_in_any_case)
{
    const gp_node *root = ROOT("# é\nSections:\n  - {é: 1, Per-Page: 2}\nlanguage: no\n");
    const gp_node *value = gp_node_find(&gp_node_find(root, "sections")->items[0], "per_page");
    ck_assert_str_eq(value->text, "2");
    ck_assert(value->line == 3 && value->column == 22 && value->key->column == 12);
    ck_assert_str_eq(gp_node_find(root, "language")->text, "no");
    ck_assert_uint_eq(ROOT("# nothing\n")->count, 0);
    ck_assert_uint_eq(ROOT("---\na: 1\n---\n")->count, 1);
}
END_TEST

START_TEST(a_file_reads_the_same_however_it_was_saved)
{
    ck_assert_str_eq(gp_node_find(ROOT("\xEF\xBB\xBFt: é\r\n"), "t")->text, "é");
    ck_assert_str_eq(gp_node_find(ROOT("t: \xE9\n"), "t")->text, "é");
    ck_assert_str_eq(gp_node_find(ROOT("\xFF\xFEt\0:\0 \0\xE9\0"), "t")->text, "é");
    const gp_node *pasted = ROOT("p:\n\u00A0\u00A0t:\u00A0Vol\u00A01\n");
    ck_assert_str_eq(gp_node_find(gp_node_find(pasted, "p"), "t")->text, "Vol\u00A01");
}
END_TEST

START_TEST(a_merge_prefers_its_own_keys_and_then_the_first_source)
{
    const gp_node *root = ROOT("a: &a {x: 1, y: 1}\nb: &b {y: 2, z: 2}\nc: {<<: [*a, *b], x: 3}\n"
                               "d: {<<: *b}\n");
    const gp_node *merged = gp_node_find(root, "c");
    ck_assert_uint_eq(merged->count, 3);
    ck_assert_str_eq(gp_node_find(merged, "x")->text, "3");
    ck_assert_str_eq(gp_node_find(merged, "y")->text, "1");
    ck_assert_str_eq(gp_node_find(merged, "z")->text, "2");
    ck_assert_uint_eq(gp_node_find(root, "d")->count, 2);
}
END_TEST

START_TEST(a_typing_mistake_gets_its_place_and_its_mend)
{
    static const char *const cases[][3] = {
        {"title: Sudoku: Vol 1\n", "a.yaml:1:14: ", "write title: \"Sudoku: Vol 1\""},
        {"s:\n  - title: Say \"hi\": 2\n", "a.yaml:2:", "write title: 'Say \"hi\": 2'"},
        {"title: It's \"a\": 2\n", "a.yaml:1:", "each ' in it doubled"},
        {"footer: {page} of {pages}\n", "a.yaml:1:", "write footer: \"{page} of {pages}\""},
        {"title: \"Big\" book\n", "a.yaml:1:", "write title: '\"Big\" book'"},
        {"title: 'Tom's book'\n", "a.yaml:1:", "write title: \"Tom's book\""},
        {"title: “Sudoku: one”\n", "a.yaml:1:", "write title: \"Sudoku: one\""},
        {"title: [Draft] One, two\n", "a.yaml:1:", "write title: \"[Draft] One, two\""},
        {"s:\n  – level: easy\n    count: 1\n", "a.yaml:2:3: ", "a plain hyphen"},
        {"s:\n  -level: easy\n   count: 1\n", "a.yaml:2:3: ", "a space after the -"},
        {"title: @home\n", "a.yaml:1:8: ", "write title: \"@home\""},
        {"title: *New\n", "a.yaml:1:8: ", "put it in quotes"},
        {"title: !Hola\n", "a.yaml:1:8: ", "needs quotes"},
        {"title: &Friends forever\n", "a.yaml:1:8: ", "put it in quotes"},
        {"title: “Sudoku”\n", "a.yaml:1:8: ", "curly quotes"},
        {"a: 1\ntitle: \"open\nb: 2\n", "a.yaml:2:8: ", "never closed"},
        {"font: \"C:\\Users\"\n", "a.yaml:1:", "single quotes"},
        {"page:\n\tsize: A4\n", "a.yaml:2:1: ", "use spaces"},
        {"a: 1\n  b: 2\n", "a.yaml:2:", "line it up"},
        {"p:\n    a: 1\n  b: 2\n", "a.yaml:3:3: ", "line it up"},
        {"a: 1\ntitle:Sudoku\nb: 2\n", "a.yaml:2:1: ", "a space after the colon"},
        {"title:Sudoku\n", "a.yaml:1:1: ", "a space after each colon"},
        {"page: {size: A4\nb: 2\n", "a.yaml:1:7: ", "} at the end"},
        {"page: {margin: 1,5mm}\n", "a.yaml:1:16: ", "with a point, as in 1.5mm"},
        {"a: 1\nb: 2\nA: 3\n", "a.yaml:3:1: ", "here and on line 1"},
        {"a: 1\n---\nb: 2\n", "a.yaml:2:1: ", "second document"},
        {"a: \"x\\0y\"\n", "a.yaml:1:4: ", "NUL"},
        {"a: 1\nb: é\x7F\n", "a.yaml:2:5: ", "control character"},
        {"a: &a [*a]\n", "a.yaml:1:8: ", "no finished &a"},
        {"a: {<<: 1}\n", "a.yaml:1:5: ", "<<: *name"},
        {"```yaml\na: 1\n```\n", "a.yaml:1:1: ", "delete them"},
        {"{a}: 1\n", "a.yaml:1:1: ", "a key should stand here"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        const char *message = refusal_of(cases[i][0]);
        ASSERT_CONTAINS(message, cases[i][1]);
        ASSERT_CONTAINS(message, cases[i][2]);
    }
}
END_TEST

/* Each %d in `line` stands for its number. */
static const char *refusal_of_repeats(const char *start, const char *line, int count)
{
    gp_buffer text = {0};
    gp_buffer_puts(&text, start);
    for (int i = 0; i < count; i++)
        gp_buffer_printf(&text, line, i + 1, i + 1, i, i);
    const char *message = refusal_of(text.data);
    gp_buffer_free(&text);
    return message;
}

START_TEST(files_past_a_limit_are_refused)
{
    static const struct {
        const char *start, *line;
        int count;
        const char *advice;
    } cases[] = {
        {"a: ", "[", 80000, "at most 32 deep"},
        {"k0: &a0 x\n", "k%d: &a%d [*a%d, *a%d]\n", 60, "at most 200000 values"},
        {"a:\n", "- &a%d x\n", 600, "at most 500 &anchors"},
        {"", "k%d: 1\n", 1100, "at most 1000 keys"},
        {"", "# a comment of some length, to fill the file sooner\n", 21000, "at most 1 MB"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        const char *message = refusal_of_repeats(cases[i].start, cases[i].line, cases[i].count);
        ASSERT_CONTAINS(message, cases[i].advice);
    }
}
END_TEST

static void count_note(void *count, const char *text)
{
    ASSERT_CONTAINS(text, "config/levels.yaml");
    ++*(int *)count;
}

START_TEST(a_local_file_wins_and_is_announced_only_if_it_differs)
{
    static const char path[] = "config/levels.yaml";
    const struct {
        const char *local, *name, *key;
        int notes;
    } cases[] = {{NULL, "built-in config/levels.yaml", "kinds", 0},
                 {gp_resource_find(path)->data, path, "kinds", 0},
                 {"mine: 1\n", path, "mine", 1}};
    ASSERT_OK(gp_folder_make("config", &error));
    gp_document *document;
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        int notes = 0;
        gp_reporter reporter = {.note = count_note, .context = &notes};
        if (cases[i].local)
            write_file(path, cases[i].local);
        ASSERT_OK(gp_document_builtin(&document, path, &reporter, &error));
        ck_assert_str_eq(document->name, cases[i].name);
        ck_assert_ptr_nonnull(gp_node_find(document->root, cases[i].key));
        ck_assert_int_eq(notes, cases[i].notes);
        gp_document_free(document);
    }
    ck_assert_int_eq(gp_document_builtin(&document, "config/no.yaml", NULL, &error), GP_NOT_FOUND);
}
END_TEST

SUITE(tree_test, nodes_know_their_place_and_keys_match_in_any_case,
      a_file_reads_the_same_however_it_was_saved,
      a_merge_prefers_its_own_keys_and_then_the_first_source,
      a_typing_mistake_gets_its_place_and_its_mend, files_past_a_limit_are_refused,
      a_local_file_wins_and_is_announced_only_if_it_differs)
