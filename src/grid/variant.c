#include "grid/variant.h"

#include "base/buffer.h"
#include "base/text.h"

#include <string.h>

#define KEY(name, key, row) key,
#define ROW(name, key, row) &(row),

/* By gp_variant_at()'s index. */
static const char *const keys[] = {"classic", GP_EACH_VARIANT(KEY) "tall-boxes"};
static const gp_variant_row *const rows[] = {&gp_classic, GP_EACH_VARIANT(ROW) & gp_tall_boxes};

static int index_of(gp_variant variant)
{
    return variant ? gp_first_bit(variant) + 1 : 0;
}

const gp_variant_row *gp_variant_row_of(gp_variant variant)
{
    return rows[index_of(variant)];
}

bool gp_variant_minds(gp_variant variant, int digit, int neighbour)
{
    const gp_variant_row *row = gp_variant_row_of(variant);
    bool minds = row->forbids && row->forbids(digit, neighbour);
    for (int i = 0; i < GP_KINDS_IN_ROW; i++)
        minds |= row->marks[i].relates && row->marks[i].relates(digit, neighbour);
    return minds;
}

/* Why these do not go together in any size, or NULL. */
static const char *misfit_in(gp_variant mix)
{
    if (mix & GP_BOARDS && !gp_is_one_bit(mix & ~(gp_variant)GP_DIAGONAL))
        return "a board of several grids has 3x3 boxes, and mixes only with diagonal";
    return mix & GP_TALL_BOXES && mix & GP_JIGSAW ? "a jigsaw has regions in place of boxes" : NULL;
}

static gp_traits add_rows(gp_traits traits, gp_variant variant)
{
    gp_variant named = gp_variant_as_named(variant);
    traits.ipuz_kind =
        named & (named - 1) || variant & GP_TALL_BOXES ? NULL : gp_variant_row_of(named)->ipuz_kind;
    traits.is_board = variant & GP_BOARDS;
    traits.has_tall_boxes = variant & GP_TALL_BOXES;
    traits.sizes = misfit_in(variant) ? 0 : gp_variant_row_of(variant)->sizes;
    traits.is_plain = false;
    for (gp_variant one; (one = gp_variant_pop(&variant));) {
        const gp_variant_row *row = gp_variant_row_of(one);
        bool has_marks = row->marks[0].key != NULL;
        bool reads_digits = has_marks || row->has_cages || row->forbids;
        traits.sizes &= row->sizes;
        traits.has_diagonals |= row->has_diagonals;
        traits.has_windows |= row->has_windows;
        traits.has_cages |= row->has_cages;
        traits.needs_regions |= row->needs_regions;
        traits.has_marks |= has_marks;
        traits.markable |= has_marks && row->unmarked_claim ? one : 0;
        traits.has_only_houses &= !reads_digits && !row->move.noun;
        traits.digits_interchange &= !reads_digits;
        traits.turns &= row->turns;
    }
    traits.is_unmarked = !traits.has_marks && !traits.has_cages && !traits.needs_regions;
    return traits;
}

gp_traits gp_traits_of(gp_variant variant)
{
    const gp_traits plain = {.sizes = gp_classic.sizes,
                             .ipuz_kind = gp_classic.ipuz_kind,
                             .is_plain = true,
                             .is_unmarked = true,
                             .has_only_houses = true,
                             .digits_interchange = true,
                             .turns = GP_EVERY_TURN};
    return variant == GP_CLASSIC ? plain : add_rows(plain, variant);
}

bool gp_variant_is_hidden(gp_variant variant)
{
    return variant != GP_CLASSIC && gp_traits_of(variant).is_unmarked;
}

gp_variant gp_variant_implied(bool has_regions, bool has_cages)
{
    return (has_cages ? GP_KILLER : 0) | (has_regions ? GP_JIGSAW : 0);
}

gp_variant gp_variant_with_houses(bool has_diagonals, bool has_windows)
{
    return (has_diagonals ? GP_DIAGONAL : 0) | (has_windows ? GP_HYPER : 0);
}

int gp_variant_number(gp_variant variant)
{
    static const gp_variant numbered[] = {GP_CLASSIC, GP_DIAGONAL, GP_HYPER, GP_JIGSAW, GP_KILLER};
    for (size_t i = 0; i < GP_COUNT_OF(numbered); i++) {
        if (numbered[i] == gp_variant_as_named(variant))
            return (int)i;
    }
    return GP_NAMED_BY_KEY;
}

gp_variant_text gp_variant_key(gp_variant variant)
{
    gp_variant_text key;
    char *end = stpcpy(key.text, keys[index_of(gp_variant_pop(&variant))]);
    for (gp_variant one; (one = gp_variant_pop(&variant));)
        end = stpcpy(stpcpy(end, "+"), keys[index_of(one)]);
    return key;
}

gp_variant gp_variant_as_named(gp_variant variant)
{
    variant &= ~(gp_variant)GP_TALL_BOXES;
    return variant == (GP_KILLER | GP_JIGSAW) ? GP_KILLER : variant;
}

gp_variant_text gp_variant_name(gp_variant variant)
{
    return gp_variant_key(gp_variant_as_named(variant));
}

gp_status gp_variant_parse(gp_variant *out, const char *text, gp_error *error)
{
    gp_variant mix = GP_CLASSIC;
    do {
        text += strspn(text, " ");
        size_t length = strcspn(text, "+");
        size_t kept = length;
        while (kept > 0 && text[kept - 1] == ' ')
            kept--;
        char part[80];
        gp_text_copy(part, kept < sizeof part ? kept + 1 : sizeof part, text);
        int index = index_of(GP_TALL_BOXES);
        if (strcmp(part, keys[index]) != 0)
            GP_TRY(gp_choose_name(&index, part, "variant", keys, GP_VARIANT_ROWS + 1, error));
        mix |= gp_variant_at(index);
        text += length;
    } while (*text++);
    *out = mix;
    return GP_OK;
}

gp_variant_text gp_list_variants(bool (*test)(gp_variant variant))
{
    const char *passed[GP_COUNT_OF(keys)];
    size_t count = 0;
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        if (!test || test(gp_variant_at(i)))
            passed[count++] = keys[i];
    }
    gp_buffer words = {0};
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&words, i, count, "or");
        gp_buffer_puts(&words, passed[i]);
    }
    gp_variant_text list;
    gp_text_copy(list.text, sizeof list.text, gp_buffer_text(&words));
    gp_buffer_free(&words);
    return list;
}

static bool comes_in(gp_variant variant, int size)
{
    return size >= 0 && size < 32 && gp_traits_of(variant).sizes & GP_SIZE_BIT(size);
}

/* "4, 6 or 9", or "4 to 9". */
static void list_sizes(gp_buffer *out, uint32_t sizes)
{
    size_t count = (size_t)gp_bit_count(sizes);
    if (count > 2 && gp_is_one_bit(sizes + (sizes & (0 - sizes)))) {
        gp_buffer_printf(out, "%d to %d", gp_first_bit(sizes),
                         gp_first_bit(sizes) + (int)count - 1);
        return;
    }
    for (size_t i = 0; sizes; sizes &= sizes - 1) {
        gp_buffer_separate(out, i++, count, "or");
        gp_buffer_printf(out, "%d", gp_first_bit(sizes));
    }
}

gp_status gp_check_size(int size, gp_variant variant, gp_error *error)
{
    if (comes_in(variant, size))
        return GP_OK;
    if (misfit_in(variant))
        return GP_FAIL(error, GP_INVALID, "there is no %s sudoku, as %s; leave one of them out",
                       gp_variant_key(variant).text, misfit_in(variant));
    gp_buffer sizes = {0};
    list_sizes(&sizes, gp_traits_of(variant).sizes);
    gp_error_set(
        error, GP_INVALID, "%s sudoku does not come in size %d; use size %s",
        gp_variant_key(variant & GP_TALL_BOXES ? variant : gp_variant_as_named(variant)).text, size,
        gp_buffer_text(&sizes));
    gp_buffer_free(&sizes);
    return GP_INVALID;
}

bool gp_is_size(int size)
{
    int index = 0;
    while (index <= GP_VARIANT_ROWS && !comes_in(gp_variant_at(index), size))
        index++;
    return index <= GP_VARIANT_ROWS;
}

const gp_mark_kind *gp_mark_kind_of(int kind)
{
    return &rows[kind / GP_KINDS_IN_ROW + 1]->marks[kind % GP_KINDS_IN_ROW];
}

gp_status gp_mark_kind_parse(int *out, const char *key, gp_error *error)
{
    const char *names[GP_MARK_KINDS];
    int kinds[GP_MARK_KINDS];
    size_t count = 0;
    for (int kind = 0; kind < GP_MARK_KINDS; kind++) {
        names[count] = gp_mark_kind_of(kind)->key;
        kinds[count] = kind;
        count += names[count] != NULL;
    }
    int index;
    GP_TRY(gp_choose_name(&index, key, "kind of mark", names, count, error));
    *out = kinds[index];
    return GP_OK;
}
