#include "editions/catalogue.h"

gp_status gp_edition_open_catalogue(gp_edition *out, int *last_number, gp_store *store,
                                    const char *name, bool force, gp_error *error)
{
    const gp_edition_request request = {GP_EDITION_CATALOGUE, .answer.name = name};
    gp_holdings holdings;
    GP_TRY(gp_edition_resolve(out, store, &request, error));
    GP_TRY(gp_edition_check_unlocked(out, force, "adding to it", error));
    GP_TRY(gp_edition_save(out, store, &request, error));
    GP_TRY(gp_store_holdings(&holdings, store, out->serial, error));
    *last_number = holdings.last_number;
    return GP_OK;
}
