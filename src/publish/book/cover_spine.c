/* The spine, which reads from top to bottom. */
#include "publish/book/cover_parts.h"

#include <math.h>

#define SPINE_LEADING 1.2
#define SHRINK 0.97
#define SLACK 0.01
#define LESSER 0.6       /* of the title's size */
#define THIN_LESSER 0.85 /* where the spine's width holds the title down */
#define GAP 1.1          /* in sizes of the title */

#define LARGEST_TYPE 0.06   /* in units */
#define LARGEST_VOLUME 0.09 /* likewise */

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
static void paint_volume(const gp_cover *cover)
{
    const gp_rect safe = cover->wrap->spine.safe;
    const char *number = gp_arena_printf(cover->arena, "%d", cover->layout->series.volume);
    const double middle = (cover->band + safe.y + safe.height) / 2;
    gp_type type = gp_cover_type(cover, GP_STYLE_HEADING, LARGEST_VOLUME);
    type.ink = gp_cover_ink_on(cover, cover->foot);
    const double upright = gp_type_size_to_fit(&type, number, 0.9 * safe.width);
    const double turned = fmin(type.size, safe.width / SPINE_LEADING);
    type.size = upright >= fmax(LESSER * turned, cover->look.least_type) ? upright : turned;
    if (type.size < cover->look.least_type)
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

/* The series, the title and the author; any may be "". */
typedef struct legend {
    const char *before, *title, *after;
} legend;

/* The title stands out from the rest, at its size or as much less as makes them all fit. Returns
 * their length, or 0 if they cannot. */
static double set_legend(gp_picture *line, const gp_cover *cover, legend words, double length)
{
    const char *const texts[] = {words.before, words.title, words.after};
    const double least = cover->look.least_type;
    gp_type title = spine_type(cover);
    gp_type lesser = gp_cover_type(cover, GP_STYLE_SERIES, 0);
    lesser.tracking = 0;
    const double widest = cover->wrap->spine.safe.width / SPINE_LEADING;
    double size = gp_type_size_to_fit(&title, words.title, length);
    for (; fmin(size, widest) >= least; size *= SHRINK) {
        title.size = fmin(size, widest);
        lesser.size = fmax(least, fmin(LESSER * size, THIN_LESSER * widest));
        const gp_type *const types[] = {&lesser, &title, &lesser};
        const double gap = GAP * title.size;
        double total = -gap;
        for (size_t i = 0; i < GP_COUNT_OF(texts); i++)
            total += *texts[i] ? gp_type_width(types[i], texts[i]) + gap : 0;
        if (total > length + SLACK)
            continue;
        double x = 0;
        for (size_t i = 0; i < GP_COUNT_OF(texts); i++) {
            const double width = gp_type_width(types[i], texts[i]);
            gp_draw_text(line, types[i], texts[i], gp_reading_x(title.family, x, width, 0, total),
                         0, GP_ALIGN_LEFT);
            x += *texts[i] ? width + gap : 0;
        }
        return total;
    }
    return 0;
}

/* The author, and then the series, are left off if there is no room. */
void gp_cover_paint_spine(const gp_cover *cover)
{
    const gp_layout *layout = cover->layout;
    const gp_rect spine = cover->wrap->spine.face;
    const double ground = gp_cover_ground_height(cover);
    const double length = cover->band - spine.y - 1.5 * cover->inset - ground;
    const legend choices[] = {{layout->series.name, layout->title, layout->author},
                              {layout->series.name, layout->title, ""},
                              {"", layout->title, ""}};
    if (layout->series.volume && cover->wrap->spine.safe.width > 0)
        paint_volume(cover);
    for (size_t i = 0; i < GP_COUNT_OF(choices); i++) {
        legend words = choices[i];
        if (cover->keys->arrangement == GP_COVER_BAND)
            words = (legend){words.before,
                             gp_join(cover->arena, words.title, "   ·   ", words.after), ""};
        gp_picture line = {0};
        const double used = set_legend(&line, cover, words, length);
        if (used <= 0)
            continue;
        paint_line(cover, &line,
                   spine.y + cover->inset + (gp_cover_is_centred(cover) ? (length - used) / 2 : 0));
        return;
    }
    explain_bare_spine(cover);
}
