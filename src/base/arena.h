/* Many small allocations with one lifetime. An arena is empty when zeroed. */
#ifndef GP_BASE_ARENA_H
#define GP_BASE_ARENA_H

#include "base/buffer.h"
#include "base/memory.h"

typedef struct gp_arena {
    struct gp_arena_block *newest;
} gp_arena;

/* Zeroed room for `count` items, aligned for any type. */
void *gp_arena_alloc(gp_arena *arena, size_t count, size_t size) GP_NEVER_NULL;
void *gp_arena_copy(gp_arena *arena, const void *items, size_t count, size_t size) GP_NEVER_NULL;
char *gp_arena_strdup(gp_arena *arena, const char *text) GP_NEVER_NULL;
char *gp_arena_strndup(gp_arena *arena, const char *text, size_t length) GP_NEVER_NULL;
char *gp_arena_printf(gp_arena *arena, const char *format, ...) GP_PRINTF(2, 3) GP_NEVER_NULL;

/* Moves the text here, and leaves the buffer empty. */
char *gp_arena_take(gp_arena *arena, gp_buffer *text) GP_NEVER_NULL;

/* Releases everything; the arena can be used again. */
void gp_arena_free(gp_arena *arena);

#endif
