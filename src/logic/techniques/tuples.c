#include "logic/techniques/tuples.h"

/* Quicker than counting, as the limit is small. */
static bool has_at_most(uint32_t bits, int limit)
{
    for (int i = 0; i < limit; i++)
        bits &= bits - 1;
    return !bits;
}

void gp_tuples_start(gp_tuples *search, const uint16_t *masks, int count, int degree)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        search->masks[kept] = masks[i];
        search->indexes[kept] = (uint8_t)i;
        kept += (int)!has_at_most(masks[i], 1) & (int)has_at_most(masks[i], degree);
    }
    search->degree = degree;
    search->count = kept;
    search->depth = 0;
    search->next[0] = 0;
    search->partial[0] = (gp_tuple){0};
}

bool gp_tuples_next(gp_tuples *search, gp_tuple *out)
{
    while (search->depth >= 0) {
        int depth = search->depth;
        int at = search->next[depth]++;
        if (search->count - at < search->degree - depth) {
            search->depth--;
            continue;
        }
        gp_tuple tuple = {search->partial[depth].members | 1U << search->indexes[at],
                          search->partial[depth].covered | search->masks[at]};
        if (!has_at_most(tuple.covered, search->degree))
            continue;
        if (depth + 1 < search->degree) {
            search->partial[++search->depth] = tuple;
            search->next[search->depth] = (uint8_t)(at + 1);
        } else if (!has_at_most(tuple.covered, search->degree - 1)) {
            *out = tuple;
            return true;
        }
    }
    return false;
}

void gp_house_candidates(const gp_board *board, int house, uint16_t out[GP_MAX_SIZE])
{
    const gp_cell *cells = board->geometry->houses[house].cells;
    for (int position = 0; position < board->geometry->size; position++)
        out[position] = (uint16_t)board->candidates[cells[position]];
}
