#include "publish/series/art_queue.h"

#include "base/parallel.h"
#include "publish/grid_files.h"

#include <string.h>

#define BATCH_SIZE 24

typedef struct gp_queued_art {
    gp_picture picture;
    gp_artwork artwork;
    const char *paths[GP_ART_FORMAT_COUNT];
    gp_buffer files[GP_ART_FORMAT_COUNT]; /* empty unless a thread has rendered it */
} gp_queued_art;

/* A PDF reads its fonts' files, which only one thread may do. So PDFs are left for staging, as is
 * any file that fails, which then fails again with its message. */
static void render_early(void *context, size_t index)
{
    gp_queued_art *art = (gp_queued_art *)context + index;
    art->artwork.picture = &art->picture;
    for (gp_art_format format = 0; format < GP_ART_FORMAT_COUNT; format++)
        if (format != GP_ART_PDF && art->paths[format] &&
            gp_render(&art->files[format], &art->artwork, format, NULL) != GP_OK)
            gp_buffer_free(&art->files[format]);
}

static gp_status stage_art(gp_output *output, const gp_queued_art *art, gp_error *error)
{
    for (gp_art_format format = 0; format < GP_ART_FORMAT_COUNT; format++) {
        const gp_buffer *file = &art->files[format];
        if (file->length)
            GP_TRY(gp_output_add(output, art->paths[format], file->data, file->length, error));
        else if (art->paths[format])
            GP_TRY(gp_stage_artwork(output, art->paths[format], &art->artwork, format, error));
    }
    return GP_OK;
}

static void discard_waiting(gp_art_queue *queue)
{
    for (size_t i = 0; i < queue->waiting.count; i++) {
        gp_picture_free(&queue->waiting.items[i].picture);
        for (int format = 0; format < GP_ART_FORMAT_COUNT; format++)
            gp_buffer_free(&queue->waiting.items[i].files[format]);
    }
    queue->waiting.count = 0;
}

gp_status gp_art_queue_flush(gp_art_queue *queue, gp_error *error)
{
    gp_parallel_for(queue->waiting.count, queue->jobs, render_early, queue->waiting.items);
    for (size_t i = 0; i < queue->waiting.count; i++)
        GP_TRY(stage_art(queue->output, &queue->waiting.items[i], error));
    discard_waiting(queue);
    return GP_OK;
}

gp_status gp_art_queue_add(gp_art_queue *queue, gp_picture *picture, const gp_artwork *artwork,
                           const char *const paths[GP_ART_FORMAT_COUNT], gp_error *error)
{
    gp_queued_art art = {.picture = *picture, .artwork = *artwork};
    memcpy((void *)art.paths, (const void *)paths, sizeof art.paths);
    *picture = (gp_picture){0};
    GP_PUSH(&queue->waiting, art);
    return queue->waiting.count < BATCH_SIZE ? GP_OK : gp_art_queue_flush(queue, error);
}

void gp_art_queue_free(gp_art_queue *queue)
{
    discard_waiting(queue);
    free(queue->waiting.items);
}
