/* Marks that the reader takes can be written and read back, and the solvers can work with them. */
#include "formats/check.h"
#include "formats/json.h"
#include "formats/reader.h"
#include "fuzz/harness.h"
#include "logic/record.h"

#define LARGEST_SOLVED 6 /* a sparse 9x9 can take seconds */

static gp_buffer as_json(const gp_puzzle *puzzle)
{
    gp_buffer text = {0};
    gp_json json = {.out = &text};
    gp_json_begin_object(&json, NULL);
    gp_json_puzzle_keys(&json, puzzle);
    gp_json_end_object(&json);
    return text;
}

static void read_back(const gp_puzzle *puzzle)
{
    gp_buffer written = as_json(puzzle);
    gp_reader *reader = gp_reader_from_memory(written.data, written.length, "written");
    gp_entry entry;
    ENSURE(gp_reader_next(reader, &entry) && !gp_entry_is_refused(&entry));
    gp_buffer again = as_json(&entry.puzzle);
    ENSURE(strcmp(again.data, written.data) == 0);
    gp_reader_close(reader);
    gp_buffer_free(&written);
    gp_buffer_free(&again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    gp_reader *reader = gp_reader_from_memory(bytes, length, "input");
    gp_entry entry;
    if (gp_reader_next(reader, &entry) && !gp_entry_is_refused(&entry)) {
        read_back(&entry.puzzle);
        gp_grid solution;
        gp_record record;
        if (entry.puzzle.rules.size <= LARGEST_SOLVED && gp_entry_accept(&entry, &solution))
            gp_record_rate(&record, &entry.puzzle, &solution, usual_levels());
    }
    gp_reader_close(reader);
    return 0;
}
