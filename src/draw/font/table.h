/* The big-endian tables of a TrueType file. Reads past the end give 0, so a damaged table can
 * mislead but never overrun. */
#ifndef GP_DRAW_FONT_TABLE_H
#define GP_DRAW_FONT_TABLE_H

#include <stddef.h>
#include <stdint.h>

typedef struct gp_sfnt {
    const uint8_t *bytes;
    size_t length;
} gp_sfnt;

static inline unsigned gp_sfnt_u16(gp_sfnt table, size_t at)
{
    return table.length >= 2 && at <= table.length - 2
               ? (unsigned)table.bytes[at] << 8 | table.bytes[at + 1]
               : 0;
}

static inline uint32_t gp_sfnt_u32(gp_sfnt table, size_t at)
{
    return gp_sfnt_u16(table, at) << 16 | gp_sfnt_u16(table, at + 2);
}

/* The rest of the table from `at`. */
static inline gp_sfnt gp_sfnt_from(gp_sfnt table, size_t at)
{
    return at < table.length ? (gp_sfnt){table.bytes + at, table.length - at} : (gp_sfnt){0};
}

/* Follows the 16-bit offset that is stored at `at`. */
static inline gp_sfnt gp_sfnt_follow(gp_sfnt table, size_t at)
{
    return gp_sfnt_from(table, gp_sfnt_u16(table, at));
}

#endif
