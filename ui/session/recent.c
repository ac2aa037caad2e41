#include "session/recent.h"

#include <sys/xattr.h>

#define RECENT_LIMIT 8
#define SUFFIX ".mul"

static void rewrite_recent(GSettings *settings, GFile *file, gboolean first)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_auto(GStrv) old = g_settings_get_strv(settings, MUSTER_SETTING_RECENT);
    const char *uris[RECENT_LIMIT + 1] = {first ? uri : NULL};
    int count = first ? 1 : 0;
    for (char **other = old; *other && count < RECENT_LIMIT; other++)
        if (!g_str_equal(*other, uri))
            uris[count++] = *other;
    if (!g_strv_equal(uris, (const char *const *)old))
        g_settings_set_strv(settings, MUSTER_SETTING_RECENT, uris);
}

void muster_recent_add(GSettings *settings, GFile *file)
{
    rewrite_recent(settings, file, TRUE);
}

void muster_recent_remove(GSettings *settings, GFile *file)
{
    rewrite_recent(settings, file, FALSE);
}

int muster_recent_get_budget(GSettings *settings, GFile *file)
{
    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariant) budgets = g_settings_get_value(settings, "budgets");
    int budget = 0;
    g_variant_lookup(budgets, uri, "i", &budget);
    return MAX(budget, 0);
}

void muster_recent_set_budget(GSettings *settings, GFile *file, int budget)
{
    if (muster_recent_get_budget(settings, file) == budget)
        return;

    g_autofree char *uri = g_file_get_uri(file);
    g_autoptr(GVariantIter) old = NULL;
    g_settings_get(settings, "budgets", "a{si}", &old);
    g_auto(GVariantBuilder) budgets = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE("a{si}"));
    const char *other = NULL;
    int value = 0;
    while (g_variant_iter_next(old, "{&si}", &other, &value))
        if (!g_str_equal(other, uri))
            g_variant_builder_add(&budgets, "{si}", other, value);
    if (budget > 0)
        g_variant_builder_add(&budgets, "{si}", uri, budget);
    g_settings_set_value(settings, "budgets", g_variant_builder_end(&budgets));
}

char *muster_list_name(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    char *name = g_filename_display_name(base ? base : "");
    char *dot = strrchr(name, '.');
    if (dot && dot != name && g_ascii_strcasecmp(dot, SUFFIX) == 0)
        *dot = '\0';
    return name;
}

static gboolean is_from_portal(GFile *folder)
{
    g_autoptr(GFile) mount = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
    g_autoptr(GFile) flatpak_mount = g_file_new_for_path("/run/flatpak/doc");
    return g_file_has_prefix(folder, mount) || g_file_has_prefix(folder, flatpak_mount);
}

/* The document portal serves a file from a folder with a random name, and says which one that stands for. */
static GFile *ref_host_folder(GFile *folder)
{
    char path[PATH_MAX] = "";
    if (is_from_portal(folder) &&
        getxattr(g_file_peek_path(folder), "user.document-portal.host-path", path, sizeof path - 1) > 0)
        return g_file_new_for_path(path);
    return g_object_ref(folder);
}

char *muster_place_name(GFile *folder)
{
    g_autoptr(GFile) place = ref_host_folder(folder);
    g_autoptr(GFile) home = g_file_new_for_path(g_get_home_dir());
    if (g_file_equal(place, home))
        return g_strdup("~");
    g_autofree char *relative = g_file_get_relative_path(home, place);
    if (!relative)
        return g_file_get_parse_name(place);
    g_autofree char *shown = g_filename_display_name(relative);
    return g_strconcat("~/", shown, NULL);
}
