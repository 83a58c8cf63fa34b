#include "publish/web/board.h"

#include "draw/colour.h"
#include "draw/grid_plan.h"
#include "render/syntax.h"

#define CELL 60 /* as in player/board.js */
#define BOX_LINE 3

static const char *const caps[] = {"butt", "round", "square"};

void gp_json_cells(gp_json *json, const char *key, const gp_cell *cells, int count)
{
    gp_json_begin_array(json, key);
    for (int i = 0; i < count; i++)
        gp_json_integer(json, NULL, cells[i]);
    gp_json_end_array(json);
}

/* Its keys are the attributes of an SVG path or text, whose words are `text`. */
static void write_item(gp_json *json, const gp_picture *picture, const gp_item *item)
{
    const gp_pen *pen = &item->pen;
    gp_buffer text = {0};
    gp_json_begin_object(json, NULL);
    gp_json_string(json, item->kind == GP_ITEM_STROKE ? "stroke" : "fill",
                   gp_ink_hex(pen->ink).text);
    if (item->kind == GP_ITEM_TEXT) {
        gp_item_text(&text, picture, item);
        gp_json_decimal(json, "font-size", item->size, 2);
        for (int axis = 0; axis < 2; axis++) {
            gp_json_begin_array(json, axis ? "y" : "x");
            for (size_t i = item->first; i < item->first + item->count; i++) {
                gp_point at = picture->glyphs.items[i].at;
                gp_json_decimal(json, NULL, axis ? at.y : at.x, 2);
            }
            gp_json_end_array(json);
        }
    } else {
        gp_put_svg_path(&text, picture->path.items + item->first, item->count);
    }
    gp_json_string(json, item->kind == GP_ITEM_TEXT ? "text" : "d", text.data);
    gp_buffer_free(&text);
    if (item->kind == GP_ITEM_STROKE) {
        gp_json_decimal(json, "stroke-width", pen->width, 2);
        gp_json_string(json, "stroke-linecap", caps[pen->cap]);
        gp_json_begin_array(json, "stroke-dasharray");
        for (int i = 0; pen->gap > 0 && i < 2; i++)
            gp_json_decimal(json, NULL, i ? pen->gap : pen->dash, 3);
        gp_json_end_array(json);
    }
    gp_json_end_object(json);
}

/* Any cell may come to hold a digit or pencil marks, so the lines make way for no given. */
static void write_drawing(gp_json *json, const gp_rules *rules, const gp_grid_style *look,
                          gp_cells highlighted)
{
    gp_grid_view view = {.puzzle = &(gp_puzzle){.rules = *rules}, .pencil_marks = true};
    view.highlighted = highlighted;
    gp_grid_style style = *look;
    style.cell_line = 1;
    style.box_line = BOX_LINE;
    style.least_line = style.least_type = 0;
    style.solid_only = false;
    gp_square room = {-BOX_LINE / 2.0, -BOX_LINE / 2.0,
                      gp_lattice_of(rules)->side * CELL + BOX_LINE};
    /* The cells keep their size and place, and the room grows for any numbers outside them. */
    const double inner = gp_grid_frame(&view, &style, room).side + BOX_LINE;
    const double margin = room.side * (room.side / inner - 1);
    room = (gp_square){room.x - margin, room.y - margin, room.side + margin};
    gp_json_decimal(json, "margin", margin, 2);
    gp_grid_plan plan = gp_plan_grid(&view, &style, room);
    gp_picture picture = {0};
    gp_paint_rules(&picture, &plan);
    gp_json_begin_array(json, "drawing");
    for (size_t i = 0; i < picture.items.count; i++)
        write_item(json, &picture, &picture.items.items[i]);
    gp_json_end_array(json);
    gp_picture_free(&picture);
}

static void write_grids(gp_json *json, const gp_lattice *lattice)
{
    gp_json_begin_array(json, "grids");
    for (int grid = 0; grid < lattice->grid_count; grid++) {
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "name", gp_quarter_names[lattice->grids[grid].quarter]);
        gp_json_spot_keys(json, lattice, gp_cell_in_grid(lattice, grid, 0));
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
}

void gp_json_board(gp_json *json, const gp_rules *rules, const gp_grid_style *style,
                   gp_cells highlighted)
{
    const gp_geometry *geometry = gp_geometry_acquire(rules);
    if (geometry->lattice->board)
        write_grids(json, geometry->lattice);
    gp_json_begin_array(json, "houses");
    for (int i = 0; i < geometry->house_count; i++) {
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "kind", gp_house_kind_names[geometry->houses[i].kind]);
        gp_json_cells(json, "cells", geometry->houses[i].cells, geometry->size);
        gp_json_end_object(json);
    }
    gp_json_end_array(json);
    gp_json_limits(json, geometry);
    gp_geometry_release(geometry);
    if (style->family)
        write_drawing(json, rules, style, highlighted);
}

/* A script that wants no picture is still served on a computer without fonts. */
void gp_json_desk_board(gp_json *json, const gp_rules *rules)
{
    gp_fonts *fonts = gp_fonts_new();
    gp_grid_style style = {.tint = 0.09, .cell_ink = {0xaa, 0xb2, 0xc0}};
    gp_error error;
    if (gp_fonts_family(&style.family, fonts, NULL, &error) != GP_OK) {
        style.family = NULL;
        gp_json_string(json, "drawing_error", error.message);
    }
    gp_json_board(json, rules, &style, (gp_cells){0});
    gp_fonts_free(fonts);
}
