/* Run by the build: prints the bash completion script, from the commands' own descriptions. */
#include "cli/command.h"
#include "grid/symmetry.h"
#include "logic/level.h"
#include "logic/teaching.h"

#include <stdio.h>
#include <stdlib.h>

static void print_values(const char *flag, const char *const *names, size_t count)
{
    printf("    *' --%s') words='", flag);
    for (size_t i = 0; i < count; i++)
        printf(" %s", names[i]);
    puts("' ;;");
}

static void print_known_values(void)
{
    const char *techniques[GP_TECHNIQUE_COUNT];
    print_values("technique", techniques, gp_rating_technique_keys(techniques));
    for (gp_technique_id id = 0; id < GP_TECHNIQUE_COUNT; id++)
        techniques[id] = gp_technique_get(id)->key;
    print_values("teaches", techniques, GP_TECHNIQUE_COUNT);
    print_values("ladder", gp_ladder_names, GP_LADDER_COUNT);
    print_values("level", gp_level_names, GP_LEVEL_COUNT);
    gp_variant_text keys[GP_VARIANT_ROWS + 1];
    const char *variants[GP_VARIANT_ROWS + 1];
    for (int i = 0; i <= GP_VARIANT_ROWS; i++) {
        keys[i] = gp_variant_key(gp_variant_at(i));
        variants[i] = keys[i].text;
    }
    print_values("variant", variants, GP_COUNT_OF(variants));
    print_values("symmetry", gp_symmetry_names, GP_SYMMETRY_COUNT);
}

static void print_flags(const gp_command *command)
{
    printf("    '%s '*) [[ $word == -* ]] && words='", command->name);
    const gp_flag *flag;
    for (size_t i = 0; (flag = gp_command_flag(command, i)); i++)
        printf(" --%s", flag->name);
    puts("' ;;");
}

int main(void)
{
    puts("# bash completion for gridpress\n"
         "_gridpress() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
         "    case \"${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD - 1]}\" in");
    print_known_values();
    for (const gp_command *const *command = gp_commands; *command; command++)
        print_flags(*command);
    printf("    esac\n"
           "    ((COMP_CWORD == 1)) && words='--help --version");
    for (const gp_command *const *command = gp_commands; *command; command++)
        printf(" %s", (*command)->name);
    puts("'\n"
         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n"
         "}\n"
         "complete -o default -F _gridpress gridpress");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
