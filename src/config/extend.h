/* One document laid over another, as a layout is over the one that it `extends`. */
#ifndef GP_CONFIG_EXTEND_H
#define GP_CONFIG_EXTEND_H

#include "config/tree.h"

/* Gives `document` the keys of `base`, which it then owns, except the top-level ones in `withheld`,
 * a list that ends with NULL. Where both have a key, two mappings are merged in the same way, an
 * empty value cancels the key, and any other value replaces the base's. Every node still knows
 * its own file, for messages and for the files that it names. */
void gp_document_extend(gp_document *document, gp_document *base, const char *const *withheld);

#endif
