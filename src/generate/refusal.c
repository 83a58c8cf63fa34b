/* gp_order_check(): the reasons why an order can be refused without trying it. */
#include "base/text.h"
#include "base/watch.h"
#include "generate/census.h"
#include "generate/like.h"
#include "generate/marks.h"

#include <stdio.h>

/* Five blanks always leave a house with one, or a box where a digit has one place. */
#define MOST_TRIVIAL_BLANKS 5

/* Tries at a grid for a mix. Each is bounded, and regions or lines are drawn afresh for each. */
#define FILLS_OF_FIXED_RULES 4
#define FILLS_OF_DRAWN_RULES 60

/* Below this many clues no puzzle exists, where that is proved, or none has ever been found. */
typedef struct clue_bound {
    int clues;
    bool is_proved;
} clue_bound;

static const struct {
    gp_variant variant;
    int size;
    clue_bound bound;
} sparsest[] = {
    {GP_CLASSIC, 4, {4, true}},    {GP_CLASSIC, 6, {8, true}},    {GP_CLASSIC, 9, {17, true}},
    {GP_CLASSIC, 12, {30, false}}, {GP_CLASSIC, 16, {55, false}}, {GP_DIAGONAL, 9, {12, false}},
};

static gp_variant_text kind_name(const gp_order *order)
{
    gp_variant_text name = gp_variant_key(order->variant);
    if (!gp_traits_of(order->variant).is_board)
        snprintf(name.text, sizeof name.text, "%.160s %dx%d", gp_variant_key(order->variant).text,
                 order->size & 31, order->size & 31);
    return name;
}

static gp_name range_name(gp_range range, bool in_tenths)
{
    gp_buffer text = {0};
    bool is_open = in_tenths && range.high == GP_RATING_UNLIMITED;
    gp_range_describe(&text, is_open ? (gp_range){true, range.low, range.low} : range, in_tenths);
    gp_buffer_puts(&text, is_open ? " and up" : "");
    gp_name name;
    gp_text_copy(name.text, sizeof name.text, gp_buffer_text(&text));
    gp_buffer_free(&text);
    return name;
}

/* Ends the message with "a, b or c": the numbers in `set`, or their names. */
static gp_status offer_choices(gp_error *error, uint32_t set, const char *const *names)
{
    gp_buffer text = {0};
    size_t count = (size_t)gp_bit_count(set);
    for (size_t i = 0; set; set &= set - 1, i++) {
        gp_buffer_separate(&text, i, count, "or");
        if (names)
            gp_buffer_puts(&text, names[gp_first_bit(set)]);
        else
            gp_buffer_printf(&text, "%d", gp_first_bit(set));
    }
    gp_error_append(error, "%s", gp_buffer_text(&text));
    gp_buffer_free(&text);
    return GP_REFUSED;
}

static uint32_t levels_offered(const gp_bands *bands)
{
    uint32_t set = 0;
    for (int level = 0; level < GP_LEVEL_COUNT; level++)
        set |= (uint32_t)bands->levels[level].offered << level;
    return set;
}

gp_status gp_order_check_level(const gp_order *order, const gp_levels *levels, gp_error *error)
{
    uint32_t offered = levels_offered(gp_levels_for(levels, order->size, order->variant));
    if (order->level == GP_NO_LEVEL || offered >> order->level & 1)
        return GP_OK;
    gp_error_set(error, GP_REFUSED, "%s sudoku has no %s level; use ", kind_name(order).text,
                 gp_level_names[order->level]);
    return offer_choices(error, offered, gp_level_names);
}

/* A mix needs no levels of its own, if each of its variants has some. */
static bool is_offered(const gp_levels *levels, int size, gp_variant variant)
{
    variant &= ~(gp_variant)GP_TALL_BOXES;
    bool is_each_offered = variant != GP_CLASSIC;
    gp_variant rest = variant;
    for (gp_variant one; (one = gp_variant_pop(&rest));)
        is_each_offered &= gp_levels_find(levels, size, one) != NULL;
    return is_each_offered || gp_levels_find(levels, size, variant);
}

/* Whether `other` forbids, or must mark too, all the neighbours that `one` marks. */
static bool eclipses(gp_variant other, gp_variant one, int size)
{
    bool is_all = other != one && gp_variant_row_of(other)->unmarked_claim;
    for (int digit = 1; digit <= size; digit++) {
        for (int next = 1; next <= size; next++)
            is_all &= !gp_variant_minds(one, digit, next) || gp_variant_minds(other, digit, next);
    }
    return is_all;
}

/* Each variant with marks must show some, and two on one edge could not be read. */
static gp_status check_marks_can_show(const gp_order *order, gp_error *error)
{
    gp_variant marked = gp_traits_of(order->variant).markable;
    for (gp_variant one; (one = gp_variant_pop(&marked));) {
        gp_variant rest = order->variant;
        for (gp_variant other; (other = gp_variant_pop(&rest));) {
            if (eclipses(other, one, order->size))
                return GP_FAIL(
                    error, GP_REFUSED,
                    "%s %s every pair of neighbours that %s marks; leave one of them out",
                    gp_variant_key(other).text,
                    gp_traits_of(other).has_marks ? "would put a second mark on" : "forbids",
                    gp_variant_key(one).text);
        }
    }
    return GP_OK;
}

/* Some rules together allow no grid, and some so few that none turns up; this cannot tell which.
 * The seed is fixed, so that an order is always taken or always refused, unless the run is out of
 * time. */
static gp_status check_mix(const gp_order_plan *plan, gp_error *error)
{
    gp_variant variant = plan->order.variant;
    if (!(variant & (variant - 1)))
        return GP_OK;
    GP_TRY(check_marks_can_show(&plan->order, error));
    gp_random random = {1};
    gp_puzzle_draft draft;
    gp_traits traits = gp_traits_of(variant);
    for (int i = 0; i < (traits.is_unmarked ? FILLS_OF_FIXED_RULES : FILLS_OF_DRAWN_RULES); i++) {
        if (gp_fill_draft(&draft, plan, &random) || gp_watch_has_cancelled())
            return GP_OK;
    }
    return GP_FAIL(error, GP_REFUSED,
                   "a short search found no grid for %s; such grids are too rare to generate, if "
                   "there are any, so leave one of the variants out",
                   kind_name(&plan->order).text);
}

static gp_status check_outline(const gp_order *order, gp_error *error)
{
    const gp_lattice *lattice = gp_order_lattice(order);
    if (lattice->board && order->has_pattern)
        return GP_FAIL(error, GP_REFUSED,
                       "a pattern is of one grid, so it does not go with %s; leave one of them out",
                       kind_name(order).text);
    uint32_t suited = 0;
    for (gp_symmetry symmetry = 0; symmetry < GP_SYMMETRY_COUNT; symmetry++)
        suited |= (uint32_t)gp_symmetry_suits(symmetry, lattice) << symmetry;
    if (!order->has_symmetry || suited >> order->symmetry & 1)
        return GP_OK;
    gp_error_set(error, GP_REFUSED, "the outline of a %s has no %s symmetry; use ",
                 kind_name(order).text, gp_symmetry_names[order->symmetry]);
    return offer_choices(error, suited, gp_symmetry_names);
}

static gp_status check_kind(const gp_order *order, const gp_levels *levels, gp_error *error)
{
    const gp_traits kind = gp_traits_of(order->variant);
    gp_error misfit;
    if ((!kind.sizes || kind.has_tall_boxes || kind.is_board) &&
        gp_check_size(order->size, order->variant, &misfit) != GP_OK)
        return GP_FAIL(error, GP_REFUSED, "%s", misfit.message);
    uint32_t sizes = 0;
    for (int size = 0; size <= GP_MAX_SIZE; size++) {
        if (is_offered(levels, size, order->variant))
            sizes |= 1U << size;
    }
    gp_variant_text variant = gp_variant_key(order->variant);
    if (!sizes)
        return GP_FAIL(error, GP_REFUSED,
                       "config/levels.yaml has no levels for %s sudoku; add some", variant.text);
    if (order->size < 0 || order->size > GP_MAX_SIZE || !(sizes >> order->size & 1)) {
        gp_error_set(error, GP_REFUSED, "%s sudoku is not generated in size %d; use size ",
                     variant.text, order->size);
        return offer_choices(error, sizes, NULL);
    }
    GP_TRY(gp_order_check_level(order, levels, error));
    GP_TRY(check_outline(order, error));
    if (order->minutes.is_set && !gp_is_standard(order->size, order->variant))
        return GP_FAIL(error, GP_REFUSED,
                       "minutes are known only for classic 9x9; order %s by level or rating",
                       kind_name(order).text);
    return GP_OK;
}

static gp_status check_overlap(const char *first, gp_range a, const char *second, gp_range b,
                               gp_error *error)
{
    if (!a.is_set || !b.is_set || (a.low <= b.high && b.low <= a.high))
        return GP_OK;
    return GP_FAIL(error, GP_REFUSED, "%s is rated %s, but %s is %s; leave one of them out", first,
                   range_name(a, true).text, second, range_name(b, true).text);
}

static gp_status check_agreement(const gp_order *order, const gp_bands *bands, gp_error *error)
{
    gp_range of_level = {0};
    const char *level = "";
    if (order->level != GP_NO_LEVEL) {
        of_level = gp_level_ratings(bands, order->level);
        level = gp_level_names[order->level];
    }
    GP_TRY(check_overlap(level, of_level, "the rating asked for", order->rating, error));
    const char *key = "";
    gp_range of_technique = {0};
    if (order->technique != GP_NO_TECHNIQUE) {
        key = gp_technique_get(order->technique)->key;
        of_technique = gp_technique_ratings(order->technique);
    }
    GP_TRY(check_overlap(key, of_technique, level, of_level, error));
    GP_TRY(check_overlap(key, of_technique, "the rating asked for", order->rating, error));
    const char *lesson = "a puzzle that teaches that technique";
    gp_range of_lesson = gp_taught_ratings(order);
    GP_TRY(check_overlap(lesson, of_lesson, level, of_level, error));
    GP_TRY(check_overlap(lesson, of_lesson, key, of_technique, error));
    return check_overlap(lesson, of_lesson, "the rating asked for", order->rating, error);
}

/* Rules with the houses and cages that every puzzle of the order's kind has. */
static gp_rules sample_rules(const gp_order *order)
{
    gp_rules rules = {.size = order->size, .variant = order->variant};
    rules.has_regions = gp_traits_of(order->variant).needs_regions;
    for (int cell = 0; cell < gp_rules_cell_count(&rules); cell++) {
        if (rules.has_regions)
            rules.region_of[cell] = (uint8_t)(cell / order->size);
        if (gp_traits_of(order->variant).has_cages) {
            rules.cage_of[cell] = (uint8_t)(cell / order->size);
            rules.cage_sums[cell / order->size] += (uint8_t)(cell % order->size + 1);
            rules.cage_count = order->size;
        }
    }
    return rules;
}

static bool can_be_hardest(gp_technique_id technique, const gp_geometry *geometry)
{
    if (geometry->size == 4 && geometry->is_plain)
        return technique == GP_HIDDEN_SINGLE;
    /* With at most three boxes to a line, direct pointing from the third box gives the same cell.
     */
    bool has_only_boxes = geometry->box_rows && geometry->house_count == 3 * geometry->size;
    if (technique == GP_DIRECT_CLAIMING && has_only_boxes && geometry->size <= 9)
        return false;
    return geometry->size >= gp_technique_get(technique)->smallest_grid &&
           gp_technique_applies(technique, geometry);
}

static bool is_step_rating(const gp_order_plan *plan, const gp_geometry *geometry, int tenths)
{
    if (tenths < GP_RATED_LINE_SCANNING)
        return tenths == GP_RATED_BOX_SCANNING || tenths == GP_RATED_LAST_CELL;
    if (gp_census_applies(plan))
        return false;
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        bool rates = !(gp_technique_get(id)->traits & GP_ONLY_TAUGHT);
        if (rates && can_be_hardest(id, geometry) &&
            gp_range_holds(gp_technique_ratings(id), tenths))
            return tenths <= GP_RATING_ABOVE_SCALE;
    }
    return false;
}

static gp_status check_steps(const gp_order_plan *plan, const gp_geometry *geometry,
                             gp_error *error)
{
    const gp_order *order = &plan->order;
    const gp_technique_id asked[] = {order->technique, order->teaches};
    for (size_t i = 0; i < GP_COUNT_OF(asked); i++) {
        if (asked[i] != GP_NO_TECHNIQUE && !can_be_hardest(asked[i], geometry))
            return GP_FAIL(error, GP_REFUSED,
                           "%s is never the hardest step of a %s; choose another technique or kind",
                           gp_technique_get(asked[i])->key, kind_name(order).text);
    }
    for (int tenths = plan->floor; tenths <= plan->ceiling; tenths++) {
        if (is_step_rating(plan, geometry, tenths))
            return GP_OK;
    }
    if (plan->floor > GP_RATING_ABOVE_SCALE)
        return GP_FAIL(error, GP_REFUSED, "the scale ends at 9.5, so start the range no higher");
    return GP_FAIL(error, GP_REFUSED, "no %s is rated %s; %s", kind_name(order).text,
                   range_name(order->rating, true).text,
                   gp_census_applies(plan) ? "none rates above 1.2, so order it by level"
                                           : "no step has such a rating, so widen the range");
}

static clue_bound fewest_in_grid(int size, gp_variant variant)
{
    for (size_t i = 0; i < GP_COUNT_OF(sparsest); i++) {
        if (sparsest[i].variant == gp_variant_as_named(variant) && sparsest[i].size == size)
            return sparsest[i].bound;
    }
    /* Two digits that are never given could be swapped, unless a rule tells them apart. */
    return (clue_bound){gp_traits_of(variant).digits_interchange ? size - 1 : 0, true};
}

/* Given all the cells that it shares, each grid of a board must be a puzzle by itself. So its own
 * cells must hold the rest of the clues that one grid needs. */
static clue_bound fewest_clues(const gp_order *order)
{
    const gp_lattice *lattice = gp_order_lattice(order);
    const unsigned all = (1U << lattice->grid_count) - 1;
    const clue_bound each = fewest_in_grid(order->size, order->variant & ~lattice->board);
    clue_bound sum = {0, each.is_proved};
    for (int grid = 0; grid < lattice->grid_count; grid++) {
        int shared = gp_cells_count(gp_cells_and(lattice->grids[grid].members,
                                                 gp_cells_of_grids(lattice, all & ~(1U << grid))));
        sum.clues += each.clues > shared ? each.clues - shared : 0;
    }
    const clue_bound whole = fewest_in_grid(order->size, order->variant);
    return sum.clues > whole.clues ? sum : whole;
}

static gp_status check_too_few(const gp_order_plan *plan, gp_error *error)
{
    const gp_order *order = &plan->order;
    const clue_bound bound = fewest_clues(order);
    const int fewest = bound.clues;
    if (plan->most_clues < fewest)
        return GP_FAIL(error, GP_REFUSED,
                       "no %s with fewer than %d clues %s one solution, and this order leaves %d; "
                       "allow more clues",
                       kind_name(order).text, fewest, bound.is_proved ? "has" : "is known to have",
                       plan->most_clues);
    /* None of the 49,158 classic puzzles with the fewest clues looks the same after a half turn. */
    if (gp_is_standard(order->size, order->variant) && plan->most_clues == fewest &&
        order->symmetry == GP_SYMMETRY_ROTATE180)
        return GP_FAIL(error, GP_REFUSED,
                       "no puzzle with %d clues is known to have rotate180 symmetry; use symmetry "
                       "\"none\", or allow more clues",
                       fewest);
    if (plan->spread && plan->most_clues < order->size)
        return GP_FAIL(error, GP_REFUSED,
                       "the two easiest levels have a clue in every row, so allow at least %d",
                       order->size);
    return GP_OK;
}

static gp_status check_symmetric_count(const gp_order_plan *plan, gp_error *error)
{
    const gp_orbits *orbits = &plan->dig_orbits;
    bool possible[GP_MAX_CELLS + 1] = {true};
    for (int i = 0; i < orbits->count; i++) {
        for (int count = GP_MAX_CELLS; count >= orbits->sizes[i]; count--)
            possible[count] |= possible[count - orbits->sizes[i]];
    }
    int below = plan->most_clues;
    int above = plan->most_clues;
    while (!possible[below])
        below--;
    while (!possible[above])
        above++;
    if (below >= plan->fewest_clues)
        return GP_OK;
    return GP_FAIL(
        error, GP_REFUSED,
        "%s symmetry cannot give %s clues in a %dx%d grid; the nearest counts are %d and "
        "%d, and symmetry \"none\" gives any",
        gp_symmetry_names[plan->order.symmetry],
        range_name((gp_range){true, plan->fewest_clues, plan->most_clues}, false).text,
        gp_order_lattice(&plan->order)->side, gp_order_lattice(&plan->order)->side, below, above);
}

static gp_status check_clues(const gp_order_plan *plan, const gp_bands *bands, gp_error *error)
{
    const gp_order *order = &plan->order;
    int cell_count = gp_order_lattice(order)->cell_count;
    int side = gp_order_lattice(order)->side;
    if (order->blanks > cell_count || plan->fewest_clues >= cell_count)
        return GP_FAIL(error, GP_REFUSED, "a %dx%d grid has %d cells, so ask for fewer %s", side,
                       side, cell_count, order->blanks > cell_count ? "blanks" : "clues");
    if (plan->fewest_clues > cell_count - order->blanks)
        return GP_FAIL(error, GP_REFUSED,
                       "%d blanks leave fewer than %d clues; start with at most %d", order->blanks,
                       plan->fewest_clues, cell_count - plan->fewest_clues);
    if (plan->fewest_clues > plan->most_clues)
        return GP_FAIL(
            error, GP_REFUSED,
            "the clues decide the level of a %s, and %s has %d-%d; leave one of them out",
            kind_name(order).text, gp_level_names[order->level],
            bands->levels[order->level].fewest_clues, bands->levels[order->level].most_clues);
    if (plan->floor > GP_RATED_BOX_SCANNING &&
        cell_count - plan->fewest_clues <= MOST_TRIVIAL_BLANKS)
        return GP_FAIL(error, GP_REFUSED, "%d clues never rate above 1.2; ask for fewer",
                       plan->fewest_clues);
    GP_TRY(check_too_few(plan, error));
    return plan->strict_clues ? check_symmetric_count(plan, error) : GP_OK;
}

/* Two empty lines through the same boxes could be swapped in any solution. */
static gp_status check_empty_lines(const gp_order *order, const gp_geometry *geometry, int first,
                                   int per_box, gp_error *error)
{
    int previous = -per_box;
    for (int line = 0; line < order->size; line++) {
        if (!gp_cells_empty(gp_cells_and(geometry->houses[first + line].members, order->pattern)))
            continue;
        if (previous / per_box == line / per_box)
            return GP_FAIL(error, GP_REFUSED,
                           "the pattern leaves %s and %s empty, so their digits could be swapped; "
                           "put a clue in one of them",
                           gp_house_name(geometry, first + previous, GP_NOTATION_RC).text,
                           gp_house_name(geometry, first + line, GP_NOTATION_RC).text);
        previous = line;
    }
    return GP_OK;
}

/* In two empty boxes side by side, a digit's two cells are opposite corners of a rectangle, and no
 * digit outside rules out the other two corners. So it has two places in each of their rows,
 * columns and boxes, and no hidden single can fill the first cell. A naked single may. */
static gp_status check_empty_boxes(const gp_order *order, const gp_geometry *geometry,
                                   gp_error *error)
{
    int across = geometry->size / geometry->box_columns;
    for (int first = 0; first < geometry->size; first++) {
        for (int second = first + 1; second < geometry->size; second++) {
            gp_cells both =
                gp_cells_or(geometry->houses[first].members, geometry->houses[second].members);
            bool in_line = first / across == second / across || first % across == second % across;
            if (in_line && gp_cells_empty(gp_cells_and(both, order->pattern)))
                return GP_FAIL(error, GP_REFUSED,
                               "the pattern leaves %s and %s empty, and scanning alone can never "
                               "start on them; put a clue in one of them, or allow harder puzzles",
                               gp_house_name(geometry, first, GP_NOTATION_RC).text,
                               gp_house_name(geometry, second, GP_NOTATION_RC).text);
        }
    }
    return GP_OK;
}

static gp_status check_pattern(const gp_order_plan *plan, const gp_geometry *geometry,
                               gp_error *error)
{
    const gp_order *order = &plan->order;
    if (gp_traits_of(order->variant).has_cages || order->blanks)
        return GP_FAIL(error, GP_REFUSED, "a pattern does not go with %s; leave one of them out",
                       order->blanks ? "blanks" : "killer sudoku");
    if (!gp_range_holds(order->clues, gp_cells_count(order->pattern)))
        return GP_FAIL(error, GP_REFUSED, "the pattern has %d clues, not %s; leave the clues out",
                       gp_cells_count(order->pattern), range_name(order->clues, false).text);
    gp_grid marks = {{0}};
    for (int cell = 0; cell < geometry->cell_count; cell++)
        marks.cells[cell] = gp_cells_has(&order->pattern, cell);
    if (!gp_has_symmetry(&marks, gp_order_lattice(order), order->symmetry))
        return GP_FAIL(error, GP_REFUSED, "the pattern lacks %s symmetry; leave the symmetry out",
                       gp_symmetry_names[order->symmetry]);
    if (!geometry->is_plain)
        return GP_OK;
    GP_TRY(check_empty_lines(order, geometry, geometry->first_row, geometry->box_rows, error));
    GP_TRY(
        check_empty_lines(order, geometry, geometry->first_column, geometry->box_columns, error));
    return plan->ceiling < GP_RATED_PAST_SCANNING ? check_empty_boxes(order, geometry, error)
                                                  : GP_OK;
}

static gp_status check_plan(const gp_order_plan *plan, const gp_geometry *geometry, gp_error *error)
{
    const gp_order *order = &plan->order;
    const gp_bands *bands = gp_levels_for(plan->levels, order->size, order->variant);
    GP_TRY(check_agreement(order, bands, error));
    GP_TRY(check_steps(plan, geometry, error));
    if (order->has_pattern)
        GP_TRY(check_pattern(plan, geometry, error));
    GP_TRY(check_clues(plan, bands, error));
    GP_TRY(check_mix(plan, error));
    if (gp_census_applies(plan) && gp_census_count(plan, 1) == 0)
        return GP_FAIL(error, GP_REFUSED,
                       "no 4x4 with these clues and this symmetry has one solution%s; allow other "
                       "clues, or use symmetry \"none\"",
                       plan->spread ? " and a clue in every row, column and box" : "");
    return GP_OK;
}

static gp_status check_plain(gp_order whole, const gp_levels *levels, gp_error *error)
{
    gp_order_default_kind(&whole);
    GP_TRY(check_kind(&whole, levels, error));
    gp_order_plan plan;
    gp_plan_init(&plan, &whole, levels);
    gp_rules rules = sample_rules(&whole);
    const gp_geometry *geometry = gp_geometry_acquire(&rules);
    gp_status status = check_plan(&plan, geometry, error);
    gp_geometry_release(geometry);
    return status;
}

gp_status gp_order_check(const gp_order *order, const gp_levels *levels, gp_error *error)
{
    for (int turn = 0; turn < gp_order_turns(order); turn++)
        GP_TRY(check_plain(gp_order_in_turn(order, (uint64_t)turn), levels, error));
    return GP_OK;
}
