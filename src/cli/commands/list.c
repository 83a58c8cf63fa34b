#include "cli/console.h"
#include "cli/filter_flags.h"
#include "store/stock.h"

#include <string.h>

#define USUAL_VARIANT_WIDTH 8

static const char heading[] = "ID            SIZE  %-*s  LEVEL     RATING  HARDEST           "
                              "    CLUES  MINUTES  STATUS      EDITION\n";

typedef struct table {
    gp_visit *visit;
    int variant_width;
} table;

static void add_row(gp_buffer *out, const gp_stored *stored, int variant_width)
{
    const gp_record *record = &stored->record;
    const gp_rating *rating = &record->rating;
    gp_buffer_printf(
        out, "%s  %4d  %-*s  %-8s  %4.1f%-2s  %-20s  %5d  ", record->identity.id,
        record->puzzle.rules.size, variant_width,
        gp_variant_name(record->puzzle.rules.variant).text, gp_level_names[record->level],
        rating->tenths / 10.0, rating->above_scale ? "+" : "",
        rating->hardest == GP_NO_TECHNIQUE ? "-" : gp_technique_get(rating->hardest)->key,
        gp_puzzle_clue_count(&record->puzzle));
    if (rating->minute_tenths == GP_NO_MINUTES)
        gp_buffer_printf(out, "%7s", "-");
    else
        gp_buffer_printf(out, "%7.1f", rating->minute_tenths / 10.0);
    gp_buffer_printf(out, "  %-10s  ", gp_review_status_names[stored->status]);
    gp_line_escape(out, stored->edition[0] ? stored->edition : "-");
    if (stored->edition[0]) {
        gp_buffer_puts(out, ", ");
        gp_put_place(out, &stored->place);
    }
    gp_buffer_putc(out, '\n');
}

static gp_status print_one(void *context, const gp_stored *stored, gp_error *error)
{
    const table *rows = context;
    gp_visit *visit = rows->visit;
    gp_exporter *exporter = &visit->listing.exporter;
    if (exporter->format == GP_FORMAT_TEXT) {
        if (exporter->count++ == 0)
            gp_buffer_printf(visit->out, heading, rows->variant_width, "VARIANT");
        add_row(visit->out, stored, rows->variant_width);
    } else {
        GP_TRY(gp_export_stored(exporter, visit->out, stored, error));
    }
    return gp_print_text(&visit->listing, error);
}

/* Rows are printed as they are read, so the shelves must tell how long a name may come. */
static gp_status widen(table *rows, const gp_filter *filter, gp_error *error)
{
    gp_shelf_list shelves = {0};
    gp_status status = gp_store_shelves(&shelves, rows->visit->store, filter, error);
    for (size_t i = 0; i < shelves.count; i++) {
        const int width = (int)strlen(gp_variant_name(shelves.items[i].variant).text);
        rows->variant_width = width > rows->variant_width ? width : rows->variant_width;
    }
    free(shelves.items);
    return status;
}

static gp_status list(gp_visit *visit, gp_error *error)
{
    gp_filter filter;
    GP_TRY(gp_visit_filter(&filter, visit, error));
    table rows = {visit, USUAL_VARIANT_WIDTH};
    GP_TRY(widen(&rows, &filter, error));
    GP_TRY(gp_store_each(visit->store, &filter, print_one, &rows, error));
    if (visit->listing.exporter.count == 0)
        gp_console_note("No puzzles match.");
    return GP_OK;
}

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_visit_database(args, GP_STORE_TRIAL, GP_FORMAT_LINE, list, error);
}

const gp_command gp_command_list = {
    .name = "list",
    .group = GP_GROUP_DATABASE,
    .summary = "List stored puzzles, one to a line",
    .examples = {{"list --level hard --unused --count 20",
                  "twenty hard puzzles that are unpublished"},
                 {"list --edition starter", "the puzzles of a book, by number"},
                 {"list --status rejected --format json", "every rejected puzzle, in full"}},
    .flags = {gp_order_flags, gp_filter_flags, gp_format_flags},
    .run = run,
};
