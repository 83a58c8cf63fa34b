#include "gridpress/gridpress.h"

/* The build defines it for this file alone, so that a new version recompiles nothing else. */
const char *gridpress_version(void)
{
    return GP_VERSION;
}
