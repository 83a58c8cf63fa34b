#include "editions/steady.h"

#include "base/compare.h"
#include "editions/reserve.h"

#include <limits.h>

enum {
    SMALLEST_VARIED_SECTION = 20,
    SMALLEST_VARIED_SIZE = 8,
    GROWTH_DIVISOR = 5,
    /* A tier gives up after this many contenders for each seat, and a few more. */
    MOST_FOR_A_SEAT = 8,
    MOST_BESIDES = 60
};

/* How much of a section one technique may be the hardest step of. The other levels each turn on a
 * single kind of step. */
static const int most_percent[GP_LEVEL_COUNT] = {
    [GP_MEDIUM] = 60, [GP_HARD] = 40, [GP_EXPERT] = 40};

static const gp_range no_times = {true, INT_MAX, 0};

typedef struct entry {
    gp_contender puzzle;
    gp_seat *seat; /* that it was given at first, or NULL */
    int time;
    int gap, rank; /* it is tried by these */
    int arrival;
    bool is_chosen;
} entry;

/* A tier, and the puzzles that contend for its open seats. */
typedef struct contest {
    const gp_tier *tier;
    gp_reserve *reserve;
    GP_LIST(entry) entries;
    int open;                         /* seats */
    int quota;                        /* for any one technique */
    int kept[GP_TECHNIQUE_COUNT + 1]; /* by hardest step, in the other seats */
    gp_range kept_times, times;       /* the second takes in the chosen too */
    gp_range room;                    /* that the other levels leave */
    bool fits, is_cramped;            /* the second: some contender is too slow for the room */
} contest;

/* The contests of one kind of puzzle and one week, by level. */
typedef struct ascent {
    contest *first, *end;
} ascent;

static bool is_graded(const gp_claim *claim)
{
    return claim->has_order && claim->order.level != GP_NO_LEVEL &&
           !gp_order_reads_rating(&claim->order);
}

static int compare_kinds(const gp_order *a, const gp_order *b)
{
    return a->size != b->size ? gp_compare(a->size, b->size) : gp_compare(a->variant, b->variant);
}

int gp_compare_grades(const gp_claim *a, const gp_claim *b)
{
    bool are_compared = is_graded(a) && is_graded(b) && !compare_kinds(&a->order, &b->order);
    return are_compared ? gp_compare(a->order.level, b->order.level) : 0;
}

static const gp_order *order_of(const contest *part)
{
    return &part->tier->seats->claim.order;
}

static void stretch(gp_range *times, int time)
{
    times->low = time < times->low ? time : times->low;
    times->high = time > times->high ? time : times->high;
}

static int step_of(const gp_record *record)
{
    return record->rating.hardest == GP_NO_TECHNIQUE ? GP_TECHNIQUE_COUNT : record->rating.hardest;
}

/* Narrows the room to what the other levels leave: all of their puzzles, or only those kept. */
static void find_room(contest *part, ascent all, bool is_above_chosen, bool is_below_chosen)
{
    part->room = (gp_range){true, 0, INT_MAX};
    for (const contest *other = all.first; other < all.end; other++) {
        int above = (is_above_chosen ? other->times : other->kept_times).low;
        int below = (is_below_chosen ? other->times : other->kept_times).high;
        if (order_of(other)->level > order_of(part)->level && above < part->room.high)
            part->room.high = above;
        if (order_of(other)->level < order_of(part)->level && below > part->room.low)
            part->room.low = below;
    }
}

static int by_preference(const void *first, const void *second)
{
    const entry *a = first;
    const entry *b = second;
    if (a->gap != b->gap)
        return gp_compare(a->gap, b->gap);
    return a->rank != b->rank ? gp_compare(a->rank, b->rank) : gp_compare(a->arrival, b->arrival);
}

static void sort_entries(contest *part, bool slowest_first)
{
    part->is_cramped = false;
    for (size_t i = 0; i < part->entries.count; i++) {
        entry *one = &part->entries.items[i];
        int over = one->time > part->room.high ? one->time - part->room.high : 0;
        one->gap = over + (one->time < part->room.low ? part->room.low - one->time : 0);
        one->rank = slowest_first ? -one->time : 0;
        one->is_chosen = false;
        part->is_cramped |= over > 0;
    }
    if (part->entries.count)
        qsort(part->entries.items, part->entries.count, sizeof(entry), by_preference);
}

/* Takes those that keep to the room and the quota. Failing that it gives up the quota first. */
static void choose(contest *part, bool slowest_first)
{
    sort_entries(part, slowest_first);
    int taken[GP_TECHNIQUE_COUNT + 1] = {0};
    int left = part->open;
    part->times = part->kept_times;
    for (int makes_do = 0; makes_do <= 1; makes_do++) {
        part->fits = !left;
        for (size_t i = 0; left && i < part->entries.count; i++) {
            entry *one = &part->entries.items[i];
            int step = step_of(one->puzzle.record);
            bool is_fit = !one->gap && part->kept[step] + taken[step] < part->quota;
            if (one->is_chosen || !(is_fit || makes_do))
                continue;
            one->is_chosen = true;
            taken[step]++;
            left--;
            stretch(&part->times, one->time);
        }
    }
}

/* From the hardest level down, each takes its slowest. That leaves the most room below, so if this
 * does not fit, no choice among these contenders does. */
static void choose_downwards(ascent all)
{
    for (contest *part = all.end; part-- > all.first;) {
        find_room(part, all, true, false);
        choose(part, true);
    }
}

/* Then each takes the first that came, as far as the levels above can spare the room. */
static void choose_upwards(ascent all)
{
    for (contest *part = all.first; part < all.end; part++) {
        find_room(part, all, true, true);
        choose(part, false);
    }
}

static void enter(contest *part, gp_contender puzzle, gp_seat *seat)
{
    entry one = {puzzle, seat, gp_rating_time(&puzzle.record->rating),
                 .arrival = (int)part->entries.count};
    GP_PUSH(&part->entries, one);
}

typedef struct growth {
    bool has_grown, must_wait;
} growth;

static gp_status grow(growth *result, contest *part, gp_error *error)
{
    size_t count = part->entries.count;
    if (!part->open || count >= (size_t)part->open * MOST_FOR_A_SEAT + MOST_BESIDES)
        return GP_OK;
    for (size_t i = 0; i <= count / GROWTH_DIVISOR; i++) {
        gp_contender drawn;
        GP_TRY(gp_reserve_draw(&drawn, part->reserve, error));
        if (drawn.record)
            enter(part, drawn, NULL);
        result->has_grown |= drawn.record != NULL;
        result->must_wait |= !drawn.record && gp_reserve_can_grow(part->reserve);
    }
    return GP_OK;
}

/* A tier that does not fit needs more contenders, and so do the levels that press down on it. */
static gp_status grow_where_short(growth *result, ascent all, gp_error *error)
{
    bool presses = false;
    bool next_presses = false;
    for (contest *part = all.first; part < all.end; part++) {
        if (part > all.first && order_of(part)->level != order_of(part - 1)->level) {
            presses = next_presses;
            next_presses = false;
        }
        if (part->fits && !presses)
            continue;
        GP_TRY(grow(result, part, error));
        next_presses |= part->is_cramped;
    }
    return GP_OK;
}

/* Only the seats whose puzzles were not chosen change hands. */
static void seat_chosen(gp_round *round, const contest *part)
{
    const entry *newcomer = part->entries.items;
    for (size_t i = 0; i < part->entries.count; i++) {
        entry loser = part->entries.items[i];
        if (loser.is_chosen)
            continue;
        if (loser.seat) {
            loser.puzzle.record =
                gp_arena_copy(&round->arena, loser.puzzle.record, 1, sizeof(gp_record));
            while (!newcomer->is_chosen || newcomer->seat)
                newcomer++;
            gp_round_unseat(round, loser.seat);
            gp_round_seat(round, loser.seat, newcomer->puzzle.record, newcomer->puzzle.serial);
            newcomer++;
        }
        gp_reserve_return(part->reserve, loser.puzzle);
    }
}

/* An edition that was not steady before cannot be made so by its new puzzles. */
static bool kept_puzzles_rise(ascent all)
{
    for (contest *part = all.first; part < all.end; part++) {
        find_room(part, all, false, false);
        if (part->kept_times.high > part->room.high)
            return false;
    }
    return true;
}

static gp_status settle(bool *is_steady, gp_round *round, ascent all, gp_error *error)
{
    GP_TRY(gp_check_cancelled(round->supply->reporter, error));
    if (!kept_puzzles_rise(all))
        return GP_OK;
    growth result;
    do {
        result = (growth){0};
        choose_downwards(all);
        GP_TRY(grow_where_short(&result, all, error));
    } while (result.has_grown && !result.must_wait);
    if (result.must_wait)
        return GP_OK;
    choose_upwards(all);
    bool has_levels = order_of(all.first)->level != order_of(all.end - 1)->level;
    for (const contest *part = all.first; part < all.end; part++) {
        seat_chosen(round, part);
        *is_steady &= part->fits;
        round->compares_ratings |= has_levels && part->open;
    }
    return GP_OK;
}

/* On a small grid, or with marks or moves, a level often turns on a single technique. */
static int quota_of(const gp_tier *tier)
{
    const gp_order *order = &tier->seats->claim.order;
    const gp_traits traits = gp_traits_of(order->variant);
    bool is_varied = tier->count >= SMALLEST_VARIED_SECTION && most_percent[order->level] &&
                     order->size >= SMALLEST_VARIED_SIZE &&
                     (traits.has_only_houses || (traits.has_cages && !traits.has_marks));
    return is_varied ? tier->count * most_percent[order->level] / 100 : tier->count;
}

static contest open_contest(const gp_tier *tier, gp_reserve *reserve)
{
    contest part = {tier, reserve, .quota = quota_of(tier), .kept_times = no_times};
    for (gp_seat *seat = tier->seats; seat < tier->seats + tier->count; seat++) {
        if (tier->is_fixed || gp_seat_is_kept(seat)) {
            part.kept[step_of(&seat->record)]++;
            stretch(&part.kept_times, gp_rating_time(&seat->record.rating));
        } else {
            enter(&part, (gp_contender){&seat->record, seat->claim.puzzle}, seat);
            part.open++;
        }
    }
    return part;
}

/* `reserves` has room for another, and ends with one that is zeroed. */
static gp_reserve *reserve_for(gp_round *round, gp_reserve *reserves, const gp_claim *wanted)
{
    while (reserves->wanted && !gp_same_choice(reserves->wanted, wanted))
        reserves++;
    if (!reserves->wanted)
        *reserves = (gp_reserve){.round = round, .wanted = wanted};
    return reserves;
}

static int compare_ascents(const contest *a, const contest *b)
{
    return a->tier->week != b->tier->week ? gp_compare(a->tier->week, b->tier->week)
                                          : compare_kinds(order_of(a), order_of(b));
}

static int by_ascent_and_level(const void *first, const void *second)
{
    const contest *a = first;
    const contest *b = second;
    int order = compare_ascents(a, b);
    order = order ? order : gp_compare(order_of(a)->level, order_of(b)->level);
    return order ? order : gp_compare(a->tier - b->tier, 0);
}

static gp_status settle_all(gp_round *round, contest *first, const contest *end, gp_error *error)
{
    bool is_steady = true;
    for (ascent all = {first, first}; all.first < end; all.first = all.end) {
        while (all.end < end && !compare_ascents(all.first, all.end))
            all.end++;
        GP_TRY(settle(&is_steady, round, all, error));
    }
    if (!is_steady)
        GP_ROUND_NOTE(round, "There were too few puzzles to choose from for steady grading, so "
                             "some levels overlap in time or lean on one technique.");
    return GP_OK;
}

gp_status gp_round_steady(gp_round *round, const gp_tier *tiers, size_t count, gp_error *error)
{
    if (round->shortfalls.count || round->supply->grading == GP_GRADING_NONE)
        return GP_OK;
    contest *contests = gp_alloc(count, sizeof *contests);
    gp_reserve *reserves = gp_alloc(count + 1, sizeof *reserves);
    size_t graded = 0;
    for (const gp_tier *tier = tiers; tier < tiers + count; tier++) {
        const gp_claim *wanted = &tier->seats->claim;
        if (is_graded(wanted))
            contests[graded++] = open_contest(tier, reserve_for(round, reserves, wanted));
    }
    qsort(contests, graded, sizeof *contests, by_ascent_and_level);
    gp_status status = settle_all(round, contests, contests + graded, error);
    for (size_t i = 0; i < count; i++) {
        free(contests[i].entries.items);
        gp_reserve_free(&reserves[i]);
    }
    free(contests);
    free(reserves);
    return status;
}
