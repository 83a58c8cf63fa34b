#include "publish/series/file_names.h"

#include "base/buffer.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/text.h"
#include "config/values.h"

#include <string.h>

#define USUAL_PATTERN "{date}-{role}"
#define ISO_DATE "%Y-%m-%d"
#define LONGEST_NAME 150
#define LONGEST_NUMBER 88888888

const char *const gp_file_role_names[GP_FILE_ROLE_COUNT] = {"puzzle", "solution", "block",
                                                            "answer"};

/* The codes are strftime's, and their words English wherever the program runs. */
static bool put_date_code(gp_buffer *out, char code, gp_date date)
{
    static const char months[] = "JanFebMarAprMayJunJulAugSepOctNovDec";
    static const char weekdays[] = "MonTueWedThuFriSatSun";
    const gp_date_parts parts = gp_date_split(date);
    const int day_of_year = date - gp_date_from_parts((gp_date_parts){parts.year, 1, 1}) + 1;
    const struct {
        char code;
        int width, number;
        const char *words;
    } codes[] = {
        {'Y', 4, parts.year, NULL},
        {'y', 2, parts.year % 100, NULL},
        {'m', 2, parts.month, NULL},
        {'d', 2, parts.day, NULL},
        {'j', 3, day_of_year, NULL},
        {'b', 3, parts.month - 1, months},
        {'a', 3, (int)gp_date_weekday(date), weekdays},
    };
    for (size_t i = 0; i < GP_COUNT_OF(codes); i++) {
        if (codes[i].code != code)
            continue;
        if (codes[i].words)
            gp_buffer_append(out, codes[i].words + (ptrdiff_t)codes[i].number * codes[i].width,
                             (size_t)codes[i].width);
        else
            gp_buffer_printf(out, "%0*d", codes[i].width, codes[i].number);
        return true;
    }
    return false;
}

/* The form ends at a brace, or with its text. */
static bool put_date(gp_buffer *out, const char *form, gp_date date)
{
    for (; *form && *form != '}'; form++) {
        if (*form != '%')
            gp_buffer_putc(out, *form);
        else if (!put_date_code(out, *++form, date))
            return false;
    }
    return true;
}

static bool put_placeholder(gp_buffer *out, const char *text, const gp_file_facts *facts)
{
    if (gp_starts_with(text, "{date:"))
        return put_date(out, strchr(text, ':') + 1, facts->date);
    if (gp_starts_with(text, "{date}"))
        return put_date(out, ISO_DATE, facts->date);
    if (gp_starts_with(text, "{number}"))
        gp_buffer_printf(out, "%d", facts->number);
    else if (gp_starts_with(text, "{slot}"))
        gp_buffer_printf(out, "%d", facts->slot + 1);
    else if (gp_starts_with(text, "{role}"))
        gp_buffer_puts(out, gp_file_role_names[facts->role]);
    else
        return false;
    return true;
}

/* Returns the first placeholder that it does not know, or NULL. Where the pattern would give two
 * files one name, the first block keeps it and the others say what they are. */
static const char *put_stem(gp_buffer *out, const char *pattern, const gp_file_facts *facts)
{
    for (const char *at = pattern; *at; at++) {
        const char *end = *at == '{' ? strchr(at, '}') : at;
        if (*at != '{')
            gp_buffer_putc(out, *at);
        else if (!end || !put_placeholder(out, at, facts))
            return at;
        at = end;
    }
    if (facts->role != GP_FILE_BLOCK && !strstr(pattern, "{role}"))
        gp_buffer_printf(out, "-%s", gp_file_role_names[facts->role]);
    if (facts->slot && !strstr(pattern, "{slot}"))
        gp_buffer_printf(out, "-%d", facts->slot + 1);
    return NULL;
}

gp_file_name gp_file_name_of(const char *pattern, gp_file_facts facts)
{
    gp_buffer text = {0};
    put_stem(&text, pattern ? pattern : USUAL_PATTERN, &facts);
    gp_buffer_printf(&text, ".%s", facts.ending);
    gp_file_name name;
    gp_text_copy(name.text, sizeof name.text, text.data);
    gp_buffer_free(&text);
    return name;
}

/* What is wrong with a name, on any system to which it may be sent; or NULL. */
static const char *fault_in(const char *pattern, const gp_buffer *stem)
{
    static const char *const endings[] = {"*.pdf",  "*.eps",  "*.svg",  "*.png",
                                          "*.ipuz", "*.json", "*.html", NULL};
    const gp_file_facts first_block = {.number = 1, .role = GP_FILE_BLOCK, .ending = "pdf"};
    const char *name = gp_buffer_text(stem);
    if (!strstr(pattern, "{date") && !strstr(pattern, "{number}"))
        return "every issue would have the same name; put {date} or {number} in it";
    if (strpbrk(name, "/\\<>:\"|?*{}\n\r\t") || *name == '.')
        return "a file's name cannot start with a dot, or have any of / \\ < > : \" | ? * { }; "
               "choose the folder with -o";
    if (gp_matches_any(pattern, endings))
        return "the ending is added for each format; leave it out";
    if (gp_name_is_reserved(gp_file_name_of(pattern, first_block).text))
        return "Windows keeps names such as CON and COM1 for devices; start it another way";
    return stem->length > LONGEST_NAME ? "these names would be too long; shorten the pattern"
                                       : NULL;
}

gp_status gp_read_file_pattern(const char **out, const gp_node *node, gp_error *error)
{
    if (!node)
        return GP_OK;
    GP_TRY(gp_node_text(out, node, NULL, error));
    gp_buffer stem = {0};
    const char *unknown =
        put_stem(&stem, *out, &(gp_file_facts){.number = LONGEST_NUMBER, .role = GP_FILE_SOLUTION});
    const char *fault = fault_in(*out, &stem);
    gp_buffer_free(&stem);
    if (unknown)
        return GP_NODE_FAIL(
            node, error,
            "%.*s is not known here; a name can have {date}, {number}, {role}, {slot}, "
            "or a date made of %%d, %%m, %%y, %%Y, %%j, %%a and %%b, as in {date:%%d%%m%%y}",
            (int)strcspn(unknown, "}") + 1, unknown);
    return fault ? GP_NODE_FAIL(node, error, "%s", fault) : GP_OK;
}
