/* What each of some dates prints, and how far it has come towards the press. */
#include "review/studio/series/series.h"

#include <string.h>

#define MOST_DAYS_DRAWN 42 /* the weeks of any month */

enum {
    NO_PICTURES,
    TRUE_PICTURES,
    STAND_INS
};

static void write_date(gp_json *json, const char *key, gp_date date)
{
    gp_json_string(json, key, date ? gp_date_string(date).text : NULL);
}

static const char *state_of(const gp_schedule *schedule, const gp_calendar_issue *issue,
                            gp_date date)
{
    if (issue && issue->held && issue->held->state == GP_ISSUE_EXPORTED)
        return "exported";
    if (issue)
        return issue->records[0].identity.id[0] ? "picked" : "planned";
    const gp_date_text text = gp_date_string(date);
    for (size_t i = 0; i < schedule->held.count; i++)
        if (strcmp(schedule->held.items[i].date, text.text) == 0)
            return "cancelled";
    return date < schedule->start ? "early" : "none";
}

/* NULL until it is picked, if the layout leaves it open. */
static const char *level_of(const gp_series_layout *layout, const gp_calendar_issue *issue,
                            int slot)
{
    const gp_day *day = gp_series_day(layout, issue->date);
    const bool is_known = issue->records[slot].identity.id[0] ||
                          (slot < day->count && day->wishes[slot].order.level != GP_NO_LEVEL);
    return is_known ? gp_level_names[issue->records[slot].level] : NULL;
}

static void write_puzzles(gp_json *json, const gp_series_layout *layout,
                          const gp_calendar_issue *issue)
{
    gp_json_begin_array(json, "puzzles");
    for (int slot = 0; issue && slot < issue->puzzle_count; slot++) {
        const gp_record *record = &issue->records[slot];
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "number", gp_puzzle_number(issue, slot).text);
        gp_json_string(json, "id", record->identity.id);
        gp_json_string(json, "level", level_of(layout, issue, slot));
        gp_json_integer(json, "size", record->puzzle.rules.size);
        gp_json_string(json, "variant", gp_variant_name(record->puzzle.rules.variant).text);
        gp_json_string(json, "status", gp_review_status_names[issue->statuses[slot]]);
        write_date(json, "solved_on", issue->due[slot]);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

/* The places in the layout that speak of the date, as JSON pointers. */
static void write_exceptions(gp_route_call *call, const gp_series_layout *layout, gp_date date)
{
    gp_arena *arena = &call->form.arena;
    const gp_holiday *holiday = gp_series_holiday(layout, date);
    const gp_node *special = gp_node_find(layout->document->root, "special");
    if (holiday)
        gp_json_string(&call->json, "holiday",
                       gp_arena_printf(arena, "/skip/%td", holiday - layout->holidays));
    for (size_t i = 0; special && i < special->count; i++)
        if (layout->days[GP_WEEKDAY_COUNT + i].date == date)
            gp_json_string(&call->json, "special",
                           gp_arena_printf(arena, "/special/%s", special->items[i].key->text));
}

static gp_status write_day(gp_route_call *call, const gp_open_series *series, gp_date date,
                           int pictures, gp_error *error)
{
    static const char *const departures[GP_DEPARTURE_COUNT] = {NULL, "missing", "extra",
                                                               "miscounted", "unlike"};
    gp_json *json = &call->json;
    const gp_schedule *schedule = &series->schedule;
    const gp_calendar_issue *issue = gp_calendar_find(&schedule->calendar, date);
    gp_json_begin_object(json, NULL);
    write_date(json, "date", date);
    gp_json_string(json, "state", state_of(schedule, issue, date));
    gp_json_bool(json, "held", issue && issue->held);
    if (issue ? issue->held != NULL : date >= schedule->start)
        gp_json_string(json, "departure",
                       departures[gp_departure_on(&schedule->calendar, &series->layout, date)]);
    write_exceptions(call, &series->layout, date);
    write_puzzles(json, &series->layout, issue);
    if (issue && pictures != NO_PICTURES)
        GP_TRY(gp_api_write_blocks(json, series, issue,
                                   pictures == STAND_INS ? call->review->levels : NULL, error));
    gp_json_end_object(json);
    return gp_check_cancelled(call->reporter, error);
}

static gp_date last_exported(const gp_issue_list *held)
{
    for (size_t i = held->count; i-- > 0;)
        if (held->items[i].state == GP_ISSUE_EXPORTED)
            return gp_date_of(held->items[i].date);
    return 0;
}

static gp_status write_series(gp_route_call *call, const gp_open_series *series,
                              gp_date_range dates, int pictures, gp_error *error)
{
    gp_json *json = &call->json;
    const gp_series_layout *layout = &series->layout;
    const gp_edition *edition = &series->schedule.edition;
    const char *folder;
    GP_TRY(gp_series_usual_folder(&folder, call, series, error));
    gp_json_begin_object(json, "series");
    gp_json_string(json, "edition", edition->serial ? edition->name : NULL);
    gp_json_string(json, "state", gp_edition_state(edition));
    gp_json_string(json, "folder", folder);
    gp_json_bool(json, "is_client", layout->followed);
    gp_json_bool(json, "approved_only", gp_series_needs_approval(layout));
    write_date(json, "start", series->schedule.start);
    write_date(json, "last_exported", last_exported(&series->schedule.held));
    gp_json_decimal(json, "width", series->plans.items[0].width, 3);
    gp_json_decimal(json, "height", series->plans.items[0].height, 3);
    gp_json_begin_array(json, "days");
    for (gp_date date = dates.from; date <= dates.to; date++)
        GP_TRY(write_day(call, series, date, pictures, error));
    gp_json_end_array(json);
    gp_json_end_object(json);
    return GP_OK;
}

/* Until the ledger's question is answered, its first choice is shown. */
static gp_status look(gp_route_call *call, gp_open_series *series, gp_date_range dates,
                      gp_date begins, gp_error *error)
{
    gp_question question = {0};
    gp_edition_request request = {
        .layout = series->path, .answer = gp_api_answer(call), .question = &question};
    gp_status status = gp_series_read(series, gp_api_text(call), call->reporter, error);
    if (status == GP_OK)
        status = gp_series_look(series, call->store, &request, dates, begins, error);
    gp_api_write_question(&call->json, &question, error);
    if (question.choices.count) {
        request = (gp_edition_request){.layout = series->path,
                                       .answer = question.choices.items[0].answer};
        status = gp_series_look(series, call->store, &request, dates, begins, error);
    }
    gp_question_free(&question);
    return status;
}

/* A faulty layout is an answer, and no failure. */
gp_status gp_api_calendar(gp_route_call *call, gp_error *error)
{
    static const char *const kinds[] = {"none", "blocks", "samples"};
    gp_open_series series = {0};
    gp_date_range dates;
    gp_date begins = gp_date_today();
    int pictures = NO_PICTURES;
    GP_TRY(gp_api_layout_path(&series.path, call, error));
    GP_TRY(gp_api_dates(&dates, call, error));
    GP_TRY(gp_api_date(&begins, call, "begins", error));
    GP_TRY(gp_form_choice(&pictures, &call->form, "pictures", kinds, GP_COUNT_OF(kinds), error));
    if (pictures != NO_PICTURES && dates.to - dates.from >= MOST_DAYS_DRAWN)
        return GP_FAIL(error, GP_INVALID, "at most %d days are drawn at once", MOST_DAYS_DRAWN);

    gp_faults faults = {0};
    gp_status status = look(call, &series, dates, begins, error);
    /* Drawing may yet find a fault, and half a calendar is then taken back. */
    const gp_json before = call->json;
    const size_t length = before.out->length;
    if (status == GP_OK)
        status = write_series(call, &series, dates, pictures, error);
    if (status != GP_OK) {
        call->json = before;
        before.out->data[before.out->length = length] = '\0';
        gp_faults_add_error(&faults, series.path, series.document, error);
    }
    gp_api_write_faults(&call->json, &faults);
    gp_faults_free(&faults);
    gp_series_close(&series);
    return status == GP_CANCELLED ? status : GP_OK;
}
