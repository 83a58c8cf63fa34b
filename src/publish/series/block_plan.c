#include "publish/series/block_plan.h"

#include "draw/moves.h"

/* In points. */
#define TOP_RULE 2.0
#define NARROWEST_BLOCK 96
#define SMALLEST_CELL 11.5 /* 4 mm: nobody can write in less */
#define AMPLE_SOLUTION 120
#define NARROWEST_RULES 84 /* beside the solution */

/* Shares of the width. */
#define SOLUTION_SHARE 0.42
#define STACKED_SOLUTION_SHARE 0.66
#define STARS_SHARE 0.42

/* In ems of the rules. */
#define DIAGRAM_CELL 1.4
#define NARROWEST_WORDS 14 /* beside a diagram */

#define HEADING_SHRINKS_TO 0.7 /* before it takes a second line */
#define LEADING 1.22
#define SLACK 1e-6

typedef GP_LIST(gp_block) block_list;

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

static double least_width(const gp_block *block, const gp_grid_style *style)
{
    const gp_record *record = block->puzzle ? block->puzzle : block->solution;
    double legible = gp_grid_least_side(&(gp_grid_view){.puzzle = &record->puzzle}, style);
    return fmax(fmax(legible, ceil(SMALLEST_CELL * gp_lattice_of(&record->puzzle.rules)->side)),
                NARROWEST_BLOCK);
}

double gp_least_solution_side(const gp_record *record, const gp_grid_style *style)
{
    return gp_grid_least_side(
        &(gp_grid_view){.puzzle = &record->puzzle, .entries = &record->solution}, style);
}

static gp_status blame_key(const gp_series_layout *layout, const char *key, gp_error *error)
{
    const gp_node *node = gp_node_find(layout->document->root, key);
    return gp_node_blame(node ? node : layout->document->root, error);
}

static gp_status blame_width(const gp_series_layout *layout, double width, gp_error *error)
{
    for (const gp_day *day = layout->days; day < layout->days + layout->day_count; day++)
        for (int slot = 0; slot < day->count; slot++)
            if (day->slots[slot].width == width && day->slots[slot].width_node)
                return gp_node_blame(day->slots[slot].width_node, error);
    return blame_key(layout, "width", error);
}

/* `solution_width` is for the usual block, and a day with a width of its own does without. */
static double asked_solution(const gp_series_layout *layout, double width)
{
    return width == layout->usual.width ? layout->solution_width : 0;
}

static bool is_stacked(double width, double side)
{
    return width - side - 2 * gp_block_gap(width) < NARROWEST_RULES;
}

double gp_solution_side(const gp_series_layout *layout, double width, double least)
{
    if (asked_solution(layout, width) > 0)
        return layout->solution_width;
    double side = fmax(fmin(width * SOLUTION_SHARE, fmax(AMPLE_SOLUTION, width / 4)), least);
    return is_stacked(width, side) ? fmax(width * STACKED_SOLUTION_SHARE, side) : side;
}

/* Checks the widths against the most demanding grids, and finds the least side of a solution. */
static gp_status check_widths(double *solution_side, const gp_block_plan *plan,
                              const block_list *blocks, gp_error *error)
{
    const gp_series_layout *layout = plan->layout;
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
        double side = solved ? gp_least_solution_side(record, &layout->style)
                             : least_width(block, &layout->style);
        worst[solved] = side > least[solved] ? rules : worst[solved];
        least[solved] = fmax(least[solved], side);
    }
    *solution_side = least[1];
    if (gp_check_width(plan->width, fmax(least[0], least[1]), worst[least[1] > least[0]], error))
        return blame_width(layout, plan->width, error);
    if (plan->shape != GP_SHAPE_FULL || asked_solution(layout, plan->width) <= 0)
        return GP_OK;
    if (gp_check_width(layout->solution_width, least[1], worst[1], error))
        return blame_key(layout, "solution_width", error);
    if (layout->solution_width > plan->width + SLACK) {
        gp_error_set(error, GP_INVALID, "the solution is wider than the block; make it narrower");
        return blame_key(layout, "solution_width", error);
    }
    return GP_OK;
}

/* The theme gives the face and the ink. Sizes go by the block's width. */
static gp_type type_of(const gp_block_plan *plan, gp_style style, double size, double leading)
{
    gp_type type = gp_look_type(&plan->layout->look, style);
    type.size = size;
    type.leading = leading;
    type.tracking = 0;
    return type;
}

static void choose_type(gp_block_plan *plan)
{
    double small = clamp(plan->width * 0.033, 7, fmax(10, plan->width * 0.02));
    double large = clamp(plan->width * 0.08, 12, fmax(26, plan->width * 0.05));
    double least = fmax(small * 0.85, GP_NEWSPRINT_LEAST_TYPE);
    gp_type regular = type_of(plan, GP_STYLE_BODY, small, LEADING);
    gp_type bold = type_of(plan, GP_STYLE_HEADING, small, LEADING);
    bold.family = regular.family; /* a display face does not bear such small sizes */
    gp_text_room *rooms = plan->rooms;
    rooms[GP_BLOCK_HEADING] =
        (gp_text_room){.type = type_of(plan, GP_STYLE_PAGE_TITLE, large, 1.1), .sink = 1};
    rooms[GP_BLOCK_LABEL] = rooms[GP_BLOCK_RULES] = (gp_text_room){.type = regular};
    rooms[GP_BLOCK_LEVEL] = (gp_text_room){.type = bold, .align = GP_ALIGN_END};
    rooms[GP_BLOCK_CREDIT] =
        (gp_text_room){.type = type_of(plan, GP_STYLE_SMALL, least, LEADING), .sink = 1};
    rooms[GP_BLOCK_NOTICE] = rooms[GP_BLOCK_CAPTION] = (gp_text_room){.type = bold};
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
    double gap = gp_block_gap(plan->width);
    gp_stars *stars = &plan->stars;
    *stars = (gp_stars){.height = gp_type_cap_height(&plan->rooms[GP_BLOCK_HEADING].type) * 0.9,
                        .line = GP_NEWSPRINT_LEAST_LINE,
                        .ink = gp_look_ink(&layout->look, layout->theme.labels.star_colour.swatch)};
    double level_width = 0;
    for (int level = 0; level < GP_LEVEL_COUNT; level++) {
        stars->total = layout->stars[level] > stars->total ? layout->stars[level] : stars->total;
        const char *name = gp_wording_get(layout->wording, "levels", gp_level_names[level]);
        if (layout->shows_level)
            level_width = fmax(level_width, gp_type_width(&plan->rooms[GP_BLOCK_LEVEL].type, name));
    }
    if (gp_stars_width(stars) > plan->width * STARS_SHARE)
        stars->height *= plan->width * STARS_SHARE / gp_stars_width(stars);

    double top = plan->top_rule + gap / 2;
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

/* Puts a part a little below `foot`, and returns the new foot, which is the same if it is empty. */
static double add_part(gp_block_plan *plan, gp_block_part part, const block_list *samples,
                       double foot, double width)
{
    const double top = foot + gp_block_gap(plan->width) / 2;
    const double y = make_room(plan, part, samples, (gp_point){0, top}, width);
    return y > top ? y : foot;
}

gp_rules_rooms gp_share_rules_room(const gp_block_plan *plan, const gp_block *block)
{
    gp_rules_rooms rooms = {.words = plan->rooms[GP_BLOCK_RULES]};
    const char *text = block->words[GP_BLOCK_RULES];
    const gp_rect whole = rooms.words.area;
    const double em = rooms.words.type.size, gap = gp_block_gap(plan->width);
    const int cells =
        block->puzzle && *text ? gp_move_diagram_size(block->puzzle->puzzle.rules.variant) : 0;
    const double side = cells * DIAGRAM_CELL * em;
    const bool is_beside = cells && whole.width - side - gap >= NARROWEST_WORDS * em;
    const double width = whole.width - (is_beside ? side + gap : 0);
    const double depth = gp_text_height(&rooms.words.type, text, width);
    const double drop = cells && !is_beside ? depth + gap / 2 : 0;
    const gp_family *family = gp_series_font(plan->layout);
    const double end = whole.x + whole.width;
    rooms.words.area.x = gp_reading_x(family, whole.x, width, whole.x, end);
    rooms.words.area.width = width;
    rooms.diagram =
        (gp_square){gp_reading_x(family, is_beside ? end - side : whole.x, side, whole.x, end),
                    whole.y + drop, side};
    rooms.height = fmax(depth, drop + side);
    return rooms;
}

static double plan_words(gp_block_plan *plan, const block_list *samples, double top, double width)
{
    gp_rect *area = &plan->rooms[GP_BLOCK_RULES].area;
    *area = (gp_rect){0, top, width, 0};
    for (size_t i = 0; i < samples->count; i++)
        area->height = fmax(area->height, gp_share_rules_room(plan, &samples->items[i]).height);
    return add_part(plan, GP_BLOCK_NOTICE, samples, top + area->height, width);
}

static double plan_solution(gp_block_plan *plan, const block_list *samples, gp_square room)
{
    double y = make_room(plan, GP_BLOCK_CAPTION, samples, (gp_point){room.x, room.y}, room.side);
    plan->solution = (gp_square){room.x, y + gp_block_gap(plan->width) / 3, room.side};
    return plan->solution.y + room.side;
}

static double plan_foot_beside(gp_block_plan *plan, const block_list *samples, double top,
                               double side)
{
    double gap = gp_block_gap(plan->width);
    double column = plan->width - side - 2 * gap;
    double foot = plan_solution(plan, samples, (gp_square){plan->width - side, top, side});
    double y = plan_words(plan, samples, top, column);
    y = make_room(plan, GP_BLOCK_CREDIT, samples, (gp_point){0, y + gap / 2}, column);
    gp_rect *credit = &plan->rooms[GP_BLOCK_CREDIT].area;
    credit->y = fmax(foot, y) - credit->height;
    return fmax(foot, y);
}

static double plan_foot_stacked(gp_block_plan *plan, const block_list *samples, double top,
                                double side)
{
    double gap = gp_block_gap(plan->width);
    plan->rooms[GP_BLOCK_CAPTION].align = plan->rooms[GP_BLOCK_CREDIT].align = GP_ALIGN_CENTRE;
    double y = plan_words(plan, samples, top, plan->width);
    y += y > top ? gap : 0;
    double foot = plan_solution(plan, samples, (gp_square){(plan->width - side) / 2, y, side});
    y = make_room(plan, GP_BLOCK_CREDIT, samples, (gp_point){0, foot + gap}, plan->width);
    return y > foot + gap ? y : foot;
}

/* In a right-to-left language the parts change sides. The grids themselves stay as they are. */
static void follow_language(gp_block_plan *plan)
{
    const gp_family *family = gp_series_font(plan->layout);
    for (int part = 0; part < GP_BLOCK_PART_COUNT; part++) {
        gp_rect *area = &plan->rooms[part].area;
        area->x = gp_reading_x(family, area->x, area->width, 0, plan->width);
    }
    plan->solution.x = gp_reading_x(family, plan->solution.x, plan->solution.side, 0, plan->width);
    plan->stars_corner.x =
        gp_reading_x(family, plan->stars_corner.x, gp_stars_width(&plan->stars), 0, plan->width);
    plan->stars.from_right = gp_family_is_right_to_left(family);
}

static double plan_foot(gp_block_plan *plan, const block_list *samples, double least_solution)
{
    const double grid_foot = plan->puzzle.y + plan->width,
                 top = grid_foot + gp_block_gap(plan->width);
    if (plan->shape != GP_SHAPE_FULL) {
        double y = plan_words(plan, samples, top, plan->width);
        return add_part(plan, GP_BLOCK_CREDIT, samples, y > top ? y : grid_foot, plan->width);
    }
    const double side = gp_solution_side(plan->layout, plan->width, least_solution);
    return is_stacked(plan->width, side) ? plan_foot_stacked(plan, samples, top, side)
                                         : plan_foot_beside(plan, samples, top, side);
}

static void plan_parts(gp_block_plan *plan, const block_list *samples, double least_solution)
{
    const gp_look *look = &plan->layout->look;
    plan->top_rule =
        clamp(TOP_RULE * look->theme->page.rule_weight, GP_NEWSPRINT_LEAST_LINE, 2 * TOP_RULE);
    plan->rule_ink = gp_look_ink(look, look->theme->page.rule_colour.swatch);
    choose_type(plan);
    plan->puzzle = (gp_square){0, plan_head(plan, samples), plan->width};
    plan->height = ceil(plan_foot(plan, samples, least_solution) + gp_block_gap(plan->width) +
                        GP_BLOCK_FOOT_RULE);
    follow_language(plan);
}

/* A sample's grids and rules count at its own width. Its other words count at any, since its
 * solution may be printed there. */
static gp_block measure_as(const gp_block_plan *plan, gp_block sample)
{
    const bool has_puzzle = sample.width == plan->width && plan->shape != GP_SHAPE_SOLUTION_ONLY;
    if (!has_puzzle) {
        sample.puzzle = sample.solution = NULL;
        sample.words[GP_BLOCK_RULES] = sample.words[GP_BLOCK_NOTICE] = "";
    }
    if (plan->shape == GP_SHAPE_PUZZLE_ONLY) {
        sample.solution = NULL;
        sample.words[GP_BLOCK_NOTICE] = "";
    }
    if (plan->shape == GP_SHAPE_SOLUTION_ONLY)
        sample.words[GP_BLOCK_LABEL] = sample.words[GP_BLOCK_CAPTION];
    return sample;
}

static bool serves(const gp_block_plan *plan, const gp_block *block)
{
    return plan->width == block->width && plan->shape == block->shape;
}

static gp_status make_plan(gp_block_plan *plan, const block_list *usual, const block_list *real,
                           gp_error *error)
{
    block_list samples = {0};
    for (size_t i = 0; i < usual->count; i++)
        GP_PUSH(&samples, measure_as(plan, usual->items[i]));
    /* Real blocks count only for their grids, rules and notices; other words can shrink to fit. */
    for (size_t i = 0; i < real->count; i++) {
        gp_block sample = real->items[i];
        for (int part = 0; part < GP_BLOCK_PART_COUNT; part++)
            sample.words[part] =
                part == GP_BLOCK_RULES || part == GP_BLOCK_NOTICE ? sample.words[part] : "";
        if (serves(plan, &sample))
            GP_PUSH(&samples, sample);
    }
    double least_solution = 0;
    gp_status status = check_widths(&least_solution, plan, &samples, error);
    if (status == GP_OK)
        plan_parts(plan, &samples, least_solution);
    free(samples.items);
    return status;
}

const gp_block_plan *gp_block_plan_for(const gp_block_plans *plans, const gp_block *block)
{
    for (size_t i = 0; i < plans->count; i++)
        if (serves(&plans->items[i], block))
            return &plans->items[i];
    return NULL;
}

static void add_plans(gp_block_plans *plans, const gp_series_layout *layout,
                      const block_list *blocks)
{
    for (size_t i = 0; i < blocks->count; i++) {
        const gp_block *block = &blocks->items[i];
        if (gp_block_plan_for(plans, block))
            continue;
        GP_PUSH(plans,
                (gp_block_plan){.layout = layout, .width = block->width, .shape = block->shape});
        gp_block_plan *first = plans->items, *last = &plans->items[plans->count - 1];
        if (last->width == layout->usual.width &&
            (first->width != last->width || last->shape < first->shape)) {
            const gp_block_plan usual = *last;
            *last = *first;
            *first = usual;
        }
    }
}

gp_status gp_block_plans_make(gp_block_plans *plans, const gp_series_layout *layout,
                              const gp_calendar *calendar, gp_error *error)
{
    gp_arena arena = {0};
    block_list usual = {0}, real = {0};
    for (size_t i = 0; i < layout->day_count; i++)
        for (int slot = 0; slot < layout->days[i].count; slot++)
            GP_PUSH(&usual, gp_block_sample(&arena, layout, &layout->days[i], slot));
    for (size_t i = 0; i < calendar->count; i++)
        for (int k = 0; k < calendar->items[i].block_count; k++)
            GP_PUSH(&real, calendar->items[i].blocks[k]);
    plans->count = 0;
    add_plans(plans, layout, &usual);
    add_plans(plans, layout, &real);
    gp_status status = GP_OK;
    for (size_t i = 0; status == GP_OK && i < plans->count; i++)
        status = make_plan(&plans->items[i], &usual, &real, error);
    free(usual.items);
    free(real.items);
    gp_arena_free(&arena);
    return status;
}
