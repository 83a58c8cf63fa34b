/* Cutting a line of text into pieces. */
#ifndef GP_FORMATS_READ_WORDS_H
#define GP_FORMATS_READ_WORDS_H

#include "base/buffer.h"

#include <stdbool.h>
#include <stdint.h>

#define GP_MAX_WORDS 400
#define GP_MOST_LINES_IN_A_FIELD 100
#define GP_HEADING_SIZE 32 /* room for any heading or name that is known */

/* Part of a line, with no NUL of its own. */
typedef struct gp_token {
    const char *text;
    size_t length;
} gp_token;

/* Words past the limit are left out. */
typedef struct gp_words {
    int count;
    gp_token items[GP_MAX_WORDS];
} gp_words;

/* Runs of anything but the separators. */
void gp_split_words(gp_words *out, const char *line, const char *separators);

/* A table's fields, empty ones too, less the spaces and quotes around them. Returns false if the
 * line ends inside quotes. */
bool gp_split_fields(gp_words *out, const char *line, char delimiter);

/* Copies as much as fits, with a field's doubled quotes made single. */
void gp_word_copy(char *out, size_t size, gp_token word);

/* Replaces `out` with the line in plain ASCII where it can be: full-width digits, box-drawing
 * characters, and the dots, dashes and spaces of word processors. Colour codes are dropped, and so
 * are the tags that forums and web pages put round a grid. */
void gp_simplify_line(gp_buffer *out, const char *line);

/* "line 12", for a message. */
typedef struct gp_line_name {
    char text[32];
} gp_line_name;

gp_line_name gp_name_line(int64_t line);

#endif
