/* The routes that list stored puzzles, and show one. */
#include "base/text.h"
#include "publish/web/board.h"
#include "review/api.h"
#include "store/decisions.h"
#include "store/desk.h"
#include "store/printings.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    USUAL_PAGE = 25,
    LARGEST_PAGE = 200,
    DEEPEST_OFFSET = 100000000
};

gp_status gp_api_write_places(gp_route_call *call, const gp_stored *stored, bool placed,
                              gp_error *error)
{
    gp_json *json = &call->json;
    gp_printing_list printings = {0};
    gp_status status = gp_store_printings(&printings, call->store, stored->serial, placed, error);
    for (size_t i = 0; i < printings.count; i++) {
        const gp_printing *printing = &printings.items[i];
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "id", stored->record.identity.id);
        gp_json_string(json, "edition", printing->edition);
        gp_json_string(json, "kind", gp_edition_kind_names[printing->kind]);
        gp_json_bool(json, "locked", printing->is_locked);
        if (printing->is_client)
            gp_json_bool(json, "client", true);
        gp_json_integer(json, "number", printing->place.number);
        gp_json_string(json, "date", printing->place.date[0] ? printing->place.date : NULL);
        gp_json_string(json, "level", gp_level_names[printing->place.level]);
        if (!placed)
            gp_json_string(json, "replacement", printing->heir[0] ? printing->heir : NULL);
        if (printing->dropped)
            gp_json_integer(json, "at", printing->dropped);
        gp_json_end_object(json);
    }
    free(printings.items);
    return status;
}

static void write_levels(gp_json *json, const gp_record *record, const gp_levels *levels)
{
    gp_json_begin_array(json, "levels");
    for (gp_level level = 0; level < GP_LEVEL_COUNT; level++) {
        gp_error refusal;
        gp_decision move = {.action = GP_RELEVEL, .level = level};
        if (gp_decision_check(&move, record, levels, &refusal) == GP_OK)
            gp_json_string(json, NULL, gp_level_names[level]);
    }
    gp_json_end_array(json);
}

static gp_status write_stored(gp_route_call *call, const gp_stored *stored, unsigned concerns,
                              gp_error *error)
{
    gp_json *json = &call->json;
    gp_json_record_keys(json, &stored->record);
    gp_json_string(json, "status", gp_review_status_names[stored->status]);
    gp_json_string(json, "edition", stored->edition[0] ? stored->edition : NULL);
    gp_json_string(json, "computed_level", gp_level_names[stored->computed_level]);
    gp_json_string(json, "title", stored->title[0] ? stored->title : NULL);
    gp_json_string(json, "source", stored->source);
    gp_json_begin_array(json, "concerns");
    for (int concern = 0; concern < GP_CONCERN_COUNT; concern++) {
        if (concerns & 1U << concern)
            gp_json_string(json, NULL, gp_concern_names[concern]);
    }
    gp_json_end_array(json);
    write_levels(json, &stored->record, call->review->levels);
    for (int placed = 1; placed >= 0; placed--) {
        gp_json_begin_array(json, placed ? "held" : "dropped");
        GP_TRY(gp_api_write_places(call, stored, placed, error));
        gp_json_end_array(json);
    }
    return GP_OK;
}

/* Its serial, or 0 without the parameter. */
static gp_status read_edition(int64_t *out, gp_route_call *call, gp_error *error)
{
    const char *name = gp_form_text(&call->form, "edition");
    gp_edition edition = {0};
    if (name)
        GP_TRY(gp_store_edition_named(&edition, call->store, name, error));
    if (name && !edition.serial)
        return GP_FAIL(error, GP_NOT_FOUND, "there is no edition called \"%.200s\"", name);
    *out = edition.serial;
    return GP_OK;
}

gp_status gp_api_filter(gp_filter *filter, gp_route_call *call, gp_error *error)
{
    for (size_t i = 0; i < GP_ORDER_KEY_COUNT; i++) {
        const char *value = gp_form_text(&call->form, gp_order_keys[i]);
        if (value)
            GP_TRY(gp_order_set(&filter->order, gp_order_keys[i], value, error));
    }
    int status = -1;
    int unused = 0;
    int stock = 0;
    GP_TRY(gp_form_choice(&status, &call->form, "status", gp_review_status_names,
                          GP_REVIEW_STATUS_COUNT, error));
    GP_TRY(gp_form_int(&unused, &call->form, "unused", 0, 1, error));
    GP_TRY(gp_form_int(&stock, &call->form, "stock", 0, 1, error));
    if (stock)
        *filter = gp_stock_filter(&filter->order);
    /* No puzzle has the status after the last, and 0 would allow all. */
    if (status >= 0)
        filter->statuses =
            stock && status == GP_REJECTED ? 1U << GP_REVIEW_STATUS_COUNT : 1U << status;
    filter->unused |= unused;
    return read_edition(&filter->edition, call, error);
}

/* A position is written KEY_SERIAL. */
static gp_status read_start(gp_queue_request *out, const gp_form *form, gp_error *error)
{
    static const char *const names[] = {
        [GP_PAGE_FROM] = "from", [GP_PAGE_AFTER] = "after", [GP_PAGE_BEFORE] = "before"};
    for (gp_page_start start = GP_PAGE_FROM; start <= GP_PAGE_BEFORE; start++) {
        const char *text = gp_form_text(form, names[start]);
        if (!text)
            continue;
        if (out->start != GP_PAGE_AT_OFFSET || gp_form_text(form, "offset"))
            return GP_FAIL(error, GP_USAGE, "give only one of offset, from, after and before");
        const char *joint = strchr(text, '_');
        char *head = gp_strndup(text, joint ? (size_t)(joint - text) : 0);
        uint64_t key;
        uint64_t serial;
        bool is_sound = joint && gp_parse_unsigned(&key, head) &&
                        gp_parse_unsigned(&serial, joint + 1) && (key | serial) <= INT64_MAX;
        free(head);
        if (!is_sound)
            return GP_FAIL(error, GP_USAGE, "%s should be the position of a listed puzzle",
                           names[start]);
        out->start = start;
        out->position = (gp_queue_position){(int64_t)key, (int64_t)serial};
    }
    return GP_OK;
}

static gp_status read_queue_request(gp_queue_request *out, gp_route_call *call, gp_error *error)
{
    *out = (gp_queue_request){.filter = GP_FILTER_INIT, .limit = USUAL_PAGE};
    int sort = GP_SORT_NEWEST;
    int look = 0;
    GP_TRY(gp_form_choice(&sort, &call->form, "sort", gp_queue_sort_names, GP_SORT_COUNT, error));
    GP_TRY(gp_form_int(&look, &call->form, "look", 0, 1, error));
    GP_TRY(gp_form_int(&out->offset, &call->form, "offset", 0, DEEPEST_OFFSET, error));
    GP_TRY(gp_form_int(&out->limit, &call->form, "limit", 1, LARGEST_PAGE, error));
    out->sort = (gp_queue_sort)sort;
    out->needs_look = look;
    if (sort == GP_SORT_PRINTED && !gp_form_text(&call->form, "edition"))
        return GP_FAIL(error, GP_USAGE, "only an edition can be sorted as printed; choose one");
    GP_TRY(read_start(out, &call->form, error));
    return gp_api_filter(&out->filter, call, error);
}

static gp_status write_queue(gp_route_call *call, const gp_queue *queue, gp_error *error)
{
    gp_json *json = &call->json;
    gp_json_integer(json, "total", queue->total);
    gp_json_bool(json, "more", queue->has_more);
    if (queue->rows.count > 0)
        gp_json_integer(json, "offset", queue->offset);
    gp_json_begin_array(json, "puzzles");
    for (size_t i = 0; i < queue->rows.count; i++) {
        const gp_queue_row *row = &queue->rows.items[i];
        gp_stored stored;
        char position[48];
        snprintf(position, sizeof position, "%" PRId64 "_%" PRId64, row->position.key,
                 row->position.serial);
        GP_TRY(gp_store_get(&stored, call->store, row->position.serial, error));
        gp_json_begin_object(json, NULL);
        GP_TRY(write_stored(call, &stored, row->concerns, error));
        gp_json_string(json, "position", position);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    return GP_OK;
}

gp_status gp_api_puzzles(gp_route_call *call, gp_error *error)
{
    gp_queue_request request;
    GP_TRY(read_queue_request(&request, call, error));
    gp_queue queue = {0};
    gp_status status = gp_desk_queue(&queue, call->store, &request, error);
    if (status == GP_OK)
        status = write_queue(call, &queue, error);
    free(queue.rows.items);
    return status;
}

static gp_status write_history(gp_route_call *call, int64_t serial, gp_error *error)
{
    gp_json *json = &call->json;
    gp_decision_list history = {0};
    gp_status status = gp_store_history(&history, call->store, serial, error);
    gp_json_begin_array(json, "history");
    for (size_t i = 0; i < history.count; i++) {
        const gp_decision *decision = &history.items[i];
        gp_json_begin_object(json, NULL);
        gp_json_integer(json, "batch", decision->batch);
        gp_json_integer(json, "at", decision->at);
        gp_json_string(json, "action", gp_action_names[decision->action]);
        gp_json_string(json, "level",
                       decision->action == GP_RELEVEL ? gp_level_names[decision->level] : NULL);
        gp_json_string(json, "note", decision->note);
        gp_json_bool(json, "undone", decision->undone != 0);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    free(history.items);
    return status;
}

gp_status gp_api_puzzle(gp_route_call *call, gp_error *error)
{
    gp_stored stored;
    unsigned concerns;
    GP_TRY(gp_api_find(&stored, call, error));
    GP_TRY(gp_desk_concerns(&concerns, call->store, stored.serial, error));
    GP_TRY(write_stored(call, &stored, concerns, error));
    gp_json_desk_board(&call->json, &stored.record.puzzle.rules);
    GP_TRY(write_history(call, stored.serial, error));
    return gp_api_write_solves(call, stored.serial, error);
}
