#include "publish/book/trims.h"

#define INCHES(width, height)                                                                      \
    {                                                                                              \
#width "x" #height "in",                                                                   \
        {                                                                                          \
            (width) * GP_INCH, (height)*GP_INCH                                                    \
        }                                                                                          \
    }
#define PAPER(name, width, height)                                                                 \
    {                                                                                              \
        name,                                                                                      \
        {                                                                                          \
            (width) * GP_MM, (height)*GP_MM                                                        \
        }                                                                                          \
    }

static const gp_trim book_trims[] = {
    INCHES(5, 8),       INCHES(5.5, 8.5), INCHES(6, 9),       INCHES(6.14, 9.21),
    INCHES(6.69, 9.61), INCHES(7, 10),    INCHES(7.44, 9.69), INCHES(7.5, 9.25),
    INCHES(8, 10),      INCHES(8.25, 11), INCHES(8.5, 11),    {0},
};

static const gp_trim office_papers[] = {
    PAPER("A5", 148, 210),
    PAPER("A4", 210, 297),
    PAPER("A3", 297, 420),
    {0},
};

const gp_trim *gp_next_trim(const gp_layout *layout, const gp_trim *last)
{
    const gp_trim *trim = last ? last + 1 : layout->printer.bound ? book_trims : office_papers;
    gp_error ignored;
    while (trim->name && gp_printer_check_size(&layout->printer, trim->size, &ignored) != GP_OK)
        trim++;
    return trim->name ? trim : NULL;
}
