/* The file is a line with the seed, the layout's fingerprint and how many puzzles were swapped out.
 * Then come those and the book's own, a puzzle a line. */
#include "review/studio/drafts.h"

#include "base/fence.h"
#include "base/file.h"
#include "formats/batch.h"
#include "formats/check.h"
#include "review/studio/handlers.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define LARGEST_FILE ((size_t)64 << 20)

static const char *file_of(gp_arena *arena, const gp_book *book)
{
    const char *name = gp_path_name(book->typed);
    return gp_arena_printf(arena, "%.*s.%s.draft", (int)(name - book->typed), book->typed, name);
}

typedef struct recall {
    gp_book *book;
    uint64_t spurned; /* that are still to come */
} recall;

static void rate(const void *context, gp_job *job)
{
    const gp_book *book = ((const recall *)context)->book;
    gp_grid solution;
    if (gp_entry_accept(&job->entry, &solution))
        gp_record_rate(&job->record, &job->entry.puzzle, &solution, &book->levels);
}

static gp_status take(void *context, const gp_job *job, gp_error *error)
{
    (void)error;
    recall *state = context;
    const bool is_spurned = state->spurned > 0;
    state->spurned -= is_spurned;
    if (gp_entry_is_refused(&job->entry))
        return GP_OK;
    if (is_spurned)
        GP_PUSH(&state->book->spurned, job->record);
    else
        GP_PUSH(&state->book->favourites, job->record);
    return GP_OK;
}

static void pass_over(const char *refusal)
{
    (void)refusal;
}

static gp_status read_draft(gp_book *book, uint64_t *seed, const char *text, gp_error *error)
{
    char *rest;
    *seed = strtoull(text, &rest, 16);
    book->favoured_by = strtoull(rest, &rest, 16);
    recall state = {book, strtoull(rest, &rest, 16)};
    book->favourites.count = book->spurned.count = 0;
    gp_batch batch = {
        "fetching this draft's puzzles", .work = rate,         .take = take, .context = &state,
        .reporter = book->reporter,      .complain = pass_over};
    gp_reader *reader = gp_reader_from_memory(rest, strlen(rest), book->typed);
    gp_status status = gp_batch_work(&batch, reader, error);
    gp_reader_close(reader);
    return status == GP_CANCELLED ? status : GP_OK;
}

gp_status gp_draft_recall(gp_book *book, uint64_t *seed, gp_error *error)
{
    gp_arena arena = {0};
    gp_buffer text = {0};
    const char *file = file_of(&arena, book);
    gp_status status = GP_OK;
    if (gp_fence_check(file, error) == GP_OK &&
        gp_file_read(&text, file, LARGEST_FILE, error) == GP_OK)
        status = read_draft(book, seed, gp_buffer_text(&text), error);
    gp_buffer_free(&text);
    gp_arena_free(&arena);
    return status;
}

static void write_puzzles(gp_buffer *text, const gp_record *records, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        gp_json json = {.out = text};
        gp_json_begin_object(&json, NULL);
        gp_json_puzzle_keys(&json, &records[i].puzzle);
        gp_json_end_object(&json);
        gp_buffer_puts(text, "\n");
    }
}

void gp_draft_keep(gp_book *book)
{
    gp_favourites_take(&book->favourites, &book->supply);
    book->favoured_by = book->fingerprint;
    gp_arena arena = {0};
    gp_buffer text = {0};
    gp_error ignored;
    gp_buffer_printf(&text, "%" PRIx64 " %" PRIx64 " %zx\n", book->supply.seed, book->favoured_by,
                     book->spurned.count);
    write_puzzles(&text, book->spurned.items, book->spurned.count);
    write_puzzles(&text, book->favourites.items, book->favourites.count);
    if (book->favourites.count && gp_path_exists(book->typed))
        gp_project_write(file_of(&arena, book), text.data, text.length, &ignored);
    else
        remove(file_of(&arena, book));
    gp_buffer_free(&text);
    gp_arena_free(&arena);
}
