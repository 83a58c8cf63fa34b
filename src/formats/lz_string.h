/* The compression in f-puzzles' and SudokuPad's addresses: lz-string, in base 64. It works on
 * UTF-16, and what it holds here is always JSON, so anything but ASCII travels as a \u escape. */
#ifndef GP_FORMATS_LZ_STRING_H
#define GP_FORMATS_LZ_STRING_H

#include "base/buffer.h"

#define GP_LONGEST_UNPACKED (1 << 20) /* in characters */

/* `json` is ASCII, and not empty. */
void gp_lz_pack(gp_buffer *out, const char *json);

/* Fails if the payload is damaged, or holds more than the limit. */
gp_status gp_lz_unpack(gp_buffer *json, const char *payload, gp_error *error);

#endif
