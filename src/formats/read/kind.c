#include "formats/read/kind.h"

#include "base/bits.h"
#include "base/text.h"
#include "formats/read/cells.h"
#include "formats/read/trial.h"
#include "formats/read/words.h"

#include <string.h>

#define LONGEST_NAME 4 /* in words; more is a description, which may mention anything */

/* Text in lower case, with a space on each side of every word and a 0 for every run of numbers:
 * "X-Sudoku, no. 12.3" is " x sudoku no 0 ". A long text loses its end. */
typedef struct phrase {
    char text[256];
} phrase;

static phrase phrase_of(const char *text)
{
    phrase out;
    size_t length = 0;
    bool in_numbers = false;
    out.text[length++] = ' ';
    for (; *text && length + 2 < sizeof out.text; text++) {
        char letter = (char)(*text | 0x20);
        bool is_letter = letter >= 'a' && letter <= 'z';
        bool is_digit = *text >= '0' && *text <= '9';
        if (is_letter || (is_digit && !in_numbers))
            out.text[length++] = is_letter ? letter : '0';
        else if (out.text[length - 1] != ' ')
            out.text[length++] = ' ';
        in_numbers = !is_letter && (in_numbers || is_digit);
        if (is_digit)
            text += strspn(text + 1, ".0123456789"); /* quickly past a puzzle string */
    }
    if (out.text[length - 1] != ' ')
        out.text[length++] = ' ';
    out.text[length] = '\0';
    return out;
}

static bool holds_any(const phrase *words, const char *const *parts)
{
    while (*parts && !strstr(words->text, *parts))
        parts++;
    return *parts != NULL;
}

gp_variant gp_variants_mentioned(const char *text)
{
    static const struct {
        gp_variant variant;
        const char *names[6];
    } known[] = {
        {GP_DIAGONAL, {"diagonal", " sudoku x ", " sudokux ", " x sudoku ", " xsudoku "}},
        {GP_HYPER, {"hyper ", "hypersudoku", "windoku", " window sudoku", " nrc"}},
        {GP_JIGSAW, {"jigsaw", "irregular", "squiggly", "nonomino"}},
        {GP_KILLER, {"killer", "sumdoku"}},
    };
    static const char *const other_senses[] = {"symmetr", " x wing", NULL};
    if (!strpbrk(text, "ihnxIHNX"))
        return 0; /* every name has one of these, and most lines of a large file have none */
    phrase words = phrase_of(text);
    gp_variant mentioned = strcmp(words.text, " x ") == 0 ? GP_DIAGONAL : 0;
    for (size_t i = 0; i < GP_COUNT_OF(known); i++)
        mentioned |= holds_any(&words, known[i].names) ? known[i].variant : 0;
    return mentioned && holds_any(&words, other_senses) ? mentioned & ~(gp_variant)GP_DIAGONAL
                                                        : mentioned;
}

/* Whether the text is one name, with or without "sudoku" beside it, or a mix of keys. */
static bool find_called(gp_variant *out, const char *text)
{
    if (strchr(text, '+'))
        return gp_variant_parse(out, text, NULL) == GP_OK;
    phrase words = phrase_of(text);
    char *sudoku = strstr(words.text, "sudoku");
    if (sudoku)
        memset(sudoku, ' ', strlen("sudoku"));
    char *name = words.text + strspn(words.text, " ");
    for (size_t end = strlen(name); end > 0 && name[end - 1] == ' '; end--)
        name[end - 1] = '\0';
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        *out = gp_variant_at(i);
        bool is_called = gp_same_name(name, gp_variant_key(*out).text);
        for (const char *const *alias = gp_variant_row_of(*out)->aliases; *alias; alias++)
            is_called |= gp_same_name(name, *alias);
        if (is_called)
            return true;
    }
    return false;
}

static gp_status refuse_both(gp_entry *entry, gp_variant named)
{
    return GP_REFUSE(entry, "this puzzle is marked both %s and %s; mend one",
                     gp_variant_name(entry->puzzle.rules.variant).text,
                     gp_variant_name(named).text);
}

gp_status gp_entry_state_variant(gp_entry *entry, const char *name)
{
    gp_variant variant;
    if (!find_called(&variant, name))
        GP_TRY(gp_variant_parse(&variant, name, &entry->refusal));
    if (entry->states_variant)
        return variant & ~entry->puzzle.rules.variant ? refuse_both(entry, variant) : GP_OK;
    entry->puzzle.rules.variant = variant;
    entry->states_variant = true;
    return GP_OK;
}

bool gp_is_variant_name(const char *text)
{
    gp_variant variant;
    return find_called(&variant, text) && variant != GP_CLASSIC && strlen(text) > 1;
}

gp_status gp_entry_state_kind(gp_entry *entry, const char *text)
{
    static const char *const other_rules[] = {
        " anti ",  "antidiag",    "antiking", "knight",   "thermo",   " arrow",
        "kropki",  "consecutive", "samurai",  "sandwich", "greater",  "calcudoku",
        "kenken",  "futoshiki",   " latin ",  "latinsq",  "odd even", "even odd",
        "oddeven", "evenodd",     "disjoint", NULL};
    static const char *const denials[] = {" no ", " non", " not ", "without", NULL};
    gp_rules *rules = &entry->puzzle.rules;
    gp_variant named;
    if (gp_is_variant_name(text) && find_called(&named, text)) {
        if (!entry->states_variant)
            return gp_entry_state_variant(entry, text);
        if (!(named & ~rules->variant))
            return GP_OK;
    }
    gp_variant mentioned = gp_variants_mentioned(text);
    if (entry->states_variant)
        mentioned &= ~rules->variant;
    phrase plain = phrase_of(text);
    gp_words words;
    gp_split_words(&words, text, " ");
    if (words.count <= LONGEST_NAME &&
        (gp_bit_count(mentioned) > 1 || holds_any(&plain, other_rules)))
        return GP_REFUSE(entry,
                         "this puzzle is marked \"%.40s\", and those rules cannot be used as they "
                         "are named; set \"variant\" to %s, or to several joined by +",
                         text, gp_list_variants(NULL).text);
    if (!mentioned)
        return GP_OK;
    named = gp_variant_pop(&mentioned);
    bool is_name = words.count <= LONGEST_NAME && !holds_any(&plain, denials);
    if (entry->states_variant && !is_name)
        return GP_OK;
    if (!is_name)
        return GP_REFUSE(entry,
                         "\"%.40s\" may mean that this puzzle is %s; name its rules under "
                         "\"variant\"",
                         text, gp_variant_name(named).text);
    return gp_entry_state_variant(entry, gp_variant_name(named).text);
}

void gp_entry_try_variants(gp_entry *entry, gp_variant mentioned)
{
    gp_puzzle *puzzle = &entry->puzzle;
    int size = puzzle->rules.size;
    if (entry->states_variant || gp_entry_is_refused(entry) || size < GP_SURE_SIZE)
        return;
    for (gp_variant variant; (variant = gp_variant_pop(&mentioned));) {
        if (gp_is_proper_as(&puzzle->givens, size, variant | entry->shown)) {
            puzzle->rules.variant = variant;
            entry->states_variant = true;
            return;
        }
    }
}
