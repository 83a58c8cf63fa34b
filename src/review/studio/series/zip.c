/* A zip is made as it is sent, so none lies about to go stale. It has the dated files alone, as the
 * proof, the schedule and the manifest give away answers that are withheld. */
#include "review/studio/series/series.h"

#include "base/fence.h"
#include "base/file.h"
#include "base/output.h"
#include "formats/manifest.h"
#include "publish/series/refresh.h"

#include <minizip/zip.h>
#include <stdio.h>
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

static gp_status add_file(zipFile zip, const char *path, gp_error *error)
{
    const zip_fileinfo facts = {.dosDate = packed_now()};
    gp_buffer bytes = {0};
    GP_TRY(gp_fence_check(path, error));
    gp_status status = gp_file_read(&bytes, path, GP_LARGEST_DOWNLOAD, error);
    if (status == GP_OK &&
        (zipOpenNewFileInZip4(zip, gp_path_name(path), &facts, NULL, 0, NULL, 0, NULL, Z_DEFLATED,
                              Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, USUAL_MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY, NULL, 0, 0, NAMES_ARE_UTF_8) != ZIP_OK ||
         zipWriteInFileInZip(zip, bytes.data, (unsigned)bytes.length) != ZIP_OK ||
         zipCloseFileInZip(zip) != ZIP_OK))
        status = GP_FAIL(error, GP_SYSTEM, "%s could not be put in the zip", path);
    gp_buffer_free(&bytes);
    return status;
}

static gp_status pack(gp_route_call *call, const char *folder, const gp_listed_files *files,
                      gp_date_range dates, gp_error *error)
{
    sheet out = {&call->file.body, 0};
    zlib_filefunc_def memory = {.zopen_file = open_sheet,
                                .zwrite_file = write_sheet,
                                .ztell_file = tell_sheet,
                                .zseek_file = seek_sheet,
                                .zclose_file = close_sheet,
                                .opaque = &out};
    zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, NULL, &memory);
    gp_status status = GP_OK;
    int count = 0;
    for (size_t i = 0; status == GP_OK && i < files->count; i++) {
        const gp_listed_file *file = &files->items[i];
        if (!gp_dates_hold(dates, gp_date_of(file->date)))
            continue;
        const char *path = gp_arena_printf(&call->form.arena, "%s/%s", folder, file->name);
        if (++count > MOST_FILES || out.at > GP_LARGEST_DOWNLOAD)
            status = GP_FAIL(error, GP_REFUSED, "that is too much for one zip; take fewer dates");
        else
            status = add_file(zip, path, error);
    }
    zipClose(zip, NULL);
    if (!count)
        return GP_FAIL(error, GP_NOT_FOUND, "%s has no issue of those dates; export them first",
                       folder);
    return status;
}

static gp_status check_fresh(gp_route_call *call, const char *folder, const char *edition,
                             gp_error *error)
{
    gp_edition series;
    GP_TRY(gp_edition_find(&series, call->store, edition, error));
    gp_refresh job = {call->store, series.serial, .only_checks = true};
    gp_status status = gp_refresh_run(&job, error);
    for (size_t i = 0; status == GP_OK && i < job.folders.count; i++)
        if (gp_path_same_file(job.folders.items[i].known.path, folder))
            status = GP_FAIL(error, GP_REFUSED, "%s is out of date; refresh it first", folder);
    gp_refresh_free(&job);
    return status;
}

static gp_status list_files(gp_listed_files *out, gp_route_call *call, const char *folder,
                            gp_error *error)
{
    gp_arena *arena = &call->form.arena;
    gp_buffer text = {0};
    gp_json_value *manifest = NULL;
    const char *edition = "";
    gp_status status = gp_file_read(&text, gp_arena_printf(arena, "%s/manifest.json", folder),
                                    GP_LARGEST_MANIFEST, error);
    if (status == GP_OK)
        status = gp_json_parse_object(&manifest, gp_buffer_text(&text), text.length, error);
    if (status == GP_OK)
        status = gp_json_member_string(&edition, manifest, "edition", error);
    if (status == GP_OK)
        status = check_fresh(call, folder, edition, error);
    if (status == GP_OK)
        gp_manifest_files(out, arena, manifest);
    gp_json_value_free(manifest);
    gp_buffer_free(&text);
    return status;
}

gp_status gp_api_zip(gp_route_call *call, gp_error *error)
{
    const char *folder;
    gp_date_range dates;
    GP_TRY(gp_api_output_path(&folder, call, "folder", error));
    GP_TRY(gp_api_dates(&dates, call, error));
    if (!gp_path_is_folder(folder))
        return GP_FAIL(error, GP_NOT_FOUND, "there is no folder %s; export to it first", folder);
    call->file.type = "application/zip";
    snprintf(call->file.download, sizeof call->file.download, "%.80s-%.10s-to-%.10s.zip",
             gp_path_name(folder), gp_date_string(dates.from).text, gp_date_string(dates.to).text);
    gp_listed_files files = {0};
    gp_output *turn = gp_output_new(); /* so that no export changes the folder meanwhile */
    gp_status status = gp_output_hold_folder(turn, folder, NULL, error);
    if (status == GP_OK)
        status = list_files(&files, call, folder, error);
    if (status == GP_OK)
        status = pack(call, folder, &files, dates, error);
    gp_output_free(turn);
    free(files.items);
    return status;
}
