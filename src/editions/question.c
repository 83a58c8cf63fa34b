#include "editions/question.h"

#include <string.h>

void gp_put_shell_word(gp_buffer *out, const char *word)
{
    bool is_plain = *word && !word[strcspn(word, " \t\n'\"\\$`!*?[](){}<>|&;#~^")];
    gp_buffer_puts(out, is_plain ? " " : " '");
    for (; *word; word++)
        gp_buffer_printf(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    gp_buffer_puts(out, is_plain ? "" : "'");
}

void gp_put_shell_flag(gp_buffer *out, const char *name, const char *value)
{
    gp_buffer_printf(out, " --%s", name);
    size_t space = out->length;
    if (value)
        gp_put_shell_word(out, value);
    if (value && *value == '-') /* it would be taken for the next flag */
        out->data[space] = '=';
}

void gp_question_describe(gp_buffer *out, const gp_question *question, const char *command)
{
    for (size_t i = 0; i < question->choices.count; i++) {
        const gp_answer *answer = &question->choices.items[i].answer;
        gp_buffer_printf(out, "\n  %s:\n    %s", question->choices.items[i].meaning, command);
        if (answer->joins)
            gp_put_shell_flag(out, "join", NULL);
        gp_put_shell_flag(out, answer->is_new ? "new-edition" : "edition", answer->name);
    }
}

void gp_question_pose(const gp_question *question, const char *command, gp_error *error)
{
    gp_buffer choices = {0};
    gp_question_describe(&choices, question, command);
    if (choices.length)
        gp_error_append(error, ":%s", choices.data);
    gp_buffer_free(&choices);
}

void gp_question_free(gp_question *question)
{
    free(question->choices.items);
    gp_arena_free(&question->arena);
    *question = (gp_question){0};
}
