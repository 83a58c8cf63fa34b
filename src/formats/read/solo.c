/* An ID is PARAMETERS:GIVENS[,REGIONS][,CAGES,SUMS]. The parameters are a box's shape, or a size
 * and j for jigsaw; x adds the diagonals and k the cages. In a list of numbers, a letter stands for
 * that many empty cells. Regions and cages list the inner edges, the upright ones row by row and
 * then the level ones column by column: each letter is that many open edges, then a wall. */
#include "formats/read/solo.h"

#include "formats/read/stated.h"

#include <stdlib.h>
#include <string.h>

static bool is_letter(char character)
{
    return character >= 'a' && character <= 'z';
}

static bool read_numbers(int *numbers, const char **text, int size)
{
    int cell = 0;
    memset(numbers, 0, GP_MAX_CELLS * sizeof *numbers);
    while (**text && **text != ',') {
        if (is_letter(**text) || **text == '_') {
            cell += **text == '_' ? 0 : **text - 'a' + 1;
            ++*text;
            continue;
        }
        char *end;
        long number = strtol(*text, &end, 10);
        if (end == *text || number < 1 || number > UINT8_MAX || cell >= size * size)
            return false;
        numbers[cell++] = (int)number;
        *text = end;
    }
    return cell == size * size;
}

static void open_edge(int *labels, int edge, int size)
{
    int line = edge / (size - 1);
    int along = edge % (size - 1);
    int first = line < size ? line * size + along : along * size + line - size;
    gp_join_labels(labels, size * size, first, first + (line < size ? 1 : size));
}

static bool read_shapes(int *labels, const char **text, int size)
{
    int edge_count = 2 * size * (size - 1);
    int edge = 0;
    if (*(*text)++ != ',')
        return false;
    for (int cell = 0; cell < size * size; cell++)
        labels[cell] = cell;
    for (; is_letter(**text) || **text == '_'; ++*text) {
        bool ends_in_wall = **text != 'z';
        int open = **text == '_' ? 0 : **text - 'a' + ends_in_wall;
        if (edge + open > edge_count)
            return false;
        while (open-- > 0)
            open_edge(labels, edge++, size);
        edge += ends_in_wall;
    }
    return edge == edge_count + 1;
}

static gp_status damaged(gp_entry *entry)
{
    return GP_REFUSE(entry, "this Solo game ID is damaged; copy it again");
}

static gp_status read_cages(gp_entry *entry, const char **text)
{
    const int size = entry->puzzle.rules.size;
    int labels[GP_MAX_CELLS] = {0};
    int sums[GP_MAX_CELLS];
    if (!read_shapes(labels, text, size) || *(*text)++ != ',' || !read_numbers(sums, text, size))
        return damaged(entry);
    return gp_entry_state_cages(entry, labels, sums);
}

static gp_status read_game(gp_entry *entry, int rows, int columns, const char *flags,
                           const char *text)
{
    gp_rules *rules = &entry->puzzle.rules;
    int size = rules->size = rows * columns;
    bool is_jigsaw = strchr(flags, 'j');
    bool has_cages = strchr(flags, 'k');
    /* Such a killer's boxes are read as regions, which is part of its ID. */
    bool has_regions = is_jigsaw || (has_cages && (rows > columns || size == 8));
    bool has_diagonals = strchr(flags, 'x');
    rules->variant =
        gp_variant_with_houses(has_diagonals, false) | gp_variant_implied(has_regions, has_cages);
    entry->states_variant = true;
    if (!has_regions && gp_is_plain_size(size))
        GP_TRY(gp_entry_state_box_sides(entry, rows, columns));
    GP_TRY(gp_check_size(size, rules->variant, &entry->refusal));
    int numbers[GP_MAX_CELLS];
    if (!read_numbers(numbers, &text, size))
        return damaged(entry);
    for (int cell = 0; cell < size * size; cell++) {
        if (numbers[cell] > size)
            return damaged(entry);
        entry->puzzle.givens.cells[cell] = (uint8_t)numbers[cell];
    }
    for (int cell = 0; has_regions && rows > 0 && cell < size * size; cell++)
        numbers[cell] = cell / size / rows * rows + cell % size / columns;
    if (is_jigsaw && !read_shapes(numbers, &text, size))
        return damaged(entry);
    if (has_regions)
        GP_TRY(gp_rules_set_regions(rules, numbers, size * size, &entry->refusal));
    if (has_cages)
        GP_TRY(read_cages(entry, &text));
    return *text ? damaged(entry) : GP_OK;
}

bool gp_read_solo(gp_entry *entry, const char *line)
{
    if (line[0] < '1' || line[0] > '9')
        return false;
    char *rest;
    long rows = strtol(line, &rest, 10);
    long columns = 1;
    if (rest[0] == 'x' && rest[1] >= '1' && rest[1] <= '9')
        columns = strtol(rest + 1, &rest, 10);
    char flags[4] = "";
    size_t flag_count = strspn(rest, "xjk");
    if (flag_count >= sizeof flags || rest[flag_count] != ':' || rows > GP_MAX_SIZE ||
        columns > GP_MAX_SIZE)
        return false;
    memcpy(flags, rest, flag_count);
    const char *text = rest + flag_count + 1;
    if ((columns == 1 && !strchr(flags, 'j')) || !strpbrk(text, "abcdefghijklmnopqrstuvwxyz_") ||
        strpbrk(text, " ."))
        return false;
    read_game(entry, (int)rows, (int)columns, flags, text);
    return true;
}
