#include "publish/book/dummy.h"

#include "publish/book/preflight.h"

/* The dummy leaves out whatever depends on the puzzles, so it is never longer than the book. */
static void add_section(gp_manuscript *book, const gp_demand *section)
{
    static const gp_hint briefest = {.technique = GP_HIDDEN_SINGLE, .placed.digit = 1};
    gp_content *content = &book->content;
    const gp_level hints_from = book->layout.hints_from;
    const size_t first = content->puzzles.count;
    for (int i = 0; i < section->count; i++) {
        gp_record *record = section->records[i];
        bool has_hint = hints_from != GP_NO_LEVEL && record->level >= hints_from;
        record->level = record->level == GP_NO_LEVEL ? GP_EASY : record->level;
        gp_book_puzzle puzzle = {record, book->layout.first_number + (int)content->puzzles.count,
                                 content->sections.count, has_hint ? &briefest : NULL};
        GP_PUSH(&content->puzzles, puzzle);
    }
    GP_PUSH(&content->sections, (gp_stretch){first, content->puzzles.count});
}

/* Whether the book is too short even with all that the dummy leaves out. */
static bool is_surely_short(const gp_manuscript *book, int pages)
{
    const gp_layout *layout = &book->layout;
    bool is_open_ended =
        gp_layout_has(layout, GP_MATTER_HOW_TO) || layout->hints_from != GP_NO_LEVEL;
    for (size_t i = 0; i < book->content.puzzles.count; i++)
        is_open_ended |=
            !gp_traits_of(book->content.puzzles.items[i].record->puzzle.rules.variant).is_unmarked;
    int examples = gp_layout_has(layout, GP_MATTER_RULES) ? (int)layout->sections.count : 0;
    return !is_open_ended && gp_printer_falls_short(&layout->printer, pages + 2 * examples);
}

static gp_status check_length(const gp_manuscript *book, int pages, gp_error *error)
{
    GP_TRY(gp_frame_check(&book->layout, pages, error));
    if (pages < book->layout.printer.fewest_pages && !is_surely_short(book, pages))
        return GP_OK;
    gp_preflight preflight = {.layout = &book->layout};
    gp_preflight_page_count(&preflight, pages);
    return gp_preflight_verdict(&preflight, error);
}

gp_status gp_dummy_check(gp_manuscript *book, const gp_demand *sections, gp_error *error)
{
    for (size_t i = 0; i < book->layout.sections.count; i++)
        add_section(book, &sections[i]);
    gp_plan plan = {0};
    gp_status status = gp_manuscript_finish(book, error);
    if (status == GP_OK)
        status = gp_plan_make(&plan, book, error);
    if (status == GP_OK)
        status = check_length(book, (int)plan.pages.count, error);
    gp_plan_free(&plan);
    gp_manuscript_empty(book);
    return status;
}
