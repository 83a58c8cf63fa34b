#include "formats/read/codes.h"

#include "base/memory.h"
#include "base/text.h"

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

bool gp_read_code(gp_entry *entry, gp_token text)
{
    if (!may_hold_code(text))
        return false;
    char *copy = gp_strndup(text.text, text.length);
    char *rest;
    bool is_read = false;
    for (const char *word = strtok_r(copy, BETWEEN_WORDS, &rest); word && !is_read;
         word = strtok_r(NULL, BETWEEN_WORDS, &rest)) {
        for (size_t i = 0; i < GP_COUNT_OF(readers) && !is_read; i++)
            is_read = strlen(word) >= SHORTEST_CODE && readers[i](entry, word);
    }
    free(copy);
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
