/* The flags that say which puzzles are wanted, for `generate` and for the database's filters. */
#ifndef GP_CLI_ORDER_FLAGS_H
#define GP_CLI_ORDER_FLAGS_H

#include "cli/args.h"
#include "generate/order.h"

extern const gp_flag gp_order_flags[];

/* Starts from GP_ORDER_INIT and sets each of an order's keys that was given as a flag. It reads the
 * files that --pattern and --like name. */
gp_status gp_args_order(gp_order *out, const gp_args *args, gp_error *error);

#endif
