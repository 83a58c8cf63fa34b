/* A whole solve as an illustrated PDF. Each step that matters is drawn on a pencil-marked grid with
 * its words beside it; the singles between them are listed. */
#ifndef GP_PUBLISH_EXPLANATION_H
#define GP_PUBLISH_EXPLANATION_H

#include "base/buffer.h"
#include "logic/record.h"
#include "logic/walkthrough.h"

typedef enum gp_office_paper {
    GP_OFFICE_A4,
    GP_OFFICE_LETTER,
} gp_office_paper;

typedef struct gp_explanation {
    const gp_record *record;
    const gp_walkthrough *walkthrough;
    gp_notation notation;
    gp_office_paper paper;
} gp_explanation;

/* Appends the file to `out`. */
gp_status gp_explanation_pdf(gp_buffer *out, int *page_count, const gp_explanation *explanation,
                             gp_error *error);

#endif
