/* The colour of a mark, in sRGB. Nothing is transparent, since printers refuse transparency. */
#ifndef GP_DRAW_INK_H
#define GP_DRAW_INK_H

#include <stdbool.h>
#include <stdint.h>

/* Black when zeroed. An ink with three equal parts is a grey, and prints with black ink alone. */
typedef struct gp_ink {
    uint8_t red, green, blue;
} gp_ink;

#define GP_BLACK ((gp_ink){0, 0, 0})
#define GP_WHITE ((gp_ink){255, 255, 255})

/* A tint from 0 (white) to 1 (black). It rounds towards black, so a minimum tint is kept. */
gp_ink gp_grey(double tint);

/* A screen of an ink. That of black rounds as gp_grey() does. */
gp_ink gp_screen(gp_ink ink, double tint);

static inline bool gp_ink_is_grey(gp_ink ink)
{
    return ink.red == ink.green && ink.green == ink.blue;
}

static inline bool gp_ink_equal(gp_ink a, gp_ink b)
{
    return a.red == b.red && a.green == b.green && a.blue == b.blue;
}

static inline gp_ink gp_ink_at(const uint8_t *rgb)
{
    return (gp_ink){rgb[0], rgb[1], rgb[2]};
}

/* By the weights of ITU-R BT.601, in thousandths so that greys come out exact. */
static inline int gp_ink_luma(gp_ink ink)
{
    return 299 * ink.red + 587 * ink.green + 114 * ink.blue;
}

/* How dark it is when printed in black only, from 0 to 1. */
double gp_ink_tint(gp_ink ink);

/* The grey that is as light, from 0 (black) to 255. */
static inline uint8_t gp_ink_level(gp_ink ink)
{
    return (uint8_t)((gp_ink_luma(ink) + 500) / 1000);
}

/* One part of a colour laid over another's, with an opacity from 0 to 255. */
static inline uint8_t gp_blend(int under, int over, int opacity)
{
    return (uint8_t)(under + (over - under) * opacity / UINT8_MAX);
}

#endif
