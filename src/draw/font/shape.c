#include "draw/font/shape.h"

#include "base/random.h"
#include "draw/font/family.h"
#include "draw/font/runs.h"
#include "formats/utf8.h"

#include <fribidi.h>
#include <math.h>
#include <string.h>

#define CONTEXT 5         /* the characters on each side of a run that HarfBuzz looks at */
#define FILLER_PITCH 0.01 /* keeps fillers in order for a reader that sorts by place */

/* What a plain script does without, unless its type asks for ligatures. */
static const hb_tag_t optional_features[] = {
    HB_TAG('l', 'i', 'g', 'a'), HB_TAG('c', 'l', 'i', 'g'), HB_TAG('c', 'a', 'l', 't'),
    HB_TAG('f', 'r', 'a', 'c'), HB_TAG('n', 'u', 'm', 'r'), HB_TAG('d', 'n', 'o', 'm')};

typedef struct shaper {
    const gp_type *type;
    gp_runs runs;
    gp_shaped out;
    gp_buffer text, key;   /* kept for their memory */
    const gp_run_key *run; /* the one being shaped */
} shaper;

/* A cluster as HarfBuzz gives it: glyphs from left to right, and the characters that they set. */
typedef struct raw_cluster {
    const hb_glyph_info_t *glyphs;
    const hb_glyph_position_t *positions;
    size_t glyph_count;
    size_t first, end;
} raw_cluster;

static bool is_backwards(const shaper *job)
{
    return job->run->level % 2;
}

/* Adds a glyph that stands for the characters from `first` to `end`. */
static const gp_glyph *add_glyph(shaper *job, gp_glyph_use use, size_t first, size_t end,
                                 gp_point at)
{
    gp_buffer_truncate(&job->text, 0);
    for (size_t i = first; i < end; i++)
        gp_utf8_put(&job->text, (int32_t)job->runs.characters.items[i]);
    gp_font *own = job->type->family->faces[job->run->face];
    gp_font *font = job->run->font ? job->run->font : own;
    use.text = gp_buffer_text(&job->text);
    use.is_thickened = own->style & ~font->style & GP_BOLD;
    use.is_backwards = is_backwards(job);
    const gp_glyph *glyph = gp_font_glyph(font, &use);
    GP_PUSH(&job->out.glyphs, (gp_placed_glyph){glyph, at});
    return glyph;
}

static gp_cluster start_cluster(const shaper *job, size_t first)
{
    const gp_run_key *key = &job->runs.keys.items[first];
    return (gp_cluster){.character = key->ends_line ? '\n' : job->runs.characters.items[first],
                        .first = job->out.glyphs.count,
                        .span = key->span,
                        .left = INFINITY,
                        .right = -INFINITY,
                        .level = key->level,
                        .line_level = key->line_level,
                        .starts_word = key->starts_word};
}

static void end_cluster(shaper *job, gp_cluster cluster)
{
    gp_shaped *out = &job->out;
    cluster.count = out->glyphs.count - cluster.first;
    out->overhang = fmax(out->overhang, fmax(-cluster.left, cluster.right - cluster.advance));
    out->has_levels |= cluster.level > 0;
    GP_PUSH(&out->clusters, cluster);
}

static void make_room(shaper *job, gp_cluster *cluster, gp_rect ink, gp_point at, double advance)
{
    cluster->left = fmin(cluster->left, at.x + (advance > 0 ? fmin(ink.x, 0) : ink.x));
    cluster->right = fmax(cluster->right, at.x + fmax(advance, ink.x + ink.width));
    job->out.above = fmax(job->out.above, -(at.y + ink.y));
    job->out.below = fmax(job->out.below, at.y + ink.y + ink.height);
}

/* A PDF reader copies each glyph's text from left to right, and turns right-to-left words about
 * by the character. So a cluster's characters are dealt to its spacing glyphs in that order, one
 * each. The last glyph takes what is left; or if the run is backwards, where it would be turned
 * about inside, each of those characters gets a filler. */
static void add_cluster(shaper *job, raw_cluster raw)
{
    const double em = job->run->font->em;
    const unsigned blank = is_backwards(job) ? gp_font_index(job->run->font, ' ') : 0;
    size_t last_spacing = 0;
    for (size_t i = 0; i < raw.glyph_count; i++)
        last_spacing = raw.positions[i].x_advance > 0 ? i : last_spacing;

    gp_cluster cluster = start_cluster(job, raw.first);
    for (size_t i = 0; i < raw.glyph_count; i++) {
        const hb_glyph_position_t *place = &raw.positions[i];
        const gp_glyph_use use = {
            .index = raw.glyphs[i].codepoint,
            .role = place->x_advance > 0 || i == last_spacing ? GP_GLYPH_SPACING : GP_GLYPH_MARK};
        size_t share = raw.first < raw.end && use.role == GP_GLYPH_SPACING;
        if (i == last_spacing && !blank)
            share = raw.end - raw.first;
        size_t from = is_backwards(job) ? raw.end - share : raw.first;
        gp_point at = {cluster.advance + place->x_offset / em, -place->y_offset / em};
        const gp_glyph *glyph = add_glyph(job, use, from, from + share, at);
        make_room(job, &cluster, glyph->ink, at, place->x_advance > 0 ? glyph->advance : 0);
        cluster.advance += place->x_advance / em;
        if (is_backwards(job))
            raw.end -= share;
        else
            raw.first += share;
    }
    for (; raw.end > raw.first; raw.end--)
        add_glyph(job, (gp_glyph_use){.index = blank, .role = GP_GLYPH_FILLER}, raw.end - 1,
                  raw.end,
                  (gp_point){cluster.advance - FILLER_PITCH * (double)(raw.end - raw.first), 0});
    if (!gp_script_is_shaped(job->run->script))
        cluster.advance += job->type->tracking;
    end_cluster(job, cluster);
}

/* Takes the clusters in reading order, which for a backwards run is from the buffer's end. */
static void add_clusters(shaper *job, hb_buffer_t *buffer, size_t end)
{
    unsigned count;
    const hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    const hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    const bool backwards = is_backwards(job);
    for (size_t done = 0, next; done < count; done = next) {
        const size_t first = glyphs[backwards ? count - 1 - done : done].cluster;
        size_t following = first;
        for (next = done; following == first;)
            following = ++next < count ? glyphs[backwards ? count - 1 - next : next].cluster : end;
        size_t left = backwards ? count - next : done;
        add_cluster(job,
                    (raw_cluster){glyphs + left, positions + left, next - done, first, following});
    }
}

static unsigned choose_features(hb_feature_t *features, const shaper *job)
{
    unsigned count = 0;
    bool is_plain = !gp_script_is_shaped(job->run->script) && !job->type->ligatures;
    for (size_t i = 0; is_plain && i < GP_COUNT_OF(optional_features); i++)
        features[count++] = (hb_feature_t){optional_features[i], 0, 0, HB_FEATURE_GLOBAL_END};
    if (job->type->lining && job->run->font->has_old_style)
        features[count++] = (hb_feature_t){HB_TAG('l', 'n', 'u', 'm'), 1, 0, HB_FEATURE_GLOBAL_END};
    return count;
}

/* Whether the glyph is the font's own for a skin tone or keycap in the same letter. */
static bool is_loose_modifier(const shaper *job, const hb_glyph_info_t *glyph)
{
    const uint32_t *characters = job->runs.characters.items;
    for (size_t i = gp_letter_end(&job->runs, glyph->cluster); --i > glyph->cluster;)
        if (gp_is_emoji_modifier(characters[i]) &&
            gp_font_index(job->run->font, characters[i]) == glyph->codepoint)
            return true;
    return false;
}

/* A font that cannot join a modifier to its emoji would print a swatch or a box beside it. */
static void drop_loose_modifiers(hb_buffer_t *buffer, const shaper *job)
{
    unsigned count;
    hb_glyph_info_t *glyphs = hb_buffer_get_glyph_infos(buffer, &count);
    hb_glyph_position_t *positions = hb_buffer_get_glyph_positions(buffer, NULL);
    unsigned kept = 0;
    for (unsigned i = 0; i < count; i++) {
        if (is_loose_modifier(job, &glyphs[i]))
            continue;
        glyphs[kept] = glyphs[i];
        positions[kept++] = positions[i];
    }
    hb_buffer_set_length(buffer, kept);
}

/* The whole text is given, so that letters join across a change of font or face. */
static void shape_run(hb_buffer_t *buffer, const shaper *job, size_t first, size_t end)
{
    hb_buffer_clear_contents(buffer);
    hb_buffer_set_flags(buffer, HB_BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
    hb_buffer_add_codepoints(buffer, job->runs.characters.items, (int)job->runs.characters.count,
                             (unsigned)first, (int)(end - first));
    hb_buffer_set_direction(buffer, is_backwards(job) ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(buffer, job->run->script);
    hb_buffer_set_language(buffer, job->type->family->fonts->language);
    hb_feature_t features[GP_COUNT_OF(optional_features) + 1];
    hb_shape(job->run->font->shaper, buffer, features, choose_features(features, job));
    while (first < end && !gp_is_emoji_modifier(job->runs.characters.items[first]))
        first++;
    if (first < end)
        drop_loose_modifiers(buffer, job);
}

/* All that shape_run() depends on. */
static void make_key(shaper *job, size_t first, size_t end)
{
    const gp_characters *all = &job->runs.characters;
    const gp_type *type = job->type;
    const uintptr_t facts[] = {(uintptr_t)job->run->font,
                               (uintptr_t)type->family->fonts->language,
                               job->run->script,
                               is_backwards(job),
                               type->lining,
                               type->ligatures,
                               first,
                               end};
    size_t from = first > CONTEXT ? first - CONTEXT : 0;
    size_t to = end + CONTEXT < all->count ? end + CONTEXT : all->count;
    gp_buffer_truncate(&job->key, 0);
    gp_buffer_append(&job->key, facts, sizeof facts);
    gp_buffer_append(&job->key, all->items + from, (to - from) * sizeof *all->items);
}

static void add_run(shaper *job, size_t first, size_t end)
{
    make_key(job, first, end);
    const gp_buffer *key = &job->key;
    gp_kept_run *kept =
        &job->type->family->fonts->kept[gp_hash_bytes(0, key->data, key->length) % GP_KEPT_RUNS];
    if (kept->key.length != key->length || memcmp(kept->key.data, key->data, key->length) != 0) {
        if (!kept->glyphs)
            kept->glyphs = hb_buffer_create();
        shape_run(kept->glyphs, job, first, end);
        gp_buffer_truncate(&kept->key, 0);
        gp_buffer_append(&kept->key, key->data, key->length);
    }
    add_clusters(job, kept->glyphs, end);
}

/* Each letter gets a glyph of index 0, which gp_glyph_check() refuses by its text. */
static void add_unprintable(shaper *job, size_t first, size_t end)
{
    for (size_t next; first < end; first = next) {
        next = gp_letter_end(&job->runs, first);
        gp_cluster cluster = start_cluster(job, first);
        make_room(job, &cluster,
                  add_glyph(job, (gp_glyph_use){0}, first, next, (gp_point){0, 0})->ink,
                  (gp_point){0, 0}, 0);
        end_cluster(job, cluster);
    }
}

gp_shaped gp_shape(const gp_type *type, const gp_span *spans, size_t count)
{
    shaper job = {.type = type, .runs = gp_runs_of(type, spans, count)};
    for (size_t first = 0, end; first < job.runs.keys.count; first = end) {
        end = gp_run_end(&job.runs, first);
        job.run = &job.runs.keys.items[first];
        if (job.run->font)
            add_run(&job, first, end);
        else
            add_unprintable(&job, first, end);
    }
    gp_runs_free(&job.runs);
    gp_buffer_free(&job.text);
    gp_buffer_free(&job.key);
    return job.out;
}

void gp_shaped_free(gp_shaped *text)
{
    free(text->clusters.items);
    free(text->glyphs.items);
    free(text->order.items);
}

const int *gp_shaped_order(gp_shaped *text, size_t first, size_t end)
{
    text->order.count = 0;
    for (size_t i = first; i < end; i++)
        GP_PUSH(&text->order, (int)i);
    if (!text->has_levels || first == end)
        return text->order.items;
    /* The types serve only to find the spaces that end a line, and those are gone. */
    FriBidiCharType *types = gp_alloc(end - first, sizeof *types);
    FriBidiLevel *levels = gp_alloc(end - first, sizeof *levels);
    for (size_t i = first; i < end; i++) {
        types[i - first] = FRIBIDI_TYPE_ON;
        levels[i - first] = text->clusters.items[i].level;
    }
    if (!fribidi_reorder_line(0, types, (FriBidiStrIndex)(end - first), 0, FRIBIDI_PAR_LTR, levels,
                              NULL, text->order.items))
        abort(); /* its result is the deepest level plus one, and it cannot fail */
    free(types);
    free(levels);
    return text->order.items;
}

/* A character that takes several glyphs is stood for by the font's own glyph for it. */
static const gp_glyph *shape_alone(gp_family *family, gp_face face, uint32_t character)
{
    gp_buffer text = {0};
    gp_utf8_put(&text, (int32_t)character);
    gp_shaped shaped = gp_shape(&(gp_type){family, face, .lining = true},
                                &(gp_span){gp_buffer_text(&text), GP_REGULAR}, 1);
    const gp_glyph *glyph = shaped.glyphs.count == 1 ? shaped.glyphs.items[0].glyph : NULL;
    if (!glyph) {
        const gp_glyph *part = shaped.glyphs.count ? shaped.glyphs.items[0].glyph : NULL;
        gp_font *font = part ? part->font : family->faces[face];
        glyph =
            gp_font_glyph(font, &(gp_glyph_use){.index = part ? gp_font_index(font, character) : 0,
                                                .text = gp_buffer_text(&text),
                                                .is_thickened = part && part->thickening > 0});
    }
    gp_shaped_free(&shaped);
    gp_buffer_free(&text);
    return glyph;
}

static bool stays_old_style(const gp_glyph *glyph)
{
    return glyph->character >= '0' && glyph->character <= '9' && glyph->font->has_old_style &&
           glyph->index == gp_font_index(glyph->font, glyph->character);
}

/* Where a bold face lacks the lining figures that its regular has, those are thickened. */
static const gp_glyph *lone_glyph(gp_family *family, gp_face face, uint32_t character)
{
    const gp_glyph *glyph = shape_alone(family, face, character);
    if (!(face & GP_BOLD) || !stays_old_style(glyph))
        return glyph;
    const gp_glyph *regular = shape_alone(family, face & GP_ITALIC, character);
    if (stays_old_style(regular))
        return glyph;
    return gp_font_glyph(regular->font,
                         &(gp_glyph_use){regular->index, regular->text, .is_thickened = true});
}

const gp_glyph *gp_family_glyph(gp_family *family, gp_face face, uint32_t character)
{
    const gp_glyph **kept = gp_family_lone_glyph(family, face, character);
    if (!*kept)
        *kept = lone_glyph(family, face, character);
    return *kept;
}
