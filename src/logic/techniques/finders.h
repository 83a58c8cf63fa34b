/* The finders that the registry names, a family a file, and what their steps hold. The wording and
 * the pictures rely on these layouts. "Core" is the first `core_count` entries of the pattern. */
#ifndef GP_LOGIC_TECHNIQUES_FINDERS_H
#define GP_LOGIC_TECHNIQUES_FINDERS_H

#include "logic/technique.h"

/* singles.c. Houses: the one in which a hidden single is alone. */
enum {
    GP_FORM_LAST_CELL,
    GP_FORM_ONLY_PLACE
};
gp_finder gp_find_hidden_single, gp_find_naked_single;

/* locked.c; the degree is the kind of house that the digit is locked in. Pattern: its places there.
 * Houses: that one, the one that it is cleared from and, if direct, the one with the single. */
enum {
    GP_FROM_BOX,
    GP_FROM_LINE
};
gp_finder gp_find_locked, gp_find_direct_locked;

/* sets.c; the degree is the size. Pattern: the set. Houses: its own, or a fish's base lines and
 * then its cover lines. */
gp_finder gp_find_naked_set, gp_find_hidden_set, gp_find_direct_hidden_set, gp_find_fish;

/* wings.c; the degree is the pivot's number of candidates. Core: the pivot. Rest: the pincers. */
gp_finder gp_find_wing;

/* loops.c, for rectangles too, and bug.c. The core of a loop is its two digits in each of its
 * cells, and that of a BUG is the candidates that are over. Rest: the other cells of a type 3's
 * set, or the digit that a type 4 locks. Houses: that set's or digit's. */
enum {
    GP_FORM_TYPE_1,
    GP_FORM_TYPE_2,
    GP_FORM_TYPE_3,
    GP_FORM_TYPE_3_HIDDEN,
    GP_FORM_TYPE_4
};
gp_finder gp_find_unique_loop, gp_find_bug;

/* aligned.c; the degree is the number of base cells. Core: those. Rest: the excluding cells. */
gp_finder gp_find_aligned_exclusion;

/* The teaching ladder's own patterns follow. Where one is a chain, its pattern and its links run
 * from a false candidate to a true one, and its houses are those of its strong links. */

/* strong_links.c. Two links and a W-wing are chains. An empty rectangle's parts and houses are the
 * box and then the link, whose end in line with the box comes first; it is reduced if the box has
 * only two places. */
enum {
    GP_LINKS_PARALLEL,
    GP_LINKS_CROSS
};
enum {
    GP_FORM_FULL,
    GP_FORM_REDUCED
};
gp_finder gp_find_two_links, gp_find_w_wing, gp_find_empty_rectangle;

/* named_chains.c. A remote pair's parts are its cells by turns; its links join each to the next. */
enum {
    GP_THROUGH_HOUSES,
    GP_THROUGH_CELLS,
    GP_THROUGH_TWINS
};
gp_finder gp_find_named_chain;

/* colouring.c. Parts: the two colours, a false one first. Links: those that carried them. */
enum {
    GP_FORM_SEES_BOTH,
    GP_FORM_SEES_ITSELF
};
gp_finder gp_find_colouring;

/* finned.c; the degree and the houses are a fish's. Parts: the fish, then its fins. The reduced
 * form is sashimi. */
gp_finder gp_find_finned_fish;

/* hidden_rectangle.c. Core: the corner with two candidates. Houses: the opposite one's lines. */
gp_finder gp_find_hidden_rectangle;

/* almost_locked.c. Parts: the two sets of which one holds the lost digit, then any third. Links:
 * the bonds. A Sue de Coq's parts are its crossing, then its sets, and its houses are theirs. */
enum {
    GP_CROSSED_SETS,
    GP_TWO_SETS = 2,
    GP_THREE_SETS
};
gp_finder gp_find_almost_locked;

/* cages.c; the degree is the form. Cages: the one concerned. A combination's pattern is what can
 * stay in the cage, and that of a locked digit is its places. Houses: the one that claims it. */
enum {
    GP_FORM_CAGE_REMAINDER,
    GP_FORM_CAGE_SUM,
    GP_FORM_CAGE_PAIR,
    GP_FORM_CAGE_FIT
};
enum {
    GP_FORM_CAGE_NEEDS,
    GP_FORM_CAGE_CLAIMED
};
gp_finder gp_find_cage_combination, gp_find_cage_locked;

/* innies.c; the degree is the number of innies, outies or both. Pattern: what can stay in those
 * cells. Houses and cages: the ones that are added up. */
enum {
    GP_FORM_INNIES,
    GP_FORM_OUTIES
};
gp_finder gp_find_innies_outies, gp_find_difference;

/* split.c. The degree is the most cells in the rest. Parts: what can stay in those, and what is
 * split off. Houses: the whole's area, then the part's. The form is four times the first area's
 * number of houses, plus twice its form as for innies.c, plus that of the second. */
gp_finder gp_find_split_cage;

/* marks.c; the degree is the form. Mark: the one concerned. The pattern of its limits is what can
 * stay in its cells, and that of a locked digit is its places. */
enum {
    GP_FORM_MARK_DIGITS, /* from the digits in its cells, and no candidates */
    GP_FORM_MARK_CANDIDATES,
    GP_FORM_MARK_COMBINATIONS
};
gp_finder gp_find_mark_limits, gp_find_mark_locked;

/* What a step of this form leaves to each of the mark's cells. Returns false if there is none. */
bool gp_mark_allows(gp_digits *digits, const gp_board *board, const gp_mark *mark, int form);

/* ties.c. Hub: the cell whose neighbours lose candidates, or that a cluster is joined to. Pattern:
 * its candidates, or what can stay in the cluster; for a shadow, a digit's places in its house. */
enum {
    GP_BESIDE_DIGIT,
    GP_BESIDE_CANDIDATES
};
#define GP_MOST_SHADOW_PLACES 4
gp_finder gp_find_unmarked, gp_find_cluster, gp_find_shadow;

#endif
