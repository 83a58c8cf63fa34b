/* The identities that a run has handed over, in 11 to 22 bytes each. Empty when zeroed. */
#ifndef GP_GENERATE_SEEN_H
#define GP_GENERATE_SEEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct gp_seen {
    uint64_t *slots; /* open addressing; 0 is an empty slot */
    size_t count, capacity;
} gp_seen;

/* Adds an identity's hash, and returns whether it is new. */
bool gp_seen_add(gp_seen *seen, uint64_t hash);
bool gp_seen_has(const gp_seen *seen, uint64_t hash);
void gp_seen_free(gp_seen *seen);

#endif
