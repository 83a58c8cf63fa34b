#include "logic/chains/trace.h"

#include <string.h>

/* In a false fact's `cause`, in place of a rival. */
#define BY_PATTERN UINT16_MAX

typedef struct pattern_proof {
    int count;
    int causes[GP_MAX_CAUSES];
} pattern_proof;

typedef struct gp_pattern_state {
    gp_board board; /* less the false facts among the first `applied` */
    int applied;
    pattern_proof *proofs; /* for each candidate */
} gp_pattern_state;

void gp_trace_init(gp_trace *trace, const gp_graph *graph, gp_trace_rules rules)
{
    size_t count = (size_t)graph->candidate_count;
    *trace = (gp_trace){.graph = graph, .rules = rules};
    trace->facts = gp_realloc(NULL, 2 * count + 1, sizeof *trace->facts);
    trace->numbers = gp_realloc(NULL, 2 * count, sizeof *trace->numbers);
    if (rules.dynamic) {
        size_t words = count / 64 + 1;
        trace->tallies = gp_realloc(NULL, (size_t)graph->group_count, sizeof *trace->tallies);
        trace->ancestries = gp_alloc((count + 2) * words, sizeof *trace->ancestries);
        trace->ancestry_words = (int)words;
    }
    if (rules.uses_patterns) {
        trace->patterns = gp_alloc(1, sizeof *trace->patterns);
        trace->patterns->proofs = gp_realloc(NULL, count, sizeof *trace->patterns->proofs);
    }
}

void gp_trace_free(gp_trace *trace)
{
    if (trace->patterns)
        free(trace->patterns->proofs);
    free(trace->patterns);
    free(trace->ancestries);
    free(trace->tallies);
    free(trace->numbers);
    free(trace->facts);
}

static int list_causes(const gp_trace *trace, const gp_fact *fact, int causes[GP_MAX_CAUSES])
{
    int candidate = gp_node_candidate(fact->node), count = 0;
    if (gp_node_is_on(fact->node)) {
        gp_slice members = gp_graph_members(trace->graph, fact->cause);
        for (const uint16_t *member = members.begin; member < members.end; member++) {
            causes[count] = gp_node_off(*member);
            count += *member != candidate;
        }
    } else if (fact->cause == BY_PATTERN) {
        const pattern_proof *proof = &trace->patterns->proofs[candidate];
        count = proof->count;
        memcpy(causes, proof->causes, (size_t)count * sizeof *causes);
    } else {
        causes[count++] = gp_node_on(fact->cause);
    }
    return count;
}

int gp_trace_causes(const gp_trace *trace, int node, int causes[GP_MAX_CAUSES])
{
    const gp_fact *fact = gp_trace_fact(trace, node);
    return fact == trace->facts ? 0 : list_causes(trace, fact, causes);
}

int gp_trace_previous(const gp_trace *trace, int node)
{
    int causes[GP_MAX_CAUSES];
    return gp_trace_causes(trace, node, causes) ? causes[0] : GP_NO_NODE;
}

static void add_to_set(uint64_t *set, int node)
{
    int candidate = gp_node_candidate(node);
    set[candidate >> 6] |= UINT64_C(1) << (candidate & 63);
}

/* Causes may share parts of their proofs, so a dynamic fact's size is that of a union. A fact that
 * follows from a rival borrows the rival's row, which leaves out only the fact itself. */
static void measure(gp_trace *trace, gp_fact *fact, const int *causes, int cause_count)
{
    int words = trace->ancestry_words, size = 0;
    fact->ancestry = (uint16_t)trace->ancestry_count++;
    uint64_t *proof = trace->ancestries + fact->ancestry * words;
    memset(proof, 0, (size_t)words * sizeof *proof);
    for (int i = 0; i < cause_count; i++) {
        const uint64_t *part =
            trace->ancestries + trace->facts[trace->numbers[causes[i]] - 1].ancestry * words;
        for (int word = 0; word < words; word++)
            proof[word] |= part[word];
        add_to_set(proof, causes[i]);
    }
    add_to_set(proof, fact->node);
    for (int word = 0; word < words; word++)
        size += gp_bit_count(proof[word]);
    fact->size = (uint16_t)size;
}

/* Adds a fact that is not the assumption and does not follow from a rival. */
static void add_fact(gp_trace *trace, gp_fact fact)
{
    if (trace->rules.dynamic) {
        int causes[GP_MAX_CAUSES];
        measure(trace, &fact, causes, list_causes(trace, &fact, causes));
    }
    trace->facts[trace->fact_count++] = fact;
    trace->numbers[fact.node] = (uint16_t)trace->fact_count;
    if (trace->rules.stops_at_clash && trace->numbers[gp_node_opposite(fact.node)])
        trace->clash = fact.node;
}

/* The hottest loop. Whether a rival is new cannot be predicted, so each is written after the last
 * fact and kept or not by arithmetic. */
static void follow_true(gp_trace *trace, gp_fact fact)
{
    int candidate = gp_node_candidate(fact.node), count = trace->fact_count;
    gp_slice rivals = gp_vertex_rivals(&trace->graph->vertices[candidate], trace->rules.reach);
    gp_fact next = {
        .size = (uint16_t)(fact.size + 1), .cause = (uint16_t)candidate, .ancestry = fact.ancestry};
    gp_fact *facts = trace->facts;
    uint16_t *numbers = trace->numbers;
    bool stops = trace->rules.stops_at_clash;
    for (const uint16_t *rival = rivals.begin; rival < rivals.end; rival++) {
        int node = gp_node_off(*rival), is_new = !numbers[node];
        next.node = (uint16_t)node;
        facts[count] = next;
        count += is_new;
        numbers[node] |= (uint16_t)(count & -is_new);
        if (stops && numbers[gp_node_opposite(node)]) {
            trace->clash = node;
            break;
        }
    }
    trace->fact_count = count;
}

static void follow_false(gp_trace *trace, gp_fact fact)
{
    int candidate = gp_node_candidate(fact.node);
    const gp_vertex *vertex = &trace->graph->vertices[candidate];
    bool dynamic = trace->rules.dynamic;
    gp_slice groups = dynamic ? gp_vertex_groups(vertex, trace->rules.reach)
                              : gp_vertex_pairs(vertex, trace->rules.reach);
    for (const uint16_t *group = groups.begin; group < groups.end; group++) {
        uint32_t rest = dynamic ? (trace->tallies[*group] -= gp_tally_share(candidate))
                                : trace->graph->tallies[*group] - gp_tally_share(candidate);
        if (gp_tally_count(rest) != 1 || trace->numbers[gp_node_on(gp_tally_last(rest))])
            continue;
        add_fact(trace, (gp_fact){.node = (uint16_t)gp_node_on(gp_tally_last(rest)),
                                  .size = (uint16_t)(fact.size + 1),
                                  .cause = *group});
        if (trace->clash != GP_NO_NODE)
            return;
    }
}

static int off_node(const gp_graph *graph, gp_candidate candidate)
{
    return gp_node_off(gp_graph_number(graph, candidate.cell, candidate.digit));
}

static bool take_pattern(void *context, const gp_new_pattern *pattern)
{
    gp_trace *trace = context;
    for (int i = 0; i < pattern->step->eliminate_count && trace->clash == GP_NO_NODE; i++) {
        int node = off_node(trace->graph, pattern->step->eliminate[i]);
        if (trace->numbers[node])
            continue;
        pattern_proof *proof = &trace->patterns->proofs[gp_node_candidate(node)];
        proof->count = pattern->need_count;
        for (int need = 0; need < pattern->need_count; need++)
            proof->causes[need] = off_node(trace->graph, pattern->needs[need]);
        add_fact(trace, (gp_fact){.node = (uint16_t)node, .cause = BY_PATTERN});
    }
    return true;
}

static void follow_patterns(gp_trace *trace)
{
    gp_pattern_state *state = trace->patterns;
    for (; state->applied < trace->fact_count; state->applied++) {
        int node = trace->facts[state->applied].node;
        gp_candidate candidate = trace->graph->vertices[gp_node_candidate(node)].candidate;
        if (!gp_node_is_on(node))
            gp_board_eliminate(&state->board, candidate.cell, candidate.digit);
    }
    gp_find_new_patterns(trace->graph->board, &state->board, take_pattern, trace);
}

static void start(gp_trace *trace, int assumption)
{
    const gp_graph *graph = trace->graph;
    memset(trace->numbers, 0, 2 * (size_t)graph->candidate_count * sizeof *trace->numbers);
    trace->facts[0] = (gp_fact){.node = (uint16_t)assumption, .size = 1};
    trace->numbers[assumption] = 1;
    trace->fact_count = 1;
    trace->clash = GP_NO_NODE;
    if (trace->rules.dynamic) {
        memcpy(trace->tallies, graph->tallies, (size_t)graph->group_count * sizeof *trace->tallies);
        trace->ancestry_count = 1;
        measure(trace, &trace->facts[0], NULL, 0);
    }
    if (trace->rules.uses_patterns) {
        trace->patterns->board = *graph->board;
        trace->patterns->applied = 0;
    }
}

void gp_trace_run(gp_trace *trace, int assumption, int largest)
{
    start(trace, assumption);
    /* A pattern may build a small proof from early facts however late it is found. */
    if (trace->rules.uses_patterns)
        largest = GP_ANY_SIZE;
    if (gp_node_is_on(assumption))
        follow_true(trace, trace->facts[0]);
    /* Whatever follows from a fact is larger than it, so those from `useful` on lead nowhere. */
    int useful = trace->fact_count;
    for (int next = 0; next < useful && trace->clash == GP_NO_NODE; next++) {
        int first_true = trace->fact_count;
        if (!gp_node_is_on(trace->facts[next].node))
            follow_false(trace, trace->facts[next]);
        for (int i = first_true, end = trace->fact_count; i < end && trace->clash == GP_NO_NODE;
             i++) {
            follow_true(trace, trace->facts[i]);
            if (trace->facts[i].size + 1 < largest)
                useful = trace->fact_count;
        }
        if (trace->rules.uses_patterns && next + 1 == useful && trace->clash == GP_NO_NODE) {
            follow_patterns(trace);
            useful = trace->fact_count;
        }
    }
}
