#include "store/describe.h"

#include "base/text.h"

#include <stdio.h>
#include <time.h>

gp_name gp_time_string(int64_t seconds)
{
    gp_name name = {""};
    time_t moment = (time_t)seconds;
    struct tm parts;
    if (gmtime_r(&moment, &parts))
        strftime(name.text, sizeof name.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return name;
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
        gp_json json = {.out = out};
        gp_json_begin_object(&json, NULL);
        gp_json_stored_keys(&json, stored);
        if (exporter->ladder == GP_LADDER_TEACHING)
            gp_json_string(&json, "teaches", gp_taught_key(&stored->record));
        gp_json_end_object(&json);
        gp_buffer_putc(out, '\n');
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

void gp_stored_entry(gp_entry *entry, gp_grid *solution, const gp_stored *stored)
{
    gp_entry_reset(entry, 0);
    entry->puzzle = stored->record.puzzle;
    *solution = stored->record.solution;
    gp_text_copy(entry->title, sizeof entry->title, stored->record.identity.id);
}
