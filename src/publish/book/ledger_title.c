#include "publish/book/ledger_title.h"

#include "base/text.h"

#include <string.h>

/* Whether a subtitle only says what is inside, as "200 puzzles" does. Any other, such as "Volume
 * Two", "Spring" or "2028 edition", may be all that tells one book from the next. */
static bool only_describes(const char *subtitle)
{
    static const char digits[] = "0123456789";
    static const char *const contents[] = {"*puzzles*", "*sudokus*", "*grids*",
                                           "*rätsel*",  "*grilles*", NULL};
    static const char *const parts[] = {
        "*vol[. ]*", "*volume*",     "*book*",  "*part *", "*issue*",
        "*edition*", "*collection*", "*week*",  "*band*",  "*heft*",
        "*teil*",    "*tom[eo] *",   "*livre*", "*libro*", NULL};
    size_t length = strspn(subtitle, digits);
    bool is_count = length < strlen("2028") && subtitle[length] == ' ';
    return gp_matches_any(subtitle, contents) && !gp_matches_any(subtitle, parts) &&
           !strpbrk(subtitle + (is_count ? length : 0), digits);
}

const char *gp_ledger_title(gp_arena *arena, const gp_layout *layout)
{
    if (*layout->subtitle && !only_describes(layout->subtitle))
        return gp_arena_printf(arena, "%s: %s", layout->title, layout->subtitle);
    return gp_node_find(layout->document->root, "title") ? layout->title : NULL;
}
