/* Where a face is found: a file, and a weight and slant for it to take if it is variable. */
#ifndef GP_DRAW_FONT_PLACE_H
#define GP_DRAW_FONT_PLACE_H

#include "draw/font.h"

#define GP_LEAST_BOLD 600

typedef struct gp_font_place {
    const char *path;
    int index;  /* of the face in a collection, and above 16 bits of a named instance */
    int weight; /* as in CSS: 400 is regular and 700 bold */
    bool is_italic;
} gp_font_place;

/* `regular_weight` is the weight that the family was named with, or 0. */
int gp_face_weight(gp_face face, int regular_weight);
gp_font_place gp_place_of_face(const char *path, int index, gp_face face, int regular_weight);

/* Returns the name less the weight that ends it, for the caller to free. "Inter Semi Bold" and
 * "Inter 600" both give "Inter" and 600; "Inter" gives a weight of 0. */
char *gp_weight_split(int *weight, const char *name);

/* The nearest name, such as "Semi Bold". */
const char *gp_weight_name(int weight);

#endif
