/* The output folder of a series: the issues' files, and the lists that describe them all. */
#ifndef GP_PUBLISH_SERIES_FOLDER_H
#define GP_PUBLISH_SERIES_FOLDER_H

#include "formats/manifest.h"
#include "publish/series/art_queue.h"
#include "publish/series/block_plan.h"
#include "publish/series/file_names.h"
#include "publish/series/schedule.h"

typedef struct gp_series_folder {
    const char *path;
    const gp_series_layout *layout;
    gp_schedule schedule;
    gp_block_plans plans;
    gp_output *output;
    gp_art_queue queue;          /* for the same output */
    GP_LIST(const char *) names; /* of the files that it had, sorted */
    gp_buffer old_manifest;
    gp_listed_files
        old_files; /* those that it has and that its manifest lists, and early answers */
    GP_LIST(gp_date) old_dates; /* of the listed ones' issues, in order */
    gp_arena arena;
} gp_series_folder;

/* Reads what is there already, and sets each issue's `old_formats`. Refuses a folder that holds
 * another edition. */
gp_status gp_series_folder_survey(gp_series_folder *folder, gp_error *error);
void gp_series_folder_free(gp_series_folder *folder);

/* The one of `old_files` with this name, or NULL. */
const gp_listed_file *gp_series_old_file(const gp_series_folder *folder, const char *name);

/* Whether the date is among `old_dates`. */
bool gp_series_folder_listed(const gp_series_folder *folder, gp_date date);

const char *gp_series_path(gp_series_folder *folder, const char *name);

/* In the rest, the listed issues have their blocks. */

/* The name of one file of an issue's block, or "" if the folder is to have no such file. It has the
 * layout's formats, and any others that it had the issue in, so that no file is left showing a
 * puzzle that has been replaced. */
gp_file_name gp_series_file(const gp_series_folder *folder, const gp_calendar_issue *issue,
                            int block, gp_file_role role, int format);

typedef GP_LIST(gp_file_name) gp_file_names;

/* Appends the names that the folder will have for one puzzle. An issue's last puzzle also gets the
 * blocks that have only a solution. */
void gp_series_files(gp_file_names *out, const gp_series_folder *folder,
                     const gp_calendar_issue *issue, int slot);

/* Those of every listed issue, sorted in any letter case. The caller frees the items. */
gp_file_names gp_series_all_files(const gp_series_folder *folder);
bool gp_file_names_have(const gp_file_names *sorted, const char *name);

/* Changes whenever a puzzle that the issue shows does, or a day that it names for a solution. The
 * manifest records it. */
gp_name gp_series_fingerprint(const gp_series_folder *folder, const gp_calendar_issue *issue);

/* In issue_files.c. Flush the queue afterwards. */
gp_status gp_series_stage_issue(gp_series_folder *folder, const gp_calendar_issue *issue,
                                gp_error *error);

/* In issue_page.c. The page has no solution, withheld or not. */
gp_status gp_series_write_page(gp_buffer *out, const gp_series_folder *folder,
                               const gp_calendar_issue *issue, const gp_block *printed,
                               gp_error *error);

/* In lists.c. These describe every listed issue: manifest.json and schedule.csv. */
gp_status gp_series_stage_manifest(gp_series_folder *folder, gp_error *error);
gp_status gp_series_stage_schedule(gp_series_folder *folder, gp_error *error);

/* Whether the folder had a manifest, and that was for blocks of another size. */
bool gp_series_is_resized(const gp_series_folder *folder);

/* In proof.c. Either is proof.pdf: every listed puzzle beside its solution, or the blocks of the
 * issues that would be written, for signing off. */
gp_status gp_series_stage_proof(gp_series_folder *folder, gp_error *error);
gp_status gp_series_stage_block_proof(gp_series_folder *folder, gp_error *error);

#endif
