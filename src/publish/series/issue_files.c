/* The dated files of one issue. */
#include "formats/ipuz.h"
#include "formats/json.h"
#include "publish/series/block_paint.h"
#include "publish/series/folder.h"

/* The puzzle as its own date's files may have it: with a blank solution, if that is withheld. */
static gp_record as_published(const gp_block *block)
{
    gp_record record = *block->puzzle;
    if (block->is_withheld)
        record.solution = (gp_grid){0};
    return record;
}

static gp_status write_ipuz(gp_buffer *out, const gp_series_folder *folder,
                            const gp_calendar_issue *issue, const gp_block *block, gp_error *error)
{
    (void)folder;
    (void)error;
    (void)issue;
    const gp_record record = as_published(block);
    gp_ipuz_write(out, &record, block->words[GP_BLOCK_HEADING]);
    gp_buffer_putc(out, '\n');
    return GP_OK;
}

static void put_late_answers(gp_json *json, const gp_calendar_issue *issue)
{
    int count = 0;
    for (const gp_block *block = issue->blocks; block < issue->blocks + issue->block_count;
         block++) {
        if (!block->is_late)
            continue;
        if (!count++)
            gp_json_begin_array(json, "answers");
        gp_json_begin_object(json, NULL);
        gp_json_string(json, "date", gp_date_string(block->solved.issue->date).text);
        gp_json_integer(json, "number", block->solved.issue->number);
        gp_json_integer(json, "slot", block->solved.slot + 1);
        gp_json_grid(json, "solution", &block->solution->solution,
                     gp_lattice_of(&block->solution->puzzle.rules));
        gp_json_end_object(json);
    }
    if (count)
        gp_json_end_array(json);
}

static gp_status write_json(gp_buffer *out, const gp_series_folder *folder,
                            const gp_calendar_issue *issue, const gp_block *block, gp_error *error)
{
    (void)folder;
    (void)error;
    const gp_record record = as_published(block);
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    gp_json_string(&json, "date", gp_date_string(issue->date).text);
    gp_json_integer(&json, "number", issue->number);
    gp_json_string(&json, "heading", block->words[GP_BLOCK_HEADING]);
    gp_json_record_keys(&json, &record);
    if (block == issue->blocks)
        put_late_answers(&json, issue);
    gp_json_end_object(&json);
    gp_buffer_putc(out, '\n');
    return GP_OK;
}

typedef gp_status data_writer(gp_buffer *out, const gp_series_folder *folder,
                              const gp_calendar_issue *issue, const gp_block *block,
                              gp_error *error);

static data_writer *const data_writers[GP_SERIES_FORMAT_COUNT] = {
    [GP_SERIES_IPUZ] = write_ipuz,
    [GP_SERIES_JSON] = write_json,
    [GP_SERIES_HTML] = gp_series_write_page,
};

static gp_status stage_data(gp_series_folder *folder, const gp_calendar_issue *issue, int block,
                            gp_error *error)
{
    for (int format = GP_ART_FORMAT_COUNT; format < GP_SERIES_FORMAT_COUNT; format++) {
        const gp_file_name name = gp_series_file(folder, issue, block, GP_FILE_PUZZLE, format);
        if (!*name.text)
            continue;
        gp_buffer data = {0};
        gp_status status = data_writers[format](&data, folder, issue, &issue->blocks[block], error);
        GP_TRY(gp_stage_bytes(folder->output, gp_series_path(folder, name.text), &data, status,
                              error));
    }
    return GP_OK;
}

static gp_status draw_role(gp_picture *picture, const gp_block_plan *plan, const gp_block *block,
                           gp_file_role role, gp_error *error)
{
    if (role == GP_FILE_BLOCK)
        return gp_draw_block(picture, plan, block, error);
    const gp_record *record = role == GP_FILE_ANSWER ? block->solution : block->puzzle;
    gp_grid_view view = {.puzzle = &record->puzzle,
                         .entries = role == GP_FILE_PUZZLE ? NULL : &record->solution};
    gp_draw_grid(picture, &view, &plan->layout->style, (gp_square){0, 0, plan->width});
    return GP_OK;
}

/* Draws one picture, and stages it in each format. A block is drawn even for none, so that words
 * which do not fit are refused before the puzzle is claimed. */
static gp_status stage_art(gp_series_folder *folder, const gp_calendar_issue *issue, int index,
                           gp_file_role role, gp_error *error)
{
    const char *paths[GP_ART_FORMAT_COUNT] = {NULL};
    bool is_wanted = role == GP_FILE_BLOCK;
    for (int format = 0; format < GP_ART_FORMAT_COUNT; format++) {
        const gp_file_name name = gp_series_file(folder, issue, index, role, format);
        paths[format] = *name.text ? gp_series_path(folder, name.text) : NULL;
        is_wanted |= paths[format] != NULL;
    }
    if (!is_wanted)
        return GP_OK;
    const gp_block *block = &issue->blocks[index];
    const gp_block_plan *plan = gp_block_plan_for(&folder->plans, block);
    gp_picture picture = {0};
    gp_status status = draw_role(&picture, plan, block, role, error);
    gp_artwork artwork = {&picture, plan->width, role == GP_FILE_BLOCK ? plan->height : plan->width,
                          block->words[GP_BLOCK_HEADING], folder->layout->raster};
    if (status == GP_OK)
        status = gp_art_queue_add(&folder->queue, &picture, &artwork, paths, error);
    gp_picture_free(&picture);
    return status;
}

gp_status gp_series_stage_issue(gp_series_folder *folder, const gp_calendar_issue *issue,
                                gp_error *error)
{
    for (int block = 0; block < issue->block_count; block++) {
        GP_TRY(stage_data(folder, issue, block, error));
        for (gp_file_role role = 0; role < GP_FILE_ROLE_COUNT; role++)
            GP_TRY(stage_art(folder, issue, block, role, error));
    }
    return GP_OK;
}
