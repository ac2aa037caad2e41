/* The designs of one MegaMek install, or the built-in samples, behind an index that is only a cache.
 * An open library never changes, and any thread may use it. */
#pragma once

#include <gio/gio.h>
#include <muster/alpha-strike.h>
#include <muster/cost.h>
#include <muster/design-reader.h>
#include <muster/metrics.h>
#include <muster/pictures.h>
#include <muster/score.h>

MUSTER_BEGIN_DECLS

typedef struct MusterLibrary MusterLibrary;

/* May be called on any thread. */
typedef void (*MusterProgressFunc)(int done, int total, gpointer data);

/* The install to use when none is named: MUSTER_LIBRARY, else the saved choice, else the newest one found.
 * NULL means the samples. Caller frees. */
char *muster_library_default_root(void);

/* Blocks while a missing, stale or damaged index is rebuilt. A NULL ROOT opens the samples. */
MusterLibrary *muster_library_open(const char *root, MusterProgressFunc progress, gpointer progress_data,
                                   GCancellable *cancellable, GError **error);
MusterLibrary *muster_library_ref(MusterLibrary *library);
void muster_library_unref(MusterLibrary *library);

const char *muster_library_root(const MusterLibrary *library);      /* NULL for the samples */
const char *muster_library_version(const MusterLibrary *library);   /* "0.50.07", or NULL if it has none */
MusterEdition muster_library_edition(const MusterLibrary *library); /* the one that its version implies */

MusterPictures *muster_library_pictures(MusterLibrary *library); /* belongs to the library */
guint muster_library_count(const MusterLibrary *library);        /* of designs */

/* A file or folder below the install's root, the samples' too: "data/forcegenerator". Caller unrefs. */
GFile *muster_library_file(const MusterLibrary *library, const char *relative);

/* Whether the install's designs changed since the library was opened. Reads the disk. */
gboolean muster_library_is_stale(const MusterLibrary *library);

typedef enum {
    MUSTER_INDEX_CURRENT,
    MUSTER_INDEX_MISSING,
    MUSTER_INDEX_STALE,
    MUSTER_INDEX_DAMAGED,
} MusterIndexState;

/* What opening the library found. Unless that was a current index, it built a new one. */
MusterIndexState muster_library_index_state(const MusterLibrary *library);
/* NULL if the index is only in memory: for the samples, or when the cache folder cannot be written. */
const char *muster_library_index_path(const MusterLibrary *library);
/* Like muster_library_open(), but it builds a new index whatever the state of the old. */
MusterLibrary *muster_library_rebuild(const char *root, MusterProgressFunc progress, gpointer progress_data,
                                      GCancellable *cancellable, GError **error);

typedef enum {
    MUSTER_LIBRARY_PROBLEM_UNREADABLE, /* a design, archive or folder was left out */
    MUSTER_LIBRARY_PROBLEM_DUPLICATE,  /* another design of the same name is used instead */
} MusterLibraryProblemKind;

typedef struct {
    MusterLibraryProblemKind kind;
    char *file;
    char *message; /* translated; names the file and the cause */
} MusterLibraryProblem;

/* Each MusterLibraryProblem of the install, the unreadable first. Caller unrefs the array, which owns them.
 */
GPtrArray *muster_library_problems(MusterLibrary *library);

/* Resolves a unit as MegaMek does: by UUID, then by name either way round, file name or former name.
 * UUID and MODEL may be NULL. The design belongs to the library. NULL if there is none. */
const MusterDesign *muster_library_resolve(MusterLibrary *library, const char *chassis, const char *model,
                                           const char *uuid);

/* How many other designs of the install have DESIGN's name. MegaMek may pick any of them. */
guint muster_library_count_namesakes(MusterLibrary *library, const MusterDesign *design);

/* Resolves what a person typed: a design's `file`, or its name in any case and under either Clan name.
 * The error suggests near misses. */
const MusterDesign *muster_library_find(MusterLibrary *library, const char *name, GError **error);

/* What the index knows of a design without reading it. It belongs to the library. */
typedef struct {
    const char *file; /* below the unit folder, or inside its zip */
    const char *chassis, *model;
    const char *unknown; /* as in MusterDesign */
    MusterFamily family;
    MusterMotion motion;
    double tons;
    int year, armor;
    MusterMovement movement;
    int bv[MUSTER_EDITION_COUNT];
    MusterCost cost;
    MusterStrikeFigures strike;
    const char *strike_specials;        /* as in MusterStrikeCard */
    const char *role, *source, *quirks; /* as in MusterDesign */
    MusterRulesLevel rules_level;
    MusterWeightClass weight_class;
    int mul_id;
    bool clan, mixed_tech, omni, industrial, land_air, quadvee;
    MusterMetrics metrics; /* as built; meaningless if anything is unknown */
    const MusterStock *stock;
    int stock_count;
    double troop_space; /* in tons */
    int bays, doors;    /* of the bays for cargo, units and repairs */
    guint32 carries;    /* a bit for each MusterCarryKind that it has */
    bool has_stated_bv; /* which no crew changes */
    int fixed_piloting; /* what its crew is rated at whatever its skill, or -1 */
    bool custom;        /* the player's own */
    bool shadowed;      /* its name resolves to another design, so a .mul cannot name it */
} MusterEntry;

/* Entries whose names hold every word of TEXT, best first, whatever the case, accents or punctuation.
 * Empty TEXT matches all. A LIMIT of 0 is no limit. Caller unrefs the array. */
GPtrArray *muster_library_search(MusterLibrary *library, const char *text, guint limit);

/* The entries of just that CHASSIS and MODEL, or of all its models if MODEL is NULL. Caller unrefs the array.
 */
GPtrArray *muster_library_models(MusterLibrary *library, const char *chassis, const char *model);

/* The entries whose names are nearest to a name that did not resolve. Caller unrefs the array. */
GPtrArray *muster_library_suggest(MusterLibrary *library, const char *name, guint limit);

/* What it is worth, as built and alone, with that crew. */
int muster_entry_value_with_skills(const MusterEntry *entry, MusterEdition edition, int gunnery,
                                   int piloting);

/* The design belongs to the library. */
const MusterDesign *muster_library_load(MusterLibrary *library, const MusterEntry *entry, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(MusterLibrary, muster_library_unref)

MUSTER_END_DECLS
