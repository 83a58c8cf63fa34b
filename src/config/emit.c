/* Writes values as the templates do. libyaml's emitter writes only whole files. */
#include "config/span.h"
#include "formats/json.h"

#include <ctype.h>
#include <string.h>

#define INDENT 2

static bool has_control(const char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ' && *text != '\n')
            return true;
    return false;
}

static bool can_be_plain(const char *text, bool in_brackets)
{
    const unsigned char first = (unsigned char)text[0];
    const bool starts_with_letter = isalnum(first) || (first >= 0xC3 && first != 0xE2);
    return starts_with_letter && !strpbrk(text, in_brackets ? ":#\n,[]{}?" : ":#\n") &&
           text[strlen(text) - 1] != ' ' && !has_control(text) && strcmp(text, "null") != 0;
}

static void put_text(gp_buffer *out, const char *text, bool in_brackets)
{
    if (can_be_plain(text, in_brackets))
        gp_buffer_puts(out, text);
    else /* YAML reads any JSON string. */
        gp_json_string(&(gp_json){.out = out}, NULL, text);
}

void gp_yaml_put_flow(gp_buffer *out, const gp_node *value, bool in_brackets)
{
    const bool is_map = value->kind == GP_NODE_MAP;
    if (!is_map && value->kind != GP_NODE_LIST) {
        if (value->kind == GP_NODE_EMPTY)
            gp_buffer_putc(out, '~');
        else
            put_text(out, value->text, in_brackets);
        return;
    }
    gp_buffer_putc(out, is_map ? '{' : '[');
    for (size_t i = 0; i < value->count; i++) {
        gp_buffer_puts(out, i ? ", " : "");
        if (is_map) {
            put_text(out, value->items[i].key->text, true);
            gp_buffer_puts(out, ": ");
        }
        gp_yaml_put_flow(out, &value->items[i], true);
    }
    gp_buffer_putc(out, is_map ? '}' : ']');
}

/* Space at either end would need more marks than the | to be kept. */
static bool suits_lines(const char *text)
{
    size_t length = strlen(text);
    length -= length && text[length - 1] == '\n';
    return memchr(text, '\n', length) && !has_control(text) && !strchr(" \n", text[0]) &&
           !strchr(" \n", text[length - 1]);
}

static void put_lines(gp_buffer *out, const char *text, int indent)
{
    gp_buffer_puts(out, text[strlen(text) - 1] == '\n' ? " |" : " |-");
    while (*text) {
        const int length = (int)strcspn(text, "\n");
        gp_buffer_printf(out, "\n%*s%.*s", length ? indent : 0, "", length, text);
        text += length + (text[length] == '\n');
    }
}

static bool holds_mappings(const gp_node *list)
{
    for (size_t i = 0; i < list->count; i++)
        if (list->items[i].kind == GP_NODE_MAP)
            return true;
    return false;
}

void gp_yaml_put_block(gp_buffer *out, const gp_node *value, int indent)
{
    indent += INDENT;
    if (value->kind == GP_NODE_MAP && value->count) {
        for (size_t i = 0; i < value->count; i++) {
            gp_buffer_printf(out, "\n%*s", indent, "");
            put_text(out, value->items[i].key->text, false);
            gp_buffer_putc(out, ':');
            gp_yaml_put_block(out, &value->items[i], indent);
        }
    } else if (value->kind == GP_NODE_LIST && holds_mappings(value)) {
        for (size_t i = 0; i < value->count; i++) {
            gp_buffer_printf(out, "\n%*s- ", indent, "");
            gp_yaml_put_flow(out, &value->items[i], false);
        }
    } else if (value->kind == GP_NODE_TEXT && suits_lines(value->text)) {
        put_lines(out, value->text, indent);
    } else {
        gp_buffer_putc(out, ' ');
        gp_yaml_put_flow(out, value, false);
    }
}
