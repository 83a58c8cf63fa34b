#include "publish/book/previews.h"

#include "base/file.h"
#include "publish/book/cover.h"
#include "publish/grid_files.h"
#include "render/artwork.h"

#include <math.h>

#define LONGER_SIDE 1600 /* pixels at least, from which shops let a buyer zoom */
#define MOST_PUZZLE_PAGES 3
#define ANY_SPINE GP_INCH

typedef struct album {
    gp_output *output;
    const char *folder, *title;
    gp_previews *made;
} album;

static gp_status add(album *out, const char *name, const gp_picture *picture, gp_rect trim,
                     gp_error *error)
{
    const double dpi = ceil(LONGER_SIDE * GP_INCH / fmax(trim.width, trim.height));
    gp_picture moved = {0};
    char *path = gp_path_join(out->folder, name);
    gp_picture_append(&moved, picture, (gp_placement){.x = -trim.x, .y = -trim.y});
    const gp_artwork artwork = {&moved, trim.width, trim.height, out->title,
                                .raster.dpi = (int)fmin(fmax(dpi, GP_LEAST_DPI), GP_MOST_DPI)};
    gp_status status = gp_stage_artwork(out->output, path, &artwork, GP_ART_PNG, error);
    out->made->names[out->made->count++] = name;
    free(path);
    gp_picture_free(&moved);
    return status;
}

/* The spine is not shown, so its width matters only to a picture that runs across it. */
static gp_status add_cover(album *out, const gp_plan *plan, const gp_reporter *reporter,
                           gp_error *error)
{
    gp_layout layout = plan->book->layout;
    if (!layout.cover.wrap.image) {
        layout.cover.spine = ANY_SPINE;
        layout.printer.cover.spine_text_from = 0;
    }
    gp_wrap wrap;
    GP_TRY(gp_wrap_make(&wrap, &layout, (int)plan->pages.count, error));
    gp_picture picture = {0};
    gp_status status = gp_cover_paint(&picture, plan->book, &wrap, reporter, error);
    if (status == GP_OK)
        status = add(out, "front.png", &picture, wrap.front.face, error);
    if (status == GP_OK)
        status = add(out, "back.png", &picture, wrap.back.face, error);
    gp_picture_free(&picture);
    return status;
}

/* Page 0 is none. */
static gp_status add_page(album *out, const char *name, const gp_plan *plan, int page,
                          gp_error *error)
{
    if (!page)
        return GP_OK;
    gp_picture picture = {0};
    gp_plan_paint(&picture, plan, page);
    const gp_status status = add(out, name, &picture, gp_frame_trim(&plan->frame, page), error);
    gp_picture_free(&picture);
    return status;
}

static int opener_page(const gp_plan *plan)
{
    int page = plan->pages_of[0].in[GP_ROLE_PUZZLE] - 1;
    while (page > 0 && gp_page_is_blank(&plan->pages.items[page - 1]))
        page--;
    const gp_layout *layout = &plan->book->layout;
    return layout->sections.items[0].opener ? page : 0;
}

/* The first pages of the first section, the last, and one between. */
static gp_status add_puzzles(album *out, const gp_plan *plan, gp_error *error)
{
    static const char *const names[MOST_PUZZLE_PAGES] = {"puzzles-1.png", "puzzles-2.png",
                                                         "puzzles-3.png"};
    const gp_content *content = &plan->book->content;
    int shown = 0;
    int last = 0;
    for (size_t i = 0; i < MOST_PUZZLE_PAGES; i++) {
        const size_t section = i * (content->sections.count - 1) / (MOST_PUZZLE_PAGES - 1);
        const int page = plan->pages_of[content->sections.items[section].first].in[GP_ROLE_PUZZLE];
        if (page != last)
            GP_TRY(add_page(out, names[shown++], plan, page, error));
        last = page;
    }
    return GP_OK;
}

gp_status gp_previews_stage(gp_previews *made, gp_output *output, const char *folder,
                            const gp_book *book, const gp_reporter *reporter, gp_error *error)
{
    const gp_plan *plan = &book->plan;
    const gp_plan *solutions = book->solutions.pages.count ? &book->solutions : plan;
    album out = {output, folder, plan->book->layout.title, made};
    made->count = 0;
    GP_TRY(add_cover(&out, plan, reporter, error));
    GP_TRY(add_page(&out, "opener.png", plan, opener_page(plan), error));
    GP_TRY(add_puzzles(&out, plan, error));
    return add_page(&out, "solutions.png", solutions, solutions->pages_of[0].in[GP_ROLE_SOLUTION],
                    error);
}
