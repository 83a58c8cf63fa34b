#include "publish/explanation.h"

#include "draw/step.h"
#include "draw/type.h"
#include "formats/export.h"
#include "logic/explain.h"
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
#define NARROWEST_COLUMN 150.0
#define LEAST_TYPE 5.0

/* A killer has dozens of steps rated below this, and one picture of each technique is enough. */
#define ROUTINE_RATING 20

static const gp_pdf_page papers[] = {
    [GP_OFFICE_A4] = {.width = 595.28, .height = 841.89},
    [GP_OFFICE_LETTER] = {.width = 612, .height = 792},
};

static const char *const key_to_pictures =
    "In each picture the houses involved are shaded. Candidates that make the argument are ringed "
    "in blue, those that it removes are crossed out in red, and a digit that it places is boxed in "
    "green. In a chain, a solid arrow makes a candidate true and a dashed arrow makes one false.";

typedef struct writer {
    const gp_explanation *story;
    const gp_pdf_page *page;
    gp_pdf *pdf;
    gp_picture picture;
    gp_grid_style style;
    gp_type title, heading, body, small;
    gp_buffer heading_text, body_text; /* of the passage being made */
    double y, width;
    int page_number;
    bool was_drawn[GP_TECHNIQUE_COUNT];
    gp_status status; /* the first failure; later pages are then dropped */
    gp_error *error;
} writer;

static void end_page(writer *out)
{
    gp_buffer footer = {0};
    double baseline = out->page->height - FOOT;
    gp_buffer_printf(&footer, "Puzzle %s, step by step", out->story->record->identity.id);
    gp_draw_text(&out->picture, &out->small, footer.data, MARGIN, baseline, GP_ALIGN_LEFT);
    gp_buffer_truncate(&footer, 0);
    gp_buffer_printf(&footer, "%d", out->page_number++);
    gp_draw_text(&out->picture, &out->small, footer.data, MARGIN + out->width, baseline,
                 GP_ALIGN_RIGHT);
    gp_buffer_free(&footer);
    if (out->status == GP_OK)
        out->status = gp_pdf_add_page(out->pdf, &out->picture, out->page, out->error);
    gp_picture_clear(&out->picture);
    out->y = MARGIN;
}

static double room_left(const writer *out)
{
    return out->page->height - MARGIN - out->y;
}

/* Starts a passage: on a new page if `height` will not fit, and otherwise under a rule. */
static void begin_passage(writer *out, double height)
{
    if (out->y == MARGIN)
        return;
    if (height + 2 * GAP > room_left(out)) {
        end_page(out);
        return;
    }
    gp_path_rect(&out->picture.path, (gp_rect){MARGIN, out->y + GAP, out->width, 0.5});
    gp_picture_fill(&out->picture, gp_grey(0.35));
    out->y += 2 * GAP;
}

/* Sets a paragraph, running on to further pages if it must. */
static void flow(writer *out, const gp_type *type, const char *text, double left)
{
    gp_paragraph paragraph = gp_paragraph_of(type, text, MARGIN + out->width - left);
    for (int line = 0; line < paragraph.line_count; line++) {
        if (paragraph.line_height > room_left(out))
            end_page(out);
        gp_draw_paragraph_lines(&out->picture, &paragraph, line, 1, (gp_point){left, out->y},
                                GP_ALIGN_LEFT);
        out->y += paragraph.line_height;
    }
    gp_paragraph_free(&paragraph);
}

static double words_height(const writer *out, double width)
{
    gp_paragraph body = gp_paragraph_of(&out->body, gp_buffer_text(&out->body_text), width);
    double height = body.height + 3 * out->heading.size;
    gp_paragraph_free(&body);
    return height;
}

/* Sets the passage's words beside a picture of this side (0 for none) that stands at out->y, or
 * under it when they would be too narrow or too long there. */
static void set_words(writer *out, double side)
{
    double bottom = out->y + side;
    double column = out->width - side - GUTTER;
    bool is_beside =
        side > 0 && column >= NARROWEST_COLUMN && words_height(out, column) <= side + 4 * GAP;
    int first_page = out->page_number;
    if (side > 0 && !is_beside)
        out->y = bottom + GAP;
    double left = is_beside ? MARGIN + side + GUTTER : MARGIN;
    flow(out, &out->heading, gp_buffer_text(&out->heading_text), left);
    out->y += GAP / 4;
    flow(out, &out->body, gp_buffer_text(&out->body_text), left);
    if (out->page_number == first_page)
        out->y = fmax(out->y, bottom);
    gp_buffer_truncate(&out->heading_text, 0);
    gp_buffer_truncate(&out->body_text, 0);
}

static void draw_whole_grid(writer *out, const gp_grid *entries)
{
    gp_grid_view view = {.puzzle = &out->story->record->puzzle, .entries = entries};
    double side = fmax(PUZZLE_SIDE, gp_grid_least_side(&view, &out->style));
    if (entries)
        begin_passage(out, side);
    gp_draw_grid(&out->picture, &view, &out->style, (gp_square){MARGIN, out->y, side});
    set_words(out, side);
}

static void write_opening(writer *out)
{
    const gp_record *record = out->story->record;
    const gp_rules *rules = &record->puzzle.rules;
    flow(out, &out->title, "How to solve this sudoku", MARGIN);
    out->y += GAP;
    gp_buffer_puts(&out->heading_text, "The puzzle");
    gp_buffer_printf(&out->body_text, "This %dx%d %s sudoku is ", rules->size, rules->size,
                     gp_variant_names[rules->variant]);
    gp_describe_record(&out->body_text, record);
    gp_buffer_printf(&out->body_text, ".\n\n%s %s", key_to_pictures,
                     out->story->notation == GP_NOTATION_A1
                         ? "C2 is the cell in column C and row 2."
                         : "The cell in row 2 and column 3 is r2c3.");
    draw_whole_grid(out, NULL);
}

static void word_step(writer *out, const gp_board *board, int index)
{
    const gp_step *step = &out->story->walkthrough->steps[index];
    gp_buffer title = {0};
    gp_buffer words = {0};
    gp_explain_title(&title, board, step);
    gp_explain_step(&words, board, step, out->story->notation);
    const char *reason = words.data + title.length; /* the heading has the title already */
    reason += strspn(reason, ":. ");
    gp_buffer_printf(&out->heading_text, "Step %d: %s", index + 1, title.data);
    gp_buffer_puts(&out->body_text, reason);
    gp_buffer_free(&title);
    gp_buffer_free(&words);
}

static void write_step(writer *out, const gp_board *board, int index)
{
    const gp_step *step = &out->story->walkthrough->steps[index];
    bool is_hardest = index == out->story->walkthrough->rating.hardest_step &&
                      !out->story->record->rating.above_scale;
    word_step(out, board, index);
    if (step->rating < ROUTINE_RATING && out->was_drawn[step->technique] && !is_hardest) {
        begin_passage(out, words_height(out, out->width));
        set_words(out, 0);
        return;
    }
    out->was_drawn[step->technique] = true;
    gp_buffer_printf(&out->body_text, "\n\nRated %d.%d%s.", step->rating / 10, step->rating % 10,
                     is_hardest ? "; no step of this puzzle is harder" : "");
    gp_step_view view = {.puzzle = &out->story->record->puzzle,
                         .board = board,
                         .step = step,
                         .focused = step->technique == GP_HIDDEN_SINGLE,
                         .labelled = true,
                         .notation = out->story->notation};
    double side = fmin(out->width, fmax(STEP_SIDE, gp_step_least_side(&view, &out->style)));
    begin_passage(out, side + 3 * GAP);
    gp_pdf_bookmark(out->pdf, out->heading_text.data, out->page_number, false);
    gp_draw_step(&out->picture, &view, &out->style, (gp_square){MARGIN, out->y, side});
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
            &out->body_text, "%s%s=%c", end > first ? ",  " : "",
            gp_cell_name(board->geometry->size, step->place.cell, out->story->notation).text,
            gp_digit_symbol(step->place.digit));
        gp_board_apply(board, step);
    }
    if (end - first == 1)
        gp_buffer_printf(&out->heading_text, "Step %d: A single", end);
    else
        gp_buffer_printf(&out->heading_text, "Steps %d to %d: Singles", first + 1, end);
    begin_passage(out, words_height(out, out->width));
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
    gp_buffer_puts(&out->heading_text, "The solution");
    if (board.empty_count > 0)
        gp_buffer_printf(&out->body_text,
                         "No technique on the scale gets any further. The last %d cells were "
                         "found by backtracking: trying each possibility in turn.",
                         board.empty_count);
    else
        gp_buffer_puts(&out->body_text, "Every cell was found by reasoning, with no guesses.");
    draw_whole_grid(out, &out->story->record->solution);
    end_page(out);
}

gp_status gp_explanation_pdf(gp_buffer *out, int *page_count, const gp_explanation *explanation,
                             gp_error *error)
{
    gp_fonts *fonts = gp_fonts_new();
    gp_family *family;
    gp_status status = gp_fonts_family(&family, fonts, NULL, error);
    if (status == GP_OK) {
        writer pages = {
            .story = explanation,
            .page = &papers[explanation->paper],
            .pdf = gp_pdf_new(&(gp_pdf_options){.title = "Sudoku, step by step", .language = "en"}),
            .style = {.family = family, .least_type = LEAST_TYPE},
            .title = {.family = family, .face = GP_BOLD, .size = 22},
            .heading = {.family = family, .face = GP_BOLD, .size = 12},
            .body = {.family = family, .size = 10, .leading = 1.4},
            .small = {.family = family, .size = 8, .ink = gp_grey(0.65)},
            .y = MARGIN,
            .width = papers[explanation->paper].width - 2 * MARGIN,
            .page_number = 1,
            .error = error};
        write_pages(&pages);
        status = pages.status == GP_OK ? gp_pdf_finish(pages.pdf, out, error) : pages.status;
        *page_count = pages.page_number - 1;
        gp_pdf_free(pages.pdf);
        gp_picture_free(&pages.picture);
        gp_buffer_free(&pages.heading_text);
        gp_buffer_free(&pages.body_text);
    }
    gp_fonts_free(fonts);
    return status;
}
