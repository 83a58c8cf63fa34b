#include "store/row.h"

#include "base/text.h"
#include "grid/clash.h"
#include "grid/marks.h"
#include "store/where.h"

#include <stdio.h>
#include <string.h>

void gp_row_add(gp_row *row, gp_value value)
{
    row->values[row->count++] = value;
}

static void add_all(gp_row *row, const gp_value *values)
{
    for (; values->type; values++)
        gp_row_add(row, *values);
}

void gp_row_add_identity(gp_row *row, const gp_record *record)
{
    const gp_identity *identity = &record->identity;
    const gp_rules *rules = &record->puzzle.rules;
    row->variant = gp_variant_key(rules->variant);
    add_all(row, GP_VALUES(gp_text(identity->id), gp_int(rules->size), gp_text(row->variant.text),
                           gp_int(gp_puzzle_clue_count(&record->puzzle)),
                           gp_blob(identity->key, identity->key_length),
                           gp_int((int64_t)identity->solution_hash)));
}

static void write_cages(gp_buffer *out, const gp_rules *rules)
{
    for (int cage = 0; cage < rules->cage_count; cage++) {
        gp_buffer_printf(out, "%s%d", cage ? " " : "", rules->cage_sums[cage]);
        char separator = ':';
        for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
            if (rules->cage_of[cell] == cage) {
                gp_buffer_printf(out, "%c%d", separator, cell);
                separator = ',';
            }
        }
    }
}

int gp_row_symmetries(const gp_puzzle *puzzle)
{
    int bits = 0;
    for (int symmetry = 0; symmetry < GP_SYMMETRY_NONE; symmetry++)
        bits |=
            gp_has_symmetry(&puzzle->givens, gp_lattice_of(&puzzle->rules), (gp_symmetry)symmetry)
            << symmetry;
    return bits;
}

int64_t gp_row_pattern(const gp_puzzle *puzzle)
{
    gp_cells clues = {{0}};
    for (int cell = 0; cell < gp_rules_cell_count(&puzzle->rules); cell++) {
        if (puzzle->givens.cells[cell])
            gp_cells_add(&clues, cell);
    }
    return gp_pattern_hash(&clues);
}

void gp_row_add_printed(gp_row *row, const gp_record *record)
{
    const gp_puzzle *puzzle = &record->puzzle;
    const gp_rules *rules = &puzzle->rules;
    for (int cell = 0; rules->has_regions && cell < gp_rules_cell_count(rules); cell++)
        gp_buffer_putc(&row->regions, (char)('0' + rules->region_of[cell]));
    write_cages(&row->cages, rules);
    gp_write_marks(&row->marks, rules);
    row->puzzle = gp_grid_string(&puzzle->givens, gp_lattice_of(rules));
    row->solution = gp_grid_string(&record->solution, gp_lattice_of(rules));
    add_all(row, GP_VALUES(gp_text(row->puzzle.text), gp_text(row->solution.text),
                           gp_text_or_null(row->regions.data), gp_text_or_null(row->cages.data),
                           gp_text_or_null(row->marks.data), gp_int(gp_row_symmetries(puzzle)),
                           gp_int(gp_row_pattern(puzzle))));
}

void gp_row_add_rating(gp_row *row, const gp_record *record)
{
    const gp_rating *rating = &record->rating;
    gp_buffer_putc(&row->techniques, '{');
    for (int id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (rating->uses[id])
            gp_buffer_printf(&row->techniques, "%s\"%s\":%d", row->techniques.length > 1 ? "," : "",
                             gp_technique_get((gp_technique_id)id)->key, rating->uses[id]);
    }
    gp_buffer_putc(&row->techniques, '}');
    bool has_hardest = rating->hardest != GP_NO_TECHNIQUE;
    add_all(row,
            GP_VALUES(gp_int(record->level), gp_int(rating->tenths),
                      gp_text(has_hardest ? gp_technique_get(rating->hardest)->key : ""),
                      gp_int(rating->above_scale),
                      gp_int_or_null(rating->minute_tenths, rating->minute_tenths != GP_NO_MINUTES),
                      gp_int(rating->effort), gp_int(rating->step_count),
                      gp_int(rating->hardest_step), gp_text(row->techniques.data),
                      gp_int(GP_RATER_VERSION)));
}

gp_status gp_row_run(gp_row *row, gp_store *store, const char *sql, gp_error *error)
{
    gp_status status = gp_sql_run(store, sql, row->values, error);
    gp_buffer_free(&row->regions);
    gp_buffer_free(&row->cages);
    gp_buffer_free(&row->marks);
    gp_buffer_free(&row->techniques);
    return status;
}

/* The columns of GP_SELECT_STORED. */
enum {
    SERIAL,
    ID,
    SIZE,
    VARIANT,
    CLUES,
    CANONICAL,
    SOLUTION_HASH,
    PUZZLE,
    SOLUTION,
    REGIONS,
    CAGES,
    MARKS,
    COMPUTED_LEVEL,
    RATING,
    HARDEST,
    ABOVE_SCALE,
    MINUTES,
    EFFORT,
    STEPS,
    HARDEST_STEP,
    TECHNIQUES,
    RATER,
    LEVEL,
    RELEVELLED,
    STATUS,
    ADDED,
    SOURCE,
    TITLE,
    EDITION,
    PLACE,
};

static int read_number(const char **text)
{
    char *end;
    long number = strtol(*text, &end, 10);
    *text = end;
    return number >= 0 && number <= UINT16_MAX ? (int)number : -1;
}

static bool read_regions(gp_rules *rules, const char *text)
{
    int labels[GP_MAX_SHAPED_CELLS];
    int count = 0;
    for (; text[count] && count < GP_MAX_SHAPED_CELLS; count++)
        labels[count] = text[count] - '0';
    return !count || gp_rules_set_regions(rules, labels, count, NULL) == GP_OK;
}

static bool read_cages(gp_rules *rules, const char *text)
{
    while (*text) {
        int sum = read_number(&text);
        int cells[GP_MAX_SHAPED_SIZE];
        int count = 0;
        while ((*text == ':' || *text == ',') && count < GP_MAX_SHAPED_SIZE) {
            text++;
            cells[count++] = read_number(&text);
        }
        if (!count || gp_rules_add_cage(rules, sum, cells, count, NULL) != GP_OK)
            return false;
    }
    return true;
}

static const char *read_grids(gp_record *record, const gp_query *query)
{
    gp_rules *rules = &record->puzzle.rules;
    rules->size = gp_sql_int(query, SIZE);
    if (gp_variant_parse(&rules->variant, gp_sql_text(query, VARIANT), NULL) != GP_OK ||
        !gp_is_size(rules->size) ||
        !gp_grid_parse(&record->puzzle.givens, gp_lattice_of(rules), gp_sql_text(query, PUZZLE)) ||
        !gp_grid_parse(&record->solution, gp_lattice_of(rules), gp_sql_text(query, SOLUTION)))
        return "its grid cannot be read";
    if (!read_regions(rules, gp_sql_text(query, REGIONS)) ||
        !read_cages(rules, gp_sql_text(query, CAGES)) ||
        gp_read_marks(rules, gp_sql_text(query, MARKS), NULL) != GP_OK ||
        gp_rules_check(rules, NULL) != GP_OK)
        return "its rules are broken";
    if (gp_puzzle_clue_count(&record->puzzle) != gp_sql_int(query, CLUES))
        return "it has lost or gained a clue";
    return gp_is_solution(&record->puzzle, &record->solution) ? NULL : "its solution does not fit";
}

gp_technique_id gp_row_technique(const char *key, size_t length)
{
    for (int id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        const char *known = gp_technique_get((gp_technique_id)id)->key;
        if (strncmp(known, key, length) == 0 && !known[length])
            return (gp_technique_id)id;
    }
    return GP_NO_TECHNIQUE;
}

/* A key from a later rater is passed over. */
static void read_uses(gp_rating *rating, const char *text)
{
    while ((text = strchr(text, '"'))) {
        const char *key = text + 1;
        size_t length = strcspn(key, "\"");
        if (strncmp(key + length, "\":", 2) != 0)
            return;
        text = key + length + 2;
        gp_technique_id id = gp_row_technique(key, length);
        if (id != GP_NO_TECHNIQUE)
            rating->uses[id] = (uint16_t)read_number(&text);
    }
}

static void read_rating(gp_rating *rating, const gp_query *query)
{
    const char *hardest = gp_sql_text(query, HARDEST);
    rating->tenths = gp_sql_int(query, RATING);
    rating->above_scale = gp_sql_int(query, ABOVE_SCALE);
    rating->hardest = gp_row_technique(hardest, strlen(hardest));
    rating->step_count = gp_sql_int(query, STEPS);
    rating->hardest_step = gp_sql_int(query, HARDEST_STEP);
    rating->effort = gp_sql_int(query, EFFORT);
    rating->minute_tenths =
        gp_sql_is_null(query, MINUTES) ? GP_NO_MINUTES : gp_sql_int(query, MINUTES);
    read_uses(rating, gp_sql_text(query, TECHNIQUES));
}

static bool read_identity(gp_identity *identity, const gp_query *query)
{
    const void *key = sqlite3_column_blob(query->statement, CANONICAL);
    size_t length = (size_t)sqlite3_column_bytes(query->statement, CANONICAL);
    if (!key || length > sizeof identity->key)
        return false;
    memcpy(identity->key, key, length);
    identity->key_length = length;
    identity->solution_hash = (uint64_t)gp_sql_int64(query, SOLUTION_HASH);
    return gp_id_hash(&identity->hash, identity->id);
}

bool gp_row_place(gp_place *out, const gp_query *query, int first_column)
{
    out->placed = gp_sql_int(query, first_column);
    out->number = gp_sql_int(query, first_column + 1);
    gp_text_copy(out->date, sizeof out->date, gp_sql_text(query, first_column + 2));
    out->slot = gp_sql_int(query, first_column + 3);
    out->level = (gp_level)gp_sql_int(query, first_column + 4);
    return gp_is_level(out->level);
}

const char *gp_row_parse(gp_stored *out, const gp_query *query)
{
    *out = (gp_stored){.serial = gp_sql_int64(query, SERIAL),
                       .computed_level = (gp_level)gp_sql_int(query, COMPUTED_LEVEL),
                       .relevelled = gp_sql_int(query, RELEVELLED),
                       .status = (gp_review_status)gp_sql_int(query, STATUS),
                       .rater = gp_sql_int(query, RATER),
                       .added = gp_sql_int64(query, ADDED),
                       .record.level = (gp_level)gp_sql_int(query, LEVEL)};
    gp_record *record = &out->record;
    gp_text_copy(record->identity.id, sizeof record->identity.id, gp_sql_text(query, ID));
    gp_text_copy(out->source, sizeof out->source, gp_sql_text(query, SOURCE));
    gp_text_copy(out->title, sizeof out->title, gp_sql_text(query, TITLE));
    gp_text_copy(out->edition, sizeof out->edition, gp_sql_text(query, EDITION));
    read_rating(&record->rating, query);
    if (!read_identity(&record->identity, query))
        return "its ID or canonical form cannot be read";
    if (!gp_row_place(&out->place, query, PLACE) || !gp_is_level(record->level) ||
        !gp_is_level(out->computed_level) || (unsigned)out->status >= GP_REVIEW_STATUS_COUNT)
        return "its level or status is out of range";
    return read_grids(record, query);
}

gp_status gp_row_read(gp_stored *out, const gp_query *query, gp_error *error)
{
    const char *fault = gp_row_parse(out, query);
    if (!fault)
        return GP_OK;
    char how[GP_LABEL_SIZE];
    snprintf(how, sizeof how, "puzzle %s: %s", out->record.identity.id, fault);
    return gp_sql_damaged(query->store, how, error);
}
