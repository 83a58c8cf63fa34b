/* One word that holds a whole puzzle with its rules: a link, or a forum's string for a killer. */
#ifndef GP_FORMATS_READ_CODES_H
#define GP_FORMATS_READ_CODES_H

#include "formats/entry.h"
#include "formats/read/words.h"

/* Refuses text that has another puzzle too. Returns false, leaving the entry alone, if it has none.
 */
bool gp_read_code(gp_entry *entry, gp_token text);
bool gp_holds_code(gp_token text);

/* If the line has a link to a puzzle that cannot be read from it, says what that is and what to do.
 * Otherwise NULL. */
const char *gp_describe_closed_link(const char *line);

/* The kinds of code. Each is given one word, and returns whether it filled or refused the entry. */
bool gp_read_pad_link(gp_entry *entry, const char *word);
bool gp_read_wiki_link(gp_entry *entry, const char *word);
bool gp_read_killer_numbers(gp_entry *entry, const char *word);
bool gp_read_killer_arrows(gp_entry *entry, const char *word);

#endif
