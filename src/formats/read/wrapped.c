#include "formats/read/wrapped.h"

#include "formats/read/cells.h"
#include "formats/read/trial.h"

#include <string.h>

#define CELLS "0123456789ABCDEFGabcdefg._*-"
#define MOST_LINES 4
#define LOOK_AHEAD 512

static size_t count_last_cells(const gp_buffer *line)
{
    size_t count = 0;
    while (count < line->length &&
           gp_symbol_of(line->data[line->length - count - 1]) != GP_SYMBOL_BAD)
        count++;
    return count;
}

bool gp_may_be_wrapped(const gp_buffer *line)
{
    size_t count = count_last_cells(line);
    return count > GP_MAX_SIZE + 1 && count < GP_MAX_SIZE * GP_MAX_SIZE &&
           !gp_is_usual_size(gp_side_of(count));
}

void gp_unwrap(gp_buffer *line, gp_source *source)
{
    size_t own_length = line->length;
    size_t start = own_length - count_last_cells(line);
    size_t held;
    const char *next = gp_source_peek(source, LOOK_AHEAD, &held);
    for (int more = 1; more < MOST_LINES; more++) {
        next += strspn(next, " >");
        size_t length = strspn(next, CELLS);
        gp_buffer_append(line, next, length);
        next += length + strspn(next + length, " ");
        if (length == 0 || (*next && *next != '\n'))
            break;
        next += *next == '\n';
        if (gp_string_is_proper(line->data + start, line->length - start)) {
            gp_source_drop_lines(source, source->lines_taken + more);
            return;
        }
    }
    gp_buffer_truncate(line, own_length);
}
