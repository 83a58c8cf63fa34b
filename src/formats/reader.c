#include "formats/reader.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "formats/read/boards.h"
#include "formats/read/dialect.h"
#include "formats/read/kind.h"
#include "formats/read/stated.h"
#include "grid/canonical.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define SNIFFED_LENGTH 4096
#define MOST_TOLD_APART 100 /* refusals for one fault, at the start of a file */

/* What none of these recognises is plain text. */
static const gp_dialect *const marked_dialects[] = {&gp_xml_dialect, &gp_json_dialect};

#define WEB_PAGE "a web page; copy the puzzle out of it as text, or give the puzzle's link"

/* What a file with no puzzle seems to be. */
static const struct {
    const char *pattern, *what;
} guises[] = {
    {"<!doctype html*", WEB_PAGE},
    {"<html*", WEB_PAGE},
    {"<*<svg*", "a picture; give a plain text file"},
    {"<svg*", "a picture; give a plain text file"},
    {"<[?]xml*", "XML with none of OpenSudoku's <game data=\"...\"/>, which is all that is read; "
                 "save the puzzles as text or CSV"},
};

struct gp_reader {
    char *name;
    bool owns_descriptor;
    bool is_variant_given;
    gp_variant assumed;
    const char *box;
    GP_LIST(gp_entry) opening; /* the first entries, read ahead */
    size_t opening_taken;
    bool is_at_fault;  /* every entry so far has the first one's fault, which is the file's */
    const char *guise; /* what to say if it has no puzzle, or NULL */
    const gp_dialect *dialect; /* NULL until the first entry is asked for */
    void *state;
    gp_source source;
};

gp_reader *gp_reader_from_memory(const void *bytes, size_t length, const char *name)
{
    gp_reader *reader = gp_alloc(1, sizeof *reader);
    reader->name = gp_strdup(name);
    reader->source.descriptor = -1;
    reader->source.memory = bytes;
    reader->source.total = length;
    return reader;
}

gp_status gp_reader_open(gp_reader **out, const char *path, gp_error *error)
{
    *out = NULL;
    bool is_file = strcmp(path, "-") != 0;
    if (is_file && gp_path_is_folder(path))
        return GP_FAIL(error, GP_INVALID, "%s is a folder; name the files in it", path);
    int descriptor = is_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    if (descriptor < 0)
        return gp_file_error(error, path, "read", errno);
    struct stat facts;
    bool has_length = fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode);
    *out = gp_reader_from_memory(NULL, has_length ? (size_t)facts.st_size : 0,
                                 is_file ? path : "standard input");
    (*out)->source.descriptor = descriptor;
    (*out)->owns_descriptor = is_file;
    return GP_OK;
}

void gp_reader_close(gp_reader *reader)
{
    if (!reader)
        return;
    if (reader->dialect)
        reader->dialect->release(reader->state);
    if (reader->owns_descriptor)
        close(reader->source.descriptor);
    gp_source_free(&reader->source);
    free(reader->opening.items);
    free(reader->state);
    free(reader->name);
    free(reader);
}

void gp_reader_assume_variant(gp_reader *reader, gp_variant variant)
{
    reader->is_variant_given = true;
    reader->assumed = variant;
}

void gp_reader_assume_box(gp_reader *reader, const char *box)
{
    reader->box = box;
}

static void choose_dialect(gp_reader *reader)
{
    size_t length;
    const char *start = gp_source_peek(&reader->source, SNIFFED_LENGTH, &length);
    start += strspn(start, " \t\n");
    reader->dialect = &gp_text_dialect;
    for (size_t i = 0; i < GP_COUNT_OF(guises) && !reader->guise; i++)
        reader->guise = gp_matches(start, guises[i].pattern) ? guises[i].what : NULL;
    for (size_t i = 0; i < GP_COUNT_OF(marked_dialects); i++) {
        if (marked_dialects[i]->recognises(start))
            reader->dialect = marked_dialects[i];
    }
    reader->state = gp_alloc(1, reader->dialect->state_size);
}

static gp_status settle_rules(gp_entry *entry, const gp_reader *reader)
{
    gp_variant assumed = reader->assumed;
    gp_rules *rules = &entry->puzzle.rules;
    if (entry->title[0])
        gp_entry_try_variants(entry, gp_variants_mentioned(entry->title));
    if (entry->states_variant && !rules->has_regions && gp_traits_of(assumed).needs_regions)
        gp_read_other_way(&entry->puzzle);
    if (!entry->states_variant)
        rules->variant = assumed;
    else if (reader->is_variant_given && gp_variant_as_named(assumed | entry->shown) !=
                                             gp_variant_as_named(rules->variant | entry->shown))
        return GP_FAIL(&entry->refusal, GP_INVALID,
                       "this puzzle says that it is %s, not %s; leave out --variant",
                       gp_variant_name(rules->variant).text, gp_variant_name(assumed).text);
    rules->variant |= assumed & GP_TALL_BOXES;
    if (reader->box)
        GP_TRY(gp_entry_state_box(entry, reader->box));
    GP_TRY(gp_settle_board(entry));
    if (!rules->mark_count && !entry->lists_marks && gp_traits_of(rules->variant).has_marks)
        return GP_FAIL(&entry->refusal, GP_INVALID,
                       "a %s puzzle needs its marks; give it as JSON, with \"marks\"",
                       gp_variant_name(rules->variant).text);
    GP_TRY(gp_rules_check(rules, &entry->refusal));
    gp_rules_renumber(rules);
    return GP_OK;
}

static bool read_entry(gp_reader *reader, gp_entry *entry)
{
    gp_entry_reset(entry, 0);
    if (!reader->dialect->next(reader->state, &reader->source, entry))
        return false;
    if (gp_entry_is_refused(entry) || settle_rules(entry, reader) != GP_OK)
        entry->puzzle = (gp_puzzle){0};
    return true;
}

/* Steps over a character, or over such words as "line 12". */
static const char *past_place(const char *text)
{
    const bool is_place = gp_starts_with(text, "line ") || gp_starts_with(text, "item ");
    return is_place ? text + strlen("line ") + strspn(text + strlen("line "), "0123456789")
                    : text + 1;
}

/* Whether both are refused in the same words, but for the lines or items that they name. */
static bool share_fault(const gp_entry *first, const gp_entry *second)
{
    const char *a = first->refusal.message;
    const char *b = second->refusal.message;
    for (; *a && *a == *b; b = past_place(b))
        a = past_place(a);
    return gp_entry_is_refused(first) && *a == *b;
}

/* Reads on until an entry fares otherwise than the first. If none does, or only after very many,
 * the fault is the file's. */
static void read_opening(gp_reader *reader)
{
    gp_entry entry;
    bool is_alike = true;
    while (is_alike && reader->opening.count <= MOST_TOLD_APART && read_entry(reader, &entry)) {
        GP_PUSH(&reader->opening, entry);
        is_alike = share_fault(reader->opening.items, &entry);
    }
    reader->is_at_fault = is_alike && reader->opening.count > 1;
}

/* The first entry speaks for those that follow it with the file's fault. */
static void tell_fault_once(gp_reader *reader, gp_entry *entry)
{
    const size_t count = reader->opening.count;
    if (reader->opening_taken > 1)
        entry->is_echo = reader->is_at_fault = share_fault(reader->opening.items, entry);
    else if (count > MOST_TOLD_APART)
        gp_error_append(&entry->refusal, " (over %d puzzles have this fault)", MOST_TOLD_APART);
    else
        gp_error_append(&entry->refusal, " (all %zu puzzles have this fault)", count);
}

bool gp_reader_next(gp_reader *reader, gp_entry *entry)
{
    if (!reader->dialect) {
        choose_dialect(reader);
        read_opening(reader);
    }
    if (reader->opening_taken < reader->opening.count)
        *entry = reader->opening.items[reader->opening_taken++];
    else if (!read_entry(reader, entry))
        return false;
    if (reader->is_at_fault)
        tell_fault_once(reader, entry);
    return true;
}

void gp_reader_warn(const gp_reader *reader, const gp_reporter *reporter)
{
    if (reader->source.left_out.length)
        gp_report_note(reporter,
                       "Warning: %s: what is under %s was left out. If it holds puzzles that you "
                       "want, give them a file of their own.",
                       reader->name, reader->source.left_out.data);
}

gp_status gp_reader_finish(const gp_reader *reader, gp_error *error)
{
    const gp_error *failure = &reader->source.failure;
    if (failure->status != GP_OK)
        return GP_FAIL(error, failure->status, "%s: %s", reader->name, failure->message);
    if (reader->opening.count == 0 && reader->guise)
        return GP_FAIL(error, GP_INVALID, "%s: no puzzle found; this seems to be %s", reader->name,
                       reader->guise);
    if (reader->opening.count == 0)
        return GP_FAIL(error, GP_INVALID,
                       "%s: no puzzle found; write one as 81 cells on a line or as 9 rows of 9, "
                       "with . for an empty cell",
                       reader->name);
    return GP_OK;
}

const char *gp_reader_name(const gp_reader *reader)
{
    return reader->name;
}

double gp_reader_share_read(const gp_reader *reader)
{
    const gp_source *source = &reader->source;
    const gp_encoding *encoding = source->decoder.encoding;
    size_t waiting = (source->text.length - source->position) * (encoding ? encoding->unit : 0);
    if (source->total == 0 || waiting > source->consumed)
        return 0;
    return (double)(source->consumed - waiting) / (double)source->total;
}

gp_status gp_reader_blame(const gp_reader *reader, const gp_entry *entry, gp_error *error)
{
    return GP_FAIL(error, entry->refusal.status, "%s:%" PRId64 ": %s", reader->name, entry->line,
                   entry->refusal.message);
}

gp_status gp_reader_only(gp_reader *reader, gp_entry *entry, gp_error *error)
{
    if (!gp_reader_next(reader, entry))
        return gp_reader_finish(reader, error);
    if (gp_entry_is_refused(entry))
        return gp_reader_blame(reader, entry, error);
    gp_entry second;
    if (!gp_reader_next(reader, &second))
        return gp_reader_finish(reader, error);
    if (!gp_entry_is_refused(&second))
        gp_error_set(&second.refusal, GP_INVALID, "a second puzzle starts here; give only one");
    return gp_reader_blame(reader, &second, error);
}
