#include "generate/seen.h"

#include "base/memory.h"

#define FIRST_CAPACITY 1024
#define IN_USE (UINT64_C(1) << 63) /* above the hash's 60 bits */

static uint64_t *find_slot(const gp_seen *seen, uint64_t entry)
{
    size_t index = entry & (seen->capacity - 1);
    while (seen->slots[index] && seen->slots[index] != entry)
        index = (index + 1) & (seen->capacity - 1);
    return &seen->slots[index];
}

static void grow(gp_seen *seen)
{
    gp_seen old = *seen;
    seen->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    seen->slots = gp_alloc(seen->capacity, sizeof *seen->slots);
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i])
            *find_slot(seen, old.slots[i]) = old.slots[i];
    }
    free(old.slots);
}

bool gp_seen_add(gp_seen *seen, uint64_t hash)
{
    if (seen->count >= seen->capacity / 4 * 3)
        grow(seen);
    uint64_t *slot = find_slot(seen, hash | IN_USE);
    if (*slot)
        return false;
    *slot = hash | IN_USE;
    seen->count++;
    return true;
}

bool gp_seen_has(const gp_seen *seen, uint64_t hash)
{
    return seen->count && *find_slot(seen, hash | IN_USE);
}

void gp_seen_free(gp_seen *seen)
{
    free(seen->slots);
    *seen = (gp_seen){0};
}
