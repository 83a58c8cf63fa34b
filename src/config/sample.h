/* Reading the file of puzzles that `like` names. */
#ifndef GP_CONFIG_SAMPLE_H
#define GP_CONFIG_SAMPLE_H

#include "base/reporter.h"
#include "generate/order.h"

/* Makes the order one for puzzles like those in the file. Set its other keys first: of those, only
 * the size, variant and symmetry may be given. */
gp_status gp_sample_read(gp_order *order, const char *path, const gp_reporter *reporter,
                         gp_error *error);

#endif
