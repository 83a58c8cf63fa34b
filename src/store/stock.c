#include "store/stock.h"

#include "base/random.h"
#include "base/text.h"
#include "store/row.h"
#include "store/where.h"

#include <inttypes.h>
#include <string.h>

enum {
    /* Then another shelf is drawn. Staying on one with few matches would mean reading all of it,
     * however many the others have. */
    MOST_MISSES = 64
};

/* Follows a list of columns, and selects the shelves that may hold matches. */
static void write_from_shelves(gp_buffer *sql, const gp_filter *filter)
{
    gp_buffer_puts(sql, " FROM shelves p WHERE count > 0");
    gp_where_shelf(sql, filter);
    gp_where_likely_shelf(sql, filter);
}

/* Selects the same shelves, each with the number of its puzzles that do match. */
static void write_tallies(gp_buffer *sql, const gp_filter *filter)
{
    if (!gp_filter_has_detail(filter)) {
        gp_buffer_puts(sql, "SELECT " GP_SHELF_COLUMNS ", count AS matches");
        write_from_shelves(sql, filter);
        return;
    }
    gp_buffer_puts(sql, "SELECT " GP_SHELF_COLUMNS ", (SELECT count(*) FROM puzzles p"
                        " INDEXED BY puzzles_by_shelf WHERE (" GP_SHELF_COLUMNS ") = (s.size,"
                        " s.variant, s.level, s.relevelled, s.status, s.used, s.rating, s.hardest,"
                        " s.clues, s.symmetries)");
    gp_where_detail(sql, filter);
    gp_buffer_puts(sql, ") AS matches FROM (SELECT *");
    write_from_shelves(sql, filter);
    gp_buffer_puts(sql, ") s");
}

static void write_count(gp_buffer *sql, const gp_filter *filter)
{
    if (filter->edition) {
        gp_buffer_puts(sql, "SELECT count(*) FROM claims c CROSS JOIN puzzles p"
                            " ON p.serial = c.puzzle WHERE true");
        gp_where_edition(sql, filter);
        gp_where_shelf(sql, filter);
        gp_where_detail(sql, filter);
    } else {
        gp_buffer_puts(sql, "SELECT sum(matches) FROM (");
        write_tallies(sql, filter);
        gp_buffer_putc(sql, ')');
    }
}

gp_status gp_store_count(int64_t *out, gp_store *store, const gp_filter *filter, gp_error *error)
{
    gp_buffer sql = {0};
    write_count(&sql, filter);
    const gp_value *dates = GP_VALUES(gp_text(filter->from), gp_text(filter->to));
    gp_status status = gp_sql_number(out, store, sql.data, filter->edition ? dates : NULL, error);
    gp_buffer_free(&sql);
    return status;
}

static gp_status read_shelf(gp_shelf_list *out, const gp_query *query, gp_error *error)
{
    const char *hardest = gp_sql_text(query, 7);
    gp_shelf shelf = {.size = gp_sql_int(query, 0),
                      .level = (gp_level)gp_sql_int(query, 2),
                      .relevelled = gp_sql_int(query, 3),
                      .status = (gp_review_status)gp_sql_int(query, 4),
                      .used = gp_sql_int(query, 5),
                      .rating = gp_sql_int(query, 6),
                      .hardest = gp_row_technique(hardest, strlen(hardest)),
                      .clues = gp_sql_int(query, 8),
                      .symmetries = gp_sql_int(query, 9),
                      .count = gp_sql_int64(query, 10)};
    if (gp_variant_parse(&shelf.variant, gp_sql_text(query, 1), NULL) != GP_OK ||
        gp_check_size(shelf.size, shelf.variant, NULL) != GP_OK || !gp_is_level(shelf.level) ||
        (unsigned)shelf.status >= GP_REVIEW_STATUS_COUNT)
        return gp_sql_damaged(query->store, "its counts cannot be read", error);
    GP_PUSH(out, shelf);
    return GP_OK;
}

/* Frees `sql`. */
static gp_status read_shelves(gp_shelf_list *out, gp_store *store, gp_buffer *sql, gp_error *error)
{
    gp_buffer_puts(sql, " ORDER BY " GP_SHELF_COLUMNS);
    gp_query query = gp_sql(store, sql->data, NULL);
    gp_buffer_free(sql);
    gp_status status = GP_OK;
    while (status == GP_OK && gp_sql_row(&query))
        status = read_shelf(out, &query, error);
    return gp_sql_end_with(&query, status, error);
}

gp_status gp_store_shelves(gp_shelf_list *out, gp_store *store, const gp_filter *filter,
                           gp_error *error)
{
    gp_buffer sql = {0};
    gp_buffer_puts(&sql, "SELECT " GP_SHELF_COLUMNS ", count");
    write_from_shelves(&sql, filter);
    return read_shelves(out, store, &sql, error);
}

gp_status gp_store_tally(gp_shelf_list *out, gp_store *store, const gp_filter *filter,
                         gp_error *error)
{
    gp_buffer sql = {0};
    write_tallies(&sql, filter);
    return read_shelves(out, store, &sql, error);
}

gp_status gp_store_check_levels(gp_store *store, const gp_levels *levels,
                                const gp_reporter *reporter, gp_error *error)
{
    gp_filter stock = gp_stock_filter(&GP_ORDER_INIT);
    gp_shelf_list shelves = {0};
    gp_status status = gp_store_shelves(&shelves, store, &stock, error);
    int64_t stale = 0;
    for (size_t i = 0; i < shelves.count; i++) {
        const gp_shelf *shelf = &shelves.items[i];
        const gp_bands *bands = gp_levels_for(levels, shelf->size, shelf->variant);
        if (!shelf->relevelled && shelf->level != gp_level_of(bands, shelf->rating, shelf->clues))
            stale += shelf->count;
    }
    free(shelves.items);
    if (stale)
        gp_report_note(reporter,
                       "The bands in config/levels.yaml would give %" PRId64 " puzzle%s in stock "
                       "another level; `gridpress rerate` applies them.",
                       stale, gp_plural(stale));
    return status;
}

_Static_assert(GP_RATER_VERSION == 2, "make puzzles_of_older_raters again for the new version");

gp_status gp_store_has_older_ratings(bool *out, gp_store *store, gp_error *error)
{
    gp_query query = gp_sql(store,
                            "SELECT 1 FROM puzzles INDEXED BY puzzles_of_older_raters"
                            " WHERE rater < 2 AND NOT used",
                            NULL);
    *out = gp_sql_row(&query);
    return gp_sql_end(&query, error);
}

gp_status gp_store_check_rater(gp_store *store, const gp_reporter *reporter, gp_error *error)
{
    bool has_older;
    GP_TRY(gp_store_has_older_ratings(&has_older, store, error));
    if (has_older)
        gp_report_note(reporter,
                       "Some of the stock has its ratings and minutes from an older rater; "
                       "`gridpress rerate` brings it up to date.");
    return GP_OK;
}

/* A shelf is read from a random serial to its end, and then from its start up to that serial. */
typedef struct bookmark {
    int64_t entry, at;
    bool wrapped;
} bookmark;

typedef struct picker {
    gp_store *store;
    gp_buffer next_sql;
    gp_shelf_list shelves; /* a count here is what is left to read */
    bookmark *marks;
    int64_t left;
    gp_random random;
} picker;

/* Reads on from the bookmark to the next match, or gives 0 after a run of misses or at an end. */
static gp_status browse_shelf(int64_t *out, picker *pick, size_t index, gp_error *error)
{
    gp_shelf *shelf = &pick->shelves.items[index];
    bookmark *mark = &pick->marks[index];
    const char *hardest =
        shelf->hardest == GP_NO_TECHNIQUE ? "" : gp_technique_get(shelf->hardest)->key;
    gp_query query =
        gp_sql(pick->store, pick->next_sql.data,
               GP_VALUES(gp_int(shelf->size), gp_text(gp_variant_key(shelf->variant).text),
                         gp_int(shelf->level), gp_int(shelf->relevelled), gp_int(shelf->status),
                         gp_int(shelf->used), gp_int(shelf->rating), gp_text(hardest),
                         gp_int(shelf->clues), gp_int(shelf->symmetries), gp_int(mark->at),
                         gp_int(mark->wrapped ? mark->entry : INT64_MAX)));
    for (int misses = 0; !*out && shelf->count > 0 && misses < MOST_MISSES; misses++) {
        if (!gp_sql_row(&query)) {
            if (mark->wrapped)
                shelf->count = 0;
            *mark = (bookmark){.entry = mark->entry, .wrapped = true};
            break;
        }
        shelf->count--;
        mark->at = gp_sql_int64(&query, 0);
        *out = gp_sql_int(&query, 1) ? mark->at : 0;
    }
    return gp_sql_end(&query, error);
}

/* Each puzzle that is left is as likely as any other to decide the shelf. */
static size_t choose_shelf(picker *pick)
{
    int64_t ticket = (int64_t)(gp_random_next(&pick->random) % (uint64_t)pick->left);
    size_t index = 0;
    while (ticket >= pick->shelves.items[index].count)
        ticket -= pick->shelves.items[index++].count;
    return index;
}

static gp_status next_serial(int64_t *out, picker *pick, gp_error *error)
{
    *out = 0;
    while (!*out && pick->left > 0) {
        size_t index = choose_shelf(pick);
        int64_t before = pick->shelves.items[index].count;
        bool was_wrapped = pick->marks[index].wrapped;
        GP_TRY(browse_shelf(out, pick, index, error));
        if (pick->marks[index].wrapped != was_wrapped)
            GP_TRY(browse_shelf(out, pick, index, error));
        pick->left -= before - pick->shelves.items[index].count;
    }
    return GP_OK;
}

static gp_status start_picking(picker *pick, const gp_filter *filter, gp_error *error)
{
    int64_t last;
    GP_TRY(gp_sql_number(&last, pick->store, "SELECT max(serial) FROM puzzles", NULL, error));
    GP_TRY(gp_store_shelves(&pick->shelves, pick->store, filter, error));
    pick->marks = gp_alloc(pick->shelves.count, sizeof *pick->marks);
    for (size_t i = 0; i < pick->shelves.count; i++) {
        int64_t entry = (int64_t)(gp_random_next(&pick->random) % ((uint64_t)last + 1));
        pick->marks[i] = (bookmark){.entry = entry, .at = entry};
        pick->left += pick->shelves.items[i].count;
    }
    gp_buffer_puts(&pick->next_sql, "SELECT serial, true");
    gp_where_detail(&pick->next_sql, filter);
    gp_buffer_puts(&pick->next_sql, " FROM puzzles p INDEXED BY puzzles_by_shelf "
                                    "WHERE (" GP_SHELF_COLUMNS ") = (?,?,?,?,?,?,?,?,?,?) "
                                    "AND serial > ? AND serial <= ? ORDER BY serial");
    return GP_OK;
}

static gp_status offer_all(picker *pick, const gp_order *order,
                           bool (*take)(void *context, const gp_stored *stored), void *context,
                           gp_error *error)
{
    for (;;) {
        int64_t serial;
        GP_TRY(next_serial(&serial, pick, error));
        if (!serial)
            return GP_OK;
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, pick->store, serial, error));
        if (gp_order_matches(order, &stored.record) && !take(context, &stored))
            return GP_OK;
    }
}

gp_status gp_store_pick(gp_store *store, const gp_filter *filter, uint64_t seed,
                        bool (*take)(void *context, const gp_stored *stored), void *context,
                        gp_error *error)
{
    picker pick = {.store = store, .random = {seed}};
    gp_status status = start_picking(&pick, filter, error);
    if (status == GP_OK)
        status = offer_all(&pick, &filter->order, take, context, error);
    gp_buffer_free(&pick.next_sql);
    free(pick.shelves.items);
    free(pick.marks);
    return status;
}
