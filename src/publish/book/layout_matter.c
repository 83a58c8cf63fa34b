/* Reads the pages before and after the puzzles, the cover, and the text and images on them. */
#include "publish/book/layout_parts.h"

#include "base/file.h"
#include "config/fields.h"
#include "formats/encoding.h"

#include <string.h>

#define MOST_NOTES_PAGES 200
#define MOST_IMAGES 500
#define LARGEST_TEXT_FILE ((size_t)1 << 20)
#define DEFAULT_COVER_COLOUR ((gp_ink){0x16, 0x42, 0x5B})

/* In the order of gp_matter_kind. */
static const char *const page_names[] = {"title",  "copyright", "contents", "rules",
                                         "how_to", "notes",     "blank"};

static const gp_field page_fields[] = {
    {"title", GP_TEXT_FIELD(gp_matter, title)},
    {"text", GP_OTHER_FIELD},
    {"file", GP_OTHER_FIELD},
    {"image", GP_OTHER_FIELD},
    {"full_page", GP_OTHER_FIELD},
    {"notes", GP_INT_FIELD(gp_matter, pages, 1, MOST_NOTES_PAGES)},
    {0},
};

static const gp_field cover_fields[] = {
    {"text", GP_OTHER_FIELD},
    {"image", GP_OTHER_FIELD},
    {"colour", GP_OTHER_FIELD},
    {"lettering", GP_BOOL_FIELD(gp_cover_layout, lettering)},
    {"spine", GP_LENGTH_FIELD(gp_cover_layout, spine, GP_MM / 2, 5 * GP_INCH)},
    {0},
};

static gp_status load_image(gp_image **out, gp_layout *layout, const char *name, gp_ink background,
                            const gp_node *node, gp_error *error)
{
    if (layout->images.count == MOST_IMAGES)
        return GP_NODE_FAIL(node, error, "a book holds at most %d images; remove some",
                            MOST_IMAGES);
    char *path = gp_path_join(node->document->folder, name);
    gp_status status = gp_image_load(out, path, background, error);
    GP_PUSH(&layout->inputs, gp_arena_strdup(&layout->document->arena, path));
    free(path);
    if (status != GP_OK)
        return gp_node_blame(node, error);
    GP_PUSH(&layout->images, *out);
    return GP_OK;
}

static gp_status read_image(gp_image **out, gp_layout *layout, const gp_node *map,
                            gp_ink background, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "image");
    const char *name = "";
    GP_TRY(gp_node_text(&name, map, "image", error));
    return node ? load_image(out, layout, name, background, node, error) : GP_OK;
}

static gp_status parse_prose(gp_prose *out, gp_layout *layout, const char *text,
                             const gp_node *node, gp_error *error)
{
    *out = gp_prose_parse(&layout->document->arena, text);
    for (size_t i = 0; i < out->count; i++) {
        gp_image *image = NULL;
        if (out->blocks[i].path)
            GP_TRY(load_image(&image, layout, out->blocks[i].path, GP_WHITE, node, error));
        out->blocks[i].image = image;
    }
    return GP_OK;
}

gp_status gp_layout_read_prose(gp_prose *out, gp_layout *layout, const gp_node *map,
                               const char *key, gp_error *error)
{
    const char *text = "";
    GP_TRY(gp_node_text(&text, map, key, error));
    return parse_prose(out, layout, text, gp_node_find(map, key), error);
}

static gp_status read_text_file(gp_prose *out, gp_layout *layout, const gp_node *node,
                                gp_error *error)
{
    const char *path = "";
    GP_TRY(gp_node_path(&path, node, NULL, error));
    GP_PUSH(&layout->inputs, path);
    gp_buffer bytes = {0};
    gp_buffer text = {0};
    gp_status status = gp_file_read(&bytes, path, LARGEST_TEXT_FILE, error);
    if (status == GP_OK)
        status = gp_decode_text(&text, gp_buffer_text(&bytes), bytes.length, error);
    status = status == GP_OK ? parse_prose(out, layout, gp_buffer_text(&text), node, error)
                             : gp_node_blame(node, error);
    gp_buffer_free(&bytes);
    gp_buffer_free(&text);
    return status;
}

static gp_status read_own_page(gp_matter *matter, gp_layout *layout, const gp_node *map,
                               gp_error *error)
{
    GP_TRY(gp_node_read(matter, map, "a page", page_fields, error));
    const gp_node *file = gp_node_find(map, "file");
    if (file && gp_node_find(map, "text"))
        return GP_NODE_FAIL(file, error, "a page takes text or a file, not both; remove one");
    GP_TRY(file ? read_text_file(&matter->text, layout, file, error)
                : gp_layout_read_prose(&matter->text, layout, map, "text", error));
    GP_TRY(read_image(&matter->image, layout, map, GP_WHITE, error));
    bool is_plate = false;
    GP_TRY(gp_node_bool(&is_plate, map, "full_page", error));
    if (is_plate && (!matter->image || matter->text.count || *matter->title))
        return GP_NODE_FAIL(map, error, "full_page needs an image and no title or text");
    bool is_notes = gp_node_find(map, "notes") != NULL;
    if (is_notes && (matter->image || matter->text.count))
        return GP_NODE_FAIL(map, error, "notes pages take only a title; make the rest a page");
    if (!is_notes && !matter->image && !matter->text.count && !*matter->title)
        return GP_NODE_FAIL(map, error, "this page is empty; give it text, or write \"blank\"");
    matter->kind = is_plate ? GP_MATTER_PLATE : is_notes ? GP_MATTER_NOTES : GP_MATTER_TEXT;
    return GP_OK;
}

bool gp_layout_has(const gp_layout *layout, gp_matter_kind kind)
{
    const gp_matter_list *lists[] = {&layout->front, &layout->back};
    for (size_t list = 0; list < GP_COUNT_OF(lists); list++)
        for (size_t i = 0; i < lists[list]->count; i++)
            if (lists[list]->items[i].kind == kind)
                return true;
    return false;
}

static gp_matter plain_page(gp_matter_kind kind)
{
    return (gp_matter){.kind = kind, .title = "", .pages = 1};
}

static gp_status read_pages(gp_matter_list *out, gp_layout *layout, const char *key,
                            gp_error *error)
{
    if (gp_layout_says_none(gp_node_find(layout->document->root, key)))
        return GP_OK;
    gp_nodes list = gp_node_list(layout->document->root, key);
    for (size_t i = 0; i < list.count; i++) {
        const gp_node *node = &list.items[i];
        int kind = 0;
        if (node->kind != GP_NODE_MAP)
            GP_TRY(gp_node_choice(&kind, node, NULL, page_names, GP_COUNT_OF(page_names), error));
        gp_matter matter = plain_page((gp_matter_kind)kind);
        if (node->kind == GP_NODE_MAP)
            GP_TRY(read_own_page(&matter, layout, node, error));
        else if (kind < GP_MATTER_NOTES && gp_layout_has(layout, matter.kind))
            return GP_NODE_FAIL(node, error, "the book has this page already; remove one");
        GP_PUSH(out, matter);
    }
    return GP_OK;
}

static void add_default_front(gp_layout *layout)
{
    bool has_imprint = *layout->isbn || *layout->publisher || layout->copyright.count;
    const bool wanted[] = {
        [GP_MATTER_TITLE] = true,
        [GP_MATTER_COPYRIGHT] = layout->printer.bound || has_imprint,
        [GP_MATTER_CONTENTS] = layout->sections.count > 1,
        [GP_MATTER_RULES] = true,
    };
    for (size_t kind = 0; kind < GP_COUNT_OF(wanted); kind++)
        if (wanted[kind] && !gp_layout_has(layout, (gp_matter_kind)kind))
            GP_PUSH(&layout->front, plain_page((gp_matter_kind)kind));
}

static gp_status read_cover(gp_layout *layout, const gp_node *map, gp_error *error)
{
    gp_cover_layout *cover = &layout->cover;
    *cover = (gp_cover_layout){.colour = DEFAULT_COVER_COLOUR, .lettering = true};
    GP_TRY(gp_node_read(cover, map, "\"cover\"", cover_fields, error));
    if (gp_node_find(map, "colour"))
        GP_TRY(gp_node_ink(&cover->colour, gp_node_find(map, "colour"), error));
    GP_TRY(gp_layout_read_prose(&cover->text, layout, map, "text", error));
    if (!cover->lettering && !gp_node_find(map, "image"))
        return GP_NODE_FAIL(gp_node_find(map, "lettering"), error,
                            "this would leave the front empty; add an image, or remove this line");
    return read_image(&cover->image, layout, map, cover->colour, error);
}

gp_status gp_layout_read_matter(gp_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    GP_TRY(gp_layout_read_prose(&layout->copyright, layout, root, "copyright", error));
    GP_TRY(read_pages(&layout->front, layout, "front", error));
    GP_TRY(read_pages(&layout->back, layout, "back", error));
    if (!gp_node_find(root, "front") && !layout->worksheet)
        add_default_front(layout);
    return read_cover(layout, gp_node_find(root, "cover"), error);
}
