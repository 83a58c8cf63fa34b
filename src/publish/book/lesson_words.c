/* Words a lesson's figure from the wording's group "examples", in the book's language. */
#include "publish/book/lesson.h"

#include "draw/step_focus.h"
#include "logic/wording/wording.h"

typedef struct writer {
    gp_arena *arena;
    const gp_manuscript *book;
    const gp_lesson *lesson;
} writer;

/* Adds an item to a list such as "2, 5 and 7". */
static const char *add_item(const writer *words, const char *list, const char *item, bool is_last)
{
    if (!*list)
        return item;
    if (!is_last)
        return gp_arena_printf(words->arena, "%s, %s", list, item);
    return gp_phrase(words->arena, words->book, "examples", "and",
                     GP_PLACEHOLDERS({"list", .text = list}, {"last", .text = item}));
}

static const char *list_digits(const writer *words, gp_digits digits)
{
    const char *list = "";
    for (int digit; (digit = gp_digits_pop(&digits));)
        list = add_item(words, list,
                        gp_symbol_text(words->arena, words->book, words->lesson->puzzle, digit),
                        !digits);
    return list;
}

static const char *list_cells(const writer *words, gp_cells cells)
{
    const gp_spot *spots = words->lesson->board.geometry->lattice->spots;
    const char *list = "";
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;) {
        const char *name = gp_phrase(words->arena, words->book, "examples", "cell",
                                     GP_PLACEHOLDERS({"row", .number = spots[cell].row + 1},
                                                     {"column", .number = spots[cell].column + 1}));
        list = add_item(words, list, name, gp_cells_empty(cells));
    }
    return list;
}

static const char *list_lines(const writer *words)
{
    const gp_step *step = &words->lesson->step;
    const bool is_in_lines = gp_technique_get(step->technique)->words->column_example;
    const gp_geometry *geometry = words->lesson->board.geometry;
    unsigned numbers = 0; /* a set of them, which puts them in order */
    for (int i = 0; is_in_lines && i < step->house_count / 2; i++)
        numbers |= 1U << gp_house_number_in(geometry, step->houses[i], 0);
    const char *list = "";
    for (; numbers; numbers &= numbers - 1)
        list = add_item(words, list, gp_arena_printf(words->arena, "%d", gp_first_bit(numbers) + 1),
                        gp_is_one_bit(numbers));
    return list;
}

static const char *example_key(const gp_lesson *lesson)
{
    const gp_step *step = &lesson->step;
    const gp_technique_words *own = gp_technique_get(step->technique)->words;
    const gp_house *houses = lesson->board.geometry->houses;
    bool in_columns = own->column_example && houses[step->houses[0]].kind == GP_HOUSE_COLUMN;
    return in_columns ? own->column_example : own->example;
}

static int total_of(const gp_lesson *lesson, gp_cells cells)
{
    const gp_step *step = &lesson->step;
    if (step->technique == GP_CAGE_COMBINATION)
        return lesson->board.geometry->cages[step->cages[0]].sum;
    int total = 0;
    for (int cell; (cell = gp_cells_pop(&cells)) >= 0;)
        total += lesson->puzzle->record->solution.cells[cell];
    return total;
}

static gp_digits link_digit(const gp_step *step, int index)
{
    return index < step->link_count ? gp_digit_bit(step->links[index].to.digit) : 0;
}

static const char *describe(const writer *words)
{
    const gp_step *step = &words->lesson->step;
    /* The figure is named by its core if it has one, and a chain by its start. */
    const bool is_chain = step->link_count && !step->part_count;
    const gp_candidate *named = is_chain ? &step->links[0].from : step->pattern;
    const int count = is_chain ? 1 : step->core_count ? step->core_count : step->pattern_count;
    const gp_figure figure = gp_figure_of(named, count);
    const gp_digits removed = step->eliminate_count ? gp_digit_bit(step->eliminate[0].digit) : 0;
    return gp_phrase(words->arena, words->book, "examples", example_key(words->lesson),
                     GP_PLACEHOLDERS({"digits", .text = list_digits(words, figure.digits)},
                                     {"xy", .text = list_digits(words, figure.digits & ~removed)},
                                     {"x", .text = list_digits(words, link_digit(step, 0))},
                                     {"y", .text = list_digits(words, link_digit(step, 1))},
                                     {"z", .text = list_digits(words, removed)},
                                     {"cells", .text = list_cells(words, figure.cells)},
                                     {"lines", .text = list_lines(words)},
                                     {"total", .number = total_of(words->lesson, figure.cells)}));
}

static const char *conclude(const writer *words)
{
    const gp_step *step = &words->lesson->step;
    const bool places = step->place.digit != 0;
    if (!places && step->eliminate_count > 1)
        return gp_word(words->book, "examples", "crossed_out");
    const gp_candidate result = places ? step->place : step->eliminate[0];
    return gp_result_phrase(words->arena, words->book, words->lesson->puzzle,
                            places ? "place" : "eliminate", result.digit,
                            words->lesson->board.geometry->lattice->spots[result.cell]);
}

/* What the figure does not show: which grids it has, or rules that the argument may need. */
static const char *set_scene(const writer *words)
{
    const gp_lesson *lesson = words->lesson;
    const gp_geometry *geometry = lesson->board.geometry;
    if (geometry->features & (GP_WITH_MOVES | GP_WITH_UNMARKED))
        return gp_variant_phrase(words->arena, words->book, lesson->puzzle);
    const char *list = "";
    unsigned grids =
        geometry->lattice->board ? gp_grids_in_focus(&lesson->board, &lesson->step) : 0;
    for (; grids; grids &= grids - 1)
        list = gp_join(
            words->arena, list, " + ",
            gp_wording_grid(words->book->layout.wording, geometry->lattice, gp_first_bit(grids)));
    return list;
}

const char *gp_lesson_words(gp_arena *arena, const gp_manuscript *book, const gp_lesson *lesson)
{
    const writer words = {arena, book, lesson};
    const char *history = lesson->has_history ? gp_word(book, "examples", "history") : "";
    const char *argument = gp_join(arena, history, " ", describe(&words));
    return gp_arena_printf(arena, "%s\n%s", gp_join(arena, set_scene(&words), ". ", argument),
                           conclude(&words));
}
