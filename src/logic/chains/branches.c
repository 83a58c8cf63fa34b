/* Contradictions and forks.
 *
 * An assumption that makes some candidate both true and false is wrong. A fork is a set of
 * assumptions of which one must hold: a group's members, or a candidate and its denial. Whatever
 * follows from every one of them holds. */
#include "logic/chains/search.h"

#include "base/watch.h"

#include <string.h>

/* A trace that is kept, because each candidate belongs to several forks. */
typedef struct branch {
    size_t first; /* in `facts` */
    int count;    /* 0 until it is traced */
} branch;

/* How many of a fork's branches, from the first on, have reached a node, and at what total size. */
typedef struct score {
    int branches, size;
} score;

typedef struct branch_search {
    gp_chain_search *search;
    gp_technique_id technique;
    int base;
    branch *branches; /* for each node */
    score *scores;    /* for each node; zero between forks */
    GP_LIST(gp_fact) facts;
} branch_search;

static int largest_size(const branch_search *forks)
{
    return gp_findings_largest(&forks->search->findings, forks->base);
}

static void offer(branch_search *forks, gp_finding finding)
{
    finding.technique = forks->technique;
    finding.base = forks->base;
    finding.conclusion = (uint64_t)finding.target;
    const gp_vertex *target = &forks->search->graph.vertices[gp_node_candidate(finding.target)];
    /* A cell with one candidate needs no chain. */
    if (target->cell_rival_count || !gp_node_is_on(finding.target))
        gp_findings_offer(&forks->search->findings, &finding);
}

static void run_trace(branch_search *forks, int assumption)
{
    gp_trace *trace = &forks->search->trace;
    gp_trace_run(trace, assumption, largest_size(forks) - 1);
    if (trace->clash == GP_NO_NODE || !trace->rules.dynamic)
        return;
    int size = gp_trace_fact(trace, trace->clash)->size +
               gp_trace_fact(trace, gp_node_opposite(trace->clash))->size;
    offer(forks, (gp_finding){.form = GP_CHAIN_CONTRADICTION,
                              .size = size,
                              .source = assumption,
                              .target = gp_node_opposite(assumption),
                              .order = (uint64_t)gp_node_opposite(assumption)});
}

static void keep_branch(branch_search *forks, int assumption)
{
    if (forks->branches[assumption].count)
        return;
    run_trace(forks, assumption);
    const gp_trace *trace = &forks->search->trace;
    int count = trace->fact_count - (trace->clash != GP_NO_NODE);
    size_t first = forks->facts.count;
    forks->facts.count += (size_t)count;
    forks->facts.items =
        gp_grow(forks->facts.items, &forks->facts.capacity, forks->facts.count, sizeof(gp_fact));
    memcpy(forks->facts.items + first, trace->facts, (size_t)count * sizeof(gp_fact));
    forks->branches[assumption] = (branch){first, count};
}

/* Adds branch number `index` to the scores. Returns whether some node is still in all of them. */
static bool score_branch(branch_search *forks, branch next, int index, int largest)
{
    const gp_fact *facts = forks->facts.items + next.first;
    int shared = 0;
    for (int i = 0; i < next.count; i++) {
        score *tally = &forks->scores[facts[i].node];
        int counts = (tally->branches == index) & (tally->size + facts[i].size <= largest);
        tally->branches += counts;
        tally->size += facts[i].size & -counts;
        shared |= counts;
    }
    return shared;
}

/* `fork` holds the form, the source and the fork's own place in the scan. */
static void try_fork(branch_search *forks, gp_finding fork, const int *assumptions, int count)
{
    bool shared = true;
    for (int i = 0; i < count && shared; i++) {
        keep_branch(forks, assumptions[i]);
        /* Each branch still to come takes an assumption and a conclusion at least. */
        int largest = largest_size(forks) - 2 * (count - 1 - i);
        shared = score_branch(forks, forks->branches[assumptions[i]], i, largest);
    }
    branch first = forks->branches[assumptions[0]];
    uint64_t fork_order = fork.order;
    for (int i = 0; i < first.count; i++) {
        fork.target = forks->facts.items[first.first + (size_t)i].node;
        score *tally = &forks->scores[fork.target];
        if (tally->branches == count) {
            fork.size = tally->size;
            fork.order =
                fork_order << 32 | (uint64_t)!gp_node_is_on(fork.target) << 16 | (uint64_t)i;
            offer(forks, fork);
        }
        *tally = (score){0};
    }
}

/* Tries the forks whose first branch assumes this candidate. */
static void try_forks(branch_search *forks, int candidate)
{
    const gp_graph *graph = &forks->search->graph;
    const gp_vertex *vertex = &graph->vertices[candidate];
    int assumptions[GP_MAX_SIZE] = {gp_node_on(candidate), gp_node_off(candidate)};
    /* In a cell with two candidates, the cell's own fork says the same. */
    if (forks->search->trace.rules.dynamic && vertex->cell_rival_count > 1)
        try_fork(forks,
                 (gp_finding){.form = GP_CHAIN_DOUBLE,
                              .source = assumptions[0],
                              .order = (uint64_t)candidate},
                 assumptions, 2);
    for (int i = 0; i < vertex->group_count; i++) {
        gp_slice members = gp_graph_members(graph, vertex->groups[i]);
        int count = (int)(members.end - members.begin);
        if (*members.begin != candidate || count < 2)
            continue;
        for (int member = 0; member < count; member++)
            assumptions[member] = gp_node_on(members.begin[member]);
        try_fork(forks,
                 (gp_finding){.form = i == 0 ? GP_CHAIN_CELL : GP_CHAIN_REGION,
                              .source = vertex->groups[i],
                              .order = (uint64_t)(candidate * GP_MAX_GROUPS + i)},
                 assumptions, count);
    }
}

void gp_search_branches(gp_chain_search *search, gp_technique_id technique, int base)
{
    size_t node_count = (size_t)search->findings.node_count;
    branch_search forks = {.search = search, .technique = technique, .base = base};
    forks.branches = gp_alloc(node_count, sizeof *forks.branches);
    forks.scores = gp_alloc(node_count, sizeof *forks.scores);
    bool dynamic = search->trace.rules.dynamic;
    /* The scale starts no static fork in a cell with two candidates. */
    int fewest_rivals = dynamic ? 1 : 2;
    for (int candidate = 0; candidate < search->graph.candidate_count; candidate++) {
        if (search->graph.vertices[candidate].cell_rival_count < fewest_rivals ||
            gp_watch_has_cancelled())
            continue;
        if (dynamic) {
            keep_branch(&forks, gp_node_on(candidate));
            keep_branch(&forks, gp_node_off(candidate));
        }
        if (technique != GP_NISHIO)
            try_forks(&forks, candidate);
    }
    free(forks.facts.items);
    free(forks.scores);
    free(forks.branches);
}
