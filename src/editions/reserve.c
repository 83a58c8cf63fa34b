#include "editions/reserve.h"

enum {
    FIRST_BATCH = 16,
    LAST_ROUND_OF_GENERATING = 40 /* though each adds to the reserve, unless it finds only twins */
};

bool gp_reserve_can_grow(const gp_reserve *reserve)
{
    const gp_round *round = reserve->round;
    return gp_round_may_generate(round, reserve->wanted) && !round->makes_do &&
           round->number <= LAST_ROUND_OF_GENERATING;
}

static bool admit(gp_reserve *reserve, const gp_record *record)
{
    return !gp_round_passes_over(reserve->round, record, &(int){1}) &&
           gp_round_admit(reserve->round, record);
}

static bool wants_stock(const gp_reserve *reserve)
{
    return reserve->fresh.list.count - reserve->fresh.next < reserve->batch;
}

static bool take_stock(void *context, const gp_stored *stored)
{
    gp_reserve *reserve = context;
    if (admit(reserve, &stored->record)) {
        const gp_record *copy =
            gp_arena_copy(&reserve->round->arena, &stored->record, 1, sizeof *copy);
        GP_PUSH(&reserve->fresh.list, (gp_contender){copy, stored->serial});
    }
    return wants_stock(reserve);
}

static gp_status take_spares(gp_reserve *reserve, gp_error *error)
{
    gp_round *round = reserve->round;
    for (size_t i = 0; i < round->spares.count; i++) {
        gp_spare *spare = &round->spares.items[i];
        bool is_free;
        GP_TRY(gp_round_offer_spare(&is_free, round, spare, &reserve->wanted->order, error));
        if (is_free && admit(reserve, &spare->record))
            GP_PUSH(&reserve->fresh.list, (gp_contender){.record = &spare->record});
    }
    return GP_OK;
}

/* Each reading passes the puzzles that are taken already, so it takes twice as many as the last. */
static gp_status restock(gp_reserve *reserve, gp_error *error)
{
    reserve->batch = reserve->batch ? 2 * reserve->batch : FIRST_BATCH;
    GP_TRY(gp_round_pick(reserve->round, reserve->wanted, take_stock, reserve, error));
    reserve->is_sold_out = wants_stock(reserve);
    return reserve->is_sold_out && !reserve->wanted->approved_only ? take_spares(reserve, error)
                                                                   : GP_OK;
}

static bool pop(gp_contender *out, gp_contender_queue *queue)
{
    if (queue->next == queue->list.count)
        return false;
    *out = queue->list.items[queue->next++];
    return true;
}

gp_status gp_reserve_draw(gp_contender *out, gp_reserve *reserve, gp_error *error)
{
    *out = (gp_contender){0};
    if (reserve->fresh.next == reserve->fresh.list.count && !reserve->is_sold_out)
        GP_TRY(restock(reserve, error));
    if (pop(out, &reserve->fresh))
        return GP_OK;
    if (gp_reserve_can_grow(reserve))
        gp_round_fall_short(reserve->round,
                            (gp_shortfall){reserve->wanted->order, 1, .is_optional = true});
    else
        pop(out, &reserve->returned);
    return GP_OK;
}

void gp_reserve_return(gp_reserve *reserve, gp_contender unwanted)
{
    GP_PUSH(&reserve->returned.list, unwanted);
}

void gp_reserve_free(gp_reserve *reserve)
{
    free(reserve->fresh.list.items);
    free(reserve->returned.list.items);
}
