/* A row of stars for a level. They are paths, since most fonts have none. */
#ifndef GP_DRAW_STARS_H
#define GP_DRAW_STARS_H

#include "draw/picture.h"

typedef struct gp_stars {
    int filled, total; /* those past `filled` are hollow */
    double height;     /* about 1.2 times the cap height suits the text beside them */
    double line;       /* the width of a hollow star's outline */
    gp_ink ink;
    bool from_right; /* where the filled ones are */
} gp_stars;

double gp_stars_width(const gp_stars *stars);

/* The ink stays inside the width and height, from the top left `corner`. */
void gp_draw_stars(gp_picture *picture, const gp_stars *stars, gp_point corner);

#endif
