/* The parameters that several routes take. */
#include "review/api.h"

#include "store/ledger.h"

gp_status gp_api_find(gp_stored *out, gp_route_call *call, gp_error *error)
{
    const char *id;
    GP_TRY(gp_form_require(&id, &call->form, "id", error));
    return gp_store_find(out, call->store, id, error);
}

gp_status gp_api_edition(int64_t *out, gp_route_call *call, gp_error *error)
{
    const char *name = gp_form_text(&call->form, "edition");
    gp_edition edition = {0};
    if (name)
        GP_TRY(gp_store_edition_named(&edition, call->store, name, error));
    if (name && !edition.serial)
        return GP_FAIL(error, GP_NOT_FOUND, "there is no edition called \"%.200s\"", name);
    *out = edition.serial;
    return GP_OK;
}
