/* Preflight without a file: each of the printer's rules, and every page that breaks it. */
#include "publish/book/press.h"
#include "review/studio/bench.h"
#include "review/studio/counts.h"

typedef struct finding {
    gp_rule rule;
    int page; /* as /api/book/page counts them; GP_COVER_PAGE; or 0 for the book as a whole */
    const char *message;
} finding;

typedef struct survey {
    const gp_book *book;
    gp_arena *arena;
    GP_LIST(finding) findings;
    gp_picture picture;
} survey;

/* `before` is the number of pages that are counted ahead of the plan's own. */
static void note_breaches(survey *check, const gp_preflight *preflight, int before)
{
    for (gp_rule rule = 0; rule < GP_RULE_COUNT; rule++) {
        const gp_breach *breach = &preflight->breaches[rule];
        if (breach->pages)
            GP_PUSH(&check->findings, (finding){rule, before + breach->first_page,
                                                gp_arena_strdup(check->arena, breach->message)});
    }
}

static gp_status check_pages(survey *check, const gp_plan *plan, int before, gp_error *error)
{
    const int count = (int)plan->pages.count;
    for (int page = 1; page <= count; page++) {
        GP_TRY(gp_check_cancelled(check->book->reporter, error));
        gp_report_progress(check->book->reporter, "checking pages", page, count);
        gp_preflight preflight = {.layout = &check->book->manuscript.layout};
        gp_picture_clear(&check->picture);
        gp_plan_paint(&check->picture, plan, page);
        gp_press_check_page(&preflight, &check->picture, plan, page);
        note_breaches(check, &preflight, before);
    }
    return GP_OK;
}

static gp_status check_book(survey *check, gp_error *error)
{
    const gp_book *book = check->book;
    gp_preflight whole = {.layout = &book->manuscript.layout};
    gp_preflight cover = whole;
    gp_preflight_plan(&whole, &book->plan);
    note_breaches(check, &whole, 0);
    gp_wrap wrap;
    if (gp_book_has_cover(book) &&
        gp_book_paint_cover(&check->picture, &wrap, book, error) == GP_OK)
        gp_preflight_picture(&cover, &check->picture, GP_COVER_PAGE,
                             (gp_rect){0, 0, wrap.media.width, wrap.media.height});
    note_breaches(check, &cover, 0);
    GP_TRY(check_pages(check, &book->plan, 0, error));
    return check_pages(check, &book->solutions, (int)book->plan.pages.count, error);
}

/* What each rule asks, or NULL where the printer has no such rule. */
static void word_rules(const char *words[GP_RULE_COUNT], gp_arena *arena, const gp_layout *layout)
{
    const gp_printer *printer = &layout->printer;
    const int most = gp_printer_most_pages(printer, layout->page.size, layout->paper);
    const struct {
        gp_rule rule;
        double figure;
        const char *before, *after;
    } limits[] = {
        {GP_RULE_PAGE_COUNT, printer->fewest_pages, "the book has ",
         most ? gp_arena_printf(arena, " to %d pages", most) : " pages or more"},
        {GP_RULE_BLANK_PAGES, printer->most_blank_pages, "at most ", " blank pages stand in a row"},
        {GP_RULE_TEXT_SIZE,
         printer->smallest_text > layout->fonts.smallest ? printer->smallest_text
                                                         : layout->fonts.smallest,
         "type is ", " pt or larger"},
        {GP_RULE_LINE_WIDTH, printer->thinnest_line, "lines are ", " pt or thicker"},
        {GP_RULE_GREY, printer->lightest_grey, "greys are ", "% or darker"},
        {GP_RULE_RESOLUTION, printer->image_dpi, "pictures have ", " dpi or more"},
    };
    words[GP_RULE_MARGINS] = "all ink is inside the margins";
    for (size_t i = 0; i < GP_COUNT_OF(limits); i++)
        if (limits[i].figure > 0)
            words[limits[i].rule] = gp_arena_printf(arena, "%s%g%s", limits[i].before,
                                                    limits[i].figure, limits[i].after);
}

static bool is_broken(const survey *check, gp_rule rule)
{
    for (size_t i = 0; i < check->findings.count; i++)
        if (check->findings.items[i].rule == rule)
            return true;
    return false;
}

static void write_rule(gp_json *json, const survey *check, gp_rule rule, const char *words)
{
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "rule", words);
    gp_json_begin_array(json, "breaches");
    for (size_t i = 0; i < check->findings.count; i++) {
        const finding *found = &check->findings.items[i];
        if (found->rule != rule)
            continue;
        gp_json_begin_object(json, NULL);
        if (found->page == GP_COVER_PAGE)
            gp_json_string(json, "page", "cover");
        else
            gp_json_integer(json, "page", found->page);
        gp_json_string(json, "message", found->message);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    gp_json_end_object(json);
}

typedef struct adviser {
    gp_json *json;
    const gp_book *book;
} adviser;

static void write_place(void *context, const char *note)
{
    const adviser *out = context;
    gp_faults faults = {0};
    gp_error worded;
    gp_error_set(&worded, GP_INVALID, "%s", note);
    gp_book_blame(&faults, out->book, &worded);
    gp_json_string(out->json, note, faults.list.items[0].path);
    gp_faults_free(&faults);
}

/* For each piece of advice, the key that it is about. */
static void write_places(gp_json *json, const gp_book *book)
{
    const gp_reporter reporter = {.note = write_place, .context = &(adviser){json, book}};
    gp_picture cover = {0};
    gp_wrap wrap;
    gp_error ignored; /* the preview has told of it */
    gp_json_begin_object(json, "places");
    gp_preflight_advise(&book->plan, &reporter);
    gp_advise_on_counts(book, &reporter);
    if (gp_wrap_make(&wrap, &book->manuscript.layout, (int)book->plan.pages.count, &ignored) ==
        GP_OK)
        gp_cover_paint(&cover, &book->manuscript, &wrap, &reporter, &ignored);
    gp_picture_free(&cover);
    gp_json_end_object(json);
}

/* What the printer's form asks, beyond the measures that a preview gives. */
static void write_order(gp_json *json, const gp_book *book)
{
    const gp_layout *layout = &book->manuscript.layout;
    const gp_barcode_source source = layout->printer.cover.barcode_from;
    gp_json_begin_object(json, "order");
    gp_json_string(json, "ink", gp_inking_names[layout->printer.ink]);
    gp_json_string(json, "paper", gp_paper_names[layout->paper]);
    gp_json_string(json, "binding", gp_binding_names[layout->printer.binding]);
    gp_json_string(json, "isbn", layout->isbn);
    gp_json_bool(json, "bleed", book->plan.frame.bleed > 0);
    gp_json_bool(json, "booklet", layout->booklet.width > 0);
    gp_json_string(json, "barcode",
                   *layout->isbn && source != GP_BARCODE_PRINTER ? "drawn"
                   : source == GP_BARCODE_ISBN                   ? "none"
                                                                 : "printer");
    gp_json_end_object(json);
}

static gp_status list_rules(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                            gp_error *error)
{
    (void)options;
    survey check = {bench->book, .arena = &call->form.arena};
    const char *words[GP_RULE_COUNT] = {0};
    word_rules(words, check.arena, &bench->book->manuscript.layout);
    gp_status status = check_book(&check, error);
    gp_json_begin_array(&call->json, "rules");
    for (gp_rule rule = 0; rule < GP_RULE_COUNT; rule++)
        if (words[rule] || is_broken(&check, rule))
            write_rule(&call->json, &check, rule, words[rule] ? words[rule] : "another rule");
    gp_json_end_array(&call->json);
    write_places(&call->json, bench->book);
    write_order(&call->json, bench->book);
    gp_picture_free(&check.picture);
    free(check.findings.items);
    return status;
}

gp_status gp_api_checklist(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, list_rules, error);
}
