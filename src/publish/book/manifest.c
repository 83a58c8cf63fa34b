#include "publish/book/manifest.h"

#include "formats/json.h"
#include "publish/book/link.h"
#include "publish/book/symbols.h"

#define PLACES 3

static void write_link(gp_json *json, const gp_layout *layout, const gp_book_puzzle *puzzle)
{
    gp_arena arena = {0};
    const char *address;
    if (gp_puzzle_link(&address, &arena, layout, puzzle, NULL) == GP_OK)
        gp_json_string(json, "link", address);
    gp_arena_free(&arena);
}

static void write_grid(gp_json *json, const gp_plan *plan, int number, int index)
{
    static const char *const roles[GP_ROLE_COUNT] = {"puzzle", "hint", "solution"};
    const gp_page *page = &plan->pages.items[number - 1];
    const gp_book_puzzle *puzzle = &plan->book->content.puzzles.items[page->puzzles[index]];
    const gp_lattice *lattice = gp_lattice_of(&puzzle->record->puzzle.rules);
    const gp_grid_view view = gp_role_view(plan->book, puzzle, page->sheet->role);
    gp_square frame = gp_grid_frame(&view, &plan->book->styles[puzzle->section],
                                    gp_plan_room(plan, number, index));
    gp_json_begin_object(json, NULL);
    gp_json_integer(json, "number", puzzle->number);
    gp_json_string(json, "role", roles[page->sheet->role]);
    gp_json_integer(json, "section", (int64_t)puzzle->section + 1);
    gp_json_string(json, "heading", gp_section_heading(&plan->book->layout, puzzle->section));
    gp_json_integer(json, "page", number);
    gp_json_decimal(json, "x", frame.x, PLACES);
    gp_json_decimal(json, "y", frame.y, PLACES);
    gp_json_decimal(json, "side", frame.side, PLACES);
    gp_json_record_keys(json, puzzle->record);
    if (plan->book->layout.ladder == GP_LADDER_TEACHING && page->sheet->role == GP_ROLE_PUZZLE)
        gp_json_string(json, "teaches", gp_taught_key(puzzle->record));
    gp_json_symbols(json, plan->book, puzzle);
    if (page->sheet->role == GP_ROLE_PUZZLE && plan->book->layout.labels[GP_LABEL_QR])
        write_link(json, &plan->book->layout, puzzle);
    if (page->sheet->role == GP_ROLE_HINT)
        gp_json_grid(json, "position", &puzzle->hint->digits, lattice);
    if (page->sheet->role == GP_ROLE_HINT && lattice->board)
        gp_json_string(json, "shows", gp_quarter_names[lattice->grids[puzzle->hint->grid].quarter]);
    gp_json_end_object(json);
}

static void write_pages(gp_json *json, const gp_plan *plan)
{
    gp_json_integer(json, "pages", (int64_t)plan->pages.count);
    gp_json_begin_array(json, "grids");
    for (size_t page = 0; page < plan->pages.count; page++)
        for (int i = 0; i < plan->pages.items[page].grid_count; i++)
            write_grid(json, plan, (int)page + 1, i);
    gp_json_end_array(json);
}

void gp_book_manifest(gp_buffer *out, const char *edition, const gp_plan *plan,
                      const gp_plan *solutions, const char *solutions_path)
{
    gp_json json = {.out = out};
    gp_json_begin_object(&json, NULL);
    gp_json_string(&json, "title", plan->book->layout.title);
    gp_json_string(&json, "subtitle", plan->book->layout.subtitle);
    gp_json_string(&json, "edition", edition);
    gp_json_bool(&json, "draft", plan->book->draft);
    write_pages(&json, plan);
    if (solutions) {
        gp_json_begin_object(&json, "solutions");
        gp_json_string(&json, "file", solutions_path);
        write_pages(&json, solutions);
        gp_json_end_object(&json);
    }
    gp_json_end_object(&json);
    if (out->data[out->length - 1] != '\n')
        gp_buffer_putc(out, '\n');
}
