#include "formats/read/table.h"

#include "base/text.h"
#include "formats/read/codes.h"
#include "formats/read/kind.h"
#include "formats/read/puzzle_string.h"
#include "formats/read/stated.h"
#include "formats/read/trial.h"
#include "grid/marks.h"

#include <stdlib.h>
#include <string.h>

#define MOST_KIND_COLUMNS 64
#define FEWEST_NUMBERED 36
#define LONGEST_FIELD 1024

static int count_filled(const gp_words *fields)
{
    int filled = 0;
    for (int i = 0; i < fields->count; i++)
        filled += fields->items[i].length > 0;
    return filled;
}

static gp_table read_names(const gp_words *fields, char delimiter)
{
    gp_table found = {.delimiter = delimiter,
                      .width = count_filled(fields) == fields->count ? fields->count : 0};
    for (int column = fields->count; column > 0; column--) {
        char name[GP_HEADING_SIZE];
        gp_word_copy(name, sizeof name, fields->items[column - 1]);
        if (gp_meaning_of(name) != GP_MEANS_NONE)
            found.columns[gp_meaning_of(name)] = column;
        if (column <= MOST_KIND_COLUMNS && gp_is_kind_heading(name))
            found.kinds |= UINT64_C(1) << (column - 1);
    }
    if (!found.columns[GP_MEANS_PUZZLE])
        found.columns[GP_MEANS_PUZZLE] = found.columns[GP_MEANS_MAYBE_PUZZLE];
    return found;
}

bool gp_table_read_heading(gp_table *table, const char *line)
{
    for (const char *delimiter = GP_DELIMITERS; *delimiter; delimiter++) {
        gp_words fields;
        if (!strchr(line, *delimiter) || !gp_split_fields(&fields, line, *delimiter))
            continue;
        const gp_table found = read_names(&fields, *delimiter);
        if (found.columns[GP_MEANS_PUZZLE]) {
            *table = found;
            return true;
        }
    }
    return false;
}

/* How many fields from `first` on count up from 0 or from 1. */
static int count_numbered(const gp_words *fields, int first)
{
    const int start = fields->items[first].text[0] == '1';
    int count = 0;
    for (; first + count < fields->count; count++) {
        char name[GP_HEADING_SIZE];
        double number;
        gp_word_copy(name, sizeof name, fields->items[first + count]);
        if (!gp_parse_decimal(&number, name) || number != start + count)
            break;
    }
    return count;
}

static bool is_cell_count(int count)
{
    return gp_is_plain_size(gp_side_of((size_t)count));
}

bool gp_table_read_numbered_heading(gp_table *table, const char *line)
{
    const char *delimiter = strpbrk(line, GP_DELIMITERS);
    gp_words fields;
    if (!delimiter || !strstr(line, "35") || !gp_split_fields(&fields, line, *delimiter))
        return false; /* the smallest counts to 35 or 36 */
    bool is_numbered = false;
    for (int first = 0; first + GP_FEWEST_CELLS < fields.count; first++) {
        const int count = count_numbered(&fields, first);
        if (count < FEWEST_NUMBERED || (is_numbered && !is_cell_count(count)))
            continue;
        *table = read_names(&fields, *delimiter);
        table->columns[GP_MEANS_PUZZLE] = first + 1;
        table->cell_columns = count;
        table->field_count = fields.count;
        is_numbered = true;
    }
    return is_numbered;
}

static gp_token field_of(const gp_table *table, const gp_words *fields, gp_meaning role)
{
    int column = table->columns[role];
    return column && column <= fields->count ? fields->items[column - 1] : (gp_token){"", 0};
}

/* Cages are such as "15=r1c1+r1c2 7=r1c3+r2c3". */
static gp_status read_cages(gp_entry *entry, char *text)
{
    gp_rules *rules = &entry->puzzle.rules;
    while (*text) {
        int cells[GP_MAX_SIZE];
        int count = 0;
        long sum = strtol(text, &text, 10);
        bool is_sound = sum > 0 && sum <= UINT8_MAX && *text == '=';
        while (is_sound && *text && *text != ' ') {
            long row = text[1] == 'r' ? strtol(text + 2, &text, 10) : 0;
            long column = *text == 'c' ? strtol(text + 1, &text, 10) : 0;
            is_sound = count < GP_MAX_SIZE && row >= 1 && row <= rules->size && column >= 1 &&
                       column <= rules->size;
            if (is_sound)
                cells[count++] = (int)((row - 1) * rules->size + column - 1);
        }
        if (!is_sound)
            return GP_REFUSE(entry,
                             "cage %d cannot be read; write cages as 15=r1c1+r1c2 7=r1c3+r2c3",
                             rules->cage_count + 1);
        GP_TRY(gp_rules_add_cage(rules, (int)sum, cells, count, &entry->refusal));
    }
    return GP_OK;
}

static gp_status read_rules(gp_entry *entry, gp_token variant, gp_token regions, gp_token cages)
{
    char text[LONGEST_FIELD];
    if (variant.length > 0) {
        gp_word_copy(text, sizeof text, variant);
        GP_TRY(gp_entry_state_variant(entry, text));
    } else if (regions.length > 0 || cages.length > 0) {
        GP_TRY(gp_entry_state_variant(
            entry, gp_variant_key(gp_variant_implied(regions.length > 0, cages.length > 0)).text));
    }
    gp_word_copy(text, sizeof text, regions);
    if (text[0])
        GP_TRY(gp_entry_state_regions(entry, text));
    gp_word_copy(text, sizeof text, cages);
    return read_cages(entry, text);
}

/* Beside a variant that has none, a column of that name is someone's marks out of ten. */
static gp_status read_marks(gp_entry *entry, const gp_table *table, gp_token marks)
{
    if (!table->columns[GP_MEANS_MARKS] || !gp_traits_of(entry->puzzle.rules.variant).has_marks)
        return GP_OK;
    gp_buffer text = {0};
    gp_buffer_append(&text, marks.text, marks.length);
    gp_status status = gp_read_marks(&entry->puzzle.rules, gp_buffer_text(&text), &entry->refusal);
    gp_buffer_free(&text);
    entry->lists_marks = true;
    return status;
}

static gp_status read_kinds(const gp_table *table, gp_entry *entry, const gp_words *fields)
{
    for (int i = 0; i < fields->count && i < MOST_KIND_COLUMNS; i++) {
        if (table->kinds >> i & 1) {
            char text[LONGEST_FIELD];
            gp_word_copy(text, sizeof text, fields->items[i]);
            GP_TRY(gp_entry_state_kind(entry, text));
        }
    }
    return GP_OK;
}

static gp_status read_cell_columns(const gp_table *table, gp_entry *entry, const gp_words *fields)
{
    const int first = table->columns[GP_MEANS_PUZZLE] - 1;
    if (!is_cell_count(table->cell_columns))
        return GP_REFUSE(entry,
                         "this table has %d numbered columns, and no puzzle has so many cells; "
                         "keep only those that hold the puzzle",
                         table->cell_columns);
    if (fields->count != table->field_count)
        return GP_REFUSE(entry,
                         "%s has %d fields, and its heading has %d; give each cell one field",
                         gp_name_line(entry->line).text, fields->count, table->field_count);
    uint8_t symbols[GP_MAX_CELLS];
    for (int i = 0; i < table->cell_columns; i++)
        symbols[i] =
            gp_symbol_of_word(fields->items[first + i].text, fields->items[first + i].length);
    entry->puzzle.rules.size = gp_side_of((size_t)table->cell_columns);
    return gp_symbols_to_grid(&entry->puzzle.givens, symbols, entry->puzzle.rules.size,
                              &entry->refusal);
}

static gp_status read_givens_and_rules(const gp_table *table, gp_entry *entry,
                                       const gp_words *fields)
{
    const gp_token puzzle = field_of(table, fields, GP_MEANS_PUZZLE);
    GP_TRY(gp_read_code(entry, puzzle) ? entry->refusal.status
           : table->cell_columns       ? read_cell_columns(table, entry, fields)
                                       : gp_entry_read_givens(entry, puzzle));
    GP_TRY(read_rules(entry, field_of(table, fields, GP_MEANS_VARIANT),
                      field_of(table, fields, GP_MEANS_REGIONS),
                      field_of(table, fields, GP_MEANS_CAGES)));
    return read_marks(entry, table, field_of(table, fields, GP_MEANS_MARKS));
}

static gp_status read_fields(const gp_table *table, gp_entry *entry, const gp_words *fields)
{
    gp_word_copy(entry->title, GP_TITLE_SIZE, field_of(table, fields, GP_MEANS_TITLE));
    gp_word_copy(entry->source, GP_TITLE_SIZE, field_of(table, fields, GP_MEANS_SOURCE));
    GP_TRY(read_givens_and_rules(table, entry, fields));
    GP_TRY(read_kinds(table, entry, fields));
    /* A solution that a spreadsheet has rounded says nothing against the puzzle. */
    gp_token solution = field_of(table, fields, GP_MEANS_SOLUTION);
    if (solution.length < GP_FEWEST_CELLS || gp_is_mangled(solution))
        return GP_OK;
    return gp_entry_read_solution(entry, solution);
}

bool gp_table_is_footer(const gp_table *table, const gp_words *fields)
{
    static const char *const footers[] = {"total",  "total[s: ]*", "*[b ]total", "sum",  "summe",
                                          "gesamt", "count",       "average",    "mean", NULL};
    gp_token puzzle = field_of(table, fields, GP_MEANS_PUZZLE);
    if (!table->has_yielded || gp_may_be_puzzle(puzzle))
        return false;
    int first = 0;
    while (first + 1 < fields->count && fields->items[first].length == 0)
        first++;
    char label[GP_HEADING_SIZE];
    gp_word_copy(label, sizeof label, fields->items[first]);
    return gp_matches_any(label, footers);
}

static bool is_another_heading(const gp_words *fields)
{
    for (int i = 0; i < fields->count; i++) {
        char name[GP_HEADING_SIZE];
        gp_word_copy(name, sizeof name, fields->items[i]);
        if (gp_meaning_of(name) == GP_MEANS_PUZZLE)
            return true;
    }
    return false;
}

/* Whether a row with nothing like a puzzle in the puzzle's column should have had one. */
static bool lacks_puzzle(const gp_table *table, const gp_words *fields)
{
    gp_token puzzle = field_of(table, fields, GP_MEANS_PUZZLE);
    if (field_of(table, fields, GP_MEANS_SOLUTION).length >= GP_FEWEST_CELLS)
        return table->has_yielded || puzzle.length == 0;
    if (is_another_heading(fields))
        return false;
    bool is_record = fields->count == table->width && count_filled(fields) > 1;
    if (table->has_yielded)
        return is_record ||
               (fields->count > 1 && puzzle.length > 0 && strchr("#0123456789.", puzzle.text[0]));
    /* The heading may be prose, or its "puzzle" may number the puzzles of another column. */
    for (int i = 0; i < fields->count; i++)
        is_record &= fields->items[i].length < GP_FEWEST_CELLS;
    bool may_be_grid_row = fields->count >= 4 && puzzle.length <= 2;
    return is_record && !may_be_grid_row;
}

bool gp_table_read_row(gp_table *table, gp_entry *entry, const gp_words *fields)
{
    bool is_meant = table->cell_columns
                        ? count_filled(fields) > 2 && fields->count > GP_FEWEST_CELLS
                        : gp_may_be_puzzle(field_of(table, fields, GP_MEANS_PUZZLE)) ||
                              lacks_puzzle(table, fields);
    if (is_meant) {
        table->has_yielded = true;
        read_fields(table, entry, fields);
    }
    return is_meant;
}

/* What a heading's columns are, among those that mean nothing to the reader. */
typedef struct strangers {
    gp_buffer names;
    bool has_solution, has_rule;
} strangers;

static strangers find_strangers(const gp_words *names, const gp_words *fields)
{
    strangers found = {0};
    for (int i = 0; i < names->count && i < fields->count && i < MOST_KIND_COLUMNS; i++) {
        char name[GP_HEADING_SIZE];
        gp_word_copy(name, sizeof name, names->items[i]);
        if (fields->items[i].length < GP_FEWEST_CELLS)
            continue;
        found.has_solution |= gp_may_name_solution(name);
        if (gp_may_name_solution(name) || gp_meaning_of(name) != GP_MEANS_NONE)
            continue;
        found.has_rule |= gp_may_name_rule(name);
        gp_buffer_printf(&found.names, "%s\"%s\"", found.names.length ? ", " : "", name);
    }
    return found;
}

void gp_table_check_columns(gp_entry *entry, const char *heading, const char *line)
{
    const char *delimiter = strpbrk(heading, GP_DELIMITERS);
    gp_words names;
    gp_words fields;
    if (!delimiter || !gp_split_fields(&names, heading, *delimiter) ||
        !gp_split_fields(&fields, line, *delimiter) || fields.count < 2)
        return;
    strangers found = find_strangers(&names, &fields);
    const gp_puzzle *puzzle = &entry->puzzle;
    const bool is_solution =
        found.has_solution && !gp_entry_is_refused(entry) && gp_entry_is_full(entry);
    const gp_rules *rules = &puzzle->rules;
    const bool lacks_rule =
        found.has_rule && !rules->cage_count && !rules->has_regions && !rules->mark_count &&
        (gp_entry_is_refused(entry) ||
         !gp_is_proper_as(&puzzle->givens, rules->size, rules->variant | entry->shown));
    if (is_solution || lacks_rule)
        gp_error_set(&entry->refusal, GP_INVALID,
                     "this table has %s%s%s; give the cells under \"puzzle\", and any rules under "
                     "\"regions\", \"cages\" or \"marks\" as `export --format csv` writes them",
                     is_solution ? "solutions but no puzzles" : "rules in a form of its own",
                     found.names.length ? ", and these columns cannot be used: " : "",
                     gp_buffer_text(&found.names));
    gp_buffer_free(&found.names);
}
