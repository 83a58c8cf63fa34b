#include "grid/rules.h"

#include "base/bits.h"
#include "base/text.h"
#include "grid/marks.h"

#include <stdio.h>
#include <string.h>

bool gp_box_shape(int size, int *rows, int *columns)
{
    static const uint8_t box_rows[GP_MAX_SIZE + 1] = {
        [4] = 2, [6] = 2, [8] = 2, [9] = 3, [10] = 2, [12] = 3, [16] = 4};
    *rows = box_rows[size];
    *columns = *rows ? size / *rows : 0;
    return *rows != 0;
}

bool gp_rules_box_shape(const gp_rules *rules, int *rows, int *columns)
{
    bool is_tall = rules->variant & GP_TALL_BOXES;
    return gp_box_shape(rules->has_regions ? 0 : rules->size, is_tall ? columns : rows,
                        is_tall ? rows : columns);
}

int gp_region_of(const gp_rules *rules, int cell)
{
    const int size = rules->size;
    int rows;
    int columns;
    if (gp_rules_box_shape(rules, &rows, &columns))
        return cell / size / rows * rows + cell % size / columns;
    return rules->has_regions ? rules->region_of[cell] : cell / size;
}

gp_status gp_box_parse(int *size, gp_variant *tall, const char *text, gp_error *error)
{
    char shape[4] = "";
    int length = 0;
    sscanf(text, " %1[2-5] %*1[xX] %1[2-5] %n", &shape[0], &shape[2], &length);
    if (!length) /* word processors type a multiplication sign */
        sscanf(text, " %1[2-5] \u00D7 %1[2-5] %n", &shape[0], &shape[2], &length);
    int rows = shape[0] - '0';
    int columns = shape[2] - '0';
    int least;
    int most;
    if (!length || text[length] || rows * columns > GP_MAX_SIZE ||
        !gp_box_shape(rows * columns, &least, &most))
        return GP_FAIL(error, GP_INVALID,
                       "\"%.60s\" is not a box's rows by its columns; use 2x2, 2x3, 2x4, 3x3, 2x5, "
                       "3x4 or 4x4, or one of those the other way round",
                       text);
    *size = rows * columns;
    *tall = rows > columns ? GP_TALL_BOXES : 0;
    return GP_OK;
}

static gp_name name_of(const gp_rules *rules, int cell)
{
    return gp_cell_name(gp_lattice_of(rules), cell, GP_NOTATION_RC);
}

static gp_cells cells_labelled(const gp_rules *rules, const uint8_t *labels, int label)
{
    gp_cells cells = {{0}};
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        if (labels[cell] == label)
            gp_cells_add(&cells, cell);
    }
    return cells;
}

static gp_name name_of_first(const gp_rules *rules, gp_cells cells)
{
    return name_of(rules, gp_cells_pop(&cells));
}

static gp_status check_shaped(const gp_rules *rules, gp_error *error)
{
    if (!(rules->variant & (GP_JIGSAW | GP_KILLER)))
        return GP_FAIL(
            error, GP_INVALID, "a %s puzzle has no regions or cages; set the variant to %s or %s",
            gp_variant_name(rules->variant).text, gp_variant_key(rules->variant | GP_JIGSAW).text,
            gp_variant_key(rules->variant | GP_KILLER).text);
    return gp_check_size(rules->size, rules->variant, error);
}

static gp_status check_regions(const gp_rules *rules, gp_error *error)
{
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        int count = gp_cells_count(cells_labelled(rules, rules->region_of, rules->region_of[cell]));
        if (count != rules->size)
            return GP_FAIL(error, GP_INVALID,
                           "the region at %s is the wrong size: it has %d cell%s, and each region "
                           "must have %d",
                           name_of(rules, cell).text, count, gp_plural(count), rules->size);
    }
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        if (rules->region_of[cell] >= rules->size)
            return GP_FAIL(error, GP_INVALID, "the regions must be numbered from 0 to %d",
                           rules->size - 1);
    }
    return GP_OK;
}

gp_status gp_rules_set_regions(gp_rules *rules, const int *labels, int count, gp_error *error)
{
    GP_TRY(check_shaped(rules, error));
    if (count != gp_rules_cell_count(rules))
        return GP_FAIL(error, GP_INVALID,
                       "the regions list has %d entries; give one for each of the %d cells", count,
                       gp_rules_cell_count(rules));
    uint8_t region_count = 0;
    for (int cell = 0; cell < count; cell++) {
        int first = 0;
        while (labels[first] != labels[cell])
            first++;
        rules->region_of[cell] = first == cell ? region_count++ : rules->region_of[first];
    }
    rules->has_regions = true;
    rules->variant |= GP_JIGSAW;
    return check_regions(rules, error);
}

static gp_status check_cage(const gp_rules *rules, gp_cells cells, int sum, gp_error *error)
{
    int count = gp_cells_count(cells);
    if (count == 0)
        return GP_FAIL(error, GP_INVALID, "the cage with sum %d has no cells; list them", sum);
    if (count > rules->size)
        return GP_FAIL(error, GP_INVALID,
                       "the cage at %s has %d cells; digits cannot repeat in a cage, so it can "
                       "have at most %d",
                       name_of_first(rules, cells).text, count, rules->size);
    int lowest = count * (count + 1) / 2;
    int highest = count * (rules->size + 1) - lowest;
    if (sum < lowest || sum > highest)
        return GP_FAIL(error, GP_INVALID,
                       "the cage at %s has an impossible sum, %d; with %d cell%s it must be from "
                       "%d to %d",
                       name_of_first(rules, cells).text, sum, count, gp_plural(count), lowest,
                       highest);
    return GP_OK;
}

gp_status gp_rules_add_cage(gp_rules *rules, int sum, const int *cells, int count, gp_error *error)
{
    GP_TRY(check_shaped(rules, error));
    int cell_count = gp_rules_cell_count(rules);
    gp_cells members = {{0}};
    for (int i = 0; i < count; i++) {
        int cell = cells[i];
        if (cell < 0 || cell >= cell_count)
            return GP_FAIL(error, GP_INVALID,
                           "the cage with sum %d names cell %d, which is off the grid; cells run "
                           "from 0 to %d",
                           sum, cell, cell_count - 1);
        if (gp_cells_has(&members, cell))
            return GP_FAIL(error, GP_INVALID, "the cage with sum %d lists %s twice; list it once",
                           sum, name_of(rules, cell).text);
        if (rules->cage_count > 0 && rules->cage_of[cell] != GP_NO_CAGE)
            return GP_FAIL(error, GP_INVALID,
                           "the cages with sums %d and %d overlap at %s; a cell can be in one cage "
                           "only",
                           rules->cage_sums[rules->cage_of[cell]], sum, name_of(rules, cell).text);
        gp_cells_add(&members, cell);
    }
    GP_TRY(check_cage(rules, members, sum, error));
    if (rules->cage_count == 0)
        memset(rules->cage_of, GP_NO_CAGE, (size_t)cell_count);
    for (int i = 0; i < count; i++)
        rules->cage_of[cells[i]] = (uint8_t)rules->cage_count;
    rules->cage_sums[rules->cage_count++] = (uint8_t)sum;
    return GP_OK;
}

static gp_status check_cages(const gp_rules *rules, gp_error *error)
{
    int total = 0;
    int covered = 0;
    for (int cage = 0; cage < rules->cage_count; cage++) {
        gp_cells cells = cells_labelled(rules, rules->cage_of, cage);
        GP_TRY(check_cage(rules, cells, rules->cage_sums[cage], error));
        total += rules->cage_sums[cage];
        covered += gp_cells_count(cells);
    }
    int cell_count = gp_rules_cell_count(rules);
    if (covered + gp_cells_count(cells_labelled(rules, rules->cage_of, GP_NO_CAGE)) != cell_count)
        return GP_FAIL(error, GP_INVALID, "a cell belongs to a cage that has no sum");
    int grid_total = cell_count * (rules->size + 1) / 2;
    if (covered == cell_count && total != grid_total)
        return GP_FAIL(error, GP_INVALID,
                       "the cage sums are impossible: they add up to %d, but a full grid adds up "
                       "to %d; look for a sum that is out by %d",
                       total, grid_total,
                       total > grid_total ? total - grid_total : grid_total - total);
    return GP_OK;
}

gp_status gp_rules_check(const gp_rules *rules, gp_error *error)
{
    if (rules->variant > (GP_EVERY_VARIANT | GP_TALL_BOXES) ||
        (unsigned)rules->mark_count > GP_MAX_MARKS ||
        (unsigned)rules->cage_count > GP_MAX_SHAPED_CELLS)
        return GP_FAIL(error, GP_INVALID, "the puzzle's rules are damaged");
    GP_TRY(gp_check_size(rules->size, rules->variant, error));
    gp_traits traits = gp_traits_of(rules->variant);
    if (traits.needs_regions && !rules->has_regions)
        return GP_FAIL(error, GP_INVALID, "a %s puzzle needs its regions; add \"regions\"",
                       gp_variant_key(rules->variant).text);
    if (traits.has_cages && rules->cage_count == 0)
        return GP_FAIL(error, GP_INVALID, "a %s puzzle needs its cages; add \"cages\"",
                       gp_variant_name(rules->variant).text);
    if (!traits.has_cages && rules->cage_count > 0)
        return GP_FAIL(error, GP_INVALID, "only a killer has cages; set the variant to %s",
                       gp_variant_name(rules->variant | GP_KILLER).text);
    if (rules->has_regions) {
        GP_TRY(check_shaped(rules, error));
        GP_TRY(check_regions(rules, error));
    }
    GP_TRY(gp_check_marks(rules, error));
    return rules->cage_count > 0 ? check_cages(rules, error) : GP_OK;
}

/* Relabels in order of first appearance, and notes each new label's old one. */
static void relabel(uint8_t *labels, int cell_count, uint8_t *old_labels)
{
    uint8_t new_plus_one[GP_MAX_SHAPED_CELLS] = {0};
    uint8_t count = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        uint8_t old = labels[cell];
        if (old == GP_NO_CAGE)
            continue;
        if (!new_plus_one[old]) {
            old_labels[count] = old;
            new_plus_one[old] = ++count;
        }
        labels[cell] = (uint8_t)(new_plus_one[old] - 1);
    }
}

void gp_rules_renumber(gp_rules *rules)
{
    uint8_t old_labels[GP_MAX_SHAPED_CELLS] = {0};
    gp_sort_marks(rules);
    if (rules->has_regions)
        relabel(rules->region_of, gp_rules_cell_count(rules), old_labels);
    if (rules->cage_count == 0)
        return;
    relabel(rules->cage_of, gp_rules_cell_count(rules), old_labels);
    uint8_t old_sums[GP_MAX_SHAPED_CELLS];
    memcpy(old_sums, rules->cage_sums, sizeof old_sums);
    for (int cage = 0; cage < rules->cage_count; cage++)
        rules->cage_sums[cage] = old_sums[old_labels[cage]];
}

bool gp_rules_equal(const gp_rules *a, const gp_rules *b)
{
    return a->size == b->size && a->variant == b->variant && a->cage_count == b->cage_count &&
           a->has_regions == b->has_regions && a->partly_marked == b->partly_marked &&
           a->mark_count == b->mark_count &&
           memcmp(a->marks, b->marks, (size_t)a->mark_count * sizeof *a->marks) == 0 &&
           memcmp(a->region_of, b->region_of, sizeof a->region_of) == 0 &&
           memcmp(a->cage_of, b->cage_of, sizeof a->cage_of) == 0 &&
           memcmp(a->cage_sums, b->cage_sums, sizeof a->cage_sums) == 0;
}

gp_name gp_box_name(int size, gp_variant variant)
{
    int rows;
    int columns;
    gp_rules_box_shape(&(gp_rules){.size = size, .variant = variant}, &rows, &columns);
    gp_name name;
    snprintf(name.text, sizeof name.text, "%dx%d", rows, columns);
    return name;
}
