/* Text as editors and spreadsheets save it, turned into valid UTF-8 with "\n" line ends and no byte
 * order mark. UTF-16 and UTF-32 are recognised with or without their mark. In anything else, a byte
 * that is not UTF-8 is taken as Windows-1252, which covers Latin-1. */
#ifndef GP_FORMATS_ENCODING_H
#define GP_FORMATS_ENCODING_H

#include "base/buffer.h"

#include <stdbool.h>

/* Appends the whole of `bytes` to `out`. Fails with GP_INVALID on what is not text, naming the kind
 * of file where it can. The message leaves it to the caller to say where. */
gp_status gp_decode_text(gp_buffer *out, const void *bytes, size_t length, gp_error *error);

/* The same for a file of at most `limit` bytes, whose path the message gives. */
gp_status gp_read_text_file(gp_buffer *out, const char *path, size_t limit, gp_error *error);

typedef struct gp_encoding {
    const char *name;
    size_t unit; /* bytes in a code unit */
    bool big_endian;
} gp_encoding;

/* The same, piece by piece. A decoder is ready when zeroed. */
typedef struct gp_decoder {
    const gp_encoding *encoding; /* NULL until it is known */
    bool after_return;
} gp_decoder;

/* Decodes the start of `bytes` and sets *used. What is left, a few bytes at most, must be offered
 * again with what follows it. With `last`, everything is used. */
gp_status gp_decoder_feed(gp_decoder *decoder, gp_buffer *out, size_t *used, const void *bytes,
                          size_t length, bool last, gp_error *error);

#endif
