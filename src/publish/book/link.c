#include "publish/book/link.h"

#include "base/text.h"
#include "draw/barcode.h"
#include "formats/link.h"
#include "publish/variant_words.h"

#include <math.h>

#define SMALLEST_CODE (16 * GP_MM)

gp_status gp_puzzle_link(const char **out, gp_arena *arena, const gp_layout *layout,
                         const gp_book_puzzle *puzzle, gp_error *error)
{
    const gp_puzzle *own = &puzzle->record->puzzle;
    if (*layout->link) {
        const gp_grid_text givens = gp_grid_string(&own->givens, gp_lattice_of(&own->rules));
        *out = gp_fill(arena, layout->link,
                       GP_PLACEHOLDERS({"id", .text = puzzle->record->identity.id},
                                       {"number", .number = puzzle->number},
                                       {"puzzle", .text = givens.text}));
        return GP_OK;
    }
    gp_buffer address = {0};
    /* The book has the rules, and they would make the code a fifth larger. With none at all,
     * SudokuPad sends its player to look for a video. */
    const char *name = gp_wording_variant(arena, layout->wording, own->rules.variant);
    gp_status status =
        gp_sudokupad_link(&address, puzzle->record, (gp_player_extras){.rules = name}, error);
    *out = gp_arena_take(arena, &address);
    if (status != GP_OK)
        gp_error_append(error,
                        ", and puzzle %d is one; give `link` an address of your own, "
                        "or take qr out of `labels`",
                        puzzle->number);
    return status;
}

gp_status gp_links_measure(gp_manuscript *book, gp_error *error)
{
    const gp_layout *layout = &book->layout;
    if (!layout->labels[GP_LABEL_QR])
        return GP_OK;
    gp_arena arena = {0};
    int most_modules = 0;
    gp_status status = GP_OK;
    for (size_t i = 0; i < book->content.puzzles.count && status == GP_OK; i++) {
        const char *address = "";
        int modules = 0;
        status = gp_puzzle_link(&address, &arena, layout, &book->content.puzzles.items[i], error);
        if (status == GP_OK)
            status = gp_qr_modules(&modules, address, error);
        most_modules = modules > most_modules ? modules : most_modules;
    }
    book->qr_side = fmax(SMALLEST_CODE, most_modules * GP_LEAST_QR_MODULE);
    gp_arena_free(&arena);
    const bool is_stated = gp_node_find(layout->document->root, "link");
    return status == GP_OK
               ? GP_OK
               : gp_node_blame(gp_layout_node(layout, is_stated ? "link" : "labels", NULL), error);
}
