/* The routes about the whole database. */
#include "base/file.h"
#include "daemon/lock.h"
#include "review/api.h"
#include "store/desk.h"
#include "store/ledger.h"
#include "store/stock.h"

/* Each variant alone, and then the mixes that are stored. `bare` ones need nothing but a grid of
 * digits. */
static void write_variants(gp_json *json, const char *key, bool bare, const gp_shelf_list *shelves)
{
    GP_LIST(gp_variant) variants = {0};
    for (int i = 0; i <= GP_VARIANT_ROWS; i++)
        GP_PUSH(&variants, gp_variant_at(i));
    for (size_t i = 0; i < shelves->count; i++) {
        size_t known = 0;
        while (known < variants.count && variants.items[known] != shelves->items[i].variant)
            known++;
        if (known == variants.count)
            GP_PUSH(&variants, shelves->items[i].variant);
    }
    gp_json_begin_array(json, key);
    for (size_t i = 0; i < variants.count; i++)
        if (!bare || gp_traits_of(variants.items[i]).is_unmarked)
            gp_json_string(json, NULL, gp_variant_key(variants.items[i]).text);
    gp_json_end_array(json);
    free(variants.items);
}

static gp_status write_kinds(gp_route_call *call, gp_error *error)
{
    gp_json *json = &call->json;
    gp_json_begin_array(json, "sizes");
    for (int size = 1; size <= GP_MAX_SIZE; size++)
        if (gp_is_size(size))
            gp_json_integer(json, NULL, size);
    gp_json_end_array(json);
    const gp_filter everything = GP_FILTER_INIT;
    gp_shelf_list shelves = {0};
    gp_status status = gp_store_shelves(&shelves, call->store, &everything, error);
    write_variants(json, "variants", false, &shelves);
    write_variants(json, "bare_variants", true, &shelves);
    free(shelves.items);
    return status;
}

gp_status gp_api_choices(gp_route_call *call, gp_error *error)
{
    gp_json *json = &call->json;
    gp_json_string(json, "database", call->review->database);
    gp_json_bool(json, "exists", gp_path_exists(call->review->database));
    gp_json_begin_object(json, "techniques");
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (!(gp_technique_get(id)->traits & GP_ONLY_TAUGHT))
            gp_json_string(json, gp_technique_get(id)->key, gp_technique_get(id)->name);
    }
    gp_json_end_object(json);
    gp_json_begin_object(json, "taught");
    gp_technique_id course[GP_TECHNIQUE_COUNT];
    gp_teaching_order(course);
    for (int i = 0; i < GP_TECHNIQUE_COUNT; i++)
        gp_json_string(json, gp_technique_get(course[i])->key, gp_technique_get(course[i])->name);
    gp_json_end_object(json);
    GP_TRY(write_kinds(call, error));

    gp_edition_list editions = {0};
    gp_status status = gp_store_editions(&editions, call->store, 0, error);
    gp_json_begin_array(json, "editions");
    for (size_t i = 0; i < editions.count; i++)
        gp_json_string(json, NULL, editions.items[i].name);
    gp_json_end_array(json);
    free(editions.items);
    return status;
}

static void write_range(gp_json *json, const char *key, gp_range range, bool in_tenths)
{
    if (!range.is_set)
        return;
    gp_buffer text = {0};
    gp_range_describe(&text, range, in_tenths);
    gp_json_string(json, key, text.data);
    gp_buffer_free(&text);
}

/* The parameters of /api/puzzles that list a pool's puzzles. */
static void write_filter(gp_json *json, const gp_order *order)
{
    gp_json_begin_object(json, "filter");
    gp_json_integer(json, "size", order->size);
    gp_json_string(json, "variant", gp_variant_key(order->variant).text);
    if (order->has_box)
        gp_json_string(json, "box", gp_box_name(order->size, order->variant).text);
    if (order->level != GP_NO_LEVEL)
        gp_json_string(json, "level", gp_level_names[order->level]);
    if (order->technique != GP_NO_TECHNIQUE)
        gp_json_string(json, "technique", gp_technique_get(order->technique)->key);
    if (order->teaches != GP_NO_TECHNIQUE)
        gp_json_string(json, "teaches", gp_technique_get(order->teaches)->key);
    if (order->has_symmetry)
        gp_json_string(json, "symmetry", gp_symmetry_names[order->symmetry]);
    write_range(json, "rating", order->rating, true);
    write_range(json, "minutes", order->minutes, true);
    write_range(json, "clues", order->clues, false);
    gp_json_end_object(json);
}

gp_status gp_review_pools(gp_pools *out, const gp_review *review, gp_error *error)
{
    gp_daemon_state daemon;
    gp_daemon_look(&daemon, review->database);
    const char *config = daemon.is_running && daemon.config[0] ? daemon.config : NULL;
    return gp_pools_load(out, config, review->levels, NULL, error);
}

gp_status gp_api_write_pools(gp_route_call *call, gp_error *error)
{
    gp_json *json = &call->json;
    gp_pools pools = {0};
    if (gp_review_pools(&pools, call->review, error) != GP_OK) {
        gp_json_string(json, "pools_error", error->message);
        pools.count = 0;
    }
    gp_status status = gp_pools_count(&pools, call->store, error);
    gp_json_begin_array(json, "pools");
    for (size_t i = 0; i < pools.count; i++) {
        const gp_stock_pool *pool = &pools.items[i];
        gp_buffer name = {0};
        gp_order_describe(&name, &pool->order);
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "name", gp_buffer_text(&name));
        gp_json_integer(json, "stock", pool->stock);
        gp_json_integer(json, "target", pool->target);
        write_filter(json, &pool->order);
        gp_json_end_object(json);
        gp_buffer_free(&name);
    }
    gp_json_end_array(json);
    free(pools.items);
    return status;
}

static void write_tallies(gp_json *json, const char *key, const gp_tally_list *tallies,
                          bool with_minute)
{
    gp_json_begin_array(json, key);
    for (size_t i = 0; i < tallies->count; i++) {
        const gp_tally *tally = &tallies->items[i];
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "level", gp_level_names[tally->level]);
        gp_json_tenths(json, "rating", tally->rating);
        if (with_minute)
            gp_json_integer(json, "minute", tally->minute);
        gp_json_integer(json, "count", tally->count);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

static void write_techniques(gp_json *json, const gp_overview *overview)
{
    gp_json_begin_array(json, "techniques");
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        if (overview->techniques[id].needed == 0)
            continue;
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "technique", gp_technique_get(id)->key);
        gp_json_integer(json, "needed", overview->techniques[id].needed);
        gp_json_integer(json, "hardest", overview->techniques[id].hardest);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

gp_status gp_api_overview(gp_route_call *call, gp_error *error)
{
    gp_json *json = &call->json;
    gp_overview overview = {0};
    gp_status status = gp_desk_overview(&overview, call->store, error);
    for (int i = 0; i < GP_REVIEW_STATUS_COUNT; i++)
        gp_json_integer(json, gp_review_status_names[i], overview.statuses[i]);
    gp_json_integer(json, "published", overview.published);
    write_tallies(json, "ratings", &overview.ratings, false);
    write_tallies(json, "minutes", &overview.minutes, true);
    write_techniques(json, &overview);
    free(overview.ratings.items);
    free(overview.minutes.items);
    GP_TRY(status);
    bool has_older;
    GP_TRY(gp_store_has_older_ratings(&has_older, call->store, error));
    gp_json_bool(json, "older_rater", has_older);
    return gp_api_write_pools(call, error);
}
