/* Reads `pupils`, and turns the layout's sections into a sheet for each pupil and week. */
#include "publish/book/layout_parts.h"

#include "config/fields.h"
#include "config/roll.h"

#include <string.h>

#define MOST_PUPILS 1000
#define MOST_SHEETS 5000
#define LONGEST_NAME 120 /* in bytes */
#define USUAL_COUNT 4
#define MOST_ON_A_SHEET 6
#define WIDE_PAGE (200 * GP_MM)

typedef struct pupil {
    const gp_node *node;
    const char *name;
    int namesakes; /* before this one */
    gp_order order;
} pupil;

typedef struct class_list {
    GP_LIST(pupil) pupils;
    bool has_levels;
    const gp_section *models; /* the layout's own sections */
    size_t model_count;
} class_list;

static const gp_field pupil_fields[] = {
    {"name", GP_TEXT_FIELD(pupil, name)},
    {"level", GP_OTHER_FIELD},
    {"size", GP_OTHER_FIELD},
    {"variant", GP_OTHER_FIELD},
    {0},
};

static gp_status read_pupil(pupil *out, const gp_node *node, gp_error *error)
{
    *out = (pupil){node, node->text, .order = GP_ORDER_INIT};
    if (node->kind != GP_NODE_TEXT) {
        GP_TRY(gp_node_read(out, node, "a pupil", pupil_fields, error));
        GP_TRY(gp_node_order(&out->order, node, error));
    }
    if (!*out->name)
        return GP_NODE_FAIL(node, error, "this pupil has no name; give one, or remove the line");
    if (strlen(out->name) > LONGEST_NAME)
        return GP_NODE_FAIL(node, error,
                            "this name is too long for the top of a sheet; shorten it");
    return GP_OK;
}

static gp_status find_list(gp_nodes *out, gp_layout *layout, const gp_node *node, gp_error *error)
{
    *out = gp_node_list(layout->document->root, "pupils");
    if (node->kind != GP_NODE_TEXT)
        return GP_OK;
    const char *text, *path;
    GP_TRY(gp_layout_read_file(&text, &path, layout, node, error));
    GP_TRY(gp_roll_parse(&layout->roll, path, text, error));
    *out = (gp_nodes){layout->roll->root->items, layout->roll->root->count};
    return GP_OK;
}

static gp_status read_pupils(class_list *class, gp_layout *layout, gp_error *error)
{
    const gp_node *node = gp_layout_node(layout, "pupils", NULL);
    gp_nodes list;
    GP_TRY(find_list(&list, layout, node, error));
    if (!list.count || list.count > MOST_PUPILS)
        return GP_NODE_FAIL(
            node, error, "this lists %zu pupils; list from 1 to %d, each with a name and a level",
            list.count, MOST_PUPILS);
    for (size_t i = 0; i < list.count; i++) {
        pupil one;
        GP_TRY(read_pupil(&one, &list.items[i], error));
        for (size_t earlier = 0; earlier < i; earlier++)
            one.namesakes += strcmp(class->pupils.items[earlier].name, one.name) == 0;
        if (one.namesakes)
            gp_node_warn(one.node, layout->reporter,
                         "another pupil is called %s too; add an initial to "
                         "tell their sheets apart.",
                         one.name);
        class->has_levels |= one.order.level != GP_NO_LEVEL;
        GP_PUSH(&class->pupils, one);
    }
    return GP_OK;
}

static bool suits(const gp_order *model, const gp_order *own)
{
    return (model->level == GP_NO_LEVEL || own->level == GP_NO_LEVEL ||
            model->level == own->level) &&
           (!model->size || !own->size || model->size == own->size) &&
           (!model->has_variant || !own->has_variant || model->variant == own->variant);
}

static gp_status set_order(gp_order *order, const class_list *class, const pupil *owner,
                           gp_error *error)
{
    if (owner->node->kind == GP_NODE_MAP)
        GP_TRY(gp_node_order(order, owner->node, error));
    if (order->level != GP_NO_LEVEL || gp_order_reads_rating(order))
        return GP_OK;
    if (class->has_levels)
        return GP_NODE_FAIL(owner->node, error,
                            "%s has no level, though others have; give one, such as easy",
                            owner->name);
    order->level = GP_EASY;
    return GP_OK;
}

/* The ledger knows a sheet by its heading, so that is the same in every language and term. */
static gp_status add_sheet(gp_layout *layout, const class_list *class, const gp_section *model,
                           const pupil *owner, int week, gp_error *error)
{
    gp_arena *arena = &layout->document->arena;
    gp_section sheet = *model;
    GP_TRY(set_order(&sheet.order, class, owner, error));
    if (!gp_node_find(model->node, "count") && !model->words)
        sheet.count = model->per_page.count              ? model->per_page.count
                      : sheet.order.size > GP_USUAL_SIZE ? 1
                                                         : USUAL_COUNT;
    if (!sheet.per_page.count && sheet.count <= MOST_ON_A_SHEET &&
        sheet.order.size <= GP_USUAL_SIZE)
        sheet.per_page.count = sheet.count;
    const char *mark =
        owner->namesakes ? gp_arena_printf(arena, " (%d)", owner->namesakes + 1) : "";
    sheet.pupil =
        (gp_pupil_sheet){owner->node, owner->name, week,
                         gp_arena_printf(arena, "%s%s, week %d", owner->name, mark, week)};
    sheet.chapter = layout->sections.count;
    GP_PUSH(&layout->sections, sheet);
    return GP_OK;
}

/* A pupil gets each section that suits them, or else the first. */
static gp_status add_sheets(gp_layout *layout, const class_list *class, const pupil *owner,
                            int week, gp_error *error)
{
    const size_t before = layout->sections.count;
    for (size_t i = 0; i < class->model_count; i++)
        if (suits(&class->models[i].order, &owner->order))
            GP_TRY(add_sheet(layout, class, &class->models[i], owner, week, error));
    if (layout->sections.count == before)
        GP_TRY(add_sheet(layout, class, class->models, owner, week, error));
    if (layout->sections.count > MOST_SHEETS)
        return GP_NODE_FAIL(gp_layout_node(layout, "pupils", NULL), error,
                            "a class has at most %d sheets; give it fewer weeks or pupils",
                            MOST_SHEETS);
    return GP_OK;
}

static gp_status check_models(const class_list *class, gp_error *error)
{
    for (const gp_section *model = class->models; model < class->models + class->model_count;
         model++)
        if (model->ids.count || *model->file)
            return GP_NODE_FAIL(model->node, error,
                                "each pupil has puzzles of their own, so a section cannot name "
                                "them; remove %s",
                                model->ids.count ? "ids" : "file");
    return GP_OK;
}

/* Four answers to a row give each pupil a row of the key. */
static gp_status finish(gp_layout *layout, gp_error *error)
{
    int64_t total = 0;
    bool is_usual = layout->page.size.width >= WIDE_PAGE && !layout->solutions_per_page.count;
    for (size_t i = 0; i < layout->sections.count; i++) {
        const gp_section *sheet = &layout->sections.items[i];
        total += sheet->count;
        is_usual &= sheet->count == USUAL_COUNT && sheet->order.size <= GP_USUAL_SIZE &&
                    gp_traits_of(sheet->order.variant).has_only_houses;
    }
    if (total > GP_MAX_BOOK_PUZZLES)
        return GP_NODE_FAIL(gp_layout_node(layout, "pupils", NULL), error,
                            "a class has at most %d puzzles; give it fewer weeks or pupils",
                            GP_MAX_BOOK_PUZZLES);
    if (is_usual)
        layout->solutions_per_page = (gp_arrangement){USUAL_COUNT * USUAL_COUNT, USUAL_COUNT,
                                                      USUAL_COUNT, layout->document->root};
    return GP_OK;
}

static gp_status make_sheets(gp_layout *layout, class_list *class, gp_error *error)
{
    GP_TRY(check_models(class, error));
    GP_TRY(read_pupils(class, layout, error));
    if (!class->has_levels && class->models->order.level == GP_NO_LEVEL && layout->roll)
        gp_report_note(layout->reporter,
                       "%s: warning: no pupil has a level under the heading "
                       "\"level\", so all get easy puzzles.",
                       layout->roll->name);
    for (int week = 1; week <= layout->weeks; week++)
        for (size_t i = 0; i < class->pupils.count; i++)
            GP_TRY(add_sheets(layout, class, &class->pupils.items[i], week, error));
    return finish(layout, error);
}

gp_status gp_layout_read_class(gp_layout *layout, gp_error *error)
{
    const gp_node *weeks = gp_node_find(layout->document->root, "weeks");
    if (!layout->is_class && weeks)
        return GP_NODE_FAIL(weeks->key, error,
                            "weeks is for a class; add `pupils: class.csv`, or remove this line");
    if (!layout->is_class)
        return GP_OK;
    class_list class = {.model_count = layout->sections.count};
    class.models = gp_arena_copy(&layout->document->arena, layout->sections.items,
                                 class.model_count, sizeof(gp_section));
    layout->sections.count = 0;
    const gp_status status = make_sheets(layout, &class, error);
    free(class.pupils.items);
    return status;
}
