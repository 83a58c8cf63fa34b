/* Letters, in any alphabet. */
#ifndef GP_FORMATS_LETTERS_H
#define GP_FORMATS_LETTERS_H

#include <stdbool.h>
#include <stdint.h>

bool gp_is_letter(uint32_t character);
uint32_t gp_capital(uint32_t letter);

/* For qsort() over uint32_t: in the order of the alphabet, with É straight after E. */
int gp_compare_letters(const void *a, const void *b);

#endif
