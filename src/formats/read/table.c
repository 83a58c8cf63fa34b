#include "formats/read/table.h"

#include "base/text.h"
#include "formats/read/boards.h"
#include "formats/read/codes.h"
#include "formats/read/kind.h"
#include "formats/read/trial.h"
#include "grid/marks.h"

#include <stdlib.h>
#include <string.h>

#define DELIMITERS "\t;,|"
#define SMALL_LENGTH 16
#define USUAL_CELLS 81
#define FEWEST_CLUES 17
#define SHORTEST_STRING 20 /* longer than any row, so that it can only be meant as a puzzle */
#define MOST_KIND_COLUMNS 64
#define FEWEST_NUMBERED 36
#define NAME_SIZE 32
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
        char name[NAME_SIZE];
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
    for (const char *delimiter = DELIMITERS; *delimiter; delimiter++) {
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
        char name[NAME_SIZE];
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
    const char *delimiter = strpbrk(line, DELIMITERS);
    gp_words fields;
    if (!delimiter || !strstr(line, "35") || !gp_split_fields(&fields, line, *delimiter))
        return false; /* the smallest counts to 35 or 36 */
    bool is_numbered = false;
    for (int first = 0; first + SMALL_LENGTH < fields.count; first++) {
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

bool gp_looks_like_cells(gp_token word)
{
    size_t plain = 0;
    size_t letters = 0;
    size_t ruling = 0;
    size_t digits = 0;
    size_t dots = 0;
    for (size_t i = 0; i < word.length; i++) {
        uint8_t symbol = gp_symbol_of(word.text[i]);
        plain += symbol <= 9 || symbol == GP_SYMBOL_BLANK;
        digits += symbol <= 9;
        dots += word.text[i] == '.';
        letters += symbol > 9 && symbol <= GP_MAX_SIZE;
        ruling += symbol > 9 && word.text[i] != '.';
    }
    /* Whatever stands for its empty cells, or for its digits, this is a 9x9. */
    if (word.length == USUAL_CELLS && (digits >= FEWEST_CLUES || dots >= FEWEST_CLUES) &&
        !memchr(word.text, '/', word.length))
        return true;
    if (word.length > USUAL_CELLS + SHORTEST_STRING)
        plain += letters;
    return ruling < word.length && plain * 5 >= word.length * 4;
}

/* A 4x4 string, or one with a cell too many, too few or mistyped. */
static bool is_small_puzzle(gp_token word)
{
    size_t odd = 0;
    size_t empty = 0;
    for (size_t i = 0; i < word.length; i++) {
        odd += !strchr("01234.-_*xX", word.text[i]);
        empty += gp_symbol_is_empty(gp_symbol_of(word.text[i]));
    }
    size_t slips = odd + (size_t)labs((long)word.length - SMALL_LENGTH);
    return gp_looks_like_cells(word) &&
           (slips == 0 || (slips == 1 && empty * 2 >= SMALL_LENGTH && empty < word.length));
}

static bool is_mangled(gp_token word)
{
    return gp_is_spreadsheet_number(word.text, word.length) && memchr(word.text, '+', word.length);
}

static bool is_puzzle_field(gp_token word)
{
    gp_grid grid;
    int size;
    return is_mangled(word) ||
           (word.length >= SMALL_LENGTH &&
            (gp_looks_like_cells(word) || gp_holds_code(word) ||
             gp_read_string(&grid, &size, word.text, word.length, "", NULL) == GP_OK));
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

static gp_status read_puzzle(gp_entry *entry, gp_token word)
{
    gp_grid givens;
    gp_variant board = gp_board_of_string(&givens, word.text, word.length);
    if (board) {
        gp_entry_show_board(entry, board, &givens);
        return GP_OK;
    }
    return gp_read_string(&entry->puzzle.givens, &entry->puzzle.rules.size, word.text, word.length,
                          gp_name_line(entry->line).text, &entry->refusal);
}

static gp_status read_solution(gp_entry *entry, gp_token word)
{
    gp_grid solution;
    gp_variant board = gp_board_of_string(&solution, word.text, word.length);
    if (board || entry->shown)
        return gp_entry_state_board_solution(entry, &solution, board);
    int size;
    GP_TRY(gp_read_string(&solution, &size, word.text, word.length, "the solution given",
                          &entry->refusal));
    return gp_entry_state_solution(entry, &solution, size);
}

static gp_status read_cell_columns(const gp_table *table, gp_entry *entry, const gp_words *fields)
{
    const int first = table->columns[GP_MEANS_PUZZLE] - 1;
    entry->is_foreign = !is_cell_count(table->cell_columns);
    if (entry->is_foreign)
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
                                       : read_puzzle(entry, puzzle));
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
    if (solution.length < SMALL_LENGTH || is_mangled(solution))
        return GP_OK;
    return read_solution(entry, solution);
}

bool gp_table_is_footer(const gp_table *table, const gp_words *fields)
{
    static const char *const footers[] = {"total",  "total[s: ]*", "*[b ]total", "sum",  "summe",
                                          "gesamt", "count",       "average",    "mean", NULL};
    gp_token puzzle = field_of(table, fields, GP_MEANS_PUZZLE);
    if (!table->has_yielded || is_puzzle_field(puzzle))
        return false;
    int first = 0;
    while (first + 1 < fields->count && fields->items[first].length == 0)
        first++;
    char label[NAME_SIZE];
    gp_word_copy(label, sizeof label, fields->items[first]);
    return gp_matches_any(label, footers);
}

static bool is_another_heading(const gp_words *fields)
{
    for (int i = 0; i < fields->count; i++) {
        char name[NAME_SIZE];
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
    if (field_of(table, fields, GP_MEANS_SOLUTION).length >= SMALL_LENGTH)
        return table->has_yielded || puzzle.length == 0;
    if (is_another_heading(fields))
        return false;
    bool is_record = fields->count == table->width && count_filled(fields) > 1;
    if (table->has_yielded)
        return is_record ||
               (fields->count > 1 && puzzle.length > 0 && strchr("#0123456789.", puzzle.text[0]));
    /* The heading may be prose, or its "puzzle" may number the puzzles of another column. */
    for (int i = 0; i < fields->count; i++)
        is_record &= fields->items[i].length < SMALL_LENGTH;
    bool may_be_grid_row = fields->count >= 4 && puzzle.length <= 2;
    return is_record && !may_be_grid_row;
}

bool gp_table_read_row(gp_table *table, gp_entry *entry, const gp_words *fields)
{
    bool is_meant = table->cell_columns
                        ? count_filled(fields) > 2 && fields->count > SMALL_LENGTH
                        : is_puzzle_field(field_of(table, fields, GP_MEANS_PUZZLE)) ||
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
        char name[NAME_SIZE];
        gp_word_copy(name, sizeof name, names->items[i]);
        if (fields->items[i].length < SMALL_LENGTH)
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
    const char *delimiter = strpbrk(heading, DELIMITERS);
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
    entry->is_foreign |= is_solution || lacks_rule;
    if (is_solution || lacks_rule)
        gp_error_set(&entry->refusal, GP_INVALID,
                     "this table has %s%s%s; give the cells under \"puzzle\", and any rules under "
                     "\"regions\", \"cages\" or \"marks\" as `export --format csv` writes them",
                     is_solution ? "solutions but no puzzles" : "rules in a form of its own",
                     found.names.length ? ", and these columns cannot be used: " : "",
                     gp_buffer_text(&found.names));
    gp_buffer_free(&found.names);
}

/* The strings on a line, sorted by what they can be. */
typedef struct findings {
    gp_token partial, full, broken;
    int partial_count, full_count;
} findings;

/* A string may end a web address, or be in Markdown's bold. */
static gp_token without_dress(gp_token word)
{
    const char *end = word.text + word.length;
    if (word.length > USUAL_CELLS && strncmp(word.text, "//", 2) == 0 &&
        end[-USUAL_CELLS - 1] == '/' && !memchr(end - USUAL_CELLS, '/', USUAL_CELLS))
        return (gp_token){end - USUAL_CELLS, USUAL_CELLS};
    bool is_bold = word.length == USUAL_CELLS + 4 && strncmp(word.text, "**", 2) == 0 &&
                   strncmp(end - 2, "**", 2) == 0 && !memchr(word.text + 2, '*', USUAL_CELLS);
    return is_bold ? (gp_token){word.text + 2, USUAL_CELLS} : word;
}

static void sort_word(findings *found, gp_token word)
{
    if (word.length < SHORTEST_STRING ? !is_small_puzzle(word) && !is_mangled(word)
                                      : !gp_looks_like_cells(word))
        return;
    gp_grid grid;
    int size = GP_BOARD_SIZE;
    gp_variant board = gp_board_of_string(&grid, word.text, word.length);
    if (!board && (gp_read_string(&grid, &size, word.text, word.length, "", NULL) != GP_OK ||
                   !gp_is_plain_size(size))) {
        if (word.length > found->broken.length)
            found->broken = word;
    } else if (!memchr(grid.cells, 0, (size_t)gp_lattice_for(size, board)->cell_count)) {
        found->full = word;
        found->full_count++;
    } else {
        found->partial = word;
        found->partial_count++;
    }
}

static void sort_list(findings *found, gp_token text)
{
    gp_grid grid;
    int size;
    if (text.length >= found->full.length &&
        gp_read_string(&grid, &size, text.text, text.length, "", NULL) == GP_OK &&
        (size_t)(size * size) == found->full.length && !gp_grid_is_full(&grid, size)) {
        found->partial = text;
        found->partial_count++;
    }
}

/* A list of cells falls apart into words, which leaves its solution as the line's only string. */
static void find_listed(findings *found, const char *line)
{
    for (const char *delimiter = DELIMITERS; *delimiter && !found->partial_count; delimiter++) {
        gp_words fields;
        if (!strchr(line, *delimiter) || !gp_split_fields(&fields, line, *delimiter))
            continue;
        for (int i = 0; i < fields.count; i++)
            sort_list(found, fields.items[i]);
    }
    const size_t start = (size_t)(found->full.text - line);
    if (!found->partial_count && start > SHORTEST_STRING)
        sort_list(found, (gp_token){line, start - 1}); /* each cell has a field */
}

/* One whose cells make a square is of another size, and has no typo. */
static void refuse_string(gp_entry *entry, gp_token word)
{
    if (read_puzzle(entry, word) != GP_OK)
        return;
    const int side = gp_side_of(word.length);
    entry->is_foreign = side && !gp_is_plain_size(side);
    if (entry->is_foreign)
        gp_check_size(side, GP_CLASSIC, &entry->refusal);
    else
        gp_fail_cell_count(gp_name_line(entry->line).text, word.length, &entry->refusal);
}

/* As in a link's "regions=111222...", which is neither the puzzle nor its solution. */
static bool note_rule(gp_entry *entry, gp_token name, gp_token value)
{
    char text[NAME_SIZE];
    if (value.length < SMALL_LENGTH || value.text[-1] != '=' || name.text[-1] != '&')
        return false;
    gp_word_copy(text, sizeof text, name);
    if (!gp_may_name_rule(text))
        return false;
    gp_entry_note_unread(entry, text);
    return true;
}

bool gp_read_strings(gp_entry *entry, const char *line)
{
    gp_words words;
    gp_split_words(&words, line, " \t,;:|\"'`=()[]{}<>&#");
    findings found = {0};
    for (int i = 0; i < words.count; i++) {
        if (i < 2 || !note_rule(entry, words.items[i - 1], words.items[i]))
            sort_word(&found, without_dress(words.items[i]));
    }
    if (found.full_count == 1 && found.partial_count == 0)
        find_listed(&found, line);
    if (found.partial_count > 1 || found.full_count > 1) {
        gp_error_set(&entry->refusal, GP_INVALID,
                     "%s holds more than one puzzle; put each on a line of its own, or head its "
                     "column \"puzzle\"",
                     gp_name_line(entry->line).text);
    } else if (found.partial_count == 1) {
        /* Anything much shorter than the puzzle is a hash or a number, not a broken solution. */
        bool may_be_solution = found.broken.length * 10 > found.partial.length * 9;
        gp_token solution = found.full_count || !may_be_solution ? found.full : found.broken;
        if (read_puzzle(entry, found.partial) == GP_OK && solution.length > 0)
            read_solution(entry, solution);
    } else if (found.broken.length > 0) {
        refuse_string(entry, found.broken);
    } else if (found.full_count == 1) {
        read_puzzle(entry, found.full);
    } else {
        return false;
    }
    return true;
}
