#include "grid/geometry.h"

#include "base/memory.h"
#include "grid/pairs.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

static void add_house(gp_geometry *geometry, gp_house_kind kind, gp_cells members)
{
    gp_house *house = &geometry->houses[geometry->house_count++];
    house->kind = kind;
    house->number = house > geometry->houses && house[-1].kind == kind ? house[-1].number + 1 : 0;
    house->members = members;
    house->overlap_count = 0;
}

/* Adds the rectangle with this top left cell, if some grid holds all of it. */
static void add_block(gp_geometry *geometry, gp_house_kind kind, int top, int left, int rows,
                      int columns)
{
    const gp_lattice *lattice = geometry->lattice;
    gp_cells members = {{0}};
    for (int row = top; row < top + rows; row++) {
        for (int column = left; column < left + columns; column++) {
            if (lattice->cells[row][column] == GP_NO_CELL)
                return;
            gp_cells_add(&members, lattice->cells[row][column]);
        }
    }
    add_house(geometry, kind, members);
}

static void add_boxes(gp_geometry *geometry)
{
    for (int top = 0; top < geometry->lattice->side; top += geometry->box_rows) {
        for (int left = 0; left < geometry->lattice->side; left += geometry->box_columns)
            add_block(geometry, GP_HOUSE_BOX, top, left, geometry->box_rows, geometry->box_columns);
    }
}

static void add_regions(gp_geometry *geometry)
{
    for (int region = 0; region < geometry->size; region++)
        add_house(geometry, GP_HOUSE_REGION, (gp_cells){{0}});
    for (int cell = 0; cell < geometry->cell_count; cell++)
        gp_cells_add(&geometry->houses[geometry->rules.region_of[cell]].members, cell);
}

/* Adds the row or column that starts at the spot, if it is one of any grid's. */
static void add_line(gp_geometry *geometry, gp_house_kind kind, int along, int number)
{
    const bool is_row = kind == GP_HOUSE_ROW;
    const int size = geometry->size;
    bool is_wanted = false;
    for (int grid = 0; grid < geometry->lattice->grid_count; grid++) {
        gp_spot corner = geometry->lattice->grids[grid].corner;
        int first = is_row ? corner.row : corner.column;
        if ((is_row ? corner.column : corner.row) != along || number < first ||
            number >= first + size)
            continue;
        is_wanted = true;
        if (number == first)
            *(is_row ? &geometry->lines[grid].rows : &geometry->lines[grid].columns) =
                geometry->house_count;
    }
    if (is_wanted && is_row)
        add_block(geometry, kind, number, along, 1, size);
    else if (is_wanted)
        add_block(geometry, kind, along, number, size, 1);
}

/* Lines that start level with each other come together, which keeps each grid's in one run. */
static void add_lines(gp_geometry *geometry, gp_house_kind kind)
{
    for (int along = 0; along + geometry->size <= geometry->lattice->side; along++) {
        for (int number = 0; number < geometry->lattice->side; number++)
            add_line(geometry, kind, along, number);
    }
}

static void add_diagonals(gp_geometry *geometry, int grid)
{
    int size = geometry->size;
    gp_cells falling = {{0}};
    gp_cells rising = {{0}};
    for (int row = 0; row < size; row++) {
        gp_cells_add(&falling, gp_cell_in_grid(geometry->lattice, grid, row * size + row));
        gp_cells_add(&rising,
                     gp_cell_in_grid(geometry->lattice, grid, row * size + size - 1 - row));
    }
    add_house(geometry, GP_HOUSE_DIAGONAL, falling);
    add_house(geometry, GP_HOUSE_DIAGONAL, rising);
}

static void add_windows(gp_geometry *geometry)
{
    for (int window = 0; window < 4; window++)
        add_block(geometry, GP_HOUSE_WINDOW, 1 + window / 2 * 4, 1 + window % 2 * 4, 3, 3);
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
        cage->cells[cage->cell_count++] = (gp_cell)cell;
        gp_cells_add(&cage->members, cell);
    }
}

/* Quicker than popping them, and a generator builds a geometry for each try. */
static int list_cells(gp_cell *out, const gp_cells *cells, int cell_count)
{
    int count = 0;
    for (int first = 0; first < cell_count; first += 64) {
        for (uint64_t rest = cells->words[first / 64]; rest; rest &= rest - 1)
            out[count++] = (gp_cell)(first + gp_first_bit(rest));
    }
    return count;
}

static void link_cells(gp_geometry *geometry)
{
    for (int index = 0; index < geometry->house_count; index++) {
        gp_house *house = &geometry->houses[index];
        int count = list_cells(house->cells, &house->members, geometry->cell_count);
        for (int position = 0; position < count; position++) {
            int cell = house->cells[position];
            gp_cell_links *links = &geometry->links[cell];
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
        links->peer_count = (uint8_t)list_cells(links->peers, &peers, geometry->cell_count);
        gp_cells_add(&geometry->all_cells, cell);
    }
}

static void list_overlaps(gp_geometry *geometry, int index)
{
    gp_house *house = &geometry->houses[index];
    uint16_t here[GP_MAX_HOUSES];
    uint16_t there[GP_MAX_HOUSES];
    memset(here, 0, (size_t)geometry->house_count * sizeof *here);
    memset(there, 0, (size_t)geometry->house_count * sizeof *there);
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

static gp_geometry *new_geometry(const gp_lattice *lattice)
{
    gp_geometry *geometry = gp_realloc(NULL, 1, sizeof *geometry);
    memset(geometry, 0, offsetof(gp_geometry, houses));
    memset(geometry->links, 0, (size_t)lattice->cell_count * sizeof *geometry->links);
    memset(geometry->peers, 0, (size_t)lattice->cell_count * sizeof *geometry->peers);
    geometry->lattice = lattice;
    geometry->size = lattice->size;
    geometry->cell_count = lattice->cell_count;
    geometry->all_digits = gp_all_digits(lattice->size);
    return geometry;
}

static gp_geometry *build(const gp_rules *rules)
{
    gp_geometry *geometry = new_geometry(gp_lattice_of(rules));
    /* The generator fills a killer's grid before it cuts the cages. */
    gp_traits traits = gp_traits_of(rules->variant & ~(rules->cage_count ? 0U : GP_KILLER));
    geometry->rules = *rules;
    geometry->is_plain = gp_variant_as_named(rules->variant) == GP_CLASSIC;
    geometry->has_only_houses = traits.has_only_houses;
    geometry->digits_interchange = traits.digits_interchange;
    if (rules->has_regions)
        add_regions(geometry);
    else if (gp_rules_box_shape(rules, &geometry->box_rows, &geometry->box_columns))
        add_boxes(geometry);
    geometry->first_column = geometry->house_count;
    add_lines(geometry, GP_HOUSE_COLUMN);
    geometry->first_row = geometry->house_count;
    add_lines(geometry, GP_HOUSE_ROW);
    int plain_count = geometry->house_count;
    for (int grid = 0; traits.has_diagonals && grid < geometry->lattice->grid_count; grid++)
        add_diagonals(geometry, grid);
    if (traits.has_windows)
        add_windows(geometry);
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

int gp_house_number_in(const gp_geometry *geometry, int house, int grid)
{
    const gp_house *own = &geometry->houses[house];
    gp_spot spot = geometry->lattice->spots[own->cells[0]];
    gp_spot corner = geometry->lattice->grids[grid].corner;
    switch (own->kind) {
    case GP_HOUSE_BOX: /* as many boxes stand side by side as each has rows */
        return spot.row - corner.row + (spot.column - corner.column) / geometry->box_columns;
    case GP_HOUSE_COLUMN:
        return spot.column;
    case GP_HOUSE_ROW:
        return spot.row;
    case GP_HOUSE_DIAGONAL:
        return own->number % 2;
    default:
        return own->number;
    }
}

gp_name gp_house_name_in(const gp_geometry *geometry, int house, int grid, gp_notation notation)
{
    gp_house_kind kind = geometry->houses[house].kind;
    int number = gp_house_number_in(geometry, house, grid);
    gp_name name;
    if (kind == GP_HOUSE_DIAGONAL)
        snprintf(name.text, sizeof name.text, "the %s diagonal", number ? "rising" : "falling");
    else if (kind == GP_HOUSE_REGION) /* regions have no numbers that a reader could see */
        snprintf(name.text, sizeof name.text, "the region at %.8s",
                 gp_cell_name(geometry->lattice, geometry->houses[house].cells[0], notation).text);
    else if (kind == GP_HOUSE_COLUMN && notation == GP_NOTATION_A1)
        snprintf(name.text, sizeof name.text, "column %c", 'A' + number);
    else
        snprintf(name.text, sizeof name.text, "%s %d", gp_house_kind_names[kind], number + 1);
    return name;
}

gp_name gp_house_name(const gp_geometry *geometry, int house, gp_notation notation)
{
    int grid = gp_first_bit(gp_house_grids(geometry, house));
    gp_name name = gp_house_name_in(geometry, house, grid, notation);
    size_t length = strlen(name.text);
    if (geometry->lattice->board)
        snprintf(name.text + length, sizeof name.text - length, " of the %s grid",
                 gp_quarter_names[geometry->lattice->grids[grid].quarter]);
    return name;
}
