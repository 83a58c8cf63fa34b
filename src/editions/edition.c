#include "editions/edition.h"

#include "base/file.h"
#include "base/text.h"
#include "editions/readings.h"

#include <string.h>

/* A request beside what its layout could mean. */
typedef struct hearing {
    gp_history history;
    gp_readings readings;
    const gp_edition_request *request;
} hearing;

static gp_status open_hearing(hearing *hear, gp_store *store, const gp_edition_request *request,
                              gp_error *error)
{
    *hear = (hearing){.request = request};
    GP_TRY(gp_history_read(&hear->history, store, request, error));
    return gp_readings_of(&hear->readings, &hear->history, error);
}

static gp_status close_hearing(hearing *hear, gp_status status)
{
    free(hear->readings.list.items);
    gp_history_free(&hear->history);
    return status;
}

static gp_status describe_new(gp_edition *out, const char *name, gp_edition_kind kind,
                              gp_error *error)
{
    if (!name[strspn(name, " \t")] || strlen(name) >= sizeof out->name)
        return GP_FAIL(error, GP_INVALID,
                       "an edition's name must have from 1 to %d bytes; give one with --edition",
                       GP_EDITION_NAME_SIZE - 1);
    *out = (gp_edition){.kind = kind};
    gp_text_copy(out->name, sizeof out->name, name);
    return GP_OK;
}

gp_status gp_edition_afresh(gp_edition *out, gp_store *store, const char *name,
                            gp_edition_kind kind, gp_error *error)
{
    gp_arena arena = {0};
    const char *tried = name;
    gp_status status = gp_store_edition_named(out, store, tried, error);
    for (int number = 2; status == GP_OK && out->serial; number++) {
        tried = gp_arena_printf(&arena, "%s (%d)", name, number);
        status = gp_store_edition_named(out, store, tried, error);
    }
    if (status == GP_OK)
        status = describe_new(out, tried, kind, error);
    gp_arena_free(&arena);
    return status;
}

/* It takes the name that the layout states, unless that is another edition's. */
static gp_status begin_another(gp_edition *out, const hearing *hear, gp_error *error)
{
    const gp_build *now = &hear->history.now;
    const char *name = *now->stated && !hear->readings.stated.serial ? now->stated : now->path;
    return gp_edition_afresh(out, hear->history.store, name, hear->request->kind, error);
}

/* A layout that states an edition, and is at peace with it, begins another by stating another. */
static bool may_begin_another(const hearing *hear)
{
    return !hear->readings.stated.serial || hear->readings.doubt;
}

static gp_status ask(hearing *hear, const gp_reading *doubt, gp_error *error)
{
    return gp_ask(&hear->history, &hear->readings, doubt, may_begin_another(hear), error);
}

/* Whether the layout has built the edition, or is all that is left of those that have. */
static bool is_heir_to(gp_history *history, const gp_edition *edition)
{
    bool has_rival = false;
    GP_EACH_PAST (past, history) {
        if (past->build.edition != edition->serial)
            continue;
        if (past->is_here)
            return true;
        has_rival |= gp_history_fate(history, past) != GP_FATE_GONE;
    }
    return !has_rival;
}

/* A flag is taken at its word, unless it would print another book's puzzles under a new title. */
static gp_status resolve_by_flag(gp_edition *out, hearing *hear, gp_error *error)
{
    const gp_edition_request *request = hear->request;
    const char *name = request->answer.name;
    GP_TRY(gp_history_find(out, &hear->history, name, error));
    if (!out->serial) {
        const char *path = hear->history.now.path;
        bool is_own_path = gp_path_is_resolved(path) && gp_path_same_file(name, path);
        return describe_new(out, is_own_path ? path : name, request->kind, error);
    }
    if (request->answer.joins || !request->layout || out->kind != request->kind ||
        gp_reading_for(&hear->readings, out->serial) || gp_has_borne_title(&hear->history, out) ||
        is_heir_to(&hear->history, out))
        return GP_OK;
    return ask(hear, &(gp_reading){*out, GP_GROUND_JOINED, NULL}, error);
}

/* A draft changes no book and remembers no answer, so it passes over one that a flag has named. */
static bool passes_over_doubt(const hearing *hear)
{
    const gp_reading *doubt = hear->readings.doubt;
    return hear->request->is_draft && !*hear->history.now.stated && doubt && doubt->past &&
           !doubt->past->build.is_chosen;
}

static gp_status resolve_by_layout(gp_edition *out, hearing *hear, gp_error *error)
{
    const gp_edition_request *request = hear->request;
    const gp_readings *readings = &hear->readings;
    if (request->answer.is_new && !may_begin_another(hear))
        return GP_FAIL(error, GP_INVALID,
                       "%s: the layout names its edition; to begin another, change that name and "
                       "leave out --new-edition",
                       request->layout);
    const gp_reading *doubt = readings->doubt;
    const bool is_passed_over = passes_over_doubt(hear);
    if (request->answer.is_new || !readings->list.count ||
        (is_passed_over && doubt == readings->list.items))
        return begin_another(out, hear, error);
    /* An edition of another kind is no choice to offer. */
    if (doubt && !is_passed_over &&
        (doubt->edition.kind == request->kind || doubt->ground != GP_GROUND_JOINED))
        return ask(hear, doubt, error);
    *out = readings->list.items[0].edition;
    return GP_OK;
}

static gp_status resolve(gp_edition *out, hearing *hear, gp_error *error)
{
    const gp_edition_request *request = hear->request;
    const gp_answer *answer = &request->answer;
    if (answer->name && answer->is_new)
        return GP_FAIL(error, GP_USAGE, "give --edition or --new-edition, not both");
    if (!answer->name && (!request->layout || answer->joins))
        return GP_FAIL(error, GP_USAGE, "the edition needs a name; give one with --edition");
    bool is_flagged = answer->name && !gp_history_is_circular(&hear->history, answer->name);
    GP_TRY(is_flagged ? resolve_by_flag(out, hear, error) : resolve_by_layout(out, hear, error));
    if (out->kind == request->kind || out->kind == GP_EDITION_CATALOGUE)
        return GP_OK;
    const char *kind = gp_edition_kind_names[out->kind];
    if (request->kind == GP_EDITION_CATALOGUE)
        return GP_FAIL(error, GP_REFUSED, "the edition %s is a %s; choose another name", out->name,
                       kind);
    return GP_FAIL(error, GP_REFUSED,
                   "the edition %s is a %s, not a %s; give another name with --edition", out->name,
                   kind, gp_edition_kind_names[request->kind]);
}

gp_status gp_edition_resolve(gp_edition *out, gp_store *store, const gp_edition_request *request,
                             gp_error *error)
{
    hearing hear;
    gp_status status = open_hearing(&hear, store, request, error);
    return close_hearing(&hear, status == GP_OK ? resolve(out, &hear, error) : status);
}

/* The build whose layout the request's may have been: one that is gone, and the most like it. */
static const gp_past *find_forerunner(gp_history *history, int64_t edition)
{
    const gp_past *best = NULL;
    GP_EACH_PAST (past, history) {
        if (past->build.edition != edition)
            continue;
        if (past->is_here)
            return NULL;
        bool is_better = !best || past->likeness > best->likeness ||
                         (past->build.digest && past->build.digest == history->now.digest);
        bool is_replaced = past->is_copied && strcmp(past->build.path, history->now.path) == 0;
        if (is_better && (is_replaced || gp_history_fate(history, past) == GP_FATE_GONE))
            best = past;
    }
    return best;
}

/* A flag serves one build, unless it answers a question, says what would be meant anyway, or gives
 * the layout an edition that has no other. */
static bool is_lasting(hearing *hear, const gp_edition *edition)
{
    const gp_answer *answer = &hear->request->answer;
    const gp_readings *readings = &hear->readings;
    const gp_build *now = &hear->history.now;
    if (!answer->name || answer->joins || gp_reading_for(readings, edition->serial))
        return true;
    if (readings->list.count && !readings->doubt)
        return false;
    if (edition->kind == GP_EDITION_CATALOGUE || find_forerunner(&hear->history, edition->serial))
        return true;
    if (readings->doubt)
        return readings->doubt->ground != GP_GROUND_FLAGGED && !*now->stated;
    return strcmp(edition->name, *now->stated ? now->stated : now->path) == 0;
}

/* An edition keeps its title for as long as another of its layouts bears it. */
static bool keeps_title(gp_history *history, const gp_edition *edition)
{
    GP_EACH_PAST (past, history)
        if (past->build.edition == edition->serial && !past->is_here && !past->is_copied &&
            strcmp(past->build.title, edition->title) == 0 &&
            gp_history_fate(history, past) != GP_FATE_GONE)
            return true;
    return edition->kind == GP_EDITION_SERIES && !*history->now.title;
}

/* A layout that is gone is forgotten only when this one is known to be it. Otherwise it may yet
 * turn up under another name, and this be a second format. */
static bool is_superseded(const gp_past *past, const gp_past *forerunner, const gp_build *build)
{
    if (past->build.edition != build->edition)
        return false;
    if (past == forerunner)
        return (past->is_copied && strcmp(past->build.path, build->path) == 0) ||
               !past->build.digest || past->build.digest == build->digest;
    return past->is_here || (!*past->build.path && past->likeness != GP_UNLIKE);
}

static gp_status remember(gp_history *history, const gp_build *build, gp_error *error)
{
    const gp_past *forerunner = find_forerunner(history, build->edition);
    GP_EACH_PAST (past, history) {
        bool is_replaced = is_superseded(past, forerunner, build);
        bool is_retitled =
            past->likeness == GP_UNLIKE && strcmp(past->build.path, build->path) == 0;
        if (is_replaced && !is_retitled)
            GP_TRY(gp_store_forget_build(history->store, past->build.serial, error));
        else if (is_replaced || past == forerunner ||
                 (past->is_here && build->is_chosen && past->likeness == GP_ALIKE))
            GP_TRY(gp_store_unchoose_build(history->store, past->build.serial, error));
    }
    for (size_t i = 0; i < history->former.count; i++) {
        const gp_past *former = &history->former.items[i];
        if (former->build.edition == build->edition && former->likeness != GP_UNLIKE &&
            (former->is_here || former->build.digest == build->digest))
            GP_TRY(gp_store_forget_build(history->store, former->build.serial, error));
    }
    return gp_store_add_build(history->store, build, error);
}

static gp_status save(gp_edition *edition, hearing *hear, gp_error *error)
{
    gp_history *history = &hear->history;
    gp_build build = history->now;
    build.is_chosen = is_lasting(hear, edition);
    edition->kind = hear->request->kind;
    if (!keeps_title(history, edition))
        gp_text_copy(edition->title, sizeof edition->title, build.title);
    GP_TRY(gp_store_save_edition(history->store, edition, error));
    build.edition = edition->serial;
    return hear->request->layout ? remember(history, &build, error) : GP_OK;
}

gp_status gp_edition_save(gp_edition *edition, gp_store *store, const gp_edition_request *request,
                          gp_error *error)
{
    hearing hear;
    gp_status status = open_hearing(&hear, store, request, error);
    return close_hearing(&hear, status == GP_OK ? save(edition, &hear, error) : status);
}

gp_status gp_edition_check_unlocked(const gp_edition *edition, bool force, const char *change,
                                    gp_error *error)
{
    if (edition->locked && !force)
        return GP_FAIL(error, GP_REFUSED, "the edition %s is locked as printed; %s needs --force",
                       edition->name, change);
    return GP_OK;
}

gp_status gp_edition_check_can_take_back(gp_store *store, const gp_edition *edition,
                                         const char *first, const char *last, bool force,
                                         const char *change, gp_error *error)
{
    GP_TRY(gp_edition_check_unlocked(edition, force, change, error));
    gp_edition client;
    GP_TRY(gp_store_locked_client(&client, store, edition->serial, first, last, error));
    if (client.serial && !force)
        return GP_FAIL(
            error, GP_REFUSED,
            "the series %s has a client, %s, that is locked as printed; %s needs --force",
            edition->name, client.name, change);
    return GP_OK;
}
