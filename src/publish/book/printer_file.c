/* Reads config/printers.yaml. A printer's rules are laid down in layers: its own, then those of the
 * ink, then those of the binding. */
#include "base/file.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/resource.h"
#include "config/fields.h"
#include "publish/book/printer.h"

#include <string.h>

#define MOST_PAGES 100000
#define LONGEST (5 * GP_INCH)

#define PRINTERS_FILE "config/printers.yaml"
#define FIRST_RELEASE_HASH 0xC55664DAAE3DD4C9U /* of that file, as its `init` copied it */

static const char *const space_names[] = {"cmyk", "srgb"};
static const char *const barcode_sources[] = {"printer", "isbn", "either"};

static const gp_field limit_fields[] = {
    {"size", GP_PAGE_SIZE_FIELD(gp_page_limit, size)},
    {"white", GP_INT_FIELD(gp_page_limit, pages[GP_PAPER_WHITE], 0, MOST_PAGES)},
    {"cream", GP_INT_FIELD(gp_page_limit, pages[GP_PAPER_CREAM], 0, MOST_PAGES)},
    {0},
};

static const gp_field gutter_fields[] = {
    {"pages", GP_INT_FIELD(gp_gutter_rule, pages, 1, MOST_PAGES), .required = true},
    {"inside", GP_LENGTH_FIELD(gp_gutter_rule, inside, 0, LONGEST), .required = true},
    {0},
};

static const gp_field thickness_fields[] = {
    {"white", GP_LENGTH_FIELD(gp_cover_rules, spine_per_page[GP_PAPER_WHITE], 0, GP_MM)},
    {"cream", GP_LENGTH_FIELD(gp_cover_rules, spine_per_page[GP_PAPER_CREAM], 0, GP_MM)},
    {0},
};

static const gp_field cover_fields[] = {
    {"bleed", GP_LENGTH_FIELD(gp_cover_rules, bleed, 0, LONGEST)},
    {"safety", GP_LENGTH_FIELD(gp_cover_rules, safety, 0, LONGEST)},
    {"board_wider", GP_LENGTH_FIELD(gp_cover_rules, board_wider, 0, LONGEST)},
    {"board_narrower", GP_LENGTH_FIELD(gp_cover_rules, board_narrower, 0, LONGEST)},
    {"board_taller", GP_LENGTH_FIELD(gp_cover_rules, board_taller, 0, LONGEST)},
    {"hinge", GP_LENGTH_FIELD(gp_cover_rules, hinge, 0, LONGEST)},
    {"hinge_clearance", GP_LENGTH_FIELD(gp_cover_rules, hinge_clearance, 0, LONGEST)},
    {"spine_per_page", .kind = GP_FIELD_MAP, .fields = thickness_fields},
    {"spine_extra", GP_LENGTH_FIELD(gp_cover_rules, spine_extra, 0, LONGEST)},
    {"spine_text_from", GP_INT_FIELD(gp_cover_rules, spine_text_from, 0, MOST_PAGES)},
    {"spine_clearance", GP_LENGTH_FIELD(gp_cover_rules, spine_clearance, 0, LONGEST)},
    {"narrow_spine", GP_LENGTH_FIELD(gp_cover_rules, narrow_spine, 0, LONGEST)},
    {"narrow_spine_clearance", GP_LENGTH_FIELD(gp_cover_rules, narrow_spine_clearance, 0, LONGEST)},
    {"barcode", GP_PAGE_SIZE_FIELD(gp_cover_rules, barcode)},
    {"barcode_offset", GP_LENGTH_FIELD(gp_cover_rules, barcode_offset, 0, LONGEST)},
    {"barcode_foot", GP_LENGTH_FIELD(gp_cover_rules, barcode_foot, 0, LONGEST)},
    {"barcode_from", GP_CHOICE_FIELD(gp_cover_rules, barcode_from, barcode_sources)},
    {0},
};

static const gp_field range_fields[] = {
    {"smallest", GP_PAGE_SIZE_FIELD(gp_size_range, smallest), .required = true},
    {"largest", GP_PAGE_SIZE_FIELD(gp_size_range, largest), .required = true},
    {0},
};

static const gp_field printer_fields[] = {
    {"name", GP_TEXT_FIELD(gp_printer, name)},
    {"bound", GP_BOOL_FIELD(gp_printer, bound)},
    {"links", GP_BOOL_FIELD(gp_printer, links)},
    {"metadata", GP_BOOL_FIELD(gp_printer, metadata)},
    {"pdfx", GP_BOOL_FIELD(gp_printer, pdfx)},
    {"last_page_blank", GP_BOOL_FIELD(gp_printer, last_page_blank)},
    {"always_bleed", GP_BOOL_FIELD(gp_printer, always_bleed)},
    {"fewest_pages", GP_INT_FIELD(gp_printer, fewest_pages, 0, MOST_PAGES)},
    {"most_pages", GP_MAP_FIELD(gp_printer, most_pages, limit_fields)},
    {"most_pages_by_size", GP_OTHER_FIELD},
    {"smallest_size", GP_PAGE_SIZE_FIELD(gp_printer, upright_sizes.smallest)},
    {"largest_size", GP_PAGE_SIZE_FIELD(gp_printer, upright_sizes.largest)},
    {"sizes_either_way", GP_MAP_FIELD(gp_printer, sizes_either_way, range_fields)},
    {"sizes", GP_OTHER_FIELD},
    {"gutters", GP_OTHER_FIELD},
    {"margin", GP_LENGTH_FIELD(gp_printer, margin, 0, LONGEST)},
    {"margin_with_bleed", GP_LENGTH_FIELD(gp_printer, margin_with_bleed, 0, LONGEST)},
    {"bleed", GP_LENGTH_FIELD(gp_printer, bleed, 0, LONGEST)},
    {"smallest_text", GP_LENGTH_FIELD(gp_printer, smallest_text, 0, GP_INCH)},
    {"thinnest_line", GP_LENGTH_FIELD(gp_printer, thinnest_line, 0, GP_PICA)},
    {"lightest_grey", GP_INT_FIELD(gp_printer, lightest_grey, 0, 100)},
    {"most_ink", GP_INT_FIELD(gp_printer, most_ink, 0, 400)},
    {"image_dpi", GP_INT_FIELD(gp_printer, image_dpi, 0, 2400)},
    {"most_blank_pages", GP_INT_FIELD(gp_printer, most_blank_pages, 0, MOST_PAGES)},
    {"most_blank_pages_at_end", GP_INT_FIELD(gp_printer, most_blank_pages_at_end, 0, MOST_PAGES)},
    {"colour_space", GP_CHOICE_FIELD(gp_printer, colour_space, space_names)},
    {"press_profile", GP_OTHER_FIELD},
    {"white_only", GP_BOOL_FIELD(gp_printer, white_only)},
    {"paperback_only", GP_BOOL_FIELD(gp_printer, paperback_only)},
    {"cover", GP_MAP_FIELD(gp_printer, cover, cover_fields)},
    {"colour", GP_OTHER_FIELD},
    {"premium_colour", GP_OTHER_FIELD},
    {"hardcover", GP_OTHER_FIELD},
    {0},
};

/* A table that `map` has takes the place of the one in `rows`. Without `fields` each row is a page
 * size. The last row stays zero, which ends the table. */
static gp_status read_rows(void *rows, size_t row_size, const gp_node *map, const char *key,
                           const gp_field *fields, gp_error *error)
{
    gp_nodes list = gp_node_list(map, key);
    if (list.count >= GP_MAX_PRINTER_ROWS)
        return GP_NODE_FAIL(list.items, error, "%s has too many rows; keep it under %d", key,
                            GP_MAX_PRINTER_ROWS);
    if (gp_node_find(map, key))
        memset(rows, 0, GP_MAX_PRINTER_ROWS * row_size);
    for (size_t i = 0; i < list.count; i++) {
        void *row = (char *)rows + i * row_size;
        GP_TRY(fields ? gp_node_read(row, &list.items[i], key, fields, error)
                      : gp_node_page_size(row, &list.items[i], NULL, error));
    }
    return GP_OK;
}

/* A profile is tried at once, so that a bad one is blamed on its line. */
static gp_status read_profile(gp_printer *out, const gp_node *map, gp_error *error)
{
    const gp_node *node = gp_node_find(map, "press_profile");
    if (!node)
        return GP_OK;
    GP_TRY(gp_node_path(&out->press_profile, node, NULL, error));
    gp_separator *separator;
    gp_status status = gp_printer_separator(&separator, out, error);
    gp_separator_free(separator);
    return status == GP_OK ? GP_OK : gp_node_blame(node, error);
}

/* `map` may be NULL. */
static gp_status read_layer(gp_printer *out, const gp_node *map, gp_error *error)
{
    GP_TRY(gp_node_read(out, map, "a printer", printer_fields, error));
    GP_TRY(read_profile(out, map, error));
    GP_TRY(read_rows(out->gutters, sizeof *out->gutters, map, "gutters", gutter_fields, error));
    GP_TRY(read_rows(out->sizes, sizeof *out->sizes, map, "sizes", NULL, error));
    return read_rows(out->most_pages_by_size, sizeof(gp_page_limit), map, "most_pages_by_size",
                     limit_fields, error);
}

static gp_status choose(const gp_node **out, const gp_node *printers, const gp_node *choice,
                        gp_error *error)
{
    if (!choice) {
        *out = gp_node_find(printers, "home");
        return gp_node_require(printers, "home", "the list of printers", error);
    }
    const char **names = gp_alloc(printers->count, sizeof *names);
    for (size_t i = 0; i < printers->count; i++)
        names[i] = printers->items[i].key->text;
    int index = 0;
    gp_status status = gp_node_choice(&index, choice, NULL, names, printers->count, error);
    free((void *)names);
    if (status == GP_OK)
        *out = &printers->items[index];
    return status;
}

/* A printer's entry in the file in use, and in the built-in one if that has it too. */
typedef struct entry {
    const gp_node *own, *built_in;
} entry;

/* A project's copy may be older than some keys, so those come from the built-in file. Any other
 * rule that the copy leaves out does not apply. */
static gp_status read_base(gp_printer *out, const entry *found, gp_error *error)
{
    gp_printer usual = {0};
    GP_TRY(read_layer(&usual, found->built_in, error));
    *out = (gp_printer){.name = found->own->key->text,
                        .colour_space = usual.colour_space,
                        .sizes_either_way = usual.sizes_either_way,
                        .cover = {.narrow_spine = usual.cover.narrow_spine,
                                  .narrow_spine_clearance = usual.cover.narrow_spine_clearance,
                                  .barcode_from = usual.cover.barcode_from}};
    return read_layer(out, found->own, error);
}

/* Lays down the rules of the ink or binding that `choice` names. A printer offers only those that
 * its entry has. */
static gp_status read_option(gp_printer *out, const entry *found, const gp_node *choice,
                             const char *usual, gp_error *error)
{
    const gp_node *rules = gp_node_find(found->own, choice->text);
    rules = rules ? rules : gp_node_find(found->built_in, choice->text);
    if (rules)
        return read_layer(out, rules, error);
    return GP_NODE_FAIL(
        choice, error,
        "there are no rules for %s at %s; use `%s: %s`, or add them to " PRINTERS_FILE,
        choice->text, out->name, choice->key->text, usual);
}

static gp_status read_options(gp_printer *out, const entry *found, const gp_node *layout,
                              gp_error *error)
{
    const gp_node *chosen_binding = gp_node_find(layout, "binding");
    bool pdfx = out->pdfx;
    GP_TRY(gp_node_bool(&pdfx, layout, "pdfx", error));
    int ink = out->bound || pdfx ? GP_INKING_BLACK : GP_INKING_COLOUR;
    int binding = GP_BINDING_PAPERBACK;
    int paper = GP_PAPER_WHITE;
    GP_TRY(gp_node_choice(&ink, layout, "ink", gp_inking_names, GP_INKING_COUNT, error));
    GP_TRY(gp_node_choice(&binding, layout, "binding", gp_binding_names, GP_BINDING_COUNT, error));
    GP_TRY(gp_node_choice(&paper, layout, "paper", gp_paper_names, GP_PAPER_COUNT, error));
    out->ink = (gp_inking)ink;
    out->binding = (gp_binding)binding;
    if (out->bound && ink != GP_INKING_BLACK)
        GP_TRY(read_option(out, found, gp_node_find(layout, "ink"), "black", error));
    if (binding != GP_BINDING_PAPERBACK)
        GP_TRY(read_option(out, found, chosen_binding, "paperback", error));
    if (out->paperback_only && binding != GP_BINDING_PAPERBACK)
        return GP_NODE_FAIL(chosen_binding, error,
                            "%s makes no hardcover with `ink: %s`; use another ink, such as "
                            "premium-colour",
                            out->name, gp_inking_names[ink]);
    if (out->white_only && paper != GP_PAPER_WHITE)
        return GP_NODE_FAIL(gp_node_find(layout, "paper"), error,
                            "%s prints %s on white paper only; remove this line", out->name,
                            gp_inking_names[ink]);
    return GP_OK;
}

/* A copy that nobody has edited holds no choice of the user's, only figures since corrected. */
static bool has_own_file(void)
{
    gp_buffer bytes = {0};
    bool is_untouched = gp_file_read(&bytes, PRINTERS_FILE, GP_YAML_MAX_BYTES, NULL) == GP_OK &&
                        gp_hash_bytes(0, bytes.data, bytes.length) == FIRST_RELEASE_HASH;
    gp_buffer_free(&bytes);
    return gp_path_exists(PRINTERS_FILE) && !is_untouched;
}

static gp_status read_printer(gp_printer *out, const gp_node *own, const gp_node *built_in,
                              const gp_node *layout, gp_error *error)
{
    entry found = {0};
    GP_TRY(choose(&found.own, own, gp_node_find(layout, "printer"), error));
    found.built_in = gp_node_find(built_in, found.own->key->text);
    GP_TRY(read_base(out, &found, error));
    GP_TRY(read_options(out, &found, layout, error));
    GP_TRY(read_profile(out, layout, error));
    gp_arena *arena = &layout->document->arena;
    out->name = gp_arena_strdup(arena, out->name);
    out->press_profile = out->press_profile ? gp_arena_strdup(arena, out->press_profile) : NULL;
    return GP_OK;
}

gp_status gp_printer_load(gp_printer *out, const gp_node *layout, const gp_reporter *reporter,
                          gp_error *error)
{
    const gp_resource *file = gp_resource_find(PRINTERS_FILE);
    gp_document *built_in;
    gp_document *own = NULL;
    GP_TRY(
        gp_document_parse(&built_in, "built-in " PRINTERS_FILE, file->data, file->length, error));
    gp_status status =
        has_own_file() ? gp_document_builtin(&own, PRINTERS_FILE, reporter, error) : GP_OK;
    if (status == GP_OK)
        status = read_printer(out, (own ? own : built_in)->root, built_in->root, layout, error);
    gp_document_free(own);
    gp_document_free(built_in);
    return status;
}
