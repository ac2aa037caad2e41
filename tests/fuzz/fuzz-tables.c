#include "fuzz.h"

#include <glib/gstdio.h>
#include <muster/generate.h>

#define MOST_FACTIONS 4

static const char *const folders[] = {"data", "data/mekfiles", "data/forcegenerator", "data/names",
                                      "data/forcegenerator/faction_rules"};
static const char *const files[] = {
    "data/mekfiles/design.mtf",     "data/forcegenerator/factions.xml",        "data/forcegenerator/3000.xml",
    "data/forcegenerator/3050.xml", "data/forcegenerator/faction_rules/A.xml", "data/names/surnames.csv",
};

static void write_install(const char *root, const char *text, size_t size)
{
    g_autoptr(GBytes) design = g_resources_lookup_data(
        "/io/github/muster_app/Muster/sample/data/mekfiles/Avocet AVC-2L.mtf", 0, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(folders); i++) {
        g_autofree char *path = g_build_filename(root, folders[i], NULL);
        g_mkdir(path, 0700);
    }
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(root, files[i], NULL);
        g_file_set_contents_full(path, i ? text : g_bytes_get_data(design, NULL),
                                 (gssize)(i ? size : g_bytes_get_size(design)), G_FILE_SET_CONTENTS_NONE,
                                 0600, NULL);
    }
}

static void remove_backwards(const char *root, const char *const *names, gsize count)
{
    while (count-- > 0) {
        g_autofree char *path = g_build_filename(root, names[count], NULL);
        g_remove(path);
    }
}

static void generate_for_each_faction(MusterLibrary *library)
{
    const GPtrArray *factions = muster_availability_factions(muster_library_availability(library));
    g_autoptr(GPtrArray) designs = muster_library_search(library, "", 0);
    g_autoptr(MusterForce) force = muster_force_new_empty(library, muster_library_edition(library));
    g_autoptr(MusterProposal) start = muster_proposal_new(force);
    for (guint i = 0; i < MIN(factions->len, MOST_FACTIONS); i++) {
        MusterGenerateRequest request = {.max_bv = G_MAXINT,
                                         .min_units = 9,
                                         .max_units = 9,
                                         .designs = designs,
                                         .faction = factions->pdata[i],
                                         .year = 3025,
                                         .repeat_chassis = true};
        g_autoptr(MusterProposal) proposal = muster_proposal_roll(start, &request, NULL);
        g_assert_true(!proposal || muster_proposal_count(proposal) == 9);
    }
}

/* The input is at once an install's factions, its eras, a faction's rules and a list of names. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* With no cache folder to be had, the index stays in memory. */
    g_setenv("XDG_CACHE_HOME", "/dev/null", TRUE);
    g_autofree char *root = g_dir_make_tmp("muster-tables-XXXXXX", NULL);
    write_install(root, size ? (const char *)data : "", size);
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    generate_for_each_faction(library);
    remove_backwards(root, files, G_N_ELEMENTS(files));
    remove_backwards(root, folders, G_N_ELEMENTS(folders));
    g_rmdir(root);
    return 0;
}
