#include <muster/install.h>

#include "engine/base/files.h"
#include "layout.h"
#include "version.h"

#include <json-glib/json-glib.h>
#include <muster/library.h>
#include <muster/settings.h>

static MusterInstall *install_new(const char *root)
{
    MusterInstall *install = g_new(MusterInstall, 1);
    install->root = g_strdup(root);
    install->name = g_filename_display_basename(root);
    install->version = version_of_install(root);
    return install;
}

void muster_install_free(MusterInstall *install)
{
    if (!install)
        return;
    g_free(install->root);
    g_free(install->name);
    g_free(install->version);
    g_free(install);
}

MusterInstall *muster_install_recognise(const char *path, GError **error)
{
    g_autofree char *root = layout_find_root(path, error);
    return root ? install_new(root) : NULL;
}

static gboolean add_root(GPtrArray *roots, const char *folder)
{
    if (!layout_has_unit_folder(folder))
        return FALSE;
    g_autofree char *real = realpath(folder, NULL);
    if (real && !g_ptr_array_find_with_equal_func(roots, real, g_str_equal, NULL))
        g_ptr_array_add(roots, g_steal_pointer(&real));
    return TRUE;
}

static void add_roots_within(GPtrArray *roots, const char *folder)
{
    if (add_root(roots, folder))
        return;
    g_autoptr(GPtrArray) names = files_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *child = g_build_filename(folder, names->pdata[i], NULL);
        add_root(roots, child);
    }
}

static void add_registered_roots(GPtrArray *roots, const char *base, const char *folder)
{
    g_autoptr(GFile) file = g_file_new_build_filename(base, folder, "launcher-registry.json", NULL);
    g_autoptr(GBytes) text = files_read(file, FILES_MAX_TABLE_BYTES, NULL);
    if (!text || g_bytes_get_size(text) == 0)
        return;
    g_autoptr(JsonParser) parser = json_parser_new();
    if (!json_parser_load_from_data(parser, g_bytes_get_data(text, NULL), (gssize)g_bytes_get_size(text),
                                    NULL) ||
        !json_parser_get_root(parser))
        return;
    g_autoptr(JsonNode) found =
        json_path_query("$.installations[*].canonicalRoot", json_parser_get_root(parser), NULL);
    JsonArray *paths = json_node_get_array(found);
    for (guint i = 0; i < json_array_get_length(paths); i++) {
        JsonNode *path = json_array_get_element(paths, i);
        const char *root = JSON_NODE_HOLDS_VALUE(path) ? json_node_get_string(path) : NULL;
        if (root && g_path_is_absolute(root))
            add_root(roots, root);
    }
}

static gboolean is_named_like_install(const char *name)
{
    return strcasestr(name, "megamek") || strcasestr(name, "mekhq") || strcasestr(name, "battletech");
}

static void add_roots_by_name(GPtrArray *roots, const char *place)
{
    g_autoptr(GPtrArray) names = files_list(place);
    for (guint i = 0; i < names->len; i++) {
        if (is_named_like_install(names->pdata[i])) {
            g_autofree char *folder = g_build_filename(place, names->pdata[i], NULL);
            add_roots_within(roots, folder);
        }
    }
}

/* Flatpak points the XDG variables at the app's own folders, and passes on any that the host had set. */
static char *host_folder(const char *own, const char *host_variable, const char *below_home)
{
    if (!g_getenv("FLATPAK_ID"))
        return g_strdup(own);
    const char *set = g_getenv(host_variable);
    return set && *set ? g_strdup(set) : g_build_filename(g_get_home_dir(), below_home, NULL);
}

static GPtrArray *find_roots(void)
{
    static const char *const below_home[] = {
        "",        "Games",     "games",     "Applications", "opt",
        "Desktop", "Documents", "Downloads", ".local/share", ".local/opt"};
    static const GUserDirectory renamable[] = {G_USER_DIRECTORY_DESKTOP, G_USER_DIRECTORY_DOCUMENTS,
                                               G_USER_DIRECTORY_DOWNLOAD};
    g_autofree char *state = host_folder(g_get_user_state_dir(), "HOST_XDG_STATE_HOME", ".local/state");
    g_autofree char *data = host_folder(g_get_user_data_dir(), "HOST_XDG_DATA_HOME", ".local/share");
    GPtrArray *roots = g_ptr_array_new_with_free_func(g_free);
    add_registered_roots(roots, state, "MegaMek");
    add_registered_roots(roots, g_get_home_dir(), ".megamek");
    add_roots_by_name(roots, data);
    for (gsize i = 0; i < G_N_ELEMENTS(below_home); i++) {
        g_autofree char *place = g_build_filename(g_get_home_dir(), below_home[i], NULL);
        add_roots_by_name(roots, place);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(renamable); i++) {
        if (g_get_user_special_dir(renamable[i]))
            add_roots_by_name(roots, g_get_user_special_dir(renamable[i]));
    }
    return roots;
}

static int compare_newest_first(gconstpointer a, gconstpointer b)
{
    return muster_version_compare((*(MusterInstall *const *)b)->version,
                                  (*(MusterInstall *const *)a)->version);
}

static GPtrArray *describe_newest_first(const GPtrArray *roots)
{
    GPtrArray *installs = g_ptr_array_new_with_free_func((GDestroyNotify)muster_install_free);
    for (guint i = 0; i < roots->len; i++)
        g_ptr_array_add(installs, install_new(roots->pdata[i]));
    g_ptr_array_sort(installs, compare_newest_first);
    return installs;
}

GPtrArray *muster_install_find_all(void)
{
    g_autoptr(GPtrArray) roots = find_roots();
    return describe_newest_first(roots);
}

char *muster_library_default_root(void)
{
    const char *named = g_getenv("MUSTER_LIBRARY");
    if (named && *named)
        return g_strdup(named);
    g_autofree char *saved = muster_settings_dup_library();
    char *root = saved ? layout_find_root(saved, NULL) : NULL;
    if (root)
        return root;

    /* Reading a version opens a jar, which is worth it only when there is a choice. */
    g_autoptr(GPtrArray) roots = find_roots();
    if (roots->len < 2)
        return roots->len ? g_strdup(roots->pdata[0]) : NULL;
    g_autoptr(GPtrArray) installs = describe_newest_first(roots);
    return g_strdup(((const MusterInstall *)installs->pdata[0])->root);
}
