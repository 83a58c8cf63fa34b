/* The page for ticking puzzles off. */
#include "publish/book/matter.h"

#include <math.h>

/* In body sizes. */
#define RING 2.7
#define LARGEST_RING 4.6
#define RING_GAP 0.55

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
    gp_picture *picture = gp_flow_picture(flow);
    gp_path_circle(&picture->path, (gp_point){x + plan->side / 2, flow->y + plan->side / 2},
                   (plan->side - pen.width) / 2);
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
