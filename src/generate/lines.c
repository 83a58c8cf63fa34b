/* Thermometers and arrows, drawn on an empty grid for as long as it can be filled to suit them.
 * Lines that were looked for in a full grid could seldom be long, or symmetric. */
#include "generate/marks.h"

#include "grid/marks.h"
#include "grid/symmetry.h"
#include "search/count.h"

#include <stdlib.h>
#include <string.h>

enum {
    DIRECTIONS = 8,
    MOST_TRIES = 200,
    MOST_GUESSES = 100, /* drawing another line is quicker than proving that this one fails */
    SHORTEST_LINE = 3,
    LEAST_COVER_PERCENT = 36,
    MOST_COVER_PERCENT = 48,
};

/* Clockwise from the right, so that even ones run along a row or column. */
static const int row_steps[DIRECTIONS] = {0, 1, 1, 1, 0, -1, -1, -1};
static const int column_steps[DIRECTIONS] = {1, 1, 0, -1, -1, -1, 0, 1};

/* Mostly straight on, and never sharper than a right angle. */
static const int bends[] = {0, 0, 0, 0, 0, 1, -1, 2, -2};

typedef struct sketch {
    gp_cells taken;
    gp_cells corners; /* that a line passes through, each known by the cell above and to its left */
} sketch;

static bool touch(int size, int a, int b)
{
    return abs(a / size - b / size) <= 1 && abs(a % size - b % size) <= 1;
}

/* Returns false if it leaves the grid, or curls round to touch itself. */
static bool wander(gp_mark *line, int size, int length, gp_random *random)
{
    int row = gp_random_below(random, size);
    int column = gp_random_below(random, size);
    int direction = gp_random_below(random, DIRECTIONS);
    for (line->cell_count = 0; line->cell_count < length; line->cell_count++) {
        if (row < 0 || row >= size || column < 0 || column >= size)
            return false;
        line->cells[line->cell_count] = (uint8_t)(row * size + column);
        for (int i = 0; i + 2 < line->cell_count; i++) {
            if (touch(size, line->cells[i], row * size + column))
                return false;
        }
        int bend = bends[gp_random_below(random, GP_COUNT_OF(bends))];
        if (direction % 2 == 0 || abs(bend) < 2) /* a zigzag of diagonals is hard to follow */
            direction = (direction + bend + DIRECTIONS) % DIRECTIONS;
        row += row_steps[direction];
        column += column_steps[direction];
    }
    return true;
}

/* Returns false if the line would share a cell with another, or cross it. */
static bool claim(sketch *page, const gp_mark *line, int size)
{
    for (int i = 0; i < line->cell_count; i++) {
        int cell = line->cells[i];
        int before = line->cells[i ? i - 1 : 0];
        if (gp_cells_has(&page->taken, cell))
            return false;
        gp_cells_add(&page->taken, cell);
        if (cell / size == before / size || cell % size == before % size)
            continue;
        int upper = cell < before ? cell : before;
        int corner = upper - (upper % size > (cell + before - upper) % size);
        if (gp_cells_has(&page->corners, corner))
            return false;
        gp_cells_add(&page->corners, corner);
    }
    return true;
}

/* Adds the line and its images, if they all fit. One that lies along an axis is its own image. */
static bool add_symmetrically(gp_rules *rules, sketch *page, const gp_mark *line, unsigned turns)
{
    gp_mark images[GP_TURN_COUNT];
    int count = 0;
    for (; turns; turns &= turns - 1) {
        images[count] = *line;
        for (int i = 0; i < line->cell_count; i++)
            images[count].cells[i] =
                (uint8_t)gp_turn_cell(gp_lattice_of(rules), gp_first_bit(turns), line->cells[i]);
        int twin = 0;
        while (memcmp(&images[twin], &images[count], sizeof *images) != 0)
            twin++;
        if (twin == count && !claim(page, &images[count++], rules->size))
            return false;
    }
    memcpy(rules->marks + rules->mark_count, images, (size_t)count * sizeof *images);
    rules->mark_count += count;
    return true;
}

static bool find_grid(gp_grid *out, const gp_rules *rules, gp_random *random)
{
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    bool is_found = gp_fill_random(out, geometry, random, MOST_GUESSES);
    gp_geometry_release(geometry);
    return is_found;
}

/* A long sum has few ways to be made, and several of them would leave no grid. */
static int longest_line(const gp_mark_kind *kind, int size)
{
    return kind->narrow ? (size + 3) / 3 : size * 2 / 3;
}

bool gp_draw_lines(gp_rules *rules, gp_grid *solution, gp_symmetry symmetry, gp_random *random)
{
    int kinds[GP_MARK_KINDS];
    int kind_count = 0;
    for (int kind = 0; kind < GP_MARK_KINDS; kind++) {
        if (rules->variant & gp_mark_variant(kind) && gp_mark_kind_of(kind)->place == GP_ALONG_PATH)
            kinds[kind_count++] = kind;
    }
    int percent =
        LEAST_COVER_PERCENT + gp_random_below(random, MOST_COVER_PERCENT - LEAST_COVER_PERCENT + 1);
    int cover = gp_rules_cell_count(rules) * percent / 100;
    unsigned turns =
        gp_symmetry_turns(symmetry == GP_SYMMETRY_LOOSE ? GP_SYMMETRY_ROTATE180 : symmetry);
    sketch page = {0};
    for (int tries = 0, drawn = 0;
         kind_count && tries < MOST_TRIES && gp_cells_count(page.taken) < cover; tries++) {
        gp_mark line = {.kind = (uint8_t)kinds[drawn % kind_count]};
        int longest = longest_line(gp_mark_kind_of(line.kind), rules->size);
        /* Long lines go in first, while there is room. */
        int shortest = drawn < kind_count && tries < MOST_TRIES / 2 && longest > SHORTEST_LINE
                           ? longest - 1
                           : SHORTEST_LINE;
        int length = shortest + gp_random_below(random, longest - shortest + 1);
        int before = rules->mark_count;
        sketch after = page;
        if (wander(&line, rules->size, length, random) &&
            add_symmetrically(rules, &after, &line, turns) && find_grid(solution, rules, random)) {
            page = after;
            drawn++;
        } else {
            rules->mark_count = before;
        }
    }
    return gp_cells_count(page.taken) * 3 >= cover * 2 || kind_count == 0;
}
