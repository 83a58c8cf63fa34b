#include "review/studio/archive.h"

#include "base/fence.h"
#include "base/file.h"
#include "review/studio/handlers.h"

#include <minizip/zip.h>
#include <string.h>

#define MOST_FILES 65535 /* that every program can unpack */
#define NAMES_ARE_UTF_8 (1U << 11)
#define USUAL_MEMORY_LEVEL 8

/* minizip goes back to fill in each file's header. */
typedef struct sheet {
    gp_buffer *bytes;
    size_t at;
} sheet;

static voidpf open_sheet(voidpf own, const char *name, int mode)
{
    (void)name, (void)mode;
    return own;
}

static uLong write_sheet(voidpf own, voidpf stream, const void *bytes, uLong length)
{
    (void)stream;
    sheet *out = own;
    const size_t after = out->bytes->length - out->at;
    const size_t over = length < after ? length : after;
    if (over)
        memcpy(out->bytes->data + out->at, bytes, over);
    gp_buffer_append(out->bytes, (const char *)bytes + over, length - over);
    out->at += length;
    return length;
}

static long tell_sheet(voidpf own, voidpf stream)
{
    (void)stream;
    return (long)((sheet *)own)->at;
}

static long seek_sheet(voidpf own, voidpf stream, uLong offset, int origin)
{
    (void)stream;
    ((sheet *)own)->at = offset;
    return origin == ZLIB_FILEFUNC_SEEK_SET ? 0 : -1;
}

static int close_sheet(voidpf own, voidpf stream)
{
    (void)own, (void)stream;
    return 0;
}

/* As MS-DOS kept it: years from 1980, and seconds in pairs. */
static uLong packed_now(void)
{
    const time_t now = time(NULL);
    struct tm at;
    localtime_r(&now, &at);
    return (uLong)((at.tm_year - 80) << 9 | (at.tm_mon + 1) << 5 | at.tm_mday) << 16 |
           (uLong)(at.tm_hour << 11 | at.tm_min << 5 | at.tm_sec / 2);
}

static gp_status add_file(zipFile zip, const char *path, const char *name, gp_error *error)
{
    const zip_fileinfo facts = {.dosDate = packed_now()};
    gp_buffer bytes = {0};
    GP_TRY(gp_fence_check(path, error));
    gp_status status = gp_file_read(&bytes, path, GP_LARGEST_DOWNLOAD, error);
    if (status == GP_OK &&
        (zipOpenNewFileInZip4(zip, name, &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, USUAL_MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY, NULL, 0, 0, NAMES_ARE_UTF_8) != ZIP_OK ||
         zipWriteInFileInZip(zip, bytes.data, (unsigned)bytes.length) != ZIP_OK ||
         zipCloseFileInZip(zip) != ZIP_OK))
        status = GP_FAIL(error, GP_SYSTEM, "%s could not be put in the zip", path);
    gp_buffer_free(&bytes);
    return status;
}

gp_status gp_archive(gp_buffer *out, const char *folder, const gp_archive_names *names,
                     const char *things, gp_error *error)
{
    sheet written = {out, 0};
    zlib_filefunc_def memory = {.zopen_file = open_sheet,
                                .zwrite_file = write_sheet,
                                .ztell_file = tell_sheet,
                                .zseek_file = seek_sheet,
                                .zclose_file = close_sheet,
                                .opaque = &written};
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, NULL, &memory);
    gp_status status = GP_OK;
    for (size_t i = 0; status == GP_OK && i < names->count; i++) {
        char *path = gp_path_join(folder, names->items[i]);
        if (names->count > MOST_FILES || written.at > GP_LARGEST_DOWNLOAD)
            status =
                GP_FAIL(error, GP_REFUSED, "that is too much for one zip; take fewer %s", things);
        else
            status = add_file(zip, path, names->items[i], error);
        free(path);
    }
    zipClose(zip, NULL);
    return status;
}
