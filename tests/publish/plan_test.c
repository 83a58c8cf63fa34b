/* Plans and preflight, without a database or a PDF. */
#include "base/random.h"
#include "config/levels.h"
#include "draw/step_focus.h"
#include "generate/generate.h"
#include "publish/book/cover.h"
#include "publish/book/lesson.h"
#include "publish/book/plan.h"
#include "publish/book/preflight.h"
#include "publish/book/wrap.h"
#include "publish/templates.h"
#include "support/suite.h"

#include <math.h>

#ifdef __SANITIZE_ADDRESS__
#define LAYOUT_COUNT 60
#else
#define LAYOUT_COUNT 240
#endif
#define MOST_IN_SECTION 14
#define PICK(random, choices) ((choices)[gp_random_below(random, GP_COUNT_OF(choices))])

typedef struct planned {
    gp_manuscript book;
    gp_plan plan;
    gp_arena records;
} planned;

static gp_error error;

static gp_verdict keep(void *context, const gp_record *record)
{
    gp_record **next = context;
    *(*next)++ = *record;
    return GP_KEEP;
}

static gp_status make_plan(planned *out, const char *yaml)
{
    gp_levels levels;
    gp_document *document;
    gp_manuscript *book = &out->book;
    *out = (planned){0};
    ASSERT_OK(gp_levels_load(&levels, NULL, &error));
    ASSERT_OK(gp_document_parse(&document, "book.yaml", yaml, strlen(yaml), &error));
    ASSERT_OK(gp_layout_read(&book->layout, document, NULL, &error));
    ASSERT_OK(gp_design_make(&book->design, &book->layout, &error));
    for (size_t i = 0; i < book->layout.sections.count; i++) {
        const gp_section *section = &book->layout.sections.items[i];
        gp_record *records = gp_arena_alloc(&out->records, (size_t)section->count, sizeof *records);
        gp_record *next = records;
        gp_run run = {section->order, &levels,      section->count,  .seed = i,
                      .jobs = 1,      .take = keep, .context = &next};
        ASSERT_OK(gp_generate(&run, &error));
        gp_content_add_section(&book->content);
        for (; records < next; records++)
            ASSERT_OK(gp_content_add(&book->content, &book->layout, records, &error));
    }
    ASSERT_OK(gp_manuscript_finish(book, &error));
    ASSERT_OK(gp_content_study(&book->content, &book->layout, &levels, 0, NULL, &error));
    return gp_plan_make(&out->plan, book, &error);
}

static void free_plan(planned *made)
{
    gp_plan_free(&made->plan);
    gp_manuscript_free(&made->book);
    gp_arena_free(&made->records);
}

static void add_random_printing(gp_buffer *yaml, gp_random *random)
{
    static const char *const sizes[] = {"4x6in",  "5x8in",  "6x9in", "8.25x6in",
                                        "7x10in", "letter", "A4",    "A5"};
    static const char *const board_sizes[] = {"5.5x8.5in", "6x9in", "7x10in", "8.25x11in"};
    static const char *const printers[] = {"home", "kdp", "ingramspark", "lulu"};
    static const char *const inks[] = {"black", "premium-colour", "colour"};
    const char *printer = PICK(random, printers);
    const bool is_kdp = !strcmp(printer, "kdp");
    const bool is_hard = (is_kdp || !strcmp(printer, "ingramspark")) && gp_random_below(random, 2);
    gp_buffer_printf(yaml, "printer: %s\nbinding: %s\n", printer,
                     is_hard ? "hardcover" : "paperback");
    gp_buffer_printf(yaml, "ink: %s\n", inks[gp_random_below(random, is_kdp && is_hard ? 2 : 3)]);
    gp_buffer_printf(yaml, "page: {size: %s}\n",
                     is_kdp && is_hard ? PICK(random, board_sizes) : PICK(random, sizes));
}

static void add_random_layout(gp_buffer *yaml, gp_random *random)
{
    static const char *const languages[] = {"en", "de", "fr", "es"};
    static const char *const titles[] = {
        "Sudoku", "Donaudampfschifffahrtsgesellschaftskapitänsrätselbuch",
        "The Very Long Title of a Book That Goes On and On Well Past the End of Any One Line"};
    static const char *const labels[] = {
        "[pages]", "[level, stars, pages]", "[level, stars, time, id, pages]",
        "[level, stars, variant, pages]", "[variant, rule, pages]"};
    static const char *const fronts[] = {"[contents]", "[title, copyright, contents, rules]",
                                         "[title, contents, how_to]"};
    static const char *const kinds[] = {"level: easy", "level: medium", "size: 4", "size: 6",
                                        "variant: diagonal, level: easy"};
    static const char *const shapes[] = {
        "", "", "per_page: 1,", "per_page: 2,", "per_page: 4,", "per_page: 2x3,"};
    static const char *const places[] = {"back", "after_section"};
    static const char *const extras[] = {
        "",
        "hints: true",
        "openers: false",
        "worksheet: true",
        "first_number: 995",
        "grid: {shade: true}",
        "series: {name: Quiet Hours, volume: 12}\nauthor: A. Setter"};
    gp_buffer_printf(yaml, "title: %s\n", PICK(random, titles));
    add_random_printing(yaml, random);
    gp_buffer_printf(yaml, "language: %s\n", PICK(random, languages));
    gp_buffer_printf(yaml, "labels: %s\n", PICK(random, labels));
    gp_buffer_printf(yaml, "front: %s\n", PICK(random, fronts));
    gp_buffer_printf(yaml, "solutions: %s\n", PICK(random, places));
    gp_buffer_printf(yaml, "%s\nsections:\n", PICK(random, extras));
    for (int left = 1 + gp_random_below(random, 3); left > 0; left--) {
        gp_buffer_printf(yaml, "  - {title: %s, ", PICK(random, titles));
        gp_buffer_printf(yaml, "%s, ", PICK(random, kinds));
        gp_buffer_printf(yaml, "%s ", PICK(random, shapes));
        gp_buffer_printf(yaml, "count: %d}\n", 1 + gp_random_below(random, MOST_IN_SECTION));
    }
}

typedef struct letter {
    gp_rect ink;
    double baseline;
} letter;

/* A painted page, sorted into what is in its grids and what is not. */
typedef struct reading {
    GP_LIST(letter) letters;
    gp_buffer text; /* of those letters, so without spaces */
    int digits[GP_MAX_PER_PAGE];
} reading;

static double overlap(gp_rect a, gp_rect b)
{
    return fmax(0, fmin(a.x + a.width, b.x + b.width) - fmax(a.x, b.x)) *
           fmax(0, fmin(a.y + a.height, b.y + b.height) - fmax(a.y, b.y));
}

static gp_rect room_of(const gp_plan *plan, int page, int grid)
{
    gp_square room = gp_plan_room(plan, page, grid);
    return (gp_rect){room.x, room.y, room.side, room.side};
}

static void read_glyph(reading *out, const gp_plan *plan, int page, gp_placed_glyph placed,
                       double size)
{
    gp_rect em = placed.glyph->ink;
    gp_rect ink = {placed.at.x + em.x * size, placed.at.y + em.y * size, em.width * size,
                   em.height * size};
    if (ink.width == 0)
        return;
    for (int i = 0; i < plan->pages.items[page - 1].grid_count; i++) {
        if (overlap(ink, room_of(plan, page, i)) > 0) {
            out->digits[i]++;
            return;
        }
    }
    GP_PUSH(&out->letters, (letter){ink, placed.at.y});
    gp_buffer_puts(&out->text, placed.glyph->text);
}

static int by_top(const void *a, const void *b)
{
    double difference = ((const letter *)a)->ink.y - ((const letter *)b)->ink.y;
    return (difference > 0) - (difference < 0);
}

/* Neighbours on one line may kern into each other's boxes, but not by half. */
static bool letters_collide(reading *page)
{
    letter *all = page->letters.items;
    if (all)
        qsort(all, page->letters.count, sizeof *all, by_top);
    for (size_t i = 0; i < page->letters.count; i++) {
        gp_rect a = all[i].ink;
        for (size_t j = i + 1; j < page->letters.count && all[j].ink.y < a.y + a.height; j++) {
            double larger = fmax(a.width * a.height, all[j].ink.width * all[j].ink.height);
            if (overlap(a, all[j].ink) > (all[i].baseline == all[j].baseline ? larger / 2 : 0))
                return true;
        }
    }
    return false;
}

static bool says(const reading *page, const char *phrase)
{
    gp_buffer packed = {0};
    for (; *phrase; phrase++)
        if (*phrase != ' ')
            gp_buffer_putc(&packed, *phrase);
    bool found = strstr(gp_buffer_text(&page->text), gp_buffer_text(&packed)) != NULL;
    gp_buffer_free(&packed);
    return found;
}

/* The one page that shows the puzzle in this role, or 0 if there is none or several. */
static int only_page(const gp_plan *plan, size_t puzzle, gp_role role)
{
    int found = 0;
    int times = 0;
    for (size_t i = 0; i < plan->pages.count; i++) {
        const gp_page *page = &plan->pages.items[i];
        for (int grid = 0; grid < page->grid_count; grid++)
            if (page->sheet->role == role && page->puzzles[grid] == puzzle && ++times)
                found = (int)i + 1;
    }
    return times == 1 ? found : 0;
}

/* What a page of puzzles says of all their solutions, if it says it once. */
static const char *shared_reference(planned *made, const gp_page *page)
{
    const int first = only_page(&made->plan, page->puzzles[0], GP_ROLE_SOLUTION);
    const int last = only_page(&made->plan, page->puzzles[page->grid_count - 1], GP_ROLE_SOLUTION);
    const char *key = page->grid_count > 1 ? "solutions_page" : "solution_page";
    return gp_phrase(&made->records, &made->book, "labels", first < last ? "solutions_pages" : key,
                     GP_PLACEHOLDERS({"page", .number = first}, {"first", .number = first},
                                     {"last", .number = last}));
}

static const char *grid_fault(planned *made, const reading *read, int number, int grid)
{
    const gp_plan *plan = &made->plan;
    const gp_page *page = &plan->pages.items[number - 1];
    const gp_record *record = made->book.content.puzzles.items[page->puzzles[grid]].record;
    const gp_role role = page->sheet->role;
    for (int other = 0; other < grid; other++)
        if (overlap(room_of(plan, number, grid), room_of(plan, number, other)) > 0)
            return "two grids overlap";
    int expected = role == GP_ROLE_PUZZLE ? gp_puzzle_clue_count(&record->puzzle)
                                          : gp_rules_cell_count(&record->puzzle.rules);
    if (role != GP_ROLE_HINT && read->digits[grid] != expected)
        return "a digit is lost, or a label is on a grid";
    bool forwards = role == GP_ROLE_PUZZLE;
    int target = only_page(plan, page->puzzles[grid], forwards ? GP_ROLE_SOLUTION : GP_ROLE_PUZZLE);
    const char *reference =
        gp_phrase(&made->records, &made->book, "labels", forwards ? "solution_page" : "page",
                  GP_PLACEHOLDERS({"page", .number = target}));
    if (forwards && made->book.layout.theme.labels.once)
        reference = shared_reference(made, page);
    return says(read, reference) ? NULL : "a page reference is wrong";
}

static const char *heading_fault(planned *made, const reading *read, int number, gp_buffer *all)
{
    const gp_plan *plan = &made->plan;
    gp_buffer_puts(all, gp_buffer_text(&read->text));
    if (number == 1 && gp_layout_has(&made->book.layout, GP_MATTER_TITLE) &&
        !says(read, made->book.layout.title))
        return "the title is cut";
    for (size_t i = 0; i < plan->outline.count; i++)
        if (plan->outline.items[i].page == number && !says(read, plan->outline.items[i].title))
            return "a heading is not on the page that the contents give";
    return NULL;
}

static void check_page(planned *made, gp_preflight *preflight, int number, gp_buffer *all,
                       const char *yaml)
{
    const gp_plan *plan = &made->plan;
    gp_picture picture = {0};
    reading read = {0};
    gp_plan_paint(&picture, plan, number);
    gp_preflight_picture(preflight, &picture, number,
                         gp_frame_inside_margins(&plan->frame, number));
    for (size_t i = 0; i < picture.items.count; i++) {
        const gp_item *item = &picture.items.items[i];
        for (size_t j = 0; item->kind == GP_ITEM_TEXT && j < item->count; j++)
            read_glyph(&read, plan, number, picture.glyphs.items[item->first + j], item->size);
    }
    const char *fault = heading_fault(made, &read, number, all);
    for (int grid = 0; !fault && grid < plan->pages.items[number - 1].grid_count; grid++)
        fault = grid_fault(made, &read, number, grid);
    if (!fault && letters_collide(&read))
        fault = "letters overlap";
    REQUIRE(!fault, "page %d: %s in\n%s", number, fault, yaml);
    free(read.letters.items);
    gp_buffer_free(&read.text);
    gp_picture_free(&picture);
}

static bool holds(gp_rect outer, gp_rect inner)
{
    return overlap(outer, inner) > inner.width * inner.height - 0.01;
}

static void check_cover(const gp_manuscript *book, const gp_wrap *wrap, const char *yaml)
{
    gp_picture picture = {0};
    gp_preflight preflight = {.layout = &book->layout};
    REQUIRE(gp_cover_paint(&picture, book, wrap, NULL, &error) == GP_OK, "%s\n%s", error.message,
            yaml);
    gp_preflight_picture(&preflight, &picture, GP_COVER_PAGE,
                         (gp_rect){0, 0, wrap->media.width, wrap->media.height});
    REQUIRE(gp_preflight_verdict(&preflight, &error) == GP_OK, "%s\n%s", error.message, yaml);
    for (size_t i = 0; i < picture.items.count; i++) {
        const gp_item *item = &picture.items.items[i];
        const gp_rect ink = gp_item_bounds(&picture, item);
        REQUIRE(item->kind != GP_ITEM_TEXT || ink.width == 0 || holds(wrap->back.safe, ink) ||
                    holds(wrap->spine.safe, ink) || holds(wrap->front.safe, ink),
                "type at %g, %g is too near an edge of the cover in\n%s", ink.x, ink.y, yaml);
    }
    gp_picture_free(&picture);
}

static void check_wrap(planned *made, const char *yaml)
{
    gp_wrap wrap;
    made->book.layout.cover.spine = 0.2 * (double)made->plan.pages.count;
    ASSERT_OK(gp_wrap_make(&wrap, &made->book.layout, (int)made->plan.pages.count, &error));
    const gp_panel panels[] = {wrap.back, wrap.spine, wrap.front};
    double painted = 0;
    for (size_t i = 0; i < GP_COUNT_OF(panels); i++) {
        REQUIRE(holds(panels[i].face, panels[i].safe) && holds(panels[i].art, panels[i].face) &&
                    holds(wrap.trim, panels[i].face),
                "panel %zu is out of place in\n%s", i, yaml);
        painted += overlap(panels[i].art, (gp_rect){0, 0, wrap.media.width, wrap.media.height});
    }
    ck_assert_double_eq_tol(painted, wrap.media.width * wrap.media.height, 0.01);
    REQUIRE(holds(wrap.back.safe, wrap.barcode), "the barcode is too near an edge in\n%s", yaml);
    check_cover(&made->book, &wrap, yaml);
}

static void check_book(planned *made, const char *yaml)
{
    const gp_plan *plan = &made->plan;
    gp_preflight preflight = {.layout = &made->book.layout};
    reading whole = {0};
    for (int number = 1; number <= (int)plan->pages.count; number++)
        check_page(made, &preflight, number, &whole.text, yaml);
    REQUIRE(gp_preflight_verdict(&preflight, &error) == GP_OK, "%s\n%s", error.message, yaml);
    for (size_t i = 0; i < made->book.content.puzzles.count; i++)
        REQUIRE(only_page(plan, i, GP_ROLE_PUZZLE) && only_page(plan, i, GP_ROLE_SOLUTION),
                "puzzle %zu is not there once with its solution in\n%s", i, yaml);
    for (size_t i = 0; i < plan->outline.count; i++) {
        const gp_heading *heading = &plan->outline.items[i];
        const char *line = gp_arena_printf(&made->records, "%d%s%s", heading->page, heading->title,
                                           heading->detail);
        REQUIRE(says(&whole, line), "the contents lack \"%s\" in\n%s", line, yaml);
    }
    gp_buffer_free(&whole.text);
}

START_TEST(random_layouts_keep_every_puzzle_apart_on_the_page_and_rightly_referred_to)
{
    gp_random random = {5};
    int refused = 0;
    gp_arena arena = {0};
    gp_template_list themes = {0};
    gp_templates_list(&themes, &arena, GP_THEME_TEMPLATES);
    for (int i = 0; i < LAYOUT_COUNT; i++) {
        gp_buffer yaml = {0};
        planned made;
        gp_buffer_printf(&yaml, "theme: %s\n", themes.items[(size_t)i % themes.count].name);
        add_random_layout(&yaml, &random);
        if (make_plan(&made, yaml.data) == GP_OK) {
            check_book(&made, yaml.data);
            check_wrap(&made, yaml.data);
        } else {
            REQUIRE(strstr(error.message, "use `per_page: "), "%s\n%s", error.message, yaml.data);
            refused++;
        }
        free_plan(&made);
        gp_buffer_free(&yaml);
    }
    ck_assert_int_le(refused, LAYOUT_COUNT / 4);
    free(themes.items);
    gp_arena_free(&arena);
}
END_TEST

START_TEST(sections_open_on_the_right_and_a_short_last_page_keeps_its_size)
{
    planned made;
    ASSERT_OK(make_plan(&made, "front: [title]\nsections: [{size: 4, count: 7, per_page: 4}, "
                               "{size: 4, count: 1, per_page: 4}]"));
    const gp_plan *plan = &made.plan;
    ck_assert_int_eq(plan->outline.items[0].page, 3);
    ck_assert_int_eq(plan->outline.items[1].page, 7);
    ck_assert(gp_page_is_blank(&plan->pages.items[1]) && gp_page_is_blank(&plan->pages.items[5]));
    ck_assert_int_eq(plan->pages.items[4].grid_count, 3);
    ck_assert(gp_plan_room(plan, 4, 2).side == gp_plan_room(plan, 5, 2).side);
    ck_assert(gp_plan_room(plan, 4, 2).y == gp_plan_room(plan, 5, 2).y);
    free_plan(&made);
}
END_TEST

START_TEST(a_theme_may_count_stars_from_the_easiest_level_in_the_book)
{
    static const struct {
        const char *yaml;
        int filled, total; /* for a medium puzzle */
    } books[] = {
        {"sections: [{level: medium, count: 1}, {level: hard, count: 1}]", 3, 4},
        {"theme: calm\nsections: [{level: medium, count: 1}, {level: hard, count: 1}]", 1, 2},
        {"theme: calm\nsections: [{level: medium, count: 1}]", 1, 0}};
    for (size_t i = 0; i < GP_COUNT_OF(books); i++) {
        planned made;
        ASSERT_OK(make_plan(&made, books[i].yaml));
        const gp_design *design = &made.book.design;
        gp_stars stars = gp_level_stars(&made.book, &design->look, GP_MEDIUM, &design->body);
        ck_assert_int_eq(stars.filled, books[i].filled);
        ck_assert_int_eq(stars.total, books[i].total);
        free_plan(&made);
    }
}
END_TEST

START_TEST(preflight_names_each_broken_rule_with_its_page)
{
    planned made;
    ASSERT_OK(make_plan(&made, "printer: kdp\nfront: [title, blank, blank, blank]\n"
                               "sections: [{size: 4, count: 1}]"));
    gp_picture picture = {0};
    gp_type type = {made.book.design.body.family, .size = 6.5};
    gp_draw_text(&picture, &type, "12", 10, 100, GP_ALIGN_LEFT);
    gp_path_segment(&picture.path, 50, 50, 60, 50);
    gp_picture_stroke(&picture, (gp_pen){.width = 0.5, .ink = gp_grey(0.05)});
    gp_preflight preflight = {.layout = &made.book.layout};
    gp_preflight_plan(&preflight, &made.plan);
    gp_preflight_picture(&preflight, &picture, 4, (gp_rect){18, 18, 300, 500});
    gp_preflight_picture(&preflight, &picture, 9, (gp_rect){0, 0, 300, 500});
    ck_assert_int_eq(gp_preflight_verdict(&preflight, &error), GP_REFUSED);
    ASSERT_CONTAINS(error.message, "book.yaml:1:10: the book fails preflight for Amazon KDP");
    ASSERT_CONTAINS(error.message, "needs at least 24");
    ASSERT_CONTAINS(error.message, "page 2: 3 blank pages");
    ASSERT_CONTAINS(error.message, "page 4: ink reaches");
    ASSERT_CONTAINS(error.message, "page 4 and 1 more: there is type of 6.5 pt");
    ASSERT_CONTAINS(error.message, "page 4 and 1 more: a line is 0.50 pt");
    ASSERT_CONTAINS(error.message, "a grey is 5% black");
    gp_picture_free(&picture);
    free_plan(&made);
}
END_TEST

START_TEST(a_solution_that_belongs_to_another_puzzle_is_refused)
{
    planned made;
    ASSERT_OK(make_plan(&made, "sections: [{level: easy, count: 2}]"));
    gp_record swapped = *made.book.content.puzzles.items[0].record;
    swapped.solution = made.book.content.puzzles.items[1].record->solution;
    ck_assert_int_eq(gp_content_add(&made.book.content, &made.book.layout, &swapped, &error),
                     GP_INVALID);
    ASSERT_CONTAINS(error.message, "solution of puzzle 3");
    free_plan(&made);
}
END_TEST

static bool sees_digit(const gp_board *board, int cell, gp_cells among, int digit)
{
    among = gp_cells_and(among, board->geometry->peers[cell]);
    for (int other; (other = gp_cells_pop(&among)) >= 0;)
        if (board->digits.cells[other] == digit)
            return true;
    return false;
}

START_TEST(a_hidden_singles_lesson_rings_a_digit_for_every_cell_that_it_crosses)
{
    planned made;
    ASSERT_OK(make_plan(&made, "front: [how_to]\nsections: [{level: easy, count: 2}]"));
    const gp_lesson *lesson = &made.book.content.lessons.items[0];
    ck_assert_int_eq(lesson->step.technique, GP_HIDDEN_SINGLE);
    gp_step_focus focus = gp_focus_step(&lesson->board, &lesson->step);
    ck_assert_int_ge(gp_cells_count(focus.ruled_out), 4);
    for (int cell; (cell = gp_cells_pop(&focus.ruled_out)) >= 0;)
        ck_assert(sees_digit(&lesson->board, cell, focus.blockers, lesson->step.place.digit));
    free_plan(&made);
}
END_TEST

START_TEST(every_lesson_is_worded_in_full)
{
    planned made;
    ASSERT_OK(make_plan(&made, "front: [how_to]\nsections: [{level: extreme, count: 3}, "
                               "{technique: x-wing, count: 1}, {technique: xy-wing, count: 1}, "
                               "{variant: killer, level: medium, count: 2}]"));
    gp_buffer all = {0};
    for (size_t i = 0; i < made.book.content.lessons.count; i++)
        gp_buffer_puts(
            &all, gp_lesson_words(&made.records, &made.book, &made.book.content.lessons.items[i]));
    ck_assert_ptr_null(strchr(gp_buffer_text(&all), '{'));
    ck_assert_ptr_null(strstr(gp_buffer_text(&all), "  "));
    ck_assert_ptr_null(strstr(gp_buffer_text(&all), " ."));
    ASSERT_CONTAINS(gp_buffer_text(&all), "Here the rings are the only places for ");
    ASSERT_CONTAINS(gp_buffer_text(&all), "X and Y are ");
    ASSERT_CONTAINS(gp_buffer_text(&all), "A solid arrow");
    ASSERT_CONTAINS(gp_buffer_text(&all), "Here the cage adds up to");
    gp_buffer_free(&all);
    free_plan(&made);
}
END_TEST

SUITE(plan_test, random_layouts_keep_every_puzzle_apart_on_the_page_and_rightly_referred_to,
      sections_open_on_the_right_and_a_short_last_page_keeps_its_size,
      a_theme_may_count_stars_from_the_easiest_level_in_the_book,
      preflight_names_each_broken_rule_with_its_page,
      a_solution_that_belongs_to_another_puzzle_is_refused,
      a_hidden_singles_lesson_rings_a_digit_for_every_cell_that_it_crosses,
      every_lesson_is_worded_in_full)
