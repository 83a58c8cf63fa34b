#include "config/levels.h"

#include "base/resource.h"
#include "config/fields.h"

#include <math.h>
#include <string.h>

#define LEVELS_PATH "config/levels.yaml"

typedef struct kind_keys {
    int size;
    bool by_clues;
    const gp_node *variant, *levels;
} kind_keys;

typedef struct band_keys {
    double ceiling;
    const gp_node *clues;
} band_keys;

static const gp_field kind_fields[] = {
    {"size", GP_INT_FIELD(kind_keys, size, 4, GP_MAX_SIZE), .required = true},
    {"variant", GP_NODE_FIELD(kind_keys, variant)},
    {"by_clues", GP_BOOL_FIELD(kind_keys, by_clues)},
    {"levels", GP_NODE_FIELD(kind_keys, levels), .required = true},
    {0},
};

static const gp_field band_fields[] = {
    {"ceiling", GP_DECIMAL_FIELD(band_keys, ceiling, 1, GP_RATING_ABOVE_SCALE / 10.0)},
    {"clues", GP_NODE_FIELD(band_keys, clues), .required = true},
    {0},
};

static gp_status read_band(gp_band *out, const gp_node *node, const gp_lattice *lattice,
                           gp_error *error)
{
    band_keys keys = {.ceiling = GP_RATING_UNLIMITED / 10.0};
    GP_TRY(gp_node_read(&keys, node, "a level", band_fields, error));
    gp_range clues;
    if (gp_range_parse(&clues, keys.clues->text, false, error) != GP_OK)
        return gp_node_blame(keys.clues, error);
    if (clues.high >= lattice->cell_count)
        return GP_NODE_FAIL(keys.clues, error, "a %dx%d puzzle has fewer than %d clues",
                            lattice->side, lattice->side, lattice->cell_count);
    *out = (gp_band){true, (int)lround(keys.ceiling * 10), clues.low, clues.high};
    return GP_OK;
}

/* A level that did not go beyond the one before it could never be reached. */
static gp_status check_order(const gp_bands *bands, gp_level before, gp_level level,
                             const gp_node *node, gp_error *error)
{
    const gp_band *easier = &bands->levels[before];
    const gp_band *harder = &bands->levels[level];
    if (bands->by_clues && harder->most_clues >= easier->fewest_clues)
        return GP_NODE_FAIL(node, error, "%s needs fewer clues than %s", gp_level_names[level],
                            gp_level_names[before]);
    if (!bands->by_clues && easier->ceiling == GP_RATING_UNLIMITED)
        return GP_NODE_FAIL(node, error, "%s cannot be reached; give %s a ceiling",
                            gp_level_names[level], gp_level_names[before]);
    if (!bands->by_clues && harder->ceiling <= easier->ceiling)
        return GP_NODE_FAIL(node, error, "%s needs a higher ceiling than %s", gp_level_names[level],
                            gp_level_names[before]);
    return GP_OK;
}

static gp_status read_bands(gp_bands *out, const kind_keys *kind, const gp_lattice *lattice,
                            gp_error *error)
{
    GP_TRY(gp_node_check_keys(kind->levels, "\"levels\"", gp_level_names, GP_LEVEL_COUNT, error));
    out->by_clues = kind->by_clues;
    gp_level last = GP_NO_LEVEL;
    for (gp_level level = GP_BEGINNER; level < GP_LEVEL_COUNT; level++) {
        const gp_node *node = gp_node_find(kind->levels, gp_level_names[level]);
        if (!node)
            continue;
        GP_TRY(read_band(&out->levels[level], node, lattice, error));
        if (last != GP_NO_LEVEL)
            GP_TRY(check_order(out, last, level, node, error));
        last = level;
    }
    if (last == GP_NO_LEVEL)
        return GP_NODE_FAIL(kind->levels, error, "there are no levels here; add at least one");
    const gp_node *ceiling =
        gp_node_find(gp_node_find(kind->levels, gp_level_names[last]), "ceiling");
    if (ceiling)
        return GP_NODE_FAIL(ceiling, error,
                            "%s is the last level, so it has no upper end; delete its ceiling",
                            gp_level_names[last]);
    return GP_OK;
}

static gp_status read_kind(gp_levels *levels, const gp_node *node, gp_error *error)
{
    kind_keys keys = {0};
    GP_TRY(gp_node_read(&keys, node, "a kind of puzzle", kind_fields, error));
    gp_level_kind kind = {.size = keys.size};
    if (keys.variant && gp_variant_parse(&kind.variant, keys.variant->text, error) != GP_OK)
        return gp_node_blame(keys.variant, error);
    if (gp_check_size(kind.size, kind.variant, error) != GP_OK)
        return gp_node_blame(node, error);
    if (gp_levels_find(levels, kind.size, kind.variant))
        return GP_NODE_FAIL(node, error, "%s %dx%d is listed twice; keep one of them",
                            gp_variant_key(kind.variant).text, kind.size, kind.size);
    if (levels->count == GP_MAX_LEVEL_KINDS)
        return GP_NODE_FAIL(node, error, "there is room for %d kinds; remove some",
                            GP_MAX_LEVEL_KINDS);
    GP_TRY(read_bands(&kind.bands, &keys, gp_lattice_for(kind.size, kind.variant), error));
    levels->kinds[levels->count++] = kind;
    return GP_OK;
}

gp_status gp_levels_read(gp_levels *out, const gp_document *document, gp_error *error)
{
    static const char *const keys[] = {"kinds"};
    GP_TRY(gp_node_check_keys(document->root, "the levels", keys, GP_COUNT_OF(keys), error));
    memset(out, 0, sizeof *out);
    gp_nodes kinds = gp_node_list(document->root, "kinds");
    for (size_t i = 0; i < kinds.count; i++)
        GP_TRY(read_kind(out, &kinds.items[i], error));
    if (!gp_levels_find(out, 9, GP_CLASSIC))
        return GP_NODE_FAIL(document->root, error,
                            "\"kinds\" needs an entry with size 9 and variant %s; add one",
                            gp_variant_name(GP_CLASSIC).text);
    return GP_OK;
}

/* A project's copy of the file may be older than some variants and sizes, which then get their
 * built-in levels. The others are in every copy, unless they were left out on purpose. */
static gp_status add_newer_kinds(gp_levels *levels, gp_error *error)
{
    const gp_resource *file = gp_resource_find(LEVELS_PATH);
    gp_document *document;
    gp_levels built_in;
    GP_TRY(gp_document_parse(&document, file->path, file->data, file->length, error));
    gp_status status = gp_levels_read(&built_in, document, error);
    gp_document_free(document);
    for (int i = 0; status == GP_OK && i < built_in.count; i++) {
        const gp_level_kind *kind = &built_in.kinds[i];
        bool is_newer = gp_variant_number(kind->variant) == GP_NAMED_BY_KEY || kind->size == 8 ||
                        kind->size == 10;
        if (is_newer && !gp_levels_find(levels, kind->size, kind->variant) &&
            levels->count < GP_MAX_LEVEL_KINDS)
            levels->kinds[levels->count++] = *kind;
    }
    return status;
}

gp_status gp_levels_load(gp_levels *out, const gp_reporter *reporter, gp_error *error)
{
    gp_document *document;
    GP_TRY(gp_document_builtin(&document, LEVELS_PATH, reporter, error));
    gp_status status = gp_levels_read(out, document, error);
    if (status == GP_OK && document->path)
        status = add_newer_kinds(out, error);
    gp_document_free(document);
    return status;
}
