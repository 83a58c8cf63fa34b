/* Chains: assume that a candidate is true or false, and follow what that forces.
 *
 * What a chain step holds:
 * - `links`, branch by branch in the order that they are argued. A branch's first link starts at
 *   its assumption. Links into the same candidate stand together, and all of them are needed.
 * - `pattern`: each candidate that the links touch and the step does not eliminate, once.
 * - `houses`: the house of a region chain, or those with two places in a one-digit cycle or chain.
 */
#ifndef GP_LOGIC_CHAINS_CHAINS_H
#define GP_LOGIC_CHAINS_CHAINS_H

#include "logic/technique.h"

typedef enum gp_chain_degree {
    GP_CHAINS_SIMPLE, /* cycles and forcing chains, ranked together */
    GP_CHAINS_NISHIO,
    GP_CHAINS_MULTIPLE,
    GP_CHAINS_DYNAMIC,
    GP_CHAINS_DYNAMIC_PLUS, /* with locking, pairs and X-wings inside */
} gp_chain_degree;

/* A chain step's `form`. */
typedef enum gp_chain_form {
    GP_CHAIN_ONE_DIGIT,     /* a cycle or forcing chain that keeps to one digit */
    GP_CHAIN_TWO_WAY_CELLS, /* a cycle through cells with two candidates */
    GP_CHAIN_MIXED,         /* any other cycle or forcing chain */
    GP_CHAIN_CONTRADICTION, /* one branch, whose last link denies something that came before */
    GP_CHAIN_DOUBLE,        /* two branches: a candidate true, then false */
    GP_CHAIN_CELL,          /* a branch for each candidate of a cell */
    GP_CHAIN_REGION,        /* a branch for each place of a digit in houses[0] */
} gp_chain_form;

/* Reports each conclusion once, with its best proof, by rating and then size. */
gp_finder gp_find_chains;

/* For killers. Reports the best only: a contradiction with one link for each fact, from the latest
 * of its causes, and a last that denies the start. Houses and cages: where it ends. */
gp_finder gp_find_sum_chain;

#endif
