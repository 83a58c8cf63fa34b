/* What lies behind the public header, for the files of api/ alone. The rest of the program keeps
 * its own names and types, which are free to change because only this folder maps them. */
#ifndef GP_API_HANDLES_H
#define GP_API_HANDLES_H

#include "gridpress/gridpress.h"

#include "formats/entry.h"
#include "logic/record.h"
#include "store/store.h"

struct gridpress_puzzle {
    gp_entry entry;
    gp_grid_text givens, solution; /* the second is "" until it is known */
    gp_record record;
    char *json; /* NULL until `record` is filled in */
};

struct gridpress_store {
    gp_store *store;
};

/* A rated puzzle, for the caller to free. */
gridpress_puzzle *gp_handle_from_record(const gp_record *record);

/* Rates the puzzle unless it is rated already. */
gp_status gp_handle_rate(gridpress_puzzle *puzzle, gp_error *error);

/* One public call. Numbers are printed into files with printf(), so for its length the thread has
 * the C locale, whatever the embedding program has set. */
typedef struct gp_call {
    gp_error error;
    void *callers_locale;
} gp_call;

void gp_call_begin(gp_call *call);
gridpress_status gp_call_end(gp_call *call, gp_status status, gridpress_error *error);

/* These bracket a callback, which is the caller's code and gets the caller's locale. */
void gp_call_pause(const gp_call *call);
void gp_call_resume(gp_call *call);

#endif
