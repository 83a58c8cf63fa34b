/* The back: the author's text or else a summary, over samples of the puzzles. */
#include "publish/book/cover_parts.h"

#include "publish/book/decor.h"
#include "publish/book/symbols.h"

#include <math.h>

#define SHRINK 0.95
#define WIDE 1.5 /* a room of this shape has its samples beside the text */
#define STRIP_TILES 9

/* In units. */
#define TEXT_SIZE 0.04
#define SMALL_SIZE 0.028
#define SAMPLE_GAP 0.03
#define LARGEST_SAMPLE 0.38
#define GAP 0.05

typedef struct samples {
    const gp_book_puzzle *puzzles[GP_MOST_SAMPLES];
    int count;
    double side;
} samples;

/* From the first section to the last; or, with few sections, from all through the book but
 * its first puzzle, which is on the front. */
static const gp_book_puzzle *sample_at(const gp_content *content, size_t index, size_t count)
{
    const bool by_section = content->sections.count >= count;
    const size_t last = (by_section ? content->sections.count : content->puzzles.count) - 1;
    if (!by_section)
        return &content->puzzles.items[last - (count - 1 - index) * (last + 1) / count];
    const size_t section = count > 1 ? index * last / (count - 1) : 0;
    return &content->puzzles.items[content->sections.items[section].end - 1];
}

/* As many as can be printed side by side in the room. */
static samples choose_samples(const gp_cover *cover, int most, gp_rect room)
{
    const gp_content *content = &cover->book->content;
    for (int count = (int)fmin(most, (double)content->puzzles.count); count > 0; count--) {
        const double share = (room.width - (count - 1) * SAMPLE_GAP * cover->unit) / count;
        samples row = {.side = fmin(share, fmin(room.height, LARGEST_SAMPLE * cover->unit))};
        for (int i = 0; i < count; i++) {
            const gp_book_puzzle *puzzle = sample_at(content, (size_t)i, (size_t)count);
            if (gp_cover_least_card(cover, puzzle) <= row.side)
                row.puzzles[row.count++] = puzzle;
        }
        if (row.count == count)
            return row;
    }
    return (samples){0};
}

/* Whatever tells the samples apart: their variants, their levels, or else their numbers. */
static const char *caption_of(const gp_cover *cover, const samples *row, int index)
{
    const gp_book_puzzle *puzzle = row->puzzles[index];
    const int size = puzzle->record->puzzle.rules.size;
    const char *level = gp_level_word(cover->book, puzzle->record->level);
    for (int i = 0; i < row->count; i++)
        if (!gp_same_variant(cover->book, row->puzzles[i], puzzle))
            return gp_variant_phrase(cover->arena, cover->book, puzzle);
    if (cover->book->easiest == cover->book->content.hardest)
        return gp_phrase(cover->arena, cover->book, "labels", "puzzle",
                         GP_PLACEHOLDERS({"number", .number = puzzle->number}));
    return size == GP_USUAL_SIZE ? level
                                 : gp_arena_printf(cover->arena, "%d×%d · %s", size, size, level);
}

static gp_stack stack_samples(const gp_cover *cover, int most, gp_rect room)
{
    const samples row = choose_samples(cover, most, room);
    const gp_type type = gp_cover_type(cover, GP_STYLE_HEADING, SMALL_SIZE);
    const double pitch = row.side + SAMPLE_GAP * cover->unit;
    const double spare = room.width - row.side - (row.count - 1) * pitch;
    const bool is_centred = gp_cover_is_centred(cover);
    gp_stack stack = {.width = room.width};
    for (int i = 0; i < row.count; i++) {
        gp_rect place = {(is_centred ? spare / 2 : 0) + i * pitch, 0, row.side, row.side};
        place = gp_cover_mirrored(cover, place, (gp_rect){.width = room.width});
        gp_cover_draw_card(&stack.picture, cover, row.puzzles[i], (gp_square){place.x, 0, row.side},
                           true);
        const gp_text_room caption = {type,
                                      {place.x, row.side + type.size / 2, row.side, 3 * type.size},
                                      GP_ALIGN_CENTRE,
                                      .least_size = cover->look.least_type};
        stack.height = fmax(stack.height, caption.area.y + gp_set_text(&stack.picture, &caption,
                                                                       caption_of(cover, &row, i)));
    }
    return stack;
}

/* How many puzzles there are of each level. */
static void set_summary(gp_flow *flow, const gp_cover *cover)
{
    const gp_manuscript *book = cover->book;
    const double em = flow->design.body.size;
    const bool is_plain = cover->keys->arrangement == GP_COVER_BAND;
    const gp_type title = gp_design_display(&flow->design, (is_plain ? 2.3 : 1.7) * em);
    int counts[GP_LEVEL_COUNT] = {0};
    for (size_t i = 0; i < book->content.puzzles.count; i++)
        counts[book->content.puzzles.items[i].record->level]++;
    gp_flow_fitted(flow, &title, book->layout.title, flow->height / 4);
    gp_flow_space(flow, 0.6);
    gp_flow_rule(flow, flow->design.rule);
    gp_flow_space(flow, 1.5);
    for (gp_level level = GP_BEGINNER; level < GP_LEVEL_COUNT; level++) {
        if (!counts[level])
            continue;
        gp_flow_text(flow, &flow->design.heading,
                     gp_phrase(&flow->arena, book, "labels", "level_count",
                               GP_PLACEHOLDERS({"level", .text = gp_level_word(book, level)},
                                               {"count", .number = counts[level]})));
        gp_flow_space(flow, 0.4);
    }
    gp_flow_space(flow, 0.8);
    gp_flow_text(flow, &flow->design.body, gp_word(book, "labels", "checked"));
}

/* It shrinks until it fits, or is as small as it may be. */
static gp_flow set_text(const gp_cover *cover, gp_rect room, double least)
{
    const gp_prose text = cover->layout->cover.text;
    const gp_cover_arrangement arrangement = cover->keys->arrangement;
    gp_design design = gp_cover_design(cover, gp_cover_lettering(cover, GP_COVER_TEXT));
    design.heading.ink = gp_cover_lettering(cover, GP_COVER_TITLE);
    double size = arrangement == GP_COVER_BAND ? 1.7 * design.body.size : TEXT_SIZE * cover->unit;
    for (;; size *= SHRINK) {
        design.body.size = design.heading.size = fmax(size, least);
        gp_flow flow = gp_flow_start(&design, room.width, fmax(room.height, least));
        gp_flow_prose(&flow, text);
        if (!text.count && gp_cover_is_centred(cover))
            flow.align = GP_ALIGN_CENTRE;
        if (!text.count)
            set_summary(&flow, cover);
        if (flow.pages.count == 1 || size <= least)
            return flow;
        gp_flow_free(&flow);
    }
}

/* Returns false, having painted nothing, if the text does not fit with so many samples. */
static bool paint_with(const gp_cover *cover, gp_rect room, int most, double least)
{
    const double gap = GAP * cover->unit;
    const bool is_wide = most && room.width > WIDE * room.height;
    gp_rect beside = {room.x + 0.64 * room.width, room.y, 0.36 * room.width, 0.8 * room.height};
    gp_rect words = room;
    gp_stack row = stack_samples(cover, is_wide ? 1 : most,
                                 is_wide ? beside : (gp_rect){0, 0, room.width, 0.4 * room.height});
    words.width -= is_wide && row.height > 0 ? beside.width + gap : 0;
    words.height -= !is_wide && row.height > 0 ? row.height + gap : 0;
    gp_flow flow = set_text(cover, words, least);
    if (flow.pages.count > 1 || flow.y > words.height || row.height > room.height) {
        gp_flow_free(&flow);
        gp_picture_free(&row.picture);
        return false;
    }
    const double spare = cover->keys->arrangement == GP_COVER_BAND ? 0 : words.height - flow.y;
    const double top = room.y + 0.35 * spare;
    beside = gp_cover_mirrored(cover, beside, room);
    gp_stack_paste(cover->picture, &row,
                   is_wide ? (gp_point){beside.x, room.y + (room.height - row.height) / 2}
                           : (gp_point){room.x, top + flow.y + gap + 0.3 * spare});
    gp_flow_paste(cover->picture, &flow, (gp_point){gp_cover_mirrored(cover, words, room).x, top});
    return true;
}

static gp_rect paint_surround(const gp_cover *cover)
{
    const gp_theme_cover *keys = cover->keys;
    const gp_rect face = cover->wrap->back.face;
    if (keys->arrangement == GP_COVER_BAND) {
        const double top = face.y + 1.4 * cover->inset;
        return (gp_rect){face.x + 1.2 * cover->inset, top, face.width - 2.4 * cover->inset,
                         cover->band - cover->book->design.body.size - top};
    }
    gp_rect room =
        gp_cover_surround(cover, &cover->wrap->back, cover->band - gp_cover_ground_height(cover));
    if (keys->arrangement != GP_COVER_POSTER || !cover->is_decorated)
        return room;
    const double side = room.width / ceil(STRIP_TILES * room.width / cover->unit);
    gp_draw_tiles(cover->picture, &cover->look, &keys->picture, (int)round(room.width / side),
                  (gp_rect){room.x, room.y, room.width, 1.01 * side});
    const double lost = side + GAP * cover->unit;
    return (gp_rect){room.x, room.y + lost, room.width, room.height - lost};
}

/* On the author's picture stands only the author's text. Samples give way to small print. */
gp_status gp_cover_paint_back(const gp_cover *cover, gp_error *error)
{
    const gp_cover_layout *own = &cover->layout->cover;
    if (!cover->is_decorated && !own->text.count)
        return GP_OK;
    const gp_rect room = paint_surround(cover);
    const double least = cover->keys->arrangement == GP_COVER_BAND ? cover->book->design.small.size
                                                                   : cover->look.least_type;
    const double comfortable = fmax(least, 0.8 * SMALL_SIZE * cover->unit);
    if (cover->is_decorated && own->samples && paint_with(cover, room, own->samples, comfortable))
        return GP_OK;
    return paint_with(cover, room, 0, least) ? GP_OK
                                             : gp_cover_too_long(cover, "cover", "text", error);
}
