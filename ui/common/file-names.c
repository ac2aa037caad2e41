#include "config.h"

#include "common/file-names.h"

#include <glib/gi18n-lib.h>
#include <sys/xattr.h>

#define SUFFIX ".mul"

char *muster_file_name(GFile *file)
{
    g_autofree char *base = g_file_get_basename(file);
    return g_filename_display_name(base ? base : "");
}

char *muster_list_name(GFile *file)
{
    char *name = muster_file_name(file);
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
        return g_strdup(C_("folder", "Home"));
    g_autofree char *relative = g_file_get_relative_path(home, place);
    if (!relative)
        return g_file_get_parse_name(place);
    g_autofree char *shown = g_filename_display_name(relative);
    return g_strconcat("~/", shown, NULL);
}
