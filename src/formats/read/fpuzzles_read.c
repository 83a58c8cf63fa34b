/* Any key may be a rule, even one that only draws, so one that is not known here is refused. */
#include "formats/fpuzzles.h"

#include "base/text.h"
#include "formats/read/json_grid.h"
#include "formats/read/stated.h"
#include "grid/marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUARTER_TURN 90

static gp_status refuse_rule(gp_entry *entry, const char *how, const char *key)
{
    return GP_REFUSE(entry,
                     "this f-puzzles puzzle has %s\"%.40s\", which gridpress cannot use; remove it "
                     "there if it is no part of the rules",
                     how, key);
}

static gp_status refuse_item(gp_entry *entry, const char *key)
{
    return GP_REFUSE(entry,
                     "an item of \"%s\" cannot be read; its cells must be in the grid, and written "
                     "as \"R1C1\"",
                     key);
}

static bool says_nothing(const json_t *value)
{
    return !value || json_is_null(value) || json_is_false(value) ||
           (json_is_integer(value) && json_integer_value(value) == 0) ||
           ((json_is_array(value) || json_is_string(value)) && gp_json_row_length(value) == 0);
}

/* From 0, so that outside is -1. */
static bool read_place(int *row, int *column, const json_t *name)
{
    const char *text = json_string_value(name);
    char *end;
    if (!text || (text[0] | 0x20) != 'r' || strlen(text) > strlen("R16C16"))
        return false;
    *row = (int)strtol(text + 1, &end, 10) - 1;
    if ((*end | 0x20) != 'c')
        return false;
    *column = (int)strtol(end + 1, &end, 10) - 1;
    return !*end;
}

static bool is_within(int line, int size)
{
    return line >= 0 && line < size;
}

/* Takes one name, or a list of them. */
static bool read_group(gp_cell_group *out, const json_t *names, int size)
{
    const size_t count = json_is_array(names) ? json_array_size(names) : 1;
    for (out->count = 0; (size_t)out->count < count; out->count++) {
        int row;
        int column;
        if (out->count == GP_MAX_CELLS ||
            !read_place(&row, &column,
                        json_is_array(names) ? json_array_get(names, (size_t)out->count) : names) ||
            !is_within(row, size) || !is_within(column, size))
            return false;
        out->cells[out->count] = row * size + column;
    }
    return count > 0;
}

static gp_status read_regions(gp_entry *entry, const int *labels)
{
    gp_rules *rules = &entry->puzzle.rules;
    const int count = rules->size * rules->size;
    const gp_variant shapes[] = {GP_CLASSIC, GP_TALL_BOXES};
    for (size_t i = 0; i < GP_COUNT_OF(shapes); i++) {
        bool is_alike = true;
        for (int cell = 0; cell < count && is_alike; cell++) {
            int first = 0;
            while (labels[first] != labels[cell])
                first++;
            int usual = 0;
            while (gp_fpuzzles_region(rules->size, shapes[i], usual) !=
                   gp_fpuzzles_region(rules->size, shapes[i], cell))
                usual++;
            is_alike = first == usual;
        }
        if (is_alike) {
            entry->shown = shapes[i];
            return GP_OK;
        }
    }
    rules->variant |= gp_variant_implied(true, false);
    return gp_rules_set_regions(rules, labels, count, &entry->refusal);
}

static gp_status read_cell(gp_entry *entry, int cell, int *region, const json_t *item)
{
    const int size = entry->puzzle.rules.size;
    const json_t *value = json_object_get(item, "value");
    const json_t *stated = json_object_get(item, "region");
    int digit = 0;
    *region = gp_fpuzzles_region(size, GP_CLASSIC, cell);
    if (!says_nothing(json_object_get(item, "givenPencilMarks")))
        return refuse_rule(entry, "", "givenPencilMarks");
    if (stated && !gp_json_as_int(region, stated))
        return refuse_rule(entry, "a cell with no ", "region");
    if (!json_is_object(item) || (!says_nothing(value) && !gp_json_as_int(&digit, value)) ||
        digit < 0 || digit > size)
        return GP_REFUSE(entry, "the \"value\" of %s must be from 1 to %d",
                         gp_cell_name(gp_square_lattice(size), cell, GP_NOTATION_RC).text, size);
    const bool is_given = !says_nothing(json_object_get(item, "given"));
    (is_given ? &entry->puzzle.givens : &entry->entered)->cells[cell] = (uint8_t)digit;
    entry->has_entered |= digit && !is_given;
    if (!says_nothing(json_object_get(item, "c")) || !says_nothing(json_object_get(item, "cArray")))
        gp_entry_note_unread(entry, "shading");
    return GP_OK;
}

static gp_status read_grid(gp_entry *entry, const json_t *rows)
{
    const size_t side = json_array_size(rows);
    GP_TRY(gp_json_check_square(rows, "the \"grid\"", &entry->refusal));
    int labels[GP_MAX_CELLS] = {0};
    entry->puzzle.rules.size = (int)side;
    entry->entered = (gp_grid){{0}};
    for (size_t cell = 0; cell < side * side; cell++)
        GP_TRY(read_cell(entry, (int)cell, &labels[cell],
                         json_array_get(json_array_get(rows, cell / side), cell % side)));
    return read_regions(entry, labels);
}

static gp_status read_cages(gp_entry *entry, const json_t *cages)
{
    gp_rules *rules = &entry->puzzle.rules;
    for (size_t i = 0; i < json_array_size(cages); i++) {
        const json_t *item = json_array_get(cages, i);
        gp_cell_group cage;
        int sum;
        if (!read_group(&cage, json_object_get(item, "cells"), rules->size))
            return refuse_item(entry, "killercage");
        if (!gp_json_as_int(&sum, json_object_get(item, "value")))
            return refuse_rule(entry, "no sum in a ", "killercage");
        rules->variant |= gp_variant_implied(false, true);
        GP_TRY(gp_rules_add_cage(rules, sum, cage.cells, cage.count, &entry->refusal));
    }
    return GP_OK;
}

/* Extra regions must be the four windows, each once. */
static gp_status read_windows(gp_entry *entry, const json_t *regions)
{
    const gp_rules hyper = {.size = entry->puzzle.rules.size,
                            .variant = gp_variant_with_houses(false, true)};
    if (json_array_size(regions) == 0)
        return GP_OK;
    if (gp_check_size(hyper.size, hyper.variant, NULL) != GP_OK)
        return refuse_rule(entry, "", "extraregion");
    const gp_geometry *geometry = gp_geometry_acquire(&hyper);
    size_t windows = 0;
    bool has_all = true;
    for (int house = 0; house < geometry->house_count; house++) {
        bool is_listed = geometry->houses[house].kind != GP_HOUSE_WINDOW;
        windows += !is_listed;
        for (size_t i = 0; i < json_array_size(regions) && !is_listed; i++) {
            gp_cell_group region;
            is_listed = read_group(&region, json_object_get(json_array_get(regions, i), "cells"),
                                   hyper.size) &&
                        gp_is_house(&geometry->houses[house], &region);
        }
        has_all &= is_listed;
    }
    gp_geometry_release(geometry);
    entry->puzzle.rules.variant |= hyper.variant;
    return has_all && windows == json_array_size(regions)
               ? GP_OK
               : refuse_rule(entry, "houses other than hyper's windows in ", "extraregion");
}

static gp_status add_mark(gp_entry *entry, const gp_fpuzzles_mark *form, const gp_cell_group *mark,
                          int value)
{
    gp_rules *rules = &entry->puzzle.rules;
    int kind;
    GP_TRY(gp_mark_kind_parse(&kind, form->kind, &entry->refusal));
    rules->variant |= gp_mark_variant(kind);
    return gp_rules_add_mark(rules, kind, mark->cells, mark->count, value, &entry->refusal);
}

static gp_status read_lines(gp_entry *entry, const gp_fpuzzles_mark *form, const json_t *item)
{
    const int size = entry->puzzle.rules.size;
    const json_t *lines = json_object_get(item, "lines");
    const bool is_arrow = form->shape == GP_FPUZZLES_ARROW;
    gp_cell_group circle;
    if (json_array_size(lines) == 0 ||
        (is_arrow && !read_group(&circle, json_object_get(item, "cells"), size)))
        return refuse_item(entry, form->key);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        gp_cell_group line;
        if (!read_group(&line, json_array_get(lines, i), size))
            return refuse_item(entry, form->key);
        if (is_arrow && (circle.count > 1 || circle.cells[0] != line.cells[0]))
            return refuse_rule(entry, "a sum of several digits in an ", form->key);
        GP_TRY(add_mark(entry, form, &line, GP_NO_VALUE));
    }
    return GP_OK;
}

static gp_status read_outside(gp_entry *entry, const gp_fpuzzles_mark *form, const json_t *item)
{
    const int size = entry->puzzle.rules.size;
    int row;
    int column;
    int sum;
    if (!read_place(&row, &column, json_object_get(item, "cell")) ||
        is_within(row, size) == is_within(column, size))
        return refuse_item(entry, form->key);
    if (!gp_json_as_int(&sum, json_object_get(item, "value")) || sum < 0)
        return refuse_rule(entry, "no sum in a ", form->key);
    gp_cell_group line = {.count = size};
    for (int i = 0; i < size; i++)
        line.cells[i] = is_within(row, size) ? row * size + i : i * size + column;
    return add_mark(entry, form, &line, sum);
}

/* Puts last the cell that the sign points at. Returns false for any other text. */
static bool point_sign(gp_cell_group *pair, const json_t *item, int size)
{
    static const char *const clockwise[] = {">", "v", "<", "^"};
    const int steps[] = {1, size, -1, -size};
    const char *text = json_string_value(json_object_get(item, "value"));
    const json_t *turned = json_object_get(item, "angle");
    int angle = 0;
    if (!text || pair->count != 2 || (!says_nothing(turned) && !gp_json_as_int(&angle, turned)) ||
        angle % QUARTER_TURN)
        return false;
    for (int turn = 0; turn < 4; turn++) {
        const int step = steps[(turn + angle / QUARTER_TURN % 4 + 4) % 4];
        if (strcmp(text, clockwise[turn]) != 0 || abs(pair->cells[1] - pair->cells[0]) != abs(step))
            continue;
        if (pair->cells[1] - pair->cells[0] != step)
            pair->cells[0] = pair->cells[1];
        pair->cells[1] = pair->cells[0] + step;
        return true;
    }
    return false;
}

static bool has_value(const gp_fpuzzles_mark *form, const json_t *item)
{
    const json_t *value = json_object_get(item, "value");
    char text[16];
    snprintf(text, sizeof text, "%g", json_number_value(value));
    if (!form->value || (says_nothing(value) && !json_is_number(value)))
        return !form->value || form->is_implied;
    return gp_same_name(json_is_string(value) ? json_string_value(value) : text, form->value);
}

static gp_status read_mark(gp_entry *entry, const char *key, const json_t *item, bool has_bars)
{
    const bool is_bar = has_bars || json_is_true(json_object_get(item, "bar"));
    const gp_fpuzzles_mark *form = NULL;
    for (const gp_fpuzzles_mark *row = gp_fpuzzles_marks; row->key; row++) {
        if (strcmp(row->key, key) == 0 && has_value(row, item) && (is_bar || !row->is_bar))
            form = row;
    }
    if (!form)
        return refuse_rule(entry, "an unusual value in ", key);
    if (form->shape == GP_FPUZZLES_OUTSIDE)
        return read_outside(entry, form, item);
    if (form->shape == GP_FPUZZLES_LINES || form->shape == GP_FPUZZLES_ARROW)
        return read_lines(entry, form, item);
    const int size = entry->puzzle.rules.size;
    gp_cell_group mark;
    const bool is_placed = read_group(
        &mark, json_object_get(item, form->shape == GP_FPUZZLES_CELL ? "cell" : "cells"), size);
    if (form->shape == GP_FPUZZLES_SIGN && !(is_placed && point_sign(&mark, item, size)))
        return refuse_rule(entry, "more than greater-than signs in ", key);
    return is_placed ? add_mark(entry, form, &mark, GP_NO_VALUE) : refuse_item(entry, key);
}

static gp_status read_negatives(gp_entry *entry, gp_fpuzzles_negatives *out, const json_t *document)
{
    const json_t *listed = json_object_get(document, "negative");
    *out = (gp_fpuzzles_negatives){.difference =
                                       !says_nothing(json_object_get(document, "nonconsecutive"))};
    for (size_t i = 0; i < json_array_size(listed); i++) {
        const char *name = json_string_value(json_array_get(listed, i));
        int index;
        if (!name || gp_choose_name(&index, name, "", gp_fpuzzles_negative_names,
                                    GP_FPUZZLES_LISTED, NULL) != GP_OK)
            return refuse_rule(entry, "the negative rule ", name ? name : "");
        out->listed[index] = true;
    }
    return GP_OK;
}

static gp_status read_flags(gp_entry *entry, const json_t *document)
{
    gp_variant *variant = &entry->puzzle.rules.variant;
    for (const gp_fpuzzles_flag *flag = gp_fpuzzles_flags; flag->key; flag++)
        *variant |= says_nothing(json_object_get(document, flag->key)) ? 0 : flag->variant;
    for (const gp_fpuzzles_flag *flag = gp_fpuzzles_flags; flag->key; flag++) {
        if (*variant & flag->variant && says_nothing(json_object_get(document, flag->key)))
            return refuse_rule(entry, "one diagonal without ", flag->key);
    }
    return GP_OK;
}

/* SudokuPad takes a cage such as "solution: 123…" as a note, and does not draw it. */
static bool holds_only_notes(const json_t *cages)
{
    for (size_t i = 0; i < json_array_size(cages); i++) {
        const char *text = json_string_value(json_object_get(json_array_get(cages, i), "value"));
        if (!text || !gp_matches_any(text, (const char *[]){"solution: *", "title: *", "author: *",
                                                            "msgcorrect: *", NULL}))
            return false;
    }
    return json_is_array(cages);
}

static gp_status read_key(gp_entry *entry, const char *key, const json_t *value, bool has_bars)
{
    static const char *const plain[] = {"size",
                                        "title",
                                        "author",
                                        "ruleset",
                                        "nonconsecutive",
                                        "solution",
                                        "highlightConflicts",
                                        "disabledlogic",
                                        "truecandidates*",
                                        NULL};
    static const char *const lists[] = {"grid", "negative", "killercage", "extraregion"};
    bool is_read = says_nothing(value) || (key[0] >= 'a' && gp_matches_any(key, plain)) ||
                   (strcmp(key, "cage") == 0 && holds_only_notes(value));
    for (size_t i = 0; i < GP_COUNT_OF(lists); i++)
        is_read |= strcmp(lists[i], key) == 0 && json_is_array(value);
    for (const gp_fpuzzles_flag *flag = gp_fpuzzles_flags; flag->key; flag++)
        is_read |= strcmp(flag->key, key) == 0;
    const gp_fpuzzles_mark *form = gp_fpuzzles_marks;
    while (form->key && strcmp(form->key, key) != 0)
        form++;
    if (!form->key || !json_is_array(value))
        return is_read ? GP_OK : refuse_rule(entry, "", key);
    for (size_t i = 0; i < json_array_size(value); i++)
        GP_TRY(read_mark(entry, key, json_array_get(value, i), has_bars));
    return GP_OK;
}

/* A setter may have saved part of it, which is left aside. */
static gp_status read_solution(gp_entry *entry, const json_t *solution)
{
    gp_grid grid;
    int size;
    if (!solution || gp_read_json_grid(&grid, &size, solution, (gp_json_spelling){0}, "", NULL) ||
        !gp_grid_is_full(&grid, size))
        return GP_OK;
    return gp_entry_state_solution(entry, &grid, size);
}

gp_status gp_read_fpuzzles(gp_entry *entry, json_t *document)
{
    gp_fpuzzles_negatives negatives;
    entry->states_variant = entry->lists_marks = true;
    GP_TRY(read_grid(entry, json_object_get(document, "grid")));
    GP_TRY(read_negatives(entry, &negatives, document));
    const bool has_bars = negatives.difference && !negatives.listed[GP_FPUZZLES_RATIO] &&
                          says_nothing(json_object_get(document, "ratio"));
    for (void *at = json_object_iter(document); at; at = json_object_iter_next(document, at))
        GP_TRY(read_key(entry, json_object_iter_key(at), json_object_iter_value(at), has_bars));
    GP_TRY(read_flags(entry, document));
    GP_TRY(read_windows(entry, json_object_get(document, "extraregion")));
    GP_TRY(read_cages(entry, json_object_get(document, "killercage")));
    GP_TRY(gp_fpuzzles_add_negatives(&entry->puzzle.rules, negatives, &entry->refusal));
    gp_json_copy_text(entry->title, json_object_get(document, "title"));
    gp_json_copy_text(entry->source, json_object_get(document, "author"));
    if (!says_nothing(json_object_get(document, "ruleset")))
        gp_entry_note_unread(entry, "\"ruleset\"");
    return read_solution(entry, json_object_get(document, "solution"));
}

/* Other programs' grids of objects have a value in every cell, and no "given" that is true. */
bool gp_is_fpuzzles(const json_t *value)
{
    const json_t *rows = json_object_get(value, "grid");
    for (size_t row = 0; row < json_array_size(rows) && json_object_get(value, "size"); row++) {
        const json_t *cells = json_array_get(rows, row);
        for (size_t i = 0; i < json_array_size(cells); i++) {
            const json_t *cell = json_array_get(cells, i);
            if (json_is_true(json_object_get(cell, "given")) ||
                (json_is_object(cell) &&
                 json_object_size(cell) == (json_object_get(cell, "region") != NULL)))
                return true;
        }
    }
    return false;
}
