#include "publish/series/block_paint.h"

#include "draw/moves.h"

#define SLACK 1e-6
#define NEWS_SCALE 1.3 /* of the words that stand in for a solution, beside a caption's */

static void draw_solution(gp_picture *picture, const gp_block_plan *plan, const gp_block *block)
{
    const gp_grid_view view = {.puzzle = &block->solution->puzzle,
                               .entries = &block->solution->solution};
    const gp_square room = block->puzzle ? plan->solution : plan->puzzle;
    if (block->solution != block->puzzle) {
        gp_draw_grid(picture, &view, &plan->layout->style, room);
        return;
    }
    gp_picture upright = {0};
    gp_draw_grid(&upright, &view, &plan->layout->style, (gp_square){0, 0, room.side});
    gp_picture_append(picture, &upright,
                      (gp_placement){room.x + room.side, room.y + room.side, 1, 180});
    gp_picture_free(&upright);
}

/* The room of the solution and its caption together, for words that stand in their place. */
static gp_text_room draw_vacancy(gp_picture *picture, const gp_block_plan *plan,
                                 const gp_block *block)
{
    gp_text_room room = plan->rooms[GP_BLOCK_CAPTION];
    const double line = GP_NEWSPRINT_LEAST_LINE, gap = gp_block_gap(plan->width);
    const gp_square square = plan->solution;
    const gp_rect frame = {square.x + line / 2, room.area.y + line / 2, square.side - line,
                           square.y + square.side - room.area.y - line};
    room.area = gp_rect_inset(frame, gap);
    room.align = GP_ALIGN_CENTRE;
    room.sink = 0.5;
    if (block->is_framed) {
        gp_path_rect(&picture->path, frame);
    } else {
        room.type.size *= NEWS_SCALE;
        room.least_size = GP_NEWSPRINT_LEAST_TYPE;
        const double height = gp_set_text(NULL, &room, block->words[GP_BLOCK_CAPTION]);
        const double reach = fmin(height / 2 + gap, frame.height / 2);
        const double x = frame.x + frame.width / 2, y = frame.y + frame.height / 2;
        for (int side = -1; side <= 1; side += 2)
            gp_path_segment(&picture->path, x - frame.width / 6, y + side * reach,
                            x + frame.width / 6, y + side * reach);
    }
    gp_picture_stroke(picture, (gp_pen){.width = line, .ink = plan->rule_ink});
    return room;
}

/* Draws the rules' diagram, if they have one, and returns the room that is left for their words. */
static gp_text_room draw_diagram(gp_picture *picture, const gp_block_plan *plan,
                                 const gp_block *block)
{
    const gp_rules_rooms rooms = gp_share_rules_room(plan, block);
    if (block->puzzle && rooms.diagram.side > 0)
        gp_draw_move_diagram(picture, block->puzzle->puzzle.rules.variant, &plan->layout->style,
                             rooms.diagram);
    return rooms.words;
}

gp_status gp_draw_block(gp_picture *picture, const gp_block_plan *plan, const gp_block *block,
                        gp_error *error)
{
    gp_path_rect(&picture->path, (gp_rect){0, 0, plan->width, plan->top_rule});
    gp_path_rect(&picture->path,
                 (gp_rect){0, plan->height - GP_BLOCK_FOOT_RULE, plan->width, GP_BLOCK_FOOT_RULE});
    gp_picture_fill(picture, plan->rule_ink);

    gp_stars stars = plan->stars;
    stars.filled = plan->layout->stars[(block->puzzle ? block->puzzle : block->solution)->level];
    if (stars.filled)
        gp_draw_stars(picture, &stars, plan->stars_corner);

    for (int part = 0; part < GP_BLOCK_PART_COUNT; part++) {
        bool is_vacant =
            part == GP_BLOCK_CAPTION && !block->solution && plan->shape == GP_SHAPE_FULL;
        gp_text_room room = is_vacant                ? draw_vacancy(picture, plan, block)
                            : part == GP_BLOCK_RULES ? draw_diagram(picture, plan, block)
                                                     : plan->rooms[part];
        room.least_size = GP_NEWSPRINT_LEAST_TYPE;
        if (*block->words[part] &&
            gp_set_text(picture, &room, block->words[part]) > room.area.height + SLACK)
            return GP_FAIL(error, GP_REFUSED,
                           "\"%s\" does not fit in the block, even in %.0f pt type; shorten it, or "
                           "widen the block",
                           block->words[part], room.least_size);
    }
    if (block->puzzle)
        gp_draw_grid(picture, &(gp_grid_view){.puzzle = &block->puzzle->puzzle},
                     &plan->layout->style, plan->puzzle);
    if (block->solution)
        draw_solution(picture, plan, block);
    return GP_OK;
}
