/* Filters as SQL, for the files of this folder only. No text of a user's goes into it. */
#ifndef GP_STORE_WHERE_H
#define GP_STORE_WHERE_H

#include "store/puzzles.h"

/* The columns that `shelves` shares with `puzzles`, and that lead the index puzzles_by_shelf. */
#define GP_SHELF_COLUMNS                                                                           \
    "size, variant, level, relevelled, status, used, rating, hardest, clues, symmetries"

/* Each appends " AND condition" any number of times, about a table that is called `p`. The first
 * suits `shelves` as well as `puzzles`. The second adds minutes, the pattern's hash and what a
 * puzzle teaches, and suits only `puzzles`. Neither looks at the filter's edition. */
void gp_where_shelf(gp_buffer *sql, const gp_filter *filter);
void gp_where_detail(gp_buffer *sql, const gp_filter *filter);

/* The same about `shelves` as `p`: it leaves out those that have no puzzle of the filter's minutes.
 */
void gp_where_likely_shelf(gp_buffer *sql, const gp_filter *filter);

/* The same for the filter's edition, about `claims` as `c`. Bind its dates to ?1 and ?2. */
void gp_where_edition(gp_buffer *sql, const gp_filter *filter);

bool gp_filter_has_detail(const gp_filter *filter);

/* What the column `pattern` holds for clues in these cells. */
int64_t gp_pattern_hash(const gp_cells *clues);

#endif
