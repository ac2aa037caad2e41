#include "config.h"

#include "command-list.h"
#include "text/table.h"

#include <glib/gi18n-lib.h>
#include <locale.h>
#include <muster/error.h>
#include <muster/translations.h>
#include <stdio.h>

static void print_help(void)
{
    cli_print_line("%s", _("Usage: muster-cli COMMAND [OPTION…]"));
    puts("");
    g_autoptr(CliTable) table = cli_table_new("<<");
    for (gsize i = 0; i < G_N_ELEMENTS(cli_commands); i++) {
        cli_table_cell(table, "  %s", cli_commands[i]->name);
        cli_table_cell(table, "%s", _(cli_commands[i]->summary));
    }
    cli_table_print(table);
    puts("");
    cli_print_line("%s", _("“muster-cli COMMAND --help” lists a command’s options."));
}

static const CliCommand *find_command(const char *name)
{
    for (gsize i = 0; i < G_N_ELEMENTS(cli_commands); i++) {
        if (g_str_equal(cli_commands[i]->name, name))
            return cli_commands[i];
    }
    return NULL;
}

static CliStatus status_of(const GError *error)
{
    if (error->domain != MUSTER_ERROR || error->code == MUSTER_ERROR_INVALID)
        return CLI_WRONG_USAGE;
    return CLI_FAILED;
}

static CliStatus run_command(const CliCommand *command, char **words)
{
    g_autofree char *program = g_strconcat("muster-cli ", command->name, NULL);
    g_set_prgname(program);
    Cli cli = {.command = command,
               .options = g_option_context_new(cli_usage(command->usage)),
               .args = g_strdupv(words)};
    g_option_context_set_summary(cli.options, _(command->summary));

    g_autoptr(GError) error = NULL;
    if (!command->run(&cli, &error)) {
        cli_warn("%s", error->message);
        cli.status = status_of(error);
    }

    g_option_context_free(cli.options);
    g_strfreev(cli.args);
    g_free(cli.library_root);
    g_free(cli.rules);
    g_clear_pointer(&cli.library, muster_library_unref);
    return cli.status;
}

static CliStatus run(char **words)
{
    if (!words[0] || g_strv_contains((const char *[]){"help", "--help", "-h", NULL}, words[0])) {
        print_help();
        return words[0] ? CLI_DONE : CLI_WRONG_USAGE;
    }
    if (g_str_equal(words[0], "--version")) {
        puts("muster-cli " MUSTER_VERSION);
        return CLI_DONE;
    }
    const CliCommand *command = find_command(words[0]);
    if (!command) {
        cli_warn(_("“%s” is not a command; “muster-cli --help” lists them"), words[0]);
        return CLI_WRONG_USAGE;
    }
    return run_command(command, words);
}

int main(int argc, char **argv)
{
    setlocale(LC_ALL, "");
    /* Words and answers are UTF-8 whatever the locale, as scripts run without one expect. */
    setlocale(LC_CTYPE, "C.UTF-8");
    muster_translations_bind();
    textdomain(GETTEXT_PACKAGE);
    /* Paths are local, and waking the desktop's file daemon would cost more than the work. */
    g_setenv("GIO_USE_VFS", "local", FALSE);

    CliStatus status = run(argv + 1);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        cli_warn("%s", _("the answer could not be written"));
        return CLI_FAILED;
    }
    return (int)status;
}
