/* The implications between a board's candidates, which is all that the chain searches read.
 *
 * Candidates are numbered by cell and then digit. Two are *rivals* when they cannot both be true.
 * A *group* is a set of which exactly one is true: a cell's candidates, or a digit's places in a
 * house. A cage, a move or a mark need not hold any one digit, so it makes rivals but no group. */
#ifndef GP_LOGIC_CHAINS_GRAPH_H
#define GP_LOGIC_CHAINS_GRAPH_H

#include "logic/board.h"

/* A node says that a candidate is true (on) or false: twice its number, plus one for on. */
static inline int gp_node_on(int candidate)
{
    return 2 * candidate + 1;
}

static inline int gp_node_off(int candidate)
{
    return 2 * candidate;
}

static inline bool gp_node_is_on(int node)
{
    return node & 1;
}

static inline int gp_node_candidate(int node)
{
    return node >> 1;
}

static inline int gp_node_opposite(int node)
{
    return node ^ 1;
}

/* A group's tally is the sum of its members' shares: their count in the high half and the sum of
 * their numbers in the low half. So when one member is left, the low half names it. */
#define GP_TALLY_UNIT 0x10000U

static inline uint32_t gp_tally_share(int candidate)
{
    return GP_TALLY_UNIT + (uint32_t)candidate;
}

static inline int gp_tally_count(uint32_t tally)
{
    return (int)(tally / GP_TALLY_UNIT);
}

static inline int gp_tally_last(uint32_t tally)
{
    return (int)(tally % GP_TALLY_UNIT);
}

/* That one candidate can be in. */
#define GP_MAX_GROUPS (1 + GP_MAX_CELL_HOUSES)

/* Lists in a vertex start with what lies in its own cell, then go by box, row, column, any other
 * house, cage and move. That is the order in which the scale breaks ties. */
typedef struct gp_vertex {
    gp_candidate candidate;
    uint8_t rival_count, cell_rival_count;
    uint16_t mark_rival_count; /* these follow the rest, and are not in `rival_count` */
    uint8_t group_count, pair_count;
    uint16_t groups[GP_MAX_GROUPS];
    uint16_t pairs[GP_MAX_GROUPS]; /* those of its groups that have two members */
    const uint16_t *rivals;
} gp_vertex;

/* Group c is cell c's; the houses' groups follow, a digit at a time. */
typedef struct gp_graph {
    const gp_board *board; /* borrowed */
    int candidate_count, group_count;
    gp_vertex *vertices;
    uint32_t *tallies;
    uint16_t *members; /* `size` slots for each group, in ascending order */
    uint16_t *rivals;
    uint16_t first_in_cell[GP_MAX_CELLS];
} gp_graph;

/* Which implications a chain may use. Rivals with the same digit always may be. */
typedef enum gp_reach {
    GP_REACH_ONE_DIGIT,     /* nothing within a cell */
    GP_REACH_TWO_WAY_CELLS, /* nothing from a digit's last place in a house */
    GP_REACH_ALL,           /* which alone runs through marks */
} gp_reach;

typedef struct gp_slice {
    const uint16_t *begin, *end;
} gp_slice;

void gp_graph_init(gp_graph *graph, const gp_board *board);
void gp_graph_free(gp_graph *graph);

/* The number of a candidate that is on the board. */
static inline int gp_graph_number(const gp_graph *graph, int cell, int digit)
{
    gp_digits lower = graph->board->candidates[cell] & (gp_digit_bit(digit) - 1);
    return graph->first_in_cell[cell] + gp_bit_count(lower);
}

/* The house of a group, or -1 for a cell's. */
static inline int gp_graph_house(const gp_graph *graph, int group)
{
    const gp_geometry *geometry = graph->board->geometry;
    return group < geometry->cell_count ? -1 : (group - geometry->cell_count) / geometry->size;
}

static inline gp_slice gp_graph_members(const gp_graph *graph, int group)
{
    const uint16_t *begin = graph->members + group * graph->board->geometry->size;
    return (gp_slice){begin, begin + gp_tally_count(graph->tallies[group])};
}

/* The other member of a group of two. */
static inline int gp_graph_partner(const gp_graph *graph, int pair, int candidate)
{
    return gp_tally_last(graph->tallies[pair] - gp_tally_share(candidate));
}

static inline gp_slice gp_vertex_rivals(const gp_vertex *vertex, gp_reach reach)
{
    int skipped = reach == GP_REACH_ONE_DIGIT ? vertex->cell_rival_count : 0;
    int count = vertex->rival_count + (reach == GP_REACH_ALL ? vertex->mark_rival_count : 0);
    return (gp_slice){vertex->rivals + skipped, vertex->rivals + count};
}

static inline gp_slice gp_vertex_groups(const gp_vertex *vertex, gp_reach reach)
{
    return (gp_slice){vertex->groups + (reach == GP_REACH_ONE_DIGIT),
                      vertex->groups + (reach == GP_REACH_TWO_WAY_CELLS ? 1 : vertex->group_count)};
}

static inline gp_slice gp_vertex_pairs(const gp_vertex *vertex, gp_reach reach)
{
    int in_cell = vertex->cell_rival_count == 1;
    return (gp_slice){vertex->pairs + (reach == GP_REACH_ONE_DIGIT ? in_cell : 0),
                      vertex->pairs +
                          (reach == GP_REACH_TWO_WAY_CELLS ? in_cell : vertex->pair_count)};
}

#endif
