#include "grid/canonical.h"

#include "base/bits.h"
#include "base/random.h"
#include "grid/marks.h"
#include "grid/minlex.h"
#include "grid/relabel.h"
#include "grid/symmetry.h"

#include <string.h>

enum {
    ID_BITS_PER_CHARACTER = 5,
    TRANSPOSING = 4,
    TURNS_WITHOUT_TRANSPOSING = 0x0F
};

static const char id_alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

static void move_marks(gp_canonical *out)
{
    gp_rules *rules = &out->puzzle.rules;
    uint8_t new_cell[GP_MAX_SHAPED_CELLS];
    for (int cell = 0; cell < gp_rules_cell_count(rules); cell++)
        new_cell[out->source_cell[cell]] = (uint8_t)cell;
    for (gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        for (int i = 0; i < mark->cell_count; i++)
            mark->cells[i] = new_cell[mark->cells[i]];
        if (out->is_reversed)
            gp_mark_reverse(mark);
    }
}

/* Fills in the rest of a canonical form whose `source_cell` and `is_reversed` are set. */
static void rearrange(gp_canonical *out, const gp_puzzle *puzzle, const gp_grid *solution,
                      const uint8_t *new_digit)
{
    const gp_rules *rules = &puzzle->rules;
    int cell_count = gp_rules_cell_count(rules);
    for (int digit = 1; digit <= rules->size; digit++)
        out->source_digit[new_digit[digit]] = (uint8_t)digit;
    for (int cell = 0; cell < cell_count; cell++) {
        out->solution.cells[cell] = new_digit[solution->cells[out->source_cell[cell]]];
        out->puzzle.givens.cells[cell] = new_digit[puzzle->givens.cells[out->source_cell[cell]]];
    }
    out->puzzle.rules = *rules;
    out->puzzle.rules.variant &= ~(gp_variant)GP_TALL_BOXES;
    if (!rules->has_regions && rules->cage_count == 0 && rules->mark_count == 0)
        return;
    for (int cell = 0; cell < cell_count; cell++) {
        out->puzzle.rules.region_of[cell] = rules->region_of[out->source_cell[cell]];
        out->puzzle.rules.cage_of[cell] = rules->cage_of[out->source_cell[cell]];
    }
    move_marks(out);
    gp_rules_renumber(&out->puzzle.rules);
}

static int compare_forms(const gp_canonical *a, const gp_canonical *b)
{
    int order = memcmp(&a->solution, &b->solution, sizeof a->solution);
    if (!order)
        order = memcmp(&a->puzzle.givens, &b->puzzle.givens, sizeof a->puzzle.givens);
    if (!order)
        order = memcmp(a->puzzle.rules.region_of, b->puzzle.rules.region_of, GP_MAX_SHAPED_CELLS);
    if (!order)
        order = memcmp(a->puzzle.rules.cage_of, b->puzzle.rules.cage_of, GP_MAX_SHAPED_CELLS);
    if (!order)
        order = memcmp(a->puzzle.rules.marks, b->puzzle.rules.marks,
                       (size_t)a->puzzle.rules.mark_count * sizeof(gp_mark));
    return order;
}

/* Bit t is set if turn t is a disguise. Turn 0 leaves the grid as it is. */
static unsigned allowed_turns(const gp_rules *rules)
{
    int rows;
    int columns;
    unsigned turns = gp_traits_of(rules->variant).turns | 1U;
    if (rules->size == 4)
        return 1;
    if (gp_rules_box_shape(rules, &rows, &columns) && rows != columns)
        return turns &
               (rows < columns ? TURNS_WITHOUT_TRANSPOSING : ~(unsigned)TURNS_WITHOUT_TRANSPOSING);
    return turns;
}

static void try_turns(gp_canonical *out, const gp_puzzle *puzzle, const gp_grid *solution)
{
    const gp_rules *rules = &puzzle->rules;
    gp_digit_roles roles;
    gp_find_digit_roles(&roles, rules);
    roles.fixed |= rules->size == 4 ? gp_all_digits(4) : 0;
    const gp_lattice *lattice = gp_lattice_of(rules);
    gp_canonical turned = {0};
    bool is_first = true;
    for (unsigned turns = allowed_turns(rules); turns; turns &= turns - 1) {
        int turn = gp_first_bit(turns);
        for (int cell = 0; cell < lattice->cell_count; cell++)
            turned.source_cell[cell] = (gp_cell)gp_turn_cell(lattice, turn, cell);
        uint8_t row[GP_MAX_SIZE];
        for (int i = 0; i < rules->size; i++)
            row[i] = solution->cells[turned.source_cell[i]];
        for (int way = 0; way <= (rules->mark_count > 0); way++) {
            uint8_t new_digit[GP_MAX_SIZE + 1];
            turned.is_reversed = way;
            if (!gp_least_relabelling(new_digit, &roles, row, turned.is_reversed))
                continue;
            rearrange(&turned, puzzle, solution, new_digit);
            if (is_first || compare_forms(&turned, out) < 0)
                *out = turned;
            is_first = false;
        }
    }
}

static gp_puzzle boxes_as_regions(const gp_puzzle *puzzle)
{
    const int size = puzzle->rules.size;
    gp_puzzle jigsaw = {{.size = size, .variant = GP_JIGSAW, .has_regions = true}, puzzle->givens};
    for (int cell = 0; cell < size * size; cell++)
        jigsaw.rules.region_of[cell] = (uint8_t)gp_region_of(&puzzle->rules, cell);
    return jigsaw;
}

bool gp_read_other_way(gp_puzzle *puzzle)
{
    const int size = puzzle->rules.size;
    if (size != 6 && size != 8)
        return false;
    if (gp_variant_as_named(puzzle->rules.variant) == GP_CLASSIC) {
        *puzzle = boxes_as_regions(puzzle);
        return true;
    }
    gp_rules numbered = puzzle->rules;
    gp_rules_renumber(&numbered);
    for (gp_variant shape = 0; shape <= GP_TALL_BOXES; shape += GP_TALL_BOXES) {
        const gp_puzzle classic = {{.size = size, .variant = shape}, puzzle->givens};
        const gp_puzzle jigsaw = boxes_as_regions(&classic);
        if (gp_rules_equal(&jigsaw.rules, &numbered)) {
            *puzzle = classic;
            return true;
        }
    }
    return false;
}

static void find_minlex(gp_cell *source_cell, const gp_puzzle *puzzle, const gp_grid *solution)
{
    const gp_lattice *lattice = gp_lattice_of(&puzzle->rules);
    const bool is_tall = puzzle->rules.variant & GP_TALL_BOXES;
    gp_grid wide[2];
    for (int cell = 0; is_tall && cell < lattice->cell_count; cell++) {
        wide[0].cells[cell] = solution->cells[gp_turn_cell(lattice, TRANSPOSING, cell)];
        wide[1].cells[cell] = puzzle->givens.cells[gp_turn_cell(lattice, TRANSPOSING, cell)];
    }
    uint8_t cells[GP_MAX_SHAPED_CELLS];
    gp_find_minlex(cells, lattice->size, is_tall ? &wide[0] : solution,
                   is_tall ? &wide[1] : &puzzle->givens);
    for (int cell = 0; cell < lattice->cell_count; cell++)
        source_cell[cell] =
            is_tall ? (gp_cell)gp_turn_cell(lattice, TRANSPOSING, cells[cell]) : cells[cell];
}

void gp_canonicalise(gp_canonical *out, const gp_puzzle *puzzle, const gp_grid *solution)
{
    int size = puzzle->rules.size;
    bool is_classic = gp_variant_as_named(puzzle->rules.variant) == GP_CLASSIC;
    if (is_classic && size == 8) {
        gp_puzzle jigsaw = boxes_as_regions(puzzle);
        try_turns(out, &jigsaw, solution);
    } else if (!is_classic || (size != 6 && size != 9)) {
        try_turns(out, puzzle, solution);
    } else {
        memset(out, 0, sizeof *out);
        find_minlex(out->source_cell, puzzle, solution);
        uint8_t new_digit[GP_MAX_SIZE + 1] = {0};
        for (int i = 0; i < size; i++)
            new_digit[solution->cells[out->source_cell[i]]] = (uint8_t)(i + 1);
        rearrange(out, puzzle, solution, new_digit);
    }
}

static void add_to_key(gp_identity *identity, const uint8_t *bytes, int count)
{
    memcpy(identity->key + identity->key_length, bytes, (size_t)count);
    identity->key_length += (size_t)count;
}

/* Of the variant's key, that of those which are partly marked, and each mark's key, cells and any
 * value. */
static uint64_t hash_tail(uint64_t hash, const gp_rules *rules)
{
    hash = gp_hash_text(hash, gp_variant_key(rules->variant).text);
    hash =
        gp_hash_text(hash, rules->partly_marked ? gp_variant_key(rules->partly_marked).text : "");
    for (const gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
        hash = gp_hash_bytes(gp_hash_text(hash, kind->key), mark->cells, mark->cell_count);
        hash = gp_hash_bytes(hash, &mark->value, kind->place == GP_BY_LINE);
    }
    return hash;
}

/* The marks in full would double the size of every record, so 128 bits stand for them. */
static void pack_tail(gp_identity *identity, const gp_rules *rules)
{
    for (uint64_t seed = 1; seed <= 2; seed++) {
        const uint64_t hash = hash_tail(seed, rules);
        for (int shift = 0; shift < 64; shift += 8)
            identity->key[identity->key_length++] = (uint8_t)(hash >> shift);
    }
}

/* A key is: the size; the variant; a bit for each cell, set for a given; four bits for each given;
 * then any regions, a byte for each cell; then any cages, a byte for each cell and each sum; then a
 * digest of the rest, for a variant that has no number. */
static void pack_key(gp_identity *identity, const gp_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->rules;
    int cell_count = gp_rules_cell_count(rules);
    uint8_t pattern[GP_MAX_CELLS / 8] = {0};
    uint8_t digits[GP_MAX_CELLS / 2] = {0};
    int clue_count = 0;
    for (int cell = 0; cell < cell_count; cell++) {
        int digit = puzzle->givens.cells[cell];
        int is_given = digit != 0;
        pattern[cell / 8] |= (uint8_t)(is_given << cell % 8);
        digits[clue_count / 2] |= (uint8_t)((digit - is_given) << clue_count % 2 * 4);
        clue_count += is_given;
    }
    int number = gp_variant_number(rules->variant);
    const uint8_t kind[] = {(uint8_t)rules->size,
                            (uint8_t)(number | (rules->has_regions ? 0x80 : 0))};
    add_to_key(identity, kind, sizeof kind);
    add_to_key(identity, pattern, (cell_count + 7) / 8);
    add_to_key(identity, digits, (clue_count + 1) / 2);
    add_to_key(identity, rules->region_of, rules->has_regions ? cell_count : 0);
    add_to_key(identity, rules->cage_of, rules->cage_count ? cell_count : 0);
    add_to_key(identity, rules->cage_sums, rules->cage_count);
    if (number == GP_NAMED_BY_KEY)
        pack_tail(identity, rules);
}

static uint64_t hash_solution(const gp_canonical *canonical)
{
    const gp_rules *rules = &canonical->puzzle.rules;
    size_t cell_count = (size_t)gp_rules_cell_count(rules);
    if (rules->variant == GP_CLASSIC || rules->variant & GP_BOARDS || rules->has_regions ||
        rules->size != 9)
        return gp_hash_bytes(0, canonical->solution.cells, cell_count);
    /* A variant's solution is a classic one too, and must be known when a classic puzzle has it. */
    gp_canonical classic;
    gp_canonicalise(&classic, &(gp_puzzle){.rules.size = rules->size}, &canonical->solution);
    return gp_hash_bytes(0, classic.solution.cells, cell_count);
}

void gp_identify(gp_identity *out, const gp_canonical *canonical)
{
    out->key_length = 0;
    out->id[GP_ID_LENGTH] = '\0';
    pack_key(out, &canonical->puzzle);
    out->solution_hash = hash_solution(canonical);
    out->hash = gp_hash_bytes(0, out->key, out->key_length);
    out->hash >>= 64 - GP_ID_LENGTH * ID_BITS_PER_CHARACTER;
    for (int i = 0; i < GP_ID_LENGTH; i++)
        out->id[GP_ID_LENGTH - 1 - i] = id_alphabet[(out->hash >> i * ID_BITS_PER_CHARACTER) & 31];
}

uint64_t gp_look_hash(const gp_grid *givens, int size)
{
    uint64_t least = UINT64_MAX;
    for (int turn = 0; turn < GP_TURN_COUNT; turn++) {
        gp_grid turned;
        uint8_t new_digit[GP_MAX_SIZE + 1] = {0};
        uint8_t digits_met = 0;
        for (int cell = 0; cell < size * size; cell++) {
            int digit = givens->cells[gp_turn_cell(gp_square_lattice(size), turn, cell)];
            if (digit && !new_digit[digit])
                new_digit[digit] = ++digits_met;
            turned.cells[cell] = new_digit[digit];
        }
        uint64_t hash = gp_hash_bytes(0, turned.cells, (size_t)size * (size_t)size);
        least = hash < least ? hash : least;
    }
    return least;
}

bool gp_id_hash(uint64_t *out, const char *id)
{
    if (strspn(id, id_alphabet) != GP_ID_LENGTH || id[GP_ID_LENGTH])
        return false;
    for (*out = 0; *id; id++)
        *out = *out << ID_BITS_PER_CHARACTER | (uint64_t)(strchr(id_alphabet, *id) - id_alphabet);
    return true;
}

bool gp_id_normalise(char out[GP_ID_LENGTH + 1], const char *typed)
{
    size_t length = 0;
    for (; *typed; typed++) {
        int character = *typed >= 'a' && *typed <= 'z' ? *typed - 'a' + 'A' : *typed;
        if (character == '-' || character == ' ')
            continue;
        if (character == 'O')
            character = '0';
        if (character == 'I' || character == 'L')
            character = '1';
        if (length == GP_ID_LENGTH || !strchr(id_alphabet, character))
            return false;
        out[length++] = (char)character;
    }
    out[length] = '\0';
    return length > 0;
}
