/* A list of words, as text and as a spreadsheet. Each word that is taken must fill a row. */
#include "fuzz/harness.h"
#include "publish/book/layout_parts.h"

static void check_word(const gp_spelling *word, int size)
{
    ENSURE(word->length == size && gp_is_size(size));
    for (int i = 0; i < size; i++)
        for (int earlier = 0; earlier < i; earlier++)
            ENSURE(word->letters[i] != word->letters[earlier]);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    const project folder = enter_project();
    gp_layout layout = {.document = document_of("text: words.txt\ntable: words.csv\n")};
    const gp_node *root = layout.document->root;
    for (const gp_node *file = root->items; file < root->items + root->count; file++) {
        put_file(file->text, bytes, length);
        gp_section section = {.node = root, .file = ""};
        gp_error error;
        if (gp_layout_read_words(&section, &layout, file, &error) != GP_OK)
            ENSURE(strstr(error.message, "book.yaml:"));
        for (size_t i = 0; i < section.word_count; i++)
            check_word(&section.words[i], section.words[0].length);
    }
    gp_layout_free(&layout);
    leave_project(&folder);
    return 0;
}
