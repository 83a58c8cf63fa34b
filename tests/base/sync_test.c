#include "base/output.h"
#include "support/suite.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

/* Each folder on the way to the file, and the name in it that a power cut must not lose. */
static struct {
    const char *folder, *name;
    bool is_safe;
} steps[] = {{".", "new", false}, {"new", "deep", false}, {"new/deep", "book.pdf", false}};

/* Takes the place of the C library's. */
int fsync(int fd)
{
    struct stat synced, folder;
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        steps[i].is_safe |= fstat(fd, &synced) == 0 && stat(steps[i].folder, &folder) == 0 &&
                            synced.st_ino == folder.st_ino &&
                            faccessat(fd, steps[i].name, F_OK, 0) == 0;
    return fdatasync(fd);
}

START_TEST(each_folder_is_synced_after_it_gains_a_name)
{
    gp_error error;
    gp_output *output = gp_output_new();
    ASSERT_OK(gp_output_add(output, "new/deep/book.pdf", "pages", 5, &error));
    ASSERT_OK(gp_output_publish(output, &error));
    gp_output_free(output);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++)
        ck_assert_msg(steps[i].is_safe, "%s was not synced", steps[i].folder);
}
END_TEST

SUITE(sync_test, each_folder_is_synced_after_it_gains_a_name)
