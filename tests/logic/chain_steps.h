/* Collecting the chain finder's steps, for its suites. */
#ifndef TEST_LOGIC_CHAIN_STEPS_H
#define TEST_LOGIC_CHAIN_STEPS_H

#include "logic/chains/chains.h"
#include "logic/explain.h"

typedef struct chain_steps {
    GP_LIST(gp_step) list;
    gp_arena arena;
} chain_steps;

chain_steps find_chain_steps(const gp_board *board, gp_chain_degree degree, bool first_only);
void free_chain_steps(chain_steps *steps);

/* "r1c2=5", or "r1c2-5 r4c2-5" in the order of cells and then digits. */
void write_chain_result(gp_buffer *out, const gp_board *board, const gp_step *step);

#endif
