/* A killer's cages: dashed outlines inside the cells, broken at the top left for the sum.
 *
 * Each straight stretch of an outline is some whole cells long, give or take twice the inset. The
 * dashes repeat every inset or two, which divides a cell evenly, so one is centred on each corner.
 */
#include "draw/grid_plan.h"
#include "draw/type.h"

#include <math.h>
#include <stdio.h>

#define DASH_SHARE 0.56
#define SHORTEST_PERIOD 4  /* in line widths */
#define SUM_CLEARANCE 0.14 /* in ems */

/* Clockwise, with the cage on the right hand: along a cell's top, right, bottom and left. */
enum {
    EAST,
    SOUTH,
    WEST,
    NORTH,
    HEADING_COUNT
};
static const int across[HEADING_COUNT] = {1, 0, -1, 0};
static const int down[HEADING_COUNT] = {0, 1, 0, -1};

typedef struct walker {
    const gp_grid_plan *plan;
    int cage;
    int row, column, heading;
    bool top_walked[GP_MAX_SHAPED_CELLS];
} walker;

static double dash_period(const gp_grid_plan *plan)
{
    return plan->cage_inset >= SHORTEST_PERIOD * plan->thin ? plan->cage_inset
                                                            : 2 * plan->cage_inset;
}

static bool in_cage(const walker *walk, int row, int column)
{
    int size = walk->plan->size;
    return row >= 0 && row < size && column >= 0 && column < size &&
           walk->plan->view->puzzle->rules.cage_of[row * size + column] == walk->cage;
}

/* Follows the edge to its next corner, and turns. */
static gp_point next_corner(walker *walk)
{
    int ahead = walk->heading;
    int left = (ahead + HEADING_COUNT - 1) % HEADING_COUNT;
    bool goes_on;
    for (;;) {
        if (ahead == EAST)
            walk->top_walked[walk->row * walk->plan->size + walk->column] = true;
        int row = walk->row + down[ahead];
        int column = walk->column + across[ahead];
        goes_on = in_cage(walk, row, column);
        if (!goes_on || in_cage(walk, row + down[left], column + across[left]))
            break;
        walk->row = row;
        walk->column = column;
    }

    gp_rect square = gp_plan_cell(walk->plan, walk->row * walk->plan->size + walk->column);
    double half = square.width / 2;
    double sideways = half - walk->plan->cage_inset;
    double forwards = goes_on ? half + walk->plan->cage_inset : sideways;
    walk->heading = goes_on ? left : (ahead + 1) % HEADING_COUNT;
    if (goes_on) {
        walk->row += down[ahead] + down[left];
        walk->column += across[ahead] + across[left];
    }
    return (gp_point){square.x + half + across[ahead] * forwards + across[left] * sideways,
                      square.y + half + down[ahead] * forwards + down[left] * sideways};
}

/* Adds the outline that runs along the top of `cell`, leaving clear the first `gap.x` after the
 * corner where that stretch starts and the last `gap.y` before it. */
static void add_outline(gp_path *path, walker *walk, int cell, gp_point gap)
{
    walk->row = cell / walk->plan->size;
    walk->column = cell % walk->plan->size;
    walk->heading = EAST;
    size_t first = path->count;
    gp_path_move(path, 0, 0);
    do {
        gp_point corner = next_corner(walk);
        gp_path_line(path, corner.x, corner.y);
    } while (walk->heading != EAST || walk->row * walk->plan->size + walk->column != cell);

    double period = dash_period(walk->plan);
    double half_dash = period * DASH_SHARE / 2;
    gp_point *end = &path->items[path->count - 1].at;
    double skipped = ceil((gap.x + half_dash) / period) * period - half_dash;
    path->items[first].at = (gp_point){fmin(end->x + skipped, path->items[first + 1].at.x), end->y};
    if (gap.y > 0)
        end->y += ceil((gap.y + half_dash) / period) * period - half_dash;
    else
        gp_path_line(path, end->x + half_dash, end->y);
}

void gp_paint_cages(gp_picture *picture, const gp_grid_plan *plan)
{
    const gp_rules *rules = &plan->view->puzzle->rules;
    gp_type type = {.family = plan->style->family, .size = plan->sum_size, .lining = true};
    walker walk = {.plan = plan};
    bool has_sum[GP_MAX_SHAPED_CELLS] = {false};
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        walk.cage = rules->cage_of[cell];
        if (!rules->cage_count || walk.cage == GP_NO_CAGE || walk.top_walked[cell] ||
            in_cage(&walk, cell / plan->size - 1, cell % plan->size))
            continue;
        /* A second outline of one cage goes round a hole in it, and has no sum. */
        gp_point gap = {0, 0};
        if (!has_sum[walk.cage]) {
            char sum[8];
            snprintf(sum, sizeof sum, "%d", rules->cage_sums[walk.cage]);
            gp_rect square = gp_plan_cell(plan, cell);
            gp_point origin = plan->sum_origin;
            double width = gp_draw_text(picture, &type, sum, square.x + origin.x,
                                        square.y + origin.y, GP_ALIGN_LEFT);
            double beyond = type.size * SUM_CLEARANCE - plan->cage_inset;
            gap = (gp_point){origin.x + width + beyond, origin.y + beyond};
            has_sum[walk.cage] = true;
        }
        add_outline(&picture->path, &walk, cell, gap);
    }
    double period = dash_period(plan);
    gp_picture_stroke(picture, (gp_pen){.width = plan->thin,
                                        .dash = period * DASH_SHARE,
                                        .gap = period * (1 - DASH_SHARE)});
}
