/* ipuz says what a puzzle is twice: by its kinds, and by its zones and cages. Both are read, and
 * anything that would add a rule of another sort is refused. */
#include "formats/ipuz.h"

#include "base/text.h"
#include "formats/html_text.h"
#include "formats/read/json_grid.h"
#include "formats/read/stated.h"

#include <stdio.h>
#include <string.h>

/* The specification's sudoku count places from 1, but some programs count from 0. */
static bool holds_zero(const json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (holds_zero(json_array_get(value, i)))
            return true;
    }
    if (json_is_object(value))
        return holds_zero(json_object_get(value, "cells")) ||
               holds_zero(json_object_get(value, "rect"));
    return json_is_number(value) && json_number_value(value) == 0;
}

static bool read_place(int *row, int *column, const json_t *list, size_t at, int origin, int size)
{
    if (!gp_json_as_int(column, json_array_get(list, at)) ||
        !gp_json_as_int(row, json_array_get(list, at + 1)))
        return false;
    *row -= origin;
    *column -= origin;
    return *row >= 0 && *row < size && *column >= 0 && *column < size;
}

static bool read_group(gp_cell_group *out, const json_t *spec, int origin, int size)
{
    const json_t *rect = json_object_get(spec, "rect");
    const json_t *cells = json_object_get(spec, "cells");
    int top, left, bottom, right;
    out->count = 0;
    if (rect) {
        if (!read_place(&top, &left, rect, 0, origin, size) ||
            !read_place(&bottom, &right, rect, 2, origin, size))
            return false;
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++)
                out->cells[out->count++] = row * size + column;
        }
    }
    for (size_t i = 0; i < json_array_size(cells); i++) {
        if (out->count == GP_MAX_CELLS ||
            !read_place(&top, &left, json_array_get(cells, i), 0, origin, size))
            return false;
        out->cells[out->count++] = top * size + left;
    }
    return out->count > 0;
}

static bool find_variant(gp_variant *out, const char *kind)
{
    if (gp_same_name(kind, "sudoku/wordoku"))
        kind = "sudoku";
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        const char *known = gp_variant_row_of(*out = gp_variant_at(i))->ipuz_kind;
        if (known && gp_same_name(kind, known))
            return true;
    }
    return false;
}

static gp_status read_kinds(gp_entry *entry, const json_t *kinds, gp_variant *variant)
{
    bool is_sudoku = false;
    for (size_t i = 0; i < json_array_size(kinds); i++) {
        const char *kind = json_string_value(json_array_get(kinds, i));
        const char *name = kind ? strstr(kind, "ipuz.org/") : NULL;
        if (!name)
            return GP_REFUSE(entry,
                             "this ipuz file is of the kind \"%.80s\", whose rules gridpress does "
                             "not know; take it out of \"kind\" if it adds none",
                             kind ? kind : "");
        char bare[64];
        gp_text_copy(bare, sizeof bare, name + strlen("ipuz.org/"));
        bare[strcspn(bare, "#")] = '\0';
        gp_variant found;
        if (!find_variant(&found, bare))
            return GP_REFUSE(entry, "this ipuz file holds a %s, which gridpress cannot read", bare);
        is_sudoku = true;
        *variant |= found;
    }
    return is_sudoku ? GP_OK : GP_REFUSE(entry, "this ipuz file's \"kind\" does not say sudoku");
}

/* Whether the zone is one of the houses that the variant has anyway. */
static bool is_house(const json_t *spec, int origin, int size, gp_variant variant)
{
    gp_cell_group zone;
    if (gp_check_size(size, variant, NULL) != GP_OK || !read_group(&zone, spec, origin, size))
        return false;
    const gp_geometry *geometry =
        gp_geometry_acquire(&(gp_rules){.size = size, .variant = variant});
    int house = geometry->house_count - 1;
    while (house >= 0 && !gp_is_house(&geometry->houses[house], &zone))
        house--;
    gp_geometry_release(geometry);
    return house >= 0;
}

/* Beside boxes, zones may only be diagonals or windows. */
static gp_status read_extra_zones(gp_entry *entry, const json_t *zones, int origin)
{
    gp_rules *rules = &entry->puzzle.rules;
    const gp_traits kind = gp_traits_of(rules->variant);
    gp_variant expected = kind.is_unmarked ? rules->variant : 0;
    for (size_t i = 0; i < json_array_size(zones); i++) {
        const json_t *spec = json_array_get(zones, i);
        if (kind.has_diagonals && json_object_get(spec, "line"))
            continue;
        /* No window touches an edge, so it has no 0 to show where its file counts from. */
        if (!is_house(spec, origin, rules->size, expected) &&
            !(kind.has_windows && is_house(spec, 0, rules->size, expected)))
            return GP_REFUSE(entry, "zone %zu is no part of a %s sudoku; check it and the \"kind\"",
                             i + 1, gp_variant_name(rules->variant).text);
    }
    return GP_OK;
}

static gp_status read_regions(gp_entry *entry, const json_t *zones, int origin)
{
    gp_rules *rules = &entry->puzzle.rules;
    int labels[GP_MAX_CELLS] = {0};
    for (size_t i = 0; i < json_array_size(zones); i++) {
        gp_cell_group zone;
        if (!read_group(&zone, json_array_get(zones, i), origin, rules->size))
            return GP_REFUSE(entry, "zone %zu needs \"cells\" or a \"rect\" within the grid",
                             i + 1);
        for (int j = 0; j < zone.count; j++) {
            if (labels[zone.cells[j]])
                return GP_REFUSE(
                    entry, "two regions overlap at %s; a cell can be in one only",
                    gp_cell_name(gp_lattice_of(rules), zone.cells[j], GP_NOTATION_RC).text);
            labels[zone.cells[j]] = (int)i + 1;
        }
    }
    return gp_rules_set_regions(rules, labels, gp_rules_cell_count(rules), &entry->refusal);
}

static gp_status read_cages(gp_entry *entry, const json_t *cages, int origin)
{
    gp_rules *rules = &entry->puzzle.rules;
    for (size_t i = 0; i < json_array_size(cages); i++) {
        const json_t *spec = json_array_get(cages, i);
        const char *operation = json_string_value(json_object_get(spec, "operator"));
        gp_cell_group cage;
        int sum;
        if (operation && strcmp(operation, "+") != 0)
            return GP_REFUSE(entry, "cage %zu is not a sum, so this is no killer sudoku", i + 1);
        if (!read_group(&cage, spec, origin, rules->size) ||
            !gp_json_as_int(&sum, json_object_get(spec, "value")))
            return GP_REFUSE(entry, "cage %zu needs a \"value\", and \"cells\" within the grid",
                             i + 1);
        GP_TRY(gp_rules_add_cage(rules, sum, cage.cells, cage.count, &entry->refusal));
    }
    return GP_OK;
}

static gp_status read_rules(gp_entry *entry, const json_t *document, gp_variant variant)
{
    gp_rules *rules = &entry->puzzle.rules;
    const json_t *zones = json_object_get(document, "zones");
    const json_t *cages = json_object_get(document, "cages");
    bool lacks_boxes = json_is_false(json_object_get(document, "boxes"));
    const gp_traits kind = gp_traits_of(variant);
    bool has_regions = json_array_size(zones) > 0 &&
                       (kind.needs_regions || lacks_boxes ||
                        (kind.has_cages && json_array_size(zones) == (size_t)rules->size));
    if (kind.is_plain)
        variant = gp_variant_implied(has_regions, json_array_size(cages) > 0);
    if (lacks_boxes && !has_regions && rules->size != 5 && rules->size != 7)
        return GP_REFUSE(entry, "this puzzle has no boxes and no regions, so it is no sudoku");
    rules->variant = variant;
    entry->states_variant = true;
    int origin = holds_zero(zones) || holds_zero(cages) ? 0 : 1;
    GP_TRY((has_regions ? read_regions : read_extra_zones)(entry, zones, origin));
    return read_cages(entry, cages, origin);
}

/* ipuz's text is HTML. */
static void copy_text(char *out, const json_t *value)
{
    gp_buffer text = {0};
    gp_put_html_text(&text, json_is_string(value) ? json_string_value(value) : "");
    gp_text_copy(out, GP_TITLE_SIZE, gp_buffer_text(&text));
    gp_buffer_free(&text);
}

/* A style may be the name of one in "styles". The specification gives those that only draw no
 * meaning, but a setter may. */
static gp_status check_style(gp_entry *entry, json_t *style, const json_t *styles)
{
    static const char *const plain[] = {"named",       "border",   "colortext",
                                        "colorborder", "colorbar", NULL};
    static const char *const drawn[] = {"color",  "highlight", "shapebg", "imagebg",
                                        "slice",  "label",     "mark",    "divided",
                                        "barred", "dotted",    "dashed",  NULL};
    static const char *const signs[] = {"lessthan", "greaterthan", "equal", NULL};
    const char *name = json_string_value(style);
    if (name && !json_is_object(style = json_object_get(styles, name)))
        return GP_REFUSE(
            entry, "the style \"%.40s\" may be a rule, but is not in \"styles\"; add it there",
            name);
    for (void *at = json_object_iter(style); at; at = json_object_iter_next(style, at)) {
        const char *key = json_object_iter_key(at);
        char what[sizeof entry->unread];
        snprintf(what, sizeof what, "style \"%.20s\"", key);
        if (gp_matches_any(key, signs))
            return GP_REFUSE(entry,
                             "this puzzle has greater-than signs or the like (the %s), which are "
                             "not read from ipuz; give it as JSON, with \"marks\"",
                             what);
        if (gp_matches_any(key, drawn))
            gp_entry_note_unread(entry, what);
        else if (!gp_matches_any(key, plain))
            return GP_REFUSE(entry, "gridpress does not know the %s; remove it if it is no rule",
                             what);
    }
    return GP_OK;
}

static gp_status check_styles(gp_entry *entry, const json_t *rows, const json_t *styles)
{
    for (size_t row = 0; row < json_array_size(rows); row++) {
        const json_t *cells = json_array_get(rows, row);
        for (size_t i = 0; i < json_array_size(cells); i++)
            GP_TRY(check_style(entry, json_object_get(json_array_get(cells, i), "style"), styles));
    }
    return GP_OK;
}

static gp_status read_saved_and_solution(gp_entry *entry, const json_t *document,
                                         gp_json_spelling spelling)
{
    const json_t *saved = json_object_get(document, "saved");
    const json_t *solution = json_object_get(document, "solution");
    gp_grid grid;
    int size;
    if (json_array_size(solution) > 0) {
        GP_TRY(
            gp_read_json_grid(&grid, &size, solution, spelling, "the solution", &entry->refusal));
        GP_TRY(gp_entry_state_solution(entry, &grid, size));
    }
    if (json_array_size(saved) == 0)
        return GP_OK;
    spelling.has_guesses = true;
    GP_TRY(gp_read_json_grid(&grid, &size, saved, spelling, "the saved game", &entry->refusal));
    return gp_entry_state_progress(entry, &grid, size);
}

gp_status gp_read_ipuz(gp_entry *entry, json_t *document)
{
    gp_variant variant = 0;
    GP_TRY(read_kinds(entry, json_object_get(document, "kind"), &variant));
    const json_t *puzzle = json_object_get(document, "puzzle");
    gp_json_spelling spelling = {.charset = json_string_value(json_object_get(document, "charset")),
                                 .empty = json_object_get(document, "empty")};
    GP_TRY(check_styles(entry, puzzle, json_object_get(document, "styles")));
    GP_TRY(gp_read_json_grid(&entry->puzzle.givens, &entry->puzzle.rules.size, puzzle, spelling,
                             "the puzzle", &entry->refusal));
    GP_TRY(read_rules(entry, document, variant));
    copy_text(entry->title, json_object_get(document, "title"));
    copy_text(entry->source, json_object_get(document, "author"));
    return read_saved_and_solution(entry, document, spelling);
}
