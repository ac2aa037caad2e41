#include "config.h"

#include "files.h"

#include <glib/gi18n-lib.h>

MusterDocument *cli_load_document(const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return muster_document_load(file, NULL, error);
}

MusterForce *cli_load_force(Cli *cli, const char *path, GError **error)
{
    g_autoptr(MusterDocument) document = cli_load_document(path, error);
    if (!document || !muster_document_check(document, error) || !cli_library(cli, error))
        return NULL;
    return muster_force_new(document, cli->library, cli->edition);
}

gboolean cli_load_event(Cli *cli, const char *path, MusterEvent **event, GError **error)
{
    if (!cli_library(cli, error))
        return FALSE;
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    *event = file ? muster_event_load(file, error) : NULL;
    if (!cli->rules)
        cli->edition = muster_event_edition(*event, cli->edition);
    return *event || !path;
}

gboolean cli_require_output(const char *path, GError **error)
{
    return path || cli_wrong_usage(error, "%s", _("say where to write the result with --output OUT"));
}

gboolean cli_save_document(MusterDocument *document, const char *path, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return muster_document_save(document, file, MUSTER_SAVE_DEFAULT, error);
}
