/* Cycles and forcing chains.
 *
 * A forcing chain leads from an assumption to its opposite, so the opposite holds. A cycle leads
 * from a true candidate back to itself. It reads backwards as well, so either all its true nodes
 * hold or all its false ones are true instead, and a candidate that sees one of each is false. */
#include "logic/chains/search.h"

#include "logic/chains/wave.h"

#define SMALLEST_LINE 4
#define NO_CHAINS 0

typedef struct line_kind {
    gp_chain_form form;
    int cycle_base, chain_base;
} line_kind;

/* Cheapest first, so that what one finds prunes the next. */
static const line_kind kinds[] = {
    {GP_CHAIN_ONE_DIGIT, 65, 66},
    {GP_CHAIN_TWO_WAY_CELLS, 65, NO_CHAINS},
    {GP_CHAIN_MIXED, 70, 70},
};

/* What is tried from each candidate, in the order that settles ties. */
typedef enum attempt {
    TRY_CYCLE,
    TRY_TRUE,
    TRY_FALSE,
    ATTEMPT_COUNT
} attempt;

typedef struct line_search {
    gp_chain_search *search;
    const line_kind *kind;
    gp_wave wave;
    int smallest_cycle; /* that could eliminate anything */
    bool *may_cycle;    /* for each candidate */
    gp_candidate_list eliminations;
} line_search;

gp_reach gp_line_reach(gp_chain_form form)
{
    if (form == GP_CHAIN_ONE_DIGIT)
        return GP_REACH_ONE_DIGIT;
    return form == GP_CHAIN_TWO_WAY_CELLS ? GP_REACH_TWO_WAY_CELLS : GP_REACH_ALL;
}

static uint64_t scan_order(int candidate, attempt what)
{
    return (uint64_t)(candidate * ATTEMPT_COUNT + (int)what) << 32;
}

/* One source's cycles come in the order of their last true fact, and then of its rivals. */
static uint64_t closing_order(const gp_trace *trace, const gp_fact *last, int closer)
{
    const uint16_t *rivals = trace->graph->vertices[gp_node_candidate(last->node)].rivals;
    uint64_t index = 0;
    while (rivals[index] != closer)
        index++;
    return (uint64_t)(last - trace->facts) << 16 | index;
}

static int previous_in_cycle(const gp_trace *trace, const gp_finding *cycle, int node)
{
    return node == cycle->closer ? cycle->target : gp_trace_previous(trace, node);
}

void gp_cycle_eliminations(gp_candidate_list *out, const gp_trace *trace, const gp_finding *cycle)
{
    const gp_board *board = trace->graph->board;
    gp_cells own = {0}, seen[GP_MAX_SIZE + 1][2]; /* by digit, from false and from true nodes */
    gp_digits digits = 0;
    for (int node = cycle->closer; node != GP_NO_NODE;
         node = previous_in_cycle(trace, cycle, node)) {
        gp_candidate at = trace->graph->vertices[gp_node_candidate(node)].candidate;
        if (!(digits & gp_digit_bit(at.digit)))
            seen[at.digit][0] = seen[at.digit][1] = (gp_cells){0};
        digits |= gp_digit_bit(at.digit);
        gp_cells *side = &seen[at.digit][gp_node_is_on(node)];
        *side = gp_cells_or(*side, board->geometry->peers[at.cell]);
        gp_cells_add(&own, at.cell);
    }
    out->count = 0;
    for (int digit; (digit = gp_digits_pop(&digits));) {
        gp_cells cells = gp_cells_minus(gp_cells_and(seen[digit][0], seen[digit][1]), own);
        for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
            if (board->candidates[cell] & gp_digit_bit(digit))
                GP_PUSH(out, gp_candidate_at(cell, digit));
    }
}

static uint64_t conclusion_of(const gp_graph *graph, const gp_candidate_list *eliminations)
{
    const uint64_t odd_multiplier = 0x9E3779B97F4A7C15U;
    uint64_t hash = 0;
    for (size_t i = 0; i < eliminations->count; i++) {
        gp_candidate at = eliminations->items[i];
        hash = (hash + (i > 0)) * odd_multiplier +
               (uint64_t)gp_node_off(gp_graph_number(graph, at.cell, at.digit));
    }
    return hash;
}

static bool passes_through(const gp_trace *trace, int node, int wanted)
{
    while (node != GP_NO_NODE && node != wanted)
        node = gp_trace_previous(trace, node);
    return node == wanted;
}

/* Offers the cycles that come back to their source by making `partner` false. */
static void close_cycles(line_search *lines, gp_finding cycle, int partner)
{
    gp_chain_search *search = lines->search;
    const gp_trace *trace = &search->trace;
    gp_slice rivals = gp_vertex_rivals(&search->graph.vertices[partner], trace->rules.reach);
    uint64_t source_order = cycle.order;
    cycle.closer = gp_node_off(partner);
    for (const uint16_t *rival = rivals.begin; rival < rivals.end; rival++) {
        const gp_fact *last = gp_trace_fact(trace, gp_node_on(*rival));
        if (!last || last->node == cycle.source)
            continue;
        cycle.size = last->size + 1;
        cycle.target = last->node;
        cycle.order = source_order | closing_order(trace, last, partner);
        if (!gp_findings_want(&search->findings, &cycle) ||
            passes_through(trace, last->node, cycle.closer))
            continue;
        gp_cycle_eliminations(&lines->eliminations, trace, &cycle);
        cycle.conclusion = conclusion_of(&search->graph, &lines->eliminations);
        if (lines->eliminations.count)
            gp_findings_offer(&search->findings, &cycle);
    }
}

static void try_cycles(line_search *lines, int source)
{
    gp_chain_search *search = lines->search;
    const gp_vertex *vertex = &search->graph.vertices[source];
    gp_slice pairs = gp_vertex_pairs(vertex, search->trace.rules.reach);
    gp_finding cycle = {.technique = GP_CYCLE,
                        .form = lines->kind->form,
                        .base = lines->kind->cycle_base,
                        .size = gp_findings_largest(&search->findings, lines->kind->cycle_base),
                        .source = gp_node_on(source),
                        .order = scan_order(source, TRY_CYCLE)};
    if (!gp_findings_want(&search->findings, &cycle))
        cycle.size -= 2;
    if (pairs.begin == pairs.end || !vertex->cell_rival_count || cycle.size < lines->smallest_cycle)
        return;
    gp_trace_run(&search->trace, cycle.source, cycle.size - 1);
    for (const uint16_t *pair = pairs.begin; pair < pairs.end; pair++)
        close_cycles(lines, cycle, gp_graph_partner(&search->graph, *pair, source));
}

/* Any chain smaller than `size` has been found already. */
static void try_chain(line_search *lines, int assumption, int size)
{
    gp_chain_search *search = lines->search;
    int candidate = gp_node_candidate(assumption);
    gp_finding chain = {.technique = GP_FORCING_CHAIN,
                        .form = lines->kind->form,
                        .base = lines->kind->chain_base,
                        .size = size,
                        .source = assumption,
                        .target = gp_node_opposite(assumption),
                        .order =
                            scan_order(candidate, gp_node_is_on(assumption) ? TRY_TRUE : TRY_FALSE),
                        .conclusion = (uint64_t)gp_node_opposite(assumption)};
    if (!search->graph.vertices[candidate].cell_rival_count ||
        !gp_findings_want(&search->findings, &chain))
        return;
    gp_trace_run(&search->trace, assumption, gp_findings_largest(&search->findings, chain.base));
    const gp_fact *end = gp_trace_fact(&search->trace, chain.target);
    if (end) {
        chain.size = end->size;
        gp_findings_offer(&search->findings, &chain);
    }
}

/* A chain that proves a candidate true starts by making a partner true, and refutes that partner in
 * no more links. So only refuted candidates and their partners need be traced. */
static void try_chains(line_search *lines, gp_assumptions refuted, int size)
{
    const gp_graph *graph = &lines->search->graph;
    for (int index; (index = gp_cells_pop(&refuted)) >= 0;) {
        int candidate = lines->wave.first + index;
        try_chain(lines, gp_node_on(candidate), size);
        gp_slice pairs = gp_vertex_pairs(&graph->vertices[candidate], lines->wave.reach);
        for (const uint16_t *pair = pairs.begin; pair < pairs.end; pair++)
            try_chain(lines, gp_node_off(gp_graph_partner(graph, *pair, candidate)), size);
    }
}

static int largest_chain(const line_search *lines)
{
    int base = lines->kind->chain_base;
    return base == NO_CHAINS ? 0 : gp_findings_largest(&lines->search->findings, base);
}

/* Assuming what a cycle eliminates sets off the cycle in both directions. So within the cycle's
 * size and two more, that assumption is refuted and makes each of the cycle's candidates both true
 * and false. */
static void sweep(line_search *lines, int first)
{
    gp_chain_search *search = lines->search;
    gp_wave *wave = &lines->wave;
    gp_wave_start(wave, search->trace.rules.reach, first);
    gp_assumptions refuted = {0};
    bool moving = true;
    for (int size = 2; moving; size += 2) {
        bool wants_chains = size <= largest_chain(lines);
        if (!wants_chains &&
            size > gp_findings_largest(&search->findings, lines->kind->cycle_base) + 2)
            break;
        moving = gp_wave_advance(wave);
        gp_assumptions newly_refuted = gp_cells_minus(gp_wave_refuted(wave), refuted);
        if (gp_cells_empty(newly_refuted))
            continue;
        refuted = gp_cells_or(refuted, newly_refuted);
        if (size - 2 < lines->smallest_cycle)
            lines->smallest_cycle = size - 2;
        if (wants_chains)
            try_chains(lines, newly_refuted, size);
    }
    if (gp_cells_empty(refuted))
        return;
    for (int candidate = 0; candidate < search->graph.candidate_count; candidate++) {
        const gp_wave_front *front = &wave->fronts[candidate];
        lines->may_cycle[candidate] |= gp_cells_meet(gp_cells_and(front->on, front->off), refuted);
    }
}

void gp_search_lines(gp_chain_search *search)
{
    int count = search->graph.candidate_count;
    line_search lines = {.search = search, .may_cycle = gp_alloc((size_t)count, sizeof(bool))};
    gp_wave_init(&lines.wave, &search->graph);
    for (lines.kind = kinds; lines.kind < kinds + GP_COUNT_OF(kinds); lines.kind++) {
        if (gp_findings_largest(&search->findings, lines.kind->cycle_base) < SMALLEST_LINE)
            continue;
        search->trace.rules.reach = gp_line_reach(lines.kind->form);
        lines.smallest_cycle = GP_ANY_SIZE;
        for (int first = 0; first < count; first += GP_WAVE_WIDTH)
            sweep(&lines, first);
        for (int candidate = 0; candidate < count; candidate++) {
            if (lines.may_cycle[candidate])
                try_cycles(&lines, candidate);
            lines.may_cycle[candidate] = false;
        }
    }
    gp_wave_free(&lines.wave);
    free(lines.eliminations.items);
    free(lines.may_cycle);
}
