#include "publish/book/colour_notes.h"

#include "base/os.h"
#include "base/text.h"

#define MOST_WARNINGS 5

static void add_colour(gp_colour_notes *notes, gp_ink ink)
{
    for (size_t i = 0; i < notes->colours.count; i++)
        if (gp_ink_equal(notes->colours.items[i], ink))
            return;
    GP_PUSH(&notes->colours, ink);
}

void gp_colour_notes_add(gp_colour_notes *notes, const gp_picture *picture)
{
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_IMAGE)
            gp_image_list_add(&notes->images, item);
        else if (!gp_ink_is_grey(item->pen.ink))
            add_colour(notes, item->pen.ink);
    }
}

static const char *name_of(const gp_image *image)
{
    return image->name ? image->name : "A picture";
}

/* Returns how many images have colour, and the first of them. */
static int coloured_images(const gp_colour_notes *notes, const gp_image **first)
{
    int count = 0;
    for (size_t i = 0; i < notes->images.used.count; i++) {
        const gp_image *image = notes->images.used.items[i].image;
        if (gp_image_has_colour(image) && !count++)
            *first = image;
    }
    return count;
}

static void report_greyed(const gp_colour_notes *notes, const gp_reporter *reporter)
{
    const gp_image *first = NULL;
    const int count = coloured_images(notes, &first);
    if (count == 1)
        gp_report_note(reporter,
                       "%s is turned grey, as the interior is in black ink; `ink: colour` would "
                       "keep its colours.",
                       name_of(first));
    if (count > 1)
        gp_report_note(reporter,
                       "%s and %d more picture%s are turned grey, as the interior is in black ink; "
                       "`ink: colour` would keep their colours.",
                       name_of(first), count - 1, gp_plural(count - 1));
}

static void report_unreached(const gp_colour_notes *notes, gp_separator *separator,
                             const gp_reporter *reporter)
{
    int warnings = 0;
    for (size_t i = 0; i < notes->colours.count && warnings < MOST_WARNINGS; i++) {
        const gp_ink ink = notes->colours.items[i];
        gp_ink printed;
        if (gp_ink_is_reached(separator, ink, &printed))
            continue;
        warnings++;
        gp_report_note(reporter,
                       "Warning: ink cannot reach the %s's colour %s, which will print "
                       "as about %s; choose that or a softer colour.",
                       notes->part, gp_ink_hex(ink).text, gp_ink_hex(printed).text);
    }
}

static void report_plates(const gp_colour_notes *notes, gp_separator *separator,
                          const gp_reporter *reporter)
{
    const gp_printer *printer = &notes->layout->printer;
    const gp_image *first;
    if ((notes->colours.count || coloured_images(notes, &first)) &&
        !gp_separator_has_profile(separator))
        gp_report_note(reporter,
                       "Warning: the %s's colours are approximate, as no press profile was found; "
                       "%s, or name one with `press_profile`.",
                       notes->part, gp_os_customs.how_to_get_profile);
    for (size_t i = 0; i < notes->images.used.count; i++) {
        const gp_image *image = notes->images.used.items[i].image;
        if (image->plates &&
            gp_plates_pass_limit(separator, image->plates, gp_image_pixel_count(image)))
            gp_report_note(reporter, "The darkest parts of %s are held to %s's %d%% of ink.",
                           name_of(image), printer->name, printer->most_ink);
    }
}

/* A shop that takes sRGB still prints with ink. A file for home may never be printed at all. */
void gp_colour_notes_report(const gp_colour_notes *notes, gp_separator *separator,
                            const gp_reporter *reporter)
{
    if (notes->mode == GP_COLOUR_BLACK)
        report_greyed(notes, reporter);
    else if (notes->mode == GP_COLOUR_PRESS || notes->layout->printer.bound)
        report_unreached(notes, separator, reporter);
    if (notes->mode == GP_COLOUR_PRESS)
        report_plates(notes, separator, reporter);
}

void gp_colour_notes_free(gp_colour_notes *notes)
{
    free(notes->colours.items);
    gp_image_list_free(&notes->images);
}
