/* The two searches behind gp_find_chains(), and the making of steps from what they find.
 *
 * Each traces every candidate a fixed number of times, so it ends without a budget. It must not
 * have one: a search cut short would pass the position on to a harder technique, and overrate it.
 * Only base/watch.h stops one, and then the rating is dropped. */
#ifndef GP_LOGIC_CHAINS_SEARCH_H
#define GP_LOGIC_CHAINS_SEARCH_H

#include "logic/chains/findings.h"

typedef GP_LIST(gp_candidate) gp_candidate_list;

typedef struct gp_chain_search {
    gp_graph graph;
    gp_trace trace;
    gp_findings findings;
} gp_chain_search;

/* Cycles and forcing chains: proofs that are a single line. */
void gp_search_lines(gp_chain_search *search);

/* Contradictions and forks, under the rules of the search's trace. */
void gp_search_branches(gp_chain_search *search, gp_technique_id technique, int base);

/* The implications that a cycle or forcing chain of this form may use. */
gp_reach gp_line_reach(gp_chain_form form);

/* Replaces `out` with what a cycle eliminates. The trace's last run must be from its source. */
void gp_cycle_eliminations(gp_candidate_list *out, const gp_trace *trace, const gp_finding *cycle);

/* Builds the finding's step and hands it over. Returns false if the sink asks to stop. */
bool gp_report_finding(gp_trace *trace, const gp_finding *finding, gp_step_sink *sink);

#endif
