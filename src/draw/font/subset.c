/* Cuts a TrueType font down to the glyphs that a PDF uses. libharu can do this, but it drops parts
 * of nested composite glyphs, confuses fonts that share a name and stops at U+FFFF. The tables are
 * those that the PDF specification requires of an embedded CIDFontType2. */
#include "draw/font/file.h"

#define MAX_GLYPHS 0xFFFF
#define CHECKSUM_TOTAL 0xB1B0AFBAU

/* Where fields lie in their tables, and the tables' least sizes. */
enum {
    HEAD_CHECKSUM = 8,
    HEAD_LONG_OFFSETS = 50,
    HEAD_SIZE = 54,
    HHEA_METRIC_COUNT = 34,
    HHEA_SIZE = 36,
    MAXP_GLYPH_COUNT = 4,
    MAXP_SIZE = 32,
    GLYPH_HEADER_SIZE = 10,
};

/* The flags of a composite glyph's component. */
enum {
    WORD_ARGUMENTS = 1,
    SCALE = 8,
    MORE = 32,
    XY_SCALE = 64,
    TWO_BY_TWO = 128
};

enum {
    CVT,
    FPGM,
    GLYF,
    HEAD,
    HHEA,
    HMTX,
    LOCA,
    MAXP,
    PREP,
    TABLE_COUNT
};
static const char *const tags[TABLE_COUNT] = {"cvt ", "fpgm", "glyf", "head", "hhea",
                                              "hmtx", "loca", "maxp", "prep"};

typedef struct subset {
    gp_font *font;
    gp_arena arena;
    gp_sfnt old[TABLE_COUNT]; /* all but GLYF, which is read a glyph at a time */
    gp_buffer new[TABLE_COUNT];
    GP_LIST(unsigned) kept; /* the old index of each new glyph */
    uint16_t *new_index;    /* by old index; 0 until it is kept */
} subset;

static void set_number(gp_buffer *buffer, size_t at, size_t value, size_t size)
{
    for (size_t i = 0; i < size; i++)
        buffer->data[at + i] = (char)(value >> 8 * (size - 1 - i));
}

static void add_number(gp_buffer *buffer, size_t value, size_t size)
{
    gp_buffer_extend(buffer, size);
    set_number(buffer, buffer->length - size, value, size);
}

static void pad(gp_buffer *buffer)
{
    add_number(buffer, 0, -buffer->length % 4);
}

static size_t glyph_offset(const subset *cut, size_t index)
{
    if (gp_sfnt_u16(cut->old[HEAD], HEAD_LONG_OFFSETS))
        return gp_sfnt_u32(cut->old[LOCA], 4 * index);
    return 2 * (size_t)gp_sfnt_u16(cut->old[LOCA], 2 * index);
}

static void keep(subset *cut, unsigned index)
{
    cut->new_index[index] = (uint16_t)cut->kept.count;
    GP_PUSH(&cut->kept, index);
}

/* Keeps the parts of a composite glyph, whose copy starts at `copy`, and renumbers them there. The
 * parts join the end of the list, so their own parts are found in turn. */
static void keep_components(subset *cut, gp_sfnt glyph, size_t copy)
{
    unsigned flags = MORE;
    for (size_t at = GLYPH_HEADER_SIZE; (flags & MORE) && at + 4 <= glyph.length;) {
        flags = gp_sfnt_u16(glyph, at);
        unsigned part = gp_sfnt_u16(glyph, at + 2);
        if (!cut->new_index[part] && cut->kept.count <= MAX_GLYPHS)
            keep(cut, part);
        set_number(&cut->new[GLYF], copy + at + 2, cut->new_index[part], 2);
        at += flags & WORD_ARGUMENTS ? 8 : 6;
        at += flags & SCALE ? 2 : flags & XY_SCALE ? 4 : flags & TWO_BY_TWO ? 8 : 0;
    }
}

static void copy_glyph(subset *cut, size_t index)
{
    size_t start = glyph_offset(cut, index);
    size_t end = glyph_offset(cut, index + 1);
    gp_sfnt glyph =
        gp_font_table(&cut->arena, cut->font, tags[GLYF], start, end > start ? end - start : 0);
    size_t copy = cut->new[GLYF].length;
    add_number(&cut->new[LOCA], copy, 4);
    gp_buffer_append(&cut->new[GLYF], glyph.bytes, glyph.length);
    pad(&cut->new[GLYF]);
    if ((int16_t)gp_sfnt_u16(glyph, 0) < 0)
        keep_components(cut, glyph, copy);

    /* Glyphs past the last full metric share its advance, and have only a side bearing. */
    size_t full = gp_sfnt_u16(cut->old[HHEA], HHEA_METRIC_COUNT);
    size_t advance_at = 4 * (index < full ? index : full - 1);
    size_t bearing_at = index < full ? 4 * index + 2 : 4 * full + 2 * (index - full);
    add_number(&cut->new[HMTX], gp_sfnt_u16(cut->old[HMTX], advance_at), 2);
    add_number(&cut->new[HMTX], gp_sfnt_u16(cut->old[HMTX], bearing_at), 2);
}

static uint32_t checksum(const gp_buffer *buffer)
{
    gp_sfnt table = {(const uint8_t *)buffer->data, buffer->length};
    uint32_t sum = 0;
    for (size_t at = 0; at < table.length; at += 4)
        sum += gp_sfnt_u32(table, at);
    return sum;
}

static void write_file(gp_buffer *file, gp_buffer tables[TABLE_COUNT])
{
    size_t count = 0;
    for (int i = 0; i < TABLE_COUNT; i++)
        count += tables[i].length > 0;
    size_t power = count < 8 ? 2 : 3; /* of the directory's binary search, for 6 to 9 tables */
    add_number(file, 0x10000, 4);
    add_number(file, count, 2);
    add_number(file, 16U << power, 2);
    add_number(file, power, 2);
    add_number(file, 16 * count - (16U << power), 2);

    size_t offset = file->length + 16 * count;
    size_t head = 0;
    for (int i = 0; i < TABLE_COUNT; i++) {
        size_t length = tables[i].length;
        if (!length)
            continue;
        pad(&tables[i]);
        gp_buffer_puts(file, tags[i]);
        add_number(file, checksum(&tables[i]), 4);
        add_number(file, offset, 4);
        add_number(file, length, 4);
        head = i == HEAD ? offset : head;
        offset += tables[i].length;
    }
    for (int i = 0; i < TABLE_COUNT; i++)
        gp_buffer_append(file, tables[i].data, tables[i].length);
    set_number(file, head + HEAD_CHECKSUM, CHECKSUM_TOTAL - checksum(file), 4);
}

static bool build_tables(subset *cut)
{
    for (int i = 0; i < TABLE_COUNT; i++) {
        if (i != GLYF)
            cut->old[i] = gp_font_table(&cut->arena, cut->font, tags[i], 0, SIZE_MAX);
        if (i != HMTX && i != LOCA)
            gp_buffer_append(&cut->new[i], cut->old[i].bytes, cut->old[i].length);
    }
    if (cut->old[HEAD].length < HEAD_SIZE || cut->old[HHEA].length < HHEA_SIZE ||
        cut->old[MAXP].length < MAXP_SIZE || !gp_sfnt_u16(cut->old[HHEA], HHEA_METRIC_COUNT))
        return false;
    for (size_t i = 0; i < cut->kept.count; i++)
        copy_glyph(cut, cut->kept.items[i]);
    add_number(&cut->new[LOCA], cut->new[GLYF].length, 4);
    add_number(&cut->new[GLYF], 0, 4); /* a font of nothing but spaces still needs this table */
    set_number(&cut->new[HEAD], HEAD_CHECKSUM, 0, 4);
    set_number(&cut->new[HEAD], HEAD_LONG_OFFSETS, 1, 2);
    set_number(&cut->new[HHEA], HHEA_METRIC_COUNT, cut->kept.count, 2);
    set_number(&cut->new[MAXP], MAXP_GLYPH_COUNT, cut->kept.count, 2);
    return cut->kept.count <= MAX_GLYPHS;
}

gp_status gp_font_subset(gp_buffer *out, gp_font *font, const gp_glyph *const *glyphs, size_t count,
                         gp_error *error)
{
    subset cut = {.font = font};
    cut.new_index = gp_arena_alloc(&cut.arena, MAX_GLYPHS + 1, sizeof *cut.new_index);
    keep(&cut, 0);
    for (size_t i = 0; i < count; i++)
        keep(&cut, glyphs[i]->index);

    gp_buffer file = {0};
    bool built = build_tables(&cut);
    if (built)
        write_file(&file, cut.new);
    gp_buffer_append(out, file.data, file.length);

    gp_buffer_free(&file);
    for (int i = 0; i < TABLE_COUNT; i++)
        gp_buffer_free(&cut.new[i]);
    free(cut.kept.items);
    gp_arena_free(&cut.arena);
    if (!built)
        return GP_FAIL(error, GP_INVALID, "%s: this font is damaged; use another", font->path);
    return GP_OK;
}
