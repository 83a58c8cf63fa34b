/* What a person can see in a position without pencil marks, and how easily. */
#ifndef GP_LOGIC_SIGHT_H
#define GP_LOGIC_SIGHT_H

#include "logic/board.h"
#include "search/slots.h"

/* The ease of a hidden single in a box or region, which is the plainest move there is. */
#define GP_BOX_EASE 1000

/* How easily the other moves are seen. None may come to less than 1 in the largest grid. */
typedef struct gp_sight {
    int line_ease;     /* a hidden single in any other house, divided by its empty cells */
    int pointing_ease; /* a hidden single in a box that shows once other boxes point at it */
    int naked_ease; /* a naked single, divided by the square of its fullest house's empty cells */
} gp_sight;

typedef struct gp_move {
    gp_candidate place;
    int ease; /* by the easiest way to see it */
    int turn; /* of two moves that are ready together, the lower is made */
} gp_move;

typedef struct gp_view {
    int near_misses; /* digits with two places in a box, which people stop to check */
    int move_count;
    gp_move moves[GP_MAX_CELLS]; /* at most one for a cell */
} gp_view;

/* A position with one solution, as a player changes it. A 9x9 with plain houses is kept in the
 * slots of search/lane_grid.h, which are quicker to scan, and anything else as a board. */
typedef struct gp_scene {
    const gp_geometry *geometry;
    const gp_sight *sight;
    int empty_count;
    bool is_in_lanes;
    /* The sight's eases by the number of empty cells, which spares two divisions a move. */
    int line_eases[GP_MAX_SIZE], naked_eases[GP_MAX_SIZE];
    union {
        _Alignas(32) uint16_t slots[GP_SLOT_COUNT];
        gp_board board;
    };
} gp_scene;

/* It borrows the sight and the geometry. */
void gp_scene_init(gp_scene *scene, const gp_board *board, const gp_sight *sight);

/* These two return false if the cell is filled, or the candidate gone, already. */
bool gp_scene_place(gp_scene *scene, gp_candidate place);
bool gp_scene_eliminate(gp_scene *scene, gp_candidate victim);

void gp_scan_scene(gp_view *out, const gp_scene *scene);

/* The plain reference, and the vector path for processors that pass gp_cpu_has_avx2(). */
void gp_scan_board(gp_view *out, const gp_board *board, const gp_sight *sight);
void gp_scan_lanes_avx2(gp_view *out, const gp_scene *scene);

#endif
