/* Counting and picking puzzles, in a time that does not grow with the database. Only filters on
 * minutes or a pattern read through an index. */
#ifndef GP_STORE_STOCK_H
#define GP_STORE_STOCK_H

#include "base/memory.h"
#include "store/puzzles.h"

gp_status gp_store_count(int64_t *out, gp_store *store, const gp_filter *filter, gp_error *error);

/* The puzzles that only minutes and pattern can tell apart. */
typedef struct gp_shelf {
    int size;
    gp_variant variant;
    gp_level level;
    bool relevelled, used;
    gp_review_status status;
    int rating, clues, symmetries;
    gp_technique_id hardest;
    int64_t count;
} gp_shelf;

typedef GP_LIST(gp_shelf) gp_shelf_list;

/* Appends the shelves that may hold matches, by size, variant and level. The filter's edition
 * is ignored, and each count is that of the whole shelf. The caller frees out->items. */
gp_status gp_store_shelves(gp_shelf_list *out, gp_store *store, const gp_filter *filter,
                           gp_error *error);

/* The same, counting only the puzzles that match the filter's minutes and pattern too. */
gp_status gp_store_tally(gp_shelf_list *out, gp_store *store, const gp_filter *filter,
                         gp_error *error);

/* Tells the reporter if stock was given its levels by other bands than these. */
gp_status gp_store_check_levels(gp_store *store, const gp_levels *levels,
                                const gp_reporter *reporter, gp_error *error);

/* Whether some stock has its numbers from an older rater. The second tells the reporter if so: call
 * it before comparing stored ratings or minutes. */
gp_status gp_store_has_older_ratings(bool *out, gp_store *store, gp_error *error);
gp_status gp_store_check_rater(gp_store *store, const gp_reporter *reporter, gp_error *error);

/* Offers the matching puzzles, each once, in an order that the seed decides, until `take` returns
 * false or none is left. `take` must not write to the store. The filter names no edition. */
gp_status gp_store_pick(gp_store *store, const gp_filter *filter, uint64_t seed,
                        bool (*take)(void *context, const gp_stored *stored), void *context,
                        gp_error *error);

#endif
