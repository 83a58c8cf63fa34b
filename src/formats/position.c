#include "formats/position.h"

#include "base/text.h"
#include "formats/read/cells.h"
#include "formats/read/words.h"

#include <string.h>

static int find_cell(const char *name, const gp_lattice *lattice)
{
    for (int cell = 0; cell < lattice->cell_count; cell++) {
        if (gp_same_name(name, gp_cell_name(lattice, cell, GP_NOTATION_RC).text) ||
            gp_same_name(name, gp_cell_name(lattice, cell, GP_NOTATION_A1).text))
            return cell;
    }
    return -1;
}

static gp_status remove_item(gp_digits *candidates, const gp_lattice *lattice, gp_token word,
                             gp_error *error)
{
    char item[32];
    gp_word_copy(item, sizeof item, word);
    char *digits = strchr(item, ':');
    if (!digits || !digits[1])
        return GP_FAIL(error, GP_INVALID,
                       "\"%s\" is not a cell and its digits; write such as r3c6:4,r5c1:27", item);
    *digits++ = '\0';
    int cell = find_cell(item, lattice);
    if (cell < 0)
        return GP_FAIL(error, GP_INVALID, "there is no cell \"%s\"; they run from r1c1 to r%dc%d",
                       item, lattice->side, lattice->side);
    for (const char *at = digits; *at; at++) {
        int digit = gp_symbol_of(*at);
        if (digit < 1 || digit > GP_MAX_SIZE || digit > lattice->size)
            return GP_FAIL(error, GP_INVALID, "\"%s\" is not a list of digits; use 1 to %c", digits,
                           gp_digit_symbol(lattice->size));
        candidates[cell] &= ~gp_digit_bit(digit);
    }
    return GP_OK;
}

gp_status gp_position_remove(gp_entry *entry, const char *list, gp_error *error)
{
    const gp_lattice *lattice = gp_lattice_of(&entry->puzzle.rules);
    for (int cell = 0; cell < lattice->cell_count && !entry->has_candidates; cell++)
        entry->candidates[cell] = gp_all_digits(lattice->size);
    entry->has_candidates = true;
    gp_words items;
    gp_split_words(&items, list, ",; ");
    if (items.count == GP_MAX_WORDS)
        return GP_FAIL(error, GP_INVALID, "the list is too long; name each cell once");
    for (int i = 0; i < items.count; i++)
        GP_TRY(remove_item(entry->candidates, lattice, items.items[i], error));
    return GP_OK;
}

static int digit_in(const gp_entry *entry, int cell)
{
    int given = entry->puzzle.givens.cells[cell];
    return given || !entry->has_entered ? given : entry->entered.cells[cell];
}

gp_status gp_position_check(const gp_entry *entry, const gp_grid *solution, gp_notation notation,
                            gp_error *error)
{
    const gp_lattice *lattice = gp_lattice_of(&entry->puzzle.rules);
    gp_buffer faults = {0};
    for (int cell = 0; cell < lattice->cell_count; cell++) {
        int digit = digit_in(entry, cell);
        const char *joint = faults.length ? "; " : "";
        if (digit && digit != solution->cells[cell])
            gp_buffer_printf(&faults, "%sthe %c entered in %s is wrong", joint,
                             gp_digit_symbol(digit), gp_cell_name(lattice, cell, notation).text);
        else if (!digit && entry->has_candidates &&
                 !(entry->candidates[cell] & gp_digit_bit(solution->cells[cell])))
            gp_buffer_printf(&faults, "%san elimination in %s is wrong, as its true digit is gone",
                             joint, gp_cell_name(lattice, cell, notation).text);
    }
    gp_status status = GP_OK;
    if (faults.length)
        status = GP_FAIL(error, GP_INVALID, "%s; undo that and ask again", faults.data);
    gp_buffer_free(&faults);
    return status;
}

void gp_position_board(gp_board *board, const gp_geometry *geometry, const gp_entry *entry)
{
    gp_grid digits = {{0}};
    for (int cell = 0; cell < geometry->cell_count; cell++)
        digits.cells[cell] = (uint8_t)digit_in(entry, cell);
    gp_board_init(board, geometry, &digits);
    for (int cell = 0; cell < geometry->cell_count && entry->has_candidates; cell++) {
        gp_digits struck = board->candidates[cell] & ~entry->candidates[cell];
        for (int digit; (digit = gp_digits_pop(&struck));)
            gp_board_eliminate(board, cell, digit);
    }
}
