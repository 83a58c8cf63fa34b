#include "cli/input.h"

#include "base/file.h"
#include "base/os.h"
#include "cli/console.h"
#include "formats/check.h"

#include <string.h>
#include <unistd.h>

const gp_flag gp_input_flags[] = {
    {"variant", "NAME", "{hidden variants}, for puzzles whose format cannot say so", 0},
    {"box", "RxC", "boxes of R rows by C columns, where they are not the usual ones", 0},
    {0},
};

/* A short name such as 2027-01-04-01.txt is told by a letter in its ending that no grid has. */
static bool looks_like_puzzle(const char *operand)
{
    size_t length = strlen(operand);
    size_t cells = 0;
    for (const char *at = operand; *at; at++)
        cells += strchr("0123456789.*_-xX", *at) != NULL || (unsigned char)*at >= 0x80;
    bool has_extension =
        length < 2 * GP_SHORTEST_PUZZLE && strpbrk(gp_path_extension(operand), "stvz");
    return length >= GP_SHORTEST_PUZZLE &&
           (strpbrk(operand, "\n{[:") || (cells * 2 > length && !has_extension));
}

gp_status gp_input_open(gp_reader **out, const gp_args *args, const char *operand, gp_error *error)
{
    *out = NULL;
    gp_variant variant = GP_CLASSIC;
    const char *stated = gp_args_text(args, "variant");
    if (stated && gp_variant_parse(&variant, stated, error) != GP_OK)
        return gp_args_blame("variant", error);
    const char *box = gp_args_text(args, "box");
    if (box && gp_box_parse(&(int){0}, &(gp_variant){0}, box, error) != GP_OK)
        return gp_args_blame("box", error);
    if (looks_like_puzzle(operand) && !gp_path_exists(operand))
        *out = gp_reader_from_memory(operand, strlen(operand), "command line");
    else
        GP_TRY(gp_reader_open(out, operand, error));
    if (strcmp(operand, "-") == 0 && isatty(STDIN_FILENO))
        gp_console_note("Type or paste the puzzle, then press %s on a new line.",
                        gp_os_customs.end_of_input);
    gp_reader_assume_box(*out, box);
    if (stated)
        gp_reader_assume_variant(*out, variant);
    return GP_OK;
}

gp_status gp_input_one(gp_entry *entry, gp_grid *solution, const gp_args *args, const char *operand,
                       gp_error *error)
{
    gp_reader *reader;
    GP_TRY(gp_input_open(&reader, args, operand, error));
    gp_status status = gp_reader_only(reader, entry, error);
    if (status == GP_OK && !gp_entry_solve(entry, solution, GP_NOTATION_RC))
        status = gp_reader_blame(reader, entry, error);
    gp_reader_close(reader);
    return status;
}
