#include "review/form.h"

#include "base/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* Undoes %XX and '+' in place. Returns false for a broken escape or a NUL. */
static bool decode(char *text)
{
    char *kept = text;
    for (; *text; text++, kept++) {
        if (*text != '%') {
            *kept = (char)(*text == '+' ? ' ' : *text);
            continue;
        }
        if (!isxdigit((unsigned char)text[1]) || !isxdigit((unsigned char)text[2]))
            return false;
        *kept = (char)strtol((const char[]){text[1], text[2], '\0'}, NULL, 16);
        if (!*kept)
            return false;
        text += 2;
    }
    *kept = '\0';
    return true;
}

static gp_status add_pair(gp_form *form, char *pair, const char *const *names, gp_error *error)
{
    char *value = pair + strcspn(pair, "=");
    if (*value)
        *value++ = '\0';
    if (!decode(pair) || !decode(value))
        return GP_FAIL(error, GP_INVALID, "the parameters are not URL-encoded properly");
    size_t count = 0;
    while (names[count])
        count++;
    if (count == 0)
        return GP_FAIL(error, GP_INVALID, "this route takes no parameters");
    int index;
    GP_TRY(gp_choose_name(&index, pair, "parameter", names, count, error));
    if (gp_form_text(form, names[index]))
        return GP_FAIL(error, GP_INVALID, "%s is given twice; keep one", names[index]);
    if (*value) {
        form->pairs[form->count].name = names[index];
        form->pairs[form->count++].value = value;
    }
    return GP_OK;
}

gp_status gp_form_parse(gp_form *form, const char *text, const char *const *names, gp_error *error)
{
    char *rest;
    char *pair = strtok_r(gp_arena_strdup(&form->arena, text), "&", &rest);
    for (; pair; pair = strtok_r(NULL, "&", &rest))
        GP_TRY(add_pair(form, pair, names, error));
    return GP_OK;
}

void gp_form_free(gp_form *form)
{
    gp_arena_free(&form->arena);
}

const char *gp_form_text(const gp_form *form, const char *name)
{
    for (size_t i = 0; i < form->count; i++) {
        if (strcmp(form->pairs[i].name, name) == 0)
            return form->pairs[i].value;
    }
    return NULL;
}

gp_status gp_form_require(const char **out, const gp_form *form, const char *name, gp_error *error)
{
    *out = gp_form_text(form, name);
    return *out ? GP_OK : GP_FAIL(error, GP_INVALID, "the parameter \"%s\" is missing", name);
}

bool gp_form_is_on(const gp_form *form, const char *name)
{
    static const char *const refusals[] = {"0", "no", "off", "false", NULL};
    const char *text = gp_form_text(form, name);
    return text && !gp_matches_any(text, refusals);
}

gp_status gp_form_integer(int64_t *out, const gp_form *form, const char *name, int64_t least,
                          int64_t most, gp_error *error)
{
    const char *text = gp_form_text(form, name);
    if (text && (!gp_parse_integer(out, text) || *out < least || *out > most))
        return GP_FAIL(error, GP_INVALID,
                       "%s should be a whole number from %" PRId64 " to %" PRId64, name, least,
                       most);
    return GP_OK;
}

gp_status gp_form_int(int *out, const gp_form *form, const char *name, int least, int most,
                      gp_error *error)
{
    int64_t value = *out;
    GP_TRY(gp_form_integer(&value, form, name, least, most, error));
    *out = (int)value;
    return GP_OK;
}

gp_status gp_form_choice(int *out, const gp_form *form, const char *name,
                         const char *const *choices, size_t count, gp_error *error)
{
    const char *text = gp_form_text(form, name);
    return text ? gp_choose_name(out, text, name, choices, count, error) : GP_OK;
}
