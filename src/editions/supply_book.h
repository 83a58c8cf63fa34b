/* A book's seats, which supply_book.c fills without the lock and supply_claim.c claims with it. */
#ifndef GP_EDITIONS_SUPPLY_BOOK_H
#define GP_EDITIONS_SUPPLY_BOOK_H

#include "editions/supply_round.h"

typedef struct gp_holding {
    const gp_claim *claim;
    gp_record *record; /* with today's level; only until the seats are filled */
    gp_review_status status;
    int peers;     /* how many puzzles its section printed */
    bool has_seat; /* it keeps one, or leaves one to its replacement */
    bool is_kept;
    bool has_own_sheet; /* its pupil and week are still in the class */
} gp_holding;

typedef struct gp_seated_section {
    gp_demand *demand;
    gp_order order;
    uint64_t heading;
    gp_seat *seats;
    int assigned; /* the seats before this are filled, or wait for a replacement */
} gp_seated_section;

typedef struct gp_seating {
    gp_round *round;
    gp_demand *demands;
    const gp_favourites *favourites;
    gp_seated_section *sections;
    size_t section_count;
    gp_holding *holdings; /* one for each of round->held */
    gp_record *records;   /* theirs, which are large, and so are freed once the seats are filled */
    size_t former_section_count;
    bool is_changed; /* it prints other puzzles than before, or under other numbers */
} gp_seating;

/* Offers each empty seat the next favourite. *is_whole: they leave none empty. */
gp_status gp_seat_favourites(bool *is_whole, gp_seating *build, gp_error *error);

/* Fills the empty seats of a class's sheets, or records a shortfall. */
gp_status gp_deal_sheets(gp_seating *build, gp_error *error);

#endif
