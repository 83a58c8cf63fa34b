#include "publish/book/aside.h"

/* The pages that some puzzles' hints or solutions are on. */
typedef struct reach {
    int count, first, last;
} reach;

static const char *reference(gp_arena *arena, const gp_manuscript *book, gp_role role, reach pages)
{
    /* For one puzzle, for several on one page, and for several pages. */
    static const char *const keys[][3] = {{"hint_page", "hints_page", "hints_pages"},
                                          {"solution_page", "solutions_page", "solutions_pages"},
                                          {"separate_page", "separate_page", "separate_pages"}};
    if (!pages.count || !book->layout.labels[GP_LABEL_PAGES])
        return "";
    const bool is_apart = book->layout.solutions == GP_SOLUTIONS_SEPARATE;
    const char *const *forms = keys[role == GP_ROLE_HINT ? 0 : 1 + is_apart];
    return gp_phrase(arena, book, "labels", forms[pages.first != pages.last ? 2 : pages.count > 1],
                     GP_PLACEHOLDERS({"page", .number = pages.first},
                                     {"first", .number = pages.first},
                                     {"last", .number = pages.last}));
}

/* A page with no running head is not given one for the sake of its variant. */
static gp_asides word(gp_arena *arena, const gp_manuscript *book, const char *variant,
                      const reach to[GP_ROLE_COUNT])
{
    const gp_layout *layout = &book->layout;
    if (!layout->theme.labels.once)
        return (gp_asides){"", ""};
    const char *foot = gp_join(arena, reference(arena, book, GP_ROLE_HINT, to[GP_ROLE_HINT]), " · ",
                               reference(arena, book, GP_ROLE_SOLUTION, to[GP_ROLE_SOLUTION]));
    variant = layout->labels[GP_LABEL_VARIANT] ? variant : "";
    if (*layout->header.left || *layout->header.right)
        return (gp_asides){variant, foot};
    return (gp_asides){"", gp_join(arena, variant, " · ", foot)};
}

gp_asides gp_asides_of(gp_arena *arena, const gp_manuscript *book, const gp_sheet *sheet,
                       const size_t *puzzles, int count, const gp_pages_of *pages_of)
{
    reach to[GP_ROLE_COUNT] = {{0}};
    for (int i = 0; sheet->role == GP_ROLE_PUZZLE && i < count; i++) {
        for (gp_role role = GP_ROLE_HINT; role < GP_ROLE_COUNT; role++) {
            const int page = pages_of[puzzles[i]].in[role];
            if (page)
                to[role] =
                    (reach){to[role].count + 1, to[role].count ? to[role].first : page, page};
        }
    }
    const gp_book_puzzle *first = &book->content.puzzles.items[puzzles[0]];
    return word(arena, book, sheet->one_variant ? gp_variant_phrase(arena, book, first) : "", to);
}

gp_asides gp_widest_asides(gp_arena *arena, const gp_manuscript *book, int widest_page)
{
    const gp_layout *layout = &book->layout;
    const gp_book_puzzle *puzzles = book->content.puzzles.items;
    const gp_type *type = &book->design.small;
    const char *widest = "";
    for (size_t i = 0; layout->theme.labels.once && i < book->content.puzzles.count; i++) {
        if (i > 0 && gp_same_variant(book, &puzzles[i - 1], &puzzles[i]))
            continue;
        const char *name = gp_variant_phrase(arena, book, &puzzles[i]);
        widest = gp_type_width(type, name) > gp_type_width(type, widest) ? name : widest;
    }
    const reach some = {2, widest_page, widest_page + 1};
    const reach to[GP_ROLE_COUNT] = {
        [GP_ROLE_HINT] = layout->hints_from != GP_NO_LEVEL ? some : (reach){0},
        [GP_ROLE_SOLUTION] = layout->solutions != GP_SOLUTIONS_NONE ? some : (reach){0}};
    return word(arena, book, widest, to);
}
