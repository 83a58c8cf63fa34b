/* A stored puzzle in each format, with what the database knows of it. */
#ifndef GP_STORE_DESCRIBE_H
#define GP_STORE_DESCRIBE_H

#include "formats/export.h"
#include "formats/json.h"
#include "formats/reader.h"
#include "store/puzzles.h"

/* "2027-01-04T09:30:00Z" */
gp_name gp_time_string(int64_t seconds);

/* The record's keys, then status, edition, computed_level, number, date, source, title, added. */
void gp_json_stored_keys(gp_json *json, const gp_stored *stored);

/* Appends a stored puzzle as gp_export_add() does a record. */
gp_status gp_export_stored(gp_exporter *exporter, gp_buffer *out, const gp_stored *stored,
                           gp_error *error);

/* As if it had been read from a file, with its ID for a title. */
void gp_stored_entry(gp_entry *entry, gp_grid *solution, const gp_stored *stored);

#endif
