/* Every row of the registry is whole. tests/cli/test_book_layouts.py holds the schema to its keys.
 */
#include "base/resource.h"
#include "config/tree.h"
#include "logic/technique.h"
#include "logic/wording/wording.h"
#include "support/suite.h"

START_TEST(every_technique_has_a_row_and_an_explanation)
{
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
        const gp_technique *row = gp_technique_get(id);
        REQUIRE(row->key && row->name && row->rating, "technique %d has no row", id);
        REQUIRE(row->words && row->words->argue && row->words->nudge && row->words->example,
                "%s lacks words", row->key);
        bool tells_links = row->words == &gp_chain_words || row->words == &gp_sum_chain_words;
        REQUIRE(tells_links == (row->kind == GP_KIND_CHAIN), "%s has the words of another kind",
                row->key);
        for (size_t i = 0; i < GP_COUNT_OF(row->grades); i++)
            REQUIRE(row->grades[i] <= row->top_rating, "%s has a rung above its top", row->key);
    }
}
END_TEST

static void require_phrase(const gp_document *language, const char *group, const char *key)
{
    const gp_node *phrase = gp_node_find(gp_node_find(language->root, group), key);
    REQUIRE(phrase && *phrase->text, "%s lacks %s.%s", language->name, group, key);
}

/* The files are read one by one, since a loaded wording fills its gaps with English. */
START_TEST(every_language_has_each_techniques_name_text_and_example)
{
    int language_count = 0;
    for (const gp_resource *file = gp_resources; file->path; file++) {
        if (!strstr(file->path, "templates/wording/"))
            continue;
        gp_error error;
        gp_document *language;
        ASSERT_OK(gp_document_parse(&language, file->path, file->data, file->length, &error));
        for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++) {
            const gp_technique *row = gp_technique_get(id);
            require_phrase(language, "technique_names", row->key);
            require_phrase(language, "techniques", row->key);
            require_phrase(language, "examples", row->words->example);
            if (row->words->column_example)
                require_phrase(language, "examples", row->words->column_example);
        }
        gp_document_free(language);
        language_count++;
    }
    ck_assert_int_ge(language_count, 4);
}
END_TEST

SUITE(registry_test, every_technique_has_a_row_and_an_explanation,
      every_language_has_each_techniques_name_text_and_example)
