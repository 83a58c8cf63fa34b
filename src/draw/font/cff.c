/* The layout follows Adobe's technical notes 5176 (CFF) and 5177 (Type 2 charstrings). */
#include "draw/font/cff.h"

#include <math.h>
#include <string.h>

#define UNITS 1000 /* to the em, as CFF assumes */
#define FIXED_ONE 0x10000
#define FARTHEST 16000.0 /* so that the step between two points fits a number */
#define FIRST_OWN_STRING 391
#define OFFSET_SIZE 4
#define DICT_NUMBER_SIZE 5

/* Operators of charstrings, then of dictionaries. Those over 255 take two bytes. */
enum {
    LINE_TO = 5,
    CURVE_TO = 8,
    END_CHAR = 14,
    MOVE_TO = 21,
    FIXED_NUMBER = 255,
    CHARSET = 15,
    CHAR_STRINGS = 17,
    PRIVATE = 18,
    NOMINAL_WIDTH = 21,
    LONG_NUMBER = 29,
    ROS = 0xC1E,
    CID_COUNT = 0xC22,
    FD_ARRAY = 0xC24,
    FD_SELECT = 0xC25,
};

/* What follows the header, in the file's order. */
enum {
    CHARSET_PART,
    SELECT_PART,
    GLYPHS_PART,
    PRIVATE_PART,
    ARRAY_PART,
    PART_COUNT
};

static void put_bytes(gp_buffer *out, size_t number, int size)
{
    while (size-- > 0)
        gp_buffer_putc(out, (char)(number >> 8 * size));
}

static void put_entry(gp_buffer *dict, unsigned key, const size_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        put_bytes(dict, LONG_NUMBER, 1);
        put_bytes(dict, numbers[i], DICT_NUMBER_SIZE - 1);
    }
    put_bytes(dict, key, key > UINT8_MAX ? 2 : 1);
}

/* An INDEX, whose items lie in `data` and end at `ends`. */
static void put_index(gp_buffer *out, const char *data, const size_t *ends, size_t count)
{
    put_bytes(out, count, 2);
    put_bytes(out, OFFSET_SIZE, 1);
    for (size_t i = 0; i <= count; i++)
        put_bytes(out, 1 + (i ? ends[i - 1] : 0), OFFSET_SIZE);
    gp_buffer_append(out, data, ends[count - 1]);
}

/* Writes the step from *from to a length in ems, and moves *from there. */
static void put_step(gp_buffer *out, long *from, double ems)
{
    long to = lround(fmin(fmax(ems * UNITS, -FARTHEST), FARTHEST) * FIXED_ONE);
    put_bytes(out, FIXED_NUMBER, 1);
    put_bytes(out, (size_t)(to - *from), 4);
    *from = to;
}

static void put_charstring(gp_buffer *out, const gp_glyph *glyph)
{
    static const unsigned operators[] = {
        [GP_MOVE] = MOVE_TO, [GP_LINE] = LINE_TO, [GP_CURVE] = CURVE_TO};
    long x = 0;
    long y = 0;
    put_step(out, &(long){0}, glyph->advance);
    for (size_t i = 0, in_curve = 0; i < glyph->node_count; i++) {
        const gp_path_node node = glyph->nodes[i];
        put_step(out, &x, node.at.x);
        put_step(out, &y, -node.at.y);
        if (node.verb != GP_CURVE || ++in_curve % 3 == 0)
            put_bytes(out, operators[node.verb], 1);
    }
    put_bytes(out, END_CHAR, 1);
}

static void put_glyphs(gp_buffer parts[PART_COUNT], gp_font *font, const hb_set_t *indexes)
{
    gp_buffer outlines = {0};
    size_t *ends = gp_alloc(hb_set_get_population(indexes), sizeof *ends);
    size_t count = 0;
    for (hb_codepoint_t index = HB_SET_VALUE_INVALID; hb_set_next(indexes, &index);) {
        put_bytes(&parts[CHARSET_PART], index, index ? 2 : 1); /* the first 0 is the format */
        put_charstring(&outlines, gp_font_glyph(font, &(gp_glyph_use){index, .text = ""}));
        ends[count++] = outlines.length;
    }
    put_index(&parts[GLYPHS_PART], outlines.data, ends, count);
    memset(gp_buffer_extend(&parts[SELECT_PART], 1 + count), 0, 1 + count); /* all in subfont 0 */
    free(ends);
    gp_buffer_free(&outlines);
}

/* Its length does not depend on where the parts start. */
static void put_header(gp_buffer *out, const gp_font *font, const size_t starts[PART_COUNT])
{
    gp_buffer top = {0};
    put_entry(&top, ROS, (const size_t[]){FIRST_OWN_STRING, FIRST_OWN_STRING + 1, 0}, 3);
    put_entry(&top, CID_COUNT, &(size_t){(size_t)font->face->num_glyphs}, 1);
    put_entry(&top, CHARSET, &starts[CHARSET_PART], 1);
    put_entry(&top, FD_SELECT, &starts[SELECT_PART], 1);
    put_entry(&top, CHAR_STRINGS, &starts[GLYPHS_PART], 1);
    put_entry(&top, FD_ARRAY, &starts[ARRAY_PART], 1);
    gp_buffer_append(out, (const uint8_t[]){1, 0, 4, OFFSET_SIZE}, 4); /* version, then sizes */
    put_index(out, font->name, &(size_t){strlen(font->name)}, 1);
    put_index(out, top.data, &top.length, 1);
    put_index(out, "AdobeIdentity", (const size_t[]){strlen("Adobe"), strlen("AdobeIdentity")}, 2);
    put_bytes(out, 0, 2); /* no subroutines */
    gp_buffer_free(&top);
}

void gp_put_cff(gp_buffer *out, gp_font *font, const hb_set_t *indexes)
{
    gp_buffer parts[PART_COUNT] = {{0}};
    gp_buffer scratch = {0};
    size_t starts[PART_COUNT] = {0};
    put_glyphs(parts, font, indexes);
    put_entry(&parts[PRIVATE_PART], NOMINAL_WIDTH, &(size_t){0}, 1);
    put_header(&scratch, font, starts);
    for (int i = 0; i < PART_COUNT; i++)
        starts[i] = i ? starts[i - 1] + parts[i - 1].length : scratch.length;

    gp_buffer_truncate(&scratch, 0);
    put_entry(&scratch, PRIVATE, (const size_t[]){parts[PRIVATE_PART].length, starts[PRIVATE_PART]},
              2);
    put_index(&parts[ARRAY_PART], scratch.data, &scratch.length, 1);
    put_header(out, font, starts);
    for (int i = 0; i < PART_COUNT; i++) {
        gp_buffer_append(out, parts[i].data, parts[i].length);
        gp_buffer_free(&parts[i]);
    }
    gp_buffer_free(&scratch);
}
