#include "draw/font/script.h"

#include <fontconfig/fontconfig.h>
#include <hb.h>
#include <string.h>
#include <utf8proc.h>

#define LINE_SEPARATOR 0x2028
#define PARAGRAPH_SEPARATOR 0x2029
#define KEYCAP 0x20E3
#define FIRST_SKIN_TONE 0x1F3FB
#define LAST_SKIN_TONE 0x1F3FF

#define EAST_ASIAN_PACKAGES                                                                        \
    "fonts-ipaexfont-gothic for Japanese, fonts-wqy-microhei for Chinese, fonts-nanum for Korean"
#define USUAL_PACKAGE "fonts-noto-core"

/* A script that is not here is shaped, and is in the usual package. The families keep a word out
 * of DejaVu Sans, which has only a part of these scripts. */
static const struct script_facts {
    hb_script_t script;
    bool is_plain;
    const char *family, *packages;
} scripts[] = {
    {HB_SCRIPT_LATIN, .is_plain = true},
    {HB_SCRIPT_GREEK, .is_plain = true},
    {HB_SCRIPT_CYRILLIC, .is_plain = true},
    {HB_SCRIPT_ARMENIAN, .is_plain = true},
    {HB_SCRIPT_GEORGIAN, .is_plain = true},
    {HB_SCRIPT_ETHIOPIC, .is_plain = true},
    {HB_SCRIPT_CHEROKEE, .is_plain = true},
    {HB_SCRIPT_CANADIAN_SYLLABICS, .is_plain = true},
    {HB_SCRIPT_HAN, .is_plain = true, .packages = EAST_ASIAN_PACKAGES},
    {HB_SCRIPT_HIRAGANA, .is_plain = true, .packages = EAST_ASIAN_PACKAGES},
    {HB_SCRIPT_KATAKANA, .is_plain = true, .packages = EAST_ASIAN_PACKAGES},
    {HB_SCRIPT_BOPOMOFO, .is_plain = true, .packages = EAST_ASIAN_PACKAGES},
    {HB_SCRIPT_HANGUL, .is_plain = true, .packages = EAST_ASIAN_PACKAGES},
    {HB_SCRIPT_ARABIC, .family = "Noto Sans Arabic"},
    {HB_SCRIPT_HEBREW, .family = "Noto Sans Hebrew"},
    {HB_SCRIPT_DEVANAGARI, .family = "Noto Sans Devanagari"},
};

/* The invisible characters that shaping heeds. */
static const struct {
    uint32_t first, last;
} steering[] = {
    {0x061C, 0x061C}, {0x200E, 0x200F}, {0x202A, 0x202E},   {0x2066, 0x2069}, /* direction */
    {0x200C, 0x200D},                                                         /* joining */
    {0x180B, 0x180F}, {0xFE00, 0xFE0F}, {0xE0100, 0xE01EF},                   /* variation */
};

static struct script_facts facts_of(uint32_t script)
{
    for (size_t i = 0; i < GP_COUNT_OF(scripts); i++)
        if (scripts[i].script == script)
            return scripts[i];
    return (struct script_facts){.is_plain = !script};
}

uint32_t gp_script_of(uint32_t character)
{
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), character);
    bool is_shared =
        script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN;
    return is_shared ? 0 : script;
}

bool gp_script_is_shaped(uint32_t script)
{
    return !facts_of(script).is_plain;
}

const char *gp_usual_family(uint32_t character)
{
    /* Arabic's comma, digits and vowel marks count as shared, and belong with its letters. */
    uint32_t script = gp_script_of(character);
    bool is_arabic = character >= 0x0600 && character <= 0x06FF;
    bool is_danda = character == 0x0964 || character == 0x0965;
    return facts_of(is_arabic ? HB_SCRIPT_ARABIC : is_danda ? HB_SCRIPT_DEVANAGARI : script).family;
}

/* fontconfig knows each language's alphabet. */
static uint32_t script_of_language(const char *code)
{
    char *tag = gp_strdup(code);
    for (char *at; (at = strchr(tag, '_'));)
        *at = '-';
    const FcCharSet *alphabet = FcLangGetCharSet((const FcChar8 *)tag);
    free(tag);
    FcChar32 map[FC_CHARSET_MAP_SIZE];
    FcChar32 next;
    FcChar32 first = alphabet ? FcCharSetFirstPage(alphabet, map, &next) : FC_CHARSET_DONE;
    for (uint32_t i = 0; first != FC_CHARSET_DONE && i < 32 * FC_CHARSET_MAP_SIZE; i++)
        if (map[i / 32] >> i % 32 & 1 && gp_script_of(first + i))
            return gp_script_of(first + i);
    return 0;
}

bool gp_language_is_shaped(const char *code)
{
    return gp_script_is_shaped(script_of_language(code));
}

bool gp_language_is_right_to_left(const char *code)
{
    return hb_script_get_horizontal_direction(script_of_language(code)) == HB_DIRECTION_RTL;
}

bool gp_is_invisible(uint32_t character)
{
    return character >= 0x80 && utf8proc_get_property((int32_t)character)->ignorable;
}

bool gp_is_mark(uint32_t character)
{
    utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

bool gp_is_emoji_modifier(uint32_t character)
{
    return character == KEYCAP || (character >= FIRST_SKIN_TONE && character <= LAST_SKIN_TONE);
}

bool gp_joins_emoji(uint32_t before, uint32_t character)
{
    const int kind = utf8proc_get_property((int32_t)character)->boundclass;
    const int earlier = utf8proc_get_property((int32_t)before)->boundclass;
    return kind == UTF8PROC_BOUNDCLASS_REGIONAL_INDICATOR
               ? earlier == kind
               : kind == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC &&
                     earlier == UTF8PROC_BOUNDCLASS_ZWJ;
}

static bool is_ascii(const char *text)
{
    for (; *text; text++)
        if (*text & 0x80)
            return false;
    return true;
}

static bool is_dropped(uint32_t character)
{
    for (size_t i = 0; i < GP_COUNT_OF(steering); i++)
        if (character >= steering[i].first && character <= steering[i].last)
            return false;
    return gp_is_invisible(character);
}

static void append_valid(gp_characters *out, const utf8proc_uint8_t *text)
{
    while (*text) {
        int32_t character = *text;
        text += character < 0x80 ? 1 : utf8proc_iterate(text, -1, &character);
        if ((character == '\r' && *text == '\n') ||
            (character >= 0x80 && is_dropped((uint32_t)character)))
            continue;
        if (character == '\r' || character == LINE_SEPARATOR || character == PARAGRAPH_SEPARATOR)
            character = '\n';
        GP_PUSH(out, character == '\t' ? ' ' : (uint32_t)character);
    }
}

void gp_characters_decode(gp_characters *out, const char *text)
{
    const utf8proc_uint8_t *bytes = (const utf8proc_uint8_t *)text;
    utf8proc_option_t options = UTF8PROC_NULLTERM | UTF8PROC_STABLE | UTF8PROC_COMPOSE;
    utf8proc_uint8_t *normal = NULL;
    if (is_ascii(text))
        append_valid(out, bytes);
    else if (utf8proc_map(bytes, 0, &normal, options) >= 0)
        append_valid(out, normal);
    else
        GP_PUSH(out, GP_BAD_BYTES);
    free(normal);
}

gp_status gp_character_check(uint32_t character, gp_error *error)
{
    if (character == GP_BAD_BYTES)
        return GP_FAIL(error, GP_INVALID, "the text is not valid UTF-8; save it as UTF-8");
    if (utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_CC)
        return GP_FAIL(error, GP_INVALID,
                       "the control character U+%04X cannot be printed; delete it", character);
    return GP_OK;
}

static const char *packages_with(uint32_t character)
{
    const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
    const char *packages = facts_of(gp_script_of(character)).packages;
    if (property->boundclass == UTF8PROC_BOUNDCLASS_EXTENDED_PICTOGRAPHIC ||
        property->category == UTF8PROC_CATEGORY_SO)
        return "fonts-symbola, for emoji up to 2016; those in colour fonts are too coarse for "
               "print";
    return packages ? packages : property->charwidth == 2 ? EAST_ASIAN_PACKAGES : USUAL_PACKAGE;
}

gp_status gp_glyph_check(const gp_glyph *glyph, gp_error *error)
{
    if (glyph->index)
        return GP_OK;
    GP_TRY(gp_character_check(glyph->character, error));
    return GP_FAIL(
        error, GP_REFUSED,
        "no installed font has \"%s\" (U+%04X); leave it out, or install a font that has "
        "it (on Debian: %s)",
        glyph->text, glyph->character, packages_with(glyph->character));
}
