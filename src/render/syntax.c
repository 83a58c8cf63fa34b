#include "render/syntax.h"

#include <string.h>

void gp_put_number(gp_buffer *out, double number, int decimals, const char *after)
{
    static const double scales[] = {1, 10, 100, 1000, 10000};
    bool negative = number < 0;
    uint64_t left = (uint64_t)((negative ? -number : number) * scales[decimals] + 0.5);
    negative &= left > 0;
    for (; decimals > 0 && left % 10 == 0; decimals--)
        left /= 10;

    char text[32];
    char *start = text + sizeof text;
    for (int place = -decimals; place <= 0 || left; place++, left /= 10) {
        if (place == 0 && decimals > 0)
            *--start = '.';
        *--start = (char)('0' + left % 10);
    }
    if (negative)
        *--start = '-';
    size_t length = (size_t)(text + sizeof text - start);
    char *added = gp_buffer_extend(out, length + strlen(after));
    memcpy(added, start, length);
    memcpy(added + length, after, strlen(after) + 1);
}

void gp_put_pair(gp_buffer *out, double first, double second)
{
    gp_put_number(out, first, 3, " ");
    gp_put_number(out, second, 3, " ");
}

void gp_put_path(gp_buffer *out, const gp_path_node *nodes, size_t count)
{
    static const char *const operators[] = {
        [GP_MOVE] = "m\n", [GP_LINE] = "l\n", [GP_CURVE] = "c\n", [GP_CLOSE] = "h\n"};
    for (size_t i = 0; i < count;) {
        gp_verb verb = nodes[i].verb;
        for (size_t end = i + (verb == GP_CURVE ? 3 : 1); i < end; i++)
            if (verb != GP_CLOSE)
                gp_put_pair(out, nodes[i].at.x, nodes[i].at.y);
        gp_buffer_puts(out, operators[verb]);
    }
}

void gp_put_pen(gp_buffer *out, const gp_pen *pen)
{
    static const char *const ends[] = {
        [GP_CAP_BUTT] = "0 J 0 j [", [GP_CAP_ROUND] = "1 J 1 j [", [GP_CAP_SQUARE] = "2 J 0 j ["};
    gp_put_number(out, pen->width, 3, " w ");
    gp_buffer_puts(out, ends[pen->cap]);
    if (pen->gap > 0)
        gp_put_pair(out, pen->dash, pen->gap);
    gp_buffer_puts(out, "] 0 d\n");
}

void gp_put_svg_path(gp_buffer *out, const gp_path_node *nodes, size_t count)
{
    static const char commands[] = {[GP_MOVE] = 'M', [GP_LINE] = 'L', [GP_CURVE] = 'C'};
    for (size_t i = 0; i < count; i++) {
        if (nodes[i].verb == GP_CLOSE) {
            gp_buffer_putc(out, 'Z');
            continue;
        }
        if (nodes[i].verb != GP_CURVE || nodes[i - 1].verb != GP_CURVE)
            gp_buffer_putc(out, commands[nodes[i].verb]);
        gp_put_pair(out, nodes[i].at.x, nodes[i].at.y);
    }
}

void gp_put_plates(gp_buffer *out, const uint8_t plates[GP_PLATES])
{
    for (int i = 0; i < GP_PLATES; i++)
        gp_put_number(out, plates[i] / (double)UINT8_MAX, 3, " ");
}

gp_glyph_list gp_distinct_glyphs(const gp_picture *picture)
{
    gp_glyph_list distinct = {0};
    for (size_t i = 0; i < picture->glyphs.count; i++) {
        const gp_glyph *glyph = picture->glyphs.items[i].glyph;
        size_t seen = 0;
        while (seen < distinct.count && distinct.items[seen] != glyph)
            seen++;
        if (seen == distinct.count)
            GP_PUSH(&distinct, glyph);
    }
    return distinct;
}
