#include "store/intake.h"

static const double LONGEST_WAIT_SECONDS = 1;

enum {
    LONGEST_QUEUE = 10000
};

gp_status gp_intake_queue(bool *is_new, gp_intake *intake, const gp_record *record, gp_error *error)
{
    int64_t serial;
    gp_status status = gp_store_twin_of(&serial, intake->store, record, error);
    *is_new = status == GP_OK && !serial;
    if (*is_new)
        GP_PUSH(&intake->waiting, *record);
    return status;
}

gp_status gp_intake_offer(bool *is_new, gp_intake *intake, const gp_record *record, gp_error *error)
{
    GP_TRY(gp_intake_queue(is_new, intake, record, error));
    double now = gp_seconds_now();
    if (intake->waiting_since == 0)
        intake->waiting_since = now;
    bool is_due = intake->waiting.count >= LONGEST_QUEUE ||
                  now - intake->waiting_since >= LONGEST_WAIT_SECONDS;
    return is_due ? gp_intake_flush(intake, error) : GP_OK;
}

static gp_status add_waiting(int64_t *count, gp_intake *intake, gp_error *error)
{
    for (size_t i = 0; i < intake->waiting.count; i++) {
        gp_added added = {0};
        gp_status status = gp_store_add(&added, intake->store, &intake->waiting.items[i],
                                        intake->source, NULL, error);
        if (status != GP_OK && status != GP_REFUSED) /* refused: another puzzle has its ID */
            return status;
        *count += added.is_new;
    }
    return GP_OK;
}

gp_status gp_intake_flush(gp_intake *intake, gp_error *error)
{
    if (intake->waiting.count == 0)
        return GP_OK;
    int64_t count = 0;
    GP_TRY(gp_store_begin(intake->store, error));
    GP_TRY(gp_store_end(intake->store, add_waiting(&count, intake, error), error));
    intake->added += count;
    intake->waiting.count = 0;
    intake->waiting_since = gp_seconds_now();
    return GP_OK;
}

void gp_intake_free(gp_intake *intake)
{
    free(intake->waiting.items);
}
