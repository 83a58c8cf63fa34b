#include "formats/link.h"

#include "formats/lz_string.h"

#include <stdlib.h>
#include <string.h>

#define SUDOKUPAD "https://sudokupad.app/"
#define MOST_BLANKS 5

static void put_short_digits(gp_buffer *out, const gp_puzzle *puzzle)
{
    const int count = gp_rules_cell_count(&puzzle->rules);
    for (int cell = 0; cell < count;) {
        const int digit = puzzle->givens.cells[cell++];
        int blanks = 0;
        for (; blanks < MOST_BLANKS && cell < count && !puzzle->givens.cells[cell]; cell++)
            blanks++;
        gp_buffer_putc(out, GP_SHORT_DIGITS[digit + 10 * blanks]);
    }
}

static void put_payload(gp_buffer *out, const gp_record *record, gp_player_extras extras)
{
    gp_buffer json = {0};
    gp_buffer payload = {0};
    gp_fpuzzles_write(&json, record, extras);
    gp_lz_pack(&payload, gp_buffer_text(&json));
    for (const char *at = gp_buffer_text(&payload); *at; at++)
        gp_buffer_printf(out, strchr("+/=", *at) ? "%%%02X" : "%c", *at);
    gp_buffer_free(&json);
    gp_buffer_free(&payload);
}

gp_status gp_sudokupad_link(gp_buffer *out, const gp_record *record, gp_player_extras extras,
                            gp_error *error)
{
    const gp_rules *rules = &record->puzzle.rules;
    GP_TRY(gp_fpuzzles_check(rules->variant, error));
    const gp_traits traits = gp_traits_of(rules->variant);
    const gp_variant drawn =
        extras.with_solution ? 0 : gp_variant_with_houses(traits.has_diagonals, traits.has_windows);
    if (gp_is_standard(rules->size, rules->variant & ~drawn)) {
        gp_buffer_puts(out, SUDOKUPAD "scf");
        put_short_digits(out, &record->puzzle);
        gp_buffer_printf(out, "%s%s", traits.has_diagonals ? "x" : "",
                         traits.has_windows ? "w" : "");
    } else {
        gp_buffer_puts(out, SUDOKUPAD "fpuzzles");
        put_payload(out, record, extras);
    }
    return GP_OK;
}

void gp_percent_decode(gp_buffer *out, const char *text)
{
    for (; *text; text++) {
        char digits[3] = "";
        if (text[0] == '%' && text[1])
            memcpy(digits, text + 1, 2);
        const bool is_escape = strspn(digits, "0123456789ABCDEFabcdef") == 2;
        gp_buffer_putc(out, is_escape ? (char)strtol(digits, NULL, 16) : *text);
        text += is_escape ? 2 : 0;
    }
}
