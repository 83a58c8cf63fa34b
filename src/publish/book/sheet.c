#include "publish/book/sheet.h"

#include "base/text.h"
#include "publish/book/frame.h"
#include "publish/book/symbols.h"
#include "publish/book/tray.h"
#include "publish/book/trims.h"

#include <math.h>

/* In body sizes. */
#define PUZZLE_GAP 1.7
#define ANSWER_GAP 1.6
#define WIDEST_COLUMN 13.0
#define GAP_CLEARANCE 0.6

#define ROOMY_CELL (10.1 * GP_MM) /* 10 mm inside the frame */
#define ROOMIER_CELL (13 * GP_MM) /* for small grids, which are for small hands, and for cages */
#define ROOMY_ANSWER_CELL (5 * GP_MM)
#define LEGIBLE_CELL (4 * GP_MM)
#define LEGIBLE_BOARD_CELL (3.6 * GP_MM)
#define BOARDS_APART (16 * GP_MM) /* wider than a gap in one, or two would look like one */
#define ROOMY_CAGED_CELL (7.5 * GP_MM)

/* The counts that are tried when the layout gives none, the most first. */
static const int usual_counts[] = {12, 9, 6, 4, 2, 1};
static const int most_by_default[GP_ROLE_COUNT] = {6, 6, 12};

/* One request, and what its puzzles need whichever way they are arranged. */
typedef struct fitting {
    const gp_manuscript *book;
    const gp_sheet_request *request;
    GP_LIST(const gp_book_puzzle *) samples; /* between them, they have the longest labels */
    double least, roomy;                     /* sides */
    double gap, gap_over_head;               /* a line of labels does some of the parting itself */
    double pieces;
    bool one_variant, has_boards;
} fitting;

gp_grid_view gp_role_view(const gp_manuscript *book, const gp_book_puzzle *puzzle, gp_role role)
{
    gp_grid_view view = {.puzzle = &puzzle->record->puzzle};
    view.highlighted = gp_puzzle_word_cells(book, puzzle);
    if (role == GP_ROLE_PUZZLE) {
        view.pencil_marks = book->layout.sections.items[puzzle->section].pencil_marks;
    } else if (role == GP_ROLE_HINT) {
        view.entries = &puzzle->hint->digits;
        view.highlighted = puzzle->hint->cells;
        view.grids = 1U << puzzle->hint->grid;
    } else {
        view.entries = &puzzle->record->solution;
    }
    return view;
}

int gp_cells_across(const gp_rules *rules, gp_role role)
{
    return role == GP_ROLE_HINT ? rules->size : gp_lattice_of(rules)->side;
}

static double roomy_side(const gp_theme *theme, const gp_rules *rules, gp_role role)
{
    const int side = gp_cells_across(rules, role);
    const bool is_bare = role == GP_ROLE_SOLUTION && theme->grid.bare_solutions;
    if (role != GP_ROLE_PUZZLE && !is_bare && gp_traits_of(rules->variant).has_cages)
        return GP_USUAL_SIZE * ROOMY_CAGED_CELL;
    const double legible = side > GP_MAX_SIZE ? LEGIBLE_BOARD_CELL : LEGIBLE_CELL;
    if (role != GP_ROLE_PUZZLE)
        return fmax(GP_USUAL_SIZE * ROOMY_ANSWER_CELL, side * legible);
    const gp_traits traits = gp_traits_of(rules->variant);
    bool roomier = rules->size < GP_USUAL_SIZE || traits.has_cages || traits.has_marks;
    return side * (roomier ? ROOMIER_CELL : ROOMY_CELL);
}

static double capped(const fitting *fit, gp_role role, double side)
{
    double largest = fit->book->layout.grid.largest;
    return largest > 0 && role == GP_ROLE_PUZZLE ? fmin(side, largest) : side;
}

/* A board can be legible on a page where nobody could write in it. Unless the layout asks for one
 * so small, that is refused. */
static double least_side(const fitting *fit, const gp_grid_view *view, const gp_grid_style *style)
{
    const gp_lattice *lattice = gp_lattice_of(&view->puzzle->rules);
    const double legible = gp_grid_least_side(view, style);
    if (!lattice->board || fit->request->role != GP_ROLE_PUZZLE)
        return legible;
    gp_square room = {.side = lattice->side * GP_SMALLEST_CELL * GP_MM};
    room.side += room.side - gp_grid_frame(view, style, room).side;
    return fmax(legible, capped(fit, GP_ROLE_PUZZLE, room.side));
}

/* Finding the least side takes as long as drawing the grid, and is the same for these. */
static bool is_drawn_alike(const gp_book_puzzle *a, const gp_book_puzzle *b)
{
    const gp_rules *rules[] = {&a->record->puzzle.rules, &b->record->puzzle.rules};
    return a->section == b->section && rules[0]->size == rules[1]->size &&
           rules[0]->variant == rules[1]->variant;
}

/* Labels differ by level, hint and time, so the last puzzle (with the highest number) and the
 * slowest of each level stand for all. Hints, IDs, words and names are each their own, and so are
 * the labels of puzzles that are of several kinds. */
static void survey(fitting *fit)
{
    const gp_manuscript *book = fit->book;
    const gp_role role = fit->request->role;
    const gp_theme *theme = &book->layout.theme;
    const bool *labels = book->layout.labels;
    const bool names_kinds = (labels[GP_LABEL_VARIANT] || labels[GP_LABEL_RULE]) &&
                             !gp_all_alike(book, fit->request->puzzles, gp_same_rule);
    const bool each = role == GP_ROLE_HINT || labels[GP_LABEL_ID] || names_kinds ||
                      book->marked_both_ways || book->layout.is_class;
    fit->one_variant = gp_all_alike(book, fit->request->puzzles, gp_same_variant);
    int slowest[GP_LEVEL_COUNT][2] = {{0}};
    for (size_t i = fit->request->puzzles.end; i-- > fit->request->puzzles.first;) {
        const gp_book_puzzle *puzzle = &book->content.puzzles.items[i];
        if (role == GP_ROLE_HINT && !puzzle->hint)
            continue;
        gp_grid_view view = gp_role_view(book, puzzle, role);
        if (role == GP_ROLE_HINT || i + 1 == fit->request->puzzles.end ||
            !is_drawn_alike(puzzle, puzzle + 1))
            fit->least = fmax(fit->least, least_side(fit, &view, &book->styles[puzzle->section]));
        fit->has_boards |= gp_traits_of(view.puzzle->rules.variant).is_board;
        fit->roomy =
            fmax(fit->roomy, theme->page.cells * roomy_side(theme, &view.puzzle->rules, role));
        int time = puzzle->record->rating.minute_tenths - GP_NO_MINUTES + 1;
        int *longest = &slowest[puzzle->record->level][puzzle->hint != NULL];
        if (role == GP_ROLE_PUZZLE)
            fit->pieces = fmax(fit->pieces, gp_pieces_share(book, puzzle));
        if (each || time > *longest || gp_puzzle_word(book, puzzle))
            GP_PUSH(&fit->samples, puzzle);
        *longest = time > *longest ? time : *longest;
    }
}

static gp_labelled sample(const fitting *fit, const gp_sheet *sheet, size_t index)
{
    const gp_book_puzzle *puzzle = fit->samples.items[index];
    const int page = fit->request->widest_page;
    const bool has_solution = fit->book->layout.solutions != GP_SOLUTIONS_NONE;
    return (gp_labelled){fit->book, sheet, puzzle,
                         .pages = {{page, puzzle->hint ? page : 0, has_solution ? page : 0}}};
}

static double most_of(const fitting *fit, const gp_sheet *sheet,
                      double (*measure)(const gp_labelled *grid))
{
    double most = 0;
    for (size_t i = 0; i < fit->samples.count; i++) {
        gp_labelled grid = sample(fit, sheet, i);
        most = fmax(most, measure(&grid));
    }
    return most;
}

static double caption_height(const gp_labelled *grid)
{
    const gp_type *type = &grid->book->design.small;
    gp_arena arena = {0};
    const char *caption = gp_label_caption(&arena, grid);
    double height = gp_text_height(type, caption, grid->sheet->side);
    height += height > 0 ? type->size / 2 : 0;
    if (gp_has_tray(grid))
        height = gp_tray_height(grid, caption);
    gp_arena_free(&arena);
    return height;
}

static double share(double length, int count, double gap)
{
    return (length - (count - 1) * gap) / count;
}

/* Grids that are larger than they need be give up a little, to stand further apart. */
static double eased(const fitting *fit, double side, int neighbours)
{
    double enough = fmax(fit->roomy, fit->least);
    return neighbours > 1 && side > enough ? fmax(enough, side - fit->gap / 2) : side;
}

/* A smaller grid may need a deeper caption, which makes it smaller still; so repeat until the
 * caption fits. The side is 0 if the labels cannot. */
static gp_sheet with_labels_above(const fitting *fit, gp_sheet sheet)
{
    const gp_rect room = fit->request->room;
    sheet.head = gp_label_head_height(fit->book, sheet.role);
    for (;;) {
        double height =
            share(room.height, sheet.rows, fit->gap_over_head) - sheet.head - sheet.caption;
        double width = eased(fit, share(room.width, sheet.columns, fit->gap), sheet.columns);
        sheet.side = capped(fit, sheet.role, fmin(width, height / (1 + sheet.pieces)));
        if (sheet.side < fit->least)
            break;
        sheet.level_in_head = sheet.role == GP_ROLE_PUZZLE || fit->book->layout.is_class;
        if (most_of(fit, &sheet, gp_label_head_width) > sheet.side)
            sheet.level_in_head = false;
        if (!sheet.level_in_head && most_of(fit, &sheet, gp_label_head_width) > sheet.side)
            break;
        double caption = most_of(fit, &sheet, caption_height);
        if (caption <= sheet.caption) {
            sheet.caption += sheet.pieces * sheet.side;
            return sheet;
        }
        sheet.caption = caption;
    }
    sheet.side = 0;
    return sheet;
}

static gp_sheet with_labels_beside(const fitting *fit, gp_sheet sheet)
{
    const gp_rect room = fit->request->room;
    const double em = fit->book->design.body.size;
    double width = room.width - GP_LABEL_GAP * em;
    double column = most_of(fit, &sheet, gp_label_column_width);
    double widest = width - column;
    sheet.side = capped(fit, sheet.role, fmin(share(room.height, sheet.rows, fit->gap), widest));
    sheet.side = eased(fit, sheet.side, sheet.rows);
    sheet.beside = fmin(width - sheet.side, fmax(column, WIDEST_COLUMN * em));
    if (sheet.side < fit->least || most_of(fit, &sheet, gp_label_column_height) > sheet.side)
        sheet.side = 0;
    return sheet;
}

/* The first gap along a board's top, as shares of its side. It has no width if there is none. */
static gp_rect top_gap(const gp_lattice *lattice)
{
    int left = 0;
    int width = 0;
    int height = 0;
    while (left < lattice->side && lattice->cells[0][left] != GP_NO_CELL)
        left++;
    while (left + width < lattice->side && lattice->cells[0][left + width] == GP_NO_CELL)
        width++;
    while (width && lattice->cells[height][left] == GP_NO_CELL &&
           lattice->cells[height][left + width - 1] == GP_NO_CELL)
        height++;
    const double side = lattice->side;
    return (gp_rect){left / side, 0, width / side, height / side};
}

static gp_sheet with_labels_in_gap(const fitting *fit, gp_sheet sheet)
{
    const gp_rect room = fit->request->room;
    const gp_rect gap = top_gap(gp_lattice_of(&fit->samples.items[0]->record->puzzle.rules));
    const double clearance = GAP_CLEARANCE * fit->book->design.body.size;
    const double left = gap.x > 0 ? clearance : 0;
    sheet.side = capped(
        fit, sheet.role,
        fmin(share(room.height, sheet.rows, fit->gap), share(room.width, sheet.columns, fit->gap)));
    sheet.gap = (gp_rect){gap.x * sheet.side + left, 0, gap.width * sheet.side - left - clearance,
                          gap.height * sheet.side - clearance};
    sheet.gap.width = fmin(sheet.gap.width, WIDEST_COLUMN * fit->book->design.body.size);
    if (sheet.side < fit->least || sheet.gap.width < most_of(fit, &sheet, gp_label_column_width) ||
        most_of(fit, &sheet, gp_label_column_height) > sheet.gap.height)
        sheet.side = 0;
    return sheet;
}

static gp_sheet larger(gp_sheet first, gp_sheet second)
{
    return second.side > first.side ? second : first;
}

static gp_sheet try_shape(const fitting *fit, int columns, int rows)
{
    gp_sheet plain = {.role = fit->request->role,
                      .columns = columns,
                      .rows = rows,
                      .pieces = fit->pieces,
                      .one_variant = fit->one_variant,
                      .has_rule_above = fit->request->has_rule_above};
    gp_sheet above = with_labels_above(fit, plain);
    if (columns > 1 || plain.role != GP_ROLE_PUZZLE || plain.pieces > 0)
        return above;
    if (fit->one_variant && fit->has_boards)
        above = larger(above, with_labels_in_gap(fit, plain));
    return larger(above, with_labels_beside(fit, plain));
}

static gp_sheet try_count(const fitting *fit, int count)
{
    gp_sheet best = {0};
    for (int columns = 1; columns <= count; columns++) {
        if (count % columns)
            continue;
        best = larger(best, try_shape(fit, columns, count / columns));
    }
    return best;
}

/* The most grids that are at least `side` across, or else one to a page. */
static gp_sheet try_usual(const fitting *fit, int most, double side)
{
    gp_sheet sheet = {0};
    for (size_t i = 0; i < GP_COUNT_OF(usual_counts) && sheet.side < side; i++)
        if (usual_counts[i] <= most)
            sheet = try_count(fit, usual_counts[i]);
    return sheet;
}

/* Shares out the spare room. A little goes between the items, so that they reach both edges; more
 * than that goes round them evenly. Gives the first item's offset and the pitch. */
static gp_point spread(double length, int count, double item, double gap)
{
    double spare = length - count * item - (count - 1) * gap;
    if (count > 1 && spare <= 2 * gap * (count - 1))
        return (gp_point){0, item + gap + spare / (count - 1)};
    return (gp_point){spare / (count + 1), item + gap + spare / (count + 1)};
}

static void place(gp_sheet *sheet, const fitting *fit)
{
    const gp_rect room = fit->request->room;
    double labels = sheet->beside;
    if (labels > 0)
        labels += GP_LABEL_GAP * fit->book->design.body.size;
    gp_point across = spread(room.width, sheet->columns, labels + sheet->side, fit->gap);
    gp_point down = spread(room.height, sheet->rows, sheet->head + sheet->side + sheet->caption,
                           sheet->beside > 0 ? fit->gap : fit->gap_over_head);
    sheet->first = (gp_point){room.x + across.x + labels, room.y + down.x + sheet->head};
    sheet->pitch = (gp_point){across.y, down.y};
}

/* The first of the printer's usual trims on which one grid would fit, or NULL. */
static const gp_trim *smallest_trim(const fitting *fit)
{
    const gp_layout *layout = &fit->book->layout;
    for (const gp_trim *trim = NULL; (trim = gp_next_trim(layout, trim));) {
        const gp_page_size body = gp_frame_body_on(fit->request->frame, layout, trim->size);
        gp_sheet_request request = *fit->request;
        request.room.width = body.width;
        request.room.height = body.height - request.room.y;
        fitting trial = *fit;
        trial.request = &request;
        if (try_count(&trial, 1).side > 0)
            return trim;
    }
    return NULL;
}

static gp_status refuse_board(const fitting *fit, const gp_node *node, int most, gp_error *error)
{
    const gp_trim *trim = smallest_trim(fit);
    gp_error_set(error, GP_INVALID,
                 "this board must be %.0f mm across to be written in, and the page has ",
                 ceil(fit->least / GP_MM));
    if (most)
        gp_error_append(error, "room for only %d; use `per_page: %d`", most, most);
    else if (trim)
        gp_error_append(error,
                        "too little room; the smallest trim that works is `page: {size: %s}`",
                        trim->name);
    else
        gp_error_append(error, "too little room; use a larger page or narrower margins");
    return gp_node_blame(node, error);
}

static gp_status refuse(const fitting *fit, gp_error *error)
{
    static const char *const nouns[GP_ROLE_COUNT] = {"puzzle", "hint", "solution"};
    const gp_arrangement *asked = &fit->request->arrangement;
    const gp_node *node = asked->node ? asked->node : fit->book->layout.document->root;
    const char *noun = nouns[fit->request->role];
    gp_sheet most = try_usual(fit, asked->count ? asked->count : 1, fit->least);
    if (fit->has_boards && fit->request->role == GP_ROLE_PUZZLE)
        return refuse_board(fit, node, most.side > 0 ? most.columns * most.rows : 0, error);
    if (most.side == 0)
        return GP_NODE_FAIL(node, error,
                            "a %s needs %.0f mm and room for its labels, with type of %g pt or "
                            "more, and the page has too little; use a larger page, narrower "
                            "margins or smaller type",
                            noun, ceil(fit->least / GP_MM), fit->book->design.least_type);
    return GP_NODE_FAIL(node, error,
                        "%d %s%s a page would be too small to print with type of %g pt or more; "
                        "use `per_page: %d` or a larger page%s",
                        asked->count, noun, gp_plural(asked->count), fit->book->design.least_type,
                        most.columns * most.rows,
                        fit->book->qr_side > 0 && fit->request->role == GP_ROLE_PUZZLE
                            ? ", or take qr out of `labels`"
                            : "");
}

gp_status gp_sheet_fit(gp_sheet *out, const gp_manuscript *book, const gp_sheet_request *request,
                       gp_error *error)
{
    const gp_arrangement *asked = &request->arrangement;
    double gap = request->role == GP_ROLE_PUZZLE ? PUZZLE_GAP : ANSWER_GAP;
    fitting fit = {.book = book, .request = request, .gap = gap * book->design.body.size};
    fit.gap_over_head = fit.gap * book->layout.theme.page.gaps;
    survey(&fit);
    if (fit.has_boards && request->role == GP_ROLE_SOLUTION)
        fit.gap = fmax(fit.gap, BOARDS_APART);
    if (asked->columns)
        *out = try_shape(&fit, asked->columns, asked->rows);
    else if (asked->count)
        *out = try_count(&fit, asked->count);
    else
        *out =
            try_usual(&fit, most_by_default[request->role], capped(&fit, request->role, fit.roomy));
    gp_status status = out->side > 0 ? GP_OK : refuse(&fit, error);
    if (status == GP_OK)
        place(out, &fit);
    free((void *)fit.samples.items);
    return status;
}

gp_square gp_sheet_room(const gp_sheet *sheet, int index, bool mirrored, double width)
{
    int row = index / sheet->columns;
    gp_square room = {sheet->first.x + index % sheet->columns * sheet->pitch.x,
                      sheet->first.y + row * sheet->pitch.y, sheet->side};
    if (mirrored)
        room.x = width - room.x - room.side;
    return room;
}
