/* Printing results on standard output in the form that --format and --notation ask for. */
#ifndef GP_CLI_PRINT_H
#define GP_CLI_PRINT_H

#include "cli/args.h"
#include "formats/export.h"
#include "formats/json.h"

/* A command lists one of the first two, and the third if it names cells. */
extern const gp_flag gp_format_flags[];        /* --format text, json or line */
extern const gp_flag gp_report_format_flags[]; /* --format text or json */
extern const gp_flag gp_notation_flags[];
extern const gp_flag gp_ladder_flags[];

typedef struct gp_listing {
    gp_exporter exporter; /* holds the format, and the style that suits the terminal */
    gp_buffer text;       /* what gp_print_text() writes */
} gp_listing;

/* Reads the flags, allowing the formats up to `last`: GP_FORMAT_JSON for a report, GP_FORMAT_LINE
 * for puzzles. Release the listing with gp_listing_free() whatever the result. */
gp_status gp_listing_init(gp_listing *listing, const gp_args *args, gp_format last,
                          gp_error *error);
void gp_listing_free(gp_listing *listing);

/* Writes listing->text and empties it. */
gp_status gp_print_text(gp_listing *listing, gp_error *error);

/* Begin and end one line of JSON. */
gp_json gp_json_line(gp_buffer *out);
void gp_json_end_line(gp_json *json);

#endif
