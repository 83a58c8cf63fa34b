#include "formats/read/stated.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static gp_status check_same_size(gp_entry *entry, const char *what, int size)
{
    if (size != entry->puzzle.rules.size)
        return GP_REFUSE(entry,
                         "the %s given is %dx%d, which is not the puzzle's size; mend or remove it",
                         what, size, size);
    return GP_OK;
}

gp_status gp_entry_state_solution(gp_entry *entry, const gp_grid *solution, int size)
{
    GP_TRY(check_same_size(entry, "solution", size));
    entry->solution = *solution;
    entry->has_solution = true;
    return GP_OK;
}

gp_status gp_entry_state_progress(gp_entry *entry, const gp_grid *state, int size)
{
    GP_TRY(check_same_size(entry, "position", size));
    for (int cell = 0; cell < GP_MAX_CELLS; cell++) {
        int given = entry->puzzle.givens.cells[cell];
        if (given && state->cells[cell] && state->cells[cell] != given)
            return GP_REFUSE(
                entry, "the position given changes the clue in %s; mend or remove it",
                gp_cell_name(gp_lattice_for(size, entry->shown), cell, GP_NOTATION_RC).text);
        entry->entered.cells[cell] = given ? 0 : state->cells[cell];
    }
    entry->has_entered = true;
    return GP_OK;
}

gp_status gp_entry_state_box(gp_entry *entry, const char *text)
{
    int size;
    gp_variant tall;
    GP_TRY(gp_box_parse(&size, &tall, text, &entry->refusal));
    if (size != entry->puzzle.rules.size || (!tall && entry->shown & GP_TALL_BOXES))
        return GP_REFUSE(entry, "this puzzle does not have %.20s boxes; leave the box out", text);
    entry->shown |= tall;
    return GP_OK;
}

gp_status gp_entry_state_box_sides(gp_entry *entry, int rows, int columns)
{
    char text[32];
    snprintf(text, sizeof text, "%dx%d", rows, columns);
    return gp_entry_state_box(entry, text);
}

gp_status gp_entry_state_regions(gp_entry *entry, const char *text)
{
    int labels[GP_MAX_CELLS];
    int count = 0;
    for (; *text && count < GP_MAX_CELLS; text++) {
        if (!strchr(" ,\n", *text))
            labels[count++] = (unsigned char)*text;
    }
    return gp_rules_set_regions(&entry->puzzle.rules, labels, count, &entry->refusal);
}

gp_status gp_entry_state_cages(gp_entry *entry, const int *labels, const int *sums)
{
    gp_rules *rules = &entry->puzzle.rules;
    for (int head = 0; head < gp_rules_cell_count(rules); head++) {
        int cells[GP_MAX_CELLS];
        int count = 0;
        for (int cell = 0; sums[head] && cell < gp_rules_cell_count(rules); cell++) {
            if (labels[cell] == labels[head])
                cells[count++] = cell;
        }
        if (count > 0)
            GP_TRY(gp_rules_add_cage(rules, sums[head], cells, count, &entry->refusal));
    }
    return GP_OK;
}

void gp_join_labels(int *labels, int count, int cell, int other)
{
    const int kept = labels[cell];
    const int merged = labels[other];
    for (int i = 0; i < count; i++)
        labels[i] = labels[i] == merged ? kept : labels[i];
}

bool gp_is_house(const gp_house *house, const gp_cell_group *group)
{
    gp_cells members = {{0}};
    for (int i = 0; i < group->count; i++)
        gp_cells_add(&members, group->cells[i]);
    return memcmp(&members, &house->members, sizeof members) == 0;
}

void gp_entry_note_unread(gp_entry *entry, const char *what)
{
    gp_text_copy(entry->unread, sizeof entry->unread, what);
}
