/* Which edition a build belongs to. */
#ifndef GP_EDITIONS_EDITION_H
#define GP_EDITIONS_EDITION_H

#include "store/ledger.h"

typedef struct gp_edition_request {
    gp_edition_kind kind;
    const char *layout; /* the file's path as typed, or a built-in template's name; or NULL */
    bool is_built_in;
    const char *title; /* NULL or "" if the layout gives none */
    const char *name;  /* --edition, or NULL */
    bool is_new;       /* --new-edition */
} gp_edition_request;

/* Finds the edition, or describes a new one, whose serial is 0. It writes nothing. Three cases
 * could go either way, and fail with GP_REFUSED unless the request has a name or `is_new`: a known
 * layout whose title has changed, a new path with a known title whose old file is gone, and a
 * layout that was copied together with its database. One that moved with its database is not in
 * doubt. */
gp_status gp_edition_resolve(gp_edition *out, gp_store *store, const gp_edition_request *request,
                             gp_error *error);

/* Saves what gp_edition_resolve() gave in this transaction, and remembers the answer. */
gp_status gp_edition_save(gp_edition *edition, gp_store *store, const gp_edition_request *request,
                          gp_error *error);

/* Finds an edition by its name or its layout's path, as someone typed it. Fails with GP_NOT_FOUND
 * and the nearest name. */
gp_status gp_edition_find(gp_edition *out, gp_store *store, const char *typed, gp_error *error);

/* Fails with GP_REFUSED if the edition is locked and `force` is not set. `change` reads as
 * "releasing it". */
gp_status gp_edition_check_unlocked(const gp_edition *edition, bool force, const char *change,
                                    gp_error *error);

#endif
