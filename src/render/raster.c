#include "render/raster.h"

#include <ft2build.h>
#include FT_OUTLINE_H
#include FT_STROKER_H

#include <math.h>
#include <string.h>

#define SUBPIXELS 64
#define HALF_COVERED 128
#define SCREEN_SIZE 8
#define MOST_SAMPLES 6     /* of an image, along each side of a pixel */
#define BATCH_POINTS 16000 /* FreeType counts an outline's points in a short */

/* The order in which a halftone dot grows, from two centres so that the screen lies at 45 degrees.
 * Clustered dots survive a press better than scattered ones. */
static const uint8_t screen[SCREEN_SIZE][SCREEN_SIZE] = {
    {24, 10, 12, 26, 35, 47, 49, 37}, {8, 0, 2, 14, 45, 59, 61, 51},
    {22, 6, 4, 16, 43, 57, 63, 53},   {30, 20, 18, 28, 33, 41, 55, 39},
    {34, 46, 48, 36, 25, 11, 13, 27}, {44, 58, 60, 50, 9, 1, 3, 15},
    {42, 56, 62, 52, 23, 7, 5, 17},   {32, 40, 54, 38, 31, 21, 19, 29},
};

typedef struct painter {
    gp_bitmap *bitmap;
    FT_Library library;
    FT_Stroker stroker;
    FT_Error failure;
    gp_ink ink;
    int level; /* of that ink in grey */
    GP_LIST(FT_Vector) points;
    GP_LIST(char) tags;
    GP_LIST(short) ends;
} painter;

static void paint_colour_span(const painter *brush, int y, const FT_Span *span)
{
    uint8_t *pixel = gp_bitmap_pixel(brush->bitmap, span->x, y);
    for (int left = span->len; left > 0; left--, pixel += 3) {
        pixel[0] = gp_blend(pixel[0], brush->ink.red, span->coverage);
        pixel[1] = gp_blend(pixel[1], brush->ink.green, span->coverage);
        pixel[2] = gp_blend(pixel[2], brush->ink.blue, span->coverage);
    }
}

static void paint_span(const painter *brush, int y, const FT_Span *span)
{
    if (brush->bitmap->in_colour) {
        paint_colour_span(brush, y, span);
        return;
    }
    uint8_t *row = gp_bitmap_pixel(brush->bitmap, 0, y);
    int level = brush->level;
    bool one_bit = brush->bitmap->one_bit;
    if (one_bit && span->coverage < HALF_COVERED)
        return;
    if (one_bit ? level == 0 : span->coverage == UINT8_MAX) {
        memset(row + span->x, level, span->len);
        return;
    }
    for (int x = span->x; x < span->x + span->len; x++) {
        if (one_bit)
            row[x] = UINT8_MAX - level > 4 * screen[y % SCREEN_SIZE][x % SCREEN_SIZE] + 1
                         ? 0
                         : UINT8_MAX;
        else
            row[x] = gp_blend(row[x], level, span->coverage);
    }
}

static void paint_spans(int y, int count, const FT_Span *spans, void *context)
{
    for (int i = 0; i < count; i++)
        paint_span(context, y, &spans[i]);
}

static void paint_outline(painter *brush, FT_Outline *outline)
{
    FT_Raster_Params job = {
        .flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
        .gray_spans = paint_spans,
        .user = brush,
        .clip_box = {0, 0, brush->bitmap->width, brush->bitmap->height},
    };
    if (outline->n_points)
        brush->failure |= FT_Outline_Render(brush->library, outline, &job);
}

static FT_Vector in_subpixels(const painter *brush, gp_point point)
{
    double scale = brush->bitmap->scale * SUBPIXELS;
    return (FT_Vector){lround(point.x * scale), lround(point.y * scale)};
}

static void fill(painter *brush, const gp_path_node *nodes, size_t count)
{
    int curve_nodes = 0;
    for (size_t i = 0; i < count; i++) {
        curve_nodes = nodes[i].verb == GP_CURVE ? curve_nodes + 1 : 0;
        GP_PUSH(&brush->points, in_subpixels(brush, nodes[i].at));
        GP_PUSH(&brush->tags, curve_nodes % 3 ? FT_CURVE_TAG_CUBIC : FT_CURVE_TAG_ON);
        if (i + 1 < count && nodes[i + 1].verb != GP_MOVE)
            continue;
        GP_PUSH(&brush->ends, (short)(brush->points.count - 1));
        if (i + 1 < count && brush->points.count < BATCH_POINTS)
            continue;
        /* Written to suit both the signed fields of older FreeTypes and the unsigned of newer. */
        paint_outline(brush, &(FT_Outline){.n_contours = (int)brush->ends.count & INT16_MAX,
                                           .n_points = (int)brush->points.count & INT16_MAX,
                                           .points = brush->points.items,
                                           .tags = (void *)brush->tags.items,
                                           .contours = (void *)brush->ends.items});
        brush->points.count = brush->tags.count = brush->ends.count = 0;
    }
}

/* Cuts straight lines into the pen's dashes. */
static void add_dashes(gp_path *out, const gp_path *lines, const gp_pen *pen)
{
    bool inking = true;
    double left = pen->dash;
    for (size_t i = 0; i < lines->count; i++) {
        gp_point to = lines->items[i].at;
        if (lines->items[i].verb == GP_MOVE) {
            gp_path_move(out, to.x, to.y);
            inking = true;
            left = pen->dash;
            continue;
        }
        gp_point from = lines->items[i - 1].at;
        double length = hypot(to.x - from.x, to.y - from.y);
        while (left < length) {
            gp_point at = {from.x + (to.x - from.x) * left / length,
                           from.y + (to.y - from.y) * left / length};
            GP_PUSH(out, (gp_path_node){inking ? GP_LINE : GP_MOVE, at});
            inking = !inking;
            left += inking ? pen->dash : pen->gap;
        }
        left -= length;
        if (inking)
            gp_path_line(out, to.x, to.y);
    }
}

static void stroke_figure(painter *brush, const gp_path_node *nodes, size_t count)
{
    FT_Vector start = in_subpixels(brush, nodes[0].at);
    bool moved = false;
    FT_Stroker_Rewind(brush->stroker);
    FT_Stroker_BeginSubPath(brush->stroker, &start, nodes[count - 1].verb != GP_CLOSE);
    for (size_t i = 1; i < count; i++) {
        FT_Vector to = in_subpixels(brush, nodes[i].at);
        moved |= to.x != start.x || to.y != start.y;
        brush->failure |= FT_Stroker_LineTo(brush->stroker, &to);
    }
    FT_UInt points;
    FT_UInt contours;
    FT_Outline outline;
    if (!moved || (brush->failure |= FT_Stroker_EndSubPath(brush->stroker)) ||
        (brush->failure |= FT_Stroker_GetCounts(brush->stroker, &points, &contours)) ||
        (brush->failure |= FT_Outline_New(brush->library, points, (FT_Int)contours, &outline)))
        return;
    outline.n_points = outline.n_contours = 0;
    FT_Stroker_Export(brush->stroker, &outline);
    paint_outline(brush, &outline);
    FT_Outline_Done(brush->library, &outline);
}

/* How much of a pixel's side, in subpixels, lies between two edges. */
static long covered(long pixel, long from, long to)
{
    long start = pixel * SUBPIXELS;
    return (to < start + SUBPIXELS ? to : start + SUBPIXELS) - (from > start ? from : start);
}

static void fill_box(const painter *brush, FT_BBox box)
{
    long right = (long)fmin((double)box.xMax, brush->bitmap->width * SUBPIXELS);
    long bottom = (long)fmin((double)box.yMax, brush->bitmap->height * SUBPIXELS);
    for (long y = box.yMin > 0 ? box.yMin / SUBPIXELS : 0; y * SUBPIXELS < bottom; y++) {
        long down = covered(y, box.yMin, bottom);
        for (long x = box.xMin > 0 ? box.xMin / SUBPIXELS : 0, run; x * SUBPIXELS < right;
             x += run) {
            long across = covered(x, box.xMin, right);
            run = across == SUBPIXELS ? right / SUBPIXELS - x : 1;
            long coverage = across * down * UINT8_MAX / SUBPIXELS / SUBPIXELS;
            paint_span(brush, (int)y, &(FT_Span){(short)x, (unsigned short)run, (uint8_t)coverage});
        }
    }
}

/* Paints a level or upright line as a box, which is far quicker than FreeType is with long ones.
 * Returns false for any other figure. */
static bool stroke_rule(const painter *brush, const gp_path_node *nodes, size_t count,
                        const gp_pen *pen)
{
    if (count != 2 || pen->cap == GP_CAP_ROUND)
        return false;
    gp_point from = nodes[0].at;
    gp_point to = nodes[1].at;
    bool is_level = from.y == to.y;
    if (is_level == (from.x == to.x))
        return false;
    double half = pen->width / 2;
    double cap = pen->cap == GP_CAP_SQUARE ? half : 0;
    gp_point reach = is_level ? (gp_point){cap, half} : (gp_point){half, cap};
    FT_Vector low =
        in_subpixels(brush, (gp_point){fmin(from.x, to.x) - reach.x, fmin(from.y, to.y) - reach.y});
    FT_Vector high =
        in_subpixels(brush, (gp_point){fmax(from.x, to.x) + reach.x, fmax(from.y, to.y) + reach.y});
    fill_box(brush, (FT_BBox){low.x, low.y, high.x, high.y});
    return true;
}

static void stroke(painter *brush, const gp_path_node *nodes, size_t count, const gp_pen *pen)
{
    static const FT_Stroker_LineCap caps[] = {[GP_CAP_BUTT] = FT_STROKER_LINECAP_BUTT,
                                              [GP_CAP_ROUND] = FT_STROKER_LINECAP_ROUND,
                                              [GP_CAP_SQUARE] = FT_STROKER_LINECAP_SQUARE};
    FT_Stroker_Set(
        brush->stroker, in_subpixels(brush, (gp_point){pen->width / 2, 0}).x, caps[pen->cap],
        pen->cap == GP_CAP_ROUND ? FT_STROKER_LINEJOIN_ROUND : FT_STROKER_LINEJOIN_MITER_FIXED,
        GP_MITRE_LIMIT << 16);
    gp_path flat = {0};
    gp_path dashes = {0};
    gp_path_flatten(&flat, nodes, count);
    if (pen->gap > 0)
        add_dashes(&dashes, &flat, pen);
    const gp_path *lines = pen->gap > 0 ? &dashes : &flat;
    size_t start = 0;
    for (size_t i = 1; i <= lines->count; i++) {
        if (i == lines->count || lines->items[i].verb == GP_MOVE) {
            if (!stroke_rule(brush, lines->items + start, i - start, pen))
                stroke_figure(brush, lines->items + start, i - start);
            start = i;
        }
    }
    free(flat.items);
    free(dashes.items);
}

static void fill_text(painter *brush, const gp_picture *picture, const gp_item *item)
{
    gp_path outline = {0};
    for (size_t i = item->first; i < item->first + item->count; i++) {
        const gp_placed_glyph *placed = &picture->glyphs.items[i];
        outline.count = 0;
        gp_glyph_outline(&outline, placed->glyph,
                         &(gp_placement){placed->at.x, placed->at.y, item->size, item->degrees});
        fill(brush, outline.items, outline.count);
    }
    free(outline.items);
}

/* Where the bitmap's pixels fall among an image's: the first, and a step across and down. */
typedef struct sampler {
    const gp_image *image;
    gp_point origin, across, down;
    int samples;
} sampler;

static gp_point in_image(const gp_item *item, const gp_image *image, double x, double y)
{
    const gp_point level = gp_turn_point((gp_point){x, y}, -item->degrees);
    return (gp_point){level.x * image->width / item->area.width,
                      level.y * image->height / item->area.height};
}

/* Paints one pixel with the mean of the samples that fall on the image. */
static void paint_sampled(painter *brush, const sampler *from, int x, int y)
{
    const gp_image *image = from->image;
    const int count = from->samples * from->samples;
    int red = 0, green = 0, blue = 0, hits = 0;
    for (int i = 0; i < count; i++) {
        const div_t place = div(i, from->samples);
        const double right = x + (place.rem + 0.5) / from->samples;
        const double below = y + (place.quot + 0.5) / from->samples;
        const double column = from->origin.x + right * from->across.x + below * from->down.x;
        const double row = from->origin.y + right * from->across.y + below * from->down.y;
        if (!(column >= 0 && column < image->width && row >= 0 && row < image->height))
            continue;
        const gp_ink ink =
            gp_image_pixel(image, (size_t)row * (size_t)image->width + (size_t)column);
        red += ink.red;
        green += ink.green;
        blue += ink.blue;
        hits++;
    }
    if (!hits)
        return;
    brush->ink = (gp_ink){(uint8_t)(red / hits), (uint8_t)(green / hits), (uint8_t)(blue / hits)};
    brush->level = gp_ink_level(brush->ink);
    paint_span(brush, y, &(FT_Span){(short)x, 1, (uint8_t)(UINT8_MAX * hits / count)});
}

static void paint_image(painter *brush, const gp_picture *picture, const gp_item *item)
{
    const gp_bitmap *bitmap = brush->bitmap;
    const double scale = bitmap->scale;
    const double width = item->area.width * scale;
    gp_image *redrawn = width > item->image->width ? gp_image_redraw(item->image, width) : NULL;
    const gp_image *image = redrawn ? redrawn : item->image;
    const sampler from = {image, in_image(item, image, -item->area.x, -item->area.y),
                          in_image(item, image, 1 / scale, 0), in_image(item, image, 0, 1 / scale),
                          (int)fmin(MOST_SAMPLES, fmax(2, ceil(image->width / width)))};
    const gp_rect bounds = gp_item_bounds(picture, item);
    const double right = fmin(bitmap->width, (bounds.x + bounds.width) * scale);
    const double bottom = fmin(bitmap->height, (bounds.y + bounds.height) * scale);
    for (int y = (int)fmax(0, bounds.y * scale); y < bottom; y++)
        for (int x = (int)fmax(0, bounds.x * scale); x < right; x++)
            paint_sampled(brush, &from, x, y);
    gp_image_free(redrawn);
}

gp_status gp_rasterise(gp_bitmap *bitmap, const gp_picture *picture, gp_error *error)
{
    painter brush = {.bitmap = bitmap};
    memset(bitmap->pixels, bitmap->on_black ? 0 : UINT8_MAX, gp_bitmap_size(bitmap));
    brush.failure =
        FT_Init_FreeType(&brush.library) || FT_Stroker_New(brush.library, &brush.stroker);
    for (size_t i = 0; i < picture->items.count && !brush.failure; i++) {
        const gp_item *item = &picture->items.items[i];
        brush.ink = item->pen.ink;
        brush.level = gp_grey(gp_ink_tint(item->pen.ink)).red;
        if (item->kind == GP_ITEM_FILL)
            fill(&brush, picture->path.items + item->first, item->count);
        else if (item->kind == GP_ITEM_STROKE)
            stroke(&brush, picture->path.items + item->first, item->count, &item->pen);
        else if (item->kind == GP_ITEM_TEXT)
            fill_text(&brush, picture, item);
        else if (item->kind == GP_ITEM_IMAGE)
            paint_image(&brush, picture, item);
    }
    FT_Stroker_Done(brush.stroker);
    FT_Done_FreeType(brush.library);
    free(brush.points.items);
    free(brush.tags.items);
    free(brush.ends.items);
    if (brush.failure)
        return GP_FAIL(error, GP_SYSTEM, "FreeType could not draw the picture; try a lower dpi");
    return GP_OK;
}
