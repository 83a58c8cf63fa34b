#include "publish/book/plan.h"

#include "publish/book/lesson.h"
#include "publish/book/plan_pass.h"
#include "publish/book/symbols.h"

#define MOST_PASSES 12

static int next_page(const gp_pass *run)
{
    return (int)run->plan->pages.count + 1;
}

static void add_blank(gp_pass *run)
{
    GP_PUSH(&run->plan->pages, (gp_page){0});
}

static void go_to_recto(gp_pass *run)
{
    if (run->plan->frame.mirror && next_page(run) % 2 == 0)
        add_blank(run);
}

static void add_heading(gp_pass *run, const char *title, const char *detail)
{
    GP_PUSH(&run->plan->outline, (gp_heading){title, detail, next_page(run)});
}

/* Takes over the flow's pages. */
static void add_flow(gp_pass *run, gp_flow *flow, bool has_footer)
{
    for (size_t i = 0; i < flow->pages.count; i++)
        GP_PUSH(&run->plan->pages,
                (gp_page){.text = flow->pages.items[i], .has_footer = has_footer});
    flow->pages.count = 0;
    gp_flow_free(flow);
}

static void add_notes(gp_pass *run, const char *title, int count)
{
    for (int i = 0; i < count; i++) {
        gp_flow flow = gp_pass_flow(run);
        gp_set_notes(&flow, *title ? title : gp_word(run->book, "labels", "notes"));
        add_flow(run, &flow, true);
    }
}

/* The pages that need nothing but the book, and the wording's name for any title. */
static const struct usual_page {
    void (*set)(gp_flow *flow, const gp_manuscript *book);
    const char *group, *key;
} usual_pages[GP_MATTER_TEXT + 1] = {
    [GP_MATTER_COPYRIGHT] = {gp_set_copyright, NULL, NULL},
    [GP_MATTER_RULES] = {gp_set_rules, "headings", "rules"},
    [GP_MATTER_HOW_TO] = {gp_set_how_to, "headings", "how_to"},
    [GP_MATTER_BELONGS_TO] = {gp_set_belongs_to, NULL, NULL},
    [GP_MATTER_TRACKER] = {gp_set_tracker, "pages", "tracker"},
};

static void add_text(gp_pass *run, const gp_matter *matter)
{
    const gp_manuscript *book = run->book;
    const struct usual_page *usual = &usual_pages[matter->kind];
    const char *title = usual->key ? gp_word(book, usual->group, usual->key) : "";
    gp_flow flow = gp_pass_flow(run);
    if (usual->set) {
        usual->set(&flow, book);
    } else if (matter->kind == GP_MATTER_TITLE) {
        go_to_recto(run);
        gp_set_title_page(&flow, book, run->layout->subtitle);
    } else if (matter->kind == GP_MATTER_CONTENTS) {
        gp_set_contents(&flow, book, &run->last->outline);
    } else if (matter->kind == GP_MATTER_ALSO_BY) {
        title = gp_also_by_title(&run->plan->arena, book, matter);
        gp_set_also_by(&flow, book, matter);
    } else {
        title = matter->title;
        gp_set_own_page(&flow, matter);
    }
    if (*title && matter->is_listed)
        add_heading(run, title, "");
    add_flow(run, &flow, *title || matter->kind == GP_MATTER_CONTENTS);
}

static void add_matter(gp_pass *run, const gp_matter_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const gp_matter *matter = &list->items[i];
        if (matter->kind == GP_MATTER_BLANK || matter->kind == GP_MATTER_PLATE)
            GP_PUSH(&run->plan->pages, (gp_page){.plate = matter->image});
        else if (matter->kind == GP_MATTER_NOTES)
            add_notes(run, matter->title, matter->pages);
        else
            add_text(run, matter);
    }
}

static const char *describe(gp_pass *run, gp_stretch stretch)
{
    int first = run->book->content.puzzles.items[stretch.first].number;
    int last = run->book->content.puzzles.items[stretch.end - 1].number;
    return gp_phrase(&run->plan->arena, run->book, "labels", first == last ? "puzzle" : "range",
                     GP_PLACEHOLDERS({"number", .number = first}, {"first", .number = first},
                                     {"last", .number = last}));
}

/* Starts a part of the book, on an opening page if it has one. */
static void open_part(gp_pass *run, const gp_opener *opener, bool has_page)
{
    if (has_page)
        go_to_recto(run);
    add_heading(run, opener->title, opener->detail);
    if (!has_page)
        return;
    gp_flow flow = gp_pass_flow(run);
    gp_set_opener(&flow, run->book, opener);
    add_flow(run, &flow, false);
}

static int week_of(const gp_pass *run, size_t puzzle)
{
    return run->layout->sections.items[run->book->content.puzzles.items[puzzle].section].pupil.week;
}

/* Each week of a class has its own. */
static gp_status add_solutions(gp_pass *run, gp_stretch stretch, bool has_page, gp_error *error)
{
    const gp_manuscript *book = run->book;
    for (gp_stretch week = {stretch.first, stretch.first}; week.end < stretch.end;
         week.first = week.end) {
        while (week.end < stretch.end && week_of(run, week.end) == week_of(run, week.first))
            week.end++;
        gp_opener opener = {.detail = describe(run, week), .level = GP_NO_LEVEL};
        opener.title =
            gp_week_phrase(&run->plan->arena, book, gp_word(book, "headings", "solutions"),
                           book->content.puzzles.items[week.first].section);
        if (book->layout.is_class)
            go_to_recto(run);
        open_part(run, &opener, has_page);
        GP_TRY(gp_plan_answers(run, GP_ROLE_SOLUTION, run->layout->solutions_per_page, week,
                               opener.title, error));
    }
    return GP_OK;
}

static gp_status add_hints(gp_pass *run, gp_stretch stretch, gp_error *error)
{
    const gp_content *content = &run->book->content;
    if (!gp_content_has_hints(content, stretch))
        return GP_OK;
    gp_stretch hinted = stretch;
    while (!content->puzzles.items[hinted.first].hint)
        hinted.first++;
    while (!content->puzzles.items[hinted.end - 1].hint)
        hinted.end--;
    gp_opener opener = {
        .title = gp_word(run->book, "headings", "hints"),
        .detail = describe(run, hinted),
        .is_hints = true,
        .level = GP_NO_LEVEL,
        .text = gp_prose_parse(&run->plan->arena, gp_word(run->book, "steps", "hints_intro"))};
    open_part(run, &opener, run->layout->openers);
    return gp_plan_answers(run, GP_ROLE_HINT, run->layout->hints_per_page, stretch, opener.title,
                           error);
}

static gp_level shared_level(const gp_content *content, gp_stretch stretch)
{
    gp_level level = content->puzzles.items[stretch.first].record->level;
    for (size_t i = stretch.first; i < stretch.end; i++)
        if (content->puzzles.items[i].record->level != level)
            return GP_NO_LEVEL;
    return level;
}

/* Whether a puzzle's size, variant or use of pictures or words differs from that of the one before.
 */
static bool is_new_kind(const gp_manuscript *book, size_t index)
{
    const gp_book_puzzle *puzzle = &book->content.puzzles.items[index];
    return !index || !gp_same_rule(book, puzzle - 1, puzzle);
}

/* Adds sections `first` to `end` - 1, which go under the first one's title. */
static gp_status add_chapter(gp_pass *run, size_t first, size_t end, gp_error *error)
{
    const gp_content *content = &run->book->content;
    const gp_section *sections = run->layout->sections.items;
    gp_stretch all = {content->sections.items[first].first, content->sections.items[end - 1].end};
    bool has_rules = gp_layout_has(run->layout, GP_MATTER_RULES);
    gp_opener opener = {.title = gp_section_title(&run->plan->arena, run->book, first),
                        .detail = describe(run, all),
                        .ordinal = (int)sections[first].chapter + 1,
                        .image = sections[first].image,
                        .level = shared_level(content, all),
                        .text = sections[first].text,
                        .lesson = gp_chapter_lesson(content, first)};
    if (!has_rules && is_new_kind(run->book, all.first))
        opener.rules_of = &content->puzzles.items[all.first];
    if (run->layout->is_class) /* two pupils cannot share a leaf */
        go_to_recto(run);
    open_part(run, &opener, sections[first].opener);
    for (size_t i = first; i < end; i++)
        GP_TRY(gp_plan_grids(run, GP_ROLE_PUZZLE, sections[i].per_page, content->sections.items[i],
                             opener.title, error));
    if (run->layout->solutions == GP_SOLUTIONS_AFTER_SECTION)
        return add_solutions(run, all, false, error);
    return GP_OK;
}

/* Pages left over on the last sheet are for notes, but for the back, which stays blank. */
static void add_booklet_ending(gp_pass *run)
{
    int spare = (GP_BOOKLET_PAGES - (next_page(run) - 1) % GP_BOOKLET_PAGES) % GP_BOOKLET_PAGES;
    add_notes(run, "", spare - 1);
    if (spare)
        add_blank(run);
}

/* A book that is a little short for its printer is made up with pages for notes. One that is far
 * short is left for preflight to refuse. */
static void add_ending(gp_pass *run)
{
    const gp_printer *printer = &run->layout->printer;
    int short_by = printer->fewest_pages - next_page(run); /* a blank page makes up the last */
    if (short_by > 0 && !gp_printer_falls_short(printer, next_page(run) - 1)) {
        run->plan->padding = short_by;
        add_notes(run, "", short_by);
    }
    if (run->layout->booklet.width > 0) {
        add_booklet_ending(run);
        return;
    }
    if (printer->last_page_blank)
        add_blank(run);
    if (printer->bound)
        go_to_recto(run);
}

static gp_status add_book(gp_pass *run, gp_error *error)
{
    const gp_layout *layout = run->layout;
    gp_stretch all = {0, run->book->content.puzzles.count};
    add_matter(run, &layout->front);
    for (size_t first = 0, end; first < layout->sections.count; first = end) {
        for (end = first + 1; end < layout->sections.count && gp_section_continues(layout, end);)
            end++;
        GP_TRY(add_chapter(run, first, end, error));
    }
    GP_TRY(add_hints(run, all, error));
    if (layout->solutions == GP_SOLUTIONS_BACK)
        GP_TRY(add_solutions(run, all, layout->openers, error));
    add_matter(run, &layout->back);
    add_ending(run);
    return GP_OK;
}

static gp_status add_separate_solutions(gp_pass *run, gp_error *error)
{
    gp_stretch all = {0, run->book->content.puzzles.count};
    run->plan->is_separate = true;
    if (gp_layout_has(run->layout, GP_MATTER_TITLE)) {
        gp_flow flow = gp_pass_flow(run);
        gp_set_title_page(&flow, run->book, gp_word(run->book, "headings", "solutions"));
        add_flow(run, &flow, false);
    }
    return add_solutions(run, all, false, error);
}

static gp_status make_frame(gp_pass *run, gp_error *error)
{
    size_t count = run->layout->sections.count;
    const char **titles = gp_arena_alloc(&run->plan->arena, count + 2, sizeof *titles);
    for (size_t i = 0; i < count; i++)
        titles[i] = gp_section_title(&run->plan->arena, run->book, i);
    titles[count++] = gp_word(run->book, "headings", "hints");
    titles[count++] = gp_word(run->book, "headings", "solutions");
    return gp_frame_make(&run->plan->frame, run->book, run->assumed_pages, titles, count,
                         gp_widest_asides(&run->plan->arena, run->book, gp_pass_widest_page(run)),
                         error);
}

static bool has_settled(const gp_pass *run)
{
    const gp_plan *plan = run->plan;
    if (plan->pages.count != run->last->pages.count)
        return false;
    for (size_t i = 0; i < plan->outline.count; i++)
        if (plan->outline.items[i].page != run->last->outline.items[i].page)
            return false;
    return true;
}

static gp_status settle(gp_plan *plan, const gp_manuscript *book, int assumed_pages,
                        gp_status (*add_pages)(gp_pass *run, gp_error *error), gp_error *error)
{
    *plan = (gp_plan){0};
    for (int i = 0; i < MOST_PASSES; i++) {
        gp_plan last = *plan;
        *plan = (gp_plan){.book = book};
        plan->pages_of =
            gp_arena_alloc(&plan->arena, book->content.puzzles.count, sizeof *plan->pages_of);
        gp_pass run = {plan, book, &book->layout, &last, .assumed_pages = assumed_pages};
        gp_status status = make_frame(&run, error);
        if (status == GP_OK)
            status = add_pages(&run, error);
        bool is_done = status != GP_OK || has_settled(&run);
        gp_plan_free(&last);
        if (is_done)
            return status;
        if ((int)plan->pages.count > assumed_pages)
            assumed_pages = (int)plan->pages.count;
    }
    return GP_FAIL(error, GP_REFUSED, "the page numbers do not settle; set the inside margin");
}

gp_status gp_plan_make(gp_plan *plan, const gp_manuscript *book, gp_error *error)
{
    return settle(plan, book, 0, add_book, error);
}

gp_status gp_plan_solutions(gp_plan *plan, gp_plan *puzzles, gp_error *error)
{
    GP_TRY(settle(plan, puzzles->book, (int)puzzles->pages.count, add_separate_solutions, error));
    for (size_t i = 0; i < plan->book->content.puzzles.count; i++) {
        puzzles->pages_of[i].in[GP_ROLE_SOLUTION] = plan->pages_of[i].in[GP_ROLE_SOLUTION];
        plan->pages_of[i] = puzzles->pages_of[i];
    }
    return GP_OK;
}

void gp_plan_free(gp_plan *plan)
{
    for (size_t i = 0; i < plan->pages.count; i++)
        gp_picture_free(&plan->pages.items[i].text);
    free(plan->pages.items);
    free(plan->outline.items);
    gp_arena_free(&plan->arena);
    *plan = (gp_plan){0};
}
