/* The manifest, for programs, and the schedule, for a spreadsheet. Each has an entry a puzzle. */
#include "formats/escape.h"
#include "formats/export.h"
#include "formats/json.h"
#include "publish/series/folder.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF" /* without it, Excel misreads UTF-8 */

static void put_entry(gp_buffer *out, gp_series_folder *folder, size_t index, int slot)
{
    const gp_calendar_issue *issue = &folder->schedule.calendar.items[index];
    const gp_block *block = &issue->blocks[slot];
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    gp_json_string(&json, "date", gp_date_string(issue->date).text);
    gp_json_integer(&json, "number", issue->number);
    gp_json_integer(&json, "slot", slot + 1);
    gp_json_string(&json, "previous", index ? gp_date_string(issue[-1].date).text : NULL);
    gp_json_string(&json, "heading", block->words[GP_BLOCK_HEADING]);

    gp_file_names names = {0};
    gp_series_files(&names, folder, issue, slot);
    gp_json_begin_array(&json, "files");
    for (size_t i = 0; i < names.count; i++)
        gp_json_string(&json, NULL, names.items[i].text);
    gp_json_end_array(&json);
    free(names.items);

    gp_json_record_keys(&json, block->puzzle);
    if (issue->delays[slot] != GP_DELAY_NEXT_ISSUE) {
        gp_json_string(&json, "solution_delay", gp_delay_name(issue->delays[slot]).text);
        gp_json_string(&json, "solution_date",
                       issue->due[slot] ? gp_date_string(issue->due[slot]).text : NULL);
    }
    const gp_block_plan *plan = gp_block_plan_for(&folder->plans, block);
    if (plan != folder->plans.items) {
        gp_json_decimal(&json, "width", plan->width, 3);
        gp_json_decimal(&json, "block_height", plan->height, 3);
    }
    gp_json_string(&json, "fingerprint", gp_series_fingerprint(folder, issue).text);
    gp_json_end_object(&json);
}

static void begin_manifest(gp_json *json, const gp_series_folder *folder)
{
    gp_json_begin_object(json, NULL);
    gp_json_string(json, "edition", folder->schedule.edition.name);
    gp_json_decimal(json, "width", folder->plans.items[0].width, 3);
    gp_json_decimal(json, "block_height", folder->plans.items[0].height, 3);
    gp_json_begin_array(json, "issues");
}

bool gp_series_is_resized(const gp_series_folder *folder)
{
    gp_buffer start = {0};
    begin_manifest(&(gp_json){.out = &start}, folder);
    const gp_buffer *old = &folder->old_manifest;
    bool differs = old->length && strncmp(old->data, start.data, start.length) != 0;
    gp_buffer_free(&start);
    return differs;
}

gp_status gp_series_stage_manifest(gp_series_folder *folder, gp_error *error)
{
    gp_buffer text = {0};
    gp_json json = {.out = &text};
    begin_manifest(&json, folder);
    const char *separator = "\n";
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        for (int slot = 0; issue->is_listed && slot < issue->puzzle_count; slot++) {
            gp_buffer_puts(&text, separator);
            put_entry(&text, folder, i, slot);
            separator = ",\n";
        }
    }
    gp_json_end_array(&json);
    gp_json_string(&json, "title", folder->layout->title);
    if (folder->schedule.followed)
        gp_json_string(&json, "follows", folder->schedule.followed->edition.name);
    gp_json_end_object(&json);
    gp_buffer_putc(&text, '\n');
    return gp_stage_bytes(folder->output, gp_series_path(folder, "manifest.json"), &text, GP_OK,
                          error);
}

static void put_row(gp_buffer *out, gp_series_folder *folder, size_t index, int slot)
{
    const gp_calendar_issue *issue = &folder->schedule.calendar.items[index];
    const gp_block *block = &issue->blocks[slot];
    const gp_record *record = block->puzzle;
    const gp_rules *rules = &record->puzzle.rules;
    gp_buffer_printf(out, "%s,%s,%d,%d,", gp_date_string(issue->date).text,
                     gp_weekday_keys[gp_date_weekday(issue->date)], issue->number, slot + 1);
    gp_csv_field(out, block->words[GP_BLOCK_HEADING]);
    gp_buffer_printf(out, ",%s,%s,%d,", gp_level_names[record->level],
                     gp_tenths_string(record->rating.tenths).text, record->rating.effort);
    int minutes = record->rating.minute_tenths;
    if (minutes != GP_NO_MINUTES)
        gp_buffer_puts(out, gp_tenths_string(minutes).text);
    gp_buffer_printf(out, ",%s,%d,%s,%s,%s,%s", record->identity.id, rules->size,
                     gp_csv_variant(rules->variant).text,
                     index ? gp_date_string(issue[-1].date).text : "",
                     gp_grid_string(&record->puzzle.givens, gp_lattice_of(rules)).text,
                     gp_grid_string(&record->solution, gp_lattice_of(rules)).text);
}

static bool has_delays(const gp_calendar *calendar)
{
    for (size_t i = 0; i < calendar->count; i++)
        for (int slot = 0; calendar->items[i].is_listed && slot < calendar->items[i].puzzle_count;
             slot++)
            if (calendar->items[i].delays[slot] != GP_DELAY_NEXT_ISSUE)
                return true;
    return false;
}

gp_status gp_series_stage_schedule(gp_series_folder *folder, gp_error *error)
{
    gp_buffer text = {0};
    gp_buffer_puts(&text, "date,weekday,number,slot,heading,level,rating,effort,minutes,id,size,"
                          "variant,previous,puzzle,solution");
    const bool has_due_dates = has_delays(&folder->schedule.calendar);
    gp_buffer_puts(&text, has_due_dates ? ",solution_date\r\n" : "\r\n");
    for (size_t i = 0; i < folder->schedule.calendar.count; i++) {
        const gp_calendar_issue *issue = &folder->schedule.calendar.items[i];
        for (int slot = 0; issue->is_listed && slot < issue->puzzle_count; slot++) {
            put_row(&text, folder, i, slot);
            if (has_due_dates)
                gp_buffer_printf(&text, ",%s",
                                 issue->due[slot] ? gp_date_string(issue->due[slot]).text : "");
            gp_buffer_puts(&text, "\r\n");
        }
    }
    bool is_ascii = true;
    for (size_t i = 0; i < text.length; i++)
        is_ascii &= !(text.data[i] & 0x80);
    gp_buffer file = {0};
    gp_buffer_printf(&file, "%s%s", is_ascii ? "" : BYTE_ORDER_MARK, text.data);
    gp_buffer_free(&text);
    return gp_stage_bytes(folder->output, gp_series_path(folder, "schedule.csv"), &file, GP_OK,
                          error);
}
