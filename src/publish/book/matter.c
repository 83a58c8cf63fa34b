#include "publish/book/matter.h"

#include <math.h>

#define EMBLEM_CELLS 9
#define EMBLEM_TINT 0.15
#define NOTES_TINT 0.4

/* One box of a grid, which is the book's ornament. */
typedef struct emblem {
    const char *labels[EMBLEM_CELLS]; /* NULL for an empty cell */
    unsigned black, grey;             /* a bit for each cell */
} emblem;

static void draw_emblem(gp_picture *picture, const gp_design *design, const emblem *box,
                        gp_square room)
{
    gp_pen frame = {.width = fmax(design->rule.width, room.side / 70)};
    gp_pen line = {.width = fmax(design->hairline.width, frame.width / 3)};
    gp_rect all = {room.x + frame.width / 2, room.y + frame.width / 2, room.side - frame.width,
                   room.side - frame.width};
    double cell = all.width / 3;
    for (int i = 0; i < EMBLEM_CELLS; i++) {
        int row = i / 3;
        gp_rect area = {
            gp_reading_x(design->body.family, all.x + i % 3 * cell, cell, all.x, all.x + all.width),
            all.y + row * cell, cell, cell};
        bool is_black = (box->black >> i) & 1;
        if (((box->black | box->grey) >> i) & 1) {
            gp_path_rect(&picture->path, area);
            gp_picture_fill(picture, gp_grey(is_black ? 1 : fmax(EMBLEM_TINT, design->grid.tint)));
        }
        if (!box->labels[i])
            continue;
        gp_type type = {design->grid.family, is_black ? GP_BOLD : GP_REGULAR, .size = 0.68 * cell,
                        .ink = is_black ? GP_WHITE : GP_BLACK, .lining = true};
        type.size = gp_type_size_to_fit(&type, box->labels[i], 0.8 * cell);
        if (type.size >= design->least_type)
            gp_draw_text(picture, &type, box->labels[i], area.x + cell / 2,
                         area.y + (cell + gp_type_cap_height(&type)) / 2, GP_ALIGN_CENTRE);
    }
    for (int i = 1; i < 3; i++) {
        gp_path_segment(&picture->path, all.x + i * cell, all.y, all.x + i * cell,
                        all.y + 3 * cell);
        gp_path_segment(&picture->path, all.x, all.y + i * cell, all.x + 3 * cell,
                        all.y + i * cell);
    }
    gp_picture_stroke(picture, line);
    gp_path_rect(&picture->path, all);
    gp_picture_stroke(picture, frame);
}

void gp_set_title_page(gp_flow *flow, const gp_manuscript *book, const char *subtitle)
{
    static const emblem box = {.labels = {[0] = "1", [2] = "6", [4] = "9", [6] = "4", [8] = "3"},
                               .black = 1U << 4,
                               .grey = 1U << 0 | 1U << 8};
    const gp_design *design = &flow->design;
    const gp_layout *layout = &book->layout;
    gp_type title = gp_design_display(design, fmin(flow->width * 0.17, flow->height * 0.12));
    gp_type large = gp_type_scaled(design->body, 1.5);
    large.leading = 1.3;
    flow->y = flow->height * 0.08;
    gp_flow_fitted(flow, &title, layout->title, flow->height * 0.3);
    gp_flow_space(flow, 0.9);
    gp_flow_fitted(flow, &large, subtitle, flow->height * 0.14);

    gp_flow foot = gp_flow_start(design, flow->width, flow->height);
    gp_type author = gp_type_scaled(design->heading, 1.35);
    gp_flow_fitted(&foot, &author, layout->author, flow->height * 0.1);
    gp_flow_text(&foot, &design->body, layout->publisher);
    double gap = 2.5 * design->body.size;
    double bottom = flow->height - (foot.y > 0 ? foot.y + gap : 0);
    double side = fmin(bottom - flow->y - gap, fmin(flow->width * 0.62, flow->height * 0.42));
    if (side >= 6 * design->body.size && foot.pages.count == 1)
        draw_emblem(gp_flow_picture(flow), design, &box,
                    (gp_square){gp_flow_x(flow, 0, side), bottom - side, side});
    gp_flow_join_at_foot(flow, &foot);
}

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
        gp_flow_rule(flow, (gp_pen){.width = design->hairline.width, .ink = gp_grey(NOTES_TINT)});
    flow->y += padding;
}

void gp_set_contents(gp_flow *flow, const gp_manuscript *book, const gp_outline *outline)
{
    gp_flow_title(flow, gp_word(book, "headings", "contents"));
    gp_flow_space(flow, -0.7);
    for (size_t i = 0; i < outline->count; i++)
        set_contents_line(flow, book, &outline->items[i]);
}

/* The cells fill up as the book goes on: grey for the sections done, black for this one. */
static void set_section_emblem(gp_flow *flow, int ordinal)
{
    emblem box = {.grey = (1U << EMBLEM_CELLS) - 1};
    if (ordinal) {
        int cell = (ordinal - 1) % EMBLEM_CELLS;
        box.labels[cell] = gp_arena_printf(&flow->arena, "%d", ordinal);
        box.black = 1U << cell;
        box.grey = box.black - 1;
    }
    double side = fmin(flow->width * 0.26, flow->height * 0.17);
    draw_emblem(gp_flow_picture(flow), &flow->design, &box,
                (gp_square){gp_flow_x(flow, 0, side), flow->y, side});
    flow->y += side;
}

void gp_set_opener(gp_flow *flow, const gp_manuscript *book, const gp_opener *opener)
{
    const gp_design *design = &flow->design;
    gp_type title = gp_design_display(design, fmin(flow->width * 0.105, flow->height * 0.08));
    gp_type detail = gp_type_scaled(design->body, 1.15);
    flow->y = opener->rules_of ? 0 : flow->height * 0.2;
    set_section_emblem(flow, opener->ordinal);
    gp_flow_space(flow, 1.8);
    gp_flow_fitted(flow, &title, opener->title, flow->height * 0.22);
    gp_flow_space(flow, 0.7);
    gp_flow_rule(flow, design->rule);
    gp_flow_space(flow, 0.7);
    gp_flow_need(flow, 2 * detail.size);
    gp_stars stars = gp_level_stars(book, opener->level, &detail);
    const double beside = flow->width - gp_stars_width(&stars);
    gp_paragraph words = gp_paragraph_of(&detail, opener->detail, INFINITY);
    if (opener->level != GP_NO_LEVEL && book->layout.labels[GP_LABEL_STARS] &&
        beside - words.widest > detail.size)
        gp_draw_stars(gp_flow_picture(flow), &stars,
                      (gp_point){words.starts_right ? 0 : beside, flow->y + detail.size / 4});
    gp_paragraph_free(&words);
    gp_flow_text(flow, &detail, opener->detail);
    gp_flow_space(flow, 1.6);
    gp_flow_prose(flow, opener->text);
    gp_flow_space(flow, opener->text.count ? 1 : 0);
    if (opener->rules_of)
        gp_set_rules_of(flow, book, opener->rules_of);
}

void gp_set_notes(gp_flow *flow, const char *title)
{
    const double pitch = fmax(8 * GP_MM, 2 * flow->design.body.size);
    const gp_pen pen = {.width = flow->design.hairline.width, .ink = gp_grey(NOTES_TINT)};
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
    gp_type type = gp_design_display(&page.design, 2.3 * page.design.body.size);
    gp_paragraph title = gp_paragraph_fitted(&type, matter->title, page.width, page.height / 4,
                                             page.design.small.size);
    gp_flow_paragraph(&page, &title, 0, GP_ALIGN_CENTRE);
    gp_flow_space(&page, 1.5);
    gp_set_page_body(&page, matter);
    flow->y = fmax(0, flow->height - gp_flow_depth(&page)) / 3;
    gp_flow_join(flow, &page, 0);
}

static void set_blank_to_fill(gp_flow *flow, const char *word, double left, double right)
{
    gp_picture *picture = gp_flow_picture(flow);
    gp_type type = flow->design.body;
    type.size = gp_type_size_to_fit(&type, word, (right - left) / 2);
    type.size = fmax(type.size, flow->design.least_type);
    const double width = gp_type_width(&type, word);
    gp_draw_text(picture, &type, word, gp_flow_x(flow, left, width), flow->y, GP_ALIGN_LEFT);
    left = fmin(left + width + type.size / 2, right);
    gp_path_segment(&picture->path, gp_flow_x(flow, left, 0), flow->y + 1,
                    gp_flow_x(flow, right, 0), flow->y + 1);
    gp_picture_stroke(picture, flow->design.hairline);
}

void gp_set_worksheet_top(gp_flow *flow, const gp_manuscript *book, const char *title,
                          const gp_book_puzzle *rules_of)
{
    const double em = flow->design.body.size;
    if (rules_of) {
        flow->y = 1.3 * em;
        set_blank_to_fill(flow, gp_word(book, "labels", "name"), 0, flow->width * 0.62);
        set_blank_to_fill(flow, gp_word(book, "labels", "date"), flow->width * 0.66, flow->width);
        gp_flow_space(flow, 2);
    }
    gp_type type = gp_design_display(&flow->design, 2.3 * em);
    gp_flow_fitted(flow, &type, title, flow->height / 8);
    gp_flow_space(flow, 0.3);
    if (rules_of && book->layout.sections.items[rules_of->section].text.count)
        gp_flow_prose(flow, book->layout.sections.items[rules_of->section].text);
    else if (rules_of)
        gp_flow_text(flow, &flow->design.body,
                     gp_rules_phrase(&flow->arena, book, "short_rules", rules_of));
    gp_flow_space(flow, 1);
}
