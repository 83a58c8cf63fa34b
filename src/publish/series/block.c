#include "publish/series/block.h"

#include "publish/variant_words.h"

/* The figures, names and dates that take most room, or nearly. */
#define LONG_NUMBER 8888
static const gp_date_parts long_date = {2027, 9, 22};

#define FACTS(number, date, weekday, level, variant, symbols)                                      \
    GP_PLACEHOLDERS({"number", number, 0}, {"date", date, 0}, {"weekday", weekday, 0},             \
                    {"level", level, 0}, {"variant", variant, 0}, {"symbols", symbols, 0})

gp_status gp_block_check_placeholders(const gp_node *node, gp_error *error)
{
    return gp_check_placeholders(node, FACTS("", "", "", "", "", ""), error);
}

static const char *either(const char *own, const char *usual)
{
    return own ? own : usual;
}

static void word_puzzle(gp_block *block, gp_arena *arena, const gp_series_layout *layout,
                        const gp_block_patterns *patterns, const gp_calendar_issue *issue, int slot)
{
    const gp_wording *wording = layout->wording;
    const gp_record *record = &issue->records[slot];
    const char *name = gp_wording_variant(arena, wording, record->puzzle.rules.variant);
    const char *level = gp_wording_get(wording, "levels", gp_level_names[record->level]);
    const char *weekday =
        gp_wording_get(wording, "weekdays", gp_weekday_keys[gp_date_weekday(issue->date)]);
    const char *date = gp_wording_date(arena, wording, issue->date);
    const char *symbols = gp_wording_symbols(arena, wording, record->puzzle.rules.size, NULL);
    gp_name own_number = gp_puzzle_number(issue, slot);
    const gp_placeholder *facts = FACTS(own_number.text, date, weekday, level, name, symbols);

    const char *number = layout->is_numbered ? gp_wording_get(wording, "newspaper", "number") : "";
    const char *rules =
        gp_wording_rules(arena, wording, &record->puzzle.rules, GP_SHORT_RULES, symbols);
    block->words[GP_BLOCK_HEADING] = gp_fill(arena, either(patterns->heading, name), facts);
    block->words[GP_BLOCK_LABEL] = gp_fill(arena, either(patterns->label, number), facts);
    block->words[GP_BLOCK_LEVEL] = layout->shows_level ? level : "";
    block->words[GP_BLOCK_RULES] = gp_fill(arena, either(patterns->rules, rules), facts);
    block->words[GP_BLOCK_CREDIT] = gp_fill(arena, either(patterns->credit, ""), facts);
}

static const char *caption_for(gp_arena *arena, const gp_series_layout *layout, gp_name number)
{
    const char *key = layout->is_numbered ? "solution_to" : "previous_solution";
    return gp_fill(arena, gp_wording_get(layout->wording, "newspaper", key),
                   GP_PLACEHOLDERS({"number", number.text, 0}));
}

/* A held issue may be of a kind that the layout no longer prints that day, and then the day's own
 * heading and rules would be wrong for it. */
static const gp_block_patterns *patterns_for(const gp_series_layout *layout,
                                             const gp_calendar_issue *issue, int slot)
{
    const gp_day *day = gp_series_day(layout, issue->date);
    const gp_rules *rules = &issue->records[slot].puzzle.rules;
    bool fits = slot < day->count && day->orders[slot].size == rules->size &&
                day->orders[slot].variant == rules->variant;
    return fits ? &day->patterns[slot] : &layout->patterns;
}

gp_block gp_block_of(gp_arena *arena, const gp_series_layout *layout,
                     const gp_calendar_issue *issue, const gp_calendar_issue *previous, int slot)
{
    gp_block block = {0};
    block.words[GP_BLOCK_CAPTION] = gp_wording_get(layout->wording, "newspaper", "next_issue");
    if (previous && slot < previous->puzzle_count) {
        block.solution = &previous->records[slot];
        block.words[GP_BLOCK_CAPTION] =
            caption_for(arena, layout, gp_puzzle_number(previous, slot));
    }
    if (slot < issue->puzzle_count) {
        block.puzzle = &issue->records[slot];
        word_puzzle(&block, arena, layout, patterns_for(layout, issue, slot), issue, slot);
    } else if (block.solution) {
        word_puzzle(&block, arena, layout, patterns_for(layout, previous, slot), previous, slot);
        block.words[GP_BLOCK_LABEL] = block.words[GP_BLOCK_CAPTION];
        block.words[GP_BLOCK_RULES] = block.words[GP_BLOCK_CAPTION] = "";
    }
    return block;
}

gp_block gp_block_sample(gp_arena *arena, const gp_series_layout *layout, const gp_day *day,
                         int slot)
{
    const gp_order *order = &day->orders[slot];
    gp_record *record = gp_arena_alloc(arena, 1, sizeof *record);
    record->puzzle.rules = (gp_rules){.size = order->size, .variant = order->variant};
    record->level = order->level == GP_NO_LEVEL ? GP_BEGINNER : order->level;
    for (int cell = 0; cell < order->size * order->size; cell++)
        record->solution.cells[cell] = 1;

    gp_calendar_issue issue = {.date = gp_date_from_parts(long_date),
                               .number = layout->first_number + LONG_NUMBER - 1,
                               .puzzle_count = day->count,
                               .records = record};
    gp_block block = {.puzzle = record, .solution = record};
    word_puzzle(&block, arena, layout, &day->patterns[slot], &issue, 0);
    block.words[GP_BLOCK_CAPTION] = caption_for(arena, layout, gp_puzzle_number(&issue, 0));
    return block;
}
