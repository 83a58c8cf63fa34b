#include "logic/references.h"

#include "search/count.h"
#include "support/suite.h"

#include <math.h>
#include <stdio.h>

reference *read_references(void)
{
    static reference all[400];
    FILE *file = fopen(TEST_DATA "/ratings.tsv", "r");
    REQUIRE(file && fscanf(file, "%*[^\n]") == 0, "cannot read the references");
    reference *next = all;
    for (double rating; fscanf(file, "%81s %lf %63[^\n]", next->text, &rating, next->step) == 3;) {
        next->tenths = (int)lround(10 * rating);
        next->record.puzzle = puzzle_of(next->text);
        REQUIRE(gp_count_solutions(&next->record.puzzle, &next->record.solution) == 1,
                "%s is not a proper puzzle", next->text);
        next++;
        REQUIRE(next < all + GP_COUNT_OF(all), "too many references");
    }
    fclose(file);
    REQUIRE(next - all > 250, "too few references");
    return all;
}
