/* Simple colouring. Give the two ends of each of a digit's strong links opposite colours, as far as
 * the links reach. Then the digit is in every cell of one colour, and in none of the other. So no
 * cell that sees both colours has it, and a colour that sees itself is the false one. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

typedef struct cluster {
    int digit;
    gp_cells colours[2];
    gp_cells seen[2]; /* by some cell of each colour */
    gp_link links[GP_MAX_CELLS];
    int link_count;
} cluster;

static void spread(cluster *web, const gp_board *board, int cell, int colour)
{
    const gp_cell_links *links = &board->geometry->links[cell];
    gp_cells_add(&web->colours[colour], cell);
    web->seen[colour] = gp_cells_or(web->seen[colour], board->geometry->peers[cell]);
    for (int i = 0; i < links->house_count; i++) {
        int next = gp_strong_partner(board, links->houses[i], cell, web->digit);
        if (next < 0 || gp_cells_has(&web->colours[0], next) ||
            gp_cells_has(&web->colours[1], next))
            continue;
        web->links[web->link_count++] =
            (gp_link){gp_candidate_at(cell, web->digit), gp_candidate_at(next, web->digit),
                      .from_on = colour == 0, .to_on = colour != 0};
        spread(web, board, next, !colour);
    }
}

static bool sees_itself(const cluster *web, int colour)
{
    return gp_cells_meet(web->colours[colour], web->seen[colour]);
}

static bool report(const gp_board *board, const gp_rung *rung, const cluster *web,
                   gp_step_sink *sink)
{
    const gp_digits digit = gp_digit_bit(web->digit);
    const int first = sees_itself(web, 1);
    const int form = sees_itself(web, first) ? GP_FORM_SEES_ITSELF : GP_FORM_SEES_BOTH;
    const gp_cells victims = form == GP_FORM_SEES_ITSELF ? web->colours[first]
                                                         : gp_cells_and(web->seen[0], web->seen[1]);
    gp_draft draft;
    gp_draft_start(&draft, board, rung, form);
    gp_draft_eliminate_all(&draft, victims, digit);
    for (int colour = 0; colour < 2; colour++) {
        gp_draft_show_all(&draft, web->colours[colour ^ first], digit);
        gp_draft_end_part(&draft);
    }
    draft.step.links = web->links;
    draft.step.link_count = web->link_count;
    return gp_draft_send(&draft, sink);
}

bool gp_find_colouring(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    for (int digit = 1; digit <= board->geometry->size; digit++) {
        gp_cells plain = gp_board_places(board, digit);
        for (int start; (start = gp_cells_pop(&plain)) >= 0;) {
            cluster web = {.digit = digit};
            spread(&web, board, start, 0);
            plain = gp_cells_minus(plain, gp_cells_or(web.colours[0], web.colours[1]));
            /* One link alone is pointing or claiming. */
            if (web.link_count > 1 && !report(board, rung, &web, sink))
                return false;
        }
    }
    return true;
}
