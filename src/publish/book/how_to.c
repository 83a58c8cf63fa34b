/* Sets the "How to solve" pages, and the lesson that opens a chapter. */
#include "publish/book/matter.h"

#include "draw/step.h"
#include "draw/step_focus.h"
#include "publish/book/lesson.h"
#include "publish/book/symbols.h"

#include <math.h>

/* In body sizes. */
#define LESSON_GAP 2.0
#define NARROWEST_TEXT 10.5

/* Of the column's shorter side. */
#define FIGURE_SHARE 0.6
#define LEAST_FIGURE_SHARE 0.53
#define BUSY_FIGURE_SHARE 0.9
#define CHAPTER_FIGURE_SHARE 0.85

static void set_technique(gp_flow *flow, const gp_manuscript *book, const gp_lesson *lesson)
{
    const char *key = gp_technique_get(lesson->step.technique)->key;
    gp_flow_heading(flow, gp_word(book, "technique_names", key));
    gp_flow_markup(flow, gp_word(book, "techniques", key));
}

static void set_example(gp_flow *flow, const gp_manuscript *book, const gp_lesson *lesson)
{
    gp_type type = flow->design.body;
    type.face = GP_ITALIC;
    gp_flow_space(flow, 0.6);
    gp_flow_text(flow, &type, gp_lesson_words(&flow->arena, book, lesson));
}

static gp_flow lesson_text(const gp_manuscript *book, const gp_lesson *lesson, double width,
                           double height)
{
    gp_flow text = gp_flow_start(&book->design, width, height);
    set_technique(&text, book, lesson);
    set_example(&text, book, lesson);
    return text;
}

static gp_step_view figure_of(const gp_lesson *lesson, const gp_puzzle *puzzle)
{
    return (gp_step_view){puzzle,          &lesson->board,  &lesson->step, .black_only = true,
                          .focused = true, .labelled = true};
}

/* The words of a lesson cannot name a picture. */
static gp_grid_style style_of(const gp_manuscript *book, const gp_lesson *lesson)
{
    gp_grid_style style = gp_puzzle_style(book, lesson->puzzle);
    style.pictures = NULL;
    return style;
}

static double least_side(const gp_manuscript *book, const gp_lesson *lesson)
{
    gp_step_view view = figure_of(lesson, &lesson->puzzle->record->puzzle);
    const gp_grid_style style = style_of(book, lesson);
    return gp_step_least_side(&view, &style);
}

/* The givens are set like the other digits, so that only the step is bold. */
static void draw_figure(gp_flow *flow, const gp_manuscript *book, const gp_lesson *lesson,
                        gp_square room)
{
    const gp_puzzle bare = {.rules = lesson->puzzle->record->puzzle.rules};
    gp_step_view view = figure_of(lesson, &bare);
    const gp_grid_style style = style_of(book, lesson);
    gp_draw_step(gp_flow_picture(flow), &view, &style, room);
}

static bool is_busy(const gp_lesson *lesson)
{
    const gp_rules *rules = &lesson->board.geometry->rules;
    return rules->cage_count > 0 || rules->mark_count > 0 ||
           !gp_is_one_bit(gp_grids_in_focus(&lesson->board, &lesson->step));
}

/* Figures have one size, a little smaller if two then fit under the introduction, and larger if the
 * pencil marks of one need it. Those with cages, marks or several grids need much more, so they
 * are sized apart. */
static double figure_side(const gp_flow *flow, const gp_manuscript *book, bool busy)
{
    const double gaps = 2 * LESSON_GAP * flow->design.body.size;
    const double most = fmin(flow->width, flow->height);
    const double paired = floor((flow->height - flow->y - gaps) / 2);
    double side = most * (busy ? BUSY_FIGURE_SHARE : FIGURE_SHARE);
    if (!busy && paired >= most * LEAST_FIGURE_SHARE)
        side = fmin(side, paired);
    for (size_t i = 0; i < book->content.lessons.count; i++) {
        const gp_lesson *lesson = &book->content.lessons.items[i];
        double least = least_side(book, lesson);
        if (is_busy(lesson) == busy && least <= most)
            side = fmax(side, least);
    }
    return side;
}

/* The figure goes beside the text where both have room, and otherwise under it. One that no page
 * could show legibly is left out. */
static void set_lesson(gp_flow *flow, const gp_manuscript *book, const gp_lesson *lesson,
                       double side)
{
    const double em = flow->design.body.size;
    if (least_side(book, lesson) > side) {
        set_technique(flow, book, lesson);
        return;
    }
    double beside = flow->width - side - GP_FIGURE_GAP * em;
    bool is_beside = beside >= NARROWEST_TEXT * em;
    gp_flow text = lesson_text(book, lesson, is_beside ? beside : flow->width, flow->height);
    double text_height = gp_flow_depth(&text);
    gp_flow_need(flow, is_beside ? fmax(side, text_height) : text_height + em + side);
    if (!is_beside) {
        gp_flow_join(flow, &text, 0);
        gp_flow_space(flow, 1);
        gp_flow_need(flow, side);
    }
    draw_figure(flow, book, lesson, gp_flow_figure(flow, side));
    if (is_beside)
        gp_flow_join(flow, &text, flow->width - beside);
    gp_flow_clear(flow);
}

void gp_set_how_to(gp_flow *flow, const gp_manuscript *book)
{
    gp_flow_title(flow, gp_word(book, "headings", "how_to"));
    gp_flow_markup(flow, gp_word(book, "steps", "how_to_intro"));
    const double sides[] = {figure_side(flow, book, false), figure_side(flow, book, true)};
    for (size_t i = 0; i < book->content.lessons.count; i++) {
        const gp_lesson *lesson = &book->content.lessons.items[i];
        gp_flow_space(flow, LESSON_GAP);
        set_lesson(flow, book, lesson, sides[is_busy(lesson)]);
    }
}

/* The figure takes what is left of the page, or else goes on the next with its words. */
void gp_set_chapter_lesson(gp_flow *flow, const gp_manuscript *book, const gp_lesson *lesson)
{
    const char *key = gp_technique_get(lesson->step.technique)->key;
    const double most = fmin(flow->width, flow->height);
    const double least = least_side(book, lesson);
    const gp_align align = flow->align;
    flow->align = GP_ALIGN_START;
    if (lesson == book->content.chapter_lessons.items &&
        !gp_layout_has(&book->layout, GP_MATTER_HOW_TO)) {
        gp_flow_markup(flow, gp_word(book, "steps", "how_to_intro"));
        gp_flow_space(flow, 0.8);
    }
    if (*book->layout.sections.items[lesson->puzzle->section].title)
        set_technique(flow, book, lesson);
    else
        gp_flow_markup(flow, gp_word(book, "techniques", key));
    if (least > most)
        return;
    const double em = flow->design.body.size;
    const double smallest = fmax(least, most * LEAST_FIGURE_SHARE);
    const double words = gp_text_height(
        &flow->design.body, gp_lesson_words(&flow->arena, book, lesson), gp_flow_measure(flow));
    gp_flow_need(flow, words + LESSON_GAP * em + smallest);
    set_example(flow, book, lesson);
    gp_flow_space(flow, 1.2);
    gp_flow_need(flow, smallest);
    double side = fmax(least, fmin(most * CHAPTER_FIGURE_SHARE, flow->height - flow->y));
    flow->align = align;
    draw_figure(flow, book, lesson, (gp_square){gp_flow_aligned_x(flow, side), flow->y, side});
    flow->y += side;
}
