/* Adding puzzles to the database and reading them back. */
#ifndef GP_STORE_PUZZLES_H
#define GP_STORE_PUZZLES_H

#include "generate/order.h"
#include "store/store.h"

#define GP_EDITION_NAME_SIZE 1024
#define GP_LABEL_SIZE 256 /* longer titles and sources are cut short */
#define GP_ISO_DATE_SIZE 11

typedef enum gp_review_status {
    GP_UNREVIEWED,
    GP_APPROVED,
    GP_REJECTED,
    GP_REVIEW_STATUS_COUNT
} gp_review_status;

extern const char *const gp_review_status_names[GP_REVIEW_STATUS_COUNT];

/* Where an edition prints a puzzle. */
typedef struct gp_place {
    bool placed;                 /* false once dropped: still owned, no longer printed */
    int number;                  /* the puzzle's in a book, the in a series */
    char date[GP_ISO_DATE_SIZE]; /* "2027-01-04" in a series, else "" */
    int slot;                    /* from 0: a book's section, or the place in an issue */
    gp_level level;              /* as printed */
} gp_place;

/* A plain value. */
typedef struct gp_stored {
    gp_record record; /* its level is the reviewer's where there is one */
    int64_t serial;   /* the row, in this database only */
    gp_level computed_level;
    bool relevelled;
    gp_review_status status;
    int rater;     /* the version that rated it */
    int64_t added; /* Unix seconds */
    char source[GP_LABEL_SIZE], title[GP_LABEL_SIZE];
    char edition[GP_EDITION_NAME_SIZE]; /* the filter's, else the first to own it, else "" */
    gp_place place;                     /* in that edition */
} gp_stored;

/* Start from GP_FILTER_INIT, which matches every puzzle. */
typedef struct gp_filter {
    gp_order order;
    bool is_exact;     /* a killer with regions is not a "killer", though that is its name */
    unsigned statuses; /* bit s allows status s; 0 allows all */
    bool unused;       /* no edition owns it */
    int64_t edition;   /* the serial of the edition that prints it, or 0 */
    bool dropped;      /* with an edition: also those that it owns and no longer prints */
    int number;        /* with an edition: the puzzle's or issue's number, or 0 */
    char from[GP_ISO_DATE_SIZE], to[GP_ISO_DATE_SIZE]; /* likewise: its issues' dates, or "" */
    int64_t limit;                                     /* or 0 */
} gp_filter;

#define GP_FILTER_INIT ((gp_filter){.order = GP_ORDER_INIT})

/* The puzzles for an order that are neither published nor rejected. */
gp_filter gp_stock_filter(const gp_order *order);

typedef struct gp_added {
    int64_t serial; /* of the new row, or of the one that was there */
    bool is_new;
    char id[GP_ID_LENGTH + 1]; /* that row's */
} gp_added;

/* Adds a puzzle unless the database has it in any disguise. `source` says where it came from, such
 * as "generated" or "old.sdm:12"; `title` may be NULL. Add thousands in each transaction. */
gp_status gp_store_add(gp_added *out, gp_store *store, const gp_record *record, const char *source,
                       const char *title, gp_error *error);

/* Stores the puzzle as `record` shows it, in place of another disguise, unless an edition other
 * than this one owns it. */
gp_status gp_store_reorient(gp_store *store, int64_t serial, const gp_record *record,
                            int64_t edition, gp_error *error);

/* The serial of this puzzle in any disguise, or 0. */
gp_status gp_store_twin_of(int64_t *out, gp_store *store, const gp_record *record, gp_error *error);

/* The serial of the puzzle with exactly this ID, or 0. */
gp_status gp_store_serial_of(int64_t *out, gp_store *store, const char *id, gp_error *error);

/* Finds a puzzle by its ID or the start of it, as someone typed it. Fails with GP_NOT_FOUND, or
 * with GP_INVALID if that is no ID or fits several. */
gp_status gp_store_find(gp_stored *out, gp_store *store, const char *typed, gp_error *error);
gp_status gp_store_get(gp_stored *out, gp_store *store, int64_t serial, gp_error *error);

/* Anything but GP_OK ends the walk and is returned from it. */
typedef gp_status gp_stored_visitor(void *context, const gp_stored *stored, gp_error *error);

/* Visits the matching puzzles, oldest first; an edition's in the order that it prints them. */
gp_status gp_store_each(gp_store *store, const gp_filter *filter, gp_stored_visitor *visit,
                        void *context, gp_error *error);

#endif
