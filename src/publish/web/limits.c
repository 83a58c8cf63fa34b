/* What a puzzle's rules forbid beyond its houses and cages, as tables in which the page looks up
 * clashes; and the rules in words. */
#include "grid/pairs.h"
#include "publish/variant_words.h"
#include "publish/web/board.h"

static void write_pair(gp_json *json, const char *key, int cell, int other)
{
    gp_json_begin_array(json, key);
    gp_json_integer(json, NULL, cell);
    gp_json_integer(json, NULL, other);
    gp_json_end_array(json);
}

static void write_apart(gp_json *json, const gp_geometry *geometry)
{
    gp_json_begin_array(json, "apart");
    for (int cell = 0; cell < geometry->cell_count; cell++)
        for (int other = cell + 1; other < geometry->cell_count; other++)
            if (gp_move_between(geometry, cell, other))
                write_pair(json, NULL, cell, other);
    gp_json_end_array(json);
}

static void write_tie(gp_json *json, int cell, const gp_tie *tie, int size)
{
    gp_json_begin_object(json, NULL);
    write_pair(json, "cells", cell, tie->other);
    gp_json_begin_array(json, "partners");
    for (int i = 0; i < size; i++)
        gp_json_integer(json, NULL, tie->partners[i]);
    gp_json_end_array(json);
    gp_json_end_object(json);
}

static void write_marking(gp_json *json, const gp_geometry *geometry)
{
    const gp_marking *marking = geometry->marking;
    gp_json_begin_array(json, "allowed");
    for (int cell = 0; cell < geometry->cell_count; cell++)
        gp_json_integer(json, NULL, marking->allowed[cell]);
    gp_json_end_array(json);
    gp_json_begin_array(json, "ties");
    for (int cell = 0; cell < geometry->cell_count; cell++)
        for (int i = 0; i < marking->tie_counts[cell]; i++)
            if (marking->ties[cell][i].other > cell)
                write_tie(json, cell, &marking->ties[cell][i], geometry->size);
    gp_json_end_array(json);
}

static void write_instructions(gp_json *json, const gp_rules *rules)
{
    gp_arena arena = {0};
    const char *words = gp_english_rules(&arena, rules);
    if (*words)
        gp_json_string(json, "instructions", words);
    gp_arena_free(&arena);
}

void gp_json_limits(gp_json *json, const gp_geometry *geometry)
{
    if (geometry->features & GP_WITH_MOVES)
        write_apart(json, geometry);
    if (geometry->marking)
        write_marking(json, geometry);
    if (!geometry->is_plain)
        write_instructions(json, &geometry->rules);
}
