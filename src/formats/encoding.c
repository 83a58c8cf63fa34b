#include "formats/encoding.h"

#include "base/file.h"
#include "formats/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <string.h>

#define SNIFFED_LEAST 8 /* bytes that are needed to tell the encoding, unless the input ends */
#define SNIFFED_MOST 1024
#define BYTE_ORDER_MARK 0xFEFF
#define DOS_END_OF_FILE 0x1A
#define BYTES_AT_A_TIME 256

static const struct {
    const char *start, *what;
} signatures[] = {
    {"PK\x03\x04", "a spreadsheet, document or zip archive; save it as CSV or plain text"},
    {"\xD0\xCF\x11\xE0", "an Excel or Word file; save it as CSV or plain text"},
    {"{\\rtf", "rich text (RTF); save it as plain text"},
    {"%PDF-", "a PDF; give a plain text file"},
    {"\x89PNG", "a picture; give a plain text file"},
    {"\xFF\xD8\xFF", "a picture; give a plain text file"},
    {"\x1F\x8B", "compressed; unpack it with gunzip first"},
    {"SQLite f", "a database; use `merge`, or name it with --db"},
};

/* In the order in which they are tried. iconv gives its characters in the first. */
static const gp_encoding wide[] = {
    {"UTF-32LE", 4, false}, {"UTF-32BE", 4, true}, {"UTF-16LE", 2, false}, {"UTF-16BE", 2, true}};
static const gp_encoding utf8 = {"UTF-8", 1, false};
static const gp_encoding windows = {"WINDOWS-1252", 1, false};

static uint32_t unit_at(const gp_encoding *encoding, const uint8_t *bytes)
{
    uint32_t value = 0;
    for (size_t i = 0; i < encoding->unit; i++)
        value = value << 8 | bytes[encoding->big_endian ? i : encoding->unit - 1 - i];
    return value;
}

/* Wide text starts with its mark, or else is mostly ASCII, and never holds a NUL. */
static bool reads_as_text(const gp_encoding *encoding, const uint8_t *bytes, size_t length)
{
    size_t units = (length < SNIFFED_MOST ? length : SNIFFED_MOST) / encoding->unit;
    if (units > 0 && unit_at(encoding, bytes) == BYTE_ORDER_MARK)
        return true;
    size_t ascii = 0;
    for (size_t i = 0; i < units; i++) {
        uint32_t value = unit_at(encoding, bytes + i * encoding->unit);
        if (value == 0)
            return false;
        ascii += value < 0x80;
    }
    return ascii * 3 > units;
}

static gp_status choose_encoding(gp_decoder *decoder, const uint8_t *bytes, size_t length,
                                 gp_error *error)
{
    for (size_t i = 0; i < GP_COUNT_OF(signatures); i++) {
        size_t needed = strlen(signatures[i].start);
        if (length >= needed && memcmp(bytes, signatures[i].start, needed) == 0)
            return GP_FAIL(error, GP_INVALID, "this is %s", signatures[i].what);
    }
    decoder->encoding = &utf8;
    for (size_t i = 0; i < GP_COUNT_OF(wide) && decoder->encoding == &utf8; i++) {
        if (reads_as_text(&wide[i], bytes, length))
            decoder->encoding = &wide[i];
    }
    return GP_OK;
}

static inline bool is_plain(const uint8_t *bytes, size_t length)
{
    uint8_t odd = 0;
    for (size_t i = 0; i < length; i++)
        odd |= ((int8_t)bytes[i] < ' ') & (bytes[i] != '\n') & (bytes[i] != '\t');
    return !odd;
}

/* The length of the start of `bytes` that needs no change. Nearly all input is such, so it is
 * tested a block at a time, which the compiler turns into vector code. */
static size_t plain_length(const uint8_t *bytes, size_t length)
{
    enum {
        BLOCK = 32
    };
    size_t at = 0;
    while (at + BLOCK <= length && is_plain(bytes + at, BLOCK))
        at += BLOCK;
    while (at < length && is_plain(bytes + at, 1))
        at++;
    return at;
}

/* Marks are dropped wherever they stand, as files that have been joined hold several. */
static void put_character(gp_decoder *decoder, gp_buffer *out, int32_t character)
{
    bool dropped = character == BYTE_ORDER_MARK || character == DOS_END_OF_FILE ||
                   (character == '\n' && decoder->after_return);
    decoder->after_return = character == '\r';
    if (!dropped)
        gp_utf8_put(out, character == '\r' ? '\n' : character);
}

/* One call of gp_decoder_feed(). */
typedef struct feeding {
    gp_decoder *decoder;
    gp_buffer *out;
    iconv_t converters[2]; /* from its encoding and from `windows`, opened when first needed */
    bool is_cut;           /* whether the last conversion stopped inside a character */
} feeding;

/* Converts some of the bytes: none, if they start with what is not a whole character. */
static gp_status convert(size_t *taken, feeding *feed, const gp_encoding *from,
                         const uint8_t *bytes, size_t length, gp_error *error)
{
    iconv_t *converter = &feed->converters[from == &windows];
    iconv_t opened = *converter ? *converter : iconv_open(wide[0].name, from->name);
    if ((intptr_t)opened == -1)
        return GP_FAIL(error, GP_SYSTEM, "this system's iconv cannot read %s: %s", from->name,
                       strerror(errno));
    *converter = opened;
    char characters[4 * BYTES_AT_A_TIME];
    char *source = (char *)bytes;
    char *end = characters;
    size_t left = length < BYTES_AT_A_TIME ? length : BYTES_AT_A_TIME;
    size_t room = sizeof characters;
    feed->is_cut = iconv(opened, &source, &left, &end, &room) == (size_t)-1 && errno == EINVAL;
    *taken = (size_t)(source - (const char *)bytes);
    for (const char *at = characters; at < end; at += wide[0].unit) {
        uint32_t character = unit_at(&wide[0], (const uint8_t *)at);
        if (character == 0)
            return GP_FAIL(error, GP_INVALID,
                           "this is not text, as it holds a zero byte; save it as plain text");
        put_character(feed->decoder, feed->out, (int32_t)character);
    }
    return GP_OK;
}

/* Takes no bytes only if they start a character whose rest is still to come. */
static gp_status take_some(size_t *taken, feeding *feed, const uint8_t *bytes, size_t length,
                           bool last, gp_error *error)
{
    const gp_encoding *encoding = feed->decoder->encoding;
    if (encoding == &utf8 && bytes[0] > 0 && bytes[0] < 0x80) {
        put_character(feed->decoder, feed->out, bytes[0]);
        *taken = 1 + (bytes[0] == '\r' ? 0 : plain_length(bytes + 1, length - 1));
        gp_buffer_append(feed->out, bytes + 1, *taken - 1);
        return GP_OK;
    }
    GP_TRY(convert(taken, feed, encoding, bytes, length, error));
    if (*taken > 0 || (feed->is_cut && !last))
        return GP_OK;
    if (encoding == &utf8)
        GP_TRY(convert(taken, feed, &windows, bytes, 1, error));
    if (*taken == 0) {
        put_character(feed->decoder, feed->out, GP_REPLACEMENT_CHARACTER);
        *taken = feed->is_cut ? length : encoding->unit;
    }
    return GP_OK;
}

gp_status gp_decoder_feed(gp_decoder *decoder, gp_buffer *out, size_t *used, const void *bytes,
                          size_t length, bool last, gp_error *error)
{
    *used = 0;
    if (!decoder->encoding) {
        if (length < SNIFFED_LEAST && !last)
            return GP_OK;
        GP_TRY(choose_encoding(decoder, bytes, length, error));
    }
    feeding feed = {.decoder = decoder, .out = out};
    gp_status status = GP_OK;
    for (size_t taken = 1; status == GP_OK && taken > 0 && *used < length; *used += taken)
        status =
            take_some(&taken, &feed, (const uint8_t *)bytes + *used, length - *used, last, error);
    for (size_t i = 0; i < GP_COUNT_OF(feed.converters); i++) {
        if (feed.converters[i])
            iconv_close(feed.converters[i]);
    }
    return status;
}

gp_status gp_decode_text(gp_buffer *out, const void *bytes, size_t length, gp_error *error)
{
    gp_decoder decoder = {0};
    size_t used;
    return gp_decoder_feed(&decoder, out, &used, bytes, length, true, error);
}

gp_status gp_read_text_file(gp_buffer *out, const char *path, size_t limit, gp_error *error)
{
    gp_buffer bytes = {0};
    gp_status status = gp_file_read(&bytes, path, limit, error);
    if (status == GP_OK &&
        (status = gp_decode_text(out, gp_buffer_text(&bytes), bytes.length, error)) != GP_OK)
        gp_error_prefix(error, "%s: ", path);
    gp_buffer_free(&bytes);
    return status;
}
