#include "draw/stars.h"

#include <math.h>

#define STAR_NODES 10
#define PITCH 1.18 /* from one star to the next, in heights */

/* A five-pointed star of radius 1, with y down. Its waist is fuller than a pentagram's, so that a
 * hollow one stays open at small sizes. */
#define HALF_WIDTH 0.951057
#define FOOT 0.809017
static const gp_point star[STAR_NODES] = {
    {0, -1},
    {0.276259, -0.380238},
    {HALF_WIDTH, -0.309017},
    {0.446997, 0.145238},
    {0.587785, FOOT},
    {0, 0.47},
    {-0.587785, FOOT},
    {-0.446997, 0.145238},
    {-HALF_WIDTH, -0.309017},
    {-0.276259, -0.380238},
};

/* Filled stars are outlined too, so that both kinds are one size. */
static double radius_of(const gp_stars *stars)
{
    return fmax(0, stars->height - stars->line) / (1 + FOOT);
}

static double star_width(const gp_stars *stars)
{
    return 2 * HALF_WIDTH * radius_of(stars) + stars->line;
}

double gp_stars_width(const gp_stars *stars)
{
    return stars->total > 0 ? (stars->total - 1) * PITCH * stars->height + star_width(stars) : 0;
}

static void add_stars(gp_path *path, const gp_stars *stars, int count, gp_point corner)
{
    double radius = radius_of(stars);
    for (int i = 0; i < count && i < stars->total; i++) {
        int place = stars->from_right ? stars->total - 1 - i : i;
        gp_placement placement = {corner.x + star_width(stars) / 2 + place * PITCH * stars->height,
                                  corner.y + stars->line / 2 + radius, radius, 0};
        for (int node = 0; node < STAR_NODES; node++)
            GP_PUSH(path, (gp_path_node){node ? GP_LINE : GP_MOVE,
                                         gp_place_point(&placement, star[node])});
        gp_path_close(path);
    }
}

void gp_draw_stars(gp_picture *picture, const gp_stars *stars, gp_point corner)
{
    add_stars(&picture->path, stars, stars->filled, corner);
    gp_picture_fill(picture, stars->ink);
    if (stars->line <= 0)
        return;
    add_stars(&picture->path, stars, stars->total, corner);
    gp_picture_stroke(picture,
                      (gp_pen){.width = stars->line, .ink = stars->ink, .cap = GP_CAP_ROUND});
}
