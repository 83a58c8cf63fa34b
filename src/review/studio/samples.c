/* A sample is a book set with a few puzzles that stand for all, so it takes no time to generate.
 * They are never stored, and the ledger is not asked. */
#include "review/studio/samples.h"

#include "base/fence.h"
#include "base/file.h"
#include "base/random.h"
#include "draw/font/catalogue.h"
#include "publish/book/stages.h"
#include "publish/templates.h"
#include "review/studio/handlers.h"

#include <inttypes.h>
#include <stdio.h>

#define THEME_SAMPLE                                                                               \
    "title: Sudoku\nsubtitle: Puzzles for every day\nprinter: kdp\nink: premium-colour\n"          \
    "sections: [{level: easy, count: 100, per_page: 2}]\ntheme: "
#define SAMPLE_SEED 9
#define SAMPLE_SECONDS 3.0
#define SAMPLE_SPINE 18.0
#define PUZZLES_IN_FIRST_SECTION 6

#define FONT_SAMPLE "Sudoku 123456789"
#define FONT_SAMPLE_AREA ((gp_rect){0, 0, 200, 26})
#define FONT_SAMPLE_SIZE 18.0
#define FONT_SAMPLE_BASELINE 19.0

/* Finding the installed fonts is slow, so all the samples of type share one set. */
struct gp_samples {
    pthread_mutex_t mutex;
    gp_fonts *fonts;
};

gp_samples *gp_samples_new(void)
{
    gp_samples *samples = gp_alloc(1, sizeof *samples);
    pthread_mutex_init(&samples->mutex, NULL);
    samples->fonts = gp_fonts_new();
    return samples;
}

void gp_samples_free(gp_samples *samples)
{
    gp_fonts_free(samples->fonts);
    pthread_mutex_destroy(&samples->mutex);
    free(samples);
}

gp_status gp_api_sample_text(gp_buffer *text, const char **path, gp_route_call *call,
                             const char *templates, const char *before_theme, gp_error *error)
{
    const char *template = gp_form_text(&call->form, "template");
    const char *theme = gp_form_text(&call->form, "theme");
    gp_template found;
    *path = "sample.yaml";
    if (!template && !theme) {
        GP_TRY(gp_api_layout_path(path, call, error));
        return gp_file_read(text, *path, GP_YAML_MAX_BYTES, error);
    }
    GP_TRY(gp_template_choose(&found, &call->form.arena, template ? templates : GP_THEME_TEMPLATES,
                              template ? template : theme, template ? "template" : "theme", error));
    if (template)
        gp_buffer_puts(text, found.text);
    else
        gp_buffer_printf(text, "%s%s\n", before_theme, found.name);
    return GP_OK;
}

gp_status gp_api_open_nowhere(gp_store **out, gp_error *error)
{
    char nowhere[32];
    snprintf(nowhere, sizeof nowhere, "%" PRIu64 ".db", gp_random_system_seed());
    return gp_store_open(out, nowhere, GP_STORE_TRIAL, NULL, error);
}

/* Returns how many puzzles each section asked for. */
static const int *ask_for_few(gp_layout *layout, gp_arena *arena)
{
    int *counts = gp_arena_alloc(arena, layout->sections.count, sizeof *counts);
    for (size_t i = 0; i < layout->sections.count; i++) {
        gp_section *section = &layout->sections.items[i];
        const int few = i == 0 ? PUZZLES_IN_FIRST_SECTION : 1;
        counts[i] = section->count;
        section->count = !section->count ? 1 : section->count < few ? section->count : few;
        section->ids.count = 0;
        section->approved = false;
    }
    layout->hints_from = GP_NO_LEVEL;
    layout->front.count = layout->back.count = 0;
    if (layout->cover.spine == 0)
        layout->cover.spine = SAMPLE_SPINE;
    return counts;
}

/* A cover may say how many puzzles there are. Returns the old list, which the lessons point into.
 */
static gp_book_puzzle *repeat_puzzles(gp_content *content, const int *counts)
{
    const gp_content few = {.puzzles = content->puzzles};
    content->puzzles = (gp_content){0}.puzzles;
    for (size_t i = 0; i < content->sections.count; i++) {
        gp_stretch *stretch = &content->sections.items[i];
        const size_t first = content->puzzles.count;
        for (size_t k = 0; k == 0 || k < (size_t)counts[i]; k++) {
            gp_book_puzzle puzzle =
                few.puzzles.items[stretch->first + k % (stretch->end - stretch->first)];
            puzzle.number = few.puzzles.items[0].number + (int)content->puzzles.count;
            GP_PUSH(&content->puzzles, puzzle);
        }
        *stretch = (gp_stretch){first, content->puzzles.count};
    }
    return few.puzzles.items;
}

static gp_status set_sample(gp_book_puzzle **few, gp_book *book, const gp_buffer *text,
                            gp_error *error)
{
    GP_TRY(gp_book_revise(book, gp_buffer_text(text), text->length, error));
    const int *counts = ask_for_few(&book->manuscript.layout, &book->arena);
    gp_book_options options = {
        .is_preview = true, .seed = SAMPLE_SEED, .jobs = 1, .timeout = SAMPLE_SECONDS};
    GP_TRY(gp_api_open_nowhere(&options.store, error));
    gp_status status = gp_book_choose(book, &options, error);
    gp_store_close(options.store);
    GP_TRY(status);
    *few = repeat_puzzles(&book->manuscript.content, counts);
    return gp_book_lay_out(book, error);
}

/* Loose sheets have no cover, so their first page stands for one. */
static gp_status paint(gp_picture *picture, gp_rect *area, const gp_book *book, bool wants_page,
                       gp_error *error)
{
    if (wants_page || book->manuscript.layout.worksheet) {
        const int page = book->plan.pages_of[0].in[GP_ROLE_PUZZLE];
        gp_plan_paint(picture, &book->plan, page);
        *area = gp_frame_trim(&book->plan.frame, page);
        return GP_OK;
    }
    gp_wrap wrap;
    GP_TRY(gp_book_paint_cover(picture, &wrap, book, error));
    *area = wrap.front.face;
    return GP_OK;
}

static gp_status send_sample(gp_route_call *call, const char *path, const gp_buffer *text,
                             gp_error *error)
{
    static const char *const shows[] = {"cover", "page"};
    int wants_page = 0;
    GP_TRY(gp_form_choice(&wants_page, &call->form, "show", shows, GP_COUNT_OF(shows), error));
    gp_book *book = gp_book_new(path, call->reporter);
    gp_picture picture = {0};
    gp_rect area;
    gp_book_puzzle *few = NULL;
    gp_status status = set_sample(&few, book, text, error);
    if (status == GP_OK)
        status = paint(&picture, &area, book, wants_page, error);
    if (status == GP_OK)
        status = gp_api_send_picture(call, &picture, area, error);
    gp_picture_free(&picture);
    gp_book_free(book);
    free(few);
    return status;
}

gp_status gp_api_sample(gp_route_call *call, gp_error *error)
{
    gp_buffer text = {0};
    const char *path;
    gp_status status =
        gp_api_sample_text(&text, &path, call, GP_BOOK_TEMPLATES, THEME_SAMPLE, error);
    if (status == GP_OK)
        status = send_sample(call, path, &text, error);
    gp_buffer_free(&text);
    return status;
}

gp_status gp_api_fonts(gp_route_call *call, gp_error *error)
{
    (void)error;
    gp_catalogue *catalogue = gp_catalogue_new();
    int cursor = 0;
    gp_json_begin_array(&call->json, "fonts");
    for (const char *name; (name = gp_catalogue_next_family(catalogue, &cursor));)
        gp_json_string(&call->json, NULL, name);
    gp_json_end_array(&call->json);
    gp_catalogue_free(catalogue);
    return GP_OK;
}

static gp_status send_font(gp_route_call *call, gp_fonts *fonts, const char *name, gp_error *error)
{
    gp_type type = {.size = FONT_SAMPLE_SIZE, .lining = true};
    GP_TRY(gp_fonts_family(&type.family, fonts, name, error));
    type.size = gp_type_size_to_fit(&type, FONT_SAMPLE, FONT_SAMPLE_AREA.width);
    gp_picture picture = {0};
    gp_draw_text(&picture, &type, FONT_SAMPLE, 0, FONT_SAMPLE_BASELINE, GP_ALIGN_LEFT);
    gp_status status = gp_api_send_picture(call, &picture, FONT_SAMPLE_AREA, error);
    gp_picture_free(&picture);
    return status;
}

gp_status gp_api_font(gp_route_call *call, gp_error *error)
{
    const char *name;
    const char *layout;
    GP_TRY(gp_form_require(&name, &call->form, "name", error));
    if (gp_is_font_path(name)) {
        GP_TRY(gp_api_layout_path(&layout, call, error));
        name = gp_arena_printf(&call->form.arena, "%.*s%s", (int)(gp_path_name(layout) - layout),
                               layout, name);
        GP_TRY(gp_fence_check(name, error));
    }
    gp_samples *samples = call->review->studio->samples;
    pthread_mutex_lock(&samples->mutex);
    gp_status status = send_font(call, samples->fonts, name, error);
    pthread_mutex_unlock(&samples->mutex);
    return status;
}
