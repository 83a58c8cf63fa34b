/* Outlines written as the `d` of an SVG path, such as "M0 0 h10 a5 5 0 0 1 0 10 z". */
#ifndef GP_DRAW_PATH_DATA_H
#define GP_DRAW_PATH_DATA_H

#include "base/error.h"
#include "draw/path.h"

#define GP_LARGEST_PATH_NUMBER 100000

/* Appends the figures. Every command of SVG 1.1 is understood. A failure quotes the place. */
gp_status gp_path_parse(gp_path *out, const char *data, gp_error *error);

#endif
