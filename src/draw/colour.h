/* Colour management, by Little CMS. Inks and images are sRGB; a separator turns them into the
 * plates of a press, as its profile describes it. */
#ifndef GP_DRAW_COLOUR_H
#define GP_DRAW_COLOUR_H

#include "base/buffer.h"
#include "draw/ink.h"

/* Cyan, magenta, yellow and black, each from 0 to 255. */
#define GP_PLATES 4

/* The most ink in all four plates together, in percent, where the printer states no limit. */
#define GP_USUAL_MOST_INK 240

typedef struct gp_hex {
    char text[sizeof "#rrggbb"];
} gp_hex;

/* As layouts, SVG and CSS write it: "#16425b". */
gp_hex gp_ink_hex(gp_ink ink);

typedef struct gp_separator gp_separator;

/* It uses the system's profile, which it reads only when it meets a colour. `most_ink` is the
 * printer's limit in percent, or 0. One thread at a time may use it. */
gp_separator *gp_separator_new(int most_ink);
void gp_separator_free(gp_separator *separator);

/* Takes a CMYK profile in place of the system's. Call it before anything else. */
gp_status gp_separator_use(gp_separator *separator, const char *path, gp_error *error);

/* The file that was given to gp_separator_use(), or NULL. */
const gp_buffer *gp_separator_own_profile(const gp_separator *separator);

/* Without one it can only guess, and knows of no colour that ink cannot reach. */
bool gp_separator_has_profile(gp_separator *separator);

/* A grey is black ink alone, which keeps type and lines sharp, unless it is `rich`. Black alone
 * looks washed out over a large area. */
void gp_separate_ink(gp_separator *separator, gp_ink ink, bool rich, uint8_t plates[GP_PLATES]);
void gp_separate_pixels(gp_separator *separator, const uint8_t *rgb, uint8_t *plates, size_t count);

/* For plates that were made elsewhere: whether any pixel passes the printer's own limit; and the
 * change to those pixels that mends it. */
bool gp_plates_pass_limit(const gp_separator *separator, const uint8_t *plates, size_t count);
void gp_plates_keep_to_limit(const gp_separator *separator, uint8_t *plates, size_t count);

/* Whether ink comes near enough that few would notice. `printed` is how it will look. */
bool gp_ink_is_reached(gp_separator *separator, gp_ink ink, gp_ink *printed);

/* Converts grey (1 channel) or RGB (3) pixels in place, from an image's own profile to sRGB.
 * Returns false, and changes nothing, if the profile is as good as sRGB or does not suit them. */
bool gp_pixels_to_srgb(uint8_t *pixels, size_t count, int channels, const gp_buffer *profile);

/* How plates look, by their own profile or, if that is empty, the system's. */
void gp_plates_to_srgb(uint8_t *rgb, const uint8_t *plates, size_t count, const gp_buffer *profile);

#endif
