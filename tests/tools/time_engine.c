/* Times the engine's parts on a file of puzzles, one string a line, without reading or printing:
 *     time_engine count|canonical|fill|rate FILE [PASSES]
 * Prints the CPU time for each puzzle, in microseconds, of the quickest pass. */
#include "base/memory.h"
#include "base/text.h"
#include "grid/canonical.h"
#include "logic/record.h"
#include "search/count.h"

#include <math.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

typedef struct sample {
    gp_puzzle puzzle;
    gp_grid solution;
} sample;

typedef GP_LIST(sample) sample_list;

static void count(sample *item)
{
    gp_count_solutions(&item->puzzle, &item->solution);
}

static void canonicalise(sample *item)
{
    gp_canonical canonical;
    gp_canonicalise(&canonical, &item->puzzle, &item->solution);
}

static void fill(sample *item)
{
    gp_random random = {gp_hash_bytes(0, item->solution.cells, 16)};
    const gp_geometry *geometry = gp_geometry_acquire(&item->puzzle.rules);
    gp_fill_random(&item->solution, geometry, &random, 0);
    gp_geometry_release(geometry);
}

static void rate(sample *item)
{
    static const gp_levels no_levels;
    gp_record record;
    gp_record_rate(&record, &item->puzzle, &item->solution, &no_levels);
}

static const char *const part_names[] = {"count", "canonical", "fill", "rate"};
static void (*const parts[])(sample *) = {count, canonicalise, fill, rate};

static void read_samples(sample_list *samples, FILE *file)
{
    for (char line[1024]; fgets(line, sizeof line, file);) {
        sample item = {0};
        line[strcspn(line, " \t\r\n:")] = '\0';
        item.puzzle.rules.size = (int)sqrt((double)strlen(line));
        if (gp_rules_check(&item.puzzle.rules, NULL) == GP_OK &&
            gp_grid_parse(&item.puzzle.givens, gp_lattice_of(&item.puzzle.rules), line) &&
            gp_count_solutions(&item.puzzle, &item.solution) > 0)
            GP_PUSH(samples, item);
    }
}

int main(int argc, char **argv)
{
    int part = 0;
    int64_t passes = 5;
    bool understood =
        argc >= 3 && (argc == 3 || gp_parse_integer(&passes, argv[3])) &&
        gp_choose_name(&part, argv[1], "part", part_names, GP_COUNT_OF(parts), NULL) == GP_OK;
    FILE *file = understood ? fopen(argv[2], "r") : NULL;
    if (!file) {
        fputs("usage: time_engine count|canonical|fill|rate FILE [PASSES]\n", stderr);
        return 2;
    }
    sample_list samples = {0};
    read_samples(&samples, file);
    fclose(file);
    double quickest = 0;
    for (int64_t pass = 0; pass < passes; pass++) {
        clock_t start = clock();
        for (size_t i = 0; i < samples.count; i++)
            parts[part](&samples.items[i]);
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (pass == 0 || seconds < quickest)
            quickest = seconds;
    }
    printf("%.3f\n", quickest * 1e6 / (double)samples.count);
    free(samples.items);
    return 0;
}
