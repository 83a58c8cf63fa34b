#include "base/file.h"
#include "base/output.h"
#include "support/suite.h"

#include <dirent.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *expected)
{
    gp_error error;
    gp_buffer text = {0};
    ASSERT_OK(gp_file_read(&text, path, 1000, &error));
    ck_assert_str_eq(gp_buffer_text(&text), expected);
    gp_buffer_free(&text);
}

static int count_entries(const char *path)
{
    DIR *folder = opendir(path);
    REQUIRE(folder, "cannot open %s", path);
    int count = -2; /* . and .. */
    while (readdir(folder))
        count++;
    closedir(folder);
    return count;
}

static struct rlimit set_limit(int resource, rlim_t value)
{
    struct rlimit before;
    getrlimit(resource, &before);
    setrlimit(resource, &(struct rlimit){value, before.rlim_max});
    return before;
}

START_TEST(nothing_changes_until_the_files_are_published)
{
    gp_error error;
    write_file("old.txt", "old");
    gp_output *output = gp_output_new();
    ASSERT_OK(gp_output_add(output, "old.txt", "new", 3, &error));
    ASSERT_OK(gp_output_add(output, "a/b/added.txt", "added", 5, &error));
    assert_holds("old.txt", "old");
    ck_assert(!gp_path_exists("a/b/added.txt"));
    ASSERT_OK(gp_output_publish(output, &error));
    gp_output_free(output);
    assert_holds("old.txt", "new");
    assert_holds("a/b/added.txt", "added");
    ck_assert_int_eq(count_entries("."), 2);
}
END_TEST

START_TEST(a_replaced_file_keeps_its_permissions)
{
    gp_error error;
    write_file("old.txt", "old");
    chmod("old.txt", 0640);
    gp_output *output = gp_output_new();
    ASSERT_OK(gp_output_add(output, "old.txt", "new", 3, &error));
    ASSERT_OK(gp_output_publish(output, &error));
    gp_output_free(output);
    struct stat facts;
    ck_assert(stat("old.txt", &facts) == 0 && (facts.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(more_files_than_can_be_open_are_published_or_leave_no_trace)
{
    gp_error error;
    set_limit(RLIMIT_NOFILE, 140);
    for (int publish = 0; publish <= 1; publish++) {
        gp_output *output = gp_output_new();
        for (int i = 0; i < 200; i++) {
            char path[32];
            snprintf(path, sizeof path, "new/folder/%d", i);
            ASSERT_OK(gp_output_add(output, path, "x", 1, &error));
        }
        if (publish)
            ASSERT_OK(gp_output_publish(output, &error));
        gp_output_free(output);
        ck_assert_int_eq(count_entries("."), publish);
    }
    ck_assert_int_eq(count_entries("new/folder"), 200);
}
END_TEST

START_TEST(a_write_that_does_not_fit_leaves_the_old_file)
{
    gp_error error;
    static char bytes[100000];
    write_file("book.pdf", "old");
    signal(SIGXFSZ, SIG_IGN);
    gp_output *output = gp_output_new();
    struct rlimit before = set_limit(RLIMIT_FSIZE, 1000);
    gp_status status = gp_output_add(output, "book.pdf", bytes, sizeof bytes, &error);
    setrlimit(RLIMIT_FSIZE, &before);
    gp_output_free(output);
    ck_assert_int_eq(status, GP_SYSTEM);
    ASSERT_CONTAINS(error.message, "book.pdf: cannot write: the file is larger");
    assert_holds("book.pdf", "old");
    ck_assert_int_eq(count_entries("."), 1);
}
END_TEST

START_TEST(a_write_that_failed_is_reported_though_later_ones_would_fit)
{
    gp_error error;
    static char bytes[100000];
    signal(SIGXFSZ, SIG_IGN);
    gp_output *output = gp_output_new();
    ASSERT_OK(gp_output_begin(output, "list.csv", &error));
    struct rlimit before = set_limit(RLIMIT_FSIZE, 1000);
    bool fitted = gp_output_write(output, bytes, sizeof bytes);
    setrlimit(RLIMIT_FSIZE, &before);
    ck_assert(!fitted);
    ck_assert(!gp_path_exists("missing")); /* which changes errno */
    ck_assert(!gp_output_write(output, bytes, sizeof bytes));
    ck_assert_int_eq(gp_output_end(output, &error), GP_SYSTEM);
    gp_output_free(output);
    ASSERT_CONTAINS(error.message, "list.csv: cannot write: the file is larger");
    ck_assert_int_eq(count_entries("."), 0);
}
END_TEST

/* Stages two files that exist and two that do not, then puts a folder in the way of one. */
static void fail_to_publish(const char *blocked, gp_error *error)
{
    const char *const paths[] = {"old-1", "new-1", "old-2", "new-2"};
    write_file("old-1", "old");
    write_file("old-2", "old");
    gp_output *output = gp_output_new();
    for (size_t i = 0; i < GP_COUNT_OF(paths); i++)
        ck_assert_int_eq(gp_output_add(output, paths[i], "new", 3, error), GP_OK);
    unlink(blocked);
    ck_assert_int_eq(mkdir(blocked, 0777), 0);
    ck_assert_int_eq(gp_output_publish(output, error), GP_SYSTEM);
    gp_output_free(output);
    ck_assert_int_eq(rmdir(blocked), 0);
}

START_TEST(a_failure_to_publish_changes_nothing_or_says_what_it_changed)
{
    gp_error error;
    fail_to_publish("new-2", &error);
    assert_holds("old-1", "old");
    assert_holds("old-2", "old");
    ck_assert_int_eq(count_entries("."), 2);
    fail_to_publish("old-1", &error);
    assert_holds("old-2", "old");
    ck_assert_int_eq(count_entries("."), 1);
    fail_to_publish("old-2", &error);
    ASSERT_CONTAINS(error.message, "old-1 was replaced already");
    ck_assert_int_eq(count_entries("."), 1);
}
END_TEST

static void assert_refused(const char *path, const char *reason)
{
    gp_error error;
    write_file("layout.yaml", "mine");
    gp_output *output = gp_output_new();
    gp_output_protect(output, "layout.yaml");
    ASSERT_OK(gp_output_add(output, "first.pdf", "x", 1, &error));
    ck_assert_int_ne(gp_output_add(output, path, "x", 1, &error), GP_OK);
    ASSERT_CONTAINS(error.message, reason);
    gp_output_free(output);
    assert_holds("layout.yaml", "mine");
}

START_TEST(inputs_folders_and_repeated_names_are_refused)
{
    ck_assert_int_eq(mkdir("folder", 0777), 0);
    assert_refused("folder/../layout.yaml", "own inputs");
    assert_refused("./first.pdf", "two outputs");
    assert_refused("first.pdf/x.pdf", "two outputs");
    assert_refused("-", "no name for a file");
    assert_refused("folder", "it is a folder");
    assert_refused("layout.yaml/x.pdf", "is a file, not a folder");
}
END_TEST

START_TEST(a_link_to_an_input_or_to_itself_is_refused)
{
    ck_assert(symlink("layout.yaml", "link.pdf") == 0 && symlink("loop.pdf", "loop.pdf") == 0);
    assert_refused("link.pdf", "own inputs");
    assert_refused("loop.pdf", "cannot write");
}
END_TEST

START_TEST(a_link_is_written_through)
{
    gp_error error;
    write_file("real.txt", "old");
    ck_assert_int_eq(symlink("real.txt", "link.txt"), 0);
    gp_output *output = gp_output_new();
    ASSERT_OK(gp_output_add(output, "link.txt", "new", 3, &error));
    ASSERT_OK(gp_output_publish(output, &error));
    gp_output_free(output);
    assert_holds("real.txt", "new");
}
END_TEST

START_TEST(reading_says_why_it_cannot)
{
    gp_error error;
    gp_buffer text = {0};
    write_file("long.txt", "12345");
    ck_assert_int_eq(gp_file_read(&text, "missing.txt", 9, &error), GP_NOT_FOUND);
    ck_assert_int_eq(gp_file_read(&text, "long.txt", 4, &error), GP_INVALID);
    ck_assert_int_eq(gp_file_read(&text, ".", 4, &error), GP_SYSTEM);
    ASSERT_CONTAINS(error.message, "it is a folder");
    gp_buffer_free(&text);
}
END_TEST

SUITE(output_test, nothing_changes_until_the_files_are_published,
      more_files_than_can_be_open_are_published_or_leave_no_trace,
      a_write_that_does_not_fit_leaves_the_old_file, inputs_folders_and_repeated_names_are_refused,
      a_write_that_failed_is_reported_though_later_ones_would_fit,
      a_failure_to_publish_changes_nothing_or_says_what_it_changed, a_link_is_written_through,
      a_link_to_an_input_or_to_itself_is_refused, a_replaced_file_keeps_its_permissions,
      reading_says_why_it_cannot)
