/* A class's list is refused with a place, or gives each of its pupils a sheet. */
#include "fuzz/harness.h"
#include "publish/book/layout_parts.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const project folder = enter_project();
    put_file("class.csv", bytes, length);
    gp_layout layout = {.document = document_of("pupils: class.csv"), .is_class = true, .weeks = 1};
    const gp_section model = {.node = layout.document->root, .file = "", .order = GP_ORDER_INIT};
    GP_PUSH(&layout.sections, model);
    gp_error error;
    if (gp_layout_read_class(&layout, &error) == GP_OK)
        ENSURE(layout.sections.count == layout.roll->root->count);
    else
        ENSURE(strstr(error.message, "class.csv:") || strstr(error.message, "book.yaml:"));
    for (size_t i = 0; i < layout.sections.count; i++)
        ENSURE(layout.sections.items[i].pupil.name[0]);
    gp_layout_free(&layout);
    leave_project(&folder);
    return 0;
}
