/* The front in the arrangements `framed`, `scene` and `poster`. Words stand at the top, badges and
 * the author at the foot, and a picture or a puzzle takes the stage between. On a wide book the
 * stage is beside them. */
#include "publish/book/cover_parts.h"

#include <math.h>

#define WIDE 1.15        /* a room's width over its height */
#define WORDS_WIDTH 0.54 /* of such a room */
#define TITLE_HEIGHT 0.34
#define STAGE_HEIGHT 0.46
#define SHRINK 0.93
#define MOST_SHRINKING 0.8
#define STAGGER 3    /* so that no tile stands under its like */
#define MORE_TILES 3 /* across, that may be tried for a better fit */

/* In units. */
#define GAP 0.04
#define SUBTITLE_SIZE 0.047
#define AUTHOR_SIZE 0.052
#define DIVIDER_HEIGHT 0.045
#define LARGEST_CARD 0.72
#define LARGEST_SEAL 0.28
#define SMALLEST_SEAL 0.2
#define SMALLEST_STAGE 0.2

/* Shares of the card's side. */
#define PERCH_WIDTH 0.96
#define PERCH_HIDDEN 0.035
#define SIDE_HEIGHT 0.8 /* and less under the seal */
#define MOUNT 0.025
#define SEAL_OVERLAP 0.025 /* less than the margin round its grid */

static const gp_book_puzzle *first_puzzle(const gp_cover *cover)
{
    return &cover->book->content.puzzles.items[0];
}

/* It is never cropped, and has a white mount. */
static void stage_image(const gp_cover *cover, gp_rect stage)
{
    const gp_cover_art *art = &cover->layout->cover.inset;
    const double mount = MOUNT * fmin(stage.width, stage.height);
    const gp_rect area = gp_image_fit(art->image, gp_rect_inset(stage, mount));
    gp_picture_fill_rect(cover->picture, gp_rect_inset(area, -mount), GP_WHITE);
    gp_cover_paint_art(cover, art, area);
}

/* The first of the list stands left of the card, and the second right of it, a little hidden. */
static void paint_sides(const gp_cover *cover, gp_rect stage, gp_square card)
{
    const gp_ornaments *sides = &cover->keys->sides;
    const size_t by_seal = !gp_family_is_right_to_left(cover->book->design.body.family);
    const double reach = (stage.width - card.side) / 2 + cover->inset / 2;
    for (size_t i = 0; sides->count && i < 2; i++) {
        const gp_ornament *ornament = sides->turns[i % sides->count];
        const double most =
            SIDE_HEIGHT * card.side * (i == by_seal && gp_cover_has_seal(cover) ? 0.68 : 1);
        const double width = fmin(1.15 * reach, most * gp_ornament_aspect(ornament));
        const double height = width / gp_ornament_aspect(ornament);
        const double out = fmin(reach, 0.87 * width);
        const gp_rect place = {i ? card.x + card.side + out - width : card.x - out,
                               card.y + card.side - height, width, height};
        if (height > most / 2)
            gp_draw_ornament(cover->picture, &cover->look, ornament, place);
    }
}

/* These two are shares of the card's side. */
static double perch_height(const gp_cover *cover)
{
    const gp_ornament *perch = gp_look_art(&cover->look, &cover->keys->perch);
    return perch ? PERCH_WIDTH / gp_ornament_aspect(perch) - PERCH_HIDDEN : 0;
}

static double lean_of(const gp_cover *cover)
{
    return fabs(gp_turn_point((gp_point){1, 0}, cover->keys->tilt).y);
}

static double card_side(const gp_cover *cover, gp_rect room)
{
    return fmin(fmin(LARGEST_CARD * cover->unit, room.width / (1 + 2 * lean_of(cover))),
                room.height / (1 + perch_height(cover) + lean_of(cover)));
}

/* `room` is the part of the stage that it may take. */
static void stage_card(const gp_cover *cover, gp_rect stage, gp_rect room)
{
    const double above = perch_height(cover);
    const double side = card_side(cover, room);
    const gp_point centre = {room.x + room.width / 2, room.y + (room.height + above * side) / 2};
    if (side < gp_cover_least_card(cover, first_puzzle(cover)))
        return;
    paint_sides(cover, stage, (gp_square){centre.x - side / 2, centre.y - side / 2, side});
    gp_picture art = {0};
    gp_draw_ornament(&art, &cover->look, gp_look_art(&cover->look, &cover->keys->perch),
                     (gp_rect){-PERCH_WIDTH * side / 2, -(0.5 + above) * side, PERCH_WIDTH * side,
                               (above + PERCH_HIDDEN) * side});
    gp_cover_draw_card(&art, cover, first_puzzle(cover), (gp_square){-side / 2, -side / 2, side},
                       false);
    gp_picture_append(cover->picture, &art,
                      (gp_placement){.x = centre.x, .y = centre.y, .degrees = cover->keys->tilt});
    gp_picture_free(&art);
}

/* What the theme's picture takes of the room, or else the card with its perch. */
static gp_rect subject_in(const gp_cover *cover, gp_rect room)
{
    const gp_ornament *picture = gp_look_art(&cover->look, &cover->keys->picture);
    const gp_point centre = {room.x + room.width / 2, room.y + room.height / 2};
    if (picture) {
        const double width = fmin(room.width, room.height * gp_ornament_aspect(picture));
        return gp_rect_about(centre, width, width / gp_ornament_aspect(picture));
    }
    const double side = card_side(cover, room);
    return gp_rect_about(centre, (1 + lean_of(cover)) * side,
                         (1 + perch_height(cover) + lean_of(cover)) * side);
}

/* A buyer may try the puzzle, so the seal hides none of it. It stands beside the subject's top
 * corner or above it, whichever leaves the subject larger. Returns the room that is left. */
static gp_rect place_seal(gp_square *seal, const gp_cover *cover, gp_rect stage)
{
    const gp_rect safe = cover->wrap->front.safe;
    const double least = SMALLEST_SEAL * cover->unit;
    const double beyond = fmin(stage.x - safe.x, safe.x + safe.width - stage.x - stage.width) / 2;
    const double end = stage.x + stage.width + beyond;
    const double lost = fmax(0, least - beyond);
    const gp_rect beside = {stage.x + lost, stage.y, stage.width - 2 * lost, stage.height};
    const gp_rect under = {stage.x, stage.y + least, stage.width, stage.height - least};
    const bool is_beside = subject_in(cover, beside).width >= subject_in(cover, under).width;
    const gp_rect subject = subject_in(cover, is_beside ? beside : under);
    const double overlap = SEAL_OVERLAP * subject.width;
    const double edge = subject.x + subject.width - overlap;
    gp_rect place = {fmin(edge - least / 2, end - least), subject.y + overlap - least, least,
                     least};
    if (is_beside) {
        const double side =
            fmin(fmin(LARGEST_SEAL * cover->unit, fmax(0.55 * subject.width, least)), end - edge);
        place = (gp_rect){edge, fmax(subject.y - side / 3, stage.y), side, side};
    }
    *seal = (gp_square){gp_cover_mirrored(cover, place, stage).x, place.y, place.width};
    return is_beside ? beside : under;
}

static void stage_picture(const gp_cover *cover, gp_rect stage)
{
    const gp_ornament *picture = gp_look_art(&cover->look, &cover->keys->picture);
    gp_square seal = {0};
    const gp_rect room = gp_cover_has_seal(cover) ? place_seal(&seal, cover, stage) : stage;
    if (picture)
        gp_draw_ornament(cover->picture, &cover->look, picture, room);
    else
        stage_card(cover, stage, room);
    if (seal.side > 0)
        gp_cover_paint_seal(cover, seal);
}

static int rows_of(int columns, gp_rect stage)
{
    return (int)floor(stage.height * columns / stage.width);
}

static bool is_among(gp_rect tile, gp_square block)
{
    const double x = tile.x + tile.width / 2 - block.x;
    const double y = tile.y + tile.height / 2 - block.y;
    return x > 0 && x < block.side && y > 0 && y < block.side;
}

/* The puzzle and the seal each take a block of the tiles. */
static void stage_tiles(const gp_cover *cover, gp_rect stage)
{
    const gp_ornaments *tiles = &cover->keys->picture;
    const int fewest = (int)fmax(cover->keys->tiles, ceil(3 * stage.width / stage.height));
    int columns = fewest;
    for (int more = fewest + 1; more < fewest + MORE_TILES; more++)
        if (rows_of(more, stage) * columns > 1.1 * rows_of(columns, stage) * more)
            columns = more;
    const int rows = rows_of(columns, stage);
    const double side = stage.width / columns;
    const double foot = stage.y + stage.height;
    gp_square card = {stage.x, 0, side * fmin(rows, columns - 2)};
    gp_square seal = {stage.x + stage.width - 2 * side, foot - rows * side,
                      gp_cover_has_seal(cover) ? 2 * side : 0};
    card.y = foot - card.side;
    card.side = card.side < gp_cover_least_card(cover, first_puzzle(cover)) ? 0 : card.side;
    size_t turn = 0;
    for (int i = 0; tiles->count && i < rows * columns; i++) {
        const int row = i / columns;
        const gp_rect tile = {stage.x + i % columns * side, seal.y + row * side, side, side};
        if (i % columns == 0 && (size_t)columns % tiles->count == 0)
            turn += row ? STAGGER : 0;
        if (!is_among(tile, card) && !is_among(tile, seal))
            gp_draw_ornament(cover->picture, &cover->look, tiles->turns[turn++ % tiles->count],
                             gp_cover_mirrored(cover, tile, stage));
    }
    card.x = gp_cover_mirrored(cover, (gp_rect){.x = card.x, .width = card.side}, stage).x;
    seal.x = gp_cover_mirrored(cover, (gp_rect){.x = seal.x, .width = seal.side}, stage).x;
    if (card.side > 0)
        gp_cover_draw_card(cover->picture, cover, first_puzzle(cover), card, false);
    if (seal.side > 0)
        gp_cover_paint_seal(cover, seal);
}

static void paint_stage(const gp_cover *cover, gp_rect stage)
{
    if (cover->layout->cover.inset.image)
        stage_image(cover, stage);
    else if (cover->keys->arrangement == GP_COVER_POSTER)
        stage_tiles(cover, stage);
    else
        stage_picture(cover, stage);
}

static void stack_head(gp_stack *head, const gp_cover *cover, double title_height)
{
    const gp_type subtitle = gp_cover_type(cover, GP_STYLE_SUBTITLE, SUBTITLE_SIZE);
    gp_stack_series(head, cover);
    gp_stack_title(head, cover, title_height, GAP);
    gp_stack_ornament(head, cover, &cover->keys->divider, DIVIDER_HEIGHT * cover->unit, 0.8 * GAP);
    gp_stack_text(head, cover, subtitle, cover->layout->subtitle, 2.7 * subtitle.size, 0.8 * GAP);
}

static void stack_foot(gp_stack *foot, const gp_cover *cover)
{
    gp_type author = gp_cover_type(cover, GP_STYLE_AUTHOR, AUTHOR_SIZE);
    if (!gp_ink_equal(cover->foot, cover->behind))
        author.ink = gp_cover_ink_on(cover, cover->foot);
    gp_stack_badges(foot, cover, 0);
    gp_stack_text(foot, cover, author, cover->layout->author, 1.9 * author.size, GAP);
}

/* The words at the top and at the foot, and the room that they leave. */
typedef struct lettering {
    gp_stack head, foot;
    double between; /* the two */
    double spare;   /* under the head, less the hills and the band */
} lettering;

static lettering stack_words(const gp_cover *cover, gp_rect room, double title_share, double scale)
{
    gp_cover scaled = *cover;
    scaled.unit *= scale;
    lettering words = {
        .head = {.width = room.width,
                 .align = gp_cover_is_centred(cover) ? GP_ALIGN_CENTRE : GP_ALIGN_START}};
    words.foot = words.head;
    stack_head(&words.head, &scaled, scale * title_share * room.height);
    stack_foot(&words.foot, &scaled);
    words.between = room.height - words.head.height - words.foot.height;
    words.spare = gp_ink_equal(cover->foot, cover->behind)
                      ? words.between
                      : fmin(words.between, cover->band - gp_cover_ground_height(cover) - room.y -
                                                words.head.height);
    return words;
}

/* They shrink, within reason, to leave `wanted` between them. */
static lettering fit_words(const gp_cover *cover, gp_rect room, double title_share, double wanted)
{
    for (double scale = 1;; scale *= SHRINK) {
        lettering words = stack_words(cover, room, title_share, scale);
        const bool will_do = words.between >= wanted || scale < MOST_SHRINKING;
        if ((will_do && words.spare >= GAP * cover->unit) || scale < MOST_SHRINKING / 2)
            return words;
        gp_picture_free(&words.head.picture);
        gp_picture_free(&words.foot.picture);
    }
}

gp_status gp_cover_paint_front(const gp_cover *cover, gp_error *error)
{
    const gp_rect room = gp_cover_surround(cover, &cover->wrap->front, INFINITY);
    const gp_rect face = cover->wrap->front.face;
    const bool is_wide = face.width > WIDE * face.height && cover->is_decorated;
    const double gap = GAP * cover->unit;
    gp_rect column = room;
    column.width *= is_wide ? WORDS_WIDTH : 1;
    lettering words = is_wide ? fit_words(cover, column, 1.4 * TITLE_HEIGHT, 0)
                              : fit_words(cover, column, TITLE_HEIGHT, STAGE_HEIGHT * room.height);
    const gp_rect beside = {room.x + column.width + gap, room.y, room.width - column.width - gap,
                            room.height};
    const gp_rect between = {room.x, room.y + words.head.height + gap, room.width,
                             words.between - gap - (words.foot.height > 0 ? gap : 0)};
    const gp_rect stage = is_wide ? beside : between;
    const bool has_stage = stage.height >= SMALLEST_STAGE * cover->unit;
    if (has_stage && cover->is_decorated)
        paint_stage(cover, gp_cover_mirrored(cover, stage, room));
    const double x = gp_cover_mirrored(cover, column, room).x;
    gp_stack_paste(cover->picture, &words.head,
                   (gp_point){x, room.y + (is_wide ? words.spare / 3 : 0)});
    gp_stack_paste(cover->picture, &words.foot,
                   (gp_point){x, room.y + room.height - words.foot.height});
    if (has_stage && words.spare >= 0)
        return GP_OK;
    return gp_cover_too_long(cover, words.foot.height > words.head.height ? "author" : "title",
                             NULL, error);
}
