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

static const char *phrase(gp_arena *arena, const gp_series_layout *layout, const char *key,
                          gp_answer_owed puzzle, gp_date date)
{
    const gp_name number = gp_puzzle_number(puzzle.issue, puzzle.slot);
    return gp_fill(arena, gp_wording_get(layout->wording, "newspaper", key),
                   GP_PLACEHOLDERS({"number", number.text, 0},
                                   {"date", gp_wording_date(arena, layout->wording, date), 0}));
}

/* A held issue may be of a kind that the layout no longer prints that day, and then the day's own
 * heading and rules would be wrong for it. */
static const gp_block_patterns *patterns_for(const gp_series_layout *layout,
                                             const gp_calendar_issue *issue, int slot)
{
    const gp_day *day = gp_series_day(layout, issue->date);
    const gp_rules *rules = &issue->records[slot].puzzle.rules;
    const gp_wish *wish = slot < day->count ? &day->wishes[slot] : NULL;
    bool fits =
        wish &&
        (wish->id || (wish->order.size == rules->size && wish->order.variant == rules->variant));
    return fits ? &day->slots[slot].patterns : &layout->usual.patterns;
}

static gp_block present(gp_arena *arena, const gp_series_layout *layout,
                        const gp_block_patterns *patterns, const gp_calendar_issue *issue, int slot)
{
    gp_block block = {.puzzle = &issue->records[slot],
                      .is_withheld = gp_delay_withholds(issue->delays[slot])};
    word_puzzle(&block, arena, layout, patterns, issue, slot);
    block.words[GP_BLOCK_NOTICE] = block.words[GP_BLOCK_CAPTION] = "";
    if (block.is_withheld && issue->due[slot])
        block.words[GP_BLOCK_NOTICE] =
            phrase(arena, layout, "solution_on", (gp_answer_owed){issue, slot}, issue->due[slot]);
    return block;
}

gp_block gp_block_of(gp_arena *arena, const gp_series_layout *layout,
                     const gp_calendar_issue *issue, int slot)
{
    gp_block block = present(arena, layout, patterns_for(layout, issue, slot), issue, slot);
    block.width = gp_series_slot(layout, issue->date, slot)->width;
    return block;
}

void gp_block_solve(gp_block *block, gp_arena *arena, const gp_series_layout *layout,
                    gp_answer_owed answer)
{
    const gp_delay delay = answer.issue->delays[answer.slot];
    block->solved = answer;
    block->solution = &answer.issue->records[answer.slot];
    block->is_late = gp_delay_withholds(delay);
    const char *key = delay == GP_DELAY_SAME_DAY ? "own_solution"
                      : layout->is_numbered      ? "solution_to"
                      : block->is_late           ? "solution_for"
                                                 : "previous_solution";
    block->words[GP_BLOCK_CAPTION] = phrase(arena, layout, key, answer, answer.issue->date);
}

const char *gp_block_promise(gp_arena *arena, const gp_series_layout *layout, gp_answer_owed answer)
{
    const char *key = layout->is_numbered ? "solution_to_on" : "previous_solution_on";
    return phrase(arena, layout, key, answer, answer.issue->due[answer.slot]);
}

gp_record gp_blank_record(const gp_order *order)
{
    return (gp_record){.puzzle.rules = {.size = order->size, .variant = order->variant},
                       .level = order->level == GP_NO_LEVEL ? GP_BEGINNER : order->level};
}

gp_block gp_block_sample(gp_arena *arena, const gp_series_layout *layout, const gp_day *day,
                         int slot)
{
    gp_record *record = gp_arena_alloc(arena, 1, sizeof *record);
    *record = gp_blank_record(&day->wishes[slot].order);
    for (int cell = 0; cell < gp_rules_cell_count(&record->puzzle.rules); cell++)
        record->solution.cells[cell] = 1;

    /* A client's solution waits for as long as its series' does. */
    const gp_series_layout *other = layout->followed ? &layout->followed->layout : layout;
    const gp_delay own = day->slots[slot].delay,
                   theirs = other->days[day - layout->days].slots[slot].delay;
    const gp_delay delay = theirs > 0 && own != GP_DELAY_FOREVER ? theirs : own;
    const gp_date date = gp_date_from_parts(long_date);
    gp_calendar_issue *issue = gp_arena_alloc(arena, 1, sizeof *issue);
    *issue = (gp_calendar_issue){.date = date,
                                 .number = layout->first_number + LONG_NUMBER - 1,
                                 .puzzle_count = day->count,
                                 .delays = {delay},
                                 .due = {delay == GP_DELAY_FOREVER ? 0 : date},
                                 .records = record};
    gp_block block = present(arena, layout, &day->slots[slot].patterns, issue, 0);
    block.width = day->slots[slot].width;
    if (delay == GP_DELAY_FOREVER)
        block.shape = GP_SHAPE_PUZZLE_ONLY;
    else
        gp_block_solve(&block, arena, layout, (gp_answer_owed){issue, 0});
    return block;
}
