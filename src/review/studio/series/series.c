#include "review/studio/series/series.h"

#include "base/file.h"
#include "config/template.h"
#include "publish/series/series.h"
#include "store/folders.h"

#include <string.h>

gp_status gp_series_read(gp_open_series *series, const char *text, const gp_reporter *reporter,
                         gp_error *error)
{
    GP_TRY(gp_document_parse_file(&series->document, series->path, text, strlen(text), error));
    GP_TRY(gp_template_extend(series->document, GP_NEWSPAPER_TEMPLATES, reporter, error));
    return gp_series_layout_read(&series->layout, series->document, reporter, error);
}

void gp_series_close(gp_open_series *series)
{
    free(series->plans.items);
    gp_schedule_free(&series->schedule);
    gp_series_layout_free(&series->layout);
    gp_document_free(series->document);
}

static gp_date later(gp_date one, gp_date other)
{
    return one > other ? one : other;
}

static bool has_start(const gp_schedule *schedule)
{
    return schedule->layout->start_node || schedule->edition.start[0] || schedule->held.count;
}

/* A schedule refuses dates before its start, and with no start it numbers from the first given. */
static gp_date_range dates_to_open(gp_schedule *schedule, gp_date_range dates, gp_date begins)
{
    const gp_schedule *owner = gp_schedule_owner(schedule);
    gp_date from = has_start(schedule) ? schedule->start : begins;
    if (has_start(owner))
        from = later(from, has_start(schedule) ? later(owner->start, dates.from) : owner->start);
    return (gp_date_range){from, later(from, dates.to)};
}

gp_status gp_series_look(gp_open_series *series, gp_store *store, const gp_edition_request *request,
                         gp_date_range dates, gp_date begins, gp_error *error)
{
    gp_schedule *schedule = &series->schedule;
    gp_schedule_free(schedule);
    GP_TRY(gp_schedule_open(schedule, &series->layout, store, request, GP_NO_DATES, error));
    const gp_date_range opened = dates_to_open(schedule, dates, begins);
    gp_schedule_free(schedule);
    GP_TRY(gp_schedule_open(schedule, &series->layout, store, request, opened, error));
    for (size_t i = 0; i < schedule->calendar.count; i++)
        schedule->calendar.items[i].is_listed =
            gp_dates_hold(dates, schedule->calendar.items[i].date);
    gp_schedule_mark_needs(schedule);
    GP_TRY(gp_schedule_load(schedule, store, error));
    return gp_block_plans_make(&series->plans, &series->layout, &schedule->calendar, error);
}

static bool is_known(const gp_known_folders *known, const char *folder)
{
    for (size_t i = 0; i < known->count; i++)
        if (gp_path_same_file(known->items[i].path, folder))
            return true;
    return false;
}

static const char *choose_folder(gp_arena *arena, const gp_known_folders *known,
                                 const gp_open_series *series)
{
    for (size_t i = 0; i < known->count; i++) {
        const gp_known_folder *own = &known->items[i];
        const char *folder = gp_in_output(arena, own->path);
        if (folder && gp_path_same_file(own->layout, series->path) &&
            strcmp(own->edition, series->schedule.edition.name) == 0)
            return folder;
    }
    const char *name = gp_path_name(series->path);
    const char *stem =
        gp_arena_printf(arena, GP_OUTPUT_FOLDER "/%.*s", gp_path_stem_length(name), name);
    int number = 1;
    while (is_known(known, gp_numbered_name(arena, stem, number, "")))
        number++;
    return gp_numbered_name(arena, stem, number, "");
}

gp_status gp_series_usual_folder(const char **out, gp_route_call *call,
                                 const gp_open_series *series, gp_error *error)
{
    gp_known_folders known = {0};
    gp_status status = gp_store_folders(&known, &call->form.arena, call->store, 0, error);
    *out = choose_folder(&call->form.arena, &known, series);
    free(known.items);
    return status;
}

gp_status gp_api_date(gp_date *out, const gp_route_call *call, const char *name, gp_error *error)
{
    const char *text = gp_form_text(&call->form, name);
    return text ? gp_date_parse(out, text, error) : GP_OK;
}

gp_status gp_api_dates(gp_date_range *out, const gp_route_call *call, gp_error *error)
{
    const char *from, *to;
    GP_TRY(gp_form_require(&from, &call->form, "from", error));
    GP_TRY(gp_form_require(&to, &call->form, "to", error));
    GP_TRY(gp_date_parse(&out->from, from, error));
    GP_TRY(gp_date_parse(&out->to, to, error));
    if (out->to < out->from)
        return GP_FAIL(error, GP_INVALID, "the last date is before the first; swap them");
    if (out->to - out->from > GP_MAX_SERIES_RANGE)
        return GP_FAIL(error, GP_INVALID, "that is over ten years; check the dates");
    return GP_OK;
}
