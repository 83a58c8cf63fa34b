/* Whether two builds put the same words on the title page. Nothing here reads what they mean. */
#ifndef GP_EDITIONS_TITLE_H
#define GP_EDITIONS_TITLE_H

#include "store/ledger.h"

typedef struct gp_title {
    const char *bare;  /* without the subtitle; "" if the layout gives none */
    const char *whole; /* "Title: Subtitle", as the ledger keeps it */
    const char *subtitle;
    int puzzles; /* the book's count, or 0 */
} gp_title;

/* `title` and `subtitle` may be NULL. */
gp_title gp_title_of(gp_arena *arena, const char *title, const char *subtitle, int puzzles);

typedef enum gp_likeness {
    GP_UNLIKE,
    GP_MAY_BE_ALIKE,  /* the same, as far as the ledger knows it */
    GP_FOLLOWS_COUNT, /* the same but for numbers that were and are the book's count */
    GP_ALIKE,
} gp_likeness;

gp_likeness gp_title_likeness(const gp_title *title, const gp_build *earlier);

/* A section's title as a claim keeps it; 0 for NULL or "". */
uint64_t gp_heading_hash(const char *heading);

#endif
