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
    const char *source;     /* where it is from, if it may have to be stored as `record` has it */
    const gp_claim *former; /* the claim that it keeps or replaces, or NULL */
} gp_seat;

/* Where a replacement should lie. What is not set does not matter. */
typedef struct gp_niche {
    gp_range effort, time;
} gp_niche;

typedef struct gp_shortfall {
    gp_order order;
    int count;
    const char *where;
    gp_niche niche; /* what would fit best; the nearest of `tries` puzzles will do */
    int tries;
    bool is_optional; /* the build goes on without them if they cannot be made */
    gp_sample like;   /* if the order is one turn of an order for puzzles like these */
} gp_shortfall;

typedef GP_LIST(gp_shortfall) gp_shortfalls;

typedef struct gp_spare {
    gp_record record;
    int last_round; /* in which it was offered a seat */
} gp_spare;

/* The seconds that have gone on generating for one order, over all of its turns and rounds. */
typedef struct gp_time_spent {
    gp_order order;
    double needed, in_all; /* the first leaves out optional puzzles, which must not fail a build */
} gp_time_spent;

typedef struct gp_round {
    gp_supply *supply;
    bool only_reads;
    struct gp_seating *book; /* the last try at a book, in `arena` */
    int number;              /* from 1 */
    uint64_t picks;
    uint64_t turns;        /* the seats so far whose puzzles are to be like a sample */
    bool compares_ratings; /* of stock, beyond its levels */
    gp_claim_list held;
    gp_seen puzzles, solutions, looks; /* of the seats so far */
    GP_LIST(gp_order) sold_out;        /* the stock has no more of these to seat */
    gp_shortfalls shortfalls;
    gp_shortfalls lacks;         /* what is missing and may not be generated */
    bool tallies_lacks;          /* then filling goes on, until gp_round_check_stock() */
    GP_LIST(const char *) notes; /* reported only if this round is the last */
    gp_arena arena;

    /* These alone outlast a round. */
    GP_LIST(gp_spare) spares;
    GP_LIST(gp_time_spent) times;
    bool makes_do; /* optional puzzles could not be made, so no more are asked for */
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

/* Keeps supply->spurned from being seated. */
void gp_round_avoid_spurned(gp_round *round);

/* Seats a stored puzzle, or with no serial one that the database lacks. */
void gp_seat_take(gp_seat *seat, const gp_record *record, int64_t serial);

/* The same for stock or a spare, which is counted until it is unseated. */
void gp_round_seat(gp_round *round, gp_seat *seat, const gp_record *record, int64_t serial);
void gp_round_unseat(gp_round *round, gp_seat *seat);

/* Whether its puzzle is the one that the edition had there. */
bool gp_seat_is_kept(const gp_seat *seat);

/* Whether no edition holds the puzzle, and its review allows it in this seat. */
bool gp_seat_may_take(const gp_seat *seat, const gp_stored *stored);

/* Offers `take` the stock that suits the claim. */
gp_status gp_round_pick(gp_round *round, const gp_claim *claim,
                        bool (*take)(void *context, const gp_stored *stored), void *context,
                        gp_error *error);

/* Whether the spare suits the order, has not been offered in this round, and is still new: another
 * build with the same seed may have been quicker. */
gp_status gp_round_offer_spare(bool *is_free, gp_round *round, gp_spare *spare,
                               const gp_order *order, gp_error *error);

static inline bool gp_round_may_generate(const gp_round *round, const gp_claim *claim)
{
    return !claim->approved_only && !round->supply->no_generate;
}

void gp_round_fall_short(gp_round *round, gp_shortfall shortfall);

/* Makes an empty seat that takes over a claim's place, order and effort. */
gp_seat gp_seat_replacing(const gp_claim *former);

/* Fills the empty seats, whose claims have one order, and records a shortfall for any left. */
gp_status gp_round_fill(gp_round *round, gp_seat *seats, int count, const char *where,
                        gp_error *error);

/* Fails with all that the stock lacks, if it lacks any. */
gp_status gp_round_check_stock(const gp_round *round, bool approved_only, gp_error *error);

/* Fills one seat with a puzzle within `niche`, or else the nearest in stock or among `tries` new
 * ones. */
gp_status gp_round_fit(gp_round *round, gp_seat *seat, gp_niche niche, int tries, gp_error *error);

/* How far the record lies outside the niche. Time counts for more than effort. */
int gp_niche_gap(const gp_record *record, gp_niche niche);

/* Fails if the edition is locked, unless this is forced or a draft. */
gp_status gp_round_check_unlocked(const gp_round *round, gp_error *error);

gp_status gp_round_claim(gp_round *round, const gp_claim *claim, gp_error *error);

/* Claims the seat's puzzle, first storing it if it is a spare. */
gp_status gp_round_claim_seat(gp_round *round, gp_seat *seat, gp_error *error);

/* Takes the puzzle out for good. It stays owned. */
gp_status gp_round_retire(gp_round *round, const gp_claim *claim, gp_error *error);

#define GP_ROUND_NOTE(round, ...)                                                                  \
    GP_PUSH(&(round)->notes, gp_arena_printf(&(round)->arena, __VA_ARGS__))

bool gp_same_order(const gp_order *a, const gp_order *b);

/* Whether any puzzle that suits one claim suits the other. */
bool gp_same_choice(const gp_claim *a, const gp_claim *b);

/* Puts "WHERE: " before the message of a failure that the layout can mend. Returns `status`. */
gp_status gp_supply_blame(gp_status status, const char *where, gp_error *error);

#endif
