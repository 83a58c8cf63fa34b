/* The one reader of puzzles. It recognises the format from the content and streams, so memory does
 * not grow with the input. docs/formats.md lists what it takes, and its limits. */
#ifndef GP_FORMATS_READER_H
#define GP_FORMATS_READER_H

#include "base/reporter.h"
#include "formats/entry.h"

#include <stddef.h>

typedef struct gp_reader gp_reader;

/* "-" is standard input. Close the reader with gp_reader_close(), which takes NULL too. */
gp_status gp_reader_open(gp_reader **out, const char *path, gp_error *error);

/* `bytes` must outlast the reader. `name` stands for a file's name in messages. */
gp_reader *gp_reader_from_memory(const void *bytes, size_t length, const char *name);
void gp_reader_close(gp_reader *reader);

/* The variant of puzzles that do not state their own. One that states another is refused. */
void gp_reader_assume_variant(gp_reader *reader, gp_variant variant);

/* Likewise their boxes. `box` passes gp_box_parse(), and must outlast the reader. */
void gp_reader_assume_box(gp_reader *reader, const char *box);

/* Gives the next entry, in the file's order, or returns false at the end. A refused entry does not
 * stop the reading. Where the whole file has one fault, each entry but the first `is_echo`. */
bool gp_reader_next(gp_reader *reader, gp_entry *entry);

/* Names any part of the input so far that was not read, but may hold puzzles. */
void gp_reader_warn(const gp_reader *reader, const gp_reporter *reporter);

/* Ask once gp_reader_next() has returned false. Fails if the input could not be read to its end, or
 * held no puzzle at all. */
gp_status gp_reader_finish(const gp_reader *reader, gp_error *error);

/* The path, or "standard input". */
const char *gp_reader_name(const gp_reader *reader);

/* How much has been read, from 0 to 1; or 0 when the length is not known. */
double gp_reader_share_read(const gp_reader *reader);

/* Fails with the refusal of an entry, after its place: "week.txt:5: line 5 has 8 cells...". */
gp_status gp_reader_blame(const gp_reader *reader, const gp_entry *entry, gp_error *error);

/* Reads an input that must hold exactly one puzzle, and fails with its refusal if it has one. */
gp_status gp_reader_only(gp_reader *reader, gp_entry *entry, gp_error *error);

#endif
