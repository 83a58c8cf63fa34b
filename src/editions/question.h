/* What a build asks when it could mean more than one edition. The failure's message says what is
 * in doubt; these are the answers, which a terminal shows as commands and a page as buttons. */
#ifndef GP_EDITIONS_QUESTION_H
#define GP_EDITIONS_QUESTION_H

#include "base/arena.h"
#include "base/buffer.h"

#include <stdbool.h>

/* What the user says about the edition, beyond what the layout does. */
typedef struct gp_answer {
    const char *name; /* --edition, or NULL */
    bool is_new;      /* --new-edition */
    bool joins;       /* --join: that edition's puzzles are wanted under another title */
} gp_answer;

typedef struct gp_choice {
    const char *meaning; /* "another book, with new puzzles" */
    gp_answer answer;    /* the build goes on when it is run again with this in place of its own */
} gp_choice;

/* Empty when zeroed, and while nothing has been asked. */
typedef struct gp_question {
    GP_LIST(gp_choice) choices;
    gp_arena arena;
} gp_question;

/* Appends two lines for each choice: its meaning, then `command` with the answer's flags. */
void gp_question_describe(gp_buffer *out, const gp_question *question, const char *command);

/* The same at the end of the failure's message, as far as that has room. */
void gp_question_pose(const gp_question *question, const char *command, gp_error *error);

void gp_question_free(gp_question *question);

/* Appends a space and the word, quoted if a shell would need that. */
void gp_put_shell_word(gp_buffer *out, const char *word);

/* The same for "--name value". `value` is NULL for a switch. */
void gp_put_shell_flag(gp_buffer *out, const char *name, const char *value);

#endif
