#include "logic/chains/chains.h"

#include "base/watch.h"
#include "logic/chains/search.h"

static const gp_trace_rules rules[] = {
    [GP_CHAINS_SIMPLE] = {0}, /* lines come in three kinds, each with its own ratings and reach */
    [GP_CHAINS_NISHIO] = {GP_REACH_ONE_DIGIT, .stops_at_clash = true, .dynamic = true},
    [GP_CHAINS_MULTIPLE] = {GP_REACH_ALL, .stops_at_clash = true},
    [GP_CHAINS_DYNAMIC] = {GP_REACH_ALL, .stops_at_clash = true, .dynamic = true},
    [GP_CHAINS_DYNAMIC_PLUS] = {GP_REACH_ALL, .stops_at_clash = true, .dynamic = true,
                                .uses_patterns = true},
};

bool gp_find_chains(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    if (gp_watch_has_cancelled())
        return true;
    gp_chain_search search;
    gp_graph_init(&search.graph, board);
    gp_trace_init(&search.trace, &search.graph, rules[rung->degree]);
    search.findings = (gp_findings){.best_only = sink->first_only,
                                    .node_count = 2 * search.graph.candidate_count};
    if (rung->degree == GP_CHAINS_SIMPLE)
        gp_search_lines(&search);
    else
        gp_search_branches(&search, rung->technique, rung->rating);

    gp_findings_sort(&search.findings);
    bool wants_more = true;
    for (size_t i = 0; i < search.findings.list.count && wants_more; i++)
        wants_more = gp_report_finding(&search.trace, &search.findings.list.items[i], sink);
    gp_findings_free(&search.findings);
    gp_trace_free(&search.trace);
    gp_graph_free(&search.graph);
    return wants_more;
}
