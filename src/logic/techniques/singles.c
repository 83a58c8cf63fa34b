/* Singles. A house holds every digit, so a digit with one place left in it goes there (hidden). A
 * cell holds some digit, so one with a single candidate left takes it (naked). */
#include "base/simd.h"
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

enum {
    LAST_CELL_RATING = 10,
    BOX_RATING = 12,
    LINE_RATING = 15
};

static bool send_hidden(const gp_board *board, int house, int form, gp_step_sink *sink)
{
    const gp_geometry *geometry = board->geometry;
    int scan_rating = house < geometry->first_column ? BOX_RATING : LINE_RATING;
    uint8_t houses[] = {(uint8_t)house};
    gp_digits digits = board->lone[house];
    for (int digit; (digit = gp_digits_pop(&digits));) {
        int position = gp_first_bit(board->places[house][digit - 1]);
        gp_candidate single = gp_candidate_at(geometry->houses[house].cells[position], digit);
        /* Most steps are these, so they skip the draft. */
        gp_step step = {
            .technique = GP_HIDDEN_SINGLE,
            .rating = form == GP_FORM_LAST_CELL ? LAST_CELL_RATING : scan_rating,
            .form = form,
            .place = single,
            .pattern = &single,
            .pattern_count = 1,
            .houses = houses,
            .house_count = 1,
        };
        if (!sink->take(sink, &step))
            return false;
    }
    return true;
}

/* Houses are looked at a word at a time, which is all of them unless there are several grids. */
static inline bool send_from(const gp_board *board, int first, uint64_t houses, int form,
                             gp_step_sink *sink)
{
    for (; houses; houses &= houses - 1) {
        if (!send_hidden(board, first + gp_first_bit(houses), form, sink))
            return false;
    }
    return true;
}

bool gp_find_hidden_single(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    (void)rung;
    const int count = board->geometry->house_count;
    uint64_t others[GP_MAX_HOUSES / 64 + 1];
    for (int first = 0; first < count; first += 64) {
        uint64_t with_single = 0;
        uint64_t nearly_full = 0;
        for (int house = first; house < count && house < first + 64; house += GP_LANE_COUNT) {
            gp_lanes vacancies = gp_lanes_load(&board->vacancies[house]);
            with_single |= (uint64_t)(uint16_t)~gp_lanes_zeros(gp_lanes_load(&board->lone[house]))
                           << (house - first);
            nearly_full |= (uint64_t)gp_lanes_zeros(gp_lanes_drop_lowest(vacancies))
                           << (house - first);
        }
        others[first / 64] = with_single & ~nearly_full;
        if (!send_from(board, first, with_single & nearly_full, GP_FORM_LAST_CELL, sink))
            return false;
    }
    for (int first = 0; first < count; first += 64) {
        if (!send_from(board, first, others[first / 64], GP_FORM_ONLY_PLACE, sink))
            return false;
    }
    return true;
}

bool gp_find_naked_single(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int cell = 0; cell < board->geometry->cell_count; cell++) {
        gp_digits candidates = board->candidates[cell];
        if (!gp_is_one_bit(candidates))
            continue;
        gp_draft draft;
        gp_draft_start(&draft, board, rung, 0);
        gp_draft_show(&draft, cell, candidates);
        gp_draft_place(&draft, cell, gp_first_digit(candidates));
        if (!gp_draft_send(&draft, sink))
            return false;
    }
    return true;
}
