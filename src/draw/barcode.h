/* Codes for machines to read, encoded by zint and drawn as black shapes. */
#ifndef GP_DRAW_BARCODE_H
#define GP_DRAW_BARCODE_H

#include "draw/picture.h"

/* The EAN-13 of a valid ISBN, of 13 digits or 10 with any hyphens, with the ISBN over the bars and
 * their digits under them. `room`, which should be white, includes the clear margins. */
void gp_draw_isbn_barcode(gp_picture *picture, const char *isbn, gp_family *family, gp_rect room);

/* The clear modules that a QR code needs on each side. */
#define GP_QR_MARGIN 4
#define GP_LEAST_QR_MODULE 1.15 /* in points: phones want 0.4 mm */

/* The modules across the QR code of a UTF-8 text, with its margins. Fails if the text is empty or
 * too long. */
gp_status gp_qr_modules(int *out, const char *text, gp_error *error);

/* Fills `room` with the code, on a white ground that includes its margins. */
gp_status gp_draw_qr(gp_picture *picture, const char *text, gp_square room, gp_error *error);

#endif
