#include "formats/export.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/escape.h"
#include "formats/ipuz.h"
#include "formats/json.h"
#include "formats/link.h"
#include "grid/marks.h"

#include <string.h>

const char *const gp_format_names[GP_FORMAT_COUNT] = {
    "text", "json", "line", "csv", "sdm", "sdk", "sdx", "opensudoku", "ipuz", "fpuzzles", "link"};

static const gp_extra no_extras[] = {{NULL, NULL}};

/* What a writer is given. */
typedef struct item {
    const gp_exporter *exporter;
    const gp_record *record;
    const gp_extra *extras;
} item;

void gp_describe_record(gp_buffer *out, const gp_record *record)
{
    const gp_rating *rating = &record->rating;
    gp_buffer_printf(out, "%s, rating ", gp_level_names[record->level]);
    gp_buffer_puts(out, gp_tenths_string(rating->tenths).text);
    if (rating->above_scale)
        gp_buffer_puts(out, " or more (above the scale)");
    else if (rating->hardest != GP_NO_TECHNIQUE)
        gp_buffer_printf(out, " (%s)", gp_technique_get(rating->hardest)->key);
    int clues = gp_puzzle_clue_count(&record->puzzle);
    gp_buffer_printf(out, ", %d clue%s", clues, gp_plural(clues));
    if (rating->minute_tenths != GP_NO_MINUTES) {
        int minutes = rating->minute_tenths < 10 ? 1 : (rating->minute_tenths + 5) / 10;
        gp_buffer_printf(out, ", about %d minute%s", minutes, gp_plural(minutes));
    }
}

static void write_text(gp_buffer *out, const item *next)
{
    const gp_record *record = next->record;
    gp_buffer_printf(out, "%s%s: ", next->exporter->count ? "\n" : "", record->identity.id);
    gp_describe_record(out, record);
    gp_buffer_putc(out, '\n');
    if (gp_variant_as_named(record->puzzle.rules.variant) != GP_CLASSIC)
        gp_buffer_printf(out, "variant: %s\n", gp_variant_name(record->puzzle.rules.variant).text);
    for (const gp_extra *extra = next->extras; extra->key; extra++) {
        if (extra->value) {
            gp_buffer_printf(out, "%s: ", extra->key);
            gp_line_escape(out, extra->value);
            gp_buffer_putc(out, '\n');
        }
    }
    gp_text_grid grid = {.puzzle = &record->puzzle};
    gp_text_grid_write(out, &grid, next->exporter->style);
    if (next->exporter->with_solution) {
        gp_buffer_puts(out, "Solution:\n");
        grid.digits = &record->solution;
        gp_text_grid_write(out, &grid, next->exporter->style);
    }
}

static void write_json(gp_buffer *out, const item *next)
{
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    gp_json_record_keys(&json, next->record);
    for (const gp_extra *extra = next->extras; extra->key; extra++)
        gp_json_string(&json, extra->key, extra->value);
    gp_json_end_object(&json);
    gp_buffer_putc(out, '\n');
}

static void put_string(gp_buffer *out, const gp_puzzle *puzzle, char blank)
{
    size_t start = out->length;
    gp_buffer_puts(out, gp_grid_string(&puzzle->givens, gp_lattice_of(&puzzle->rules)).text);
    for (size_t i = start; blank != '.' && i < out->length; i++) {
        if (out->data[i] == '.')
            out->data[i] = blank;
    }
}

static void write_line(gp_buffer *out, const item *next)
{
    put_string(out, &next->record->puzzle, '.');
    gp_buffer_putc(out, '\n');
}

/* Readers tell hexadecimal 16x16 by its zeros, so the larger sizes keep their dots. */
static void write_sdm(gp_buffer *out, const item *next)
{
    put_string(out, &next->record->puzzle, next->record->puzzle.rules.size > 9 ? '.' : '0');
    gp_buffer_putc(out, '\n');
}

/* Regions are a letter for each cell. Cages are such as "15=r1c1+r1c2 7=r1c3+r2c3". */
static void put_csv_shapes(gp_buffer *out, const gp_rules *rules)
{
    for (int cell = 0; rules->has_regions && cell < gp_rules_cell_count(rules); cell++)
        gp_buffer_putc(out, (char)('a' + rules->region_of[cell]));
    gp_buffer_putc(out, ',');
    for (int cage = 0; cage < rules->cage_count; cage++) {
        gp_buffer_printf(out, "%s%d", cage ? " " : "", rules->cage_sums[cage]);
        char joint = '=';
        for (int cell = 0; cell < gp_rules_cell_count(rules); cell++) {
            if (rules->cage_of[cell] == cage) {
                gp_buffer_printf(out, "%c%s", joint,
                                 gp_cell_name(gp_lattice_of(rules), cell, GP_NOTATION_RC).text);
                joint = '+';
            }
        }
    }
}

gp_variant_text gp_csv_variant(gp_variant variant)
{
    return gp_traits_of(variant).has_tall_boxes ? gp_variant_key(variant)
                                                : gp_variant_name(variant);
}

/* The dots of its empty cells keep a spreadsheet from taking a puzzle for a number. */
static void write_csv(gp_buffer *out, const item *next)
{
    if (next->exporter->count == 0) {
        gp_buffer_puts(out, "id,size,variant,puzzle,solution,clues,level,rating,above_scale,"
                            "hardest,effort,minutes,regions,cages");
        for (const gp_extra *extra = next->extras; extra->key; extra++)
            gp_buffer_printf(out, ",%s", extra->key);
        gp_buffer_puts(out, next->exporter->omits_marks ? "\n" : ",marks\n");
    }
    const gp_record *record = next->record;
    const gp_rules *rules = &record->puzzle.rules;
    const gp_rating *rating = &record->rating;
    gp_buffer_printf(out, "%s,%d,%s,", record->identity.id, rules->size,
                     gp_csv_variant(rules->variant).text);
    put_string(out, &record->puzzle, '.');
    gp_buffer_printf(out, ",%s,%d,%s,",
                     gp_grid_string(&record->solution, gp_lattice_of(rules)).text,
                     gp_puzzle_clue_count(&record->puzzle), gp_level_names[record->level]);
    gp_buffer_puts(out, gp_tenths_string(rating->tenths).text);
    gp_buffer_printf(out, ",%s,%s,%d,", rating->above_scale ? "true" : "false",
                     rating->hardest == GP_NO_TECHNIQUE ? ""
                                                        : gp_technique_get(rating->hardest)->key,
                     rating->effort);
    if (rating->minute_tenths != GP_NO_MINUTES)
        gp_buffer_puts(out, gp_tenths_string(rating->minute_tenths).text);
    gp_buffer_putc(out, ',');
    put_csv_shapes(out, rules);
    for (const gp_extra *extra = next->extras; extra->key; extra++) {
        gp_buffer_putc(out, ',');
        gp_csv_field(out, extra->value);
    }
    if (!next->exporter->omits_marks || gp_traits_of(rules->variant).has_marks) {
        gp_buffer_putc(out, ',');
        gp_write_marks(out, rules);
    }
    gp_buffer_putc(out, '\n');
}

static void write_sdk(gp_buffer *out, const item *next)
{
    const gp_record *record = next->record;
    int size = record->puzzle.rules.size;
    gp_buffer_printf(out, "%s#D%s\n#L%s\n", next->exporter->count ? "\n" : "", record->identity.id,
                     gp_level_names[record->level]);
    gp_grid_text cells = gp_grid_string(&record->puzzle.givens, gp_square_lattice(size));
    for (int row = 0; row < size; row++)
        gp_buffer_printf(out, "%.*s\n", size, cells.text + row * size);
}

/* A lone digit is a given in .sdx, so a cell with one candidate left is written as entered. */
static void write_sdx(gp_buffer *out, const item *next)
{
    const gp_puzzle *puzzle = &next->record->puzzle;
    const gp_geometry *geometry = gp_geometry_acquire(&puzzle->rules);
    gp_board board;
    gp_board_init(&board, geometry, &puzzle->givens);
    gp_buffer_puts(out, next->exporter->count ? "\n" : "");
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        if (gp_is_one_bit(board.candidates[cell]))
            gp_buffer_putc(out, 'u');
        gp_digits digits = board.candidates[cell] | gp_digit_bit(puzzle->givens.cells[cell]);
        for (int digit; (digit = gp_digits_pop(&digits));)
            gp_buffer_putc(out, gp_digit_symbol(digit));
        gp_buffer_putc(out, (cell + 1) % geometry->size ? ' ' : '\n');
    }
    gp_geometry_release(geometry);
}

static void begin_opensudoku(gp_buffer *out, const gp_exporter *exporter)
{
    gp_buffer_puts(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>");
    gp_xml_escape(out, exporter->title ? exporter->title : "Sudoku");
    gp_buffer_puts(out, "</name>\n");
}

static void write_opensudoku(gp_buffer *out, const item *next)
{
    if (next->exporter->count == 0)
        begin_opensudoku(out, next->exporter);
    gp_buffer_puts(out, "  <game data=\"");
    put_string(out, &next->record->puzzle, '0');
    gp_buffer_puts(out, "\"/>\n");
}

static void write_ipuz(gp_buffer *out, const item *next)
{
    gp_ipuz_write(out, next->record, next->exporter->title);
    gp_buffer_putc(out, '\n');
}

/* A player sees the puzzle's own title, or else its ID. */
static gp_player_extras for_player(const item *next)
{
    gp_player_extras given = {next->record->identity.id, next->exporter->rules,
                              next->exporter->with_solution};
    for (const gp_extra *extra = next->extras; extra->key; extra++) {
        if (extra->value && strcmp(extra->key, "title") == 0)
            given.title = extra->value;
    }
    return given;
}

static void write_fpuzzles(gp_buffer *out, const item *next)
{
    gp_fpuzzles_write(out, next->record, for_player(next));
    gp_buffer_putc(out, '\n');
}

static void write_link(gp_buffer *out, const item *next)
{
    if (gp_sudokupad_link(out, next->record, for_player(next), NULL) == GP_OK)
        gp_buffer_putc(out, '\n');
}

/* Which variants a format can hold. */
typedef enum reach {
    ANY_VARIANT,
    HOUSES,
    PLAIN,
    IPUZ_KINDS,
    FPUZZLES_KINDS
} reach;

static const struct {
    void (*write)(gp_buffer *out, const item *next);
    reach variants;
    int only_size; /* or 0 */
} writers[GP_FORMAT_COUNT] = {
    [GP_FORMAT_TEXT] = {write_text, ANY_VARIANT, 0},
    [GP_FORMAT_JSON] = {write_json, ANY_VARIANT, 0},
    [GP_FORMAT_LINE] = {write_line, HOUSES, 0},
    [GP_FORMAT_CSV] = {write_csv, ANY_VARIANT, 0},
    [GP_FORMAT_SDM] = {write_sdm, PLAIN, 0},
    [GP_FORMAT_SDK] = {write_sdk, PLAIN, 0},
    [GP_FORMAT_SDX] = {write_sdx, PLAIN, 9},
    [GP_FORMAT_OPENSUDOKU] = {write_opensudoku, PLAIN, 9},
    [GP_FORMAT_IPUZ] = {write_ipuz, IPUZ_KINDS, 0},
    [GP_FORMAT_FPUZZLES] = {write_fpuzzles, FPUZZLES_KINDS, 0},
    [GP_FORMAT_LINK] = {write_link, FPUZZLES_KINDS, 0},
};

gp_status gp_format_check(gp_format format, int size, gp_variant variant, gp_error *error)
{
    const gp_traits kind = gp_traits_of(variant);
    const bool holds[] = {[ANY_VARIANT] = true,
                          [HOUSES] = kind.is_unmarked && kind.has_only_houses,
                          [PLAIN] = kind.is_plain,
                          [IPUZ_KINDS] = kind.ipuz_kind != NULL,
                          [FPUZZLES_KINDS] = writers[format].variants == FPUZZLES_KINDS &&
                                             gp_fpuzzles_check(variant, NULL) == GP_OK};
    if (!holds[writers[format].variants])
        return GP_FAIL(error, GP_REFUSED,
                       "the %s format cannot hold the rules of %s puzzles; use --format json",
                       gp_format_names[format], gp_csv_variant(variant).text);
    if (writers[format].only_size && size != writers[format].only_size)
        return GP_FAIL(error, GP_REFUSED,
                       "the %s format cannot hold a %dx%d puzzle; use --format json or line",
                       gp_format_names[format], size, size);
    return GP_OK;
}

static gp_extra *with_lesson(const gp_extra *extras, const gp_record *record)
{
    GP_LIST(gp_extra) all = {0};
    for (; extras && extras->key; extras++)
        GP_PUSH(&all, *extras);
    GP_PUSH(&all, (gp_extra){"teaches", gp_taught_key(record)});
    GP_PUSH(&all, (gp_extra){0});
    return all.items;
}

gp_status gp_export_add(gp_exporter *exporter, gp_buffer *out, const gp_record *record,
                        const gp_extra *extras, gp_error *error)
{
    const gp_rules *rules = &record->puzzle.rules;
    GP_TRY(gp_format_check(exporter->format, rules->size, rules->variant, error));
    gp_extra *more = NULL;
    if (exporter->ladder == GP_LADDER_TEACHING)
        extras = more = with_lesson(extras, record);
    writers[exporter->format].write(out, &(item){exporter, record, extras ? extras : no_extras});
    free(more);
    exporter->count++;
    return GP_OK;
}

void gp_export_finish(gp_exporter *exporter, gp_buffer *out)
{
    if (exporter->format != GP_FORMAT_OPENSUDOKU)
        return;
    if (exporter->count == 0)
        begin_opensudoku(out, exporter);
    gp_buffer_puts(out, "</opensudoku>\n");
}
