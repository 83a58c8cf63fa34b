/* The studio: the review desk's server with more routes, for one project, which is the working
 * folder. docs/routes.md describes each route.
 *
 *     routes.c    the table, and handlers.h its handlers
 *     project.c   the layouts that the folder holds, and the templates and themes on offer
 *     layouts.c   opening, editing, saving and starting a layout
 *     uploads.c   taking in a file
 *     bench.c     the books that are being previewed
 *     drafts.c    the puzzles that they were shown with, from one run to the next
 *     preview.c   their facts, faults and pages
 *     counts.c    a warning where their words miscount their puzzles
 *     samples.c   pictures of books, templates and themes, for choosing among them
 *     specimens.c the same for fonts
 *     checklist.c a previewed book against its printer's rules
 *     grids.c     the puzzles on its pages, to try or to swap
 *     builds.c    building it, and its files
 *     stock.c     the pools and their filling, imports and backups
 *     ledger.c    the editions: marking one as printed, releasing and recovering it
 *     upkeep.c    merging, checking and rerating the database
 *     exports.c   puzzles as files, packs, pictures and explanations
 *     archive.c   a zip of files
 *     series/     a newspaper series */
#ifndef GP_REVIEW_STUDIO_STUDIO_H
#define GP_REVIEW_STUDIO_STUDIO_H

#include "review/routes.h"

#include <pthread.h>
#include <stdatomic.h>

#define GP_SECRET_BYTES 16

typedef struct gp_studio {
    char secret[2 * GP_SECRET_BYTES + 1];
    pthread_mutex_t writing; /* held from checking what a file holds until it is written */
    struct gp_benches *benches;
    struct gp_specimens *specimens;
    atomic_bool is_quitting; /* the page has asked for the server to stop */
    atomic_bool is_filling, stops_filling;
} gp_studio;

/* Makes the desk a studio, and raises the fence round the working folder. */
gp_status gp_studio_open(gp_review *review, gp_error *error);

/* Call it once the server has stopped. */
void gp_studio_close(gp_review *review);

#endif
