/* Sets the pages that gift books and series have: for the owner's name, for ticking puzzles off,
 * and for the other books. */
#include "publish/book/matter.h"

#include "draw/barcode.h"

#include <math.h>

/* In body sizes. */
#define RING 2.7
#define LARGEST_RING 4.6
#define RING_GAP 0.55
#define JACKET 7.5 /* the width of another book's picture */

#define LIGHT_TINT 0.4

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
    gp_path_rounded_rect(&picture->path, (gp_rect){0, 0, width, plate.y}, radius);
    gp_picture_stroke(picture, outer);
    gp_path_rounded_rect(&picture->path,
                         (gp_rect){inset, inset, width - 2 * inset, plate.y - 2 * inset},
                         radius - inset);
    gp_picture_stroke(picture, inner);
    gp_flow_paste(gp_flow_picture(flow), &plate,
                  (gp_point){(flow->width - width) / 2, 0.38 * (flow->height - plate.y)});
}

/* A row of rings that reaches across the page, each with room for the highest number. */
typedef struct rings {
    int columns;
    double pitch, side;
    gp_type type;
} rings;

static rings plan_rings(const gp_flow *flow, const gp_manuscript *book, double ems)
{
    const gp_design *design = &flow->design;
    const double gap = RING_GAP * design->body.size;
    const gp_content *content = &book->content;
    gp_arena arena = {0};
    const char *last =
        gp_arena_printf(&arena, "%d", content->puzzles.items[content->puzzles.count - 1].number);
    rings own = {.type = design->body};
    own.type.lining = true;
    const double least = fmax(ems * design->body.size, 1.4 * gp_type_width(&own.type, last));
    gp_arena_free(&arena);
    own.columns = (int)fmax(1, (flow->width + gap) / (least + gap));
    own.columns -= own.columns > 10 ? own.columns % 5 : 0;
    own.pitch = (flow->width + gap) / own.columns;
    own.side = fmin(own.pitch - gap, flow->height / 2);
    own.type.size *= fmax(1, own.side / (1.25 * RING * design->body.size));
    return own;
}

static void set_ring(gp_flow *flow, const rings *plan, int column, int number)
{
    const gp_pen pen = {2 * flow->design.hairline.width, .ink = flow->design.heading.ink};
    const double x = gp_flow_x(flow, column * plan->pitch, plan->side);
    const double side = plan->side - pen.width;
    gp_picture *picture = gp_flow_picture(flow);
    gp_path_rounded_rect(&picture->path,
                         (gp_rect){x + pen.width / 2, flow->y + pen.width / 2, side, side},
                         side / 2);
    gp_picture_stroke(picture, pen);
    gp_draw_text(picture, &plan->type, gp_arena_printf(&flow->arena, "%d", number),
                 x + plan->side / 2, flow->y + (plan->side + gp_type_cap_height(&plan->type)) / 2,
                 GP_ALIGN_CENTRE);
}

static void set_rings(gp_flow *flow, const gp_manuscript *book, const rings *plan)
{
    const gp_content *content = &book->content;
    gp_flow_title(flow, gp_word(book, "pages", "tracker"));
    gp_flow_text(flow, &flow->design.body, gp_word(book, "pages", "tracker_intro"));
    int column = 0;
    for (size_t i = 0; i < content->puzzles.count; i++, column = (column + 1) % plan->columns) {
        const size_t section = content->puzzles.items[i].section;
        const bool opens = i == content->sections.items[section].first &&
                           (i == 0 || !gp_section_continues(&book->layout, section));
        flow->y += i > 0 && (opens || column == 0) ? plan->pitch : 0;
        if (opens) {
            column = 0;
            gp_flow_space(flow, 1);
            gp_flow_need(flow, plan->side + 3 * flow->design.body.size);
            if (content->sections.count > 1)
                gp_flow_heading(flow, gp_section_title(&flow->arena, book, section));
        }
        gp_flow_need(flow, plan->side);
        set_ring(flow, plan, column, content->puzzles.items[i].number);
    }
}

/* The rings are as large as they can be without taking another page. */
void gp_set_tracker(gp_flow *flow, const gp_manuscript *book)
{
    enum {
        STEPS = 4
    };
    rings plan = plan_rings(flow, book, RING);
    set_rings(flow, book, &plan);
    for (int step = STEPS; step > 0 && flow->pages.count <= 2; step--) {
        gp_flow trial = gp_flow_start(&flow->design, flow->width, flow->height);
        plan = plan_rings(flow, book, RING + (LARGEST_RING - RING) * step / STEPS);
        set_rings(&trial, book, &plan);
        if (trial.pages.count <= flow->pages.count) {
            gp_flow_free(flow);
            *flow = trial;
            return;
        }
        gp_flow_free(&trial);
    }
}

static gp_flow set_jacket(const gp_flow *flow, const gp_prose_block *figure, double width)
{
    gp_flow jacket = gp_flow_start(&flow->design, width, flow->height / 2);
    gp_flow_illustration(&jacket, figure, jacket.height);
    if (figure->image) { /* a white jacket would be lost on the page */
        gp_picture *picture = gp_flow_picture(&jacket);
        const gp_rect area = picture->items.items[0].area;
        const double line = flow->design.hairline.width;
        gp_path_rect(&picture->path, (gp_rect){area.x + line / 2, area.y + line / 2,
                                               area.width - line, area.height - line});
        gp_picture_stroke(picture, (gp_pen){line, .ink = gp_grey(LIGHT_TINT)});
    }
    return jacket;
}

/* Its picture, its words and its code, side by side. */
static void set_other_book(gp_flow *flow, const gp_other_book *other)
{
    const double gap = GP_FIGURE_GAP * flow->design.body.size;
    int modules = 0;
    if (*other->qr)
        gp_qr_modules(&modules, other->qr, NULL);
    const double usual = fmin(JACKET * flow->design.body.size, flow->width / 4);
    const double side = fmin(fmax(usual, modules * GP_LEAST_QR_MODULE), flow->width / 3);
    const gp_prose_block figures[] = {
        {.kind = GP_PROSE_IMAGE, .image = other->image, .width.share = 1},
        {.kind = GP_PROSE_QR, .path = other->qr, .width.share = 1}};
    const double left = other->image ? side + gap : 0;
    gp_flow entry = gp_flow_start(&flow->design, flow->width, flow->height);
    double depth = 0;
    for (int i = 0; i < 2; i++) {
        if (i ? !*other->qr : !other->image)
            continue;
        gp_flow figure = set_jacket(flow, &figures[i], side);
        gp_flow_join(&entry, &figure, i * (flow->width - side));
        depth = fmax(depth, entry.y);
        entry.y = 0;
    }
    gp_flow words = gp_flow_start(&flow->design, flow->width - left - (*other->qr ? side + gap : 0),
                                  flow->height);
    const gp_type title = gp_type_scaled(flow->design.heading, 1.2);
    gp_flow_text(&words, &title, other->title);
    gp_flow_space(&words, other->text.count ? 0.25 : 0);
    gp_flow_prose(&words, other->text);
    gp_flow_join(&entry, &words, left);
    entry.y = entry.pages.count > 1 ? entry.y : fmax(entry.y, depth);
    gp_flow_need(flow, gp_flow_depth(&entry));
    gp_flow_join(flow, &entry, 0);
}

const char *gp_also_by_title(gp_arena *arena, const gp_manuscript *book, const gp_matter *matter)
{
    const gp_layout *layout = &book->layout;
    if (*matter->title)
        return matter->title;
    const char *key = *layout->series.name ? "also_in_series"
                      : *layout->author    ? "also_by"
                                           : "also_available";
    return gp_phrase(arena, book, "pages", key,
                     GP_PLACEHOLDERS({"author", .text = layout->author}));
}

void gp_set_also_by(gp_flow *flow, const gp_manuscript *book, const gp_matter *matter)
{
    const gp_layout *layout = &book->layout;
    const gp_pen light = {flow->design.hairline.width, .ink = gp_grey(LIGHT_TINT)};
    gp_flow_title(flow, gp_also_by_title(&flow->arena, book, matter));
    for (size_t i = 0; i < matter->book_count; i++) {
        if (i > 0 && flow->y + 6 * flow->design.body.size < flow->height) {
            gp_flow_rule(flow, light);
            gp_flow_space(flow, 1.1);
        }
        set_other_book(flow, &matter->books[i]);
        gp_flow_space(flow, 1.1);
    }
    if (!matter->book_count && !matter->text.count)
        gp_flow_text(flow, &flow->design.body,
                     gp_phrase(&flow->arena, book, "pages",
                               *layout->series.name ? "look_for_series" : "look_for_author",
                               GP_PLACEHOLDERS({"series", .text = layout->series.name},
                                               {"author", .text = layout->author})));
    gp_flow_space(flow, 1);
    gp_set_page_body(flow, matter);
}
