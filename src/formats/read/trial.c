#include "formats/read/trial.h"

#include "formats/read/cells.h"
#include "search/count.h"

#define MOST_GUESSES 20000

bool gp_is_proper_as(const gp_grid *givens, int size, gp_variant variant)
{
    if (!gp_traits_of(variant).is_unmarked || gp_check_size(size, variant, NULL) != GP_OK)
        return false;
    for (int cell = 0; variant & GP_BOARDS && cell < GP_MAX_CELLS; cell++) {
        if (givens->cells[cell] > size)
            return false;
    }
    const gp_geometry *geometry =
        gp_geometry_acquire(&(gp_rules){.size = size, .variant = variant});
    int64_t count =
        gp_search_count(geometry, givens, &(gp_search){.limit = 2, .max_guesses = MOST_GUESSES});
    gp_geometry_release(geometry);
    return count == 1;
}

bool gp_symbols_are_proper(const uint8_t *symbols, int size)
{
    gp_grid givens;
    return gp_symbols_to_grid(&givens, symbols, size, NULL) == GP_OK &&
           gp_is_proper_as(&givens, size, 0);
}

bool gp_string_is_proper(const char *text, size_t length)
{
    uint8_t symbols[GP_MAX_CELLS];
    for (size_t i = 0; i < length && i < GP_MAX_CELLS; i++)
        symbols[i] = gp_symbol_of(text[i]);
    return gp_symbols_are_proper(symbols, gp_side_of(length));
}
