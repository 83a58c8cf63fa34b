/* JSON: one value, a value on each line, or a list of values. Each value is cut out of the stream
 * by its brackets before Jansson sees it, so a long list takes no more memory than a short one and
 * a broken line spoils only itself. */
#include "base/text.h"
#include "formats/read/dialect.h"
#include "formats/read/json_groups.h"

#include <string.h>

#define LARGEST_VALUE (4 << 20)
#define LOOK_AHEAD 256
#define SPACE " \t\n"
#define WRAPPER "ipuz(" /* early ipuz files are JSONP */

typedef struct json_state {
    bool in_list;          /* a list of puzzles is open */
    json_t *value;         /* the last that was parsed */
    gp_json_groups groups; /* the puzzles within it */
    size_t taken;
    int64_t line;
} json_state;

static const char *past_space(const char *text)
{
    return text + strspn(text, SPACE);
}

/* Arrays from source code, with braces, single quotes or a last comma, are left to plain text. */
static bool recognises(const char *start)
{
    if (gp_starts_with(start, WRAPPER))
        return true;
    if (start[0] != '{' && start[0] != '[')
        return false;
    const char *inside = past_space(start + 1);
    if (start[0] == '{')
        return inside[0] == '"' || inside[0] == '}';
    size_t commas = 0;
    for (const char *at = inside; *at && *at != ']'; at++)
        commas += *at == ',';
    if (inside[0] == '[')
        return commas > 0 && !strchr(start, '\'') && !strstr(start, ",\n]");
    if (inside[0] == '"' && strstr(start, "\",\n]"))
        return false;
    return inside[0] == '{' || inside[0] == '"' || commas > GP_MAX_SIZE;
}

static bool opens_list_of_puzzles(const char *text)
{
    if (text[0] != '[')
        return false;
    const char *first = past_space(text + 1);
    if (first[0] == '"')
        return strcspn(first + 1, "\"") > GP_MAX_SIZE;
    return first[0] == '{' || (first[0] == '[' && past_space(first + 1)[0] == '[');
}

/* Moves to the start of the next value, and returns false if there is none. */
static bool find_value(json_state *json, gp_source *source)
{
    for (;;) {
        size_t length;
        const char *text = gp_source_peek(source, LOOK_AHEAD, &length);
        if (length == 0)
            return false;
        size_t skipped = strspn(text, SPACE ",);");
        if (gp_starts_with(text, WRAPPER)) {
            skipped = strlen(WRAPPER);
        } else if (json->in_list ? text[0] == ']' : opens_list_of_puzzles(text)) {
            json->in_list = !json->in_list;
            skipped = 1;
        }
        if (skipped == 0)
            return true;
        gp_source_skip(source, skipped);
    }
}

/* More than LARGEST_VALUE means too long. A brace at the start of a line, where no value could
 * stand, starts the next one. */
static size_t value_length(gp_source *source)
{
    size_t held = 0;
    const char *text = "";
    int depth = 0;
    bool in_string = false;
    char previous = '\0';
    for (size_t at = 0; at <= LARGEST_VALUE; at++) {
        if (at + 2 > held)
            text = gp_source_peek(source, at + 2, &held);
        if (at >= held)
            return held;
        char byte = text[at];
        if (byte == '\n') {
            bool may_go_on = !in_string && depth > 1 && strchr("[,:", previous);
            if (depth == 0 || (text[at + 1] == '{' && !may_go_on))
                return at;
            in_string = false;
        } else if (in_string) {
            at += byte == '\\';
            in_string = byte != '"';
        } else {
            in_string = byte == '"';
            depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
            previous = byte == ' ' ? previous : byte;
        }
        if (depth <= 0 && !in_string && strchr("}]\"", byte))
            return at + 1;
    }
    return LARGEST_VALUE + 1;
}

static void release(void *state)
{
    json_state *json = state;
    json_decref(json->value);
    gp_json_groups_free(&json->groups);
}

/* Returns false at the end. Broken JSON refuses the entry. */
static bool parse_value(json_state *json, gp_source *source, gp_entry *entry)
{
    json_decref(json->value);
    json->value = NULL;
    json->taken = json->groups.puzzles.count = 0;
    if (!find_value(json, source)) {
        if (json->in_list && source->failure.status == GP_OK)
            gp_error_set(&source->failure, GP_INVALID,
                         "the JSON list has no closing ], so the file may have been cut short");
        return false;
    }
    json->line = source->lines_taken + 1;
    size_t length = value_length(source);
    if (length > LARGEST_VALUE) {
        gp_error_set(&source->failure, GP_INVALID,
                     "a JSON value is larger than the limit of 4 MB; write one puzzle on each "
                     "line, or one list of puzzles");
        gp_source_abandon(source);
        return false;
    }
    size_t held;
    json_error_t fault;
    json->value = json_loadb(gp_source_peek(source, length, &held), length,
                             JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &fault);
    gp_source_skip(source, length);
    if (json->value) {
        gp_json_groups_find(&json->groups, source, json->value);
    } else {
        json->line += fault.line > 1 ? fault.line - 1 : 0;
        gp_error_set(&entry->refusal, GP_INVALID, "the JSON is broken: %s; mend it", fault.text);
    }
    return true;
}

static bool next(void *state, gp_source *source, gp_entry *entry)
{
    json_state *json = state;
    if (json->taken >= json->groups.puzzles.count && !parse_value(json, source, entry))
        return false;
    entry->line = json->line;
    if (json->value)
        gp_json_groups_read(entry, &json->groups, json->taken++);
    return true;
}

const gp_dialect gp_json_dialect = {recognises, sizeof(json_state), next, release};
