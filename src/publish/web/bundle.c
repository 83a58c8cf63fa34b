/* A page that is opened from a file cannot import modules, so each becomes a function that returns
 * its exports. This knows only the forms that eslint.config.js allows the player:
 *
 *     import { a, b } from "./file.js";
 *     export const|class|function|async function NAME
 */
#include "base/resource.h"
#include "base/text.h"
#include "publish/web/page.h"

#include <string.h>

#define NAME_LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_$"

typedef struct bundle {
    gp_buffer *out;
    GP_LIST(const gp_resource *) modules;
} bundle;

static bool skip(const char **text, const char *start)
{
    const bool is_there = gp_starts_with(*text, start);
    *text += is_there ? strlen(start) : 0;
    return is_there;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

/* `name` ends with a quotation mark. */
static const gp_resource *find_import(const gp_resource *importer, const char *name)
{
    gp_buffer path = {0};
    gp_buffer_puts(&path, importer->path);
    do {
        gp_buffer_truncate(&path, (size_t)(strrchr(path.data, '/') - path.data));
    } while (skip(&name, "../"));
    skip(&name, "./");
    gp_buffer_printf(&path, "/%.*s", (int)strcspn(name, "\""), name);
    const gp_resource *found = gp_resource_find(path.data);
    gp_buffer_free(&path);
    return found;
}

static void note_export(gp_buffer *names, const char *text)
{
    static const char *const keywords[] = {"async ", "function ", "class ", "const "};
    for (size_t i = 0; i < GP_COUNT_OF(keywords); i++)
        skip(&text, keywords[i]);
    gp_buffer_printf(names, "%.*s, ", (int)strspn(text, NAME_LETTERS), text);
}

/* Returns the module's number. Indents, and comments that start a line, are left out. */
static size_t add_module(bundle *all, const gp_resource *file)
{
    for (size_t i = 0; i < all->modules.count; i++)
        if (all->modules.items[i] == file)
            return i;
    gp_buffer body = {0};
    gp_buffer exports = {0};
    for (const char *at = file->data; *(at += strspn(at, " \n"));) {
        if (skip(&at, "/*")) {
            at = strstr(at, "*/") + 2;
            continue;
        }
        if (skip(&at, "import ")) {
            const char *from = strstr(at, " from \"");
            gp_buffer_printf(&body, "const %.*s = ", (int)(from - at), at);
            at = strchr(from, '"') + 1;
            gp_buffer_printf(&body, "module%zu;\n", add_module(all, find_import(file, at)));
        } else if (!skip(&at, "//")) {
            if (skip(&at, "export "))
                note_export(&exports, at);
            gp_buffer_append(&body, at, (size_t)(next_line(at) - at));
        }
        at = next_line(at);
    }
    gp_buffer_printf(all->out, "const module%zu = (() => {\n%sreturn { %s};\n})();\n",
                     all->modules.count, gp_buffer_text(&body), gp_buffer_text(&exports));
    gp_buffer_free(&body);
    gp_buffer_free(&exports);
    GP_PUSH(&all->modules, file);
    return all->modules.count - 1;
}

void gp_bundle_script(gp_buffer *out, const char *path)
{
    bundle all = {.out = out};
    add_module(&all, gp_resource_find(path));
    free((void *)all.modules.items);
}
