/* Markdown as md4c is given it. The first release read a looser dialect than CommonMark, and books
 * that were written in it keep their pages, so each line is respelled where the two differ. */
#ifndef GP_PUBLISH_PROSE_SOURCE_H
#define GP_PUBLISH_PROSE_SOURCE_H

#include "base/arena.h"
#include "base/buffer.h"

/* Stands for nothing. It is put round stars, since CommonMark would not close "**Note:**text", and
 * Japanese has no spaces to help. */
#define GP_PROSE_PADDING '\x01'

typedef struct gp_prose_line {
    size_t offset;      /* in the respelled text */
    const char *number; /* of an item that starts here, as typed; or NULL */
    size_t cells;       /* how many it has, if it is a table's row */
} gp_prose_line;

typedef struct gp_prose_source {
    gp_buffer text;
    GP_LIST(gp_prose_line) lines; /* one for each that was typed */
} gp_prose_source;

/* The numbers go in `arena`. Release the rest with gp_prose_source_free(). */
gp_prose_source gp_prose_respell(gp_arena *arena, const char *typed);
void gp_prose_source_free(gp_prose_source *source);

/* 1 if the text starts with a tag that starts centring, -1 if with one that ends it, or else 0. */
int gp_centring_tag(const char *text);

#endif
