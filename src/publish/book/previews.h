/* Pictures for a shop's listing: the cover's front and back, and a few pages, as they are trimmed.
 */
#ifndef GP_PUBLISH_BOOK_PREVIEWS_H
#define GP_PUBLISH_BOOK_PREVIEWS_H

#include "base/output.h"
#include "publish/book/plan.h"

/* Stages them as PNG files in `folder`, and counts them. `solutions` is the plan that holds those.
 * What there is to say of the cover goes to `reporter`, which may be NULL. */
gp_status gp_previews_stage(int *count, gp_output *output, const char *folder, const gp_plan *plan,
                            const gp_plan *solutions, const gp_reporter *reporter, gp_error *error);

#endif
