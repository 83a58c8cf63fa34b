#include "draw/ink.h"

#include <math.h>

#define FULL 255.0

gp_ink gp_grey(double tint)
{
    /* The nudge keeps a tint that is a whole number of steps from rounding to the next. */
    uint8_t level = (uint8_t)(FULL * (1 - fmin(fmax(tint, 0), 1)) + 1e-9);
    return (gp_ink){level, level, level};
}

double gp_ink_tint(gp_ink ink)
{
    return 1 - gp_ink_luma(ink) / (1000 * FULL);
}

gp_ink gp_screen(gp_ink ink, double tint)
{
    const int white = gp_grey(tint).red;
    return (gp_ink){(uint8_t)(white + ink.red * (UINT8_MAX - white) / UINT8_MAX),
                    (uint8_t)(white + ink.green * (UINT8_MAX - white) / UINT8_MAX),
                    (uint8_t)(white + ink.blue * (UINT8_MAX - white) / UINT8_MAX)};
}
