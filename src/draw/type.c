#include "draw/type.h"

#include "draw/font/shape.h"
#include "draw/line_break.h"

#include <math.h>

#define USUAL_LEADING 1.3
#define SHRINK_STEP 0.96
#define BALANCE_STEPS 7
#define SLACK 1e-6 /* so that text fits the width that it was measured at */

/* Lengths are in ems. */
typedef struct gp_text_line {
    size_t first, end; /* its clusters, in reading order */
    double left, right;
} gp_text_line;

typedef GP_LIST(gp_text_line) line_list;

static gp_shaped shaped_of(const gp_type *type, const char *text)
{
    return gp_shape(type, &(gp_span){text, GP_REGULAR}, 1);
}

static bool is_space(const gp_cluster *cluster)
{
    return cluster->character == ' ';
}

static gp_text_line measured(gp_shaped *text, size_t first, size_t end)
{
    gp_text_line line = {.first = first, .end = end};
    const int *order = gp_shaped_order(text, first, end);
    double pen = 0;
    for (size_t i = 0; i < end - first; i++) {
        const gp_cluster *cluster = &text->clusters.items[order[i]];
        if (!i || pen + cluster->left < line.left)
            line.left = pen + cluster->left;
        if (!i || pen + cluster->right > line.right)
            line.right = pen + cluster->right;
        pen += cluster->advance;
    }
    return line;
}

static gp_text_line whole_line(gp_shaped *text)
{
    return measured(text, 0, text->clusters.count);
}

double gp_reading_x(const gp_family *family, double x, double width, double left, double right)
{
    return gp_family_is_right_to_left(family) ? left + right - x - width : x;
}

static bool starts_right(const gp_type *type, const gp_shaped *text, gp_text_line line)
{
    return gp_family_is_right_to_left(type->family) ||
           (line.end > line.first && text->clusters.items[line.first].line_level % 2);
}

/* How much of the line lies left of its anchor. */
static double share_before(gp_align align, const gp_type *type, const gp_shaped *text,
                           gp_text_line line)
{
    if (align != GP_ALIGN_START && align != GP_ALIGN_END)
        return align == GP_ALIGN_LEFT ? 0 : align == GP_ALIGN_CENTRE ? 0.5 : 1;
    return starts_right(type, text, line) == (align == GP_ALIGN_START) ? 1 : 0;
}

/* The line takes its place in `room`, which has no height and lies on the baseline. */
static double draw_line(gp_picture *picture, const gp_type *type, gp_shaped *text,
                        gp_text_line line, gp_rect room, gp_align align)
{
    double width = (line.right - line.left) * type->size;
    double origin = room.x + (room.width - width) * share_before(align, type, text, line);
    const int *order = gp_shaped_order(text, line.first, line.end);
    double pen = -line.left;
    for (size_t i = 0; i < line.end - line.first; i++) {
        const gp_cluster *cluster = &text->clusters.items[order[i]];
        for (size_t j = cluster->first; j < cluster->first + cluster->count; j++) {
            const gp_placed_glyph *placed = &text->glyphs.items[j];
            gp_point at = {origin + (pen + placed->at.x) * type->size,
                           room.y + placed->at.y * type->size};
            gp_picture_glyph(picture, placed->glyph, at, type->size, type->ink);
        }
        pen += cluster->advance;
    }
    return width;
}

gp_status gp_type_check(gp_family *family, const char *text, gp_error *error)
{
    gp_shaped shaped = shaped_of(&(gp_type){.family = family}, text);
    gp_status status = GP_OK;
    for (size_t i = 0; i < shaped.glyphs.count && status == GP_OK; i++)
        status = gp_glyph_check(shaped.glyphs.items[i].glyph, error);
    gp_shaped_free(&shaped);
    return status;
}

double gp_type_cap_height(const gp_type *type)
{
    return gp_family_cap_height(type->family, type->face) * type->size;
}

double gp_type_width(const gp_type *type, const char *text)
{
    gp_shaped shaped = shaped_of(type, text);
    gp_text_line line = whole_line(&shaped);
    gp_shaped_free(&shaped);
    return (line.right - line.left) * type->size;
}

double gp_type_size_to_fit(const gp_type *type, const char *text, double width)
{
    double natural = gp_type_width(type, text);
    return natural > width ? type->size * width / natural : type->size;
}

double gp_draw_text(gp_picture *picture, const gp_type *type, const char *text, double x,
                    double baseline, gp_align align)
{
    gp_shaped shaped = shaped_of(type, text);
    double width = draw_line(picture, type, &shaped, whole_line(&shaped),
                             (gp_rect){.x = x, .y = baseline}, align);
    gp_shaped_free(&shaped);
    return width;
}

/* Which clusters stand at a line's ends depends on all of it, so it is measured only when their
 * overhang could decide. */
static bool overflows(gp_shaped *text, size_t first, size_t end, double advance, double room)
{
    if (advance + 2 * text->overhang <= room)
        return false;
    gp_text_line line = measured(text, first, end);
    return line.right - line.left > room + SLACK;
}

/* Whether a line may end with `last` and the next begin with `next`. Only spaces lie between. */
static bool may_break(const gp_cluster *last, const gp_cluster *next)
{
    return gp_may_break(last->character, next > last + 1 || next->starts_word, next->character);
}

/* Takes the line that starts at *next, and moves *next to the start of the one after. */
static gp_text_line take_line(gp_shaped *text, size_t *next, double room, bool *splits)
{
    const gp_cluster *clusters = text->clusters.items;
    size_t first = *next;
    while (first < text->clusters.count && is_space(&clusters[first]))
        first++;
    size_t end = first;
    size_t before_break = first;
    size_t after_break = first;
    double advance = 0;
    size_t i = first;
    for (; i < text->clusters.count && clusters[i].character != '\n'; i++) {
        advance += clusters[i].advance;
        if (is_space(&clusters[i]))
            continue;
        if (i > first && !clusters[i].is_tied && may_break(&clusters[end - 1], &clusters[i])) {
            before_break = end;
            after_break = i;
        }
        if (i > first && overflows(text, first, i + 1, advance, room)) {
            bool has_break = after_break > first;
            *splits |= !has_break;
            *next = has_break ? after_break : i;
            return measured(text, first, has_break ? before_break : end);
        }
        end = i + 1;
    }
    *next = i + 1;
    return measured(text, first, end);
}

/* Breaks the text into lines no wider than `room`, at the paragraph's present type size. */
static void break_lines(gp_paragraph *paragraph, double room)
{
    gp_shaped *text = paragraph->text;
    double size = paragraph->type.size;
    line_list lines = {0};
    paragraph->splits_word = false;
    paragraph->widest = 0;
    for (size_t next = 0; next < text->clusters.count;) {
        gp_text_line line = take_line(text, &next, room / size, &paragraph->splits_word);
        paragraph->widest = fmax(paragraph->widest, (line.right - line.left) * size);
        GP_PUSH(&lines, line);
    }
    free(paragraph->lines);
    paragraph->lines = lines.items;
    paragraph->line_count = (int)lines.count;
    paragraph->starts_right = lines.count && starts_right(&paragraph->type, text, *lines.items);

    /* Capitals are centred in the strip, unless that would let accents or descenders out. */
    double above = text->above * size;
    double below = text->below * size;
    double leading = paragraph->type.leading > 0 ? paragraph->type.leading : USUAL_LEADING;
    paragraph->line_height = fmax(leading * size, above + below);
    double centred = (paragraph->line_height + gp_type_cap_height(&paragraph->type)) / 2;
    paragraph->baseline = fmin(fmax(centred, above), paragraph->line_height - below);
    paragraph->height = paragraph->line_count * paragraph->line_height;
}

static gp_paragraph unbroken(const gp_type *type, const gp_span *spans, size_t count, double width)
{
    gp_paragraph paragraph = {
        .type = *type, .width = width, .text = gp_alloc(1, sizeof(gp_shaped))};
    *paragraph.text = gp_shape(type, spans, count);
    return paragraph;
}

gp_paragraph gp_paragraph_of_spans(const gp_type *type, const gp_span *spans, size_t count,
                                   double width)
{
    gp_paragraph paragraph = unbroken(type, spans, count, width);
    break_lines(&paragraph, width);
    return paragraph;
}

gp_paragraph gp_paragraph_of(const gp_type *type, const char *text, double width)
{
    return gp_paragraph_of_spans(type, &(gp_span){text, GP_REGULAR}, 1, width);
}

/* Finds the narrowest measure that needs no more lines. */
static void balance(gp_paragraph *paragraph)
{
    int line_count = paragraph->line_count;
    double too_narrow = paragraph->width / 2;
    double enough = paragraph->width;
    for (int i = 0; i < BALANCE_STEPS; i++) {
        double trial = (too_narrow + enough) / 2;
        break_lines(paragraph, trial);
        if (paragraph->line_count > line_count || paragraph->splits_word)
            too_narrow = trial;
        else
            enough = trial;
    }
    break_lines(paragraph, enough);
}

static void tie_phrases(gp_shaped *text, bool tied)
{
    for (size_t i = 1; i < text->clusters.count; i++) {
        gp_cluster *cluster = &text->clusters.items[i];
        cluster->is_tied =
            tied && !is_space(cluster - 1) &&
            (gp_is_unspaced(cluster->character) || gp_is_unspaced(cluster[-1].character));
    }
}

gp_paragraph gp_paragraph_fitted(const gp_type *type, const char *text, double width, double height,
                                 double least_size)
{
    gp_paragraph paragraph = unbroken(type, &(gp_span){text, GP_REGULAR}, 1, width);
    double floor = fmax(least_size, 1);
    /* Japanese may break almost anywhere, but a title is best broken only at its spaces. */
    tie_phrases(paragraph.text, true);
    break_lines(&paragraph, width);
    if (paragraph.splits_word || paragraph.height > height + SLACK) {
        tie_phrases(paragraph.text, false);
        break_lines(&paragraph, width);
    }
    while ((paragraph.height > height + SLACK || paragraph.splits_word) &&
           paragraph.type.size > floor) {
        paragraph.type.size = fmax(floor, paragraph.type.size * SHRINK_STEP);
        break_lines(&paragraph, width);
    }
    if (paragraph.line_count > 1 && !paragraph.splits_word)
        balance(&paragraph);
    return paragraph;
}

void gp_paragraph_free(gp_paragraph *paragraph)
{
    if (paragraph->text)
        gp_shaped_free(paragraph->text);
    free(paragraph->text);
    free(paragraph->lines);
    *paragraph = (gp_paragraph){0};
}

double gp_paragraph_widest_word(const gp_paragraph *paragraph)
{
    gp_shaped *text = paragraph->text;
    const gp_cluster *clusters = text->clusters.items;
    double widest = 0;
    for (size_t first = 0, end = 1; end <= text->clusters.count; end++) {
        if (end < text->clusters.count && !is_space(&clusters[end]) &&
            clusters[end].character != '\n' && !may_break(&clusters[end - 1], &clusters[end]))
            continue;
        gp_text_line word = measured(text, first + is_space(&clusters[first]), end);
        widest = fmax(widest, word.right - word.left);
        first = end;
    }
    return widest * paragraph->type.size;
}

/* `strip` is the line's, and starts where it does. */
static void add_links(gp_picture *picture, const gp_paragraph *paragraph, gp_text_line line,
                      gp_rect strip)
{
    const gp_cluster *clusters = paragraph->text->clusters.items;
    const int *order = gp_shaped_order(paragraph->text, line.first, line.end);
    const size_t count = line.end - line.first;
    for (size_t i = 0; i < count; strip.x += strip.width) {
        const char *address = paragraph->addresses[clusters[order[i]].span];
        for (strip.width = 0;
             i < count && paragraph->addresses[clusters[order[i]].span] == address;)
            strip.width += clusters[order[i++]].advance * paragraph->type.size;
        if (address)
            gp_picture_web_link(picture, strip, address);
    }
}

void gp_draw_paragraph_lines(gp_picture *picture, const gp_paragraph *paragraph, int first,
                             int count, gp_point corner, gp_align align)
{
    for (int i = 0; i < count && first + i < paragraph->line_count; i++) {
        gp_rect room = {corner.x, corner.y + paragraph->baseline + i * paragraph->line_height,
                        paragraph->width, 0};
        const gp_text_line line = paragraph->lines[first + i];
        double width = draw_line(picture, &paragraph->type, paragraph->text, line, room, align);
        if (!paragraph->addresses)
            continue;
        room.x +=
            (room.width - width) * share_before(align, &paragraph->type, paragraph->text, line);
        add_links(picture, paragraph, line,
                  (gp_rect){room.x, room.y - paragraph->baseline, 0, paragraph->line_height});
    }
}

void gp_draw_paragraph(gp_picture *picture, const gp_paragraph *paragraph, gp_point corner,
                       gp_align align)
{
    gp_draw_paragraph_lines(picture, paragraph, 0, paragraph->line_count, corner, align);
}
