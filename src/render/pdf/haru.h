/* libharu, as a store of PDF objects that it numbers, links and writes out. Its drawing and font
 * calls are not used: they cannot shape, and they lose glyphs (see draw/font/embed.c). This is the
 * only file that includes its headers, and it works with versions 2.3 and 2.4.
 *
 * Nothing here fails. The first error is kept for gp_haru_save(), and later calls do nothing. */
#ifndef GP_RENDER_PDF_HARU_H
#define GP_RENDER_PDF_HARU_H

#include "base/buffer.h"
#include "draw/plane.h"

#include <stdint.h>

typedef struct gp_haru gp_haru;

/* A dictionary, stream, page or bookmark. All belong to the document. */
typedef struct gp_object gp_object;

gp_haru *gp_haru_new(void);
void gp_haru_free(gp_haru *haru);

gp_object *gp_haru_catalog(gp_haru *haru);
gp_object *gp_haru_trailer(gp_haru *haru);
gp_object *gp_haru_info(gp_haru *haru); /* empty at first */

/* `type` may be NULL. */
gp_object *gp_haru_dictionary(gp_haru *haru, const char *type);
gp_object *gp_haru_stream(gp_haru *haru, const gp_buffer *bytes);
gp_object *gp_haru_jpeg_stream(gp_haru *haru, const gp_buffer *jpeg);
gp_object *gp_haru_page(gp_haru *haru, const gp_buffer *content, gp_object *resources);

void gp_haru_set(gp_haru *haru, gp_object *owner, const char *key, gp_object *value);
void gp_haru_set_name(gp_haru *haru, gp_object *owner, const char *key, const char *name);
void gp_haru_set_integer(gp_haru *haru, gp_object *owner, const char *key, int number);
void gp_haru_set_text(gp_haru *haru, gp_object *owner, const char *key, const char *utf8);

/* These add to the array under `key`, making it if need be. */
void gp_haru_push(gp_haru *haru, gp_object *owner, const char *key, gp_object *value);
void gp_haru_push_bytes(gp_haru *haru, gp_object *owner, const char *key, const void *bytes,
                        size_t length);

/* Sets an array of four numbers. The rectangle's y runs up, as in PDF. */
void gp_haru_set_box(gp_haru *haru, gp_object *owner, const char *key, gp_rect box);

/* Sets a font's W array. */
void gp_haru_set_widths(gp_haru *haru, gp_object *font, const unsigned *codes, const int *widths,
                        size_t count);

void gp_haru_link(gp_haru *haru, gp_object *page, gp_rect area, gp_object *target);
void gp_haru_web_link(gp_haru *haru, gp_object *page, gp_rect area, const char *address);

/* `parent` may be NULL. */
gp_object *gp_haru_bookmark(gp_haru *haru, gp_object *parent, const char *title, gp_object *target);

gp_status gp_haru_save(gp_haru *haru, gp_buffer *out, gp_error *error);

/* Appends a character as PDF holds text: UTF-16, high byte first. */
void gp_put_utf16(gp_buffer *out, uint32_t character);

#endif
