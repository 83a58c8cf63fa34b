#include "cli/visit.h"

#include "cli/console.h"

#include <stdio.h>
#include <time.h>

static gp_status open_for_report(gp_visit *visit, gp_error *error)
{
    gp_status status = gp_database_open(&visit->store, visit->args, GP_STORE_READ, error);
    if (status != GP_NOT_FOUND || gp_args_has(visit->args, "db"))
        return status;
    char *path = gp_database_path(visit->args);
    gp_console_note("There is no database at %s yet; `gridpress generate --store` starts one.",
                    path);
    free(path);
    return gp_database_open(&visit->store, visit->args, GP_STORE_TRIAL, error);
}

gp_status gp_visit_database(const gp_args *args, gp_store_mode mode, gp_format last,
                            gp_visit_body *body, gp_error *error)
{
    gp_visit visit = {.args = args, .out = &visit.listing.text};
    gp_status status = gp_listing_init(&visit.listing, args, last, error);
    if (status == GP_OK)
        status = mode == GP_STORE_TRIAL ? open_for_report(&visit, error)
                                        : gp_database_open(&visit.store, args, mode, error);
    if (status == GP_OK)
        status = body(&visit, error);
    if (status == GP_OK)
        status = gp_print_text(&visit.listing, error);
    gp_store_close(visit.store);
    gp_listing_free(&visit.listing);
    return status;
}

bool gp_visit_wants_json(const gp_visit *visit)
{
    return visit->listing.exporter.format == GP_FORMAT_JSON;
}

gp_json gp_json_line(gp_buffer *out)
{
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    return json;
}

void gp_json_end_line(gp_json *json)
{
    gp_json_end_object(json);
    gp_buffer_putc(json->out, '\n');
}

gp_name gp_time_string(int64_t seconds)
{
    gp_name name = {""};
    time_t moment = (time_t)seconds;
    struct tm parts;
    if (gmtime_r(&moment, &parts))
        strftime(name.text, sizeof name.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return name;
}

void gp_put_place(gp_buffer *out, const gp_place *place)
{
    if (!place->placed)
        gp_buffer_puts(out, "dropped");
    else if (place->date[0])
        gp_line_escape(out, place->date);
    else
        gp_buffer_printf(out, "number %d", place->number);
}

static const char *or_null(const char *text)
{
    return text[0] ? text : NULL;
}

void gp_json_stored_keys(gp_json *json, const gp_stored *stored)
{
    gp_json_record_keys(json, &stored->record);
    gp_json_string(json, "status", gp_review_status_names[stored->status]);
    gp_json_string(json, "edition", or_null(stored->edition));
    gp_json_string(json, "computed_level", gp_level_names[stored->computed_level]);
    if (stored->place.placed)
        gp_json_integer(json, "number", stored->place.number);
    else
        gp_json_null(json, "number");
    gp_json_string(json, "date", stored->place.placed ? or_null(stored->place.date) : NULL);
    gp_json_string(json, "source", stored->source);
    gp_json_string(json, "title", or_null(stored->title));
    gp_json_string(json, "added", gp_time_string(stored->added).text);
}

gp_status gp_export_stored(gp_exporter *exporter, gp_buffer *out, const gp_stored *stored,
                           gp_error *error)
{
    if (exporter->format == GP_FORMAT_JSON) {
        gp_json json = gp_json_line(out);
        gp_json_stored_keys(&json, stored);
        if (exporter->ladder == GP_LADDER_TEACHING)
            gp_json_string(&json, "teaches", gp_taught_key(&stored->record));
        gp_json_end_line(&json);
        exporter->count++;
        return GP_OK;
    }
    gp_name number;
    snprintf(number.text, sizeof number.text, "%d", stored->place.number);
    bool shows_computed = exporter->format != GP_FORMAT_TEXT || stored->relevelled;
    const gp_extra extras[] = {
        {"status", gp_review_status_names[stored->status]},
        {"edition", or_null(stored->edition)},
        {"computed_level", shows_computed ? gp_level_names[stored->computed_level] : NULL},
        {"number", stored->place.placed ? number.text : NULL},
        {"date", stored->place.placed ? or_null(stored->place.date) : NULL},
        {"source", or_null(stored->source)},
        {"title", or_null(stored->title)},
        {NULL, NULL},
    };
    return gp_export_add(exporter, out, &stored->record, extras, error);
}
