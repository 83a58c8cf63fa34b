/* Pages for stored puzzles: in their book's look if they have one, and otherwise plain. */
#ifndef GP_PUBLISH_WEB_LOOSE_H
#define GP_PUBLISH_WEB_LOOSE_H

#include "publish/book/as_printed.h"
#include "publish/grid_files.h"

/* Stages FOLDER/STEM.html, unless the book's `link` leads to another name. `printed` may be NULL.
 */
gp_status gp_stage_web_page(const gp_grid_files *files, const char *folder, const char *stem,
                            const gp_as_printed *printed, const gp_wording *english,
                            const gp_stored *stored, gp_error *error);

#endif
