#include "publish/book/emblem.h"

#include <math.h>

#define EMBLEM_CELLS 9
#define EMBLEM_TINT 0.15

typedef struct emblem {
    const char *labels[EMBLEM_CELLS]; /* NULL for an empty cell */
    unsigned black, grey;             /* a bit for each cell */
} emblem;

static void draw_emblem(gp_picture *picture, const gp_design *design, const emblem *box,
                        gp_square room)
{
    gp_pen frame = {.width = fmax(design->rule.width, room.side / 70), .ink = design->heading.ink};
    gp_pen line = {.width = fmax(design->hairline.width, frame.width / 3), .ink = frame.ink};
    gp_rect all = gp_rect_inset((gp_rect){room.x, room.y, room.side, room.side}, frame.width / 2);
    double cell = all.width / 3;
    for (int i = 0; i < EMBLEM_CELLS; i++) {
        int row = i / 3;
        gp_rect area = {
            gp_reading_x(design->body.family, all.x + i % 3 * cell, cell, all.x, all.x + all.width),
            all.y + row * cell, cell, cell};
        bool is_black = (box->black >> i) & 1;
        if (((box->black | box->grey) >> i) & 1) {
            gp_picture_fill_rect(picture, area,
                                 is_black ? frame.ink
                                          : gp_grey(fmax(EMBLEM_TINT, design->grid.tint)));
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

void gp_draw_title_emblem(gp_picture *picture, const gp_design *design, gp_square room)
{
    static const emblem box = {.labels = {[0] = "1", [2] = "6", [4] = "9", [6] = "4", [8] = "3"},
                               .black = 1U << 4,
                               .grey = 1U << 0 | 1U << 8};
    draw_emblem(picture, design, &box, room);
}

void gp_draw_section_emblem(gp_picture *picture, const gp_design *design, int ordinal,
                            gp_square room)
{
    gp_arena arena = {0};
    emblem box = {.grey = (1U << EMBLEM_CELLS) - 1};
    if (ordinal) {
        int cell = (ordinal - 1) % EMBLEM_CELLS;
        box.labels[cell] = gp_arena_printf(&arena, "%d", ordinal);
        box.black = 1U << cell;
        box.grey = box.black - 1;
    }
    draw_emblem(picture, design, &box, room);
    gp_arena_free(&arena);
}
