/* What the files that set Markdown share. */
#ifndef GP_PUBLISH_FLOW_PROSE_H
#define GP_PUBLISH_FLOW_PROSE_H

#include "publish/flow.h"

/* The block's words, broken into lines. Release them with gp_paragraph_free(). */
static inline gp_paragraph gp_block_paragraph(const gp_prose *prose, const gp_prose_block *block,
                                              const gp_type *type, double width)
{
    gp_paragraph paragraph = gp_paragraph_of_spans(type, block->spans, block->span_count, width);
    paragraph.addresses = prose->has_live_links ? block->addresses : NULL;
    return paragraph;
}

void gp_flow_table(gp_flow *flow, const gp_prose *prose, const gp_prose_block *block);

#endif
