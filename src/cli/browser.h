/* Opening the studio in the user's browser. The studio that does so leaves its address in a locked
 * file of the project, which is the working folder, so that a second start finds the first. */
#ifndef GP_CLI_BROWSER_H
#define GP_CLI_BROWSER_H

#include "base/error.h"

#include <stdbool.h>

/* Opens the studio that is running here already, and returns whether there is one. */
bool gp_browser_reopen(void);

/* Returns what to give gp_browser_forget() when the server stops. */
int gp_browser_open(const char *address);
void gp_browser_forget(int record);

/* One who came by the menu has no terminal, so this shows them the failure as a text file. */
void gp_browser_explain(const gp_error *failure);

#endif
