/* What the supply of books, series and swaps share.
 *
 * A supply goes in rounds. Each is a transaction that tries to fill every seat, from what the
 * edition holds, the stock, and spares. If it falls short it is rolled back, and what was missing
 * is generated as spares for the next round. So nobody waits while puzzles are being made. */
#ifndef GP_EDITIONS_SUPPLY_ROUND_H
#define GP_EDITIONS_SUPPLY_ROUND_H

#include "editions/supply.h"
#include "generate/seen.h"

/* A place in the edition, and the puzzle that takes it. */
typedef struct gp_seat {
    gp_claim claim;
    gp_record record;
    bool filled;
    const char
        *source; /* where the puzzle is from, if it may have to be stored as `record` has it */
    const gp_claim *former; /* the claim that it keeps or replaces, or NULL */
} gp_seat;

typedef struct gp_shortfall {
    gp_order order;
    int count;
    const char *where;
    gp_range effort; /* if set: what would fit best; the nearest of `tries` puzzles will do */
    int tries;
} gp_shortfall;

typedef struct gp_spare {
    gp_record record;
    int last_round; /* in which it was offered a seat */
} gp_spare;

typedef struct gp_round {
    gp_supply *supply;
    bool only_reads;
    struct gp_seating *book; /* the last try at a book, in `arena` */
    int number;              /* from 1 */
    uint64_t picks;
    gp_claim_list held;
    gp_seen puzzles, solutions, looks; /* of the seats so far */
    GP_LIST(gp_order) sold_out;        /* the stock has no more of these to seat */
    GP_LIST(gp_shortfall) shortfalls;
    GP_LIST(const char *) notes; /* reported only if this round is the last */
    gp_arena arena;
    GP_LIST(gp_spare) spares; /* these alone outlast a round */
} gp_round;

/* One try. It sets supply->edition, and may write to the ledger unless there are shortfalls. */
typedef gp_status gp_round_body(gp_round *round, void *context, gp_error *error);

/* The last round stays as supply->round. */
gp_status gp_run_rounds(gp_supply *supply, bool only_reads, gp_round_body *body, void *context,
                        gp_error *error);

/* Reads the claims of supply->edition into `held`. */
gp_status gp_round_read_held(gp_round *round, gp_error *error);

/* Notes the puzzle as seated, or returns false if it or, from 9x9 up, its solution already is. */
bool gp_round_admit(gp_round *round, const gp_record *record);
bool gp_round_would_admit(const gp_round *round, const gp_record *record);

/* A 4x4 that is a seated one in disguise has its own ID, since there are too few to forbid that,
 * but another is better. Returns whether to pass this one over, which uses up some `patience`.
 * Otherwise go on to gp_round_admit(). */
bool gp_round_passes_over(gp_round *round, const gp_record *record, int *patience);
#define GP_PATIENCE_WITH_TWINS 64

/* Keeps new puzzles from sharing a solution with any that the edition owns. */
void gp_round_avoid_held(gp_round *round);

/* Seats a stored puzzle, or one that the database may lack. */
void gp_seat_take(gp_seat *seat, const gp_record *record, int64_t serial);
gp_status gp_round_add(gp_added *out, gp_round *round, const gp_record *record, const char *source,
                       gp_error *error);

/* Makes an empty seat that takes over a claim's place, order and effort. */
gp_seat gp_seat_replacing(const gp_claim *former);

/* Fills the empty seats, whose claims have one order, and records a shortfall for any left. */
gp_status gp_round_fill(gp_round *round, gp_seat *seats, int count, const char *where,
                        gp_error *error);

/* Fills one seat with a puzzle within `effort`, or else the nearest in stock or among `tries` new
 * ones. */
gp_status gp_round_fit(gp_round *round, gp_seat *seat, gp_range effort, int tries, gp_error *error);

/* How far the record's effort lies outside the range. */
int gp_effort_gap(const gp_record *record, gp_range effort);

/* Fails if the edition is locked, unless this is forced or a draft. */
gp_status gp_round_check_unlocked(const gp_round *round, gp_error *error);

gp_status gp_round_claim(gp_round *round, const gp_claim *claim, gp_error *error);

/* Takes the puzzle out for good. It stays owned. */
gp_status gp_round_retire(gp_round *round, const gp_claim *claim, gp_error *error);

/* The seats' records, side by side. They last as long as the round. */
gp_record *gp_round_records(gp_round *round, const gp_seat *seats, int count);

#define GP_ROUND_NOTE(round, ...)                                                                  \
    GP_PUSH(&(round)->notes, gp_arena_printf(&(round)->arena, __VA_ARGS__))

bool gp_same_order(const gp_order *a, const gp_order *b);

/* Puts "WHERE: " before the message of a failure that the layout can mend. Returns `status`. */
gp_status gp_supply_blame(gp_status status, const char *where, gp_error *error);

#endif
