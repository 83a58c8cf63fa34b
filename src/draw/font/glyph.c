/* A font's glyphs, each traced once. */
#include "draw/font/file.h"
#include "formats/utf8.h"

#include FT_BBOX_H
#include FT_OUTLINE_H

#include <string.h>
#include <utf8proc.h>

#define THICKENING 0.036 /* in ems; more would close the gaps in a dense kanji */

/* The glyphs of one index and thickness, which differ in their text. */
typedef struct gp_glyph_link {
    gp_glyph glyph;
    struct gp_glyph_link *next;
} gp_glyph_link;

typedef struct tracer {
    gp_path path;
    double em;
} tracer;

static gp_point in_ems(const tracer *trace, const FT_Vector *vector)
{
    return (gp_point){(double)vector->x / trace->em, (double)-vector->y / trace->em};
}

static int trace_move(const FT_Vector *to, void *context)
{
    tracer *trace = context;
    GP_PUSH(&trace->path, (gp_path_node){GP_MOVE, in_ems(trace, to)});
    return 0;
}

static int trace_line(const FT_Vector *to, void *context)
{
    tracer *trace = context;
    GP_PUSH(&trace->path, (gp_path_node){GP_LINE, in_ems(trace, to)});
    return 0;
}

static int trace_quadratic(const FT_Vector *control, const FT_Vector *to, void *context)
{
    tracer *trace = context;
    gp_path_quadratic(&trace->path, in_ems(trace, control), in_ems(trace, to));
    return 0;
}

static int trace_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                       void *context)
{
    tracer *trace = context;
    gp_path_curve(&trace->path, in_ems(trace, first), in_ems(trace, second), in_ems(trace, to));
    return 0;
}

static void trace_outline(gp_glyph *glyph, FT_Outline *outline)
{
    /* Each contour ends where it began. */
    static const FT_Outline_Funcs steps = {.move_to = trace_move,
                                           .line_to = trace_line,
                                           .conic_to = trace_quadratic,
                                           .cubic_to = trace_cubic};
    tracer trace = {.em = glyph->font->em};
    FT_Outline_Decompose(outline, &steps, &trace);
    glyph->node_count = trace.path.count;
    glyph->nodes = gp_arena_copy(&glyph->font->arena, trace.path.items, trace.path.count,
                                 sizeof(gp_path_node));
    free(trace.path.items);
}

/* FreeType grows a shape up and to the right, and it is wanted evenly all round. */
static void thicken(gp_glyph *glyph, FT_Outline *outline, FT_BBox *box)
{
    FT_Pos half = (FT_Pos)(glyph->font->em * THICKENING / 2);
    glyph->thickening = 2 * (double)half / glyph->font->em;
    if (!outline->n_points || FT_Outline_Embolden(outline, 2 * half))
        return;
    FT_Outline_Translate(outline, -half, -half);
    FT_Outline_Get_BBox(outline, box);
}

unsigned gp_font_index(gp_font *font, uint32_t character)
{
    hb_codepoint_t index;
    return hb_font_get_nominal_glyph(font->shaper, character, &index) ? index : 0;
}

/* Returns NULL if the glyph is damaged. */
static FT_Outline *load_outline(FT_BBox *box, gp_font *font, unsigned index)
{
    FT_Outline *outline = &font->face->glyph->outline;
    if (FT_Load_Glyph(font->face, index, FT_LOAD_NO_SCALE) || FT_Outline_Get_BBox(outline, box))
        return NULL;
    return outline;
}

static bool is_blank(FT_BBox box)
{
    return box.xMin == box.xMax || box.yMin == box.yMax;
}

double gp_font_height_of(gp_font *font, uint32_t character)
{
    FT_BBox box;
    unsigned index = gp_font_index(font, character);
    return index && load_outline(&box, font, index) ? (double)box.yMax / font->em : 0;
}

bool gp_font_has(gp_font *font, uint32_t character)
{
    FT_BBox box;
    unsigned index = gp_font_index(font, character);
    return index && load_outline(&box, font, index) &&
           (!is_blank(box) || utf8proc_category((int32_t)character) == UTF8PROC_CATEGORY_ZS);
}

static gp_glyph traced(gp_font *font, unsigned index, bool thickened)
{
    gp_glyph glyph = {.font = font};
    FT_BBox box;
    FT_Outline *outline = index ? load_outline(&box, font, index) : NULL;
    if (!outline)
        return glyph;
    if (thickened)
        thicken(&glyph, outline, &box);
    glyph.index = index;
    glyph.advance = hb_font_get_glyph_h_advance(font->shaper, index) / font->em;
    glyph.ink = (gp_rect){(double)box.xMin / font->em, (double)-box.yMax / font->em,
                          (double)(box.xMax - box.xMin) / font->em,
                          (double)(box.yMax - box.yMin) / font->em};
    trace_outline(&glyph, outline);
    return glyph;
}

static gp_glyph_link **links_of(gp_font *font, unsigned index, bool thickened)
{
    size_t count = (size_t)font->face->num_glyphs;
    if (!font->glyphs)
        font->glyphs = gp_alloc(2 * count + 2, sizeof(gp_glyph_link *));
    return &font->glyphs[2 * (size_t)(index < count ? index : 0) + thickened];
}

const gp_glyph *gp_font_glyph(gp_font *font, const gp_glyph_use *use)
{
    gp_glyph_link **first = links_of(font, use->index, use->is_thickened);
    for (gp_glyph_link *link = *first; link; link = link->next)
        if (link->glyph.is_backwards == use->is_backwards && link->glyph.role == use->role &&
            !strcmp(link->glyph.text, use->text))
            return &link->glyph;

    gp_glyph_link *link = gp_arena_alloc(&font->arena, 1, sizeof *link);
    gp_glyph *glyph = &link->glyph;
    *glyph = *first ? (*first)->glyph : traced(font, use->index, use->is_thickened);
    glyph->text = gp_arena_strdup(&font->arena, use->text);
    glyph->character = *use->text ? (uint32_t)gp_utf8_take(&(const char *){use->text}) : 0;
    glyph->is_backwards = use->is_backwards;
    glyph->role = use->role;
    glyph->serial = (*font->glyph_count)++;
    link->next = *first;
    *first = link;
    return glyph;
}

void gp_glyph_outline(gp_path *out, const gp_glyph *glyph, const gp_placement *placement)
{
    for (size_t i = 0; i < glyph->node_count; i++)
        GP_PUSH(out, (gp_path_node){glyph->nodes[i].verb,
                                    gp_place_point(placement, glyph->nodes[i].at)});
}
