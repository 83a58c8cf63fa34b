/* Reading what `pattern` gives: a picture of where the clues go, or one puzzle in any format. */
#ifndef GP_CONFIG_PATTERN_H
#define GP_CONFIG_PATTERN_H

#include "generate/order.h"

gp_status gp_pattern_parse(gp_order *order, const char *text, gp_error *error);

/* The same from a file, whose path the message gives. */
gp_status gp_pattern_read(gp_order *order, const char *path, gp_error *error);

#endif
