/* A template's subtitle and blurb say how many puzzles it has, and people change its sections. */
#include "review/studio/counts.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define NOUN " puzzles"

/* The number that ends at `end`, or 0 if it is part of another word, such as "6x6". */
static long long number_before(const char *text, const char *end)
{
    long long number = 0;
    for (long long place = 1; end > text && place < INT32_MAX; end--) {
        if (isdigit((unsigned char)end[-1])) {
            number += (end[-1] - '0') * place;
            place *= 10;
        } else if (end[-1] != ',') {
            return strchr(" \n*_(", end[-1]) ? number : 0;
        }
    }
    return number;
}

/* A small number is a grid's side, or the puzzles on a page. */
static bool could_be_true(long long number, const gp_content *content)
{
    for (size_t i = 0; i < content->sections.count; i++)
        if (number ==
            (long long)(content->sections.items[i].end - content->sections.items[i].first))
            return true;
    return number <= GP_MAX_SIZE || number == (long long)content->puzzles.count;
}

static long long false_count(const char *text, const gp_content *content)
{
    for (const char *gap = text; (gap = strchr(gap, ' ')); gap++)
        if (strncasecmp(gap, NOUN, strlen(NOUN)) == 0 &&
            !could_be_true(number_before(text, gap), content))
            return number_before(text, gap);
    return 0;
}

void gp_advise_on_counts(const gp_book *book, const gp_reporter *reporter)
{
    static const struct {
        const char *key, *inner, *name;
    } places[] = {{"title", NULL, "title"},
                  {"subtitle", NULL, "subtitle"},
                  {"cover", "text", "text on the back"}};
    const gp_content *content = &book->manuscript.content;
    for (size_t i = 0; i < GP_COUNT_OF(places); i++) {
        const gp_node *node = gp_node_find(book->manuscript.layout.document->root, places[i].key);
        node = node && places[i].inner ? gp_node_find(node, places[i].inner) : node;
        const long long said = node ? false_count(node->text, content) : 0;
        if (said)
            gp_node_warn(node, reporter, "the %s says %lld puzzles, but the book has %zu",
                         places[i].name, said, content->puzzles.count);
    }
}
