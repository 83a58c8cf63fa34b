/* A stand-in is any puzzle of the right size and variant. It is never stored, and never printed. */
#include "review/studio/series/series.h"

#include "base/random.h"
#include "config/template.h"
#include "generate/stand_in.h"
#include "publish/series/block_paint.h"
#include "render/artwork.h"

#include <inttypes.h>
#include <stdio.h>

#define THEME_SAMPLE "extends: daily\nink: colour\ntheme: "

/* One of a kind that cannot be generated stays blank. */
static const gp_record *stand_in(gp_record *room, const gp_record *record, const gp_levels *levels,
                                 uint64_t seed)
{
    if (!levels || !record || record->identity.id[0])
        return record;
    gp_order order = GP_ORDER_INIT;
    order.size = record->puzzle.rules.size;
    order.variant = record->puzzle.rules.variant;
    order.has_variant = order.has_box = true;
    gp_record made;
    if (gp_stand_in(&made, &order, levels, seed, NULL, NULL) != GP_OK)
        return record;
    *room = *record;
    room->puzzle = made.puzzle;
    room->solution = made.solution;
    return room;
}

static gp_status paint(gp_picture *picture, gp_rect *area, const gp_open_series *series,
                       const gp_block *block, const gp_levels *levels, gp_error *error)
{
    const gp_block_plan *plan = gp_block_plan_for(&series->plans, block);
    gp_record puzzle, solution;
    gp_block shown = *block;
    shown.puzzle = stand_in(&puzzle, block->puzzle, levels, 1);
    shown.solution =
        stand_in(&solution, block->solution, levels, block->solution == block->puzzle ? 1 : 2);
    *area = (gp_rect){0, 0, plan->width, plan->height};
    return gp_draw_block(picture, plan, &shown, error);
}

static gp_status write_block(gp_json *json, const gp_picture *picture, gp_rect area,
                             gp_error *error)
{
    const gp_artwork artwork = {picture, area.width, area.height, .title = ""};
    gp_buffer svg = {0};
    gp_status status = gp_render(&svg, &artwork, GP_ART_SVG, error);
    gp_json_begin_object(json, NULL);
    gp_json_decimal(json, "width", area.width, 3);
    gp_json_decimal(json, "height", area.height, 3);
    gp_json_string(json, "svg", gp_buffer_text(&svg));
    gp_json_end_object(json);
    gp_buffer_free(&svg);
    return status;
}

gp_status gp_api_write_blocks(gp_json *json, const gp_open_series *series,
                              const gp_calendar_issue *issue, const gp_levels *levels,
                              gp_error *error)
{
    gp_status status = GP_OK;
    gp_json_begin_array(json, "blocks");
    for (int i = 0; status == GP_OK && i < issue->block_count; i++) {
        gp_picture picture = {0};
        gp_rect area;
        status = paint(&picture, &area, series, &issue->blocks[i], levels, error);
        if (status == GP_OK)
            status = write_block(json, &picture, area, error);
        gp_picture_free(&picture);
    }
    gp_json_end_array(json);
    return status;
}

/* An empty store in memory. */
static gp_status open_nowhere(gp_store **out, gp_error *error)
{
    char nowhere[32];
    snprintf(nowhere, sizeof nowhere, "%" PRIu64 ".db", gp_random_system_seed());
    return gp_store_open(out, nowhere, GP_STORE_TRIAL, NULL, error);
}

/* The last issue of its first fortnight, which unlike the first has a solution to print. */
static gp_status paint_sample(gp_picture *picture, gp_rect *area, gp_route_call *call,
                              gp_open_series *series, gp_error *error)
{
    const gp_series_layout *layout = &series->layout;
    const gp_date first = layout->start_node ? layout->start : gp_date_today();
    const gp_date_range dates = {first, first + 2 * GP_WEEKDAY_COUNT};
    const gp_edition_request request = {.layout = series->path};
    GP_TRY(open_nowhere(&call->store, error));
    GP_TRY(gp_series_look(series, call->store, &request, dates, first, error));
    const gp_calendar *calendar = &series->schedule.calendar;
    const size_t end = gp_calendar_from(calendar, dates.to + 1);
    if (!end || !calendar->items[end - 1].is_listed)
        return GP_FAIL(error, GP_NOT_FOUND, "the series has no issue in its first fortnight");
    return paint(picture, area, series, calendar->items[end - 1].blocks, call->review->levels,
                 error);
}

gp_status gp_api_series_sample(gp_route_call *call, gp_error *error)
{
    gp_open_series series = {0};
    gp_buffer text = {0};
    gp_picture picture = {0};
    gp_rect area;
    gp_status status =
        gp_api_sample_text(&text, &series.path, call, GP_NEWSPAPER_TEMPLATES, THEME_SAMPLE, error);
    if (status == GP_OK)
        status = gp_series_read(&series, gp_buffer_text(&text), NULL, error);
    if (status == GP_OK)
        status = paint_sample(&picture, &area, call, &series, error);
    if (status == GP_OK)
        status = gp_api_send_picture(call, &picture, area, error);
    gp_picture_free(&picture);
    gp_series_close(&series);
    gp_buffer_free(&text);
    return status;
}
