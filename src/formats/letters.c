#include "formats/letters.h"

#include "base/compare.h"

#include <utf8proc.h>

#define MOST_PARTS 8

bool gp_is_letter(uint32_t character)
{
    const utf8proc_category_t category = utf8proc_category((int32_t)character);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

uint32_t gp_capital(uint32_t letter)
{
    return (uint32_t)utf8proc_toupper((int32_t)letter);
}

static int64_t rank(uint32_t letter)
{
    int32_t parts[MOST_PARTS] = {0};
    utf8proc_decompose_char((int32_t)letter, parts, MOST_PARTS,
                            UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD, NULL);
    return (int64_t)parts[0] << 32 | letter;
}

int gp_compare_letters(const void *a, const void *b)
{
    const int64_t first = rank(*(const uint32_t *)a);
    const int64_t second = rank(*(const uint32_t *)b);
    return gp_compare(first, second);
}
