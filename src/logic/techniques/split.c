/* Split cages. The innies or outies of an area have a known sum, so they are a cage that is not
 * drawn. If those of another area all lie among them, that splits the cage in two, and gives the
 * sum of the rest. */
#include "base/memory.h"
#include "logic/techniques/balances.h"
#include "logic/techniques/finders.h"

typedef struct hidden_cage {
    gp_open_part open;
    gp_area area;
    int side; /* GP_FORM_INNIES or GP_FORM_OUTIES */
} hidden_cage;

typedef struct search {
    gp_survey survey;
    GP_LIST(hidden_cage) cages;
} search;

static bool list_cages(void *context, const gp_area *area)
{
    search *all = context;
    gp_leftovers left = gp_area_leftovers(&all->survey, area);
    for (int side = GP_FORM_INNIES; side <= GP_FORM_OUTIES; side++) {
        gp_open_part open = side == GP_FORM_INNIES ? left.innies : left.outies;
        int count = gp_cells_count(open.cells);
        if (count > 1 && count <= all->survey.board->geometry->size)
            GP_PUSH(&all->cages, (hidden_cage){open, *area, side});
    }
    return true;
}

static bool try_split(const gp_board *board, const gp_rung *rung, const hidden_cage *whole,
                      const hidden_cage *part, gp_step_sink *sink)
{
    if (!gp_cells_within(part->open.cells, whole->open.cells))
        return true;
    gp_open_part rest = gp_part_minus(whole->open, part->open);
    if (gp_cells_count(rest.cells) > rung->degree)
        return true;
    gp_draft draft;
    gp_draft_start(&draft, board, rung, 4 * whole->area.house_count + 2 * whole->side + part->side);
    if (!gp_draft_balance(&draft, &whole->area,
                          &(gp_balance){.innies = rest.cells, .difference = rest.sum}))
        return true;
    gp_draft_end_part(&draft);
    gp_draft_show_all(&draft, part->open.cells, board->geometry->all_digits);
    gp_draft_end_part(&draft);
    for (int i = 0; i < part->area.house_count; i++)
        gp_draft_add_house(&draft, part->area.houses[i]);
    return gp_draft_send(&draft, sink);
}

bool gp_find_split_cage(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    search all = {0};
    gp_survey_init(&all.survey, board);
    gp_each_area(&all.survey, list_cages, &all);
    bool wants_more = true;
    for (size_t whole = 0; wants_more && whole < all.cages.count; whole++) {
        for (size_t part = 0; wants_more && part < all.cages.count; part++)
            wants_more =
                try_split(board, rung, &all.cages.items[whole], &all.cages.items[part], sink);
    }
    free(all.cages.items);
    return wants_more;
}
