#include "store/synced.h"

#include "base/os.h"

const char *gp_sync_warning(gp_arena *arena, const char *path)
{
    const char *service = gp_os_synced_by(path);
    if (!service)
        return NULL;
    return gp_arena_printf(arena,
                           "%s keeps %s in sync, which can damage it or lose the record of what "
                           "you have printed. Quit gridpress and move the project out of %s; "
                           "\"Read me first\" says how.",
                           service, path, service);
}

void gp_warn_if_synced(const gp_reporter *reporter, const char *path)
{
    gp_arena arena = {0};
    const char *warning = gp_sync_warning(&arena, path);
    if (warning)
        gp_report_note(reporter, "Warning: %s", warning);
    gp_arena_free(&arena);
}
