#include "publish/book/label.h"

#include <math.h>

/* In body sizes. */
#define WORD_GAP 0.6
#define NARROWEST_COLUMN 5.4

static bool shows(const gp_labelled *grid, gp_label label)
{
    return grid->book->layout.labels[label];
}

static gp_type number_type(const gp_manuscript *book, gp_role role)
{
    gp_type type = book->design.heading;
    type.size = role == GP_ROLE_PUZZLE ? 1.4 * type.size : 1.1 * type.size;
    return type;
}

static const char *number_text(gp_arena *arena, const gp_labelled *grid)
{
    return gp_arena_printf(arena, "%d", grid->puzzle->number);
}

static const char *level_text(const gp_labelled *grid)
{
    return shows(grid, GP_LABEL_LEVEL) ? gp_level_word(grid->book, grid->puzzle->record->level)
                                       : "";
}

/* To the nearest minute, or five from a quarter of an hour, as the estimate is no finer. */
static const char *time_text(gp_arena *arena, const gp_labelled *grid)
{
    int tenths = grid->puzzle->record->rating.minute_tenths;
    if (!shows(grid, GP_LABEL_TIME) || tenths == GP_NO_MINUTES)
        return "";
    tenths = (int)lround(tenths * grid->book->layout.pace);
    int minutes = tenths >= 150 ? (tenths + 25) / 50 * 5 : (tenths + 5) / 10;
    return gp_phrase(arena, grid->book, "labels", "minutes",
                     GP_PLACEHOLDERS({"minutes", .number = minutes > 1 ? minutes : 1}));
}

static const char *id_text(const gp_labelled *grid)
{
    return shows(grid, GP_LABEL_ID) ? grid->puzzle->record->identity.id : "";
}

static const char *page_text(gp_arena *arena, const gp_labelled *grid, gp_role target)
{
    static const char *const keys[GP_ROLE_COUNT] = {"page", "hint_page", "solution_page"};
    if (!shows(grid, GP_LABEL_PAGES) || !grid->pages.in[target])
        return "";
    bool is_apart =
        target == GP_ROLE_SOLUTION && grid->book->layout.solutions == GP_SOLUTIONS_SEPARATE;
    return gp_phrase(arena, grid->book, "labels", is_apart ? "separate_page" : keys[target],
                     GP_PLACEHOLDERS({"page", .number = grid->pages.in[target]}));
}

static gp_stars stars_of(const gp_labelled *grid)
{
    return gp_level_stars(grid->book, grid->puzzle->record->level, &grid->book->design.body);
}

double gp_label_head_height(const gp_manuscript *book, gp_role role)
{
    return (role == GP_ROLE_PUZZLE ? 1.4 : 1.3) * number_type(book, role).size;
}

double gp_label_head_width(const gp_labelled *grid)
{
    const gp_design *design = &grid->book->design;
    const double gap = WORD_GAP * design->body.size;
    gp_arena arena = {0};
    gp_type type = number_type(grid->book, grid->sheet->role);
    gp_stars stars = stars_of(grid);
    double width = gp_type_width(&type, number_text(&arena, grid));
    if (grid->sheet->role != GP_ROLE_PUZZLE)
        width += gap + gp_type_width(&design->small, page_text(&arena, grid, GP_ROLE_PUZZLE));
    else if (shows(grid, GP_LABEL_STARS))
        width += gap + gp_stars_width(&stars);
    if (grid->sheet->level_in_head)
        width += gap + gp_type_width(&design->body, level_text(grid));
    gp_arena_free(&arena);
    return width;
}

/* Lines break between the parts, so that a page number stays with its words. */
static const char *join(gp_arena *arena, const gp_labelled *grid, const char *const *parts,
                        size_t count)
{
    const char *done = "";
    const char *line = "";
    for (size_t i = 0; i < count; i++) {
        if (!*parts[i])
            continue;
        const char *longer = *line ? gp_arena_printf(arena, "%s · %s", line, parts[i]) : parts[i];
        if (*line && gp_type_width(&grid->book->design.small, longer) > grid->sheet->side) {
            done = gp_arena_printf(arena, "%s%s\n", done, line);
            longer = parts[i];
        }
        line = longer;
    }
    return gp_arena_printf(arena, "%s%s", done, line);
}

static const char *hint_text(gp_arena *arena, const gp_manuscript *book,
                             const gp_book_puzzle *puzzle)
{
    const gp_hint *hint = puzzle->hint;
    const char *name = gp_word(book, "technique_names", gp_technique_get(hint->technique)->key);
    const char *first = hint->eliminated.digit
                            ? gp_result_phrase(arena, book, puzzle, "eliminate", hint->eliminated)
                            : gp_result_phrase(arena, book, puzzle, "place", hint->placed);
    if (!hint->eliminated.digit || !hint->placed.digit)
        return gp_arena_printf(arena, "%s. %s", name, first);
    return gp_arena_printf(arena, "%s. %s %s", name, first,
                           gp_result_phrase(arena, book, puzzle, "place_next", hint->placed));
}

const char *gp_label_caption(gp_arena *arena, const gp_labelled *grid)
{
    if (grid->sheet->role == GP_ROLE_SOLUTION)
        return "";
    if (grid->sheet->role == GP_ROLE_HINT)
        return hint_text(arena, grid->book, grid->puzzle);
    const char *const parts[] = {
        grid->sheet->level_in_head ? "" : level_text(grid),
        time_text(arena, grid),
        id_text(grid),
        page_text(arena, grid, GP_ROLE_HINT),
        page_text(arena, grid, GP_ROLE_SOLUTION),
    };
    return join(arena, grid, parts, GP_COUNT_OF(parts));
}

static void add_link(gp_picture *picture, const gp_labelled *grid, gp_rect area, gp_role target)
{
    const gp_layout *layout = &grid->book->layout;
    bool leaves_file = layout->solutions == GP_SOLUTIONS_SEPARATE &&
                       (target == GP_ROLE_SOLUTION || grid->sheet->role == GP_ROLE_SOLUTION);
    if (grid->pages.in[target] && gp_layout_has_links(layout) && !leaves_file)
        gp_picture_link(picture, area, grid->pages.in[target]);
}

static void set_column_top(gp_flow *flow, const gp_labelled *grid)
{
    const gp_design *design = &flow->design;
    gp_type number = gp_design_display(design, 2.6 * design->body.size);
    gp_flow_rule(flow, design->rule);
    add_link(gp_flow_picture(flow), grid, (gp_rect){0, 0, flow->width, 1.3 * number.size},
             GP_ROLE_SOLUTION);
    gp_flow_space(flow, 0.35);
    gp_flow_fitted(flow, &number, number_text(&flow->arena, grid), 1.5 * number.size);
    gp_flow_fitted(flow, &design->body, level_text(grid), 3 * design->body.size);
    if (shows(grid, GP_LABEL_STARS)) {
        gp_stars stars = stars_of(grid);
        stars.height *= fmin(1, flow->width / gp_stars_width(&stars));
        gp_flow_space(flow, 0.3);
        gp_draw_stars(gp_flow_picture(flow), &stars,
                      (gp_point){gp_flow_x(flow, 0, gp_stars_width(&stars)), flow->y});
        flow->y += stars.height;
    }
    gp_flow_space(flow, 0.7);
    gp_flow_text(flow, &design->small, time_text(&flow->arena, grid));
    gp_flow_text(flow, &design->small, id_text(grid));
}

/* Sets the column, which is `height` high if its words allow. */
static gp_flow set_column(const gp_labelled *grid, double height)
{
    gp_flow flow = gp_flow_start(&grid->book->design, grid->sheet->beside, INFINITY);
    gp_flow foot = gp_flow_start(&grid->book->design, grid->sheet->beside, INFINITY);
    set_column_top(&flow, grid);
    for (gp_role target = GP_ROLE_HINT; target <= GP_ROLE_SOLUTION; target++) {
        const char *text = page_text(&foot.arena, grid, target);
        if (!*text)
            continue;
        gp_flow_space(&foot, 0.3);
        double top = foot.y;
        gp_flow_fitted(&foot, &foot.design.small, text, INFINITY);
        add_link(gp_flow_picture(&foot), grid, (gp_rect){0, top, foot.width, foot.y - top}, target);
    }
    flow.y = fmax(flow.y, height - foot.y);
    gp_flow_join(&flow, &foot, 0);
    return flow;
}

double gp_label_column_width(const gp_labelled *grid)
{
    const gp_design *design = &grid->book->design;
    return fmax(NARROWEST_COLUMN * design->body.size, gp_type_width(&design->small, id_text(grid)));
}

double gp_label_column_height(const gp_labelled *grid)
{
    gp_flow column = set_column(grid, 0);
    double height = column.y;
    gp_flow_free(&column);
    return height;
}

/* Returns where the words end, as if the head ran from left to right. */
static double draw_words(gp_picture *picture, const gp_type *type, const char *text, gp_point at,
                         gp_square room)
{
    double x = gp_reading_x(type->family, at.x, 0, room.x, room.x + room.side);
    bool is_backwards = gp_family_is_right_to_left(type->family);
    return at.x + gp_draw_text(picture, type, text, x, at.y,
                               is_backwards ? GP_ALIGN_RIGHT : GP_ALIGN_LEFT);
}

/* Beside another grid the labels keep together, or the last would seem to be that grid's first. */
static void draw_head(gp_picture *picture, gp_arena *arena, const gp_labelled *grid, gp_square room)
{
    const gp_design *design = &grid->book->design;
    const gp_sheet *sheet = grid->sheet;
    const bool is_puzzle = sheet->role == GP_ROLE_PUZZLE;
    const double gap = WORD_GAP * design->body.size;
    const gp_type type = number_type(grid->book, sheet->role);
    const double baseline = room.y - sheet->head + type.size;
    double x =
        draw_words(picture, &type, number_text(arena, grid), (gp_point){room.x, baseline}, room) +
        gap;
    if (sheet->level_in_head && *level_text(grid))
        x = draw_words(picture, &design->body, level_text(grid), (gp_point){x, baseline}, room) +
            gap;
    if (!is_puzzle) {
        draw_words(picture, &design->small, page_text(arena, grid, GP_ROLE_PUZZLE),
                   (gp_point){x, baseline}, room);
    } else if (shows(grid, GP_LABEL_STARS)) {
        gp_stars stars = stars_of(grid);
        if (sheet->columns == 1)
            x = room.x + room.side - gp_stars_width(&stars);
        x = gp_reading_x(type.family, x, gp_stars_width(&stars), room.x, room.x + room.side);
        gp_draw_stars(picture, &stars, (gp_point){x, baseline - 0.95 * stars.height});
    }
    add_link(picture, grid, (gp_rect){room.x, room.y - sheet->head, room.side, sheet->head},
             is_puzzle ? GP_ROLE_SOLUTION : GP_ROLE_PUZZLE);
}

static void draw_caption(gp_picture *picture, const char *text, const gp_labelled *grid,
                         gp_square room)
{
    const bool is_puzzle = grid->sheet->role == GP_ROLE_PUZZLE;
    gp_text_room caption = {grid->book->design.small,
                            .align = is_puzzle ? GP_ALIGN_END : GP_ALIGN_START};
    caption.area = (gp_rect){room.x, room.y + room.side + caption.type.size / 2, room.side, 0};
    caption.area.height = gp_set_text(picture, &caption, text);
    if (is_puzzle)
        add_link(picture, grid, caption.area, GP_ROLE_SOLUTION);
}

void gp_label_draw(gp_picture *picture, const gp_labelled *grid, gp_square room, bool mirrored)
{
    if (grid->sheet->beside > 0) {
        double gap = GP_LABEL_GAP * grid->book->design.body.size;
        double x = mirrored ? room.x + room.side + gap : room.x - gap - grid->sheet->beside;
        gp_flow column = set_column(grid, room.side);
        gp_flow_paste(picture, &column, (gp_point){x, room.y});
        return;
    }
    gp_arena arena = {0};
    draw_head(picture, &arena, grid, room);
    const char *caption = gp_label_caption(&arena, grid);
    if (*caption)
        draw_caption(picture, caption, grid, room);
    gp_arena_free(&arena);
}
