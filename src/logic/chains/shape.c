/* The named chains are all forcing chains, read here by their strong links: those from a false
 * candidate to a true one. An elimination's links run weak, strong, weak, ... strong, weak. */
#include "logic/chains/shape.h"

#include "logic/peers.h"

#define TURBOT_LINKS 5
#define W_WING_LINKS 7

int gp_links_house(const gp_board *board, const gp_link *links, int count)
{
    gp_candidate to = links[0].to;
    if (links[0].from.cell == to.cell)
        return -1;
    const gp_geometry *geometry = board->geometry;
    int found = -1;
    for (int i = 0; i < geometry->links[to.cell].house_count; i++) {
        int house = geometry->links[to.cell].houses[i];
        bool fits = gp_bit_count(board->places[house][to.digit - 1]) == count + 1;
        for (int link = 0; link < count && fits; link++)
            fits = gp_cells_has(&geometry->houses[house].members, links[link].from.cell);
        if (fits && (found < 0 || gp_house_is(geometry, house, GP_LINES)))
            found = house;
    }
    return found;
}

/* Two strong links whose near ends see each other, and whose far ends both see the target. */
static gp_chain_shape turbot_shape(const gp_board *board, const gp_link *links)
{
    const gp_geometry *geometry = board->geometry;
    unsigned along = 1U << geometry->houses[gp_links_house(board, &links[1], 1)].kind |
                     1U << geometry->houses[gp_links_house(board, &links[3], 1)].kind;
    int near = links[2].from.cell, other_near = links[2].to.cell;
    if (along & ~GP_LINES)
        return GP_SHAPE_TURBOT_FISH;
    if (along == GP_LINES) {
        unsigned boxes = 1U << GP_HOUSE_BOX | 1U << GP_HOUSE_REGION;
        bool tied = gp_house_around(geometry, near, other_near, boxes) >= 0;
        return tied ? GP_SHAPE_TWO_STRING_KITE : GP_SHAPE_TURBOT_FISH;
    }
    unsigned across = GP_LINES & ~along;
    if (gp_house_around(geometry, near, other_near, across) < 0)
        return GP_SHAPE_TURBOT_FISH;
    /* With level tops it would be an X-wing. */
    bool level = gp_house_around(geometry, links[1].from.cell, links[3].to.cell, across) >= 0;
    return level ? GP_SHAPE_X_CHAIN : GP_SHAPE_SKYSCRAPER;
}

static bool stays_in_cell(const gp_link *link)
{
    return link->from.cell == link->to.cell;
}

/* Chains that enter and leave each cell by a different digit. */
static gp_chain_shape mixed_shape(const gp_board *board, const gp_step *step)
{
    const gp_link *links = step->links;
    int in_houses = 0, other_pairs = 0;
    for (int i = 0; i < step->link_count; i++) {
        if (!links[i].to_on &&
            (links[i].from.digit != links[i].to.digit ||
             !gp_cells_has(&board->geometry->peers[links[i].from.cell], links[i].to.cell)))
            return GP_SHAPE_UNNAMED;
        if (links[i].to_on && stays_in_cell(&links[i]))
            other_pairs +=
                board->candidates[links[i].to.cell] != board->candidates[links[1].to.cell];
        else
            in_houses += links[i].to_on;
    }
    if (step->link_count < W_WING_LINKS)
        return GP_SHAPE_UNNAMED;
    if (!in_houses)
        return other_pairs ? GP_SHAPE_XY_CHAIN : GP_SHAPE_REMOTE_PAIR;
    bool is_w_wing = step->link_count == W_WING_LINKS && in_houses == 1 &&
                     !stays_in_cell(&links[3]) && !other_pairs;
    return is_w_wing ? GP_SHAPE_W_WING : GP_SHAPE_UNNAMED;
}

/* Four cells or more, each seeing the next, that all hold the same two candidates. */
static bool is_remote_pair(const gp_board *board, const gp_step *step)
{
    gp_digits pair = board->candidates[step->pattern[0].cell];
    for (int i = 0; i < step->pattern_count; i++)
        if (board->candidates[step->pattern[i].cell] != pair)
            return false;
    return gp_bit_count(pair) == 2 && step->eliminate_count && step->link_count >= TURBOT_LINKS;
}

gp_chain_shape gp_chain_shape_of(const gp_board *board, const gp_step *step)
{
    if (step->technique != GP_FORCING_CHAIN)
        return GP_SHAPE_UNNAMED;
    /* A named pattern passes through no candidate twice. */
    bool is_simple = step->pattern_count + step->eliminate_count == step->link_count;
    if (step->form == GP_CHAIN_MIXED)
        return is_simple && step->eliminate_count ? mixed_shape(board, step) : GP_SHAPE_UNNAMED;
    if (is_simple && is_remote_pair(board, step))
        return GP_SHAPE_REMOTE_PAIR;
    if (!is_simple || step->link_count != TURBOT_LINKS)
        return GP_SHAPE_X_CHAIN;
    return step->eliminate_count ? turbot_shape(board, step->links) : GP_SHAPE_TURBOT_FISH;
}
