/* A puzzle's marks, listed under a grid that is drawn in text. */
#ifndef GP_FORMATS_TEXT_MARKS_H
#define GP_FORMATS_TEXT_MARKS_H

#include "base/buffer.h"
#include "grid/rules.h"

/* A paragraph for each kind of mark, such as "thermo: r1c1-r1c2-r2c3, r5c5-r5c6-r5c7". */
void gp_list_marks(gp_buffer *out, const gp_rules *rules);

#endif
