#include "draw/barcode.h"

#include "draw/type.h"

#include <math.h>
#include <string.h>
#include <zint.h>

#define QR_LOW_CORRECTION 1
#define QR_MEDIUM_CORRECTION 2
/* In bytes. A longer text makes a code so wide that low correction mends as large a blot. */
#define QR_LONG_TEXT 250

/* An EAN-13's measures, in modules, which are as wide as its thinnest bar. */
#define EAN_WIDTH 95
#define EAN_MARGIN 12
#define EAN_DIGIT 7
#define EAN_GUARD 3
#define EAN_MIDDLE 5
#define EAN_GUARD_DROP 5
#define EAN_LEAST_HEIGHT 70 /* with its two lines of type */
#define EAN_LINE 13         /* the room for one of those */
#define EAN_TYPE 9
#define EAN_NOMINAL_MODULE (0.33 * 72 / 25.4)

/* Returns NULL if the text cannot be encoded. Release it with ZBarcode_Delete(). */
static struct zint_symbol *encode(int symbology, const char *text)
{
    struct zint_symbol *symbol = ZBarcode_Create();
    if (!symbol)
        abort(); /* memory has run out; see base/memory.h */
    symbol->symbology = symbology;
    if (symbology == BARCODE_QRCODE)
        symbol->option_1 = strlen(text) > QR_LONG_TEXT ? QR_LOW_CORRECTION : QR_MEDIUM_CORRECTION;
    if (ZBarcode_Encode(symbol, (const unsigned char *)text, (int)strlen(text)) < ZINT_ERROR)
        return symbol;
    ZBarcode_Delete(symbol);
    return NULL;
}

static bool is_dark(const struct zint_symbol *symbol, int row, int column)
{
    return column < symbol->width && symbol->encoded_data[row][column / 8] >> column % 8 & 1;
}

/* Moves *column to the next dark module, and returns how many stand together there; 0 at the end.
 */
static int next_run(const struct zint_symbol *symbol, int row, int *column)
{
    while (*column < symbol->width && !is_dark(symbol, row, *column))
        ++*column;
    int length = 0;
    while (is_dark(symbol, row, *column + length))
        length++;
    return length;
}

static bool is_guard(int column)
{
    return column < EAN_GUARD || column >= EAN_WIDTH - EAN_GUARD ||
           abs(column - EAN_WIDTH / 2) <= EAN_MIDDLE / 2;
}

/* The first digit stands before the bars, and each of the others under its own. */
static void draw_ean_digits(gp_picture *picture, const gp_type *type, const unsigned char *digits,
                            gp_point start, double module)
{
    for (int i = 0; digits[i]; i++) {
        int guards = i == 0 ? 0 : EAN_GUARD + (i > 6 ? EAN_MIDDLE - 1 : 0);
        double middle = guards + (i - 0.5) * EAN_DIGIT + (i == 0 ? -1 : 0.5);
        gp_draw_text(picture, type, (char[]){(char)digits[i], '\0'}, start.x + middle * module,
                     start.y, GP_ALIGN_CENTRE);
    }
}

void gp_draw_isbn_barcode(gp_picture *picture, const char *isbn, gp_family *family, gp_rect room)
{
    gp_buffer text = {0};
    for (const char *next = isbn; *next; next++)
        if (*next != '-')
            gp_buffer_putc(&text, *next);
    struct zint_symbol *symbol = encode(BARCODE_ISBNX, gp_buffer_text(&text));
    if (!symbol) {
        gp_buffer_free(&text);
        return;
    }
    const double module =
        fmin(1.1 * EAN_NOMINAL_MODULE,
             fmin(room.width / (EAN_WIDTH + 2 * EAN_MARGIN), room.height / EAN_LEAST_HEIGHT));
    const double centre = room.x + room.width / 2;
    const gp_rect bars = {centre - EAN_WIDTH * module / 2, room.y + (EAN_LINE + 1) * module,
                          EAN_WIDTH * module, room.height - (2 * EAN_LINE + 1) * module};
    for (int column = 0, run; (run = next_run(symbol, 0, &column)); column += run)
        gp_path_rect(&picture->path,
                     (gp_rect){bars.x + column * module, bars.y, run * module,
                               bars.height + (is_guard(column) ? EAN_GUARD_DROP * module : 0)});
    gp_picture_fill(picture, GP_BLACK);

    gp_type type = {.family = family, .size = EAN_TYPE * module};
    draw_ean_digits(picture, &type, symbol->text,
                    (gp_point){bars.x, bars.y + bars.height + (EAN_TYPE - 1) * module}, module);
    gp_buffer_truncate(&text, 0);
    gp_buffer_printf(&text, "ISBN %s", isbn);
    type.size = gp_type_size_to_fit(&type, text.data, bars.width + EAN_MARGIN * module);
    gp_draw_text(picture, &type, text.data, centre, bars.y - 2.5 * module, GP_ALIGN_CENTRE);
    gp_buffer_free(&text);
    ZBarcode_Delete(symbol);
}

static gp_status encode_qr(struct zint_symbol **out, const char *text, gp_error *error)
{
    *out = encode(BARCODE_QRCODE, text);
    if (*out)
        return GP_OK;
    return GP_FAIL(error, GP_INVALID,
                   "a QR code holds from 1 to about 2,900 characters, and this text has %zu",
                   strlen(text));
}

gp_status gp_qr_modules(int *out, const char *text, gp_error *error)
{
    struct zint_symbol *symbol;
    GP_TRY(encode_qr(&symbol, text, error));
    *out = symbol->width + 2 * GP_QR_MARGIN;
    ZBarcode_Delete(symbol);
    return GP_OK;
}

gp_status gp_draw_qr(gp_picture *picture, const char *text, gp_square room, gp_error *error)
{
    struct zint_symbol *symbol;
    GP_TRY(encode_qr(&symbol, text, error));
    const double module = room.side / (symbol->width + 2 * GP_QR_MARGIN);
    gp_picture_fill_rect(picture, (gp_rect){room.x, room.y, room.side, room.side}, GP_WHITE);
    for (int row = 0; row < symbol->rows; row++)
        for (int column = 0, run; (run = next_run(symbol, row, &column)); column += run)
            gp_path_rect(&picture->path,
                         (gp_rect){room.x + (GP_QR_MARGIN + column) * module,
                                   room.y + (GP_QR_MARGIN + row) * module, run * module, module});
    gp_picture_fill(picture, GP_BLACK);
    ZBarcode_Delete(symbol);
    return GP_OK;
}
