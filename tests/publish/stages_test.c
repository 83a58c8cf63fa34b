/* A book that is held, revised and previewed before it is built. */
#include "base/file.h"
#include "publish/book/stages.h"
#include "support/suite.h"

#define SECTIONS "sections: [{level: easy, count: 3}]\n"

static gp_error error;
static gp_book_options options = {.seed = 1, .jobs = 1, .is_preview = true};

static gp_status preview(gp_book *book, const char *yaml)
{
    if (!options.store)
        ASSERT_OK(gp_store_open(&options.store, "test.db", GP_STORE_CREATE, NULL, &error));
    write_file(book->typed, yaml);
    GP_TRY(gp_book_revise(book, yaml, strlen(yaml), &error));
    GP_TRY(gp_book_choose(book, &options, &error));
    return gp_book_lay_out(book, &error);
}

static gp_identity identity_of(const gp_book *book, size_t index)
{
    return book->manuscript.content.puzzles.items[index].record->identity;
}

static void finish(gp_book *book)
{
    gp_book_free(book);
    gp_store_close(options.store);
}

START_TEST(a_change_of_look_keeps_the_choice_and_a_change_of_count_keeps_what_it_can)
{
    gp_book *book = gp_book_new("book.yaml", NULL);
    ASSERT_OK(preview(book, "page: {size: A5}\n" SECTIONS));
    const uint64_t first = identity_of(book, 0).hash;
    ASSERT_OK(preview(book, "title: Another\npage: {size: 6x9in}\n" SECTIONS));
    ck_assert_int_eq(book->choices, 1);
    ck_assert_double_eq_tol(book->plan.frame.trim.width, 6 * 72, 1e-9);
    ck_assert_int_eq(preview(book, "page: {size: huge}\n" SECTIONS), GP_INVALID);
    ASSERT_OK(preview(book, SECTIONS));
    ck_assert_int_eq(book->choices, 1);

    ASSERT_OK(preview(book, "sections: [{level: easy, count: 4}]"));
    int found = 0;
    for (size_t i = 0; i < 4; i++)
        found += identity_of(book, i).hash == first;
    ck_assert_int_eq(found, 1);
    finish(book);
}
END_TEST

START_TEST(a_preview_claims_nothing_and_the_build_claims_what_it_showed)
{
    gp_book *book = gp_book_new("book.yaml", NULL);
    ASSERT_OK(preview(book, SECTIONS));
    const gp_identity shown = identity_of(book, 2);
    gp_stored stored;
    ck_assert_int_eq(gp_store_find(&stored, options.store, shown.id, &error), GP_NOT_FOUND);

    gp_book_result result;
    options.seed = 2;
    options.choice = book->choices;
    ASSERT_OK(gp_book_build(&result, book, &options, &error));
    ASSERT_OK(gp_store_find(&stored, options.store, shown.id, &error));
    ck_assert_str_eq(gp_path_name(stored.edition), "book.yaml");
    finish(book);
}
END_TEST

START_TEST(a_build_stops_if_another_book_has_taken_the_previewed_puzzles)
{
    gp_book *book = gp_book_new("book.yaml", NULL);
    gp_book *rival = gp_book_new("rival.yaml", NULL);
    ASSERT_OK(preview(book, "title: Mine\n" SECTIONS));
    ASSERT_OK(preview(rival, "title: Theirs\n" SECTIONS));
    ck_assert(identity_of(book, 0).hash == identity_of(rival, 0).hash); /* by their one seed */
    gp_book_result result;
    ASSERT_OK(gp_book_build(&result, rival, &options, &error));

    options.choice = book->choices;
    ck_assert_int_eq(gp_book_build(&result, book, &options, &error), GP_REFUSED);
    ck_assert(!gp_path_exists("output/book.pdf"));
    ck_assert(identity_of(book, 0).hash != identity_of(rival, 0).hash);
    gp_book_free(rival);
    finish(book);
}
END_TEST

START_TEST(a_fault_has_its_key_path_position_and_bare_message)
{
    static const struct {
        const char *yaml, *path;
        int line, column;
    } cases[] = {
        {"sections:\n  - level: easy\n    count: many\n", "/sections/0/count", 3, 12},
        {SECTIONS "page:\n  bleed: no\n  sise: A4\n", "/page/sise", 4, 3},
        {SECTIONS "fonts: {text: No Such Font}\n", "/fonts/text", 2, 15},
    };
    gp_book *book = gp_book_new("book.yaml", NULL);
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_faults faults = {0};
        ck_assert_int_ne(preview(book, cases[i].yaml), GP_OK);
        gp_book_blame(&faults, book, &error);
        const gp_fault *fault = &faults.list.items[0];
        ck_assert_str_eq(fault->path, cases[i].path);
        ck_assert_int_eq(fault->line, cases[i].line);
        ck_assert_int_eq(fault->column, cases[i].column);
        ck_assert_ptr_null(strstr(fault->message, "book.yaml"));
        gp_faults_free(&faults);
    }
    finish(book);
}
END_TEST

SUITE(stages_test, a_change_of_look_keeps_the_choice_and_a_change_of_count_keeps_what_it_can,
      a_preview_claims_nothing_and_the_build_claims_what_it_showed,
      a_build_stops_if_another_book_has_taken_the_previewed_puzzles,
      a_fault_has_its_key_path_position_and_bare_message)
