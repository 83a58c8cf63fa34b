/* The routes that list stored puzzles, show one, and keep its test solves. */
#include "review/api.h"
#include "store/decisions.h"
#include "store/desk.h"
#include "store/ledger.h"

enum {
    USUAL_PAGE = 25,
    LARGEST_PAGE = 200,
    DEEPEST_OFFSET = 100000000,
    LONGEST_SOLVE_SECONDS = 7 * 24 * 3600,
    MOST_SLIPS = 100000
};

gp_status gp_api_find(gp_stored *out, gp_route_call *call, gp_error *error)
{
    const char *id;
    GP_TRY(gp_form_require(&id, &call->form, "id", error));
    return gp_store_find(out, call->store, id, error);
}

gp_status gp_api_edition(int64_t *out, gp_route_call *call, gp_error *error)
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

static void write_holder(gp_json *json, const gp_stored *stored, const gp_edition *edition,
                         const gp_place *place)
{
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "id", stored->record.identity.id);
    gp_json_string(json, "edition", edition->name);
    gp_json_string(json, "kind", gp_edition_kind_names[edition->kind]);
    gp_json_bool(json, "locked", edition->locked != 0);
    gp_json_integer(json, "number", place->number);
    gp_json_string(json, "date", place->date[0] ? place->date : NULL);
    gp_json_end_object(json);
}

gp_status gp_api_write_holders(gp_route_call *call, const gp_stored *stored, gp_error *error)
{
    gp_edition_list editions = {0};
    gp_claim_list claims = {0};
    gp_status status = gp_store_editions(&editions, call->store, stored->serial, error);
    for (size_t i = 0; status == GP_OK && i < editions.count; i++) {
        claims.count = 0;
        status = gp_store_claims(&claims, call->store, editions.items[i].serial, error);
        for (size_t k = 0; k < claims.count; k++) {
            if (claims.items[k].puzzle == stored->serial && claims.items[k].place.placed)
                write_holder(&call->json, stored, &editions.items[i], &claims.items[k].place);
        }
    }
    free(claims.items);
    free(editions.items);
    return status;
}

static void write_stored(gp_json *json, const gp_stored *stored, unsigned concerns)
{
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
}

static gp_status read_filter(gp_filter *filter, gp_route_call *call, gp_error *error)
{
    for (size_t i = 0; i < GP_ORDER_KEY_COUNT; i++) {
        const char *value = gp_form_text(&call->form, gp_order_keys[i]);
        if (value)
            GP_TRY(gp_order_set(&filter->order, gp_order_keys[i], value, error));
    }
    int status = -1;
    int unused = 0;
    GP_TRY(gp_form_choice(&status, &call->form, "status", gp_review_status_names,
                          GP_REVIEW_STATUS_COUNT, error));
    GP_TRY(gp_form_int(&unused, &call->form, "unused", 0, 1, error));
    filter->statuses = status < 0 ? 0 : 1U << status;
    filter->unused = unused;
    return gp_api_edition(&filter->edition, call, error);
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
    return read_filter(&out->filter, call, error);
}

static gp_status write_queue(gp_route_call *call, const gp_queue *queue, gp_error *error)
{
    gp_json *json = &call->json;
    gp_json_integer(json, "total", queue->total);
    gp_json_bool(json, "more", queue->has_more);
    gp_json_begin_array(json, "puzzles");
    for (size_t i = 0; i < queue->rows.count; i++) {
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, call->store, queue->rows.items[i].serial, error));
        gp_json_begin_object(json, NULL);
        write_stored(json, &stored, queue->rows.items[i].concerns);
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

static void write_solve(gp_json *json, const gp_test_solve *solve)
{
    gp_json_integer(json, "solve", solve->serial);
    gp_json_integer(json, "at", solve->at);
    gp_json_integer(json, "seconds", solve->seconds);
    gp_json_integer(json, "hints", solve->hints);
    gp_json_integer(json, "mistakes", solve->mistakes);
}

static gp_status write_solves(gp_route_call *call, int64_t serial, gp_error *error)
{
    gp_test_solve_list solves = {0};
    gp_status status = gp_desk_solves(&solves, call->store, serial, error);
    gp_json_begin_array(&call->json, "solves");
    for (size_t i = 0; i < solves.count; i++) {
        gp_json_begin_object(&call->json, NULL);
        write_solve(&call->json, &solves.items[i]);
        gp_json_end_object(&call->json);
    }
    gp_json_end_array(&call->json);
    free(solves.items);
    return status;
}

gp_status gp_api_puzzle(gp_route_call *call, gp_error *error)
{
    gp_stored stored;
    unsigned concerns;
    GP_TRY(gp_api_find(&stored, call, error));
    GP_TRY(gp_desk_concerns(&concerns, call->store, stored.serial, error));
    write_stored(&call->json, &stored, concerns);
    gp_api_write_board(&call->json, &stored.record.puzzle.rules);
    gp_json_begin_array(&call->json, "held");
    GP_TRY(gp_api_write_holders(call, &stored, error));
    gp_json_end_array(&call->json);
    GP_TRY(write_history(call, stored.serial, error));
    return write_solves(call, stored.serial, error);
}

gp_status gp_api_solve(gp_route_call *call, gp_error *error)
{
    const gp_form *form = &call->form;
    gp_stored stored;
    gp_test_solve solve = {0};
    const char *seconds;
    const char *moves;
    GP_TRY(gp_api_find(&stored, call, error));
    GP_TRY(gp_form_require(&seconds, form, "seconds", error));
    GP_TRY(gp_form_require(&moves, form, "moves", error));
    GP_TRY(gp_form_int(&solve.seconds, form, "seconds", 0, LONGEST_SOLVE_SECONDS, error));
    GP_TRY(gp_form_int(&solve.hints, form, "hints", 0, MOST_SLIPS, error));
    GP_TRY(gp_form_int(&solve.mistakes, form, "mistakes", 0, MOST_SLIPS, error));
    GP_TRY(gp_desk_add_solve(&solve, call->store, stored.serial, moves, error));
    write_solve(&call->json, &solve);
    return GP_OK;
}

gp_status gp_api_moves(gp_route_call *call, gp_error *error)
{
    int64_t solve = 0;
    GP_TRY(gp_form_integer(&solve, &call->form, "solve", 1, INT64_MAX, error));
    /* The moves are stored as JSON, and are the reply's only key. */
    gp_buffer_puts(call->json.out, "\"moves\": ");
    return gp_desk_moves(call->json.out, call->store, solve, error);
}
