/* libgridpress: read, solve, rate, explain and generate sudoku, keep them, and build books.
 *
 * Everything in this header keeps working in every later release.
 *
 * - A function that can fail returns a status and, if `error` is not NULL, leaves there a message
 *   fit to show a person. Its other results are set only on GRIDPRESS_OK.
 * - Text is UTF-8. Nothing is printed, and the caller's locale changes no result.
 * - As in the program, files in config/ and templates/ of the working folder replace built-in ones.
 * - Any thread may call any function, but a handle belongs to one thread at a time.
 * - If memory runs out the process aborts. Files and databases are left whole. */
#ifndef GRIDPRESS_GRIDPRESS_H
#define GRIDPRESS_GRIDPRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRIDPRESS_API __attribute__((visibility("default")))

/* Later releases may add to these. */
typedef enum gridpress_status {
    GRIDPRESS_OK = 0,
    GRIDPRESS_INVALID = 1,   /* a puzzle, a layout or an option is wrong */
    GRIDPRESS_NOT_FOUND = 2, /* no such file or puzzle */
    GRIDPRESS_REFUSED = 3,   /* well formed, but impossible or not allowed */
    GRIDPRESS_SYSTEM = 4,    /* the disk, the database or another library failed */
    GRIDPRESS_TIMEOUT = 5    /* the time or work allowed ran out */
} gridpress_status;

typedef struct gridpress_error {
    char message[2048];
} gridpress_error;

/* A command-line flag without its dashes: {"level", "hard"}. A switch takes "true" or "false".
 * A list ends with {NULL, NULL}, and NULL is an empty list. */
typedef struct gridpress_option {
    const char *name;
    const char *value;
} gridpress_option;

/* Such as "2.0.0". */
GRIDPRESS_API const char *gridpress_version(void);

/* Puzzles. Text that a puzzle returns is its own, and lasts until it is freed. */

typedef struct gridpress_puzzle gridpress_puzzle;

/* Reads exactly one puzzle, in any format and encoding that the program reads. The caller frees
 * *out with gridpress_puzzle_free(), which takes NULL too. */
GRIDPRESS_API gridpress_status gridpress_puzzle_parse(gridpress_puzzle **out, const char *bytes,
                                                      size_t length, gridpress_error *error);
GRIDPRESS_API void gridpress_puzzle_free(gridpress_puzzle *puzzle);

/* Row by row: '.' for an empty cell, '1' to '9', then 'A' to 'G'. */
GRIDPRESS_API const char *gridpress_puzzle_givens(const gridpress_puzzle *puzzle);

/* Counts solutions: 0, 1, or 2 for two or more. */
GRIDPRESS_API gridpress_status gridpress_puzzle_solve(gridpress_puzzle *puzzle, int *solutions,
                                                      gridpress_error *error);

/* NULL until solving or rating has found that there is exactly one. */
GRIDPRESS_API const char *gridpress_puzzle_solution(const gridpress_puzzle *puzzle);

/* Fails, saying where the typo may be, unless there is exactly one solution. Generated and stored
 * puzzles are rated already. */
GRIDPRESS_API gridpress_status gridpress_puzzle_rate(gridpress_puzzle *puzzle,
                                                     gridpress_error *error);

/* These give NULL or 0 until the puzzle is rated. The JSON is that of `gridpress rate`, and has
 * everything else that is known, such as the minutes and a variant's regions and cages. */
GRIDPRESS_API const char *gridpress_puzzle_id(const gridpress_puzzle *puzzle);
GRIDPRESS_API const char *gridpress_puzzle_level(const gridpress_puzzle *puzzle);
GRIDPRESS_API double gridpress_puzzle_rating(const gridpress_puzzle *puzzle);
GRIDPRESS_API const char *gridpress_puzzle_json(const gridpress_puzzle *puzzle);

/* Is shown a step in words and as the JSON of `gridpress explain`; both last until it returns.
 * Returning false ends the explanation early, which is no failure. */
typedef bool gridpress_step_callback(void *context, const char *text, const char *json);

/* Rates the puzzle, then goes through its steps. Those of a puzzle above the scale end early. */
GRIDPRESS_API gridpress_status gridpress_puzzle_explain(gridpress_puzzle *puzzle,
                                                        gridpress_step_callback *callback,
                                                        void *context, gridpress_error *error);

/* Generating. */

/* Is given a puzzle, which it must free, on the caller's thread. Returning false ends the run
 * early, which is no failure. */
typedef bool gridpress_puzzle_callback(void *context, gridpress_puzzle *puzzle);

/* Options: count, seed, jobs, timeout, level, rating, minutes, clues, technique, teaches, size,
 * variant, symmetry, blanks, like, whose value is a file's path, and pattern, whose value is the
 * picture itself. */
GRIDPRESS_API gridpress_status gridpress_generate(const gridpress_option *options,
                                                  gridpress_puzzle_callback *callback,
                                                  void *context, gridpress_error *error);

/* The database. */

typedef struct gridpress_store gridpress_store;

/* Makes the file if there is none. The caller closes *out with gridpress_store_close(), which takes
 * NULL too. */
GRIDPRESS_API gridpress_status gridpress_store_open(gridpress_store **out, const char *path,
                                                    gridpress_error *error);
GRIDPRESS_API void gridpress_store_close(gridpress_store *store);

/* Rates the puzzle and commits it, unless the store has it already in any disguise. A solved grid
 * is refused. `added` may be NULL. */
GRIDPRESS_API gridpress_status gridpress_store_add(gridpress_store *store, gridpress_puzzle *puzzle,
                                                   bool *added, gridpress_error *error);

/* Finds a puzzle by its ID, or a start that no other ID has. The caller frees *out. */
GRIDPRESS_API gridpress_status gridpress_store_find(gridpress_puzzle **out, gridpress_store *store,
                                                    const char *id, gridpress_error *error);

/* Books. */

/* Does what `gridpress book` does: `layout` is a YAML file or a built-in template's name. Options:
 * output, manifest, cover, edition, new-edition, join, seed, draft, no-generate. */
GRIDPRESS_API gridpress_status gridpress_book_build(gridpress_store *store, const char *layout,
                                                    const gridpress_option *options,
                                                    gridpress_error *error);

#ifdef __cplusplus
}
#endif

#endif
