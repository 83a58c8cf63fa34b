/* From the words of a command line to its command, settings and operands. */
#include "base/text.h"
#include "cli/args.h"

#include <string.h>

/* A puzzle string may use '-' for its empty cells, and so start like a flag. */
static bool is_flag(const char *word)
{
    size_t length = strlen(word);
    if (length < 2 || word[0] != '-')
        return false;
    return length < GP_SHORTEST_PUZZLE ||
           strspn(word, "-0123456789ABCDEFGabcdefg|+ \t\r\n") < length;
}

static gp_status fail_unknown_flag(const gp_command *command, const char *word, const char *name,
                                   gp_error *error)
{
    GP_LIST(const char *) names = {0};
    for (const gp_flag *flag; (flag = gp_command_flag(command, names.count));)
        GP_PUSH(&names, flag->name);
    const char *nearest = gp_nearest_name(name, names.items, names.count);
    free(names.items);
    if (nearest)
        return GP_FAIL(error, GP_USAGE, "unknown flag %.60s; did you mean --%s?", word, nearest);
    return GP_FAIL(error, GP_USAGE, "unknown flag %.60s for \"%s\"", word, command->name);
}

/* Finds the flag that `word` names, and any value joined to it as --name=value or -oVALUE. */
static gp_status match_flag(gp_setting *out, const gp_command *command, const char *word,
                            gp_error *error)
{
    bool is_long = word[1] == '-';
    char name[64];
    gp_text_copy(name, sizeof name, word + (is_long ? 2 : 1));
    name[strcspn(name, "=")] = '\0';
    const gp_flag *by_letter = NULL;
    const gp_flag *flag;
    for (size_t i = 0; (flag = gp_command_flag(command, i)); i++) {
        if (gp_same_name(flag->name, name)) {
            const char *equals = strchr(word, '=');
            *out = (gp_setting){flag, equals ? equals + 1 : NULL};
            return GP_OK;
        }
        if (!is_long && flag->letter == word[1] && (flag->value || !word[2]))
            by_letter = flag;
    }
    if (!by_letter)
        return fail_unknown_flag(command, word, name, error);
    *out = (gp_setting){by_letter, word[2] ? word + 2 + (word[2] == '=') : NULL};
    return GP_OK;
}

/* Reads the flag at **words, and moves *words to its value if that is the next word. */
static gp_status read_flag(gp_args *args, char ***words, gp_error *error)
{
    gp_setting setting;
    GP_TRY(match_flag(&setting, args->command, **words, error));
    const gp_flag *flag = setting.flag;
    if (!flag->value && setting.value)
        return GP_FAIL(error, GP_USAGE, "--%s takes no value", flag->name);
    const char *next = (*words)[1];
    if (flag->value && !setting.value && next && !(is_flag(next) && next[1] == '-'))
        setting.value = *++*words;
    if (flag->value && (!setting.value || (!setting.value[0] && strcmp(flag->value, "TEXT") != 0)))
        return GP_FAIL(error, GP_USAGE, "--%s needs a value: --%s %s", flag->name, flag->name,
                       flag->value);
    if (!setting.value)
        setting.value = "";
    const char *earlier = gp_args_text(args, flag->name);
    if (earlier && strcmp(earlier, setting.value) != 0)
        return GP_FAIL(error, GP_USAGE, "--%s is given twice, as \"%s\" and \"%s\"; keep one",
                       flag->name, earlier, setting.value);
    GP_PUSH(&args->settings, setting);
    return GP_OK;
}

static gp_status check_operands(const gp_args *args, gp_error *error)
{
    const gp_command *command = args->command;
    if (args->operands.count < (size_t)command->min_operands)
        return GP_FAIL(error, GP_USAGE, "\"%s\" needs %s; for example: gridpress %s", command->name,
                       command->operands, command->examples[0].line);
    if (args->operands.count <= (size_t)command->max_operands)
        return GP_OK;
    const char *extra = args->operands.items[command->max_operands];
    if (!command->operands)
        return GP_FAIL(error, GP_USAGE,
                       "unexpected \"%.80s\"; \"%s\" takes only flags, which start with --", extra,
                       command->name);
    const char *kind = command->operands + (command->operands[0] == '[');
    return GP_FAIL(error, GP_USAGE,
                   "unexpected \"%.80s\"; \"%s\" takes just one %.*s, and one with spaces in it "
                   "needs quotes around it",
                   extra, command->name, (int)strcspn(kind, "]"), kind);
}

/* The word that names the command, past any flags before it; or the end of the line. */
static char **find_command_word(gp_args *args, char **words)
{
    for (; *words; words++) {
        const char *word = *words;
        if (!strcmp(word, "help") || !strcmp(word, "--help") || !strcmp(word, "-h"))
            args->wants_help = true;
        else if (!strcmp(word, "version") || !strcmp(word, "--version") || gp_same_name(word, "-v"))
            args->wants_version = true;
        else if (!is_flag(word))
            break;
        else if (!strchr(word, '=') && words[1])
            words++;
    }
    return words;
}

static gp_status fail_no_command(const char *first, gp_error *error)
{
    static const char *const lone_flags[] = {"help", "version"};
    const char *nearest =
        gp_nearest_name(first + strspn(first, "-"), lone_flags, GP_COUNT_OF(lone_flags));
    if (nearest)
        return GP_FAIL(error, GP_USAGE, "unknown flag %.60s; did you mean --%s?", first, nearest);
    return GP_FAIL(error, GP_USAGE, "name a command first, as in: gridpress book starter");
}

gp_status gp_args_parse(gp_args *args, int argc, char **argv, gp_error *error)
{
    *args = (gp_args){0};
    if (argc < 2)
        return GP_OK;
    char **command_word = find_command_word(args, argv + 1);
    if (args->wants_version || (args->wants_help && !*command_word))
        return GP_OK;
    if (!*command_word)
        return fail_no_command(argv[1], error);
    if (gp_command_find(&args->command, *command_word, error) != GP_OK)
        return error->status = GP_USAGE;
    bool flags_ended = false;
    for (char **words = argv + 1; *words && !args->wants_help; words++) {
        if (words == command_word)
            continue;
        if (flags_ended || !is_flag(*words))
            GP_PUSH(&args->operands, *words);
        else if (strcmp(*words, "--") == 0)
            flags_ended = true;
        else
            GP_TRY(read_flag(args, &words, error));
        args->wants_help = gp_args_has(args, "help");
    }
    return args->wants_help ? GP_OK : check_operands(args, error);
}

void gp_args_free(gp_args *args)
{
    free(args->operands.items);
    free(args->settings.items);
}
