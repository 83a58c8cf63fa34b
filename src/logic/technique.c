#include "logic/technique.h"

#include "base/text.h"
#include "logic/chains/chains.h"
#include "logic/techniques/finders.h"
#include "logic/wording/wording.h"

#define DIRECT (GP_WITHOUT_MARKS | GP_ENDS_IN_SCAN)
#define LINKED_MARKS (GP_WITH_PAIR_MARKS | GP_WITH_SUM_MARKS)

/* clang-format off */
static const gp_technique techniques[GP_TECHNIQUE_COUNT] = {
    [GP_HIDDEN_SINGLE] = {"hidden-single", "Hidden single", GP_KIND_SINGLE, 10,
        gp_find_hidden_single, 0, .words = &gp_hidden_single_words,
        .traits = DIRECT | GP_ON_ONE_DIGIT, .top_rating = 15},
    [GP_NAKED_SINGLE] = {"naked-single", "Naked single", GP_KIND_SINGLE, 23,
        gp_find_naked_single, 0, .words = &gp_naked_single_words, .traits = GP_WITHOUT_MARKS},
    [GP_DIRECT_POINTING] = {"direct-pointing", "Direct pointing", GP_KIND_REDUCTION, 17,
        gp_find_direct_locked, GP_FROM_BOX, .words = &gp_pointing_words,
        .traits = DIRECT | GP_ON_ONE_DIGIT},
    [GP_DIRECT_CLAIMING] = {"direct-claiming", "Direct claiming", GP_KIND_REDUCTION, 19,
        gp_find_direct_locked, GP_FROM_LINE, .words = &gp_claiming_words,
        .traits = DIRECT | GP_ON_ONE_DIGIT},
    [GP_DIRECT_HIDDEN_PAIR] = {"direct-hidden-pair", "Direct hidden pair", GP_KIND_REDUCTION, 20,
        gp_find_direct_hidden_set, 2, .words = &gp_hidden_set_words, .traits = DIRECT},
    [GP_DIRECT_HIDDEN_TRIPLE] = {"direct-hidden-triple", "Direct hidden triple",
        GP_KIND_REDUCTION, 25, gp_find_direct_hidden_set, 3, .words = &gp_hidden_set_words,
        .traits = DIRECT},
    [GP_POINTING] = {"pointing", "Pointing", GP_KIND_REDUCTION, 26,
        gp_find_locked, GP_FROM_BOX, .words = &gp_pointing_words, .traits = GP_ON_ONE_DIGIT},
    [GP_CLAIMING] = {"claiming", "Claiming", GP_KIND_REDUCTION, 28,
        gp_find_locked, GP_FROM_LINE, .words = &gp_claiming_words, .traits = GP_ON_ONE_DIGIT},
    [GP_NAKED_PAIR] = {"naked-pair", "Naked pair", GP_KIND_REDUCTION, 30,
        gp_find_naked_set, 2, .words = &gp_naked_set_words},
    [GP_NAKED_TRIPLE] = {"naked-triple", "Naked triple", GP_KIND_REDUCTION, 36,
        gp_find_naked_set, 3, .words = &gp_naked_set_words},
    [GP_NAKED_QUAD] = {"naked-quad", "Naked quad", GP_KIND_REDUCTION, 50,
        gp_find_naked_set, 4, .words = &gp_naked_set_words, .smallest_grid = 8},
    [GP_HIDDEN_PAIR] = {"hidden-pair", "Hidden pair", GP_KIND_REDUCTION, 34,
        gp_find_hidden_set, 2, .words = &gp_hidden_set_words},
    [GP_HIDDEN_TRIPLE] = {"hidden-triple", "Hidden triple", GP_KIND_REDUCTION, 40,
        gp_find_hidden_set, 3, .words = &gp_hidden_set_words, .smallest_grid = 7},
    [GP_HIDDEN_QUAD] = {"hidden-quad", "Hidden quad", GP_KIND_REDUCTION, 54,
        gp_find_hidden_set, 4, .words = &gp_hidden_set_words, .smallest_grid = 9},
    [GP_X_WING] = {"x-wing", "X-wing", GP_KIND_REDUCTION, 32,
        gp_find_fish, 2, .words = &gp_fish_words, .traits = GP_ON_ONE_DIGIT},
    [GP_SWORDFISH] = {"swordfish", "Swordfish", GP_KIND_REDUCTION, 38,
        gp_find_fish, 3, .words = &gp_fish_words, .traits = GP_ON_ONE_DIGIT},
    [GP_JELLYFISH] = {"jellyfish", "Jellyfish", GP_KIND_REDUCTION, 52,
        gp_find_fish, 4, .words = &gp_fish_words, .traits = GP_ON_ONE_DIGIT, .smallest_grid = 8},
    [GP_XY_WING] = {"xy-wing", "XY-wing", GP_KIND_REDUCTION, 42,
        gp_find_wing, 2, .words = &gp_wing_words},
    [GP_XYZ_WING] = {"xyz-wing", "XYZ-wing", GP_KIND_REDUCTION, 44,
        gp_find_wing, 3, .words = &gp_wing_words},
    [GP_UNIQUE_RECTANGLE] = {"unique-rectangle", "Unique rectangle", GP_KIND_REDUCTION, 45,
        gp_find_unique_loop, 0, .words = &gp_loop_words, .assumes_unique = true,
        .top_rating = 48},
    [GP_UNIQUE_LOOP] = {"unique-loop", "Unique loop", GP_KIND_REDUCTION, 46,
        gp_find_unique_loop, 0, .words = &gp_loop_words, .assumes_unique = true,
        .top_rating = 53},
    [GP_BUG] = {"bug", "BUG", GP_KIND_REDUCTION, 56,
        gp_find_bug, 0, .words = &gp_bug_words, .traits = GP_ON_WHOLE_GRID,
        .assumes_unique = true, .top_rating = 61},
    [GP_ALIGNED_PAIR] = {"aligned-pair", "Aligned pair exclusion", GP_KIND_REDUCTION, 62,
        gp_find_aligned_exclusion, 2, .words = &gp_aligned_words},
    [GP_ALIGNED_TRIPLE] = {"aligned-triple", "Aligned triple exclusion", GP_KIND_REDUCTION, 75,
        gp_find_aligned_exclusion, 3, .words = &gp_aligned_words},
    [GP_CYCLE] = {"cycle", "Cycle", GP_KIND_CHAIN, 65,
        gp_find_chains, GP_CHAINS_SIMPLE, .words = &gp_chain_words, .traits = GP_ON_WHOLE_GRID,
        .top_rating = 80},
    [GP_FORCING_CHAIN] = {"forcing-chain", "Forcing chain", GP_KIND_CHAIN, 66,
        .words = &gp_chain_words, .traits = GP_ON_WHOLE_GRID, .top_rating = 80},
    [GP_NISHIO] = {"nishio", "Nishio", GP_KIND_CHAIN, 75,
        gp_find_chains, GP_CHAINS_NISHIO, .words = &gp_chain_words, .traits = GP_ON_WHOLE_GRID,
        .top_rating = 85},
    [GP_MULTIPLE_CHAIN] = {"multiple-chain", "Multiple forcing chains", GP_KIND_CHAIN, 80,
        gp_find_chains, GP_CHAINS_MULTIPLE, .words = &gp_chain_words, .traits = GP_ON_WHOLE_GRID,
        .top_rating = 90},
    [GP_DYNAMIC_CHAIN] = {"dynamic-chain", "Dynamic forcing chains", GP_KIND_CHAIN, 85,
        gp_find_chains, GP_CHAINS_DYNAMIC, .words = &gp_chain_words, .traits = GP_ON_WHOLE_GRID,
        .grades = {90}, .top_rating = 105},
    [GP_MARK_DIGITS] = {"mark-digits", "What a mark allows", GP_KIND_REDUCTION, 16,
        gp_find_mark_limits, GP_FORM_MARK_DIGITS, .words = &gp_mark_limit_words,
        .needs = LINKED_MARKS | GP_WITH_CELL_MARKS},
    [GP_MARK_CANDIDATES] = {"mark-candidates", "Candidates across a mark", GP_KIND_REDUCTION, 24,
        gp_find_mark_limits, GP_FORM_MARK_CANDIDATES, .words = &gp_mark_limit_words,
        .traits = GP_ROUTINE, .needs = LINKED_MARKS},
    [GP_MARK_COMBINATIONS] = {"mark-combinations", "Ways to make a sum", GP_KIND_REDUCTION, 25,
        gp_find_mark_limits, GP_FORM_MARK_COMBINATIONS, .words = &gp_mark_limit_words,
        .traits = GP_ROUTINE, .needs = GP_WITH_SUM_MARKS},
    [GP_MARK_LOCKED] = {"mark-locked", "Digit locked in a mark", GP_KIND_REDUCTION, 29,
        gp_find_mark_locked, 0, .words = &gp_mark_locked_words, .needs = LINKED_MARKS},
    [GP_MARK_CLUSTER] = {"mark-cluster", "Marks that meet", GP_KIND_REDUCTION, 31,
        gp_find_cluster, 0, .words = &gp_cluster_words, .needs = GP_WITH_PAIR_MARKS},
    [GP_UNMARKED_NEIGHBOUR] = {"neighbour", "Neighbours", GP_KIND_REDUCTION, 16,
        gp_find_unmarked, GP_BESIDE_DIGIT, .words = &gp_unmarked_words, .traits = GP_ROUTINE,
        .needs = GP_WITH_UNMARKED, .grades = {27}, .top_rating = 27},
    [GP_SHADOW] = {"shadow", "Shadow", GP_KIND_REDUCTION, 33,
        gp_find_shadow, 0, .words = &gp_shadow_words,
        .needs = GP_WITH_MOVES | GP_WITH_PAIR_MARKS | GP_WITH_UNMARKED},
    [GP_SKYSCRAPER] = {"skyscraper", "Skyscraper", GP_KIND_REDUCTION, 66,
        gp_find_two_links, GP_LINKS_PARALLEL, .words = &gp_strong_link_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT},
    [GP_TWO_STRING_KITE] = {"two-string-kite", "Two-string kite", GP_KIND_REDUCTION, 66,
        gp_find_two_links, GP_LINKS_CROSS, .words = &gp_strong_link_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT},
    [GP_EMPTY_RECTANGLE] = {"empty-rectangle", "Empty rectangle", GP_KIND_REDUCTION, 66,
        gp_find_empty_rectangle, 0, .words = &gp_empty_rectangle_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT},
    [GP_W_WING] = {"w-wing", "W-wing", GP_KIND_REDUCTION, 70,
        gp_find_w_wing, 0, .words = &gp_w_wing_words,
        .traits = GP_ONLY_TAUGHT},
    [GP_REMOTE_PAIR] = {"remote-pair", "Remote pair", GP_KIND_REDUCTION, 66,
        gp_find_named_chain, GP_THROUGH_TWINS, .words = &gp_remote_pair_words,
        .traits = GP_ONLY_TAUGHT},
    [GP_SIMPLE_COLOURING] = {"simple-colouring", "Simple colouring", GP_KIND_REDUCTION, 66,
        gp_find_colouring, 0, .words = &gp_colouring_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT},
    [GP_FINNED_X_WING] = {"finned-x-wing", "Finned X-wing", GP_KIND_REDUCTION, 66,
        gp_find_finned_fish, 2, .words = &gp_finned_fish_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT},
    [GP_FINNED_SWORDFISH] = {"finned-swordfish", "Finned swordfish", GP_KIND_REDUCTION, 68,
        gp_find_finned_fish, 3, .words = &gp_finned_fish_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT, .smallest_grid = 6},
    [GP_FINNED_JELLYFISH] = {"finned-jellyfish", "Finned jellyfish", GP_KIND_REDUCTION, 70,
        gp_find_finned_fish, 4, .words = &gp_finned_fish_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT, .smallest_grid = 8},
    [GP_X_CHAIN] = {"x-chain", "X-chain", GP_KIND_REDUCTION, 67,
        gp_find_named_chain, GP_THROUGH_HOUSES, .words = &gp_strong_link_words,
        .traits = GP_ONLY_TAUGHT | GP_ON_ONE_DIGIT},
    [GP_XY_CHAIN] = {"xy-chain", "XY-chain", GP_KIND_REDUCTION, 71,
        gp_find_named_chain, GP_THROUGH_CELLS, .words = &gp_xy_chain_words,
        .traits = GP_ONLY_TAUGHT},
    [GP_HIDDEN_RECTANGLE] = {"hidden-rectangle", "Hidden rectangle", GP_KIND_REDUCTION, 48,
        gp_find_hidden_rectangle, 0, .words = &gp_hidden_rectangle_words,
        .traits = GP_ONLY_TAUGHT, .assumes_unique = true},
    [GP_ALS_XZ] = {"als-xz", "ALS-XZ", GP_KIND_REDUCTION, 75,
        gp_find_almost_locked, GP_TWO_SETS, .words = &gp_two_sets_words,
        .traits = GP_ONLY_TAUGHT},
    [GP_ALS_XY_WING] = {"als-xy-wing", "ALS-XY-wing", GP_KIND_REDUCTION, 80,
        gp_find_almost_locked, GP_THREE_SETS, .words = &gp_three_sets_words,
        .traits = GP_ONLY_TAUGHT},
    [GP_SUE_DE_COQ] = {"sue-de-coq", "Sue de Coq", GP_KIND_REDUCTION, 72,
        gp_find_almost_locked, GP_CROSSED_SETS, .words = &gp_sue_de_coq_words,
        .traits = GP_ONLY_TAUGHT},
    [GP_CAGE_COMBINATION] = {"cage-combination", "Cage combination", GP_KIND_REDUCTION, 16,
        gp_find_cage_combination, GP_FORM_CAGE_REMAINDER, .words = &gp_combination_words,
        .needs = GP_WITH_CAGES, .grades = {18, 20, 25}, .top_rating = 25},
    [GP_CAGE_LOCKED] = {"cage-locked", "Digit locked in a cage", GP_KIND_REDUCTION, 27,
        gp_find_cage_locked, GP_FORM_CAGE_NEEDS, .words = &gp_cage_locked_words,
        .needs = GP_WITH_CAGES, .grades = {29}, .top_rating = 29},
    [GP_INNIES_OUTIES] = {"innies-outies", "Innies and outies", GP_KIND_REDUCTION, 24,
        gp_find_innies_outies, 1, .words = &gp_innies_words, .needs = GP_WITH_CAGES,
        .grades = {31, 37, 43, 51}, .top_rating = 51},
    [GP_INNIE_OUTIE_DIFFERENCE] = {"innie-outie-difference", "Innie-outie difference",
        GP_KIND_REDUCTION, 41, gp_find_difference, 2, .words = &gp_difference_words,
        .needs = GP_WITH_CAGES, .grades = {49, 55}, .top_rating = 55},
    [GP_SPLIT_CAGE] = {"split-cage", "Split cage", GP_KIND_REDUCTION, 58,
        gp_find_split_cage, 4, .words = &gp_split_cage_words, .needs = GP_WITH_CAGES},
    [GP_SUM_CHAIN] = {"sum-chain", "Sum chain", GP_KIND_CHAIN, 64,
        gp_find_sum_chain, 0, .words = &gp_sum_chain_words,
        .needs = GP_WITH_CAGES, .traits = GP_ON_WHOLE_GRID, .top_rating = 84},
};
/* clang-format on */

/* By rating. The rung of the rectangle takes unique loops too. */
/* clang-format off */
static const gp_ladder_entry rating_ladder[] = {
    {GP_HIDDEN_SINGLE, 0}, {GP_CAGE_COMBINATION, 0}, {GP_MARK_DIGITS, 0},
    {GP_UNMARKED_NEIGHBOUR, 0}, {GP_DIRECT_POINTING, 0}, {GP_CAGE_COMBINATION, 1},
    {GP_DIRECT_CLAIMING, 0}, {GP_DIRECT_HIDDEN_PAIR, 0}, {GP_CAGE_COMBINATION, 2},
    {GP_NAKED_SINGLE, 0}, {GP_INNIES_OUTIES, 0}, {GP_MARK_CANDIDATES, 0},
    {GP_DIRECT_HIDDEN_TRIPLE, 0}, {GP_CAGE_COMBINATION, 3}, {GP_MARK_COMBINATIONS, 0},
    {GP_POINTING, 0}, {GP_CAGE_LOCKED, 0}, {GP_UNMARKED_NEIGHBOUR, 1}, {GP_CLAIMING, 0},
    {GP_CAGE_LOCKED, 1}, {GP_MARK_LOCKED, 0}, {GP_NAKED_PAIR, 0}, {GP_INNIES_OUTIES, 1},
    {GP_MARK_CLUSTER, 0}, {GP_X_WING, 0}, {GP_SHADOW, 0}, {GP_HIDDEN_PAIR, 0}, {GP_NAKED_TRIPLE, 0},
    {GP_INNIES_OUTIES, 2}, {GP_SWORDFISH, 0}, {GP_HIDDEN_TRIPLE, 0}, {GP_INNIE_OUTIE_DIFFERENCE, 0},
    {GP_XY_WING, 0}, {GP_INNIES_OUTIES, 3}, {GP_XYZ_WING, 0}, {GP_UNIQUE_RECTANGLE, 0},
    {GP_INNIE_OUTIE_DIFFERENCE, 1}, {GP_NAKED_QUAD, 0}, {GP_INNIES_OUTIES, 4}, {GP_JELLYFISH, 0},
    {GP_HIDDEN_QUAD, 0}, {GP_INNIE_OUTIE_DIFFERENCE, 2}, {GP_BUG, 0}, {GP_SPLIT_CAGE, 0},
    {GP_ALIGNED_PAIR, 0}, {GP_SUM_CHAIN, 0}, {GP_CYCLE, 0}, {GP_ALIGNED_TRIPLE, 0}, {GP_NISHIO, 0},
    {GP_MULTIPLE_CHAIN, 0}, {GP_DYNAMIC_CHAIN, 0}, {GP_DYNAMIC_CHAIN, 1},
};
/* clang-format on */

const gp_technique *gp_technique_get(gp_technique_id id)
{
    return &techniques[id];
}

gp_rung gp_technique_rung(gp_technique_id id, int grade)
{
    const gp_technique *row = &techniques[id];
    return (gp_rung){id, row->degree + grade, grade ? row->grades[grade - 1] : row->rating};
}

gp_status gp_technique_parse(gp_technique_id *out, const char *key, gp_error *error)
{
    const char *keys[GP_TECHNIQUE_COUNT];
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++)
        keys[id] = techniques[id].key;
    int index;
    GP_TRY(gp_choose_name(&index, key, "technique", keys, GP_TECHNIQUE_COUNT, error));
    *out = (gp_technique_id)index;
    return GP_OK;
}

size_t gp_rating_technique_keys(const char *out[GP_TECHNIQUE_COUNT])
{
    size_t count = 0;
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (!(techniques[id].traits & GP_ONLY_TAUGHT))
            out[count++] = techniques[id].key;
    }
    return count;
}

/* Uniqueness arguments swap digits around a pattern and claim that the result is a second solution.
 * They allow for rows, columns and boxes or regions. A diagonal, a window, a cage or any other rule
 * may forbid the swap, and then the pattern is harmless. */
bool gp_technique_applies(gp_technique_id id, const gp_geometry *geometry)
{
    if (techniques[id].assumes_unique)
        return geometry->has_plain_houses;
    return !techniques[id].needs || geometry->features & techniques[id].needs;
}

/* Stands between a finder and the caller's sink, since one finder's steps vary in rating. */
typedef struct ceiling {
    int max_rating;
    gp_step_sink *sink;
} ceiling;

static bool pass_if_allowed(gp_step_sink *filter, const gp_step *step)
{
    const ceiling *limit = filter->context;
    return step->rating > limit->max_rating || limit->sink->take(limit->sink, step);
}

bool gp_find_steps(const gp_board *board, int max_rating, gp_step_sink *sink)
{
    ceiling limit = {max_rating, sink};
    gp_step_sink filter = {pass_if_allowed, &limit, sink->first_only};
    gp_step_sink *taker = max_rating < GP_RATING_UNLIMITED ? &filter : sink;
    /* Unrolled, the tables fold into direct calls; this runs once for every step. */
#pragma GCC unroll 64
    for (size_t i = 0; i < GP_COUNT_OF(rating_ladder); i++) {
        gp_rung rung = gp_technique_rung(rating_ladder[i].technique, rating_ladder[i].grade);
        if (rung.rating > max_rating)
            break;
        if (gp_technique_applies(rung.technique, board->geometry) &&
            !techniques[rung.technique].find(board, &rung, taker))
            return false;
    }
    return true;
}
