#include "render/syntax.h"

#include <math.h>

#define LONGEST_NUMBER 24
#define MOST_DECIMALS 4
#define ONE 10000 /* in units of the last of those */

/* These two return the end of what they wrote. */
static char *write_digits(char *at, uint64_t whole)
{
    char *end = at + 1;
    for (uint64_t next = 10; next <= whole; next *= 10)
        end++;
    for (char *digit = end; digit > at; whole /= 10)
        *--digit = (char)('0' + whole % 10);
    return end;
}

static inline char *write_number(char *at, double number, int decimals)
{
    static const unsigned powers[MOST_DECIMALS + 1] = {1, 10, 100, 1000, ONE};
    const int64_t steps = (int64_t)(fabs(number) * powers[decimals] + 0.5);
    const uint64_t units = (uint64_t)steps * powers[MOST_DECIMALS - decimals];
    if (number < 0 && units)
        *at++ = '-';
    at = write_digits(at, units / ONE);
    unsigned fraction = (unsigned)(units % ONE);
    if (fraction)
        *at++ = '.';
    for (; fraction; fraction = fraction % (ONE / 10) * 10)
        *at++ = (char)('0' + fraction / (ONE / 10));
    return at;
}

void gp_put_number(gp_buffer *out, double number, int decimals, const char *after)
{
    char text[LONGEST_NUMBER];
    gp_buffer_append(out, text, (size_t)(write_number(text, number, decimals) - text));
    gp_buffer_puts(out, after);
}

void gp_put_pair(gp_buffer *out, double first, double second)
{
    char text[2 * (LONGEST_NUMBER + 1)];
    char *at = write_number(text, first, 3);
    *at++ = ' ';
    at = write_number(at, second, 3);
    *at++ = ' ';
    gp_buffer_append(out, text, (size_t)(at - text));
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

gp_path gp_defined_outline(const gp_glyph *glyph)
{
    gp_path outline = {0};
    gp_glyph_outline(&outline, glyph, &(gp_placement){.scale = GP_OUTLINE_SIZE});
    return outline;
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
