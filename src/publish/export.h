/* Stored puzzles as one file, or as a folder of pages or pictures. */
#ifndef GP_PUBLISH_EXPORT_H
#define GP_PUBLISH_EXPORT_H

#include "editions/handout.h"
#include "formats/columns.h"
#include "formats/export.h"
#include "publish/art.h"

/* The formats that are not text are numbered after those that are. */
enum {
    GP_EXPORT_SQLITE = GP_FORMAT_COUNT,
    GP_EXPORT_HTML,
    GP_EXPORT_FIRST_ART,
    GP_EXPORT_FORMAT_COUNT = GP_EXPORT_FIRST_ART + GP_ART_FORMAT_COUNT
};

typedef struct gp_export_formats {
    const char *names[GP_EXPORT_FORMAT_COUNT];
} gp_export_formats;

gp_export_formats gp_export_formats_list(void);
bool gp_export_fills_folder(int format);

/* The text format that must be able to hold the puzzles. */
gp_format gp_export_written_as(int format);

/* Zero what is not needed. */
typedef struct gp_export {
    int format;
    const char *path; /* of the file or the folder; without one, text goes to `print` */
    gp_status (*print)(const char *text, gp_error *error);
    gp_output *output;
    const gp_reporter *reporter;
    gp_handout handout;
    const char *edition; /* the filter's, as it was typed: a layout's path chooses the look */
    const char *title;   /* of the collection */
    gp_columns columns;
    gp_art_choices art;
    bool is_plain; /* a book's grids are drawn without its look */

    /* Results. */
    int64_t count;
    int64_t withheld; /* solutions that were not drawn */
} gp_export;

/* Stages the files, commits any claim, and publishes them. Call it outside a transaction. */
gp_status gp_export_run(gp_export *export, gp_store *store, gp_error *error);

#endif
