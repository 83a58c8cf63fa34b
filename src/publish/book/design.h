/* A book's type and line weights. They are in proportion to the page, and never below what the
 * printer or the layout allows. */
#ifndef GP_PUBLISH_BOOK_DESIGN_H
#define GP_PUBLISH_BOOK_DESIGN_H

#include "publish/book/layout.h"
#include "publish/flow.h"

/* Finds the fonts and checks that they can set the layout's text. Release the design with
 * gp_design_free() whatever the result. */
gp_status gp_design_make(gp_design *design, const gp_layout *layout, gp_error *error);
void gp_design_free(gp_design *design);

/* Works out the type, pens and grid again, after a change to design->look. */
void gp_design_dress(gp_design *design, const gp_layout *layout);

#endif
