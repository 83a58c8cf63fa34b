/* Reads the author's Markdown, with the images and QR codes in it. */
#include "publish/book/layout_parts.h"

#include "base/file.h"
#include "draw/barcode.h"
#include "formats/encoding.h"

#define MOST_IMAGES 500
#define LARGEST_TEXT_FILE ((size_t)1 << 20)

gp_status gp_layout_load_image(gp_image **out, gp_layout *layout, const char *name,
                               gp_ink background, const gp_node *node, gp_error *error)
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

gp_status gp_layout_read_image(gp_image **out, gp_layout *layout, const gp_node *map,
                               const char *key, gp_error *error)
{
    const gp_node *node = gp_node_find(map, key);
    const char *name = "";
    GP_TRY(gp_node_text(&name, map, key, error));
    return *name ? gp_layout_load_image(out, layout, name, GP_WHITE, node, error) : GP_OK;
}

gp_status gp_layout_check_qr(const char *text, const gp_node *node, gp_error *error)
{
    int modules;
    return gp_qr_modules(&modules, text, error) == GP_OK ? GP_OK : gp_node_blame(node, error);
}

/* `path` is that of the file that the text came from, or NULL if it is the node's own. */
static void report_faults(const gp_prose *prose, const gp_layout *layout, const gp_node *node,
                          const char *path)
{
    for (size_t i = 0; i < prose->fault_count; i++) {
        const gp_prose_fault *fault = &prose->faults[i];
        if (path)
            gp_report_note(layout->reporter, "%s:%d: warning: %s.", path, fault->line,
                           fault->message);
        else
            gp_node_warn(node, layout->reporter, "in line %d of this text, %s.", fault->line,
                         fault->message);
    }
}

static gp_status parse_prose(gp_prose *out, gp_layout *layout, const char *text,
                             const gp_node *node, const char *path, gp_error *error)
{
    *out = gp_prose_parse(&layout->document->arena, text);
    out->has_live_links = gp_layout_has_links(layout);
    report_faults(out, layout, node, path);
    for (gp_prose_block *block = out->blocks; block < out->blocks + out->count; block++) {
        gp_image *image = NULL;
        if (block->kind == GP_PROSE_IMAGE)
            GP_TRY(gp_layout_load_image(&image, layout, block->path, GP_WHITE, node, error));
        if (block->kind == GP_PROSE_QR)
            GP_TRY(gp_layout_check_qr(block->path, node, error));
        block->image = image;
    }
    return GP_OK;
}

gp_status gp_layout_read_prose(gp_prose *out, gp_layout *layout, const gp_node *map,
                               const char *key, gp_error *error)
{
    const char *text = "";
    GP_TRY(gp_node_text(&text, map, key, error));
    return parse_prose(out, layout, text, gp_node_find(map, key), NULL, error);
}

gp_status gp_layout_read_file(const char **text, const char **path, gp_layout *layout,
                              const gp_node *node, gp_error *error)
{
    GP_TRY(gp_node_path(path, node, NULL, error));
    GP_PUSH(&layout->inputs, *path);
    gp_buffer decoded = {0};
    gp_status status = gp_read_text_file(&decoded, *path, LARGEST_TEXT_FILE, error);
    *text = gp_arena_take(&layout->document->arena, &decoded);
    return status == GP_OK ? GP_OK : gp_node_blame(node, error);
}

gp_status gp_layout_read_prose_file(gp_prose *out, gp_layout *layout, const gp_node *node,
                                    gp_error *error)
{
    const char *text = "";
    const char *path = "";
    GP_TRY(gp_layout_read_file(&text, &path, layout, node, error));
    return parse_prose(out, layout, text, node, path, error);
}
