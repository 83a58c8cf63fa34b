#include "publish/book/label.h"

#include "publish/book/symbols.h"
#include "publish/book/tray.h"

#include <math.h>

/* In body sizes. */
#define WORD_GAP 0.6
#define NARROWEST_COLUMN 5.4
#define NARROWEST_IN_GAP 4.2

/* In sizes of the number. */
#define BADGE_HEIGHT 1.4
#define BADGE_PADDING 0.42

static bool shows(const gp_labelled *grid, gp_label label)
{
    return grid->book->layout.labels[label];
}

/* A grid's labels take its section's colours. */
static const gp_design *design_of(const gp_labelled *grid)
{
    return &grid->book->designs[grid->puzzle->section];
}

static gp_type type_of(const gp_labelled *grid, gp_style style)
{
    return gp_look_type(&design_of(grid)->look, style);
}

static gp_style number_style(gp_role role)
{
    return role == GP_ROLE_PUZZLE ? GP_STYLE_NUMBER : GP_STYLE_ANSWER_NUMBER;
}

/* Whether the page says once what its grids share. */
static bool is_said_once(const gp_labelled *grid)
{
    return grid->book->layout.theme.labels.once;
}

static const char *number_text(gp_arena *arena, const gp_labelled *grid)
{
    return gp_arena_printf(arena, "%d", grid->puzzle->number);
}

/* Answers have no level, and in a class the pupil's name stands in its place. */
static const char *level_text(const gp_labelled *grid)
{
    const char *pupil = gp_section_of(grid->book, grid->puzzle)->pupil.name;
    if (grid->sheet->role != GP_ROLE_PUZZLE)
        return pupil ? pupil : "";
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

static const char *variant_text(gp_arena *arena, const gp_labelled *grid)
{
    const bool is_own =
        is_said_once(grid) ? !grid->sheet->one_variant : grid->sheet->role == GP_ROLE_PUZZLE;
    return shows(grid, GP_LABEL_VARIANT) && is_own
               ? gp_variant_phrase(arena, grid->book, grid->puzzle)
               : "";
}

static bool states_rule(const gp_labelled *grid)
{
    const bool is_in_doubt =
        grid->puzzle->record->puzzle.rules.variant & grid->book->marked_both_ways;
    return (shows(grid, GP_LABEL_RULE) || is_in_doubt) && !grid->sheet->has_rule_above;
}

static const char *rule_text(gp_arena *arena, const gp_labelled *grid)
{
    return states_rule(grid) ? gp_rules_phrase(arena, grid->book, GP_SHORT_RULES, grid->puzzle)
                             : "";
}

static const char *page_text(gp_arena *arena, const gp_labelled *grid, gp_role target)
{
    static const char *const keys[GP_ROLE_COUNT] = {"page", "hint_page", "solution_page"};
    if (!shows(grid, GP_LABEL_PAGES) || !grid->pages.in[target] ||
        (target != GP_ROLE_PUZZLE && is_said_once(grid)))
        return "";
    bool is_apart =
        target == GP_ROLE_SOLUTION && grid->book->layout.solutions == GP_SOLUTIONS_SEPARATE;
    return gp_phrase(arena, grid->book, "labels", is_apart ? "separate_page" : keys[target],
                     GP_PLACEHOLDERS({"page", .number = grid->pages.in[target]}));
}

/* It has none if none are shown. */
static gp_stars stars_of(const gp_labelled *grid)
{
    const gp_design *design = design_of(grid);
    if (!shows(grid, GP_LABEL_STARS))
        return (gp_stars){0};
    return gp_level_stars(grid->book, &design->look, grid->puzzle->record->level, &design->body);
}

double gp_label_head_height(const gp_manuscript *book, gp_role role)
{
    const gp_type type = gp_look_type(&book->design.look, number_style(role));
    return fmax(type.leading, book->layout.theme.labels.badge ? BADGE_HEIGHT : 1.2) * type.size;
}

/* With its badge, if it has one. */
static double number_width(const gp_labelled *grid, const gp_type *type, const char *number)
{
    const double width = gp_type_width(type, number);
    if (!grid->book->layout.theme.labels.badge)
        return width;
    return fmax(BADGE_HEIGHT * type->size, width + 2 * BADGE_PADDING * type->size);
}

double gp_label_head_width(const gp_labelled *grid)
{
    const gp_design *design = design_of(grid);
    const double gap = WORD_GAP * design->body.size;
    const gp_type type = type_of(grid, number_style(grid->sheet->role));
    const gp_type level = type_of(grid, GP_STYLE_LEVEL);
    const gp_stars stars = stars_of(grid);
    gp_arena arena = {0};
    double width = number_width(grid, &type, number_text(&arena, grid));
    if (grid->sheet->role != GP_ROLE_PUZZLE)
        width += gap + gp_type_width(&design->small, page_text(&arena, grid, GP_ROLE_PUZZLE));
    else if (stars.total)
        width += gap + gp_stars_width(&stars);
    if (grid->sheet->level_in_head)
        width += gap + gp_type_width(&level, level_text(grid));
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
        const char *longer = gp_join(arena, line, " · ", parts[i]);
        if (*line && gp_type_width(&grid->book->design.small, longer) > grid->sheet->side) {
            done = gp_arena_printf(arena, "%s%s\n", done, line);
            longer = parts[i];
        }
        line = longer;
    }
    return gp_arena_printf(arena, "%s%s", done, line);
}

/* A hint's picture has no numbers at its sides, so it counts from the corner of its own grid. */
static gp_spot spot_in_hint(const gp_book_puzzle *puzzle, int cell)
{
    const gp_lattice *lattice = gp_lattice_of(&puzzle->record->puzzle.rules);
    const gp_spot corner = lattice->grids[puzzle->hint->grid].corner;
    return (gp_spot){(uint8_t)(lattice->spots[cell].row - corner.row),
                     (uint8_t)(lattice->spots[cell].column - corner.column)};
}

static const char *result_text(gp_arena *arena, const gp_labelled *grid, const char *key,
                               gp_candidate result)
{
    return gp_result_phrase(arena, grid->book, grid->puzzle, key, result.digit,
                            spot_in_hint(grid->puzzle, result.cell));
}

static const char *hint_text(gp_arena *arena, const gp_labelled *grid)
{
    const gp_manuscript *book = grid->book;
    const gp_hint *hint = grid->puzzle->hint;
    const gp_lattice *lattice = gp_lattice_of(&grid->puzzle->record->puzzle.rules);
    const char *name = gp_word(book, "technique_names", gp_technique_get(hint->technique)->key);
    if (lattice->board)
        name = gp_arena_printf(arena, "%s. %s",
                               gp_wording_grid(book->layout.wording, lattice, hint->grid), name);
    if (gp_section_of(book, grid->puzzle)->pictures) { /* which have no names to print */
        const gp_spot spot = spot_in_hint(grid->puzzle, hint->placed.digit ? hint->placed.cell
                                                                           : hint->eliminated.cell);
        return gp_arena_printf(arena, "%s. %s", name,
                               gp_phrase(arena, book, "symbols", "next_cell",
                                         GP_PLACEHOLDERS({"row", .number = spot.row + 1},
                                                         {"column", .number = spot.column + 1})));
    }
    const char *first = hint->eliminated.digit
                            ? result_text(arena, grid, "eliminate", hint->eliminated)
                            : result_text(arena, grid, "place", hint->placed);
    if (!hint->eliminated.digit || !hint->placed.digit)
        return gp_arena_printf(arena, "%s. %s", name, first);
    return gp_arena_printf(arena, "%s. %s %s", name, first,
                           result_text(arena, grid, "place_next", hint->placed));
}

const char *gp_label_caption(gp_arena *arena, const gp_labelled *grid)
{
    if (grid->sheet->role != GP_ROLE_PUZZLE) {
        const char *const parts[] = {
            grid->sheet->level_in_head ? "" : level_text(grid), variant_text(arena, grid),
            grid->sheet->role == GP_ROLE_HINT ? hint_text(arena, grid) : ""};
        return join(arena, grid, parts, GP_COUNT_OF(parts));
    }
    const char *const parts[] = {
        grid->sheet->level_in_head ? "" : level_text(grid),
        variant_text(arena, grid),
        time_text(arena, grid),
        id_text(grid),
        page_text(arena, grid, GP_ROLE_HINT),
        page_text(arena, grid, GP_ROLE_SOLUTION),
        rule_text(arena, grid),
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
    gp_type number = type_of(grid, GP_STYLE_LARGE_NUMBER);
    gp_type level = type_of(grid, GP_STYLE_LEVEL);
    gp_stars stars = stars_of(grid);
    if (grid->sheet->beside > 0) /* in a gap it would seem part of the frame */
        gp_flow_rule(flow, design->rule);
    add_link(gp_flow_picture(flow), grid, (gp_rect){0, 0, flow->width, 1.3 * number.size},
             GP_ROLE_SOLUTION);
    gp_flow_space(flow, 0.35);
    gp_flow_fitted(flow, &number, number_text(&flow->arena, grid), 1.5 * number.size);
    gp_flow_fitted(flow, &level, level_text(grid), 3 * design->body.size);
    if (stars.total) {
        stars.height *= fmin(1, flow->width / gp_stars_width(&stars));
        gp_flow_space(flow, 0.3);
        gp_draw_stars(gp_flow_picture(flow), &stars,
                      (gp_point){gp_flow_x(flow, 0, gp_stars_width(&stars)), flow->y});
        flow->y += stars.height;
    }
    gp_flow_space(flow, 0.7);
    gp_flow_fitted(flow, &design->small, variant_text(&flow->arena, grid), INFINITY);
    gp_flow_text(flow, &design->small, time_text(&flow->arena, grid));
    gp_flow_text(flow, &design->small, id_text(grid));
    gp_flow_fitted(flow, &design->small, rule_text(&flow->arena, grid), INFINITY);
}

/* The puzzles take turns with the theme's ornaments, where their words leave room above `foot`. */
static void set_column_ornament(gp_flow *flow, const gp_labelled *grid, double foot)
{
    gp_look look = flow->design.look;
    look.turn = (size_t)grid->puzzle->number;
    const gp_ornament *ornament = gp_look_art(&look, &look.theme->labels.ornament);
    const double width = fmin(NARROWEST_COLUMN * look.size, flow->width);
    const double height = ornament ? fmin(width, width / gp_ornament_aspect(ornament)) : 0;
    if (!ornament || flow->y + look.size + height > foot)
        return;
    flow->y = foot - height;
    gp_flow_ornament(flow, ornament, height);
}

/* Sets the column, which is `height` high if its words allow. */
static gp_flow set_column(const gp_labelled *grid, double height)
{
    const double width = fmax(grid->sheet->beside, grid->sheet->gap.width);
    gp_flow flow = gp_flow_start(design_of(grid), width, INFINITY);
    gp_flow foot = gp_flow_start(design_of(grid), width, INFINITY);
    set_column_top(&flow, grid);
    gp_tray_set_in_column(&foot, grid, height > 0);
    for (gp_role target = GP_ROLE_HINT; target <= GP_ROLE_SOLUTION; target++) {
        const char *text = page_text(&foot.arena, grid, target);
        if (!*text)
            continue;
        gp_flow_space(&foot, 0.3);
        double top = foot.y;
        gp_flow_fitted(&foot, &foot.design.small, text, INFINITY);
        add_link(gp_flow_picture(&foot), grid, (gp_rect){0, top, foot.width, foot.y - top}, target);
    }
    set_column_ornament(&flow, grid, height - foot.y);
    flow.y = fmax(flow.y, height - foot.y);
    gp_flow_join(&flow, &foot, 0);
    return flow;
}

double gp_label_column_width(const gp_labelled *grid)
{
    const gp_design *design = &grid->book->design;
    const double narrowest = grid->sheet->gap.width > 0 ? NARROWEST_IN_GAP : NARROWEST_COLUMN;
    return fmax(fmax(narrowest * design->body.size, gp_tray_column_width(grid)),
                gp_type_width(&design->small, id_text(grid)));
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

/* Returns where the number and its badge end, and their baseline. */
static gp_point draw_number(gp_picture *picture, const char *number, const gp_labelled *grid,
                            gp_square room)
{
    const gp_theme_labels *keys = &grid->book->layout.theme.labels;
    const gp_type type = type_of(grid, number_style(grid->sheet->role));
    const double top = room.y - grid->sheet->head;
    gp_point end = {room.x, top + type.size};
    if (!keys->badge)
        return (gp_point){draw_words(picture, &type, number, end, room), end.y};
    const double width = number_width(grid, &type, number);
    const gp_rect badge = {gp_reading_x(type.family, room.x, width, room.x, room.x + room.side),
                           top, width, BADGE_HEIGHT * type.size};
    gp_path_rounded_rect(&picture->path, badge,
                         keys->badge == GP_BADGE_PILL ? badge.height / 2 : 0);
    gp_picture_fill(picture, gp_look_ink(&design_of(grid)->look, keys->badge_colour.swatch));
    end = (gp_point){room.x + width, top + (badge.height + gp_type_cap_height(&type)) / 2};
    gp_draw_text(picture, &type, number, badge.x + width / 2, end.y, GP_ALIGN_CENTRE);
    return end;
}

/* Beside another grid the labels keep together, or the last would seem to be that grid's first. */
static void draw_head(gp_picture *picture, gp_arena *arena, const gp_labelled *grid, gp_square room)
{
    const gp_design *design = design_of(grid);
    const gp_sheet *sheet = grid->sheet;
    const bool is_puzzle = sheet->role == GP_ROLE_PUZZLE;
    const double gap = WORD_GAP * design->body.size;
    const gp_type type = type_of(grid, GP_STYLE_LEVEL);
    const gp_stars stars = stars_of(grid);
    const gp_point end = draw_number(picture, number_text(arena, grid), grid, room);
    const double baseline = end.y;
    double x = end.x + gap;
    if (sheet->level_in_head && *level_text(grid))
        x = draw_words(picture, &type, level_text(grid), (gp_point){x, baseline}, room) + gap;
    if (!is_puzzle) {
        draw_words(picture, &design->small, page_text(arena, grid, GP_ROLE_PUZZLE),
                   (gp_point){x, baseline}, room);
    } else if (stars.total) {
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
    const bool has_sentence = !is_puzzle || states_rule(grid);
    gp_text_room caption = {grid->book->design.small,
                            .align = has_sentence ? GP_ALIGN_START : GP_ALIGN_END};
    caption.area = (gp_rect){room.x, room.y + room.side + caption.type.size / 2, room.side, 0};
    caption.area.height = gp_set_text(picture, &caption, text);
    if (is_puzzle)
        add_link(picture, grid, caption.area, GP_ROLE_SOLUTION);
}

void gp_label_draw(gp_picture *picture, const gp_labelled *grid, gp_square room, bool mirrored)
{
    if (grid->sheet->gap.width > 0) {
        const gp_rect gap = grid->sheet->gap;
        gp_flow column = set_column(grid, gap.height);
        gp_flow_paste(picture, &column, (gp_point){room.x + gap.x, room.y + gap.y});
        return;
    }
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
    if (gp_has_tray(grid))
        gp_tray_draw(picture, grid, caption, room);
    else if (*caption)
        draw_caption(picture, caption, grid, room);
    gp_arena_free(&arena);
}
