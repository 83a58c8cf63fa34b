#include "publish/book/words.h"

#include "base/random.h"
#include "draw/font/script.h"
#include "formats/letters.h"
#include "formats/utf8.h"

#include <string.h>

static gp_status add_letter(gp_spelling *word, uint32_t character, const char *typed,
                            gp_error *error)
{
    const uint32_t letter = gp_capital(character);
    char shown[8];
    gp_buffer text = {0};
    gp_utf8_put(&text, (int32_t)letter);
    memcpy(shown, text.data, text.length + 1);
    gp_buffer_free(&text);
    if (!gp_is_letter(letter))
        return GP_FAIL(error, GP_INVALID, "\"%.40s\" has \"%s\", which is not a letter; remove it",
                       typed, shown);
    for (int i = 0; i < word->length; i++)
        if (word->letters[i] == letter)
            return GP_FAIL(error, GP_INVALID,
                           "\"%.40s\" has the letter %s twice, and a sudoku needs them all "
                           "different; choose another word",
                           typed, shown);
    if (word->length == GP_MAX_SIZE)
        return GP_FAIL(error, GP_INVALID, "\"%.40s\" is longer than any grid; choose another word",
                       typed);
    word->letters[word->length++] = letter;
    return GP_OK;
}

static const char *spell(gp_arena *arena, const uint32_t *letters, int count, const char *between)
{
    gp_buffer text = {0};
    for (int i = 0; i < count; i++) {
        gp_buffer_puts(&text, i ? between : "");
        gp_utf8_put(&text, (int32_t)letters[i]);
    }
    return gp_arena_take(arena, &text);
}

gp_status gp_spelling_parse(gp_spelling *out, gp_arena *arena, const char *typed, gp_error *error)
{
    *out = (gp_spelling){0};
    gp_characters characters = {0};
    gp_characters_decode(&characters, typed);
    gp_status status = GP_OK;
    for (size_t i = 0; i < characters.count && status == GP_OK; i++) {
        const uint32_t character = characters.items[i];
        if (character != ' ' && character != U'\u00A0' && character != '-' &&
            !gp_is_invisible(character))
            status = add_letter(out, character, typed, error);
    }
    free(characters.items);
    out->text = spell(arena, out->letters, out->length, "");
    return status;
}

const char *gp_spelling_sorted(gp_arena *arena, const gp_spelling *word)
{
    gp_spelling sorted = *word;
    qsort(sorted.letters, (size_t)word->length, sizeof *sorted.letters, gp_compare_letters);
    return spell(arena, sorted.letters, word->length, " ");
}

/* Lines are numbered: the rows, the columns, and then the diagonal; of a board's middle grid. */
static int cell_on(const gp_record *record, int line, int place)
{
    const gp_lattice *lattice = gp_lattice_of(&record->puzzle.rules);
    const int size = lattice->size;
    const int index = line < size       ? line * size + place
                      : line < 2 * size ? place * size + line - size
                                        : place * (size + 1);
    return gp_cell_in_grid(lattice, lattice->grid_count / 2, index);
}

/* How many of the line's letters would be given; or more than it has, if it repeats a digit. */
static int count_shown(const gp_record *record, int line)
{
    const int size = record->puzzle.rules.size;
    unsigned seen = 0;
    int shown = 0;
    for (int place = 0; place < size; place++) {
        const int cell = cell_on(record, line, place);
        shown += record->puzzle.givens.cells[cell] != 0;
        seen |= 1U << record->solution.cells[cell];
    }
    return seen == (2U << size) - 2 ? shown : size + 1;
}

/* One of those that show least. The diagonal is seldom possible, so it may show one letter more. */
static int choose_line(const gp_record *record)
{
    const int diagonal = 2 * record->puzzle.rules.size;
    int fewest = count_shown(record, 0);
    for (int line = 1; line < diagonal; line++)
        fewest = count_shown(record, line) < fewest ? count_shown(record, line) : fewest;
    int lines[2 * GP_MAX_SIZE + 1] = {0};
    unsigned count = 0;
    for (int line = 0; line <= diagonal; line++)
        if (count_shown(record, line) <= fewest + (line == diagonal))
            lines[count++] = line;
    return lines[count ? gp_hash_mix(0, record->identity.hash) % count : 0];
}

gp_hidden_word gp_hide_word(const gp_spelling *word, const gp_record *record)
{
    gp_hidden_word hidden = {0};
    const int line = choose_line(record);
    for (int place = 0; place < word->length; place++) {
        const int cell = cell_on(record, line, place);
        const int digit = record->solution.cells[cell]; /* 0 in the printer's dummy */
        gp_cells_add(&hidden.cells, cell);
        hidden.symbols[digit ? digit - 1 : place] = word->letters[place];
    }
    return hidden;
}
