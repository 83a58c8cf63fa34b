/* Which edition a build belongs to.
 *
 * It is the one that the user states, and otherwise the one that the layout's path has built under
 * the same title. The ledger keeps each build (history.h), and lists the editions that a layout
 * could mean (readings.h). With one reading the build goes on; with more it asks (question.h). */
#ifndef GP_EDITIONS_EDITION_H
#define GP_EDITIONS_EDITION_H

#include "editions/question.h"
#include "store/ledger.h"

/* Zero what is not needed. */
typedef struct gp_edition_request {
    gp_edition_kind kind;
    const char *layout; /* the file's path as typed, or a built-in template's name */
    bool is_built_in, is_draft;
    const char *title, *subtitle, *stated; /* the layout's own; the last is its `edition:` */
    int puzzles;                           /* in a book */
    gp_answer answer;
    gp_question *question; /* receives the choices if the build has to ask */
} gp_edition_request;

/* Finds the edition, or describes a new one, whose serial is 0. It writes nothing. If the request
 * has several readings it fails with GP_REFUSED. A catalogue serves a request of any kind. */
gp_status gp_edition_resolve(gp_edition *out, gp_store *store, const gp_edition_request *request,
                             gp_error *error);

/* Saves what gp_edition_resolve() gave in this transaction, and remembers the build and any answer.
 * A catalogue becomes the request's kind. */
gp_status gp_edition_save(gp_edition *edition, gp_store *store, const gp_edition_request *request,
                          gp_error *error);

/* Describes a new edition called `name`, or "NAME (2)" and so on if that is taken. */
gp_status gp_edition_afresh(gp_edition *out, gp_store *store, const char *name,
                            gp_edition_kind kind, gp_error *error);

/* Finds an edition by its name, or by the path of the layout that built it last. Fails with
 * GP_NOT_FOUND and the nearest name. */
gp_status gp_edition_find(gp_edition *out, gp_store *store, const char *typed, gp_error *error);

/* Only by the layout's path. Leaves out->serial 0 if it has built none. */
gp_status gp_edition_built_last(gp_edition *out, gp_store *store, const char *layout,
                                gp_error *error);

/* Appends the path of each other layout that builds the request's edition, after a space. */
gp_status gp_edition_other_layouts(gp_buffer *out, gp_store *store, int64_t edition,
                                   const gp_edition_request *request, gp_error *error);

/* Fails with GP_REFUSED if the edition is locked and `force` is not set. `change` reads as
 * "releasing it". */
gp_status gp_edition_check_unlocked(const gp_edition *edition, bool force, const char *change,
                                    gp_error *error);

/* The same for taking back its puzzles of the dates from `first` to `last`, which its clients print
 * too. Either may be NULL for no limit. */
gp_status gp_edition_check_can_take_back(gp_store *store, const gp_edition *edition,
                                         const char *first, const char *last, bool force,
                                         const char *change, gp_error *error);

#endif
