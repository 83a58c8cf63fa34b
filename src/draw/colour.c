#include "draw/colour.h"

#include "base/file.h"
#include "base/memory.h"

#include <lcms2.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define BLACK_PLATE 3
#define LARGEST_PROFILE (32U << 20)
#define NOTICED_DIFFERENCE 4 /* in CIEDE2000 */
#define SRGB_SLACK 2         /* of 255; profiles that are all called sRGB differ by so much */

/* The black that stands in for ink taken from the other plates, where there was none. Found by
 * trial to keep dark colours nearest under the SWOP profile. */
#define BLACK_FOR_EXCESS 1.2

/* A quick transform interpolates in a table, which is slow to fill and a shade off. */
#define EXACT cmsFLAGS_NOOPTIMIZE
#define QUICK 0

struct gp_separator {
    int most_ink;
    gp_buffer own_profile;
    bool has_looked;
    cmsHPROFILE press; /* NULL if there is none */
    cmsHTRANSFORM exact, quick, proof;
};

/* NULL if the bytes are no profile of that space. */
static cmsHPROFILE open_profile(const gp_buffer *bytes, cmsColorSpaceSignature space)
{
    cmsHPROFILE profile =
        bytes->length ? cmsOpenProfileFromMem(bytes->data, (cmsUInt32Number)bytes->length) : NULL;
    if (!profile || cmsGetColorSpace(profile) == space)
        return profile;
    cmsCloseProfile(profile);
    return NULL;
}

/* The build names it: by default Ghostscript's, which describes SWOP. */
static cmsHPROFILE open_system_profile(void)
{
    const char *path = getenv("GRIDPRESS_PRESS_PROFILE");
    gp_buffer bytes = {0};
    cmsHPROFILE profile = NULL;
    if (gp_file_read(&bytes, path ? path : GP_PRESS_PROFILE, LARGEST_PROFILE, NULL) == GP_OK)
        profile = open_profile(&bytes, cmsSigCmykData);
    gp_buffer_free(&bytes);
    return profile;
}

/* A NULL profile means sRGB. This intent keeps every colour that both sides have; the default one
 * shifts them all. Returns NULL if a profile lacks the tables. */
static cmsHTRANSFORM transform(cmsHPROFILE from, cmsUInt32Number from_format, cmsHPROFILE to,
                               cmsUInt32Number to_format, cmsUInt32Number speed)
{
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHTRANSFORM made =
        cmsCreateTransform(from ? from : srgb, from_format, to ? to : srgb, to_format,
                           INTENT_RELATIVE_COLORIMETRIC, cmsFLAGS_BLACKPOINTCOMPENSATION | speed);
    cmsCloseProfile(srgb);
    return made;
}

static void end_transform(cmsHTRANSFORM made)
{
    if (made)
        cmsDeleteTransform(made);
}

static void drop_press(gp_separator *separator)
{
    end_transform(separator->exact);
    end_transform(separator->quick);
    end_transform(separator->proof);
    if (separator->press)
        cmsCloseProfile(separator->press);
    separator->press = separator->exact = separator->quick = separator->proof = NULL;
}

static void take_press(gp_separator *separator, cmsHPROFILE press)
{
    separator->has_looked = true;
    separator->press = press;
    if (!press)
        return;
    separator->exact = transform(NULL, TYPE_RGB_8, press, TYPE_CMYK_8, EXACT);
    separator->proof = transform(press, TYPE_CMYK_8, NULL, TYPE_RGB_8, EXACT);
    if (!separator->exact || !separator->proof)
        drop_press(separator);
}

gp_separator *gp_separator_new(int most_ink)
{
    gp_separator *separator = gp_alloc(1, sizeof *separator);
    separator->most_ink = most_ink;
    return separator;
}

void gp_separator_free(gp_separator *separator)
{
    if (!separator)
        return;
    drop_press(separator);
    gp_buffer_free(&separator->own_profile);
    free(separator);
}

gp_status gp_separator_use(gp_separator *separator, const char *path, gp_error *error)
{
    GP_TRY(gp_file_read(&separator->own_profile, path, LARGEST_PROFILE, error));
    take_press(separator, open_profile(&separator->own_profile, cmsSigCmykData));
    if (separator->press)
        return GP_OK;
    return GP_FAIL(error, GP_INVALID,
                   "%s: this is not the ICC profile of a CMYK press; ask the printer for theirs",
                   path);
}

const gp_buffer *gp_separator_own_profile(const gp_separator *separator)
{
    return separator->own_profile.length ? &separator->own_profile : NULL;
}

bool gp_separator_has_profile(gp_separator *separator)
{
    if (!separator->has_looked)
        take_press(separator, open_system_profile());
    return separator->press != NULL;
}

static int excess_of(const uint8_t *plates, int percent)
{
    return plates[0] + plates[1] + plates[2] + plates[BLACK_PLATE] - percent * UINT8_MAX / 100;
}

/* Equal parts of the three colours make a grey, for which black can stand in. */
static void keep_to(int percent, uint8_t *plates, size_t count)
{
    for (; count > 0; count--, plates += GP_PLATES) {
        const int excess = excess_of(plates, percent);
        if (excess <= 0)
            continue;
        const int room = UINT8_MAX - plates[BLACK_PLATE];
        plates[BLACK_PLATE] += (uint8_t)(room * fmin(1, BLACK_FOR_EXCESS * excess / UINT8_MAX));
        for (int left;
             (left = excess_of(plates, percent)) > 0 && plates[0] | plates[1] | plates[2];)
            for (int i = 0; i < BLACK_PLATE; i++)
                plates[i] = (uint8_t)fmax(0, plates[i] - ceil(left / 3.0));
    }
}

/* As if the inks were perfect filters, for want of a profile. */
static void guess_plates(const uint8_t *rgb, uint8_t *plates, size_t count)
{
    for (; count > 0; count--, rgb += 3, plates += GP_PLATES) {
        const int lightest = (int)fmax(rgb[0], fmax(rgb[1], rgb[2]));
        for (int i = 0; i < BLACK_PLATE; i++)
            plates[i] = (uint8_t)(lightest ? UINT8_MAX * (lightest - rgb[i]) / lightest : 0);
        plates[BLACK_PLATE] = (uint8_t)(UINT8_MAX - lightest);
    }
}

static void guess_pixels(uint8_t *rgb, const uint8_t *plates, size_t count)
{
    for (; count > 0; count--, plates += GP_PLATES)
        for (int i = 0; i < BLACK_PLATE; i++)
            *rgb++ =
                (uint8_t)((UINT8_MAX - plates[i]) * (UINT8_MAX - plates[BLACK_PLATE]) / UINT8_MAX);
}

static void separate(const gp_separator *separator, cmsHTRANSFORM by, const uint8_t *rgb,
                     uint8_t *plates, size_t count)
{
    if (by)
        cmsDoTransform(by, rgb, plates, (cmsUInt32Number)count);
    else
        guess_plates(rgb, plates, count);
    keep_to(separator->most_ink ? separator->most_ink : GP_USUAL_MOST_INK, plates, count);
}

void gp_separate_ink(gp_separator *separator, gp_ink ink, bool rich, uint8_t plates[GP_PLATES])
{
    if (gp_ink_is_grey(ink) && (!rich || gp_ink_equal(ink, GP_WHITE)))
        memcpy(plates, (uint8_t[]){0, 0, 0, (uint8_t)(UINT8_MAX - ink.red)}, GP_PLATES);
    else
        separate(separator, gp_separator_has_profile(separator) ? separator->exact : NULL,
                 (uint8_t[]){ink.red, ink.green, ink.blue}, plates, 1);
}

void gp_separate_pixels(gp_separator *separator, const uint8_t *rgb, uint8_t *plates, size_t count)
{
    if (gp_separator_has_profile(separator) && !separator->quick)
        separator->quick = transform(NULL, TYPE_RGB_8, separator->press, TYPE_CMYK_8, QUICK);
    separate(separator, separator->quick, rgb, plates, count);
}

bool gp_plates_pass_limit(const gp_separator *separator, const uint8_t *plates, size_t count)
{
    for (size_t i = 0; separator->most_ink && i < count; i++)
        if (excess_of(plates + i * GP_PLATES, separator->most_ink) > 0)
            return true;
    return false;
}

void gp_plates_keep_to_limit(const gp_separator *separator, uint8_t *plates, size_t count)
{
    if (separator->most_ink)
        keep_to(separator->most_ink, plates, count);
}

bool gp_ink_is_reached(gp_separator *separator, gp_ink ink, gp_ink *printed)
{
    *printed = ink;
    if (gp_ink_is_grey(ink) || !gp_separator_has_profile(separator))
        return true;
    uint8_t plates[GP_PLATES];
    uint8_t both[2][3] = {{ink.red, ink.green, ink.blue}};
    gp_separate_ink(separator, ink, false, plates);
    cmsDoTransform(separator->proof, plates, both[1], 1);
    *printed = (gp_ink){both[1][0], both[1][1], both[1][2]};

    cmsCIELab seen[2];
    cmsHPROFILE lab = cmsCreateLab4Profile(NULL);
    cmsHTRANSFORM to_lab = transform(NULL, TYPE_RGB_8, lab, TYPE_Lab_DBL, EXACT);
    cmsDoTransform(to_lab, both, seen, 2);
    cmsDeleteTransform(to_lab);
    cmsCloseProfile(lab);
    return cmsCIE2000DeltaE(&seen[0], &seen[1], 1, 1, 1) <= NOTICED_DIFFERENCE;
}

static bool changes_much(cmsHTRANSFORM by, int channels)
{
    static const uint8_t samples[] = {200, 60, 60, 60, 200, 60, 60, 60, 200, 20, 128, 240};
    uint8_t changed[sizeof samples];
    cmsDoTransform(by, samples, changed, (cmsUInt32Number)((int)sizeof samples / channels));
    for (size_t i = 0; i < sizeof samples; i++)
        if (abs(changed[i] - samples[i]) > SRGB_SLACK)
            return true;
    return false;
}

/* sRGB's own curve, for pixels of one channel. */
static cmsHPROFILE srgb_grey(void)
{
    cmsHPROFILE srgb = cmsCreate_sRGBProfile();
    cmsHPROFILE grey = cmsCreateGrayProfile(cmsD50_xyY(), cmsReadTag(srgb, cmsSigGreenTRCTag));
    cmsCloseProfile(srgb);
    return grey;
}

bool gp_pixels_to_srgb(uint8_t *pixels, size_t count, int channels, const gp_buffer *profile)
{
    const bool is_grey = channels == 1;
    cmsHPROFILE from = open_profile(profile, is_grey ? cmsSigGrayData : cmsSigRgbData);
    if (!from)
        return false;
    const cmsUInt32Number format = is_grey ? TYPE_GRAY_8 : TYPE_RGB_8;
    cmsHPROFILE to = is_grey ? srgb_grey() : cmsCreate_sRGBProfile();
    cmsHTRANSFORM by = transform(from, format, to, format, QUICK);
    const bool is_needed = by && changes_much(by, channels);
    if (is_needed)
        cmsDoTransform(by, pixels, pixels, (cmsUInt32Number)count);
    end_transform(by);
    cmsCloseProfile(to);
    cmsCloseProfile(from);
    return is_needed;
}

/* Takes over `press`, which may be NULL. */
static cmsHTRANSFORM proof_by(cmsHPROFILE press)
{
    if (!press)
        return NULL;
    cmsHTRANSFORM made = transform(press, TYPE_CMYK_8, NULL, TYPE_RGB_8, QUICK);
    cmsCloseProfile(press);
    return made;
}

void gp_plates_to_srgb(uint8_t *rgb, const uint8_t *plates, size_t count, const gp_buffer *profile)
{
    cmsHTRANSFORM by = proof_by(open_profile(profile, cmsSigCmykData));
    by = by ? by : proof_by(open_system_profile());
    if (by)
        cmsDoTransform(by, plates, rgb, (cmsUInt32Number)count);
    else
        guess_pixels(rgb, plates, count);
    end_transform(by);
}

gp_hex gp_ink_hex(gp_ink ink)
{
    gp_hex hex;
    snprintf(hex.text, sizeof hex.text, "#%02x%02x%02x", ink.red, ink.green, ink.blue);
    return hex;
}
