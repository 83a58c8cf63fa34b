/* A build writes a book's files to output/, with a stamp of all that they were made from. They are
 * offered only while the stamp holds, so nobody uploads an old cover with a new interior. */
#include "base/file.h"
#include "base/random.h"
#include "base/resource.h"
#include "base/text.h"
#include "config/pools.h"
#include "publish/book/fingerprint.h"
#include "publish/book/previews.h"
#include "review/studio/bench.h"

#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>

#define LONGEST_STAMP 64

enum {
    INTERIOR,
    COVER,
    SOLUTIONS,
    MANIFEST,
    KINDS_OF_FILE
};

static const struct {
    const char *kind, *ending;
} file_kinds[KINDS_OF_FILE] = {{"interior", ".pdf"},
                               {"cover", "-cover.pdf"},
                               {"solutions", "-solutions.pdf"},
                               {"manifest", ".json"}};

typedef struct book_files {
    const char *paths[KINDS_OF_FILE]; /* NULL for one that the book does not have */
    const char *stamp;
    const char *pictures; /* a folder */
} book_files;

/* The layout's folders are repeated under output/, as two layouts may have one name. */
static book_files files_of(gp_arena *arena, const gp_book *book)
{
    const char *path = book->typed;
    const char *name = gp_path_name(path);
    const char *stem =
        gp_arena_printf(arena, GP_OUTPUT_FOLDER "/%.*s", gp_path_stem_length(path), path);
    const bool has[KINDS_OF_FILE] = {true, gp_book_has_cover(book), book->solutions.pages.count > 0,
                                     true};
    book_files files = {.pictures = gp_arena_printf(arena, "%s-pictures", stem),
                        .stamp = gp_arena_printf(arena, GP_OUTPUT_FOLDER "/%.*s.%s.built",
                                                 (int)(name - path), path, name)};
    for (size_t i = 0; i < KINDS_OF_FILE; i++)
        files.paths[i] = has[i] ? gp_arena_printf(arena, "%s%s", stem, file_kinds[i].ending) : NULL;
    return files;
}

static const char *stamp_of(gp_arena *arena, const gp_bench *bench, const book_files *files)
{
    const gp_manuscript *book = &bench->book->manuscript;
    uint64_t hash = gp_hash_text(0, bench->text);
    for (size_t i = 0; i < book->content.puzzles.count; i++)
        hash = gp_hash_text(hash, book->content.puzzles.items[i].record->identity.id);
    for (size_t i = 0; i < book->layout.inputs.count; i++)
        hash = gp_mix_file(hash, book->layout.inputs.items[i]);
    /* A copy here takes the built-in file's place. The pools alone have no part in a book. */
    for (const gp_resource *file = gp_resources; file->path; file++)
        hash = strcmp(file->path, GP_POOLS_FILE) ? gp_mix_file(hash, file->path) : hash;
    for (size_t i = 0; i < KINDS_OF_FILE; i++)
        hash = files->paths[i] ? gp_mix_file(hash, files->paths[i]) : hash;
    return gp_arena_printf(arena, "%016" PRIx64 "\n", hash);
}

static gp_status list_files(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                            gp_error *error)
{
    (void)options, (void)error;
    gp_json *json = &call->json;
    const gp_supply *supply = &bench->book->supply;
    const gp_edition *edition = &supply->edition;
    const book_files files = files_of(&call->form.arena, bench->book);
    gp_buffer stamp = {0};
    gp_file_read(&stamp, files.stamp, LONGEST_STAMP, NULL);
    /* After a release it may show the same puzzles, but another book could take them. */
    const bool are_current =
        !supply->picked && !supply->generated &&
        strcmp(gp_buffer_text(&stamp), stamp_of(&call->form.arena, bench, &files)) == 0;
    gp_json_string(json, "edition", edition->serial ? edition->name : NULL);
    gp_json_bool(json, "outdated", !are_current && gp_path_exists(files.paths[INTERIOR]));
    gp_buffer_free(&stamp);
    gp_json_begin_array(json, "files");
    for (size_t i = 0; are_current && i < KINDS_OF_FILE; i++) {
        struct stat facts;
        if (!files.paths[i] || stat(files.paths[i], &facts) != 0)
            continue;
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "kind", file_kinds[i].kind);
        gp_json_string(json, "file", files.paths[i]);
        gp_json_integer(json, "bytes", facts.st_size);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    return GP_OK;
}

gp_status gp_api_files(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, list_files, error);
}

static gp_status build(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                       gp_error *error)
{
    const book_files files = files_of(&call->form.arena, bench->book);
    options->output = files.paths[INTERIOR];
    options->cover = files.paths[COVER];
    options->manifest = files.paths[MANIFEST];
    gp_book_result result;
    GP_TRY(gp_book_build(&result, bench->book, options, error));
    gp_json_string(&call->json, "edition", result.edition);
    gp_json_string(&call->json, "supply", result.supply);
    bench->options.answer = (gp_answer){0}; /* the ledger remembers it now */
    const char *stamp = stamp_of(&call->form.arena, bench, &files);
    return gp_project_write(files.stamp, stamp, strlen(stamp), error);
}

gp_status gp_api_build(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, build, error);
}

static gp_status make_pictures(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                               gp_error *error)
{
    (void)options;
    gp_arena *arena = &call->form.arena;
    const char *folder = files_of(arena, bench->book).pictures;
    gp_output *output = gp_output_new();
    gp_previews made;
    gp_status status = gp_previews_stage(&made, output, folder, bench->book, NULL, error);
    if (status == GP_OK)
        status = gp_output_publish(output, error);
    gp_output_free(output);
    gp_json_begin_array(&call->json, "files");
    for (int i = 0; i < made.count; i++)
        gp_json_string(&call->json, NULL, gp_arena_printf(arena, "%s/%s", folder, made.names[i]));
    gp_json_end_array(&call->json);
    return status;
}

gp_status gp_api_shop_pictures(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, make_pictures, error);
}

gp_status gp_api_download(gp_route_call *call, gp_error *error)
{
    const char *path;
    GP_TRY(gp_api_output_path(&path, call, "file", error));
    call->file.type = "application/octet-stream";
    gp_text_copy(call->file.download, sizeof call->file.download, gp_path_name(path));
    return gp_file_read(&call->file.body, path, GP_LARGEST_DOWNLOAD, error);
}
