/* A cover's inks, its titles and its badges. */
#include "publish/book/cover_parts.h"

#include <math.h>
#include <string.h>

#define LEGIBLE 0.45     /* the difference in darkness between type and its ground */
#define LARGE_PRINT 16.0 /* points */
#define LESSER_WORDS 0.5 /* of the size of a title's chief word */
#define LESSER_SHARE 0.2 /* and of the title's height, for each line */
#define OUTLINE 0.11     /* of the type's size */

/* In units. */
#define LINE_GAP 0.028
#define SERIES_SIZE 0.052
#define BADGE_SIZE 0.062

/* In sizes of their type. */
#define BADGE_HEIGHT 1.55
#define BADGE_PADDING 0.62
#define BADGE_GAP 0.35
#define NOTCH 0.45
#define MOST_SQUEEZE 0.74 /* to keep badges on one line */

gp_ink gp_cover_ink(const gp_cover *cover, gp_cover_colour colour)
{
    return gp_look_ink(&cover->look, cover->keys->colours[colour]);
}

static bool shows_on(gp_ink ink, gp_ink ground)
{
    return fabs(gp_ink_tint(ink) - gp_ink_tint(ground)) > LEGIBLE;
}

gp_ink gp_cover_ink_on(const gp_cover *cover, gp_ink ground)
{
    const gp_ink text = gp_cover_ink(cover, GP_COVER_TEXT);
    const gp_ink colour = gp_cover_ink(cover, GP_COVER_GROUND);
    if (shows_on(text, ground))
        return text;
    if (shows_on(colour, ground) && cover->keys->arrangement != GP_COVER_BAND)
        return colour;
    return shows_on(GP_WHITE, ground) ? GP_WHITE : GP_BLACK;
}

gp_ink gp_cover_lettering(const gp_cover *cover, gp_cover_colour colour)
{
    const gp_ink ink = gp_cover_ink(cover, colour);
    return cover->layout->cover.chose_colour[colour] || shows_on(ink, cover->behind)
               ? ink
               : gp_cover_ink_on(cover, cover->behind);
}

gp_design gp_cover_design(const gp_cover *cover, gp_ink ink)
{
    gp_design design = cover->book->design;
    design.body.ink = design.small.ink = design.heading.ink = ink;
    design.rule.ink = design.hairline.ink = ink;
    return design;
}

gp_type gp_cover_type(const gp_cover *cover, gp_style style, double size)
{
    gp_type type = gp_look_type(&cover->look, style);
    type.size = fmax(size * cover->unit, cover->look.least_type);
    type.ink = gp_cover_lettering(cover, GP_COVER_TEXT);
    type.lining = true;
    if (style == GP_STYLE_TITLE && cover->keys->bold)
        type.face |= GP_BOLD;
    return type;
}

gp_status gp_cover_too_long(const gp_cover *cover, const char *group, const char *key,
                            gp_error *error)
{
    return GP_NODE_FAIL(gp_layout_node(cover->layout, group, key), error,
                        "this is too long for the cover, even in small type; shorten it");
}

void gp_stack_paste(gp_picture *picture, gp_stack *stack, gp_point corner)
{
    gp_picture_append(picture, &stack->picture, (gp_placement){.x = corner.x, .y = corner.y});
    gp_picture_free(&stack->picture);
}

/* Frees the piece. */
static void pile(gp_stack *stack, const gp_cover *cover, gp_picture *piece, double gap)
{
    const gp_rect ink = gp_picture_bounds(piece);
    if (ink.height > 0) {
        stack->height += stack->height > 0 ? gap * cover->unit : 0;
        gp_picture_append(&stack->picture, piece, (gp_placement){.y = stack->height - ink.y});
        stack->height += ink.height;
    }
    gp_picture_free(piece);
}

static double aligned_x(const gp_stack *stack, const gp_cover *cover, double width)
{
    return stack->align == GP_ALIGN_CENTRE
               ? (stack->width - width) / 2
               : gp_reading_x(cover->book->design.body.family, 0, width, 0, stack->width);
}

void gp_cover_add_outlines(gp_path *out, const gp_picture *picture, const gp_item *text)
{
    for (size_t i = 0; i < text->count; i++) {
        const gp_placed_glyph *placed = &picture->glyphs.items[text->first + i];
        gp_glyph_outline(out, placed->glyph,
                         &(gp_placement){placed->at.x, placed->at.y, text->size, text->degrees});
    }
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
        gp_cover_add_outlines(&piece.path, &words, &words.items.items[i]);
    gp_picture_stroke(&piece, (gp_pen){fmax(OUTLINE * size, cover->look.least_line),
                                       gp_look_ink(&cover->look, outline), .cap = GP_CAP_ROUND});
    gp_picture_append(&piece, &words, (gp_placement){0});
    pile(stack, cover, &piece, gap);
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
                     (gp_rect){aligned_x(stack, cover, width), 0, width, height});
    pile(stack, cover, &piece, gap);
}

/* Words round the chief one, which is set large on a line of its own. */
typedef struct lockup {
    const char *before, *chief, *after;
} lockup;

/* The chief word is the one that `at` points into. */
static lockup split_at(gp_arena *arena, const char *text, const char *at)
{
    while (at > text && !strchr(" \n", at[-1]))
        at--;
    const size_t length = strcspn(at, " \n");
    return (lockup){gp_arena_strndup(arena, text, (size_t)(at - text) - (at > text)),
                    gp_arena_strndup(arena, at, length), at + length + (at[length] != '\0')};
}

static const char *find_sudoku(const gp_cover *cover, const char *text)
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
    const char *at = find_sudoku(cover, title);
    const lockup words = at ? split_at(cover->arena, title, at) : (lockup){"", title, ""};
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

typedef struct badge {
    const char *text;
    gp_cover_colour colour;
} badge;

static double badge_width(const gp_cover *cover, const gp_type *type, const char *text)
{
    const double ends = BADGE_PADDING + (cover->keys->badge == GP_BADGE_RIBBON ? NOTCH : 0);
    return gp_type_width(type, text) + 2 * ends * type->size;
}

static void add_ribbon(gp_path *path, gp_rect box, double notch)
{
    gp_path_move(path, box.x, box.y);
    gp_path_line(path, box.x + box.width, box.y);
    gp_path_line(path, box.x + box.width - notch, box.y + box.height / 2);
    gp_path_line(path, box.x + box.width, box.y + box.height);
    gp_path_line(path, box.x, box.y + box.height);
    gp_path_line(path, box.x + notch, box.y + box.height / 2);
    gp_path_close(path);
}

static void draw_badge(gp_picture *picture, const gp_cover *cover, gp_type type, badge own,
                       gp_rect box)
{
    const gp_badge shape = cover->keys->badge;
    const gp_ink ground = gp_cover_ink(cover, own.colour);
    if (shape == GP_BADGE_RIBBON)
        add_ribbon(&picture->path, box, NOTCH * type.size);
    else if (shape != GP_BADGE_NONE)
        gp_path_rounded_rect(&picture->path, box, shape == GP_BADGE_PILL ? box.height / 2 : 0);
    gp_picture_fill(picture, ground);
    type.ink = gp_cover_ink_on(cover, shape == GP_BADGE_NONE ? cover->behind : ground);
    gp_draw_text(picture, &type, own.text, box.x + box.width / 2,
                 box.y + (box.height + 0.92 * gp_type_cap_height(&type)) / 2, GP_ALIGN_CENTRE);
}

static double row_width(const gp_cover *cover, const gp_type *type, const badge *row, size_t count)
{
    double width = BADGE_GAP * type->size * (double)(count - 1);
    for (size_t i = 0; i < count; i++)
        width += badge_width(cover, type, row[i].text);
    return width;
}

/* They share a line if a little shrinking allows, and else take two or more. */
static void pile_badges(gp_stack *stack, const gp_cover *cover, gp_type type, const badge *row,
                        size_t count, double gap)
{
    const double least = cover->look.least_type;
    const double squeeze = fmin(1, stack->width / row_width(cover, &type, row, count));
    if (count > 1 && (squeeze < MOST_SQUEEZE || squeeze * type.size < least)) {
        type.size = fmax(least, 0.85 * type.size);
        pile_badges(stack, cover, type, row, count / 2, gap);
        pile_badges(stack, cover, type, row + count / 2, count - count / 2,
                    BADGE_GAP * type.size / cover->unit);
        return;
    }
    if (squeeze * type.size < least) {
        gp_stack_text(stack, cover, type, row->text, 2 * type.size, gap);
        return;
    }
    type.size *= squeeze;
    const double width = row_width(cover, &type, row, count);
    const gp_rect line = {aligned_x(stack, cover, width), 0, width, BADGE_HEIGHT * type.size};
    gp_picture piece = {0};
    gp_rect box = line;
    for (size_t i = 0; i < count; i++) {
        box.width = badge_width(cover, &type, row[i].text);
        draw_badge(&piece, cover, type, row[i], gp_cover_mirrored(cover, box, line));
        box.x += box.width + BADGE_GAP * type.size;
    }
    pile(stack, cover, &piece, gap);
}

void gp_stack_series(gp_stack *stack, const gp_cover *cover)
{
    const gp_type type = gp_cover_type(cover, GP_STYLE_SERIES, SERIES_SIZE);
    gp_stack_text(stack, cover, type, gp_series_phrase(cover->arena, cover->book), 1.8 * type.size,
                  0);
}

static bool is_large_print(const gp_cover *cover)
{
    return cover->book->design.body.size >= LARGE_PRINT;
}

static bool says(const gp_cover *cover, gp_cover_badge which)
{
    const gp_cover_layout *own = &cover->layout->cover;
    const bool is_apt[GP_COVER_BADGE_COUNT] = {[GP_SAYS_SUDOKU] =
                                                   !find_sudoku(cover, cover->layout->title),
                                               [GP_SAYS_COUNT] = true,
                                               [GP_SAYS_LARGE_PRINT] = is_large_print(cover),
                                               [GP_SAYS_LEVELS] = true};
    if (which == GP_SAYS_COUNT && cover->book->content.puzzles.count == 1)
        return false;
    return own->chose_badges ? own->badges[which] : cover->keys->badges && is_apt[which];
}

static const char *count_phrase(const gp_cover *cover)
{
    return gp_phrase(cover->arena, cover->book, "cover", "count",
                     GP_PLACEHOLDERS({"count", .number = (int)cover->book->content.puzzles.count}));
}

static const char *levels_phrase(const gp_cover *cover)
{
    const gp_manuscript *book = cover->book;
    if (book->easiest == book->content.hardest)
        return gp_level_word(book, book->easiest);
    return gp_phrase(cover->arena, book, "cover", "levels",
                     GP_PLACEHOLDERS({"first", .text = gp_level_word(book, book->easiest)},
                                     {"last", .text = gp_level_word(book, book->content.hardest)}));
}

void gp_stack_badges(gp_stack *stack, const gp_cover *cover, double gap)
{
    const badge all[GP_COVER_BADGE_COUNT] = {
        [GP_SAYS_SUDOKU] = {gp_word(cover->book, "variants", "classic"), GP_COVER_BADGE},
        [GP_SAYS_COUNT] = {count_phrase(cover), GP_COVER_BADGE},
        [GP_SAYS_LARGE_PRINT] = {gp_word(cover->book, "cover", "large_print"), GP_COVER_BADGE},
        [GP_SAYS_LEVELS] = {levels_phrase(cover), GP_COVER_ACCENT}};
    badge row[GP_COVER_BADGE_COUNT];
    size_t count = 0;
    for (gp_cover_badge which = 0; which < GP_COVER_BADGE_COUNT; which++)
        if (says(cover, which) && !(which == GP_SAYS_COUNT && gp_cover_has_seal(cover)))
            row[count++] = all[which];
    if (count)
        pile_badges(stack, cover, gp_cover_type(cover, GP_STYLE_HEADING, BADGE_SIZE), row, count,
                    gap);
}

void gp_cover_check_badges(const gp_cover *cover)
{
    if (says(cover, GP_SAYS_LARGE_PRINT) && !is_large_print(cover))
        gp_report_note(cover->reporter,
                       "Warning: the cover says large print, which buyers take to mean %g pt, and "
                       "the text is %g pt; raise `fonts: {size}`.",
                       LARGE_PRINT, cover->book->design.body.size);
}

bool gp_cover_has_seal(const gp_cover *cover)
{
    return cover->keys->seal.count && cover->keys->arrangement != GP_COVER_BAND &&
           cover->is_decorated && !cover->layout->cover.inset.image && says(cover, GP_SAYS_COUNT);
}

void gp_cover_paint_seal(const gp_cover *cover, gp_square room)
{
    const char *phrase = count_phrase(cover);
    const char *digits = strpbrk(phrase, "0123456789");
    const lockup words = split_at(cover->arena, phrase, digits ? digits : phrase);
    const double share = room.side / cover->unit;
    gp_type number = gp_cover_type(cover, GP_STYLE_HEADING, 0.42 * share);
    gp_type small = gp_cover_type(cover, GP_STYLE_HEADING, 0.165 * share);
    number.ink = small.ink = gp_cover_ink_on(cover, gp_cover_ink(cover, GP_COVER_BADGE));
    gp_stack stack = {.width = 0.66 * room.side, .align = GP_ALIGN_CENTRE};
    gp_stack_text(&stack, cover, small, words.before, 1.6 * small.size, 0);
    gp_stack_text(&stack, cover, number, words.chief, 1.6 * number.size, 0.045 * share);
    gp_stack_text(&stack, cover, small, words.after, 1.6 * small.size, 0.045 * share);
    gp_draw_ornament(cover->picture, &cover->look, gp_look_art(&cover->look, &cover->keys->seal),
                     (gp_rect){room.x, room.y, room.side, room.side});
    gp_stack_paste(cover->picture, &stack,
                   (gp_point){room.x + (room.side - stack.width) / 2,
                              room.y + (room.side - stack.height) / 2});
}
