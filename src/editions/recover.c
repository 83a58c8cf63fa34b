#include "editions/recover_parts.h"

#include "base/compare.h"
#include "base/file.h"
#include "base/random.h"
#include "base/resource.h"
#include "base/text.h"
#include "editions/history.h"
#include "generate/seen.h"
#include "store/decisions.h"

#include <string.h>

/* One manifest beside the ledger. */
typedef struct restorer {
    gp_recovery *job;
    gp_store *store;
    bool force;
    gp_edition_kind kind;
    gp_title title;
    gp_claim_list held;    /* by puzzle */
    gp_claim_list printed; /* one for each entry */
    gp_seen dates;         /* of the entries; a book's are all "" */
    gp_arena arena;
} restorer;

static int by_puzzle(const void *first, const void *second)
{
    return gp_compare(((const gp_claim *)first)->puzzle, ((const gp_claim *)second)->puzzle);
}

static const gp_claim *find_held(const restorer *work, const gp_claim *claim)
{
    const gp_claim_list *held = &work->held;
    return held->count ? bsearch(claim, held->items, held->count, sizeof *claim, by_puzzle) : NULL;
}

/* A manifest does not say what was ordered. A book's next build does; an issue makes do with the
 * puzzle's kind and level. */
static gp_status store_entry(restorer *work, const gp_manifest_entry *entry, gp_error *error)
{
    const gp_manifest *manifest = &work->job->manifest;
    const gp_rules *rules = &entry->record.puzzle.rules;
    gp_added added;
    GP_TRY(gp_store_add(&added, work->store, &entry->record, gp_path_name(manifest->path), NULL,
                        error));
    GP_TRY(gp_store_reject_if_solved(work->store, added.serial, error));
    work->job->added += added.is_new;
    gp_claim claim = {.puzzle = added.serial,
                      .place = {true, entry->number, .slot = entry->slot, .level = entry->level},
                      .effort = entry->record.rating.effort,
                      .heading = gp_heading_hash(entry->heading),
                      .has_order = manifest->is_series,
                      .order = GP_ORDER_INIT};
    gp_text_copy(claim.place.date, sizeof claim.place.date, entry->date);
    claim.order.size = rules->size;
    claim.order.variant = rules->variant;
    claim.order.has_variant = true;
    claim.order.level = entry->level;
    GP_PUSH(&work->printed, claim);
    gp_seen_add(&work->dates, gp_hash_text(0, entry->date));
    return GP_OK;
}

static gp_status read_held(restorer *work, gp_error *error)
{
    work->held.count = 0;
    GP_TRY(gp_store_claims(&work->held, work->store, work->job->edition.serial, error));
    if (work->held.count)
        qsort(work->held.items, work->held.count, sizeof(gp_claim), by_puzzle);
    return GP_OK;
}

/* The manifests of release 1 give no subtitle, and a series' no title. */
static gp_title_gap gap_of(const gp_manifest *manifest)
{
    if (!manifest->title)
        return GP_GAP_TITLE;
    return manifest->subtitle || manifest->is_series ? GP_GAP_NONE : GP_GAP_ANY_SUBTITLE;
}

/* Whether a title in the ledger may be the manifest's. */
static bool may_be_titled(const restorer *work, const char *title)
{
    gp_title_gap gap = gap_of(&work->job->manifest);
    if (gap != GP_GAP_ANY_SUBTITLE)
        return gap == GP_GAP_TITLE || strcmp(title, work->title.whole) == 0;
    size_t length = strlen(work->title.bare);
    return strncmp(title, work->title.bare, length) == 0 &&
           (!title[length] || title[length] == ':');
}

/* The name may have gone to another book since the ledger lost this one. */
static bool is_the_same(const restorer *work)
{
    const gp_edition *edition = &work->job->edition;
    if (edition->follows || (edition->kind != work->kind && edition->kind != GP_EDITION_CATALOGUE))
        return false;
    for (size_t i = 0; i < work->printed.count; i++)
        if (find_held(work, &work->printed.items[i]))
            return true;
    return edition->kind == work->kind &&
           (edition->kind == GP_EDITION_SERIES ||
            (!edition->locked && may_be_titled(work, edition->title)));
}

static gp_status find_edition(restorer *work, gp_error *error)
{
    gp_edition *edition = &work->job->edition;
    const char *name = work->job->manifest.edition;
    for (int number = 2;; number++) {
        GP_TRY(gp_store_edition_named(edition, work->store, name, error));
        GP_TRY(read_held(work, error));
        if (!edition->serial)
            return gp_edition_afresh(edition, work->store, name, work->kind, error);
        if (is_the_same(work))
            return GP_OK;
        name = gp_arena_printf(&work->arena, "%s (%d)", work->job->manifest.edition, number);
    }
}

static bool is_in_place(const restorer *work, const gp_claim *printed)
{
    const gp_claim *held = find_held(work, printed);
    return held && held->place.placed && held->place.number == printed->place.number &&
           strcmp(held->place.date, printed->place.date) == 0 &&
           (!*held->place.date || held->place.slot == printed->place.slot);
}

/* A book's manifest speaks for the whole book, and a series' for its own dates. */
static bool is_spoken_for(const restorer *work, const gp_claim *held)
{
    return !*held->place.date || gp_seen_has(&work->dates, gp_hash_text(0, held->place.date));
}

static void count_changes(restorer *work)
{
    gp_recovery *job = work->job;
    gp_seen printed = {0};
    for (size_t i = 0; i < work->printed.count; i++) {
        job->restored += !is_in_place(work, &work->printed.items[i]);
        gp_seen_add(&printed, (uint64_t)work->printed.items[i].puzzle);
    }
    for (size_t i = 0; i < work->held.count; i++) {
        const gp_claim *held = &work->held.items[i];
        job->displaced += held->place.placed && is_spoken_for(work, held) &&
                          !gp_seen_has(&printed, (uint64_t)held->puzzle);
    }
    gp_seen_free(&printed);
}

static gp_status claim_entry(restorer *work, size_t index, gp_error *error)
{
    gp_recovery *job = work->job;
    const gp_claim *claim = &work->printed.items[index];
    const gp_claim *held = find_held(work, claim);
    if (!held) {
        gp_stored stored;
        GP_TRY(gp_store_get(&stored, work->store, claim->puzzle, error));
        job->shared += stored.edition[0] != '\0';
    }
    GP_TRY(gp_store_reorient(work->store, claim->puzzle, &job->manifest.entries.items[index].record,
                             job->edition.serial, error));
    bool keeps_order = job->manifest.is_series && is_in_place(work, claim);
    return gp_store_put_claim(work->store, job->edition.serial, keeps_order ? held : claim, error);
}

static gp_status write_claims(restorer *work, gp_error *error)
{
    for (size_t i = 0; i < work->held.count; i++) {
        gp_claim retired = work->held.items[i];
        retired.place.placed = false;
        retired.is_retired = true;
        if (is_spoken_for(work, &retired))
            GP_TRY(gp_store_put_claim(work->store, work->job->edition.serial, &retired, error));
    }
    for (size_t i = 0; i < work->printed.count; i++)
        GP_TRY(claim_entry(work, i, error));
    return GP_OK;
}

/* An edition that was given no name is called after its layout, as "PATH" or "PATH (2)". */
static void name_layout(gp_edition_request *request, restorer *work)
{
    char *name = gp_arena_strdup(&work->arena, work->job->manifest.edition);
    char *bracket = strrchr(name, '(');
    if (bracket && bracket > name &&
        strcmp(bracket + 1 + strspn(bracket + 1, "0123456789"), ")") == 0)
        bracket[-1] = '\0';
    const char *folder = work->kind == GP_EDITION_SERIES ? "newspapers" : "books";
    request->is_built_in =
        gp_resource_find(gp_arena_printf(&work->arena, "templates/%s/%s.yaml", folder, name));
    request->layout = gp_path_is_resolved(name) || request->is_built_in ? name : NULL;
}

/* If the layout has built another edition under this title, its next build asks which is meant. */
static gp_status add_build(const restorer *work, const gp_history *history, gp_error *error)
{
    const gp_manifest *manifest = &work->job->manifest;
    gp_build build = history->now;
    build.edition = work->job->edition.serial;
    build.digest = 0;
    build.gap = gap_of(manifest);
    GP_EACH_PAST (past, history) {
        if (past->build.edition != build.edition)
            continue;
        if (may_be_titled(work, past->build.title) || past->likeness != GP_UNLIKE)
            return GP_OK;
        build.path = build.in_project = ""; /* retitled since, and perhaps moved too */
    }
    build.is_chosen = *build.path;
    GP_EACH_PAST (past, history) {
        if (!*build.path || !past->is_here || !may_be_titled(work, past->build.title))
            continue;
        build.is_chosen = false;
        GP_TRY(gp_store_unchoose_build(work->store, past->build.serial, error));
    }
    if (*build.path)
        GP_TRY(gp_store_add_build(work->store, &build, error));
    /* A file outside this project may be the original of one that was copied into it. */
    bool may_be_elsewhere = !*build.in_project && (!*build.path || gp_path_is_resolved(build.path));
    build.path = "";
    build.is_chosen = false;
    return may_be_elsewhere && *build.title ? gp_store_add_build(work->store, &build, error)
                                            : GP_OK;
}

static gp_status remember_layout(restorer *work, gp_error *error)
{
    gp_edition_request request = {.kind = work->kind,
                                  .title = work->title.bare,
                                  .subtitle = work->title.subtitle,
                                  .puzzles =
                                      work->kind == GP_EDITION_BOOK ? (int)work->printed.count : 0};
    name_layout(&request, work);
    gp_history history;
    gp_status status = gp_history_read(&history, work->store, &request, error);
    if (status == GP_OK)
        status = add_build(work, &history, error);
    gp_history_free(&history);
    return status;
}

/* A client owns nothing, so its puzzles must be in their places in the series that it follows. */
static gp_status restore_client(restorer *work, gp_error *error)
{
    gp_recovery *job = work->job;
    const gp_manifest *manifest = &job->manifest;
    gp_edition *edition = &job->edition;
    GP_TRY(gp_store_edition_named(edition, work->store, manifest->follows, error));
    GP_TRY(read_held(work, error));
    const int64_t followed = edition->serial;
    for (size_t i = 0; i < work->printed.count; i++) {
        const gp_claim *printed = &work->printed.items[i];
        const gp_claim *held = find_held(work, printed);
        if (!held || !held->place.placed || strcmp(held->place.date, printed->place.date) != 0)
            return GP_FAIL(error, GP_REFUSED,
                           "this follows the series %s, which does not have its puzzle of %s; "
                           "recover that series' manifests first",
                           manifest->follows, printed->place.date);
    }
    GP_TRY(gp_store_edition_named(edition, work->store, manifest->edition, error));
    if (edition->follows != followed)
        GP_TRY(gp_edition_afresh(edition, work->store, manifest->edition, work->kind, error));
    edition->follows = followed;
    if (!edition->title[0])
        gp_text_copy(edition->title, sizeof edition->title, work->title.whole);
    GP_TRY(gp_store_save_edition(work->store, edition, error));
    GP_TRY(gp_recover_issues(job, work->store, error));
    return remember_layout(work, error);
}

static gp_status restore(restorer *work, gp_error *error)
{
    gp_recovery *job = work->job;
    gp_edition *edition = &job->edition;
    for (size_t i = 0; i < job->manifest.entries.count; i++)
        GP_TRY(store_entry(work, &job->manifest.entries.items[i], error));
    if (job->manifest.is_series && job->manifest.follows)
        return restore_client(work, error);
    GP_TRY(find_edition(work, error));
    count_changes(work);
    bool is_changed = job->restored || job->displaced;
    if (is_changed)
        GP_TRY(gp_edition_check_unlocked(edition, work->force, "changing its puzzles", error));
    if (job->displaced)
        GP_TRY(gp_edition_check_can_take_back(work->store, edition, NULL, NULL, work->force,
                                              "changing its puzzles", error));
    edition->kind = work->kind;
    if (!edition->title[0])
        gp_text_copy(edition->title, sizeof edition->title, work->title.whole);
    GP_TRY(gp_store_save_edition(work->store, edition, error));
    if (is_changed)
        GP_TRY(write_claims(work, error));
    if (job->manifest.is_series)
        GP_TRY(gp_recover_issues(job, work->store, error));
    return remember_layout(work, error);
}

static gp_status recover_one(gp_recovery *job, gp_store *store, bool force, gp_error *error)
{
    const gp_manifest *manifest = &job->manifest;
    restorer work = {job, store, force,
                     .kind = manifest->is_series ? GP_EDITION_SERIES : GP_EDITION_BOOK};
    work.title = gp_title_of(&work.arena, manifest->title, manifest->subtitle, 0);
    gp_status status = restore(&work, error);
    free(work.held.items);
    free(work.printed.items);
    gp_seen_free(&work.dates);
    gp_arena_free(&work.arena);
    return status;
}

static gp_status check_entries(const gp_manifest *manifest, gp_error *error)
{
    gp_seen puzzles = {0};
    gp_status status = manifest->is_series ? gp_check_issue_entries(manifest, error) : GP_OK;
    for (size_t i = 0; status == GP_OK && i < manifest->entries.count; i++) {
        const gp_manifest_entry *entry = &manifest->entries.items[i];
        bool is_out_of_turn =
            i && (manifest->is_series
                      ? !entry->slot && entry->number <= entry[-1].number
                      : entry->number <= entry[-1].number || entry->slot < entry[-1].slot);
        if (is_out_of_turn || !gp_seen_add(&puzzles, entry->record.identity.hash))
            status = GP_FAIL(error, GP_INVALID,
                             "number %d is out of order, or repeats a puzzle; use the manifest as "
                             "gridpress wrote it",
                             entry->number);
    }
    gp_seen_free(&puzzles);
    return status;
}

/* Manifests that agree leave nothing for a second reading of any to change. */
static gp_status check_still_true(const gp_recovery *job, gp_store *store,
                                  const gp_reporter *reporter, gp_error *error)
{
    gp_recovery again = {.manifest = job->manifest};
    GP_TRY(recover_one(&again, store, true, error));
    if (again.restored || again.displaced)
        return GP_FAIL(error, GP_REFUSED,
                       "another of these manifests gives the edition %s other puzzles in the same "
                       "places; recover only the one that was printed",
                       job->edition.name);
    return job->manifest.is_series ? gp_check_recovered_issues(job, store, reporter, error) : GP_OK;
}

static gp_status blame(const gp_recovery *job, gp_status status, gp_error *error)
{
    if (status != GP_OK)
        gp_error_prefix(error, "%s: ", job->manifest.path);
    return status;
}

static gp_status recover_all(gp_recovery *jobs, size_t count, gp_store *store, bool force,
                             const gp_reporter *reporter, gp_error *error)
{
    for (gp_recovery *job = jobs; job < jobs + count; job++) {
        GP_TRY(blame(job, check_entries(&job->manifest, error), error));
        GP_TRY(blame(job, recover_one(job, store, force, error), error));
    }
    for (const gp_recovery *job = jobs; job < jobs + count; job++)
        GP_TRY(blame(job, check_still_true(job, store, reporter, error), error));
    return GP_OK;
}

gp_status gp_recover(gp_recovery *jobs, size_t count, gp_store *store, bool force,
                     const gp_reporter *reporter, gp_error *error)
{
    GP_TRY(gp_store_begin(store, error));
    return gp_store_end(store, recover_all(jobs, count, store, force, reporter, error), error);
}
