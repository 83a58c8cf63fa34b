/* Locked candidates. If all of a digit's places in one house lie in a second house too, the digit
 * is in their overlap, and so nowhere else in the second. It is called pointing when the first is a
 * box, region or window, and claiming when it is a line. The direct forms go on to the hidden
 * single that this leaves in another house of the first one's kind. */
#include "base/simd.h"
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

typedef struct locked_digit {
    const gp_board *board;
    const gp_rung *rung;
    int digit;
    int source, target; /* houses */
    uint32_t cleared;   /* the digit's positions in the target, outside the source */
} locked_digit;

typedef bool lock_reporter(const locked_digit *lock, gp_step_sink *sink);

/* Those of a house's positions whose cells are not among `cells`. */
static uint32_t positions_outside(const gp_house *house, uint32_t positions, const gp_cells *cells)
{
    uint32_t outside = 0;
    for (; positions; positions &= positions - 1) {
        int position = gp_first_bit(positions);
        outside |= (uint32_t)!gp_cells_has(cells, house->cells[position]) << position;
    }
    return outside;
}

static void start_step(gp_draft *draft, const locked_digit *lock)
{
    const gp_board *board = lock->board;
    gp_draft_start(draft, board, lock->rung, 0);
    gp_draft_show_all(draft, board->geometry->houses[lock->source].members,
                      gp_digit_bit(lock->digit));
    gp_draft_add_house(draft, lock->source);
    gp_draft_add_house(draft, lock->target);
}

static bool report_eliminations(const locked_digit *lock, gp_step_sink *sink)
{
    gp_draft draft;
    start_step(&draft, lock);
    gp_draft_eliminate_all(&draft, gp_board_cells_at(lock->board, lock->target, lock->cleared),
                           gp_digit_bit(lock->digit));
    return gp_draft_send(&draft, sink);
}

static bool report_singles(const locked_digit *lock, gp_step_sink *sink)
{
    const gp_board *board = lock->board;
    const gp_house *houses = board->geometry->houses;
    gp_cells cleared = gp_board_cells_at(board, lock->target, lock->cleared);
    int first = lock->source - houses[lock->source].number;
    for (int third = first;
         third < board->geometry->house_count && houses[third].kind == houses[first].kind;
         third++) {
        if (!gp_cells_meet(cleared, houses[third].members))
            continue;
        uint32_t left =
            positions_outside(&houses[third], board->places[third][lock->digit - 1], &cleared);
        if (!gp_is_one_bit(left) || third == lock->target)
            continue;
        gp_draft draft;
        start_step(&draft, lock);
        gp_draft_add_house(&draft, third);
        gp_draft_place(&draft, houses[third].cells[gp_first_bit(left)], lock->digit);
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}

/* The digits that have several places in the source, all in the overlap, and others in the target.
 * A lane is a digit. */
static gp_digits locked_digits(const gp_board *board, int source, const gp_overlap *overlap)
{
    gp_lanes places = gp_lanes_load(board->places[source]);
    gp_lanes strays = gp_lanes_without(places, gp_lanes_all(overlap->here));
    gp_lanes cleared = gp_lanes_without(gp_lanes_load(board->places[overlap->other]),
                                        gp_lanes_all(overlap->there));
    gp_lanes is_idle = gp_lanes_or(gp_lanes_is_zero(places), gp_lanes_is_zero(cleared));
    return gp_lanes_zeros(gp_lanes_or(strays, is_idle)) & ~(gp_digits)board->lone[source];
}

static bool find_locks(const gp_board *board, const gp_rung *rung, lock_reporter *report,
                       gp_step_sink *sink)
{
    const unsigned kinds = rung->degree == GP_FROM_BOX ? GP_BOXES : ~GP_BOXES;
    for (int source = 0; source < board->geometry->house_count; source++) {
        const gp_house *house = &board->geometry->houses[source];
        if (!gp_house_is(board->geometry, source, kinds))
            continue;
        for (int i = 0; i < house->overlap_count; i++) {
            const gp_overlap *overlap = &house->overlaps[i];
            gp_digits digits = locked_digits(board, source, overlap);
            for (int digit; (digit = gp_digits_pop(&digits));) {
                uint32_t cleared =
                    board->places[overlap->other][digit - 1] & ~(uint32_t)overlap->there;
                if (!report(&(locked_digit){board, rung, digit, source, overlap->other, cleared},
                            sink))
                    return false;
            }
        }
    }
    return true;
}

bool gp_find_locked(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    return find_locks(board, rung, report_eliminations, sink);
}

bool gp_find_direct_locked(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    return find_locks(board, rung, report_singles, sink);
}
