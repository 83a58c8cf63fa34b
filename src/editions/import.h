/* Rating a file's puzzles and adding them to the database, as stock or as published elsewhere. */
#ifndef GP_EDITIONS_IMPORT_H
#define GP_EDITIONS_IMPORT_H

#include "editions/edition.h"
#include "formats/batch.h"
#include "formats/json.h"

typedef struct gp_import_tally {
    int64_t added, duplicates, refused, recorded;
} gp_import_tally;

/* Set the first group, and zero the rest. */
typedef struct gp_import {
    gp_store *store;
    const gp_levels *levels;
    const char *edition_name; /* under which they were published, or NULL */
    bool force;               /* add to that edition even if it is locked */
    gp_batch batch;           /* only its `jobs`, `reporter` and `complain` */

    gp_edition edition; /* serial 0 without a name */
    gp_import_tally so_far, committed;
    const char *input; /* the name of the one being read */
    bool is_writing;
    int last_number;
} gp_import;

/* Commits as it goes, so after a failure `committed` says what was done. */
gp_status gp_import_read(gp_import *import, gp_reader *reader, gp_error *error);

/* Adds the tally's keys and `edition` to an open object. */
void gp_import_write(gp_json *json, const gp_import *import);

#endif
