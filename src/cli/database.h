/* Finding and opening the database that a command line means. */
#ifndef GP_CLI_DATABASE_H
#define GP_CLI_DATABASE_H

#include "cli/args.h"
#include "store/store.h"

/* --db, or else $GRIDPRESS_DB, or NULL. */
const char *gp_database_named(const gp_args *args);

/* --db; else $GRIDPRESS_DB; else db/puzzles.db if the working folder has a db/; else
 * $XDG_DATA_HOME/gridpress/puzzles.db. The caller frees it. */
char *gp_database_path(const gp_args *args);

/* Opens it with gp_console as its reporter, so a new one is announced. Before writing files, call
 * gp_store_protect(). Close it with gp_store_close(). */
gp_status gp_database_open(gp_store **out, const gp_args *args, gp_store_mode mode,
                           gp_error *error);

/* A layout that is built from the wrong working folder would meet the wrong ledger. Unless the
 * database was named, this looks for a db/puzzles.db beside or above the layout. If there is
 * another than the one to be used, it warns, or fails with GP_REFUSED if that one has built the
 * layout. */
gp_status gp_database_check_project(const gp_args *args, const char *layout, gp_error *error);

#endif
