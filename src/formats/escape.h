/* Keeping a user's text as text inside CSV, XML and a line of a report. */
#ifndef GP_FORMATS_ESCAPE_H
#define GP_FORMATS_ESCAPE_H

#include "base/buffer.h"

/* Appends one field, quoted if need be; the caller adds the commas. Text that a spreadsheet would
 * run as a formula (it starts with = + - or @) gets an apostrophe in front. Control characters
 * but for tabs and line ends become spaces. NULL is empty. */
void gp_csv_field(gp_buffer *out, const char *text);

/* Appends text that is safe between tags and within either kind of quotes, in XML and in HTML.
 * What XML cannot hold, such as control characters, becomes U+FFFD. */
void gp_xml_escape(gp_buffer *out, const char *text);

/* Appends text that can neither start a line of its own nor drive a terminal. */
void gp_line_escape(gp_buffer *out, const char *text);

/* For a data: address. */
void gp_put_base64(gp_buffer *out, const gp_buffer *bytes);

#endif
