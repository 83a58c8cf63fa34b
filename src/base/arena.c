#include "base/arena.h"

#include <stdint.h>
#include <string.h>

enum {
    FIRST_BLOCK_UNITS = 64,
    LARGEST_BLOCK_UNITS = 4096
};

/* Sizes count units of max_align_t, which keeps every allocation aligned. */
struct gp_arena_block {
    struct gp_arena_block *older;
    size_t used, capacity;
    max_align_t units[];
};

static void add_block(gp_arena *arena, size_t units)
{
    size_t capacity = arena->newest ? arena->newest->capacity * 2 : FIRST_BLOCK_UNITS;
    if (capacity > LARGEST_BLOCK_UNITS)
        capacity = LARGEST_BLOCK_UNITS;
    if (capacity < units)
        capacity = units;
    size_t header_units = sizeof(struct gp_arena_block) / sizeof(max_align_t) + 1;
    struct gp_arena_block *block = gp_alloc(header_units + capacity, sizeof(max_align_t));
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
}

void *gp_arena_alloc(gp_arena *arena, size_t count, size_t size)
{
    size_t bytes;
    if (__builtin_mul_overflow(count, size, &bytes))
        bytes = SIZE_MAX;
    size_t units = bytes ? (bytes - 1) / sizeof(max_align_t) + 1 : 1;
    if (!arena->newest || arena->newest->capacity - arena->newest->used < units)
        add_block(arena, units);
    void *memory = &arena->newest->units[arena->newest->used];
    arena->newest->used += units;
    return memory;
}

void *gp_arena_copy(gp_arena *arena, const void *items, size_t count, size_t size)
{
    void *copy = gp_arena_alloc(arena, count, size);
    if (count)
        memcpy(copy, items, count * size);
    return copy;
}

char *gp_arena_strndup(gp_arena *arena, const char *text, size_t length)
{
    length = strnlen(text, length);
    return memcpy(gp_arena_alloc(arena, length + 1, 1), text, length);
}

char *gp_arena_strdup(gp_arena *arena, const char *text)
{
    return gp_arena_copy(arena, text, strlen(text) + 1, 1);
}

char *gp_arena_take(gp_arena *arena, gp_buffer *text)
{
    char *copy = gp_arena_strdup(arena, gp_buffer_text(text));
    gp_buffer_free(text);
    return copy;
}

char *gp_arena_printf(gp_arena *arena, const char *format, ...)
{
    gp_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    gp_buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    return gp_arena_take(arena, &text);
}

void gp_arena_free(gp_arena *arena)
{
    while (arena->newest) {
        struct gp_arena_block *block = arena->newest;
        arena->newest = block->older;
        free(block);
    }
}
