/* A line of characters is spent on a border only if some part of it is drawn, which gives classic
 * grids their compact form and jigsaws and killers a border round any cell:
 *
 *     +-----+-----+      +7------+3--+
 *     | 1 . | 3 . |      | .   . | . |
 *     | . . | . . |      +5--+---+   +
 */
#include "formats/text_grid.h"

#include "formats/text_marks.h"

#include <string.h>

typedef enum edge {
    EDGE_NONE,
    EDGE_WALL,  /* round a box or a region; in a killer, round a cage */
    EDGE_FAINT, /* a killer's box, where a cage crosses it */
    EDGE_COUNT
} edge;

enum {
    UP = 1,
    DOWN = 2,
    LEFT = 4,
    RIGHT = 8
};

typedef struct pen {
    const char *upright[EDGE_COUNT], *level[EDGE_COUNT], *empty_cell;
    const char *joints[16]; /* by the directions in which walls leave */
} pen;

static const pen ascii_pen = {
    {" ", "|", ":"},
    {" ", "-", "~"},
    ".",
    {" ", "|", "|", "|", "-", "+", "+", "+", "-", "+", "+", "+", "-", "+", "+", "+"}};
static const pen box_pen = {
    {" ", "│", "┊"},
    {" ", "─", "┈"},
    "·",
    {" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"}};

#define PLAIN "\033[0m"
#define BOLD "\033[1m"
#define UNDERLINED "\033[4m"

static const struct {
    const char *colour, *name;
} kinds[] = {
    [GP_KIND_SINGLE] = {"\033[32m", "single"},
    [GP_KIND_REDUCTION] = {"\033[36m", "reduction"},
    [GP_KIND_CHAIN] = {"\033[35m", "chain"},
    [GP_KIND_TRIAL] = {"\033[31m", "trial"},
};

typedef struct sheet {
    gp_buffer *out;
    const gp_text_grid *grid;
    const gp_grid *digits;
    const gp_geometry *geometry;
    const pen *pen;
    bool colour;
    int widths[GP_MAX_SIDE];
    /* Whether anything is drawn to the left of each column, and above each row. */
    bool column_ruled[GP_MAX_SIDE + 1], row_ruled[GP_MAX_SIDE + 1];
} sheet;

static int cell_at(const sheet *page, int row, int column)
{
    return gp_cell_at(page->geometry->lattice, row, column);
}

static edge edge_between(const gp_geometry *geometry, int a, int b)
{
    if (a < 0 || b < 0)
        return a == b ? EDGE_NONE : EDGE_WALL;
    const gp_cell_links *first = &geometry->links[a];
    const gp_cell_links *second = &geometry->links[b];
    bool parts_boxes = geometry->first_column > 0 && first->houses[0] != second->houses[0];
    if (first->cage != second->cage)
        return EDGE_WALL;
    if (!parts_boxes)
        return EDGE_NONE;
    return geometry->cage_count > 0 ? EDGE_FAINT : EDGE_WALL;
}

static edge edge_left_of(const sheet *page, int row, int column)
{
    return edge_between(page->geometry, cell_at(page, row, column - 1), cell_at(page, row, column));
}

static edge edge_above(const sheet *page, int row, int column)
{
    return edge_between(page->geometry, cell_at(page, row - 1, column), cell_at(page, row, column));
}

static gp_digits listed_in(const sheet *page, int cell)
{
    return page->grid->candidates && !page->digits->cells[cell] ? page->grid->candidates[cell] : 0;
}

static void measure(sheet *page)
{
    const gp_lattice *lattice = page->geometry->lattice;
    bool is_shaped = page->geometry->rules.has_regions || page->geometry->cage_count > 0;
    for (int line = 0; line <= lattice->side; line++) {
        for (int along = 0; along < lattice->side; along++) {
            page->column_ruled[line] |= is_shaped || edge_left_of(page, along, line) != EDGE_NONE;
            page->row_ruled[line] |= is_shaped || edge_above(page, line, along) != EDGE_NONE;
        }
    }
    for (int cell = 0; cell < lattice->cell_count; cell++) {
        int width = listed_in(page, cell) ? gp_bit_count(listed_in(page, cell)) : 1;
        if (width > page->widths[lattice->spots[cell].column])
            page->widths[lattice->spots[cell].column] = width;
    }
}

static void repeat(gp_buffer *out, const char *text, int count)
{
    for (int i = 0; i < count; i++)
        gp_buffer_puts(out, text);
}

/* A board's gaps leave spaces at the ends of some lines. */
static void end_line(gp_buffer *out)
{
    while (out->data[out->length - 1] == ' ')
        gp_buffer_truncate(out, out->length - 1);
    gp_buffer_putc(out, '\n');
}

static void write_joint(const sheet *page, int row, int column)
{
    int walls = (edge_left_of(page, row - 1, column) == EDGE_WALL ? UP : 0) |
                (edge_left_of(page, row, column) == EDGE_WALL ? DOWN : 0) |
                (edge_above(page, row, column - 1) == EDGE_WALL ? LEFT : 0) |
                (edge_above(page, row, column) == EDGE_WALL ? RIGHT : 0);
    gp_buffer_puts(page->out, page->pen->joints[walls]);
}

/* A cage's sum stands in the wall above its first cell. Returns its width. */
static int write_sum(const sheet *page, int cell)
{
    int cage = cell < 0 ? GP_NO_CAGE : page->geometry->links[cell].cage;
    if (cage == GP_NO_CAGE || page->geometry->cages[cage].cells[0] != cell)
        return 0;
    int sum = page->geometry->cages[cage].sum;
    gp_buffer_printf(page->out, "%d", sum);
    return sum < 10 ? 1 : 2;
}

static void write_rule(const sheet *page, int row)
{
    write_joint(page, row, 0);
    for (int column = 0; column < page->geometry->lattice->side; column++) {
        int width = 1 + page->widths[column] + page->column_ruled[column + 1];
        width -= write_sum(page, cell_at(page, row, column));
        repeat(page->out, page->pen->level[edge_above(page, row, column)], width);
        if (page->column_ruled[column + 1])
            write_joint(page, row, column + 1);
    }
    end_line(page->out);
}

/* Returns whether the cell needs any. Diagonals and windows are underlined. */
static bool start_colour(const sheet *page, int cell)
{
    size_t before = page->out->length;
    const gp_cell_links *links = &page->geometry->links[cell];
    if (page->geometry->houses[links->houses[links->house_count - 1]].kind > GP_HOUSE_ROW)
        gp_buffer_puts(page->out, UNDERLINED);
    if (page->grid->puzzle->givens.cells[cell])
        gp_buffer_puts(page->out, BOLD);
    else if (page->digits->cells[cell] && page->grid->found_by)
        gp_buffer_puts(page->out, kinds[page->grid->found_by[cell]].colour);
    return page->out->length > before;
}

static void write_cell(const sheet *page, int cell, int width)
{
    gp_buffer_putc(page->out, ' ');
    bool is_coloured = page->colour && start_colour(page, cell);
    gp_digits shown = listed_in(page, cell) | gp_digit_bit(page->digits->cells[cell]);
    int padding = width - (shown ? gp_bit_count(shown) : 1);
    if (!shown)
        gp_buffer_puts(page->out, page->pen->empty_cell);
    for (int digit; (digit = gp_digits_pop(&shown));)
        gp_buffer_putc(page->out, gp_digit_symbol(digit));
    if (is_coloured)
        gp_buffer_puts(page->out, PLAIN);
    repeat(page->out, " ", padding);
}

static void write_row(const sheet *page, int row)
{
    gp_buffer_puts(page->out, page->pen->upright[edge_left_of(page, row, 0)]);
    for (int column = 0; column < page->geometry->lattice->side; column++) {
        if (cell_at(page, row, column) == GP_NO_CELL)
            repeat(page->out, " ", 1 + page->widths[column]);
        else
            write_cell(page, cell_at(page, row, column), page->widths[column]);
        if (page->column_ruled[column + 1]) {
            gp_buffer_putc(page->out, ' ');
            gp_buffer_puts(page->out, page->pen->upright[edge_left_of(page, row, column + 1)]);
        }
    }
    end_line(page->out);
}

void gp_text_grid_write(gp_buffer *out, const gp_text_grid *grid, gp_text_style style)
{
    sheet page = {.out = out,
                  .grid = grid,
                  .digits = grid->digits ? grid->digits : &grid->puzzle->givens,
                  .geometry = gp_geometry_acquire(&grid->puzzle->rules),
                  .pen = style.box_characters ? &box_pen : &ascii_pen,
                  .colour = style.colour};
    measure(&page);
    for (int row = 0; row <= page.geometry->lattice->side; row++) {
        if (page.row_ruled[row])
            write_rule(&page, row);
        if (row < page.geometry->lattice->side)
            write_row(&page, row);
    }
    if (memchr(page.digits->cells, 0, (size_t)page.geometry->cell_count))
        gp_list_marks(out, &grid->puzzle->rules);
    gp_geometry_release(page.geometry);
}

void gp_text_grid_legend(gp_buffer *out, gp_text_style style)
{
    if (!style.colour)
        return;
    gp_buffer_puts(out, BOLD "Given" PLAIN "; found by ");
    for (size_t kind = 0; kind < GP_COUNT_OF(kinds); kind++) {
        gp_buffer_separate(out, kind, GP_COUNT_OF(kinds), "or");
        gp_buffer_printf(out, "%s%s" PLAIN, kinds[kind].colour, kinds[kind].name);
    }
    gp_buffer_putc(out, '\n');
}
