#include "publish/prose_source.h"

#include "base/text.h"

#include <string.h>

#define LONGEST_NUMBER 3 /* so that "1984. It was..." stays a paragraph */
#define SHORTEST_BLANK 3 /* a row of so many underscores is a line to write on */
#define LONGEST_TAG 32

int gp_centring_tag(const char *text)
{
    static const char *const starts[] = {"<center>", "<centre>", "<p align=?center?>",
                                         "<div align=?center?>", NULL};
    static const char *const ends[] = {"</center>", "</centre>", "</p>", "</div>", NULL};
    char tag[LONGEST_TAG];
    gp_text_copy(tag, sizeof tag, text);
    char *end = strchr(tag, '>');
    if (end)
        end[1] = '\0';
    return gp_matches_any(tag, starts) - gp_matches_any(tag, ends);
}

static void put_words(gp_buffer *out, const char *line)
{
    for (const char *at = line; *at;) {
        const size_t stars = strspn(at, "*");
        const size_t blanks = strspn(at, "_");
        const size_t length = stars + blanks ? stars + blanks : *at == '\\' && at[1] ? 2 : 1;
        const bool is_padded =
            stars && at > line && !strchr(" \t_", at[-1]) && !strchr(" \t_", at[stars]);
        if (is_padded)
            gp_buffer_putc(out, GP_PROSE_PADDING);
        for (size_t i = 0; i < length; i++) {
            if (blanks >= SHORTEST_BLANK)
                gp_buffer_putc(out, '\\');
            gp_buffer_putc(out, at[i]);
        }
        if (is_padded)
            gp_buffer_putc(out, GP_PROSE_PADDING);
        at += length;
    }
}

/* An image starts a block, and its file's name may have spaces and backslashes. Returns the rest of
 * the line. */
static const char *put_image(gp_buffer *out, const char *line)
{
    const char *path = strstr(line, "](");
    const char *end = strrchr(line, ')');
    if (!path || !end || end < path || (end[1] && end[1] != '{') || path[2] == '<')
        return line;
    path += 2;
    const char *caption = strstr(path, " \"");
    if (caption && caption < end)
        end = caption;
    gp_buffer_printf(out, "%.*s<", (int)(path - line), line);
    for (; path < end; path++)
        gp_buffer_printf(out, "%s%c", strchr("\\<>", *path) ? "\\" : "", *path);
    gp_buffer_putc(out, '>');
    return end;
}

/* Any number starts an item, even straight after a paragraph, where CommonMark takes only 1. */
static const char *put_number(gp_buffer *out, gp_prose_line *facts, gp_arena *arena,
                              const char *line)
{
    const size_t digits = strspn(line, "0123456789");
    if (!digits || strncmp(line + digits, ". ", 2) != 0)
        return line;
    if (digits > LONGEST_NUMBER) {
        gp_buffer_printf(out, "%.*s\\", (int)digits, line);
    } else {
        facts->number = gp_arena_strndup(arena, line, digits + 1);
        gp_buffer_putc(out, '1');
    }
    return line + digits;
}

static size_t count_cells(const char *line)
{
    size_t cells = 1;
    for (const char *at = line + (*line == '|'); *at && at[1]; at++)
        cells += *at == '|' && (at == line || at[-1] != '\\');
    return cells;
}

/* The line has lost its trailing spaces, which CommonMark would take for a line break. */
static void put_line(gp_prose_source *source, gp_arena *arena, const char *line)
{
    gp_buffer *out = &source->text;
    const int indent = (int)strspn(line, " \t");
    const char *rest = line + indent;
    const bool is_image = strncmp(rest, "![", 2) == 0;
    const bool is_tag = gp_centring_tag(rest) && !strchr(rest, '>')[1];
    gp_prose_line facts = {.offset = out->length, .cells = count_cells(rest)};
    gp_buffer_printf(out, "%s%.*s", is_image || is_tag ? "\n" : "", indent, line);
    put_words(out, is_image ? put_image(out, rest) : put_number(out, &facts, arena, rest));
    gp_buffer_puts(out, is_tag ? "\n\n" : "\n");
    GP_PUSH(&source->lines, facts);
}

gp_prose_source gp_prose_respell(gp_arena *arena, const char *typed)
{
    gp_prose_source source = {0};
    while (*typed) {
        const size_t length = strcspn(typed, "\n");
        size_t kept = length;
        while (kept && strchr(" \t\r", typed[kept - 1]))
            kept--;
        char *line = gp_strndup(typed, kept);
        put_line(&source, arena, line);
        free(line);
        typed += length + (typed[length] != '\0');
    }
    return source;
}

void gp_prose_source_free(gp_prose_source *source)
{
    gp_buffer_free(&source->text);
    free(source->lines.items);
}
