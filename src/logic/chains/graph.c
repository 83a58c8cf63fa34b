#include "logic/chains/graph.h"

#include "logic/chains/denials.h"

static void join_group(gp_graph *graph, int group, int candidate)
{
    gp_vertex *vertex = &graph->vertices[candidate];
    int slot = group * graph->board->geometry->size + gp_tally_count(graph->tallies[group]);
    graph->members[slot] = (uint16_t)candidate;
    graph->tallies[group] += gp_tally_share(candidate);
    vertex->groups[vertex->group_count++] = (uint16_t)group;
}

/* The geometry lists a cell's columns before its rows, and chains take them the other way round. */
static void order_houses(const gp_geometry *geometry, int cell, int houses[GP_MAX_CELL_HOUSES])
{
    const gp_cell_links *links = &geometry->links[cell];
    int rows = 0;
    int columns = 0;
    for (int i = 0; i < links->house_count; i++) {
        rows += geometry->houses[links->houses[i]].kind == GP_HOUSE_ROW;
        columns += geometry->houses[links->houses[i]].kind == GP_HOUSE_COLUMN;
    }
    for (int i = 0; i < links->house_count; i++) {
        gp_house_kind kind = geometry->houses[links->houses[i]].kind;
        houses[i + rows * (kind == GP_HOUSE_COLUMN) - columns * (kind == GP_HOUSE_ROW)] =
            links->houses[i];
    }
}

static void add_cell(gp_graph *graph, int cell)
{
    const gp_geometry *geometry = graph->board->geometry;
    int houses[GP_MAX_CELL_HOUSES];
    int house_count = geometry->links[cell].house_count;
    order_houses(geometry, cell, houses);
    int candidate = graph->first_in_cell[cell];
    gp_digits digits = graph->board->candidates[cell];
    for (int digit; (digit = gp_digits_pop(&digits)); candidate++) {
        graph->vertices[candidate].candidate = gp_candidate_at(cell, digit);
        join_group(graph, cell, candidate);
        for (int i = 0; i < house_count; i++)
            join_group(graph, geometry->cell_count + houses[i] * geometry->size + digit - 1,
                       candidate);
    }
}

static uint16_t *link_peers(const gp_graph *graph, int candidate, const gp_cell *cells, int count,
                            uint16_t *out, int *listed_by)
{
    int digit = graph->vertices[candidate].candidate.digit;
    for (int i = 0; i < count; i++) {
        if (graph->board->candidates[cells[i]] & gp_digit_bit(digit)) {
            int rival = gp_graph_number(graph, cells[i], digit);
            *out = (uint16_t)rival;
            out += listed_by[rival] != candidate + 1;
            listed_by[rival] = candidate + 1;
        }
    }
    return out;
}

static uint16_t *link_denials(gp_graph *graph, int candidate, const gp_denials *denials,
                              uint16_t *out)
{
    gp_vertex *vertex = &graph->vertices[candidate];
    gp_candidate own = vertex->candidate;
    for (int cell = 0; cell < graph->board->geometry->cell_count; cell++) {
        gp_digits denied = denials->digits[own.cell][own.digit - 1][cell];
        for (int digit; (digit = gp_digits_pop(&denied)); vertex->mark_rival_count++)
            *out++ = (uint16_t)gp_graph_number(graph, cell, digit);
    }
    return out;
}

/* Lists a candidate's rivals at `out` and returns their end. `listed_by` keeps out repeats. */
static uint16_t *link_vertex(gp_graph *graph, int candidate, uint16_t *out, int *listed_by)
{
    const gp_geometry *geometry = graph->board->geometry;
    gp_vertex *vertex = &graph->vertices[candidate];
    int stamp = candidate + 1, pair_count = 0;
    vertex->rivals = out;
    listed_by[candidate] = stamp;
    for (int i = 0; i < vertex->group_count; i++) {
        gp_slice members = gp_graph_members(graph, vertex->groups[i]);
        vertex->pairs[pair_count] = vertex->groups[i];
        pair_count += members.end - members.begin == 2;
        for (const uint16_t *member = members.begin; member < members.end; member++) {
            *out = *member;
            out += listed_by[*member] != stamp;
            listed_by[*member] = stamp;
        }
    }
    const gp_cell_links *links = &geometry->links[vertex->candidate.cell];
    if (links->cage != GP_NO_CAGE)
        out = link_peers(graph, candidate, geometry->cages[links->cage].cells,
                         geometry->cages[links->cage].cell_count, out, listed_by);
    if (geometry->features & GP_WITH_MOVES)
        out = link_peers(graph, candidate, links->peers, links->peer_count, out, listed_by);
    vertex->pair_count = (uint8_t)pair_count;
    vertex->rival_count = (uint8_t)(out - vertex->rivals);
    vertex->cell_rival_count = (uint8_t)(gp_tally_count(graph->tallies[vertex->groups[0]]) - 1);
    return out;
}

void gp_graph_init(gp_graph *graph, const gp_board *board)
{
    const gp_geometry *geometry = board->geometry;
    gp_denials *denials = gp_find_denials(board);
    size_t count = 0, most_rivals = 1 + (denials ? denials->count : 0);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        size_t in_cell = (size_t)gp_bit_count(board->candidates[cell]);
        graph->first_in_cell[cell] = (uint16_t)count;
        count += in_cell;
        most_rivals += in_cell * (in_cell + geometry->links[cell].peer_count);
    }
    graph->board = board;
    graph->candidate_count = (int)count;
    graph->group_count = geometry->cell_count + geometry->house_count * geometry->size;
    size_t groups = (size_t)graph->group_count;
    graph->vertices = gp_alloc(count, sizeof *graph->vertices);
    graph->tallies = gp_alloc(groups, sizeof *graph->tallies);
    graph->members = gp_realloc(NULL, groups * (size_t)geometry->size, sizeof *graph->members);
    graph->rivals = gp_realloc(NULL, most_rivals, sizeof *graph->rivals);

    for (int cell = 0; cell < geometry->cell_count; cell++)
        if (board->candidates[cell])
            add_cell(graph, cell);
    int *listed_by = gp_alloc(count, sizeof *listed_by);
    uint16_t *next = graph->rivals;
    for (int candidate = 0; candidate < graph->candidate_count; candidate++) {
        next = link_vertex(graph, candidate, next, listed_by);
        if (denials)
            next = link_denials(graph, candidate, denials, next);
    }
    free(denials);
    free(listed_by);
}

void gp_graph_free(gp_graph *graph)
{
    free(graph->vertices);
    free(graph->tallies);
    free(graph->members);
    free(graph->rivals);
}
