#include "logic/teaching.h"

const char *const gp_ladder_names[GP_LADDER_COUNT] = {"rating", "teaching"};

/* A special case stands before its general one, which would otherwise take its steps: a remote pair
 * is two skyscrapers or a colouring, and a skyscraper is a finned X-wing or an X-chain. Patterns
 * that few puzzles need come late, so that a course can stop short of them. */
/* clang-format off */
static const gp_ladder_entry ladder[] = {
    /* Without pencil marks. */
    {GP_HIDDEN_SINGLE, 0}, {GP_CAGE_COMBINATION, 0}, {GP_MARK_DIGITS, 0},
    {GP_UNMARKED_NEIGHBOUR, 0}, {GP_NAKED_SINGLE, 0},
    {GP_CAGE_COMBINATION, 1}, {GP_CAGE_COMBINATION, 2}, {GP_INNIES_OUTIES, 0},
    {GP_DIRECT_POINTING, 0}, {GP_DIRECT_CLAIMING, 0}, {GP_DIRECT_HIDDEN_PAIR, 0},
    /* In one house or two. */
    {GP_MARK_CANDIDATES, 0}, {GP_MARK_COMBINATIONS, 0}, {GP_UNMARKED_NEIGHBOUR, 1},
    {GP_CAGE_COMBINATION, 3}, {GP_POINTING, 0}, {GP_CLAIMING, 0}, {GP_CAGE_LOCKED, 0},
    {GP_CAGE_LOCKED, 1}, {GP_NAKED_PAIR, 0}, {GP_INNIES_OUTIES, 1}, {GP_HIDDEN_PAIR, 0},
    {GP_NAKED_TRIPLE, 0}, {GP_DIRECT_HIDDEN_TRIPLE, 0}, {GP_HIDDEN_TRIPLE, 0},
    {GP_INNIES_OUTIES, 2}, {GP_INNIE_OUTIE_DIFFERENCE, 0}, {GP_MARK_LOCKED, 0},
    {GP_MARK_CLUSTER, 0}, {GP_SHADOW, 0},
    /* Across the grid. */
    {GP_X_WING, 0}, {GP_SWORDFISH, 0}, {GP_XY_WING, 0}, {GP_INNIES_OUTIES, 3},
    {GP_INNIE_OUTIE_DIFFERENCE, 1}, {GP_SPLIT_CAGE, 0}, {GP_REMOTE_PAIR, 0}, {GP_SKYSCRAPER, 0},
    {GP_TWO_STRING_KITE, 0}, {GP_XYZ_WING, 0}, {GP_UNIQUE_RECTANGLE, 0}, {GP_W_WING, 0},
    {GP_EMPTY_RECTANGLE, 0}, {GP_SIMPLE_COLOURING, 0}, {GP_FINNED_X_WING, 0},
    {GP_HIDDEN_RECTANGLE, 0},
    /* Larger and rarer. */
    {GP_NAKED_QUAD, 0}, {GP_HIDDEN_QUAD, 0}, {GP_INNIES_OUTIES, 4}, {GP_JELLYFISH, 0},
    {GP_INNIE_OUTIE_DIFFERENCE, 2}, {GP_UNIQUE_LOOP, 0}, {GP_BUG, 0}, {GP_FINNED_SWORDFISH, 0},
    {GP_FINNED_JELLYFISH, 0}, {GP_X_CHAIN, 0}, {GP_XY_CHAIN, 0}, {GP_SUE_DE_COQ, 0},
    {GP_ALIGNED_PAIR, 0}, {GP_ALS_XZ, 0}, {GP_ALS_XY_WING, 0}, {GP_SUM_CHAIN, 0},
    /* The general chains, as the scale has them. */
    {GP_CYCLE, 0}, {GP_FORCING_CHAIN, 0}, {GP_ALIGNED_TRIPLE, 0}, {GP_NISHIO, 0},
    {GP_MULTIPLE_CHAIN, 0}, {GP_DYNAMIC_CHAIN, 0}, {GP_DYNAMIC_CHAIN, 1},
};
/* clang-format on */

#define RUNG_COUNT ((int)GP_COUNT_OF(ladder))

static gp_rung rung_at(int place)
{
    return gp_technique_rung(ladder[place].technique, ladder[place].grade);
}

int gp_teaching_order(gp_technique_id out[GP_TECHNIQUE_COUNT])
{
    int count = 0;
    for (int place = 0; place < RUNG_COUNT; place++) {
        if (ladder[place].grade == 0)
            out[count++] = ladder[place].technique;
    }
    return count;
}

/* How many rungs there are up to the technique's last. */
static int height_of(gp_technique_id top)
{
    int height = RUNG_COUNT;
    while (top != GP_NO_TECHNIQUE && height > 1 && ladder[height - 1].technique != top)
        height--;
    return height;
}

/* Stands between a finder and the caller's sink. */
typedef struct tutor {
    gp_step_sink *sink;
    int max_rating;
    int place; /* of the rung that is being tried */
} tutor;

/* A finder may report two techniques. Each waits for its own rung, if it has a finder there. */
static bool pass_if_due(gp_step_sink *filter, const gp_step *step)
{
    const tutor *guide = filter->context;
    bool is_due = step->technique == ladder[guide->place].technique ||
                  !gp_technique_get(step->technique)->find;
    return !is_due || step->rating > guide->max_rating || guide->sink->take(guide->sink, step);
}

static bool find_steps(tutor *guide, const gp_board *board, int height)
{
    gp_step_sink filter = {pass_if_due, guide, guide->sink->first_only};
    for (guide->place = 0; guide->place < height; guide->place++) {
        gp_rung rung = rung_at(guide->place);
        const gp_technique *row = gp_technique_get(rung.technique);
        if (row->find && rung.rating <= guide->max_rating &&
            gp_technique_applies(rung.technique, board->geometry) &&
            !row->find(board, &rung, &filter))
            return false;
    }
    return true;
}

bool gp_find_steps_on(gp_ladder which, const gp_board *board, int max_rating, gp_step_sink *sink)
{
    if (which == GP_LADDER_RATING)
        return gp_find_steps(board, max_rating, sink);
    return find_steps(&(tutor){.sink = sink, .max_rating = max_rating}, board, RUNG_COUNT);
}

typedef struct pupil {
    tutor guide;
    gp_board *board;
    gp_rating *progress;
    gp_step_sink *observer;
    int highest_place;
} pupil;

/* Changing the board under the finder is safe, as it is told to stop. */
static bool take_first(gp_step_sink *sink, const gp_step *step)
{
    pupil *learner = sink->context;
    int rise = learner->guide.place - learner->highest_place;
    bool is_hardest = rise ? rise > 0 : step->rating > learner->progress->tenths;
    if (is_hardest)
        learner->highest_place = learner->guide.place;
    gp_take_step(learner->board, step, is_hardest, learner->progress, learner->observer);
    return false;
}

bool gp_teach(gp_board *board, gp_technique_id top, gp_rating *out, gp_step_sink *observer)
{
    *out = (gp_rating){.hardest = GP_NO_TECHNIQUE, .minute_tenths = GP_NO_MINUTES};
    pupil learner = {.board = board, .progress = out, .observer = observer};
    gp_step_sink sink = {take_first, &learner, .first_only = true};
    learner.guide = (tutor){.sink = &sink, .max_rating = GP_RATING_UNLIMITED};
    const int height = height_of(top);
    while (board->empty_count) {
        if (find_steps(&learner.guide, board, height)) {
            out->above_scale = top == GP_NO_TECHNIQUE;
            out->hardest = GP_NO_TECHNIQUE;
            return false;
        }
    }
    return true;
}

gp_technique_id gp_record_teaches(const gp_record *record, gp_technique_id top)
{
    gp_canonical canonical;
    gp_canonicalise(&canonical, &record->puzzle, &record->solution);
    gp_board board;
    gp_board_init(&board, gp_geometry_acquire(&canonical.puzzle.rules), &canonical.puzzle.givens);
    gp_rating progress;
    gp_teach(&board, top, &progress, NULL);
    gp_geometry_release(board.geometry);
    return progress.hardest;
}

const char *gp_taught_key(const gp_record *record)
{
    gp_technique_id technique = gp_record_teaches(record, GP_NO_TECHNIQUE);
    return technique == GP_NO_TECHNIQUE ? NULL : gp_technique_get(technique)->key;
}

/* Up to the wings no step can spoil another, so a set of techniques gets equally far in any order.
 * A uniqueness argument can be lost to an earlier step, so from there the ladders may differ. */
static int first_fragile_rating(void)
{
    return gp_technique_get(GP_UNIQUE_RECTANGLE)->rating;
}

static bool is_classic(gp_technique_id technique)
{
    const gp_geometry *classic = gp_geometry_acquire(&(gp_rules){.size = 9});
    bool applies = gp_technique_applies(technique, classic);
    gp_geometry_release(classic);
    return applies;
}

int gp_least_rating_to_teach(gp_technique_id technique)
{
    int least = first_fragile_rating();
    for (int place = height_of(technique) - 1; place < RUNG_COUNT; place++) {
        const gp_technique *row = gp_technique_get(ladder[place].technique);
        if (is_classic(ladder[place].technique) && row->rating < least)
            least = row->rating;
    }
    return least;
}

int gp_most_rating_to_teach(gp_technique_id technique)
{
    int most = 0;
    for (int place = 0; place < height_of(technique); place++) {
        const gp_technique *row = gp_technique_get(ladder[place].technique);
        int top = row->top_rating ? row->top_rating : row->rating;
        if (is_classic(ladder[place].technique) && top > most)
            most = top;
    }
    return most < first_fragile_rating() ? most : GP_RATING_UNLIMITED;
}
