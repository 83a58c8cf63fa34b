/* A sample is a book set with a few stand-ins for all its puzzles, so it takes no time to generate.
 * They are never stored, and the ledger is not asked. */
#include "base/file.h"
#include "base/random.h"
#include "generate/stand_in.h"
#include "publish/book/demands.h"
#include "publish/book/stages.h"
#include "publish/templates.h"
#include "review/studio/handlers.h"

#define THEME_SAMPLE                                                                               \
    "title: Sudoku\nsubtitle: Puzzles for every day\nprinter: kdp\nink: premium-colour\n"          \
    "sections: [{level: easy, count: 100, per_page: 2}]\ntheme: "
#define SAMPLE_SEED 9
#define SAMPLE_SPINE 18.0
#define PUZZLES_IN_FIRST_SECTION 6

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

/* Returns how many puzzles each section asked for. */
static const int *ask_for_few(gp_layout *layout, gp_arena *arena)
{
    int *counts = gp_arena_alloc(arena, layout->sections.count, sizeof *counts);
    for (size_t i = 0; i < layout->sections.count; i++) {
        gp_section *section = &layout->sections.items[i];
        const int few = i == 0 ? PUZZLES_IN_FIRST_SECTION : 1;
        counts[i] = section->count ? section->count : 1;
        section->count = counts[i] < few ? counts[i] : few;
    }
    layout->hints_from = GP_NO_LEVEL;
    layout->front.count = layout->back.count = 0;
    if (layout->cover.spine == 0)
        layout->cover.spine = SAMPLE_SPINE;
    return counts;
}

/* The few are repeated up to `count`, since a cover may say how many puzzles there are. */
static gp_status add_section(gp_book *book, const gp_demand *few, int count, gp_error *error)
{
    gp_content *content = &book->manuscript.content;
    gp_record *records = gp_arena_alloc(&book->arena, (size_t)few->count, sizeof *records);
    gp_content_add_section(content);
    for (int i = 0; i < count; i++) {
        const uint64_t seed = gp_hash_mix(SAMPLE_SEED, content->puzzles.count);
        if (i < few->count && few->given)
            records[i] = few->given[i];
        else if (i < few->count)
            GP_TRY(
                gp_stand_in(&records[i], &few->order, &book->levels, seed, book->reporter, error));
        GP_TRY(gp_content_add(content, &book->manuscript.layout, &records[i % few->count], error));
    }
    return GP_OK;
}

static gp_status set_sample(gp_book *book, const gp_buffer *text, gp_error *error)
{
    GP_TRY(gp_book_revise(book, gp_buffer_text(text), text->length, error));
    gp_layout *layout = &book->manuscript.layout;
    const int *counts = ask_for_few(layout, &book->arena);
    gp_demand *few;
    GP_TRY(gp_layout_demands(&few, &book->arena, layout, &book->levels, book->reporter, error));
    for (size_t i = 0; i < layout->sections.count; i++)
        GP_TRY(add_section(book, &few[i], counts[i], error));
    GP_TRY(gp_manuscript_finish(&book->manuscript, error));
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
    gp_status status = set_sample(book, text, error);
    if (status == GP_OK)
        status = paint(&picture, &area, book, wants_page, error);
    if (status == GP_OK)
        status = gp_api_send_picture(call, &picture, area, error);
    gp_picture_free(&picture);
    gp_book_free(book);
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
