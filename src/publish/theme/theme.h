/* A theme: the look of a publication, as data. docs/themes.md describes the keys.
 *
 *     theme.c      opens a theme and those that it extends
 *     parts.c      reads each part through them all
 *     palette.c    its named colours
 *     ornament.c   its named drawings
 *     look.h       a theme at one size and in one ink, which is what painters use
 *
 * A theme knows nothing of paper or printers. Lengths are in sizes of running text. */
#ifndef GP_PUBLISH_THEME_THEME_H
#define GP_PUBLISH_THEME_THEME_H

#include "config/fields.h"
#include "draw/ink.h"
#include "draw/path.h"

#define GP_THEME_TEMPLATES "templates/themes/"
#define GP_MOST_THEME_LAYERS 8
#define GP_MOST_TURNS 12

/* A colour of the palette. If it has several inks, the parts of a book take turns with them. */
typedef struct gp_swatch {
    gp_ink inks[GP_MOST_TURNS];
    size_t count;
    int black; /* the per cent that stands for it in black only; or -1, to go by its darkness */
} gp_swatch;

typedef struct gp_ornament_shape {
    const gp_path_node *nodes;
    size_t node_count;
    const gp_swatch *fill, *stroke; /* or NULL */
    double width;                   /* of the stroke */
    uint32_t digit;                 /* or 0; it is drawn instead of nodes, */
    gp_placement placement;         /* centred here, and as tall as the scale */
} gp_ornament_shape;

/* A drawing in units of its own. */
typedef struct gp_ornament {
    const gp_ornament_shape *shapes;
    size_t count;
    bool has_strokes;
    gp_rect bounds; /* round its ink */
} gp_ornament;

/* What a key names. Each is zero if the key is absent or says `none`. */
typedef struct gp_colour {
    const gp_node *node;
    const gp_swatch *swatch;
} gp_colour;

typedef struct gp_ornaments {
    const gp_node *node;
    const gp_ornament *turns[GP_MOST_TURNS];
    size_t count;
} gp_ornaments;

typedef enum gp_font_role {
    GP_FONT_TEXT,
    GP_FONT_HEADINGS,
    GP_FONT_DIGITS,
    GP_FONT_ROLE_COUNT
} gp_font_role;

typedef struct gp_font_names {
    const gp_node *of[GP_FONT_ROLE_COUNT]; /* or NULL */
} gp_font_names;

typedef enum gp_style {
    GP_STYLE_BODY,
    GP_STYLE_SMALL,
    GP_STYLE_HEADING,
    GP_STYLE_PAGE_TITLE,
    GP_STYLE_TITLE,
    GP_STYLE_SUBTITLE,
    GP_STYLE_SERIES,
    GP_STYLE_AUTHOR,
    GP_STYLE_OPENER,
    GP_STYLE_DETAIL,
    GP_STYLE_ORDINAL,
    GP_STYLE_NUMBER,
    GP_STYLE_LARGE_NUMBER,
    GP_STYLE_ANSWER_NUMBER,
    GP_STYLE_LEVEL,
    GP_STYLE_HEADER,
    GP_STYLE_FOOTER,
    GP_STYLE_COUNT
} gp_style;

typedef struct gp_type_style {
    gp_font_role font;
    bool bold, italic, lining;
    double size, tracking, leading;
    gp_colour colour;
} gp_type_style;

typedef struct gp_theme_grid {
    gp_colour box_colour, cell_colour, given_colour, answer_colour, shade_colour;
    int tint; /* per cent */
    double cell_weight, box_weight, digit_height;
    bool shade, bold, rounded, bare_solutions;
} gp_theme_grid;

/* The shape behind a puzzle's number, or words on the cover. Only those take a ribbon. */
typedef enum gp_badge {
    GP_BADGE_NONE,
    GP_BADGE_BOX,
    GP_BADGE_PILL,
    GP_BADGE_RIBBON,
} gp_badge;

typedef struct gp_theme_labels {
    const gp_node *show; /* for a layout that has no `labels` */
    bool once;           /* what a whole page shares is said once */
    bool stars_from_easiest;
    gp_badge badge;
    gp_colour badge_colour, star_colour;
    gp_ornaments ornament; /* at the foot of the labels beside a grid */
} gp_theme_labels;

typedef struct gp_theme_page {
    double margins, gaps, cells, rule_weight; /* beside the usual */
    gp_colour rule_colour;
    bool centre_titles;
    gp_ornaments divider;
    gp_ornaments tailpiece; /* under grids that leave room */
    double tailpiece_size;
} gp_theme_page;

typedef enum gp_display_arrangement {
    GP_ARRANGED_EMBLEM,
    GP_ARRANGED_CENTRED,
    GP_ARRANGED_POSTER,
} gp_display_arrangement;

typedef struct gp_theme_border {
    gp_colour colour;
    bool is_double;
    gp_ornaments corner;
    double weight, radius, corner_size;
} gp_theme_border;

/* The title page, or an opener. Sizes and the border's radius are shares of its shorter side. */
typedef struct gp_theme_display {
    gp_display_arrangement arrangement;
    gp_colour panel;
    gp_theme_border border;
    gp_ornaments garland, crest, divider, picture, ground; /* from the top down */
    double garland_size, crest_size, picture_size, ground_size;
    int tiles; /* across a poster */
    bool numbered;
} gp_theme_display;

typedef enum gp_cover_arrangement {
    GP_COVER_BAND,
    GP_COVER_FRAMED,
    GP_COVER_SCENE,
    GP_COVER_POSTER,
} gp_cover_arrangement;

/* Each is a colour of the palette, so that ornaments can share it. */
typedef enum gp_cover_colour {
    GP_COVER_GROUND,
    GP_COVER_TITLE,
    GP_COVER_TEXT,
    GP_COVER_ACCENT,
    GP_COVER_BADGE,
    GP_COVER_PANEL,
    GP_COVER_COLOUR_COUNT
} gp_cover_colour;

#define GP_MOST_SAMPLES 3

/* Sizes are shares of the front's width, or of less on a squat book. */
typedef struct gp_theme_cover {
    gp_cover_arrangement arrangement;
    gp_swatch *colours[GP_COVER_COLOUR_COUNT];
    gp_theme_border border;
    gp_colour outline; /* round the title, and round the puzzle's card */
    gp_ornaments garland, divider, picture, perch, sides, seal, ground, scatter;
    double title_size, garland_size, ground_size, tilt;
    gp_badge badge;
    bool badges, bold;
    int tiles, samples;
} gp_theme_cover;

typedef struct gp_theme {
    const gp_node *layers[GP_MOST_THEME_LAYERS]; /* the theme itself first, and `plain` last */
    size_t layer_count;
    GP_LIST(gp_document *) documents;
    GP_LIST(const char *) colour_names, ornament_names;
    gp_swatch *swatches;
    gp_ornament *ornaments;
    gp_arena arena;

    gp_font_names fonts;
    double scale; /* of running text, beside what the page would usually have */
    bool ligatures;
    const gp_node *packages; /* Debian's, that hold the fonts; or NULL */
    gp_type_style styles[GP_STYLE_COUNT];
    gp_theme_grid grid;
    gp_theme_labels labels;
    gp_theme_page page;
    gp_theme_display title_page, opener;
    gp_theme_cover cover;
} gp_theme;

/* `choice` is a layout's `theme`: a name, a file, or a theme's own keys; NULL gives `plain`. It
 * must outlive the theme. Release the theme with gp_theme_free() whatever the result. */
gp_status gp_theme_read(gp_theme *theme, const gp_node *choice, const gp_reporter *reporter,
                        gp_error *error);
void gp_theme_free(gp_theme *theme);

/* In parts.c. */
gp_status gp_theme_read_parts(gp_theme *theme, gp_error *error);

/* In palette.c and ornament.c. A colour that is `none` gives NULL. */
gp_status gp_theme_read_palette(gp_theme *theme, gp_error *error);
gp_status gp_theme_find_colour(const gp_swatch **out, const gp_theme *theme, const gp_node *name,
                               gp_error *error);
gp_status gp_theme_read_ornaments(gp_theme *theme, gp_error *error);

/* "#16425b", with or without the sign. */
gp_status gp_node_ink(gp_ink *out, const gp_node *node, gp_error *error);

#endif
