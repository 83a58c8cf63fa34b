#include "formats/html_text.h"

#include "base/text.h"

#include <md4c-html.h>
#include <string.h>
#include <utf8proc.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define LONGEST_TAG_NAME 8

static void take_html(const MD_CHAR *text, MD_SIZE length, void *out)
{
    gp_buffer_append(out, text, length);
}

/* md4c has all of HTML's names, but gives them only by rendering. A lone entity becomes a paragraph
 * of its character, in which these few are escaped again. */
static bool look_up(gp_buffer *out, const char *entity, size_t length)
{
    static const char *const escapes[][2] = {
        {"&amp;", "&"}, {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}};
    gp_buffer html = {0};
    md_html(entity, (MD_SIZE)length, take_html, &html, 0, 0);
    gp_buffer_truncate(&html, html.length - strlen("</p>\n"));
    const char *text = gp_buffer_text(&html) + strlen("<p>");
    int32_t first; /* md4c lets a surrogate through, and gives U+FFFD for other bad numbers */
    utf8proc_iterate((const uint8_t *)text, -1, &first);
    bool is_known = first >= ' ' && first != '&' && first != 0xFFFD;
    for (size_t i = 0; i < GP_COUNT_OF(escapes) && !is_known; i++) {
        is_known = strcmp(text, escapes[i][0]) == 0;
        text = is_known ? escapes[i][1] : text;
    }
    if (is_known)
        gp_buffer_puts(out, text);
    gp_buffer_free(&html);
    return is_known;
}

bool gp_put_entity(gp_buffer *out, const char *entity, size_t length)
{
    const bool is_known = look_up(out, entity, length);
    if (!is_known)
        gp_buffer_append(out, entity, length);
    return is_known;
}

static bool breaks_line(const char *tag)
{
    static const char *const blocks[] = {"br", "p", "div", "li", "hr", "h", NULL};
    char name[LONGEST_TAG_NAME];
    gp_text_copy(name, sizeof name, tag + strspn(tag, "</"));
    name[strspn(name, LETTERS)] = '\0';
    return gp_matches_any(name, blocks);
}

void gp_put_html_text(gp_buffer *out, const char *html)
{
    const char *last_close = strrchr(html, '>');
    const size_t start = out->length;
    bool is_broken = false;
    while (*html) {
        if (*html == '<' && last_close && html < last_close && strchr(LETTERS "/!", html[1])) {
            is_broken |= breaks_line(html);
            html = strchr(html, '>') + 1;
            continue;
        }
        if (is_broken && out->length > start && out->data[out->length - 1] != ' ' && *html != ' ')
            gp_buffer_putc(out, ' ');
        is_broken = false;
        const size_t name = *html == '&' ? strspn(html + 1, LETTERS "#0123456789") : 0;
        const size_t length = name && html[name + 1] == ';' ? name + strlen("&;") : 1;
        if (length > 1)
            gp_put_entity(out, html, length);
        else
            gp_buffer_putc(out, *html);
        html += length;
    }
}
