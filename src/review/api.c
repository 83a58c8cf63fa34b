/* The parameters that several routes take. */
#include "review/api.h"

gp_status gp_api_find(gp_stored *out, gp_route_call *call, gp_error *error)
{
    const char *id;
    GP_TRY(gp_form_require(&id, &call->form, "id", error));
    return gp_store_find(out, call->store, id, error);
}

gp_status gp_api_ladder(gp_ladder *out, const gp_route_call *call, gp_error *error)
{
    int ladder = GP_LADDER_RATING;
    GP_TRY(gp_form_choice(&ladder, &call->form, "ladder", gp_ladder_names, GP_LADDER_COUNT, error));
    *out = (gp_ladder)ladder;
    return GP_OK;
}

gp_status gp_api_variant(gp_variant *out, const gp_route_call *call, gp_error *error)
{
    const char *text = gp_form_text(&call->form, "variant");
    *out = GP_CLASSIC;
    return text ? gp_variant_parse(out, text, error) : GP_OK;
}
