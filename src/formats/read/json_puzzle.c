#include "formats/read/json_puzzle.h"

#include "base/text.h"
#include "formats/fpuzzles.h"
#include "formats/ipuz.h"
#include "formats/read/boards.h"
#include "formats/read/codes.h"
#include "formats/read/json_grid.h"
#include "formats/read/kind.h"
#include "formats/read/meaning.h"
#include "formats/read/source.h"
#include "formats/read/stated.h"
#include "formats/read/trial.h"
#include "grid/marks.h"

#include <stdio.h>
#include <string.h>

static const gp_json_spelling usual_spelling = {0};

/* Appends the numbers of a list, or of a list of lists. Returns false if it holds anything else. */
static bool gather_numbers(int *numbers, int *count, const json_t *list, bool may_nest)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        if (may_nest && json_is_array(item)
                ? !gather_numbers(numbers, count, item, false)
                : *count == GP_MAX_CELLS || !gp_json_as_int(&numbers[(*count)++], item))
            return false;
    }
    return json_is_array(list);
}

static gp_status read_regions(gp_entry *entry, const json_t *regions)
{
    if (json_is_string(regions))
        return gp_entry_state_regions(entry, json_string_value(regions));
    int labels[GP_MAX_CELLS];
    int count = 0;
    if (!gather_numbers(labels, &count, regions, true))
        return GP_REFUSE(entry, "\"regions\" must be a list with one number for each cell");
    return gp_rules_set_regions(&entry->puzzle.rules, labels, count, &entry->refusal);
}

static gp_status read_cages(gp_entry *entry, const json_t *cages)
{
    for (size_t i = 0; i < json_array_size(cages) || !json_is_array(cages); i++) {
        const json_t *cage = json_array_get(cages, i);
        int cells[GP_MAX_CELLS];
        int count = 0;
        int sum;
        if (!gp_json_as_int(&sum, json_object_get(cage, "sum")) ||
            !gather_numbers(cells, &count, json_object_get(cage, "cells"), false))
            return GP_REFUSE(
                entry,
                "cage %zu cannot be read; \"cages\" is a list of such as {\"sum\": 15, "
                "\"cells\": [0, 1, 9]}",
                i + 1);
        GP_TRY(gp_rules_add_cage(&entry->puzzle.rules, sum, cells, count, &entry->refusal));
    }
    return GP_OK;
}

static bool is_empty(const json_t *value)
{
    return json_is_null(value) ||
           ((json_is_array(value) || json_is_string(value)) && gp_json_row_length(value) == 0);
}

static void find_members(json_t *members[GP_MEANS_NONE], json_t *object)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        gp_meaning role = gp_meaning_of(json_object_iter_key(at));
        json_t *value = json_object_iter_value(at);
        /* A number under "puzzle" or "givens" is a count, if anything else holds the grid. */
        if (role == GP_MEANS_PUZZLE && json_is_number(value))
            continue;
        if (role != GP_MEANS_NONE && !members[role] && !is_empty(value))
            members[role] = value;
    }
    if (!members[GP_MEANS_PUZZLE])
        members[GP_MEANS_PUZZLE] = members[GP_MEANS_MAYBE_PUZZLE];
}

static gp_status read_mark(gp_entry *entry, const json_t *mark, size_t number)
{
    const char *key = json_string_value(json_object_get(mark, "kind"));
    const json_t *stated = json_object_get(mark, "value");
    int cells[GP_MAX_CELLS];
    int count = 0;
    int value = GP_NO_VALUE;
    if (!key || !gather_numbers(cells, &count, json_object_get(mark, "cells"), false) ||
        (stated && !json_is_null(stated) && (!gp_json_as_int(&value, stated) || value < 0)))
        return GP_REFUSE(entry,
                         "mark %zu cannot be read; \"marks\" is a list of such as {\"kind\": "
                         "\"white\", \"cells\": [0, 1]}",
                         number);
    int kind;
    GP_TRY(gp_mark_kind_parse(&kind, key, &entry->refusal));
    if (!entry->states_variant)
        entry->puzzle.rules.variant |= gp_mark_variant(kind);
    return gp_rules_add_mark(&entry->puzzle.rules, kind, cells, count, value, &entry->refusal);
}

static gp_status read_all_marked(gp_entry *entry, const json_t *stated)
{
    gp_rules *rules = &entry->puzzle.rules;
    gp_variant markable = gp_traits_of(rules->variant).markable;
    if (!stated || json_is_null(stated) || json_is_true(stated))
        return GP_OK;
    const size_t count = json_is_array(stated) ? json_array_size(stated) : !json_is_false(stated);
    gp_variant listed = GP_CLASSIC;
    for (size_t i = 0; i < count; i++) {
        const char *key = json_string_value(json_array_get(stated, i));
        gp_variant one;
        if (!key)
            return GP_REFUSE(entry, "\"all_marked\" must be true, false or a list of variants");
        GP_TRY(gp_variant_parse(&one, key, &entry->refusal));
        listed |= one;
    }
    /* One that is listed and cannot be all marked is passed on too, to be refused. */
    return gp_rules_mark_partly(rules, markable ^ listed, &entry->refusal);
}

/* With no variant stated, "marks" may be another program's pencil marks, which have no kinds. */
static gp_status read_marks(gp_entry *entry, const json_t *object)
{
    const json_t *marks = json_object_get(object, "marks");
    entry->lists_marks |= json_is_array(marks);
    if (!gp_traits_of(entry->puzzle.rules.variant).has_marks &&
        !json_object_get(json_array_get(marks, 0), "kind"))
        return GP_OK;
    for (size_t i = 0; i < json_array_size(marks); i++)
        GP_TRY(read_mark(entry, json_array_get(marks, i), i + 1));
    entry->states_variant = true;
    return read_all_marked(entry, json_object_get(object, "all_marked"));
}

static gp_status read_rules(gp_entry *entry, json_t *object, json_t *const *members)
{
    const char *variant = json_string_value(members[GP_MEANS_VARIANT]);
    gp_variant shaped = gp_variant_implied(members[GP_MEANS_REGIONS], members[GP_MEANS_CAGES]);
    if (members[GP_MEANS_VARIANT])
        GP_TRY(gp_entry_state_variant(entry, variant ? variant : ""));
    else
        entry->puzzle.rules.variant |= shaped;
    if (members[GP_MEANS_REGIONS])
        GP_TRY(read_regions(entry, members[GP_MEANS_REGIONS]));
    if (members[GP_MEANS_CAGES])
        GP_TRY(read_cages(entry, members[GP_MEANS_CAGES]));
    GP_TRY(read_marks(entry, object));
    entry->states_variant |= shaped != GP_CLASSIC;
    return GP_OK;
}

/* Such as "type": "killer", "rules": ["diagonal"] or "hyper": true. */
static gp_status read_kinds(gp_entry *entry, json_t *object)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_t *value = json_object_iter_value(at);
        if (json_is_true(value))
            GP_TRY(gp_entry_state_kind(entry, key));
        if (!gp_is_kind_heading(key))
            continue;
        if (json_is_string(value))
            GP_TRY(gp_entry_state_kind(entry, json_string_value(value)));
        for (size_t i = 0; json_is_string(json_array_get(value, i)); i++)
            GP_TRY(gp_entry_state_kind(entry, json_string_value(json_array_get(value, i))));
    }
    return GP_OK;
}

static gp_status read_givens(gp_entry *entry, const json_t *value)
{
    if (gp_read_code(entry, (gp_token){json_string_value(value), json_string_length(value)}))
        return entry->refusal.status;
    gp_grid givens;
    gp_variant board = gp_read_json_board(&givens, value);
    if (!board)
        return gp_read_json_grid(&entry->puzzle.givens, &entry->puzzle.rules.size, value,
                                 usual_spelling, "the puzzle", &entry->refusal);
    gp_entry_show_board(entry, board, &givens);
    return GP_OK;
}

/* "3x2" or [3, 2]. Anything else under that key is another program's. */
static gp_status read_box(gp_entry *entry, const json_t *box)
{
    int rows;
    int columns;
    if (!gp_json_as_int(&rows, json_array_get(box, 0)) ||
        !gp_json_as_int(&columns, json_array_get(box, 1)) || json_array_size(box) != 2)
        return json_is_string(box) && strpbrk(json_string_value(box), "xX\xC3")
                   ? gp_entry_state_box(entry, json_string_value(box))
                   : GP_OK;
    return gp_entry_state_box_sides(entry, rows, columns);
}

static gp_status read_solution(gp_entry *entry, const json_t *solution)
{
    if (gp_json_row_length(solution) == 0)
        return GP_OK;
    gp_grid grid;
    gp_variant board = gp_read_json_board(&grid, solution);
    if (board || entry->shown & GP_BOARDS)
        return gp_entry_state_board_solution(entry, &grid, board);
    int size;
    GP_TRY(
        gp_read_json_grid(&grid, &size, solution, usual_spelling, "the solution", &entry->refusal));
    return gp_entry_state_solution(entry, &grid, size);
}

/* A board's size is that of its grids, or else its width. */
static gp_status check_size(gp_entry *entry, const json_t *value)
{
    const int size = entry->puzzle.rules.size;
    const gp_lattice *lattice = gp_lattice_for(size, entry->puzzle.rules.variant | entry->shown);
    int stated;
    if (gp_json_as_int(&stated, value) && stated != size && stated != lattice->size &&
        stated != lattice->side)
        return GP_REFUSE(entry, "\"size\" is %d, but the puzzle is %dx%d; mend one", stated, size,
                         size);
    return GP_OK;
}

static void note_unread(gp_entry *entry, json_t *object, bool is_wrapping)
{
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        char name[sizeof entry->unread];
        if (gp_json_row_length(json_object_iter_value(at)) == 0 ||
            (!is_wrapping && gp_meaning_of(key) != GP_MEANS_NONE) || !gp_may_name_rule(key))
            continue;
        snprintf(name, sizeof name, "\"%.40s\"", key);
        gp_entry_note_unread(entry, name);
    }
}

/* Objects are cells only where there is one for every cell. A list of the givens alone, each with
 * its place, may be as long as a smaller grid. */
static bool has_known_shape(json_t *cells)
{
    json_t *first = json_array_get(cells, 0);
    if (!json_is_object(first))
        return cells && !json_is_object(cells);
    const int side = gp_side_of(json_array_size(cells));
    for (size_t i = 0; i < json_array_size(cells); i++) {
        int digit;
        if (gp_json_as_int(&digit, json_object_get(json_array_get(cells, i), "value")) &&
            digit > side && side < GP_SURE_SIZE)
            return false;
    }
    return side > 0 && gp_json_is_cell(first);
}

gp_status gp_refuse_json_nesting(gp_entry *entry)
{
    return GP_REFUSE(entry, "the JSON is nested more than %d deep; give the puzzles in one list",
                     GP_DEEPEST_NESTING);
}

static gp_status read_value(gp_entry *entry, json_t *value, int depth);

static gp_status read_object(gp_entry *entry, json_t *object, int depth)
{
    json_t *members[GP_MEANS_NONE] = {0};
    find_members(members, object);
    if (json_is_object(members[GP_MEANS_PUZZLE]) && !members[GP_MEANS_VARIANT] &&
        !members[GP_MEANS_REGIONS] && !members[GP_MEANS_CAGES] && !members[GP_MEANS_MARKS] &&
        !members[GP_MEANS_SOLUTION]) {
        GP_TRY(read_value(entry, members[GP_MEANS_PUZZLE], depth + 1)); /* {"data": {"puzzle"… */
        return read_kinds(entry, object);
    }
    if (!has_known_shape(members[GP_MEANS_PUZZLE]))
        return GP_REFUSE(entry,
                         "this JSON has no puzzle in a shape that gridpress reads; under "
                         "\"puzzle\", give a string of cells, a list of every cell or a list of "
                         "rows, or else give ipuz or f-puzzles JSON");
    gp_json_copy_text(entry->title, members[GP_MEANS_TITLE]);
    gp_json_copy_text(entry->source, members[GP_MEANS_SOURCE]);
    note_unread(entry, object, false);
    GP_TRY(read_givens(entry, members[GP_MEANS_PUZZLE]));
    GP_TRY(read_rules(entry, object, members));
    GP_TRY(read_kinds(entry, object));
    GP_TRY(check_size(entry, json_object_get(object, "size")));
    GP_TRY(read_box(entry, json_object_get(object, "box")));
    /* `solve` prints a count under "solutions". */
    json_t *solution = json_object_get(object, "solution");
    return read_solution(entry, solution ? solution : members[GP_MEANS_SOLUTION]);
}

static gp_status read_value(gp_entry *entry, json_t *value, int depth)
{
    if (depth > GP_DEEPEST_NESTING)
        return gp_refuse_json_nesting(entry);
    if (!json_is_object(value))
        return read_givens(entry, value);
    const char *version = json_string_value(json_object_get(value, "version"));
    if (json_is_array(json_object_get(value, "kind")) || (version && strstr(version, "ipuz")))
        return gp_read_ipuz(entry, value);
    return gp_is_fpuzzles(value) ? gp_read_fpuzzles(entry, value)
                                 : read_object(entry, value, depth);
}

gp_status gp_read_json_puzzle(gp_entry *entry, json_t *value)
{
    return read_value(entry, value, 0);
}

bool gp_read_json_givens(gp_grid *out, json_t *value)
{
    gp_entry entry;
    gp_entry_reset(&entry, 0);
    const bool is_read = gp_read_json_puzzle(&entry, value) == GP_OK;
    *out = entry.puzzle.givens;
    return is_read;
}

bool gp_json_is_whole(json_t *value)
{
    gp_entry entry;
    const gp_rules *rules = &entry.puzzle.rules;
    gp_entry_reset(&entry, 0);
    return gp_read_json_puzzle(&entry, value) == GP_OK &&
           (entry.states_variant || rules->cage_count || rules->has_regions || rules->mark_count ||
            gp_is_proper_as(&entry.puzzle.givens, rules->size, entry.shown));
}

json_t *gp_json_puzzle_member(json_t *object)
{
    json_t *members[GP_MEANS_NONE] = {0};
    find_members(members, object);
    return members[GP_MEANS_PUZZLE];
}

bool gp_json_is_cell(json_t *value)
{
    return gp_json_row_length(gp_json_puzzle_member(value)) <= 3 &&
           (json_object_get(value, "value") || json_object_get(value, "given") ||
            json_object_get(value, "style"));
}

gp_status gp_read_json_wrapping(gp_entry *entry, json_t *value)
{
    const char *variant = json_string_value(json_object_get(value, "variant"));
    note_unread(entry, value, true);
    return variant && *variant ? gp_entry_state_variant(entry, variant) : read_kinds(entry, value);
}
