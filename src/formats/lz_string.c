/* The stream is a list of codes, each written from its lowest bit, six bits to a base-64 digit from
 * the highest. Three codes are fixed. The rest number a dictionary, which gains each new character,
 * and then, with every code after the first, the last phrase and one more character. A code is as
 * wide as the highest that could come. */
#include "formats/lz_string.h"

#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum {
    NEW_BYTE,
    NEW_WIDE, /* a character of 16 bits */
    END,
    FIRST_PHRASE
};

#define DIGIT_BITS 6

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static int width_of(size_t highest)
{
    int width = 0;
    while (highest >> width)
        width++;
    return width;
}

/* A phrase, in a tree whose roots are the characters. Code 0 stands for none. */
typedef struct branch {
    size_t first_longer, next_sibling;
    char last;
} branch;

typedef struct packer {
    gp_buffer *out;
    unsigned digit;
    int bit_count;
    size_t code_of[128];
    bool is_new; /* the next character has just got its code, which the other end lacks */
    GP_LIST(branch) phrases;
} packer;

static void put_bits(packer *pack, size_t value, int width)
{
    for (; width > 0; width--, value >>= 1) {
        pack->digit = (pack->digit << 1 | (value & 1)) % (1U << DIGIT_BITS);
        if (++pack->bit_count % DIGIT_BITS == 0)
            gp_buffer_putc(pack->out, digits[pack->digit]);
    }
}

static void meet(packer *pack, char character)
{
    pack->is_new = character && !pack->code_of[character & 0x7F];
    if (pack->is_new) {
        pack->code_of[character & 0x7F] = pack->phrases.count;
        GP_PUSH(&pack->phrases, (branch){0});
    }
}

/* Writes the longest known phrase that starts the text, and returns what follows it. */
static const char *put_phrase(packer *pack, const char *text)
{
    const size_t first = (size_t)(*text++ & 0x7F);
    size_t code = pack->code_of[first];
    for (size_t longer = pack->phrases.items[code].first_longer; longer;) {
        const branch *next = &pack->phrases.items[longer];
        const bool goes_on = next->last == *text;
        code = goes_on ? longer : code;
        text += goes_on;
        longer = goes_on ? next->first_longer : next->next_sibling;
    }
    put_bits(pack, pack->is_new ? NEW_BYTE : code,
             width_of(pack->phrases.count - 1 - pack->is_new));
    if (pack->is_new)
        put_bits(pack, first, 8);
    meet(pack, *text);
    const branch grown = {.next_sibling = pack->phrases.items[code].first_longer, .last = *text};
    pack->phrases.items[code].first_longer = pack->phrases.count;
    GP_PUSH(&pack->phrases, grown);
    return text;
}

void gp_lz_pack(gp_buffer *out, const char *json)
{
    packer pack = {.out = out};
    while (pack.phrases.count < FIRST_PHRASE)
        GP_PUSH(&pack.phrases, (branch){0});
    meet(&pack, *json);
    while (*json)
        json = put_phrase(&pack, json);
    put_bits(&pack, END, width_of(pack.phrases.count - 1));
    put_bits(&pack, 0, DIGIT_BITS - pack.bit_count % DIGIT_BITS);
    for (int count = pack.bit_count / DIGIT_BITS; count % 4; count++)
        gp_buffer_putc(out, '=');
    free(pack.phrases.items);
}

/* Every phrase is somewhere in the text so far. */
typedef struct stretch {
    size_t start, length;
} stretch;

typedef struct unpacker {
    const char *payload;
    size_t bit_count;
    bool has_run_out;
    GP_LIST(stretch) phrases;
    GP_LIST(uint16_t) text;
} unpacker;

static size_t take_bits(unpacker *unpack, int width)
{
    size_t value = 0;
    for (int bit = 0; bit < width && !unpack->has_run_out; bit++, unpack->bit_count++) {
        const char *digit =
            memchr(digits, unpack->payload[unpack->bit_count / DIGIT_BITS], sizeof digits - 1);
        const size_t shift = DIGIT_BITS - 1 - unpack->bit_count % DIGIT_BITS;
        unpack->has_run_out = !digit;
        value |= digit ? ((size_t)(digit - digits) >> shift & 1) << bit : 0;
    }
    return value;
}

/* It is numbered before the phrase that it completes. */
static void add_character(unpacker *unpack, size_t start)
{
    const size_t last = unpack->phrases.count - 1;
    const stretch grown = unpack->phrases.items[last];
    GP_PUSH(&unpack->phrases, grown);
    unpack->phrases.items[start > 0 ? last : last + 1] = (stretch){start, 1};
}

static gp_status take_phrases(unpacker *unpack, gp_error *error)
{
    while (unpack->phrases.count < FIRST_PHRASE)
        GP_PUSH(&unpack->phrases, (stretch){0});
    while (unpack->text.count <= GP_LONGEST_UNPACKED) {
        const size_t start = unpack->text.count;
        const size_t code = take_bits(unpack, width_of(unpack->phrases.count - 1));
        if (unpack->has_run_out || code >= unpack->phrases.count)
            return GP_FAIL(error, GP_INVALID, "this link is damaged or cut short; copy it again");
        if (code == END)
            return GP_OK;
        if (code < END) {
            const uint16_t character = (uint16_t)take_bits(unpack, code == NEW_WIDE ? 16 : 8);
            GP_PUSH(&unpack->text, character);
            add_character(unpack, start);
        }
        /* The newest phrase ends with the character that is copied first. */
        const stretch phrase = unpack->phrases.items[code];
        for (size_t i = 0; i < phrase.length; i++) {
            const uint16_t character = unpack->text.items[phrase.start + i];
            GP_PUSH(&unpack->text, character);
        }
        const stretch grown = {start, unpack->text.count - start + 1};
        GP_PUSH(&unpack->phrases, grown);
    }
    return GP_FAIL(error, GP_INVALID,
                   "this link unpacks to more than the limit of 1 MB, which no puzzle needs");
}

gp_status gp_lz_unpack(gp_buffer *json, const char *payload, gp_error *error)
{
    unpacker unpack = {.payload = payload};
    const gp_status status = take_phrases(&unpack, error);
    for (size_t i = 0; i < unpack.text.count && status == GP_OK; i++) {
        if (unpack.text.items[i] < 0x80)
            gp_buffer_putc(json, (char)unpack.text.items[i]);
        else
            gp_buffer_printf(json, "\\u%04X", unpack.text.items[i]);
    }
    free(unpack.phrases.items);
    free(unpack.text.items);
    return status;
}
