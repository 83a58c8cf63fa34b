#include "publish/variant_words.h"

static const char *word(const gp_wording *wording, const char *group, gp_variant variant)
{
    return gp_wording_get(wording, group, gp_variant_name(variant).text);
}

const char *gp_wording_variant(gp_arena *arena, const gp_wording *wording, gp_variant variant)
{
    const char *whole = word(wording, "variants", variant);
    if (*whole)
        return whole;
    variant &= ~(gp_variant)GP_TALL_BOXES;
    const char *list = word(wording, "mix_names", gp_variant_pop(&variant));
    for (gp_variant one; (one = gp_variant_pop(&variant));)
        list = gp_arena_printf(arena, "%s + %s", list, word(wording, "mix_names", one));
    return gp_fill(arena, gp_wording_get(wording, "mix_names", "form"),
                   GP_PLACEHOLDERS({"list", .text = list}));
}

static const struct {
    const char *whole, *added, *between;
} lengths[] = {
    [GP_FULL_RULES] = {"rules", "added_rules", "\n\n"},
    [GP_SHORT_RULES] = {"short_rules", "added_short_rules", " "},
};

/* The rule about houses, and then what each variant adds to it. */
static const char *compose(gp_arena *arena, const gp_wording *wording, const gp_rules *rules,
                           gp_rules_length length)
{
    const gp_variant base = gp_variant_implied(gp_traits_of(rules->variant).needs_regions, false);
    const char *text = word(wording, lengths[length].whole, base);
    gp_variant rest = rules->variant & ~(base | GP_TALL_BOXES);
    for (gp_variant one; (one = gp_variant_pop(&rest));) {
        text = gp_arena_printf(arena, "%s%s%s", text, lengths[length].between,
                               word(wording, lengths[length].added, one));
        if (gp_traits_of(one).markable)
            text = gp_arena_printf(
                arena, "%s %s", text,
                word(wording, rules->partly_marked & one ? "partly_marked" : "all_marked", one));
    }
    return text;
}

/* How the grids lie, and then the rule for each. */
static const char *compose_board(gp_arena *arena, const gp_wording *wording, const gp_rules *rules,
                                 gp_rules_length length)
{
    const char *text =
        gp_arena_printf(arena, "%s %s", word(wording, "boards", gp_lattice_of(rules)->board),
                        gp_wording_get(wording, "boards", lengths[length].whole));
    if (!gp_traits_of(rules->variant).has_diagonals)
        return text;
    return gp_arena_printf(arena, "%s %s", text, gp_wording_get(wording, "boards", "diagonals"));
}

const char *gp_wording_grid(const gp_wording *wording, const gp_lattice *lattice, int grid)
{
    return gp_wording_get(wording, "grids", gp_quarter_names[lattice->grids[grid].quarter]);
}

const char *gp_wording_rules(gp_arena *arena, const gp_wording *wording, const gp_rules *rules,
                             gp_rules_length length, const char *symbols)
{
    const char *whole = word(wording, lengths[length].whole, rules->variant);
    if (!*whole)
        whole =
            (gp_lattice_of(rules)->board ? compose_board : compose)(arena, wording, rules, length);
    return gp_fill(arena, whole,
                   GP_PLACEHOLDERS({"symbols", .text = symbols}, {"last", .number = rules->size}));
}

const char *gp_english_rules(gp_arena *arena, const gp_rules *rules)
{
    gp_wording *wording;
    gp_error ignored;
    if (gp_wording_load(&wording, NULL, NULL, NULL, &ignored) != GP_OK)
        return "";
    const char *symbols = gp_wording_symbols(arena, wording, rules->size, NULL);
    const char *words = gp_wording_rules(arena, wording, rules, GP_SHORT_RULES, symbols);
    gp_wording_free(wording);
    return words;
}

const char *gp_wording_online_rules(gp_arena *arena, const gp_wording *wording,
                                    const gp_rules *rules)
{
    const char *numbers =
        gp_fill(arena, gp_wording_get(wording, "rules", "digits"),
                GP_PLACEHOLDERS({"first", .number = 1}, {"last", .number = rules->size}));
    return gp_wording_rules(arena, wording, rules, GP_SHORT_RULES, numbers);
}
