/* Giving an edition its puzzles: first those that it holds, then stock, then new ones.
 *
 *     gp_supply_series(&supply, ...);        or gp_supply_book(), or gp_supply_swap()
 *     ...lay out, and stage the files with base/output.h...
 *     gp_supply_claim_book(...);             for a book only
 *     gp_supply_end(&supply, status, error); commits only if status is GP_OK
 *     ...publish the files...
 *
 * Generating happens with no lock held. A series or a swap holds the store's write lock from its
 * return until gp_supply_end(), and a book from its claim, so a killed build claims nothing.
 * No puzzle is rejected or another edition's, and from 9x9 up no two share a solution. */
#ifndef GP_EDITIONS_SUPPLY_H
#define GP_EDITIONS_SUPPLY_H

#include "editions/edition.h"

/* How new puzzles are chosen; see editions/steady.h. */
typedef enum gp_grading {
    GP_GRADING_STEADY,
    GP_GRADING_NONE,
    GP_GRADING_COUNT
} gp_grading;

extern const char *const gp_grading_names[GP_GRADING_COUNT];

typedef GP_LIST(gp_record) gp_spurned;

/* Zero what is not needed. */
typedef struct gp_supply {
    gp_store *store;
    const gp_levels *levels;
    gp_edition_request request;
    gp_grading grading;
    uint64_t seed;
    int jobs;       /* for generating; 0 for one on each core */
    double timeout; /* seconds allowed for generating each order, or 0 */
    bool draft;     /* claims nothing; open the store with GP_STORE_TRIAL */
    bool no_generate;
    bool force;                  /* a locked edition may change */
    const gp_reporter *reporter; /* hears of progress, and of held puzzles since rejected */
    const gp_spurned *spurned;   /* swapped out of a draft, so never to be chosen for it; or NULL */
    /* If set, it is called once before anything is generated, and may forbid that by failing. A
     * book's missing records are then blank, with their order's size, variant and level. */
    gp_status (*before_generating)(void *context, gp_error *error);
    void *context;

    /* Results. */
    gp_edition edition;
    int kept, picked, generated; /* held before; new to it from stock or the author; made now */
    int dropped;                 /* printed before and not now; they stay owned */
    struct gp_round *round;      /* holds the records until gp_supply_free() */
} gp_supply;

/* One section of a book. Its puzzles come from `ids` or `given` if either is set, and otherwise
 * from `order`, whose size and variant default to 9x9 and classic. */
typedef struct gp_demand {
    int count;
    const char *heading; /* its title, by which its puzzles follow it; or NULL */
    gp_order order;
    const char *const *ids; /* `count` IDs or their starts */
    const gp_record *given; /* `count` of the author's own, which are added to the database */
    const char *source;     /* the file that those came from */
    bool approved_only;     /* then nothing is generated */
    bool rising;            /* sorted by effort; otherwise in the order given or first printed */
    bool is_sheet;          /* a pupil's, dealt to be as hard as its like; all are, or none */
    int first_number;       /* 0 to carry on from the section before, or from 1 */
    const char *where;      /* "book.yaml:12:5", put before a message about this section; or NULL */

    gp_record **records; /* result: `count` of them in printing order, with the level to print */
} gp_demand;

/* The puzzles that a book was shown with and does not own yet, in printing order. With the same
 * demands, even in another run, they take their seats again as far as they are still free. */
typedef GP_LIST(gp_record) gp_favourites;

/* Chooses a book's puzzles, and writes nothing. A held puzzle that has been rejected is replaced in
 * its place, with a note. If the book is locked and not forced it stays, with a warning. */
gp_status gp_supply_book(gp_supply *supply, gp_demand *sections, size_t count,
                         const gp_favourites *favourites, gp_error *error);

/* Replaces the list with those of the book that was chosen. */
void gp_favourites_take(gp_favourites *out, const gp_supply *supply);

/* Sets *is_stale if the ledger no longer allows what was chosen. It takes no lock. */
gp_status gp_supply_check_book(bool *is_stale, const gp_supply *supply, gp_error *error);

/* Takes the lock and claims what was chosen. If another program has since changed any of that, it
 * sets *is_stale and gives the lock back: choose again, which reuses whatever was generated. */
gp_status gp_supply_claim_book(bool *is_stale, gp_supply *supply, gp_error *error);

/* What a layout asks for in one slot of an issue. */
typedef struct gp_wish {
    gp_order order;
    const char *id; /* of the puzzle that the editor has chosen, or its start; or NULL */
} gp_wish;

/* One issue of a series. If the ledger has its date, then its number and puzzle count are the
 * ledger's, and its puzzles change only on request. The rest is as for gp_record_issue(). */
typedef struct gp_issue_demand {
    gp_issue issue;
    const gp_wish *wishes; /* for each slot; a held issue may have more slots, or fewer */
    int wish_count;
    bool approved_only;
    int week;          /* any label: new puzzles with the same week and order rise in effort */
    bool replace;      /* swap the puzzles that it holds, for ones that suit `wishes` */
    int replaced_slot; /* or only this one, from 1 */
    const char *where;
} gp_issue_demand;

typedef struct gp_series_demand {
    const char *start;               /* remembered as edition.start if the series has none yet */
    GP_LIST(gp_issue_demand) issues; /* in order of date; those not listed stay as they are */
    GP_LIST(const char *) chosen;    /* the IDs chosen for any date, which no other may take */
} gp_series_demand;

/* A held puzzle that has been rejected stays, with a warning. To plan the dates first, see
 * gp_edition_resolve() and gp_store_issues(). */
gp_status gp_supply_series(gp_supply *supply, const gp_series_demand *demand, gp_error *error);

/* Writes what is new about an issue to the ledger, whose own are `held`. Its `previous` is recorded
 * afresh, since that is only a forecast until the previous issue has been claimed. Its state only
 * moves on, and its delays follow the layout until it is exported. */
gp_status gp_record_issue(gp_store *store, int64_t edition, const gp_issue_list *held,
                          const gp_issue *asked, gp_error *error);

/* Replaces one puzzle of the edition that request.answer names, leaving every other in its place.
 * The replacement lies between its neighbours in effort, if one such can be had. */
gp_status gp_supply_swap(gp_stored *replacement, gp_supply *supply, int64_t serial,
                         gp_error *error);

/* Commits if `status` is GP_OK and this is no draft, and otherwise claims nothing. After a
 * timeout or an interruption, what was generated is kept as stock. Returns the first failure. It is
 * safe after a call above has failed. */
gp_status gp_supply_end(gp_supply *supply, gp_status status, gp_error *error);

/* Appends such words as "40 puzzles kept, 8 new (3 of them generated)". */
void gp_supply_describe(gp_buffer *out, const gp_supply *supply);

void gp_supply_free(gp_supply *supply);

#endif
