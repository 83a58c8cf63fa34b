#include "formats/read/json_groups.h"

#include "base/text.h"
#include "formats/read/codes.h"
#include "formats/read/json_grid.h"
#include "formats/read/json_puzzle.h"
#include "formats/read/kind.h"
#include "formats/read/meaning.h"
#include "formats/read/puzzle_string.h"
#include "formats/read/stated.h"

#include <string.h>

#define LONGEST_DATE 35
#define MOST_TYPOS 2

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

/* Whether it is what a typo or a cut has left of a puzzle, and not a date, a hash or a UUID. */
static bool is_spoilt_string(gp_token text)
{
    size_t letters = 0;
    size_t dots = 0;
    for (size_t i = 0; i < text.length; i++) {
        const uint8_t symbol = gp_symbol_of(text.text[i]);
        letters += symbol > 9 && symbol < GP_SYMBOL_BLANK;
        dots += text.text[i] == '.' && text.text[i + 1] == '.';
    }
    return (text.length > LONGEST_DATE || (dots && text.length >= GP_FEWEST_CELLS - 1)) &&
           (letters <= MOST_TYPOS || dots || text.length >= GP_USUAL_CELLS) &&
           gp_looks_like_cells(text);
}

/* Whether it is a puzzle's cells or its link, sound or not. */
static bool is_bare_puzzle(const json_t *value)
{
    const gp_token text = {json_string_value(value), json_string_length(value)};
    if (text.text && (gp_holds_code(text) || is_spoilt_string(text)))
        return true;
    gp_grid grid;
    int size;
    return gp_json_row_length(value) > 3 &&
           (gp_read_json_board(&grid, value) ||
            gp_read_json_grid(&grid, &size, value, (gp_json_spelling){0}, "", NULL) == GP_OK);
}

/* Alone under some key, a full grid or a mask of noughts and ones is something else. */
static bool is_lone_puzzle(const json_t *value)
{
    gp_grid grid;
    int size;
    if (!is_bare_puzzle(value))
        return false;
    if (gp_read_json_grid(&grid, &size, value, (gp_json_spelling){0}, "", NULL) != GP_OK)
        return true;
    bool has_digits = false;
    for (int cell = 0; cell < size * size; cell++)
        has_digits |= grid.cells[cell] > 1;
    return has_digits && !gp_grid_is_full(&grid, size);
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

/* Whether it has a list under "puzzles" or the like, however that is wrapped. */
static bool names_its_list(json_t *value)
{
    while (json_is_object(value))
        value = gp_json_puzzle_member(value);
    return is_list_of_puzzles(value, false);
}

static bool is_beside_named_list(const gp_json_groups *groups, gp_json_find place)
{
    return place.within && groups->holders.items[place.within - 1].has_named_list;
}

static size_t add_holder(gp_json_groups *groups, gp_json_find place)
{
    const bool has_named_list = is_beside_named_list(groups, place) ||
                                (json_is_object(place.value) && names_its_list(place.value));
    GP_PUSH(&groups->holders, (gp_json_holder){.place = place, .has_named_list = has_named_list});
    return groups->holders.count;
}

static void search(gp_json_groups *groups, gp_json_find place, int depth);

static void search_list(gp_json_groups *groups, gp_json_find place, bool has_puzzles, int depth)
{
    const size_t within = add_holder(groups, place);
    for (size_t i = 0; i < json_array_size(place.value); i++) {
        const gp_json_find item = {json_array_get(place.value, i), NULL, within};
        const bool is_group = is_list_of_puzzles(item.value, false);
        if (has_puzzles && !is_group)
            GP_PUSH(&groups->puzzles, item);
        else if (is_group || json_is_object(item.value) ||
                 json_is_object(json_array_get(item.value, 0)))
            search(groups, item, depth + 1);
    }
}

static gp_json_find member_at(void *at, size_t within)
{
    return (gp_json_find){json_object_iter_value(at), json_object_iter_key(at), within};
}

/* An object with a list under "puzzles" or the like gives that list alone. */
static void search_object(gp_json_groups *groups, gp_json_find place, int depth)
{
    const size_t within = add_holder(groups, place);
    json_t *named = gp_json_puzzle_member(place.value);
    const bool has_list = is_list_of_puzzles(named, false);
    for (void *at = json_object_iter(place.value); at;
         at = json_object_iter_next(place.value, at)) {
        const gp_json_find member = member_at(at, within);
        const size_t before = groups->puzzles.count;
        search(groups, member, depth + 1);
        if (has_list && member.value != named && groups->puzzles.count > before) {
            groups->puzzles.count = before;
            gp_source_leave_out(groups->source, member.key);
        }
    }
}

/* A puzzle's own object gives that puzzle alone. A list of others is worth a warning, unlike its
 * positions, which repeat its clues, and its moves, which have many solutions. */
static void leave_out_lists(gp_json_groups *groups, gp_json_find place)
{
    gp_grid own;
    gp_grid first;
    bool has_own = false;
    for (void *at = json_object_iter(place.value); at;
         at = json_object_iter_next(place.value, at)) {
        const gp_json_find member = member_at(at, 0);
        if (!json_is_array(member.value) || holds_other_matter(member) ||
            !is_list_of_puzzles(member.value, false) ||
            !gp_read_json_givens(&first, json_array_get(member.value, 0)))
            continue;
        if (!has_own && !(has_own = gp_read_json_givens(&own, place.value)))
            return;
        if (!gp_grid_contains(&first, &own) &&
            (gp_is_variant_name(member.key) || gp_json_is_whole(json_array_get(member.value, 0))))
            gp_source_leave_out(groups->source, member.key);
    }
}

static void search(gp_json_groups *groups, gp_json_find place, int depth)
{
    json_t *value = place.value;
    if (holds_other_matter(place))
        return;
    const bool is_named_so = !place.key || gp_meaning_of(place.key) == GP_MEANS_PUZZLE;
    if (depth > GP_DEEPEST_NESTING) {
        GP_PUSH(&groups->puzzles, (gp_json_find){0});
    } else if (is_list_of_puzzles(value, is_named_so)) {
        search_list(groups, place, true, depth);
    } else if (is_puzzle_object(value)) {
        const json_t *cells = depth > 0 ? gp_json_puzzle_member(value) : NULL;
        if (!json_is_string(cells) || is_bare_puzzle(cells))
            GP_PUSH(&groups->puzzles, place);
        leave_out_lists(groups, place);
    } else if (!is_beside_named_list(groups, place) && is_lone_puzzle(value)) {
        GP_PUSH(&groups->puzzles, place);
    } else if (json_is_array(value)) {
        search_list(groups, place, false, depth);
    } else if (json_is_object(value)) {
        search_object(groups, place, depth);
    }
}

/* Beside a list, a lone value may well be a seed, a hash or some counts. */
static bool is_doubtful(gp_json_find find)
{
    const char *text = json_string_value(find.value);
    return find.key && !json_is_object(find.value) && !(text && strstr(text, "..")) &&
           !gp_is_variant_name(find.key) && !gp_json_is_whole(find.value);
}

static void leave_out_doubts(gp_json_groups *groups)
{
    bool has_list = false;
    for (size_t i = 0; i < groups->puzzles.count; i++)
        has_list |= !groups->puzzles.items[i].key;
    size_t kept = 0;
    for (size_t i = 0; i < groups->puzzles.count; i++) {
        const gp_json_find find = groups->puzzles.items[i];
        if (has_list && is_doubtful(find))
            gp_source_leave_out(groups->source, find.key);
        else
            groups->puzzles.items[kept++] = find;
    }
    groups->puzzles.count = kept;
}

static void forget(gp_json_groups *groups)
{
    for (size_t i = 0; i < groups->holders.count; i++)
        free(groups->holders.items[i].refusal);
    groups->puzzles.count = groups->holders.count = 0;
}

void gp_json_groups_find(gp_json_groups *groups, gp_source *source, json_t *value)
{
    const gp_json_find whole = {.value = value};
    forget(groups);
    groups->source = source;
    search(groups, whole, 0);
    leave_out_doubts(groups);
    if (groups->puzzles.count == 0)
        GP_PUSH(&groups->puzzles, whole);
}

void gp_json_groups_free(gp_json_groups *groups)
{
    forget(groups);
    free(groups->puzzles.items);
    free(groups->holders.items);
}

static gp_status read_key(gp_entry *entry, const char *key)
{
    return key && !entry->states_variant && gp_is_variant_name(key)
               ? gp_entry_state_kind(entry, key)
               : GP_OK;
}

static void read_holder(gp_json_holder *holder)
{
    gp_entry said;
    gp_entry_reset(&said, 0);
    if (gp_read_json_wrapping(&said, holder->place.value) != GP_OK ||
        read_key(&said, holder->place.key) != GP_OK)
        holder->refusal = gp_strdup(said.refusal.message);
    holder->is_read = true;
    holder->states_variant = said.states_variant;
    holder->variant = said.puzzle.rules.variant;
    gp_text_copy(holder->unread, sizeof holder->unread, said.unread);
}

static gp_status read_find(gp_entry *entry, gp_json_groups *groups, const gp_json_find *place)
{
    GP_TRY(place->value ? gp_read_json_puzzle(entry, place->value) : gp_refuse_json_nesting(entry));
    GP_TRY(read_key(entry, place->key));
    while (place->within && !entry->states_variant) {
        gp_json_holder *holder = &groups->holders.items[place->within - 1];
        if (!holder->is_read)
            read_holder(holder);
        if (holder->refusal)
            return GP_REFUSE(entry, "%s", holder->refusal);
        if (holder->unread[0])
            gp_entry_note_unread(entry, holder->unread);
        if ((entry->states_variant = holder->states_variant))
            entry->puzzle.rules.variant = holder->variant;
        place = &holder->place;
    }
    return GP_OK;
}

void gp_json_groups_read(gp_entry *entry, gp_json_groups *groups, size_t index)
{
    const gp_json_find *place = &groups->puzzles.items[index];
    if (read_find(entry, groups, place) != GP_OK && place->within)
        gp_error_prefix(&entry->refusal, "item %zu: ", index + 1);
}
