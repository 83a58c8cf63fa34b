/* Pages of the review queue. Each plan loops over a small table and enters an index that is already
 * in the wanted order. SQLite leaves such an inner loop as soon as a row cannot make the page, so
 * the work follows the number of shelves and not the number of puzzles. */
#include "store/desk.h"
#include "store/sql.h"
#include "store/where.h"

enum {
    FEW_PUZZLES = 5000, /* this many are sorted sooner than a second index is searched */
    PAGES_COUNTED = 4,  /* from this page on, when no table has the count */
    MOST_OUTLIERS = 25, /* in each level and direction */
    MOST_HARDEST_FIRST = 50
};

const char *const gp_concern_names[GP_CONCERN_COUNT] = {"slow", "quick", "hardest-first", "solves"};
const char *const gp_queue_sort_names[GP_SORT_COUNT] = {"newest",   "oldest",  "easiest", "hardest",
                                                        "quickest", "slowest", "printed"};

/* Rows are in order of a key, and then of their serial in the same direction. The last key packs
 * an edition's date, slot and number, and is completed by the edition's conditions. */
static const struct {
    const char *key;
    bool falls;
} sorts[GP_SORT_COUNT] = {
    {"p.serial", true},
    {"p.serial", false},
    {"p.rating", false},
    {"p.rating", true},
    {"p.minutes", false},
    {"p.minutes", true},
    {"(SELECT coalesce(replace(c.date, '-', ''), 0) * 100000000000 + c.slot * 100000000 + c.number "
     "FROM claims c WHERE c.puzzle = p.serial",
     false},
};

/* Each level's mean minutes, in tenths, once it has enough puzzles to say. */
#define WITH_USUAL                                                                                 \
    "WITH usual (level, minutes) AS MATERIALIZED (SELECT level, "                                  \
    "sum(count * (minute * 10 + 5)) / sum(count) FROM minute_counts "                              \
    "GROUP BY level HAVING sum(count) >= 20) "

/* The concerns, about a puzzle `p` and its level's row `u` of `usual`. A tenth of a minute is six
 * seconds, so the solves must come within a factor of two. */
#define IS_SLOW "p.minutes > u.minutes * 7 / 4"
#define IS_QUICK "p.minutes < u.minutes * 4 / 7"
#define IS_HARDEST_FIRST "p.hardest_step = 0 AND p.rating > 15"
#define SOLVES_DISAGREE                                                                            \
    "(SELECT avg(t.seconds) FROM test_solves t WHERE t.puzzle = p.serial "                         \
    "AND NOT t.partial AND t.removed IS NULL) "                                                    \
    "NOT BETWEEN p.minutes * 3 AND p.minutes * 12"
#define CONCERNS IS_SLOW ", " IS_QUICK ", " IS_HARDEST_FIRST ", " SOLVES_DISAGREE
#define OF_PUZZLES " FROM puzzles p LEFT JOIN usual u ON u.level = p.level WHERE p.serial IN "

/* The first two parameters of a query that may have an edition's conditions. */
#define ANY_DATES gp_text(""), gp_text("")

static void add_key(gp_buffer *sql, const gp_queue_request *request)
{
    gp_buffer_puts(sql, sorts[request->sort].key);
    if (request->sort != GP_SORT_PRINTED)
        return;
    gp_where_edition(sql, &request->filter);
    gp_buffer_putc(sql, ')');
}

static void add_ordering(gp_buffer *sql, const gp_queue_request *request)
{
    const char *direction = sorts[request->sort].falls ? "DESC" : "ASC";
    gp_buffer_puts(sql, " ORDER BY ");
    if (request->sort != GP_SORT_NEWEST && request->sort != GP_SORT_OLDEST) {
        add_key(sql, request);
        gp_buffer_printf(sql, " %s, ", direction);
    }
    gp_buffer_printf(sql, "p.serial %s", direction);
}

static bool sorts_by_minutes(const gp_queue_request *request)
{
    return request->sort == GP_SORT_QUICKEST || request->sort == GP_SORT_SLOWEST;
}

static bool sorts_by_rating(const gp_queue_request *request)
{
    return request->sort == GP_SORT_EASIEST || request->sort == GP_SORT_HARDEST;
}

static void add_shelf_conditions(gp_buffer *sql, const gp_queue_request *request)
{
    gp_where_shelf(sql, &request->filter);
    if (sorts_by_minutes(request))
        gp_buffer_printf(sql, " AND p.size = 9 AND p.variant = '%s'",
                         gp_variant_name(GP_CLASSIC).text);
}

static void add_conditions(gp_buffer *sql, const gp_queue_request *request)
{
    add_shelf_conditions(sql, request);
    gp_where_detail(sql, &request->filter);
    if (!request->filter.edition)
        return;
    gp_buffer_puts(sql, " AND EXISTS (SELECT 1 FROM claims c WHERE c.puzzle = p.serial");
    gp_where_edition(sql, &request->filter);
    gp_buffer_putc(sql, ')');
}

static void add_outliers(gp_buffer *sql, const gp_queue_request *request, const char *test,
                         const char *direction)
{
    gp_buffer_printf(sql,
                     "SELECT o.serial FROM usual u CROSS JOIN puzzles o ON o.serial IN (SELECT "
                     "p.serial FROM puzzles p INDEXED BY puzzles_by_minutes "
                     "WHERE p.level = u.level AND %s AND p.status = 0",
                     test);
    add_conditions(sql, request);
    gp_buffer_printf(sql, " ORDER BY p.minutes %s LIMIT %d) UNION ", direction, MOST_OUTLIERS);
}

static void plan_by_concerns(gp_buffer *sql, const gp_queue_request *request)
{
    gp_buffer_puts(sql, "FROM (");
    add_outliers(sql, request, IS_SLOW, "DESC");
    add_outliers(sql, request, IS_QUICK, "ASC");
    gp_buffer_puts(sql, "SELECT * FROM (SELECT p.serial FROM puzzles p INDEXED BY "
                        "puzzles_hardest_first WHERE " IS_HARDEST_FIRST " AND p.status = 0");
    add_conditions(sql, request);
    gp_buffer_printf(sql,
                     " ORDER BY p.serial DESC LIMIT %d) UNION SELECT p.serial FROM test_solves s "
                     "CROSS JOIN puzzles p ON p.serial = s.puzzle WHERE " SOLVES_DISAGREE
                     ") n CROSS JOIN puzzles p ON p.serial = n.serial WHERE p.status = 0",
                     MOST_HARDEST_FIRST);
    add_conditions(sql, request);
}

static void plan_by_edition(gp_buffer *sql, const gp_queue_request *request)
{
    gp_buffer_puts(sql, "FROM claims c CROSS JOIN puzzles p ON p.serial = c.puzzle WHERE true");
    gp_where_edition(sql, &request->filter);
    add_conditions(sql, request);
}

static void plan_by_minutes(gp_buffer *sql, const gp_queue_request *request)
{
    gp_buffer_puts(sql, "FROM (SELECT DISTINCT level FROM shelves p WHERE count > 0");
    add_shelf_conditions(sql, request);
    gp_buffer_puts(sql, ") n CROSS JOIN puzzles p INDEXED BY puzzles_by_minutes "
                        "ON p.level = n.level WHERE p.minutes IS NOT NULL");
    add_conditions(sql, request);
}

/* The puzzles of one level with exactly the same minutes are in order of arrival. */
static void plan_by_tenths(gp_buffer *sql, const gp_queue_request *request)
{
    gp_range minutes = request->filter.order.minutes;
    gp_buffer_printf(sql,
                     "FROM (SELECT DISTINCT level, minute * 10 + value AS tenths "
                     "FROM minute_counts, json_each('[0,1,2,3,4,5,6,7,8,9]') "
                     "WHERE minute BETWEEN %d / 10 AND %d / 10 AND tenths BETWEEN %d AND %d) n "
                     "CROSS JOIN puzzles p INDEXED BY puzzles_by_minutes "
                     "ON p.level = n.level AND p.minutes = n.tenths WHERE true",
                     minutes.low, minutes.high, minutes.low, minutes.high);
    add_shelf_conditions(sql, request);
}

static void plan_by_shelves(gp_buffer *sql, const gp_queue_request *request)
{
    gp_buffer_puts(sql, "FROM (SELECT " GP_SHELF_COLUMNS " FROM shelves p WHERE count > 0");
    add_shelf_conditions(sql, request);
    gp_where_likely_shelf(sql, &request->filter);
    /* Likely shelves come first, so that the rest are left at their first match. The LIMIT keeps
     * SQLite from moving a range of ratings into the inner loop, whose order that would spoil. */
    if (sorts_by_rating(request))
        gp_buffer_printf(sql, " ORDER BY rating %s",
                         request->sort == GP_SORT_HARDEST ? "DESC" : "ASC");
    gp_buffer_puts(sql, " LIMIT -1) s CROSS JOIN puzzles p INDEXED BY puzzles_by_shelf "
                        "USING (" GP_SHELF_COLUMNS ") WHERE true");
    gp_where_detail(sql, &request->filter);
}

/* Appends FROM and WHERE clauses that give the matching puzzles as `p`. */
static void plan(gp_buffer *sql, const gp_queue_request *request, bool is_many)
{
    if (request->needs_look)
        plan_by_concerns(sql, request);
    else if (request->filter.edition)
        plan_by_edition(sql, request);
    else if (is_many && sorts_by_minutes(request))
        plan_by_minutes(sql, request);
    else if (is_many && request->filter.order.minutes.is_set && !sorts_by_rating(request))
        plan_by_tenths(sql, request);
    else
        plan_by_shelves(sql, request);
}

static gp_status count_shelved(int64_t *out, gp_store *store, const gp_queue_request *request,
                               gp_error *error)
{
    gp_buffer sql = {0};
    gp_buffer_puts(&sql, "SELECT sum(count) FROM shelves p WHERE true");
    add_shelf_conditions(&sql, request);
    gp_status status = gp_sql_number(out, store, sql.data, NULL, error);
    gp_buffer_free(&sql);
    return status;
}

/* For filters that the shelves cannot count. */
static gp_status count_rows(gp_queue *out, gp_store *store, const gp_queue_request *request,
                            bool is_many, gp_error *error)
{
    bool is_bounded = request->needs_look || request->filter.edition || !is_many;
    int64_t most = is_bounded ? INT32_MAX : request->offset + PAGES_COUNTED * request->limit;
    gp_buffer sql = {0};
    gp_buffer_puts(&sql, WITH_USUAL "SELECT count(*) FROM (SELECT 1 ");
    gp_queue_request unsorted = *request;
    if (!sorts_by_minutes(request))
        unsorted.sort = GP_SORT_NEWEST;
    plan(&sql, &unsorted, is_many);
    gp_buffer_puts(&sql, " LIMIT ?3)");
    gp_status status =
        gp_sql_number(&out->total, store, sql.data, GP_VALUES(ANY_DATES, gp_int(most + 1)), error);
    out->has_more = out->total > most;
    out->total -= out->has_more;
    gp_buffer_free(&sql);
    return status;
}

/* A shelf may be read far before its first match on minutes. So the shelves are first read in order
 * of rating until the page is full, and the ratings beyond that are then left out. */
static gp_status narrow_ratings(gp_queue_request *request, gp_store *store, gp_error *error)
{
    gp_buffer sql = {0};
    int64_t last = 0;
    gp_buffer_puts(&sql, "SELECT p.rating ");
    plan_by_shelves(&sql, request);
    gp_buffer_puts(&sql, " LIMIT 1 OFFSET ?");
    gp_status status = gp_sql_number(&last, store, sql.data,
                                     GP_VALUES(gp_int(request->offset + request->limit)), error);
    gp_buffer_free(&sql);
    gp_range *ratings = &request->filter.order.rating;
    if (last > 0 && !ratings->is_set)
        *ratings = (gp_range){true, 0, GP_RATING_UNLIMITED};
    if (last > 0)
        *(request->sort == GP_SORT_HARDEST ? &ratings->low : &ratings->high) = (int)last;
    return status;
}

static unsigned read_concerns(const gp_query *query)
{
    unsigned concerns = 0;
    for (int concern = 0; concern < GP_CONCERN_COUNT; concern++)
        concerns |= (unsigned)gp_sql_int(query, concern) << concern;
    return concerns;
}

/* Turns a position into the offset that it has in this transaction, by counting the rows before
 * it. The bound on the key alone lets an index end the count there. */
static gp_status find_offset(gp_queue_request *request, gp_store *store, bool is_many,
                             gp_error *error)
{
    char sign = sorts[request->sort].falls ? '>' : '<';
    gp_buffer sql = {0};
    gp_buffer_puts(&sql, WITH_USUAL "SELECT count(*) ");
    plan(&sql, request, is_many);
    gp_buffer_puts(&sql, " AND ");
    add_key(&sql, request);
    gp_buffer_printf(&sql, " %c= ?3 AND (", sign);
    add_key(&sql, request);
    gp_buffer_printf(&sql, " != ?3 OR p.serial %c%s ?4)", sign,
                     request->start == GP_PAGE_AFTER ? "=" : "");
    int64_t count = 0;
    gp_status status = gp_sql_number(
        &count, store, sql.data,
        GP_VALUES(ANY_DATES, gp_int(request->position.key), gp_int(request->position.serial)),
        error);
    gp_buffer_free(&sql);
    count -= request->start == GP_PAGE_BEFORE ? request->limit : 0;
    request->offset = count > 0 ? (int)count : 0;
    return status;
}

static gp_status read_rows(gp_queue *out, gp_store *store, const gp_queue_request *request,
                           bool is_many, gp_error *error)
{
    gp_buffer sql = {0};
    gp_buffer_puts(&sql, WITH_USUAL "SELECT " CONCERNS ", ");
    add_key(&sql, request);
    gp_buffer_puts(&sql, ", p.serial" OF_PUZZLES "(SELECT p.serial ");
    plan(&sql, request, is_many);
    add_ordering(&sql, request);
    gp_buffer_puts(&sql, " LIMIT ?3 OFFSET ?4)");
    add_ordering(&sql, request);
    gp_query query = gp_sql(store, sql.data,
                            GP_VALUES(ANY_DATES, gp_int(request->limit), gp_int(request->offset)));
    while (gp_sql_row(&query)) {
        gp_queue_position position = {gp_sql_int64(&query, GP_CONCERN_COUNT),
                                      gp_sql_int64(&query, GP_CONCERN_COUNT + 1)};
        GP_PUSH(&out->rows, (gp_queue_row){position, read_concerns(&query)});
    }
    gp_status status = gp_sql_end(&query, error);
    gp_buffer_free(&sql);
    return status;
}

gp_status gp_desk_queue(gp_queue *out, gp_store *store, const gp_queue_request *request,
                        gp_error *error)
{
    gp_queue_request page = *request;
    GP_TRY(count_shelved(&out->total, store, &page, error));
    bool is_many = out->total > FEW_PUZZLES;
    if (page.start != GP_PAGE_AT_OFFSET)
        GP_TRY(find_offset(&page, store, is_many, error));
    out->offset = page.offset;
    if (page.needs_look || page.filter.edition || gp_filter_has_detail(&page.filter))
        GP_TRY(count_rows(out, store, &page, is_many, error));
    if (out->has_more && sorts_by_rating(&page))
        GP_TRY(narrow_ratings(&page, store, error));
    return read_rows(out, store, &page, is_many, error);
}

gp_status gp_desk_concerns(unsigned *out, gp_store *store, int64_t serial, gp_error *error)
{
    gp_query query =
        gp_sql(store, WITH_USUAL "SELECT " CONCERNS OF_PUZZLES "(?)", GP_VALUES(gp_int(serial)));
    *out = gp_sql_row(&query) ? read_concerns(&query) : 0;
    return gp_sql_end(&query, error);
}
