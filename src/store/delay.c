#include "store/delay.h"

#include "base/memory.h"
#include "base/text.h"

#include <stdio.h>

/* By the delay's negative. */
static const char *const names[] = {"next", "same_day", "none"};

gp_name gp_delay_name(gp_delay delay)
{
    gp_name name;
    if (delay > 0)
        snprintf(name.text, sizeof name.text, "%d", delay);
    else
        gp_text_copy(name.text, sizeof name.text, names[-delay]);
    return name;
}

bool gp_delay_parse(gp_delay *out, const char *text)
{
    for (int i = 0; i < (int)GP_COUNT_OF(names); i++) {
        if (gp_same_name(text, names[i])) {
            *out = -i;
            return true;
        }
    }
    int64_t days;
    if (!gp_parse_integer(&days, text) || days < 0 || days > GP_LONGEST_DELAY)
        return false;
    *out = days ? (gp_delay)days : GP_DELAY_SAME_DAY;
    return true;
}
