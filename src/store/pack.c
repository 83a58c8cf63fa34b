#include "store/pack.h"

#include "store/sql.h"

#include <string.h>

#define PACK_ID "GrdK"
#define PACK_ID_AS_NUMBER 0x4772644B
#define DATABASE_START "SQLite format 3"
#define ID_AT 68 /* from SQLite's file format */

struct gp_pack {
    gp_store file;
    gp_buffer insert;
};

/* One slip of -o must not put a pack in place of a ledger or of its backup. */
static gp_status check_target(const char *path, gp_error *error)
{
    char header[ID_AT + sizeof PACK_ID] = "";
    struct stat facts;
    FILE *file = stat(path, &facts) == 0 && S_ISREG(facts.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return GP_OK;
    const bool is_long = fread(header, sizeof header - 1, 1, file) == 1;
    fclose(file);
    if (is_long && strcmp(header, DATABASE_START) == 0 && strcmp(header + ID_AT, PACK_ID) != 0)
        return GP_FAIL(error, GP_REFUSED,
                       "%s: this is a database, and not an earlier pack; name another file", path);
    return GP_OK;
}

gp_status gp_pack_start(gp_pack **out, const char *path, const gp_columns *columns, gp_error *error)
{
    gp_pack *pack = *out = gp_alloc(1, sizeof *pack);
    pack->file.path = gp_strdup(path);
    GP_TRY(check_target(path, error));
    const int result = sqlite3_open(":memory:", &pack->file.db);
    if (result != SQLITE_OK)
        return gp_sql_fail(&pack->file, result, error);
    gp_buffer create = {0};
    gp_buffer_printf(&create, "PRAGMA application_id = %d; CREATE TABLE puzzles (",
                     PACK_ID_AS_NUMBER);
    gp_buffer_puts(&pack->insert, "INSERT INTO puzzles VALUES (");
    for (size_t i = 0; i < columns->count; i++) {
        const gp_column *column = columns->items[i];
        const char *next = i + 1 < columns->count ? ", " : ")";
        gp_buffer_printf(&create, "%s %s%s", column->name, column->type, next);
        gp_buffer_printf(&pack->insert, "json_extract(?1, '$.%s')%s", column->name, next);
    }
    const gp_status status = gp_sql_script(&pack->file, create.data, error);
    gp_buffer_free(&create);
    return status;
}

gp_status gp_pack_add(gp_pack *pack, const char *json, gp_error *error)
{
    return gp_sql_run(&pack->file, pack->insert.data, GP_VALUES(gp_text(json)), error);
}

gp_status gp_pack_stage(gp_pack *pack, gp_output *output, gp_error *error)
{
    sqlite3_int64 size;
    unsigned char *bytes = sqlite3_serialize(pack->file.db, "main", &size, 0);
    if (!bytes)
        return gp_sql_fail(&pack->file, SQLITE_NOMEM, error);
    gp_output_write(output, bytes, (size_t)size);
    sqlite3_free(bytes);
    return gp_output_end(output, error);
}

void gp_pack_free(gp_pack *pack)
{
    if (!pack)
        return;
    gp_sql_disconnect(&pack->file);
    free(pack->file.prepared.items);
    free(pack->file.path);
    gp_buffer_free(&pack->insert);
    free(pack);
}
