/* Finned fish. But for a few places, the fins, a digit's places in k lines would lie in k crossing
 * lines. Either a fin holds the digit or the fish is real. So the digit is in no cell that the fish
 * would clear and that sees every fin. It is called sashimi where a line has only one place that is
 * no fin. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

/* The fins must all see one cell, so they spread over less than a box's side. */
#define MOST_FIN_LINES 3

typedef struct school {
    const gp_board *board;
    const gp_rung *rung;
    gp_step_sink *sink;
    int digit;
    gp_cells places;
    int bases, covers; /* the first houses of the two directions, as in sets.c */
} school;

static uint32_t places_in(const school *fish, int line)
{
    return fish->board->places[fish->bases + line][fish->digit - 1];
}

/* The places in the covers, outside the bases, that see every fin. Nearly always the first two fins
 * leave none. */
static gp_cells victims_of(const school *fish, uint32_t bases, uint32_t covers)
{
    const gp_geometry *geometry = fish->board->geometry;
    gp_cells victims = {0};
    for (uint32_t rest = covers; rest; rest &= rest - 1)
        victims = gp_cells_or(victims, geometry->houses[fish->covers + gp_first_bit(rest)].members);
    victims = gp_cells_and(victims, fish->places);
    for (; bases && !gp_cells_empty(victims); bases &= bases - 1) {
        const gp_house *base = &geometry->houses[fish->bases + gp_first_bit(bases)];
        victims = gp_cells_minus(victims, base->members);
        for (uint32_t fins = places_in(fish, gp_first_bit(bases)) & ~covers; fins; fins &= fins - 1)
            victims = gp_cells_and(victims, geometry->peers[base->cells[gp_first_bit(fins)]]);
    }
    return victims;
}

static bool try_fish(const school *fish, uint32_t bases, uint32_t covers)
{
    const gp_board *board = fish->board;
    const gp_cells victims = victims_of(fish, bases, covers);
    if (gp_cells_empty(victims))
        return true;
    gp_cells body = {0};
    gp_cells fins = {0};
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
        gp_cells places = gp_board_places(board, digit);
        if (!choose_bases(&(school){board, rung, sink, digit, places, rows, columns}, 0, 0, 0) ||
            !choose_bases(&(school){board, rung, sink, digit, places, columns, rows}, 0, 0, 0))
            return false;
    }
    return true;
}
