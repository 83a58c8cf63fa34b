/* What the comments, headings and prose of a text file say about the grids below them. */
#ifndef GP_FORMATS_READ_NOTES_H
#define GP_FORMATS_READ_NOTES_H

#include "formats/entry.h"

/* What the lines above a grid say that it is. */
typedef enum gp_caption {
    GP_CAPTION_NONE,
    GP_CAPTION_PUZZLE,   /* [Puzzle] */
    GP_CAPTION_STATE,    /* [State] */
    GP_CAPTION_SECTION,  /* anything else in square brackets */
    GP_CAPTION_SOLUTION, /* of the puzzle just above */
    GP_CAPTION_SKIPPED   /* a section that holds no grid */
} gp_caption;

/* Empty when zeroed. */
typedef struct gp_notes {
    /* These describe the next grid. */
    gp_caption caption;
    char title[GP_TITLE_SIZE], source[GP_TITLE_SIZE];
    bool under_own_heading;
    /* A stated variant lasts until the first title that follows a puzzle. */
    char variant[32];
    char kind[32]; /* what follows "Type:" or the like, which may name no variant */
    bool variant_used;
    unsigned mentioned; /* the variants that any line so far has spoken of */
    bool among_answers; /* from such a heading as "Solutions" until the next unsolved grid */
} gp_notes;

bool gp_is_comment(const char *line);

/* `line` is simplified, and `typed` is the same as it was typed. */
void gp_note_comment(gp_notes *notes, const char *typed);
void gp_note_prose(gp_notes *notes, const char *line, const char *typed);

/* For a line that has filled the entry. Its string may follow "Solution:", and one of its fields
 * may name a variant. */
void gp_note_puzzle_line(gp_notes *notes, gp_entry *entry, const char *line);

/* For any line, before the calls above. */
void gp_note_mentions(gp_notes *notes, const char *line);

/* Gives the entry its title, source and variant, and returns its caption. */
gp_caption gp_notes_apply(gp_notes *notes, gp_entry *entry);

#endif
