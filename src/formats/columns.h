/* Choosing among the keys of a stored puzzle's JSON, or the columns of its CSV. */
#ifndef GP_FORMATS_COLUMNS_H
#define GP_FORMATS_COLUMNS_H

#include "base/buffer.h"

#include <stdbool.h>

#define GP_MOST_COLUMNS 32

typedef struct gp_column {
    const char *name;
    const char *type; /* in SQL, where a list is its JSON */
    bool is_usual;    /* a pack has it unless others are chosen */
} gp_column;

/* With none, nothing has been chosen. */
typedef struct gp_columns {
    const gp_column *items[GP_MOST_COLUMNS];
    size_t count;
    int in_csv[GP_MOST_COLUMNS]; /* where the headings had each */
    bool has_headings;
} gp_columns;

/* `names` are parted by commas. */
gp_status gp_columns_parse(gp_columns *out, const char *names, gp_error *error);
gp_columns gp_usual_columns(void);

/* These cut `text`, which is one puzzle's line, down to the columns in their order. A key that it
 * lacks is null. The first puzzle of a CSV comes with the headings. */
void gp_columns_cut_json(gp_buffer *text, const gp_columns *columns);
gp_status gp_columns_cut_csv(gp_buffer *text, gp_columns *columns, gp_error *error);

#endif
