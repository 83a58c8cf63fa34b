/* A PDF's pages, navigation and metadata. */
#include "base/arena.h"
#include "base/random.h"
#include "base/text.h"
#include "render/pdf/content.h"

#include <time.h>

#define SMALLEST_PAGE 3
#define LARGEST_PAGE 14400
#define LAST_EPOCH 253402300799 /* the end of the year 9999 */

typedef struct page_link {
    gp_object *page;
    gp_rect area;
    int target;
} page_link;

typedef struct bookmark {
    const char *title;
    int page;
    bool nested;
} bookmark;

struct gp_pdf {
    gp_pdf_options options;
    gp_haru *haru;
    gp_separator *usual_separator;
    gp_pdf_resources resources;
    gp_object *resource_dictionary; /* one for all pages */
    GP_LIST(gp_object *) pages;
    GP_LIST(page_link) links;
    GP_LIST(bookmark) bookmarks;
    uint64_t content_hash;
    gp_buffer content;
    gp_arena arena;
};

static const char *keep_text(gp_pdf *pdf, const char *text)
{
    return text && *text ? gp_arena_strdup(&pdf->arena, text) : NULL;
}

gp_pdf *gp_pdf_new(const gp_pdf_options *options)
{
    gp_pdf *pdf = gp_alloc(1, sizeof *pdf);
    pdf->options = *options;
    pdf->options.title = keep_text(pdf, options->title);
    pdf->options.author = keep_text(pdf, options->author);
    pdf->options.language = keep_text(pdf, options->language);
    bool forbids_rgb = options->pdfx && options->colour == GP_COLOUR_SCREEN;
    pdf->resources.colour = forbids_rgb ? GP_COLOUR_PRESS : options->colour;
    pdf->usual_separator = gp_separator_new(0);
    pdf->resources.separator = options->separator ? options->separator : pdf->usual_separator;
    pdf->resources.rich_greys = options->rich_greys && pdf->resources.colour == GP_COLOUR_PRESS;
    pdf->haru = gp_haru_new();
    pdf->resource_dictionary = gp_haru_dictionary(pdf->haru, NULL);
    return pdf;
}

void gp_pdf_free(gp_pdf *pdf)
{
    if (!pdf)
        return;
    gp_haru_free(pdf->haru);
    gp_pdf_resources_free(&pdf->resources);
    gp_separator_free(pdf->usual_separator);
    free(pdf->pages.items);
    free(pdf->links.items);
    free(pdf->bookmarks.items);
    gp_buffer_free(&pdf->content);
    gp_arena_free(&pdf->arena);
    free(pdf);
}

static gp_rect flipped(gp_rect rect, const gp_pdf_page *page)
{
    return (gp_rect){rect.x, page->height - rect.y - rect.height, rect.width, rect.height};
}

static bool is_page_length(double length)
{
    return length >= SMALLEST_PAGE && length <= LARGEST_PAGE;
}

gp_status gp_pdf_add_page(gp_pdf *pdf, const gp_picture *picture, const gp_pdf_page *page,
                          gp_error *error)
{
    if (!is_page_length(page->width) || !is_page_length(page->height))
        return GP_FAIL(error, GP_INVALID,
                       "a PDF page cannot be %.0f x %.0f pt; each side runs from %d to %d pt",
                       page->width, page->height, SMALLEST_PAGE, LARGEST_PAGE);
    GP_TRY(gp_picture_check(picture, error));
    gp_buffer_truncate(&pdf->content, 0);
    gp_pdf_put_content(&pdf->content, picture, page->height, &pdf->resources);
    gp_object *added = gp_haru_page(pdf->haru, &pdf->content, pdf->resource_dictionary);
    GP_PUSH(&pdf->pages, added);

    gp_rect media = {0, 0, page->width, page->height};
    bool bleeds = page->trim.width > 0;
    gp_haru_set_box(pdf->haru, added, "MediaBox", media);
    if (bleeds)
        gp_haru_set_box(pdf->haru, added, "BleedBox", media);
    if (bleeds || pdf->options.pdfx)
        gp_haru_set_box(pdf->haru, added, "TrimBox", bleeds ? flipped(page->trim, page) : media);

    if (pdf->options.pdfx) {
        pdf->content_hash =
            gp_hash_bytes(pdf->content_hash, pdf->content.data, pdf->content.length);
        return GP_OK;
    }
    for (size_t i = 0; i < picture->items.count; i++) {
        const gp_item *item = &picture->items.items[i];
        if (item->kind == GP_ITEM_LINK && item->address)
            gp_haru_web_link(pdf->haru, added, flipped(item->area, page), item->address);
        else if (item->kind == GP_ITEM_LINK)
            GP_PUSH(&pdf->links, (page_link){added, flipped(item->area, page), item->target_page});
    }
    return GP_OK;
}

void gp_pdf_bookmark(gp_pdf *pdf, const char *title, int page, bool nested)
{
    if (!pdf->options.pdfx)
        GP_PUSH(&pdf->bookmarks, (bookmark){gp_arena_strdup(&pdf->arena, title), page, nested});
}

static gp_status find_page(gp_object **out, const gp_pdf *pdf, int number, gp_error *error)
{
    if (number < 1 || (size_t)number > pdf->pages.count)
        return GP_FAIL(error, GP_INVALID, "a link or bookmark leads to page %d of %zu", number,
                       pdf->pages.count);
    *out = pdf->pages.items[number - 1];
    return GP_OK;
}

static gp_status add_navigation(gp_pdf *pdf, gp_error *error)
{
    gp_object *target;
    for (size_t i = 0; i < pdf->links.count; i++) {
        const page_link *next = &pdf->links.items[i];
        GP_TRY(find_page(&target, pdf, next->target, error));
        gp_haru_link(pdf->haru, next->page, next->area, target);
    }
    gp_object *parent = NULL;
    for (size_t i = 0; i < pdf->bookmarks.count; i++) {
        const bookmark *next = &pdf->bookmarks.items[i];
        GP_TRY(find_page(&target, pdf, next->page, error));
        gp_object *added =
            gp_haru_bookmark(pdf->haru, next->nested ? parent : NULL, next->title, target);
        parent = next->nested ? parent : added;
    }
    return GP_OK;
}

static gp_status add_description(gp_pdf *pdf, gp_error *error)
{
    const char *fixed = getenv("SOURCE_DATE_EPOCH");
    int64_t seconds = time(NULL);
    if (fixed && *fixed &&
        (!gp_parse_integer(&seconds, fixed) || seconds < 0 || seconds > LAST_EPOCH))
        return GP_FAIL(error, GP_INVALID,
                       "SOURCE_DATE_EPOCH is \"%s\"; set it to a number of seconds since 1970",
                       fixed);
    char date[32];
    strftime(date, sizeof date, "D:%Y%m%d%H%M%SZ", gmtime_r(&(time_t){seconds}, &(struct tm){0}));

    const gp_pdf_options *options = &pdf->options;
    gp_object *info = gp_haru_info(pdf->haru);
    if (options->title || options->pdfx)
        gp_haru_set_text(pdf->haru, info, "Title", options->title ? options->title : "Sudoku");
    if (options->author)
        gp_haru_set_text(pdf->haru, info, "Author", options->author);
    gp_haru_set_text(pdf->haru, info, "Creator", "gridpress");
    gp_haru_set_text(pdf->haru, info, "Producer", "gridpress with libharu");
    gp_haru_set_text(pdf->haru, info, "CreationDate", date);
    gp_haru_set_text(pdf->haru, info, "ModDate", date);
    if (options->language && !options->pdfx)
        gp_haru_set_text(pdf->haru, gp_haru_catalog(pdf->haru), "Lang", options->language);
    return GP_OK;
}

/* CGATS TR 001 (SWOP), which the system's profile describes, is a registered printing condition.
 * Any other must be embedded. */
static gp_object *output_intent(const gp_pdf *pdf)
{
    gp_haru *haru = pdf->haru;
    const gp_buffer *profile = gp_separator_own_profile(pdf->resources.separator);
    gp_object *intent = gp_haru_dictionary(haru, "OutputIntent");
    gp_haru_set_name(haru, intent, "S", "GTS_PDFX");
    gp_haru_set_text(haru, intent, "OutputConditionIdentifier",
                     profile ? "Custom" : "CGATS TR 001");
    if (profile) {
        gp_object *stream = gp_haru_stream(haru, profile);
        gp_haru_set_integer(haru, stream, "N", GP_PLATES);
        gp_haru_set(haru, intent, "DestOutputProfile", stream);
        gp_haru_set_text(haru, intent, "Info", "As the embedded profile describes");
    } else {
        gp_haru_set_text(haru, intent, "OutputCondition", "SWOP");
        gp_haru_set_text(haru, intent, "RegistryName", "http://www.color.org");
    }
    return intent;
}

/* What ISO 15930-1 asks for beyond a description. */
static void add_pdfx_marks(gp_pdf *pdf)
{
    gp_haru *haru = pdf->haru;
    gp_haru_set_text(haru, gp_haru_info(haru), "GTS_PDFXVersion", "PDF/X-1:2001");
    gp_haru_set_text(haru, gp_haru_info(haru), "GTS_PDFXConformance", "PDF/X-1a:2001");
    gp_haru_set_name(haru, gp_haru_info(haru), "Trapped", "False");

    gp_haru_push(haru, gp_haru_catalog(haru), "OutputIntents", output_intent(pdf));

    uint64_t id[2] = {pdf->content_hash, gp_hash_mix(pdf->content_hash, pdf->pages.count)};
    for (int i = 0; i < 2; i++)
        gp_haru_push_bytes(haru, gp_haru_trailer(haru), "ID", id, sizeof id);
}

gp_status gp_pdf_finish(gp_pdf *pdf, gp_buffer *out, gp_error *error)
{
    if (!pdf->pages.count)
        return GP_FAIL(error, GP_INVALID, "a PDF needs at least one page");
    GP_TRY(add_navigation(pdf, error));
    if (!pdf->options.no_metadata || pdf->options.pdfx)
        GP_TRY(add_description(pdf, error));
    if (pdf->options.pdfx)
        add_pdfx_marks(pdf);
    if (pdf->options.right_to_left) {
        gp_object *preferences = gp_haru_dictionary(pdf->haru, NULL);
        gp_haru_set_name(pdf->haru, preferences, "Direction", "R2L");
        gp_haru_set(pdf->haru, gp_haru_catalog(pdf->haru), "ViewerPreferences", preferences);
    }
    GP_TRY(gp_pdf_resources_embed(&pdf->resources, pdf->haru, pdf->resource_dictionary, error));
    return gp_haru_save(pdf->haru, out, error);
}
