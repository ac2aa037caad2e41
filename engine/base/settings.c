#include "config.h"

#include <muster/settings.h>

#include "error.h"
#include "own-folders.h"

#include <glib/gi18n-lib.h>

/* For the build tree, and a prefix that XDG_DATA_DIRS does not list. */
static GSettingsSchema *find_own_schema(void)
{
    g_autofree char *folder = own_schema_folder();
    g_autoptr(GSettingsSchemaSource) source =
        folder ? g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL) : NULL;
    return source ? g_settings_schema_source_lookup(source, MUSTER_APP_ID, FALSE) : NULL;
}

GSettings *muster_settings_new(GError **error)
{
    g_autoptr(GSettingsSchema) schema = find_own_schema();
    if (!schema && g_settings_schema_source_get_default())
        schema = g_settings_schema_source_lookup(g_settings_schema_source_get_default(), MUSTER_APP_ID, TRUE);
    if (!schema) {
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_STORE, _("the settings schema %s is not installed"),
                    MUSTER_APP_ID);
        return NULL;
    }
    return g_settings_new_full(schema, NULL, NULL);
}

char *muster_settings_dup_library(void)
{
    g_autoptr(GSettings) settings = muster_settings_new(NULL);
    g_autofree char *root = settings ? g_settings_get_string(settings, MUSTER_SETTING_LIBRARY) : NULL;
    return root && *root ? g_steal_pointer(&root) : NULL;
}

gboolean muster_settings_save_library(const char *root, GError **error)
{
    const char *value = root ? root : "";
    if (!g_utf8_validate(value, -1, NULL))
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, "%s",
                            _("the choice cannot be saved, because the folder’s path is not UTF-8"));
    g_autoptr(GSettings) settings = muster_settings_new(error);
    if (!settings)
        return FALSE;
    g_settings_set_string(settings, MUSTER_SETTING_LIBRARY, value);
    g_settings_sync();

    /* A backend that fails to write only takes the value back. */
    g_autofree char *stored = g_settings_get_string(settings, MUSTER_SETTING_LIBRARY);
    if (!g_str_equal(stored, value))
        return error_refuse(error, MUSTER_ERROR_STORE, "%s",
                            _("the choice cannot be saved, because the settings are not writable"));
    return TRUE;
}
