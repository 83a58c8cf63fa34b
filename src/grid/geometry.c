#include "grid/geometry.h"

#include "base/memory.h"
#include "grid/pairs.h"

#include <stdatomic.h>
#include <stdio.h>

/* Which house of a kind holds the cell, or -1 for none. */
static int house_number(const gp_geometry *geometry, gp_house_kind kind, int cell)
{
    int row = cell / geometry->size;
    int column = cell % geometry->size;
    switch (kind) {
    case GP_HOUSE_BOX:
        return row / geometry->box_rows * geometry->box_rows + column / geometry->box_columns;
    case GP_HOUSE_REGION:
        return geometry->rules.region_of[cell];
    case GP_HOUSE_COLUMN:
        return column;
    case GP_HOUSE_ROW:
        return row;
    case GP_HOUSE_WINDOW:
        return row % 4 && column % 4 ? row / 4 * 2 + column / 4 : -1;
    default:
        return -1;
    }
}

static gp_house *new_house(gp_geometry *geometry, gp_house_kind kind, int number)
{
    gp_house *house = &geometry->houses[geometry->house_count++];
    house->kind = kind;
    house->number = number;
    return house;
}

static void add_houses(gp_geometry *geometry, gp_house_kind kind, int count)
{
    gp_house *first = &geometry->houses[geometry->house_count];
    for (int number = 0; number < count; number++)
        new_house(geometry, kind, number);
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int number = house_number(geometry, kind, cell);
        if (number >= 0)
            gp_cells_add(&first[number].members, cell);
    }
}

static void add_diagonals(gp_geometry *geometry)
{
    int size = geometry->size;
    gp_house *falling = new_house(geometry, GP_HOUSE_DIAGONAL, 0);
    gp_house *rising = new_house(geometry, GP_HOUSE_DIAGONAL, 1);
    for (int row = 0; row < size; row++) {
        gp_cells_add(&falling->members, row * size + row);
        gp_cells_add(&rising->members, row * size + size - 1 - row);
    }
}

static void add_cages(gp_geometry *geometry)
{
    const gp_rules *rules = &geometry->rules;
    geometry->cage_count = rules->cage_count;
    geometry->features |= rules->cage_count ? GP_WITH_CAGES : 0U;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        uint8_t number = rules->cage_count ? rules->cage_of[cell] : GP_NO_CAGE;
        geometry->links[cell].cage = number;
        if (number == GP_NO_CAGE)
            continue;
        gp_cage *cage = &geometry->cages[number];
        cage->sum = rules->cage_sums[number];
        cage->cells[cage->cell_count++] = (uint8_t)cell;
        gp_cells_add(&cage->members, cell);
    }
}

static void link_cells(gp_geometry *geometry)
{
    for (int index = 0; index < geometry->house_count; index++) {
        gp_house *house = &geometry->houses[index];
        gp_cells rest = house->members;
        for (int position = 0, cell; (cell = gp_cells_pop(&rest)) >= 0; position++) {
            gp_cell_links *links = &geometry->links[cell];
            house->cells[position] = (uint8_t)cell;
            links->houses[links->house_count] = (uint8_t)index;
            links->positions[links->house_count++] = (uint8_t)position;
            geometry->peers[cell] = gp_cells_or(geometry->peers[cell], house->members);
        }
    }
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        gp_cell_links *links = &geometry->links[cell];
        gp_cells peers = geometry->peers[cell];
        if (links->cage != GP_NO_CAGE)
            peers = gp_cells_or(peers, geometry->cages[links->cage].members);
        gp_cells_remove(&peers, cell);
        geometry->peers[cell] = peers;
        for (int peer; (peer = gp_cells_pop(&peers)) >= 0;)
            links->peers[links->peer_count++] = (uint8_t)peer;
        gp_cells_add(&geometry->all_cells, cell);
    }
}

static void list_overlaps(gp_geometry *geometry, int index)
{
    gp_house *house = &geometry->houses[index];
    uint16_t here[GP_MAX_HOUSES] = {0};
    uint16_t there[GP_MAX_HOUSES] = {0};
    for (int position = 0; position < geometry->size; position++) {
        const gp_cell_links *links = &geometry->links[house->cells[position]];
        for (int i = 0; i < links->house_count; i++) {
            here[links->houses[i]] |= (uint16_t)(1U << position);
            there[links->houses[i]] |= (uint16_t)(1U << links->positions[i]);
        }
    }
    for (int other = 0; other < geometry->house_count; other++) {
        if ((here[other] & (here[other] - 1)) && other != index)
            house->overlaps[house->overlap_count++] =
                (gp_overlap){(uint16_t)other, here[other], there[other]};
    }
}

static gp_geometry *build(const gp_rules *rules)
{
    gp_geometry *geometry = gp_alloc(1, sizeof *geometry);
    /* The generator fills a killer's grid before it cuts the cages. */
    gp_traits traits = gp_traits_of(rules->variant & ~(rules->cage_count ? 0U : GP_KILLER));
    int size = rules->size;
    geometry->rules = *rules;
    geometry->is_plain = rules->variant == GP_CLASSIC;
    geometry->has_only_houses = traits.has_only_houses;
    geometry->digits_interchange = traits.digits_interchange;
    geometry->size = size;
    geometry->cell_count = size * size;
    geometry->all_digits = gp_all_digits(size);
    if (rules->has_regions)
        add_houses(geometry, GP_HOUSE_REGION, size);
    else if (gp_box_shape(size, &geometry->box_rows, &geometry->box_columns))
        add_houses(geometry, GP_HOUSE_BOX, size);
    geometry->first_column = geometry->house_count;
    add_houses(geometry, GP_HOUSE_COLUMN, size);
    geometry->first_row = geometry->house_count;
    add_houses(geometry, GP_HOUSE_ROW, size);
    int plain_count = geometry->house_count;
    if (traits.has_diagonals)
        add_diagonals(geometry);
    if (traits.has_windows)
        add_houses(geometry, GP_HOUSE_WINDOW, 4);
    geometry->has_plain_houses = geometry->has_only_houses && geometry->house_count == plain_count;
    add_cages(geometry);
    gp_compile_moves(geometry);
    link_cells(geometry);
    gp_compile_marks(geometry);
    for (int house = 0; house < geometry->house_count; house++)
        list_overlaps(geometry, house);
    return geometry;
}

static void destroy(const gp_geometry *geometry)
{
    free(geometry->marking);
    free((gp_geometry *)geometry);
}

static bool is_shared(const gp_rules *rules)
{
    return !rules->has_regions && !rules->cage_count && !rules->mark_count && !rules->partly_marked;
}

/* A list that only grows at its end, where each link is written once, by whichever thread finishes
 * building first. */
typedef struct shared_link {
    const gp_geometry *geometry;
    _Atomic(struct shared_link *) next;
} shared_link;

static shared_link *follow(_Atomic(shared_link *) *slot, const gp_rules *rules)
{
    shared_link *known = atomic_load(slot);
    if (known)
        return known;
    shared_link *built = gp_alloc(1, sizeof *built);
    built->geometry = build(rules);
    if (atomic_compare_exchange_strong(slot, &known, built))
        return built;
    destroy(built->geometry);
    free(built);
    return known;
}

const gp_geometry *gp_geometry_acquire(const gp_rules *rules)
{
    static _Atomic(shared_link *) shared[GP_MAX_SIZE + 1];
    if (!is_shared(rules))
        return build(rules);
    shared_link *link = follow(&shared[rules->size], rules);
    while (link->geometry->rules.variant != rules->variant)
        link = follow(&link->next, rules);
    return link->geometry;
}

void gp_geometry_release(const gp_geometry *geometry)
{
    if (geometry && !is_shared(&geometry->rules))
        destroy(geometry);
}

const char *const gp_house_kind_names[] = {
    [GP_HOUSE_BOX] = "box", [GP_HOUSE_REGION] = "region",     [GP_HOUSE_COLUMN] = "column",
    [GP_HOUSE_ROW] = "row", [GP_HOUSE_DIAGONAL] = "diagonal", [GP_HOUSE_WINDOW] = "window",
};

gp_name gp_house_name(const gp_geometry *geometry, int house, gp_notation notation)
{
    gp_house_kind kind = geometry->houses[house].kind;
    int number = geometry->houses[house].number;
    gp_name name;
    if (kind == GP_HOUSE_DIAGONAL)
        snprintf(name.text, sizeof name.text, "the %s diagonal", number ? "rising" : "falling");
    else if (kind == GP_HOUSE_REGION) /* regions have no numbers that a reader could see */
        snprintf(name.text, sizeof name.text, "the region at %.8s",
                 gp_cell_name(geometry->size, geometry->houses[house].cells[0], notation).text);
    else if (kind == GP_HOUSE_COLUMN && notation == GP_NOTATION_A1)
        snprintf(name.text, sizeof name.text, "column %c", 'A' + number);
    else
        snprintf(name.text, sizeof name.text, "%s %d", gp_house_kind_names[kind], number + 1);
    return name;
}
