/* Writing rated puzzles in each format. formats/reader.h reads all of them back. */
#ifndef GP_FORMATS_EXPORT_H
#define GP_FORMATS_EXPORT_H

#include "formats/text_grid.h"
#include "logic/teaching.h"

typedef enum gp_format {
    GP_FORMAT_TEXT,
    GP_FORMAT_JSON,
    GP_FORMAT_LINE,
    GP_FORMAT_CSV,
    GP_FORMAT_SDM,
    GP_FORMAT_SDK,
    GP_FORMAT_SDX,
    GP_FORMAT_OPENSUDOKU,
    GP_FORMAT_IPUZ,
    GP_FORMAT_FPUZZLES,
    GP_FORMAT_LINK,
    GP_FORMAT_COUNT
} gp_format;

/* Each is also its files' extension, but for "text", "line" and "link". */
extern const char *const gp_format_names[GP_FORMAT_COUNT];

/* Fails with GP_REFUSED, naming formats that would do, unless this one can hold such puzzles. */
gp_status gp_format_check(gp_format format, int size, gp_variant variant, gp_error *error);

/* Something more to say of a puzzle, such as its status. Text, JSON and CSV show these. */
typedef struct gp_extra {
    const char *key;   /* NULL ends a list */
    const char *value; /* NULL for none */
} gp_extra;

/* Set `format`, and zero what is not needed. */
typedef struct gp_exporter {
    gp_format format;
    const char *title;   /* of the collection, where the format has a place for it; or NULL */
    gp_text_style style; /* for text */
    bool with_solution;  /* text shows it below the puzzle, and f-puzzles and links carry it */
    bool omits_marks;    /* a CSV has no such column, as when no puzzle could have any */
    gp_ladder ladder;    /* the teaching one adds the extra "teaches" */
    const char *rules;   /* of the next puzzle, in words, for f-puzzles and links; or NULL */
    int64_t count;       /* written so far */
} gp_exporter;

/* Appends a puzzle, after the file's heading if it is the first. `out` may be emptied between
 * calls. `extras` may be NULL, and must have the same keys each time. Fails as gp_format_check()
 * does, having appended nothing. */
gp_status gp_export_add(gp_exporter *exporter, gp_buffer *out, const gp_record *record,
                        const gp_extra *extras, gp_error *error);

/* Appends whatever ends the file. */
void gp_export_finish(gp_exporter *exporter, gp_buffer *out);

/* A CSV has no column for the boxes' shape, so its `variant` names tall ones. */
gp_variant_text gp_csv_variant(gp_variant variant);

/* Appends such words as "hard, rating 3.2 (x-wing), 27 clues, about 12 minutes". */
void gp_describe_record(gp_buffer *out, const gp_record *record);

#endif
