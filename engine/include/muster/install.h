/* Finds and recognises MegaMek installs. Only reads, and is safe on any thread. */
#pragma once

#include <glib.h>
#include <muster/score.h>

MUSTER_BEGIN_DECLS

typedef struct {
    char *root;    /* absolute; normally the folder that holds data/ */
    char *name;    /* for people: the folder's own name, in UTF-8 */
    char *version; /* as the install spells it, "0.50.07"; NULL if it has none */
} MusterInstall;

/* Recognises a folder that the player chose: an install, a folder inside it such as data/ or the unit folder,
 * a folder that holds one, or a bare folder of designs. The error says what was looked for. */
MusterInstall *muster_install_recognise(const char *path, GError **error);
void muster_install_free(MusterInstall *install);

/* The installs that MegaMek's launcher lists and those in the usual places, newest first.
 * Caller unrefs the array, which owns them. */
GPtrArray *muster_install_find_all(void);

/* Orders versions as numbers, like strcmp: "0.51.0" equals "0.51.00", and a suffix such as "-SNAPSHOT" is
 * ignored. NULL comes before every version. */
int muster_version_compare(const char *a, const char *b);

/* The rules that an install of VERSION plays by default. VERSION may be NULL. */
MusterEdition muster_version_edition(const char *version);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterInstall, muster_install_free)

MUSTER_END_DECLS
