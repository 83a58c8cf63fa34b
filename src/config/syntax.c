/* libyaml says what its grammar expected. People need to hear what they typed and what to type
 * instead, so these functions look at the line itself. */
#include "config/syntax.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTED_LINE = 200,
    TYPESET_MARK_BYTES = 3 /* each curly quote, dash and bullet here, in UTF-8 */
};

static const char *const curly_quotes[][2] = {{"“", "”"}, {"‘", "’"}, {"„", "“"}};
static const char *const typeset_bullets[] = {"– ", "— ", "• "};

static const struct {
    const char *problem; /* part of libyaml's `problem` or `context` */
    bool blames_opening; /* the fault lies where the construct began */
    const char *advice;
} known_faults[] = {
    {"escape character", false,
     "a backslash has a special meaning between double quotes; use single quotes instead"},
    {"hexdecimal number", false,
     "a backslash has a special meaning between double quotes; use single quotes instead"},
    {"scanning a quoted scalar", true, "this quote is never closed; add the closing one"},
    {"expected ',' or '}'", true,
     "this { is not closed properly; put commas between its keys, quotes around any text that "
     "holds : , { or }, and } at the end"},
    {"expected ',' or ']'", true,
     "this [ is not closed properly; put commas between its items and ] at the end"},
    {"expected ':'", true,
     "this line has no key; write `key: value`, with a space after the colon"},
    {"mapping values are not allowed", false,
     "this key does not follow from the line above; line it up with the keys beside it, and check "
     "that the line above has a colon and a space after its key"},
    {"sequence entries are not allowed", false,
     "a list cannot start here; put each `- item` on a line of its own, or the text in quotes"},
    {"expected key", false, "this line is out of step; line it up with the keys beside it"},
    {"expected '-'", false, "this line is out of step; line it up with the list that it is in"},
};

void gp_yaml_start(yaml_parser_t *parser, const char *source)
{
    if (!yaml_parser_initialize(parser))
        abort();
    yaml_parser_set_encoding(parser, YAML_UTF8_ENCODING);
    yaml_parser_set_input_string(parser, (const unsigned char *)source, strlen(source));
}

bool gp_yaml_in_curly_quotes(const char *text)
{
    size_t length = strlen(text);
    for (size_t i = 0; i < GP_COUNT_OF(curly_quotes); i++) {
        if (strncmp(text, curly_quotes[i][0], TYPESET_MARK_BYTES) == 0 &&
            strcmp(text + length - TYPESET_MARK_BYTES, curly_quotes[i][1]) == 0)
            return true;
    }
    return false;
}

const char *gp_yaml_seek(gp_yaml_cursor *cursor, yaml_mark_t mark)
{
    while (*cursor->at && (cursor->line < mark.line ||
                           (cursor->line == mark.line && cursor->column < mark.column))) {
        bool ends_line = *cursor->at == '\n';
        cursor->line += ends_line;
        cursor->column = ends_line ? 0 : cursor->column + 1;
        do
            cursor->at++;
        while (((unsigned char)*cursor->at & 0xC0) == 0x80);
    }
    return cursor->at;
}

gp_node gp_yaml_node(gp_document *document, yaml_mark_t mark)
{
    return (gp_node){.document = document,
                     .line = (int)mark.line + 1,
                     .column = (int)mark.column + 1,
                     .text = ""};
}

/* libyaml gives no mark for a character that it cannot read, only its offset in bytes. */
static yaml_mark_t mark_at_offset(const char *source, size_t offset)
{
    gp_yaml_cursor cursor = {.at = source};
    while (*cursor.at && cursor.at < source + offset)
        gp_yaml_seek(&cursor, (yaml_mark_t){.line = cursor.line, .column = cursor.column + 1});
    return (yaml_mark_t){.line = cursor.line, .column = cursor.column};
}

static char *copy_line(gp_document *document, const char *source, size_t number)
{
    gp_yaml_cursor cursor = {.at = source};
    const char *start = gp_yaml_seek(&cursor, (yaml_mark_t){.line = number});
    return gp_arena_strndup(&document->arena, start, strcspn(start, "\n"));
}

/* Whether a value that starts a line's `key: value` is text that YAML takes for something else. */
static bool needs_quotes(const char *value)
{
    if (value[0] == '{' || value[0] == '[') {
        const char *closing = strrchr(value, value[0] == '{' ? '}' : ']');
        bool text_follows = closing && !strchr("#", closing[1 + strspn(closing + 1, " ,")]);
        return text_follows || (closing && !strpbrk(value, ":,"));
    }
    if (value[0] == '"' || value[0] == '\'') {
        const char *closing = strchr(value + 1, value[0]);
        return closing && closing[1] && !strchr(value, '\\') && !strchr(closing, '#');
    }
    return value[0] && (strchr("*&!@%`|>,?-", value[0]) || strstr(value, ": ") ||
                        value[strlen(value) - 1] == ':');
}

/* Cuts off quotes that were meant for YAML but do not work: curly ones, or those of 'Tom's'. */
static const char *without_failed_quotes(char *value)
{
    size_t length = strlen(value);
    size_t width = gp_yaml_in_curly_quotes(value) ? TYPESET_MARK_BYTES : 0;
    if (value[0] == '\'' && value[length - 1] == '\'' && !strstr(value, " '"))
        width = 1;
    value[length - width] = '\0';
    return value + width;
}

/* Fails with the mended line if the fault lies in a value that only lacks its quotes. */
static gp_status check_quotes(char *line, const gp_node *place, gp_error *error)
{
    char *key = line + strspn(line, " -");
    char *colon = key + strcspn(key, ":{[\"'#");
    if (strncmp(colon, ": ", 2) != 0 || place->column <= colon + 1 - line)
        return GP_OK;
    char *typed = colon + 1 + strspn(colon + 1, " ");
    if (strlen(typed) > LONGEST_QUOTED_LINE || !needs_quotes(typed))
        return GP_OK;
    const char *value = without_failed_quotes(typed);
    *colon = '\0';
    if (strpbrk(value, "\"\\") && strchr(value, '\''))
        return GP_NODE_FAIL(place, error,
                            "this text needs single quotes around it, and each ' in it doubled");
    char quote = strpbrk(value, "\"\\") ? '\'' : '"';
    return GP_NODE_FAIL(place, error, "this text needs quotes around it; write %s: %c%s%c", key,
                        quote, value, quote);
}

/* A word processor turns the hyphen of a list into a dash or bullet. YAML takes that for part of a
 * key, and stumbles only on the item's second line. */
static gp_status check_bullet(gp_document *document, const char *source, size_t number,
                              gp_error *error)
{
    const char *line = copy_line(document, source, number);
    size_t indent = strspn(line, " ");
    gp_node place = gp_yaml_node(document, (yaml_mark_t){.line = number, .column = indent});
    for (size_t i = 0; i < GP_COUNT_OF(typeset_bullets); i++) {
        if (gp_starts_with(line + indent, typeset_bullets[i]))
            return GP_NODE_FAIL(&place, error, "start each item of a list with a plain hyphen (-)");
    }
    if (line[indent] == '-' && !strchr(" -", line[indent + 1]))
        return GP_NODE_FAIL(&place, error, "put a space after the - that starts an item");
    return GP_OK;
}

gp_status gp_yaml_fault(gp_document *document, const char *source, const yaml_parser_t *parser,
                        gp_error *error)
{
    if (parser->error == YAML_READER_ERROR) {
        gp_node place = gp_yaml_node(document, mark_at_offset(source, parser->problem_offset));
        return GP_NODE_FAIL(&place, error, "there is an invisible control character; delete it");
    }
    gp_node place = gp_yaml_node(document, parser->problem_mark);
    char *line = copy_line(document, source, parser->problem_mark.line);
    if (line[strspn(line, " -")] == '\t')
        return GP_NODE_FAIL(&place, error, "this line is indented with a tab; use spaces instead");
    if (strncmp(line, "```", 3) == 0)
        return GP_NODE_FAIL(&place, error, "the ``` lines are not part of the YAML; delete them");
    const char *problem = parser->problem ? parser->problem : "the file cannot be read";
    const char *context = parser->context ? parser->context : "";
    if (!parser->context || parser->context_mark.line == parser->problem_mark.line ||
        strstr(context, "block"))
        GP_TRY(check_quotes(line, &place, error));
    if (parser->problem_mark.line > 0)
        GP_TRY(check_bullet(document, source, parser->problem_mark.line - 1, error));
    for (size_t i = 0; i < GP_COUNT_OF(known_faults); i++) {
        if (!strstr(problem, known_faults[i].problem) && !strstr(context, known_faults[i].problem))
            continue;
        if (known_faults[i].blames_opening)
            place = gp_yaml_node(document, parser->context_mark);
        return GP_NODE_FAIL(&place, error, "%s", known_faults[i].advice);
    }
    return GP_NODE_FAIL(&place, error,
                        "this is not valid YAML (%s); check the indents, and put text in quotes",
                        problem);
}
