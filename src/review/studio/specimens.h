/* What the specimens of type keep between requests. */
#ifndef GP_REVIEW_STUDIO_SPECIMENS_H
#define GP_REVIEW_STUDIO_SPECIMENS_H

typedef struct gp_specimens gp_specimens;

gp_specimens *gp_specimens_new(void);
void gp_specimens_free(gp_specimens *specimens);

#endif
