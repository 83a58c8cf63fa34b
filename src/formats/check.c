#include "formats/check.h"

#include "base/buffer.h"
#include "base/text.h"
#include "formats/read/trial.h"
#include "formats/read/words.h"
#include "grid/clash.h"
#include "search/count.h"

/* Some seconds of work. A 9x9 without cages never comes near it, so it gets no limit. */
#define MOST_GUESSES 3000000
#define MOST_GUESSES_IN_DIAGNOSIS 20000
#define MOST_COMPARED 50 /* solutions; more than this is no single typo */
#define MOST_NAMED 64
#define MOST_SUGGESTED 6

static int64_t count_within(const gp_geometry *geometry, const gp_grid *givens, gp_search search)
{
    if (geometry->size <= 9 && geometry->is_plain)
        search.max_guesses = 0;
    return gp_search_count(geometry, givens, &search);
}

static void list_cells(gp_buffer *out, gp_cells cells, const gp_lattice *lattice,
                       const char *conjunction, gp_notation notation)
{
    size_t count = (size_t)gp_cells_count(cells);
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        gp_buffer_separate(out, i, count, conjunction);
        gp_buffer_puts(out, gp_cell_name(lattice, gp_cells_pop(&cells), notation).text);
    }
    if (count > MOST_NAMED)
        gp_buffer_printf(out, " %s %zu more", conjunction, count - MOST_NAMED);
}

static void name_suspects(gp_buffer *out, const char *lead, const gp_suspects *suspects,
                          const gp_lattice *lattice, gp_notation notation)
{
    size_t count = (size_t)suspects->count;
    if (count == 0)
        return;
    gp_buffer_printf(out, "; %sanother digit in ", lead);
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(out, i, count, "or");
        gp_buffer_puts(out, gp_cell_name(lattice, suspects->ranked[i], notation).text);
    }
    gp_buffer_puts(out, " leaves exactly one solution");
}

/* For a puzzle that no one digit mends. */
static void blame_givens(gp_buffer *out, const gp_geometry *geometry, const gp_grid *givens,
                         gp_notation notation)
{
    gp_cells blamed = {{0}};
    gp_search search = {.limit = 1, .max_guesses = MOST_GUESSES_IN_DIAGNOSIS};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        gp_grid fewer = *givens;
        fewer.cells[cell] = 0;
        if (givens->cells[cell] && count_within(geometry, &fewer, search) > 0)
            gp_cells_add(&blamed, cell);
    }
    if (gp_cells_empty(blamed)) {
        gp_buffer_printf(out, ", and no one given is to blame; check %s",
                         geometry->rules.mark_count ? "the marks, and whether they are all there"
                         : geometry->cage_count     ? "the cages and their sums"
                                                : "each row against the original, and the variant");
        return;
    }
    gp_buffer_puts(out, "; removing the given in ");
    list_cells(out, blamed, geometry->lattice, "or", notation);
    gp_buffer_puts(out, " leaves several, so a digit there may be wrong");
}

/* Whether no other solution has this one's digit in the cell. */
static bool singles_out(const gp_grid *solutions, int count, int chosen, int cell)
{
    for (int other = 0; other < count; other++) {
        if (other != chosen && solutions[other].cells[cell] == solutions[chosen].cells[cell])
            return false;
    }
    return true;
}

/* Most puzzles are symmetric, so a lost clue is likeliest opposite a given. */
static void suggest_clues(gp_buffer *out, const gp_geometry *geometry, const gp_grid *givens,
                          const gp_grid *solutions, int count, gp_notation notation)
{
    struct {
        int cell, digit;
    } clues[MOST_SUGGESTED];
    size_t found = 0;
    for (int pass = 0; pass < 2 && found == 0; pass++) {
        for (int cell = 0; cell < geometry->cell_count; cell++) {
            bool is_likely = pass == 1 || givens->cells[geometry->cell_count - 1 - cell];
            for (int i = 0; is_likely && i < count && found < GP_COUNT_OF(clues); i++) {
                if (singles_out(solutions, count, i, cell)) {
                    clues[found].cell = cell;
                    clues[found++].digit = solutions[i].cells[cell];
                }
            }
        }
    }
    gp_buffer_puts(out, found ? "; a clue may be missing: with " : "; clues may be missing there");
    for (size_t i = 0; i < found; i++) {
        gp_buffer_separate(out, i, found, "or");
        gp_buffer_printf(out, "%s=%c",
                         gp_cell_name(geometry->lattice, clues[i].cell, notation).text,
                         gp_digit_symbol(clues[i].digit));
    }
    gp_buffer_puts(out, found ? " it has one" : "");
}

static void diagnose_several(gp_buffer *out, const gp_geometry *geometry, const gp_grid *givens,
                             gp_notation notation)
{
    gp_grid solutions[MOST_COMPARED];
    int count = (int)count_within(geometry, givens,
                                  (gp_search){.limit = MOST_COMPARED + 1,
                                              .max_guesses = MOST_GUESSES_IN_DIAGNOSIS,
                                              .solutions = solutions,
                                              .solution_room = MOST_COMPARED});
    if (count < 2 || count > MOST_COMPARED) {
        gp_buffer_printf(out, "%s solutions; look for missing clues",
                         count < 2 ? "several" : "many");
        return;
    }
    gp_cells differing = {{0}};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int i = 1; i < count; i++) {
            if (solutions[i].cells[cell] != solutions[0].cells[cell])
                gp_cells_add(&differing, cell);
        }
    }
    gp_buffer_printf(out, "%d solutions, which differ in ", count);
    list_cells(out, differing, geometry->lattice, "and", notation);
    suggest_clues(out, geometry, givens, solutions, count, notation);
}

/* Rules that were left unsaid give several solutions, and rules that do not belong give none. */
static void suggest_rules(gp_buffer *out, const gp_puzzle *puzzle, bool several)
{
    gp_variant own = puzzle->rules.variant;
    const gp_variant shape = own & (GP_BOARDS | GP_TALL_BOXES);
    if (!gp_traits_of(own).is_unmarked || (own == shape) != several)
        return;
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        gp_variant other = gp_variant_at(i) | shape;
        if (other == own || gp_variant_at(i) & GP_BOARDS ||
            !gp_is_proper_as(&puzzle->givens, puzzle->rules.size, other))
            continue;
        gp_buffer_printf(out, "; as a %s sudoku it has one solution, so perhaps ",
                         gp_variant_name(other).text);
        gp_buffer_printf(out, several ? "it needs --variant %s" : "it is wrongly marked %s",
                         gp_variant_name(several ? other : own).text);
        return;
    }
}

/* Whether the digits are a puzzle of another shape, which is then the only thing to say. */
static bool suggest_shape(gp_error *out, const gp_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->rules;
    const gp_variant turned = rules->variant ^ GP_TALL_BOXES;
    if (gp_is_proper_as(&puzzle->givens, rules->size, turned)) {
        gp_name box = gp_box_name(rules->size, turned);
        gp_error_set(out, GP_INVALID,
                     "with %s boxes (rows by columns) this is no puzzle, but with %s boxes it has "
                     "one solution; give it --box %s, or \"box\" in JSON",
                     gp_box_name(rules->size, rules->variant).text, box.text, box.text);
        return true;
    }
    gp_variant boards = rules->variant & GP_BOARDS ? 0 : GP_BOARDS;
    for (gp_variant board; (board = gp_variant_pop(&boards));) {
        if (gp_lattice_for(GP_BOARD_SIZE, board)->cell_count != gp_rules_cell_count(rules) ||
            !gp_is_proper_as(&puzzle->givens, GP_BOARD_SIZE, board))
            continue;
        gp_error_set(out, GP_INVALID,
                     "as one grid this is no puzzle, but as overlapping 9x9s it has one solution; "
                     "give it --variant %s",
                     gp_variant_key(board).text);
        return true;
    }
    return false;
}

static void diagnose(gp_error *out, gp_suspects *suspects, const gp_entry *entry, bool several,
                     gp_notation notation)
{
    const gp_puzzle *puzzle = &entry->puzzle;
    *suspects = (gp_suspects){0};
    if (entry->unread[0]) {
        gp_error_set(out, GP_INVALID,
                     "%s as %s sudoku, but its %s may hold a rule that gridpress does not read; if "
                     "not, remove that to have the cells checked",
                     several ? "several solutions" : "no solution",
                     gp_variant_name(puzzle->rules.variant).text, entry->unread);
        return;
    }
    if (suggest_shape(out, puzzle))
        return;
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    gp_buffer words = {0};
    gp_find_suspects(suspects, geometry, &puzzle->givens);
    if (several) {
        diagnose_several(&words, geometry, &puzzle->givens, notation);
    } else if (gp_check_clashes(geometry, &puzzle->givens, notation, out) != GP_OK) {
        gp_buffer_printf(&words, "%s, so there is no solution; mend the typo", out->message);
    } else {
        gp_buffer_puts(&words, "no solution");
        if (suspects->count == 0)
            blame_givens(&words, geometry, &puzzle->givens, notation);
    }
    name_suspects(&words, several ? "or a given may be wrong, as " : "", suspects,
                  geometry->lattice, notation);
    suggest_rules(&words, puzzle, several);
    gp_error_set(out, GP_INVALID, "%s", gp_buffer_text(&words));
    gp_buffer_free(&words);
    gp_geometry_release(geometry);
}

void gp_diagnose(gp_error *out, const gp_entry *entry, bool several, gp_notation notation)
{
    gp_suspects suspects;
    diagnose(out, &suspects, entry, several, notation);
}

static void refuse_stated_solution(gp_entry *entry, const gp_grid *found, gp_notation notation)
{
    const gp_lattice *lattice = gp_lattice_of(&entry->puzzle.rules);
    int cell = 0;
    while (cell + 1 < lattice->cell_count && found->cells[cell] == entry->solution.cells[cell])
        cell++;
    gp_error_set(&entry->refusal, GP_INVALID,
                 "the solution given does not fit the puzzle on %s: it has %c in %s, where solving "
                 "gives %c; mend or remove it",
                 gp_name_line(entry->line).text, gp_digit_symbol(entry->solution.cells[cell]),
                 gp_cell_name(lattice, cell, notation).text, gp_digit_symbol(found->cells[cell]));
}

int64_t gp_entry_count(gp_entry *entry, int64_t limit, gp_grid *solution, gp_notation notation)
{
    const gp_geometry *geometry = gp_geometry_acquire(&entry->puzzle.rules);
    /* Counting far takes a guess or two for each solution. */
    gp_search search = {.limit = limit,
                        .max_guesses = MOST_GUESSES + 4 * limit,
                        .solutions = solution,
                        .solution_room = 1};
    int64_t count = count_within(geometry, &entry->puzzle.givens, search);
    gp_geometry_release(geometry);
    if (count == GP_SEARCH_GAVE_UP)
        gp_error_set(&entry->refusal, GP_TIMEOUT,
                     "the search for solutions passed its limit of %d guesses; look for missing "
                     "clues",
                     MOST_GUESSES);
    else if (count > 0 && entry->has_solution && !gp_is_solution(&entry->puzzle, &entry->solution))
        refuse_stated_solution(entry, solution, notation);
    return count;
}

bool gp_entry_solve(gp_entry *entry, gp_grid *solution, gp_notation notation)
{
    if (gp_entry_is_refused(entry))
        return false;
    int64_t count = gp_entry_count(entry, 2, solution, notation);
    entry->has_suspects = count != 1 && !gp_entry_is_refused(entry);
    if (entry->has_suspects)
        diagnose(&entry->refusal, &entry->suspects, entry, count > 1, notation);
    return !gp_entry_is_refused(entry);
}

bool gp_entry_accept(gp_entry *entry, gp_grid *solution)
{
    return !gp_entry_is_refused(entry) &&
           gp_puzzle_check_unsolved(&entry->puzzle, &entry->refusal) == GP_OK &&
           gp_entry_solve(entry, solution, GP_NOTATION_RC);
}
