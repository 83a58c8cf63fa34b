/* The words for each family of techniques; techniques/finders.h says what their steps hold. */
#ifndef GP_LOGIC_WORDING_WORDING_H
#define GP_LOGIC_WORDING_WORDING_H

#include "logic/wording/phrases.h"

typedef void gp_teller(gp_telling *tell);

typedef struct gp_technique_words {
    gp_teller *argue; /* gives the reason and any digit placed, but not the eliminations */
    gp_teller *nudge;
    gp_teller *title; /* NULL for the technique's name */
    /* A lesson's figure is described by a key of the wording's group "examples". A pattern that is
     * found in lines, the first half of its houses, has a second key for when they are columns. */
    const char *example, *column_example;
    unsigned example_forms; /* a bit for each form that the lesson describes; 0 for all */
} gp_technique_words;

extern const gp_technique_words gp_hidden_single_words, gp_naked_single_words, gp_pointing_words,
    gp_claiming_words, gp_naked_set_words, gp_hidden_set_words, gp_fish_words, gp_wing_words,
    gp_aligned_words, gp_loop_words, gp_bug_words, gp_combination_words, gp_cage_locked_words,
    gp_innies_words, gp_difference_words, gp_split_cage_words, gp_sum_chain_words, gp_chain_words;
extern const gp_technique_words gp_strong_link_words, gp_xy_chain_words, gp_w_wing_words,
    gp_remote_pair_words, gp_empty_rectangle_words, gp_colouring_words, gp_finned_fish_words,
    gp_hidden_rectangle_words, gp_two_sets_words, gp_three_sets_words, gp_sue_de_coq_words;
extern const gp_technique_words gp_mark_limit_words, gp_mark_locked_words, gp_unmarked_words,
    gp_cluster_words, gp_shadow_words;

/* Nudges that several families share. */
gp_teller gp_nudge_fish, gp_nudge_core;

/* Why marks forbid one candidate while another is true: "white dot to the 4 in r1c2". */
const char *gp_phrase_denial(gp_telling *tell, gp_candidate denied, gp_candidate cause);

#endif
