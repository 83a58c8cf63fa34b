/* What a puzzle teaches is not stored, since rating would then cost more. A filter works it out,
 * through the SQL function teaches(serial, technique). For the files of this folder only. */
#ifndef GP_STORE_TEACHES_H
#define GP_STORE_TEACHES_H

#include "store/store.h"

gp_status gp_sql_define_teaches(gp_store *store, gp_error *error);

#endif
