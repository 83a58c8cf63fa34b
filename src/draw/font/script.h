/* Characters, and what their scripts ask of type. */
#ifndef GP_DRAW_FONT_SCRIPT_H
#define GP_DRAW_FONT_SCRIPT_H

#include "base/memory.h"
#include "draw/font.h"

/* Stands for bytes that are not UTF-8. It is a noncharacter, so no real text has it. */
#define GP_BAD_BYTES 0xFFFF

typedef GP_LIST(uint32_t) gp_characters;

/* Appends the text in normal form C, less the invisible characters that do not steer shaping, such
 * as soft hyphens. Every kind of line break becomes '\n', and a tab becomes a space. */
void gp_characters_decode(gp_characters *out, const char *text);

/* Joiners, direction marks, variation selectors and the like, which need no glyph. */
bool gp_is_invisible(uint32_t character);

/* Accents and vowel signs, which belong to the letter before them. */
bool gp_is_mark(uint32_t character);

/* A skin tone, or the frame of a keycap. */
bool gp_is_emoji_modifier(uint32_t character);

/* Whether the character goes on with a flag, or with emoji that are joined into one. */
bool gp_joins_emoji(uint32_t before, uint32_t character);

/* Fails, saying why, if no font could print the character. */
gp_status gp_character_check(uint32_t character, gp_error *error);

/* An ISO 15924 tag, as HarfBuzz has it; 0 for digits, punctuation and marks that scripts share. */
uint32_t gp_script_of(uint32_t character);

/* Whether the script's letters join, reorder or stack, so that it takes all of a font's features
 * and cannot be letterspaced. The others stand a glyph to a letter. */
bool gp_script_is_shaped(uint32_t script);

/* The family that is tried first for a character that the chosen font lacks, or NULL. */
const char *gp_usual_family(uint32_t character);

#endif
