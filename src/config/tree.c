#include "config/tree.h"

#include "base/file.h"
#include "base/resource.h"
#include "config/syntax.h"
#include "formats/encoding.h"
#include "formats/utf8.h"

#include <string.h>

/* libyaml breaks lines at these too, and would then number them unlike any editor. */
static const char *const odd_line_breaks[] = {"\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};

static size_t odd_break_length(const char *text)
{
    for (size_t i = 0; i < GP_COUNT_OF(odd_line_breaks); i++) {
        size_t length = strlen(odd_line_breaks[i]);
        if (strncmp(text, odd_line_breaks[i], length) == 0)
            return length;
    }
    return 0;
}

/* Text pasted from a web page has no-break spaces for its indents and after its colons. Those
 * become spaces; the ones between words are meant, and stay. */
static void tidy_pasted_text(char *text)
{
    char *kept = text;
    char last = '\n';
    while (*text) {
        size_t break_length = odd_break_length(text);
        if (break_length > 0) {
            text += break_length;
            last = ' ';
        } else if (strncmp(text, GP_NO_BREAK_SPACE, 2) == 0 && strchr("\n :-", last)) {
            text += 2;
            last = ' ';
        } else {
            last = *text++;
        }
        *kept++ = last;
    }
    *kept = '\0';
}

gp_status gp_document_parse(gp_document **out, const char *name, const void *bytes, size_t length,
                            gp_error *error)
{
    *out = NULL;
    if (length > GP_YAML_MAX_BYTES)
        return GP_FAIL(error, GP_INVALID, "%s: a YAML file can hold at most %zu MB", name,
                       GP_YAML_MAX_BYTES >> 20);
    gp_buffer decoded = {0};
    gp_status status = gp_decode_text(&decoded, bytes, length, error);
    char *source = gp_buffer_take(&decoded);
    gp_document *document = gp_alloc(1, sizeof *document);
    document->name = gp_arena_strdup(&document->arena, name);
    document->folder = ".";
    if (status == GP_OK) {
        tidy_pasted_text(source);
        document->source = gp_arena_strdup(&document->arena, source);
        status = gp_yaml_build(document, source, error);
    } else {
        gp_error_prefix(error, "%s: ", name);
    }
    free(source);
    if (status == GP_OK)
        *out = document;
    else
        gp_document_free(document);
    return status;
}

gp_status gp_document_parse_file(gp_document **out, const char *path, const void *bytes,
                                 size_t length, gp_error *error)
{
    GP_TRY(gp_document_parse(out, path, bytes, length, error));
    char *folder = gp_path_folder(path);
    (*out)->path = (*out)->name;
    (*out)->folder = gp_arena_strdup(&(*out)->arena, folder);
    free(folder);
    return GP_OK;
}

/* `builtin`, which may be NULL, is the file that this one stands in for. */
static gp_status read_file(gp_document **out, const char *path, const gp_resource *builtin,
                           const gp_reporter *reporter, gp_error *error)
{
    *out = NULL;
    gp_buffer bytes = {0};
    gp_status status = gp_file_read(&bytes, path, GP_YAML_MAX_BYTES, error);
    if (status == GP_OK && builtin &&
        (bytes.length != builtin->length ||
         memcmp(gp_buffer_text(&bytes), builtin->data, bytes.length) != 0))
        gp_report_note(reporter, "Using %s from this folder in place of the built-in one.", path);
    if (status == GP_OK)
        status = gp_document_parse_file(out, path, gp_buffer_text(&bytes), bytes.length, error);
    gp_buffer_free(&bytes);
    return status;
}

gp_status gp_document_read(gp_document **out, const char *path, gp_error *error)
{
    return read_file(out, path, NULL, NULL, error);
}

gp_status gp_document_builtin(gp_document **out, const char *path, const gp_reporter *reporter,
                              gp_error *error)
{
    const gp_resource *builtin = gp_resource_find(path);
    if (!builtin || gp_path_exists(path))
        return read_file(out, path, builtin, reporter, error);
    gp_buffer name = {0};
    gp_buffer_printf(&name, "built-in %s", path);
    gp_status status = gp_document_parse(out, name.data, builtin->data, builtin->length, error);
    gp_buffer_free(&name);
    return status;
}

void gp_document_free(gp_document *document)
{
    if (!document)
        return;
    gp_document_free(document->base);
    gp_arena_free(&document->arena);
    free(document);
}
