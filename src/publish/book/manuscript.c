#include "publish/book/manuscript.h"

#include "formats/utf8.h"
#include "publish/book/link.h"
#include "publish/book/symbols.h"

#define FEWEST_STARS 3

static gp_variant marked_both_ways(const gp_content *content)
{
    gp_variant partly = 0;
    gp_variant fully = 0;
    for (size_t i = 0; i < content->puzzles.count; i++) {
        const gp_rules *rules = &content->puzzles.items[i].record->puzzle.rules;
        partly |= rules->partly_marked;
        fully |= rules->variant & ~rules->partly_marked;
    }
    return partly & fully;
}

gp_status gp_manuscript_finish(gp_manuscript *book, gp_error *error)
{
    book->easiest = book->content.hardest;
    for (size_t i = 0; i < book->content.puzzles.count; i++)
        if (book->content.puzzles.items[i].record->level < book->easiest)
            book->easiest = book->content.puzzles.items[i].record->level;
    book->marked_both_ways = marked_both_ways(&book->content);
    free(book->designs);
    free(book->styles);
    book->designs = gp_alloc(book->layout.sections.count, sizeof *book->designs);
    book->styles = gp_alloc(book->layout.sections.count, sizeof *book->styles);
    for (size_t i = 0; i < book->layout.sections.count; i++) {
        book->designs[i] = book->design;
        book->designs[i].look.turn = book->layout.sections.items[i].chapter;
        gp_design_dress(&book->designs[i], &book->layout);
        book->styles[i] = book->designs[i].grid;
    }
    GP_TRY(gp_symbols_make(book, error));
    return gp_links_measure(book, error);
}

void gp_manuscript_empty(gp_manuscript *book)
{
    free(book->designs);
    free(book->styles);
    book->designs = NULL;
    book->styles = NULL;
    gp_symbols_free(book);
    gp_content_free(&book->content);
}

void gp_manuscript_free(gp_manuscript *book)
{
    gp_manuscript_empty(book);
    gp_design_free(&book->design);
    gp_layout_free(&book->layout);
}

const char *gp_word(const gp_manuscript *book, const char *group, const char *key)
{
    return gp_wording_get(book->layout.wording, group, key);
}

const char *gp_level_word(const gp_manuscript *book, gp_level level)
{
    return gp_word(book, "levels", gp_level_names[level]);
}

const char *gp_phrase(gp_arena *arena, const gp_manuscript *book, const char *group,
                      const char *key, const gp_placeholder *values)
{
    return gp_fill(arena, gp_word(book, group, key), values);
}

const char *gp_symbol_text(gp_arena *arena, const gp_manuscript *book, const gp_book_puzzle *puzzle,
                           int digit)
{
    gp_buffer text = {0};
    const gp_grid_style style = gp_puzzle_style(book, puzzle);
    gp_utf8_put(&text, gp_style_symbol(&style, digit));
    return gp_arena_take(arena, &text);
}

const char *gp_rules_phrase(gp_arena *arena, const gp_manuscript *book, gp_rules_length length,
                            const gp_book_puzzle *puzzle)
{
    const gp_rules *rules = &puzzle->record->puzzle.rules;
    const gp_grid_style *style = &book->styles[puzzle->section];
    const char *symbols[GP_MAX_SIZE];
    for (int digit = 1; digit <= rules->size; digit++)
        symbols[digit - 1] = gp_symbol_text(arena, book, puzzle, digit);
    const char *list = gp_wording_symbols(arena, book->layout.wording, rules->size,
                                          style->symbols[0] ? symbols : NULL);
    if (gp_section_kind(gp_section_of(book, puzzle)))
        list = gp_phrase(arena, book, "symbols", style->pictures ? "pictures" : "letters",
                         GP_PLACEHOLDERS({"count", .number = rules->size}));
    const char *phrase = gp_wording_rules(arena, book->layout.wording, rules, length, list);
    if (!gp_puzzle_word(book, puzzle))
        return phrase;
    const bool is_long = length == GP_FULL_RULES;
    return gp_arena_printf(arena, "%s%s%s", phrase, is_long ? "\n\n" : " ",
                           gp_word(book, "symbols", is_long ? "word_rule" : "word_short"));
}

const char *gp_variant_phrase(gp_arena *arena, const gp_manuscript *book,
                              const gp_book_puzzle *puzzle)
{
    const gp_variant variant = puzzle->record->puzzle.rules.variant;
    const char *kind = gp_section_kind(gp_section_of(book, puzzle));
    return kind && gp_traits_of(variant).is_plain
               ? gp_word(book, "symbols", kind)
               : gp_wording_variant(arena, book->layout.wording, variant);
}

const char *gp_series_phrase(gp_arena *arena, const gp_manuscript *book)
{
    const gp_book_series *series = &book->layout.series;
    if (!series->volume)
        return series->name;
    return gp_join(arena, series->name, " · ",
                   gp_phrase(arena, book, "labels", "volume",
                             GP_PLACEHOLDERS({"number", .number = series->volume})));
}

const char *gp_result_phrase(gp_arena *arena, const gp_manuscript *book,
                             const gp_book_puzzle *puzzle, const char *key, int digit, gp_spot spot)
{
    const char *symbol = gp_symbol_text(arena, book, puzzle, digit);
    return gp_phrase(arena, book, "steps", key,
                     GP_PLACEHOLDERS({"digit", .text = symbol}, {"row", .number = spot.row + 1},
                                     {"column", .number = spot.column + 1}));
}

const char *gp_week_phrase(gp_arena *arena, const gp_manuscript *book, const char *title,
                           size_t section)
{
    if (book->layout.weeks == 1)
        return title;
    const int week = book->layout.sections.items[section].pupil.week;
    return gp_arena_printf(
        arena, "%s · %s", title,
        gp_phrase(arena, book, "labels", "week", GP_PLACEHOLDERS({"number", .number = week})));
}

const char *gp_section_title(gp_arena *arena, const gp_manuscript *book, size_t section)
{
    const gp_section *own = &book->layout.sections.items[section];
    const gp_order *order = &own->order;
    if (book->layout.is_class)
        return gp_week_phrase(arena, book, own->pupil.name, section);
    if (*own->title)
        return own->title;
    if (book->layout.worksheet && gp_node_find(book->layout.document->root, "title"))
        return book->layout.title;
    const char *title = "";
    if (own->words && !order->has_variant)
        title = gp_word(book, "symbols", gp_section_kind(own));
    if (order->has_variant && gp_variant_as_named(order->variant) != GP_CLASSIC)
        title = gp_wording_variant(arena, book->layout.wording, order->variant);
    if (order->size && order->size != GP_USUAL_SIZE)
        title =
            gp_join(arena, title, " · ", gp_arena_printf(arena, "%d×%d", order->size, order->size));
    if (order->level != GP_NO_LEVEL)
        title = gp_join(arena, title, " · ", gp_level_word(book, order->level));
    if (order->teaches != GP_NO_TECHNIQUE)
        title = gp_join(arena, title, " · ",
                        gp_word(book, "technique_names", gp_technique_get(order->teaches)->key));
    return *title ? title : gp_word(book, "headings", "puzzles");
}

gp_stars gp_level_stars(const gp_manuscript *book, const gp_look *look, gp_level level,
                        const gp_type *type)
{
    const gp_theme_labels *keys = &look->theme->labels;
    const int skipped = keys->stars_from_easiest ? book->easiest : 0;
    const int most = book->content.hardest + 1 - skipped;
    const int fewest = keys->stars_from_easiest ? 0 : FEWEST_STARS;
    return (gp_stars){.filled = level + 1 - skipped,
                      .total = most > fewest && most > 1 ? most : fewest,
                      .height = 1.2 * gp_type_cap_height(type),
                      .line = book->design.hairline.width,
                      .ink = gp_look_ink(look, keys->star_colour.swatch),
                      .from_right = gp_family_is_right_to_left(type->family)};
}

bool gp_same_variant(const gp_manuscript *book, const gp_book_puzzle *a, const gp_book_puzzle *b)
{
    return gp_variant_as_named(a->record->puzzle.rules.variant) ==
               gp_variant_as_named(b->record->puzzle.rules.variant) &&
           gp_section_kind(gp_section_of(book, a)) == gp_section_kind(gp_section_of(book, b));
}

bool gp_same_rule(const gp_manuscript *book, const gp_book_puzzle *a, const gp_book_puzzle *b)
{
    const gp_rules *rules[] = {&a->record->puzzle.rules, &b->record->puzzle.rules};
    return gp_same_variant(book, a, b) && rules[0]->size == rules[1]->size &&
           rules[0]->partly_marked == rules[1]->partly_marked;
}

bool gp_all_alike(const gp_manuscript *book, gp_stretch stretch,
                  bool (*alike)(const gp_manuscript *book, const gp_book_puzzle *a,
                                const gp_book_puzzle *b))
{
    const gp_book_puzzle *puzzles = book->content.puzzles.items;
    for (size_t i = stretch.first + 1; i < stretch.end; i++)
        if (!alike(book, &puzzles[stretch.first], &puzzles[i]))
            return false;
    return true;
}
