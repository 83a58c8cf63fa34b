#include "config/levels.h"
#include "formats/encoding.h"
#include "formats/escape.h"
#include "formats/export.h"
#include "formats/json.h"
#include "formats/json_value.h"
#include "formats/reader.h"
#include "generate/generate.h"
#include "support/suite.h"

#include <math.h>

static const struct {
    int size;
    gp_variant variant;
    const char *formats; /* those that can hold it */
} kinds[] = {
    {9, GP_CLASSIC, "text json line csv sdm sdk sdx opensudoku ipuz fpuzzles link"},
    {4, GP_CLASSIC, "text json line csv sdm sdk ipuz fpuzzles link"},
    {6, GP_CLASSIC, "text json line csv sdm sdk ipuz fpuzzles link"},
    {12, GP_CLASSIC, "text json line csv sdm sdk ipuz fpuzzles link"},
    {16, GP_CLASSIC, "text json line csv sdm sdk ipuz fpuzzles link"},
    {9, GP_DIAGONAL, "text json line csv ipuz fpuzzles link"},
    {9, GP_HYPER, "text json line csv ipuz fpuzzles link"},
    {6, GP_JIGSAW, "text json csv ipuz fpuzzles link"},
    {6, GP_KILLER, "text json csv ipuz fpuzzles link"},
    {6, GP_ANTI_KING, "text json csv fpuzzles link"},
};

#define RECORD_COUNT 20

typedef GP_LIST(gp_record) record_list;

static gp_verdict keep(void *context, const gp_record *record)
{
    GP_PUSH((record_list *)context, *record);
    return GP_KEEP;
}

static record_list make_records(int size, gp_variant variant)
{
    gp_error error;
    gp_levels levels;
    record_list records = {0};
    ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    gp_run run = {.order = GP_ORDER_INIT,
                  .levels = &levels,
                  .count = size > 9 ? 3 : RECORD_COUNT,
                  .seed = 1,
                  .jobs = 1,
                  .take = keep,
                  .context = &records};
    run.order.size = size;
    run.order.variant = variant;
    run.order.has_variant = true;
    run.order.level = GP_EASY;
    ASSERT_OK(gp_generate(&run, &error));
    return records;
}

static void check_read_back(const gp_buffer *file, gp_format format, const record_list *records)
{
    gp_error error;
    gp_entry entry;
    const gp_rules *rules = &records->items[0].puzzle.rules;
    gp_reader *reader = gp_reader_from_memory(file->data, file->length, gp_format_names[format]);
    if (format == GP_FORMAT_LINE)
        gp_reader_assume_variant(reader, rules->variant);
    /* Text is for people: its regions and cages are not read, so such puzzles must be refused. */
    bool is_readable = format != GP_FORMAT_TEXT || gp_traits_of(rules->variant).is_unmarked;
    size_t count = 0;
    for (; gp_reader_next(reader, &entry); count++) {
        REQUIRE(gp_entry_is_refused(&entry) != is_readable, "%s:%d: %s", gp_format_names[format],
                (int)entry.line, entry.refusal.message);
        if (!is_readable)
            continue;
        REQUIRE(count < records->count, "%s has too many", gp_format_names[format]);
        gp_record written = records->items[count];
        gp_rules_renumber(&written.puzzle.rules);
        ck_assert(gp_rules_equal(&entry.puzzle.rules, &written.puzzle.rules));
        ck_assert_mem_eq(&entry.puzzle.givens, &written.puzzle.givens, sizeof(gp_grid));
        if (entry.has_solution)
            ck_assert_mem_eq(&entry.solution, &written.solution, sizeof(gp_grid));
    }
    ASSERT_OK(gp_reader_finish(reader, &error));
    ck_assert(count == records->count || !is_readable);
    gp_reader_close(reader);
}

START_TEST(each_format_reads_back_the_same_or_refuses_to_write)
{
    const gp_extra extras[] = {{"note", "=1+1, \"so\"\nthere"}, {"edition", NULL}, {NULL, NULL}};
    for (size_t kind = 0; kind < GP_COUNT_OF(kinds); kind++) {
        record_list records = make_records(kinds[kind].size, kinds[kind].variant);
        for (gp_format format = 0; format < GP_FORMAT_COUNT; format++) {
            gp_exporter exporter = {.format = format, .title = "<A & B>", .with_solution = true};
            gp_buffer file = {0};
            bool holds = strstr(kinds[kind].formats, gp_format_names[format]) != NULL;
            for (size_t i = 0; i < records.count; i++)
                ck_assert_int_eq(gp_export_add(&exporter, &file, &records.items[i], extras, NULL),
                                 holds ? GP_OK : GP_REFUSED);
            gp_export_finish(&exporter, &file);
            if (holds)
                check_read_back(&file, format, &records);
            gp_buffer_free(&file);
        }
        free(records.items);
    }
}
END_TEST

START_TEST(text_stays_text_in_csv_and_xml)
{
    gp_buffer out = {0};
    gp_csv_field(&out, "@SUM(A1)");
    gp_csv_field(&out, " =1,\"2\"");
    gp_xml_escape(&out, "<a b='&'>\x01\xFF");
    ck_assert_str_eq(out.data,
                     "'@SUM(A1)\"' =1,\"\"2\"\"\"&lt;a b=&#39;&amp;&#39;&gt;\uFFFD\uFFFD");
    gp_buffer_free(&out);
}
END_TEST

START_TEST(json_is_valid_whatever_it_is_given)
{
    gp_buffer out = {0};
    gp_json json = {.out = &out};
    gp_json_begin_object(&json, NULL);
    gp_json_string(&json, "text", "\"\\\n\t\xC3\xA9\xE9");
    gp_json_begin_array(&json, "numbers");
    gp_json_integer(&json, NULL, INT64_MIN);
    gp_json_tenths(&json, NULL, 5);
    gp_json_decimal(&json, NULL, -54.0004, 3);
    gp_json_decimal(&json, NULL, NAN, 1);
    gp_json_end_array(&json);
    gp_json_end_object(&json);
    ck_assert_str_eq(out.data, "{\"text\": \"\\\"\\\\\\n\\u0009\u00E9\uFFFD\", "
                               "\"numbers\": [-9223372036854775808, 0.5, -54.0, null]}");
    gp_error error;
    gp_json_value *object;
    const char *text = NULL;
    ASSERT_OK(gp_json_parse_object(&object, out.data, out.length, &error));
    ASSERT_OK(gp_json_member_string(&text, object, "text", &error));
    ck_assert_str_eq(text, "\"\\\n\t\u00E9\uFFFD");
    ck_assert_int_eq(gp_json_member_string(&text, object, "numbers", &error), GP_INVALID);
    gp_json_value_free(object);
    ck_assert_int_eq(gp_json_parse_object(&object, "[]", 2, &error), GP_INVALID);
    gp_buffer_free(&out);
}
END_TEST

START_TEST(text_decodes_the_same_wherever_it_is_cut)
{
    static const char utf16[] = "\xFF\xFEz\0\r\0\n\0\x3D\xD8\x00\xDE\xE9\0\r\0";
    for (size_t cut = 0; cut < sizeof utf16; cut++) {
        gp_error error;
        gp_decoder decoder = {0};
        gp_buffer out = {0};
        size_t used;
        ASSERT_OK(gp_decoder_feed(&decoder, &out, &used, utf16, cut, false, &error));
        ASSERT_OK(gp_decoder_feed(&decoder, &out, &used, utf16 + used, sizeof utf16 - 1 - used,
                                  true, &error));
        ck_assert_str_eq(out.data, "z\n\U0001F600\u00E9\n");
        gp_buffer_free(&out);
    }
}
END_TEST

SUITE(export_test, each_format_reads_back_the_same_or_refuses_to_write,
      text_stays_text_in_csv_and_xml, json_is_valid_whatever_it_is_given,
      text_decodes_the_same_wherever_it_is_cut)
