/* A grid's tray is whatever stands under it beyond a caption: the letters of a word sudoku, lines
 * for the date and time, a QR code, and pictures to cut out. */
#ifndef GP_PUBLISH_BOOK_TRAY_H
#define GP_PUBLISH_BOOK_TRAY_H

#include "publish/book/label.h"

/* If there is one, it holds the caption. */
bool gp_has_tray(const gp_labelled *grid);

/* The height leaves out the pieces, which shrink with the grid. It is INFINITY if the grid is too
 * narrow for its tray. */
double gp_tray_height(const gp_labelled *grid, const char *caption);
void gp_tray_draw(gp_picture *picture, const gp_labelled *grid, const char *caption,
                  gp_square room);

/* The height of a puzzle's pieces, as a share of its side; 0 if it has none. */
double gp_pieces_share(const gp_manuscript *book, const gp_book_puzzle *puzzle);

/* All but the pieces can go in a column of labels beside the grid instead. Without `draws` it only
 * leaves room for the code, which is slow to make. */
void gp_tray_set_in_column(gp_flow *column, const gp_labelled *grid, bool draws);
double gp_tray_column_width(const gp_labelled *grid);

#endif
