/* Reads a newspaper's layout, and plans its block and calendar. */
#include "publish/series/block_plan.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    gp_error error;
    gp_document *document;
    if (gp_document_parse(&document, "paper.yaml", data, size, &error) != GP_OK)
        return 0;
    gp_series_layout layout;
    gp_block_plans plans = {0};
    if (gp_series_layout_read(&layout, document, NULL, &error) == GP_OK &&
        gp_block_plans_make(&plans, &layout, &(gp_calendar){0}, &error) == GP_OK)
        free(gp_calendar_of(&layout, NULL, &(gp_issue_list){0}, layout.start, layout.start + 30)
                 .items);
    free(plans.items);
    gp_series_layout_free(&layout);
    gp_document_free(document);
    return 0;
}
