/* A pack: a small SQLite file for an app to ship, with one table, `puzzles`, and no ledger. */
#ifndef GP_STORE_PACK_H
#define GP_STORE_PACK_H

#include "base/output.h"
#include "formats/columns.h"

typedef struct gp_pack gp_pack;

/* Starts one in memory. It fails if `path` is a database other than an earlier pack. Release *out
 * with gp_pack_free() whatever the result. */
gp_status gp_pack_start(gp_pack **out, const char *path, const gp_columns *columns,
                        gp_error *error);

/* Adds a row from the keys of a JSON object. */
gp_status gp_pack_add(gp_pack *pack, const char *json, gp_error *error);

/* Writes it as the file that `output` has begun, and ends that. */
gp_status gp_pack_stage(gp_pack *pack, gp_output *output, gp_error *error);
void gp_pack_free(gp_pack *pack);

#endif
