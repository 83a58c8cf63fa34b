/* The puzzles on a previewed book's pages, which need not be in the database. */
#include "base/random.h"
#include "editions/supply_swap.h"
#include "publish/web/board.h"
#include "review/studio/bench.h"

#include <string.h>

static const char *const tenure_names[] = {
    [GP_TENURE_CHOSEN] = "chosen", [GP_TENURE_HELD] = "held", [GP_TENURE_GIVEN] = "given"};

static gp_status list_grids(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                            gp_error *error)
{
    (void)options;
    const gp_book *book = bench->book;
    const int interior = (int)book->plan.pages.count;
    int number = 1;
    GP_TRY(gp_form_int(&number, &call->form, "page", 1, interior + (int)book->solutions.pages.count,
                       error));
    const gp_plan *plan = number > interior ? &book->solutions : &book->plan;
    number -= number > interior ? interior : 0;
    const gp_page *page = &plan->pages.items[number - 1];
    gp_json *json = &call->json;
    gp_json_begin_array(json, "grids");
    for (int i = 0; i < page->grid_count; i++) {
        const gp_book_puzzle *puzzle = &book->manuscript.content.puzzles.items[page->puzzles[i]];
        const gp_square room = gp_plan_room(plan, number, i);
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "id", puzzle->record->identity.id);
        gp_json_integer(json, "number", puzzle->number);
        gp_json_decimal(json, "x", room.x, 1);
        gp_json_decimal(json, "y", room.y, 1);
        gp_json_decimal(json, "side", room.side, 1);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    return GP_OK;
}

gp_status gp_api_grids(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, list_grids, error);
}

/* The place in the book of the puzzle that the parameter `id` names. */
static gp_status find_puzzle(size_t *index, const gp_route_call *call, const gp_book *book,
                             gp_error *error)
{
    const gp_content *content = &book->manuscript.content;
    const char *id;
    GP_TRY(gp_form_require(&id, &call->form, "id", error));
    for (*index = 0; *index < content->puzzles.count; ++*index)
        if (strcmp(content->puzzles.items[*index].record->identity.id, id) == 0)
            return GP_OK;
    return GP_FAIL(error, GP_NOT_FOUND, "the book no longer has the puzzle %.20s", id);
}

static gp_status describe(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                          gp_error *error)
{
    (void)options;
    size_t index;
    GP_TRY(find_puzzle(&index, call, bench->book, error));
    const gp_record *record = bench->book->manuscript.content.puzzles.items[index].record;
    gp_json_record_keys(&call->json, record);
    gp_json_desk_board(&call->json, &record->puzzle.rules);
    gp_json_string(&call->json, "tenure",
                   tenure_names[gp_supply_tenure(&bench->book->supply, index)]);
    return GP_OK;
}

gp_status gp_api_grid(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, describe, error);
}

/* The ledger swaps it, and the next preview follows. A preview's store cannot be written to. */
static gp_status swap_held(const gp_route_call *call, const gp_book *book, size_t index,
                           gp_error *error)
{
    const char *id = book->manuscript.content.puzzles.items[index].record->identity.id;
    gp_supply supply = {.levels = &book->levels,
                        .request.answer.name = book->supply.edition.name,
                        .seed = gp_random_system_seed(),
                        .reporter = call->reporter};
    gp_stored stored;
    gp_stored replacement;
    GP_TRY(gp_store_open(&supply.store, call->review->database, GP_STORE_WRITE, call->reporter,
                         error));
    gp_status status = gp_store_find(&stored, supply.store, id, error);
    if (status == GP_OK)
        status = gp_supply_swap(&replacement, &supply, stored.serial, error);
    status = gp_supply_end(&supply, status, error);
    gp_supply_free(&supply);
    gp_store_close(supply.store);
    return status;
}

static gp_status swap(gp_route_call *call, gp_bench *bench, gp_book_options *options,
                      gp_error *error)
{
    gp_book *book = bench->book;
    size_t index;
    options->is_preview = true;
    GP_TRY(gp_book_choose(book, options, error));
    GP_TRY(find_puzzle(&index, call, book, error));
    const gp_tenure tenure = gp_supply_tenure(&book->supply, index);
    if (tenure == GP_TENURE_GIVEN)
        return GP_FAIL(error, GP_REFUSED, "the layout names this puzzle itself; change it there");
    GP_TRY(tenure == GP_TENURE_HELD ? swap_held(call, book, index, error)
                                    : gp_book_swap(book, index, gp_random_system_seed(), error));
    gp_bench_keep_choice(bench);
    bench->revision = 0; /* no page shows the book as it now is */
    return GP_OK;
}

gp_status gp_api_grid_swap(gp_route_call *call, gp_error *error)
{
    return gp_bench_work_on(call, swap, error);
}
