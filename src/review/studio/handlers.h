/* The handlers of the studio's routes, and what they share. Private to review/studio/. */
#ifndef GP_REVIEW_STUDIO_HANDLERS_H
#define GP_REVIEW_STUDIO_HANDLERS_H

#include "config/fault.h"
#include "draw/picture.h"
#include "editions/edition.h"
#include "review/api.h"
#include "review/studio/studio.h"

#define GP_OUTPUT_FOLDER "output" /* whatever is in it can be downloaded */
#define GP_LARGEST_DOWNLOAD ((size_t)1 << 30)

gp_handler gp_api_project, gp_api_schema;                                            /* project.c */
gp_handler gp_api_layout, gp_api_layout_edit, gp_api_layout_save, gp_api_layout_new; /* layouts.c */
gp_handler gp_api_upload;                                                            /* uploads.c */
gp_handler gp_api_preview, gp_api_page;                                              /* preview.c */
gp_handler gp_api_sample;                                                            /* samples.c */
gp_handler gp_api_fonts, gp_api_font; /* specimens.c */

gp_handler gp_api_checklist;                                                  /* checklist.c */
gp_handler gp_api_files, gp_api_build, gp_api_shop_pictures, gp_api_download; /* builds.c */
gp_handler gp_api_grids, gp_api_grid, gp_api_grid_swap;                       /* grids.c */
gp_handler gp_api_stock, gp_api_fill, gp_api_stop_filling, gp_api_import_file,
    gp_api_backup;                                                     /* stock.c */
gp_handler gp_api_ledger, gp_api_lock, gp_api_release, gp_api_recover; /* ledger.c */
gp_handler gp_api_merge, gp_api_verify, gp_api_rerate;                 /* upkeep.c */
gp_handler gp_api_export_puzzles, gp_api_draw, gp_api_explain;         /* exports.c */

/* In series/. */
gp_handler gp_api_calendar, gp_api_series_sample, gp_api_export, gp_api_withdraw, gp_api_refresh,
    gp_api_zip;

/* In samples.c. The layout that the parameter `path`, `template` or `theme` names. `templates` is a
 * folder of them, and a theme's name is put after `before_theme`. */
gp_status gp_api_sample_text(gp_buffer *text, const char **path, gp_route_call *call,
                             const char *templates, const char *before_theme, gp_error *error);

/* The rest are in shared.c. */

/* The parameter `path`, which must name a YAML file inside the project. It need not exist. */
gp_status gp_api_layout_path(const char **out, const gp_route_call *call, gp_error *error);

/* The path from the project's folder, or NULL unless it leads inside output/. */
const char *gp_in_output(gp_arena *arena, const char *path);

/* A parameter that must be such a path. */
gp_status gp_api_output_path(const char **out, gp_route_call *call, const char *name,
                             gp_error *error);

/* The parameter `text`, or "". */
const char *gp_api_text(const gp_route_call *call);

/* The parameters `edition`, `new_edition` and `join`. */
gp_answer gp_api_answer(const gp_route_call *call);

/* Adds `choices`, each of `meaning` and those parameters, and if it has any, the `doubt`. */
void gp_api_write_question(gp_json *json, const gp_question *question, const gp_error *doubt);

/* "draft", "built" or "printed". */
const char *gp_edition_state(const gp_edition *edition);

/* Parses a book or a series, with whatever keys can be had from those that it extends. */
gp_status gp_layout_parse(gp_document **out, const char *path, const char *bytes, size_t length,
                          gp_error *error);

/* Writes a file, whole or not at all. */
gp_status gp_project_write(const char *path, const void *bytes, size_t length, gp_error *error);

/* "Sudoku for Every Day!" gives "sudoku-for-every-day". Letters beyond ASCII stay. */
const char *gp_stem_of(gp_arena *arena, const char *name);

/* "STEM.ENDING" for number 1, then "STEM-2.ENDING" and so on. `ending` may be "". A name that
 * Windows reserves gets a "_" before it. */
const char *gp_numbered_name(gp_arena *arena, const char *stem, int number, const char *ending);

/* Adds `faults`, each of `path`, `line`, `column` and `message`. */
void gp_api_write_faults(gp_json *json, const gp_faults *faults);

/* Replies with the part `area` of a picture. It is a PNG about as wide as the parameter `width` if
 * it holds an image or the parameter `format` is png, and otherwise an SVG. */
gp_status gp_api_send_picture(gp_route_call *call, const gp_picture *picture, gp_rect area,
                              gp_error *error);

#endif
