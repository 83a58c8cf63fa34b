/* Jansson writes it, since with no spaces it makes a smaller QR code. */
#include "formats/fpuzzles.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

static json_t *place_of(int row, int column)
{
    return json_sprintf("R%dC%d", row, column);
}

static json_t *name_of(int cell, int size)
{
    return place_of(cell / size + 1, cell % size + 1);
}

static json_t *list_members(gp_cells cells, int size)
{
    json_t *list = json_array();
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        json_array_append_new(list, name_of(cell, size));
    return list;
}

static void add_item(json_t *document, const char *key, json_t *item)
{
    if (!json_object_get(document, key))
        json_object_set_new(document, key, json_array());
    json_array_append_new(json_object_get(document, key), item);
}

static void add_grid(json_t *document, const gp_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->rules;
    json_t *row = NULL;
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
        if (cell % rules->size == 0)
            add_item(document, "grid", row = json_array());
        const int given = puzzle->givens.cells[cell];
        json_t *item = given ? json_pack("{si sb}", "value", given, "given", true) : json_object();
        const int region = rules->has_regions
                               ? rules->region_of[cell]
                               : gp_fpuzzles_region(rules->size, rules->variant, cell);
        if (region != gp_fpuzzles_region(rules->size, GP_CLASSIC, cell))
            json_object_set_new(item, "region", json_integer(region));
        json_array_append_new(row, item);
    }
}

static void add_groups(json_t *document, const gp_rules *rules)
{
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    for (const gp_house *house = geometry->houses; house < geometry->houses + geometry->house_count;
         house++) {
        if (house->kind == GP_HOUSE_WINDOW)
            add_item(document, "extraregion",
                     json_pack("{so}", "cells", list_members(house->members, rules->size)));
    }
    for (const gp_cage *cage = geometry->cages; cage < geometry->cages + geometry->cage_count;
         cage++)
        add_item(document, "killercage",
                 json_pack("{so so}", "cells", list_members(cage->members, rules->size), "value",
                           json_sprintf("%d", cage->sum)));
    gp_geometry_release(geometry);
}

static json_t *list_cells(const gp_mark *mark, int count, int size)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, name_of(mark->cells[i], size));
    return list;
}

static json_t *item_of(const gp_fpuzzles_mark *form, const gp_mark *mark, const gp_rules *rules)
{
    const int size = rules->size;
    const int first = mark->cells[0];
    const int step = mark->cells[1] - first;
    if (form->shape == GP_FPUZZLES_CELL)
        return json_pack("{so}", "cell", name_of(first, size));
    if (form->shape == GP_FPUZZLES_OUTSIDE)
        return json_pack("{so so}", "cell",
                         abs(step) == 1 ? place_of(first / size + 1, 0)
                                        : place_of(0, first % size + 1),
                         "value", json_sprintf("%d", mark->value));
    json_t *cells = list_cells(mark, mark->cell_count, size);
    if (form->shape == GP_FPUZZLES_LINES)
        return json_pack("{s[o]}", "lines", cells);
    if (form->shape == GP_FPUZZLES_ARROW)
        return json_pack("{s[o] so}", "lines", cells, "cells", list_cells(mark, 1, size));
    if (form->shape == GP_FPUZZLES_SIGN)
        return json_pack("{so ss so*}", "cells", cells, "value", step > 0 ? ">" : "<", "angle",
                         abs(step) == 1 ? NULL : json_integer(90));
    const bool is_in_doubt = form->is_bar && !gp_fpuzzles_negatives_of(rules).difference;
    return json_pack("{so ss* so*}", "cells", cells, "value", form->is_implied ? NULL : form->value,
                     "bar", is_in_doubt ? json_true() : NULL);
}

static void add_rules(json_t *document, const gp_rules *rules)
{
    for (const gp_fpuzzles_flag *flag = gp_fpuzzles_flags; flag->key; flag++) {
        if (rules->variant & flag->variant)
            json_object_set_new(document, flag->key, json_true());
    }
    const gp_fpuzzles_negatives negatives = gp_fpuzzles_negatives_of(rules);
    if (negatives.difference)
        json_object_set_new(document, "nonconsecutive", json_true());
    for (int i = 0; i < GP_FPUZZLES_LISTED; i++) {
        if (negatives.listed[i])
            add_item(document, "negative", json_string(gp_fpuzzles_negative_names[i]));
    }
    add_groups(document, rules);
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        const gp_fpuzzles_mark *form = gp_fpuzzles_marks;
        while (strcmp(form->kind, gp_mark_kind_of(mark->kind)->key) != 0)
            form++;
        add_item(document, form->key, item_of(form, mark, rules));
    }
}

void gp_fpuzzles_write(gp_buffer *out, const gp_record *record, gp_player_extras extras)
{
    const gp_rules *rules = &record->puzzle.rules;
    json_t *document = json_pack("{si so* so*}", "size", rules->size, "title",
                                 json_string(extras.title), "ruleset", json_string(extras.rules));
    add_grid(document, &record->puzzle);
    add_rules(document, rules);
    for (int cell = 0; cell < gp_rules_cell_count(rules) && extras.with_solution; cell++)
        add_item(document, "solution", json_integer(record->solution.cells[cell]));
    char *text = json_dumps(document, JSON_COMPACT | JSON_ENSURE_ASCII);
    if (!text)
        abort();
    gp_buffer_puts(out, text);
    free(text);
    json_decref(document);
}
