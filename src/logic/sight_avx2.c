#include "logic/sight_body.h"

void gp_scan_lanes_avx2(gp_view *out, const gp_scene *scene)
{
    scan_lanes(out, scene);
}
