/* Running the server of `review` and `studio` until the user interrupts. */
#ifndef GP_CLI_SERVE_H
#define GP_CLI_SERVE_H

#include "cli/args.h"

/* `usual_port` is tried first unless --port names another. */
gp_status gp_serve(const gp_args *args, int usual_port, bool as_studio, gp_error *error);

#endif
