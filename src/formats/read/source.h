/* Decoded text from a file or from memory, held a piece at a time. */
#ifndef GP_FORMATS_READ_SOURCE_H
#define GP_FORMATS_READ_SOURCE_H

#include "formats/encoding.h"

#include <stdint.h>

#define GP_LONGEST_LINE (1 << 20)
#define GP_DEEPEST_NESTING 64 /* of XML, and of the JSON round a puzzle */
#define GP_SOURCE_PIECE (1 << 16)

/* Set `descriptor`, or -1 and `memory`; zero the rest. */
typedef struct gp_source {
    int descriptor;
    const char *memory;
    size_t total, consumed; /* bytes; `total` is 0 for a pipe */
    int64_t lines_taken;
    gp_error failure;   /* what ended the input early, if anything did */
    gp_buffer left_out; /* the first keys that were not read but may hold puzzles, in quotes */
    bool ended;
    gp_decoder decoder;
    gp_buffer raw, text;
    size_t position; /* in `text` */
} gp_source;

void gp_source_free(gp_source *source);

/* The text not yet taken: at least `wanted` bytes of it unless the input ends, and then a NUL. It
 * lasts until the next call of this or of gp_source_line(). */
const char *gp_source_peek(gp_source *source, size_t wanted, size_t *length);
void gp_source_skip(gp_source *source, size_t length);

/* Takes a line, without its end, which the caller may change; or returns NULL. */
char *gp_source_line(gp_source *source, size_t *length);

/* Takes the lines down to that number. */
void gp_source_drop_lines(gp_source *source, int64_t last);

void gp_source_leave_out(gp_source *source, const char *key);

/* Ends the input, with the failure that the caller has set. */
void gp_source_abandon(gp_source *source);

#endif
