#include "publish/book/as_printed.h"

#include "base/fence.h"
#include "editions/history.h"
#include "publish/book/stages.h"
#include "publish/book/symbols.h"

#include <string.h>

struct gp_as_printed {
    gp_book *book;
    GP_LIST(gp_record) records;
    GP_LIST(gp_place) places;
};

/* The layout that was typed, or else the last to have built the edition and to be there still. */
static gp_status open_layout(gp_book **out, gp_store *store, const gp_edition *edition,
                             const char *typed, gp_error *error)
{
    const gp_edition_request request = {.layout = typed};
    gp_history history;
    gp_status status = gp_history_read(&history, store, &request, error);
    const gp_past *chosen = gp_history_last(&history, typed);
    chosen = chosen && chosen->build.edition == edition->serial ? chosen : NULL;
    GP_EACH_PAST (past, &history)
        if (!chosen && past->build.edition == edition->serial && *past->build.path &&
            gp_history_fate(&history, past) != GP_FATE_GONE)
            chosen = past;
    if (status == GP_OK && chosen)
        status = gp_fence_check(chosen->build.path, error);
    if (status == GP_OK && chosen)
        status = gp_book_open(out, chosen->build.path, NULL, error);
    else if (status == GP_OK)
        status = GP_FAIL(error, GP_NOT_FOUND, "its layout is gone");
    gp_history_free(&history);
    return status;
}

static gp_status take(void *context, const gp_stored *stored, gp_error *error)
{
    (void)error;
    gp_as_printed *printed = context;
    GP_PUSH(&printed->records, stored->record);
    GP_PUSH(&printed->places, stored->place);
    return GP_OK;
}

static gp_status fill_sections(gp_as_printed *printed, gp_error *error)
{
    gp_manuscript *book = &printed->book->manuscript;
    const gp_place *places = printed->places.items;
    const size_t count = printed->places.count;
    size_t end = 0;
    bool agrees = true;
    for (size_t section = 0; agrees && section < book->layout.sections.count; section++) {
        const size_t first = end;
        const int stated = book->layout.sections.items[section].count;
        gp_content_add_section(&book->content);
        for (; end < count && places[end].slot == (int)section; end++)
            GP_TRY(
                gp_content_add(&book->content, &book->layout, &printed->records.items[end], error));
        agrees = end > first && (!stated || (size_t)stated == end - first);
    }
    if (!agrees || end < count)
        return GP_FAIL(error, GP_REFUSED, "the sections of %s have changed since it was built",
                       printed->book->typed);
    return GP_OK;
}

static gp_status dress(gp_as_printed *printed, gp_colouring colouring, gp_error *error)
{
    gp_manuscript *book = &printed->book->manuscript;
    GP_TRY(fill_sections(printed, error));
    if (colouring != GP_SHOWN_AS_PRINTED)
        book->design.look.in_colour = colouring == GP_SHOWN_IN_COLOUR;
    book->layout.labels[GP_LABEL_QR] = false;
    return gp_manuscript_finish(book, error);
}

gp_status gp_as_printed_open(gp_as_printed **out, gp_store *store, const char *typed,
                             gp_colouring colouring, gp_error *error)
{
    *out = NULL;
    gp_edition edition;
    GP_TRY(gp_edition_find(&edition, store, typed, error));
    if (edition.kind != GP_EDITION_BOOK)
        return GP_OK;
    gp_as_printed *printed = gp_alloc(1, sizeof *printed);
    gp_filter filter = GP_FILTER_INIT;
    filter.edition = edition.serial;
    gp_status status = open_layout(&printed->book, store, &edition, typed, error);
    if (status == GP_OK)
        status = gp_store_each(store, &filter, take, printed, error);
    if (status == GP_OK)
        status = dress(printed, colouring, error);
    if (status == GP_OK)
        *out = printed;
    else
        gp_as_printed_free(printed);
    return status;
}

void gp_as_printed_free(gp_as_printed *printed)
{
    if (!printed)
        return;
    gp_book_free(printed->book);
    free(printed->records.items);
    free(printed->places.items);
    free(printed);
}

const gp_book_puzzle *gp_as_printed_puzzle(const gp_manuscript **book, const gp_as_printed *printed,
                                           const gp_stored *stored)
{
    *book = &printed->book->manuscript;
    const gp_content *content = &(*book)->content;
    const size_t slot = (size_t)stored->place.slot;
    if (!stored->place.placed || slot >= content->sections.count)
        return NULL;
    for (size_t i = content->sections.items[slot].first; i < content->sections.items[slot].end; i++)
        if (printed->places.items[i].number == stored->place.number)
            return &content->puzzles.items[i];
    return NULL;
}

bool gp_as_printed_find(gp_grid_style *style, gp_grid_view views[2], const gp_as_printed *printed,
                        const gp_stored *stored)
{
    const gp_manuscript *book;
    const gp_book_puzzle *puzzle = gp_as_printed_puzzle(&book, printed, stored);
    if (!puzzle)
        return false;
    *style = gp_puzzle_style(book, puzzle);
    views[0] = gp_role_view(book, puzzle, GP_ROLE_PUZZLE);
    views[1] = gp_role_view(book, puzzle, GP_ROLE_SOLUTION);
    return true;
}
