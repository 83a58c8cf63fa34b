#include "render/pdf/haru.h"

#include "base/arena.h"
#include "formats/utf8.h"

#include <hpdf.h>
#include <hpdf_doc.h>
#include <hpdf_pages.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

/* A flat page tree overflows one of libharu's arrays at page 32,768. */
#define PAGES_PER_BRANCH 256
#define MAX_TEXT_BYTES 4000
#define OBJECT_NUMBER_BITS 0xFFFFFF /* of an obj_id; the rest are flags */

/* Pages are a few kilobytes each. libharu would set up zlib afresh for every one, with large tables
 * and at a slow level, so streams are compressed here. */
#define ZLIB_WINDOW_BITS 13
#define ZLIB_MEMORY_LEVEL 6

struct gp_haru {
    HPDF_Doc document;
    HPDF_STATUS first_error;
    z_stream zlib;
    gp_buffer packed;
    gp_arena links;
};

static void HPDF_STDCALL keep_first_error(HPDF_STATUS code, HPDF_STATUS detail, void *context)
{
    (void)detail;
    gp_haru *haru = context;
    if (!haru->first_error)
        haru->first_error = code;
}

/* The object calls set the document's error without calling the handler. */
static bool is_sound(gp_haru *haru)
{
    if (!haru->first_error)
        haru->first_error = HPDF_GetError(haru->document);
    return !haru->first_error;
}

static HPDF_Dict dict_of(gp_object *object)
{
    return (HPDF_Dict)object;
}

static void *HPDF_STDCALL allocate(HPDF_UINT size)
{
    return gp_realloc(NULL, size, 1);
}

gp_haru *gp_haru_new(void)
{
    gp_haru *haru = gp_alloc(1, sizeof *haru);
    haru->document = HPDF_NewEx(keep_first_error, allocate, free, 0, haru);
    if (!haru->document || deflateInit2(&haru->zlib, Z_BEST_SPEED, Z_DEFLATED, ZLIB_WINDOW_BITS,
                                        ZLIB_MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* they fail only when memory runs out; see base/memory.h */
    HPDF_SetPagesConfiguration(haru->document, PAGES_PER_BRANCH);
    HPDF_Dict_RemoveElement(haru->document->info, "Producer");
    return haru;
}

void gp_haru_free(gp_haru *haru)
{
    HPDF_Free(haru->document);
    deflateEnd(&haru->zlib);
    gp_buffer_free(&haru->packed);
    gp_arena_free(&haru->links);
    free(haru);
}

gp_object *gp_haru_catalog(gp_haru *haru)
{
    return (gp_object *)haru->document->catalog;
}

gp_object *gp_haru_trailer(gp_haru *haru)
{
    return (gp_object *)haru->document->trailer;
}

gp_object *gp_haru_info(gp_haru *haru)
{
    return (gp_object *)haru->document->info;
}

gp_object *gp_haru_dictionary(gp_haru *haru, const char *type)
{
    if (!is_sound(haru))
        return NULL;
    HPDF_Dict dictionary = HPDF_Dict_New(haru->document->mmgr);
    HPDF_Xref_Add(haru->document->xref, dictionary);
    if (type)
        gp_haru_set_name(haru, (gp_object *)dictionary, "Type", type);
    return (gp_object *)dictionary;
}

static HPDF_STATUS declare_deflated(HPDF_Dict dictionary, HPDF_Stream file)
{
    (void)dictionary;
    return HPDF_Stream_WriteStr(file, "/Filter /FlateDecode\n");
}

static void write_deflated(gp_haru *haru, HPDF_Dict stream, const gp_buffer *bytes)
{
    z_stream *zlib = &haru->zlib;
    deflateReset(zlib);
    gp_buffer_truncate(&haru->packed, 0);
    zlib->next_in = (const Bytef *)gp_buffer_text(bytes);
    zlib->avail_in = (uInt)bytes->length;
    zlib->avail_out = (uInt)deflateBound(zlib, (uLong)bytes->length);
    zlib->next_out = (Bytef *)gp_buffer_extend(&haru->packed, zlib->avail_out);
    if (deflate(zlib, Z_FINISH) != Z_STREAM_END)
        haru->first_error = HPDF_ZLIB_ERROR;
    HPDF_Stream_Write(stream->stream, (const HPDF_BYTE *)haru->packed.data,
                      (HPDF_UINT)zlib->total_out);
    stream->write_fn = declare_deflated;
}

gp_object *gp_haru_stream(gp_haru *haru, const gp_buffer *bytes)
{
    if (!is_sound(haru))
        return NULL;
    HPDF_Dict stream = HPDF_DictStream_New(haru->document->mmgr, haru->document->xref);
    if (stream)
        write_deflated(haru, stream, bytes);
    return (gp_object *)stream;
}

gp_object *gp_haru_jpeg_stream(gp_haru *haru, const gp_buffer *jpeg)
{
    if (!is_sound(haru))
        return NULL;
    HPDF_Dict stream = HPDF_DictStream_New(haru->document->mmgr, haru->document->xref);
    if (stream) {
        stream->filter = HPDF_STREAM_FILTER_DCT_DECODE;
        HPDF_Stream_Write(stream->stream, (const HPDF_BYTE *)jpeg->data, (HPDF_UINT)jpeg->length);
    }
    return (gp_object *)stream;
}

gp_object *gp_haru_page(gp_haru *haru, const gp_buffer *content, gp_object *resources)
{
    HPDF_Page page = is_sound(haru) ? HPDF_AddPage(haru->document) : NULL;
    if (page) {
        write_deflated(haru, ((HPDF_PageAttr)page->attr)->contents, content);
        gp_haru_set(haru, (gp_object *)page, "Resources", resources);
    }
    return (gp_object *)page;
}

void gp_haru_set(gp_haru *haru, gp_object *owner, const char *key, gp_object *value)
{
    if (is_sound(haru))
        HPDF_Dict_Add(dict_of(owner), key, value);
}

void gp_haru_set_name(gp_haru *haru, gp_object *owner, const char *key, const char *name)
{
    if (is_sound(haru))
        HPDF_Dict_AddName(dict_of(owner), key, name);
}

void gp_haru_set_integer(gp_haru *haru, gp_object *owner, const char *key, int number)
{
    if (is_sound(haru))
        HPDF_Dict_AddNumber(dict_of(owner), key, number);
}

static void put_unit(gp_buffer *out, int32_t unit)
{
    gp_buffer_putc(out, (char)(unit >> 8));
    gp_buffer_putc(out, (char)unit);
}

void gp_put_utf16(gp_buffer *out, uint32_t character)
{
    int32_t beyond = (int32_t)character - 0x10000;
    if (beyond >= 0)
        put_unit(out, 0xD800 | beyond >> 10);
    put_unit(out, beyond >= 0 ? 0xDC00 | (beyond & 0x3FF) : (int32_t)character);
}

/* libharu's own strings garble all but ASCII. */
static HPDF_Binary utf16_string(gp_haru *haru, const char *utf8)
{
    gp_buffer units = {0};
    gp_put_utf16(&units, 0xFEFF);
    while (*utf8 && units.length < MAX_TEXT_BYTES)
        gp_put_utf16(&units, (uint32_t)gp_utf8_take(&utf8));
    HPDF_Binary string =
        HPDF_Binary_New(haru->document->mmgr, (HPDF_BYTE *)units.data, (HPDF_UINT)units.length);
    gp_buffer_free(&units);
    return string;
}

void gp_haru_set_text(gp_haru *haru, gp_object *owner, const char *key, const char *utf8)
{
    bool plain = strlen(utf8) < MAX_TEXT_BYTES;
    for (const char *next = utf8; *next; next++)
        plain &= *next >= ' ' && *next <= '~';
    if (!is_sound(haru))
        return;
    if (plain)
        HPDF_Dict_Add(dict_of(owner), key, HPDF_String_New(haru->document->mmgr, utf8, NULL));
    else
        HPDF_Dict_Add(dict_of(owner), key, utf16_string(haru, utf8));
}

static HPDF_Array array_under(gp_haru *haru, gp_object *owner, const char *key)
{
    HPDF_Array array = HPDF_Dict_GetItem(dict_of(owner), key, HPDF_OCLASS_ARRAY);
    if (!array) {
        array = HPDF_Array_New(haru->document->mmgr);
        HPDF_Dict_Add(dict_of(owner), key, array);
    }
    return array;
}

void gp_haru_push(gp_haru *haru, gp_object *owner, const char *key, gp_object *value)
{
    if (is_sound(haru))
        HPDF_Array_Add(array_under(haru, owner, key), value);
}

void gp_haru_push_bytes(gp_haru *haru, gp_object *owner, const char *key, const void *bytes,
                        size_t length)
{
    if (is_sound(haru))
        HPDF_Array_Add(
            array_under(haru, owner, key),
            HPDF_Binary_New(haru->document->mmgr, (HPDF_BYTE *)bytes, (HPDF_UINT)length));
}

/* HPDF_ToBox() would cut these to whole points. */
static HPDF_Box box_of(gp_rect rect)
{
    return (HPDF_Box){(HPDF_REAL)rect.x, (HPDF_REAL)rect.y, (HPDF_REAL)(rect.x + rect.width),
                      (HPDF_REAL)(rect.y + rect.height)};
}

void gp_haru_set_box(gp_haru *haru, gp_object *owner, const char *key, gp_rect box)
{
    if (is_sound(haru))
        HPDF_Dict_Add(dict_of(owner), key, HPDF_Box_Array_New(haru->document->mmgr, box_of(box)));
}

void gp_haru_set_widths(gp_haru *haru, gp_object *font, const unsigned *codes, const int *widths,
                        size_t count)
{
    if (!is_sound(haru))
        return;
    HPDF_Array list = NULL; /* of the widths of consecutive codes */
    for (size_t i = 0; i < count; i++) {
        if (!i || codes[i] != codes[i - 1] + 1) {
            list = HPDF_Array_New(haru->document->mmgr);
            HPDF_Array_AddNumber(array_under(haru, font, "W"), (int)codes[i]);
            HPDF_Array_Add(array_under(haru, font, "W"), list);
        }
        HPDF_Array_AddNumber(list, widths[i]);
    }
}

typedef struct page_link {
    HPDF_Box area;
    HPDF_Page page;
    HPDF_Destination place;
} page_link;

static void write_reference(HPDF_Stream file, const char *key, const HPDF_Obj_Header *object)
{
    HPDF_Stream_WriteStr(file, key);
    HPDF_Stream_WriteUInt(file, object->obj_id & OBJECT_NUMBER_BITS);
    HPDF_Stream_WriteStr(file, " 0 R\n");
}

static HPDF_STATUS write_link(HPDF_Dict dictionary, HPDF_Stream file)
{
    const page_link *link = dictionary->attr;
    const HPDF_REAL edges[] = {link->area.left, link->area.bottom, link->area.right,
                               link->area.top};
    HPDF_Stream_WriteStr(file, "/Rect [ ");
    for (size_t i = 0; i < GP_COUNT_OF(edges); i++) {
        HPDF_Stream_WriteReal(file, edges[i]);
        HPDF_Stream_WriteStr(file, " ");
    }
    HPDF_Stream_WriteStr(file, "]\n/Type /Annot\n/Subtype /Link\n");
    write_reference(file, "/Dest ", &link->place->header);
    write_reference(file, "/P ", &link->page->header);
    return HPDF_Stream_WriteStr(file, "/Border [ 0 0 0 ]\n");
}

/* A book has three links for each puzzle, and libharu's own take 3 KB apiece. */
void gp_haru_link(gp_haru *haru, gp_object *page, gp_rect area, gp_object *target)
{
    const page_link link = {box_of(area), dict_of(page),
                            is_sound(haru) ? HPDF_Page_CreateDestination(dict_of(target)) : NULL};
    gp_object *annotation = gp_haru_dictionary(haru, NULL);
    if (!annotation)
        return;
    dict_of(annotation)->attr = gp_arena_copy(&haru->links, &link, 1, sizeof link);
    dict_of(annotation)->write_fn = write_link;
    gp_haru_push(haru, page, "Annots", annotation);
}

/* A PDF holds an address in ASCII. */
void gp_haru_web_link(gp_haru *haru, gp_object *page, gp_rect area, const char *address)
{
    gp_buffer plain = {0};
    for (const unsigned char *at = (const unsigned char *)address; *at; at++)
        gp_buffer_printf(&plain, *at > ' ' && *at <= '~' ? "%c" : "%%%02X", *at);
    HPDF_Annotation link =
        is_sound(haru) && plain.length < HPDF_LIMIT_MAX_STRING_LEN
            ? HPDF_Page_CreateURILinkAnnot(dict_of(page), box_of(area), gp_buffer_text(&plain))
            : NULL;
    if (link)
        HPDF_LinkAnnot_SetBorderStyle(link, 0, 0, 0);
    gp_buffer_free(&plain);
}

gp_object *gp_haru_bookmark(gp_haru *haru, gp_object *parent, const char *title, gp_object *target)
{
    HPDF_Outline bookmark =
        is_sound(haru) ? HPDF_CreateOutline(haru->document, dict_of(parent), "", NULL) : NULL;
    if (bookmark) {
        gp_haru_set_text(haru, (gp_object *)bookmark, "Title", title);
        HPDF_Outline_SetDestination(bookmark, HPDF_Page_CreateDestination(dict_of(target)));
    }
    return (gp_object *)bookmark;
}

static HPDF_STATUS append_saved(HPDF_Stream stream, const HPDF_BYTE *bytes, HPDF_UINT length)
{
    gp_buffer_append(stream->attr, bytes, length);
    return HPDF_OK;
}

/* HPDF_SaveToFile() can report success on a full disk, so the caller writes the bytes. libharu's
 * own stream would hold a second copy, and fill it a byte at a time. */
gp_status gp_haru_save(gp_haru *haru, gp_buffer *out, gp_error *error)
{
    if (is_sound(haru)) {
        haru->document->stream = HPDF_CallbackWriter_New(haru->document->mmgr, append_saved, out);
        HPDF_SaveToStream(haru->document);
    }
    if (!is_sound(haru))
        return GP_FAIL(error, GP_SYSTEM, "libharu could not make the PDF (error 0x%04lX)",
                       (unsigned long)haru->first_error);
    return GP_OK;
}
