#include "formats/read/notes.h"

#include "base/text.h"
#include "formats/read/cells.h"
#include "formats/read/kind.h"
#include "formats/read/words.h"

#include <string.h>

#define LONGEST_HEADING 5 /* in words */

bool gp_is_comment(const char *line)
{
    /* "#1 ..." numbers a puzzle, "#,puzzle" heads a table, and "#N/A," is a spreadsheet's cell. */
    static const char *const not_comments[] = {"#[0-9,;\t]*", "#N/A[,;\t]*", "#REF!*", "#VALUE!*",
                                               NULL};
    /* These headers of an e-mail hold long runs of digits. */
    static const char *const headers[] = {"message-id:*", "in-reply-to:*", "references:*",
                                          "received:*",   "x-*: *",        NULL};
    if (line[0] == '#')
        return !gp_matches_any(line, not_comments);
    return strncmp(line, "//", 2) == 0 || line[0] == '%' ||
           (line[0] > '9' && gp_matches_any(line, headers));
}

/* SadMan's headers are # and a letter: A for the author, D the description, S the source. */
void gp_note_comment(gp_notes *notes, const char *typed)
{
    if (typed[0] == '#' && typed[1] && strchr("ADS", typed[1]))
        gp_text_copy(typed[1] == 'D' ? notes->title : notes->source, GP_TITLE_SIZE,
                     typed + 2 + strspn(typed + 2, " "));
}

static gp_caption section_caption(const char *name)
{
    static const char *const gridless[] = {"pencilmarks", "colours", "colors", NULL};
    if (gp_same_name(name, "puzzle"))
        return GP_CAPTION_PUZZLE;
    if (gp_same_name(name, "state"))
        return GP_CAPTION_STATE;
    return gp_matches_any(name, gridless) ? GP_CAPTION_SKIPPED : GP_CAPTION_SECTION;
}

static void end_spent_variant(gp_notes *notes)
{
    if (notes->variant_used)
        notes->variant[0] = notes->kind[0] = '\0';
    notes->variant_used = false;
}

/* Our own text has such lines as "teaches: x-wing" between a puzzle's heading and its grid. */
static bool is_detail(const gp_notes *notes, const char *line)
{
    const size_t length = strspn(line, "abcdefghijklmnopqrstuvwxyz_");
    return notes->under_own_heading && length > 0 && strncmp(line + length, ": ", 2) == 0;
}

static void note_detail(gp_notes *notes, const char *typed)
{
    const char *value = strstr(typed, ": ");
    if (value && gp_matches(typed, "title: *"))
        gp_text_copy(notes->title, GP_TITLE_SIZE, value + 2);
    else if (value && gp_matches(typed, "source: *"))
        gp_text_copy(notes->source, GP_TITLE_SIZE, value + 2);
}

void gp_note_prose(gp_notes *notes, const char *line, const char *typed)
{
    static const char *const one_answer[] = {"solution", "answer", "solved", NULL};
    static const char *const any_answers[] = {"*solution*", "*answer*", NULL};
    static const char *const kinds[] = {"variant:*", "type:*", "kind:*", "rules:*", NULL};
    gp_words words;
    gp_split_words(&words, line, " \t:=[],;\"");
    if (words.count == 0)
        return;
    char first[GP_HEADING_SIZE];
    gp_word_copy(first, sizeof first, words.items[0]);
    if (gp_same_name(first, "variant") && words.count == 2 && strpbrk(line, ":=")) {
        end_spent_variant(notes);
        gp_word_copy(notes->variant, sizeof notes->variant, words.items[1]);
    } else if (gp_matches_any(line, kinds) && words.count > 1 && words.count < LONGEST_HEADING) {
        end_spent_variant(notes);
        gp_text_copy(notes->kind, sizeof notes->kind, words.items[1].text);
    } else if (is_detail(notes, line)) {
        note_detail(notes, typed);
    } else if (words.count == 1 && gp_matches_any(first, one_answer)) {
        notes->caption = GP_CAPTION_SOLUTION;
    } else if (words.count == 1 && strpbrk(line, "[]")) {
        notes->caption = section_caption(first);
        notes->among_answers |= gp_matches_any(first, any_answers);
    } else if (!strchr("+|=", line[0])) {
        end_spent_variant(notes);
        notes->among_answers |= words.count <= LONGEST_HEADING && gp_matches_any(line, any_answers);
        gp_text_copy(notes->title, GP_TITLE_SIZE, typed + strspn(typed, " \t"));
        notes->under_own_heading = gp_matches(line, "????????????: *, rating [0-9]*");
    }
}

void gp_note_mentions(gp_notes *notes, const char *line)
{
    notes->mentioned |= gp_variants_mentioned(line);
}

void gp_note_puzzle_line(gp_notes *notes, gp_entry *entry, const char *line)
{
    static const char *const labels[] = {"solution[:= ]*", "answer[:= ]*", NULL};
    if (gp_matches_any(line, labels))
        notes->caption = GP_CAPTION_SOLUTION;
    if (entry->states_variant || !notes->mentioned)
        return;
    gp_words fields;
    gp_split_words(&fields, line, ",;\t|\"");
    for (int i = 0; i < fields.count && !gp_entry_is_refused(entry); i++) {
        if (fields.items[i].length >= GP_HEADING_SIZE)
            continue;
        char name[GP_HEADING_SIZE];
        gp_word_copy(name, sizeof name, fields.items[i]);
        if (gp_is_variant_name(name))
            gp_entry_state_kind(entry, name);
    }
}

gp_caption gp_notes_apply(gp_notes *notes, gp_entry *entry)
{
    if (notes->title[0] && !entry->title[0])
        memcpy(entry->title, notes->title, GP_TITLE_SIZE);
    if (notes->source[0] && !entry->source[0])
        memcpy(entry->source, notes->source, GP_TITLE_SIZE);
    if (notes->variant[0] && !entry->states_variant && !gp_entry_is_refused(entry))
        gp_entry_state_variant(entry, notes->variant);
    if (notes->kind[0] && !gp_entry_is_refused(entry))
        gp_entry_state_kind(entry, notes->kind);
    if (notes->mentioned)
        gp_entry_try_variants(entry, notes->mentioned);
    if (notes->among_answers && !gp_entry_is_refused(entry))
        notes->among_answers = gp_entry_is_full(entry);
    gp_caption caption = notes->caption;
    notes->caption = GP_CAPTION_NONE;
    notes->title[0] = notes->source[0] = '\0';
    notes->under_own_heading = false;
    notes->variant_used = true;
    return caption;
}
