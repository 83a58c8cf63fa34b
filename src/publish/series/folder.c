#include "publish/series/folder.h"

#include "base/file.h"
#include "base/random.h"
#include "formats/ipuz.h"
#include "formats/json.h"
#include "formats/json_value.h"
#include "formats/manifest.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>

const char *const gp_file_role_names[GP_FILE_ROLE_COUNT] = {"puzzle", "solution", "block"};

static const char *path_in(gp_series_folder *folder, const char *name)
{
    return gp_arena_printf(&folder->arena, "%s/%s", folder->path, name);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void list_names(gp_series_folder *folder)
{
    DIR *listing = opendir(folder->path);
    if (!listing)
        return;
    for (const struct dirent *entry; (entry = readdir(listing));)
        GP_PUSH(&folder->names, gp_arena_strdup(&folder->arena, entry->d_name));
    closedir(listing);
    if (folder->names.count)
        qsort(folder->names.items, folder->names.count, sizeof(char *), compare_names);
}

/* A quote within a heading is escaped, so only a key can match. */
static void list_old_dates(gp_series_folder *folder)
{
    static const char key[] = "\"date\": \"";
    for (const char *at = gp_buffer_text(&folder->old_manifest); (at = strstr(at, key));) {
        at += strlen(key);
        char text[GP_ISO_DATE_SIZE] = "";
        memcpy(text, at, strnlen(at, sizeof text - 1));
        gp_date date;
        if (gp_date_parse(&date, text, NULL) == GP_OK && gp_series_folder_formats(folder, date))
            GP_PUSH(&folder->old_dates, date);
    }
}

bool gp_series_folder_listed(const gp_series_folder *folder, gp_date date)
{
    for (size_t i = 0; i < folder->old_dates.count; i++)
        if (folder->old_dates.items[i] == date)
            return true;
    return false;
}

gp_status gp_series_folder_survey(gp_series_folder *folder, gp_error *error)
{
    list_names(folder);
    const char *path = path_in(folder, "manifest.json");
    if (!gp_path_exists(path))
        return GP_OK;
    gp_buffer *text = &folder->old_manifest;
    GP_TRY(gp_file_read(text, path, GP_LARGEST_MANIFEST, error));

    /* A damaged manifest vouches for nothing, so every issue is then written again. */
    gp_json_value *manifest = NULL;
    if (gp_json_parse_object(&manifest, gp_buffer_text(text), text->length, NULL) != GP_OK)
        return GP_OK;
    list_old_dates(folder);
    const char *owner = NULL;
    gp_status status = GP_OK;
    if (gp_json_member_string(&owner, manifest, "edition", NULL) != GP_OK || !owner)
        status =
            GP_FAIL(error, GP_REFUSED,
                    "%s: this is not a newspaper's manifest; choose another folder with -o", path);
    else if (strcmp(owner, folder->edition) != 0)
        status = GP_FAIL(error, GP_REFUSED,
                         "%s holds the edition \"%s\", and this is \"%s\"; choose another folder "
                         "with -o, so that their files do not mix, or, if they are one series, add "
                         "--edition \"%s\"",
                         folder->path, owner, folder->edition, owner);
    gp_json_value_free(manifest);
    return status;
}

void gp_series_folder_free(gp_series_folder *folder)
{
    gp_art_queue_free(&folder->queue);
    free(folder->calendar.items);
    free(folder->names.items);
    free(folder->old_dates.items);
    gp_buffer_free(&folder->old_manifest);
    gp_arena_free(&folder->arena);
}

gp_name gp_series_file_name(gp_date date, gp_file_role role, int slot, int format)
{
    gp_name name;
    char suffix[] = {'-', (char)('1' + slot), '\0'};
    snprintf(name.text, sizeof name.text, "%.10s-%s%s.%s", gp_date_string(date).text,
             gp_file_role_names[role], slot ? suffix : "", gp_series_format_names[format]);
    return name;
}

static bool had_file(const gp_series_folder *folder, const char *name)
{
    return folder->names.count &&
           bsearch(&name, folder->names.items, folder->names.count, sizeof name, compare_names);
}

unsigned gp_series_folder_formats(const gp_series_folder *folder, gp_date date)
{
    unsigned formats = 0;
    for (int format = 0; format < GP_SERIES_FORMAT_COUNT && folder->names.count; format++)
        for (gp_file_role role = 0; role < GP_FILE_ROLE_COUNT; role++)
            if (had_file(folder, gp_series_file_name(date, role, 0, format).text))
                formats |= 1U << format;
    return formats;
}

int gp_series_block_count(const gp_series_folder *folder, size_t index)
{
    int own = folder->calendar.items[index].puzzle_count;
    int owed = index ? folder->calendar.items[index - 1].puzzle_count : 0;
    return own > owed ? own : owed;
}

gp_block gp_series_block(gp_series_folder *folder, size_t index, int slot)
{
    const gp_calendar_issue *issue = &folder->calendar.items[index];
    return gp_block_of(&folder->arena, folder->layout, issue, index ? issue - 1 : NULL, slot);
}

static unsigned formats_to_write(const gp_series_folder *folder, gp_date date)
{
    return folder->layout->formats | gp_series_folder_formats(folder, date);
}

/* Data formats have one file, which holds the solution too. */
static bool has_file(const gp_calendar_issue *issue, gp_file_role role, int slot, int format)
{
    if (format >= GP_ART_FORMAT_COUNT && role != GP_FILE_PUZZLE)
        return false;
    return role == GP_FILE_BLOCK || slot < issue->puzzle_count;
}

void gp_series_files(gp_file_names *out, const gp_series_folder *folder, size_t index, int slot)
{
    const gp_calendar_issue *issue = &folder->calendar.items[index];
    int end = slot + 1 < issue->puzzle_count ? slot + 1 : gp_series_block_count(folder, index);
    unsigned formats = formats_to_write(folder, issue->date);
    for (; slot < end; slot++) {
        for (int i = 0; i < GP_FILE_ROLE_COUNT * GP_SERIES_FORMAT_COUNT; i++) {
            gp_file_role role = (gp_file_role)(i / GP_SERIES_FORMAT_COUNT);
            int format = i % GP_SERIES_FORMAT_COUNT;
            if (!(formats >> format & 1) || !has_file(issue, role, slot, format))
                continue;
            gp_name name = gp_series_file_name(issue->date, role, slot, format);
            if (issue->is_written || had_file(folder, name.text))
                GP_PUSH(out, name);
        }
    }
}

gp_name gp_series_fingerprint(const gp_series_folder *folder, size_t index)
{
    uint64_t hash = 0;
    for (size_t i = index ? index - 1 : 0; i <= index; i++) {
        const gp_calendar_issue *issue = &folder->calendar.items[i];
        hash = gp_hash_mix(gp_hash_mix(hash, (uint64_t)issue->date), (uint64_t)issue->number);
        for (int slot = 0; slot < issue->puzzle_count; slot++)
            hash = gp_hash_mix(hash, issue->records[slot].identity.hash);
    }
    gp_name name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, hash);
    return name;
}

gp_status gp_series_stage(gp_series_folder *folder, const char *name, gp_buffer *contents,
                          gp_error *error)
{
    gp_status status = gp_output_add(folder->output, path_in(folder, name), contents->data,
                                     contents->length, error);
    gp_buffer_free(contents);
    return status;
}

static void put_data(gp_buffer *out, int format, const gp_calendar_issue *issue,
                     const gp_block *block)
{
    if (format == GP_SERIES_IPUZ) {
        gp_ipuz_write(out, block->puzzle, block->words[GP_BLOCK_HEADING]);
    } else {
        gp_json json = {.out = out};
        gp_json_begin_object(&json, NULL);
        gp_json_string(&json, "date", gp_date_string(issue->date).text);
        gp_json_integer(&json, "number", issue->number);
        gp_json_string(&json, "heading", block->words[GP_BLOCK_HEADING]);
        gp_json_record_keys(&json, block->puzzle);
        gp_json_end_object(&json);
    }
    gp_buffer_putc(out, '\n');
}

static gp_status draw_role(gp_picture *picture, const gp_block_plan *plan, const gp_block *block,
                           gp_file_role role, gp_error *error)
{
    if (role == GP_FILE_BLOCK)
        return gp_draw_block(picture, plan, block, error);
    gp_grid_view view = {.puzzle = &block->puzzle->puzzle,
                         .entries = role == GP_FILE_SOLUTION ? &block->puzzle->solution : NULL};
    gp_draw_grid(picture, &view, &plan->layout->style, (gp_square){0, 0, plan->width});
    return GP_OK;
}

/* Draws one picture, and stages it in each format. */
static gp_status stage_role(gp_series_folder *folder, const gp_block_plan *plan, size_t index,
                            int slot, gp_file_role role, gp_error *error)
{
    const gp_calendar_issue *issue = &folder->calendar.items[index];
    gp_block block = gp_series_block(folder, index, slot);
    gp_picture picture = {0};
    gp_status status = draw_role(&picture, plan, &block, role, error);
    gp_artwork artwork = {&picture, plan->width, role == GP_FILE_BLOCK ? plan->height : plan->width,
                          block.words[GP_BLOCK_HEADING], folder->layout->raster};
    unsigned formats = formats_to_write(folder, issue->date);
    const char *paths[GP_ART_FORMAT_COUNT] = {NULL};
    for (int format = 0; format < GP_SERIES_FORMAT_COUNT && status == GP_OK; format++) {
        if (!(formats >> format & 1) || !has_file(issue, role, slot, format))
            continue;
        gp_name name = gp_series_file_name(issue->date, role, slot, format);
        if (format < GP_ART_FORMAT_COUNT) {
            paths[format] = path_in(folder, name.text);
        } else {
            gp_buffer data = {0};
            put_data(&data, format, issue, &block);
            status = gp_series_stage(folder, name.text, &data, error);
        }
    }
    if (status == GP_OK)
        status = gp_art_queue_add(&folder->queue, &picture, &artwork, paths, error);
    gp_picture_free(&picture);
    return status;
}

gp_status gp_series_stage_issue(gp_series_folder *folder, const gp_block_plan *plan, size_t index,
                                gp_error *error)
{
    for (int slot = 0; slot < gp_series_block_count(folder, index); slot++)
        for (gp_file_role role = 0; role < GP_FILE_ROLE_COUNT; role++)
            if (has_file(&folder->calendar.items[index], role, slot, GP_ART_PDF))
                GP_TRY(stage_role(folder, plan, index, slot, role, error));
    return GP_OK;
}
