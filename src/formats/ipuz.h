/* The sudoku kinds of ipuz, version 2 (ipuz is a trademark of Puzzazz, Inc.). A place is written
 * [column, row], counting from 1. */
#ifndef GP_FORMATS_IPUZ_H
#define GP_FORMATS_IPUZ_H

#include "base/buffer.h"
#include "formats/entry.h"
#include "formats/json_value.h"
#include "logic/record.h"

/* Appends one document, on one line. `title` may be NULL. A blank solution is left out. */
void gp_ipuz_write(gp_buffer *out, const gp_record *record, const char *title);

/* Leaves any failure in the entry's refusal. */
gp_status gp_read_ipuz(gp_entry *entry, gp_json_value *document);

#endif
