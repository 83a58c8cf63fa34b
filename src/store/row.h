/* A record as a row of `puzzles`, and back. For the files of this folder only. */
#ifndef GP_STORE_ROW_H
#define GP_STORE_ROW_H

#include "store/puzzles.h"
#include "store/sql.h"

/* The columns that follow from a record, in three runs. */
#define GP_IDENTITY_COLUMNS "id, size, variant, clues, canonical, solution_hash"
#define GP_PRINTED_COLUMNS "puzzle, solution, regions, cages, marks, symmetries, pattern"
#define GP_RATING_COLUMNS                                                                          \
    "computed_level, rating, hardest, above_scale, minutes, effort, steps, hardest_step, "         \
    "techniques, rater"

/* Whether a row has no empty cell; see gp_store_reject_if_solved(). */
#define GP_IS_SOLVED "clues = length(solution)"

#define GP_MOST_ROW_VALUES 29

/* A list of values being built, and the text that it points to. Empty when zeroed. */
typedef struct gp_row {
    gp_value values[GP_MOST_ROW_VALUES + 1];
    int count;
    gp_grid_text puzzle, solution;
    gp_buffer regions, cages, marks, techniques;
    gp_variant_text variant;
} gp_row;

/* These append values; the last three those of one run each. They borrow from the record. */
void gp_row_add(gp_row *row, gp_value value);
void gp_row_add_identity(gp_row *row, const gp_record *record);
void gp_row_add_printed(gp_row *row, const gp_record *record);
void gp_row_add_rating(gp_row *row, const gp_record *record);

/* What the columns of these names hold. */
int gp_row_symmetries(const gp_puzzle *puzzle);
int64_t gp_row_pattern(const gp_puzzle *puzzle);

/* Runs a statement with the row's values, and frees the row. */
gp_status gp_row_run(gp_row *row, gp_store *store, const char *sql, gp_error *error);

/* What gp_row_read() reads, from `puzzles` as `p`, `claims` as `c` and `editions` as `e`. */
#define GP_SELECT_STORED                                                                           \
    "SELECT p.serial, p.id, p.size, p.variant, p.clues, p.canonical, p.solution_hash, p.puzzle, "  \
    "p.solution, p.regions, p.cages, p.marks, p.computed_level, p.rating, p.hardest, "             \
    "p.above_scale, p.minutes, p.effort, p.steps, p.hardest_step, p.techniques, p.rater, "         \
    "p.level, p.relevelled, p.status, p.added, p.source, p.title, "                                \
    "e.name, c.placed, c.number, c.date, c.slot, c.level"

/* Follows `puzzles p`, and joins each puzzle to the first edition that owns it. */
#define GP_JOIN_FIRST_EDITION                                                                      \
    " LEFT JOIN claims c ON p.used AND c.puzzle = p.serial AND c.edition ="                        \
    " (SELECT min(edition) FROM claims WHERE puzzle = p.serial)"                                   \
    " LEFT JOIN editions e ON e.serial = c.edition"

/* Returns NULL, or what is wrong with the row; `serial` and the ID are set either way. SQLite keeps
 * no checksums, so this is what stops a changed digit from reaching a page. */
const char *gp_row_parse(gp_stored *out, const gp_query *query);

/* The same, as an error. */
gp_status gp_row_read(gp_stored *out, const gp_query *query, gp_error *error);

/* Reads five columns: placed, number, date, slot and level. Returns whether they make sense. */
bool gp_row_place(gp_place *out, const gp_query *query, int first_column);

/* The technique with this key, or GP_NO_TECHNIQUE. */
gp_technique_id gp_row_technique(const char *key, size_t length);

static inline bool gp_is_level(int number)
{
    return number >= 0 && number < GP_LEVEL_COUNT;
}

#endif
