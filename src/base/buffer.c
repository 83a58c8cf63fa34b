#include "base/buffer.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

char *gp_buffer_extend(gp_buffer *buffer, size_t length)
{
    if (buffer->length + length >= buffer->capacity)
        buffer->data = gp_grow(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    char *added = buffer->data + buffer->length;
    buffer->length += length;
    added[length] = '\0';
    return added;
}

void gp_buffer_append(gp_buffer *buffer, const void *bytes, size_t length)
{
    char *added = gp_buffer_extend(buffer, length);
    if (length)
        memcpy(added, bytes, length);
}

void gp_buffer_puts(gp_buffer *buffer, const char *text)
{
    gp_buffer_append(buffer, text, strlen(text));
}

void gp_buffer_putc(gp_buffer *buffer, char character)
{
    *gp_buffer_extend(buffer, 1) = character;
}

void gp_buffer_vprintf(gp_buffer *buffer, const char *format, va_list arguments)
{
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, arguments);
    if (length >= (int)sizeof brief)
        vsnprintf(gp_buffer_extend(buffer, (size_t)length), (size_t)length + 1, format, again);
    else if (length > 0)
        gp_buffer_append(buffer, brief, (size_t)length);
    va_end(again);
}

void gp_buffer_printf(gp_buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    gp_buffer_vprintf(buffer, format, arguments);
    va_end(arguments);
}

void gp_buffer_separate(gp_buffer *buffer, size_t index, size_t count, const char *conjunction)
{
    if (index == 0)
        return;
    if (index + 1 == count)
        gp_buffer_printf(buffer, " %s ", conjunction);
    else
        gp_buffer_puts(buffer, ", ");
}

void gp_buffer_truncate(gp_buffer *buffer, size_t length)
{
    if (length < buffer->length) {
        buffer->length = length;
        buffer->data[length] = '\0';
    }
}

const char *gp_buffer_text(const gp_buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *gp_buffer_take(gp_buffer *buffer)
{
    char *text = buffer->data ? buffer->data : gp_strdup("");
    *buffer = (gp_buffer){0};
    return text;
}

void gp_buffer_free(gp_buffer *buffer)
{
    free(buffer->data);
    *buffer = (gp_buffer){0};
}
