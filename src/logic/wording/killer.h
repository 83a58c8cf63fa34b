/* The phrases that a killer's techniques share. */
#ifndef GP_LOGIC_WORDING_KILLER_H
#define GP_LOGIC_WORDING_KILLER_H

#include "logic/techniques/areas.h"
#include "logic/wording/phrases.h"

/* "the 15 cage at r1c1": its sum is printed in that cell. */
const char *gp_phrase_cage(gp_telling *tell, int cage);

/* The step's eliminations, for a sentence that gives the reason for all of them. */
const char *gp_phrase_misfits(gp_telling *tell);

/* These say what the empty cells of the step's houses, or of its cages, add up to, and return them.
 * `remark` stands before the words "add up". */
gp_open_part gp_say_area(gp_telling *tell);
gp_open_part gp_say_cages(gp_telling *tell, const char *remark);

#endif
