/* What a cover claims for its book, on badges and on a seal. */
#include "publish/book/cover_parts.h"

#include <math.h>
#include <string.h>

#define LARGE_PRINT 16.0 /* points */
#define BADGE_SIZE 0.062 /* units */

/* In sizes of their type. */
#define BADGE_HEIGHT 1.55
#define BADGE_PADDING 0.62
#define BADGE_GAP 0.35
#define NOTCH 0.45
#define MOST_SQUEEZE 0.74 /* to keep badges on one line */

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
    const gp_rect line = {gp_stack_aligned_x(stack, cover, width), 0, width,
                          BADGE_HEIGHT * type.size};
    gp_picture piece = {0};
    gp_rect box = line;
    for (size_t i = 0; i < count; i++) {
        box.width = badge_width(cover, &type, row[i].text);
        draw_badge(&piece, cover, type, row[i], gp_cover_mirrored(cover, box, line));
        box.x += box.width + BADGE_GAP * type.size;
    }
    gp_stack_pile(stack, cover, &piece, gap);
}

static bool is_large_print(const gp_cover *cover)
{
    return cover->book->design.body.size >= LARGE_PRINT;
}

static bool says(const gp_cover *cover, gp_cover_badge which)
{
    const gp_cover_layout *own = &cover->layout->cover;
    const bool is_apt[GP_COVER_BADGE_COUNT] = {
        [GP_SAYS_SUDOKU] = !gp_cover_find_sudoku(cover, cover->layout->title),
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
    const gp_lockup words = gp_lockup_at(cover->arena, phrase, digits ? digits : phrase);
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
