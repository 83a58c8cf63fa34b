/* What the samples of type keep between requests. */
#ifndef GP_REVIEW_STUDIO_SAMPLES_H
#define GP_REVIEW_STUDIO_SAMPLES_H

typedef struct gp_samples gp_samples;

gp_samples *gp_samples_new(void);
void gp_samples_free(gp_samples *samples);

#endif
