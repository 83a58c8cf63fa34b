/* What someone asks for. One order serves the generator, the database's filters, a book's section,
 * a newspaper's day and a daemon's pool, so they all take the same keys and mean the same by them.
 */
#ifndef GP_GENERATE_ORDER_H
#define GP_GENERATE_ORDER_H

#include "base/buffer.h"
#include "grid/symmetry.h"
#include "logic/teaching.h"

/* Both ends are included. */
typedef struct gp_range {
    bool is_set;
    int low, high;
} gp_range;

/* Reads "22-26" or "24"; with `in_tenths`, "2.6-4" as 26 to 40. The message does not say where. */
gp_status gp_range_parse(gp_range *out, const char *text, bool in_tenths, gp_error *error);

/* Appends the range as gp_range_parse() reads it. */
void gp_range_describe(gp_buffer *out, gp_range range, bool in_tenths);

/* A range that is not set holds everything. */
static inline bool gp_range_holds(gp_range range, int value)
{
    return !range.is_set || (value >= range.low && value <= range.high);
}

/* How far the value lies outside the range. */
static inline int gp_range_gap(gp_range range, int value)
{
    if (gp_range_holds(range, value))
        return 0;
    return value < range.low ? range.low - value : value - range.high;
}

/* One puzzle of a sample; see generate/like.h. */
typedef struct gp_model {
    uint16_t rating, minutes; /* in tenths; 0 for no minutes */
    uint16_t clues, symmetry;
} gp_model;

#define GP_MODEL_COUNT 31 /* a prime, so that any weekday of a series meets them all */

typedef struct gp_sample {
    bool is_set;
    gp_model models[GP_MODEL_COUNT];
} gp_sample;

/* A plain value; start from GP_ORDER_INIT, which matches every puzzle. What is left unset matches
 * anything in a filter. The generator takes 9x9, classic and rotate180 for it. */
typedef struct gp_order {
    int size; /* or 0 */
    bool has_variant, has_box, has_symmetry, has_pattern;
    gp_variant variant; /* has GP_TALL_BOXES if the box is tall, whether or not it `has_variant` */
    gp_symmetry symmetry;
    gp_cells pattern;          /* exactly where the clues go; `size` is set with it */
    gp_level level;            /* or GP_NO_LEVEL */
    gp_technique_id technique; /* the hardest step, or GP_NO_TECHNIQUE */
    gp_technique_id teaches;   /* the same on the teaching ladder */
    gp_range rating, minutes;  /* in tenths */
    gp_range clues;
    int blanks; /* how many cells the first stroke blanks, or 0 for the usual share */
    gp_sample like;
} gp_order;

#define GP_ORDER_INIT                                                                              \
    ((gp_order){.level = GP_NO_LEVEL, .technique = GP_NO_TECHNIQUE, .teaches = GP_NO_TECHNIQUE})

/* level, rating, minutes, clues, technique, teaches, size, variant, box, symmetry, pattern, blanks,
 * like */
#define GP_ORDER_KEY_COUNT 13
extern const char *const gp_order_keys[GP_ORDER_KEY_COUNT];

/* Sets one key from text, as it stands in a flag, a YAML file or a URL. The value of "pattern" is
 * the picture itself, not a file's name, and that of "like" is what config/sample.h makes of a
 * file. The message leaves it to the caller to say where. */
gp_status gp_order_set(gp_order *order, const char *key, const char *value, gp_error *error);

static inline const gp_lattice *gp_order_lattice(const gp_order *order)
{
    return gp_lattice_for(order->size, order->variant);
}

/* Sets the size and variant to 9x9 and classic where they are unset. Whatever fills a page or a
 * pool does this before it searches the stock. */
void gp_order_default_kind(gp_order *order);

/* Fails with GP_REFUSED and the reason if no puzzle could be generated for the order. */
gp_status gp_order_check(const gp_order *order, const gp_levels *levels, gp_error *error);

/* The part of that check that asks whether the order's size and variant offer its level. */
gp_status gp_order_check_level(const gp_order *order, const gp_levels *levels, gp_error *error);

/* Whether it asks for more of a puzzle's rating than the level. */
bool gp_order_reads_rating(const gp_order *order);

bool gp_order_matches(const gp_order *order, const gp_record *record);

/* Appends such words as "hard 9x9, 22-24 clues". */
void gp_order_describe(gp_buffer *out, const gp_order *order);

#endif
