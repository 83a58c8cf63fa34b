/* Sets the author's text: paragraphs, lists, and figures with their captions. */
#include "publish/flow_prose.h"

#include "config/length.h"
#include "draw/barcode.h"

#include <math.h>

/* In body sizes. */
#define PARAGRAPH_GAP 0.75
#define ITEM_GAP 0.25
#define INDENT 1.5
#define CAPTION_GAP 0.5
#define BREAK_LENGTH 5.0

#define COARSEST_IMAGE_DPI 100
#define USUAL_QR_SIDE (35 * GP_MM)

static double stated_width(const gp_flow *flow, gp_figure_width width)
{
    return fmin(width.points + width.share * gp_flow_column(flow), gp_flow_column(flow));
}

/* In points to the pixel. Unless its width is stated, an image shrinks to be sharp, and to finish a
 * page that is half empty. */
static double image_scale(const gp_flow *flow, const gp_prose_block *figure, double most_height,
                          double caption)
{
    const gp_image *image = figure->image;
    const double column = gp_flow_column(flow);
    double scale = fmin(column / image->width, most_height / image->height);
    if (stated_width(flow, figure->width) > 0)
        return fmin(scale, stated_width(flow, figure->width) / image->width);
    scale = fmin(scale, GP_INCH / COARSEST_IMAGE_DPI);
    const int dpi = gp_image_is_drawing(image) ? 0 : flow->design.image_dpi;
    double sharp = dpi ? GP_INCH / dpi : scale;
    if (sharp < scale && sharp * fmax(image->width, image->height) >= column / 4)
        scale = sharp;
    double left = flow->height - flow->y - caption;
    return left >= flow->height / 2 ? fmin(scale, left / image->height) : scale;
}

static double code_side(const gp_flow *flow, const gp_prose_block *figure, double most_height)
{
    int modules = 0;
    gp_qr_modules(&modules, figure->path, NULL);
    const double stated = stated_width(flow, figure->width);
    const double side = fmax(stated > 0 ? stated : USUAL_QR_SIDE, modules * GP_LEAST_QR_MODULE);
    return fmin(side, fmin(gp_flow_column(flow), most_height));
}

void gp_flow_illustration(gp_flow *flow, const gp_prose_block *figure, double most_height)
{
    gp_type type = flow->design.small;
    type.face = figure->image ? GP_ITALIC : GP_REGULAR;
    gp_paragraph caption =
        gp_paragraph_of_spans(&type, figure->spans, figure->span_count, gp_flow_column(flow));
    const double gap = figure->image && caption.height > 0 ? CAPTION_GAP * type.size : 0;
    const double under = fmin(gap + caption.height, flow->height / 2);
    most_height = fmin(most_height, flow->height - flow->top - under);
    gp_rect area = {0};
    if (figure->image) {
        const double scale = image_scale(flow, figure, most_height, under);
        area = (gp_rect){0, 0, scale * figure->image->width, scale * figure->image->height};
    } else {
        area.width = area.height = code_side(flow, figure, most_height);
    }
    gp_flow_need(flow, area.height + under);
    area.x = (flow->left + flow->width - area.width) / 2;
    area.y = flow->y;
    if (figure->image)
        gp_picture_image(gp_flow_picture(flow), figure->image, area);
    else
        gp_draw_qr(gp_flow_picture(flow), figure->path, (gp_square){area.x, area.y, area.width},
                   NULL);
    flow->y += area.height + gap;
    gp_flow_paragraph(flow, &caption, 0, GP_ALIGN_CENTRE);
}

static void set_body(gp_flow *flow, const gp_prose *prose, const gp_prose_block *block)
{
    const gp_type *type = &flow->design.body;
    const bool is_centred =
        (block->align == GP_ALIGN_CENTRE || flow->align == GP_ALIGN_CENTRE) && !block->marker;
    const double step = INDENT * type->size;
    const double margin =
        is_centred ? 0 : fmin((block->depth - !!block->marker) * step, gp_flow_measure(flow) / 3);
    double indent = margin;
    if (block->marker)
        indent += fmax(step, gp_type_width(type, block->marker) + type->size / 2);
    gp_paragraph paragraph = gp_block_paragraph(prose, block, type, gp_flow_measure(flow) - indent);
    if (block->marker) {
        gp_flow_need(flow, fmin(3, paragraph.line_count) * paragraph.line_height);
        gp_draw_text(gp_flow_picture(flow), type, block->marker,
                     paragraph.starts_right ? flow->width - margin : flow->left + margin,
                     flow->y + paragraph.baseline,
                     paragraph.starts_right ? GP_ALIGN_RIGHT : GP_ALIGN_LEFT);
    }
    gp_flow_paragraph(flow, &paragraph, indent, is_centred ? GP_ALIGN_CENTRE : GP_ALIGN_START);
}

static void set_break(gp_flow *flow)
{
    const double em = flow->design.body.size;
    const double middle = (flow->left + flow->width) / 2;
    const double half = fmin(BREAK_LENGTH * em, gp_flow_column(flow)) / 2;
    gp_flow_need(flow, em);
    gp_picture *picture = gp_flow_picture(flow);
    gp_path_segment(&picture->path, middle - half, flow->y + em / 2, middle + half,
                    flow->y + em / 2);
    gp_picture_stroke(picture, flow->design.hairline);
    flow->y += em;
}

static bool is_heading(const gp_prose_block *block)
{
    return block->kind == GP_PROSE_HEADING || block->kind == GP_PROSE_SUBHEADING;
}

void gp_flow_prose(gp_flow *flow, gp_prose prose)
{
    for (size_t i = 0; i < prose.count; i++) {
        const gp_prose_block *block = &prose.blocks[i];
        if (i > 0 && !is_heading(block - 1))
            gp_flow_space(flow, block->marker && block[-1].marker ? ITEM_GAP : PARAGRAPH_GAP);
        if (is_heading(block)) {
            gp_flow_space(flow, i > 0 ? PARAGRAPH_GAP : 0);
            gp_flow_heading_block(flow, block);
        } else if (block->kind == GP_PROSE_TABLE) {
            gp_flow_table(flow, &prose, block);
        } else if (block->kind == GP_PROSE_BREAK) {
            set_break(flow);
        } else if (block->kind == GP_PROSE_QR || block->image) {
            gp_flow_illustration(flow, block, flow->height);
        } else if (block->kind != GP_PROSE_IMAGE) {
            set_body(flow, &prose, block);
        }
    }
}

void gp_flow_markup(gp_flow *flow, const char *text)
{
    gp_flow_prose(flow, gp_prose_parse(&flow->arena, text));
}
