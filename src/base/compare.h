/* For sorting. */
#ifndef GP_BASE_COMPARE_H
#define GP_BASE_COMPARE_H

#include <stdint.h>

/* -1, 0 or 1, as qsort() wants them. Unlike a subtraction, it cannot overflow. */
static inline int gp_compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

#endif
