/* What the page needs to show a book: its measures and faults, and a picture of any page. */
#include "base/text.h"
#include "publish/book/preflight.h"
#include "review/studio/bench.h"
#include "review/studio/counts.h"

#include <stdio.h>
#include <string.h>

#define PATH_SIZE 40

static void write_rect(gp_json *json, const char *key, gp_rect rect)
{
    const double numbers[] = {rect.x, rect.y, rect.width, rect.height};
    gp_json_begin_array(json, key);
    for (size_t i = 0; i < GP_COUNT_OF(numbers); i++)
        gp_json_decimal(json, NULL, numbers[i], 3);
    gp_json_end_array(json);
}

static gp_rect whole(gp_page_size size)
{
    return (gp_rect){0, 0, size.width, size.height};
}

static void write_side(gp_json *json, const char *key, const gp_frame *frame, int page)
{
    gp_json_begin_object(json, key);
    write_rect(json, "media", whole(frame->media));
    write_rect(json, "trim", gp_frame_trim(frame, page));
    write_rect(json, "margins", gp_frame_inside_margins(frame, page));
    gp_json_end_object(json);
}

static void write_plan(gp_json *json, const char *key, const gp_plan *plan)
{
    gp_json_begin_object(json, key);
    gp_json_integer(json, "pages", (int64_t)plan->pages.count);
    write_side(json, "odd", &plan->frame, 1);
    write_side(json, "even", &plan->frame, 2);
    gp_json_begin_array(json, "outline");
    for (size_t i = 0; i < plan->outline.count; i++) {
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "title", plan->outline.items[i].title);
        gp_json_integer(json, "page", plan->outline.items[i].page);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    gp_json_end_object(json);
}

static void write_place(gp_json *json, const char *path, int first, int last)
{
    if (!first)
        return;
    gp_json_begin_array(json, path);
    gp_json_integer(json, NULL, first);
    gp_json_integer(json, NULL, last);
    gp_json_end_array(json);
}

static void write_matter_places(gp_json *json, const char *key, const gp_matter_list *list,
                                const gp_outline *outline)
{
    for (size_t i = 0; i < list->count; i++) {
        const char *title = list->items[i].title;
        size_t k = 0;
        while (k < outline->count && !(title && strcmp(title, outline->items[k].title) == 0))
            k++;
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "/%s/%zu", key, i);
        if (k < outline->count)
            write_place(json, path, outline->items[k].page, outline->items[k].page);
    }
}

/* The first and last pages on which a change to a key shows, so that the page can turn to them. */
static void write_places(gp_json *json, const gp_book *book)
{
    const gp_content *content = &book->manuscript.content;
    const gp_pages_of *pages = book->plan.pages_of;
    gp_json_begin_object(json, "places");
    for (size_t i = 0; i < content->sections.count; i++) {
        const gp_stretch stretch = content->sections.items[i];
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "/sections/%zu", i);
        write_place(json, path, pages[stretch.first].in[GP_ROLE_PUZZLE],
                    pages[stretch.end - 1].in[GP_ROLE_PUZZLE]);
    }
    const int before = book->solutions.pages.count ? (int)book->plan.pages.count : 0;
    write_place(json, "/solutions", before + pages[0].in[GP_ROLE_SOLUTION],
                before + pages[content->puzzles.count - 1].in[GP_ROLE_SOLUTION]);
    size_t hinted = 0;
    while (hinted + 1 < content->puzzles.count && !pages[hinted].in[GP_ROLE_HINT])
        hinted++;
    write_place(json, "/hints", pages[hinted].in[GP_ROLE_HINT], pages[hinted].in[GP_ROLE_HINT]);
    write_matter_places(json, "front", &book->manuscript.layout.front, &book->plan.outline);
    write_matter_places(json, "back", &book->manuscript.layout.back, &book->plan.outline);
    gp_json_end_object(json);
}

static void write_panel(gp_json *json, const char *key, const gp_panel *panel)
{
    gp_json_begin_object(json, key);
    write_rect(json, "face", panel->face);
    write_rect(json, "safe", panel->safe);
    gp_json_end_object(json);
}

/* A cover that cannot be made is a fault only in a book that means to have one. */
static void write_cover(gp_json *json, gp_faults *faults, const gp_book *book)
{
    gp_picture picture = {0};
    gp_wrap wrap;
    gp_error error;
    gp_status status = gp_book_paint_cover(&picture, &wrap, book, &error);
    gp_picture_free(&picture);
    if (status != GP_OK) {
        if (gp_book_has_cover(book))
            gp_book_blame(faults, book, &error);
        gp_json_null(json, "cover");
        return;
    }
    gp_json_begin_object(json, "cover");
    write_rect(json, "media", whole(wrap.media));
    write_rect(json, "trim", wrap.trim);
    write_panel(json, "back", &wrap.back);
    write_panel(json, "spine", &wrap.spine);
    write_panel(json, "front", &wrap.front);
    gp_json_end_object(json);
}

/* The rules that need no page to be painted. */
static void check_plan(gp_faults *faults, const gp_book *book)
{
    const gp_layout *layout = &book->manuscript.layout;
    gp_preflight preflight = {.layout = layout};
    gp_preflight_plan(&preflight, &book->plan);
    for (gp_rule rule = 0; rule < GP_RULE_COUNT; rule++)
        if (preflight.breaches[rule].pages)
            gp_faults_add(faults, gp_layout_node(layout, "sections", NULL),
                          preflight.breaches[rule].message);
    gp_preflight_advise(&book->plan, book->reporter);
    gp_advise_on_counts(book, book->reporter);
}

static void write_book(gp_json *json, gp_faults *faults, const gp_bench *bench)
{
    const gp_book *book = bench->book;
    const gp_layout *layout = &book->manuscript.layout;
    const gp_edition *edition = &book->supply.edition;
    check_plan(faults, book);
    gp_json_begin_object(json, "book");
    gp_json_integer(json, "revision", bench->revision);
    gp_json_integer(json, "puzzles", (int64_t)book->manuscript.content.puzzles.count);
    gp_json_string(json, "printer", layout->printer.name);
    gp_json_string(json, "state", gp_edition_state(edition));
    gp_json_bool(json, "bound", layout->printer.bound);
    gp_json_bool(json, "facing", book->plan.frame.mirror);
    gp_json_bool(json, "binds_right", book->plan.frame.binds_right);
    gp_json_bool(json, "in_colour", gp_printer_in_colour(&layout->printer));
    write_plan(json, "interior", &book->plan);
    if (book->solutions.pages.count)
        write_plan(json, "solutions", &book->solutions);
    write_places(json, book);
    write_cover(json, faults, book);
    gp_json_end_object(json);
}

/* A faulty layout is an answer, and no failure. */
gp_status gp_api_preview(gp_route_call *call, gp_error *error)
{
    const gp_answer answer = gp_api_answer(call);
    gp_bench *bench;
    GP_TRY(gp_bench_take(&bench, call, error));
    gp_faults faults = {0};
    gp_question question = {0};
    gp_status status = gp_bench_set(bench, call, gp_api_text(call), answer, &question, error);
    if (status == GP_OK)
        write_book(&call->json, &faults, bench);
    else
        gp_book_blame(&faults, bench->book, error);
    gp_api_write_question(&call->json, &question, &bench->doubt);
    gp_bench_give_back(bench, call);
    gp_api_write_faults(&call->json, &faults);
    gp_question_free(&question);
    gp_faults_free(&faults);
    return status == GP_CANCELLED ? status : GP_OK;
}

/* The pages of a separate file of solutions are counted on from the interior's. */
static gp_status paint(gp_picture *picture, gp_rect *area, const gp_book *book, const char *which,
                       gp_error *error)
{
    if (strcmp(which, "cover") == 0) {
        gp_wrap wrap;
        GP_TRY(gp_book_paint_cover(picture, &wrap, book, error));
        *area = whole(wrap.media);
        return GP_OK;
    }
    const size_t interior = book->plan.pages.count;
    uint64_t page;
    if (!gp_parse_unsigned(&page, which) || !page || page > interior + book->solutions.pages.count)
        return GP_FAIL(error, GP_NOT_FOUND, "the book has no page %.20s", which);
    const gp_plan *plan = page > interior ? &book->solutions : &book->plan;
    gp_plan_paint(picture, plan, (int)(page > interior ? page - interior : page));
    *area = whole(plan->frame.media);
    return GP_OK;
}

/* The parameter `revision` only gives each preview's pictures addresses of their own. */
gp_status gp_api_page(gp_route_call *call, gp_error *error)
{
    const char *which;
    gp_bench *bench;
    GP_TRY(gp_form_require(&which, &call->form, "page", error));
    GP_TRY(gp_bench_take(&bench, call, error));
    gp_picture picture = {0};
    gp_rect area;
    gp_status status = gp_bench_restore(bench, call, error);
    if (status == GP_OK)
        status = paint(&picture, &area, bench->book, which, error);
    if (status == GP_OK)
        status = gp_api_send_picture(call, &picture, area, error);
    gp_picture_free(&picture);
    gp_bench_give_back(bench, call);
    return status;
}
