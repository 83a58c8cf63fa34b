#include "generate/order.h"

#include "base/memory.h"
#include "base/text.h"
#include "generate/like.h"
#include "generate/picture.h"

#include <math.h>
#include <string.h>

enum {
    LARGEST_BOUND = 100000,
    USUAL_SIZE = 9,
};

static bool read_bound(int *out, const char *text, size_t length, bool in_tenths)
{
    char *copy = gp_strndup(text, length);
    double value = 0;
    bool is_number = gp_parse_decimal(&value, copy);
    free(copy);
    if (!is_number || value < 0 || value > LARGEST_BOUND)
        return false;
    double scaled = in_tenths ? value * 10 : value;
    *out = (int)lround(scaled);
    return fabs(scaled - *out) < 1e-6;
}

gp_status gp_range_parse(gp_range *out, const char *text, bool in_tenths, gp_error *error)
{
    static const char *const dashes[] = {"-", "\u2013"}; /* word processors type the long one */
    size_t low_length = strlen(text);
    const char *high = text;
    for (size_t i = 0; i < GP_COUNT_OF(dashes); i++) {
        const char *dash = strstr(text, dashes[i]);
        if (dash) {
            low_length = (size_t)(dash - text);
            high = dash + strlen(dashes[i]);
        }
    }
    gp_range range = {.is_set = true};
    if (!read_bound(&range.low, text, low_length, in_tenths) ||
        !read_bound(&range.high, high, strlen(high), in_tenths))
        return GP_FAIL(error, GP_INVALID, "\"%.60s\" is not %s", text,
                       in_tenths ? "a number in tenths, such as 3.2, or a range such as 2.6-4.0"
                                 : "a whole number, such as 24, or a range such as 22-26");
    if (range.low > range.high)
        return GP_FAIL(error, GP_INVALID,
                       "the range \"%.60s\" runs backwards; put the low end first", text);
    *out = range;
    return GP_OK;
}

static void describe_bound(gp_buffer *out, int bound, bool in_tenths)
{
    if (in_tenths)
        gp_buffer_puts(out, gp_tenths_string(bound).text);
    else
        gp_buffer_printf(out, "%d", bound);
}

void gp_range_describe(gp_buffer *out, gp_range range, bool in_tenths)
{
    describe_bound(out, range.low, in_tenths);
    if (range.high != range.low) {
        gp_buffer_putc(out, '-');
        describe_bound(out, range.high, in_tenths);
    }
}

static gp_status set_level(gp_order *order, const char *value, gp_error *error)
{
    int level;
    GP_TRY(gp_choose_name(&level, value, "level", gp_level_names, GP_LEVEL_COUNT, error));
    order->level = (gp_level)level;
    return GP_OK;
}

static gp_status set_rating(gp_order *order, const char *value, gp_error *error)
{
    return gp_range_parse(&order->rating, value, true, error);
}

static gp_status set_minutes(gp_order *order, const char *value, gp_error *error)
{
    return gp_range_parse(&order->minutes, value, true, error);
}

static gp_status set_clues(gp_order *order, const char *value, gp_error *error)
{
    return gp_range_parse(&order->clues, value, false, error);
}

static gp_status set_technique(gp_order *order, const char *value, gp_error *error)
{
    const char *keys[GP_TECHNIQUE_COUNT];
    const size_t count = gp_rating_technique_keys(keys);
    int index;
    if (gp_technique_parse(&order->technique, value, NULL) != GP_OK)
        return gp_choose_name(&index, value, "technique", keys, count, error);
    const gp_technique *row = gp_technique_get(order->technique);
    if (row->traits & GP_ONLY_TAUGHT)
        return GP_FAIL(error, GP_INVALID,
                       "%s is only on the teaching ladder; ask for it with \"teaches\" in place of "
                       "\"technique\"",
                       row->key);
    return GP_OK;
}

static gp_status set_teaches(gp_order *order, const char *value, gp_error *error)
{
    return gp_technique_parse(&order->teaches, value, error);
}

static gp_status fail_two_sizes(int pattern_size, int size, gp_error *error)
{
    return GP_FAIL(error, GP_INVALID, "the pattern is %dx%d but the size is %d; leave the size out",
                   pattern_size, pattern_size, size);
}

/* Reads "9" or "9x9". */
static bool read_size(int *out, const char *text)
{
    size_t length = strcspn(text, "xX");
    const char *second = text[length] ? text + length + 1 : text;
    int width;
    return read_bound(out, text, length, false) &&
           read_bound(&width, second, strlen(second), false) && width == *out;
}

static gp_status set_size(gp_order *order, const char *value, gp_error *error)
{
    int size;
    if (!read_size(&size, value) || !gp_is_size(size))
        return GP_FAIL(error, GP_INVALID, "\"%.60s\" is not a size; use 4, 6, 8, 9, 10, 12 or 16",
                       value);
    if (order->has_pattern && size != order->size)
        return fail_two_sizes(order->size, size, error);
    order->size = size;
    return GP_OK;
}

static gp_status set_variant(gp_order *order, const char *value, gp_error *error)
{
    gp_variant tall = order->variant & GP_TALL_BOXES;
    GP_TRY(gp_variant_parse(&order->variant, value, error));
    order->variant |= tall;
    order->has_variant = true;
    return GP_OK;
}

static gp_status set_box(gp_order *order, const char *value, gp_error *error)
{
    int size;
    gp_variant tall;
    GP_TRY(gp_box_parse(&size, &tall, value, error));
    if (order->size && size != order->size)
        return GP_FAIL(error, GP_INVALID,
                       "such boxes make a %dx%d grid, but the size is %d; leave the size out", size,
                       size, order->size);
    order->size = size;
    order->variant = (order->variant & ~(gp_variant)GP_TALL_BOXES) | tall;
    order->has_box = true;
    return GP_OK;
}

static gp_status set_symmetry(gp_order *order, const char *value, gp_error *error)
{
    int symmetry;
    GP_TRY(
        gp_choose_name(&symmetry, value, "symmetry", gp_symmetry_names, GP_SYMMETRY_COUNT, error));
    order->symmetry = (gp_symmetry)symmetry;
    order->has_symmetry = true;
    return GP_OK;
}

static gp_status set_pattern(gp_order *order, const char *value, gp_error *error)
{
    gp_cells pattern;
    int size;
    GP_TRY(gp_picture_read(&pattern, &size, value, error));
    if (order->size && size != order->size)
        return fail_two_sizes(size, order->size, error);
    order->pattern = pattern;
    order->size = size;
    order->has_pattern = true;
    return GP_OK;
}

static gp_status set_blanks(gp_order *order, const char *value, gp_error *error)
{
    int64_t blanks;
    if (!gp_parse_integer(&blanks, value) || blanks < 1 || blanks > GP_MAX_CELLS)
        return GP_FAIL(error, GP_INVALID, "\"%.60s\" is not a number of cells, such as 45", value);
    order->blanks = (int)blanks;
    return GP_OK;
}

static gp_status set_like(gp_order *order, const char *value, gp_error *error)
{
    if (!gp_sample_parse(&order->like, value))
        return GP_FAIL(error, GP_INVALID, "\"%.60s\" does not describe a sample", value);
    return GP_OK;
}

const char *const gp_order_keys[GP_ORDER_KEY_COUNT] = {
    "level",   "rating", "minutes",  "clues",   "technique", "teaches", "size",
    "variant", "box",    "symmetry", "pattern", "blanks",    "like"};

static gp_status (*const setters[GP_ORDER_KEY_COUNT])(gp_order *, const char *, gp_error *) = {
    set_level,   set_rating, set_minutes,  set_clues,   set_technique, set_teaches, set_size,
    set_variant, set_box,    set_symmetry, set_pattern, set_blanks,    set_like};

gp_status gp_order_set(gp_order *order, const char *key, const char *value, gp_error *error)
{
    int index;
    GP_TRY(gp_choose_name(&index, key, "key", gp_order_keys, GP_ORDER_KEY_COUNT, error));
    return setters[index](order, value, error);
}

void gp_order_default_kind(gp_order *order)
{
    if (!order->size)
        order->size = USUAL_SIZE;
    if (!order->has_variant)
        order->variant &= GP_TALL_BOXES;
    order->has_variant = true;
}

static bool has_pattern(const gp_puzzle *puzzle, const gp_cells *pattern)
{
    for (int cell = 0; cell < gp_rules_cell_count(&puzzle->rules); cell++) {
        if (gp_cells_has(pattern, cell) != (puzzle->givens.cells[cell] != 0))
            return false;
    }
    return true;
}

bool gp_order_reads_rating(const gp_order *order)
{
    return order->rating.is_set || order->minutes.is_set || order->technique != GP_NO_TECHNIQUE ||
           order->teaches != GP_NO_TECHNIQUE || order->like.is_set;
}

static bool matches_plain(const gp_order *order, const gp_record *record)
{
    const gp_puzzle *puzzle = &record->puzzle;
    const gp_rating *rating = &record->rating;
    return (!order->size || order->size == puzzle->rules.size) &&
           (!order->has_variant || order->variant == puzzle->rules.variant) &&
           (!order->has_box || !((order->variant ^ puzzle->rules.variant) & GP_TALL_BOXES)) &&
           (order->level == GP_NO_LEVEL || order->level == record->level) &&
           (order->technique == GP_NO_TECHNIQUE || order->technique == rating->hardest) &&
           gp_range_holds(order->rating, rating->tenths) &&
           gp_range_holds(order->minutes, rating->minute_tenths) &&
           gp_range_holds(order->clues, gp_puzzle_clue_count(puzzle)) &&
           (!order->has_pattern || has_pattern(puzzle, &order->pattern)) &&
           (!order->has_symmetry ||
            gp_has_symmetry(&puzzle->givens, gp_lattice_of(&puzzle->rules), order->symmetry)) &&
           (order->teaches == GP_NO_TECHNIQUE || /* last, as it solves the puzzle */
            order->teaches == gp_record_teaches(record, order->teaches));
}

bool gp_order_matches(const gp_order *order, const gp_record *record)
{
    if (!order->like.is_set)
        return matches_plain(order, record);
    for (uint64_t turn = 0; turn < GP_MODEL_COUNT; turn++) {
        gp_order plain = gp_order_in_turn(order, turn);
        if (matches_plain(&plain, record))
            return true;
    }
    return false;
}

/* Appends `separator` unless this is the first part of a description that began at `start`. */
static gp_buffer *next_part(gp_buffer *out, size_t start, const char *separator)
{
    if (out->length > start)
        gp_buffer_puts(out, separator);
    return out;
}

void gp_order_describe(gp_buffer *out, const gp_order *order)
{
    size_t start = out->length;
    if (order->level != GP_NO_LEVEL)
        gp_buffer_puts(out, gp_level_names[order->level]);
    const gp_traits kind = gp_traits_of(order->variant);
    const gp_variant named = order->variant & ~(gp_variant)GP_TALL_BOXES;
    if (order->size && !kind.is_board)
        gp_buffer_printf(next_part(out, start, " "), "%dx%d", order->size, order->size);
    if (order->has_variant && (named != GP_CLASSIC || !order->size))
        gp_buffer_puts(next_part(out, start, " "), gp_variant_key(named).text);
    if (kind.has_tall_boxes)
        gp_buffer_printf(next_part(out, start, ", "), "boxes %s",
                         gp_box_name(order->size, order->variant).text);
    if (order->technique != GP_NO_TECHNIQUE)
        gp_buffer_puts(next_part(out, start, ", "), gp_technique_get(order->technique)->key);
    if (order->teaches != GP_NO_TECHNIQUE)
        gp_buffer_printf(next_part(out, start, ", "), "teaches %s",
                         gp_technique_get(order->teaches)->key);
    if (order->rating.is_set) {
        gp_buffer_puts(next_part(out, start, ", "), "rating ");
        gp_range_describe(out, order->rating, true);
    }
    if (order->minutes.is_set) {
        gp_range_describe(next_part(out, start, ", "), order->minutes, true);
        gp_buffer_puts(out, " minutes");
    }
    if (order->clues.is_set) {
        gp_range_describe(next_part(out, start, ", "), order->clues, false);
        gp_buffer_printf(out, " clue%s", gp_plural(order->clues.high));
    }
    if (order->has_symmetry)
        gp_buffer_printf(next_part(out, start, ", "), "symmetry %s",
                         gp_symmetry_names[order->symmetry]);
    if (order->has_pattern)
        gp_buffer_printf(next_part(out, start, ", "), "a pattern of %d clues",
                         gp_cells_count(order->pattern));
    if (order->like.is_set)
        gp_buffer_puts(next_part(out, start, ", "), "like a sample");
    if (out->length == start)
        gp_buffer_puts(out, "any puzzle");
}
