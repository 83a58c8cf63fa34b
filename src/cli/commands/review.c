#include "cli/serve.h"

#define USUAL_PORT 8981

static const gp_flag flags[] = {
    {"port", "N", "the port to listen on; 0 for any [8981, or any if that is taken]", 0},
    {0},
};

static gp_status run(const gp_args *args, gp_error *error)
{
    return gp_serve(args, USUAL_PORT, false, error);
}

const gp_command gp_command_review = {
    .name = "review",
    .group = GP_GROUP_REVIEW,
    .summary = "Look over, try and approve puzzles in a browser",
    .examples = {{"review", "serve the review page and print its address"},
                 {"review --db books.db --port 9000", "another database, on a chosen port"}},
    .details = "The page shows the stock, walks through any puzzle step by step, lets you solve it "
               "against the clock, and records your decisions. Books and series honour them.\n\n"
               "Only this computer can reach the page. It can run beside the daemon.",
    .flags = {flags},
    .run = run,
};
