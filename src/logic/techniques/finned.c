/* Finned fish. But for a few places, the fins, a digit's places in k lines would lie in k crossing
 * lines. Either a fin holds the digit or the fish is real. So the digit is in no cell that the fish
 * would clear and that sees every fin. It is called sashimi where a line has only one place that is
 * no fin. */
#include "logic/techniques/finders.h"
#include "logic/techniques/strong_links.h"

/* The fins must all see one cell, so they spread over less than a box's side. */
#define MOST_FIN_LINES 3

typedef struct school {
    const gp_board *board;
    const gp_rung *rung;
    gp_step_sink *sink;
    int digit;
    int bases, covers; /* the first houses of the two directions, as in sets.c */
} school;

static uint32_t places_in(const school *fish, int line)
{
    return fish->board->places[fish->bases + line][fish->digit - 1];
}

static bool try_fish(const school *fish, uint32_t bases, uint32_t covers)
{
    const gp_board *board = fish->board;
    gp_cells body = {0};
    gp_cells fins = {0};
    gp_cells victims = {0};
    int form = GP_FORM_FULL;
    for (uint32_t rest = bases; rest; rest &= rest - 1) {
        int line = gp_first_bit(rest);
        uint32_t places = places_in(fish, line);
        if (!(places & covers))
            return true;
        if (gp_is_one_bit(places & covers))
            form = GP_FORM_REDUCED;
        body = gp_cells_or(body, gp_board_cells_at(board, fish->bases + line, places & covers));
        fins = gp_cells_or(fins, gp_board_cells_at(board, fish->bases + line, places & ~covers));
    }
    for (uint32_t rest = covers; rest; rest &= rest - 1) {
        int cover = fish->covers + gp_first_bit(rest);
        uint32_t others = board->places[cover][fish->digit - 1] & ~bases;
        victims = gp_cells_or(victims, gp_board_cells_at(board, cover, others));
    }
    victims = gp_cells_and(victims, gp_common_peers(board->geometry, fins));
    if (gp_cells_empty(victims))
        return true;

    gp_draft draft;
    gp_draft_start(&draft, board, fish->rung, form);
    gp_draft_eliminate_all(&draft, victims, gp_digit_bit(fish->digit));
    gp_draft_show_all(&draft, body, gp_digit_bit(fish->digit));
    gp_draft_end_part(&draft);
    gp_draft_show_all(&draft, fins, gp_digit_bit(fish->digit));
    gp_draft_end_part(&draft);
    for (; bases; bases &= bases - 1)
        gp_draft_add_house(&draft, fish->bases + gp_first_bit(bases));
    for (; covers; covers &= covers - 1)
        gp_draft_add_house(&draft, fish->covers + gp_first_bit(covers));
    return gp_draft_send(&draft, fish->sink);
}

/* Adds lines from `next` on to `bases`, whose places are in the crossing lines `crossed`. */
static bool choose_bases(const school *fish, int next, uint32_t bases, uint32_t crossed)
{
    const int degree = fish->rung->degree;
    if (gp_bit_count(crossed) > degree + MOST_FIN_LINES)
        return true;
    if (gp_bit_count(bases) == degree) {
        for (uint32_t covers = crossed; (covers = (covers - 1) & crossed);) {
            if (gp_bit_count(covers) == degree && !try_fish(fish, bases, covers))
                return false;
        }
        return true;
    }
    for (int line = next; line < fish->board->geometry->size; line++) {
        uint32_t places = places_in(fish, line);
        if (gp_bit_count(places) > 1 &&
            !choose_bases(fish, line + 1, bases | 1U << line, crossed | places))
            return false;
    }
    return true;
}

bool gp_find_finned_fish(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_geometry *geometry = board->geometry;
    for (int i = 0; i < geometry->lattice->grid_count * geometry->size; i++) {
        int columns = geometry->lines[i / geometry->size].columns;
        int rows = geometry->lines[i / geometry->size].rows;
        int digit = i % geometry->size + 1;
        if (!choose_bases(&(school){board, rung, sink, digit, rows, columns}, 0, 0, 0) ||
            !choose_bases(&(school){board, rung, sink, digit, columns, rows}, 0, 0, 0))
            return false;
    }
    return true;
}
