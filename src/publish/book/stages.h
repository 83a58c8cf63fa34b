/* A book in stages, each of which is held until something that it follows from changes:
 *
 *     gp_book_open(), gp_book_revise()   the layout, from a file or from memory
 *     gp_book_choose()                   its puzzles, which are not claimed
 *     gp_book_lay_out()                  its plan
 *     gp_plan_paint()                    any page, in any order, or gp_book_paint_cover()
 *
 * gp_book_build() runs whichever are missing, so it prints the puzzles that were previewed. A book
 * belongs to one thread at a time. */
#ifndef GP_PUBLISH_BOOK_STAGES_H
#define GP_PUBLISH_BOOK_STAGES_H

#include "config/fault.h"
#include "editions/supply.h"
#include "publish/book/book.h"
#include "publish/book/cover.h"
#include "publish/book/plan.h"

struct gp_book {
    const char *typed; /* the layout's path or the template's name */
    bool is_built_in;
    const gp_reporter *reporter;
    gp_levels levels;
    gp_manuscript manuscript;

    gp_supply supply;
    gp_demand *demands;
    bool has_choice;
    int choices;          /* how many have been made */
    uint64_t fingerprint; /* of the layout that the choice was made for */
    gp_layout chosen_for; /* that layout once it is revised, since the choice points into it */
    gp_arena choice_arena;
    gp_favourites favourites; /* of the last choice that was previewed */
    uint64_t favoured_by;     /* the fingerprint that they suit */
    gp_spurned spurned;

    bool has_plan;
    gp_plan plan;
    gp_plan solutions; /* empty unless they have a file of their own */
    gp_arena arena;
};

/* A book for the layout at `path`, which is not read. Revise it next. */
gp_book *gp_book_new(const char *path, const gp_reporter *reporter);

/* Takes `text` as what the layout's file holds. After a failure, only revise or free the book, or
 * ask for its faults. */
gp_status gp_book_revise(gp_book *book, const char *text, size_t length, gp_error *error);

/* Keeps the last choice if only the look has changed and the ledger still allows it. Otherwise it
 * chooses again, reusing its favourites and whatever it has generated. It writes nothing, and keeps
 * no hold on the store. */
gp_status gp_book_choose(gp_book *book, const gp_book_options *options, gp_error *error);

/* Straight after gp_book_choose(): replaces a puzzle that is not yet the edition's. */
gp_status gp_book_swap(gp_book *book, size_t index, uint64_t seed, gp_error *error);

gp_status gp_book_lay_out(gp_book *book, gp_error *error);

/* Whether it means to have one: a print shop needs it, or the layout describes it. */
bool gp_book_has_cover(const gp_book *book);

/* Appends the cover, and gives its measures. */
gp_status gp_book_paint_cover(gp_picture *picture, gp_wrap *wrap, const gp_book *book,
                              gp_error *error);

/* Adds the failure of any stage. */
void gp_book_blame(gp_faults *faults, const gp_book *book, const gp_error *error);

#endif
