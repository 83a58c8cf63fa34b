#include "logic/chains/denials.h"

#include "base/memory.h"
#include "grid/pairs.h"

#include <string.h>

static void deny(gp_denials *out, const gp_board *board, int cell, int digit, int other,
                 gp_digits allowed)
{
    gp_digits denied = board->candidates[other] & ~allowed & ~out->digits[cell][digit - 1][other];
    if (gp_cells_has(&board->geometry->peers[cell], other))
        denied &= ~gp_digit_bit(digit);
    out->digits[cell][digit - 1][other] |= (uint16_t)denied;
    for (int rival; (rival = gp_digits_pop(&denied)); out->count += 2)
        out->digits[other][rival - 1][cell] |= (uint16_t)gp_digit_bit(digit);
}

static void add_sum(gp_denials *out, const gp_board *board, const gp_mark *mark)
{
    gp_digits held[GP_MAX_MARK_CELLS] = {0};
    for (int i = 0; i < mark->cell_count; i++) {
        held[i] = gp_board_options(board, mark->cells[i]);
        if (!held[i])
            return;
    }
    for (int i = 0; i < mark->cell_count; i++) {
        gp_digits rest = board->candidates[mark->cells[i]];
        for (int digit; (digit = gp_digits_pop(&rest));) {
            gp_digits allowed[GP_MAX_MARK_CELLS];
            memcpy(allowed, held, sizeof allowed);
            allowed[i] = gp_digit_bit(digit);
            gp_narrow_mark(allowed, mark, board->geometry, GP_BY_COMBINATIONS);
            for (int n = 0; n < mark->cell_count; n++) {
                if (n != i)
                    deny(out, board, mark->cells[i], digit, mark->cells[n], allowed[n]);
            }
        }
    }
}

gp_denials *gp_find_denials(const gp_board *board)
{
    const gp_geometry *geometry = board->geometry;
    const gp_marking *marking = geometry->marking;
    if (!marking)
        return NULL;
    gp_denials *out = gp_alloc(1, sizeof *out);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int i = 0; i < marking->tie_counts[cell]; i++) {
            const gp_tie *tie = &marking->ties[cell][i];
            gp_digits rest = board->candidates[cell];
            for (int digit; (digit = gp_digits_pop(&rest));)
                deny(out, board, cell, digit, tie->other, tie->partners[digit - 1]);
        }
    }
    for (int i = 0; i < marking->sum_count; i++)
        add_sum(out, board, &geometry->rules.marks[marking->sums[i]]);
    return out;
}
