#include "publish/web/page.h"

#include "base/resource.h"
#include "draw/colour.h"
#include "formats/escape.h"
#include "formats/utf8.h"
#include "publish/variant_words.h"
#include "publish/web/board.h"
#include "render/artwork.h"

#define FOLDER "src/review/page/"
#define IN_ANY_GRID "0123456789XV" /* for sums and marks */

static const char *const style_sheets[] = {FOLDER "page.css", FOLDER "player/board.css",
                                           FOLDER "player/player.css", FOLDER "site/site.css"};

/* The keys of the wording's group "player", and of `Words` in player/labels.js. */
static const char *const player_words[] = {
    "grid",   "digits", "cell",   "empty",  "pause", "paused",         "pencil",
    "erase",  "undo",   "redo",   "reset",  "again", "again_question", "again_notice",
    "cancel", "wrong",  "solved", "script", "whole"};

/* FNV-1a, as in player/game.js. */
static uint32_t seal_of(const gp_record *record)
{
    uint32_t seal = 2166136261U;
    for (int cell = 0; cell < gp_rules_cell_count(&record->puzzle.rules); cell++)
        seal = (seal ^ record->solution.cells[cell]) * 16777619U;
    return seal;
}

static gp_status put_picture(gp_buffer *address, const gp_grid_style *style, int digit,
                             gp_error *error)
{
    gp_picture picture = {0};
    gp_buffer file = {0};
    gp_draw_digit_picture(&picture, style, digit, (gp_square){0, 0, GP_PICTURE_SIDE});
    const gp_artwork artwork = {&picture, GP_PICTURE_SIDE, GP_PICTURE_SIDE, "",
                                .raster.transparent = true};
    const gp_status status = gp_render(&file, &artwork, GP_ART_SVG, error);
    gp_buffer_puts(address, "data:image/svg+xml;base64,");
    gp_put_base64(address, &file);
    gp_buffer_free(&file);
    gp_picture_free(&picture);
    return status;
}

static gp_status write_symbols(gp_json *json, const gp_grid_style *style, int size, gp_error *error)
{
    if (!style->pictures && !style->symbols[0])
        return GP_OK;
    gp_status status = GP_OK;
    gp_json_begin_array(json, style->pictures ? "pictures" : "symbols");
    for (int digit = 1; status == GP_OK && digit <= size; digit++) {
        gp_buffer text = {0};
        if (style->pictures)
            status = put_picture(&text, style, digit, error);
        else
            gp_utf8_put(&text, gp_style_symbol(style, digit));
        gp_json_string(json, NULL, text.data);
        gp_buffer_free(&text);
    }
    gp_json_end_array(json);
    return status;
}

/* No "<" is left in it, so that nobody's words can end the script that it stands in. */
static gp_status put_data(gp_buffer *out, const gp_web_page *page, gp_error *error)
{
    const gp_puzzle *puzzle = &page->record->puzzle;
    gp_buffer text = {0};
    gp_json json = {.out = &text};
    gp_json_begin_object(&json, NULL);
    gp_json_string(&json, "id", page->record->identity.id);
    gp_json_puzzle_keys(&json, puzzle);
    gp_json_integer(&json, "seal", seal_of(page->record));
    gp_json_board(&json, &puzzle->rules, &page->style, page->highlighted);
    const gp_status status = write_symbols(&json, &page->style, puzzle->rules.size, error);
    gp_json_begin_object(&json, "words");
    for (size_t i = 0; i < GP_COUNT_OF(player_words); i++)
        gp_json_string(&json, player_words[i],
                       gp_wording_get(page->wording, "player", player_words[i]));
    const gp_lattice *lattice = gp_lattice_of(&puzzle->rules);
    gp_json_begin_array(&json, "grids");
    for (int grid = 0; lattice->board && grid < lattice->grid_count; grid++)
        gp_json_string(&json, NULL, gp_wording_grid(page->wording, lattice, grid));
    gp_json_end_array(&json);
    gp_json_end_object(&json);
    gp_json_end_object(&json);
    for (const char *at = text.data; *at; at++) {
        if (*at == '<')
            gp_buffer_puts(out, "\\u003c");
        else
            gp_buffer_putc(out, *at);
    }
    gp_buffer_free(&text);
    return status;
}

static void put_font(gp_buffer *out, const char *name, int weight, gp_family *family, gp_face face,
                     const char *text)
{
    gp_buffer file = {0};
    if (gp_font_for_web(&file, gp_family_glyph(family, face, '1')->font, text)) {
        gp_buffer_printf(out,
                         "@font-face { font-family: \"Puzzle %s\"; font-weight: %d; "
                         "src: url(data:font/sfnt;base64,",
                         name, weight);
        gp_put_base64(out, &file);
        gp_buffer_puts(out, "); }\n");
    }
    gp_buffer_free(&file);
}

static void put_look(gp_buffer *out, const gp_web_page *page)
{
    const gp_grid_style *style = &page->style;
    gp_type heading = {style->family, GP_BOLD, .ink = style->box_ink};
    if (page->look)
        heading = gp_look_type(page->look, GP_STYLE_PAGE_TITLE);
    put_font(out, "heading", 400, heading.family, heading.face, page->heading);
    gp_buffer text = {0};
    gp_buffer_puts(&text, IN_ANY_GRID);
    for (int digit = 1; digit <= page->record->puzzle.rules.size; digit++)
        gp_utf8_put(&text, gp_style_symbol(style, digit));
    put_font(out, "digits", 400, style->family, GP_REGULAR, text.data);
    put_font(out, "digits", 700, style->family, GP_BOLD, text.data);
    gp_buffer_printf(&text, ": %s%s%s%s", page->label, page->level, page->rules, page->foot);
    for (size_t i = 0; i < GP_COUNT_OF(player_words); i++)
        gp_buffer_puts(&text, gp_wording_get(page->wording, "player", player_words[i]));
    put_font(out, "text", 400, page->look ? page->look->families[GP_FONT_TEXT] : style->family,
             GP_REGULAR, text.data);
    gp_buffer_free(&text);
    gp_buffer_printf(out, ":root { --heading: %s; --given: %s; }\n", gp_ink_hex(heading.ink).text,
                     gp_ink_hex(style->given_ink).text);
}

static void put_element(gp_buffer *out, const char *tag, const char *id, const char *text)
{
    if (!*text)
        return;
    gp_buffer_printf(out, "<%s id=\"%s\" dir=\"auto\">", tag, id);
    gp_xml_escape(out, text);
    gp_buffer_printf(out, "</%s>\n", tag);
}

static void put_head(gp_buffer *out, const gp_web_page *page)
{
    gp_buffer_puts(out, "<!doctype html>\n<html lang=\"");
    gp_xml_escape(out, page->language);
    gp_buffer_puts(out, "\">\n<head>\n<meta charset=\"utf-8\">\n"
                        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                        "<link rel=\"icon\" href=\"data:,\">\n<title>");
    gp_xml_escape(out, page->heading);
    gp_buffer_puts(out, *page->heading && *page->label ? " · " : "");
    gp_xml_escape(out, page->label);
    gp_buffer_puts(out, "</title>\n<style>\n");
    for (size_t i = 0; i < GP_COUNT_OF(style_sheets); i++)
        gp_buffer_puts(out, gp_resource_find(style_sheets[i])->data);
    put_look(out, page);
    gp_buffer_puts(out, "</style>\n</head>\n");
}

gp_status gp_web_page_write(gp_buffer *out, const gp_web_page *page, gp_error *error)
{
    put_head(out, page);
    gp_buffer_puts(out, "<body>\n<main id=\"site\">\n<header>\n");
    put_element(out, "h1", "heading", page->heading);
    put_element(out, "p", "label", page->label);
    put_element(out, "p", "level", page->level);
    gp_buffer_puts(out, "</header>\n<footer id=\"foot\">\n");
    put_element(out, "noscript", "script", gp_wording_get(page->wording, "player", "script"));
    put_element(out, "p", "rules", page->rules);
    put_element(out, "p", "credit", page->foot);
    gp_buffer_puts(out, "</footer>\n</main>\n<script type=\"application/json\" id=\"puzzle\">");
    GP_TRY(put_data(out, page, error));
    gp_buffer_puts(out, "</script>\n<script type=\"module\">\n");
    gp_bundle_script(out, FOLDER "site/main.js");
    gp_buffer_puts(out, "</script>\n</body>\n</html>\n");
    return GP_OK;
}
