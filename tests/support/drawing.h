/* Fonts and measures for tests that draw. */
#ifndef TEST_SUPPORT_DRAWING_H
#define TEST_SUPPORT_DRAWING_H

#include "draw/picture.h"
#include "support/suite.h"

#define ROBOTO_FOLDER "/usr/share/fonts/truetype/roboto/unhinted/RobotoTTF/"
#define INTER_FOLDER "/usr/share/fonts/truetype/inter-vf/"
#define INTER INTER_FOLDER "Inter.var.ttf"
#define NOTO_FOLDER "/usr/share/fonts/truetype/noto/"
#define BOOKMAN "/usr/share/fonts/opentype/urw-base35/URWBookman-Light.otf"

/* These last until the test ends. `name` is as for gp_fonts_family(). */
gp_fonts *test_fonts(void);
gp_family *test_family(const char *name);

/* Whether `inner` is inside `outer`, to a millionth of a point. */
bool rect_holds(gp_rect outer, gp_rect inner);
void assert_rect(gp_rect actual, gp_rect expected);

/* Reads a whole file, with a NUL after it. */
gp_buffer bytes_of(const char *path);
void write_bytes(const char *path, const void *bytes, size_t length);

#endif
