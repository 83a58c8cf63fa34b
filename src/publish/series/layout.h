/* A newspaper series as its YAML file describes it. docs/newspapers.md lists the keys. */
#ifndef GP_PUBLISH_SERIES_LAYOUT_H
#define GP_PUBLISH_SERIES_LAYOUT_H

#include "editions/supply.h"
#include "publish/grid_files.h"
#include "publish/theme/look.h"
#include "publish/wording.h"

/* Formats continue from gp_art_format. */
enum {
    GP_SERIES_IPUZ = GP_ART_FORMAT_COUNT,
    GP_SERIES_JSON,
    GP_SERIES_HTML,
    GP_SERIES_FORMAT_COUNT
};
extern const char *const gp_series_format_names[GP_SERIES_FORMAT_COUNT];

/* The words round one puzzle, with their placeholders. NULL means the usual ones, "" none. */
typedef struct gp_block_patterns {
    const char *heading, *label, *rules, *credit;
} gp_block_patterns;

/* How a puzzle is presented. Each key can be given for the series, and again for one puzzle. */
typedef struct gp_slot {
    gp_block_patterns patterns;
    double width;
    const gp_node *width_node; /* NULL when not given */
    gp_delay delay;
    bool states_delay;
} gp_slot;

/* What a weekday or a special date prints. */
typedef struct gp_day {
    int count; /* 0 when there is no issue */
    gp_wish *wishes;
    gp_slot *slots;
    const char *where; /* "daily.yaml:7:8" */
    gp_date date;      /* of a special one */
} gp_day;

/* Dates with no issue: from `first` to `last`, or if `month` is set, one day of every year. */
typedef struct gp_holiday {
    gp_date first, last;
    int month, day;
} gp_holiday;

typedef struct gp_series_layout {
    const gp_document *document;
    const char *title, *edition; /* "" when not given */
    const gp_node *start_node;   /* NULL when not given */
    gp_date start;
    int first_number;
    gp_day *days; /* the seven weekdays, then the special dates */
    size_t day_count;
    gp_holiday *holidays;
    size_t holiday_count;
    bool approved_only;
    gp_grading grading;

    /* For a client. Its days are copies of the other's, with slots of its own. */
    struct gp_followed *followed; /* or NULL */
    unsigned weekdays;            /* bit d if it takes weekday d */

    gp_slot usual;
    double solution_width;     /* 0 when not given */
    const char *filename;      /* a pattern, or NULL */
    int stars[GP_LEVEL_COUNT]; /* 0 for none */
    bool shows_level, is_numbered;
    gp_theme theme;
    gp_look look;
    gp_grid_style style;
    unsigned formats; /* bit f for format f */
    gp_raster raster;

    const char *language;
    gp_wording *wording;
    gp_fonts *fonts;
    gp_arena arena;
} gp_series_layout;

typedef struct gp_followed {
    gp_series_layout layout;
    gp_document *document;
    const char *path; /* or a template's name */
    bool is_built_in;
} gp_followed;

/* A client prints nothing that its series would not. */
static inline bool gp_series_needs_approval(const gp_series_layout *layout)
{
    return layout->approved_only || (layout->followed && layout->followed->layout.approved_only);
}

static inline gp_family *gp_series_font(const gp_series_layout *layout)
{
    return layout->look.families[GP_FONT_TEXT];
}

/* The document must outlive the layout. Release with gp_series_layout_free() whatever the result.
 */
gp_status gp_series_layout_read(gp_series_layout *layout, const gp_document *document,
                                const gp_reporter *reporter, gp_error *error);
void gp_series_layout_free(gp_series_layout *layout);

#endif
