#include "publish/series/folder.h"

#include "base/file.h"
#include "base/random.h"
#include "base/text.h"

#include <dirent.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>

const char *gp_series_path(gp_series_folder *folder, const char *name)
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

static bool had_file(const gp_series_folder *folder, const char *name)
{
    return folder->names.count &&
           bsearch(&name, folder->names.items, folder->names.count, sizeof name, compare_names);
}

static gp_file_name name_of(const gp_series_folder *folder, const gp_calendar_issue *issue,
                            int block, gp_file_role role, int format)
{
    return gp_file_name_of(
        folder->layout->filename,
        (gp_file_facts){issue->date, issue->number, role, block, gp_series_format_names[format]});
}

/* Finds the files that have the names which the layout gives, whatever the manifest says. */
static void find_named_files(gp_series_folder *folder)
{
    gp_calendar *calendar = &folder->schedule.calendar;
    for (size_t i = 0; i < calendar->count && folder->names.count; i++) {
        gp_calendar_issue *issue = &calendar->items[i];
        if (!issue->held && issue->date > folder->schedule.last)
            continue;
        for (int format = 0; format < GP_SERIES_FORMAT_COUNT; format++)
            for (gp_file_role role = 0; role < GP_FILE_ROLE_COUNT; role++)
                if (had_file(folder, name_of(folder, issue, 0, role, format).text))
                    issue->old_formats |= 1U << format;
    }
}

static void find_listed_files(gp_series_folder *folder, const gp_json_value *manifest)
{
    gp_listed_files listed = {0};
    gp_manifest_files(&listed, &folder->arena, manifest);
    for (size_t i = 0; i < listed.count; i++) {
        const gp_listed_file *file = &listed.items[i];
        gp_date date;
        int format;
        if (!had_file(folder, file->name) || gp_date_parse(&date, file->date, NULL) != GP_OK ||
            gp_choose_name(&format, gp_path_extension(file->name), "", gp_series_format_names,
                           GP_SERIES_FORMAT_COUNT, NULL) != GP_OK)
            continue;
        GP_PUSH(&folder->old_files, *file);
        if (!folder->old_dates.count ||
            folder->old_dates.items[folder->old_dates.count - 1] != date)
            GP_PUSH(&folder->old_dates, date);
        gp_calendar_issue *issue = gp_calendar_find(&folder->schedule.calendar, date);
        if (issue)
            issue->old_formats |= 1U << format;
    }
    free(listed.items);
}

bool gp_series_folder_listed(const gp_series_folder *folder, gp_date date)
{
    for (size_t i = 0; i < folder->old_dates.count; i++)
        if (folder->old_dates.items[i] == date)
            return true;
    return false;
}

static gp_status read_manifest(gp_series_folder *folder, gp_error *error)
{
    const char *edition = folder->schedule.edition.name;
    const char *path = gp_series_path(folder, "manifest.json");
    if (!gp_path_exists(path))
        return GP_OK;
    gp_buffer *text = &folder->old_manifest;
    GP_TRY(gp_file_read(text, path, GP_LARGEST_MANIFEST, error));

    /* A damaged manifest vouches for nothing, so every issue is then written again. */
    gp_json_value *manifest = NULL;
    if (gp_json_parse_object(&manifest, gp_buffer_text(text), text->length, NULL) != GP_OK)
        return GP_OK;
    find_listed_files(folder, manifest);
    const char *owner = NULL;
    gp_status status = GP_OK;
    if (gp_json_member_string(&owner, manifest, "edition", NULL) != GP_OK || !owner)
        status =
            GP_FAIL(error, GP_REFUSED,
                    "%s: this is not a newspaper's manifest; choose another folder with -o", path);
    else if (strcmp(owner, edition) != 0)
        status = GP_FAIL(error, GP_REFUSED,
                         "%s holds the edition \"%s\", and this is \"%s\"; choose another folder "
                         "with -o, so that their files do not mix, or, if they are one series, add "
                         "--edition \"%s\"",
                         folder->path, owner, edition, owner);
    gp_json_value_free(manifest);
    return status;
}

const gp_listed_file *gp_series_old_file(const gp_series_folder *folder, const char *name)
{
    for (size_t i = 0; i < folder->old_files.count; i++)
        if (strcmp(folder->old_files.items[i].name, name) == 0)
            return &folder->old_files.items[i];
    return NULL;
}

/* An answer that is now withheld must go even if the manifest has been taken out of the folder. */
static void find_early_answers(gp_series_folder *folder, const gp_calendar_issue *issue)
{
    for (int slot = 0; slot < issue->puzzle_count; slot++) {
        for (int format = 0; format < GP_ART_FORMAT_COUNT; format++) {
            const gp_file_name name = name_of(folder, issue, slot, GP_FILE_SOLUTION, format);
            if (gp_delay_withholds(issue->delays[slot]) && had_file(folder, name.text) &&
                !gp_series_old_file(folder, name.text))
                GP_PUSH(&folder->old_files,
                        (gp_listed_file){gp_arena_strdup(&folder->arena, issue->held->date),
                                         gp_arena_strdup(&folder->arena, name.text)});
        }
    }
}

gp_status gp_series_folder_survey(gp_series_folder *folder, gp_error *error)
{
    list_names(folder);
    find_named_files(folder);
    GP_TRY(read_manifest(folder, error));
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        if (issue->held && issue->old_formats)
            find_early_answers(folder, issue);
    }
    return GP_OK;
}

void gp_series_folder_free(gp_series_folder *folder)
{
    gp_art_queue_free(&folder->queue);
    gp_schedule_free(&folder->schedule);
    free(folder->plans.items);
    free(folder->names.items);
    free(folder->old_files.items);
    free(folder->old_dates.items);
    gp_buffer_free(&folder->old_manifest);
    gp_arena_free(&folder->arena);
}

/* Data formats and web pages have one file, which is the puzzle's. */
static bool has_file(const gp_block *block, gp_file_role role, int format)
{
    const bool has_role[GP_FILE_ROLE_COUNT] = {
        [GP_FILE_PUZZLE] = block->puzzle,
        [GP_FILE_SOLUTION] = block->puzzle && !block->is_withheld,
        [GP_FILE_BLOCK] = true,
        [GP_FILE_ANSWER] = block->is_late,
    };
    return has_role[role] && (format < GP_ART_FORMAT_COUNT || role == GP_FILE_PUZZLE);
}

gp_file_name gp_series_file(const gp_series_folder *folder, const gp_calendar_issue *issue,
                            int block, gp_file_role role, int format)
{
    const unsigned formats = folder->layout->formats | issue->old_formats;
    if (!(formats >> format & 1) || !has_file(&issue->blocks[block], role, format))
        return (gp_file_name){""};
    return name_of(folder, issue, block, role, format);
}

void gp_series_files(gp_file_names *out, const gp_series_folder *folder,
                     const gp_calendar_issue *issue, int slot)
{
    int end = slot + 1 < issue->puzzle_count ? slot + 1 : issue->block_count;
    for (; slot < end; slot++) {
        for (int i = 0; i < GP_FILE_ROLE_COUNT * GP_SERIES_FORMAT_COUNT; i++) {
            gp_file_role role = (gp_file_role)(i / GP_SERIES_FORMAT_COUNT);
            gp_file_name name =
                gp_series_file(folder, issue, slot, role, i % GP_SERIES_FORMAT_COUNT);
            if (*name.text && (issue->is_written || had_file(folder, name.text)))
                GP_PUSH(out, name);
        }
    }
}

/* Either may be a gp_file_name, which starts with its text. */
static int compare_in_any_case(const void *first, const void *second)
{
    return strcasecmp(first, second);
}

gp_file_names gp_series_all_files(const gp_series_folder *folder)
{
    gp_file_names names = {0};
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        for (int slot = 0; issue->is_listed && slot < issue->puzzle_count; slot++)
            gp_series_files(&names, folder, issue, slot);
    }
    if (names.count)
        qsort(names.items, names.count, sizeof *names.items, compare_in_any_case);
    return names;
}

bool gp_file_names_have(const gp_file_names *sorted, const char *name)
{
    return sorted->count &&
           bsearch(name, sorted->items, sorted->count, sizeof *sorted->items, compare_in_any_case);
}

static uint64_t hash_issue(uint64_t hash, const gp_calendar_issue *issue)
{
    return gp_hash_mix(gp_hash_mix(hash, (uint64_t)issue->date), (uint64_t)issue->number);
}

/* Whatever a layout of the first release could not say adds nothing, so that its folders stay
 * fresh. */
gp_name gp_series_fingerprint(const gp_series_folder *folder, const gp_calendar_issue *issue)
{
    const gp_calendar *calendar = &folder->schedule.calendar;
    const char *pattern = folder->layout->filename;
    uint64_t hash = pattern ? gp_hash_text(0, pattern) : 0;
    gp_answers_owed owed = gp_answers_due(calendar, issue);
    for (size_t i = 0; i < owed.count; i++) {
        const gp_answer_owed answer = owed.items[i];
        if (!i || owed.items[i - 1].issue != answer.issue)
            hash = hash_issue(hash, answer.issue);
        hash = gp_hash_mix(hash, answer.issue->records[answer.slot].identity.hash);
    }
    free(owed.items);
    hash = hash_issue(hash, issue);
    for (int slot = 0; slot < issue->puzzle_count; slot++) {
        const gp_block *block = &issue->blocks[slot];
        hash = gp_hash_mix(hash, issue->records[slot].identity.hash);
        if (issue->delays[slot] != GP_DELAY_NEXT_ISSUE)
            hash = gp_hash_mix(hash, (uint64_t)issue->due[slot] + 1);
        if (!block->solution && issue > calendar->items && slot < issue[-1].puzzle_count)
            hash = gp_hash_mix(hash, (uint64_t)issue[-1].due[slot]);
    }
    gp_name name;
    snprintf(name.text, sizeof name.text, "%016" PRIx64, hash);
    return name;
}
