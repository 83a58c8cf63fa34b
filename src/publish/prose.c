#include "publish/prose.h"

#include "base/text.h"
#include "config/length.h"
#include "formats/html_text.h"
#include "publish/prose_source.h"

#include <md4c.h>
#include <string.h>

#define DEEPEST 4
#define QR_PREFIX "qr:"

typedef struct list {
    bool is_numbered;
    unsigned next;
    const char *typed; /* the last item's number */
} list;

typedef struct reader {
    gp_arena *arena;
    gp_prose_source source;
    size_t line; /* that the latest text came from, from 0 */
    GP_LIST(gp_prose_block) blocks;
    GP_LIST(gp_prose_fault) faults;
    GP_LIST(list) lists;
    int bold, italic, quoted, centred; /* how many of each are open */
    size_t first_cell;                 /* of the open table, among the blocks */
    size_t columns;                    /* and 0 outside one */

    gp_prose_block open;
    GP_LIST(gp_span) spans;
    GP_LIST(const char *) addresses;
    gp_buffer words;     /* of the span that is being gathered */
    gp_buffer label;     /* all the words of the open link */
    const char *address; /* and where it leads */
    int images;          /* open ones, whose descriptions are not printed */
    bool follows_figure;
} reader;

gp_status gp_figure_width_parse(gp_figure_width *out, const char *text, gp_error *error)
{
    const size_t digits = strcspn(text, "%");
    char *number = gp_strndup(text, digits);
    gp_figure_width width = {0};
    bool good = strcmp(text + digits, "%") == 0
                    ? gp_parse_decimal(&width.share, number) && width.share >= 1
                    : gp_length_parse(&width.points, text, NULL) == GP_OK && width.points >= 1;
    free(number);
    if (!good || width.share > 100)
        return GP_FAIL(error, GP_INVALID,
                       "\"%.20s\" is not a width; write a length such as 40mm, or a share of the "
                       "page such as 50%%",
                       text);
    *out = (gp_figure_width){width.points, width.share / 100};
    return GP_OK;
}

static void report(reader *all, const char *message)
{
    const int line = (int)all->line + 1;
    const bool is_known =
        all->faults.count && all->faults.items[all->faults.count - 1].line == line;
    if (!is_known && all->faults.count < GP_MOST_PROSE_FAULTS)
        GP_PUSH(&all->faults, (gp_prose_fault){line, gp_arena_strdup(all->arena, message)});
}

static void put_plain(gp_buffer *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (text[i] != GP_PROSE_PADDING)
            gp_buffer_putc(out, text[i]);
}

static const char *attribute_text(reader *all, const MD_ATTRIBUTE *attribute)
{
    gp_buffer text = {0};
    for (size_t i = 0; attribute->size && attribute->substr_offsets[i] < attribute->size; i++) {
        const char *part = attribute->text + attribute->substr_offsets[i];
        const size_t length = attribute->substr_offsets[i + 1] - attribute->substr_offsets[i];
        if (attribute->substr_types[i] == MD_TEXT_ENTITY)
            gp_put_entity(&text, part, length);
        else
            put_plain(&text, part, length);
    }
    return gp_arena_take(all->arena, &text);
}

/* Call this before the face or the address changes. */
static void end_span(reader *all)
{
    if (!all->words.length)
        return;
    const gp_face face = (all->bold ? GP_BOLD : GP_REGULAR) |
                         (!all->italic != !all->quoted ? GP_ITALIC : GP_REGULAR);
    GP_PUSH(&all->spans, (gp_span){gp_arena_strdup(all->arena, all->words.data), face});
    GP_PUSH(&all->addresses, all->address);
    if (all->address)
        gp_buffer_puts(&all->label, all->words.data);
    gp_buffer_truncate(&all->words, 0);
}

static bool is_empty(const reader *all)
{
    return !all->spans.count && !all->words.length;
}

static void end_block(reader *all, bool keeps_empty)
{
    end_span(all);
    gp_prose_block *block = &all->open;
    block->span_count = all->spans.count;
    block->spans = gp_arena_copy(all->arena, all->spans.items, block->span_count, sizeof(gp_span));
    block->addresses = (const char *const *)gp_arena_copy(
        all->arena, (const void *)all->addresses.items, block->span_count, sizeof(char *));
    block->depth = (int)all->lists.count + all->quoted;
    block->depth = block->depth < DEEPEST ? block->depth : DEEPEST;
    if (all->centred && !all->columns)
        block->align = GP_ALIGN_CENTRE;
    if (block->span_count || keeps_empty)
        GP_PUSH(&all->blocks, *block);
    all->spans.count = all->addresses.count = 0;
    *block = (gp_prose_block){0};
}

/* An item keeps the number that it was given, unless all have the same, as Markdown allows. */
static void number_item(reader *all)
{
    list *own = &all->lists.items[all->lists.count - 1];
    const char *typed = all->source.lines.items[all->line].number;
    const bool counts_on = !typed || (own->typed && strcmp(typed, own->typed) == 0);
    if (!counts_on)
        own->next = (unsigned)strtoul(typed, NULL, 10);
    all->open.marker = counts_on ? gp_arena_printf(all->arena, "%u.", own->next) : typed;
    own->next++;
    own->typed = typed;
}

static void start_item(reader *all, const MD_BLOCK_LI_DETAIL *item)
{
    all->open.kind = GP_PROSE_ITEM;
    if (item->is_task)
        all->open.marker = item->task_mark == ' ' ? "☐" : "☑";
    else if (!all->lists.items[all->lists.count - 1].is_numbered)
        all->open.marker = all->lists.count % 2 ? "•" : "–";
}

static void end_table(reader *all)
{
    const size_t count = all->blocks.count - all->first_cell;
    all->open =
        (gp_prose_block){.kind = GP_PROSE_TABLE,
                         .cells = gp_arena_copy(all->arena, all->blocks.items + all->first_cell,
                                                count, sizeof(gp_prose_block)),
                         .columns = all->columns,
                         .rows = count / all->columns};
    all->blocks.count = all->first_cell;
    all->columns = 0;
    end_block(all, true);
}

static int enter_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    static const gp_align aligns[] = {GP_ALIGN_START, GP_ALIGN_LEFT, GP_ALIGN_CENTRE,
                                      GP_ALIGN_RIGHT};
    reader *all = context;
    if (type != MD_BLOCK_P || !is_empty(all))
        end_block(all, false);
    all->quoted += type == MD_BLOCK_QUOTE;
    all->bold += type == MD_BLOCK_THEAD;
    if (type == MD_BLOCK_UL) {
        GP_PUSH(&all->lists, (list){0});
    } else if (type == MD_BLOCK_OL) {
        GP_PUSH(&all->lists, (list){true, .next = ((MD_BLOCK_OL_DETAIL *)detail)->start});
    } else if (type == MD_BLOCK_LI) {
        start_item(all, detail);
    } else if (type == MD_BLOCK_H) {
        const bool is_first = ((MD_BLOCK_H_DETAIL *)detail)->level == 1;
        all->open.kind = is_first ? GP_PROSE_HEADING : GP_PROSE_SUBHEADING;
    } else if (type == MD_BLOCK_HR) {
        all->open.kind = GP_PROSE_BREAK;
    } else if (type == MD_BLOCK_TABLE) {
        all->first_cell = all->blocks.count;
        all->columns = ((MD_BLOCK_TABLE_DETAIL *)detail)->col_count;
    } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
        all->open.align = aligns[((MD_BLOCK_TD_DETAIL *)detail)->align];
    }
    return 0;
}

static int leave_block(MD_BLOCKTYPE type, void *detail, void *context)
{
    (void)detail;
    reader *all = context;
    if (type == MD_BLOCK_CODE)
        report(all, "a block of code is printed as plain lines");
    if (type == MD_BLOCK_TR && all->source.lines.items[all->line].cells > all->columns)
        report(all, "this row has more cells than the table's head, so the last are left out; add "
                    "a column, or write \\| for a plain bar");
    end_block(all, type == MD_BLOCK_HR || type == MD_BLOCK_TH || type == MD_BLOCK_TD);
    all->quoted -= type == MD_BLOCK_QUOTE;
    all->bold -= type == MD_BLOCK_THEAD;
    all->lists.count -= type == MD_BLOCK_UL || type == MD_BLOCK_OL;
    if (type == MD_BLOCK_TABLE)
        end_table(all);
    return 0;
}

/* md4c gives no places, but most of its text points into the source. */
static void find_line(reader *all, const char *text)
{
    const uintptr_t offset = (uintptr_t)text - (uintptr_t)all->source.text.data;
    while (offset < all->source.text.length && all->line + 1 < all->source.lines.count &&
           all->source.lines.items[all->line + 1].offset <= offset)
        all->line++;
}

static void add_figure(reader *all, const MD_SPAN_IMG_DETAIL *image)
{
    const char *path = attribute_text(all, &image->src);
    const bool is_code = gp_starts_with(path, QR_PREFIX);
    find_line(all, image->src.text);
    if (!is_empty(all) || all->columns || all->open.kind != GP_PROSE_PARAGRAPH || all->address) {
        report(all, "an image needs a line of its own, so this one is left out");
        return;
    }
    all->open = (gp_prose_block){.kind = is_code ? GP_PROSE_QR : GP_PROSE_IMAGE,
                                 .path = path + (is_code ? strlen(QR_PREFIX) : 0)};
    gp_buffer_puts(&all->words, attribute_text(all, &image->title));
    end_block(all, true);
    all->follows_figure = true;
}

/* Paper cannot be clicked, so a link's address is printed after its words. */
static void end_link(reader *all)
{
    static const char *const schemes[] = {"https://", "http://", "mailto:", "tel:"};
    const char *shown = all->address;
    for (size_t i = 0; i < GP_COUNT_OF(schemes) && shown == all->address; i++)
        if (gp_starts_with(shown, schemes[i]))
            shown += strlen(schemes[i]);
    if (shown == all->address) {
        report(all, "a link's address should start with https:// or mailto:");
        for (size_t i = all->spans.count; i-- && all->addresses.items[i] == shown;)
            all->addresses.items[i] = NULL;
        all->address = NULL;
    }
    if (!strstr(gp_buffer_text(&all->label), shown))
        gp_buffer_printf(&all->words, all->label.length ? " (%s)" : "%s", shown);
    end_span(all);
    gp_buffer_truncate(&all->label, 0);
    all->address = NULL;
}

static int enter_span(MD_SPANTYPE type, void *detail, void *context)
{
    reader *all = context;
    all->images += type == MD_SPAN_IMG;
    if (all->images)
        return 0;
    end_span(all);
    all->bold += type == MD_SPAN_STRONG;
    all->italic += type == MD_SPAN_EM;
    if (type == MD_SPAN_A)
        all->address = attribute_text(all, &((MD_SPAN_A_DETAIL *)detail)->href);
    if (type == MD_SPAN_CODE)
        gp_buffer_putc(&all->words, '`');
    return 0;
}

static int leave_span(MD_SPANTYPE type, void *detail, void *context)
{
    reader *all = context;
    all->images -= type == MD_SPAN_IMG;
    if (all->images)
        return 0;
    if (type == MD_SPAN_CODE) {
        gp_buffer_putc(&all->words, '`');
        report(all, "`code` cannot be set, so it is printed as typed; use **bold** or *italic*");
    }
    end_span(all);
    all->bold -= type == MD_SPAN_STRONG;
    all->italic -= type == MD_SPAN_EM;
    if (type == MD_SPAN_IMG)
        add_figure(all, detail);
    if (type == MD_SPAN_A && all->address)
        end_link(all);
    return 0;
}

static void take_tag(reader *all, const char *tag)
{
    const int centring = gp_centring_tag(tag);
    if (gp_matches(tag, "<br>") || gp_matches(tag, "<br/>") || gp_matches(tag, "<br />")) {
        gp_buffer_putc(&all->words, '\n');
    } else if (centring && all->centred + centring >= 0 && !all->columns) {
        if (!is_empty(all))
            end_block(all, false);
        all->centred += centring;
    } else if (!gp_matches(tag, "<!--*-->")) {
        report(all, "HTML is printed as typed; only <center> and <br> can be set");
        put_plain(&all->words, tag, strlen(tag));
    }
}

/* Reads "{width=40mm}" after a figure, and returns the rest of the text. */
static const char *take_width(reader *all, const char *text)
{
    static const char start[] = "{width=";
    const char *end = strchr(text, '}');
    if (!end || !gp_starts_with(text, start))
        return text;
    text += strlen(start);
    gp_error error;
    if (gp_figure_width_parse(&all->blocks.items[all->blocks.count - 1].width,
                              gp_arena_strndup(all->arena, text, (size_t)(end - text)),
                              &error) != GP_OK)
        report(all, error.message);
    return end + 1;
}

static void take_words(reader *all, const char *text)
{
    static const char *const leftovers[][2] = {
        {"~~", "text cannot be struck through, so ~~ is printed"},
        {"[^", "footnotes cannot be set, so [^ is printed; put the note in brackets"},
        {"](", "this link or image is printed as typed; put an address with spaces in <>"},
        {"**", "this ** is printed, since it has no partner or a space inside it"},
        {"{width", "this width is printed; write it straight after an image, as {width=50%}"},
        {"--|", "this table is printed as typed; it needs a blank line above its head"},
        {"-- |", "this table is printed as typed; it needs a blank line above its head"}};
    for (size_t i = 0; i < GP_COUNT_OF(leftovers); i++)
        if (strstr(text, leftovers[i][0]))
            report(all, leftovers[i][1]);
    put_plain(&all->words, text, strlen(text));
}

static int take_text(MD_TEXTTYPE type, const MD_CHAR *start, MD_SIZE length, void *context)
{
    reader *all = context;
    find_line(all, start);
    if (all->images)
        return 0;
    if (all->open.kind == GP_PROSE_ITEM && !all->open.marker)
        number_item(all);
    char *text = gp_strndup(start, length);
    if (type == MD_TEXT_NORMAL)
        take_words(all, all->follows_figure ? take_width(all, text) : text);
    else if (type == MD_TEXT_HTML)
        take_tag(all, text);
    else if (type == MD_TEXT_ENTITY && !gp_put_entity(&all->words, text, length))
        report(all, "this &name; is printed as typed; type the character itself");
    else if (type == MD_TEXT_SOFTBR && !is_empty(all))
        gp_buffer_putc(&all->words, ' ');
    else if (type == MD_TEXT_BR || type == MD_TEXT_CODE)
        put_plain(&all->words, text, length);
    all->follows_figure = false;
    free(text);
    return 0;
}

gp_prose gp_prose_parse(gp_arena *arena, const char *text)
{
    static const MD_PARSER parser = {.flags = MD_FLAG_TABLES | MD_FLAG_TASKLISTS |
                                              MD_FLAG_NOINDENTEDCODEBLOCKS | MD_FLAG_NOHTMLBLOCKS,
                                     .enter_block = enter_block,
                                     .leave_block = leave_block,
                                     .enter_span = enter_span,
                                     .leave_span = leave_span,
                                     .text = take_text};
    reader all = {.arena = arena, .source = gp_prose_respell(arena, text)};
    if (md_parse(gp_buffer_text(&all.source.text), (MD_SIZE)all.source.text.length, &parser, &all))
        abort(); /* it fails only for want of memory */
    gp_prose prose = {
        .blocks = gp_arena_copy(arena, all.blocks.items, all.blocks.count, sizeof(gp_prose_block)),
        .count = all.blocks.count,
        .faults = gp_arena_copy(arena, all.faults.items, all.faults.count, sizeof(gp_prose_fault)),
        .fault_count = all.faults.count};
    gp_prose_source_free(&all.source);
    free(all.blocks.items);
    free(all.faults.items);
    free(all.lists.items);
    free(all.spans.items);
    free((void *)all.addresses.items);
    gp_buffer_free(&all.words);
    gp_buffer_free(&all.label);
    return prose;
}
