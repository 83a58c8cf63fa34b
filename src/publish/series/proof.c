/* The proof: the run on office paper, each puzzle or block beside its own solution. */
#include "publish/series/block_paint.h"
#include "publish/series/folder.h"
#include "render/pdf.h"

/* In points. The page is A4, and its ink also fits Letter. */
#define PAGE_WIDTH 595.276
#define PAGE_HEIGHT 841.89
#define MARGIN 40.0
#define FIRST_ROW 72.0
#define ROW_PITCH 176.0
#define COLUMN_GAP 24.0
#define GRID_GAP 6.0
#define WORDS_HEIGHT 36.0
#define COLUMNS 2
#define PAIRS_PER_PAGE 8
#define BLOCKS_PER_PAGE 2
#define BLOCK_PITCH 360.0
#define BLOCK_GAP 16.0
#define SIDE_WIDTH 170.0 /* of what stands beside a block */
#define COLUMN_WIDTH ((PAGE_WIDTH - 2 * MARGIN - COLUMN_GAP) / COLUMNS)

typedef struct proof {
    gp_series_folder *folder;
    const char *title;
    gp_pdf *pdf;
    gp_picture page;
    bool has_blocks;
    int per_page, placed, total;
    int month; /* of the last bookmark */
} proof;

static void draw_line(proof *sheet, gp_face face, double size, const char *text, gp_point at,
                      double width)
{
    gp_type type = {.family = gp_series_font(sheet->folder->layout), .face = face, .size = size};
    type.size = gp_type_size_to_fit(&type, text, width);
    gp_draw_text(&sheet->page, &type, text, at.x, at.y, GP_ALIGN_LEFT);
}

static const char *phrase(const proof *sheet, const char *key, const gp_placeholder *values)
{
    gp_series_folder *folder = sheet->folder;
    return gp_fill(&folder->arena, gp_wording_get(folder->layout->wording, "newspaper", key),
                   values);
}

static gp_status finish_page(proof *sheet, gp_error *error)
{
    const gp_series_layout *layout = sheet->folder->layout;
    const char *folio =
        phrase(sheet, "proof_page",
               GP_PLACEHOLDERS({"page", NULL, (sheet->placed - 1) / sheet->per_page + 1},
                               {"pages", NULL, (sheet->total - 1) / sheet->per_page + 1}));
    double right = PAGE_WIDTH - MARGIN;
    double used =
        gp_draw_text(&sheet->page, &(gp_type){.family = gp_series_font(layout), .size = 9}, folio,
                     right, MARGIN + 12, GP_ALIGN_RIGHT);
    draw_line(sheet, GP_BOLD, 13, sheet->title, (gp_point){MARGIN, MARGIN + 12},
              right - MARGIN - used - COLUMN_GAP);
    gp_path_segment(&sheet->page.path, MARGIN, MARGIN + 19, right, MARGIN + 19);
    gp_picture_stroke(&sheet->page, (gp_pen){.width = 0.75});
    gp_status status =
        gp_pdf_add_page(sheet->pdf, &sheet->page,
                        &(gp_pdf_page){.width = PAGE_WIDTH, .height = PAGE_HEIGHT}, error);
    gp_picture_clear(&sheet->page);
    return status;
}

static void draw_date(proof *sheet, const gp_calendar_issue *issue, const gp_block *block,
                      gp_point corner, double width)
{
    gp_arena *arena = &sheet->folder->arena;
    const char *date = gp_wording_date(arena, sheet->folder->layout->wording, issue->date);
    const char *text = sheet->has_blocks
                           ? date
                           : gp_arena_printf(arena, "%s: %s", date, block->words[GP_BLOCK_HEADING]);
    draw_line(sheet, GP_BOLD, 9, text, (gp_point){corner.x, corner.y + 8}, width);
}

static void draw_facts(proof *sheet, const gp_calendar_issue *issue, int slot, gp_point corner,
                       double width)
{
    const gp_wording *wording = sheet->folder->layout->wording;
    const gp_record *record = &issue->records[slot];
    gp_arena *arena = &sheet->folder->arena;
    draw_date(sheet, issue, &issue->blocks[slot], corner, width);

    gp_name number = gp_puzzle_number(issue, slot);
    const char *text = gp_arena_printf(
        arena, "%s, %s, ID %s", gp_date_string(issue->date).text,
        phrase(sheet, "number", GP_PLACEHOLDERS({"number", number.text, 0})), record->identity.id);
    draw_line(sheet, GP_REGULAR, 8, text, (gp_point){corner.x, corner.y + 19}, width);

    const char *level = gp_wording_get(wording, "levels", gp_level_names[record->level]);
    const gp_name rating = gp_tenths_string(record->rating.tenths);
    text = phrase(sheet, "proof_facts",
                  GP_PLACEHOLDERS({"level", level, 0}, {"rating", rating.text, 0},
                                  {"clues", NULL, gp_puzzle_clue_count(&record->puzzle)}));
    if (sheet->folder->layout->approved_only && !sheet->has_blocks)
        text = gp_arena_printf(
            arena, "%s. %s", text,
            phrase(sheet, gp_review_status_names[issue->statuses[slot]], GP_PLACEHOLDERS({0})));
    draw_line(sheet, GP_REGULAR, 8, text, (gp_point){corner.x, corner.y + 30}, width);
}

static void draw_bare(proof *sheet, const gp_record *record, bool is_solved, gp_square room)
{
    gp_grid_style style = {.family = sheet->folder->layout->style.family};
    gp_grid_view view = {.puzzle = &record->puzzle,
                         .entries = is_solved ? &record->solution : NULL};
    gp_draw_grid(&sheet->page, &view, &style, room);
}

static gp_status draw_pair(proof *sheet, const gp_calendar_issue *issue, int slot, gp_error *error)
{
    (void)error;
    int row = sheet->placed % sheet->per_page / COLUMNS;
    gp_point corner = {MARGIN + sheet->placed % COLUMNS * (COLUMN_WIDTH + COLUMN_GAP),
                       FIRST_ROW + row * ROW_PITCH};
    draw_facts(sheet, issue, slot, corner, COLUMN_WIDTH);
    gp_square room = {corner.x, corner.y + WORDS_HEIGHT, (COLUMN_WIDTH - GRID_GAP) / 2};
    draw_bare(sheet, &issue->records[slot], false, room);
    room.x += room.side + GRID_GAP;
    draw_bare(sheet, &issue->records[slot], true, room);
    return GP_OK;
}

static void draw_verdict(proof *sheet, const gp_calendar_issue *issue, int slot, gp_point corner)
{
    const char *status =
        phrase(sheet, gp_review_status_names[issue->statuses[slot]], GP_PLACEHOLDERS({0}));
    draw_facts(sheet, issue, slot, corner, SIDE_WIDTH);
    draw_line(sheet, GP_BOLD, 12, status, (gp_point){corner.x, corner.y + WORDS_HEIGHT + 14},
              SIDE_WIDTH);
    corner.y += WORDS_HEIGHT + 40;
    draw_line(sheet, GP_REGULAR, 8, phrase(sheet, "own_solution", GP_PLACEHOLDERS({0})), corner,
              SIDE_WIDTH);
    draw_bare(sheet, &issue->records[slot], true, (gp_square){corner.x, corner.y + 5, SIDE_WIDTH});
}

/* A block is at its own size if that fits. */
static gp_status draw_real_block(proof *sheet, const gp_calendar_issue *issue, int index,
                                 gp_error *error)
{
    const gp_block *block = &issue->blocks[index];
    const gp_block_plan *plan = gp_block_plan_for(&sheet->folder->plans, block);
    const gp_point side = {PAGE_WIDTH - MARGIN - SIDE_WIDTH,
                           FIRST_ROW + sheet->placed % sheet->per_page * BLOCK_PITCH};
    const double scale = fmin(1, fmin((side.x - COLUMN_GAP - MARGIN) / plan->width,
                                      (BLOCK_PITCH - BLOCK_GAP) / plan->height));
    gp_picture picture = {0};
    gp_status status = gp_draw_block(&picture, plan, block, error);
    gp_picture_append(&sheet->page, &picture, (gp_placement){MARGIN, side.y, scale, 0});
    gp_picture_free(&picture);
    if (block->puzzle)
        draw_verdict(sheet, issue, index, side);
    else
        draw_date(sheet, issue, block, side, SIDE_WIDTH);
    return status;
}

static int count_items(const proof *sheet, const gp_calendar_issue *issue)
{
    if (sheet->has_blocks)
        return issue->is_written ? issue->block_count : 0;
    return issue->is_listed ? issue->puzzle_count : 0;
}

static gp_status add_item(proof *sheet, const gp_calendar_issue *issue, int index, gp_error *error)
{
    GP_TRY((sheet->has_blocks ? draw_real_block : draw_pair)(sheet, issue, index, error));
    gp_date_parts date = gp_date_split(issue->date);
    if (sheet->month != date.year * 12 + date.month)
        gp_pdf_bookmark(sheet->pdf,
                        gp_arena_printf(&sheet->folder->arena, "%d-%02d", date.year, date.month),
                        sheet->placed / sheet->per_page + 1, false);
    sheet->month = date.year * 12 + date.month;
    sheet->placed++;
    bool is_full = sheet->placed % sheet->per_page == 0 || sheet->placed == sheet->total;
    return is_full ? finish_page(sheet, error) : GP_OK;
}

static gp_status add_items(proof *sheet, gp_error *error)
{
    const gp_calendar *calendar = &sheet->folder->schedule.calendar;
    for (size_t i = 0; i < calendar->count; i++)
        sheet->total += count_items(sheet, &calendar->items[i]);
    for (size_t i = 0; i < calendar->count; i++)
        for (int index = 0; index < count_items(sheet, &calendar->items[i]); index++)
            GP_TRY(add_item(sheet, &calendar->items[i], index, error));
    return GP_OK;
}

static gp_status stage(proof sheet, gp_error *error)
{
    const gp_series_layout *layout = sheet.folder->layout;
    sheet.title = layout->title;
    if (!*sheet.title)
        sheet.title = gp_wording_get(layout->wording, "variants", gp_variant_name(GP_CLASSIC).text);
    sheet.pdf = gp_pdf_new(
        &(gp_pdf_options){.title = sheet.title,
                          .colour = layout->look.in_colour ? GP_COLOUR_SCREEN : GP_COLOUR_BLACK});
    gp_buffer file = {0};
    gp_status status = add_items(&sheet, error);
    if (status == GP_OK)
        status = gp_pdf_finish(sheet.pdf, &file, error);
    gp_picture_free(&sheet.page);
    gp_pdf_free(sheet.pdf);
    return gp_stage_bytes(sheet.folder->output, gp_series_path(sheet.folder, "proof.pdf"), &file,
                          status, error);
}

gp_status gp_series_stage_proof(gp_series_folder *folder, gp_error *error)
{
    return stage((proof){.folder = folder, .per_page = PAIRS_PER_PAGE}, error);
}

gp_status gp_series_stage_block_proof(gp_series_folder *folder, gp_error *error)
{
    return stage((proof){.folder = folder, .has_blocks = true, .per_page = BLOCKS_PER_PAGE}, error);
}
