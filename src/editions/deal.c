/* Dealing puzzles to a class, so that sheets of one order take the same effort.
 *
 * The sheets that ask for the same thing share a deck. It takes, from more puzzles than it needs,
 * those nearest the middle, and deals them so that the sheets' totals are level. A puzzle that a
 * sheet had before stays on it. */
#include "editions/supply_book.h"

#include "base/compare.h"
#include "editions/reserve.h"

enum {
    /* Contenders for a sheet, besides its seats: one of few puzzles cannot even out by dealing. */
    MORE_FOR_A_SHEET = 4,
    MORE_FOR_A_DECK = 16,
    LAST_ROUND_OF_CHOOSING = 4, /* small grids run out of puzzles that look different */
    MOST_PASSES = 6
};

typedef struct hand {
    gp_seated_section *sheet;
    int open;  /* seats yet to be dealt to */
    int total; /* of effort */
} hand;

typedef struct card {
    gp_contender puzzle;
    int effort, rank, arrival;
    hand *holder;
} card;

typedef struct deck {
    gp_round *round;
    GP_LIST(hand) hands;
    GP_LIST(card) cards;
    size_t wanted; /* the hands' open seats */
    int kept, kept_effort;
} deck;

static void add_card(deck *pack, gp_contender puzzle)
{
    GP_PUSH(&pack->cards,
            (card){puzzle, puzzle.record->rating.effort, .arrival = (int)pack->cards.count});
}

static int by_rank(const void *first, const void *second)
{
    const card *a = first;
    const card *b = second;
    return a->rank != b->rank ? gp_compare(a->rank, b->rank) : a->arrival - b->arrival;
}

static void sort_hardest_first(deck *pack)
{
    for (size_t i = 0; i < pack->cards.count; i++)
        pack->cards.items[i].rank = -pack->cards.items[i].effort;
    qsort(pack->cards.items, pack->cards.count, sizeof(card), by_rank);
}

/* A sheet's seats before `assigned` keep their puzzles, or take ones like them. */
static gp_status add_hand(deck *pack, gp_seated_section *sheet, gp_error *error)
{
    GP_TRY(gp_round_fill(pack->round, sheet->seats, sheet->assigned, sheet->demand->where, error));
    hand one = {sheet, .open = sheet->demand->count - sheet->assigned};
    for (int i = 0; i < sheet->assigned; i++)
        one.total += sheet->seats[i].record.rating.effort;
    pack->wanted += (size_t)one.open;
    pack->kept += sheet->assigned;
    pack->kept_effort += one.total;
    if (one.open)
        GP_PUSH(&pack->hands, one);
    return GP_OK;
}

/* These come as any section's do, so a class fails or waits just where a book would. */
static gp_status draw_enough(deck *pack, gp_error *error)
{
    const gp_seated_section *first = pack->hands.items->sheet;
    gp_seat *seats = gp_arena_alloc(&pack->round->arena, pack->wanted, sizeof *seats);
    for (size_t i = 0; i < pack->wanted; i++)
        seats[i].claim = first->seats[first->assigned].claim;
    GP_TRY(gp_round_fill(pack->round, seats, (int)pack->wanted, first->demand->where, error));
    for (gp_seat *seat = seats; seat < seats + pack->wanted; seat++) {
        if (!seat->filled)
            continue;
        gp_round_unseat(pack->round, seat);
        add_card(pack, (gp_contender){&seat->record, seat->claim.puzzle});
    }
    return GP_OK;
}

static gp_status draw_more(deck *pack, gp_error *error)
{
    gp_round *round = pack->round;
    const gp_claim *wanted = &pack->hands.items->sheet->seats->claim;
    if (round->supply->grading == GP_GRADING_NONE || wanted->order.like.is_set)
        return GP_OK;
    round->makes_do |= round->number > LAST_ROUND_OF_CHOOSING;
    gp_reserve reserve = {round, .wanted = wanted};
    gp_status status = GP_OK;
    const size_t more = pack->hands.count * MORE_FOR_A_SHEET + MORE_FOR_A_DECK;
    for (size_t i = 0; status == GP_OK && i < more; i++) {
        gp_contender drawn;
        status = gp_reserve_draw(&drawn, &reserve, error);
        if (drawn.record)
            add_card(pack, drawn);
    }
    gp_reserve_free(&reserve);
    return status;
}

/* Later weeks and new pupils are matched to the sheets that there are. Returns the middle. */
static int keep_the_middle(deck *pack)
{
    sort_hardest_first(pack);
    const int middle = pack->kept ? pack->kept_effort / pack->kept
                                  : pack->cards.items[pack->cards.count / 2].effort;
    for (size_t i = 0; i < pack->cards.count; i++)
        pack->cards.items[i].rank = abs(pack->cards.items[i].effort - middle);
    qsort(pack->cards.items, pack->cards.count, sizeof(card), by_rank);
    pack->cards.count = pack->wanted;
    return middle;
}

/* The hardest card left goes to the hand that promises to be the easiest. */
static void deal_out(deck *pack, int middle)
{
    sort_hardest_first(pack);
    for (card *one = pack->cards.items; one < pack->cards.items + pack->cards.count; one++) {
        hand *least = pack->hands.items;
        for (hand *next = least + 1; next < pack->hands.items + pack->hands.count; next++)
            if (next->open && (!least->open || next->total + next->open * middle <
                                                   least->total + least->open * middle))
                least = next;
        one->holder = least;
        least->total += one->effort;
        least->open--;
    }
}

/* Makes each exchange that brings two hands closer, and returns whether there was any. */
static bool exchange(deck *pack)
{
    bool has_changed = false;
    card *const end = pack->cards.items + pack->cards.count;
    for (card *harder = pack->cards.items; harder < end; harder++) {
        for (card *easier = harder + 1; easier < end; easier++) {
            const int step = harder->effort - easier->effort;
            hand *giver = harder->holder;
            if (!step || step >= giver->total - easier->holder->total)
                continue;
            giver->total -= step;
            easier->holder->total += step;
            harder->holder = easier->holder;
            easier->holder = giver;
            has_changed = true;
        }
    }
    return has_changed;
}

static gp_status play(deck *pack, gp_error *error)
{
    if (!pack->wanted)
        return GP_OK;
    GP_TRY(draw_enough(pack, error));
    GP_TRY(draw_more(pack, error));
    if (pack->round->shortfalls.count)
        return GP_OK;
    deal_out(pack, keep_the_middle(pack));
    for (int pass = 0; pass < MOST_PASSES && exchange(pack);)
        pass++;
    for (const card *one = pack->cards.items; one < pack->cards.items + pack->cards.count; one++) {
        gp_seated_section *sheet = one->holder->sheet;
        gp_round_seat(pack->round, &sheet->seats[sheet->assigned++], one->puzzle.record,
                      one->puzzle.serial);
    }
    return GP_OK;
}

static bool share_a_deck(const gp_seated_section *a, const gp_seated_section *b)
{
    return a->demand->count == b->demand->count &&
           gp_same_choice(&a->seats->claim, &b->seats->claim);
}

gp_status gp_deal_sheets(gp_seating *build, gp_error *error)
{
    bool *is_dealt = gp_arena_alloc(&build->round->arena, build->section_count, sizeof *is_dealt);
    gp_status status = GP_OK;
    for (size_t first = 0; status == GP_OK && first < build->section_count; first++) {
        if (is_dealt[first])
            continue;
        deck pack = {.round = build->round};
        for (size_t i = first; status == GP_OK && i < build->section_count; i++) {
            if (!share_a_deck(&build->sections[first], &build->sections[i]))
                continue;
            is_dealt[i] = true;
            status = add_hand(&pack, &build->sections[i], error);
        }
        if (status == GP_OK)
            status = play(&pack, error);
        free(pack.hands.items);
        free(pack.cards.items);
    }
    return status;
}
