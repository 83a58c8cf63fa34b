/* The two halves of reading YAML, private to config/: building the tree from libyaml's events, and
 * turning libyaml's complaints into advice. `source` is valid UTF-8 with "\n" line ends. */
#ifndef GP_CONFIG_SYNTAX_H
#define GP_CONFIG_SYNTAX_H

#include "config/tree.h"

#include <yaml.h>

/* Sets document->root. */
gp_status gp_yaml_build(gp_document *document, const char *source, gp_error *error);

/* Release the parser with yaml_parser_delete(). */
void gp_yaml_start(yaml_parser_t *parser, const char *source);

/* A place in the source, counted as libyaml counts: from 0, in characters. Start at {source}. */
typedef struct gp_yaml_cursor {
    const char *at;
    size_t line, column;
} gp_yaml_cursor;

/* Moves forward to the mark, so that a walk through a whole file takes linear time. */
const char *gp_yaml_seek(gp_yaml_cursor *cursor, yaml_mark_t mark);

/* An empty node at the mark. */
gp_node gp_yaml_node(gp_document *document, yaml_mark_t mark);

/* Whether the text starts and ends with the quotes that a word processor types. */
bool gp_yaml_in_curly_quotes(const char *text);

/* Explains why the parser stopped. */
gp_status gp_yaml_fault(gp_document *document, const char *source, const yaml_parser_t *parser,
                        gp_error *error);

#endif
