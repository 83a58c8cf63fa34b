/* Piling up a cover's display type: its title, and the lines round it. */
#include "publish/book/cover_parts.h"

#include <math.h>
#include <string.h>

#define LESSER_WORDS 0.5 /* of the size of a title's chief word */
#define LESSER_SHARE 0.2 /* and of the title's height, for each line */
#define OUTLINE 0.11     /* of the type's size */

/* In units. */
#define LINE_GAP 0.028
#define SERIES_SIZE 0.052

void gp_stack_paste(gp_picture *picture, gp_stack *stack, gp_point corner)
{
    gp_picture_append(picture, &stack->picture, (gp_placement){.x = corner.x, .y = corner.y});
    gp_picture_free(&stack->picture);
}

void gp_stack_pile(gp_stack *stack, const gp_cover *cover, gp_picture *piece, double gap)
{
    const gp_rect ink = gp_picture_bounds(piece);
    if (ink.height > 0) {
        stack->height += stack->height > 0 ? gap * cover->unit : 0;
        gp_picture_append(&stack->picture, piece, (gp_placement){.y = stack->height - ink.y});
        stack->height += ink.height;
    }
    gp_picture_free(piece);
}

double gp_stack_aligned_x(const gp_stack *stack, const gp_cover *cover, double width)
{
    return stack->align == GP_ALIGN_CENTRE
               ? (stack->width - width) / 2
               : gp_reading_x(cover->book->design.body.family, 0, width, 0, stack->width);
}

/* `outline` may be NULL. */
static void pile_text(gp_stack *stack, const gp_cover *cover, const gp_type *type, const char *text,
                      double most, double gap, const gp_swatch *outline)
{
    const double spare = outline ? OUTLINE * type->size : 0;
    gp_paragraph paragraph =
        gp_paragraph_fitted(type, text, stack->width - spare, most, cover->look.least_type);
    const double size = paragraph.type.size;
    gp_picture words = {0};
    gp_picture piece = {0};
    gp_draw_paragraph(&words, &paragraph, (gp_point){spare / 2, 0}, stack->align);
    for (size_t i = 0; outline && i < words.items.count; i++)
        gp_item_outlines(&piece.path, &words, &words.items.items[i]);
    gp_picture_stroke(&piece, (gp_pen){fmax(OUTLINE * size, cover->look.least_line),
                                       gp_look_ink(&cover->look, outline), .cap = GP_CAP_ROUND});
    gp_picture_append(&piece, &words, (gp_placement){0});
    gp_stack_pile(stack, cover, &piece, gap);
    gp_picture_free(&words);
    gp_paragraph_free(&paragraph);
}

void gp_stack_text(gp_stack *stack, const gp_cover *cover, gp_type type, const char *text,
                   double most, double gap)
{
    pile_text(stack, cover, &type, text, most, gap, NULL);
}

void gp_stack_ornament(gp_stack *stack, const gp_cover *cover, const gp_ornaments *art,
                       double height, double gap)
{
    const gp_ornament *ornament = gp_look_art(&cover->look, art);
    if (!ornament || !cover->is_decorated)
        return;
    const double width = fmin(stack->width, height * gp_ornament_aspect(ornament));
    gp_picture piece = {0};
    gp_draw_ornament(&piece, &cover->look, ornament,
                     (gp_rect){gp_stack_aligned_x(stack, cover, width), 0, width, height});
    gp_stack_pile(stack, cover, &piece, gap);
}

gp_lockup gp_lockup_at(gp_arena *arena, const char *text, const char *at)
{
    while (at > text && !strchr(" \n", at[-1]))
        at--;
    const size_t length = strcspn(at, " \n");
    return (gp_lockup){gp_arena_strndup(arena, text, (size_t)(at - text) - (at > text)),
                       gp_arena_strndup(arena, at, length), at + length + (at[length] != '\0')};
}

const char *gp_cover_find_sudoku(const gp_cover *cover, const char *text)
{
    const char *const forms[] = {gp_word(cover->book, "variants", "classic"), "sudoku", "Sudoku",
                                 "SUDOKU"};
    const char *at = NULL;
    for (size_t i = 0; !at && i < GP_COUNT_OF(forms); i++)
        at = strstr(text, forms[i]);
    return at;
}

/* A shop's list shows a cover an inch or two high, so the word "sudoku" takes the whole width. */
void gp_stack_title(gp_stack *stack, const gp_cover *cover, double most, double gap)
{
    const char *title = cover->layout->title;
    const char *at = gp_cover_find_sudoku(cover, title);
    const gp_lockup words = at ? gp_lockup_at(cover->arena, title, at) : (gp_lockup){"", title, ""};
    const gp_swatch *outline = cover->keys->outline.swatch;
    gp_type chief = gp_cover_type(cover, GP_STYLE_TITLE, cover->keys->title_size);
    chief.ink =
        outline ? gp_cover_ink(cover, GP_COVER_TITLE) : gp_cover_lettering(cover, GP_COVER_TITLE);
    const double room = most * (1 - LESSER_SHARE * (!!*words.before + !!*words.after));
    if (at)
        chief.size = fmax(fmin(room, gp_type_size_to_fit(&chief, words.chief, stack->width)),
                          cover->look.least_type);
    gp_type lesser = chief;
    lesser.size = fmax(LESSER_WORDS * chief.size, cover->look.least_type);
    if (outline)
        lesser.ink = gp_cover_ink(cover, GP_COVER_BADGE);
    const double lines = 1.7 * LESSER_SHARE * most;
    pile_text(stack, cover, &lesser, words.before, lines, gap, outline);
    pile_text(stack, cover, &chief, words.chief, at ? 1.3 * chief.size : most,
              *words.before ? LINE_GAP : gap, outline);
    pile_text(stack, cover, &lesser, words.after, lines, LINE_GAP, outline);
}

void gp_stack_series(gp_stack *stack, const gp_cover *cover)
{
    const gp_type type = gp_cover_type(cover, GP_STYLE_SERIES, SERIES_SIZE);
    gp_stack_text(stack, cover, type, gp_series_phrase(cover->arena, cover->book), 1.8 * type.size,
                  0);
}
