#include "logic/wording/phrases.h"

#include "base/text.h"

void gp_say(gp_telling *tell, const char *format, ...)
{
    gp_buffer *out = tell->out;
    if (tell->has_spoken)
        gp_buffer_putc(out, ' ');
    tell->has_spoken = true;
    size_t start = out->length;
    va_list arguments;
    va_start(arguments, format);
    gp_buffer_vprintf(out, format, arguments);
    va_end(arguments);
    char *sentence = out->data + start;
    bool opens_with_word = sentence[0] >= 'a' && sentence[0] <= 'z' && sentence[1] >= 'a';
    if (opens_with_word)
        sentence[0] = (char)(sentence[0] - 'a' + 'A');
}

void gp_say_places(gp_telling *tell, gp_figure figure, int house_count)
{
    gp_say(tell, "The only places for %s in %s are %s.",
           gp_phrase_digits(tell, figure.digits, "and"), gp_phrase_houses(tell, 0, house_count),
           gp_phrase_cells(tell, figure.cells, "and"));
}

void gp_say_eliminations(gp_telling *tell)
{
    const gp_step *step = tell->step;
    gp_digits lost[GP_MAX_CELLS] = {0};
    for (int i = 0; i < step->eliminate_count; i++)
        lost[step->eliminate[i].cell] |= gp_digit_bit(step->eliminate[i].digit);
    gp_buffer list = {0};
    gp_cells waiting = gp_victims_of(step).cells;
    for (int first; (first = gp_cells_pop(&waiting)) >= 0;) {
        gp_cells alike = {0};
        for (int cell = first; cell < tell->board->geometry->cell_count; cell++) {
            if (lost[cell] == lost[first])
                gp_cells_add(&alike, cell);
        }
        waiting = gp_cells_minus(waiting, alike);
        if (list.length)
            gp_buffer_puts(&list, gp_cells_empty(waiting) ? "; and " : "; ");
        gp_buffer_printf(&list, "%s from %s", gp_phrase_digits(tell, lost[first], "and"),
                         gp_phrase_cells(tell, alike, "and"));
    }
    gp_say(tell, "Remove %s.", gp_phrase_keep(tell, &list));
}

const char *gp_phrase_keep(gp_telling *tell, gp_buffer *piece)
{
    return gp_arena_take(&tell->arena, piece);
}

const char *gp_phrase_cell(gp_telling *tell, int cell)
{
    return gp_arena_strdup(&tell->arena,
                           gp_cell_name(tell->board->geometry->lattice, cell, tell->notation).text);
}

const char *gp_phrase_digit(gp_telling *tell, int digit)
{
    return gp_arena_printf(&tell->arena, "%c", gp_digit_symbol(digit));
}

const char *gp_phrase_fact(gp_telling *tell, gp_candidate candidate, bool on)
{
    return gp_arena_printf(&tell->arena, "%s is %s%c", gp_phrase_cell(tell, candidate.cell),
                           on ? "" : "not ", gp_digit_symbol(candidate.digit));
}

const char *gp_phrase_any_house(gp_telling *tell, int house)
{
    const gp_geometry *geometry = tell->board->geometry;
    gp_name name =
        gp_is_one_bit(tell->grids) && tell->grids & gp_house_grids(geometry, house)
            ? gp_house_name_in(geometry, house, gp_first_bit(tell->grids), tell->notation)
            : gp_house_name(geometry, house, tell->notation);
    return gp_arena_strdup(&tell->arena, name.text);
}

const char *gp_phrase_grids(gp_telling *tell)
{
    const gp_lattice *lattice = tell->board->geometry->lattice;
    const size_t count = (size_t)gp_bit_count(tell->grids);
    gp_buffer list = {0};
    size_t i = 0;
    for (unsigned rest = tell->grids; rest; rest &= rest - 1) {
        gp_buffer_separate(&list, i++, count, "and");
        gp_buffer_puts(&list, gp_quarter_names[lattice->grids[gp_first_bit(rest)].quarter]);
    }
    return gp_arena_printf(&tell->arena, "the %s grid%s", gp_phrase_keep(tell, &list),
                           gp_plural((int64_t)count));
}

const char *gp_phrase_house(gp_telling *tell, int index)
{
    return gp_phrase_any_house(tell, tell->step->houses[index]);
}

static const char *list_cells(gp_telling *tell, gp_cells cells, const char *conjunction,
                              bool with_options)
{
    gp_buffer list = {0};
    size_t count = (size_t)gp_cells_count(cells);
    for (size_t i = 0; i < count; i++) {
        int cell = gp_cells_pop(&cells);
        gp_buffer_separate(&list, i, count, conjunction);
        gp_buffer_puts(&list, gp_phrase_cell(tell, cell));
        if (with_options)
            gp_buffer_printf(&list, " (%s)",
                             gp_phrase_digits(tell, tell->board->candidates[cell], "or"));
    }
    return gp_phrase_keep(tell, &list);
}

const char *gp_phrase_cells(gp_telling *tell, gp_cells cells, const char *conjunction)
{
    return list_cells(tell, cells, conjunction, false);
}

const char *gp_phrase_options(gp_telling *tell, gp_cells cells)
{
    return list_cells(tell, cells, "and", true);
}

const char *gp_phrase_digits(gp_telling *tell, gp_digits digits, const char *conjunction)
{
    gp_buffer list = {0};
    size_t count = (size_t)gp_bit_count(digits);
    for (size_t i = 0; i < count; i++) {
        gp_buffer_separate(&list, i, count, conjunction);
        gp_buffer_putc(&list, gp_digit_symbol(gp_digits_pop(&digits)));
    }
    return gp_phrase_keep(tell, &list);
}

const char *gp_phrase_candidates(gp_telling *tell, const gp_candidate *candidates, int count,
                                 const char *conjunction)
{
    gp_figure figure = gp_figure_of(candidates, count);
    if (gp_is_one_bit(figure.digits) || gp_cells_count(figure.cells) == 1)
        return gp_arena_printf(&tell->arena, "%s in %s",
                               gp_phrase_digits(tell, figure.digits, conjunction),
                               gp_phrase_cells(tell, figure.cells, conjunction));
    gp_buffer list = {0};
    for (int i = 0; i < count; i++) {
        gp_buffer_separate(&list, (size_t)i, (size_t)count, conjunction);
        gp_buffer_printf(&list, "%c in %s", gp_digit_symbol(candidates[i].digit),
                         gp_phrase_cell(tell, candidates[i].cell));
    }
    return gp_phrase_keep(tell, &list);
}

const char *gp_phrase_any_houses(gp_telling *tell, const uint8_t *houses, int count)
{
    static const char *const plurals[] = {
        [GP_HOUSE_BOX] = "boxes", [GP_HOUSE_COLUMN] = "columns", [GP_HOUSE_ROW] = "rows"};
    if (count == 1)
        return gp_phrase_any_house(tell, houses[0]);
    const gp_geometry *geometry = tell->board->geometry;
    gp_cells in_order = {0};
    unsigned grids = ~0U;
    for (int i = 0; i < count; i++) {
        gp_cells_add(&in_order, houses[i]);
        grids &= gp_house_grids(geometry, houses[i]);
    }
    gp_buffer list = {0};
    gp_buffer_printf(&list, "%s ", plurals[geometry->houses[houses[0]].kind]);
    for (size_t i = 0; i < (size_t)count; i++) {
        gp_name name = gp_house_name_in(geometry, gp_cells_pop(&in_order), gp_first_bit(grids),
                                        tell->notation);
        gp_buffer_separate(&list, i, (size_t)count, "and");
        gp_buffer_puts(&list, strrchr(name.text, ' ') + 1);
    }
    return gp_phrase_keep(tell, &list);
}

const char *gp_phrase_houses(gp_telling *tell, int first, int count)
{
    return gp_phrase_any_houses(tell, tell->step->houses + first, count);
}

const char *gp_phrase_each_house(gp_telling *tell)
{
    gp_buffer list = {0};
    for (int i = 0; i < tell->step->house_count; i++) {
        gp_buffer_separate(&list, (size_t)i, (size_t)tell->step->house_count, "and");
        gp_buffer_puts(&list, gp_phrase_house(tell, i));
    }
    return gp_phrase_keep(tell, &list);
}

const char *gp_phrase_count(int count)
{
    static const char *const words[] = {"no",   "one", "two",   "three", "four",
                                        "five", "six", "seven", "eight", "nine"};
    return words[count];
}
