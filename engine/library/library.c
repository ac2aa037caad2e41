#include "config.h"

#include <muster/library.h>

#include "engine/base/spelling.h"
#include "engine/base/text.h"
#include "engine/library/index/index.h"
#include "engine/library/index/problems.h"
#include "engine/library/install/layout.h"
#include "library-private.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>
#include <muster/install.h>

#define SUGGESTIONS_IN_ERROR 3

struct MusterLibrary {
    char *root;
    char *index_path; /* where the index belongs; NULL for the samples */
    MusterIndexState state;
    MusterPictures *pictures;
    GData *attached;
    const Index *opened; /* its facts are the library's, and need no lock */

    MusterLibrary *samples; /* opened when a name is first missed */

    GMutex lock;
    Index *index;
    /* Owns each index. One that turns out damaged is replaced but kept, since callers hold what it gave. */
    GPtrArray *indexes;
};

static void library_clear(MusterLibrary *library)
{
    g_clear_pointer(&library->samples, muster_library_unref);
    g_datalist_clear(&library->attached);
    g_ptr_array_unref(library->indexes);
    g_mutex_clear(&library->lock);
    muster_pictures_unref(library->pictures);
    g_free(library->index_path);
    g_free(library->root);
}

MusterLibrary *muster_library_ref(MusterLibrary *library)
{
    return g_atomic_rc_box_acquire(library);
}

void muster_library_unref(MusterLibrary *library)
{
    g_atomic_rc_box_release_full(library, (GDestroyNotify)library_clear);
}

static MusterLibrary *library_open(const char *chosen, gboolean anew, const IndexerProgress *progress,
                                   GError **error)
{
    g_autofree char *root = chosen ? layout_find_root(chosen, error) : NULL;
    if (chosen && !root)
        return NULL;
    g_autoptr(Survey) survey = survey_new(root, progress->cancellable);
    if (g_cancellable_set_error_if_cancelled(progress->cancellable, error))
        return NULL;

    g_autofree char *path = root ? index_file_path_for(root) : NULL;
    MusterIndexState state;
    Index *index = index_open(path, survey, &state);
    if (anew)
        g_clear_pointer(&index, index_free);
    if (!index && !(index = index_build(survey, path, progress, error)))
        return NULL;

    MusterLibrary *library = g_atomic_rc_box_new0(MusterLibrary);
    library->pictures = muster_pictures_new(root);
    library->root = g_steal_pointer(&root);
    library->index_path = g_steal_pointer(&path);
    library->state = state;
    g_mutex_init(&library->lock);
    library->opened = library->index = index;
    library->indexes = g_ptr_array_new_with_free_func((GDestroyNotify)index_free);
    g_ptr_array_add(library->indexes, index);
    return library;
}

MusterLibrary *muster_library_open(const char *root, MusterProgressFunc progress, gpointer progress_data,
                                   GCancellable *cancellable, GError **error)
{
    return library_open(root, FALSE, &(IndexerProgress){progress, progress_data, cancellable}, error);
}

MusterLibrary *muster_library_rebuild(const char *root, MusterProgressFunc progress, gpointer progress_data,
                                      GCancellable *cancellable, GError **error)
{
    return library_open(root, TRUE, &(IndexerProgress){progress, progress_data, cancellable}, error);
}

const char *muster_library_root(const MusterLibrary *library)
{
    return library->root;
}

const char *muster_library_version(const MusterLibrary *library)
{
    return library->opened->install_version;
}

MusterEdition muster_library_edition(const MusterLibrary *library)
{
    return muster_version_edition(muster_library_version(library));
}

MusterPictures *muster_library_pictures(MusterLibrary *library)
{
    return library->pictures;
}

guint muster_library_count(const MusterLibrary *library)
{
    return library->opened->design_count;
}

GFile *muster_library_file(const MusterLibrary *library, const char *relative)
{
    g_autoptr(GFile) root = layout_root_folder(library->root);
    return g_file_resolve_relative_path(root, relative);
}

gboolean muster_library_is_stale(const MusterLibrary *library)
{
    g_autoptr(Survey) survey = survey_new(library->root, NULL);
    return !g_str_equal(survey->fingerprint, library->opened->fingerprint);
}

MusterIndexState muster_library_index_state(const MusterLibrary *library)
{
    return library->state;
}

const char *muster_library_index_path(const MusterLibrary *library)
{
    return index_file_path(library->opened->file);
}

/* Answers a question of an index, and returns FALSE if that turns out to be damaged. */
typedef gboolean (*IndexQuestion)(Index *index, gconstpointer question, gpointer *answer);

/* Only what is asked for is read, so damage may show long after opening. It is mended on the spot. */
static gpointer ask(MusterLibrary *library, IndexQuestion answer_from, gconstpointer question)
{
    gpointer answer = NULL;
    g_mutex_lock(&library->lock);
    if (!answer_from(library->index, question, &answer)) {
        g_autoptr(Survey) survey = survey_new(library->root, NULL);
        Index *mended = index_build(survey, library->index_path, &(IndexerProgress){0}, NULL);
        if (mended) {
            g_ptr_array_add(library->indexes, mended);
            library->index = mended;
            answer_from(mended, question, &answer);
        }
    }
    g_mutex_unlock(&library->lock);
    return answer;
}

static gboolean answer_problems(Index *index, gconstpointer unused, gpointer *problems)
{
    return (*problems = index_problems(index)) != NULL;
}

GPtrArray *muster_library_problems(MusterLibrary *library)
{
    GPtrArray *problems = ask(library, answer_problems, NULL);
    return problems ? problems : problems_new();
}

typedef struct {
    const char *chassis, *model, *uuid;
} UnitName;

static const NameSlot *find_spelling(const NameTable *names, const char *first, const char *second)
{
    g_autofree char *name = text_join_name(first, second);
    const NameSlot *slot = name_table_find(names, NAME_OF_DESIGN, name);
    return slot ? slot : name_table_find(names, NAME_OF_FILE, name);
}

static gboolean answer_design(Index *index, guint32 id, gpointer *design)
{
    return (*design = (gpointer)index_design(index, id)) != NULL;
}

static gboolean answer_unit_name(Index *index, gconstpointer question, gpointer *design)
{
    const UnitName *unit = question;
    const NameSlot *slot = unit->uuid ? name_table_find(index->names, NAME_UUID, unit->uuid) : NULL;
    if (!slot && unit->chassis)
        slot = find_spelling(index->names, unit->chassis, unit->model);
    if (!slot && unit->chassis && unit->model)
        slot = find_spelling(index->names, unit->model, unit->chassis);
    return !slot || answer_design(index, slot->id, design);
}

const MusterDesign *muster_library_resolve(MusterLibrary *library, const char *chassis, const char *model,
                                           const char *uuid)
{
    return ask(library, answer_unit_name, &(UnitName){chassis, model, uuid});
}

static gboolean answer_entry_name(Index *index, gconstpointer name, gpointer *entry)
{
    if (!index_entries(index))
        return FALSE;
    const NameSlot *slot = name_table_find(index->names, NAME_OF_DESIGN, name);
    *entry = slot ? (gpointer)index_entry_with_id(index, slot->id) : NULL;
    return TRUE;
}

const MusterEntry *library_entry_named(MusterLibrary *library, const char *name)
{
    return ask(library, answer_entry_name, name);
}

bool library_knows_as_sample(MusterLibrary *library, const char *name)
{
    if (g_once_init_enter(&library->samples))
        g_once_init_leave(&library->samples, muster_library_open(NULL, NULL, NULL, NULL, NULL));
    return library_entry_named(library->samples, name) != NULL;
}

static gboolean answer_namesakes(Index *index, gconstpointer name, gpointer *count)
{
    const NameSlot *slot = name_table_find(index->names, NAME_OF_DESIGN, name);
    *count = GUINT_TO_POINTER(slot ? slot->namesakes : 0);
    return TRUE;
}

guint muster_library_count_namesakes(MusterLibrary *library, const MusterDesign *design)
{
    g_autofree char *name = text_join_name(design->chassis, design->model);
    return GPOINTER_TO_UINT(ask(library, answer_namesakes, name));
}

static gboolean answer_search(Index *index, gconstpointer unused, gpointer *search)
{
    return (*search = (gpointer)index_search(index)) != NULL;
}

GData **library_attached_data(MusterLibrary *library)
{
    return &library->attached;
}

GData **library_derived_data(MusterLibrary *library)
{
    /* Reading the entries is what shows that an index must be replaced. */
    ask(library, answer_search, NULL);
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&library->lock);
    return &library->index->derived;
}

GPtrArray *muster_library_search(MusterLibrary *library, const char *text, guint limit)
{
    const Search *search = ask(library, answer_search, NULL);
    return search ? search_match(search, text ? text : "", limit) : g_ptr_array_new();
}

GPtrArray *muster_library_models(MusterLibrary *library, const char *chassis, const char *model)
{
    GPtrArray *entries = muster_library_search(library, chassis, 0);
    int kept = 0;
    for (guint i = 0; i < entries->len; i++) {
        const MusterEntry *entry = entries->pdata[i];
        if (g_str_equal(entry->chassis, chassis) && (!model || g_str_equal(entry->model, model)))
            entries->pdata[kept++] = entries->pdata[i];
    }
    g_ptr_array_set_size(entries, kept);
    return entries;
}

GPtrArray *muster_library_suggest(MusterLibrary *library, const char *name, guint limit)
{
    const Search *search = ask(library, answer_search, NULL);
    return search ? search_suggest(search, name, limit) : g_ptr_array_new();
}

static gboolean answer_entry_design(Index *index, gconstpointer question, gpointer *design)
{
    const MusterEntry *entry = question;
    if (!index_entries(index))
        return FALSE;
    /* An entry from before the index was mended has another id if the install changed meanwhile. */
    if (index_entry_with_id(index, entry_id(entry)) != entry)
        entry = index_entry_with_file(index, entry->file);
    return !entry || answer_design(index, entry_id(entry), design);
}

const MusterDesign *muster_library_load(MusterLibrary *library, const MusterEntry *entry, GError **error)
{
    const MusterDesign *design = ask(library, answer_entry_design, entry);
    if (!design)
        g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, _("%s is no longer in the install"),
                    entry->file);
    return design;
}

static gboolean answer_typed_name(Index *index, gconstpointer name, gpointer *design)
{
    const NameSlot *slot = name_table_find(index->names, NAME_OF_DESIGN, name);
    if (slot)
        return answer_design(index, slot->id, design);
    if (!index_entries(index))
        return FALSE;
    const MusterEntry *entry = index_entry_with_file(index, name);
    if (entry)
        return answer_design(index, entry_id(entry), design);
    if ((slot = name_table_find(index->names, NAME_OF_FILE, name)))
        return answer_design(index, slot->id, design);
    if (!index_search(index))
        return FALSE;
    entry = search_identify(index_search(index), name);
    return !entry || answer_design(index, entry_id(entry), design);
}

static void refuse_name(MusterLibrary *library, const char *name, GError **error)
{
    g_autofree char *shown = g_utf8_make_valid(name, -1);
    g_autoptr(GPtrArray) near = muster_library_suggest(library, name, SUGGESTIONS_IN_ERROR);
    g_autoptr(GString) list = g_string_new(NULL);
    for (guint i = 0; i < near->len; i++) {
        const MusterEntry *entry = near->pdata[i];
        g_autofree char *full_name = text_join_name(entry->chassis, entry->model);
        spelling_add_quoted(list, full_name);
    }
    g_autofree char *absent = g_strdup_printf(
        library->root
            ? _("there is no design called “%s”")
            : _("there is no design called “%s” among the samples, and no MegaMek install is in use"),
        shown);
    g_set_error(error, MUSTER_ERROR, MUSTER_ERROR_NOT_FOUND, near->len ? _("%s; did you mean %s?") : "%s%s",
                absent, list->str);
}

const MusterDesign *muster_library_find(MusterLibrary *library, const char *name, GError **error)
{
    const MusterDesign *design = ask(library, answer_typed_name, name);
    if (!design && error)
        refuse_name(library, name, error);
    return design;
}
