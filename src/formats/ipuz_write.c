#include "formats/ipuz.h"

#include "formats/escape.h"
#include "formats/json.h"

#include <stdio.h>

static void add_kind(gp_json *json, gp_variant variant)
{
    char kind[64];
    snprintf(kind, sizeof kind, "http://ipuz.org/%s#1", gp_traits_of(variant).ipuz_kind);
    gp_json_string(json, NULL, kind);
}

static void add_rows(gp_json *json, const char *key, const gp_grid *grid, int size)
{
    gp_json_begin_array(json, key);
    for (int row = 0; row < size; row++) {
        gp_json_begin_array(json, NULL);
        for (int column = 0; column < size; column++) {
            int digit = grid->cells[row * size + column];
            if (digit <= 9)
                gp_json_integer(json, NULL, digit);
            else
                gp_json_string(json, NULL, (char[]){gp_digit_symbol(digit), '\0'});
        }
        gp_json_end_array(json);
    }
    gp_json_end_array(json);
}

static void add_places(gp_json *json, gp_cells cells, int size)
{
    gp_json_begin_array(json, "cells");
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        gp_json_begin_array(json, NULL);
        gp_json_integer(json, NULL, cell % size + 1);
        gp_json_integer(json, NULL, cell / size + 1);
        gp_json_end_array(json);
    }
    gp_json_end_array(json);
}

static void add_zones(gp_json *json, const gp_geometry *geometry)
{
    gp_json_begin_array(json, "zones");
    for (int i = 0; i < geometry->house_count; i++) {
        const gp_house *house = &geometry->houses[i];
        if (house->kind != GP_HOUSE_REGION && house->kind <= GP_HOUSE_ROW)
            continue;
        gp_json_begin_object(json, NULL);
        add_places(json, house->members, geometry->size);
        gp_json_begin_object(json, "style");
        if (house->kind == GP_HOUSE_REGION)
            gp_json_integer(json, "border", 3);
        else
            gp_json_bool(json, "highlight", true);
        gp_json_end_object(json);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

static void add_cages(gp_json *json, const gp_geometry *geometry)
{
    gp_json_bool(json, "showoperators", false);
    gp_json_string(json, "cageborder", "dashed");
    gp_json_begin_array(json, "cages");
    for (int i = 0; i < geometry->cage_count; i++) {
        gp_json_begin_object(json, NULL);
        add_places(json, geometry->cages[i].members, geometry->size);
        gp_json_integer(json, "value", geometry->cages[i].sum);
        gp_json_string(json, "operator", "+");
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

static void add_heading(gp_json *json, const gp_record *record, const char *title)
{
    const gp_rules *rules = &record->puzzle.rules;
    gp_json_string(json, "version", "http://ipuz.org/v2");
    gp_json_begin_array(json, "kind");
    add_kind(json, 0); /* every kind is the default one too */
    if (!gp_traits_of(rules->variant).is_plain)
        add_kind(json, rules->variant);
    if (rules->has_regions && rules->cage_count > 0)
        add_kind(json, gp_variant_implied(true, false));
    gp_json_end_array(json);
    if (title) {
        gp_buffer html = {0}; /* as all of ipuz's text is */
        gp_xml_escape(&html, title);
        gp_json_string(json, "title", gp_buffer_text(&html));
        gp_buffer_free(&html);
    }
    gp_json_string(json, "uniqueid", record->identity.id);
    gp_json_string(json, "difficulty", gp_level_names[record->level]);
}

void gp_ipuz_write(gp_buffer *out, const gp_record *record, const char *title)
{
    const gp_rules *rules = &record->puzzle.rules;
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    add_heading(&json, record, title);
    char charset[GP_MAX_SIZE + 1] = "";
    for (int digit = 1; digit <= rules->size; digit++)
        charset[digit - 1] = gp_digit_symbol(digit);
    gp_json_string(&json, "charset", charset);
    gp_json_bool(&json, "boxes", geometry->houses[0].kind == GP_HOUSE_BOX);
    add_rows(&json, "puzzle", &record->puzzle.givens, rules->size);
    if (record->solution.cells[0])
        add_rows(&json, "solution", &record->solution, rules->size);
    if (rules->has_regions || geometry->house_count > geometry->first_row + rules->size)
        add_zones(&json, geometry);
    if (rules->cage_count > 0)
        add_cages(&json, geometry);
    gp_json_end_object(&json);
    gp_geometry_release(geometry);
}
