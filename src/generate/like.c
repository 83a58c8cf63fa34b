#include "generate/like.h"

#include "base/memory.h"

enum {
    /* Near the golden section of the count, which keeps successive turns far apart. */
    STRIDE = 12,
    MINUTES_PERCENT = 6, /* either way */
    LEAST_LEEWAY = 2,    /* tenths of a minute */
    MODEL_NUMBERS = 4
};

/* The highest ratings of the kinds of step that feel alike. An exact rating would often be rare. */
static const int band_tops[] = {10, 12, 15, 16, 20, 25, 28, 40, 44, 62, 70, 75, 89};

static gp_range band_of(int rating)
{
    gp_range band = {true, 0, GP_RATING_UNLIMITED};
    for (size_t i = 0; i < GP_COUNT_OF(band_tops); i++) {
        if (rating <= band_tops[i])
            return (gp_range){true, band.low, band_tops[i]};
        band.low = band_tops[i] + 1;
    }
    return band;
}

static gp_symmetry strongest_symmetry(const gp_puzzle *puzzle)
{
    static const gp_symmetry strongest_first[] = {GP_SYMMETRY_DIHEDRAL,  GP_SYMMETRY_ROTATE90,
                                                  GP_SYMMETRY_ROTATE180, GP_SYMMETRY_MIRROR,
                                                  GP_SYMMETRY_FLIP,      GP_SYMMETRY_DIAGONAL};
    for (size_t i = 0; i < GP_COUNT_OF(strongest_first); i++) {
        if (gp_has_symmetry(&puzzle->givens, gp_lattice_of(&puzzle->rules), strongest_first[i]))
            return strongest_first[i];
    }
    return GP_SYMMETRY_NONE;
}

gp_model gp_model_of(const gp_record *record)
{
    int minutes = record->rating.minute_tenths;
    return (gp_model){(uint16_t)record->rating.tenths,
                      (uint16_t)(minutes == GP_NO_MINUTES ? 0 : minutes),
                      (uint16_t)gp_puzzle_clue_count(&record->puzzle),
                      (uint16_t)strongest_symmetry(&record->puzzle)};
}

static int by_difficulty(const void *first, const void *second)
{
    const gp_model *a = first;
    const gp_model *b = second;
    const int differences[] = {band_of(a->rating).low - band_of(b->rating).low,
                               a->minutes - b->minutes, b->clues - a->clues, a->rating - b->rating,
                               a->symmetry - b->symmetry};
    for (size_t i = 0; i < GP_COUNT_OF(differences); i++) {
        if (differences[i])
            return differences[i];
    }
    return 0;
}

void gp_sample_of(gp_sample *out, gp_model *sample, size_t count)
{
    qsort(sample, count, sizeof *sample, by_difficulty);
    out->is_set = true;
    for (size_t turn = 0; turn < GP_MODEL_COUNT; turn++) {
        size_t rank = turn * STRIDE % GP_MODEL_COUNT;
        out->models[turn] = sample[(2 * rank + 1) * count / GP_MODEL_COUNT / 2];
    }
}

gp_order gp_order_in_turn(const gp_order *order, uint64_t turn)
{
    if (!order->like.is_set)
        return *order;
    gp_model model = order->like.models[turn % GP_MODEL_COUNT];
    gp_order plain = *order;
    plain.like = (gp_sample){0};
    plain.rating = band_of(model.rating);
    plain.clues = (gp_range){true, model.clues, model.clues};
    plain.has_symmetry = true;
    plain.symmetry = (gp_symmetry)model.symmetry;
    int leeway = model.minutes * MINUTES_PERCENT / 100;
    leeway = leeway > LEAST_LEEWAY ? leeway : LEAST_LEEWAY;
    if (model.minutes)
        plain.minutes = (gp_range){true, model.minutes > leeway ? model.minutes - leeway : 0,
                                   model.minutes + leeway};
    return plain;
}

void gp_sample_write(gp_buffer *out, const gp_sample *like)
{
    for (const gp_model *model = like->models; model < like->models + GP_MODEL_COUNT; model++)
        gp_buffer_printf(out, "%d,%d,%d,%d,", model->rating, model->minutes, model->clues,
                         model->symmetry);
}

bool gp_sample_parse(gp_sample *out, const char *text)
{
    static const unsigned long most[MODEL_NUMBERS] = {GP_RATING_UNLIMITED, UINT16_MAX, GP_MAX_CELLS,
                                                      GP_SYMMETRY_COUNT - 1};
    for (int i = 0; i < GP_MODEL_COUNT; i++) {
        uint16_t numbers[MODEL_NUMBERS];
        for (int j = 0; j < MODEL_NUMBERS; j++) {
            char *end;
            unsigned long number = strtoul(text, &end, 10);
            if (end == text || *end != ',' || number > most[j])
                return false;
            numbers[j] = (uint16_t)number;
            text = end + 1;
        }
        out->models[i] = (gp_model){numbers[0], numbers[1], numbers[2], numbers[3]};
    }
    out->is_set = true;
    return !*text;
}
