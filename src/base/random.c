#include "base/random.h"

#include "base/os.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

uint64_t gp_hash_bytes(uint64_t hash, const void *bytes, size_t length)
{
    const uint8_t *next = bytes;
    for (size_t start = 0; start < length; start += 8) {
        uint64_t word = 0;
        for (size_t i = 0; i < 8 && start + i < length; i++)
            word |= (uint64_t)next[start + i] << (8 * i);
        hash = gp_hash_mix(hash, word);
    }
    return gp_hash_mix(hash, length);
}

uint64_t gp_hash_text(uint64_t hash, const char *text)
{
    return gp_hash_bytes(hash, text, strlen(text));
}

void gp_random_shuffle(gp_random *random, uint16_t *items, int count)
{
    for (int i = count - 1; i > 0; i--) {
        int other = gp_random_below(random, i + 1);
        uint16_t item = items[i];
        items[i] = items[other];
        items[other] = item;
    }
}

uint64_t gp_random_system_seed(void)
{
    uint64_t seed;
    if (!gp_os_random(&seed, sizeof seed)) {
        struct timespec now;
        clock_gettime(CLOCK_REALTIME, &now);
        seed = gp_hash_mix(gp_hash_mix((uint64_t)now.tv_sec, (uint64_t)now.tv_nsec),
                           (uint64_t)getpid());
    }
    return seed >> 11;
}
