#include "config.h"

#include "own-folders.h"

#include "engine/base/prefix.h"

#include <dlfcn.h>
#include <glib.h>
#include <libintl.h>
#include <muster/translations.h>
#include <stdlib.h>

/* Both are relative to the library's folder, unless INSTALLED is absolute. NULL if that is not known. */
static char *find_folder(const char *built, const char *installed)
{
    static const char in_this_library;
    Dl_info info;
    g_autofree char *library = dladdr(&in_this_library, &info) ? realpath(info.dli_fname, NULL) : NULL;
    if (!library)
        return NULL;
    g_autofree char *folder = g_path_get_dirname(library);
    g_autofree char *in_build_tree = g_canonicalize_filename(built, folder);
    return g_file_test(in_build_tree, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&in_build_tree)
                                                          : g_canonicalize_filename(installed, folder);
}

char *own_schema_folder(void)
{
    return find_folder("../data/desktop", DATADIR_FROM_LIBDIR "/glib-2.0/schemas");
}

void muster_translations_bind(void)
{
    g_autofree char *folder = find_folder("../po", LOCALEDIR_FROM_LIBDIR);
    bindtextdomain(GETTEXT_PACKAGE, folder ? folder : LOCALEDIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
}
