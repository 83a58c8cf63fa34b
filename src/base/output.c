#include "base/output.h"

#include "base/fence.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"
#include "base/random.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    SPARE_DESCRIPTORS = 128, /* left for the rest of the program */
    FILES_SYNCED_SINGLY = 8, /* after these, one sync of the whole disk is quicker */
};

static const struct timespec between_tries = {.tv_nsec = 20000000};
static const char database_start[] = "SQLite format 3";

/* A staged file is either nameless and held open, or closed and called `temporary`. A device or a
 * pipe cannot be replaced, so it is written directly and has neither. */
typedef struct staged_file {
    char *path;   /* as the user gave it */
    char *target; /* absolute, so that a link is written through and not replaced */
    uint64_t target_hash;
    char *temporary;
    int descriptor;
    bool is_new; /* nothing had its name when it was staged */
} staged_file;

struct gp_output {
    GP_LIST(staged_file) files;
    GP_LIST(char *) inputs;
    GP_LIST(char *) new_folders; /* outermost first */
    char *held_folder;           /* or NULL */
    int folder_lock;
    FILE *stream;
    int fault; /* the errno of its first write that failed, or 0 */
};

gp_output *gp_output_new(void)
{
    return gp_alloc(1, sizeof(gp_output));
}

void gp_output_protect(gp_output *output, const char *path)
{
    GP_PUSH(&output->inputs, gp_strdup(path));
}

/* Looks among the files staged before the latest. */
static gp_status check_name_is_free(const gp_output *output, const char *target, gp_error *error)
{
    uint64_t hash = gp_hash_text(0, target);
    for (size_t i = 0; i + 1 < output->files.count; i++) {
        const staged_file *other = &output->files.items[i];
        if (other->target_hash == hash && strcmp(other->target, target) == 0)
            return GP_FAIL(error, GP_REFUSED,
                           "%s: two outputs have this name; give each a name of its own",
                           other->path);
    }
    return GP_OK;
}

static gp_status check_target(const gp_output *output, const staged_file *file, gp_error *error)
{
    if (strcmp(file->path, "-") == 0)
        return GP_FAIL(error, GP_REFUSED, "\"-\" is no name for a file; choose another");
    if (!gp_path_name(file->path)[0] || gp_path_is_folder(file->target))
        return gp_file_error(error, file->path, "write", EISDIR);
    for (size_t i = 0; i < output->inputs.count; i++) {
        if (gp_path_same_file(output->inputs.items[i], file->target))
            return GP_FAIL(error, GP_REFUSED,
                           "%s: this is one of the command's own inputs; choose another name for "
                           "the output",
                           file->path);
    }
    return check_name_is_free(output, file->target, error);
}

static gp_status make_folder(gp_output *output, const char *folder, gp_error *error)
{
    if (gp_path_is_folder(folder))
        return GP_OK;
    GP_TRY(check_name_is_free(output, folder, error));
    char *parent = gp_path_folder(folder);
    gp_status status = strcmp(parent, folder) == 0 ? GP_OK : make_folder(output, parent, error);
    free(parent);
    GP_TRY(status);
    GP_TRY(gp_folder_make(folder, error));
    GP_PUSH(&output->new_folders, gp_strdup(folder));
    return GP_OK;
}

/* Returns false if it is worth trying again. */
static bool try_to_hold(gp_output *output, const char *folder)
{
    int lock = gp_os_lock_folder(folder);
    if (lock < 0)
        return errno != EAGAIN && errno != ENOENT;
    /* The last holder may have removed what was opened. */
    struct stat facts;
    if (fstat(lock, &facts) == 0 && facts.st_nlink == 0) {
        close(lock);
        return false;
    }
    output->held_folder = gp_strdup(folder);
    output->folder_lock = lock;
    return true;
}

gp_status gp_output_hold_folder(gp_output *output, const char *folder, const gp_reporter *reporter,
                                gp_error *error)
{
    for (bool has_told = false;; has_told = true) {
        GP_TRY(make_folder(output, folder, error));
        if (try_to_hold(output, folder))
            return GP_OK;
        if (!has_told)
            gp_report_note(reporter, "Waiting for another export to finish writing to %s", folder);
        nanosleep(&between_tries, NULL);
        GP_TRY(gp_check_cancelled(reporter, error));
    }
}

static char *temporary_name(const char *target, uint64_t number)
{
    char name[48];
    snprintf(name, sizeof name, ".gridpress-%" PRIx64 ".part", number);
    char *folder = gp_path_folder(target);
    char *path = gp_path_join(folder, name);
    free(folder);
    return path;
}

/* Returns -1 where the system cannot make a nameless file, or could not name it afterwards. */
static int open_nameless(const gp_output *output, const char *folder)
{
    bool can_name = gp_os_can_name(output->files.count + SPARE_DESCRIPTORS);
    return can_name ? gp_os_open_nameless(folder) : -1;
}

/* Returns a descriptor for the caller to write to and close, or -1. A name that cannot be used
 * fails here, and not at publishing, when the database has been committed. */
static int open_staged(const gp_output *output, staged_file *file, const char *folder)
{
    struct stat old;
    bool exists = stat(file->path, &old) == 0;
    if (exists ? !gp_os_can_replace(file->path) : errno != ENOENT)
        return -1;
    file->is_new = !exists;
    if (exists && !S_ISREG(old.st_mode))
        return open(file->path, O_WRONLY | O_CLOEXEC);
    int descriptor;
    file->descriptor = open_nameless(output, folder);
    if (file->descriptor >= 0) {
        descriptor = fcntl(file->descriptor, F_DUPFD_CLOEXEC, 0);
    } else {
        file->temporary = temporary_name(file->target, gp_random_system_seed());
        descriptor = open(file->temporary, O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    }
    if (descriptor >= 0 && exists)
        fchmod(descriptor, old.st_mode & 0777);
    return descriptor;
}

static bool open_stream(gp_output *output, int descriptor)
{
    if (descriptor < 0)
        return false;
    output->fault = 0;
    output->stream = fdopen(descriptor, "w");
    if (!output->stream)
        close(descriptor);
    return output->stream != NULL;
}

gp_status gp_output_begin(gp_output *output, const char *path, gp_error *error)
{
    staged_file added = {.path = gp_strdup(path), .target = gp_path_absolute(path)};
    added.target_hash = gp_hash_text(0, added.target);
    added.descriptor = -1;
    GP_PUSH(&output->files, added);
    staged_file *file = &output->files.items[output->files.count - 1];
    GP_TRY(gp_fence_check(path, error));
    GP_TRY(check_target(output, file, error));

    char *folder = gp_path_folder(file->target);
    gp_status status = make_folder(output, folder, error);
    if (status == GP_OK && !open_stream(output, open_staged(output, file, folder)))
        status = gp_file_error(error, path, "write", errno);
    free(folder);
    return status;
}

/* A stream's own error flag does not say why, and errno is soon overwritten. */
bool gp_output_write(gp_output *output, const void *bytes, size_t length)
{
    if (!output->fault && length && fwrite(bytes, 1, length, output->stream) < length)
        output->fault = errno;
    return !output->fault;
}

static bool holds_database(int descriptor)
{
    char start[sizeof database_start];
    return pread(descriptor, start, sizeof start, 0) == sizeof start &&
           memcmp(start, database_start, sizeof start) == 0;
}

/* Any database may be someone's only record of what they have printed. */
static bool would_destroy_database(const staged_file *file, int contents)
{
    bool is_device = file->descriptor < 0 && !file->temporary;
    int old = file->is_new || is_device ? -1 : open(file->target, O_RDONLY | O_CLOEXEC);
    if (old < 0)
        return false;
    bool destroys = holds_database(old) && !holds_database(contents);
    close(old);
    return destroys;
}

gp_status gp_output_end(gp_output *output, gp_error *error)
{
    const staged_file *file = &output->files.items[output->files.count - 1];
    int descriptor = fileno(output->stream);
    int fault = output->fault;
    if (!fault && fflush(output->stream) != 0)
        fault = errno;
    if (!fault && output->files.count <= FILES_SYNCED_SINGLY && fsync(descriptor) != 0 &&
        errno != EINVAL)
        fault = errno;
    bool destroys = !fault && would_destroy_database(file, descriptor);
    if (fclose(output->stream) != 0 && !fault)
        fault = errno;
    output->stream = NULL;
    if (destroys)
        return GP_FAIL(error, GP_REFUSED,
                       "%s: this file is a database; choose another name for the output",
                       file->path);
    return fault ? gp_file_error(error, file->path, "write", fault) : GP_OK;
}

gp_status gp_output_add(gp_output *output, const char *path, const void *bytes, size_t length,
                        gp_error *error)
{
    GP_TRY(gp_output_begin(output, path, error));
    gp_output_write(output, bytes, length);
    return gp_output_end(output, error);
}

static bool publish_file(staged_file *file)
{
    if (file->descriptor >= 0) {
        if (gp_os_name(file->descriptor, file->target))
            return true;
        /* Linking cannot replace a file, so go by way of a temporary name. It is always the same
         * one, so that the next run clears what a kill at this moment leaves. */
        file->temporary = temporary_name(file->target, file->target_hash);
        unlink(file->temporary);
        if (!gp_os_name(file->descriptor, file->temporary))
            return false;
    }
    if (file->temporary && rename(file->temporary, file->target) != 0)
        return false;
    free(file->temporary);
    file->temporary = NULL;
    return true;
}

static void forget_files(gp_output *output)
{
    for (size_t i = 0; i < output->files.count; i++) {
        staged_file *file = &output->files.items[i];
        if (file->descriptor >= 0)
            close(file->descriptor);
        if (file->temporary)
            unlink(file->temporary);
        free(file->temporary);
        free(file->target);
        free(file->path);
    }
    output->files.count = 0;
}

static void take_back_new_files(const staged_file *files, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (files[i].is_new)
            unlink(files[i].target);
    }
}

/* New names are what a full disk refuses, and they can be taken back, so they go first. */
static gp_status add_new_files(gp_output *output, gp_error *error)
{
    staged_file *files = output->files.items;
    for (size_t i = 0; i < output->files.count; i++) {
        if (files[i].is_new && !publish_file(&files[i])) {
            gp_status status = gp_file_error(error, files[i].path, "write", errno);
            take_back_new_files(files, i);
            return status;
        }
    }
    return GP_OK;
}

static gp_status replace_old_files(gp_output *output, gp_error *error)
{
    staged_file *files = output->files.items;
    const char *last_replaced = NULL;
    for (size_t i = 0; i < output->files.count; i++) {
        if (files[i].is_new)
            continue;
        if (!publish_file(&files[i])) {
            gp_status status = gp_file_error(error, files[i].path, "write", errno);
            take_back_new_files(files, output->files.count);
            if (last_replaced)
                gp_error_append(error,
                                "; %s was replaced already, so use none of the files until the "
                                "command has succeeded",
                                last_replaced);
            return status;
        }
        last_replaced = files[i].path;
    }
    return GP_OK;
}

static gp_status sync_folders(const gp_output *output, gp_error *error)
{
    gp_status status = GP_OK;
    char *last = NULL;
    for (size_t i = 0; status == GP_OK && i < output->files.count; i++) {
        char *folder = gp_path_folder(output->files.items[i].target);
        if (!last || strcmp(folder, last) != 0)
            status = gp_folder_sync(folder, error);
        free(last);
        last = folder;
    }
    free(last);
    if (status != GP_OK)
        gp_error_append(error, "; the new files are in place, but may not outlive a power cut");
    return status;
}

gp_status gp_output_publish(gp_output *output, gp_error *error)
{
    if (output->files.count > FILES_SYNCED_SINGLY)
        gp_os_sync_disk(output->files.items[0].descriptor);
    /* An interrupt waits, so that it cannot leave some files old and some new. */
    gp_os_hold_interrupts();
    gp_status status = add_new_files(output, error);
    if (status == GP_OK)
        status = replace_old_files(output, error);
    if (status == GP_OK)
        status = sync_folders(output, error);
    forget_files(output);
    gp_os_release_interrupts();
    return status;
}

void gp_output_free(gp_output *output)
{
    if (!output)
        return;
    if (output->stream)
        fclose(output->stream);
    forget_files(output);
    const int lock =
        output->held_folder ? gp_os_tidy_folder_lock(output->held_folder, output->folder_lock) : -1;
    for (size_t i = output->new_folders.count; i-- > 0;) {
        rmdir(output->new_folders.items[i]); /* fails, as it should, once a file is in it */
        free(output->new_folders.items[i]);
    }
    if (lock >= 0)
        close(lock);
    free(output->held_folder);
    for (size_t i = 0; i < output->inputs.count; i++)
        free(output->inputs.items[i]);
    free(output->new_folders.items);
    free(output->inputs.items);
    free(output->files.items);
    free(output);
}
