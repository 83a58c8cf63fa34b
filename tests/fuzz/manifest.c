/* Reads a manifest, and puts it in an empty ledger. Doing that again must change nothing. */
#include "editions/recover.h"
#include "fuzz/harness.h"

static void list_contents(const uint8_t *bytes, size_t length)
{
    gp_json_value *root = NULL;
    gp_arena arena = {0};
    gp_listed_files files = {0};
    gp_listed_ids ids = {0};
    gp_error error;
    if (gp_json_parse_object(&root, (const char *)bytes, length, &error) == GP_OK) {
        gp_manifest_files(&files, &arena, root);
        gp_manifest_ids(&ids, &arena, root);
    }
    free(files.items);
    free((void *)ids.items);
    gp_arena_free(&arena);
    gp_json_value_free(root);
}

static void recover_twice(const gp_manifest *manifest)
{
    gp_error error;
    gp_store *store;
    ENSURE(gp_store_open(&store, "none.db", GP_STORE_TRIAL, NULL, &error) == GP_OK);
    gp_recovery first = {*manifest}, second = {*manifest};
    if (gp_recover(&first, 1, store, false, NULL, &error) == GP_OK) {
        ENSURE(gp_recover(&second, 1, store, false, NULL, &error) == GP_OK);
        ENSURE(second.added == 0 && second.restored == 0 && second.displaced == 0);
    }
    gp_store_close(store);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const project folder = enter_project();
    put_file("manifest.json", bytes, length);
    gp_manifest manifest;
    gp_error error;
    if (gp_manifest_read(&manifest, "manifest.json", usual_levels(), NULL, &error) == GP_OK)
        recover_twice(&manifest);
    else
        ENSURE(strstr(error.message, "manifest.json"));
    gp_manifest_free(&manifest);
    list_contents(bytes, length);
    leave_project(&folder);
    return 0;
}
