#include "publish/book/matter.h"

#include <math.h>

void gp_set_copyright(gp_flow *flow, const gp_manuscript *book)
{
    const gp_layout *layout = &book->layout;
    gp_flow foot = gp_flow_start(&flow->design, flow->width, flow->height);
    foot.design.body.size = foot.design.heading.size = foot.design.small.size;
    const gp_type *type = &foot.design.body;
    gp_flow_text(&foot, &foot.design.heading, layout->title);
    gp_flow_text(&foot, type, layout->subtitle);
    gp_flow_space(&foot, 1);
    if (layout->copyright.count) {
        gp_flow_prose(&foot, layout->copyright);
    } else {
        const char *owner = *layout->author ? layout->author : layout->publisher;
        gp_flow_text(&foot, type,
                     gp_phrase(&foot.arena, book, "labels", "copyright",
                               GP_PLACEHOLDERS({"year", .number = layout->year},
                                               {"author", .text = owner})));
        gp_flow_text(&foot, type, gp_word(book, "labels", "rights"));
        gp_flow_space(&foot, 1);
        gp_flow_text(&foot, type, gp_word(book, "labels", "checked"));
    }
    gp_flow_space(&foot, *layout->publisher || *layout->isbn);
    gp_flow_text(&foot, type, layout->publisher);
    if (*layout->isbn)
        gp_flow_text(&foot, type,
                     gp_phrase(&foot.arena, book, "labels", "isbn",
                               GP_PLACEHOLDERS({"isbn", .text = layout->isbn})));
    gp_flow_join_at_foot(flow, &foot);
}

static void set_contents_line(gp_flow *flow, const gp_manuscript *book, const gp_heading *heading)
{
    const gp_design *design = &flow->design;
    const gp_type type = gp_type_scaled(*heading->detail ? design->heading : design->body, 1.1);
    const double padding = 0.7 * design->body.size;
    gp_flow words = gp_flow_start(design, flow->width - 4 * type.size, flow->height);
    gp_flow_text(&words, &type, heading->title);
    gp_flow_text(&words, &design->small, heading->detail);
    gp_flow_need(flow, gp_flow_depth(&words) + 2 * padding);

    gp_text_room number = {type, {0, flow->y, flow->width, words.y}, .align = GP_ALIGN_END};
    gp_set_text(gp_flow_picture(flow), &number, gp_arena_printf(&flow->arena, "%d", heading->page));
    if (gp_layout_has_links(&book->layout))
        gp_picture_link(gp_flow_picture(flow), number.area, heading->page);
    gp_flow_join(flow, &words, 0);
    flow->y += padding;
    if (flow->y + padding <= flow->height)
        gp_flow_rule(flow, gp_design_light_rule(design));
    flow->y += padding;
}

void gp_set_contents(gp_flow *flow, const gp_manuscript *book, const gp_outline *outline)
{
    gp_flow_title(flow, gp_word(book, "headings", "contents"));
    gp_flow_space(flow, -0.7);
    for (size_t i = 0; i < outline->count; i++)
        set_contents_line(flow, book, &outline->items[i]);
}

void gp_set_notes(gp_flow *flow, const char *title)
{
    const double pitch = fmax(8 * GP_MM, 2 * flow->design.body.size);
    const gp_pen pen = gp_design_light_rule(&flow->design);
    gp_flow_title(flow, title);
    gp_flow_space(flow, -1.5);
    while (flow->y + pitch + pen.width <= flow->height) {
        flow->y += pitch;
        gp_flow_rule(flow, pen);
    }
}

void gp_set_page_body(gp_flow *flow, const gp_matter *matter)
{
    if (matter->image) {
        gp_flow_illustration(flow, &matter->picture, flow->height / (matter->text.count ? 2 : 1));
        gp_flow_space(flow, 1.2);
    }
    gp_flow_prose(flow, matter->text);
    if (matter->qr.path) {
        gp_flow_space(flow, 1.2);
        gp_flow_illustration(flow, &matter->qr, flow->height);
    }
}

/* A centred page that is short, such as a dedication, stands a third of the way down. */
void gp_set_own_page(gp_flow *flow, const gp_matter *matter)
{
    if (!matter->is_centred) {
        if (*matter->title)
            gp_flow_title(flow, matter->title);
        gp_set_page_body(flow, matter);
        return;
    }
    gp_flow page = gp_flow_start(&flow->design, flow->width, flow->height);
    gp_type type = gp_look_type(&page.design.look, GP_STYLE_PAGE_TITLE);
    page.align = GP_ALIGN_CENTRE;
    gp_flow_fitted(&page, &type, matter->title, page.height / 4);
    gp_flow_space(&page, 1.5);
    gp_set_page_body(&page, matter);
    flow->y = fmax(0, flow->height - gp_flow_depth(&page)) / 3;
    gp_flow_join(flow, &page, 0);
}

static void set_blank_to_fill(gp_flow *flow, const char *word, double left, double right)
{
    gp_type type = flow->design.body;
    type.size = gp_type_size_to_fit(&type, word, (right - left) / 2);
    type.size = fmax(type.size, flow->design.least_type);
    gp_flow_blank(flow, &type, word, (gp_point){left, flow->y}, right);
}

/* A pupil's name is the sheet's title, so its own takes the place of the blank for a name. */
static void set_class_line(gp_flow *flow, const gp_manuscript *book, size_t section, double width)
{
    const char *own = book->layout.sections.items[section].title;
    gp_flow line = gp_flow_start(&flow->design, width, INFINITY);
    const char *text = gp_week_phrase(&line.arena, book, *own ? own : book->layout.title, section);
    gp_flow_fitted(&line, &line.design.body, text, INFINITY);
    const double top = flow->y - line.design.body.size;
    flow->y += fmax(0, line.y - line.design.body.size * line.design.body.leading);
    gp_flow_paste(gp_flow_picture(flow), &line, (gp_point){gp_flow_x(flow, 0, width), top});
}

void gp_set_worksheet_top(gp_flow *flow, const gp_manuscript *book, const char *title,
                          const gp_book_puzzle *rules_of)
{
    const double em = flow->design.body.size;
    if (rules_of) {
        flow->y = 1.3 * em;
        const char *pupil = book->layout.sections.items[rules_of->section].pupil.name;
        if (!pupil)
            set_blank_to_fill(flow, gp_word(book, "labels", "name"), 0, flow->width * 0.62);
        set_blank_to_fill(flow, gp_word(book, "labels", "date"), flow->width * 0.66, flow->width);
        if (pupil)
            set_class_line(flow, book, rules_of->section, flow->width * 0.62);
        title = pupil ? pupil : title;
        gp_flow_space(flow, 2);
    }
    gp_type type = gp_design_display(&flow->design, 2.3 * em);
    gp_flow_fitted(flow, &type, title, flow->height / 8);
    gp_flow_space(flow, 0.3);
    if (rules_of && book->layout.sections.items[rules_of->section].text.count)
        gp_flow_prose(flow, book->layout.sections.items[rules_of->section].text);
    else if (rules_of)
        gp_flow_text(flow, &flow->design.body,
                     gp_rules_phrase(&flow->arena, book, GP_SHORT_RULES, rules_of));
    gp_flow_space(flow, 1);
}
