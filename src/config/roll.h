/* A spreadsheet's list of pupils as a tree, so that it is read and blamed just as YAML is. */
#ifndef GP_CONFIG_ROLL_H
#define GP_CONFIG_ROLL_H

#include "config/tree.h"

/* `text` is UTF-8 with "\n" line ends, parted by commas, semicolons or tabs. The root is a list
 * with a mapping for each row under the headings, whose keys are name, level, size and variant.
 * Other columns and empty cells are left out. A node's column is the table's. Release *out with
 * gp_document_free() whatever the result. */
gp_status gp_roll_parse(gp_document **out, const char *path, const char *text, gp_error *error);

#endif
