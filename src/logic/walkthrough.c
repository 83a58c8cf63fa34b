#include "logic/walkthrough.h"

#include "grid/canonical.h"
#include "grid/marks.h"

/* Collects the canonical form's steps, turned back into the puzzle's own cells and digits. */
typedef struct collector {
    gp_walkthrough *walkthrough;
    const gp_canonical *canonical;
    uint8_t source_house[GP_MAX_HOUSES], source_cage[GP_MAX_SHAPED_CELLS],
        source_mark[GP_MAX_MARKS];
    GP_LIST(gp_step) steps;
} collector;

/* A house can have the same cells as another in a jigsaw, and then either name is true. */
static uint8_t house_with_cells(const gp_geometry *geometry, gp_cells members)
{
    uint8_t house = (uint8_t)(geometry->house_count - 1);
    while (house > 0 && !gp_cells_equal(geometry->houses[house].members, members))
        house--;
    return house;
}

static void match_houses_and_cages(collector *collect, const gp_geometry *canonical_geometry)
{
    const gp_geometry *geometry = collect->walkthrough->start.geometry;
    const gp_cell *source_cell = collect->canonical->source_cell;
    for (int house = 0; house < geometry->house_count; house++) {
        gp_cells members = {0};
        for (int i = 0; i < geometry->size; i++)
            gp_cells_add(&members, source_cell[canonical_geometry->houses[house].cells[i]]);
        collect->source_house[house] = house_with_cells(geometry, members);
    }
    for (int cage = 0; cage < geometry->cage_count; cage++) {
        int cell = source_cell[canonical_geometry->cages[cage].cells[0]];
        collect->source_cage[cage] = geometry->links[cell].cage;
    }
}

/* No two marks of one kind have the same cells. */
static void match_marks(collector *collect)
{
    const gp_rules *rules = &collect->walkthrough->start.geometry->rules;
    for (int index = 0; index < rules->mark_count; index++) {
        const gp_mark *turned = &collect->canonical->puzzle.rules.marks[index];
        gp_cells cells = {0};
        for (int i = 0; i < turned->cell_count; i++)
            gp_cells_add(&cells, collect->canonical->source_cell[turned->cells[i]]);
        for (int own = 0; own < rules->mark_count; own++) {
            gp_cells members = gp_mark_cells(&rules->marks[own]);
            if (rules->marks[own].kind == turned->kind && gp_cells_equal(members, cells))
                collect->source_mark[index] = (uint8_t)own;
        }
    }
}

static gp_candidate source_candidate(const gp_canonical *canonical, gp_candidate candidate)
{
    return gp_candidate_at(canonical->source_cell[candidate.cell],
                           canonical->source_digit[candidate.digit]);
}

/* The step is a copy in the walkthrough's arena, so its arrays may be changed. */
static void turn_back(const collector *collect, gp_step *step)
{
    const gp_canonical *canonical = collect->canonical;
    gp_candidate *eliminate = (gp_candidate *)step->eliminate;
    gp_candidate *pattern = (gp_candidate *)step->pattern;
    uint8_t *houses = (uint8_t *)step->houses;
    uint8_t *cages = (uint8_t *)step->cages;
    gp_link *links = (gp_link *)step->links;
    if (step->mark_number)
        step->mark_number = collect->source_mark[step->mark_number - 1] + 1;
    if (step->hub_number)
        step->hub_number = canonical->source_cell[step->hub_number - 1] + 1;
    if (step->place.digit)
        step->place = source_candidate(canonical, step->place);
    for (int i = 0; i < step->eliminate_count; i++)
        eliminate[i] = source_candidate(canonical, eliminate[i]);
    gp_sort_candidates(eliminate, step->eliminate_count);
    for (int i = 0; i < step->pattern_count; i++)
        pattern[i] = source_candidate(canonical, pattern[i]);
    for (int i = 0; i < step->house_count; i++)
        houses[i] = collect->source_house[houses[i]];
    for (int i = 0; i < step->cage_count; i++)
        cages[i] = collect->source_cage[cages[i]];
    for (int i = 0; i < step->link_count; i++) {
        links[i].from = source_candidate(canonical, links[i].from);
        links[i].to = source_candidate(canonical, links[i].to);
    }
}

static bool collect_step(gp_step_sink *sink, const gp_step *step)
{
    collector *collect = sink->context;
    gp_step copy = gp_step_copy(&collect->walkthrough->arena, step);
    turn_back(collect, &copy);
    GP_PUSH(&collect->steps, copy);
    return true;
}

/* Works out `end` and `found_by`. */
static void replay(gp_walkthrough *walkthrough)
{
    walkthrough->end = walkthrough->start;
    for (int cell = 0; cell < walkthrough->start.geometry->cell_count; cell++) {
        if (!walkthrough->start.digits.cells[cell])
            walkthrough->found_by[cell] = GP_KIND_TRIAL;
    }
    gp_technique_kind hardest = GP_KIND_SINGLE;
    for (int i = 0; i < walkthrough->step_count; i++) {
        const gp_step *step = &walkthrough->steps[i];
        gp_technique_kind kind = gp_technique_get(step->technique)->kind;
        if (kind > hardest)
            hardest = kind;
        gp_board_apply(&walkthrough->end, step);
        if (step->place.digit) {
            walkthrough->found_by[step->place.cell] = hardest;
            hardest = GP_KIND_SINGLE;
        }
    }
}

static gp_walkthrough *walk(gp_ladder ladder, const gp_puzzle *puzzle, const gp_grid *solution,
                            int max_rating, const gp_rating *earlier)
{
    gp_walkthrough *walkthrough = gp_alloc(1, sizeof *walkthrough);
    walkthrough->ladder = ladder;
    gp_board_init(&walkthrough->start, gp_geometry_acquire(&puzzle->rules), &puzzle->givens);

    gp_canonical canonical;
    gp_canonicalise(&canonical, puzzle, solution);
    gp_board board;
    gp_board_init(&board, gp_geometry_acquire(&canonical.puzzle.rules), &canonical.puzzle.givens);
    collector collect = {.walkthrough = walkthrough, .canonical = &canonical};
    match_houses_and_cages(&collect, board.geometry);
    match_marks(&collect);
    gp_step_sink sink = {.take = collect_step, .context = &collect};
    if (ladder == GP_LADDER_TEACHING)
        gp_teach(&board, GP_NO_TECHNIQUE, &walkthrough->rating, &sink);
    else if (earlier)
        gp_climb_again(&board, earlier, &walkthrough->rating, &sink);
    else
        gp_climb(&board, max_rating, &walkthrough->rating, &sink);
    gp_geometry_release(board.geometry);

    walkthrough->steps = collect.steps.items;
    walkthrough->step_count = (int)collect.steps.count;
    replay(walkthrough);
    return walkthrough;
}

gp_walkthrough *gp_walkthrough_new(const gp_puzzle *puzzle, const gp_grid *solution, int max_rating)
{
    return walk(GP_LADDER_RATING, puzzle, solution, max_rating, NULL);
}

gp_walkthrough *gp_walkthrough_as_rated(const gp_record *record)
{
    return walk(GP_LADDER_RATING, &record->puzzle, &record->solution, 0, &record->rating);
}

gp_walkthrough *gp_walkthrough_on(gp_ladder ladder, const gp_puzzle *puzzle,
                                  const gp_grid *solution)
{
    return walk(ladder, puzzle, solution, GP_RATING_UNLIMITED, NULL);
}

void gp_walkthrough_free(gp_walkthrough *walkthrough)
{
    if (!walkthrough)
        return;
    gp_geometry_release(walkthrough->start.geometry);
    gp_arena_free(&walkthrough->arena);
    free(walkthrough->steps);
    free(walkthrough);
}
