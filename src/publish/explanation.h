/* A whole solve as an illustrated PDF. Each step that matters is drawn on a pencil-marked grid with
 * its words beside it; the singles between them are listed. */
#ifndef GP_PUBLISH_EXPLANATION_H
#define GP_PUBLISH_EXPLANATION_H

#include "base/output.h"
#include "logic/record.h"
#include "logic/walkthrough.h"

typedef enum gp_office_paper {
    GP_OFFICE_A4,
    GP_OFFICE_LETTER,
} gp_office_paper;

#define GP_OFFICE_PAPER_COUNT 2
extern const char *const gp_office_paper_names[GP_OFFICE_PAPER_COUNT];

typedef struct gp_explanation {
    const gp_record *record;
    const gp_walkthrough *walkthrough;
    gp_notation notation;
    gp_office_paper paper;
} gp_explanation;

/* Stages the file as `path`, and publishes that. */
gp_status gp_explanation_publish(int *page_count, gp_output *output, const char *path,
                                 const gp_explanation *explanation, gp_error *error);

#endif
