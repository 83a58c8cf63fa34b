#include "formats/read/json_groups.h"

#include "formats/read/cells.h"
#include "formats/read/codes.h"
#include "formats/read/json_grid.h"
#include "formats/read/json_puzzle.h"
#include "formats/read/kind.h"
#include "formats/read/puzzle_string.h"

#include <string.h>

#define DEEPEST_WRAPPING 8
#define LONGEST_DATE 35

/* Whether the list is one grid's rows, which a list of whole puzzles is not. */
static bool holds_rows(const json_t *list)
{
    const json_t *first = json_array_get(list, 0);
    size_t length = gp_json_row_length(first);
    if (length > GP_MAX_SIZE && json_array_size(list) == length &&
        !gp_is_plain_size(gp_side_of(length)) && length < GP_MAX_SIZE * GP_MAX_SIZE)
        return true;
    if (length < 3 || length > GP_MAX_SIZE || json_is_array(json_array_get(first, 0)))
        return false;
    bool may_be_4x4 = length == GP_MAX_SIZE && json_is_string(first) &&
                      strspn(json_string_value(first), ".01234") == length;
    return !may_be_4x4;
}

/* Whether it is a puzzle's cells or its link, perhaps with a typo, and not a tag or a date. */
static bool is_bare_puzzle(const json_t *value)
{
    const gp_token text = {json_string_value(value), json_string_length(value)};
    if (text.text &&
        (gp_holds_code(text) || (text.length > LONGEST_DATE && gp_looks_like_cells(text))))
        return true;
    gp_grid grid;
    int size;
    return gp_json_row_length(value) > 3 &&
           (gp_read_json_board(&grid, value) ||
            gp_read_json_grid(&grid, &size, value, (gp_json_spelling){0}, "", NULL) == GP_OK);
}

static bool holds_grids(const json_t *list)
{
    return gp_json_row_length(json_array_get(list, 0)) > 3 && !holds_rows(list);
}

/* Whether it is an object whose own member is the puzzle. */
static bool is_puzzle_object(json_t *value)
{
    json_t *cells = gp_json_puzzle_member(value);
    if (!cells || json_is_array(json_object_get(value, "kind")))
        return cells != NULL;
    if (json_is_object(cells))
        return is_puzzle_object(cells);
    json_t *first = json_array_get(cells, 0);
    if (json_is_object(first))
        return gp_json_is_cell(first);
    return !holds_grids(cells) && (gp_json_row_length(cells) > 3 || json_is_string(cells));
}

/* A list is of puzzles if any item is one, so that a spoilt item is refused and not passed over. */
static bool is_list_of_puzzles(json_t *list, bool is_named_so)
{
    if (holds_rows(list))
        return false;
    bool has_puzzle = is_named_so && holds_grids(list);
    for (size_t i = 0; i < json_array_size(list) && !has_puzzle; i++) {
        json_t *item = json_array_get(list, i);
        has_puzzle = json_is_object(item) ? gp_json_row_length(gp_json_puzzle_member(item)) > 3 &&
                                                is_puzzle_object(item)
                                          : is_bare_puzzle(item);
    }
    return has_puzzle;
}

static bool holds_other_matter(gp_json_find place)
{
    const gp_meaning role = place.key ? gp_meaning_of(place.key) : GP_MEANS_NONE;
    if (role == GP_MEANS_CAGES || role == GP_MEANS_REGIONS || role == GP_MEANS_MARKS)
        return true;
    return place.key && gp_may_name_solution(place.key) &&
           !json_is_object(json_array_get(place.value, 0));
}

static void search(gp_json_groups *groups, gp_json_find place, int depth, bool takes_lone)
{
    json_t *value = place.value;
    const gp_meaning role = place.key ? gp_meaning_of(place.key) : GP_MEANS_PUZZLE;
    if (depth > DEEPEST_WRAPPING || holds_other_matter(place))
        return;
    const bool is_list = is_list_of_puzzles(value, role == GP_MEANS_PUZZLE);
    const bool is_object = is_puzzle_object(value);
    if (is_object || (takes_lone && !is_list && is_bare_puzzle(value))) {
        const json_t *cells = gp_json_puzzle_member(value);
        if (depth > 0 && (!json_is_string(cells) || is_bare_puzzle(cells)))
            GP_PUSH(&groups->puzzles, place);
        return;
    }
    if (!json_is_array(value) && !json_is_object(value))
        return;
    GP_PUSH(&groups->holders, place);
    const size_t within = groups->holders.count;
    for (size_t i = 0; i < json_array_size(value); i++) {
        const gp_json_find item = {json_array_get(value, i), NULL, within};
        if (is_list)
            GP_PUSH(&groups->puzzles, item);
        else if (json_is_object(item.value) || json_is_object(json_array_get(item.value, 0)) ||
                 is_list_of_puzzles(item.value, false))
            search(groups, item, depth + 1, takes_lone);
    }
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        search(groups, (gp_json_find){json_object_iter_value(at), json_object_iter_key(at), within},
               depth + 1, takes_lone);
}

/* Beside a list of puzzles, a lone string or grid under another key is something else. */
void gp_json_groups_find(gp_json_groups *groups, json_t *value)
{
    groups->puzzles.count = 0;
    for (int takes_lone = 0; takes_lone <= 1 && groups->puzzles.count == 0; takes_lone++) {
        groups->holders.count = 0;
        search(groups, (gp_json_find){.value = value}, 0, takes_lone);
    }
}

void gp_json_groups_free(gp_json_groups *groups)
{
    free(groups->puzzles.items);
    free(groups->holders.items);
}

gp_status gp_json_groups_read(gp_entry *entry, const gp_json_groups *groups, size_t index)
{
    const gp_json_find *place = &groups->puzzles.items[index];
    GP_TRY(gp_read_json_puzzle(entry, place->value));
    while (place->within && !entry->states_variant) {
        if (place->key && gp_is_variant_name(place->key))
            return gp_entry_state_kind(entry, place->key);
        place = &groups->holders.items[place->within - 1];
        GP_TRY(gp_read_json_wrapping(entry, place->value));
    }
    return GP_OK;
}
