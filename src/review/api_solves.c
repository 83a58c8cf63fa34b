/* The routes that keep test solves. */
#include "review/api.h"
#include "store/desk.h"

enum {
    LONGEST_SOLVE_SECONDS = 7 * 24 * 3600,
    MOST_SLIPS = 100000
};

static void write_solve(gp_json *json, const gp_test_solve *solve)
{
    gp_json_integer(json, "solve", solve->serial);
    gp_json_integer(json, "at", solve->at);
    gp_json_integer(json, "seconds", solve->seconds);
    gp_json_integer(json, "hints", solve->hints);
    gp_json_integer(json, "mistakes", solve->mistakes);
    gp_json_bool(json, "partial", solve->is_partial);
}

gp_status gp_api_write_solves(gp_route_call *call, int64_t serial, gp_error *error)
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

gp_status gp_api_solve(gp_route_call *call, gp_error *error)
{
    const gp_form *form = &call->form;
    gp_stored stored;
    gp_test_solve solve = {0};
    const char *seconds;
    const char *moves;
    int partial = 0;
    GP_TRY(gp_api_find(&stored, call, error));
    GP_TRY(gp_form_require(&seconds, form, "seconds", error));
    GP_TRY(gp_form_require(&moves, form, "moves", error));
    GP_TRY(gp_form_int(&solve.seconds, form, "seconds", 0, LONGEST_SOLVE_SECONDS, error));
    GP_TRY(gp_form_int(&solve.hints, form, "hints", 0, MOST_SLIPS, error));
    GP_TRY(gp_form_int(&solve.mistakes, form, "mistakes", 0, MOST_SLIPS, error));
    GP_TRY(gp_form_int(&partial, form, "partial", 0, 1, error));
    GP_TRY(gp_form_integer(&solve.attempt, form, "attempt", 1, GP_LARGEST_NAME, error));
    solve.is_partial = partial;
    GP_TRY(gp_desk_add_solve(&solve, call->store, stored.serial, moves, error));
    write_solve(&call->json, &solve);
    return GP_OK;
}

gp_status gp_api_unsolve(gp_route_call *call, gp_error *error)
{
    gp_stored stored;
    int64_t solve = 0;
    GP_TRY(gp_api_find(&stored, call, error));
    GP_TRY(gp_form_integer(&solve, &call->form, "solve", 1, INT64_MAX, error));
    return gp_desk_remove_solve(call->store, stored.serial, solve, error);
}

gp_status gp_api_moves(gp_route_call *call, gp_error *error)
{
    int64_t solve = 0;
    GP_TRY(gp_form_integer(&solve, &call->form, "solve", 1, INT64_MAX, error));
    /* The moves are stored as JSON, and are the reply's only key. */
    gp_buffer_puts(call->json.out, "\"moves\": ");
    return gp_desk_moves(call->json.out, call->store, solve, error);
}
