/* Sets the rules, with their worked examples. */
#include "publish/book/matter.h"

#include "publish/book/symbols.h"

#include <math.h>
#include <string.h>

static void set_captioned_grid(gp_flow *flow, const gp_grid_view *view, const gp_grid_style *style,
                               const char *caption)
{
    gp_type type = flow->design.small;
    type.face = GP_ITALIC;
    gp_draw_grid(gp_flow_picture(flow), view, style, (gp_square){0, 0, flow->width});
    flow->y = flow->width + type.size / 2;
    gp_flow_text(flow, &type, caption);
}

/* A puzzle beside its solution, or above it where they would be too small to read so. They share
 * a page or are left out, since a solution alone would pass for that of a puzzle facing it. */
static void set_example(gp_flow *flow, const gp_manuscript *book, const gp_record *example,
                        const gp_grid_style *style, gp_cells shaded)
{
    const double gap = GP_FIGURE_GAP * flow->design.body.size;
    const double caption = 3.5 * flow->design.small.size;
    gp_grid_view views[] = {
        {.puzzle = &example->puzzle, .highlighted = shaded},
        {.puzzle = &example->puzzle, .entries = &example->solution, .highlighted = shaded}};
    const char *const captions[] = {"example", "example_solved"};
    double least = fmax(gp_grid_least_side(&views[0], style), gp_grid_least_side(&views[1], style));
    double side = fmax(least, fmin((flow->width - gap) / 2, flow->height / 2));
    const bool is_stacked = side > (flow->width - gap) / 2;
    const double stack = 2 * (side + caption) + gap;
    if (side > flow->width || (is_stacked ? stack : side + caption) > flow->height)
        return;
    gp_flow_space(flow, 1.4);
    double room = flow->height - flow->y - caption;
    if (room >= fmax(least, 0.7 * side))
        side = fmin(side, room);
    gp_flow_need(flow, is_stacked ? stack : side + caption);
    const double top = flow->y;
    double bottom = top;
    for (int i = 0; i < 2; i++) {
        gp_flow figure = gp_flow_start(&flow->design, side, INFINITY);
        set_captioned_grid(&figure, &views[i], style, gp_word(book, "labels", captions[i]));
        flow->y = is_stacked ? bottom + i * gap : top;
        gp_flow_join(flow, &figure, is_stacked ? 0 : i * (side + gap));
        bottom = fmax(bottom, flow->y);
    }
    flow->y = bottom;
}

void gp_set_rules_of(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->record->puzzle.rules;
    const gp_rules_example *example = gp_content_example(&book->content, rules);
    gp_flow_markup(flow, gp_rules_phrase(&flow->arena, book, "rules", puzzle));
    gp_grid_style style = book->styles[puzzle->section];
    style.bare_solutions = false; /* an example shows how its answer keeps the rule */
    gp_hidden_word hidden = {0};
    gp_spelling word;
    if (gp_puzzle_word(book, puzzle)) {
        if (!example || !example->record ||
            !gp_example_word(&word, &flow->arena, book, rules->size))
            return;
        hidden = gp_hide_word(&word, example->record);
        memcpy(style.symbols, hidden.symbols, sizeof style.symbols);
    }
    if (example && example->record)
        set_example(flow, book, example->record, &style, hidden.cells);
}

static bool same_rules(const gp_manuscript *book, const gp_book_puzzle *a, const gp_book_puzzle *b)
{
    const gp_rules *first = &a->record->puzzle.rules;
    const gp_rules *second = &b->record->puzzle.rules;
    const gp_grid_style *styles = book->styles;
    return first->size == second->size && gp_shown_alike(book, a, b) &&
           gp_variant_as_named(first->variant) == gp_variant_as_named(second->variant) &&
           !memcmp(styles[a->section].symbols, styles[b->section].symbols, sizeof styles->symbols);
}

static void set_kind_heading(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->record->puzzle.rules;
    const char *name = gp_word(book, "variants", gp_variant_name(rules->variant).text);
    const char *kind = gp_section_kind(gp_section_of(book, puzzle));
    if (kind && gp_traits_of(rules->variant).is_plain)
        name = gp_word(book, "symbols", kind);
    gp_flow_heading(flow,
                    gp_arena_printf(&flow->arena, "%s %d×%d", name, rules->size, rules->size));
}

static double height_of_rules(const gp_flow *flow, const gp_manuscript *book,
                              const gp_book_puzzle *puzzle)
{
    gp_flow trial = gp_flow_start(&flow->design, flow->width, flow->height);
    set_kind_heading(&trial, book, puzzle);
    gp_set_rules_of(&trial, book, puzzle);
    double height = gp_flow_depth(&trial);
    gp_flow_free(&trial);
    return height;
}

void gp_set_rules(gp_flow *flow, const gp_manuscript *book)
{
    GP_LIST(const gp_book_puzzle *) kinds = {0};
    for (size_t i = 0; i < book->content.puzzles.count; i++) {
        const gp_book_puzzle *puzzle = &book->content.puzzles.items[i];
        size_t kind = 0;
        while (kind < kinds.count && !same_rules(book, kinds.items[kind], puzzle))
            kind++;
        if (kind == kinds.count)
            GP_PUSH(&kinds, puzzle);
    }
    gp_flow_title(flow, gp_word(book, "headings", "rules"));
    for (size_t i = 0; i < kinds.count; i++) {
        if (i > 0)
            gp_flow_need(flow, height_of_rules(flow, book, kinds.items[i]));
        if (kinds.count > 1)
            set_kind_heading(flow, book, kinds.items[i]);
        gp_set_rules_of(flow, book, kinds.items[i]);
        gp_flow_space(flow, 1.4);
        /* After the last kind, it would often have a page to itself. It speaks of numbers. */
        if (i == 0 && !gp_section_kind(gp_section_of(book, kinds.items[i]))) {
            gp_flow_markup(flow, gp_word(book, "rules", "advice"));
            gp_flow_space(flow, 1.4);
        }
    }
    free((void *)kinds.items);
}
