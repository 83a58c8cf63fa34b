#include "api/handles.h"
#include "store/puzzles.h"

gridpress_status gridpress_store_open(gridpress_store **out, const char *path,
                                      gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_store *store;
    gp_status status = gp_store_open(&store, path, GP_STORE_CREATE, NULL, &call.error);
    if (status == GP_OK) {
        *out = gp_alloc(1, sizeof **out);
        (*out)->store = store;
    }
    return gp_call_end(&call, status, error);
}

void gridpress_store_close(gridpress_store *store)
{
    if (store)
        gp_store_close(store->store);
    free(store);
}

static gp_status add(gp_added *out, gp_store *store, gridpress_puzzle *puzzle, gp_error *error)
{
    GP_TRY(gp_handle_rate(puzzle, error));
    GP_TRY(gp_puzzle_check_unsolved(&puzzle->record.puzzle, error));
    GP_TRY(gp_store_begin(store, error));
    const char *title = puzzle->entry.title[0] ? puzzle->entry.title : NULL;
    gp_status status = gp_store_add(out, store, &puzzle->record, "library", title, error);
    return gp_store_end(store, status, error);
}

gridpress_status gridpress_store_add(gridpress_store *store, gridpress_puzzle *puzzle, bool *added,
                                     gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_added result = {0};
    gp_status status = add(&result, store->store, puzzle, &call.error);
    if (status == GP_OK && added)
        *added = result.is_new;
    return gp_call_end(&call, status, error);
}

gridpress_status gridpress_store_find(gridpress_puzzle **out, gridpress_store *store,
                                      const char *id, gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_stored stored;
    gp_status status = gp_store_find(&stored, store->store, id, &call.error);
    if (status == GP_OK)
        *out = gp_handle_from_record(&stored.record);
    return gp_call_end(&call, status, error);
}
