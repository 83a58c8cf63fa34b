/* Plans the pages that hold grids. */
#include "publish/book/plan_pass.h"

#include <math.h>

/* A page that is to be cut up has a leaf to itself: this comes before it and after it. */
static void finish_leaf(gp_plan *plan, const gp_sheet *sheet)
{
    if (sheet->pieces > 0 && plan->frame.mirror && plan->pages.count % 2)
        GP_PUSH(&plan->pages, (gp_page){0});
}

static void add_grid_pages(gp_pass *run, const gp_sheet *sheet, gp_stretch stretch,
                           const char *title, const gp_picture *top)
{
    gp_plan *plan = run->plan;
    const gp_sheet *kept = gp_arena_copy(&plan->arena, sheet, 1, sizeof *sheet);
    size_t *indexes = gp_arena_alloc(&plan->arena, stretch.end - stretch.first, sizeof *indexes);
    gp_page *page = NULL;
    for (size_t i = stretch.first; i < stretch.end; i++) {
        if (sheet->role == GP_ROLE_HINT && !run->book->content.puzzles.items[i].hint)
            continue;
        if (!page || page->grid_count == sheet->columns * sheet->rows) {
            finish_leaf(plan, sheet);
            GP_PUSH(
                &plan->pages,
                (gp_page){.sheet = kept, .puzzles = indexes, .section = title, .has_footer = true});
            page = &plan->pages.items[plan->pages.count - 1];
            gp_picture_append(&page->text, top, (gp_placement){0});
        }
        *indexes++ = i;
        page->grid_count++;
        plan->pages_of[i].in[sheet->role] = (int)plan->pages.count;
    }
    finish_leaf(plan, sheet);
}

int gp_pass_widest_page(const gp_pass *run)
{
    int most = run->assumed_pages;
    int separate_pages = (int)run->book->content.puzzles.count + 1; /* at most */
    if (run->layout->solutions == GP_SOLUTIONS_SEPARATE && separate_pages > most)
        most = separate_pages;
    int eights = 8;
    for (; most >= 10; most /= 10)
        eights = eights * 10 + 8;
    return eights;
}

/* Fits the grids under whatever stands at the top of their pages, which it leaves in `top`. */
static gp_status fit_sheet(gp_sheet *out, gp_flow *top, gp_pass *run, gp_role role,
                           gp_arrangement arrangement, gp_stretch stretch, const char *title,
                           gp_error *error)
{
    const gp_book_puzzle *first = &run->book->content.puzzles.items[stretch.first];
    *top = gp_pass_flow(run);
    if (run->layout->worksheet)
        gp_set_worksheet_top(top, run->book, title, role == GP_ROLE_PUZZLE ? first : NULL);
    const bool has_rule_above = role == GP_ROLE_PUZZLE && run->layout->labels[GP_LABEL_RULE] &&
                                run->layout->theme.labels.once &&
                                gp_all_alike(run->book, stretch, gp_same_rule);
    if (has_rule_above && !run->layout->worksheet) {
        gp_flow_text(top, &top->design.small,
                     gp_rules_phrase(&top->arena, run->book, GP_SHORT_RULES, first));
        gp_flow_space(top, 0.6);
    }
    double used = gp_flow_depth(top);
    gp_sheet_request request = {
        .role = role,
        .arrangement = arrangement,
        .puzzles = stretch,
        .has_rule_above = has_rule_above,
        .frame = &run->plan->frame,
        .room = {0, used, run->plan->frame.width, run->plan->frame.height - used},
        .widest_page = gp_pass_widest_page(run)};
    return gp_sheet_fit(out, run->book, &request, error);
}

gp_status gp_plan_grids(gp_pass *run, gp_role role, gp_arrangement arrangement, gp_stretch stretch,
                        const char *title, gp_error *error)
{
    gp_sheet sheet;
    gp_flow top;
    gp_status status = fit_sheet(&sheet, &top, run, role, arrangement, stretch, title, error);
    if (status == GP_OK)
        add_grid_pages(run, &sheet, stretch, title, gp_flow_picture(&top));
    gp_flow_free(&top);
    return status;
}

static bool needs_like_room(gp_role role, const gp_rules *a, const gp_rules *b)
{
    return fmax(gp_cells_across(a, role), GP_USUAL_SIZE) ==
               fmax(gp_cells_across(b, role), GP_USUAL_SIZE) &&
           gp_traits_of(a->variant).has_cages == gp_traits_of(b->variant).has_cages;
}

/* Where the layout leaves it open, a section of much larger grids gets pages of its own, so that it
 * does not make every other answer large. So does another variant, if each page names its own. */
static bool share_pages(const gp_manuscript *book, gp_role role, gp_arrangement arrangement,
                        const gp_book_puzzle *a, const gp_book_puzzle *b)
{
    const gp_layout *layout = &book->layout;
    if (layout->theme.labels.once && layout->labels[GP_LABEL_VARIANT] &&
        !gp_same_variant(book, a, b))
        return false;
    return arrangement.count ||
           needs_like_room(role, &a->record->puzzle.rules, &b->record->puzzle.rules);
}

gp_status gp_plan_answers(gp_pass *run, gp_role role, gp_arrangement arrangement,
                          gp_stretch stretch, const char *title, gp_error *error)
{
    const gp_content *content = &run->book->content;
    while (stretch.first < stretch.end) {
        const gp_book_puzzle *puzzles = content->puzzles.items;
        gp_stretch like = {stretch.first, stretch.first};
        while (like.end < stretch.end &&
               share_pages(run->book, role, arrangement, &puzzles[like.first], &puzzles[like.end]))
            like.end = content->sections.items[content->puzzles.items[like.end].section].end;
        if (role != GP_ROLE_HINT || gp_content_has_hints(content, like))
            GP_TRY(gp_plan_grids(run, role, arrangement, like, title, error));
        stretch.first = like.end;
    }
    return GP_OK;
}
