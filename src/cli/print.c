#include "cli/print.h"

#include "base/os.h"
#include "cli/console.h"

const gp_flag gp_format_flags[] = {
    {"format", "FORMAT", "text for people, json, or line for bare puzzle strings [text]", 0},
    {0},
};

const gp_flag gp_report_format_flags[] = {
    {"format", "FORMAT", "text for people, or json [text]", 0},
    {0},
};

const gp_flag gp_notation_flags[] = {
    {"notation", "STYLE", "name cells as rc (r2c3) or a1 (C2) [rc]", 0},
    {0},
};

const gp_flag gp_ladder_flags[] = {
    {"ladder", "NAME", "rating, or teaching for the techniques as people learn them [rating]", 0},
    {0},
};

static const char *const notation_names[] = {[GP_NOTATION_RC] = "rc", [GP_NOTATION_A1] = "a1"};

gp_status gp_listing_init(gp_listing *listing, const gp_args *args, gp_format last, gp_error *error)
{
    *listing = (gp_listing){0};
    int format = GP_FORMAT_TEXT;
    int notation = GP_NOTATION_RC;
    GP_TRY(gp_args_choice(&format, args, "format", gp_format_names, (size_t)last + 1, error));
    GP_TRY(gp_args_choice(&notation, args, "notation", notation_names, GP_COUNT_OF(notation_names),
                          error));
    int ladder = GP_LADDER_RATING;
    GP_TRY(gp_args_choice(&ladder, args, "ladder", gp_ladder_names, GP_LADDER_COUNT, error));
    listing->exporter.ladder = (gp_ladder)ladder;
    listing->exporter.format = (gp_format)format;
    listing->exporter.style =
        (gp_text_style){.box_characters = gp_console_is_terminal() && gp_os_terminal_shows_utf8(),
                        .colour = gp_console_has_colour(),
                        .notation = (gp_notation)notation};
    return GP_OK;
}

void gp_listing_free(gp_listing *listing)
{
    gp_buffer_free(&listing->text);
}

gp_status gp_print_text(gp_listing *listing, gp_error *error)
{
    gp_status status = gp_console_write(gp_buffer_text(&listing->text), error);
    gp_buffer_truncate(&listing->text, 0);
    return status;
}

gp_json gp_json_line(gp_buffer *out)
{
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    return json;
}

void gp_json_end_line(gp_json *json)
{
    gp_json_end_object(json);
    gp_buffer_putc(json->out, '\n');
}
