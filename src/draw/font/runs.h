/* Text as the shaper needs it: each character with its font, script and direction. */
#ifndef GP_DRAW_FONT_RUNS_H
#define GP_DRAW_FONT_RUNS_H

#include "draw/font/script.h"
#include "draw/type.h"

/* Neighbours with the same key are shaped together, as a run. */
typedef struct gp_run_key {
    gp_face face;
    gp_font *font; /* NULL if none can print it */
    uint32_t script;
    signed char level;      /* from Unicode's bidirectional algorithm: odd runs right to left */
    signed char line_level; /* likewise, for its paragraph */
    bool ends_line;
    bool starts_word; /* in a script without spaces; neither this nor `span` ends a run */
    size_t span;      /* that it came from */
} gp_run_key;

typedef struct gp_runs {
    gp_characters characters; /* with a space for each line break */
    GP_LIST(gp_run_key) keys;
} gp_runs;

gp_runs gp_runs_of(const gp_type *type, const gp_span *spans, size_t count);
void gp_runs_free(gp_runs *runs);

/* Where the run that starts at `first` ends. */
size_t gp_run_end(const gp_runs *runs, size_t first);

/* Where the letter that starts at `first` ends, with its marks. */
size_t gp_letter_end(const gp_runs *runs, size_t first);

#endif
