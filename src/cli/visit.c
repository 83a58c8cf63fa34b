#include "cli/visit.h"

#include "cli/console.h"

static gp_status open_for_report(gp_visit *visit, gp_error *error)
{
    gp_status status = gp_database_open(&visit->store, visit->args, GP_STORE_READ, error);
    if (status != GP_NOT_FOUND || gp_args_has(visit->args, "db"))
        return status;
    char *path = gp_database_path(visit->args);
    gp_console_note("There is no database at %s yet; `gridpress generate --store` starts one.",
                    path);
    free(path);
    return gp_database_open(&visit->store, visit->args, GP_STORE_TRIAL, error);
}

gp_status gp_visit_database(const gp_args *args, gp_store_mode mode, gp_format last,
                            gp_visit_body *body, gp_error *error)
{
    gp_visit visit = {.args = args, .out = &visit.listing.text};
    gp_status status = gp_listing_init(&visit.listing, args, last, error);
    if (status == GP_OK)
        status = mode == GP_STORE_TRIAL ? open_for_report(&visit, error)
                                        : gp_database_open(&visit.store, args, mode, error);
    if (status == GP_OK)
        status = body(&visit, error);
    if (status == GP_OK)
        status = gp_print_text(&visit.listing, error);
    gp_store_close(visit.store);
    gp_listing_free(&visit.listing);
    return status;
}

bool gp_visit_wants_json(const gp_visit *visit)
{
    return visit->listing.exporter.format == GP_FORMAT_JSON;
}

void gp_put_place(gp_buffer *out, const gp_place *place)
{
    if (!place->placed)
        gp_buffer_puts(out, "dropped");
    else if (place->date[0])
        gp_line_escape(out, place->date);
    else
        gp_buffer_printf(out, "number %d", place->number);
}
