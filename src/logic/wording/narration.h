/* A chain's links in plain words. */
#ifndef GP_LOGIC_WORDING_NARRATION_H
#define GP_LOGIC_WORDING_NARRATION_H

#include "logic/wording/phrases.h"

/* Tells each branch: its assumption, then a sentence for each candidate that becomes true, giving
 * the candidates that had to go first and why they went. */
void gp_narrate_links(gp_telling *tell);

#endif
