/* The variants, and what other code may ask of them. Outside grid/, code asks for a trait and does
 * not name a variant; scripts/check-layers counts the exceptions. */
#ifndef GP_GRID_VARIANT_H
#define GP_GRID_VARIANT_H

#include "base/error.h"

#include <stdbool.h>
#include <stdint.h>

/* A variant's number is part of every ID and its key is stored, so add only at the end. Number 0
 * is the default. Nothing else depends on the order. */
#define GP_EACH_VARIANT(ROW)                                                                       \
    ROW(GP_CLASSIC, "classic")                                                                     \
    ROW(GP_DIAGONAL, "diagonal")                                                                   \
    ROW(GP_HYPER, "hyper")                                                                         \
    ROW(GP_JIGSAW, "jigsaw")                                                                       \
    ROW(GP_KILLER, "killer")

#define GP_VARIANT_NUMBER(number, key) number,
typedef enum gp_variant {
    GP_EACH_VARIANT(GP_VARIANT_NUMBER) GP_VARIANT_COUNT
} gp_variant;

typedef struct gp_variant_kind {
    uint32_t sizes;         /* bit n is set if it comes in n by n */
    const char *size_words; /* the same, for messages */
    const char *aliases[4]; /* other words for it that a file may state; the last is NULL */
    const char *ipuz_kind;  /* what follows "http://ipuz.org/", or NULL if ipuz cannot hold it */

    /* What it adds to rows, columns and boxes. Regions take the place of the boxes. */
    bool has_diagonals, has_windows, has_cages;
    bool allows_regions, needs_regions;

    /* Each of these permits a shortcut, so a row that leaves one out is slower but never wrong. */
    bool is_plain;           /* it adds nothing */
    bool is_unmarked;        /* its key, size and givens are the whole of a puzzle */
    bool has_only_houses;    /* no other rule removes a candidate */
    bool digits_interchange; /* relabelling the digits keeps the rules */
    uint8_t turns;           /* bit t is set if gp_turn_cell()'s turn t keeps the rules */
} gp_variant_kind;

extern const char *const gp_variant_names[GP_VARIANT_COUNT];
extern const gp_variant_kind gp_variants[GP_VARIANT_COUNT];

/* Whether this is the plain 9x9, which has a counter of its own and known solving times. */
static inline bool gp_is_standard(int size, gp_variant variant)
{
    return size == 9 && gp_variants[variant].is_plain;
}

/* Whether a puzzle string can be this variant, though nothing in the string would show it. */
bool gp_variant_is_hidden(gp_variant variant);

/* The variant of a puzzle that states none. */
gp_variant gp_variant_implied(bool has_regions, bool has_cages);

typedef struct gp_variant_text {
    char text[16 * GP_VARIANT_COUNT];
} gp_variant_text;

/* "jigsaw or killer": the keys of those that pass the test, or with NULL of all. */
gp_variant_text gp_list_variants(bool (*test)(gp_variant variant));

/* Fails, naming the sizes that it does come in, unless the variant exists in this size. */
gp_status gp_check_size(int size, gp_variant variant, gp_error *error);

/* Whether any variant does. */
bool gp_is_size(int size);

#endif
