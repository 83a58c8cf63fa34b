#include "formats/json.h"

#include "formats/utf8.h"

#include <math.h>
#include <string.h>

static bool needs_no_escape(char byte)
{
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static void put_quoted(gp_buffer *out, const char *text)
{
    gp_buffer_putc(out, '"');
    for (;;) {
        const char *start = text;
        while (needs_no_escape(*text))
            text++;
        gp_buffer_append(out, start, (size_t)(text - start));
        if (!*text)
            break;
        int32_t character = gp_utf8_take(&text);
        if (character == '"' || character == '\\')
            gp_buffer_printf(out, "\\%c", character);
        else if (character == '\n')
            gp_buffer_puts(out, "\\n");
        /* Some tools end a line at U+0085, U+2028 and U+2029. */
        else if (character < 0xA0 || character == 0x2028 || character == 0x2029)
            gp_buffer_printf(out, "\\u%04x", (unsigned)character);
        else
            gp_utf8_put(out, character);
    }
    gp_buffer_putc(out, '"');
}

/* Writes `units` with a point before its last `places` digits. printf is slow, and would follow the
 * locale of a program that embeds the library. */
static void put_number(gp_buffer *out, int64_t units, int places)
{
    char digits[32];
    char *start = digits + sizeof digits;
    uint64_t rest = units < 0 ? 0 - (uint64_t)units : (uint64_t)units;
    for (int place = 0; rest > 0 || place <= places; place++, rest /= 10) {
        if (place == places && places > 0)
            *--start = '.';
        *--start = (char)('0' + rest % 10);
    }
    if (units < 0)
        *--start = '-';
    gp_buffer_append(out, start, (size_t)(digits + sizeof digits - start));
}

static void begin_value(gp_json *json, const char *key)
{
    if (json->needs_comma && json->depth > 0)
        gp_buffer_append(json->out, ", ", 2);
    json->needs_comma = true;
    if (key) {
        put_quoted(json->out, key);
        gp_buffer_append(json->out, ": ", 2);
    }
}

static void open_with(gp_json *json, const char *key, char bracket)
{
    begin_value(json, key);
    gp_buffer_putc(json->out, bracket);
    json->depth++;
    json->needs_comma = false;
}

static void close_with(gp_json *json, char bracket)
{
    gp_buffer_putc(json->out, bracket);
    json->depth--;
    json->needs_comma = true;
}

void gp_json_begin_object(gp_json *json, const char *key)
{
    open_with(json, key, '{');
}

void gp_json_end_object(gp_json *json)
{
    close_with(json, '}');
}

void gp_json_begin_array(gp_json *json, const char *key)
{
    open_with(json, key, '[');
}

void gp_json_end_array(gp_json *json)
{
    close_with(json, ']');
}

void gp_json_string(gp_json *json, const char *key, const char *text)
{
    begin_value(json, key);
    if (text)
        put_quoted(json->out, text);
    else
        gp_buffer_puts(json->out, "null");
}

void gp_json_integer(gp_json *json, const char *key, int64_t value)
{
    begin_value(json, key);
    put_number(json->out, value, 0);
}

void gp_json_bool(gp_json *json, const char *key, bool value)
{
    begin_value(json, key);
    gp_buffer_puts(json->out, value ? "true" : "false");
}

void gp_json_null(gp_json *json, const char *key)
{
    gp_json_string(json, key, NULL);
}

void gp_json_tenths(gp_json *json, const char *key, int tenths)
{
    begin_value(json, key);
    put_number(json->out, tenths, 1);
}

void gp_json_decimal(gp_json *json, const char *key, double value, int places)
{
    double scaled = value * pow(10, places);
    if (!(fabs(scaled) < (double)INT64_MAX)) {
        gp_json_null(json, key);
        return;
    }
    int64_t units = llround(scaled);
    for (; places > 1 && units % 10 == 0; places--)
        units /= 10;
    begin_value(json, key);
    put_number(json->out, units, places);
}

void gp_json_grid(gp_json *json, const char *key, const gp_grid *grid, const gp_lattice *lattice)
{
    begin_value(json, key);
    size_t length = (size_t)lattice->cell_count;
    char *text = gp_buffer_extend(json->out, length + 2);
    text[0] = text[length + 1] = '"';
    memcpy(text + 1, gp_grid_string(grid, lattice).text, length);
}

static void add_cages(gp_json *json, const gp_rules *rules)
{
    gp_json_begin_array(json, "cages");
    for (int cage = 0; cage < rules->cage_count; cage++) {
        gp_json_begin_object(json, NULL);
        gp_json_integer(json, "sum", rules->cage_sums[cage]);
        gp_json_begin_array(json, "cells");
        for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
            if (rules->cage_of[cell] == cage)
                gp_json_integer(json, NULL, cell);
        }
        gp_json_end_array(json);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

/* True or false if it is so for every variant; otherwise those for which it is true. */
static void add_all_marked(gp_json *json, gp_variant markable, gp_variant partly)
{
    gp_variant rest = markable & ~partly;
    if (!partly || !rest) {
        gp_json_bool(json, "all_marked", !partly);
        return;
    }
    gp_json_begin_array(json, "all_marked");
    for (gp_variant one; (one = gp_variant_pop(&rest));)
        gp_json_string(json, NULL, gp_variant_key(one).text);
    gp_json_end_array(json);
}

static void add_marks(gp_json *json, const gp_rules *rules)
{
    gp_traits traits = gp_traits_of(rules->variant);
    if (traits.markable)
        add_all_marked(json, traits.markable, rules->partly_marked);
    if (!traits.has_marks)
        return;
    gp_json_begin_array(json, "marks");
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "kind", kind->key);
        gp_json_begin_array(json, "cells");
        for (int i = 0; i < mark->cell_count; i++)
            gp_json_integer(json, NULL, mark->cells[i]);
        gp_json_end_array(json);
        if (kind->place == GP_BY_LINE)
            gp_json_integer(json, "value", mark->value);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

void gp_json_puzzle_keys(gp_json *json, const gp_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->rules;
    gp_json_integer(json, "size", rules->size);
    gp_json_string(json, "variant", gp_variant_name(rules->variant).text);
    if (gp_traits_of(rules->variant).has_tall_boxes)
        gp_json_string(json, "box", gp_box_name(rules->size, rules->variant).text);
    gp_json_grid(json, "puzzle", &puzzle->givens, gp_lattice_of(rules));
    if (rules->has_regions) {
        gp_json_begin_array(json, "regions");
        for (int cell = 0; cell < gp_rules_cell_count(rules); cell++)
            gp_json_integer(json, NULL, rules->region_of[cell]);
        gp_json_end_array(json);
    }
    if (rules->cage_count > 0)
        add_cages(json, rules);
    add_marks(json, rules);
}

static void add_rating_keys(gp_json *json, const gp_rating *rating)
{
    gp_json_tenths(json, "rating", rating->tenths);
    if (rating->above_scale)
        gp_json_bool(json, "above_scale", true);
    gp_json_string(json, "hardest",
                   rating->hardest == GP_NO_TECHNIQUE ? NULL
                                                      : gp_technique_get(rating->hardest)->key);
    gp_json_begin_object(json, "techniques");
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (rating->uses[id] > 0)
            gp_json_integer(json, gp_technique_get(id)->key, rating->uses[id]);
    }
    gp_json_end_object(json);
    gp_json_integer(json, "effort", rating->effort);
    if (rating->minute_tenths == GP_NO_MINUTES)
        gp_json_null(json, "minutes");
    else
        gp_json_tenths(json, "minutes", rating->minute_tenths);
}

void gp_json_record_keys(gp_json *json, const gp_record *record)
{
    gp_json_string(json, "id", record->identity.id);
    gp_json_puzzle_keys(json, &record->puzzle);
    if (record->solution.cells[0])
        gp_json_grid(json, "solution", &record->solution, gp_lattice_of(&record->puzzle.rules));
    gp_json_integer(json, "clues", gp_puzzle_clue_count(&record->puzzle));
    gp_json_string(json, "level",
                   record->level == GP_NO_LEVEL ? NULL : gp_level_names[record->level]);
    add_rating_keys(json, &record->rating);
}

void gp_json_spot_keys(gp_json *json, const gp_lattice *lattice, int cell)
{
    gp_json_integer(json, "row", lattice->spots[cell].row + 1);
    gp_json_integer(json, "col", lattice->spots[cell].column + 1);
}

void gp_json_candidates(gp_json *json, const char *key, const gp_candidate *candidates, int count,
                        const gp_lattice *lattice)
{
    gp_json_begin_array(json, key);
    for (int i = 0; i < count; i++) {
        gp_json_begin_object(json, NULL);
        gp_json_spot_keys(json, lattice, candidates[i].cell);
        gp_json_integer(json, "digit", candidates[i].digit);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}
