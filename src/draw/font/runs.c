#include "draw/font/runs.h"

#include "draw/font/family.h"

#include <fribidi.h>
#include <utf8proc.h>

#define FIRST_MARK 0x0300          /* no earlier character joins its neighbour */
#define FIRST_RIGHT_TO_LEFT 0x0590 /* and none before this has that direction */

/* In a right-to-left language, a paragraph that opens with a Latin name still runs from the right,
 * and only one that is all in another script does not. Otherwise its first letter decides. */
static FriBidiParType direction_of(const FriBidiCharType *types, size_t count,
                                   bool is_right_to_left)
{
    for (size_t i = 0; i < count && is_right_to_left; i++)
        if (FRIBIDI_IS_LETTER(types[i]) && FRIBIDI_IS_RTL(types[i]))
            return FRIBIDI_PAR_RTL;
    return is_right_to_left ? FRIBIDI_PAR_WRTL : FRIBIDI_PAR_WLTR;
}

static void level_paragraph(gp_runs *runs, size_t first, size_t count, bool is_right_to_left)
{
    const FriBidiChar *characters = runs->characters.items + first;
    const FriBidiStrIndex length = (FriBidiStrIndex)count;
    FriBidiCharType *types = gp_alloc(count, sizeof *types);
    FriBidiBracketType *brackets = gp_alloc(count, sizeof *brackets);
    FriBidiLevel *levels = gp_alloc(count, sizeof *levels);
    fribidi_get_bidi_types(characters, length, types);
    fribidi_get_bracket_types(characters, length, types, brackets);
    FriBidiParType direction = direction_of(types, count, is_right_to_left);
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, length, &direction, levels))
        abort(); /* it fails only when memory runs out; see base/memory.h */
    for (size_t i = 0; i < count; i++) {
        runs->keys.items[first + i].level = levels[i];
        runs->keys.items[first + i].line_level = FRIBIDI_IS_RTL(direction) ? 1 : 0;
    }
    free(types);
    free(brackets);
    free(levels);
}

static void find_levels(gp_runs *runs, bool is_right_to_left)
{
    bool may_turn = is_right_to_left;
    for (size_t i = 0, first = 0; i < runs->characters.count; i++) {
        may_turn |= runs->characters.items[i] >= FIRST_RIGHT_TO_LEFT;
        if (!runs->keys.items[i].ends_line && i + 1 < runs->characters.count)
            continue;
        if (may_turn)
            level_paragraph(runs, first, i + 1 - first, is_right_to_left);
        first = i + 1;
    }
}

/* A shared character takes the script of the one before it, or else of the one after. */
static void find_scripts(gp_runs *runs)
{
    gp_run_key *all = runs->keys.items;
    const size_t count = runs->keys.count;
    for (size_t i = 0; i < count; i++) {
        all[i].script = gp_script_of(runs->characters.items[i]);
        if (!all[i].script && i > 0 && all[i - 1].level == all[i].level)
            all[i].script = all[i - 1].script;
    }
    for (size_t i = count; i-- > 0;)
        if (!all[i].script)
            all[i].script = i + 1 < count && all[i + 1].level == all[i].level ? all[i + 1].script
                                                                              : HB_SCRIPT_LATIN;
}

size_t gp_letter_end(const gp_runs *runs, size_t first)
{
    const uint32_t *characters = runs->characters.items;
    int32_t state = 0;
    size_t end = first + 1;
    while (end < runs->characters.count && characters[end] >= FIRST_MARK &&
           !utf8proc_grapheme_break_stateful((int32_t)characters[end - 1], (int32_t)characters[end],
                                             &state))
        end++;
    return end;
}

/* A shaped script's own font knows how wide a space its words need, and what a joiner does. */
static bool follows_font(const gp_runs *runs, size_t index)
{
    const gp_run_key *own = &runs->keys.items[index];
    const uint32_t character = runs->characters.items[index];
    if (!index || !own[-1].font || own[-1].face != own->face)
        return false;
    return gp_is_invisible(character) || (character == ' ' && gp_script_is_shaped(own->script) &&
                                          gp_font_index(own[-1].font, ' '));
}

static void find_fonts(gp_runs *runs, gp_family *family)
{
    for (size_t first = 0, end; first < runs->keys.count; first = end) {
        end = gp_letter_end(runs, first);
        gp_run_key *letter = &runs->keys.items[first];
        letter->font = end == first + 1 && follows_font(runs, first)
                           ? letter[-1].font
                           : gp_family_font_for(family, letter->face,
                                                runs->characters.items + first, end - first);
        for (size_t i = 1; i < end - first; i++)
            letter[i] = *letter;
    }
}

/* Faces that share a font are one, so that they kern with each other. */
static gp_face first_alike(const gp_family *family, gp_face face)
{
    gp_face first = GP_REGULAR;
    while (family->faces[first] != family->faces[face])
        first++;
    return first;
}

gp_runs gp_runs_of(const gp_type *type, const gp_span *spans, size_t count)
{
    gp_runs runs = {0};
    for (size_t i = 0; i < count; i++) {
        const gp_face face = first_alike(type->family, type->face | spans[i].face);
        gp_characters_decode(&runs.characters, spans[i].text);
        for (size_t j = runs.keys.count; j < runs.characters.count; j++) {
            bool ends_line = runs.characters.items[j] == '\n';
            GP_PUSH(&runs.keys, (gp_run_key){.face = face, .ends_line = ends_line, .span = i});
            if (ends_line)
                runs.characters.items[j] = ' ';
        }
    }
    find_levels(&runs, gp_family_is_right_to_left(type->family));
    find_scripts(&runs);
    find_fonts(&runs, type->family);
    gp_thai_find_words(&type->family->fonts->thai, &runs);
    return runs;
}

void gp_runs_free(gp_runs *runs)
{
    free(runs->characters.items);
    free(runs->keys.items);
}

size_t gp_run_end(const gp_runs *runs, size_t first)
{
    const gp_run_key *all = runs->keys.items;
    size_t end = first + 1;
    while (end < runs->keys.count && !all[end - 1].ends_line && all[end].font == all[first].font &&
           all[end].face == all[first].face && all[end].script == all[first].script &&
           all[end].level == all[first].level)
        end++;
    return end;
}
