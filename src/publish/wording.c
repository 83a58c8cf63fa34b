#include "publish/wording.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/resource.h"
#include "base/text.h"
#include "config/values.h"
#include "draw/font.h"
#include "grid/puzzle.h"

#include <stdio.h>
#include <string.h>

#define FOLDER "templates/wording/"
#define MAX_CODE_LENGTH 32
#define MAX_PLACEHOLDERS 16
#define LAST_NUMERAL 9

/* Where a phrase is looked for, in this order. */
enum {
    OWN_FILE,
    BUILT_IN,
    ENGLISH,
    SOURCE_COUNT
};

struct gp_wording {
    const gp_node *overrides;
    gp_document *sources[SOURCE_COUNT]; /* only the English is sure to be there */
};

static const char *const month_keys[] = {"jan", "feb", "mar", "apr", "may", "jun",
                                         "jul", "aug", "sep", "oct", "nov", "dec"};

/* The length of the name in a "{name}" at the start of `text`, or 0. */
static size_t placeholder_length(const char *text)
{
    if (text[0] != '{')
        return 0;
    size_t length = strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_");
    return text[length + 1] == '}' ? length : 0;
}

static const gp_placeholder *find_placeholder(const gp_placeholder *values, const char *name,
                                              size_t length)
{
    for (; values->name; values++)
        if (strlen(values->name) == length && strncmp(values->name, name, length) == 0)
            return values;
    return NULL;
}

const char *gp_fill(gp_arena *arena, const char *pattern, const gp_placeholder *values)
{
    gp_buffer text = {0};
    while (*pattern) {
        size_t length = placeholder_length(pattern);
        const gp_placeholder *value = length ? find_placeholder(values, pattern + 1, length) : NULL;
        if (!value)
            gp_buffer_putc(&text, *pattern);
        else if (value->text)
            gp_buffer_puts(&text, value->text);
        else
            gp_buffer_printf(&text, "%d", value->number);
        pattern += value ? length + 2 : 1;
    }
    return gp_arena_take(arena, &text);
}

const char *gp_join(gp_arena *arena, const char *first, const char *between, const char *second)
{
    return gp_arena_printf(arena, "%s%s%s", first, *first && *second ? between : "", second);
}

gp_status gp_check_placeholders(const gp_node *node, const gp_placeholder *values, gp_error *error)
{
    const char *names[MAX_PLACEHOLDERS];
    size_t count = 0;
    for (; values[count].name && count < MAX_PLACEHOLDERS; count++)
        names[count] = values[count].name;
    for (const char *at = node->text; *at; at++) {
        size_t length = placeholder_length(at);
        if (!length || find_placeholder(values, at + 1, length))
            continue;
        if (!count)
            return GP_NODE_FAIL(node, error, "this phrase takes no {placeholder}; remove it");
        char *typed = gp_strndup(at + 1, length);
        int index;
        gp_status status = gp_choose_name(&index, typed, "placeholder", names, count, error);
        free(typed);
        if (status != GP_OK)
            return gp_node_blame(node, error);
    }
    return GP_OK;
}

/* A translation may use whichever placeholders the English has. */
static gp_status check_phrase(const gp_node *phrase, const gp_node *english, gp_error *error)
{
    const char *text;
    GP_TRY(gp_node_text(&text, phrase, NULL, error));
    gp_placeholder allowed[MAX_PLACEHOLDERS + 1] = {{0}};
    gp_arena arena = {0};
    size_t count = 0;
    for (const char *at = english->text; *at && count < MAX_PLACEHOLDERS; at++) {
        size_t length = placeholder_length(at);
        if (length)
            allowed[count++].name = gp_arena_strndup(&arena, at + 1, length);
    }
    gp_status status = gp_check_placeholders(phrase, allowed, error);
    gp_arena_free(&arena);
    return status;
}

/* Checks that `node` has the shape of its English counterpart, or of a part of it. */
static gp_status check_like(const gp_node *node, const gp_node *english, gp_error *error)
{
    if (english->kind != GP_NODE_MAP)
        return check_phrase(node, english, error);
    const char **keys = gp_alloc(english->count, sizeof *keys);
    for (size_t i = 0; i < english->count; i++)
        keys[i] = english->items[i].key->text;
    gp_status status = gp_node_check_keys(node, "the wording", keys, english->count, error);
    free((void *)keys);
    for (size_t i = 0; status == GP_OK && i < node->count; i++) {
        const gp_node *item = &node->items[i];
        status = check_like(item, gp_node_find(english, item->key->text), error);
    }
    return status;
}

static gp_status parse_built_in(gp_document **out, const char *path, gp_error *error)
{
    const gp_resource *file = gp_resource_find(path);
    return file ? gp_document_parse(out, path, file->data, file->length, error) : GP_OK;
}

/* "DE" and "de-AT" both find de.yaml, unless the region has a file of its own. */
static bool find_language(char *path, size_t size, const char *typed)
{
    char code[MAX_CODE_LENGTH + 1] = "";
    if (strlen(typed) > MAX_CODE_LENGTH || strpbrk(typed, "/\\"))
        return false;
    for (size_t i = 0; typed[i] && !strchr("-_", typed[i]); i++)
        code[i] = (char)(typed[i] >= 'A' && typed[i] <= 'Z' ? typed[i] - 'A' + 'a' : typed[i]);
    const char *const tries[] = {typed, code};
    for (size_t i = 0; i < GP_COUNT_OF(tries); i++) {
        snprintf(path, size, FOLDER "%s.yaml", tries[i]);
        if (gp_resource_find(path) || gp_path_exists(path))
            return true;
    }
    return false;
}

static gp_status load_sources(gp_wording *wording, const gp_node *language,
                              const gp_reporter *reporter, gp_error *error)
{
    const char *code = "en";
    if (language)
        GP_TRY(gp_node_text(&code, language, NULL, error));
    char path[sizeof FOLDER ".yaml" + MAX_CODE_LENGTH] = "";
    const bool is_found = find_language(path, sizeof path, code);
    /* The script and the binding are worth having, with the layout's own words or with English. */
    if (!is_found && gp_language_is_shaped(code))
        gp_report_note(
            reporter,
            "There is no wording for the language \"%.40s\", so the phrases that are not under "
            "`wording` are in English. `gridpress templates en` lists them all.",
            code);
    else if (!is_found)
        return GP_NODE_FAIL(language, error,
                            "there is no wording for the language \"%.40s\"; use en, de, fr, es, "
                            "it, pt or nl, or run `gridpress init` and translate " FOLDER
                            "en.yaml into a file "
                            "of that name beside it",
                            code);
    GP_TRY(parse_built_in(&wording->sources[ENGLISH], FOLDER "en.yaml", error));
    if (strcmp(path, FOLDER "en.yaml") != 0)
        GP_TRY(parse_built_in(&wording->sources[BUILT_IN], path, error));
    const gp_node *english = wording->sources[ENGLISH]->root;
    if (gp_path_exists(path)) {
        GP_TRY(gp_document_builtin(&wording->sources[OWN_FILE], path, reporter, error));
        GP_TRY(check_like(wording->sources[OWN_FILE]->root, english, error));
    }
    return wording->overrides ? check_like(wording->overrides, english, error) : GP_OK;
}

gp_status gp_wording_load(gp_wording **out, const gp_node *language, const gp_node *overrides,
                          const gp_reporter *reporter, gp_error *error)
{
    gp_wording *wording = gp_alloc(1, sizeof *wording);
    wording->overrides = overrides;
    gp_status status = load_sources(wording, language, reporter, error);
    if (status != GP_OK) {
        gp_wording_free(wording);
        wording = NULL;
    }
    *out = wording;
    return status;
}

void gp_wording_free(gp_wording *wording)
{
    if (!wording)
        return;
    for (int i = 0; i < SOURCE_COUNT; i++)
        gp_document_free(wording->sources[i]);
    free(wording);
}

const char *gp_wording_get(const gp_wording *wording, const char *group, const char *key)
{
    const gp_node *phrase = gp_node_find(gp_node_find(wording->overrides, group), key);
    for (int i = 0; !phrase && i < SOURCE_COUNT; i++)
        if (wording->sources[i])
            phrase = gp_node_find(gp_node_find(wording->sources[i]->root, group), key);
    return phrase ? phrase->text : "";
}

const char *gp_wording_date(gp_arena *arena, const gp_wording *wording, gp_date date)
{
    gp_date_parts parts = gp_date_split(date);
    const char *weekday = gp_weekday_keys[gp_date_weekday(date)];
    const char *first_day = parts.day == 1 ? gp_wording_get(wording, "dates", "first_day") : NULL;
    return gp_fill(
        arena, gp_wording_get(wording, "dates", "form"),
        GP_PLACEHOLDERS(
            {"weekday", .text = gp_wording_get(wording, "weekdays", weekday)},
            {"day", .text = first_day, .number = parts.day},
            {"month", .text = gp_wording_get(wording, "months", month_keys[parts.month - 1])},
            {"year", .number = parts.year}));
}

const char *gp_wording_symbols(gp_arena *arena, const gp_wording *wording, int size,
                               const char *const *symbols)
{
    if (!symbols && size <= LAST_NUMERAL)
        return gp_fill(arena, gp_wording_get(wording, "rules", "digits"),
                       GP_PLACEHOLDERS({"first", .number = 1}, {"last", .number = size}));
    const char *letters = size > LAST_NUMERAL + 1 ? "A–" : "";
    const char *list =
        symbols ? symbols[0] : gp_arena_printf(arena, "1–9, %s%c", letters, gp_digit_symbol(size));
    for (int i = 1; symbols && i < size; i++)
        list = gp_arena_printf(arena, "%s, %s", list, symbols[i]);
    return gp_fill(arena, gp_wording_get(wording, "rules", "letters"),
                   GP_PLACEHOLDERS({"list", .text = list}));
}
