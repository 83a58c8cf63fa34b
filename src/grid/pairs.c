#include "grid/pairs.h"

#include "base/memory.h"

static void add_move(gp_geometry *geometry, int rows, int columns)
{
    int size = geometry->size;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int row = cell / size + rows;
        int column = cell % size + columns;
        if (row < size && column >= 0 && column < size) {
            gp_cells_add(&geometry->peers[cell], row * size + column);
            gp_cells_add(&geometry->peers[row * size + column], cell);
        }
    }
}

void gp_compile_moves(gp_geometry *geometry)
{
    gp_variant rest = geometry->rules.variant;
    for (gp_variant one; (one = gp_variant_pop(&rest));) {
        const gp_variant_row *row = gp_variant_row_of(one);
        for (int sign = -1; row->move.noun && sign <= 1; sign += 2) {
            add_move(geometry, row->move.across, sign * row->move.along);
            add_move(geometry, row->move.along, sign * row->move.across);
            geometry->features |= GP_WITH_MOVES;
        }
    }
}

static void add_to_relation(gp_relation *out, bool (*relates)(int, int), int size)
{
    for (int a = 0; relates && a < size; a++) {
        for (int b = 0; b < size; b++) {
            unsigned holds = relates(a + 1, b + 1);
            out->partners[0][a] |= (uint16_t)(holds << b);
            out->partners[1][b] |= (uint16_t)(holds << a);
        }
    }
}

static gp_tie *tie_to(gp_marking *marking, const gp_geometry *geometry, int cell, int other)
{
    gp_tie *tie = (gp_tie *)gp_find_tie(marking, cell, other);
    if (tie)
        return tie;
    tie = &marking->ties[cell][marking->tie_counts[cell]++];
    *tie = (gp_tie){.other = (uint8_t)other};
    gp_digits is_peer = gp_cells_has(&geometry->peers[cell], other);
    for (int i = 0; i < geometry->size; i++)
        tie->partners[i] = (uint16_t)(geometry->all_digits & ~(is_peer << i));
    return tie;
}

/* Ties two cells both ways, for one of the variant's marks or for the lack of one. */
static void bind(gp_marking *marking, const gp_geometry *geometry, const uint8_t cells[2],
                 const gp_relation *allowed, gp_variant variant, bool is_marked)
{
    for (int side = 0; side < 2; side++) {
        gp_tie *tie = tie_to(marking, geometry, cells[side], cells[!side]);
        for (int i = 0; i < geometry->size; i++)
            tie->partners[i] &= allowed->partners[side][i];
        *(is_marked ? &tie->marked : &tie->unmarked) |= variant;
    }
}

static void add_marks(gp_marking *marking, const gp_geometry *geometry)
{
    const gp_rules *rules = &geometry->rules;
    for (int index = 0; index < rules->mark_count; index++) {
        const gp_mark *mark = &rules->marks[index];
        const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
        for (int digit = 1; kind->admits && digit <= rules->size; digit++)
            marking->allowed[mark->cells[0]] &= kind->admits(digit) ? ~0U : ~gp_digit_bit(digit);
        for (int i = 0; kind->relates && i + 1 < mark->cell_count; i++)
            bind(marking, geometry, mark->cells + i, &marking->relations[mark->kind],
                 gp_mark_variant(mark->kind), true);
        if (!kind->narrow)
            continue;
        for (int i = 0; i < mark->cell_count; i++)
            marking->sums_of[mark->cells[i]] |= UINT64_C(1) << marking->sum_count;
        marking->sums[marking->sum_count++] = (uint8_t)index;
    }
}

static void add_unmarked_edges(gp_marking *marking, const gp_geometry *geometry, gp_variant variant)
{
    const gp_variant_row *row = gp_variant_row_of(variant);
    int size = geometry->size;
    gp_relation allowed = {0};
    add_to_relation(&allowed, row->forbids, size);
    for (int i = 0; i < GP_KINDS_IN_ROW; i++)
        add_to_relation(&allowed, row->marks[i].relates, size);
    for (int i = 0; i < 2 * size; i++)
        allowed.partners[i % 2][i / 2] ^= (uint16_t)geometry->all_digits;
    for (int edge = 0; edge < 2 * geometry->cell_count; edge++) {
        int cell = edge / 2;
        int other = edge % 2 ? cell + size : cell + 1;
        if (edge % 2 ? other >= geometry->cell_count : other % size == 0)
            continue;
        const gp_tie *tie = gp_find_tie(marking, cell, other);
        if (!tie || !(tie->marked & variant))
            bind(marking, geometry, (uint8_t[]){(uint8_t)cell, (uint8_t)other}, &allowed, variant,
                 false);
    }
}

static unsigned features_of(const gp_mark_kind *kind)
{
    return (kind->admits ? GP_WITH_CELL_MARKS : 0U) | (kind->relates ? GP_WITH_PAIR_MARKS : 0U) |
           (kind->narrow ? GP_WITH_SUM_MARKS : 0U);
}

void gp_compile_marks(gp_geometry *geometry)
{
    const gp_rules *rules = &geometry->rules;
    gp_variant denying = GP_CLASSIC;
    gp_variant rest = rules->variant & ~rules->partly_marked;
    for (gp_variant one; (one = gp_variant_pop(&rest));)
        denying |= gp_variant_row_of(one)->unmarked_claim ? one : 0;
    if (!denying && !gp_traits_of(rules->variant).has_marks)
        return;
    gp_marking *marking = geometry->marking = gp_alloc(1, sizeof *marking);
    for (int kind = 0; kind < GP_MARK_KINDS; kind++) {
        if (rules->variant & gp_mark_variant(kind)) {
            geometry->features |= features_of(gp_mark_kind_of(kind));
            add_to_relation(&marking->relations[kind], gp_mark_kind_of(kind)->relates, rules->size);
        }
    }
    for (int cell = 0; cell < geometry->cell_count; cell++)
        marking->allowed[cell] = geometry->all_digits;
    add_marks(marking, geometry);
    geometry->features |= denying ? GP_WITH_UNMARKED : 0U;
    for (gp_variant one; (one = gp_variant_pop(&denying));)
        add_unmarked_edges(marking, geometry, one);
}

void gp_narrow_mark(gp_digits *digits, const gp_mark *mark, const gp_geometry *geometry,
                    gp_rigour rigour)
{
    const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
    const gp_relation *relation = &geometry->marking->relations[mark->kind];
    if (kind->narrow)
        kind->narrow(digits, mark, geometry->size, geometry->peers, rigour);
    if (kind->admits)
        digits[0] &= geometry->marking->allowed[mark->cells[0]];
    for (int i = 1; kind->relates && i < mark->cell_count; i++)
        digits[i] &= gp_partners_of(relation->partners[0], digits[i - 1]);
    for (int i = mark->cell_count - 1; kind->relates && i > 0; i--)
        digits[i - 1] &= gp_partners_of(relation->partners[1], digits[i]);
}

const char *gp_move_between(const gp_geometry *geometry, int a, int b)
{
    int rows = abs(a / geometry->size - b / geometry->size);
    int columns = abs(a % geometry->size - b % geometry->size);
    gp_variant rest = geometry->rules.variant;
    for (gp_variant one; (one = gp_variant_pop(&rest));) {
        const gp_variant_row *row = gp_variant_row_of(one);
        if (rows + columns == row->move.across + row->move.along &&
            (rows == row->move.across || rows == row->move.along))
            return row->move.noun;
    }
    return NULL;
}

gp_variant gp_tie_denier(const gp_tie *tie, int digit, int other)
{
    gp_variant rest = tie->unmarked;
    for (gp_variant one; (one = gp_variant_pop(&rest));) {
        if (gp_variant_minds(one, digit, other))
            return one;
    }
    return GP_CLASSIC;
}
