#include "editions/readings.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>

enum {
    MOST_TO_OFFER = 4 /* a layout may have been built under a new name every week */
};

static bool is_in_play(const gp_history *history, const gp_past *past)
{
    return past->build.kind == history->request->kind;
}

static bool states_the_same(const gp_history *history, const gp_past *past)
{
    return strcmp(past->build.stated, history->now.stated) == 0;
}

const gp_reading *gp_reading_for(const gp_readings *readings, int64_t edition)
{
    for (size_t i = 0; i < readings->list.count; i++)
        if (readings->list.items[i].edition.serial == edition)
            return &readings->list.items[i];
    return NULL;
}

static void add_edition(gp_readings *out, const gp_edition *edition, gp_ground ground,
                        const gp_past *past)
{
    if (!gp_reading_for(out, edition->serial))
        GP_PUSH(&out->list, (gp_reading){*edition, ground, past});
}

static gp_status add_past(gp_readings *out, const gp_history *history, const gp_past *past,
                          gp_ground ground, gp_error *error)
{
    gp_edition edition;
    GP_TRY(gp_store_edition_named(&edition, history->store, past->build.name, error));
    add_edition(out, &edition, ground, past);
    return GP_OK;
}

/* A book always prints a title, so to give none is to give another. A series need not. */
bool gp_has_borne_title(const gp_history *history, const gp_edition *edition)
{
    if (edition->kind != GP_EDITION_BOOK && (!*edition->title || !*history->now.title))
        return true;
    GP_EACH_PAST (past, history)
        if (past->build.edition == edition->serial && past->likeness != GP_UNLIKE)
            return true;
    return strcmp(edition->title, history->now.title) == 0;
}

/* The layout's last build without a flag, or as an answer. */
static const gp_past *last_chosen(const gp_history *history)
{
    GP_EACH_PAST (past, history)
        if (past->is_here && past->build.is_chosen && is_in_play(history, past))
            return past;
    return NULL;
}

/* The build that this one repeats. A title that is only nearly the same continues the last. */
static const gp_past *find_usual(const gp_history *history)
{
    GP_EACH_PAST (past, history)
        if (past->is_here && past->build.is_chosen && is_in_play(history, past) &&
            past->likeness == GP_ALIKE && states_the_same(history, past))
            return past;
    const gp_past *last = last_chosen(history);
    return last && last->likeness != GP_UNLIKE && states_the_same(history, last) ? last : NULL;
}

/* A try under another name puts no doubt on the edition that is named after the layout, unless it
 * has been printed or another layout shares it. */
static bool is_trial(const gp_history *history, const gp_past *tried, const gp_past *usual)
{
    GP_EACH_PAST (past, history)
        if (past->build.edition == tried->build.edition && !past->is_here)
            return false;
    const char *file = gp_path_name(history->now.path);
    return !tried->build.is_locked && gp_starts_with(gp_path_name(usual->build.name), file);
}

static gp_status add_flagged(gp_readings *out, const gp_history *history, const gp_past *usual,
                             gp_error *error)
{
    GP_EACH_PAST (past, history) {
        if (past == usual || *history->now.stated || out->list.count >= MOST_TO_OFFER)
            break;
        if (past->is_here && !past->build.is_chosen && is_in_play(history, past) &&
            past->likeness != GP_UNLIKE && !(usual && is_trial(history, past, usual)))
            GP_TRY(add_past(out, history, past, GP_GROUND_FLAGGED, error));
    }
    return GP_OK;
}

/* Of the volumes that one file has built under one title, only the last can have moved. */
static bool is_superseded(const gp_history *history, const gp_past *earlier)
{
    GP_EACH_PAST (past, history)
        if (past->build.is_chosen && !earlier->build.is_chosen &&
            past->build.serial > earlier->build.serial && *past->build.path &&
            strcmp(past->build.path, earlier->build.path) == 0 && past->likeness != GP_UNLIKE)
            return true;
    return false;
}

static bool was_named_in_format_1(const gp_build *build)
{
    return !*build->path && build->gap == GP_GAP_PLAIN_SUBTITLE;
}

/* A layout that is known can still have been written over with another, byte for byte. One that
 * states an edition can continue only a layout that stated none. Books with no title have only
 * their bytes to be known by, unless one is in print. */
static bool may_have_come_from(const gp_history *history, const gp_past *past, const gp_past *usual)
{
    const gp_build *now = &history->now;
    bool has_its_bytes = now->digest && now->digest == past->build.digest;
    if (usual)
        return has_its_bytes && now->digest != usual->build.digest;
    if (*now->stated)
        return !*past->build.stated && !was_named_in_format_1(&past->build);
    bool is_nameless = !*now->title && past->build.kind == GP_EDITION_BOOK;
    return !is_nameless || has_its_bytes || past->build.is_locked || past->is_copied;
}

static gp_status add_moved(gp_readings *out, gp_history *history, const gp_past_list *builds,
                           const gp_past *usual, gp_error *error)
{
    for (size_t i = 0; i < builds->count; i++) {
        const gp_past *past = &builds->items[i];
        bool is_alike = past->likeness != GP_UNLIKE;
        if (past->is_here || !is_in_play(history, past) || !(is_alike || *history->now.stated) ||
            !may_have_come_from(history, past, usual) || is_superseded(history, past))
            continue;
        gp_fate fate = gp_history_fate(history, past);
        if (is_alike && past->is_copied && strcmp(past->build.path, history->now.path) == 0)
            GP_TRY(add_past(out, history, past, GP_GROUND_COPIED, error));
        else if (fate == GP_FATE_RESTATED)
            GP_TRY(add_past(out, history, past, GP_GROUND_RESTATED, error));
        else if (is_alike && fate != GP_FATE_STANDS)
            GP_TRY(add_past(out, history, past, GP_GROUND_MOVED, error));
    }
    return GP_OK;
}

/* The layout has changed since it was last built. To change one stated name for another is to
 * state another edition, but it may be a slip if the book is printed and keeps its title. */
static gp_status add_changed(gp_readings *out, const gp_history *history, gp_error *error)
{
    const gp_past *last = last_chosen(history);
    GP_EACH_PAST (past, history)
        if (!last && past->is_here && is_in_play(history, past) && !*past->build.stated)
            last = past;
    if (!last)
        return GP_OK;
    bool is_alike = last->likeness != GP_UNLIKE;
    bool is_stated = last->build.edition == out->stated.serial;
    bool is_renamed =
        *last->build.stated && *history->now.stated && !states_the_same(history, last);
    if (is_stated ? is_alike : is_renamed && !(is_alike && last->build.is_locked))
        return GP_OK;
    return add_past(out, history, last, is_alike ? GP_GROUND_RESTATED : GP_GROUND_RETITLED, error);
}

/* The layout's full path is the name of its own edition, unless puzzles were imported under it. */
static gp_status add_namesake(gp_readings *out, const gp_history *history, gp_error *error)
{
    const char *const names[] = {history->request->layout, history->now.path};
    for (size_t i = 0; i < GP_COUNT_OF(names); i++) {
        gp_edition edition;
        GP_TRY(gp_store_edition_named(&edition, history->store, names[i], error));
        bool is_others =
            edition.kind == history->request->kind && strcmp(names[i], history->now.path) != 0;
        if (edition.serial && (is_others || edition.kind == GP_EDITION_CATALOGUE))
            add_edition(out, &edition, GP_GROUND_NAMESAKE, NULL);
    }
    return GP_OK;
}

/* `edition:` may be another layout's path, which like any file is looked for beside this one. */
static gp_status find_stated(gp_edition *out, const gp_history *history, gp_error *error)
{
    GP_TRY(gp_store_edition_named(out, history->store, history->now.stated, error));
    char *folder = gp_path_folder(history->now.path);
    char *beside = gp_path_join(folder, history->now.stated);
    gp_status status = out->serial ? GP_OK : gp_history_find(out, history, beside, error);
    free(beside);
    free(folder);
    GP_TRY(status);
    return out->serial ? GP_OK : gp_history_find(out, history, history->now.stated, error);
}

/* A layout that kept its `edition:` but was answered as another book passes both to its copies. */
static gp_status add_alias(gp_readings *out, const gp_history *history, gp_error *error)
{
    GP_EACH_PAST (past, history)
        if (past->build.is_chosen && is_in_play(history, past) && past->likeness != GP_UNLIKE &&
            states_the_same(history, past))
            GP_TRY(add_past(out, history, past, GP_GROUND_SETTLED, error));
    return GP_OK;
}

static gp_status add_all(gp_readings *out, gp_history *history, gp_error *error)
{
    if (*history->now.stated)
        GP_TRY(find_stated(&out->stated, history, error));
    const gp_past *usual = find_usual(history);
    if (usual)
        GP_TRY(add_past(out, history, usual, GP_GROUND_SETTLED, error));
    if (!out->stated.serial) {
        GP_TRY(add_moved(out, history, &history->past, usual, error));
        GP_TRY(add_moved(out, history, &history->former, usual, error));
    }
    GP_TRY(add_flagged(out, history, usual, error));
    if (usual)
        return GP_OK;
    GP_TRY(add_changed(out, history, error));
    if (!out->stated.serial)
        return add_namesake(out, history, error);
    bool is_known = gp_has_borne_title(history, &out->stated);
    add_edition(out, &out->stated, is_known ? GP_GROUND_SETTLED : GP_GROUND_JOINED, NULL);
    return is_known ? GP_OK : add_alias(out, history, error);
}

gp_status gp_readings_of(gp_readings *out, gp_history *history, gp_error *error)
{
    *out = (gp_readings){0};
    if (history->request->layout)
        GP_TRY(add_all(out, history, error));
    for (size_t i = 0; !out->doubt && i < out->list.count; i++)
        if (out->list.items[i].ground != GP_GROUND_SETTLED)
            out->doubt = &out->list.items[i];
    return GP_OK;
}
