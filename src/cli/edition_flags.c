#include "cli/edition_flags.h"

#include "base/text.h"
#include "cli/console.h"

#include <string.h>

const gp_flag gp_answer_flags[] = {
    {"edition", "NAME", "the edition that owns the puzzles [the layout's `edition`, else its path]",
     0},
    {"new-edition", NULL, "begin another edition, with new puzzles, from a layout built before", 0},
    {"join", NULL, "with --edition: print its puzzles under another title", 0},
    {0},
};

gp_status gp_args_answer(gp_answer *out, const gp_args *args, gp_error *error)
{
    *out = (gp_answer){gp_args_text(args, "edition"), gp_args_has(args, "new-edition"),
                       gp_args_has(args, "join")};
    if (out->name && out->is_new)
        return GP_FAIL(error, GP_USAGE,
                       "give --edition or --new-edition, not both; a name that is not in use makes "
                       "a new edition already");
    if (out->joins && !out->name)
        return GP_FAIL(error, GP_USAGE, "--join needs the edition to join; add --edition NAME");
    return GP_OK;
}

static bool is_answer(const gp_flag *flag)
{
    for (const gp_flag *each = gp_answer_flags; each->name; each++)
        if (each == flag)
            return true;
    return false;
}

static void put_command(gp_buffer *out, const gp_args *args)
{
    gp_arena arena = {0};
    const char *layout = args->operands.items[0];
    gp_buffer_printf(out, "gridpress %s", args->command->name);
    gp_put_shell_word(out, *layout == '-' ? gp_arena_printf(&arena, "./%s", layout) : layout);
    for (size_t i = 0; i < args->settings.count; i++) {
        const gp_setting *setting = &args->settings.items[i];
        if (is_answer(setting->flag))
            continue;
        gp_put_shell_flag(out, setting->flag->name, setting->flag->value ? setting->value : NULL);
    }
    gp_arena_free(&arena);
}

gp_status gp_show_question(gp_question *question, const gp_args *args, gp_status status,
                           gp_error *error)
{
    if (status == GP_REFUSED && question->choices.count) {
        gp_buffer command = {0}, text = {0};
        put_command(&command, args);
        gp_buffer_printf(&text, "%s:", error->message);
        gp_question_describe(&text, question, command.data);
        gp_console_error(text.data);
        error->message[0] = '\0';
        gp_buffer_free(&command);
        gp_buffer_free(&text);
    }
    gp_question_free(question);
    return status;
}

gp_status gp_args_date(gp_date *out, const gp_args *args, const char *name, gp_error *error)
{
    const char *text = gp_args_text(args, name);
    return text && gp_date_parse(out, text, error) != GP_OK ? gp_args_blame(name, error) : GP_OK;
}

static gp_status read_iso_date(char out[GP_ISO_DATE_SIZE], const gp_args *args, const char *name,
                               gp_error *error)
{
    gp_date date = 0;
    GP_TRY(gp_args_date(&date, args, name, error));
    gp_text_copy(out, GP_ISO_DATE_SIZE, gp_args_has(args, name) ? gp_date_string(date).text : "");
    return GP_OK;
}

gp_status gp_args_issues(gp_filter *filter, const gp_args *args, gp_store *store, gp_error *error)
{
    const char *name = gp_args_text(args, "edition");
    GP_TRY(read_iso_date(filter->from, args, "from", error));
    GP_TRY(read_iso_date(filter->to, args, "to", error));
    const bool has_dates = *filter->from || *filter->to;
    if (has_dates && !name)
        return GP_FAIL(error, GP_USAGE,
                       "--from and --to choose among a series' issues; add --edition NAME");
    if (*filter->to && strcmp(filter->to, filter->from) < 0)
        return GP_FAIL(error, GP_USAGE, "--to %s is before --from %s; swap them", filter->to,
                       filter->from);
    gp_edition edition = {0};
    if (name)
        GP_TRY(gp_edition_find(&edition, store, name, error));
    if (has_dates && edition.kind != GP_EDITION_SERIES)
        return GP_FAIL(error, GP_USAGE,
                       "the edition %s is a %s, and has no dates; leave out --from and --to",
                       edition.name, gp_edition_kind_names[edition.kind]);
    filter->edition = edition.serial;
    return GP_OK;
}

typedef struct counted_visit {
    gp_stored_visitor *each;
    void *context;
    int count;
} counted_visit;

static gp_status count_and_visit(void *context, const gp_stored *stored, gp_error *error)
{
    counted_visit *counted = context;
    counted->count++;
    return counted->each(counted->context, stored, error);
}

gp_status gp_visit_place(gp_visit *visit, gp_stored_visitor *each, void *context, gp_error *error)
{
    const gp_args *args = visit->args;
    gp_filter filter = GP_FILTER_INIT;
    GP_TRY(gp_args_int(&filter.number, args, "number", 1, INT32_MAX, error));
    GP_TRY(read_iso_date(filter.from, args, "date", error));
    GP_TRY(read_iso_date(filter.to, args, "date", error));
    gp_edition edition;
    GP_TRY(gp_edition_find(&edition, visit->store, gp_args_text(args, "edition"), error));
    filter.edition = edition.serial;
    counted_visit counted = {each, context, 0};
    GP_TRY(gp_store_each(visit->store, &filter, count_and_visit, &counted, error));
    if (!counted.count)
        return GP_FAIL(error, GP_NOT_FOUND,
                       "the edition %s has no puzzle %s %s; `gridpress list --edition` shows what "
                       "it has",
                       edition.name, *filter.from ? "for" : "numbered",
                       *filter.from ? filter.from : gp_args_text(args, "number"));
    return GP_OK;
}

gp_status gp_visit_edition(gp_edition *out, const gp_visit *visit, gp_error *error)
{
    const char *typed = visit->args->operands.items[0];
    gp_edition last;
    GP_TRY(gp_edition_find(out, visit->store, typed, error));
    GP_TRY(gp_edition_built_last(&last, visit->store, typed, error));
    if (last.serial && last.serial != out->serial)
        gp_console_note("Warning: this is the edition named %s. The layout of that name last built "
                        "another, %s.",
                        typed, last.name);
    return GP_OK;
}

void gp_put_edition(gp_buffer *out, const gp_edition *edition)
{
    gp_line_escape(out, edition->name);
    if (!edition->title[0])
        return;
    gp_buffer_puts(out, " (\"");
    gp_line_escape(out, edition->title);
    gp_buffer_puts(out, "\")");
}

void gp_warn_of_passed_dates(const gp_issue_list *issues, const char *consequence)
{
    const gp_date today = gp_date_today();
    const gp_issue *first = NULL, *last = NULL;
    int count = 0;
    for (size_t i = 0; i < issues->count; i++) {
        const gp_issue *issue = &issues->items[i];
        if (issue->state != GP_ISSUE_EXPORTED || gp_date_of(issue->date) > today)
            continue;
        first = count++ ? first : issue;
        last = issue;
    }
    if (count == 1)
        gp_console_note("Warning: the date of the issue of %s has passed. %s.", first->date,
                        consequence);
    else if (count)
        gp_console_note("Warning: the dates of %d issues have passed, from %s to %s. %s.", count,
                        first->date, last->date, consequence);
}
