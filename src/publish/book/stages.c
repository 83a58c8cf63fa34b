#include "publish/book/stages.h"

#include "config/levels.h"
#include "editions/supply_swap.h"
#include "publish/book/demands.h"
#include "publish/book/dummy.h"
#include "publish/book/fingerprint.h"
#include "publish/book/press.h"
#include "publish/templates.h"

gp_book *gp_book_new(const char *path, const gp_reporter *reporter)
{
    gp_book *book = gp_alloc(1, sizeof *book);
    book->typed = gp_arena_strdup(&book->arena, path);
    book->reporter = reporter;
    return book;
}

static void drop_plan(gp_book *book)
{
    gp_plan_free(&book->plan);
    gp_plan_free(&book->solutions);
    book->has_plan = false;
}

void gp_book_free(gp_book *book)
{
    if (!book)
        return;
    drop_plan(book);
    gp_manuscript_free(&book->manuscript);
    gp_supply_free(&book->supply);
    free(book->favourites.items);
    free(book->spurned.items);
    gp_layout_free(&book->chosen_for);
    gp_arena_free(&book->choice_arena);
    gp_arena_free(&book->arena);
    free(book);
}

static gp_status read_layout(gp_book *book, gp_document *document, gp_error *error)
{
    gp_manuscript *manuscript = &book->manuscript;
    GP_TRY(gp_layout_read(&manuscript->layout, document, book->reporter, error));
    GP_TRY(gp_frame_check(&manuscript->layout, 0, error));
    GP_TRY(gp_design_make(&manuscript->design, &manuscript->layout, error));
    return gp_levels_load(&book->levels, book->reporter, error);
}

gp_status gp_book_open(gp_book **out, const char *layout, const gp_reporter *reporter,
                       gp_error *error)
{
    gp_book *book = gp_book_new(layout, reporter);
    gp_document *document;
    gp_status status =
        gp_template_open(&document, &book->is_built_in, GP_BOOK_TEMPLATES, layout, reporter, error);
    if (status == GP_OK)
        status = read_layout(book, document, error);
    if (status != GP_OK) {
        gp_book_free(book);
        book = NULL;
    }
    *out = book;
    return status;
}

/* Empties the manuscript of all but its content. */
static void drop_look(gp_book *book)
{
    gp_manuscript *manuscript = &book->manuscript;
    const gp_content content = manuscript->content;
    drop_plan(book);
    manuscript->content = (gp_content){0};
    if (!book->chosen_for.document) {
        book->chosen_for = manuscript->layout;
        manuscript->layout = (gp_layout){0};
    }
    gp_manuscript_free(manuscript);
    *manuscript = (gp_manuscript){.content = content};
}

gp_status gp_book_revise(gp_book *book, const char *text, size_t length, gp_error *error)
{
    drop_look(book);
    gp_document *document;
    GP_TRY(gp_document_parse_file(&document, book->typed, text, length, error));
    book->manuscript.layout.document = document; /* for gp_book_blame() */
    GP_TRY(gp_template_extend(document, GP_BOOK_TEMPLATES, book->reporter, error));
    return read_layout(book, document, error);
}

static gp_status check_dummy(void *context, gp_error *error)
{
    gp_book *book = context;
    return gp_dummy_check(&book->manuscript, book->demands, error);
}

/* What the supply has chosen and generated stays. */
static void brief_supply(gp_book *book, const gp_book_options *options)
{
    const gp_layout *layout = &book->manuscript.layout;
    bool has_title = gp_node_find(layout->document->root, "title");
    gp_supply *supply = &book->supply;
    supply->store = options->store;
    supply->levels = &book->levels;
    supply->request = (gp_edition_request){.kind = GP_EDITION_BOOK,
                                           .layout = book->typed,
                                           .is_built_in = book->is_built_in,
                                           .is_draft = options->draft,
                                           .title = has_title ? layout->title : NULL,
                                           .subtitle = layout->subtitle,
                                           .stated = layout->edition,
                                           .puzzles = supply->request.puzzles,
                                           .answer = options->answer,
                                           .question = options->question};
    supply->grading = layout->grading;
    supply->seed = options->seed;
    supply->jobs = options->jobs;
    supply->timeout = options->timeout;
    supply->draft = options->draft;
    supply->no_generate = options->no_generate;
    supply->force = options->force;
    supply->spurned = &book->spurned;
    supply->reporter = book->reporter;
    supply->before_generating = options->is_preview ? NULL : check_dummy;
    supply->context = book;
    book->manuscript.draft = options->draft;
}

static gp_status fill_manuscript(gp_book *book, gp_error *error)
{
    gp_manuscript *manuscript = &book->manuscript;
    const gp_layout *layout = &manuscript->layout;
    const gp_demand *demands = book->demands;
    for (size_t i = 0; i < layout->sections.count; i++) {
        gp_content_add_section(&manuscript->content);
        for (int k = 0; k < demands[i].count; k++)
            GP_TRY(gp_content_add(&manuscript->content, layout, demands[i].records[k], error));
    }
    GP_TRY(gp_manuscript_finish(manuscript, error));
    return gp_content_study(&manuscript->content, layout, &book->levels, book->supply.timeout,
                            book->reporter, error);
}

static gp_status gather(gp_book *book, gp_error *error)
{
    gp_manuscript *manuscript = &book->manuscript;
    const gp_layout *layout = &manuscript->layout;
    drop_plan(book);
    gp_manuscript_empty(manuscript);
    gp_layout_free(&book->chosen_for);
    gp_arena_free(&book->choice_arena);
    GP_TRY(gp_layout_demands(&book->demands, &book->choice_arena, layout, &book->levels,
                             book->reporter, error));
    if (book->favoured_by != book->fingerprint)
        book->favourites.count = 0;
    GP_TRY(gp_supply_book(&book->supply, book->demands, layout->sections.count, &book->favourites,
                          error));
    return fill_manuscript(book, error);
}

gp_status gp_book_choose(gp_book *book, const gp_book_options *options, gp_error *error)
{
    const uint64_t fingerprint = gp_layout_fingerprint(&book->manuscript.layout);
    brief_supply(book, options);
    bool is_stale = !book->has_choice || fingerprint != book->fingerprint;
    if (!is_stale)
        GP_TRY(gp_supply_check_book(&is_stale, &book->supply, error));
    if (!is_stale)
        return book->has_plan ? GP_OK : gp_manuscript_finish(&book->manuscript, error);
    book->choices++;
    book->fingerprint = fingerprint;
    gp_status status = gather(book, error);
    book->has_choice = status == GP_OK;
    return status;
}

gp_status gp_book_swap(gp_book *book, size_t index, uint64_t seed, gp_error *error)
{
    const gp_record old = *book->manuscript.content.puzzles.items[index].record;
    GP_TRY(gp_supply_swap_chosen(&book->supply, index, seed, error));
    GP_PUSH(&book->spurned, old);
    drop_plan(book);
    gp_manuscript_empty(&book->manuscript);
    book->choices++;
    gp_status status = fill_manuscript(book, error);
    book->has_choice = status == GP_OK;
    return status;
}

gp_status gp_book_lay_out(gp_book *book, gp_error *error)
{
    const gp_layout *layout = &book->manuscript.layout;
    if (book->has_plan)
        return GP_OK;
    drop_plan(book);
    GP_TRY(gp_plan_make(&book->plan, &book->manuscript, error));
    GP_TRY(gp_frame_check(layout, (int)book->plan.pages.count, error));
    if (layout->solutions == GP_SOLUTIONS_SEPARATE)
        GP_TRY(gp_plan_solutions(&book->solutions, &book->plan, error));
    gp_press_crop_images(&book->plan);
    book->has_plan = true;
    return GP_OK;
}

bool gp_book_has_cover(const gp_book *book)
{
    const gp_layout *layout = &book->manuscript.layout;
    return layout->printer.bound || gp_node_find(layout->document->root, "cover");
}

gp_status gp_book_paint_cover(gp_picture *picture, gp_wrap *wrap, const gp_book *book,
                              gp_error *error)
{
    GP_TRY(gp_wrap_make(wrap, &book->manuscript.layout, (int)book->plan.pages.count, error));
    /* Loose sheets can be shown with a cover, but want no advice on it. */
    const gp_reporter *reporter = gp_book_has_cover(book) ? book->reporter : NULL;
    return gp_cover_paint(picture, &book->manuscript, wrap, reporter, error);
}

void gp_book_blame(gp_faults *faults, const gp_book *book, const gp_error *error)
{
    const gp_document *document = book->manuscript.layout.document;
    gp_faults_add_error(faults, document ? document->name : book->typed, document, error);
}
