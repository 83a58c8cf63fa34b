#include "grid/canonical.h"
#include "grid/symmetry.h"
#include "search/count.h"
#include "support/suite.h"

#define PUZZLE "......25..68.92.7.....5.398..46.5.......3.......7.18..285.4.....1.26.54..47......"
#define CANONICAL                                                                                  \
    "12..56.8........36....3.154...8.7..1....4....9..2.3...316.9.....7.62..9389......."

/* The grid with the most automorphisms, 648: that many transforms tie on it. */
#define MOST_SYMMETRIC                                                                             \
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645"

typedef struct solved {
    gp_puzzle puzzle;
    gp_grid solution;
} solved;

typedef struct line_orders {
    int count;
    uint8_t lines[1296][9];
} line_orders;

static solved with_random_givens(gp_rules rules, gp_grid solution, gp_random *random)
{
    solved made = {{rules, solution}, solution};
    for (int cell = 0; cell < rules.size * rules.size; cell++)
        made.puzzle.givens.cells[cell] *= gp_random_below(random, 2);
    return made;
}

static solved random_puzzle(gp_rules rules, gp_random *random)
{
    gp_grid solution;
    const gp_geometry *geometry = gp_geometry_acquire(&rules);
    REQUIRE(gp_fill_random(&solution, geometry, random, 0), "no grid");
    gp_geometry_release(geometry);
    return with_random_givens(rules, solution, random);
}

static gp_identity identity_of(const solved *made)
{
    gp_canonical canonical;
    gp_identity identity;
    gp_canonicalise(&canonical, &made->puzzle, &made->solution);
    gp_identify(&identity, &canonical);
    return identity;
}

/* Lists every order of the lines that keeps each group of them together. */
static void list_orders(line_orders *out, uint8_t *order, int filled, int size, int group)
{
    if (filled == size)
        memcpy(out->lines[out->count++], order, 9);
    for (int line = 0; line < size && filled < size; line++) {
        if (memchr(order, line, filled) ||
            (filled % group && line / group != order[filled - 1] / group))
            continue;
        order[filled] = line;
        list_orders(out, order, filled + 1, size, group);
    }
}

static void keep_if_less(solved *best, const solved *made, const uint8_t *rows,
                         const uint8_t *columns, bool transposed)
{
    int size = made->puzzle.rules.size;
    uint8_t label[10] = {0};
    uint8_t digits[81];
    uint8_t givens[81];
    int order = 0;
    for (int i = 0; i < size * size && order <= 0; i++) {
        int row = rows[i / size];
        int column = columns[i % size];
        int cell = transposed ? column * size + row : row * size + column;
        if (i < size)
            label[made->solution.cells[cell]] = i + 1;
        digits[i] = label[made->solution.cells[cell]];
        givens[i] = label[made->puzzle.givens.cells[cell]];
        order = order ? order : digits[i] - best->solution.cells[i];
    }
    if (order < 0 || (order == 0 && memcmp(givens, &best->puzzle.givens, size * size) < 0)) {
        memcpy(&best->solution, digits, size * size);
        memcpy(&best->puzzle.givens, givens, size * size);
    }
}

static void check_against_every_transform(const solved *made)
{
    int size = made->puzzle.rules.size;
    static line_orders rows, columns;
    rows.count = columns.count = 0;
    list_orders(&rows, (uint8_t[9]){0}, 0, size, size / 3);
    list_orders(&columns, (uint8_t[9]){0}, 0, size, 3);
    solved best = {.solution = {{99}}};
    for (int transposed = 0; transposed <= (size == 9); transposed++) {
        for (int i = 0; i < rows.count * columns.count; i++)
            keep_if_less(&best, made, rows.lines[i % rows.count], columns.lines[i / rows.count],
                         transposed);
    }
    gp_canonical canonical;
    gp_canonicalise(&canonical, &made->puzzle, &made->solution);
    ck_assert_mem_eq(&canonical.solution, &best.solution, sizeof best.solution);
    ck_assert_mem_eq(&canonical.puzzle.givens, &best.puzzle.givens, sizeof best.solution);
}

START_TEST(the_canonical_form_is_the_least_of_all_transforms)
{
    gp_random random = {1};
    for (int i = 0; i < 100; i++) {
        solved made = random_puzzle((gp_rules){.size = 6}, &random);
        check_against_every_transform(&made);
    }
    solved plain = random_puzzle((gp_rules){.size = 9}, &random);
    solved tied = with_random_givens(plain.puzzle.rules, grid_of(MOST_SYMMETRIC), &random);
    check_against_every_transform(&plain);
    check_against_every_transform(&tied);
}
END_TEST

static solved moved(const solved *made, const uint8_t *source, const uint16_t *label)
{
    solved copy = *made;
    for (int cell = 0; cell < gp_rules_cell_count(&made->puzzle.rules); cell++) {
        copy.solution.cells[cell] = label[made->solution.cells[source[cell]]];
        copy.puzzle.givens.cells[cell] = label[made->puzzle.givens.cells[source[cell]]];
        if (cell < GP_MAX_SHAPED_CELLS && made->puzzle.rules.size <= GP_MAX_SHAPED_SIZE) {
            copy.puzzle.rules.region_of[cell] = made->puzzle.rules.region_of[source[cell]];
            copy.puzzle.rules.cage_of[cell] = made->puzzle.rules.cage_of[source[cell]];
        }
    }
    return copy;
}

static solved turned(const solved *made, int turn, gp_random *relabel)
{
    int size = made->puzzle.rules.size;
    uint16_t label[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16};
    uint8_t source[GP_MAX_CELLS] = {0};
    if (relabel)
        gp_random_shuffle(relabel, label + 1, size);
    for (int cell = 0; cell < size * size; cell++)
        source[cell] = gp_turn_cell(gp_square_lattice(size), turn, cell);
    return moved(made, source, label);
}

START_TEST(every_disguise_has_one_identity_and_maps_back)
{
    static line_orders orders;
    list_orders(&orders, (uint8_t[9]){0}, 0, 9, 3);
    gp_random random = {2};
    for (int i = 0; i < 2000; i++) {
        solved made = random_puzzle((gp_rules){.size = 9}, &random);
        if (i % 50 == 0)
            made = with_random_givens(made.puzzle.rules, grid_of(MOST_SYMMETRIC), &random);
        const uint8_t *rows = orders.lines[gp_random_below(&random, orders.count)];
        const uint8_t *columns = orders.lines[gp_random_below(&random, orders.count)];
        uint8_t source[81];
        for (int cell = 0; cell < 81; cell++)
            source[cell] = rows[cell / 9] * 9 + columns[cell % 9];
        solved swapped = moved(&made, source, (uint16_t[]){0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
        solved disguise = turned(&swapped, i % GP_TURN_COUNT, &random);
        REQUIRE(identity_of(&made).hash == identity_of(&disguise).hash, "puzzle %d", i);

        gp_canonical form;
        gp_canonicalise(&form, &disguise.puzzle, &disguise.solution);
        for (int cell = 0; cell < 81; cell++)
            REQUIRE(form.source_digit[form.puzzle.givens.cells[cell]] ==
                        disguise.puzzle.givens.cells[form.source_cell[cell]],
                    "puzzle %d", i);
    }
}
END_TEST

START_TEST(large_sizes_and_variants_are_the_same_when_turned_and_relabelled)
{
    gp_rules jigsaw = {.size = 5, .variant = GP_JIGSAW};
    const int regions[] = {0, 0, 0, 1, 1, 0, 0, 2, 1, 1, 3, 2, 2,
                           2, 1, 3, 3, 2, 4, 4, 3, 3, 4, 4, 4};
    ck_assert_int_eq(gp_rules_set_regions(&jigsaw, regions, 25, NULL), GP_OK);
    const gp_rules kinds[] = {{.size = 12},
                              {.size = 16},
                              {.size = 9, .variant = GP_HYPER},
                              {.size = 9, .variant = GP_DIAGONAL},
                              jigsaw};
    gp_random random = {3};
    for (size_t kind = 0; kind < GP_COUNT_OF(kinds); kind++) {
        solved made = random_puzzle(kinds[kind], &random);
        solved other = with_random_givens(kinds[kind], made.solution, &random);
        ck_assert(identity_of(&made).hash != identity_of(&other).hash);
        ck_assert(identity_of(&made).solution_hash == identity_of(&other).solution_hash);
        for (int turn = 0; turn < (kinds[kind].size == 12 ? 4 : 8); turn++) {
            solved disguise = turned(&made, turn, &random);
            REQUIRE(identity_of(&made).hash == identity_of(&disguise).hash, "%zu, %d", kind, turn);
        }
    }
}
END_TEST

static solved with_cage(solved made, int first, int second)
{
    made.puzzle.rules.variant = GP_KILLER;
    int sum = made.solution.cells[first] + made.solution.cells[second];
    ck_assert_int_eq(gp_rules_add_cage(&made.puzzle.rules, sum, (int[]){first, second}, 2, NULL),
                     GP_OK);
    return made;
}

START_TEST(a_killers_identity_covers_its_cages_in_any_order)
{
    gp_random random = {4};
    solved classic = random_puzzle((gp_rules){.size = 9}, &random);
    solved killer = with_cage(with_cage(classic, 0, 1), 40, 41);
    solved reordered = with_cage(with_cage(classic, 40, 41), 0, 1);
    solved rotated = turned(&reordered, 5, NULL);
    solved different = with_cage(with_cage(classic, 0, 1), 40, 49);
    ck_assert(identity_of(&killer).hash == identity_of(&rotated).hash);
    ck_assert(identity_of(&killer).hash != identity_of(&different).hash);
    ck_assert(identity_of(&killer).solution_hash == identity_of(&classic).solution_hash);
}
END_TEST

START_TEST(a_4x4_is_known_as_printed)
{
    solved made = {puzzle_of("1.3..........3.2"), grid_of("1234342121434312")};
    solved mirrored = turned(&made, 1, NULL);
    ck_assert(identity_of(&made).hash != identity_of(&mirrored).hash);
}
END_TEST

/* The expected values were worked out by a separate program from the documented layout. */
START_TEST(ids_never_change)
{
    solved made = {puzzle_of(PUZZLE), {{0}}};
    ck_assert_int_eq(gp_count_solutions(&made.puzzle, &made.solution), 1);
    gp_canonical canonical;
    gp_canonicalise(&canonical, &made.puzzle, &made.solution);
    gp_grid_text text = gp_grid_string(&canonical.puzzle.givens, gp_square_lattice(9));
    gp_identity identity = identity_of(&made);
    ck_assert_str_eq(text.text, CANONICAL);
    ck_assert_str_eq(identity.id, "05EJDAJMJVFP");
}
END_TEST

START_TEST(typed_ids_are_forgiven_their_case_and_lookalikes)
{
    char id[GP_ID_LENGTH + 1];
    ck_assert(gp_id_normalise(id, "o1il-abz"));
    ck_assert_str_eq(id, "0111ABZ");
    ck_assert(!gp_id_normalise(id, "U"));
    ck_assert(!gp_id_normalise(id, "0123456789ABC"));
    ck_assert(!gp_id_normalise(id, ""));
}
END_TEST

START_TEST(only_a_whole_id_spells_a_hash)
{
    uint64_t hash;
    ck_assert(gp_id_hash(&hash, "00000000010Z"));
    ck_assert_uint_eq(hash, 32 * 32 + 31);
    ck_assert(!gp_id_hash(&hash, "00000000010"));
    ck_assert(!gp_id_hash(&hash, "00000000010z"));
    ck_assert(!gp_id_hash(&hash, "00000000010ZU"));
}
END_TEST

SUITE(canonical_test, the_canonical_form_is_the_least_of_all_transforms,
      every_disguise_has_one_identity_and_maps_back,
      large_sizes_and_variants_are_the_same_when_turned_and_relabelled,
      a_killers_identity_covers_its_cages_in_any_order, a_4x4_is_known_as_printed, ids_never_change,
      only_a_whole_id_spells_a_hash, typed_ids_are_forgiven_their_case_and_lookalikes)
