/* Putting a doubt, and the readings that it leaves, into words. */
#include "editions/readings.h"

#include <string.h>

static const char *quoted(gp_arena *arena, const char *title)
{
    return *title ? gp_arena_printf(arena, "\"%.200s\"", title) : "none";
}

static const char *tell_move(gp_history *history, const gp_reading *doubt)
{
    gp_arena *arena = &history->arena;
    const gp_build *then = &doubt->past->build;
    const char *what = *then->title
                           ? quoted(arena, then->title)
                           : gp_arena_printf(arena, "a %s", gp_edition_kind_names[then->kind]);
    if (!*then->path)
        return gp_arena_printf(arena, "%s was built before as the edition %s", what, then->name);
    bool is_gone = gp_history_fate(history, doubt->past) == GP_FATE_GONE;
    return gp_arena_printf(arena, "%s was built before from %s, which %s", what, then->path,
                           is_gone ? "is gone" : "has been rewritten");
}

static const char *account_of(gp_history *history, const gp_reading *doubt)
{
    gp_arena *arena = &history->arena;
    const gp_build *now = &history->now;
    const char *name = doubt->edition.name;
    switch (doubt->ground) {
    case GP_GROUND_MOVED:
        return tell_move(history, doubt);
    case GP_GROUND_COPIED:
        return gp_arena_printf(arena, "this folder is a copy of the one that built %s", name);
    case GP_GROUND_RETITLED:
        return gp_arena_printf(arena, "the title has changed from %s to %s",
                               quoted(arena, doubt->past->build.title), quoted(arena, now->title));
    case GP_GROUND_RESTATED:
        return gp_arena_printf(arena, "the edition was %s until now, and the layout states %s",
                               name, quoted(arena, now->stated));
    case GP_GROUND_FLAGGED:
        return gp_arena_printf(arena, "it has been built as the edition %s", name);
    case GP_GROUND_NAMESAKE:
        return gp_arena_printf(arena, "there is an edition called %s, which it has not built",
                               name);
    default:
        return gp_arena_printf(arena, "its title is %s, and that of the edition %s is %s",
                               quoted(arena, now->title), name,
                               quoted(arena, doubt->edition.title));
    }
}

/* The layout's path as it was typed is shorter than a name, where it leads to the same edition. */
static const char *shortest_name(const gp_history *history, const gp_edition *edition)
{
    gp_edition found;
    const char *typed = history->request->layout;
    bool is_enough = gp_history_find(&found, history, typed, NULL) == GP_OK &&
                     found.serial == edition->serial && !gp_history_is_circular(history, typed);
    return is_enough && strlen(typed) < strlen(edition->name) ? typed : edition->name;
}

static void offer(gp_question *question, const gp_history *history, const gp_reading *reading,
                  bool joins)
{
    gp_arena *arena = &question->arena;
    const gp_edition *edition = &reading->edition;
    const char *kind = gp_edition_kind_names[history->request->kind];
    const char *title =
        *edition->title ? gp_arena_printf(arena, ", %s", quoted(arena, edition->title)) : "";
    const char *meaning =
        gp_arena_printf(arena, "the same %s%s, with the puzzles%s of %s%s", kind, title,
                        edition->kind == GP_EDITION_SERIES ? " and numbers" : "", edition->name,
                        edition->locked ? " (locked)" : "");
    const char *name = gp_arena_strdup(arena, shortest_name(history, edition));
    GP_PUSH(&question->choices, (gp_choice){meaning, {.name = name, .joins = joins}});
}

static void offer_all(gp_question *question, const gp_history *history, const gp_readings *readings,
                      const gp_reading *doubt, bool offers_new)
{
    const gp_edition_kind kind = history->request->kind;
    gp_question_free(question);
    offer(question, history, doubt, !gp_reading_for(readings, doubt->edition.serial));
    for (size_t i = 0; i < readings->list.count; i++) {
        const gp_reading *reading = &readings->list.items[i];
        bool serves =
            reading->edition.kind == kind || reading->edition.kind == GP_EDITION_CATALOGUE;
        if (reading != doubt && serves)
            offer(question, history, reading, false);
    }
    const char *meaning = kind == GP_EDITION_SERIES
                              ? "another series, with new puzzles and numbers of its own"
                              : "another book, with new puzzles";
    if (offers_new)
        GP_PUSH(&question->choices, (gp_choice){meaning, {.is_new = true}});
}

gp_status gp_ask(gp_history *history, const gp_readings *readings, const gp_reading *doubt,
                 bool offers_new, gp_error *error)
{
    if (history->request->question)
        offer_all(history->request->question, history, readings, doubt, offers_new);
    return GP_FAIL(error, GP_REFUSED, "%s: %s; say which is meant (the answer is remembered)",
                   history->request->layout, account_of(history, doubt));
}
