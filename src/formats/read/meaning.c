#include "formats/read/meaning.h"

#include "base/text.h"

gp_meaning gp_meaning_of(const char *name)
{
    static const char *const names[GP_MEANS_NONE][10] = {
        [GP_MEANS_PUZZLE] = {"puzzle", "puzzles", "quiz", "quizzes", "question", "problem",
                             "mission", "givens", "puzzle string"},
        [GP_MEANS_MAYBE_PUZZLE] = {"sudoku", "grid", "board", "data", "value", "cells"},
        [GP_MEANS_SOLUTION] = {"solution", "solutions", "answer", "answers"},
        [GP_MEANS_VARIANT] = {"variant"},
        [GP_MEANS_REGIONS] = {"regions"},
        [GP_MEANS_CAGES] = {"cages"},
        [GP_MEANS_MARKS] = {"marks"},
        [GP_MEANS_TITLE] = {"title", "name"},
        [GP_MEANS_SOURCE] = {"source", "author", "publication"},
    };
    for (gp_meaning role = 0; role < GP_MEANS_NONE; role++) {
        for (const char *const *known = names[role]; *known; known++) {
            if ((name[0] | 0x20) == **known && gp_same_name(name, *known))
                return role;
        }
    }
    return GP_MEANS_NONE;
}

bool gp_may_name_solution(const char *name)
{
    static const char *const patterns[] = {"*solution*", "*answer*", "solved*", "*[_ -]solved*",
                                           NULL};
    return gp_matches_any(name, patterns);
}

bool gp_may_name_rule(const char *name)
{
    static const char *const patterns[] = {"*cage*",   "*regions*",  "region?*",    "*jig*",
                                           "*zones*",  "*thermo*",   "*arrow*",     "*kropki*",
                                           "*dots*",   "*sandwich*", "*inequalit*", "*disjoint*",
                                           "*renban*", "*whisper*",  "*palindrom*", NULL};
    return gp_matches_any(name, patterns);
}

bool gp_is_kind_heading(const char *name)
{
    static const char *const headings[] = {"*type",    "kind",     "rule",        "rules",
                                           "rule*set", "variants", "variation",   "style",
                                           "mode",     "category", "constraints", NULL};
    return gp_matches_any(name, headings) && !gp_matches(name, "*symmetr*");
}
