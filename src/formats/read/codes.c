#include "formats/read/codes.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/read/cells.h"

#include <string.h>

#define SHORTEST_CODE 20
#define BETWEEN_WORDS " \t\n\"'`"

static bool (*const readers[])(gp_entry *entry, const char *word) = {
    gp_read_pad_link, gp_read_wiki_link, gp_read_killer_numbers, gp_read_killer_arrows};

/* Every code has one of these, and a long table's puzzles have none. */
static bool may_hold_code(gp_token text)
{
    for (const char *sign = ":/=<N"; *sign && text.length >= SHORTEST_CODE; sign++) {
        if (memchr(text.text, *sign, text.length))
            return true;
    }
    return false;
}

static bool read_word(gp_entry *entry, const char *word)
{
    for (size_t i = 0; i < GP_COUNT_OF(readers) && strlen(word) >= SHORTEST_CODE; i++) {
        if (readers[i](entry, word))
            return true;
    }
    return false;
}

/* Tells killers apart, however their cages are numbered. */
static int sum_of_squares(const gp_rules *rules)
{
    int total = 0;
    for (int cage = 0; cage < rules->cage_count; cage++)
        total += rules->cage_sums[cage] * rules->cage_sums[cage];
    return total;
}

/* The same puzzle is often given twice: as links to two sites, or as a link and its cells. */
static bool is_another_code(const gp_puzzle *own, const char *word)
{
    gp_entry other;
    gp_entry_reset(&other, 0);
    const gp_rules *rules = &other.puzzle.rules;
    return read_word(&other, word) && !gp_entry_is_refused(&other) &&
           (memcmp(&own->givens, &other.puzzle.givens, sizeof own->givens) != 0 ||
            (rules->cage_count && sum_of_squares(rules) != sum_of_squares(&own->rules)));
}

static bool has_another_string(const gp_puzzle *own, gp_token text)
{
    char *copy = gp_strndup(text.text, text.length);
    gp_words words;
    gp_split_words(&words, copy, BETWEEN_WORDS ",;|");
    bool is_found = false;
    for (const gp_token *word = words.items; word < words.items + words.count; word++) {
        gp_grid grid;
        int size;
        is_found |= word->length == GP_USUAL_CELLS &&
                    gp_read_string(&grid, &size, word->text, word->length, "", NULL) == GP_OK &&
                    !gp_grid_contains(&grid, &own->givens);
    }
    free(copy);
    return is_found;
}

bool gp_read_code(gp_entry *entry, gp_token text)
{
    if (!may_hold_code(text))
        return false;
    char *copy = gp_strndup(text.text, text.length);
    char *rest;
    const char *word = strtok_r(copy, BETWEEN_WORDS, &rest);
    while (word && !read_word(entry, word))
        word = strtok_r(NULL, BETWEEN_WORDS, &rest);
    const bool is_read = word != NULL;
    bool has_more = false;
    while (word && !has_more && (word = strtok_r(NULL, BETWEEN_WORDS, &rest)))
        has_more = is_another_code(&entry->puzzle, word);
    free(copy);
    if (is_read && !gp_entry_is_refused(entry) &&
        (has_more || has_another_string(&entry->puzzle, text)))
        gp_error_set(&entry->refusal, GP_INVALID,
                     "there is more than one puzzle here; put each on a line of its own");
    return is_read;
}

bool gp_holds_code(gp_token text)
{
    gp_entry entry;
    gp_entry_reset(&entry, 0);
    return gp_read_code(&entry, text);
}

const char *gp_describe_closed_link(const char *line)
{
    static const struct {
        const char *patterns[5], *what;
    } links[] = {
        {{"*sudokupad.*[/=]scl*", "*sudokupad.*[/=]ctc*", "*crackingthecryptic.com*[/=]scl*"},
         "a link in SudokuPad's own form, which holds a drawing and not the rules; give the "
         "puzzle's f-puzzles link or JSON"},
        {{"*sudokupad.app/[0-9a-z]*", "*app.crackingthecryptic.com/[0-9a-z]*",
          "*f-puzzles.com/[?]id=*", "*tinyurl.com/[0-9a-z]*"},
         "a short link, whose puzzle is kept online; give the long link, with \"fpuzzles\" or "
         "\"load=\" in it"},
        {{"*/penpa-edit/*", "*puzz.link/p[?]*", "*sudokumaker.app/[?]*", "*sudoku.coach/*/s/*"},
         "a link in a form that gridpress cannot read; give the puzzle's f-puzzles link, or its "
         "cells"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(links) && strchr(line, '/'); i++) {
        if (gp_matches_any(line, links[i].patterns))
            return links[i].what;
    }
    return NULL;
}
