/* A request's parameters, as a query string or a form's body encodes them: level=hard&page=2 */
#ifndef GP_REVIEW_FORM_H
#define GP_REVIEW_FORM_H

#include "base/arena.h"
#include "base/error.h"

#include <stdbool.h>

#define GP_FORM_MAX_PAIRS 24

/* Empty when zeroed. */
typedef struct gp_form {
    struct {
        const char *name, *value;
    } pairs[GP_FORM_MAX_PAIRS];
    size_t count;
    gp_arena arena;
} gp_form;

/* Refuses a name that is repeated or not among `names`, which ends with NULL. A parameter with an
 * empty value is left out. Release the form with gp_form_free() whatever the result. */
gp_status gp_form_parse(gp_form *form, const char *text, const char *const *names, gp_error *error);
void gp_form_free(gp_form *form);

/* The parameter's value, or NULL. */
const char *gp_form_text(const gp_form *form, const char *name);
gp_status gp_form_require(const char **out, const gp_form *form, const char *name, gp_error *error);

/* A switch is on if it is given, as anything but 0, no, off or false. */
bool gp_form_is_on(const gp_form *form, const char *name);

/* These leave *out as it is when the parameter is absent. */
gp_status gp_form_integer(int64_t *out, const gp_form *form, const char *name, int64_t least,
                          int64_t most, gp_error *error);
gp_status gp_form_int(int *out, const gp_form *form, const char *name, int least, int most,
                      gp_error *error);
gp_status gp_form_choice(int *out, const gp_form *form, const char *name,
                         const char *const *choices, size_t count, gp_error *error);

#endif
