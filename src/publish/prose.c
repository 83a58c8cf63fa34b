#include "publish/prose.h"

#include <string.h>

#define LONGEST_NUMBER 3 /* so that "1984. It was..." stays a paragraph */
#define LONGEST_MARK 3

typedef struct parser {
    gp_arena *arena;
    GP_LIST(gp_prose_block) blocks;
    gp_prose_block open;
    gp_buffer text; /* of the open block */
} parser;

static const gp_face faces_of_marks[LONGEST_MARK + 1] = {GP_REGULAR, GP_ITALIC, GP_BOLD,
                                                         GP_BOLD_ITALIC};

/* Where the last star that could close an emphasis stands. */
static const char *last_closing_mark(const char *text)
{
    const char *last = text;
    for (const char *at = text; *at; at++)
        if (*at == '*' && at > text && !strchr(" \\*", at[-1]))
            last = at;
    return last;
}

/* The face after the run of stars at `at`, which is `face` again if they are only stars. */
static gp_face face_after(const char *text, const char *at, size_t run, const char *last_closing,
                          gp_face face)
{
    if (run == 0 || run > LONGEST_MARK)
        return face;
    gp_face mark = faces_of_marks[run];
    bool closes = (face & mark) == mark && at > text && at[-1] != ' ';
    bool opens = !(face & mark) && at[run] != ' ' && at + run < last_closing;
    return closes || opens ? face ^ mark : face;
}

static void parse_spans(gp_prose_block *block, gp_arena *arena, const char *text)
{
    GP_LIST(gp_span) spans = {0};
    gp_buffer part = {0};
    gp_face face = GP_REGULAR;
    const char *last_closing = last_closing_mark(text);
    for (const char *at = text;;) {
        size_t run = strspn(at, "*");
        gp_face next = face_after(text, at, run, last_closing, face);
        if ((next != face || !*at) && part.length) {
            GP_PUSH(&spans, (gp_span){gp_arena_strdup(arena, part.data), face});
            gp_buffer_truncate(&part, 0);
        }
        if (!*at)
            break;
        if (at[0] == '\\' && at[1] && strchr("\\*#-!.\n", at[1]))
            at++;
        size_t length = run ? run : 1;
        if (next == face)
            gp_buffer_append(&part, at, length);
        at += length;
        face = next;
    }
    block->spans = gp_arena_copy(arena, spans.items, spans.count, sizeof *spans.items);
    block->span_count = spans.count;
    free(spans.items);
    gp_buffer_free(&part);
}

static void close_block(parser *state)
{
    if (state->text.length)
        parse_spans(&state->open, state->arena, state->text.data);
    if (state->text.length || state->open.path)
        GP_PUSH(&state->blocks, state->open);
    state->open = (gp_prose_block){.kind = GP_PROSE_PARAGRAPH};
    gp_buffer_truncate(&state->text, 0);
}

/* If the line starts a block, describes it and returns what follows its mark. Otherwise NULL. */
static const char *read_mark(gp_prose_block *block, gp_arena *arena, const char *line)
{
    size_t hashes = strspn(line, "#");
    size_t digits = strspn(line, "0123456789");
    size_t length = strlen(line);
    const char *link = strstr(line, "](");
    if (hashes && line[hashes] == ' ') {
        block->kind = hashes == 1 ? GP_PROSE_HEADING : GP_PROSE_SUBHEADING;
        return line + hashes + 1;
    }
    if (strncmp(line, "- ", 2) == 0 || strncmp(line, "* ", 2) == 0) {
        *block = (gp_prose_block){.kind = GP_PROSE_ITEM, .marker = "•"};
        return line + 2;
    }
    if (digits && digits <= LONGEST_NUMBER && strncmp(line + digits, ". ", 2) == 0) {
        block->kind = GP_PROSE_ITEM;
        block->marker = gp_arena_strndup(arena, line, digits + 1);
        return line + digits + 2;
    }
    if (strncmp(line, "![", 2) == 0 && link && line[length - 1] == ')') {
        block->kind = GP_PROSE_IMAGE;
        block->path = gp_arena_strndup(arena, link + 2, strlen(link + 2) - 1);
        return line + length;
    }
    return NULL;
}

static void take_line(parser *state, const char *line)
{
    gp_prose_block block = {0};
    const char *rest = read_mark(&block, state->arena, line);
    if (rest || !*line) {
        close_block(state);
        state->open = block;
    }
    if (state->text.length)
        gp_buffer_putc(&state->text, state->text.data[state->text.length - 1] == '\\' ? '\n' : ' ');
    gp_buffer_puts(&state->text, rest ? rest : line);
    if (state->open.kind != GP_PROSE_PARAGRAPH && state->open.kind != GP_PROSE_ITEM)
        close_block(state);
}

gp_prose gp_prose_parse(gp_arena *arena, const char *text)
{
    parser state = {.arena = arena};
    while (*text) {
        text += strspn(text, " \t");
        size_t length = strcspn(text, "\n");
        size_t kept = length;
        while (kept && strchr(" \t\r", text[kept - 1]))
            kept--;
        char *line = gp_strndup(text, kept);
        take_line(&state, line);
        free(line);
        text += length + (text[length] != '\0');
    }
    close_block(&state);
    gp_prose prose = {.blocks = gp_arena_copy(arena, state.blocks.items, state.blocks.count,
                                              sizeof(gp_prose_block)),
                      .count = state.blocks.count};
    free(state.blocks.items);
    gp_buffer_free(&state.text);
    return prose;
}
