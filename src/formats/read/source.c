#include "formats/read/source.h"

#include "base/text.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define LONGEST_KEY 48
#define MOST_KEY_BYTES 200

void gp_source_free(gp_source *source)
{
    gp_buffer_free(&source->raw);
    gp_buffer_free(&source->text);
    gp_buffer_free(&source->left_out);
}

void gp_source_leave_out(gp_source *source, const char *key)
{
    gp_buffer *keys = &source->left_out;
    char name[LONGEST_KEY];
    gp_text_copy(name, sizeof name, key);
    gp_buffer quoted = {0};
    gp_buffer_printf(&quoted, "\"%s\"", name);
    if (keys->length < MOST_KEY_BYTES && !strstr(gp_buffer_text(keys), quoted.data))
        gp_buffer_printf(keys, "%s%s", keys->length ? ", " : "", quoted.data);
    gp_buffer_free(&quoted);
}

void gp_source_abandon(gp_source *source)
{
    source->ended = true;
    source->position = source->text.length;
}

static void drop_start(gp_buffer *buffer, size_t length)
{
    if (length > 0) {
        memmove(buffer->data, buffer->data + length, buffer->length - length);
        gp_buffer_truncate(buffer, buffer->length - length);
    }
}

static size_t read_piece(gp_source *source, char *room)
{
    if (source->descriptor < 0) {
        size_t left = source->total - source->consumed;
        size_t length = left < GP_SOURCE_PIECE ? left : GP_SOURCE_PIECE;
        if (length > 0)
            memcpy(room, source->memory + source->consumed, length);
        return length;
    }
    ssize_t length = read(source->descriptor, room, GP_SOURCE_PIECE);
    if (length < 0 && errno == EINTR)
        gp_error_set(&source->failure, GP_CANCELLED, "interrupted");
    else if (length < 0)
        gp_error_set(&source->failure, GP_SYSTEM, "cannot read: %s", strerror(errno));
    return length < 0 ? 0 : (size_t)length;
}

static void fill(gp_source *source)
{
    drop_start(&source->text, source->position);
    source->position = 0;
    size_t kept = source->raw.length;
    size_t added = read_piece(source, gp_buffer_extend(&source->raw, GP_SOURCE_PIECE));
    gp_buffer_truncate(&source->raw, kept + added);
    source->consumed += added;
    source->ended = added == 0;
    size_t used;
    if (gp_decoder_feed(&source->decoder, &source->text, &used, source->raw.data,
                        source->raw.length, source->ended, &source->failure) != GP_OK)
        source->ended = true;
    drop_start(&source->raw, used);
    /* A line that a failure cut short could pass for a whole one. */
    if (source->failure.status != GP_OK) {
        const char *text = gp_buffer_text(&source->text);
        const char *last_end = strrchr(text, '\n');
        gp_buffer_truncate(&source->text, last_end ? (size_t)(last_end - text) + 1 : 0);
    }
}

const char *gp_source_peek(gp_source *source, size_t wanted, size_t *length)
{
    while (!source->ended && source->text.length - source->position < wanted)
        fill(source);
    *length = source->text.length - source->position;
    return gp_buffer_text(&source->text) + source->position;
}

void gp_source_skip(gp_source *source, size_t length)
{
    for (size_t i = 0; i < length; i++)
        source->lines_taken += source->text.data[source->position++] == '\n';
}

char *gp_source_line(gp_source *source, size_t *length)
{
    size_t held = 0;
    const char *end = NULL;
    do {
        size_t searched = held;
        const char *text = gp_source_peek(source, searched + 1, &held);
        if (held <= searched)
            break;
        end = memchr(text + searched, '\n', held - searched);
    } while (!end && held <= GP_LONGEST_LINE);
    if (held == 0)
        return NULL;
    char *line = source->text.data + source->position;
    *length = end ? (size_t)(end - line) : held;
    source->lines_taken++;
    if (*length > GP_LONGEST_LINE) {
        gp_error_set(&source->failure, GP_INVALID,
                     "line %" PRId64 " is longer than the limit of 1 MB; put each puzzle on a line "
                     "of its own",
                     source->lines_taken);
        gp_source_abandon(source);
        return NULL;
    }
    line[*length] = '\0';
    source->position += *length + (end != NULL);
    return line;
}

void gp_source_drop_lines(gp_source *source, int64_t last)
{
    size_t length;
    while (source->lines_taken < last && gp_source_line(source, &length))
        continue;
}
