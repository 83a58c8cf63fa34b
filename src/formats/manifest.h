/* Reading back the manifest of a book or a series: which puzzle was printed where. */
#ifndef GP_FORMATS_MANIFEST_H
#define GP_FORMATS_MANIFEST_H

#include "base/arena.h"
#include "base/reporter.h"
#include "formats/json_value.h"
#include "logic/record.h"

#define GP_LARGEST_MANIFEST ((size_t)256 << 20)

typedef struct gp_manifest_entry {
    gp_record record; /* rated afresh */
    gp_level level;   /* as printed */
    int number;
    int slot;                    /* from 0: the place in an issue, or a book's section if it says */
    const char *heading;         /* of that section, or "" */
    const char *date, *previous; /* as written, and not yet checked; "" if there is none */
    const char *delay;           /* of its solution, likewise: "next" unless it says */
} gp_manifest_entry;

typedef struct gp_manifest {
    const char *path, *edition;
    const char *title, *subtitle; /* NULL if it does not say */
    const char *follows;          /* a client's series, or NULL */
    bool is_series;
    GP_LIST(gp_manifest_entry) entries; /* one for each puzzle, and at least one */
    gp_arena arena;
} gp_manifest;

/* Refuses a draft's, and one with a puzzle that is not what its ID says. Release it with
 * gp_manifest_free() whatever the result. */
gp_status gp_manifest_read(gp_manifest *manifest, const char *path, const gp_levels *levels,
                           const gp_reporter *reporter, gp_error *error);
void gp_manifest_free(gp_manifest *manifest);

typedef struct gp_listed_file {
    const char *date, *name;
} gp_listed_file;

typedef GP_LIST(gp_listed_file) gp_listed_files;

/* Appends the files that a series' manifest lists, in its order, without looking at its puzzles.
 * The strings go in `arena`. */
void gp_manifest_files(gp_listed_files *out, gp_arena *arena, const gp_json_value *manifest);

typedef GP_LIST(const char *) gp_listed_ids;

/* Likewise the IDs of the puzzles that a book's manifest lists, unless it is a draft's. */
void gp_manifest_ids(gp_listed_ids *out, gp_arena *arena, const gp_json_value *manifest);

#endif
