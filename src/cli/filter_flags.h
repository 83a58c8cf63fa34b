/* The flags that choose among stored puzzles. A command lists gp_order_flags beside them. */
#ifndef GP_CLI_FILTER_FLAGS_H
#define GP_CLI_FILTER_FLAGS_H

#include "cli/order_flags.h"
#include "cli/visit.h"

extern const gp_flag gp_filter_flags[];

/* Also fails if the listing's format cannot hold one of the puzzles, so that nothing is printed. */
gp_status gp_visit_filter(gp_filter *out, gp_visit *visit, gp_error *error);

#endif
