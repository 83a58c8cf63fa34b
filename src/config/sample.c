#include "config/sample.h"

#include "base/memory.h"
#include "base/text.h"
#include "formats/check.h"
#include "formats/reader.h"
#include "generate/like.h"

enum {
    SMALLEST_SAMPLE = 30,
    LARGEST_SAMPLE = 5000
};

typedef GP_LIST(gp_model) model_list;

/* The first puzzle settles whatever the order has left unsaid. */
static gp_status check_kind(gp_order *order, const gp_rules *rules, gp_error *error)
{
    gp_order own = GP_ORDER_INIT;
    own.size = rules->size;
    own.variant = rules->variant;
    own.has_variant = true;
    order->size = order->size ? order->size : own.size;
    order->variant = order->has_variant ? order->variant : own.variant;
    order->has_variant = true;
    if (order->size == own.size && order->variant == own.variant)
        return GP_OK;
    gp_buffer words = {0};
    gp_order_describe(&words, &own);
    gp_buffer_puts(&words, " among ");
    own.size = order->size;
    own.variant = order->variant;
    gp_order_describe(&words, &own);
    gp_error_set(error, GP_INVALID, "this is a %s puzzles; keep one kind in a sample", words.data);
    gp_buffer_free(&words);
    return GP_INVALID;
}

static gp_status read_models(model_list *out, gp_order *order, gp_reader *reader, gp_error *error)
{
    const char *name = gp_reader_name(reader);
    for (gp_entry entry; gp_reader_next(reader, &entry);) {
        gp_grid solution;
        if (!gp_entry_accept(&entry, &solution))
            return gp_reader_blame(reader, &entry, error);
        if (check_kind(order, &entry.puzzle.rules, error) != GP_OK) {
            gp_error_prefix(error, "%s, puzzle %zu: ", name, out->count + 1);
            return GP_INVALID;
        }
        if (out->count == LARGEST_SAMPLE)
            return GP_FAIL(error, GP_INVALID, "%s holds over %d puzzles; a few hundred will do",
                           name, LARGEST_SAMPLE);
        gp_record record;
        gp_record_rate(&record, &entry.puzzle, &solution, NULL);
        GP_PUSH(out, gp_model_of(&record));
    }
    GP_TRY(gp_reader_finish(reader, error));
    if (out->count < SMALLEST_SAMPLE)
        return GP_FAIL(error, GP_INVALID,
                       "%s holds %zu puzzle%s, too few to show a spread; give %d or more", name,
                       out->count, gp_plural((int64_t)out->count), SMALLEST_SAMPLE);
    return GP_OK;
}

/* One very sparse puzzle in a sample would hold up the whole run. */
static int fewest_clues(const gp_order *order)
{
    static const int by_size[GP_MAX_SIZE + 1] = {
        [8] = 18, [9] = 22, [10] = 30, [12] = 46, [16] = 96};
    return gp_traits_of(order->variant).is_plain ? by_size[order->size] : 0;
}

/* Partners come in fours or twos, but for the centre cell and any on a line of reflection. */
static bool allows_count(gp_symmetry symmetry, int size, int clues)
{
    if (symmetry == GP_SYMMETRY_ROTATE90 || symmetry == GP_SYMMETRY_DIHEDRAL)
        return clues % 4 <= size % 2;
    bool pairs_every_cell = symmetry == GP_SYMMETRY_ROTATE180 || symmetry == GP_SYMMETRY_MIRROR ||
                            symmetry == GP_SYMMETRY_FLIP;
    return !pairs_every_cell || clues % 2 <= size % 2;
}

static void make_feasible(gp_model *model, const gp_order *order)
{
    if (order->has_symmetry)
        model->symmetry = (uint16_t)order->symmetry;
    while (model->clues < fewest_clues(order) ||
           !allows_count((gp_symmetry)model->symmetry, order->size, model->clues))
        model->clues++;
}

gp_status gp_sample_read(gp_order *order, const char *path, const gp_reporter *reporter,
                         gp_error *error)
{
    if (order->level != GP_NO_LEVEL || gp_order_reads_rating(order) || order->clues.is_set ||
        order->has_pattern || order->blanks)
        return GP_FAIL(error, GP_INVALID,
                       "the sample sets the difficulty and the clues, so \"like\" goes only with "
                       "size, variant and symmetry; leave the rest out");
    gp_reader *reader;
    GP_TRY(gp_reader_open(&reader, path, error));
    if (!gp_traits_of(order->variant).is_plain)
        gp_reader_assume_variant(reader, order->variant);
    model_list sample = {0};
    gp_status status = read_models(&sample, order, reader, error);
    gp_reader_close(reader);
    if (status == GP_OK)
        gp_sample_of(&order->like, sample.items, sample.count);
    free(sample.items);
    GP_TRY(status);
    int fewest = fewest_clues(order);
    bool is_too_sparse = false;
    for (int turn = 0; turn < GP_MODEL_COUNT; turn++) {
        is_too_sparse |= order->like.models[turn].clues < fewest;
        make_feasible(&order->like.models[turn], order);
    }
    if (is_too_sparse)
        gp_report_note(
            reporter,
            "Puzzles like the sparsest in %s will have %d clues, as fewer are slow to find.", path,
            fewest);
    return GP_OK;
}
