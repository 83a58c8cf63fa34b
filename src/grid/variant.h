/* The variants, and what other code may ask of them. Each is one row, in grid/variants/. Outside
 * grid/, code asks for a trait and does not name a variant; scripts/check-layers counts the
 * exceptions. */
#ifndef GP_GRID_VARIANT_H
#define GP_GRID_VARIANT_H

#include "base/error.h"
#include "grid/mark.h"

/* In the order that a mix names them. Keys are stored and are part of IDs; the order is not. */
#define GP_EACH_VARIANT(ROW)                                                                       \
    ROW(GP_SAMURAI, "samurai", gp_samurai)                                                         \
    ROW(GP_TWIN, "twin", gp_twin)                                                                  \
    ROW(GP_BUTTERFLY, "butterfly", gp_butterfly)                                                   \
    ROW(GP_FLOWER, "flower", gp_flower)                                                            \
    ROW(GP_SOHEI, "sohei", gp_sohei)                                                               \
    ROW(GP_WINDMILL, "windmill", gp_windmill)                                                      \
    ROW(GP_KILLER, "killer", gp_killer)                                                            \
    ROW(GP_DIAGONAL, "diagonal", gp_diagonal)                                                      \
    ROW(GP_HYPER, "hyper", gp_hyper)                                                               \
    ROW(GP_JIGSAW, "jigsaw", gp_jigsaw)                                                            \
    ROW(GP_CONSECUTIVE, "consecutive", gp_consecutive)                                             \
    ROW(GP_KROPKI, "kropki", gp_kropki)                                                            \
    ROW(GP_XV, "xv", gp_xv)                                                                        \
    ROW(GP_GREATER_THAN, "greater-than", gp_greater_than)                                          \
    ROW(GP_ODD_EVEN, "odd-even", gp_odd_even)                                                      \
    ROW(GP_THERMO, "thermo", gp_thermo)                                                            \
    ROW(GP_ARROW, "arrow", gp_arrow)                                                               \
    ROW(GP_SANDWICH, "sandwich", gp_sandwich)                                                      \
    ROW(GP_ANTI_KNIGHT, "anti-knight", gp_anti_knight)                                             \
    ROW(GP_ANTI_KING, "anti-king", gp_anti_king)                                                   \
    ROW(GP_NON_CONSECUTIVE, "non-consecutive", gp_non_consecutive)

/* A set of rows, as in GP_KILLER | GP_DIAGONAL. Classic sudoku is the empty set. */
typedef uint32_t gp_variant;

#define GP_VARIANT_INDEX(name, key, row) name##_ROW,
#define GP_VARIANT_BIT(name, key, row) name = 1 << name##_ROW,
enum {
    GP_EACH_VARIANT(GP_VARIANT_INDEX) GP_VARIANT_ROWS
};
enum {
    GP_EACH_VARIANT(GP_VARIANT_BIT) GP_CLASSIC = 0,
    GP_EVERY_VARIANT = (1 << GP_VARIANT_ROWS) - 1,
    GP_BOARDS = GP_KILLER - 1, /* the rows before it */
    /* Boxes that are taller than they are wide. It is ordered as `box`, and so is in no list of
     * variants, but it is stored and shelved as one. */
    GP_TALL_BOXES = 1 << GP_VARIANT_ROWS
};

/* Removes and returns the first of a mix, or 0: for (gp_variant v; (v = gp_variant_pop(&mix));) */
static inline gp_variant gp_variant_pop(gp_variant *mix)
{
    gp_variant first = *mix & (0 - *mix);
    *mix ^= first;
    return first;
}

#define GP_KINDS_IN_ROW 2
#define GP_SIZE_BIT(n) (1U << (n))
#define GP_EVERY_TURN 0xFF
#define GP_MARKED_SIZES (GP_SIZE_BIT(6) | GP_SIZE_BIT(9))

#define GP_MAX_GRIDS 5

/* From 0. */
typedef struct gp_spot {
    uint8_t row, column;
} gp_spot;

typedef struct gp_variant_row {
    uint32_t sizes;         /* bit n is set if it comes in n by n */
    const char *aliases[4]; /* other words for it that a file may state; the last is NULL */
    const char *ipuz_kind;  /* what follows "http://ipuz.org/", or NULL if ipuz cannot hold it */

    int grid_count;                /* of a board; otherwise 0 */
    gp_spot corners[GP_MAX_GRIDS]; /* the top left cell of each */

    /* What it adds to rows, columns and boxes. Regions take the place of the boxes. */
    bool has_diagonals, has_windows, has_cages, needs_regions;
    struct {
        int across, along; /* no equal digits this far apart, in any direction */
        const char *noun;  /* "knight's move" */
    } move;
    gp_mark_kind marks[GP_KINDS_IN_ROW];
    /* Neighbours that it leaves unmarked have none of its marks' relations, nor `forbids`, as this
     * says: "neighbours never differ by 1". NULL if they are free. */
    const char *unmarked_claim;
    bool (*forbids)(int digit, int neighbour);

    uint8_t turns; /* bit t is set if gp_turn_cell()'s turn t keeps the rules */
} gp_variant_row;

#define GP_VARIANT_ROW(name, key, row) extern const gp_variant_row row;
GP_EACH_VARIANT(GP_VARIANT_ROW)
extern const gp_variant_row gp_classic, gp_tall_boxes;

/* The row of classic sudoku, or of a mix's first variant. */
const gp_variant_row *gp_variant_row_of(gp_variant variant);

/* Whether one variant marks, or forbids, neighbours with these digits. */
bool gp_variant_minds(gp_variant variant, int digit, int neighbour);

/* What a mix's rows come to. */
typedef struct gp_traits {
    uint32_t sizes;
    const char *ipuz_kind;
    bool has_diagonals, has_windows, has_cages, needs_regions;
    bool has_marks, is_board, has_tall_boxes;
    gp_variant markable; /* those of its variants for which "all marked" means something */

    /* Each of these permits a shortcut. */
    bool is_plain;           /* it adds nothing */
    bool is_unmarked;        /* its key, size and givens are the whole of a puzzle */
    bool has_only_houses;    /* no other rule removes a candidate */
    bool digits_interchange; /* any relabelling of the digits keeps the rules */
    uint8_t turns;
} gp_traits;

gp_traits gp_traits_of(gp_variant variant);

/* Whether this is the plain 9x9, which has a counter of its own and known solving times. */
static inline bool gp_is_standard(int size, gp_variant variant)
{
    return size == 9 && variant == GP_CLASSIC;
}

/* Whether a puzzle string can be this variant, though nothing in the string would show it. */
bool gp_variant_is_hidden(gp_variant variant);

/* The variant of a puzzle that states none. */
gp_variant gp_variant_implied(bool has_regions, bool has_cages);
gp_variant gp_variant_with_houses(bool has_diagonals, bool has_windows);

/* What stands for it in IDs and seeds: 0 to 4 for the five that a number names, and for the rest
 * GP_NAMED_BY_KEY, which the key must follow. */
#define GP_NAMED_BY_KEY 0x7F
int gp_variant_number(gp_variant variant);

/* Text returned by value, to be used within the expression: gp_variant_key(variant).text */
typedef struct gp_variant_text {
    char text[16 * (GP_VARIANT_ROWS + 1)];
} gp_variant_text;

/* "killer+diagonal": as it is ordered and stored. */
gp_variant_text gp_variant_key(gp_variant variant);

/* What a puzzle is called, which is its key, except that a killer with regions is "killer", and
 * that tall boxes are left out. */
gp_variant_text gp_variant_name(gp_variant variant);
gp_variant gp_variant_as_named(gp_variant variant);

/* Takes keys joined by '+', in any order. Fails with the nearest key. */
gp_status gp_variant_parse(gp_variant *out, const char *text, gp_error *error);

/* Classic, and then each variant alone: for (int i = 0; i <= GP_VARIANT_ROWS; i++) */
static inline gp_variant gp_variant_at(int index)
{
    return (1U << index) >> 1;
}

/* "jigsaw or killer": the keys of those that pass the test, or with NULL of all. */
gp_variant_text gp_list_variants(bool (*test)(gp_variant variant));

/* Fails, naming the sizes that it does come in, unless the variant exists in this size. */
gp_status gp_check_size(int size, gp_variant variant, gp_error *error);

/* Whether any variant does. */
bool gp_is_size(int size);

/* A kind of mark is a number below this. Only its key is ever stored. */
#define GP_MARK_KINDS (GP_VARIANT_ROWS * GP_KINDS_IN_ROW)

/* Its `key` is NULL if no kind has this number. */
const gp_mark_kind *gp_mark_kind_of(int kind);
gp_status gp_mark_kind_parse(int *out, const char *key, gp_error *error);

static inline gp_variant gp_mark_variant(int kind)
{
    return 1U << kind / GP_KINDS_IN_ROW;
}

#endif
