/* Plain text: puzzles on a line, grids of rows, and tables, among comments and prose. A line is
 * passed over only if it looks like none of those; one that is nearly a puzzle is refused. */
#include "base/text.h"
#include "formats/fpuzzles.h"
#include "formats/read/block.h"
#include "formats/read/boards.h"
#include "formats/read/candidate_string.h"
#include "formats/read/codes.h"
#include "formats/read/dialect.h"
#include "formats/read/json_puzzle.h"
#include "formats/read/notes.h"
#include "formats/read/oversize.h"
#include "formats/read/puzzle_string.h"
#include "formats/read/sequel.h"
#include "formats/read/solo.h"
#include "formats/read/table.h"
#include "formats/read/wrapped.h"

#include <string.h>

#define INDENT " >"       /* or quoted in an email */
#define LONGEST_CUT_ROW 6 /* in bytes */

typedef struct text_state {
    gp_buffer line;    /* simplified */
    const char *typed; /* the same as it was typed, for titles */
    int64_t line_number;
    bool line_waits; /* it ends the block, so it is looked at again once that is empty */
    bool after_gap, after_blank;
    bool in_cages;  /* within the drawing of a killer, which has been refused */
    int lone_cells; /* how many lines running have held one character */
    gp_row_block block;
    gp_table table;
    gp_buffer heading; /* the last line that could head a table, until there has been a puzzle */
    bool has_puzzles, has_plain_puzzles; /* any that was not refused; any that was no code */
    bool is_code;                        /* the last line was one */
    gp_error closed_link;                /* the first, which in a file of links is a puzzle lost */
    gp_notes notes;
    bool has_ahead;
    gp_sequel ahead;
} text_state;

/* A quoted field may run over several lines. */
static bool read_table_row(text_state *text, gp_source *source, gp_entry *entry)
{
    gp_words fields;
    for (int lines = 1; !gp_split_fields(&fields, text->line.data, text->table.delimiter);
         lines++) {
        size_t length;
        const char *more = lines < GP_MOST_LINES_IN_A_FIELD && text->line.length < GP_LONGEST_LINE
                               ? gp_source_line(source, &length)
                               : NULL;
        if (!more) {
            gp_error_set(&entry->refusal, GP_INVALID,
                         "a quotation mark here is never closed, which hides the lines down to "
                         "%s; remove or close it",
                         gp_name_line(source->lines_taken).text);
            return true;
        }
        gp_buffer_printf(&text->line, " %s", more);
        text->typed = more;
    }
    if (gp_table_is_footer(&text->table, &fields)) {
        gp_buffer_truncate(&text->line, 0); /* its sums could pass for puzzles */
        return false;
    }
    return gp_table_read_row(&text->table, entry, &fields);
}

/* A line of bars and spaces is an empty row, except between the rows of a jigsaw's drawing. */
static bool continues_walls(const gp_row_block *block, const char *line)
{
    bool has_walls = false;
    for (int i = 0; i < block->count; i++)
        has_walls |= block->rows[i].walls != 0;
    return has_walls && !line[strspn(line, "| ")];
}

/* Where dashes, stars or underscores are the empty cells, an empty row looks like a rule. */
static bool read_rule_as_row(const text_state *text, gp_text_row *row, const char *line)
{
    if (strpbrk(line, "+=") || !gp_text_row_read(row, line))
        return false;
    if (text->block.count > 0)
        return row[-1].is_ruled && row->count == row[-1].count;
    return !text->table.delimiter && !strchr(line, '|') && row->count < GP_FEWEST_CELLS &&
           gp_is_usual_size(row->count);
}

/* A row that has been cut to a character or two must spoil its grid, and not part it in two. */
static bool is_cut_row(const gp_row_block *block, const char *line)
{
    if (block->count == 0 || !line[0] || strlen(line) > LONGEST_CUT_ROW ||
        line[strspn(line, "| .0123456789")])
        return false;
    const gp_text_row *last = &block->rows[block->count - 1];
    int alike = 1;
    while (alike < block->count && last[-alike].count == last->count)
        alike++;
    bool is_framed = line[0] == '|';
    return gp_is_usual_size(last->count) && alike % last->count != 0 &&
           (is_framed || (last->count > 4 && last->count < GP_FEWEST_CELLS));
}

/* Adds the line to the block if it is a row or a rule. `string` is what was made of a puzzle string
 * on the line, or NULL. */
static bool join_block(text_state *text, const char *line, const gp_entry *string)
{
    gp_row_block *block = &text->block;
    gp_text_row *row = &block->rows[block->count];
    bool is_cut = is_cut_row(block, line);
    bool is_rule = !is_cut && (gp_is_rule(line) || continues_walls(block, line));
    if (is_rule && !read_rule_as_row(text, row, line)) {
        text->after_gap = true;
        text->after_blank |= !line[0];
        return true;
    }
    if ((!gp_text_row_read(row, line) && !is_cut) || strstr(line, "E+"))
        return false;
    bool is_spaced_out = row->count == GP_USUAL_CELLS && strpbrk(line, " |");
    if (string && row->count > GP_MAX_SIZE + 1 && !(gp_entry_is_refused(string) && is_spaced_out))
        return false;
    /* A number beside a 4x4 string makes it as long as a labelled row of a 16x16. */
    if (string && !gp_entry_is_refused(string) && row->count != GP_FEWEST_CELLS &&
        (block->count == 0 || row[-1].count != row->count))
        return false;
    row->line = text->line_number;
    row->after_gap = text->after_gap;
    row->after_blank = text->after_blank;
    text->after_gap = text->after_blank = false;
    row->is_ruled = strpbrk(line, "-*_") != NULL;
    row->is_parted = strlen(line) != (size_t)row->count || row->is_sheet;
    block->count++;
    return true;
}

/* JSON that is quoted in a message. As mere text, a variant's would pass for a classic puzzle. */
static bool read_quoted_json(gp_entry *entry, const char *line)
{
    static const char *const rules[] = {"*\"cages\":*",
                                        "*\"regions\":*",
                                        "*\"zones\":*",
                                        "*\"given\": true*",
                                        "*\"given\":true*",
                                        "*\"marks\": [[]{*",
                                        "*\"marks\":[[]{*",
                                        "*\"variant\": \"[adghjkn]*",
                                        "*\"variant\":\"[adghjkn]*",
                                        NULL};
    if (!strstr(line, "\":"))
        return false;
    json_t *value = line[0] == '{' ? json_loads(line, JSON_REJECT_DUPLICATES, NULL) : NULL;
    bool is_puzzle = json_object_get(value, "puzzle") || gp_is_fpuzzles(value);
    if (is_puzzle)
        gp_read_json_puzzle(entry, value);
    else if (gp_matches_any(line, rules))
        gp_error_set(&entry->refusal, GP_INVALID,
                     "this is JSON among other text, so the variant's rules would be lost; give "
                     "the JSON on its own");
    json_decref(value);
    return is_puzzle || gp_entry_is_refused(entry);
}

/* Puzzles in a shape that cannot be read, and that would otherwise be passed over or misread. */
static bool refuse_shape(text_state *text, gp_entry *entry, const char *line)
{
    static const char *const wall_with_a_sum[] = {"[+=][1-9]*[-=][+=]", NULL};
    if (line[0])
        text->lone_cells = !line[1] && line[0] >= '.' && line[0] <= '9' ? text->lone_cells + 1 : 0;
    text->in_cages = gp_matches_any(line, wall_with_a_sum);
    if (text->in_cages)
        gp_error_set(
            &entry->refusal, GP_INVALID,
            "a killer's cages cannot be read from a drawing; give it as JSON, CSV or ipuz");
    else if (line[0] && text->lone_cells == GP_FEWEST_CELLS)
        gp_error_set(&entry->refusal, GP_INVALID,
                     "each cell here has a line of its own, so the rows are lost; put each row on "
                     "one line, with . for an empty cell");
    return gp_entry_is_refused(entry);
}

static bool is_skipped(text_state *text, const char *line)
{
    if (text->notes.caption == GP_CAPTION_SKIPPED && (!line[0] || strchr("[#", line[0])))
        text->notes.caption = GP_CAPTION_NONE;
    text->in_cages = text->in_cages && line[0] && strchr("+=|", line[0]);
    return text->in_cages || text->notes.caption == GP_CAPTION_SKIPPED;
}

static bool check_columns(const text_state *text, gp_entry *entry)
{
    if (!text->has_puzzles && !text->is_code)
        gp_table_check_columns(entry, gp_buffer_text(&text->heading), text->line.data);
    return true;
}

static void read_prose(text_state *text, const char *line)
{
    const char *link = gp_describe_closed_link(line);
    if (link && text->closed_link.status == GP_OK)
        gp_error_set(&text->closed_link, GP_INVALID, "%s has %s",
                     gp_name_line(text->line_number).text, link);
    if (!text->has_puzzles && strpbrk(line, "\t;,|")) {
        gp_buffer_truncate(&text->heading, 0);
        gp_buffer_puts(&text->heading, line);
    }
    if (!gp_table_read_heading(&text->table, line))
        gp_note_prose(&text->notes, line, text->typed);
}

/* Returns whether the line filled or refused the entry. */
static bool read_line(text_state *text, gp_source *source, gp_entry *entry)
{
    const char *line = text->line.data + strspn(text->line.data, INDENT);
    entry->line = text->line_number;
    if (is_skipped(text, line))
        return false;
    if (text->block.count == 0)
        gp_note_mentions(&text->notes, line);
    if (gp_is_comment(line) && !text->table.has_yielded) {
        text->after_gap = true;
        text->line_waits = text->block.count > 0;
        if (!text->line_waits)
            gp_note_comment(&text->notes, text->typed);
        return false;
    }
    if (!text->table.has_yielded && gp_table_read_numbered_heading(&text->table, line))
        return false;
    if (text->block.count == 0 && text->table.delimiter) {
        if (read_table_row(text, source, entry))
            return check_columns(text, entry);
        line = text->line.data + strspn(text->line.data, INDENT);
    }
    bool is_comment = gp_is_comment(line);
    bool is_json = read_quoted_json(entry, line);
    text->is_code = !is_json && !is_comment &&
                    gp_read_code(entry, (gp_token){text->line.data, text->line.length});
    bool is_marked = is_json || text->is_code || refuse_shape(text, entry, line) ||
                     gp_read_candidate_string(entry, line);
    bool is_whole =
        is_marked || gp_read_solo(entry, line) || (!is_comment && gp_read_strings(entry, line));
    /* 16 cells may yet be a row, and a broken string may be a puzzle with spaces in it. */
    bool is_certain = is_marked || entry->states_variant ||
                      (!gp_entry_is_refused(entry) && entry->puzzle.rules.size > 4);
    bool has_joined = !is_certain && join_block(text, line, is_whole ? entry : NULL);
    if (has_joined || text->block.count > 0) {
        text->line_waits = !has_joined;
        text->in_cages = false;
        gp_entry_reset(entry, 0);
        return false;
    }
    if (is_whole)
        gp_note_puzzle_line(&text->notes, entry, line);
    else if (!is_comment)
        read_prose(text, line);
    return is_whole && check_columns(text, entry);
}

/* Returns whether the line, with any that it took from the source, filled or refused the entry. */
static bool read_wide_rows(text_state *text, gp_source *source, gp_entry *entry)
{
    const char *line = text->line.data;
    if (text->block.count > 0 || text->table.delimiter || text->notes.caption == GP_CAPTION_SKIPPED)
        return false;
    const bool may_be_board = gp_may_start_board(line);
    const bool may_be_oversize = gp_oversize_side(line) > 0;
    if (may_be_board || may_be_oversize)
        text->typed = line;
    return (may_be_board && gp_read_board_rows(entry, line, source)) ||
           (may_be_oversize && gp_refuse_oversize(entry, line, source));
}

static bool find_grid(text_state *text, gp_source *source, gp_entry *entry)
{
    for (;;) {
        gp_row_block *block = &text->block;
        if (block->count == GP_BLOCK_ROWS || (block->count > 0 && text->line_waits)) {
            if (gp_row_block_take(block, entry))
                return true;
            continue;
        }
        if (!text->line_waits) {
            size_t length;
            const char *line = gp_source_line(source, &length);
            if (!line && block->count == 0)
                return false;
            entry->line = text->line_number = source->lines_taken;
            if (line && block->count == 0 &&
                gp_read_bare_string(&entry->puzzle.givens, line, length)) {
                entry->puzzle.rules.size = GP_USUAL_SIDE;
                return true;
            }
            text->typed = line ? line : "";
            gp_simplify_line(&text->line, text->typed);
            if (line && read_wide_rows(text, source, entry))
                return true;
            if (!text->table.has_yielded && gp_may_be_wrapped(&text->line)) {
                gp_unwrap(&text->line, source);
                text->typed = text->line.data;
            }
            text->line_waits = !line;
            if (!line)
                continue;
        }
        text->line_waits = false;
        if (read_line(text, source, entry))
            return true;
    }
}

static void read_ahead(text_state *text, gp_source *source)
{
    gp_entry *entry = &text->ahead.entry;
    gp_entry_reset(entry, 0);
    text->is_code = false;
    text->has_ahead = find_grid(text, source, entry);
    text->has_puzzles |= text->has_ahead && !gp_entry_is_refused(entry);
    text->has_plain_puzzles |= text->has_ahead && !text->is_code;
    /* Beside puzzles that are written out, a link only says where they came from. */
    if (!text->has_ahead && !text->has_plain_puzzles && source->failure.status == GP_OK)
        source->failure = text->closed_link;
    text->ahead.caption = gp_notes_apply(&text->notes, entry);
    text->ahead.among_answers = text->notes.among_answers;
}

static bool next(void *state, gp_source *source, gp_entry *entry)
{
    text_state *text = state;
    if (!text->has_ahead)
        read_ahead(text, source);
    if (!text->has_ahead)
        return false;
    gp_entry_copy(entry, &text->ahead.entry);
    gp_caption caption = text->ahead.caption;
    do {
        read_ahead(text, source);
    } while (text->has_ahead && gp_sequel_absorb(&text->ahead, entry, caption));
    return true;
}

static void release(void *state)
{
    text_state *text = state;
    gp_buffer_free(&text->line);
    gp_buffer_free(&text->heading);
}

const gp_dialect gp_text_dialect = {NULL, sizeof(text_state), next, release};
