#include "publish/flow.h"

#include <math.h>
#include <string.h>

/* In body sizes. */
#define LONGEST_LINE 38.0
#define KEEP_WITH_HEADING 3.5
#define DIVIDER_HEIGHT 1.4

#define HEADING_SCALE 1.6
#define SUBHEADING_SCALE 1.2
#define WIDEST_BYTE 1.3 /* in ems: a W with tracking */
#define MOST_SHRINKING 0.55
#define SLACK 1e-6

gp_type gp_design_display(const gp_design *design, double size)
{
    gp_type type = gp_look_type(&design->look, GP_STYLE_PAGE_TITLE);
    type.size = fmax(size, design->heading.size);
    type.ink = design->heading.ink;
    return type;
}

double gp_set_text(gp_picture *picture, const gp_text_room *room, const char *text)
{
    const gp_rect area = room->area;
    gp_paragraph paragraph =
        room->least_size > 0
            ? gp_paragraph_fitted(&room->type, text, area.width, area.height, room->least_size)
            : gp_paragraph_of(&room->type, text, area.width);
    const double height = paragraph.height;
    gp_point corner = {area.x, area.y + (area.height - height) * room->sink};
    if (picture)
        gp_draw_paragraph(picture, &paragraph, corner, room->align);
    gp_paragraph_free(&paragraph);
    return height;
}

double gp_text_height(const gp_type *type, const char *text, double width)
{
    return gp_set_text(NULL, &(gp_text_room){.type = *type, .area.width = width}, text);
}

static void turn_page(gp_flow *flow)
{
    GP_PUSH(&flow->pages, (gp_picture){0});
    flow->y = flow->figure_foot = flow->top;
}

gp_flow gp_flow_start(const gp_design *design, double width, double height)
{
    gp_flow flow = {.design = *design, .width = width, .height = height};
    turn_page(&flow);
    return flow;
}

void gp_flow_free(gp_flow *flow)
{
    for (size_t i = 0; i < flow->pages.count; i++)
        gp_picture_free(&flow->pages.items[i]);
    free(flow->pages.items);
    gp_arena_free(&flow->arena);
}

gp_picture *gp_flow_picture(gp_flow *flow)
{
    return &flow->pages.items[flow->pages.count - 1];
}

void gp_flow_need(gp_flow *flow, double height)
{
    if (flow->y + height <= flow->height + SLACK)
        return;
    if (gp_flow_picture(flow)->items.count)
        turn_page(flow);
    flow->y = flow->top;
}

void gp_flow_space(gp_flow *flow, double ems)
{
    if (flow->y > flow->top)
        flow->y += ems * flow->design.body.size;
}

void gp_flow_join(gp_flow *flow, gp_flow *part, double x)
{
    for (size_t i = 0; i < part->pages.count; i++) {
        if (i > 0)
            turn_page(flow);
        gp_picture_append(gp_flow_picture(flow), &part->pages.items[i],
                          (gp_placement){.x = gp_flow_x(flow, x, part->width), .y = flow->y});
    }
    flow->y += part->y;
    gp_flow_free(part);
}

void gp_flow_join_at_foot(gp_flow *flow, gp_flow *part)
{
    gp_flow_need(flow, gp_flow_depth(part));
    flow->y = flow->height - gp_flow_depth(part);
    gp_flow_join(flow, part, flow->left);
}

void gp_flow_paste(gp_picture *picture, gp_flow *flow, gp_point corner)
{
    gp_picture_append(picture, gp_flow_picture(flow), (gp_placement){.x = corner.x, .y = corner.y});
    gp_flow_free(flow);
}

gp_square gp_flow_figure(gp_flow *flow, double side)
{
    flow->figure_foot = flow->y + side;
    return (gp_square){gp_flow_x(flow, flow->left, side), flow->y, side};
}

void gp_flow_clear(gp_flow *flow)
{
    flow->y = fmax(flow->y, flow->figure_foot);
}

/* Only a dense design leaves one line alone at the foot or head of a page. */
void gp_flow_paragraph(gp_flow *flow, gp_paragraph *paragraph, double indent, gp_align align)
{
    const int fewest = flow->design.is_dense ? 1 : 2;
    double x =
        paragraph->starts_right ? flow->width - indent - paragraph->width : flow->left + indent;
    if (align == GP_ALIGN_CENTRE)
        x = (flow->left + flow->width - paragraph->width) / 2;
    else
        align = paragraph->starts_right ? GP_ALIGN_RIGHT : GP_ALIGN_LEFT;
    for (int first = 0; first < paragraph->line_count;) {
        int left = paragraph->line_count - first;
        gp_flow_need(flow, (left < 2 * fewest ? left : fewest) * paragraph->line_height);
        int count = (int)fmin(left, (flow->height + SLACK - flow->y) / paragraph->line_height);
        count -= count < left && left - count < fewest;
        count = count < 1 ? 1 : count;
        gp_draw_paragraph_lines(gp_flow_picture(flow), paragraph, first, count,
                                (gp_point){x, flow->y}, align);
        flow->y += count * paragraph->line_height;
        first += count;
        if (first < paragraph->line_count)
            turn_page(flow);
    }
    gp_paragraph_free(paragraph);
}

double gp_flow_measure(const gp_flow *flow)
{
    const gp_design *design = &flow->design;
    return design->is_dense ? gp_flow_column(flow)
                            : fmin(gp_flow_column(flow), LONGEST_LINE * design->body.size);
}

void gp_flow_text(gp_flow *flow, const gp_type *type, const char *text)
{
    gp_paragraph paragraph = gp_paragraph_of(type, text, gp_flow_measure(flow));
    gp_flow_paragraph(flow, &paragraph, 0, flow->align);
}

/* Japanese may break almost anywhere, but a title reads best broken where its author left a space.
 * Gives the size at which it can be, unless that is much smaller. */
static double size_for_whole_words(const gp_type *type, const char *text, double width)
{
    double size = type->size;
    while (*text) {
        size_t length = strcspn(text, " \n");
        if ((double)length * WIDEST_BYTE * type->size > width) { /* measuring is slow */
            char *word = gp_strndup(text, length);
            size = fmin(size, gp_type_size_to_fit(type, word, width));
            free(word);
        }
        text += length + (text[length] != '\0');
    }
    return size >= MOST_SHRINKING * type->size ? size : type->size;
}

void gp_flow_fitted(gp_flow *flow, const gp_type *type, const char *text, double height)
{
    const double least = fmin(type->size, flow->design.small.size);
    gp_type whole = *type;
    whole.size = fmax(least, size_for_whole_words(type, text, gp_flow_column(flow) - SLACK));
    gp_paragraph paragraph = gp_paragraph_fitted(&whole, text, gp_flow_column(flow), height, least);
    gp_flow_paragraph(flow, &paragraph, 0, flow->align);
}

void gp_flow_rule(gp_flow *flow, gp_pen pen)
{
    gp_flow_need(flow, pen.width);
    gp_picture *picture = gp_flow_picture(flow);
    double y = flow->y + pen.width / 2;
    gp_path_segment(&picture->path, flow->left, y, flow->width, y);
    gp_picture_stroke(picture, pen);
    flow->y += pen.width;
}

void gp_flow_blank(gp_flow *flow, const gp_type *type, const char *word, gp_point start,
                   double right)
{
    gp_picture *picture = gp_flow_picture(flow);
    const double width = gp_type_width(type, word);
    const double left = fmin(start.x + width + type->size / 2, right);
    gp_draw_text(picture, type, word, gp_flow_x(flow, start.x, width), start.y, GP_ALIGN_LEFT);
    gp_path_segment(&picture->path, gp_flow_x(flow, left, 0), start.y + 1,
                    gp_flow_x(flow, right, 0), start.y + 1);
    gp_picture_stroke(picture, flow->design.hairline);
}

void gp_flow_ornament(gp_flow *flow, const gp_ornament *ornament, double most_height)
{
    const double width = fmin(gp_flow_column(flow), most_height * gp_ornament_aspect(ornament));
    const double height = width / gp_ornament_aspect(ornament);
    gp_flow_need(flow, height);
    gp_draw_ornament(gp_flow_picture(flow), &flow->design.look, ornament,
                     (gp_rect){gp_flow_aligned_x(flow, width), flow->y, width, height});
    flow->y += height;
}

void gp_flow_title(gp_flow *flow, const char *text)
{
    const gp_look *look = &flow->design.look;
    const gp_type type = gp_look_type(look, GP_STYLE_PAGE_TITLE);
    const gp_ornament *divider = gp_look_art(look, &look->theme->page.divider);
    const gp_align align = flow->align;
    flow->align = look->theme->page.centre_titles ? GP_ALIGN_CENTRE : align;
    gp_flow_fitted(flow, &type, text, flow->height / 4);
    gp_flow_space(flow, 0.6);
    if (divider)
        gp_flow_ornament(flow, divider, DIVIDER_HEIGHT * flow->design.body.size);
    else
        gp_flow_rule(flow, flow->design.rule);
    flow->align = align;
    gp_flow_space(flow, 1.5);
}

void gp_flow_heading_block(gp_flow *flow, const gp_prose_block *block)
{
    const double scale = block->kind == GP_PROSE_HEADING ? HEADING_SCALE : SUBHEADING_SCALE;
    gp_type type = gp_type_scaled(flow->design.heading, scale);
    gp_paragraph paragraph =
        gp_paragraph_of_spans(&type, block->spans, block->span_count, gp_flow_column(flow));
    gp_flow_need(flow, paragraph.height + KEEP_WITH_HEADING * flow->design.body.size);
    gp_flow_paragraph(flow, &paragraph, 0, flow->align ? flow->align : block->align);
    gp_flow_space(flow, scale / 3);
}

void gp_flow_heading(gp_flow *flow, const char *text)
{
    gp_flow_heading_block(flow, &(gp_prose_block){.kind = GP_PROSE_SUBHEADING,
                                                  .spans = &(gp_span){text, GP_REGULAR},
                                                  .span_count = 1});
}
