/* A book's YAML file, read and checked, with its defaults filled in. docs/layouts.md describes the
 * keys. Text is never NULL, and lengths are in points. */
#ifndef GP_PUBLISH_BOOK_LAYOUT_H
#define GP_PUBLISH_BOOK_LAYOUT_H

#include "editions/supply.h"
#include "publish/book/printer.h"
#include "publish/book/words.h"
#include "publish/prose.h"
#include "publish/theme/theme.h"
#include "publish/wording.h"

#define GP_MAX_BOOK_PUZZLES 100000
#define GP_MAX_PER_PAGE 48
#define GP_USUAL_SIZE 9
#define GP_BOOKLET_PAGES 4 /* on one folded sheet */
#define GP_UNSET (-1.0)

/* Grids on a page. With no columns the best shape is chosen; with no count, that is chosen too. */
typedef struct gp_arrangement {
    int count, columns, rows;
    const gp_node *node;
} gp_arrangement;

/* What stands for the digits in picture sudoku. */
typedef struct gp_picture_set {
    const gp_node *node;
    size_t index, count; /* among the layout's sets; and of its pictures */
    const char *names[GP_MAX_SIZE];
    gp_image *images[GP_MAX_SIZE]; /* the author's own; or NULL, and then */
    gp_theme drawings;             /* they are its first ornaments */
    gp_document *document;
} gp_picture_set;

/* Whose a section is, in a class. Otherwise it is zero. */
typedef struct gp_pupil_sheet {
    const gp_node *node;
    const char *name;
    int week;
    const char *heading; /* by which the ledger knows it */
} gp_pupil_sheet;

typedef struct gp_section {
    const gp_node *node;
    const char *title;
    gp_prose text;
    gp_image *image; /* for its opener, or NULL */
    size_t chapter;  /* from 0; a section that continues another is in the same one */
    gp_order order;
    int count; /* 0 for all of a file */
    gp_nodes ids;
    const char *file;
    bool approved, rising, opener, lesson, pencil_marks;
    const gp_node *symbols; /* at most one of these three is not NULL */
    const gp_picture_set *pictures;
    const gp_spelling *words;
    size_t word_count;
    int pieces_up_to; /* the largest size that has pictures to cut out, or 0 */
    gp_arrangement per_page;
    gp_pupil_sheet pupil;
} gp_section;

typedef enum gp_matter_kind {
    GP_MATTER_TITLE,
    GP_MATTER_COPYRIGHT,
    GP_MATTER_CONTENTS,
    GP_MATTER_RULES,
    GP_MATTER_HOW_TO,
    GP_MATTER_BELONGS_TO,
    GP_MATTER_TRACKER,
    GP_MATTER_ALSO_BY,
    GP_MATTER_NOTES,
    GP_MATTER_BLANK,
    GP_MATTER_TEXT,  /* the author's own */
    GP_MATTER_PLATE, /* an image that fills the page */
} gp_matter_kind;

/* One item of `also_by`. */
typedef struct gp_other_book {
    const char *title, *qr;
    gp_prose text;
    gp_image *image; /* or NULL */
} gp_other_book;

/* One item of `front` or `back`. */
typedef struct gp_matter {
    gp_matter_kind kind;
    const char *title;
    gp_prose text;
    gp_image *image;            /* or NULL */
    gp_prose_block picture, qr; /* as figures; the second has no path if there is none */
    bool is_centred;
    bool is_listed; /* in the contents */
    int pages;      /* of notes */
    const gp_other_book *books;
    size_t book_count;
} gp_matter;

typedef GP_LIST(gp_matter) gp_matter_list;

typedef enum gp_label {
    GP_LABEL_LEVEL,
    GP_LABEL_STARS,
    GP_LABEL_TIME,
    GP_LABEL_ID,
    GP_LABEL_PAGES,
    GP_LABEL_VARIANT,
    GP_LABEL_RULE,
    GP_LABEL_DATE_LINE,
    GP_LABEL_QR,
    GP_LABEL_COUNT
} gp_label;

typedef enum gp_solutions_place {
    GP_SOLUTIONS_BACK,
    GP_SOLUTIONS_AFTER_SECTION,
    GP_SOLUTIONS_SEPARATE,
    GP_SOLUTIONS_NONE,
} gp_solutions_place;

/* Each is GP_UNSET unless the layout gives it. */
typedef struct gp_margins {
    double top, bottom, inside, outside;
} gp_margins;

typedef struct gp_page_layout {
    gp_page_size size;
    gp_margins margins;
    bool mirror, bleed;
    gp_image *background, *border; /* one at most */
} gp_page_layout;

typedef struct gp_font_layout {
    gp_font_names names;
    double size, smallest; /* or 0 */
    bool ligatures;
} gp_font_layout;

typedef struct gp_grid_layout {
    double thin_line, thick_line, largest; /* or 0 */
    bool shade, bold, pencil_marks;
} gp_grid_layout;

/* A running head or foot, with its placeholders still in it. */
typedef struct gp_running_text {
    const char *left, *right;
} gp_running_text;

typedef enum gp_cover_badge {
    GP_SAYS_SUDOKU,
    GP_SAYS_COUNT,
    GP_SAYS_LARGE_PRINT,
    GP_SAYS_LEVELS,
    GP_COVER_BADGE_COUNT
} gp_cover_badge;

/* One of the author's pictures, and the key that names it. Both are NULL if there is none. */
typedef struct gp_cover_art {
    gp_image *image;
    const gp_node *node;
} gp_cover_art;

/* Its colours have replaced those in the theme's palette. */
typedef struct gp_cover_layout {
    gp_prose text;
    gp_cover_art inset; /* among the lettering */
    gp_cover_art front, back, wrap;
    bool chose_colour[GP_COVER_COLOUR_COUNT];
    bool chose_badges, badges[GP_COVER_BADGE_COUNT];
    int samples;
    double spine; /* or 0 */
    bool lettering;
} gp_cover_layout;

/* The set of books that this one belongs to. */
typedef struct gp_book_series {
    const char *name;
    int volume; /* or 0 */
} gp_book_series;

typedef struct gp_layout {
    gp_document *document;
    const gp_reporter *reporter; /* for what is noticed while it is read */
    gp_wording *wording;
    const char *title, *subtitle, *author, *publisher, *isbn, *language, *edition;
    gp_book_series series;
    gp_theme theme;
    gp_image *logo; /* or NULL */
    int year, first_number;
    gp_prose copyright;
    gp_printer printer;
    gp_paper paper;
    bool pdfx, openers, worksheet;
    gp_page_size booklet; /* the sheet, or zero */
    gp_page_layout page;
    gp_font_layout fonts;
    gp_grid_layout grid;
    gp_running_text header, footer;
    gp_running_text answers_header; /* over hints and solutions */
    bool heads_are_titles; /* some part has no opening page, so only its running head names it */
    bool labels[GP_LABEL_COUNT];
    const char *link; /* for the label `qr`, with its placeholders; "" for SudokuPad */
    double pace;      /* printed times are the estimates times this */
    gp_matter_list front, back;
    GP_LIST(gp_section) sections;
    bool is_class; /* then each section is one pupil's sheet */
    int weeks;
    gp_document *roll; /* the spreadsheet of pupils, or NULL */
    gp_grading grading;
    gp_ladder ladder;    /* of its lessons and hints */
    gp_level hints_from; /* GP_NO_LEVEL for no hints */
    gp_arrangement hints_per_page, solutions_per_page;
    gp_solutions_place solutions;
    gp_cover_layout cover;
    GP_LIST(gp_image *) images;
    GP_LIST(gp_picture_set *) picture_sets;
    GP_LIST(const char *) inputs; /* the paths of its bases, text and images */
} gp_layout;

/* Takes over `document`. Release the layout with gp_layout_free() whatever the result. */
gp_status gp_layout_read(gp_layout *layout, gp_document *document, const gp_reporter *reporter,
                         gp_error *error);
void gp_layout_free(gp_layout *layout);

/* The node to blame for a setting such as "page" and "size": the nearest that the file has. `key`
 * may be NULL. */
static inline const gp_node *gp_layout_node(const gp_layout *layout, const char *group,
                                            const char *key)
{
    const gp_node *outer = gp_node_find(layout->document->root, group);
    const gp_node *inner = key ? gp_node_find(outer, key) : NULL;
    return inner ? inner : outer ? outer : layout->document->root;
}

/* Whether `front` or `back` has such a page. */
bool gp_layout_has(const gp_layout *layout, gp_matter_kind kind);

/* The section's title, or else that of the last before it to have one, or else "". */
static inline const char *gp_section_heading(const gp_layout *layout, size_t index)
{
    if (layout->is_class)
        return layout->sections.items[index].pupil.heading;
    while (index && !*layout->sections.items[index].title)
        index--;
    return layout->sections.items[index].title;
}

/* Whether it goes on under the title of the section before. */
static inline bool gp_section_continues(const gp_layout *layout, size_t index)
{
    const gp_section *section = &layout->sections.items[index];
    return !layout->is_class && layout->openers && !section->opener && !*section->title;
}

/* Which of a list of colours its cover takes. */
static inline size_t gp_volume_turn(const gp_layout *layout)
{
    return layout->series.volume ? (size_t)layout->series.volume - 1 : 0;
}

static inline size_t gp_chapter_count(const gp_layout *layout)
{
    return layout->sections.items[layout->sections.count - 1].chapter + 1;
}

/* Whether the PDF has bookmarks and links. */
static inline bool gp_layout_has_links(const gp_layout *layout)
{
    return layout->printer.links && !layout->pdfx && layout->booklet.width == 0;
}

#endif
