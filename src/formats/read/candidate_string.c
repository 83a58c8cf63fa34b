#include "formats/read/candidate_string.h"

#include "formats/read/cells.h"

#include <string.h>

#define SIZE 9
#define LENGTH 729

/* As in a grid of pencil marks, a lone digit is a filled cell. */
static gp_status read_cell(gp_entry *entry, int cell, const char *places)
{
    gp_digits marks = 0;
    int last = 0;
    bool is_sound = true;
    for (int digit = 1; digit <= SIZE; digit++) {
        uint8_t symbol = gp_symbol_of(places[digit - 1]);
        is_sound &= symbol == digit || gp_symbol_is_empty(symbol);
        if (symbol == digit) {
            marks |= gp_digit_bit(digit);
            last = digit;
        }
    }
    if (!is_sound || !marks)
        return GP_REFUSE(entry,
                         "the pencil marks of %s are \"%.9s\"; give it at least one digit, each in "
                         "its own place, as in 1...5...9",
                         gp_cell_name(gp_square_lattice(SIZE), cell, GP_NOTATION_RC).text, places);
    bool is_filled = marks == gp_digit_bit(last);
    entry->puzzle.givens.cells[cell] = is_filled ? (uint8_t)last : 0;
    entry->candidates[cell] = is_filled ? 0 : marks;
    entry->has_candidates |= !is_filled;
    return GP_OK;
}

bool gp_read_candidate_string(gp_entry *entry, const char *line)
{
    if (strspn(line, ".0123456789") != LENGTH || line[LENGTH])
        return false;
    memset(entry->candidates, 0, sizeof entry->candidates);
    entry->puzzle.rules.size = SIZE;
    for (int cell = 0; cell < SIZE * SIZE && !gp_entry_is_refused(entry); cell++)
        read_cell(entry, cell, line + cell * SIZE);
    return true;
}
