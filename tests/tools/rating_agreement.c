/* Compares our ratings with a reference, and lists the puzzles that differ.
 *
 *     rating_agreement FILE [HIGHEST]
 *
 * Each line of FILE holds a puzzle string and its rating. Other lines are skipped, as are puzzles
 * that the reference rates above HIGHEST. */
#include "base/text.h"
#include "logic/record.h"
#include "search/count.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum {
    LAST_FIXED_RATING = 62
}; /* above it come the chains, where ties matter more */

typedef struct tally {
    const char *name;
    int count, equal, near;
    clock_t time;
} tally;

static bool parse_tenths(int *out, const char *text)
{
    double rating;
    if (!gp_parse_decimal(&rating, text))
        return false;
    *out = (int)(rating * 10 + 0.5);
    return true;
}

static void compare(tally *sum, const gp_puzzle *puzzle, int expected)
{
    static const gp_levels no_levels;
    gp_grid solution;
    if (gp_count_solutions(puzzle, &solution) != 1)
        return;
    gp_record record;
    sum->time -= clock();
    gp_record_rate(&record, puzzle, &solution, &no_levels);
    sum->time += clock();
    int ours = record.rating.tenths;
    sum->count++;
    sum->equal += ours == expected;
    sum->near += abs(ours - expected) <= 1;
    if (ours != expected)
        printf("%s\treference %.1f\tours %.1f\n",
               gp_grid_string(&puzzle->givens, gp_lattice_of(&puzzle->rules)).text, expected / 10.0,
               ours / 10.0);
}

static void print_tally(const tally *sum)
{
    if (sum->count)
        printf("%s: %d of %d equal (%.2f%%), %.2f%% within 0.1, %.0f us of CPU each\n", sum->name,
               sum->equal, sum->count, 100.0 * sum->equal / sum->count,
               100.0 * sum->near / sum->count,
               1e6 * (double)sum->time / CLOCKS_PER_SEC / sum->count);
}

int main(int argc, char **argv)
{
    int highest = GP_RATING_UNLIMITED;
    if (argc < 2 || argc > 3 || (argc == 3 && !parse_tenths(&highest, argv[2]))) {
        fputs("usage: rating_agreement FILE [HIGHEST]\n", stderr);
        return 2;
    }
    FILE *file = fopen(argv[1], "r");
    if (!file) {
        perror(argv[1]);
        return 1;
    }
    tally tallies[] = {{.name = "up to 6.2"}, {.name = "above 6.2"}};
    for (char line[1024]; fgets(line, sizeof line, file);) {
        char cells[GP_MAX_CELLS + 1];
        char rating[16];
        int expected;
        gp_puzzle puzzle = {.rules.size = 9};
        if (sscanf(line, "%256s %15s", cells, rating) != 2 || !parse_tenths(&expected, rating))
            continue;
        if (gp_grid_parse(&puzzle.givens, gp_lattice_of(&puzzle.rules), cells) &&
            expected <= highest)
            compare(&tallies[expected > LAST_FIXED_RATING], &puzzle, expected);
    }
    fclose(file);
    print_tally(&tallies[0]);
    print_tally(&tallies[1]);
    return 0;
}
