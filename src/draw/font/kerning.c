/* Offsets follow the OpenType specification's "GPOS" and "Common Table Formats" chapters. */
#include "draw/font/kerning.h"

#include "base/bits.h"
#include "base/memory.h"

#define KERN_TAG 0x6B65726EU
#define PAIR_LOOKUP 2
#define EXTENSION_LOOKUP 9
#define X_ADVANCE 4 /* the bit in a value format */
#define MAX_LOOKUPS 32
#define CACHE_SIZE 4096

struct gp_kerning {
    gp_sfnt lookups[MAX_LOOKUPS];
    size_t lookup_count;
    struct {
        uint32_t pair;
        int amount;
    } cache[CACHE_SIZE];
};

/* Each script has a "kern" feature of its own, and they share lookups. */
static void add_lookup(gp_kerning *kerning, gp_sfnt lookup)
{
    for (size_t i = 0; i < kerning->lookup_count; i++)
        if (kerning->lookups[i].bytes == lookup.bytes)
            return;
    if (kerning->lookup_count < MAX_LOOKUPS)
        kerning->lookups[kerning->lookup_count++] = lookup;
}

gp_kerning *gp_kerning_new(gp_sfnt gpos)
{
    gp_kerning *kerning = gp_alloc(1, sizeof *kerning);
    gp_sfnt features = gp_sfnt_follow(gpos, 6);
    gp_sfnt lookups = gp_sfnt_follow(gpos, 8);
    for (size_t i = 0; i < gp_sfnt_u16(features, 0); i++) {
        if (gp_sfnt_u32(features, 2 + 6 * i) != KERN_TAG)
            continue;
        gp_sfnt feature = gp_sfnt_follow(features, 6 + 6 * i);
        for (size_t j = 0; j < gp_sfnt_u16(feature, 2) && j < MAX_LOOKUPS; j++)
            add_lookup(kerning, gp_sfnt_follow(lookups, 2 + 2 * gp_sfnt_u16(feature, 4 + 2 * j)));
    }
    if (kerning->lookup_count)
        return kerning;
    free(kerning);
    return NULL;
}

/* `list` is a count and then sorted records of `size` bytes. Each starts with a glyph and, at
 * `last_at`, has the last glyph of its range. Returns the index of the glyph's record, or -1. */
static int find_record(gp_sfnt list, size_t size, size_t last_at, unsigned glyph)
{
    size_t low = 0;
    size_t high = gp_sfnt_u16(list, 0);
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (glyph < gp_sfnt_u16(list, 2 + middle * size))
            high = middle;
        else if (glyph > gp_sfnt_u16(list, 2 + middle * size + last_at))
            low = middle + 1;
        else
            return (int)middle;
    }
    return -1;
}

static int coverage_index(gp_sfnt coverage, unsigned glyph)
{
    gp_sfnt list = gp_sfnt_from(coverage, 2);
    if (gp_sfnt_u16(coverage, 0) == 1)
        return find_record(list, 2, 0, glyph);
    int found = find_record(list, 6, 2, glyph);
    if (found < 0)
        return -1;
    gp_sfnt range = gp_sfnt_from(list, 2 + 6 * (size_t)found);
    return (int)(gp_sfnt_u16(range, 4) + glyph - gp_sfnt_u16(range, 0));
}

static size_t class_of(gp_sfnt classes, unsigned glyph)
{
    if (gp_sfnt_u16(classes, 0) == 1) {
        size_t index = (size_t)glyph - gp_sfnt_u16(classes, 2);
        return index < gp_sfnt_u16(classes, 4) ? gp_sfnt_u16(classes, 6 + 2 * index) : 0;
    }
    int found = find_record(gp_sfnt_from(classes, 2), 6, 2, glyph);
    return found < 0 ? 0 : gp_sfnt_u16(classes, 8 + 6 * (size_t)found);
}

/* Returns false if this subtable leaves the pair to the next. */
static bool read_pair(int *amount, gp_sfnt pairs, unsigned first, unsigned second)
{
    int covered = coverage_index(gp_sfnt_follow(pairs, 2), first);
    if (covered < 0)
        return false;
    unsigned format = gp_sfnt_u16(pairs, 4);
    size_t size = 2 * (size_t)(gp_bit_count(format) + gp_bit_count(gp_sfnt_u16(pairs, 6)));
    gp_sfnt value;
    if (gp_sfnt_u16(pairs, 0) == 1) {
        gp_sfnt seconds = gp_sfnt_follow(pairs, 10 + 2 * (size_t)covered);
        int found = find_record(seconds, 2 + size, 0, second);
        if (found < 0)
            return false;
        value = gp_sfnt_from(seconds, 4 + (size_t)found * (2 + size));
    } else {
        size_t row = class_of(gp_sfnt_follow(pairs, 8), first);
        size_t column = class_of(gp_sfnt_follow(pairs, 10), second);
        value = gp_sfnt_from(pairs, 16 + (row * gp_sfnt_u16(pairs, 14) + column) * size);
    }
    if (format & X_ADVANCE)
        *amount += (int16_t)gp_sfnt_u16(value, 2 * (size_t)gp_bit_count(format & (X_ADVANCE - 1)));
    return true;
}

static void apply_lookup(int *amount, gp_sfnt lookup, unsigned first, unsigned second)
{
    for (size_t i = 0; i < gp_sfnt_u16(lookup, 4); i++) {
        gp_sfnt subtable = gp_sfnt_follow(lookup, 6 + 2 * i);
        unsigned type = gp_sfnt_u16(lookup, 0);
        if (type == EXTENSION_LOOKUP) {
            type = gp_sfnt_u16(subtable, 2);
            subtable = gp_sfnt_from(subtable, gp_sfnt_u32(subtable, 4));
        }
        if (type != PAIR_LOOKUP || read_pair(amount, subtable, first, second))
            return;
    }
}

int gp_kerning_between(gp_kerning *kerning, unsigned first, unsigned second)
{
    uint32_t pair = first << 16 | second;
    size_t slot = (first * 67 + second) % CACHE_SIZE;
    if (kerning->cache[slot].pair != pair) {
        kerning->cache[slot].pair = pair;
        kerning->cache[slot].amount = 0;
        for (size_t i = 0; i < kerning->lookup_count; i++)
            apply_lookup(&kerning->cache[slot].amount, kerning->lookups[i], first, second);
    }
    return kerning->cache[slot].amount;
}
