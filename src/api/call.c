#include "api/handles.h"
#include "base/os.h"
#include "base/text.h"

void gp_call_begin(gp_call *call)
{
    call->error.message[0] = '\0';
    gp_call_resume(call);
}

void gp_call_pause(const gp_call *call)
{
    gp_os_leave_c_locale(call->callers_locale);
}

void gp_call_resume(gp_call *call)
{
    call->callers_locale = gp_os_enter_c_locale();
}

gridpress_status gp_call_end(gp_call *call, gp_status status, gridpress_error *error)
{
    static const gridpress_status public_status[] = {
        [GP_OK] = GRIDPRESS_OK,           [GP_USAGE] = GRIDPRESS_INVALID,
        [GP_INVALID] = GRIDPRESS_INVALID, [GP_NOT_FOUND] = GRIDPRESS_NOT_FOUND,
        [GP_REFUSED] = GRIDPRESS_REFUSED, [GP_SYSTEM] = GRIDPRESS_SYSTEM,
        [GP_TIMEOUT] = GRIDPRESS_TIMEOUT, [GP_CANCELLED] = GRIDPRESS_REFUSED,
    };
    gp_call_pause(call);
    if (error && status != GP_OK)
        gp_text_copy(error->message, sizeof error->message, call->error.message);
    return public_status[status];
}
