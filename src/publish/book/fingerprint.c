#include "publish/book/fingerprint.h"

#include "base/file.h"
#include "base/random.h"
#include "base/text.h"

#include <sys/stat.h>

/* A key that is left out of these costs only time: changing it has the puzzles chosen again. */
static const char *const outer_look[] = {
    "title",   "subtitle", "author", "publisher", "year",      "isbn",   "copyright", "series",
    "logo",    "printer",  "paper",  "ink",       "binding",   "pdfx",   "booklet",   "page",
    "theme",   "fonts",    "grid",   "header",    "footer",    "labels", "link",      "language",
    "wording", "openers",  "cover",  "worksheet", "solutions", "pace",   NULL};
static const char *const inner_look[] = {"text",    "image",    "per_page", "opener",
                                         "symbols", "pictures", "pieces",   "qr",
                                         "caption", "width",    "align",    NULL};

static bool is_among(const gp_node *key, const char *const *names)
{
    while (*names && !gp_same_name(key->text, *names))
        names++;
    return *names != NULL;
}

uint64_t gp_mix_file(uint64_t hash, const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0)
        return hash;
    const int64_t marks[] = {facts.st_size, facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec};
    return gp_hash_bytes(hash, marks, sizeof marks);
}

/* Text may name a file, which then counts by its size and time. */
static uint64_t mix_text(uint64_t hash, const gp_node *node)
{
    hash = gp_hash_text(hash, node->text);
    char *path = gp_path_join(node->document->folder, node->text);
    if (gp_path_is_file(path))
        hash = gp_mix_file(hash, path);
    free(path);
    return hash;
}

static uint64_t mix_node(uint64_t hash, const gp_node *node, const char *const *look)
{
    if (node->key)
        hash = mix_text(hash, node->key);
    hash = mix_text(gp_hash_mix(hash, node->kind), node);
    for (size_t i = 0; i < node->count; i++)
        if (!node->items[i].key || !is_among(node->items[i].key, look))
            hash = gp_hash_mix(hash, mix_node(0, &node->items[i], inner_look));
    return hash;
}

uint64_t gp_layout_fingerprint(const gp_layout *layout)
{
    return mix_node(0, layout->document->root, outer_look);
}
