#include "grid/canonical.h"

#include "base/bits.h"
#include "base/random.h"
#include "grid/minlex.h"
#include "grid/symmetry.h"

#include <string.h>

enum {
    ID_BITS_PER_CHARACTER = 5,
    TURNS_WITHOUT_TRANSPOSING = 0x0F
};

static const char id_alphabet[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/* Fills in the rest of a canonical form whose `source_cell` is set. */
static void rearrange(gp_canonical *out, const gp_puzzle *puzzle, const gp_grid *solution,
                      bool relabel)
{
    const gp_rules *rules = &puzzle->rules;
    int cell_count = gp_rules_cell_count(rules);
    uint8_t new_digit[GP_MAX_SIZE + 1] = {0};
    for (int digit = 1; digit <= rules->size; digit++) {
        uint8_t source = relabel ? solution->cells[out->source_cell[digit - 1]] : (uint8_t)digit;
        out->source_digit[digit] = source;
        new_digit[source] = (uint8_t)digit;
    }
    for (int cell = 0; cell < cell_count; cell++) {
        out->solution.cells[cell] = new_digit[solution->cells[out->source_cell[cell]]];
        out->puzzle.givens.cells[cell] = new_digit[puzzle->givens.cells[out->source_cell[cell]]];
    }
    out->puzzle.rules = *rules;
    if (!rules->has_regions && rules->cage_count == 0)
        return;
    for (int cell = 0; cell < cell_count; cell++) {
        out->puzzle.rules.region_of[cell] = rules->region_of[out->source_cell[cell]];
        out->puzzle.rules.cage_of[cell] = rules->cage_of[out->source_cell[cell]];
    }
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
    return order;
}

/* Bit t is set if turn t is a disguise. Turn 0 leaves the grid as it is. */
static unsigned allowed_turns(const gp_rules *rules)
{
    int rows;
    int columns;
    unsigned turns = gp_variants[rules->variant].turns | 1U;
    if (rules->size == 4)
        return 1;
    if (!rules->has_regions && gp_box_shape(rules->size, &rows, &columns) && rows != columns)
        return turns & TURNS_WITHOUT_TRANSPOSING;
    return turns;
}

void gp_canonicalise(gp_canonical *out, const gp_puzzle *puzzle, const gp_grid *solution)
{
    const gp_rules *rules = &puzzle->rules;
    const gp_variant_kind *kind = &gp_variants[rules->variant];
    memset(out, 0, sizeof *out);
    if (kind->is_plain && (rules->size == 6 || rules->size == 9)) {
        gp_find_minlex(out->source_cell, rules->size, solution, &puzzle->givens);
        rearrange(out, puzzle, solution, true);
        return;
    }
    gp_canonical turned = {0};
    for (unsigned turns = allowed_turns(rules); turns; turns &= turns - 1) {
        int turn = gp_first_bit(turns);
        for (int cell = 0; cell < gp_rules_cell_count(rules); cell++)
            turned.source_cell[cell] = (uint8_t)gp_turn_cell(rules->size, turn, cell);
        rearrange(&turned, puzzle, solution, rules->size > 4 && kind->digits_interchange);
        if (turn == 0 || compare_forms(&turned, out) < 0)
            *out = turned;
    }
}

static void add_to_key(gp_identity *identity, const uint8_t *bytes, int count)
{
    memcpy(identity->key + identity->key_length, bytes, (size_t)count);
    identity->key_length += (size_t)count;
}

/* A key is: the size; the variant; a bit for each cell, set for a given; four bits for each given;
 * then any regions, a byte for each cell; then any cages, a byte for each cell and each sum. */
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
    const uint8_t kind[] = {(uint8_t)rules->size,
                            (uint8_t)(rules->variant | (rules->has_regions ? 0x80U : 0))};
    add_to_key(identity, kind, sizeof kind);
    add_to_key(identity, pattern, (cell_count + 7) / 8);
    add_to_key(identity, digits, (clue_count + 1) / 2);
    add_to_key(identity, rules->region_of, rules->has_regions ? cell_count : 0);
    add_to_key(identity, rules->cage_of, rules->cage_count ? cell_count : 0);
    add_to_key(identity, rules->cage_sums, rules->cage_count);
}

static uint64_t hash_solution(const gp_canonical *canonical)
{
    const gp_rules *rules = &canonical->puzzle.rules;
    size_t cell_count = (size_t)gp_rules_cell_count(rules);
    if (gp_variants[rules->variant].is_plain || rules->has_regions || rules->size != 9)
        return gp_hash_bytes(0, canonical->solution.cells, cell_count);
    /* A variant's solution is a classic one too, and must be known when a classic puzzle has it. */
    gp_canonical classic;
    gp_canonicalise(&classic, &(gp_puzzle){.rules.size = rules->size}, &canonical->solution);
    return gp_hash_bytes(0, classic.solution.cells, cell_count);
}

void gp_identify(gp_identity *out, const gp_canonical *canonical)
{
    memset(out, 0, sizeof *out);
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
            int digit = givens->cells[gp_turn_cell(size, turn, cell)];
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
