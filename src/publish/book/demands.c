#include "publish/book/demands.h"

#include "base/text.h"
#include "config/values.h"
#include "formats/check.h"
#include "formats/reader.h"

typedef GP_LIST(gp_record) record_list;

static gp_status read_records(record_list *out, gp_reader *reader, int wanted,
                              const gp_levels *levels, const gp_reporter *reporter, gp_error *error)
{
    gp_entry entry;
    while (gp_reader_next(reader, &entry)) {
        GP_TRY(gp_check_cancelled(reporter, error));
        gp_report_progress(reporter, "rating your puzzles", (int64_t)out->count, wanted);
        gp_grid solution;
        if (!gp_entry_accept(&entry, &solution))
            return gp_reader_blame(reader, &entry, error);
        if (out->count == GP_MAX_BOOK_PUZZLES)
            return GP_FAIL(error, GP_INVALID, "a book holds at most %d puzzles; add a count",
                           GP_MAX_BOOK_PUZZLES);
        gp_record record;
        gp_record_rate(&record, &entry.puzzle, &solution, levels);
        GP_PUSH(out, record);
        if (out->count == (size_t)wanted)
            return GP_OK;
    }
    GP_TRY(gp_reader_finish(reader, error));
    if (wanted)
        return GP_FAIL(error, GP_INVALID,
                       "%s holds %zu puzzle%s and the section asks for %d; lower or remove count",
                       gp_reader_name(reader), out->count, gp_plural((int64_t)out->count), wanted);
    return GP_OK;
}

static gp_status read_file(gp_demand *demand, gp_arena *arena, const gp_section *section,
                           const gp_levels *levels, const gp_reporter *reporter, gp_error *error)
{
    record_list records = {0};
    gp_reader *reader = NULL;
    gp_status status = gp_reader_open(&reader, section->file, error);
    if (status == GP_OK && !gp_traits_of(section->order.variant).is_plain)
        gp_reader_assume_variant(reader, section->order.variant);
    if (status == GP_OK)
        status = read_records(&records, reader, section->count, levels, reporter, error);
    if (reader)
        gp_reader_warn(reader, reporter);
    gp_reader_close(reader);
    demand->given = gp_arena_copy(arena, records.items, records.count, sizeof(gp_record));
    demand->count = (int)records.count;
    demand->source = section->file;
    free(records.items);
    if (status == GP_OK || status == GP_CANCELLED)
        return status;
    return gp_node_blame(gp_node_find(section->node, "file"), error);
}

static gp_status read_ids(gp_demand *demand, gp_arena *arena, gp_nodes list, gp_error *error)
{
    const char **ids = gp_arena_alloc(arena, list.count, sizeof *ids);
    for (size_t i = 0; i < list.count; i++)
        GP_TRY(gp_node_text(&ids[i], &list.items[i], NULL, error));
    demand->ids = ids;
    return GP_OK;
}

gp_status gp_layout_demands(gp_demand **out, gp_arena *arena, const gp_layout *layout,
                            const gp_levels *levels, const gp_reporter *reporter, gp_error *error)
{
    *out = gp_arena_alloc(arena, layout->sections.count, sizeof **out);
    for (size_t i = 0; i < layout->sections.count; i++) {
        const gp_section *section = &layout->sections.items[i];
        gp_demand *demand = &(*out)[i];
        const gp_node *node = layout->is_class ? section->pupil.node : section->node;
        *demand = (gp_demand){.count = section->count,
                              .heading = gp_section_heading(layout, i),
                              .order = section->order,
                              .approved_only = section->approved,
                              .rising = section->rising,
                              .is_sheet = layout->is_class,
                              .first_number = i == 0 ? layout->first_number : 0,
                              .where = gp_node_place(node)};
        if (*section->file)
            GP_TRY(read_file(demand, arena, section, levels, reporter, error));
        else if (section->ids.count)
            GP_TRY(read_ids(demand, arena, section->ids, error));
    }
    return GP_OK;
}
