/* The printed name and rules of any variant or mix. The wording has whole phrases for some; the
 * rest are put together from a part for each variant. Results are in `arena`. */
#ifndef GP_PUBLISH_VARIANT_WORDS_H
#define GP_PUBLISH_VARIANT_WORDS_H

#include "grid/rules.h"
#include "publish/wording.h"

const char *gp_wording_variant(gp_arena *arena, const gp_wording *wording, gp_variant variant);

typedef enum gp_rules_length {
    GP_FULL_RULES,  /* paragraphs, with markup */
    GP_SHORT_RULES, /* plain sentences, for a label or a newspaper block */
} gp_rules_length;

/* `symbols` is from gp_wording_symbols(). The rules say whether every pair is marked. */
const char *gp_wording_rules(gp_arena *arena, const gp_wording *wording, const gp_rules *rules,
                             gp_rules_length length, const char *symbols);

/* The short rules, for what is only in English. It is "" if the project's own wording has a slip,
 * which need not keep a puzzle from being shown. */
const char *gp_english_rules(gp_arena *arena, const gp_rules *rules);

/* The short rules for a puzzle that is played online, where every size is in numbers. */
const char *gp_wording_online_rules(gp_arena *arena, const gp_wording *wording,
                                    const gp_rules *rules);

/* "Centre grid". */
const char *gp_wording_grid(const gp_wording *wording, const gp_lattice *lattice, int grid);

#endif
