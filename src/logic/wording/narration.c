#include "logic/wording/narration.h"

#include "grid/pairs.h"
#include "logic/chains/patterns.h"
#include "logic/chains/shape.h"
#include "logic/peers.h"
#include "logic/wording/wording.h"

#include <string.h>

typedef struct narration {
    gp_telling *tell;
    const gp_link *begin, *end; /* the branch being told */
    gp_candidate latest;        /* what the sentence before was about */
    const char *pattern;        /* the pattern that it used, or NULL */
} narration;

static bool same(gp_candidate a, gp_candidate b)
{
    return a.cell == b.cell && a.digit == b.digit;
}

/* What makes two cells peers, or NULL if they share nothing. */
static const char *shared_word(const gp_geometry *geometry, int cell, int other)
{
    int house = gp_house_around(geometry, cell, other, GP_ANY_HOUSE);
    if (house >= 0)
        return gp_house_kind_names[geometry->houses[house].kind];
    int cage = geometry->links[cell].cage;
    return cage != GP_NO_CAGE && cage == geometry->links[other].cage ? "cage" : NULL;
}

/* Says in brackets which true rival makes a candidate false, unless that is plain already. */
static const char *phrase_rival(const narration *story, gp_candidate candidate)
{
    gp_telling *tell = story->tell;
    const gp_link *link = story->begin;
    while (link < story->end && !(link->from_on && same(link->to, candidate)))
        link++;
    if (link == story->end)
        return "";
    gp_candidate rival = link->from;
    bool is_latest = same(rival, story->latest);
    if (rival.cell == candidate.cell)
        return is_latest
                   ? ""
                   : gp_arena_printf(&tell->arena, " (it is %c)", gp_digit_symbol(rival.digit));
    const char *shared = shared_word(tell->board->geometry, rival.cell, candidate.cell);
    const char *move = gp_move_between(tell->board->geometry, rival.cell, candidate.cell);
    if (rival.digit != candidate.digit || (!shared && !move))
        return gp_arena_printf(&tell->arena, " (%s)", gp_phrase_denial(tell, candidate, rival));
    if (!shared)
        return gp_arena_printf(&tell->arena, " (a %s from %s)", move,
                               gp_phrase_cell(tell, rival.cell));
    if (is_latest)
        return gp_arena_printf(&tell->arena, " (same %s)", shared);
    return gp_arena_printf(&tell->arena, " (same %s as %s)", shared,
                           gp_phrase_cell(tell, rival.cell));
}

/* "r1c2 is not 5 (same row) and not 7" */
static const char *phrase_causes(const narration *story, const gp_link *links, int count)
{
    gp_buffer list = {0};
    for (int i = 0; i < count; i++) {
        gp_buffer_separate(&list, (size_t)i, (size_t)count, "and");
        if (i > 0 && links[i].from.cell == links[i - 1].from.cell)
            gp_buffer_printf(&list, "not %c", gp_digit_symbol(links[i].from.digit));
        else
            gp_buffer_puts(&list, gp_phrase_fact(story->tell, links[i].from, false));
        gp_buffer_puts(&list, phrase_rival(story, links[i].from));
    }
    return gp_phrase_keep(story->tell, &list);
}

static void tell_true(const narration *story, const gp_link *links, int count)
{
    gp_telling *tell = story->tell;
    bool follows_at_once = count == 1 && same(links->from, story->latest);
    const char *causes = follows_at_once ? "" : phrase_causes(story, links, count);
    const char *so = follows_at_once ? "" : ", so ";
    int house = gp_links_house(tell->board, links, count);
    char digit = gp_digit_symbol(links->to.digit);
    if (house < 0)
        gp_say(tell, "Then %s%sit is %c.", causes, so, digit);
    else
        gp_say(tell, "Then %s%sthe %c of %s is in %s.", causes, so, digit,
               gp_phrase_any_house(tell, house), gp_phrase_cell(tell, links->to.cell));
}

static const char *phrase_pattern(gp_telling *tell, const gp_step *pattern)
{
    gp_figure figure = gp_pattern_of(pattern);
    const char *digits = gp_phrase_digits(tell, figure.digits, "and");
    const char *cells = gp_phrase_cells(tell, figure.cells, "and");
    if (pattern->technique == GP_X_WING)
        return gp_arena_printf(&tell->arena, "leaves an X-wing on %s in %s", digits, cells);
    if (gp_is_one_bit(figure.digits))
        return gp_arena_printf(&tell->arena, "locks the %s of %s into %s", digits,
                               gp_phrase_any_house(tell, pattern->houses[0]),
                               gp_phrase_any_house(tell, pattern->houses[1]));
    return gp_arena_printf(&tell->arena, "leaves a %s pair of %s in %s",
                           pattern->technique == GP_NAKED_PAIR ? "naked" : "hidden", digits, cells);
}

typedef struct pattern_quest {
    gp_telling *tell;
    gp_candidate target;
    const char *phrase;
} pattern_quest;

static bool take_pattern(void *context, const gp_new_pattern *pattern)
{
    pattern_quest *quest = context;
    for (int i = 0; i < pattern->step->eliminate_count && !quest->phrase; i++)
        if (same(pattern->step->eliminate[i], quest->target))
            quest->phrase = phrase_pattern(quest->tell, pattern->step);
    return quest->phrase != NULL;
}

/* Links do not record the pattern, but taking their causes off the board brings it back.
 * Returns its phrase. */
static const char *tell_pattern(const narration *story, const gp_link *links, int count)
{
    gp_telling *tell = story->tell;
    gp_board reduced = *tell->board;
    for (int i = 0; i < count; i++)
        gp_board_eliminate(&reduced, links[i].from.cell, links[i].from.digit);
    pattern_quest quest = {.tell = tell, .target = links->to};
    gp_find_new_patterns(tell->board, &reduced, take_pattern, &quest);
    const char *fact = gp_phrase_fact(tell, links->to, false);
    if (story->pattern && strcmp(story->pattern, quest.phrase) == 0)
        gp_say(tell, "For the same reason, %s.", fact);
    else
        gp_say(tell, "Then %s, which %s, so %s.", phrase_causes(story, links, count), quest.phrase,
               fact);
    return quest.phrase;
}

static bool leads_on(const narration *story, const gp_link *link)
{
    for (const gp_link *later = link + 1; later < story->end; later++)
        if (!later->from_on && same(later->from, link->to))
            return true;
    return false;
}

/* Tells the fact that `count` links lead to, unless it is better told as another's cause. */
static void tell_fact(narration *story, const gp_link *links, int count)
{
    const char *pattern = NULL;
    if (links->to_on)
        tell_true(story, links, count);
    else if (!links->from_on)
        pattern = tell_pattern(story, links, count);
    else if (leads_on(story, links))
        return;
    else
        gp_say(story->tell, "Then %s%s.", gp_phrase_fact(story->tell, links->to, false),
               phrase_rival(story, links->to));
    story->latest = links->to;
    story->pattern = pattern;
}

static void tell_branch(narration *story, bool is_first)
{
    const gp_link *first = story->begin;
    gp_say(story->tell, "Suppose %sthat %s.", is_first ? "" : "instead ",
           gp_phrase_fact(story->tell, first->from, first->from_on));
    story->latest = first->from;
    for (const gp_link *next = first; first < story->end; first = next) {
        while (next < story->end && same(next->to, first->to) && next->to_on == first->to_on)
            next++;
        tell_fact(story, first, (int)(next - first));
    }
}

/* By what they assume, in the reader's order, which the canonical form has shuffled. */
static int compare_branches(const void *first, const void *second)
{
    const gp_link *a = ((const narration *)first)->begin;
    const gp_link *b = ((const narration *)second)->begin;
    if (a->from.cell != b->from.cell)
        return a->from.cell - b->from.cell;
    return a->from.digit != b->from.digit ? a->from.digit - b->from.digit : a->branch - b->branch;
}

void gp_narrate_links(gp_telling *tell)
{
    narration branches[GP_MAX_SIZE];
    size_t count = 0;
    for (int i = 0; i < tell->step->link_count; i++) {
        const gp_link *link = &tell->step->links[i];
        if (i == 0 || link->branch != link[-1].branch)
            branches[count++] = (narration){.tell = tell, .begin = link};
        branches[count - 1].end = link + 1;
    }
    qsort(branches, count, sizeof *branches, compare_branches);
    for (size_t i = 0; i < count; i++)
        tell_branch(&branches[i], i == 0);
}
