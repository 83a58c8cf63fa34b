/* Turns a finding into a step, by tracing its branches again and keeping the links it needs. */
#include "logic/chains/search.h"
#include "logic/chains/shape.h"

#include <string.h>

typedef struct proof_draft {
    gp_trace *trace;
    const gp_finding *finding;
    int branch;
    bool *argued; /* for each node, within the branch */
    GP_LIST(gp_link) links;
    gp_candidate_list eliminate, pattern;
    uint8_t houses[GP_MAX_HOUSES];
    int house_count;
} proof_draft;

static gp_candidate candidate_at(const proof_draft *proof, int node)
{
    return proof->trace->graph->vertices[gp_node_candidate(node)].candidate;
}

static void add_house(proof_draft *proof, int house)
{
    if (!memchr(proof->houses, house, (size_t)proof->house_count))
        proof->houses[proof->house_count++] = (uint8_t)house;
}

static void add_link(proof_draft *proof, int from, int to)
{
    GP_PUSH(&proof->links, (gp_link){.from = candidate_at(proof, from),
                                     .to = candidate_at(proof, to),
                                     .from_on = gp_node_is_on(from),
                                     .to_on = gp_node_is_on(to),
                                     .branch = (uint16_t)proof->branch});
    if (proof->finding->form == GP_CHAIN_ONE_DIGIT && gp_node_is_on(to))
        add_house(proof, gp_links_house(proof->trace->graph->board,
                                        &proof->links.items[proof->links.count - 1], 1));
}

/* Depth first, so that each fact is argued just before it is needed. */
static void argue(proof_draft *proof, int node)
{
    if (proof->argued[node])
        return;
    proof->argued[node] = true;
    int causes[GP_MAX_CAUSES];
    int count = gp_trace_causes(proof->trace, node, causes);
    /* The true rivals come first, so that the causes themselves stand together. */
    for (int i = 0; i < count; i++) {
        int earlier = gp_trace_previous(proof->trace, causes[i]);
        if (earlier != GP_NO_NODE && gp_node_is_on(earlier))
            argue(proof, earlier);
    }
    for (int i = 0; i < count; i++)
        argue(proof, causes[i]);
    for (int i = 0; i < count; i++)
        add_link(proof, causes[i], node);
}

static void add_branch(proof_draft *proof, int assumption)
{
    gp_trace *trace = proof->trace;
    const gp_finding *finding = proof->finding;
    gp_trace_run(trace, assumption, finding->size);
    memset(proof->argued, 0, 2 * (size_t)trace->graph->candidate_count * sizeof *proof->argued);
    if (finding->form == GP_CHAIN_CONTRADICTION) {
        argue(proof, gp_node_opposite(trace->clash));
        argue(proof, trace->clash);
    } else {
        argue(proof, finding->target);
    }
    if (finding->technique == GP_CYCLE) {
        add_link(proof, finding->target, finding->closer);
        add_link(proof, finding->closer, finding->source);
    }
    proof->branch++;
}

static void add_branches(proof_draft *proof)
{
    const gp_finding *finding = proof->finding;
    if (finding->form == GP_CHAIN_CELL || finding->form == GP_CHAIN_REGION) {
        gp_slice members = gp_graph_members(proof->trace->graph, finding->source);
        for (const uint16_t *member = members.begin; member < members.end; member++)
            add_branch(proof, gp_node_on(*member));
    } else {
        add_branch(proof, finding->source);
    }
    if (finding->form == GP_CHAIN_DOUBLE)
        add_branch(proof, gp_node_opposite(finding->source));
    if (finding->form == GP_CHAIN_REGION)
        add_house(proof, gp_graph_house(proof->trace->graph, finding->source));
}

static void collect_pattern(proof_draft *proof)
{
    gp_digits listed[GP_MAX_CELLS] = {0};
    for (size_t i = 0; i < proof->eliminate.count; i++)
        listed[proof->eliminate.items[i].cell] |= gp_digit_bit(proof->eliminate.items[i].digit);
    for (size_t i = 0; i < 2 * proof->links.count; i++) {
        const gp_link *link = &proof->links.items[i / 2];
        gp_candidate at = i % 2 ? link->to : link->from;
        if (!(listed[at.cell] & gp_digit_bit(at.digit)))
            GP_PUSH(&proof->pattern, at);
        listed[at.cell] |= gp_digit_bit(at.digit);
    }
}

bool gp_report_finding(gp_trace *trace, const gp_finding *finding, gp_step_sink *sink)
{
    proof_draft proof = {.trace = trace, .finding = finding};
    proof.argued = gp_alloc(2 * (size_t)trace->graph->candidate_count, sizeof *proof.argued);
    gp_step step = {.technique = finding->technique,
                    .rating = gp_finding_rating(finding),
                    .form = (int)finding->form};
    if (!trace->rules.stops_at_clash)
        trace->rules.reach = gp_line_reach(finding->form);
    add_branches(&proof);
    if (finding->technique == GP_CYCLE)
        gp_cycle_eliminations(&proof.eliminate, trace, finding);
    else if (gp_node_is_on(finding->target))
        step.place = candidate_at(&proof, finding->target);
    else
        GP_PUSH(&proof.eliminate, candidate_at(&proof, finding->target));
    collect_pattern(&proof);

    step.eliminate = proof.eliminate.items;
    step.eliminate_count = (int)proof.eliminate.count;
    step.pattern = proof.pattern.items;
    step.pattern_count = (int)proof.pattern.count;
    step.houses = proof.houses;
    step.house_count = proof.house_count;
    step.links = proof.links.items;
    step.link_count = (int)proof.links.count;
    bool wants_more = sink->take(sink, &step);
    free(proof.links.items);
    free(proof.pattern.items);
    free(proof.eliminate.items);
    free(proof.argued);
    return wants_more;
}
