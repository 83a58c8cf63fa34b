/* Every move in view draws a player's attention, the faster the easier it is to see, and the first
 * to have drawn enough is made. So each move takes the time that it would on average, and one play
 * stands for many random ones. With no move in view, a player takes the next useful step of the
 * climb that rated the puzzle, and so never has to search for chains again. */
#include "logic/player.h"

#include "logic/sight.h"

enum {
    ENOUGH_ATTENTION = GP_BOX_EASE * GP_LABOUR_UNIT,
    /* These two bound a search when there is little or nothing to see. */
    LONGEST_WAIT = 8 * GP_LABOUR_UNIT,
    BASE_EASE = 150,
    HIDDEN_SINGLE_RATING = 15,
    KEY_UNIT = 1 << 12, /* more than any turn or count of moves */
};

typedef struct habits {
    gp_sight sight;
    int follow_up; /* the head start, in ticks, of a move that a placement opens for its digit */
} habits;

/* Two ways of playing. Their mean also evens out the luck of which move comes first. */
static const habits panel[] = {
    {{.line_ease = 800, .pointing_ease = 550, .naked_ease = 1000}, .follow_up = 50},
    {{.line_ease = 1400, .pointing_ease = 300, .naked_ease = 2000}, .follow_up = 25},
};

typedef struct guide {
    GP_LIST(gp_step) hard_steps;
    gp_arena arena;
} guide;

typedef struct player {
    const habits *habits;
    const guide *guide;
    gp_labour *labour; /* summed over the panel */
    gp_scene *scene;
    size_t steps_read;
    int last_digit;
    int attention[GP_MAX_CELLS], ease[GP_MAX_CELLS]; /* of each cell's move, so far */
} player;

static bool keep_hard_step(gp_step_sink *sink, const gp_step *step)
{
    guide *climb = sink->context;
    if (gp_technique_get(step->technique)->kind != GP_KIND_SINGLE) {
        gp_step copy = gp_step_copy(&climb->arena, step);
        GP_PUSH(&climb->hard_steps, copy);
    }
    return true;
}

/* A search lasts for the wait, and longer when all that is in view comes to little. */
static void pay_for_search(player *play, const gp_view *view, int wait)
{
    int ease = BASE_EASE;
    for (int i = 0; i < view->move_count; i++)
        ease += view->moves[i].ease;
    int64_t ticks = wait + ENOUGH_ATTENTION / ease;
    play->labour->search += ticks * play->scene->empty_count;
    play->labour->notes += ticks * view->near_misses;
}

/* The ticks until the move has drawn enough attention. */
static int wait_for(player *play, const gp_move *move)
{
    int cell = move->place.cell;
    /* Without a branch, which could not be predicted. */
    int is_opened = (move->place.digit == play->last_digit) & (move->ease > play->ease[cell]);
    play->attention[cell] += is_opened * play->habits->follow_up * (move->ease - play->ease[cell]);
    play->ease[cell] = move->ease;
    return (ENOUGH_ATTENTION - play->attention[cell]) / move->ease;
}

static void make_move(player *play, const gp_view *view)
{
    /* The least of these numbers is the move with the shortest wait, and then the lowest turn. */
    int64_t soonest = INT64_MAX;
    for (int i = 0; i < view->move_count; i++) {
        const gp_move *move = &view->moves[i];
        int64_t key = ((int64_t)wait_for(play, move) * KEY_UNIT + move->turn) * KEY_UNIT + i;
        soonest = key < soonest ? key : soonest;
    }
    const gp_move *first = &view->moves[(uint64_t)soonest % KEY_UNIT];
    int wait = (int)(soonest / KEY_UNIT / KEY_UNIT);
    if (wait < 0)
        wait = 0;
    if (wait > LONGEST_WAIT)
        wait = LONGEST_WAIT;
    for (int i = 0; i < view->move_count; i++)
        play->attention[view->moves[i].place.cell] += wait * view->moves[i].ease;
    pay_for_search(play, view, wait);
    gp_scene_place(play->scene, first->place);
    play->last_digit = first->place.digit;
}

static void pay_for_reasoning(player *play, int rating)
{
    play->labour->reasoning += (rating - HIDDEN_SINGLE_RATING) * GP_LABOUR_UNIT;
}

/* Returns false, at no cost, if the player has done the step's work already. */
static bool take_hard_step(player *play, const gp_step *step)
{
    bool useful = step->place.digit && gp_scene_place(play->scene, step->place);
    for (int i = 0; i < step->eliminate_count; i++)
        useful |= gp_scene_eliminate(play->scene, step->eliminate[i]);
    if (useful)
        pay_for_reasoning(play, step->rating);
    return useful;
}

static bool take_next_hard_step(player *play)
{
    while (play->steps_read < play->guide->hard_steps.count) {
        if (take_hard_step(play, &play->guide->hard_steps.items[play->steps_read++]))
            return true;
    }
    return false;
}

static void play_through(player *play)
{
    const gp_scene *scene = play->scene;
    bool stuck = false; /* several hard steps in a row cost one fruitless search */
    /* The last few cells fill themselves. */
    while (scene->empty_count >= scene->geometry->size) {
        gp_view view;
        gp_scan_scene(&view, scene);
        if (view.move_count) {
            make_move(play, &view);
            stuck = false;
            continue;
        }
        if (!play->steps_read)
            play->labour->impasse += scene->empty_count * GP_LABOUR_UNIT;
        if (!stuck)
            pay_for_search(play, &view, LONGEST_WAIT);
        stuck = true;
        play->last_digit = 0;
        if (!take_next_hard_step(play)) {
            /* Above the scale, each cell that is left is taken to need such a step. */
            for (int i = 0; i < scene->empty_count; i++)
                pay_for_reasoning(play, GP_RATING_ABOVE_SCALE);
            return;
        }
    }
}

gp_labour gp_measure(gp_rating *rating, const gp_puzzle *puzzle)
{
    gp_board start;
    gp_board_init(&start, gp_geometry_acquire(&puzzle->rules), &puzzle->givens);
    gp_board climbed = start;
    guide climb = {0};
    gp_climb(&climbed, GP_RATING_UNLIMITED, rating,
             &(gp_step_sink){.take = keep_hard_step, .context = &climb});
    gp_labour sum = {0};
    int count = (int)GP_COUNT_OF(panel);
    for (int i = 0; i < count; i++) {
        gp_scene scene;
        gp_scene_init(&scene, &start, &panel[i].sight);
        play_through(&(player){&panel[i], &climb, &sum, .scene = &scene});
    }
    gp_geometry_release(start.geometry);
    free(climb.hard_steps.items);
    gp_arena_free(&climb.arena);
    return (gp_labour){.search = sum.search / count,
                       .notes = sum.notes / count,
                       .reasoning = sum.reasoning / count,
                       .blanks = start.empty_count * GP_LABOUR_UNIT,
                       .impasse = sum.impasse / count};
}
