/* The builds that the ledger remembers, seen from one request and beside the files as they are. */
#ifndef GP_EDITIONS_HISTORY_H
#define GP_EDITIONS_HISTORY_H

#include "editions/edition.h"
#include "editions/title.h"

typedef struct gp_past {
    gp_build build;       /* with the path that its layout has in this project */
    bool is_here;         /* it was made from the request's layout */
    bool is_copied;       /* it was made in another folder, of which this project is a copy */
    gp_likeness likeness; /* of its title to the request's */
} gp_past;

typedef GP_LIST(gp_past) gp_past_list;

typedef struct gp_history {
    gp_store *store;
    const gp_edition_request *request;
    gp_title title;
    gp_build now;      /* the request, as it would be remembered; its path is "" without a layout */
    gp_past_list past; /* the last first */
    /* Builds whose path has since built the same edition under another title. That looks like an
     * edit, but the layout may have been renamed, and another format have taken its name. */
    gp_past_list former;
    gp_arena arena;
} gp_history;

#define GP_EACH_PAST(each, history)                                                                \
    for (const gp_past *each = (history)->past.items; /* NOLINT(bugprone-macro-parentheses) */     \
         (each) && (each) < (history)->past.items + (history)->past.count; (each)++)

/* Release it with gp_history_free() whatever the result. */
gp_status gp_history_read(gp_history *history, gp_store *store, const gp_edition_request *request,
                          gp_error *error);
void gp_history_free(gp_history *history);

/* The last build from a path as it was typed, or from the request's template; or NULL. */
const gp_past *gp_history_last(const gp_history *history, const char *typed);

/* The edition of this name; else the one that layouts stating it build; else the one built last
 * from this path. Leaves out->serial 0 if there is none. */
gp_status gp_history_find(gp_edition *out, const gp_history *history, const char *typed,
                          gp_error *error);

/* Whether `typed` leads to an edition only because the request's own layout last built that under a
 * flag. It could as well mean the layout's own edition, so as an answer it says nothing. */
bool gp_history_is_circular(const gp_history *history, const char *typed);

/* What has become of a build's layout. */
typedef enum gp_fate {
    GP_FATE_STANDS, /* it would build the same edition again */
    GP_FATE_REWRITTEN,
    GP_FATE_RESTATED, /* it has taken the `edition:` that the request states */
    GP_FATE_GONE,
} gp_fate;

gp_fate gp_history_fate(gp_history *history, const gp_past *past);

#endif
