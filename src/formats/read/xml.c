/* OpenSudoku: <game data="..."/> elements, in a collection or in a backup's folders. */
#include "base/memory.h"
#include "base/text.h"
#include "formats/read/cells.h"
#include "formats/read/dialect.h"
#include "formats/read/meaning.h"

#include <expat.h>
#include <string.h>

#define LONGEST_QUIET_RUN GP_LONGEST_LINE /* bytes with no new element, which Expat would hoard */
#define PIECE 4096

typedef struct game {
    int64_t line;
    char *data;
} game;

typedef struct xml_state {
    XML_Parser parser;
    GP_LIST(game) games; /* those of the last piece */
    size_t games_taken, quiet_run;
    int depth;
    bool finished;
    const char *complaint;
    char *collecting; /* `title`, `source` or NULL */
    char title[GP_TITLE_SIZE], source[GP_TITLE_SIZE];
} xml_state;

static bool recognises(const char *start)
{
    return strncmp(start, "<?xml", 5) == 0 ||
           (start[0] == '<' && gp_matches(start, "*<opensudoku*"));
}

static void complain(xml_state *xml, const char *complaint)
{
    xml->complaint = complaint;
    XML_StopParser(xml->parser, XML_FALSE);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    xml_state *xml = context;
    xml->quiet_run = 0;
    if (++xml->depth > GP_DEEPEST_NESTING)
        complain(xml, "it is nested more than 64 deep");
    gp_meaning role = gp_meaning_of(name);
    xml->collecting = role == GP_MEANS_TITLE ? xml->title : NULL;
    if (role == GP_MEANS_SOURCE)
        xml->collecting = xml->source;
    if (xml->collecting)
        xml->collecting[0] = '\0';
    if (!gp_same_name(name, "game"))
        return;
    while (attributes[0] && !gp_same_name(attributes[0], "data"))
        attributes += 2;
    GP_PUSH(&xml->games, (game){(int64_t)XML_GetCurrentLineNumber(xml->parser),
                                gp_strdup(attributes[0] ? attributes[1] : "")});
}

static void on_end(void *context, const char *name)
{
    (void)name;
    xml_state *xml = context;
    xml->depth--;
    xml->collecting = NULL;
}

static void on_text(void *context, const char *text, int length)
{
    xml_state *xml = context;
    if (!xml->collecting)
        return;
    char *piece = gp_strndup(text, (size_t)length);
    size_t used = strlen(xml->collecting);
    gp_text_copy(xml->collecting + used, GP_TITLE_SIZE - used, piece);
    free(piece);
}

/* Entities are how a small file is made to fill the memory, and no puzzle needs one. */
static void on_doctype(void *context, const char *name, const char *system, const char *public,
                       int has_declarations)
{
    (void)name, (void)system, (void)public;
    if (has_declarations)
        complain(context, "its DOCTYPE makes declarations");
}

static void forget_games(xml_state *xml)
{
    for (size_t i = 0; i < xml->games.count; i++)
        free(xml->games.items[i].data);
    xml->games.count = xml->games_taken = 0;
}

static void start_parser(xml_state *xml, gp_source *source)
{
    size_t length;
    gp_source_skip(source, strspn(gp_source_peek(source, 1, &length), " \t\n"));
    xml->parser = XML_ParserCreate("UTF-8"); /* whatever it declares, it has been decoded */
    if (!xml->parser)
        abort();
    XML_SetUserData(xml->parser, xml);
    XML_SetElementHandler(xml->parser, on_start, on_end);
    XML_SetCharacterDataHandler(xml->parser, on_text);
    XML_SetStartDoctypeDeclHandler(xml->parser, on_doctype);
}

static void parse_piece(xml_state *xml, gp_source *source)
{
    forget_games(xml);
    size_t length;
    const char *text = gp_source_peek(source, 1, &length);
    length = length < PIECE ? length : PIECE;
    xml->finished = length == 0;
    xml->quiet_run += length;
    if (xml->quiet_run > LONGEST_QUIET_RUN)
        xml->complaint = "an element is longer than the limit of 1 MB";
    else if (!XML_Parse(xml->parser, text, (int)length, xml->finished) && !xml->complaint)
        xml->complaint = XML_ErrorString(XML_GetErrorCode(xml->parser));
    gp_source_skip(source, length);
    if (xml->complaint) {
        gp_error_set(&source->failure, GP_INVALID,
                     "the XML cannot be read past line %lu: %s; mend it or export it again",
                     (unsigned long)XML_GetCurrentLineNumber(xml->parser), xml->complaint);
        xml->finished = true;
    }
}

/* A saved game is "version: 1", then "digit|notes|editable|" for each cell. Version 2
 * wrote a second bar after any notes. */
static gp_status read_saved_game(gp_entry *entry, const char *data)
{
    enum {
        SIZE = 9
    };
    data += strlen("version: 1");
    entry->entered = (gp_grid){{0}};
    for (int cell = 0; cell < SIZE * SIZE; cell++) {
        data += strspn(data, " \n");
        const char *notes = data[0] && data[1] == '|' ? strchr(data + 2, '|') : NULL;
        if (notes && notes[1] == '|')
            notes++;
        if (!notes || gp_symbol_of(data[0]) > SIZE || !notes[1] || notes[2] != '|')
            return GP_REFUSE(entry, "the saved game is damaged at cell %d; export it again",
                             cell + 1);
        gp_grid *grid = notes[1] == '0' ? &entry->puzzle.givens : &entry->entered;
        grid->cells[cell] = gp_symbol_of(data[0]);
        data = notes + 3;
    }
    entry->puzzle.rules.size = SIZE;
    entry->has_entered = true;
    return GP_OK;
}

static bool next(void *state, gp_source *source, gp_entry *entry)
{
    xml_state *xml = state;
    if (!xml->parser)
        start_parser(xml, source);
    while (xml->games_taken == xml->games.count) {
        if (xml->finished)
            return false;
        parse_piece(xml, source);
    }
    const game *found = &xml->games.items[xml->games_taken++];
    entry->line = found->line;
    memcpy(entry->title, xml->title, GP_TITLE_SIZE);
    memcpy(entry->source, xml->source, GP_TITLE_SIZE);
    if (strncmp(found->data, "version: ", 9) == 0 && found->data[9])
        read_saved_game(entry, found->data);
    else
        gp_read_string(&entry->puzzle.givens, &entry->puzzle.rules.size, found->data,
                       strlen(found->data), "the game's data", &entry->refusal);
    return true;
}

static void release(void *state)
{
    xml_state *xml = state;
    forget_games(xml);
    free(xml->games.items);
    XML_ParserFree(xml->parser);
}

const gp_dialect gp_xml_dialect = {recognises, sizeof(xml_state), next, release};
