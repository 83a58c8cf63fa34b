#include "publish/book/book.h"
#include "api/handles.h"
#include "api/options.h"

enum {
    OUTPUT,
    MANIFEST,
    COVER,
    EDITION,
    NEW_EDITION,
    JOIN,
    SEED,
    DRAFT,
    NO_GENERATE,
    OPTION_COUNT
};

static gp_status read_options(gp_book_options *out, const gridpress_option *options,
                              gp_error *error)
{
    static const char *const names[OPTION_COUNT] = {"output",  "manifest",    "cover",
                                                    "edition", "new-edition", "join",
                                                    "seed",    "draft",       "no-generate"};
    const char *values[OPTION_COUNT];
    GP_TRY(gp_options_sort(values, options, names, OPTION_COUNT, error));
    out->output = values[OUTPUT];
    out->manifest = values[MANIFEST];
    out->cover = values[COVER];
    out->answer.name = values[EDITION];
    GP_TRY(gp_option_switch(&out->answer.is_new, names[NEW_EDITION], values[NEW_EDITION], error));
    GP_TRY(gp_option_switch(&out->answer.joins, names[JOIN], values[JOIN], error));
    GP_TRY(gp_option_switch(&out->draft, names[DRAFT], values[DRAFT], error));
    GP_TRY(gp_option_switch(&out->no_generate, names[NO_GENERATE], values[NO_GENERATE], error));
    if (out->answer.name && out->answer.is_new)
        return GP_FAIL(error, GP_INVALID, "give either edition or new-edition, not both");
    return gp_option_seed(&out->seed, values[SEED], error);
}

gridpress_status gridpress_book_build(gridpress_store *store, const char *layout,
                                      const gridpress_option *options, gridpress_error *error)
{
    gp_call call;
    gp_call_begin(&call);
    gp_question question = {0};
    gp_book_options chosen = {.store = store->store, .question = &question};
    gp_book *book = NULL;
    gp_book_result result;
    gp_status status = read_options(&chosen, options, &call.error);
    if (status == GP_OK)
        status = gp_book_open(&book, layout, NULL, &call.error);
    if (status == GP_OK)
        status = gp_book_build(&result, book, &chosen, &call.error);
    gp_question_pose(&question, "", &call.error);
    gp_question_free(&question);
    gp_book_free(book);
    return gp_call_end(&call, status, error);
}
