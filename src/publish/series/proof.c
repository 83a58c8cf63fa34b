/* The proof: the whole run on office paper, each puzzle beside its own solution. */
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
#define PER_PAGE 8
#define COLUMN_WIDTH ((PAGE_WIDTH - 2 * MARGIN - COLUMN_GAP) / COLUMNS)

typedef struct proof {
    gp_series_folder *folder;
    const char *title;
    gp_pdf *pdf;
    gp_picture page;
    int placed, total;
    int month; /* of the last bookmark */
} proof;

static void draw_line(proof *sheet, gp_face face, double size, const char *text, gp_point at,
                      double width)
{
    gp_type type = {.family = sheet->folder->layout->style.family, .face = face, .size = size};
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
    const char *folio = phrase(sheet, "proof_page",
                               GP_PLACEHOLDERS({"page", NULL, (sheet->placed - 1) / PER_PAGE + 1},
                                               {"pages", NULL, (sheet->total - 1) / PER_PAGE + 1}));
    double right = PAGE_WIDTH - MARGIN;
    double used = gp_draw_text(&sheet->page, &(gp_type){.family = layout->style.family, .size = 9},
                               folio, right, MARGIN + 12, GP_ALIGN_RIGHT);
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

static void draw_facts(proof *sheet, const gp_calendar_issue *issue, int slot,
                       const gp_block *block, gp_point corner)
{
    const gp_wording *wording = sheet->folder->layout->wording;
    const gp_record *record = block->puzzle;
    gp_arena *arena = &sheet->folder->arena;
    const char *text =
        gp_arena_printf(arena, "%s: %s", gp_wording_date(arena, wording, issue->date),
                        block->words[GP_BLOCK_HEADING]);
    draw_line(sheet, GP_BOLD, 9, text, (gp_point){corner.x, corner.y + 8}, COLUMN_WIDTH);

    gp_name number = gp_puzzle_number(issue, slot);
    text = gp_arena_printf(arena, "%s, %s, ID %s", gp_date_string(issue->date).text,
                           phrase(sheet, "number", GP_PLACEHOLDERS({"number", number.text, 0})),
                           record->identity.id);
    draw_line(sheet, GP_REGULAR, 8, text, (gp_point){corner.x, corner.y + 19}, COLUMN_WIDTH);

    const char *level = gp_wording_get(wording, "levels", gp_level_names[record->level]);
    const char *rating =
        gp_arena_printf(arena, "%d.%d", record->rating.tenths / 10, record->rating.tenths % 10);
    text = phrase(sheet, "proof_facts",
                  GP_PLACEHOLDERS({"level", level, 0}, {"rating", rating, 0},
                                  {"clues", NULL, gp_puzzle_clue_count(&record->puzzle)}));
    draw_line(sheet, GP_REGULAR, 8, text, (gp_point){corner.x, corner.y + 30}, COLUMN_WIDTH);
}

static gp_status add_puzzle(proof *sheet, size_t index, int slot, gp_error *error)
{
    const gp_calendar_issue *issue = &sheet->folder->calendar.items[index];
    gp_block block = gp_series_block(sheet->folder, index, slot);
    int row = sheet->placed % PER_PAGE / COLUMNS;
    gp_point corner = {MARGIN + sheet->placed % COLUMNS * (COLUMN_WIDTH + COLUMN_GAP),
                       FIRST_ROW + row * ROW_PITCH};
    draw_facts(sheet, issue, slot, &block, corner);

    gp_grid_style style = {.family = sheet->folder->layout->style.family};
    gp_square room = {corner.x, corner.y + WORDS_HEIGHT, (COLUMN_WIDTH - GRID_GAP) / 2};
    gp_grid_view view = {.puzzle = &block.puzzle->puzzle};
    gp_draw_grid(&sheet->page, &view, &style, room);
    view.entries = &block.puzzle->solution;
    room.x += room.side + GRID_GAP;
    gp_draw_grid(&sheet->page, &view, &style, room);

    gp_date_parts date = gp_date_split(issue->date);
    if (sheet->month != date.year * 12 + date.month)
        gp_pdf_bookmark(sheet->pdf,
                        gp_arena_printf(&sheet->folder->arena, "%d-%02d", date.year, date.month),
                        sheet->placed / PER_PAGE + 1, false);
    sheet->month = date.year * 12 + date.month;
    sheet->placed++;
    bool is_full = sheet->placed % PER_PAGE == 0 || sheet->placed == sheet->total;
    return is_full ? finish_page(sheet, error) : GP_OK;
}

static gp_status add_puzzles(proof *sheet, gp_error *error)
{
    const gp_calendar *calendar = &sheet->folder->calendar;
    for (size_t i = 0; i < calendar->count; i++)
        sheet->total += calendar->items[i].is_listed ? calendar->items[i].puzzle_count : 0;
    for (size_t i = 0; i < calendar->count; i++)
        for (int slot = 0; calendar->items[i].is_listed && slot < calendar->items[i].puzzle_count;
             slot++)
            GP_TRY(add_puzzle(sheet, i, slot, error));
    return GP_OK;
}

gp_status gp_series_stage_proof(gp_series_folder *folder, gp_error *error)
{
    const gp_series_layout *layout = folder->layout;
    proof sheet = {.folder = folder, .title = layout->title};
    if (!*sheet.title)
        sheet.title = gp_wording_get(layout->wording, "variants", gp_variant_name(GP_CLASSIC).text);
    sheet.pdf = gp_pdf_new(&(gp_pdf_options){.title = sheet.title, .colour = GP_COLOUR_BLACK});
    gp_buffer file = {0};
    gp_status status = add_puzzles(&sheet, error);
    if (status == GP_OK)
        status = gp_pdf_finish(sheet.pdf, &file, error);
    if (status == GP_OK)
        status = gp_series_stage(folder, "proof.pdf", &file, error);
    gp_buffer_free(&file);
    gp_picture_free(&sheet.page);
    gp_pdf_free(sheet.pdf);
    return status;
}
