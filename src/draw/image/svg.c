/* SVG, painted by librsvg. That and the libraries under it take longer to load than most commands
 * take to run, and gridpress works without them, so they are loaded when a drawing is met. A
 * drawing is handed over with no address of its own, and librsvg then opens nothing that it names.
 */
#include "base/memory.h"
#include "base/os.h"
#include "draw/image/decode.h"

#include <math.h>
#include <string.h>

#define PREVIEW_SIDE 1200
#define CAIRO_ARGB32 0

/* GError, and RsvgLength; a gp_rect is an RsvgRectangle. */
typedef struct glib_error {
    uint32_t domain;
    int code;
    char *message;
} glib_error;

typedef struct svg_length {
    double length;
    int unit;
} svg_length;

/* The calls that are used, as librsvg 2.52, Cairo and GLib declare them. */
typedef struct svg_calls {
    void *(*parse)(const void *bytes, size_t length, glib_error **error);
    int (*get_size)(void *drawing, double *width, double *height);
    void (*get_shape)(void *drawing, int *has_width, svg_length *width, int *has_height,
                      svg_length *height, int *has_box, gp_rect *box);
    int (*render)(void *drawing, void *pen, const gp_rect *room, glib_error **error);
    void *(*new_surface)(void *pixels, int format, int width, int height, int row_size);
    void *(*new_pen)(void *surface);
    void (*free_surface)(void *surface);
    void (*free_pen)(void *pen);
    void (*free_drawing)(void *drawing);
    void (*free_error)(glib_error *error);
} svg_calls;

#define FIND(member, library, version, name)                                                       \
    (calls->member = (__typeof__(calls->member))gp_os_library_call(library, version, name))

static gp_status find_calls(svg_calls *calls, gp_error *error)
{
    if (FIND(parse, "rsvg-2", 2, "rsvg_handle_new_from_data") &&
        FIND(get_size, "rsvg-2", 2, "rsvg_handle_get_intrinsic_size_in_pixels") &&
        FIND(get_shape, "rsvg-2", 2, "rsvg_handle_get_intrinsic_dimensions") &&
        FIND(render, "rsvg-2", 2, "rsvg_handle_render_document") &&
        FIND(new_surface, "cairo", 2, "cairo_image_surface_create_for_data") &&
        FIND(new_pen, "cairo", 2, "cairo_create") &&
        FIND(free_surface, "cairo", 2, "cairo_surface_destroy") &&
        FIND(free_pen, "cairo", 2, "cairo_destroy") &&
        FIND(free_drawing, "gobject-2.0", 0, "g_object_unref") &&
        FIND(free_error, "glib-2.0", 0, "g_error_free"))
        return GP_OK;
    return GP_FAIL(error, GP_SYSTEM, "an SVG image needs %s save the image as a PNG",
                   gp_os_customs.how_to_get_svg);
}

static gp_status refuse(const svg_calls *calls, glib_error *fault, gp_error *error)
{
    if (!fault)
        return gp_image_damaged(error, "SVG", "it cannot be drawn");
    fault->message[strcspn(fault->message, "\n")] = '\0';
    gp_status status = gp_image_damaged(error, "SVG", fault->message);
    calls->free_error(fault);
    return status;
}

static gp_status open_drawing(void **out, svg_calls *calls, const gp_buffer *file, gp_error *error)
{
    GP_TRY(find_calls(calls, error));
    glib_error *fault = NULL;
    *out = calls->parse(file->data, file->length, &fault);
    return *out ? GP_OK : refuse(calls, fault, error);
}

/* Cairo's pixels are words of alpha, red, green and blue. */
static void keep_pixels(gp_image *image, const uint32_t *canvas)
{
    for (size_t i = 0; i < gp_image_pixel_count(image); i++)
        for (size_t part = 0; part < 3; part++)
            image->pixels[3 * i + part] = (uint8_t)(canvas[i] >> (16 - 8 * part));
    gp_image_settle_grey(image);
}

static gp_status paint(gp_image *image, const svg_calls *calls, void *drawing, gp_error *error)
{
    GP_TRY(gp_image_make_room(image, (unsigned)image->width, (unsigned)image->height, 3, error));
    const gp_ink behind = image->background;
    uint32_t *canvas = gp_alloc(gp_image_pixel_count(image), sizeof *canvas);
    for (size_t i = 0; i < gp_image_pixel_count(image); i++)
        canvas[i] = 0xFF000000U | (uint32_t)(behind.red << 16 | behind.green << 8 | behind.blue);

    /* A pixel more on every side, or rounding could leave a line of background at an edge. */
    const double width = image->width / image->window.width;
    const double height = image->height / image->window.height;
    const gp_rect room = {-image->window.x * width - 1, -image->window.y * height - 1, width + 2,
                          height + 2};
    void *surface = calls->new_surface(canvas, CAIRO_ARGB32, image->width, image->height,
                                       image->width * (int)sizeof *canvas);
    void *pen = calls->new_pen(surface);
    glib_error *fault = NULL;
    const bool is_painted = calls->render(drawing, pen, &room, &fault);
    calls->free_pen(pen);
    calls->free_surface(surface);
    keep_pixels(image, canvas);
    free(canvas);
    return is_painted ? GP_OK : refuse(calls, fault, error);
}

static gp_status size_preview(gp_image *image, const svg_calls *calls, void *drawing,
                              gp_error *error)
{
    gp_rect shape = {0};
    if (!calls->get_size(drawing, &shape.width, &shape.height))
        calls->get_shape(drawing, NULL, NULL, NULL, NULL, &(int){0}, &shape);
    if (!(shape.width > 0 && shape.height > 0 && isfinite(shape.width + shape.height)))
        return GP_FAIL(error, GP_INVALID,
                       "the SVG image states no size; give it a viewBox, or a width and height");
    const double longer = fmax(shape.width, shape.height);
    image->width = (int)fmax(1, round(PREVIEW_SIDE * (shape.width / longer)));
    image->height = (int)fmax(1, round(PREVIEW_SIDE * (shape.height / longer)));
    return GP_OK;
}

/* librsvg would leave such a part out in silence. */
static gp_status check_whole(const char *text, const char *tag, gp_error *error)
{
    while ((text = strstr(text, tag))) {
        const char *end = text + strcspn(text, ">");
        for (; text < end; text++) {
            if (strncmp(text, "href", 4) != 0)
                continue;
            const char *target = text + 4 + strspn(text + 4, " \t\r\n=\"'");
            if (*target != '#' && strncmp(target, "data:", 5) != 0)
                return GP_FAIL(error, GP_INVALID,
                               "the SVG image links to \"%.*s\", and may read nothing but itself; "
                               "save it with its pictures embedded",
                               (int)fmin(80, (double)strcspn(target, "\"'\n")), target);
            text = end - 1;
        }
    }
    return GP_OK;
}

gp_status gp_decode_svg(gp_image *image, const gp_buffer *file, gp_error *error)
{
    GP_TRY(check_whole(file->data, "<image", error));
    GP_TRY(check_whole(file->data, "<use", error));
    svg_calls calls;
    void *drawing;
    GP_TRY(open_drawing(&drawing, &calls, file, error));
    gp_buffer_append(&image->svg, file->data, file->length);
    gp_status status = size_preview(image, &calls, drawing, error);
    if (status == GP_OK)
        status = paint(image, &calls, drawing, error);
    calls.free_drawing(drawing);
    return status;
}

gp_status gp_paint_svg(gp_image *image, const gp_buffer *file, gp_error *error)
{
    svg_calls calls;
    void *drawing;
    GP_TRY(open_drawing(&drawing, &calls, file, error));
    gp_status status = paint(image, &calls, drawing, error);
    calls.free_drawing(drawing);
    return status;
}
