#include "publish/book/book.h"
#include "base/file.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/edition_flags.h"
#include "config/length.h"

#include <inttypes.h>

static const gp_flag flags[] = {
    {"output", "FILE", "where to write the PDF [output/NAME.pdf]", 'o'},
    {"cover", "FILE", "also write the cover: back, spine and front on one sheet", 0},
    {"previews", "DIR", "also write the cover and sample pages as PNGs, for a shop's listing", 0},
    {"manifest", "FILE", "also write every grid and its place, as JSON", 0},
    {"draft", NULL, "try the layout out: claim no puzzles, and mark each page", 0},
    {"no-generate", NULL, "fail if the stock is short, instead of generating puzzles", 0},
    {"force", NULL, "allow the puzzles of a locked edition to change", 0},
    {"seed", "N", "choose and generate the same puzzles again [a fresh one]", 0},
    {"timeout", "SECONDS", "give up if generating one section takes longer", 0},
    {0},
};

static gp_status check_pdf_name(const char *path, const char *flag, gp_error *error)
{
    const char *extension = path ? gp_path_extension(path) : "";
    if (path && (gp_same_name(path, "-") || (*extension && !gp_same_name(extension, "pdf"))))
        return GP_FAIL(error, GP_USAGE, "--%s writes a PDF file; give it a name that ends in .pdf",
                       flag);
    return GP_OK;
}

static gp_status read_options(gp_book_options *options, const gp_args *args, gp_error *error)
{
    *options = (gp_book_options){.output = gp_args_text(args, "output"),
                                 .manifest = gp_args_text(args, "manifest"),
                                 .cover = gp_args_text(args, "cover"),
                                 .previews = gp_args_text(args, "previews"),
                                 .draft = gp_args_has(args, "draft"),
                                 .no_generate = gp_args_has(args, "no-generate"),
                                 .force = gp_args_has(args, "force")};
    GP_TRY(gp_args_answer(&options->answer, args, error));
    GP_TRY(check_pdf_name(options->output, "output", error));
    GP_TRY(check_pdf_name(options->cover, "cover", error));
    GP_TRY(gp_args_seed(&options->seed, args, error));
    GP_TRY(gp_args_jobs(&options->jobs, args, error));
    return gp_args_decimal(&options->timeout, args, "timeout", 0, GP_LONGEST_TIMEOUT, error);
}

static void report(const gp_book_result *book, const gp_book_options *options)
{
    if (options->draft)
        gp_console_note("This is a draft, so no puzzles were claimed.");
    else
        gp_console_note("For the edition \"%s\": %s.", book->edition, book->supply);
    if (book->kept && !options->draft && !book->is_stated)
        gp_console_note("For another book with other puzzles, add --new-edition.");
    if (book->kept < book->puzzles)
        gp_console_note("The seed was %" PRIu64 ".", options->seed);
    gp_console_note("Wrote %s: %d puzzle%s on %d page%s%s%s.", book->output, book->puzzles,
                    gp_plural(book->puzzles), book->pages, gp_plural(book->pages),
                    book->printer ? ", preflighted for " : "", book->printer ? book->printer : "");
    if (book->sheets)
        gp_console_note("Print it on both sides of %d sheet%s, flipped on the short edge.",
                        book->sheets, gp_plural(book->sheets));
    if (book->solutions)
        gp_console_note("Wrote %s: the solutions.", book->solutions);
    if (book->old_solutions)
        gp_console_note("Warning: %s is from an earlier build, and may not match; do not print it.",
                        book->old_solutions);
    if (book->old_cover)
        gp_console_note("Warning: %s is from an earlier build, and its spine may not fit; make it "
                        "again with --cover.",
                        book->old_cover);
    if (options->cover)
        gp_console_note("Wrote %s: a cover of %.3f x %.3f in, with a spine of %.3f in.",
                        options->cover, book->cover_width / GP_INCH, book->cover_height / GP_INCH,
                        book->spine / GP_INCH);
    if (options->cover)
        gp_console_note("A picture of your own would take %.0f x %.0f pixels for all of it, or "
                        "%.0f x %.0f for the front or back.",
                        book->wrap_pixels[0], book->wrap_pixels[1], book->panel_pixels[0],
                        book->panel_pixels[1]);
    if (options->previews)
        gp_console_note("Wrote %d pictures for a shop's listing in %s.", book->previews,
                        options->previews);
    if (options->manifest)
        gp_console_note("Wrote %s: the manifest.", options->manifest);
}

static gp_status print_json(gp_listing *listing, const gp_book_result *book,
                            const gp_book_options *options, gp_error *error)
{
    gp_json json = gp_json_line(&listing->text);
    gp_json_string(&json, "output", book->output);
    gp_json_string(&json, "edition", options->draft ? NULL : book->edition);
    gp_json_integer(&json, "pages", book->pages);
    gp_json_integer(&json, "puzzles", book->puzzles);
    gp_json_integer(&json, "kept", book->kept);
    gp_json_integer(&json, "generated", book->generated);
    gp_json_end_line(&json);
    return gp_print_text(listing, error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    gp_book_options options;
    gp_book *book;
    gp_book_result result;
    gp_listing listing;
    GP_TRY(gp_listing_init(&listing, args, GP_FORMAT_JSON, error));
    GP_TRY(read_options(&options, args, error));
    GP_TRY(gp_database_check_project(args, args->operands.items[0], error));
    GP_TRY(gp_book_open(&book, args->operands.items[0], &gp_console, error));
    gp_question question = {0};
    options.question = &question;
    gp_console_catch_interrupts();
    gp_status status = gp_database_open(&options.store, args,
                                        options.draft ? GP_STORE_TRIAL : GP_STORE_CREATE, error);
    if (status == GP_OK)
        status = gp_book_build(&result, book, &options, error);
    if (status == GP_OK)
        report(&result, &options);
    if (status == GP_OK && listing.exporter.format == GP_FORMAT_JSON)
        status = print_json(&listing, &result, &options, error);
    gp_listing_free(&listing);
    gp_book_free(book);
    gp_store_close(options.store);
    return gp_show_question(&question, args, status, error);
}

const gp_command gp_command_book = {
    .name = "book",
    .group = GP_GROUP_PUBLISH,
    .summary = "Build a book from a layout",
    .operands = "LAYOUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples = {{"book starter", "make output/starter.pdf from a built-in template"},
                 {"book my-book.yaml --draft", "try your own layout without claiming puzzles"},
                 {"book kdp-6x9 --cover output/cover.pdf", "make an interior and its cover"},
                 {"book kids --new-edition", "make the same worksheets with new puzzles"}},
    .details =
        "LAYOUT is a YAML file, or the name of one that `gridpress templates` lists. "
        "Puzzles come from the database, and whatever it lacks is generated.\n\n"
        "A book owns its puzzles. Building it again keeps them, and no other book or "
        "newspaper gets them. A copy of the layout is a new book, unless both state one `edition`. "
        "Where it could be either, the build stops and shows the command for each.\n\n"
        "Every page is checked against the printer's rules. If anything fails, no file is "
        "written and no puzzle is claimed.",
    .flags = {flags, gp_answer_flags, gp_jobs_flags, gp_report_format_flags},
    .run = run,
};
