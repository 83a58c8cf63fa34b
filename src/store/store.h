/* The database: opening it, and transactions. One thread at a time may use a store; any number of
 * stores and processes may share a file. */
#ifndef GP_STORE_STORE_H
#define GP_STORE_STORE_H

#include "base/output.h"
#include "base/reporter.h"

typedef struct gp_store gp_store;

typedef enum gp_store_mode {
    GP_STORE_READ,   /* fails with GP_NOT_FOUND if there is no database */
    GP_STORE_WRITE,  /* likewise */
    GP_STORE_CREATE, /* makes the file and its folder if need be */
    GP_STORE_TRIAL,  /* as WRITE, but an empty store in memory stands in for a missing file */
    GP_STORE_GUEST,  /* as READ, for a file that is not the one in use: it keeps an older format */
} gp_store_mode;

/* Brings an older format up to date. A file that is not ours, is damaged or comes from a newer
 * version is refused unchanged. `reporter` may be NULL, or must outlive the store: it hears of a
 * new database and of long waits for another writer, and can cancel those.
 * The caller owns *out and closes it with gp_store_close(). */
gp_status gp_store_open(gp_store **out, const char *path, gp_store_mode mode,
                        const gp_reporter *reporter, gp_error *error);

/* Rolls back whatever is not committed. `store` may be NULL. */
void gp_store_close(gp_store *store);

/* The file's absolute path. */
const char *gp_store_path(const gp_store *store);

/* Keeps an output from being written over the database, or the files that go with it. */
void gp_store_protect(const gp_store *store, gp_output *output);

/* How long to wait for another writer before failing with GP_TIMEOUT; ten minutes at first. */
void gp_store_set_patience(gp_store *store, double seconds);

/* How much of the file to keep in memory; 32 MB at first, which suits adding in bulk. */
gp_status gp_store_set_cache(gp_store *store, int megabytes, gp_error *error);

/* Takes the write lock. Functions that write need it unless they say otherwise. Other writers wait
 * meanwhile, so do slow work such as generating and rating first. Transactions do not nest. */
gp_status gp_store_begin(gp_store *store, gp_error *error);

/* Starts a transaction that only reads, for several queries that must agree. It blocks no one. */
gp_status gp_store_begin_reading(gp_store *store, gp_error *error);

/* Commits if `status` is GP_OK, and otherwise rolls back. Returns the first failure. */
gp_status gp_store_end(gp_store *store, gp_status status, gp_error *error);

/* Does nothing outside a transaction. */
void gp_store_rollback(gp_store *store);

/* A number that changes whenever another connection commits. */
gp_status gp_store_revision(int64_t *out, gp_store *store, gp_error *error);

/* Stops SQLite from counting its memory under a lock. That holds for the whole process, so it is
 * for a program to call, before any store is opened, and not for the library. */
void gp_store_forgo_statistics(void);

#endif
