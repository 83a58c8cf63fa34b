/* Editions and the puzzles that they own. These are the records; editions/edition.h and
 * editions/supply.h hold the rules. The caller frees the items of every list. */
#ifndef GP_STORE_LEDGER_H
#define GP_STORE_LEDGER_H

#include "base/arena.h"
#include "store/delay.h"
#include "store/puzzles.h"

#define GP_MAX_ISSUE_PUZZLES 9

typedef enum gp_edition_kind {
    GP_EDITION_BOOK,
    GP_EDITION_SERIES,
    GP_EDITION_CATALOGUE, /* published elsewhere, and recorded by `import --edition` */
    GP_EDITION_KIND_COUNT
} gp_edition_kind;

extern const char *const gp_edition_kind_names[GP_EDITION_KIND_COUNT];

/* A plain value. */
typedef struct gp_edition {
    int64_t serial; /* 0 until it is saved */
    char name[GP_EDITION_NAME_SIZE];
    gp_edition_kind kind;
    char title[GP_LABEL_SIZE];
    char start[GP_ISO_DATE_SIZE]; /* a series' first date, else "" */
    int64_t created, locked;      /* Unix seconds; `locked` is 0 unless it is marked as printed */
    int64_t follows; /* for a client, the series whose puzzles it prints; it has no claims */
} gp_edition;

typedef GP_LIST(gp_edition) gp_edition_list;

/* Appends the editions that own a puzzle, or all of them if `puzzle` is 0, oldest first. */
gp_status gp_store_editions(gp_edition_list *out, gp_store *store, int64_t puzzle, gp_error *error);

/* Leaves out->serial 0 if there is none of exactly this name. */
gp_status gp_store_edition_named(gp_edition *out, gp_store *store, const char *name,
                                 gp_error *error);

/* A locked client of the series that has an issue from `first` to `last`, either of which may be
 * NULL for no limit. Leaves out->serial 0 if there is none. */
gp_status gp_store_locked_client(gp_edition *out, gp_store *store, int64_t series,
                                 const char *first, const char *last, gp_error *error);

/* Adds the edition, setting its serial, or updates its kind, title, start and lock. */
gp_status gp_store_save_edition(gp_store *store, gp_edition *edition, gp_error *error);

/* Forgets the edition, so that its puzzles are stock again. */
gp_status gp_store_remove_edition(gp_store *store, int64_t edition, gp_error *error);

typedef struct gp_holdings {
    int placed, dropped;
    int rejected;   /* among the placed */
    int returnable; /* would be stock after a release */
    int last_number;
    char last_date[GP_ISO_DATE_SIZE];
} gp_holdings;

gp_status gp_store_holdings(gp_holdings *out, gp_store *store, int64_t edition, gp_error *error);

/* What the record of a title may lack. */
typedef enum gp_title_gap {
    GP_GAP_NONE,
    GP_GAP_PLAIN_SUBTITLE, /* from format 1: a subtitle with no number, except at its start */
    GP_GAP_ANY_SUBTITLE,   /* from a manifest that gives none */
    GP_GAP_TITLE,          /* likewise */
} gp_title_gap;

/* The last build of one edition from one layout. Text is "" where there is none. */
typedef struct gp_build {
    int64_t serial, edition;
    const char *path;       /* absolute, or a built-in template's name */
    const char *in_project; /* from the database's project folder, if it lay there */
    const char *title;      /* "Title: Subtitle" */
    gp_title_gap gap;
    int puzzles;        /* in a book */
    const char *stated; /* the layout's `edition:` */
    uint64_t digest;    /* of the layout's file, or 0 */
    bool is_chosen;     /* the layout builds this edition when no flag names one */
    /* These describe the edition, and are not written. */
    const char *name;
    gp_edition_kind kind;
    bool is_locked;
} gp_build;

typedef GP_LIST(gp_build) gp_build_list;

/* Appends every build, the last first. The strings go in `arena`. */
gp_status gp_store_builds(gp_build_list *out, gp_arena *arena, gp_store *store, gp_error *error);

/* Adds the build as the last. Its serial is not read. */
gp_status gp_store_add_build(gp_store *store, const gp_build *build, gp_error *error);
gp_status gp_store_forget_build(gp_store *store, int64_t serial, gp_error *error);
gp_status gp_store_unchoose_build(gp_store *store, int64_t serial, gp_error *error);

typedef struct gp_claim {
    int64_t puzzle; /* its serial */
    gp_place place;
    int effort;     /* sorts a section; a replacement may inherit it, so that no number moves */
    bool has_order; /* false if the author chose it */
    gp_order order; /* what a replacement must match */
    bool approved_only;
    uint64_t heading; /* a hash of the title that it stands under in a book, or 0 */
    bool is_retired;  /* swapped out or withdrawn, and so not to be placed again */
    /* These describe the puzzle, and are not written. */
    uint64_t solution_hash;
    int own_effort, own_time; /* see gp_rating_time() */
    bool rejected;
} gp_claim;

typedef GP_LIST(gp_claim) gp_claim_list;

/* Appends an edition's claims in the order that it prints them, and then the dropped ones. */
gp_status gp_store_claims(gp_claim_list *out, gp_store *store, int64_t edition, gp_error *error);

/* Adds the claim, or replaces the edition's claim on that puzzle. */
gp_status gp_store_put_claim(gp_store *store, int64_t edition, const gp_claim *claim,
                             gp_error *error);

typedef enum gp_issue_state {
    GP_ISSUE_SETTLED, /* claimed with the rest of its week, and never written */
    GP_ISSUE_EXPORTED,
    GP_ISSUE_CANCELLED, /* it has no puzzles, and its date and number stay taken */
    GP_ISSUE_PROOFED,   /* shown to the editor, and not yet exported */
} gp_issue_state;

typedef struct gp_issue {
    char date[GP_ISO_DATE_SIZE];
    int number;
    char previous[GP_ISO_DATE_SIZE]; /* "" for the first ever */
    gp_issue_state state;
    bool ends_open;   /* the rest of its week is not settled */
    int puzzle_count; /* counted from the claims, a client's from those it follows; not written */
    gp_delay delays[GP_MAX_ISSUE_PUZZLES]; /* by slot; binding once it is exported */
} gp_issue;

typedef GP_LIST(gp_issue) gp_issue_list;

/* Whether no date between two issues can have another, as the later one's solution is spoken for.
 */
bool gp_issue_follows(const gp_issue *issue, const gp_issue *before);

/* Appends a series' issues in order of date. */
gp_status gp_store_issues(gp_issue_list *out, gp_store *store, int64_t edition, gp_error *error);

/* Adds the issue, or replaces the one of its date. */
gp_status gp_store_put_issue(gp_store *store, int64_t edition, const gp_issue *issue,
                             gp_error *error);

/* Takes the puzzles off the issue of this date, for good. They stay owned. */
gp_status gp_store_retire_issue(gp_store *store, int64_t edition, const char *date,
                                gp_error *error);

/* The same, and forgets the issue. */
gp_status gp_store_remove_issue(gp_store *store, int64_t edition, const char *date,
                                gp_error *error);

#endif
