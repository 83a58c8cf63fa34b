/* Puzzles beyond those that fill the seats, for steady grading to choose among. */
#ifndef GP_EDITIONS_RESERVE_H
#define GP_EDITIONS_RESERVE_H

#include "editions/supply_round.h"

typedef struct gp_contender {
    const gp_record *record; /* lasts as long as the round */
    int64_t serial;          /* 0 if it is a spare */
} gp_contender;

typedef struct gp_contender_queue {
    GP_LIST(gp_contender) list;
    size_t next;
} gp_contender_queue;

/* Those of one order. Any of them may sit beside any other, and beside the seated puzzles. */
typedef struct gp_reserve {
    gp_round *round;
    const gp_claim *wanted;
    gp_contender_queue fresh, returned;
    size_t batch; /* how much stock to read next */
    bool is_sold_out;
} gp_reserve;

/* Gives stock, then spares, and if no more may be generated, those that were handed back. When
 * there is none it gives no record, and if it may, records a shortfall of one. */
gp_status gp_reserve_draw(gp_contender *out, gp_reserve *reserve, gp_error *error);
void gp_reserve_return(gp_reserve *reserve, gp_contender unwanted);

bool gp_reserve_can_grow(const gp_reserve *reserve);
void gp_reserve_free(gp_reserve *reserve);

#endif
