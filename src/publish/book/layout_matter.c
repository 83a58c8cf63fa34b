/* Reads the pages before and after the puzzles, and the text and images on them. */
#include "publish/book/layout_parts.h"

#include "config/fields.h"

#include <string.h>

#define MOST_NOTES_PAGES 200

/* In the order of gp_matter_kind. */
static const char *const page_names[] = {"title",      "copyright", "contents", "rules", "how_to",
                                         "belongs_to", "tracker",   "also_by",  "notes", "blank"};
static const char *const align_names[] = {"start", "centre"};

static const gp_field page_fields[] = {
    {"title", GP_TEXT_FIELD(gp_matter, title)},
    {"text", GP_OTHER_FIELD},
    {"file", GP_OTHER_FIELD},
    {"image", GP_OTHER_FIELD},
    {"width", GP_OTHER_FIELD},
    {"caption", GP_OTHER_FIELD},
    {"full_page", GP_OTHER_FIELD},
    {"qr", GP_OTHER_FIELD},
    {"also_by", GP_OTHER_FIELD},
    {"align", GP_OTHER_FIELD},
    {"contents", GP_BOOL_FIELD(gp_matter, is_listed)},
    {"notes", GP_INT_FIELD(gp_matter, pages, 1, MOST_NOTES_PAGES)},
    {0},
};

static const gp_field other_book_fields[] = {
    {"title", GP_TEXT_FIELD(gp_other_book, title), .required = true},
    {"text", GP_OTHER_FIELD},
    {"image", GP_OTHER_FIELD},
    {"qr", GP_OTHER_FIELD},
    {0},
};

static gp_status read_qr(const char **out, const gp_node *map, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "qr");
    *out = "";
    GP_TRY(gp_node_text(out, map, "qr", error));
    return node ? gp_layout_check_qr(*out, node, error) : GP_OK;
}

static gp_status read_other_book(gp_other_book *out, gp_layout *layout, const gp_node *node,
                                 gp_error *error)
{
    *out = (gp_other_book){.title = "", .qr = ""};
    if (node->kind != GP_NODE_MAP)
        return gp_node_text(&out->title, node, NULL, error);
    GP_TRY(gp_node_read(out, node, "another book", other_book_fields, error));
    GP_TRY(gp_layout_read_prose(&out->text, layout, node, "text", error));
    GP_TRY(read_qr(&out->qr, node, error));
    return gp_layout_read_image(&out->image, layout, node, "image", error);
}

/* The book itself is left out, so that the volumes of a series can share one list. */
static gp_status read_other_books(gp_matter *matter, gp_layout *layout, const gp_node *map,
                                  gp_error *error)
{
    const gp_nodes list = gp_node_list(map, "also_by");
    gp_other_book *books = gp_arena_alloc(&layout->document->arena, list.count, sizeof *books);
    matter->books = books;
    for (size_t i = 0; i < list.count; i++) {
        GP_TRY(read_other_book(&books[matter->book_count], layout, &list.items[i], error));
        matter->book_count += strcmp(books[matter->book_count].title, layout->title) != 0;
    }
    return GP_OK;
}

static gp_prose_block captioned(gp_prose_kind kind, gp_arena *arena, const char *caption)
{
    const gp_span words = {caption, GP_REGULAR};
    return (gp_prose_block){
        .kind = kind, .spans = gp_arena_copy(arena, &words, 1, sizeof words), .span_count = 1};
}

/* The picture above a page's text, and the code under it. */
static gp_status read_figures(gp_matter *matter, gp_layout *layout, const gp_node *map,
                              gp_error *error)
{
    gp_arena *arena = &layout->document->arena;
    const gp_node *width = gp_node_find(map, "width");
    const char *caption = "";
    const char *address;
    GP_TRY(gp_layout_read_image(&matter->image, layout, map, "image", error));
    GP_TRY(gp_node_text(&caption, map, "caption", error));
    GP_TRY(read_qr(&address, map, error));
    if (!matter->image && !*address && (width || *caption))
        return GP_NODE_FAIL(width ? width : gp_node_find(map, "caption"), error,
                            "this is for an image or a qr, and the page has neither; add one");
    matter->picture = captioned(GP_PROSE_IMAGE, arena, caption);
    matter->picture.image = matter->image;
    matter->qr = captioned(GP_PROSE_QR, arena, *caption && !matter->image ? caption : address);
    matter->qr.path = *address ? address : NULL;
    gp_prose_block *figure = matter->image ? &matter->picture : &matter->qr;
    if (width && gp_figure_width_parse(&figure->width, width->text, error) != GP_OK)
        return gp_node_blame(width, error);
    return GP_OK;
}

static gp_status read_align(gp_matter *matter, const gp_node *node, gp_error *error)
{
    int choice = node && gp_same_name(node->text, "center");
    if (node && !choice)
        GP_TRY(gp_node_choice(&choice, node, NULL, align_names, GP_COUNT_OF(align_names), error));
    matter->is_centred = choice;
    for (size_t i = 0; matter->is_centred && i < matter->text.count; i++)
        matter->text.blocks[i].align = GP_ALIGN_CENTRE;
    return GP_OK;
}

static gp_status read_own_page(gp_matter *matter, gp_layout *layout, const gp_node *map,
                               gp_error *error)
{
    GP_TRY(gp_node_read(matter, map, "a page", page_fields, error));
    const gp_node *file = gp_node_find(map, "file");
    if (file && gp_node_find(map, "text"))
        return GP_NODE_FAIL(file, error, "a page takes text or a file, not both; remove one");
    GP_TRY(file ? gp_layout_read_prose_file(&matter->text, layout, file, error)
                : gp_layout_read_prose(&matter->text, layout, map, "text", error));
    GP_TRY(read_align(matter, gp_node_find(map, "align"), error));
    GP_TRY(read_figures(matter, layout, map, error));
    GP_TRY(read_other_books(matter, layout, map, error));
    const bool lists_books = gp_node_find(map, "also_by") != NULL;
    const bool has_words = matter->text.count || matter->qr.path || lists_books;
    bool is_plate = false;
    GP_TRY(gp_node_bool(&is_plate, map, "full_page", error));
    if (is_plate && (!matter->image || has_words || *matter->title || *matter->picture.spans->text))
        return GP_NODE_FAIL(map, error, "full_page needs an image and no title or text");
    bool is_notes = gp_node_find(map, "notes") != NULL;
    if (is_notes && (matter->image || has_words))
        return GP_NODE_FAIL(map, error, "notes pages take only a title; make the rest a page");
    if (!is_notes && !matter->image && !has_words && !*matter->title)
        return GP_NODE_FAIL(map, error, "this page is empty; give it text, or write \"blank\"");
    matter->kind = is_plate      ? GP_MATTER_PLATE
                   : is_notes    ? GP_MATTER_NOTES
                   : lists_books ? GP_MATTER_ALSO_BY
                                 : GP_MATTER_TEXT;
    return GP_OK;
}

static gp_status check_also_by(const gp_matter *matter, const gp_layout *layout,
                               const gp_node *node, gp_error *error)
{
    if (matter->kind != GP_MATTER_ALSO_BY || matter->book_count || matter->text.count ||
        *layout->series.name || *layout->author)
        return GP_OK;
    return GP_NODE_FAIL(node, error,
                        "also_by has no books, series or author to name; list the books, as in "
                        "`{also_by: [Sudoku for the Bus, Sudoku for the Beach]}`");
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
    return (gp_matter){.kind = kind, .title = "", .pages = 1, .is_listed = true};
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
        GP_TRY(check_also_by(&matter, layout, node, error));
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

gp_status gp_layout_read_matter(gp_layout *layout, gp_error *error)
{
    const gp_node *root = layout->document->root;
    GP_TRY(gp_layout_read_prose(&layout->copyright, layout, root, "copyright", error));
    GP_TRY(read_pages(&layout->front, layout, "front", error));
    GP_TRY(read_pages(&layout->back, layout, "back", error));
    if (!gp_node_find(root, "front") && !layout->worksheet)
        add_default_front(layout);
    return gp_layout_read_cover(layout, gp_node_find(root, "cover"), error);
}
