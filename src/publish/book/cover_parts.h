/* What the painters of a cover share.
 *
 *     cover.c         the colours, the background and the author's pictures
 *     cover_band.c    the front in the arrangement `band`
 *     cover_front.c   and in the others
 *     cover_back.c    the back
 *     cover_spine.c   the spine
 *     cover_ink.c     inks and type that show on the ground
 *     cover_stack.c   titles, and the lines round them
 *     cover_badges.c  badges and the seal
 *     cover_art.c     puzzles on cards, and pictures */
#ifndef GP_PUBLISH_BOOK_COVER_PARTS_H
#define GP_PUBLISH_BOOK_COVER_PARTS_H

#include "publish/book/cover.h"

typedef struct gp_cover {
    gp_picture *picture;
    const gp_manuscript *book;
    const gp_layout *layout;
    const gp_theme_cover *keys;
    const gp_wrap *wrap;
    const gp_reporter *reporter;
    gp_look look;      /* in colour, at this volume's turn, and as fine as the printer allows */
    gp_ink behind;     /* the words now being set */
    gp_ink foot;       /* and behind those at the foot */
    bool is_decorated; /* false where the author's picture fills the panel */
    double unit;       /* the front's width, or less on a squat book */
    double inset;      /* of words from the edges */
    double band;       /* the top of the foot, which holds the barcode */
    gp_arena *arena;
} gp_cover;

static inline bool gp_cover_is_centred(const gp_cover *cover)
{
    const gp_cover_arrangement arrangement = cover->keys->arrangement;
    return arrangement == GP_COVER_FRAMED || arrangement == GP_COVER_SCENE;
}

/* The most that a scene's hills rise above the band. */
static inline double gp_cover_ground_height(const gp_cover *cover)
{
    const bool has_any = cover->keys->arrangement == GP_COVER_SCENE && cover->is_decorated;
    return has_any ? cover->keys->ground_size * cover->unit : 0;
}

/* In cover_front.c, cover_band.c, cover_back.c and cover_spine.c. */
gp_status gp_cover_paint_front(const gp_cover *cover, gp_error *error);
gp_status gp_cover_paint_band_front(const gp_cover *cover, gp_error *error);
gp_status gp_cover_paint_back(const gp_cover *cover, gp_error *error);
void gp_cover_paint_spine(const gp_cover *cover);

/* In cover_ink.c. */

gp_ink gp_cover_ink(const gp_cover *cover, gp_cover_colour colour);

/* The title's or the text's ink, unless the theme's choice would not show on `cover->behind`. */
gp_ink gp_cover_lettering(const gp_cover *cover, gp_cover_colour colour);

/* An ink that shows on another. */
gp_ink gp_cover_ink_on(const gp_cover *cover, gp_ink ground);

/* The book's design in one ink. */
gp_design gp_cover_design(const gp_cover *cover, gp_ink ink);

/* The style in the text's ink, at a size in units. */
gp_type gp_cover_type(const gp_cover *cover, gp_style style, double size);

gp_status gp_cover_too_long(const gp_cover *cover, const char *group, const char *key,
                            gp_error *error);

/* In cover_stack.c. */

/* Display type is spaced by its ink, so it is piled in a stack and not set in a flow. */
typedef struct gp_stack {
    gp_picture picture;
    double width, height;
    gp_align align;
} gp_stack;

/* Each of these adds to the foot, `gap` units below what is there, or does nothing if it has no
 * words. Text shrinks to be at most `most` high, if it can. */
void gp_stack_text(gp_stack *stack, const gp_cover *cover, gp_type type, const char *text,
                   double most, double gap);
void gp_stack_ornament(gp_stack *stack, const gp_cover *cover, const gp_ornaments *art,
                       double height, double gap);
void gp_stack_series(gp_stack *stack, const gp_cover *cover);
void gp_stack_title(gp_stack *stack, const gp_cover *cover, double most, double gap);

/* Adds any picture in the same way, and frees it. */
void gp_stack_pile(gp_stack *stack, const gp_cover *cover, gp_picture *piece, double gap);
double gp_stack_aligned_x(const gp_stack *stack, const gp_cover *cover, double width);

/* Frees the stack. */
void gp_stack_paste(gp_picture *picture, gp_stack *stack, gp_point corner);

/* Words round the chief one, which is set large on a line of its own. */
typedef struct gp_lockup {
    const char *before, *chief, *after;
} gp_lockup;

/* The chief word is the one that `at` points into. */
gp_lockup gp_lockup_at(gp_arena *arena, const char *text, const char *at);

/* Where the text has the word "sudoku", or NULL. */
const char *gp_cover_find_sudoku(const gp_cover *cover, const char *text);

/* In cover_badges.c. */

void gp_stack_badges(gp_stack *stack, const gp_cover *cover, double gap);

/* Warns of a claim that the book does not bear out. */
void gp_cover_check_badges(const gp_cover *cover);

/* The number of puzzles stands on a seal if the theme has one, and else among the badges. */
bool gp_cover_has_seal(const gp_cover *cover);
void gp_cover_paint_seal(const gp_cover *cover, gp_square room);

/* In cover_art.c. */

static inline gp_rect gp_cover_mirrored(const gp_cover *cover, gp_rect part, gp_rect room)
{
    part.x = gp_reading_x(cover->book->design.body.family, part.x, part.width, room.x,
                          room.x + room.width);
    return part;
}

/* Draws the panel's border or garland above `bottom`, and returns the room left for words. */
gp_rect gp_cover_surround(const gp_cover *cover, const gp_panel *panel, double bottom);

/* The side of the smallest card on which the puzzle can be printed. */
double gp_cover_least_card(const gp_cover *cover, const gp_book_puzzle *puzzle);

/* A sample is as the book shows it; the front's is in the cover's colours. */
void gp_cover_draw_card(gp_picture *picture, const gp_cover *cover, const gp_book_puzzle *puzzle,
                        gp_square card, bool is_sample);

/* Crops the picture to fill `area`, and reports the size that it should have. */
void gp_cover_paint_art(const gp_cover *cover, const gp_cover_art *art, gp_rect area);

#endif
