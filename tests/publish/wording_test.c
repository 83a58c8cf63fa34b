#include "base/file.h"
#include "publish/wording.h"
#include "support/suite.h"

static gp_document *layout;
static gp_wording *wording;
static gp_error error;

static void unload(void)
{
    gp_wording_free(wording);
    gp_document_free(layout);
    wording = NULL;
    layout = NULL;
}

static gp_status load(const char *yaml)
{
    unload();
    ASSERT_OK(gp_document_parse(&layout, "book.yaml", yaml, strlen(yaml), &error));
    return gp_wording_load(&wording, gp_node_find(layout->root, "language"),
                           gp_node_find(layout->root, "wording"), NULL, &error);
}

static void assert_date(const char *yaml, int day, const char *expected)
{
    gp_arena arena = {0};
    ASSERT_OK(load(yaml));
    const char *text =
        gp_wording_date(&arena, wording, gp_date_from_parts((gp_date_parts){2027, 2, day}));
    ck_assert_str_eq(text, expected);
    gp_arena_free(&arena);
}

START_TEST(each_language_writes_dates_its_own_way)
{
    assert_date("", 1, "Monday 1 February 2027");
    assert_date("language: DE", 2, "Dienstag, 2. Februar 2027");
    assert_date("language: fr-CA", 1, "lundi 1er février 2027");
    assert_date("language: es", 6, "sábado, 6 de febrero de 2027");
    assert_date("language: it", 1, "lunedì 1º febbraio 2027");
    assert_date("language: pt-BR", 2, "terça-feira, 2 de fevereiro de 2027");
    assert_date("language: nl_BE", 3, "woensdag 3 februari 2027");
    unload();
}
END_TEST

START_TEST(a_layout_beats_the_users_file_which_beats_the_built_in_one)
{
    ASSERT_OK(gp_folder_make("templates/wording", &error));
    write_file("templates/wording/de.yaml", "levels: {easy: Locker, hard: Knifflig}");
    write_file("templates/wording/sv.yaml", "levels: {easy: Lätt}");
    ASSERT_OK(load("language: de\nwording: {levels: {hard: Uff}}"));
    ck_assert_str_eq(gp_wording_get(wording, "levels", "hard"), "Uff");
    ck_assert_str_eq(gp_wording_get(wording, "levels", "easy"), "Locker");
    ck_assert_str_eq(gp_wording_get(wording, "levels", "medium"), "Mittel");
    ASSERT_OK(load("language: sv"));
    ck_assert_str_eq(gp_wording_get(wording, "levels", "easy"), "Lätt");
    ck_assert_str_eq(gp_wording_get(wording, "levels", "medium"), "Medium");
    unload();
}
END_TEST

START_TEST(a_wrong_language_key_or_placeholder_is_refused_where_it_stands)
{
    static const char *const cases[][2] = {
        {"language: xx", "book.yaml:1:11: there is no wording for the language \"xx\""},
        {"language: ../en", "there is no wording"},
        {"wording: {levels: {esay: A}}", "did you mean \"easy\""},
        {"wording: {labels: {page: \"p {pgae}\"}}", "did you mean \"page\""},
        {"wording: {levels: {easy: \"a {b}\"}}", "takes no {placeholder}"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        ck_assert_int_eq(load(cases[i][0]), GP_INVALID);
        ASSERT_CONTAINS(error.message, cases[i][1]);
    }
    unload();
}
END_TEST

START_TEST(filled_in_text_is_not_read_for_placeholders_again)
{
    gp_arena arena = {0};
    const char *text = gp_fill(&arena, "{title} {page} {other} {",
                               GP_PLACEHOLDERS({"title", .text = "{page}"}, {"page", .number = 7}));
    ck_assert_str_eq(text, "{page} 7 {other} {");
    gp_arena_free(&arena);
}
END_TEST

SUITE(wording_test, each_language_writes_dates_its_own_way,
      a_layout_beats_the_users_file_which_beats_the_built_in_one,
      a_wrong_language_key_or_placeholder_is_refused_where_it_stands,
      filled_in_text_is_not_read_for_placeholders_again)
