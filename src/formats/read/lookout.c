#include "formats/read/lookout.h"

#include "formats/read/words.h"

#include <string.h>

#define LONGEST_ROW 2048 /* in bytes */

gp_lookout gp_lookout_start(gp_source *source)
{
    return (gp_lookout){source, .line = source->lines_taken};
}

void gp_lookout_free(gp_lookout *ahead)
{
    gp_buffer_free(&ahead->typed);
    gp_buffer_free(&ahead->simplified);
}

const char *gp_lookout_next(gp_lookout *ahead)
{
    size_t length = 0;
    const char *text;
    for (size_t held = 0;; length = held - ahead->offset) {
        text = gp_source_peek(ahead->source, ahead->offset + length + 1, &held);
        if (held <= ahead->offset + length || length > LONGEST_ROW ||
            strchr(text + ahead->offset, '\n'))
            break;
    }
    text += ahead->offset;
    length = strcspn(text, "\n");
    if (!*text || length > LONGEST_ROW)
        return NULL;
    ahead->offset += length + (text[length] == '\n');
    ahead->line++;
    gp_buffer_truncate(&ahead->typed, 0);
    gp_buffer_append(&ahead->typed, text, length);
    gp_simplify_line(&ahead->simplified, gp_buffer_text(&ahead->typed));
    return gp_buffer_text(&ahead->simplified);
}
