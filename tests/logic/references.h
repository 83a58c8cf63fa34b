/* The puzzles of tests/data/ratings.tsv, as Sudoku Explainer rates them. */
#ifndef TEST_LOGIC_REFERENCES_H
#define TEST_LOGIC_REFERENCES_H

#include "logic/record.h"

typedef struct reference {
    char text[82], step[64];
    int tenths;
    gp_record record; /* with only its puzzle and its solution */
} reference;

/* They last for the whole test, and end with one whose `tenths` is 0. */
reference *read_references(void);

#endif
