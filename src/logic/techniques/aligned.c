/* Aligned pair and triple exclusion. List the ways to fill two or three base cells. Strike out
 * those that put one digit in two cells that see each other, and those that use up every candidate
 * of a cell that sees all of the base cells. A candidate that is in no way left is false. */
#include "logic/techniques/draft.h"
#include "logic/techniques/finders.h"

enum {
    MOST_BASES = 3
};

typedef struct alignment {
    const gp_board *board;
    gp_rung rung;
    int bases[MOST_BASES];
    gp_cells excluders;
    int excluder_count;
    gp_digits excluded[GP_MAX_PEERS]; /* each excluder's candidates */
    gp_digits chosen[MOST_BASES];     /* the way being tried, a bit for each base cell */
    gp_digits possible[MOST_BASES];   /* the candidates in some way that stands */
} alignment;

/* The digits left for a base cell once those before it are chosen. */
static gp_digits options(const alignment *aligned, int index)
{
    const gp_board *board = aligned->board;
    int cell = aligned->bases[index];
    gp_digits left = board->candidates[cell];
    gp_digits used = 0;
    for (int i = 0; i < index; i++) {
        used |= aligned->chosen[i];
        if (gp_cells_has(&board->geometry->peers[cell], aligned->bases[i]))
            left &= ~aligned->chosen[i];
    }
    for (int i = 0; i < aligned->excluder_count; i++) {
        gp_digits spare = aligned->excluded[i] & ~used;
        left &= spare & (spare - 1) ? ~0U : ~spare;
    }
    return left;
}

/* Whether these digits, and every candidate of the later base cells, are known to be possible. */
static bool is_settled(const alignment *aligned, int index, gp_digits digits)
{
    gp_digits in_doubt = digits & ~aligned->possible[index];
    while (++index < aligned->rung.degree)
        in_doubt |= aligned->board->candidates[aligned->bases[index]] & ~aligned->possible[index];
    return !in_doubt;
}

/* Returns whether the choices before `index` can be completed. */
static bool try_ways(alignment *aligned, int index)
{
    gp_digits left = options(aligned, index);
    if (index == aligned->rung.degree - 1) {
        aligned->possible[index] |= left;
        return left != 0;
    }
    gp_digits standing = 0;
    for (; left && !(standing && is_settled(aligned, index, left)); left &= left - 1) {
        aligned->chosen[index] = left & -left;
        if (try_ways(aligned, index + 1))
            standing |= aligned->chosen[index];
    }
    aligned->possible[index] |= standing;
    return standing != 0;
}

static bool report(const alignment *aligned, gp_step_sink *sink)
{
    gp_draft draft;
    gp_draft_start(&draft, aligned->board, &aligned->rung, 0);
    gp_digits offered = 0;
    for (int i = 0; i < aligned->rung.degree; i++) {
        gp_draft_show(&draft, aligned->bases[i], aligned->possible[i]);
        gp_draft_eliminate(&draft, aligned->bases[i], ~aligned->possible[i]);
        offered |= aligned->board->candidates[aligned->bases[i]];
    }
    gp_draft_end_core(&draft);
    gp_cells excluders = aligned->excluders;
    for (int cell; (cell = gp_cells_pop(&excluders)) >= 0;) {
        if (!(aligned->board->candidates[cell] & ~offered))
            gp_draft_show(&draft, cell, offered);
    }
    return gp_draft_send(&draft, sink);
}

/* It takes two. */
static bool has_enough(gp_cells excluders)
{
    return gp_cells_pop(&excluders) >= 0 && !gp_cells_empty(excluders);
}

static bool try_bases(alignment *aligned, gp_cells excluders, gp_step_sink *sink)
{
    const gp_digits *candidates = aligned->board->candidates;
    gp_digits offered = 0;
    for (int i = 0; i < aligned->rung.degree; i++) {
        offered |= candidates[aligned->bases[i]];
        aligned->possible[i] = 0;
    }
    aligned->excluders = excluders;
    aligned->excluder_count = 0;
    for (int cell; (cell = gp_cells_pop(&excluders)) >= 0;) {
        aligned->excluded[aligned->excluder_count] = candidates[cell];
        aligned->excluder_count += !(candidates[cell] & ~offered);
    }
    if (!aligned->excluder_count || !try_ways(aligned, 0))
        return true;
    for (int i = 0; i < aligned->rung.degree; i++) {
        if (aligned->possible[i] != candidates[aligned->bases[i]])
            return report(aligned, sink);
    }
    return true;
}

/* The scale takes as a third base cell only a possible excluder of the first or the second. */
static bool try_thirds(alignment *aligned, gp_cells small, gp_cells excluders, gp_step_sink *sink)
{
    const gp_cells *peers = aligned->board->geometry->peers;
    int first = aligned->bases[0];
    int second = aligned->bases[1];
    gp_cells thirds = gp_cells_and(small, gp_cells_or(peers[first], peers[second]));
    gp_cells_remove(&thirds, first);
    gp_cells_remove(&thirds, second);
    for (int third; (third = gp_cells_pop(&thirds)) >= 0;) {
        /* The same three cells come up in another order if the second could be the third. */
        bool tried = third < second && gp_cells_has(&small, second) &&
                     (gp_cells_has(&peers[second], first) || gp_cells_has(&peers[second], third));
        gp_cells common = gp_cells_and(excluders, peers[third]);
        aligned->bases[2] = third;
        if (!tried && has_enough(common) && !try_bases(aligned, common, sink))
            return false;
    }
    return true;
}

bool gp_find_aligned_exclusion(const gp_board *board, const gp_rung *rung, gp_step_sink *sink)
{
    const gp_cells *peers = board->geometry->peers;
    gp_cells small = gp_board_cells_with(board, 2, rung->degree);
    gp_cells seconds = gp_board_cells_with(board, 2, GP_MAX_SIZE);
    gp_cells earlier = {0};
    alignment aligned = {.board = board, .rung = *rung};
    for (int second; (second = gp_cells_pop(&seconds)) >= 0;) {
        gp_cells near = gp_cells_and(small, peers[second]);
        if (!has_enough(near))
            continue;
        gp_cells firsts = earlier;
        gp_cells_add(&earlier, second);
        for (int first; (first = gp_cells_pop(&firsts)) >= 0;) {
            gp_cells excluders = gp_cells_and(near, peers[first]);
            if (!has_enough(excluders))
                continue;
            aligned.bases[0] = first;
            aligned.bases[1] = second;
            if (!(rung->degree == 2 ? try_bases(&aligned, excluders, sink)
                                    : try_thirds(&aligned, small, excluders, sink)))
                return false;
        }
    }
    return true;
}
