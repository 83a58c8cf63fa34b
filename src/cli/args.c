#include "cli/args.h"

#include "base/parallel.h"
#include "base/random.h"
#include "base/text.h"

#include <inttypes.h>
#include <string.h>

const gp_flag gp_jobs_flags[] = {
    {"jobs", "N", "how many threads to use [one for each core]", 'j'},
    {0},
};

const char *gp_args_text(const gp_args *args, const char *name)
{
    for (size_t i = 0; i < args->settings.count; i++) {
        if (strcmp(args->settings.items[i].flag->name, name) == 0)
            return args->settings.items[i].value;
    }
    return NULL;
}

bool gp_args_has(const gp_args *args, const char *name)
{
    return gp_args_text(args, name) != NULL;
}

gp_status gp_args_blame(const char *name, gp_error *error)
{
    gp_error_prefix(error, "--%s: ", name);
    return error->status = GP_USAGE;
}

gp_status gp_args_integer(int64_t *out, const gp_args *args, const char *name, int64_t least,
                          int64_t most, gp_error *error)
{
    const char *text = gp_args_text(args, name);
    if (!text)
        return GP_OK;
    int64_t value;
    if (!gp_parse_integer(&value, text) || value < least || value > most)
        return GP_FAIL(error, GP_USAGE,
                       "--%s: \"%.60s\" is not a whole number from %" PRId64 " to %" PRId64, name,
                       text, least, most);
    *out = value;
    return GP_OK;
}

gp_status gp_args_int(int *out, const gp_args *args, const char *name, int least, int most,
                      gp_error *error)
{
    int64_t value = *out;
    GP_TRY(gp_args_integer(&value, args, name, least, most, error));
    *out = (int)value;
    return GP_OK;
}

gp_status gp_args_decimal(double *out, const gp_args *args, const char *name, double least,
                          double most, gp_error *error)
{
    const char *text = gp_args_text(args, name);
    if (!text)
        return GP_OK;
    double value;
    if (!gp_parse_decimal(&value, text) || value < least || value > most)
        return GP_FAIL(error, GP_USAGE, "--%s: \"%.60s\" is not a number from %.10g to %.10g", name,
                       text, least, most);
    *out = value;
    return GP_OK;
}

gp_status gp_args_choice(int *out, const gp_args *args, const char *name,
                         const char *const *choices, size_t count, gp_error *error)
{
    const char *text = gp_args_text(args, name);
    if (text && gp_choose_name(out, text, name, choices, count, error) != GP_OK)
        return gp_args_blame(name, error);
    return GP_OK;
}

gp_status gp_args_jobs(int *out, const gp_args *args, gp_error *error)
{
    *out = 0;
    return gp_args_int(out, args, "jobs", 1, GP_MAX_JOBS, error);
}

gp_status gp_args_seed(uint64_t *out, const gp_args *args, gp_error *error)
{
    const char *text = gp_args_text(args, "seed");
    if (!text)
        *out = gp_random_system_seed();
    else if (!gp_parse_unsigned(out, text))
        return GP_FAIL(error, GP_USAGE, "--seed: \"%.60s\" is not a whole number such as 12345",
                       text);
    return GP_OK;
}
