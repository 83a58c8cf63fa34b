#include "publish/series/block_plan.h"

#include <math.h>

/* In points. */
#define TOP_RULE 2.0
#define FOOT_RULE 1.0
#define NARROWEST_BLOCK 96
#define SMALLEST_CELL 11.5 /* 4 mm: nobody can write in less */
#define AMPLE_SOLUTION 120
#define NARROWEST_RULES 84 /* beside the solution */

/* Shares of the width. */
#define SOLUTION_SHARE 0.42
#define STACKED_SOLUTION_SHARE 0.66
#define STARS_SHARE 0.42

#define HEADING_SHRINKS_TO 0.7 /* before it takes a second line */
#define SLACK 1e-6

typedef GP_LIST(gp_block) block_list;

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static double gap_of(const gp_block_plan *plan)
{
    return clamp(plan->width * 0.025, 4, 10);
}

static double least_width(const gp_block *block, const gp_grid_style *style)
{
    const gp_record *record = block->puzzle ? block->puzzle : block->solution;
    double legible = gp_grid_least_side(&(gp_grid_view){.puzzle = &record->puzzle}, style);
    return fmax(fmax(legible, ceil(SMALLEST_CELL * record->puzzle.rules.size)), NARROWEST_BLOCK);
}

static gp_status blame_key(const gp_series_layout *layout, const char *key, gp_error *error)
{
    const gp_node *node = gp_node_find(layout->document->root, key);
    return gp_node_blame(node ? node : layout->document->root, error);
}

/* Checks the widths against the most demanding grids, and finds the least side of a solution. */
static gp_status check_widths(double *solution_side, const gp_series_layout *layout,
                              const block_list *blocks, gp_error *error)
{
    double least[2] = {0, 0}; /* for a puzzle and for a solution */
    const gp_rules *worst[2] = {NULL, NULL};
    const gp_rules *last[2][GP_MAX_SIZE + 1] = {{NULL}}; /* that was measured, of each size */
    for (size_t i = 0; i < 2 * blocks->count; i++) {
        const gp_block *block = &blocks->items[i / 2];
        size_t solved = i % 2;
        const gp_record *record = solved ? block->solution : block->puzzle;
        const gp_rules *rules = record ? &record->puzzle.rules : NULL;
        const gp_rules *before = record ? last[solved][rules->size] : NULL;
        if (!record || (before && before->variant == rules->variant))
            continue;
        last[solved][rules->size] = rules;
        gp_grid_view view = {.puzzle = &record->puzzle, .entries = &record->solution};
        double side =
            solved ? gp_grid_least_side(&view, &layout->style) : least_width(block, &layout->style);
        worst[solved] = side > least[solved] ? rules : worst[solved];
        least[solved] = fmax(least[solved], side);
    }
    *solution_side = least[1];
    if (gp_check_width(layout->width, fmax(least[0], least[1]), worst[least[1] > least[0]], error))
        return blame_key(layout, "width", error);
    if (layout->solution_width > 0 &&
        gp_check_width(layout->solution_width, least[1], worst[1], error))
        return blame_key(layout, "solution_width", error);
    if (layout->solution_width > layout->width + SLACK) {
        gp_error_set(error, GP_INVALID, "the solution is wider than the block; make it narrower");
        return blame_key(layout, "solution_width", error);
    }
    return GP_OK;
}

static void choose_type(gp_block_plan *plan)
{
    double small = clamp(plan->width * 0.033, 7, fmax(10, plan->width * 0.02));
    double large = clamp(plan->width * 0.08, 12, fmax(26, plan->width * 0.05));
    gp_type regular = {.family = plan->layout->style.family, .size = small, .leading = 1.22};
    gp_type bold = regular;
    bold.face = GP_BOLD;
    gp_text_room *rooms = plan->rooms;
    rooms[GP_BLOCK_HEADING] = (gp_text_room){.type = bold, .sink = 1};
    rooms[GP_BLOCK_HEADING].type.size = large;
    rooms[GP_BLOCK_HEADING].type.leading = 1.1;
    rooms[GP_BLOCK_LABEL] = (gp_text_room){.type = regular};
    rooms[GP_BLOCK_LEVEL] = (gp_text_room){.type = bold, .align = GP_ALIGN_END};
    rooms[GP_BLOCK_RULES] = (gp_text_room){.type = regular};
    rooms[GP_BLOCK_CREDIT] = (gp_text_room){.type = regular, .sink = 1};
    rooms[GP_BLOCK_CREDIT].type.size = fmax(small * 0.85, GP_NEWSPRINT_LEAST_TYPE);
    rooms[GP_BLOCK_CAPTION] = (gp_text_room){.type = bold};
}

/* Gives a part the height that its longest words need at this width, and returns its foot. */
static double make_room(gp_block_plan *plan, gp_block_part part, const block_list *samples,
                        gp_point corner, double width)
{
    gp_text_room *room = &plan->rooms[part];
    room->area = (gp_rect){corner.x, corner.y, width, 0};
    for (size_t i = 0; i < samples->count; i++) {
        const char *words = samples->items[i].words[part];
        gp_type type = room->type;
        if (part == GP_BLOCK_HEADING)
            type.size =
                fmax(gp_type_size_to_fit(&type, words, width), type.size * HEADING_SHRINKS_TO);
        room->area.height = fmax(room->area.height, gp_text_height(&type, words, width));
    }
    return corner.y + room->area.height;
}

static double plan_head(gp_block_plan *plan, const block_list *samples)
{
    const gp_series_layout *layout = plan->layout;
    double gap = gap_of(plan);
    gp_stars *stars = &plan->stars;
    *stars = (gp_stars){.height = gp_type_cap_height(&plan->rooms[GP_BLOCK_HEADING].type) * 0.9,
                        .line = GP_NEWSPRINT_LEAST_LINE};
    double level_width = 0;
    for (int level = 0; level < GP_LEVEL_COUNT; level++) {
        stars->total = layout->stars[level] > stars->total ? layout->stars[level] : stars->total;
        const char *name = gp_wording_get(layout->wording, "levels", gp_level_names[level]);
        if (layout->shows_level)
            level_width = fmax(level_width, gp_type_width(&plan->rooms[GP_BLOCK_LEVEL].type, name));
    }
    if (gp_stars_width(stars) > plan->width * STARS_SHARE)
        stars->height *= plan->width * STARS_SHARE / gp_stars_width(stars);

    double top = TOP_RULE + gap / 2;
    double beside = stars->total ? gp_stars_width(stars) + gap : 0;
    double y = make_room(plan, GP_BLOCK_HEADING, samples, (gp_point){0, top}, plan->width - beside);
    double row = fmax(y - top, stars->total ? stars->height * 1.4 : 0);
    plan->stars_corner =
        (gp_point){plan->width - gp_stars_width(stars), top + (row - stars->height) / 2};

    level_width = fmin(level_width, plan->width / 2);
    gp_point corner = {0, top + row};
    y = make_room(plan, GP_BLOCK_LABEL, samples, corner, plan->width - level_width - gap);
    corner.x = plan->width - level_width;
    y = fmax(y, make_room(plan, GP_BLOCK_LEVEL, samples, corner, level_width));
    /* A block with only a solution has its caption for a label. */
    gp_text_room *label = &plan->rooms[GP_BLOCK_LABEL];
    label->area.height = fmax(y - corner.y, label->type.size * label->type.leading);
    return corner.y + label->area.height + gap / 2;
}

static double plan_solution(gp_block_plan *plan, const block_list *samples, gp_square room)
{
    double y = make_room(plan, GP_BLOCK_CAPTION, samples, (gp_point){room.x, room.y}, room.side);
    plan->solution = (gp_square){room.x, y + gap_of(plan) / 3, room.side};
    return plan->solution.y + room.side;
}

static double plan_foot_beside(gp_block_plan *plan, const block_list *samples, double top,
                               double side)
{
    double gap = gap_of(plan);
    double column = plan->width - side - 2 * gap;
    double foot = plan_solution(plan, samples, (gp_square){plan->width - side, top, side});
    double y = make_room(plan, GP_BLOCK_RULES, samples, (gp_point){0, top}, column);
    y = make_room(plan, GP_BLOCK_CREDIT, samples, (gp_point){0, y + gap / 2}, column);
    gp_rect *credit = &plan->rooms[GP_BLOCK_CREDIT].area;
    credit->y = fmax(foot, y) - credit->height;
    return fmax(foot, y);
}

static double plan_foot_stacked(gp_block_plan *plan, const block_list *samples, double top,
                                double side)
{
    double gap = gap_of(plan);
    plan->rooms[GP_BLOCK_CAPTION].align = plan->rooms[GP_BLOCK_CREDIT].align = GP_ALIGN_CENTRE;
    double y = make_room(plan, GP_BLOCK_RULES, samples, (gp_point){0, top}, plan->width);
    y += y > top ? gap : 0;
    double foot = plan_solution(plan, samples, (gp_square){(plan->width - side) / 2, y, side});
    y = make_room(plan, GP_BLOCK_CREDIT, samples, (gp_point){0, foot + gap}, plan->width);
    return y > foot + gap ? y : foot;
}

/* In a right-to-left language the parts change sides. The grids themselves stay as they are. */
static void follow_language(gp_block_plan *plan)
{
    const gp_family *family = plan->layout->style.family;
    for (int part = 0; part < GP_BLOCK_PART_COUNT; part++) {
        gp_rect *area = &plan->rooms[part].area;
        area->x = gp_reading_x(family, area->x, area->width, 0, plan->width);
    }
    plan->solution.x = gp_reading_x(family, plan->solution.x, plan->solution.side, 0, plan->width);
    plan->stars_corner.x =
        gp_reading_x(family, plan->stars_corner.x, gp_stars_width(&plan->stars), 0, plan->width);
    plan->stars.from_right = gp_family_is_right_to_left(family);
}

static void plan_parts(gp_block_plan *plan, const block_list *samples, double least_solution)
{
    double width = plan->width;
    double gap = gap_of(plan);
    choose_type(plan);
    plan->puzzle = (gp_square){0, plan_head(plan, samples), width};

    double top = plan->puzzle.y + width + gap;
    double asked = plan->layout->solution_width;
    double usual = fmin(width * SOLUTION_SHARE, fmax(AMPLE_SOLUTION, width / 4));
    double side = asked > 0 ? asked : fmax(usual, least_solution);
    double foot;
    if (width - side - 2 * gap >= NARROWEST_RULES)
        foot = plan_foot_beside(plan, samples, top, side);
    else
        foot = plan_foot_stacked(plan, samples, top,
                                 asked > 0 ? asked : fmax(width * STACKED_SOLUTION_SHARE, side));
    plan->height = ceil(foot + gap + FOOT_RULE);
    follow_language(plan);
}

gp_status gp_block_plan_make(gp_block_plan *plan, const gp_series_layout *layout,
                             const gp_block *held, size_t held_count, gp_error *error)
{
    *plan = (gp_block_plan){.layout = layout, .width = layout->width};
    gp_arena arena = {0};
    block_list samples = {0};
    for (size_t i = 0; i < layout->day_count; i++)
        for (int slot = 0; slot < layout->days[i].count; slot++)
            GP_PUSH(&samples, gp_block_sample(&arena, layout, &layout->days[i], slot));
    /* Real blocks count only for their rules and grids; their other words can shrink to fit. */
    for (size_t i = 0; i < held_count; i++) {
        gp_block sample = held[i];
        for (int part = 0; part < GP_BLOCK_PART_COUNT; part++)
            sample.words[part] = part == GP_BLOCK_RULES ? sample.words[part] : "";
        GP_PUSH(&samples, sample);
    }
    double least_solution = 0;
    gp_status status = check_widths(&least_solution, layout, &samples, error);
    if (status == GP_OK)
        plan_parts(plan, &samples, least_solution);
    free(samples.items);
    gp_arena_free(&arena);
    return status;
}

static void draw_grids(gp_picture *picture, const gp_block_plan *plan, const gp_block *block)
{
    const gp_grid_style *style = &plan->layout->style;
    if (block->puzzle)
        gp_draw_grid(picture, &(gp_grid_view){.puzzle = &block->puzzle->puzzle}, style,
                     plan->puzzle);
    if (!block->solution)
        return;
    gp_grid_view view = {.puzzle = &block->solution->puzzle, .entries = &block->solution->solution};
    gp_draw_grid(picture, &view, style, block->puzzle ? plan->solution : plan->puzzle);
}

/* Stands where a solution would. Returns the room inside it. */
static gp_text_room draw_empty_frame(gp_picture *picture, const gp_block_plan *plan)
{
    gp_text_room room = plan->rooms[GP_BLOCK_CAPTION];
    double line = GP_NEWSPRINT_LEAST_LINE;
    gp_square square = plan->solution;
    gp_rect frame = {square.x + line / 2, room.area.y + line / 2, square.side - line,
                     square.y + square.side - room.area.y - line};
    gp_path_rect(&picture->path, frame);
    gp_picture_stroke(picture, (gp_pen){.width = line});
    double gap = gap_of(plan);
    room.area =
        (gp_rect){frame.x + gap, frame.y + gap, frame.width - 2 * gap, frame.height - 2 * gap};
    room.align = GP_ALIGN_CENTRE;
    room.sink = 0.5;
    return room;
}

gp_status gp_draw_block(gp_picture *picture, const gp_block_plan *plan, const gp_block *block,
                        gp_error *error)
{
    gp_path_rect(&picture->path, (gp_rect){0, 0, plan->width, TOP_RULE});
    gp_path_rect(&picture->path, (gp_rect){0, plan->height - FOOT_RULE, plan->width, FOOT_RULE});
    gp_picture_fill(picture, GP_BLACK);

    gp_stars stars = plan->stars;
    stars.filled = plan->layout->stars[(block->puzzle ? block->puzzle : block->solution)->level];
    if (stars.filled)
        gp_draw_stars(picture, &stars, plan->stars_corner);

    for (int part = 0; part < GP_BLOCK_PART_COUNT; part++) {
        bool is_promise = part == GP_BLOCK_CAPTION && !block->solution;
        gp_text_room room = is_promise ? draw_empty_frame(picture, plan) : plan->rooms[part];
        room.least_size = GP_NEWSPRINT_LEAST_TYPE;
        if (gp_set_text(picture, &room, block->words[part]) > room.area.height + SLACK)
            return GP_FAIL(error, GP_REFUSED,
                           "\"%s\" does not fit in the block, even in %.0f pt type; shorten it, or "
                           "widen the block",
                           block->words[part], room.least_size);
    }
    draw_grids(picture, plan, block);
    return GP_OK;
}
