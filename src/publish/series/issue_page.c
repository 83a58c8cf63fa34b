/* One puzzle of an issue as a playable web page. */
#include "publish/series/folder.h"
#include "publish/web/page.h"

/* A screen has colours and tints, whatever the press has. */
static gp_look screen_look(const gp_series_layout *layout)
{
    gp_look look = layout->look;
    look.in_colour = true;
    look.least_tint = 0;
    return look;
}

gp_status gp_series_write_page(gp_buffer *out, const gp_series_folder *folder,
                               const gp_calendar_issue *issue, const gp_block *printed,
                               gp_error *error)
{
    const gp_series_layout *layout = folder->layout;
    gp_arena arena = {0};
    /* The words as they are before a block makes way for other days' solutions. */
    const gp_block block = gp_block_of(&arena, layout, issue, (int)(printed - issue->blocks));
    const gp_look look = screen_look(layout);
    gp_web_page page = {
        .record = block.puzzle,
        .style = gp_look_grid(&look),
        .look = &look,
        .wording = layout->wording,
        .language = layout->language,
        .heading = block.words[GP_BLOCK_HEADING],
        .label = block.words[GP_BLOCK_LABEL],
        .level = block.words[GP_BLOCK_LEVEL],
        .rules = block.words[GP_BLOCK_RULES],
        .foot = gp_join(&arena, block.words[GP_BLOCK_NOTICE], "\n", block.words[GP_BLOCK_CREDIT]),
    };
    page.style.shade_boxes = layout->style.shade_boxes;
    const gp_status status = gp_web_page_write(out, &page, error);
    gp_arena_free(&arena);
    return status;
}
