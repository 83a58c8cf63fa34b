/* What goes in a ready block: a heading, today's puzzle and a solution. */
#ifndef GP_PUBLISH_SERIES_BLOCK_H
#define GP_PUBLISH_SERIES_BLOCK_H

#include "publish/series/answers.h"

typedef enum gp_block_part {
    GP_BLOCK_HEADING,
    GP_BLOCK_LABEL,
    GP_BLOCK_LEVEL,
    GP_BLOCK_RULES,
    GP_BLOCK_NOTICE, /* of the day on which a withheld solution will be printed */
    GP_BLOCK_CREDIT,
    GP_BLOCK_CAPTION, /* over the solution, or in its place */
    GP_BLOCK_PART_COUNT
} gp_block_part;

typedef enum gp_block_shape {
    GP_SHAPE_FULL, /* with room for a solution under the puzzle */
    GP_SHAPE_PUZZLE_ONLY,
    GP_SHAPE_SOLUTION_ONLY,
} gp_block_shape;

/* An issue has a block for each of its puzzles, and one for each further solution that it owes. */
typedef struct gp_block {
    const gp_record *puzzle;   /* NULL when there is only a solution, which then takes its place */
    const gp_record *solution; /* NULL when none is owed */
    gp_answer_owed solved;     /* whose that is */
    const char *words[GP_BLOCK_PART_COUNT];
    double width;
    gp_block_shape shape;
    bool is_withheld; /* no file of this date may hold the solution of `puzzle` */
    bool is_late;     /* `solution` was withheld until now */
    bool is_framed;   /* the caption stands in a frame, where later issues have a solution */
} gp_block;

/* In these, the words go in `arena`. */

/* The block of one puzzle, as yet with no solution. */
gp_block gp_block_of(gp_arena *arena, const gp_series_layout *layout,
                     const gp_calendar_issue *issue, int slot);

/* Gives a block a solution to print. */
void gp_block_solve(gp_block *block, gp_arena *arena, const gp_series_layout *layout,
                    gp_answer_owed answer);

/* Says which later issue will print the solution of an earlier one's puzzle. */
const char *gp_block_promise(gp_arena *arena, const gp_series_layout *layout,
                             gp_answer_owed answer);

/* One of the layout's puzzles on a day with long words, to measure by. */
gp_block gp_block_sample(gp_arena *arena, const gp_series_layout *layout, const gp_day *day,
                         int slot);

/* It has only the order's size, variant and level. */
gp_record gp_blank_record(const gp_order *order);

/* Fails at the node if its text has a placeholder that blocks do not fill. */
gp_status gp_block_check_placeholders(const gp_node *node, gp_error *error);

#endif
