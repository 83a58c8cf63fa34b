#include "publish/book/display.h"

#include "publish/book/decor.h"
#include "publish/book/emblem.h"
#include "publish/book/lesson.h"
#include "publish/book/matter.h"

#include <math.h>
#include <string.h>

/* In body sizes. */
#define PICTURE_GAP 2.0
#define SMALLEST_PICTURE 3.0
#define DIVIDER_HEIGHT 1.6
#define PARTING 1.6 /* of a title from what follows */

/* Shares of the page's height. */
#define LOGO_HEIGHT 0.08
#define SMALL_CREST 0.11
#define LEAST_IMAGE 0.12
#define MOST_IMAGE 0.4

#define OPTICAL_CENTRE 0.42 /* the share of any spare room that goes above the words */

/* The slots of one page. Text is "" where there is none. */
typedef struct display {
    const gp_manuscript *book;
    const gp_theme_display *keys;
    const gp_opener *opener; /* NULL on the title page */
    const char *over, *title, *under;
    gp_type over_type, title_type, under_type;
    double title_height, under_height;
} display;

static gp_flow part_of(const gp_flow *flow, double width, double height)
{
    gp_flow part = gp_flow_start(&flow->design, width, height);
    part.align = flow->align;
    return part;
}

static gp_flow set_imprint(const gp_flow *flow, const display *page, double width)
{
    const gp_layout *layout = &page->book->layout;
    const gp_type author = gp_look_type(&flow->design.look, GP_STYLE_AUTHOR);
    gp_flow foot = part_of(flow, width, flow->height);
    if (page->opener)
        return foot;
    gp_flow_fitted(&foot, &author, layout->author, flow->height * 0.1);
    if (layout->logo) {
        gp_flow_space(&foot, 1);
        gp_flow_vignette(&foot, (gp_vignette){layout->logo, NULL}, LOGO_HEIGHT * flow->height);
        gp_flow_space(&foot, *layout->publisher ? 0.4 : 0);
    }
    gp_flow_text(&foot, &flow->design.body, layout->publisher);
    return foot;
}

static gp_stars stars_of(const gp_flow *flow, const display *page)
{
    const gp_opener *opener = page->opener;
    if (!opener || opener->level == GP_NO_LEVEL || !page->book->layout.labels[GP_LABEL_STARS])
        return (gp_stars){0};
    return gp_level_stars(page->book, &flow->design.look, opener->level, &page->under_type);
}

/* Whether more than the author's text follows the title. */
static bool is_long(const gp_opener *opener)
{
    return opener->rules_of || opener->lesson;
}

static void set_text_and_rules(gp_flow *flow, const display *page)
{
    const gp_opener *opener = page->opener;
    flow->align = GP_ALIGN_START;
    gp_flow_prose(flow, opener->text);
    gp_flow_space(flow, opener->text.count ? 1 : 0);
    if (opener->rules_of)
        gp_set_rules_of(flow, page->book, opener->rules_of);
    if (opener->rules_of && opener->lesson)
        gp_flow_space(flow, 1.5);
    if (opener->lesson)
        gp_set_chapter_lesson(flow, page->book, opener->lesson);
}

/* The author's image shrinks, within reason, so that what follows stays on its page. */
static void set_below_title(gp_flow *flow, const display *page)
{
    gp_flow_space(flow, PARTING);
    if (page->opener->image) {
        gp_flow rest = part_of(flow, flow->width, flow->height);
        set_text_and_rules(&rest, page);
        const double room = flow->height - flow->y;
        const double spare = room - gp_flow_depth(&rest) - (PARTING + 1) * flow->design.body.size;
        const double most =
            spare >= LEAST_IMAGE * flow->height ? spare : fmax(room, flow->height / 5);
        gp_flow_free(&rest);
        gp_flow_vignette(flow, (gp_vignette){page->opener->image, NULL},
                         fmin(most, MOST_IMAGE * flow->height));
        gp_flow_space(flow, PARTING);
    }
    set_text_and_rules(flow, page);
}

static void set_emblem_title(gp_flow *flow, const display *page)
{
    const double em = flow->design.body.size;
    gp_flow_fitted(flow, &page->over_type, page->over, flow->height * 0.08);
    flow->y = fmax(flow->y, flow->height * 0.08);
    gp_flow_fitted(flow, &page->title_type, page->title, page->title_height);
    gp_flow_space(flow, 0.9);
    gp_flow_fitted(flow, &page->under_type, page->under, page->under_height);
    gp_flow foot = set_imprint(flow, page, flow->width);
    double bottom = flow->height - (foot.y > 0 ? foot.y + 2.5 * em : 0);
    double side = fmin(bottom - flow->y - 2.5 * em, fmin(flow->width * 0.62, flow->height * 0.42));
    if (side >= 6 * em && foot.pages.count == 1)
        gp_draw_title_emblem(gp_flow_picture(flow), &flow->design,
                             (gp_square){gp_flow_x(flow, 0, side), bottom - side, side});
    gp_flow_join_at_foot(flow, &foot);
}

static void set_emblem_opener(gp_flow *flow, const display *page)
{
    const gp_type *detail = &page->under_type;
    const double side = fmin(flow->width * 0.26, flow->height * 0.17);
    flow->y = is_long(page->opener) || page->opener->image ? 0 : flow->height * 0.2;
    gp_draw_section_emblem(gp_flow_picture(flow), &flow->design, page->opener->ordinal,
                           (gp_square){gp_flow_x(flow, 0, side), flow->y, side});
    flow->y += side;
    gp_flow_space(flow, 1.8);
    gp_flow_fitted(flow, &page->title_type, page->title, page->title_height);
    gp_flow_space(flow, 0.7);
    gp_flow_rule(flow, flow->design.rule);
    gp_flow_space(flow, 0.7);
    gp_flow_need(flow, 2 * detail->size);
    const gp_stars stars = stars_of(flow, page);
    const double beside = flow->width - gp_stars_width(&stars);
    gp_paragraph words = gp_paragraph_of(detail, page->under, INFINITY);
    if (beside - words.widest > detail->size)
        gp_draw_stars(gp_flow_picture(flow), &stars,
                      (gp_point){words.starts_right ? 0 : beside, flow->y + detail->size / 4});
    gp_paragraph_free(&words);
    gp_flow_text(flow, detail, page->under);
    set_below_title(flow, page);
}

/* A title such as "Killer sudoku · Hard" that needs two lines breaks at its last dot. */
static const char *broken_title(gp_flow *flow, const display *page)
{
    static const char dot[] = " · ";
    const char *last = NULL;
    for (const char *at = page->title; (at = strstr(at, dot)); at++)
        last = at;
    if (!last || gp_type_width(&page->title_type, page->title) <= flow->width)
        return page->title;
    return gp_arena_printf(&flow->arena, "%.*s\n%s", (int)(last - page->title), page->title,
                           last + strlen(dot));
}

static void set_words(gp_flow *flow, const display *page)
{
    const gp_ornament *divider = gp_look_art(&flow->design.look, &page->keys->divider);
    gp_stars stars = stars_of(flow, page);
    gp_flow_fitted(flow, &page->over_type, page->over, 2.8 * page->over_type.size);
    gp_flow_space(flow, page->opener ? 0.2 : 1.2);
    gp_flow_fitted(flow, &page->title_type, broken_title(flow, page), page->title_height);
    gp_flow_space(flow, 0.9);
    gp_flow_vignette(flow, (gp_vignette){NULL, divider}, DIVIDER_HEIGHT * flow->design.body.size);
    gp_flow_space(flow, divider ? 1.1 : 0);
    gp_flow_fitted(flow, &page->under_type, page->under, page->under_height);
    if (!stars.total)
        return;
    stars.height = fmin(1.3 * stars.height, flow->width / (1.5 * stars.total));
    gp_flow_space(flow, 0.6);
    gp_flow_need(flow, stars.height);
    gp_draw_stars(gp_flow_picture(flow), &stars,
                  (gp_point){gp_flow_aligned_x(flow, gp_stars_width(&stars)), flow->y});
    flow->y += stars.height;
}

/* For a page whose words need the room: they start at the top, and may run over. */
static void set_compactly(gp_flow *flow, const display *page)
{
    /* A lesson's figure needs the room, and its chapter is known by number. */
    const bool has_crest = page->opener && !page->opener->lesson;
    if (has_crest && !page->opener->image) {
        const gp_ornament *crest = gp_look_art(&flow->design.look, &page->keys->crest);
        gp_flow_vignette(flow, (gp_vignette){NULL, crest}, SMALL_CREST * flow->height);
        gp_flow_space(flow, 1);
    }
    display brief = *page;
    brief.over = has_crest ? "" : page->over;
    if (page->opener)
        brief.over_type.size = fmin(brief.over_type.size, brief.title_type.size);
    set_words(flow, &brief);
    if (page->opener) {
        set_below_title(flow, page);
        return;
    }
    gp_flow foot = set_imprint(flow, page, flow->width);
    gp_flow_join_at_foot(flow, &foot);
}

/* Takes the room for a picture and its gap out of *spare, and returns the picture's height. */
static double allot(double *spare, const gp_flow *column, gp_vignette vignette, double wanted)
{
    const double em = column->design.body.size;
    const double room = *spare - PICTURE_GAP * em;
    if (room < fmin(wanted, SMALLEST_PICTURE * em))
        return 0;
    const double height = gp_vignette_height(column, vignette, fmin(wanted, room));
    *spare -= height > 0 ? height + PICTURE_GAP * em : 0;
    return height;
}

/* Crest, words and picture stand together near the middle. An author's image comes first for room,
 * and a crest before the theme's picture. */
static void stack_centred(gp_flow *column, gp_flow *words, const display *page, double spare)
{
    const gp_theme_display *keys = page->keys;
    const gp_look *look = &column->design.look;
    const double side = fmin(column->width, column->height);
    const gp_vignette own = {page->opener ? page->opener->image : NULL, NULL};
    const gp_vignette crest = {NULL, own.image ? NULL : gp_look_art(look, &keys->crest)};
    const gp_vignette picture = {own.image, gp_look_art(look, &keys->picture)};
    const double above = allot(&spare, column, crest, keys->crest_size * side);
    const double below =
        allot(&spare, column, picture, own.image ? spare : keys->picture_size * side);
    column->y = OPTICAL_CENTRE * spare;
    gp_flow_vignette(column, crest, above);
    gp_flow_space(column, above > 0 ? PICTURE_GAP : 0);
    gp_flow_join(column, words, 0);
    gp_flow_space(column, below > 0 ? PICTURE_GAP : 0);
    gp_flow_vignette(column, picture, below);
}

/* The words are at the top, and tiles or the author's image stand on the foot. */
static void stack_poster(gp_flow *column, gp_flow *words, const display *page, double spare)
{
    const gp_vignette own = {page->opener ? page->opener->image : NULL, NULL};
    const double gap = PICTURE_GAP * column->design.body.size;
    gp_flow_join(column, words, 0);
    if (!own.image) {
        gp_draw_tiles(gp_flow_picture(column), &column->design.look, &page->keys->picture,
                      page->keys->tiles, (gp_rect){0, column->y + gap, column->width, spare - gap});
        return;
    }
    const double height = gp_vignette_height(column, own, spare - gap);
    column->y += spare - height;
    gp_flow_vignette(column, own, height);
}

/* Returns false, having set nothing, if the words leave too little room. */
static bool set_in_full(gp_flow *flow, const display *page)
{
    const double em = flow->design.body.size;
    gp_picture surround = {0};
    const gp_rect room = gp_draw_surround(&surround, &flow->design, page->keys,
                                          (gp_rect){0, 0, flow->width, flow->height});
    gp_flow column = part_of(flow, fmax(room.width, em), fmax(room.height, em));
    gp_flow words = part_of(flow, column.width, INFINITY);
    gp_flow foot = set_imprint(flow, page, column.width);
    set_words(&words, page);
    if (page->opener && page->opener->text.count) {
        gp_flow_space(&words, PARTING);
        gp_flow_prose(&words, page->opener->text);
    }
    const double spare = room.height - words.y - (foot.y > 0 ? gp_flow_depth(&foot) + 2 * em : 0);
    const bool fits = spare >= (page->opener && page->opener->image ? room.height / 4 : 0);
    if (fits) {
        (page->keys->arrangement == GP_ARRANGED_POSTER ? stack_poster : stack_centred)(
            &column, &words, page, spare);
        column.y = column.height - foot.y;
        gp_flow_join(&column, &foot, 0);
        gp_picture_append(gp_flow_picture(flow), &surround, (gp_placement){0});
        gp_flow_paste(gp_flow_picture(flow), &column, (gp_point){room.x, room.y});
    } else {
        gp_flow_free(&words);
        gp_flow_free(&foot);
        gp_flow_free(&column);
    }
    gp_picture_free(&surround);
    return fits;
}

static void arrange(gp_flow *flow, const display *page)
{
    const gp_display_arrangement arrangement = page->keys->arrangement;
    flow->align = arrangement == GP_ARRANGED_CENTRED ? GP_ALIGN_CENTRE : GP_ALIGN_START;
    if (arrangement == GP_ARRANGED_EMBLEM)
        (page->opener ? set_emblem_opener : set_emblem_title)(flow, page);
    else if ((page->opener && is_long(page->opener)) || !set_in_full(flow, page))
        set_compactly(flow, page);
}

/* These styles' sizes are in proportion to the page, not to running text. */
static gp_type display_type(const gp_look *look, gp_style style, double usual)
{
    gp_type type = gp_look_type(look, style);
    type.size = fmax(look->size, usual * look->theme->styles[style].size);
    return type;
}

void gp_set_title_page(gp_flow *flow, const gp_manuscript *book, const char *subtitle)
{
    const gp_look *look = &flow->design.look;
    const double usual = fmin(flow->width * 0.17, flow->height * 0.12);
    arrange(flow, &(display){.book = book,
                             .keys = &look->theme->title_page,
                             .over = gp_series_phrase(&flow->arena, book),
                             .title = book->layout.title,
                             .under = subtitle,
                             .over_type = gp_look_type(look, GP_STYLE_SERIES),
                             .title_type = display_type(look, GP_STYLE_TITLE, usual),
                             .under_type = gp_look_type(look, GP_STYLE_SUBTITLE),
                             .title_height = flow->height * 0.3,
                             .under_height = flow->height * 0.14});
}

void gp_set_opener(gp_flow *flow, const gp_manuscript *book, const gp_opener *opener)
{
    const gp_look *look = &flow->design.look;
    const double usual = fmin(flow->width * 0.105, flow->height * 0.08);
    const bool is_numbered = opener->ordinal && look->theme->opener.numbered;
    flow->design.look.turn = opener->ordinal ? (size_t)opener->ordinal - 1
                                             : gp_chapter_count(&book->layout) + opener->is_hints;
    gp_design_dress(&flow->design, &book->layout);
    arrange(
        flow,
        &(display){.book = book,
                   .keys = &look->theme->opener,
                   .opener = opener,
                   .over = is_numbered ? gp_arena_printf(&flow->arena, "%d", opener->ordinal) : "",
                   .title = opener->title,
                   .under = opener->detail,
                   .over_type = display_type(look, GP_STYLE_ORDINAL, usual),
                   .title_type = display_type(look, GP_STYLE_OPENER, usual),
                   .under_type = gp_look_type(look, GP_STYLE_DETAIL),
                   .title_height = flow->height * 0.22,
                   .under_height = flow->height * 0.14});
}
