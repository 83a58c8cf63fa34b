#include "publish/explanation.h"

#include "draw/step.h"
#include "draw/step_focus.h"
#include "formats/export.h"
#include "logic/explain.h"
#include "publish/flow.h"
#include "publish/grid_files.h"
#include "publish/variant_words.h"
#include "render/pdf.h"

#include <math.h>
#include <string.h>

/* In points. */
#define MARGIN 50.0
#define FOOT 30.0 /* from the bottom edge to the footer's baseline */
#define GAP 14.0
#define GUTTER 20.0
#define STEP_SIDE 300.0
#define PUZZLE_SIDE 220.0
#define LEAST_CELL 13.5
#define NARROWEST_COLUMN 150.0
#define LEAST_TYPE 5.0

/* A killer has dozens of steps rated below this, and one picture of each technique is enough. So it
 * is for those that are routine at any rating. */
#define ROUTINE_RATING 20

const char *const gp_office_paper_names[] = {[GP_OFFICE_A4] = "a4", [GP_OFFICE_LETTER] = "letter"};

static const gp_pdf_page papers[] = {
    [GP_OFFICE_A4] = {.width = 595.28, .height = 841.89},
    [GP_OFFICE_LETTER] = {.width = 612, .height = 792},
};

static const char *const key_to_pictures =
    "In each picture the houses involved are shaded. Candidates that make the argument are ringed "
    "in blue, those that it removes are crossed out in red, and a digit that it places is boxed in "
    "green. In a chain, a solid arrow makes a candidate true and a dashed arrow makes one false.";

static const char *const key_to_parts =
    " Where a pattern has parts, such as a fish and its fins, two colours or the sets A, B and C, "
    "the second is on orange discs and the third in purple squares.";

typedef struct writer {
    const gp_explanation *story;
    gp_pdf *pdf;
    gp_flow flow;
    gp_buffer heading, words; /* of the passage being made */
    bool was_drawn[GP_TECHNIQUE_COUNT];
    bool follows_words; /* the last passage had no figure */
} writer;

/* Starts a passage: on a new page if `height` will not fit, and otherwise under a rule. */
static void begin_passage(gp_flow *flow, double height)
{
    gp_flow_need(flow, height + 2 * GAP);
    if (flow->y == flow->top)
        return;
    gp_picture *picture = gp_flow_picture(flow);
    gp_picture_fill_rect(picture, (gp_rect){MARGIN, flow->y + GAP, flow->width - MARGIN, 0.5},
                         gp_grey(0.35));
    flow->y += 2 * GAP;
}

static double words_height(const writer *out, double width)
{
    const gp_design *design = &out->flow.design;
    return gp_text_height(&design->body, out->words.data, width) + 3 * design->heading.size;
}

/* Sets the passage's words beside its figure, which has this side, or under it when they would be
 * too narrow or too long there. With a side of 0 they have none, and run on from any like them. */
static void set_words(writer *out, double side)
{
    gp_flow *flow = &out->flow;
    double column = flow->width - MARGIN - side - GUTTER;
    gp_type heading = flow->design.heading;
    heading.size = side == 0 ? flow->design.body.size : heading.size;
    if (side == 0 && out->follows_words) {
        flow->y += GAP / 2;
        gp_flow_need(flow, words_height(out, flow->width - MARGIN));
    } else if (side == 0)
        begin_passage(flow, words_height(out, flow->width - MARGIN));
    else if (column >= NARROWEST_COLUMN && words_height(out, column) <= side + 4 * GAP)
        flow->left = MARGIN + side + GUTTER;
    else
        flow->y = flow->figure_foot + GAP;
    out->follows_words = side == 0;
    gp_flow_text(flow, &heading, out->heading.data);
    flow->y += GAP / 4;
    gp_flow_text(flow, &flow->design.body, out->words.data);
    flow->left = MARGIN;
    gp_flow_clear(flow);
    gp_buffer_free(&out->heading);
    gp_buffer_free(&out->words);
}

static void draw_whole_grid(writer *out, const gp_grid *entries)
{
    gp_flow *flow = &out->flow;
    gp_grid_view view = {.puzzle = &out->story->record->puzzle, .entries = entries};
    double side = fmax(PUZZLE_SIDE, LEAST_CELL * gp_lattice_of(&view.puzzle->rules)->side);
    side = fmax(side, gp_grid_least_side(&view, &flow->design.grid));
    if (entries)
        begin_passage(flow, side);
    gp_draw_grid(gp_flow_picture(flow), &view, &flow->design.grid, gp_flow_figure(flow, side));
    set_words(out, side);
}

static void write_opening(writer *out)
{
    const gp_record *record = out->story->record;
    const gp_rules *rules = &record->puzzle.rules;
    bool has_parts = false;
    for (int i = 0; i < out->story->walkthrough->step_count; i++)
        has_parts |= out->story->walkthrough->steps[i].part_count > 0;
    gp_type title = out->flow.design.heading;
    title.size = 22;
    gp_flow_text(&out->flow, &title, "How to solve this sudoku");
    out->flow.y += GAP;
    gp_buffer_puts(&out->heading, "The puzzle");
    gp_buffer_printf(&out->words, "This %s sudoku is ", gp_kind_name(rules).text);
    gp_describe_record(&out->words, record);
    gp_buffer_puts(&out->words, ".");
    if (!gp_traits_of(rules->variant).is_plain)
        gp_buffer_printf(&out->words, " %s", gp_english_rules(&out->flow.arena, rules));
    gp_buffer_printf(&out->words, "\n\n%s%s %s", key_to_pictures, has_parts ? key_to_parts : "",
                     out->story->notation == GP_NOTATION_A1
                         ? "C2 is the cell in column C and row 2."
                         : "The cell in row 2 and column 3 is r2c3.");
    if (gp_lattice_of(rules)->board)
        gp_buffer_puts(&out->words, " Rows and columns are counted over the whole board, and each "
                                    "picture shows only the grids that its step needs.");
    draw_whole_grid(out, NULL);
}

static void word_step(writer *out, const gp_board *board, int index)
{
    const gp_step *step = &out->story->walkthrough->steps[index];
    gp_buffer title = {0};
    gp_buffer words = {0};
    gp_explain_heading(&title, board, step);
    gp_explain_step(&words, board, step, out->story->notation);
    const char *reason = words.data + title.length; /* the heading has the title already */
    reason += strspn(reason, ":. ");
    gp_buffer_printf(&out->heading, "Step %d: %s", index + 1, title.data);
    gp_buffer_puts(&out->words, reason);
    gp_buffer_free(&title);
    gp_buffer_free(&words);
}

static void write_step(writer *out, const gp_board *board, int index)
{
    static const char *const praise[] = {
        [GP_LADDER_RATING] = "; no step of this puzzle is harder",
        [GP_LADDER_TEACHING] = "; this puzzle needs no technique that is learnt later"};
    const gp_step *step = &out->story->walkthrough->steps[index];
    bool is_hardest = index == out->story->walkthrough->rating.hardest_step &&
                      !out->story->record->rating.above_scale;
    word_step(out, board, index);
    bool is_routine =
        step->rating < ROUTINE_RATING || gp_technique_get(step->technique)->traits & GP_ROUTINE;
    if (is_routine && out->was_drawn[step->technique] && !is_hardest) {
        set_words(out, 0);
        return;
    }
    out->was_drawn[step->technique] = true;
    gp_buffer_printf(&out->words, "\n\nRated %s%s.", gp_tenths_string(step->rating).text,
                     is_hardest ? praise[out->story->walkthrough->ladder] : "");
    gp_step_view view = {.puzzle = &out->story->record->puzzle,
                         .board = board,
                         .step = step,
                         .focused = step->technique == GP_HIDDEN_SINGLE,
                         .labelled = true,
                         .notation = out->story->notation};
    gp_flow *flow = &out->flow;
    const gp_grid_style *style = &flow->design.grid;
    const double widest = flow->width - MARGIN;
    double side = gp_is_one_bit(gp_grids_in_focus(board, step))
                      ? fmin(widest, fmax(STEP_SIDE, gp_step_least_side(&view, style)))
                      : widest;
    begin_passage(flow, side + 3 * GAP);
    gp_pdf_bookmark(out->pdf, out->heading.data, (int)flow->pages.count, false);
    gp_draw_step(gp_flow_picture(flow), &view, style, gp_flow_figure(flow, side));
    set_words(out, side);
}

/* Singles are drawn only where they are the hardest that the puzzle has, and then only once. */
static bool matters(const gp_walkthrough *walkthrough, int index)
{
    return gp_technique_get(walkthrough->steps[index].technique)->kind != GP_KIND_SINGLE ||
           index == walkthrough->rating.hardest_step;
}

/* Lists and applies the singles from `first` on. Returns the index of the step after them. */
static int write_singles(writer *out, gp_board *board, int first)
{
    const gp_walkthrough *walkthrough = out->story->walkthrough;
    int end = first;
    for (; end < walkthrough->step_count && !matters(walkthrough, end); end++) {
        const gp_step *step = &walkthrough->steps[end];
        gp_buffer_printf(
            &out->words, "%s%s=%c", end > first ? ",  " : "",
            gp_cell_name(board->geometry->lattice, step->place.cell, out->story->notation).text,
            gp_digit_symbol(step->place.digit));
        gp_board_apply(board, step);
    }
    if (end - first == 1)
        gp_buffer_printf(&out->heading, "Step %d: A single", end);
    else
        gp_buffer_printf(&out->heading, "Steps %d to %d: Singles", first + 1, end);
    set_words(out, 0);
    return end;
}

static void write_pages(writer *out)
{
    const gp_walkthrough *walkthrough = out->story->walkthrough;
    write_opening(out);
    gp_board board = walkthrough->start;
    for (int index = 0; index < walkthrough->step_count;) {
        if (matters(walkthrough, index)) {
            write_step(out, &board, index);
            gp_board_apply(&board, &walkthrough->steps[index++]);
        } else {
            index = write_singles(out, &board, index);
        }
    }
    gp_buffer_puts(&out->heading, "The solution");
    if (board.empty_count > 0)
        gp_buffer_printf(&out->words,
                         "No technique on the scale gets any further. The last %d cells were "
                         "found by backtracking: trying each possibility in turn.",
                         board.empty_count);
    else
        gp_buffer_puts(&out->words, "Every cell was found by reasoning, with no guesses.");
    draw_whole_grid(out, &out->story->record->solution);
}

static gp_status print_pages(gp_buffer *file, writer *out, gp_error *error)
{
    gp_flow *flow = &out->flow;
    const gp_pdf_page *paper = &papers[out->story->paper];
    const char *name =
        gp_arena_printf(&flow->arena, "Puzzle %s, step by step", out->story->record->identity.id);
    for (size_t i = 0; i < flow->pages.count; i++) {
        gp_picture *page = &flow->pages.items[i];
        gp_draw_text(page, &flow->design.small, name, MARGIN, paper->height - FOOT, GP_ALIGN_LEFT);
        gp_draw_text(page, &flow->design.small, gp_arena_printf(&flow->arena, "%zu", i + 1),
                     flow->width, paper->height - FOOT, GP_ALIGN_RIGHT);
        GP_TRY(gp_pdf_add_page(out->pdf, page, paper, error));
    }
    return gp_pdf_finish(out->pdf, file, error);
}

static gp_status make_pdf(gp_buffer *out, int *page_count, const gp_explanation *explanation,
                          gp_error *error)
{
    gp_fonts *fonts = gp_fonts_new();
    gp_family *family;
    gp_status status = gp_fonts_family(&family, fonts, NULL, error);
    if (status == GP_OK) {
        const gp_pdf_page *paper = &papers[explanation->paper];
        const gp_design design = {.grid = {.family = family, .least_type = LEAST_TYPE},
                                  .heading = {.family = family, .face = GP_BOLD, .size = 12},
                                  .body = {.family = family, .size = 10, .leading = 1.4},
                                  .small = {.family = family, .size = 8, .ink = gp_grey(0.65)},
                                  .is_dense = true};
        writer pages = {
            .story = explanation,
            .pdf = gp_pdf_new(&(gp_pdf_options){.title = "Sudoku, step by step", .language = "en"}),
            .flow = gp_flow_start(&design, paper->width - MARGIN, paper->height - MARGIN)};
        pages.flow.left = pages.flow.top = pages.flow.y = MARGIN;
        write_pages(&pages);
        status = print_pages(out, &pages, error);
        *page_count = (int)pages.flow.pages.count;
        gp_pdf_free(pages.pdf);
        gp_flow_free(&pages.flow);
    }
    gp_fonts_free(fonts);
    return status;
}

gp_status gp_explanation_publish(int *page_count, gp_output *output, const char *path,
                                 const gp_explanation *explanation, gp_error *error)
{
    gp_buffer bytes = {0};
    gp_status status = make_pdf(&bytes, page_count, explanation, error);
    GP_TRY(gp_stage_bytes(output, path, &bytes, status, error));
    return gp_output_publish(output, error);
}
