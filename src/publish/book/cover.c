#include "publish/book/cover_parts.h"

#include "base/random.h"
#include "publish/book/decor.h"

#include <math.h>

#define SQUATTEST 1.36 /* a front's height over its width, below which its unit shrinks */
#define LEAST_TYPE 6.0
#define LEAST_CONTRAST 0.2 /* in darkness, of a colour that the author chose for type */
#define MEAN_SAMPLES 4001

/* The top of the band, as a share of the trim; and the margin, of the front's width. */
#define PLAIN_BAND 0.76
#define PLAIN_INSET 0.095
#define BAND 0.82

/* In units. */
#define INSET 0.075
#define SCATTER_PITCH 0.13
#define SCATTER_SIZE 0.045

/* Of the `part` of the cover, where the picture has been cropped to fill `area`. */
static gp_ink mean_ink(const gp_image *image, gp_rect area, gp_rect part)
{
    size_t sums[3] = {0};
    for (size_t i = 0; i < MEAN_SAMPLES; i++) {
        const uint64_t dice = gp_hash_mix(0, i);
        const double x = part.x - area.x + part.width * (double)(dice & 0xFFFF) / 0x10000;
        const double y = part.y - area.y + part.height * (double)(dice >> 16 & 0xFFFF) / 0x10000;
        const double column = image->width * x / area.width;
        const double row = image->height * y / area.height;
        const gp_ink ink =
            gp_image_pixel(image, (size_t)fmin(row, image->height - 1) * (size_t)image->width +
                                      (size_t)fmin(column, image->width - 1));
        sums[0] += ink.red;
        sums[1] += ink.green;
        sums[2] += ink.blue;
    }
    return (gp_ink){(uint8_t)(sums[0] / MEAN_SAMPLES), (uint8_t)(sums[1] / MEAN_SAMPLES),
                    (uint8_t)(sums[2] / MEAN_SAMPLES)};
}

/* The painter of one panel, which its `own` picture or the wrap may fill. A dark sky over snow
 * needs one ink for the words at the top, and another for those at the foot. */
static gp_cover over(gp_cover cover, const gp_panel *panel, const gp_image *own)
{
    const gp_image *image = own ? own : cover.layout->cover.wrap.image;
    cover.is_decorated = !image;
    if (!image)
        return cover;
    const gp_rect face = panel->face;
    const gp_rect area =
        own ? panel->art : (gp_rect){0, 0, cover.wrap->media.width, cover.wrap->media.height};
    cover.behind = mean_ink(image, area, (gp_rect){face.x, face.y, face.width, face.height / 2});
    cover.foot = mean_ink(
        image, area, (gp_rect){face.x, cover.band, face.width, face.y + face.height - cover.band});
    return cover;
}

static bool has_band(const gp_theme_cover *keys)
{
    return keys->arrangement == GP_COVER_BAND || keys->arrangement == GP_COVER_SCENE;
}

static void measure(gp_cover *cover)
{
    const gp_wrap *wrap = cover->wrap;
    const gp_rect face = wrap->front.face;
    const gp_printer *printer = &cover->layout->printer;
    const bool is_plain = cover->keys->arrangement == GP_COVER_BAND;
    cover->look = cover->book->design.look;
    cover->look.in_colour = true;
    cover->look.turn = gp_volume_turn(cover->layout);
    cover->look.least_type = fmax(printer->smallest_text, LEAST_TYPE);
    cover->behind = gp_cover_ink(cover, GP_COVER_GROUND);
    cover->foot = has_band(cover->keys) ? gp_cover_ink(cover, GP_COVER_PANEL) : cover->behind;
    cover->unit =
        fmin(face.width, fmax(face.height / SQUATTEST, 0.85 * fmin(face.width, face.height)));
    cover->inset =
        fmax(printer->cover.safety + 2, is_plain ? PLAIN_INSET * face.width : INSET * cover->unit);
    cover->band = wrap->trim.y + (is_plain ? PLAIN_BAND : BAND) * wrap->trim.height;
    if (wrap->barcode.width > 0)
        cover->band = fmin(cover->band, wrap->barcode.y - printer->cover.barcode_offset);
}

/* The ground and the band run across all three panels, so that no edge has to meet a fold. */
static void paint_background(const gp_cover *cover)
{
    const gp_cover_layout *own = &cover->layout->cover;
    const gp_theme_cover *keys = cover->keys;
    const gp_wrap *wrap = cover->wrap;
    const gp_rect sheet = {0, 0, wrap->media.width, wrap->media.height};
    if (own->wrap.image) {
        gp_cover_paint_art(cover, &own->wrap, sheet);
        return;
    }
    gp_picture_fill_rect(cover->picture, sheet, cover->behind);
    if (keys->arrangement == GP_COVER_SCENE)
        gp_draw_row(cover->picture, &cover->look, gp_look_art(&cover->look, &keys->ground),
                    keys->ground_size * cover->unit, false,
                    (gp_rect){0, 0, sheet.width, cover->band + 1});
    if (has_band(keys))
        gp_picture_fill_rect(cover->picture,
                             (gp_rect){0, cover->band, sheet.width, sheet.height - cover->band},
                             cover->foot);
    if (own->back.image)
        gp_cover_paint_art(cover, &own->back, wrap->back.art);
    if (own->front.image)
        gp_cover_paint_art(cover, &own->front, wrap->front.art);
}

static bool is_clear(gp_rect place, const gp_rect *taken, size_t count)
{
    const double gap = 0.8 * place.width;
    for (const gp_rect *other = taken; other < taken + count; other++)
        if (place.x < other->x + other->width + gap && other->x < place.x + place.width + gap &&
            place.y < other->y + other->height + gap && other->y < place.y + place.height + gap)
            return false;
    return true;
}

/* Strews small ornaments over a panel's sky, clear of all that was painted from item `first` on. */
static void scatter(const gp_cover *cover, gp_rect face, size_t first)
{
    const gp_ornaments *art = &cover->keys->scatter;
    if (!art->count || !cover->is_decorated)
        return;
    const size_t count = cover->picture->items.count - first;
    gp_rect *taken = gp_arena_alloc(cover->arena, count, sizeof *taken);
    for (size_t i = 0; i < count; i++)
        taken[i] = gp_item_bounds(cover->picture, &cover->picture->items.items[first + i]);
    const int columns = (int)ceil(face.width / (SCATTER_PITCH * cover->unit));
    const double pitch = face.width / columns;
    const int rows = (int)((cover->band - gp_cover_ground_height(cover) - face.y) / pitch);
    for (int i = 0; i < rows * columns; i++) {
        const int row = i / columns;
        const uint64_t dice = gp_hash_mix(1, (uint64_t)i);
        const double side = SCATTER_SIZE * cover->unit * (0.5 + (double)(dice & 0xFF) / 512);
        const double play = (pitch - side) / 256;
        const gp_rect place = {face.x + i % columns * pitch + play * (double)(dice >> 8 & 0xFF),
                               face.y + row * pitch + play * (double)(dice >> 16 & 0xFF), side,
                               side};
        if (is_clear(place, taken, count))
            gp_draw_ornament(cover->picture, &cover->look, art->turns[(dice >> 24) % art->count],
                             place);
    }
}

static void check_contrast(const gp_cover *cover, gp_cover_colour colour, const char *key)
{
    const gp_node *node = gp_layout_node(cover->layout, "cover", key);
    const double contrast = gp_ink_tint(gp_cover_ink(cover, colour)) - gp_ink_tint(cover->behind);
    if (cover->layout->cover.chose_colour[colour] && fabs(contrast) < LEAST_CONTRAST)
        gp_node_warn(node, cover->reporter,
                     "this will be hard to read on the cover; make it much "
                     "lighter or darker than what is behind it");
}

static void mark_draft(const gp_cover *back)
{
    gp_type type = back->book->design.heading;
    type.ink = gp_cover_ink_on(back, back->foot);
    const gp_rect face = back->wrap->back.face;
    const char *word = gp_word(back->book, "labels", "draft");
    const gp_rect place = {.x = face.x + back->inset, .width = gp_type_width(&type, word)};
    gp_draw_text(back->picture, &type, word, gp_cover_mirrored(back, place, face).x,
                 back->band + 1.3 * type.size, GP_ALIGN_LEFT);
}

static gp_status paint_panels(const gp_cover *cover, gp_error *error)
{
    const gp_cover_layout *own = &cover->layout->cover;
    const gp_cover front = over(*cover, &cover->wrap->front, own->front.image);
    const gp_cover spine = over(*cover, &cover->wrap->spine, NULL);
    const gp_cover back = over(*cover, &cover->wrap->back, own->back.image);
    const size_t first = cover->picture->items.count;
    if (own->lettering)
        GP_TRY(cover->keys->arrangement == GP_COVER_BAND ? gp_cover_paint_band_front(&front, error)
                                                         : gp_cover_paint_front(&front, error));
    if (own->lettering || spine.is_decorated)
        gp_cover_paint_spine(&spine);
    if (cover->book->draft)
        mark_draft(&back);
    GP_TRY(gp_cover_paint_back(&back, error));
    scatter(&front, cover->wrap->front.face, first);
    scatter(&back, cover->wrap->back.face, first);
    gp_cover_check_badges(cover);
    check_contrast(&front, GP_COVER_TITLE, "title_colour");
    check_contrast(&front, GP_COVER_TEXT, "text_colour");
    gp_wrap_paint_barcode(cover->picture, cover->wrap, cover->layout,
                          cover->book->design.body.family);
    return GP_OK;
}

gp_status gp_cover_paint(gp_picture *picture, const gp_manuscript *book, const gp_wrap *wrap,
                         const gp_reporter *reporter, gp_error *error)
{
    gp_arena arena = {0};
    gp_cover cover = {.picture = picture,
                      .book = book,
                      .layout = &book->layout,
                      .keys = &book->layout.theme.cover,
                      .wrap = wrap,
                      .reporter = reporter,
                      .arena = &arena};
    measure(&cover);
    paint_background(&cover);
    const gp_status status = paint_panels(&cover, error);
    gp_arena_free(&arena);
    return status;
}
