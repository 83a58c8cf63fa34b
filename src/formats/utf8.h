/* Stepping through UTF-8. */
#ifndef GP_FORMATS_UTF8_H
#define GP_FORMATS_UTF8_H

#include "base/buffer.h"

#include <stdint.h>

#define GP_REPLACEMENT_CHARACTER 0xFFFD
#define GP_NO_BREAK_SPACE "\xC2\xA0"

/* Returns the character at *text, which must not be the final NUL, and moves past it. A byte that
 * starts no character gives GP_REPLACEMENT_CHARACTER. */
int32_t gp_utf8_take(const char **text);
void gp_utf8_put(gp_buffer *out, int32_t character);

#endif
