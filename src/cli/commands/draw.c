#include "base/file.h"
#include "base/text.h"
#include "cli/art_flags.h"
#include "cli/console.h"
#include "cli/input.h"
#include "cli/visit.h"

#include <string.h>

static const gp_flag flags[] = {
    {"output", "FILE", "the picture to write: .pdf, .eps, .svg or .png", 'o'},
    {"solution", NULL, "draw the solution, with the givens in bold", 0},
    {"pencil-marks", NULL, "print the candidates in each empty cell", 0},
    {"symbols", "TEXT", "one character for each digit, such as WORDPLAYS", 0},
    {0},
};

static gp_status choose_format(gp_art_format *out, const char *path, gp_error *error)
{
    if (!path)
        return GP_FAIL(error, GP_USAGE, "name the picture to write, as in -o grid.pdf");
    for (*out = 0; *out < GP_ART_FORMAT_COUNT; (*out)++)
        if (gp_same_name(gp_path_extension(path), gp_art_format_names[*out]))
            return GP_OK;
    return GP_FAIL(error, GP_USAGE,
                   "%s: the ending chooses the format; end the name in .pdf, .eps, .svg or .png",
                   path);
}

/* No puzzle is as short as an ID, and a file of that name wins. */
static bool is_id(const char *operand)
{
    char id[GP_ID_LENGTH + 1];
    return strlen(operand) < GP_SHORTEST_PUZZLE && strcmp(operand, "-") != 0 &&
           !gp_path_exists(operand) && gp_id_normalise(id, operand);
}

static gp_status fetch_stored(gp_entry *entry, gp_grid *solution, gp_output *output,
                              const gp_args *args, gp_error *error)
{
    const char *operand = args->operands.items[0];
    gp_store *store = NULL;
    gp_stored stored;
    gp_status status = gp_database_open(&store, args, GP_STORE_READ, error);
    if (status == GP_OK) {
        gp_store_protect(store, output);
        status = gp_store_find(&stored, store, operand, error);
    }
    gp_store_close(store);
    if (status != GP_OK) {
        gp_error_prefix(error, "there is no file \"%s\", so it was taken for an ID: ", operand);
        return status;
    }
    gp_stored_entry(entry, solution, &stored);
    return GP_OK;
}

static gp_status report(gp_listing *listing, const char *path, const gp_grid_view *view,
                        double width, gp_error *error)
{
    const char *role = view->entries ? "solution" : "puzzle";
    gp_console_note("Wrote %s: the %s.", path, role);
    if (listing->exporter.format != GP_FORMAT_JSON)
        return GP_OK;
    gp_json json = gp_json_line(&listing->text);
    gp_json_string(&json, "output", path);
    gp_json_string(&json, "role", role);
    gp_json_decimal(&json, "width", width, 3);
    gp_json_end_line(&json);
    return gp_print_text(listing, error);
}

static gp_status draw(gp_art *art, gp_listing *listing, const gp_args *args, const char *path,
                      gp_error *error)
{
    const char *operand = args->operands.items[0];
    gp_entry entry;
    gp_grid solution;
    gp_output_protect(art->files.output, operand);
    GP_TRY(is_id(operand) ? fetch_stored(&entry, &solution, art->files.output, args, error)
                          : gp_input_one(&entry, &solution, args, operand, error));

    const char *symbols = gp_args_text(args, "symbols");
    int size = entry.puzzle.rules.size;
    if (symbols && gp_grid_style_set_symbols(&art->files.style, symbols, size, error) != GP_OK)
        return gp_args_blame("symbols", error);
    gp_grid_view view = {.puzzle = &entry.puzzle,
                         .entries = gp_args_has(args, "solution") ? &solution : NULL,
                         .pencil_marks = gp_args_has(args, "pencil-marks")};
    GP_TRY(gp_art_draw(art, path, &view, entry.title, error));
    return report(listing, path, &view, gp_grid_file_width(&art->files, &view), error);
}

static gp_status run(const gp_args *args, gp_error *error)
{
    const char *path = gp_args_text(args, "output");
    gp_art_format format;
    GP_TRY(choose_format(&format, path, error));
    if (gp_args_has(args, "solution") && gp_args_has(args, "pencil-marks"))
        return GP_FAIL(error, GP_USAGE,
                       "a solution has no empty cells for --pencil-marks; give one or the other");
    gp_listing listing;
    if (gp_listing_init(&listing, args, GP_FORMAT_JSON, error) != GP_OK) {
        gp_error_append(error, "; the ending of -o chooses the picture's format");
        return GP_USAGE;
    }
    gp_art_choices choices;
    GP_TRY(gp_args_art(&choices, args, error));
    gp_output *output = gp_output_new();
    gp_art art;
    gp_status status = gp_art_open(&art, &choices, format, output, error);
    if (status == GP_OK)
        status = draw(&art, &listing, args, path, error);
    gp_art_close(&art);
    gp_listing_free(&listing);
    gp_output_free(output);
    return status;
}

const gp_command gp_command_draw = {
    .name = "draw",
    .group = GP_GROUP_PUBLISH,
    .summary = "Draw one grid as PDF, EPS, SVG or PNG",
    .operands = "INPUT",
    .min_operands = 1,
    .max_operands = 1,
    .examples =
        {
            {"draw puzzle.txt -o puzzle.pdf --width 20p0", "a grid 20 picas wide, for print"},
            {"draw 7K3M -o answer.svg --solution", "the solution of the puzzle with this ID"},
            {"draw puzzle.txt -o web.png --dpi 150 --pencil-marks", "with its candidates"},
        },
    .details = "INPUT is a file, - for standard input, a puzzle string or a stored puzzle's ID. It "
               "must have exactly one solution.\n\n"
               "The picture is cropped to the grid and uses black ink only. A PDF is PDF/X-1a; EPS "
               "and SVG have outlined type. To draw a whole book's grids, see `gridpress export`.",
    .flags = {flags, gp_art_flags, gp_input_flags, gp_report_format_flags},
    .run = run,
};
