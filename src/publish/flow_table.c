/* Sets a table as a book does: rules across, none down, and its head again on each page. */
#include "publish/flow_prose.h"

#include <math.h>

/* In sizes of its type. */
#define COLUMN_GAP 1.2
#define PADDING 0.35
#define NARROWEST_COLUMN 2.0

#define SHRINK_STEP 0.95

typedef struct column {
    double least, natural; /* its longest word, and its longest cell on one line */
    double x, width;
} column;

typedef struct table {
    gp_flow *flow;
    const gp_prose *prose;
    const gp_prose_block *block;
    gp_type type;
    column *columns;
    double least, natural; /* of them all, with the gaps */
    double gap;
} table;

static void measure_columns(table *job)
{
    const gp_prose_block *block = job->block;
    job->gap =
        fmin(COLUMN_GAP * job->type.size, gp_flow_column(job->flow) / 4 / (double)block->columns);
    job->least = job->natural = job->gap * (double)(block->columns - 1);
    for (size_t i = 0; i < block->columns; i++) {
        column *own = &job->columns[i];
        own->least = own->natural = NARROWEST_COLUMN * job->type.size;
        for (size_t row = 0; row < block->rows; row++) {
            gp_paragraph cell = gp_block_paragraph(
                job->prose, &block->cells[row * block->columns + i], &job->type, INFINITY);
            own->natural = fmax(own->natural, cell.widest);
            own->least = fmax(own->least, gp_paragraph_widest_word(&cell));
            gp_paragraph_free(&cell);
        }
        job->least += own->least;
        job->natural += own->natural;
    }
}

/* The type shrinks before a word is split. Room beyond the longest words goes first to the columns
 * that would wrap, and then to all alike. */
static void plan_columns(table *job)
{
    const double room = gp_flow_column(job->flow);
    const double smallest = job->flow->design.small.size;
    const size_t count = job->block->columns;
    for (measure_columns(job); job->least > room && job->type.size > smallest; measure_columns(job))
        job->type.size = fmax(smallest, job->type.size * fmin(SHRINK_STEP, room / job->least));
    const double gaps = job->gap * (double)(count - 1);
    double x = job->flow->left;
    for (column *own = job->columns; own < job->columns + count; own++) {
        if (job->least > room)
            own->width = own->least * (room - gaps) / (job->least - gaps);
        else if (job->natural > room)
            own->width = own->least + (own->natural - own->least) * (room - job->least) /
                                          (job->natural - job->least);
        else
            own->width = own->natural + (room - job->natural) / (double)count;
        own->x = gp_flow_x(job->flow, x, own->width);
        x += own->width + job->gap;
    }
}

typedef struct row {
    const gp_prose_block *blocks;
    gp_paragraph *cells;
    int line_count;
    double line_height, height;
} row;

static row break_row(const table *job, size_t index)
{
    const size_t count = job->block->columns;
    row own = {.blocks = job->block->cells + index * count,
               .cells = gp_alloc(count, sizeof *own.cells),
               .line_count = 1};
    for (size_t i = 0; i < count; i++) {
        gp_paragraph *cell = &own.cells[i];
        *cell = gp_block_paragraph(job->prose, &own.blocks[i], &job->type, job->columns[i].width);
        own.line_count = cell->line_count > own.line_count ? cell->line_count : own.line_count;
        own.line_height = fmax(own.line_height, cell->line_height);
    }
    own.height = own.line_count * own.line_height + 2 * PADDING * job->type.size +
                 job->flow->design.rule.width;
    return own;
}

static void free_row(const table *job, row *own)
{
    for (size_t i = 0; i < job->block->columns; i++)
        gp_paragraph_free(&own->cells[i]);
    free(own->cells);
}

/* A row that is higher than a page runs on to the next. */
static void set_row(const table *job, const row *own, gp_pen under)
{
    gp_flow *flow = job->flow;
    flow->y += PADDING * job->type.size;
    for (int line = 0; line < own->line_count; line++) {
        gp_flow_need(flow, own->line_height);
        for (size_t i = 0; i < job->block->columns; i++)
            gp_draw_paragraph_lines(gp_flow_picture(flow), &own->cells[i], line, 1,
                                    (gp_point){job->columns[i].x, flow->y}, own->blocks[i].align);
        flow->y += own->line_height;
    }
    flow->y += PADDING * job->type.size;
    gp_flow_rule(flow, under);
}

static bool has_words(const table *job, const row *own)
{
    for (size_t i = 0; i < job->block->columns; i++)
        if (own->cells[i].line_count)
            return true;
    return false;
}

void gp_flow_table(gp_flow *flow, const gp_prose *prose, const gp_prose_block *block)
{
    const gp_pen light = gp_design_light_rule(&flow->design);
    gp_pen heavy = flow->design.rule;
    heavy.width = fmin(heavy.width, fmax(light.width, flow->design.body.size / 6));
    table job = {flow, prose, block, flow->design.body,
                 .columns = gp_alloc(block->columns, sizeof *job.columns)};
    plan_columns(&job);
    row head = break_row(&job, 0);
    const bool has_head = has_words(&job, &head);
    if (block->rows == 1)
        set_row(&job, &head, heavy);
    for (size_t i = 1; i < block->rows; i++) {
        row next = break_row(&job, i);
        const size_t pages = flow->pages.count;
        gp_flow_need(flow, fmin(next.height + (i == 1 ? head.height : 0), flow->height / 2));
        if (has_head && (i == 1 || (flow->pages.count > pages && head.height < flow->height / 4)))
            set_row(&job, &head, heavy);
        set_row(&job, &next, light);
        free_row(&job, &next);
    }
    gp_flow_space(flow, 0.5);
    free_row(&job, &head);
    free(job.columns);
}
