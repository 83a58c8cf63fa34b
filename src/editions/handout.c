#include "editions/handout.h"

#include "base/compare.h"
#include "base/text.h"
#include "editions/catalogue.h"
#include "editions/edition.h"
#include "formats/read/words.h"
#include "store/stock.h"

#include <inttypes.h>
#include <string.h>

static const char *const key_names[] = {"level", "rating",  "effort", "minutes", "clues",
                                        "size",  "variant", "number", "added",   "id"};

typedef struct pick {
    int64_t values[GP_MOST_SORT_KEYS];
    size_t arrival;
    int64_t serial;
    gp_place place;
} pick;

typedef struct picking {
    const gp_sorting *sorting;
    GP_LIST(pick) picks;
    char edition[GP_EDITION_NAME_SIZE]; /* the filter's, if it has one */
} picking;

gp_status gp_sorting_parse(gp_sorting *out, const char *text, gp_error *error)
{
    gp_words words;
    gp_split_words(&words, text, ", ");
    if (!words.count || words.count > GP_MOST_SORT_KEYS)
        return GP_FAIL(error, GP_INVALID, "give from 1 to %d keys, as in level,effort",
                       GP_MOST_SORT_KEYS);
    for (out->count = 0; out->count < words.count; out->count++) {
        char name[64];
        gp_word_copy(name, sizeof name, words.items[out->count]);
        const bool falls = out->falls[out->count] = name[0] == '-';
        GP_TRY(gp_choose_name(&out->keys[out->count], name + falls, "key", key_names,
                              GP_COUNT_OF(key_names), error));
    }
    return GP_OK;
}

/* A number that sorts as the ID does: each of its digits and capitals takes a place in base 36. */
static int64_t id_rank(const char *id)
{
    int64_t rank = 0;
    for (; *id; id++)
        rank = rank * 36 + (*id <= '9' ? *id - '0' : *id - 'A' + 10);
    return rank;
}

static gp_status take(void *context, const gp_stored *stored, gp_error *error)
{
    (void)error;
    picking *list = context;
    const gp_record *record = &stored->record;
    const int64_t values[] = {record->level,
                              record->rating.tenths,
                              record->rating.effort,
                              record->rating.minute_tenths,
                              gp_puzzle_clue_count(&record->puzzle),
                              record->puzzle.rules.size,
                              record->puzzle.rules.variant,
                              stored->place.number,
                              stored->added,
                              id_rank(record->identity.id)};
    _Static_assert(GP_COUNT_OF(values) == GP_COUNT_OF(key_names), "a value for each key");
    pick one = {.arrival = list->picks.count, .serial = stored->serial, .place = stored->place};
    for (int i = 0; i < list->sorting->count; i++)
        one.values[i] = values[list->sorting->keys[i]] * (list->sorting->falls[i] ? -1 : 1);
    GP_PUSH(&list->picks, one);
    gp_text_copy(list->edition, sizeof list->edition, stored->edition);
    return GP_OK;
}

static int by_values(const void *first, const void *second)
{
    const pick *a = first;
    const pick *b = second;
    for (int i = 0; i < GP_MOST_SORT_KEYS; i++)
        if (a->values[i] != b->values[i])
            return gp_compare(a->values[i], b->values[i]);
    return gp_compare((int64_t)a->arrival, (int64_t)b->arrival);
}

static gp_status choose(picking *list, gp_handout *handout, gp_store *store, gp_error *error)
{
    gp_filter filter = handout->filter;
    const int64_t limit = filter.limit;
    filter.unused |= handout->claim != NULL;
    if (handout->claim && !filter.statuses)
        filter.statuses = gp_stock_filter(&filter.order).statuses;
    if (!handout->claim)
        filter.limit = 0;
    GP_TRY(gp_store_each(store, &filter, take, list, error));
    const int64_t found = (int64_t)list->picks.count;
    if (handout->claim && (!found || found < limit))
        return GP_FAIL(error, GP_REFUSED,
                       "the stock has %" PRId64 " such unused puzzle%s, which is too few, so "
                       "nothing was claimed; add more with `gridpress generate --store`",
                       found, gp_plural(found));
    if (found)
        qsort(list->picks.items, list->picks.count, sizeof(pick), by_values);
    handout->count = limit && limit < found ? limit : found;
    return handout->claim ? gp_edition_open_catalogue(&handout->edition, &handout->held, store,
                                                      handout->claim, handout->force, error)
                          : GP_OK;
}

static gp_status fetch(gp_stored *out, const gp_handout *handout, const picking *list, int index,
                       gp_store *store, gp_error *error)
{
    const pick *one = &list->picks.items[index];
    GP_TRY(gp_store_get(out, store, one->serial, error));
    out->place = one->place;
    if (handout->filter.edition)
        gp_text_copy(out->edition, sizeof out->edition, list->edition);
    if (!handout->claim)
        return GP_OK;
    out->place = (gp_place){true, handout->held + index + 1, .level = out->record.level};
    gp_text_copy(out->edition, sizeof out->edition, handout->edition.name);
    const gp_claim claim = {one->serial, out->place, .effort = out->record.rating.effort};
    return gp_store_put_claim(store, handout->edition.serial, &claim, error);
}

gp_status gp_hand_out(gp_handout *handout, gp_store *store, gp_stored_visitor *visit, void *context,
                      gp_error *error)
{
    const gp_filter *filter = &handout->filter;
    if (!handout->claim && !handout->sorting.count) { /* then any number can be streamed */
        GP_TRY(gp_store_count(&handout->count, store, filter, error));
        if (filter->limit && filter->limit < handout->count)
            handout->count = filter->limit;
        return gp_store_each(store, filter, visit, context, error);
    }
    picking list = {.sorting = &handout->sorting};
    gp_status status = choose(&list, handout, store, error);
    for (int i = 0; status == GP_OK && i < handout->count; i++) {
        gp_stored stored;
        status = fetch(&stored, handout, &list, i, store, error);
        if (status == GP_OK)
            status = visit(context, &stored, error);
    }
    free(list.picks.items);
    return status;
}
