/* What is wrong with a YAML file, in the form that an editor needs to mark it. */
#ifndef GP_CONFIG_FAULT_H
#define GP_CONFIG_FAULT_H

#include "base/memory.h"
#include "config/tree.h"

typedef struct gp_fault {
    const char *path;    /* as a JSON pointer, "/sections/0/count"; "" for the file as a whole */
    int line, column;    /* from 1; 0 if it stands at no one place in this file */
    const char *message; /* without the place */
} gp_fault;

/* Empty when zeroed. */
typedef struct gp_faults {
    GP_LIST(gp_fault) list;
    gp_arena arena;
} gp_faults;

void gp_faults_add(gp_faults *faults, const gp_node *node, const char *message);

/* Adds a failure that came of reading or using the file called `name`. `document` is its tree, or
 * NULL if it has none. */
void gp_faults_add_error(gp_faults *faults, const char *name, const gp_document *document,
                         const gp_error *error);

void gp_faults_free(gp_faults *faults);

#endif
