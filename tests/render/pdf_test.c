/* Each PDF is read back by qpdf, poppler or Ghostscript. Most of these cases go wrong in libharu's
 * own drawing, font and metadata calls. */
#include "draw/type.h"
#include "render/pdf.h"
#include "render/raster.h"
#include "support/drawing.h"

#include <math.h>
#include <stdio.h>

static const gp_pdf_page page = {.width = 288, .height = 72};

/* What a command prints. The text lasts until the next call. Anything on standard error fails. */
static const char *output_of(const char *command)
{
    static gp_buffer output;
    char line[400];
    snprintf(line, sizeof line, "(%s) >stdout 2>stderr && test ! -s stderr", command);
    REQUIRE(system(line) == 0, "%s: %s", command, bytes_of("stderr").data);
    gp_buffer_free(&output);
    output = bytes_of("stdout");
    return gp_buffer_text(&output);
}

/* Frees the PDF. */
static void save(gp_pdf *pdf)
{
    gp_error error;
    gp_buffer file = {0};
    ASSERT_OK(gp_pdf_finish(pdf, &file, &error));
    write_bytes("out.pdf", file.data, file.length);
    gp_buffer_free(&file);
    gp_pdf_free(pdf);
}

static gp_pdf *pdf_of(const gp_picture *picture, gp_pdf_options options, int page_count)
{
    gp_error error;
    gp_pdf *pdf = gp_pdf_new(&options);
    for (int i = 0; i < page_count; i++)
        ASSERT_OK(gp_pdf_add_page(pdf, picture, &page, &error));
    return pdf;
}

static void add_text(gp_picture *picture, const char *font, const char *text, double x)
{
    gp_draw_text(picture, &(gp_type){.family = test_family(font), .size = 24}, text, x, 45,
                 GP_ALIGN_LEFT);
}

enum {
    WIDTH = 864,
    HEIGHT = 216
}; /* the page at 216 dpi */

/* Poppler moves a glyph by up to a pixel, so the neighbours count too. */
static bool has_near(const uint8_t *pixel, int level)
{
    bool found = false;
    for (int i = 0; i < 9; i++)
        found |= abs(pixel[(i / 3 - 1) * WIDTH + i % 3 - 1] - level) < 160;
    return found;
}

/* Poppler draws the embedded fonts; our own raster takes the outlines from the original files. */
static void assert_looks_right(const gp_picture *picture)
{
    gp_error error;
    gp_bitmap ours = {
        .width = WIDTH, .height = HEIGHT, .scale = 3, .pixels = gp_alloc(WIDTH, HEIGHT)};
    ASSERT_OK(gp_rasterise(&ours, picture, &error));
    output_of("qpdf --check out.pdf && pdftoppm -gray -r 216 -singlefile out.pdf page");
    gp_buffer file = bytes_of("page.pgm");
    const uint8_t *theirs = (const uint8_t *)file.data + file.length - WIDTH * HEIGHT;
    int dark = 0;
    int wrong = 0;
    for (int i = WIDTH + 1; i < WIDTH * (HEIGHT - 1) - 1; i++) {
        dark += ours.pixels[i] < 64;
        wrong += !has_near(theirs + i, ours.pixels[i]) || !has_near(ours.pixels + i, theirs[i]);
    }
    ck_assert_int_gt(dark, 1000);
    ck_assert_int_eq(wrong, 0);
    gp_buffer_free(&file);
    free(ours.pixels);
}

START_TEST(nested_composite_glyphs_keep_all_their_parts)
{
    gp_picture picture = {0};
    add_text(&picture, "DejaVu Sans", "їЇ ǖ ᾅ ǟ", 5);
    add_text(&picture, "IPAexGothic", "数独パズル", 150);
    save(pdf_of(&picture, (gp_pdf_options){0}, 1));
    assert_looks_right(&picture);
    gp_picture_free(&picture);
}
END_TEST

START_TEST(two_font_files_with_one_internal_name_stay_apart)
{
    gp_buffer font = bytes_of(ROBOTO_FOLDER "Roboto-Bold.ttf");
    for (char *at; (at = memmem(font.data, font.length, "\0B\0o\0l\0d", 8));)
        memcpy(at, (const char[]){0, 'T', 0, 'h', 0, 'i', 0, 'n'}, 8);
    write_bytes("impostor.ttf", font.data, font.length);
    gp_buffer_free(&font);
    gp_picture picture = {0};
    add_text(&picture, ROBOTO_FOLDER "Roboto-Thin.ttf", "Sudoku", 5);
    add_text(&picture, "impostor.ttf", "Sudoku", 150);
    save(pdf_of(&picture, (gp_pdf_options){0}, 1));
    ck_assert_str_eq(output_of("pdffonts out.pdf | grep -c '+Roboto-Thin .* yes yes yes'"), "2\n");
    assert_looks_right(&picture);
    gp_picture_free(&picture);
}
END_TEST

START_TEST(kerned_spaced_and_turned_text_is_drawn_where_it_was_measured)
{
    gp_picture picture = {0};
    gp_picture spine = {0};
    add_text(&picture, NULL, "AVATAR To  LT P.", 5);
    gp_draw_text(&spine, &(gp_type){.family = test_family(NULL), .size = 16, .tracking = 0.2},
                 "Spine", 0, 0, GP_ALIGN_LEFT);
    gp_picture_append(&picture, &spine, (gp_placement){260, 8, 1, 90});
    save(pdf_of(&picture, (gp_pdf_options){0}, 1));
    assert_looks_right(&picture);
    gp_picture_free(&picture);
    gp_picture_free(&spine);
}
END_TEST

START_TEST(shaped_text_and_every_kind_of_font_are_drawn_as_they_were_set)
{
    static const char *const cases[][3] = {
        {NULL, "سُودُوكُو للأطفال", "+NotoSansArabic-Regular CID TrueType"},
        {NULL, "सुडोकू की पहेलियाँ", "+NotoSansDevanagari-Regular CID TrueType"},
        {NULL, "סוּדוֹקוּ לִילָדִים", "+NotoSansHebrew-Regular CID TrueType"},
        {NULL, "Foxes 🦊 and owls 🦉", "+Symbola CID TrueType"},
        {"URW Bookman", "Ångström\u00A0jiffy 123", "+URWBookman-Light CID Type 0C"},
        {"Inter Black", "Ångström jiffy ǖ 123", "+Inter-Black CID TrueType"},
        {"Inter Light", "Ångström jiffy ǖ 123", "+Inter-Light CID TrueType"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_picture picture = {0};
        add_text(&picture, cases[i][0], cases[i][1], 5);
        save(pdf_of(&picture, (gp_pdf_options){0}, 1));
        ASSERT_CONTAINS(output_of("pdffonts out.pdf | tr -s ' '"), cases[i][2]);
        assert_looks_right(&picture);
        gp_picture_free(&picture);
    }
}
END_TEST

START_TEST(shaped_text_is_copied_as_it_was_typed)
{
    static const char *const cases[][2] = {
        {NULL, "لا سلام إلا بالله"},
        {NULL, "سُودُوكُو لِلْأَطْفَالِ"},
        {"Noto Naskh Arabic", "لعبة الأرقام للأطفال"},
        {NULL, "סוּדוֹקוּ לִילָדִים"},
        {NULL, "कि क्षत्रिय पहेलियाँ पूर्ति द्वार"},
        {NULL, "கொடு போகும்"},
        {NULL, "น้ำ ที่นี่"},
        {NULL, "q\u0301x ❤\uFE0F 🦊"},
        {"URW Bookman", "office fjord q\u0301 q"},
    };
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        gp_picture picture = {0};
        gp_type type = {.family = test_family(cases[i][0]), .size = 12, .ligatures = true};
        gp_draw_text(&picture, &type, cases[i][1], 5, 45, GP_ALIGN_LEFT);
        save(pdf_of(&picture, (gp_pdf_options){0}, 1));
        /* Poppler puts marks of its own round what runs from right to left. */
        ck_assert_str_eq(output_of("pdftotext out.pdf - | tr -d '\\n\\f' | LC_ALL=C sed "
                                   "'s/\\xE2\\x80[\\xAA-\\xAC]//g'"),
                         cases[i][1]);
        gp_picture_free(&picture);
    }
}
END_TEST

START_TEST(text_is_extracted_whole_from_every_plane)
{
    gp_picture picture = {0};
    add_text(&picture, NULL, "(a\\b)\tКиїв e\u0301 \U0001D538 数独", 5);
    save(pdf_of(&picture, (gp_pdf_options){0}, 1));
    ASSERT_CONTAINS(output_of("pdftotext out.pdf -"), "(a\\b) Київ \u00E9 \U0001D538 数独");

    /* More characters than one block of the map holds. */
    gp_picture_clear(&picture);
    for (uint32_t i = 0; i < 120; i++)
        gp_picture_glyph(&picture, gp_family_glyph(test_family(NULL), GP_REGULAR, 0x100 + i),
                         (gp_point){2.2 * i, 30}, 3, GP_BLACK);
    save(pdf_of(&picture, (gp_pdf_options){0}, 1));
    ck_assert_str_eq(output_of("pdftotext -raw out.pdf - | tr -d ' \\n\\f' | tail -c 6"), "ŵŶŷ");
    gp_picture_free(&picture);
}
END_TEST

static void assert_page_refused(gp_picture *picture, gp_pdf_page size, const char *words)
{
    gp_error error;
    gp_pdf *pdf = gp_pdf_new(&(gp_pdf_options){0});
    ck_assert_int_ne(gp_pdf_add_page(pdf, picture, &size, &error), GP_OK);
    ASSERT_CONTAINS(error.message, words);
    ck_assert_int_ne(gp_pdf_finish(pdf, &(gp_buffer){0}, &error), GP_OK);
    gp_pdf_free(pdf);
    gp_picture_free(picture);
}

START_TEST(a_missing_glyph_or_an_impossible_number_is_refused_and_not_printed)
{
    gp_picture picture = {0};
    add_text(&picture, NULL, "Sudoku \U0010FFF0", 5);
    assert_page_refused(&picture, page, "U+10FFF0");
    gp_path_segment(&picture.path, 0, 0, NAN, 1);
    gp_picture_stroke(&picture, (gp_pen){.width = 1});
    assert_page_refused(&picture, page, "impossible size or place");
    assert_page_refused(&picture, (gp_pdf_page){.width = 20000, .height = 10}, "20000 x 10 pt");
}
END_TEST

START_TEST(pdfx_has_its_marks_and_boxes_to_a_fraction_of_a_point)
{
    gp_error error;
    gp_picture picture = {0};
    gp_picture_link(&picture, (gp_rect){0, 0, 9, 9}, 1);
    gp_pdf *pdf = gp_pdf_new(&(gp_pdf_options){.pdfx = true, .no_metadata = true});
    ASSERT_OK(gp_pdf_add_page(pdf, &picture, &(gp_pdf_page){437.53, 613.28, {9, 4, 419.53, 595.28}},
                              &error));
    gp_pdf_bookmark(pdf, "Start", 1, false);
    save(pdf);
    const char *facts = output_of("pdfinfo -box out.pdf | tr -s ' '");
    ASSERT_CONTAINS(facts, "TrimBox: 9.00 14.00 428.53 609.28");
    ASSERT_CONTAINS(facts, "BleedBox: 0.00 0.00 437.53 613.28");
    ASSERT_CONTAINS(facts, "PDF version: 1.3");
    const char *objects = output_of("qpdf --json out.pdf | tr -d ' \\n'");
    static const char *const marks[] = {"PDF/X-1a:2001",
                                        "\"/Trapped\":\"/False\"",
                                        "\"/S\":\"/GTS_PDFX\"",
                                        "\"/OutputIntents\"",
                                        "\"/ID\"",
                                        "\"/Title\"",
                                        "\"/ModDate\""};
    for (size_t i = 0; i < GP_COUNT_OF(marks); i++)
        ASSERT_CONTAINS(objects, marks[i]);
    ck_assert(!strstr(objects, "/Annots") && !strstr(objects, "/Outlines"));
    gp_picture_free(&picture);
}
END_TEST

START_TEST(metadata_keeps_any_script_or_is_left_out_altogether)
{
    setenv("SOURCE_DATE_EPOCH", "1800000000", 1);
    gp_pdf_options options = {
        .title = "Судоку \U0001D538", .author = "A (B) \\ C", .language = "ru"};
    save(pdf_of(&(gp_picture){0}, options, 1));
    const char *facts = output_of("pdfinfo -isodates out.pdf | tr -s ' '");
    ASSERT_CONTAINS(facts, "Title: Судоку \U0001D538\nAuthor: A (B) \\ C\n");
    ASSERT_CONTAINS(facts, "CreationDate: 2027-01-15T08:00:00Z");

    options.no_metadata = true;
    save(pdf_of(&(gp_picture){0}, options, 1));
    ck_assert_str_eq(output_of("pdfinfo -custom out.pdf"), "");

    gp_error error;
    setenv("SOURCE_DATE_EPOCH", "yesterday", 1);
    gp_pdf *pdf = pdf_of(&(gp_picture){0}, (gp_pdf_options){0}, 1);
    ck_assert_int_eq(gp_pdf_finish(pdf, &(gp_buffer){0}, &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "SOURCE_DATE_EPOCH");
    gp_pdf_free(pdf);
}
END_TEST

START_TEST(links_and_bookmarks_lead_to_their_pages)
{
    gp_picture picture = {0};
    gp_picture_link(&picture, (gp_rect){10, 10, 50, 12}, 3);
    add_text(&picture, NULL, "Solution", 5);
    gp_picture_link(&picture, (gp_rect){0, 20, 150, 40}, 3);
    gp_pdf *pdf = pdf_of(&picture, (gp_pdf_options){0}, 3);
    gp_pdf_bookmark(pdf, "Lösungen", 2, false);
    gp_pdf_bookmark(pdf, "Easy", 3, true);
    save(pdf);
    const char *xml = output_of(
        "qpdf --check out.pdf >/dev/null && pdftohtml -q -xml -stdout out.pdf | tr -d '\\n'");
    ASSERT_CONTAINS(xml, "#3\">Solution</a>");
    ASSERT_CONTAINS(xml, "<item page=\"2\">Lösungen</item><outline><item page=\"3\">Easy</item>");

    gp_error error;
    pdf = pdf_of(&picture, (gp_pdf_options){0}, 2);
    ck_assert_int_eq(gp_pdf_finish(pdf, &(gp_buffer){0}, &error), GP_INVALID);
    ASSERT_CONTAINS(error.message, "page 3 of 2");
    gp_pdf_free(pdf);
    gp_picture_free(&picture);
}
END_TEST

START_TEST(colours_and_images_take_the_space_that_the_printer_needs)
{
    static const struct {
        gp_colour_mode mode;
        const char *image, *fill;
    } cases[] = {{GP_COLOUR_SCREEN, "rgb 3 8 jpeg", "1 0 0 rg"},
                 {GP_COLOUR_PRESS, "cmyk 4 8 image", "0 1 1 0 k"},
                 {GP_COLOUR_BLACK, "gray 1 8 image", "0 0 0 0.702 k"}};
    gp_error error;
    gp_image *image;
    ASSERT_OK(gp_image_load(&image, TEST_DATA "/images/colour.jpg", GP_WHITE, &error));
    gp_picture picture = {0};
    gp_picture_image(&picture, image, (gp_rect){0, 0, 288, 72});
    gp_path_rect(&picture.path, (gp_rect){3, 3, 4, 4});
    gp_picture_fill(&picture, (gp_ink){255, 0, 0});
    for (size_t i = 0; i < GP_COUNT_OF(cases); i++) {
        save(pdf_of(&picture, (gp_pdf_options){.colour = cases[i].mode}, 1));
        ASSERT_CONTAINS(output_of("pdfimages -list out.pdf | tr -s ' '"), cases[i].image);
        ASSERT_CONTAINS(output_of("qpdf --qdf out.pdf - | tr -d '\\0'"), cases[i].fill);
        /* Red at the left, blue at the top right and white below it. */
        const uint8_t *pixels =
            (const uint8_t *)output_of("pdftoppm -gray -r 4 out.pdf | tail -c 64");
        ck_assert(pixels[18] < 160 && pixels[13] < pixels[18] && pixels[61] > 240);
    }
    gp_picture_free(&picture);
    gp_image_free(image);
}
END_TEST

START_TEST(a_document_can_pass_32768_pages)
{
    save(pdf_of(&(gp_picture){0}, (gp_pdf_options){0}, 32800));
    ASSERT_CONTAINS(output_of("pdfinfo out.pdf | tr -s ' '"), "Pages: 32800\n");
}
END_TEST

SUITE(pdf_test, nested_composite_glyphs_keep_all_their_parts,
      two_font_files_with_one_internal_name_stay_apart,
      kerned_spaced_and_turned_text_is_drawn_where_it_was_measured,
      shaped_text_and_every_kind_of_font_are_drawn_as_they_were_set,
      shaped_text_is_copied_as_it_was_typed, text_is_extracted_whole_from_every_plane,
      a_missing_glyph_or_an_impossible_number_is_refused_and_not_printed,
      pdfx_has_its_marks_and_boxes_to_a_fraction_of_a_point,
      metadata_keeps_any_script_or_is_left_out_altogether, links_and_bookmarks_lead_to_their_pages,
      colours_and_images_take_the_space_that_the_printer_needs, a_document_can_pass_32768_pages)
