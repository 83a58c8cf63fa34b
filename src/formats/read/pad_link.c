/* The links that formats/link.c writes, and f-puzzles' own, which have the same payload. */
#include "base/text.h"
#include "formats/fpuzzles.h"
#include "formats/link.h"
#include "formats/lz_string.h"
#include "formats/read/cells.h"
#include "formats/read/codes.h"

#include <jansson.h>
#include <string.h>

#define SIZE 9
#define PAYLOAD_START "N4Ig" /* what {"s comes to */

static const char *past(const char *text, const char *start)
{
    return text && gp_starts_with(text, start) ? text + strlen(start) : NULL;
}

static const char *after(const char *text, const char *part)
{
    return past(strstr(text, part), part);
}

/* After the cells, an x adds the diagonals and a w the windows. */
static gp_status read_short_digits(gp_entry *entry, const char *text)
{
    const char *end = text + strspn(text, GP_SHORT_DIGITS "yz");
    int cell = 0;
    for (; cell < SIZE * SIZE && text < end && strchr(GP_SHORT_DIGITS, *text); text++) {
        const int number = (int)strcspn(GP_SHORT_DIGITS, (char[]){*text, '\0'});
        entry->puzzle.givens.cells[cell] = (uint8_t)(number % 10);
        cell += 1 + number / 10;
    }
    if (cell < SIZE * SIZE || text + strspn(text, "xw") != end)
        return GP_REFUSE(entry, "this SudokuPad link is damaged or cut short; copy it again");
    const size_t length = (size_t)(end - text);
    entry->puzzle.rules.size = SIZE;
    entry->puzzle.rules.variant =
        gp_variant_with_houses(memchr(text, 'x', length), memchr(text, 'w', length));
    entry->states_variant = length > 0;
    return GP_OK;
}

static gp_status read_payload(gp_entry *entry, const char *text)
{
    gp_buffer payload = {0};
    gp_buffer json = {0};
    gp_percent_decode(&payload, text);
    if (gp_lz_unpack(&json, gp_buffer_text(&payload), &entry->refusal) == GP_OK) {
        json_t *document = json_loadb(gp_buffer_text(&json), json.length, 0, NULL);
        if (json_object_get(document, "grid"))
            gp_read_fpuzzles(entry, document);
        else
            gp_error_set(&entry->refusal, GP_INVALID,
                         "this link holds no f-puzzles puzzle; copy it again");
        json_decref(document);
    }
    gp_buffer_free(&payload);
    gp_buffer_free(&json);
    return entry->refusal.status;
}

/* What names the puzzle in an address of SudokuPad's, or NULL. */
static const char *find_id(const char *word)
{
    static const char *const hosts[] = {"sudokupad.app/", "sudokupad.svencodes.com/",
                                        "crackingthecryptic.com/"};
    for (size_t i = 0; i < GP_COUNT_OF(hosts); i++) {
        const char *path = after(word, hosts[i]);
        if (path && strstr(path, "puzzleid="))
            return after(path, "puzzleid=");
        if (path)
            return past(path, "sudoku/") ? past(path, "sudoku/") : path;
    }
    return NULL;
}

static const char *find_payload(const char *word, const char *id)
{
    if (strstr(word, "f-puzzles.com/"))
        return after(word, "load=");
    const char *const starts[] = {past(id ? id : word, "fpuzzles"), past(id, "fpuz"), word};
    for (size_t i = 0; i < GP_COUNT_OF(starts); i++) {
        if (past(starts[i], PAYLOAD_START))
            return starts[i];
    }
    return past(id, "fpuzzles");
}

bool gp_read_pad_link(gp_entry *entry, const char *word)
{
    const char *id = find_id(word);
    const char *payload = find_payload(word, id);
    if (payload)
        read_payload(entry, payload);
    else if (past(id, "scf"))
        read_short_digits(entry, past(id, "scf"));
    return payload || past(id, "scf");
}
