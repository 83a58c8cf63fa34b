#include "publish/book/tray.h"

#include "draw/barcode.h"
#include "publish/book/link.h"
#include "publish/book/symbols.h"

#include <math.h>

/* In body sizes. */
#define GAP 0.5
#define WRITING_HEIGHT 1.9
#define SHORTEST_BLANK 5.0 /* with its word */
#define ROOMY_BLANK 7.5
#define LONGEST_BLANK 14.0
#define ABOVE_PIECES 1.4

#define PIECE 0.94        /* of a cell, so that it fits inside the lines */
#define PIECE_PICTURE 0.8 /* of a piece */

static bool shows(const gp_labelled *grid, gp_label label)
{
    return grid->sheet->role == GP_ROLE_PUZZLE && grid->book->layout.labels[label];
}

static bool has_letters(const gp_labelled *grid)
{
    return grid->sheet->role != GP_ROLE_HINT && gp_puzzle_word(grid->book, grid->puzzle);
}

/* The digits that the puzzle lacks, in order, which gives away no place. */
static int find_pieces(int *digits, const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    const gp_record *record = puzzle->record;
    const int size = record->puzzle.rules.size;
    int count = 0;
    for (int digit = 1; digit <= size && size <= gp_section_of(book, puzzle)->pieces_up_to; digit++)
        for (int cell = 0; cell < gp_rules_cell_count(&record->puzzle.rules); cell++)
            if (record->solution.cells[cell] == digit && !record->puzzle.givens.cells[cell])
                digits[count++] = digit;
    return count;
}

double gp_pieces_share(const gp_manuscript *book, const gp_book_puzzle *puzzle)
{
    int digits[GP_MAX_CELLS];
    const double across = gp_lattice_of(&puzzle->record->puzzle.rules)->side;
    return ceil(find_pieces(digits, book, puzzle) / across) * PIECE / across;
}

bool gp_has_tray(const gp_labelled *grid)
{
    return has_letters(grid) || grid->sheet->pieces > 0 || shows(grid, GP_LABEL_QR) ||
           shows(grid, GP_LABEL_DATE_LINE);
}

/* A puzzle's letters, or its solution's word. */
static void set_letters(gp_flow *flow, const gp_labelled *grid, bool in_column)
{
    const gp_spelling *word = gp_puzzle_word(grid->book, grid->puzzle);
    const bool is_puzzle = grid->sheet->role == GP_ROLE_PUZZLE;
    const char *letters = is_puzzle ? gp_spelling_sorted(&flow->arena, word) : word->text;
    if (in_column)
        letters = gp_arena_printf(&flow->arena, "\n%s", letters);
    const char *text =
        gp_phrase(&flow->arena, grid->book, "symbols", is_puzzle ? "list" : "word",
                  GP_PLACEHOLDERS({"list", .text = letters}, {"word", .text = letters}));
    gp_type type = is_puzzle ? gp_type_scaled(flow->design.body, 1.2) : flow->design.small;
    type.face = GP_BOLD;
    type.tracking = is_puzzle ? 0.04 : 0;
    gp_flow_fitted(flow, &type, text, in_column ? INFINITY : 1.6 * type.size);
}

/* Side by side if there is room to write. */
static void set_date_line(gp_flow *flow, const gp_manuscript *book)
{
    const char *words[] = {gp_word(book, "labels", "date"), gp_word(book, "pages", "time")};
    const gp_type *type = &flow->design.small;
    const double em = flow->design.body.size;
    const bool is_stacked = flow->width < (2 * ROOMY_BLANK + 1) * em;
    const double width =
        fmin(is_stacked ? flow->width : (flow->width - em) / 2, LONGEST_BLANK * em);
    for (int i = 0; i < 2; i++) {
        const double left = is_stacked ? 0 : i * (width + em);
        flow->y += is_stacked || i == 0 ? WRITING_HEIGHT * em : 0;
        gp_flow_blank(flow, type, words[i], (gp_point){left, flow->y - type->size / 4 - 1},
                      left + width);
    }
}

/* Adds the code at `x`, with its clear margin. It is left out when only measuring. */
static void set_code(gp_flow *flow, const gp_labelled *grid, double x, bool draws)
{
    const gp_layout *layout = &grid->book->layout;
    const double side = grid->book->qr_side;
    const char *address = "";
    if (draws && gp_puzzle_link(&address, &flow->arena, layout, grid->puzzle, NULL) == GP_OK)
        gp_draw_qr(gp_flow_picture(flow), address,
                   (gp_square){gp_flow_x(flow, x, side), flow->y, side}, NULL);
    flow->y += side;
}

void gp_tray_set_in_column(gp_flow *column, const gp_labelled *grid, bool draws)
{
    if (has_letters(grid)) {
        column->y += 2 * GAP * column->design.body.size;
        set_letters(column, grid, true);
    }
    if (shows(grid, GP_LABEL_DATE_LINE)) {
        set_date_line(column, grid->book);
        gp_flow_space(column, 2 * GAP);
    }
    if (shows(grid, GP_LABEL_QR))
        set_code(column, grid, 0, draws);
}

double gp_tray_column_width(const gp_labelled *grid)
{
    const bool is_wordy = has_letters(grid) || shows(grid, GP_LABEL_DATE_LINE);
    return fmax(grid->book->qr_side, is_wordy ? ROOMY_BLANK * grid->book->design.body.size : 0);
}

/* The words stand beside the code, at the start of the line, or above one that leaves no room. */
static gp_flow set_tray(const gp_labelled *grid, const char *caption, bool draws)
{
    const gp_design *design = &grid->book->designs[grid->puzzle->section];
    const double em = design->body.size;
    const double code = shows(grid, GP_LABEL_QR) ? grid->book->qr_side : 0;
    gp_flow tray = gp_flow_start(design, grid->sheet->side, INFINITY);
    const bool is_beside = code > 0 && tray.width >= code + SHORTEST_BLANK * em;
    gp_flow words = gp_flow_start(design, tray.width - (is_beside ? code + GAP * em : 0), INFINITY);
    words.y = GAP * em;
    if (has_letters(grid))
        set_letters(&words, grid, false);
    if (shows(grid, GP_LABEL_DATE_LINE)) {
        words.y -= has_letters(grid) ? 0 : GAP * em;
        set_date_line(&words, grid->book);
        gp_flow_space(&words, *caption ? GAP / 2 : 0);
    }
    gp_flow_text(&words, &design->small, caption);
    tray.y = is_beside || code == 0 ? 0 : words.y;
    if (code > 0)
        set_code(&tray, grid, tray.width - code, draws);
    const double depth = tray.y;
    tray.y = 0;
    gp_flow_join(&tray, &words, 0);
    tray.y = fmax(tray.y, depth) + (grid->sheet->pieces > 0 ? ABOVE_PIECES * em : 0);
    return tray;
}

double gp_tray_height(const gp_labelled *grid, const char *caption)
{
    if (shows(grid, GP_LABEL_QR) && grid->sheet->side < grid->book->qr_side)
        return INFINITY;
    gp_flow tray = set_tray(grid, caption, false);
    const double height = tray.y;
    gp_flow_free(&tray);
    return height;
}

static void draw_scissors(gp_picture *picture, const gp_design *design, gp_point pivot)
{
    const double unit = design->body.size / 10;
    for (int side = -1; side <= 1; side += 2) {
        gp_path_circle(&picture->path,
                       (gp_point){pivot.x - 5.2 * unit, pivot.y + 2.6 * side * unit}, 1.8 * unit);
        gp_path_segment(&picture->path, pivot.x - 3.6 * unit, pivot.y + 1.7 * side * unit,
                        pivot.x + 7 * unit, pivot.y - 3.2 * side * unit);
    }
    gp_picture_stroke(picture, (gp_pen){fmax(design->hairline.width, unit), .cap = GP_CAP_ROUND});
}

/* Neighbours share a line, so one cut serves both. The rows are as even as they can be. */
static void draw_pieces(gp_picture *picture, const gp_labelled *grid, gp_rect room)
{
    const gp_design *design = &grid->book->design;
    const int across = gp_lattice_of(&grid->puzzle->record->puzzle.rules)->side;
    int digits[GP_MAX_CELLS];
    const int count = find_pieces(digits, grid->book, grid->puzzle);
    if (!count)
        return;
    const int rows = (count + across - 1) / across;
    const int columns = (count + rows - 1) / rows;
    const double line = design->hairline.width;
    const double side = room.width * PIECE / across - line;
    const double left = room.x + (room.width - columns * side) / 2;
    for (int i = 0; i < count; i++) {
        const int row = i / columns;
        const gp_point at = {left + i % columns * side, room.y + row * side};
        const double inset = side * (1 - PIECE_PICTURE) / 2;
        gp_draw_digit_picture(picture, &grid->book->styles[grid->puzzle->section], digits[i],
                              (gp_square){at.x + inset, at.y + inset, side - 2 * inset});
        if (row == 0)
            gp_path_segment(&picture->path, at.x, at.y, at.x + side, at.y);
        if (i % columns == 0)
            gp_path_segment(&picture->path, at.x, at.y, at.x, at.y + side);
        gp_path_segment(&picture->path, at.x + side, at.y, at.x + side, at.y + side);
        gp_path_segment(&picture->path, at.x, at.y + side, at.x + side, at.y + side);
        gp_picture_stroke(picture, (gp_pen){line, .dash = 3, .gap = 2.5});
    }
    draw_scissors(picture, design,
                  (gp_point){left + design->body.size, room.y - 0.7 * design->body.size});
}

void gp_tray_draw(gp_picture *picture, const gp_labelled *grid, const char *caption, gp_square room)
{
    gp_flow tray = set_tray(grid, caption, true);
    const double top = room.y + room.side;
    if (grid->sheet->pieces > 0)
        draw_pieces(picture, grid, (gp_rect){room.x, top + tray.y, room.side, 0});
    gp_flow_paste(picture, &tray, (gp_point){room.x, top});
}
