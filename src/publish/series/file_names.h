/* What an issue's files are called. */
#ifndef GP_PUBLISH_SERIES_FILE_NAMES_H
#define GP_PUBLISH_SERIES_FILE_NAMES_H

#include "config/date.h"
#include "config/tree.h"

typedef enum gp_file_role {
    GP_FILE_PUZZLE,
    GP_FILE_SOLUTION, /* of that date's own puzzle */
    GP_FILE_BLOCK,
    GP_FILE_ANSWER, /* a solution that was withheld until this date */
    GP_FILE_ROLE_COUNT
} gp_file_role;

extern const char *const gp_file_role_names[GP_FILE_ROLE_COUNT];

typedef struct gp_file_name {
    char text[200];
} gp_file_name;

typedef struct gp_file_facts {
    gp_date date;
    int number;
    gp_file_role role;
    int slot; /* from 0 */
    const char *ending;
} gp_file_facts;

/* With no pattern, "2027-01-04-block.pdf"; from the second slot on, "2027-01-04-block-2.pdf". */
gp_file_name gp_file_name_of(const char *pattern, gp_file_facts facts);

/* Reads a layout's `filename`, which may be NULL. */
gp_status gp_read_file_pattern(const char **out, const gp_node *node, gp_error *error);

#endif
