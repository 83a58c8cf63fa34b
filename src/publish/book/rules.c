/* Sets the rules, with their worked examples. */
#include "publish/book/matter.h"

#include "draw/board_key.h"
#include "draw/moves.h"
#include "publish/book/symbols.h"

#include <math.h>
#include <string.h>

/* In body sizes. */
#define DIAGRAM_CELL 1.35
#define NARROWEST_WORDS 18
#define KEY_SIDE 6.5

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
    gp_grid_view views[] = {{.puzzle = &example->puzzle, .highlighted = shaded},
                            {.puzzle = &example->puzzle,
                             .entries = &example->solution,
                             .highlighted = shaded,
                             .is_example = true}};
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

static void set_diagram(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle,
                        double side)
{
    gp_grid_style style = book->styles[puzzle->section];
    style.pictures = NULL; /* the words name the digit in it */
    memset(style.symbols, 0, sizeof style.symbols);
    gp_flow_need(flow, side);
    gp_draw_move_diagram(gp_flow_picture(flow), puzzle->record->puzzle.rules.variant, &style,
                         gp_flow_figure(flow, side));
}

/* A rule about chess moves has its diagram beside the words, or under them in a narrow column. */
static void set_words(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const int cells = gp_move_diagram_size(puzzle->record->puzzle.rules.variant);
    const char *words = gp_rules_phrase(&flow->arena, book, GP_FULL_RULES, puzzle);
    const double em = flow->design.body.size;
    const double side = fmin(cells * DIAGRAM_CELL * em, flow->width);
    const double beside = flow->width - side - GP_FIGURE_GAP * em;
    if (!cells) {
        gp_flow_markup(flow, words);
        return;
    }
    if (beside < NARROWEST_WORDS * em) {
        gp_flow_markup(flow, words);
        gp_flow_space(flow, 1);
        set_diagram(flow, book, puzzle, side);
    } else {
        gp_flow text = gp_flow_start(&flow->design, beside, flow->height);
        gp_flow_markup(&text, words);
        gp_flow_need(flow, gp_flow_depth(&text));
        set_diagram(flow, book, puzzle, side);
        gp_flow_join(flow, &text, flow->width - beside);
    }
    gp_flow_clear(flow);
}

/* A row of small plans of a board, one for each of its grids. */
static void set_keys(gp_flow *flow, const gp_lattice *lattice, const gp_grid_style *style)
{
    const double gap = GP_FIGURE_GAP * flow->design.body.size;
    const double side =
        fmin(KEY_SIDE * flow->design.body.size, (flow->width + gap) / lattice->grid_count - gap);
    const double width = lattice->grid_count * (side + gap) - gap;
    gp_flow_space(flow, 1);
    gp_flow_need(flow, side);
    for (int grid = 0; grid < lattice->grid_count; grid++)
        gp_draw_board_key(
            gp_flow_picture(flow), lattice, grid, style,
            (gp_square){gp_flow_x(flow, 0, width) + grid * (side + gap), flow->y, side});
    flow->y += side;
}

void gp_set_rules_of(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->record->puzzle.rules;
    const gp_rules_example *example = gp_content_example(&book->content, rules);
    set_words(flow, book, puzzle);
    gp_grid_style style = book->styles[puzzle->section];
    if (gp_lattice_of(rules)->board)
        set_keys(flow, gp_lattice_of(rules), &style);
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
    const gp_grid_style *styles = book->styles;
    return gp_same_rule(book, a, b) &&
           !memcmp(styles[a->section].symbols, styles[b->section].symbols, sizeof styles->symbols);
}

static void set_kind_heading(gp_flow *flow, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->record->puzzle.rules;
    const char *name = gp_variant_phrase(&flow->arena, book, puzzle);
    if (!gp_lattice_of(rules)->board)
        name = gp_arena_printf(&flow->arena, "%s %d×%d", name, rules->size, rules->size);
    gp_flow_heading(flow, name);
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
