/* The page for the owner's name. */
#include "publish/book/matter.h"

#include <math.h>

static void set_centred(gp_flow *flow, const gp_type *type, const char *text, double height)
{
    gp_paragraph words = gp_paragraph_fitted(type, text, gp_flow_column(flow), height,
                                             fmin(type->size, flow->design.small.size));
    gp_flow_paragraph(flow, &words, 0, GP_ALIGN_CENTRE);
}

/* A bookplate, a little above the middle of the page. */
void gp_set_belongs_to(gp_flow *flow, const gp_manuscript *book)
{
    const gp_design *design = &flow->design;
    const double width = fmin(flow->width, 32 * design->body.size) - design->rule.width;
    const double unit = fmin(width, flow->height) / 20;
    const gp_type type = gp_design_display(design, 1.55 * unit);
    const gp_pen outer = {design->rule.width, .ink = type.ink};
    const gp_pen inner = {design->hairline.width, .ink = type.ink};
    gp_flow plate = gp_flow_start(design, width - 2.2 * unit, INFINITY);
    plate.left = 2.2 * unit;
    plate.y = 3 * unit;
    const gp_ornament *crest = gp_look_art(&design->look, &design->look.theme->opener.crest);
    plate.align = GP_ALIGN_CENTRE;
    if (crest) {
        plate.y -= unit;
        gp_flow_ornament(&plate, crest,
                         fmin(4.5 * unit, plate.width / 2 / gp_ornament_aspect(crest)));
        plate.y += unit;
    }
    set_centred(&plate, &type, gp_word(book, "pages", "belongs_to"), 5 * unit);
    plate.y += (crest ? 3.2 : 4.2) * unit;
    gp_flow_rule(&plate, design->hairline);
    plate.y += 3 * unit;

    gp_picture *picture = gp_flow_picture(&plate);
    const double inset = 0.4 * unit;
    const double radius = design->look.theme->grid.rounded ? unit : 0;
    const gp_rect edge = {0, 0, width, plate.y};
    gp_path_rounded_rect(&picture->path, edge, radius);
    gp_picture_stroke(picture, outer);
    gp_path_rounded_rect(&picture->path, gp_rect_inset(edge, inset), radius - inset);
    gp_picture_stroke(picture, inner);
    gp_flow_paste(gp_flow_picture(flow), &plate,
                  (gp_point){(flow->width - width) / 2, 0.38 * (flow->height - plate.y)});
}
