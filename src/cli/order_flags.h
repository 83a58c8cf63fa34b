/* The flags that say which puzzles are wanted, for `generate` and for the database's filters. */
#ifndef GP_CLI_ORDER_FLAGS_H
#define GP_CLI_ORDER_FLAGS_H

#include "cli/args.h"
#include "generate/order.h"

/* --level, --rating, --minutes, --clues, --technique, --teaches, --size, --variant, --symmetry,
 * --pattern */
extern const gp_flag gp_order_flags[];

/* Starts from GP_ORDER_INIT and sets each of an order's keys that was given as a flag. It reads the
 * file that --pattern names. */
gp_status gp_args_order(gp_order *out, const gp_args *args, gp_error *error);

#endif
