/* Orders for puzzles like those of a sample. The sample is boiled down to a few models, spread
 * evenly through it. Puzzles are made or picked for one model after another, so they have the
 * sample's spread, and not the generator's or the stock's own. */
#ifndef GP_GENERATE_LIKE_H
#define GP_GENERATE_LIKE_H

#include "generate/order.h"

/* What is copied from one of the sample's puzzles. */
gp_model gp_model_of(const gp_record *record);

/* Sorts `sample`, and takes the models from it. */
void gp_sample_of(gp_sample *out, gp_model *sample, size_t count);

/* The plain order whose turn it is. Any run of turns takes in both easy models and hard ones. An
 * order that is like no sample has only itself. */
gp_order gp_order_in_turn(const gp_order *order, uint64_t turn);

/* How many turns differ. */
static inline int gp_order_turns(const gp_order *order)
{
    return order->like.is_set ? GP_MODEL_COUNT : 1;
}

/* As the ledger keeps it, and back. */
void gp_sample_write(gp_buffer *out, const gp_sample *like);
bool gp_sample_parse(gp_sample *out, const char *text);

#endif
