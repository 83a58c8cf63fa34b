/* The plain text within HTML. */
#ifndef GP_FORMATS_HTML_TEXT_H
#define GP_FORMATS_HTML_TEXT_H

#include "base/buffer.h"

#include <stdbool.h>

/* Appends the character that an entity such as "&eacute;" or "&#233;" stands for. Returns false,
 * having appended it as it stands, if it is not known. */
bool gp_put_entity(gp_buffer *out, const char *entity, size_t length);

/* Appends the text with no tags or entities. A tag that would break the line becomes a space. */
void gp_put_html_text(gp_buffer *out, const char *html);

#endif
