/* Reads the daemon's config. */
#include "config/pools.h"
#include "fuzz/harness.h"

#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    gp_error error;
    gp_document *document;
    if (gp_document_parse(&document, "daemon.yaml", data, size, &error) == GP_OK) {
        gp_pools pools = {0};
        gp_pools_read(&pools, document, usual_levels(), &error);
        free(pools.items);
        gp_document_free(document);
    }
    return 0;
}
