#include "grid/marks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

gp_cells gp_mark_cells(const gp_mark *mark)
{
    gp_cells cells = {{0}};
    for (int i = 0; i < mark->cell_count; i++)
        gp_cells_add(&cells, mark->cells[i]);
    return cells;
}

void gp_mark_reverse(gp_mark *mark)
{
    gp_mark old = *mark;
    for (int i = 0; i < old.cell_count; i++)
        mark->cells[i] = old.cells[old.cell_count - 1 - i];
}

/* The difference between a whole line's cells in turn, or 0 if the mark is no such line. */
static int line_stride(int size, const gp_mark *mark)
{
    if (mark->cell_count < 2)
        return 0;
    int stride = mark->cells[1] - mark->cells[0];
    int start = stride > 0 ? mark->cells[0] : mark->cells[mark->cell_count - 1];
    bool is_line =
        mark->cell_count == size && (abs(stride) == 1 ? start % size == 0 : abs(stride) == size);
    for (int i = 1; i < mark->cell_count; i++)
        is_line &= mark->cells[i] - mark->cells[i - 1] == stride;
    return is_line ? abs(stride) : 0;
}

gp_mark_text gp_mark_name(int size, const gp_mark *mark, gp_notation notation)
{
    const gp_mark_kind *kind = gp_mark_kind_of(mark->kind);
    int first = mark->cells[0];
    int stride = kind->place == GP_BY_LINE ? line_stride(size, mark) : 0;
    gp_mark_text name;
    if (kind->place == GP_ON_EDGE && mark->cell_count == 2)
        snprintf(name.text, sizeof name.text, "the %s between %.8s and %.8s", kind->noun,
                 gp_cell_name(gp_square_lattice(size), first, notation).text,
                 gp_cell_name(gp_square_lattice(size), mark->cells[1], notation).text);
    else if (stride == 1)
        snprintf(name.text, sizeof name.text, "the %s of row %d", kind->noun, first / size + 1);
    else if (stride)
        snprintf(name.text, sizeof name.text, "the %s of column %c", kind->noun,
                 (notation == GP_NOTATION_A1 ? 'A' : '1') + first % size);
    else
        snprintf(name.text, sizeof name.text, "the %s at %.8s", kind->noun,
                 gp_cell_name(gp_square_lattice(size), first, notation).text);
    return name;
}

#define REFUSE(format, ...)                                                                        \
    GP_FAIL(error, GP_INVALID, "%s " format, gp_mark_name(size, mark, GP_NOTATION_RC).text,        \
            __VA_ARGS__)

static gp_status check_touching(int size, const gp_mark *mark, gp_error *error)
{
    bool is_edge = gp_mark_kind_of(mark->kind)->place == GP_ON_EDGE;
    for (int i = 1; i < mark->cell_count; i++) {
        int rows = abs(mark->cells[i] / size - mark->cells[i - 1] / size);
        int columns = abs(mark->cells[i] % size - mark->cells[i - 1] % size);
        if (is_edge && rows + columns != 1)
            return REFUSE("joins cells that do not touch; %s", "they must share a side");
        if (rows > 1 || columns > 1)
            return REFUSE(
                "jumps from %s to %s, which do not touch; list every cell on the way",
                gp_cell_name(gp_square_lattice(size), mark->cells[i - 1], GP_NOTATION_RC).text,
                gp_cell_name(gp_square_lattice(size), mark->cells[i], GP_NOTATION_RC).text);
    }
    return GP_OK;
}

static gp_status check_length(int size, const gp_mark *mark, int count, gp_error *error)
{
    gp_mark_place place = gp_mark_kind_of(mark->kind)->place;
    const int fewest[] = {
        [GP_IN_CELL] = 1, [GP_ON_EDGE] = 2, [GP_ALONG_PATH] = 2, [GP_BY_LINE] = size};
    int most = place == GP_ALONG_PATH ? size : fewest[place];
    if (count > most)
        return REFUSE("is too long: it has %d cells, and can have at most %d", count, most);
    if (count < fewest[place])
        return REFUSE("is too short: it needs %d cells", fewest[place]);
    return GP_OK;
}

/* Whether any digits could make the sum, in a line that nothing else constrains. */
static gp_status check_line(int size, const gp_mark *mark, gp_error *error)
{
    if (!line_stride(size, mark))
        return REFUSE("must list %s", "a whole row or column, in order");
    gp_digits digits[GP_MAX_MARK_CELLS];
    for (int i = 0; i < size; i++)
        digits[i] = gp_all_digits(size);
    gp_mark_kind_of(mark->kind)->narrow(digits, mark, size, NULL, GP_BY_COMBINATIONS);
    return digits[0] ? GP_OK
                     : REFUSE("has an impossible sum: no digits there make %d", mark->value);
}

/* Two marks of one variant on the same cells would repeat, contradict or hide each other. */
static gp_status check_alone(const gp_rules *rules, int index, gp_error *error)
{
    int size = rules->size;
    const gp_mark *mark = &rules->marks[index];
    for (const gp_mark *other = rules->marks; other < mark; other++) {
        int shared = 0;
        while (shared < mark->cell_count &&
               memchr(other->cells, mark->cells[shared], other->cell_count))
            shared++;
        if (shared == mark->cell_count && shared == other->cell_count &&
            gp_mark_variant(other->kind) == gp_mark_variant(mark->kind))
            return REFUSE("is on the same cells as another %s; keep one of them",
                          gp_mark_kind_of(other->kind)->noun);
    }
    return GP_OK;
}

static gp_status check_mark(const gp_rules *rules, int index, int count, gp_error *error)
{
    int size = rules->size;
    const gp_mark *mark = &rules->marks[index];
    gp_variant own = gp_mark_variant(mark->kind);
    if (!(rules->variant & own))
        return REFUSE("is no part of a %s puzzle; set the variant to %s",
                      gp_variant_name(rules->variant).text,
                      gp_variant_key(rules->variant | own).text);
    GP_TRY(check_length(size, mark, count, error));
    for (int i = 1; i < count; i++) {
        if (memchr(mark->cells, mark->cells[i], (size_t)i))
            return REFUSE(
                "lists %s twice; list it once",
                gp_cell_name(gp_square_lattice(size), mark->cells[i], GP_NOTATION_RC).text);
    }
    bool is_line = gp_mark_kind_of(mark->kind)->place == GP_BY_LINE;
    GP_TRY((is_line ? check_line : check_touching)(size, mark, error));
    return check_alone(rules, index, error);
}

static gp_status check_value(int size, const gp_mark *mark, int value, gp_error *error)
{
    if (gp_mark_kind_of(mark->kind)->place != GP_BY_LINE)
        return value == GP_NO_VALUE ? GP_OK : REFUSE("takes no value; remove the %d", value);
    if (value == GP_NO_VALUE)
        return REFUSE("needs %s", "its sum; add \"value\"");
    return value == mark->value ? GP_OK
                                : REFUSE("has an impossible sum: no digits there make %d", value);
}

gp_status gp_rules_add_mark(gp_rules *rules, int kind, const int *cells, int count, int value,
                            gp_error *error)
{
    GP_TRY(gp_check_size(rules->size, rules->variant | gp_mark_variant(kind), error));
    if (rules->mark_count == GP_MAX_MARKS)
        return GP_FAIL(error, GP_INVALID, "a puzzle can have at most %d marks", GP_MAX_MARKS);
    const char *noun = gp_mark_kind_of(kind)->noun;
    if (count == 0)
        return GP_FAIL(error, GP_INVALID, "mark %d, the %s, has no cells; list them",
                       rules->mark_count + 1, noun);
    gp_mark mark = {.kind = (uint8_t)kind, .value = value > 0 ? (uint8_t)value : 0};
    for (int i = 0; i < count && i < GP_MAX_MARK_CELLS; i++) {
        if (cells[i] < 0 || cells[i] >= gp_rules_cell_count(rules))
            return GP_FAIL(error, GP_INVALID,
                           "mark %d, the %s, names cell %d, which is off the grid; cells run from "
                           "0 to %d",
                           rules->mark_count + 1, noun, cells[i], gp_rules_cell_count(rules) - 1);
        mark.cells[mark.cell_count++] = (uint8_t)cells[i];
    }
    GP_TRY(check_value(rules->size, &mark, value, error));
    rules->marks[rules->mark_count] = mark;
    GP_TRY(check_mark(rules, rules->mark_count, count, error));
    rules->mark_count++;
    return GP_OK;
}

gp_status gp_check_marks(const gp_rules *rules, gp_error *error)
{
    int sums = 0;
    for (int i = 0; i < rules->mark_count; i++) {
        GP_TRY(check_mark(rules, i, rules->marks[i].cell_count, error));
        sums += gp_mark_kind_of(rules->marks[i].kind)->narrow != NULL;
    }
    if (sums > GP_MAX_SUM_MARKS)
        return GP_FAIL(error, GP_INVALID, "a puzzle can have at most %d marks that are sums",
                       GP_MAX_SUM_MARKS);
    return GP_OK;
}

gp_status gp_rules_mark_partly(gp_rules *rules, gp_variant variants, gp_error *error)
{
    gp_variant stray = variants & ~gp_traits_of(rules->variant).markable;
    if (stray)
        return GP_FAIL(error, GP_INVALID,
                       "\"all_marked\" means nothing for %s in a %s puzzle; leave it out",
                       gp_variant_key(stray).text, gp_variant_name(rules->variant).text);
    rules->partly_marked |= variants;
    return GP_OK;
}

static int compare_marks(const void *first, const void *second)
{
    const gp_mark *a = first;
    const gp_mark *b = second;
    if (a->kind != b->kind)
        return strcmp(gp_mark_kind_of(a->kind)->key, gp_mark_kind_of(b->kind)->key);
    int order = memcmp(a->cells, b->cells, sizeof a->cells);
    return order ? order : a->cell_count - b->cell_count;
}

void gp_sort_marks(gp_rules *rules)
{
    for (gp_mark *mark = rules->marks; mark < rules->marks + rules->mark_count; mark++) {
        if (!gp_mark_kind_of(mark->kind)->is_directed &&
            mark->cells[0] > mark->cells[mark->cell_count - 1])
            gp_mark_reverse(mark);
    }
    if (rules->mark_count)
        qsort(rules->marks, (size_t)rules->mark_count, sizeof *rules->marks, compare_marks);
}
