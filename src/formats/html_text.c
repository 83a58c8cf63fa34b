#include "formats/html_text.h"

#include "base/text.h"
#include "formats/utf8.h"

#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define LONGEST_TAG_NAME 8

/* HTML 4's letters and punctuation. The names in a row count up from its first; - is a gap. */
static const struct {
    int32_t first;
    const char *names;
} named[] = {
    {0x0022, "quot - - - amp apos "},
    {0x003C, "lt - gt "},
    {0x00A0, "nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg "
             "macr deg plusmn sup2 sup3 acute micro para middot cedil sup1 ordm raquo frac14 "
             "frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring AElig Ccedil Egrave "
             "Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde "
             "Ouml times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute "
             "acirc atilde auml aring aelig ccedil egrave eacute ecirc euml igrave iacute "
             "icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash ugrave "
             "uacute ucirc uuml yacute thorn yuml "},
    {0x0152, "OElig oelig "},
    {0x0160, "Scaron scaron "},
    {0x0178, "Yuml "},
    {0x0391, "Alpha Beta Gamma Delta Epsilon Zeta Eta Theta Iota Kappa Lambda Mu Nu Xi Omicron "
             "Pi Rho - Sigma Tau Upsilon Phi Chi Psi Omega "},
    {0x03B1, "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron "
             "pi rho sigmaf sigma tau upsilon phi chi psi omega "},
    {0x2002, "ensp emsp "},
    {0x2009, "thinsp "},
    {0x2013, "ndash mdash "},
    {0x2018, "lsquo rsquo sbquo - ldquo rdquo bdquo - dagger Dagger bull - - - hellip "},
    {0x2032, "prime Prime "},
    {0x2039, "lsaquo rsaquo "},
    {0x20AC, "euro "},
    {0x2122, "trade "},
    {0x2190, "larr uarr rarr darr harr "},
    {0x2212, "minus "},
    {0x2264, "le ge "},
    {0x2660, "spades - - clubs - hearts diams "},
};

/* 0 if it is not known. The name is followed by a semicolon. */
static long character_called(const char *name, size_t length)
{
    if (name[0] == '#') {
        const bool is_hex = (name[1] | 0x20) == 'x';
        char *end;
        const long number = strtol(name + 1 + is_hex, &end, is_hex ? 16 : 10);
        return end == name + length && number <= INT32_MAX ? number : 0;
    }
    for (size_t i = 0; i < GP_COUNT_OF(named); i++) {
        long character = named[i].first;
        for (const char *at = named[i].names; *at; at += strcspn(at, " ") + 1, character++) {
            if (strcspn(at, " ") == length && memcmp(at, name, length) == 0)
                return character;
        }
    }
    return 0;
}

bool gp_put_entity(gp_buffer *out, const char *entity, size_t length)
{
    const int32_t character = (int32_t)character_called(entity + 1, length - strlen("&;"));
    const bool is_known = character >= ' ' && utf8proc_codepoint_valid(character);
    if (is_known)
        gp_utf8_put(out, character);
    else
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
