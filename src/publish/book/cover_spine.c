/* The spine, which reads from top to bottom. */
#include "publish/book/cover_parts.h"

#include <math.h>

#define LEAST_TYPE 6.0
#define LARGEST_TYPE 0.06   /* in units */
#define LARGEST_VOLUME 0.09 /* likewise */

static const char *joined(const gp_cover *cover, const char *first, const char *second)
{
    return gp_arena_printf(cover->arena, "%s%s%s", first, *first && *second ? "   ·   " : "",
                           second);
}

/* Its ink is in the middle of the spine, from `top` down. */
static void paint_line(const gp_cover *cover, gp_picture *line, double top)
{
    const gp_rect spine = cover->wrap->spine.face;
    const gp_rect ink = gp_picture_bounds(line);
    gp_picture_append(cover->picture, line,
                      (gp_placement){.x = spine.x + spine.width / 2 + ink.y + ink.height / 2,
                                     .y = top,
                                     .degrees = 90});
    gp_picture_free(line);
}

/* At one height on every volume. It is upright if the spine is wide enough. */
static void paint_volume(const gp_cover *cover, double least)
{
    const gp_rect safe = cover->wrap->spine.safe;
    const char *number = gp_arena_printf(cover->arena, "%d", cover->layout->series.volume);
    const double middle = (cover->band + safe.y + safe.height) / 2;
    gp_type type = gp_cover_type(cover, GP_STYLE_HEADING, LARGEST_VOLUME);
    type.ink = gp_cover_ink_on(cover, cover->foot);
    const double upright = gp_type_size_to_fit(&type, number, 0.9 * safe.width);
    type.size = fmax(upright, fmin(type.size, safe.width / 1.2));
    if (type.size < least)
        return;
    if (type.size == upright) {
        gp_draw_text(cover->picture, &type, number, safe.x + safe.width / 2,
                     middle + gp_type_cap_height(&type) / 2, GP_ALIGN_CENTRE);
        return;
    }
    gp_picture line = {0};
    const double length = gp_draw_text(&line, &type, number, 0, 0, GP_ALIGN_LEFT);
    paint_line(cover, &line, middle - length / 2);
}

static gp_type spine_type(const gp_cover *cover)
{
    gp_type type = cover->keys->arrangement == GP_COVER_BAND
                       ? gp_type_scaled(cover->book->design.heading, 2)
                       : gp_cover_type(cover, GP_STYLE_TITLE, LARGEST_TYPE);
    type.size = fmin(type.size, cover->wrap->spine.safe.width / 1.2);
    type.ink = gp_cover_lettering(cover, GP_COVER_TITLE);
    return type;
}

static void explain_bare_spine(const gp_cover *cover)
{
    const gp_cover_rules *rules = &cover->layout->printer.cover;
    const double width = cover->wrap->spine.face.width;
    if (width > 0 && cover->wrap->pages < rules->spine_text_from)
        gp_report_note(cover->reporter, "The spine has no text, as that takes %d pages or more.",
                       rules->spine_text_from);
    else if (width > 0)
        gp_report_note(cover->reporter, "The spine is %.1f mm wide, with no room for text.",
                       width / GP_MM);
}

/* The author, and then the series, are left off if there is no room. */
void gp_cover_paint_spine(const gp_cover *cover)
{
    const gp_layout *layout = cover->layout;
    const gp_rect spine = cover->wrap->spine.face;
    const double ground = gp_cover_ground_height(cover);
    const double length = cover->band - spine.y - 1.5 * cover->inset - ground;
    const double least = fmax(layout->printer.smallest_text, LEAST_TYPE);
    const char *named = joined(cover, layout->series.name, layout->title);
    const char *const choices[] = {joined(cover, named, layout->author), named, layout->title};
    gp_type type = spine_type(cover);
    if (layout->series.volume && type.size > 0)
        paint_volume(cover, least);
    for (size_t i = 0; type.size >= least && i < GP_COUNT_OF(choices); i++) {
        const double size = gp_type_size_to_fit(&type, choices[i], length);
        if (size < least)
            continue;
        type.size = size;
        gp_picture line = {0};
        const double spare = length - gp_draw_text(&line, &type, choices[i], 0, 0, GP_ALIGN_LEFT);
        paint_line(cover, &line,
                   spine.y + cover->inset + (gp_cover_is_centred(cover) ? spare / 2 : 0));
        return;
    }
    explain_bare_spine(cover);
}
