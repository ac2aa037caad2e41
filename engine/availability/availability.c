#include "config.h"

#include "availability-private.h"
#include "tables.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/library/library-private.h"

#include <glib/gi18n-lib.h>

#define MOST_PROBLEMS 200

static MusterAvailability *availability_new(MusterLibrary *library)
{
    MusterAvailability *self = g_new0(MusterAvailability, 1);
    self->library = library;
    g_mutex_init(&self->lock);
    g_mutex_init(&self->eras_lock);
    self->strings = g_string_chunk_new(4096);
    self->general = availability_intern(self, "General");
    self->problems = g_ptr_array_new_null_terminated(1, g_free, TRUE);
    self->by_key = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)faction_free);
    self->era_years = g_array_new(FALSE, FALSE, sizeof(int));
    self->eras = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)era_free);
    self->rulesets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)xmlFreeDoc);
    return self;
}

static void availability_free(MusterAvailability *self)
{
    g_hash_table_unref(self->rulesets);
    g_hash_table_unref(self->eras);
    g_array_unref(self->era_years);
    g_clear_pointer(&self->factions, g_ptr_array_unref);
    g_hash_table_unref(self->by_key);
    g_ptr_array_unref(self->problems);
    g_string_chunk_free(self->strings);
    g_mutex_clear(&self->eras_lock);
    g_mutex_clear(&self->lock);
    g_free(self);
}

MusterAvailability *muster_library_availability(MusterLibrary *library)
{
    GData **kept = library_attached_data(library);
    GQuark key = g_quark_from_static_string("availability");
    if (!g_datalist_id_get_data(kept, key))
        library_keep(kept, key, availability_new(library), (GDestroyNotify)availability_free);
    return g_datalist_id_get_data(kept, key);
}

const char *availability_intern(MusterAvailability *self, const char *text)
{
    return g_string_chunk_insert_const(self->strings, text);
}

void availability_report(MusterAvailability *self, const char *file, const char *format, ...)
{
    if (self->problems->len >= MOST_PROBLEMS)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *message = g_strdup_printf("%s: %s", file, cause);
    g_ptr_array_add(self->problems, g_utf8_make_valid(message, -1));
}

xmlDoc *availability_read_xml(MusterAvailability *self, const char *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GFile) source = muster_library_file(self->library, file);
    xmlDoc *document = table_file_read(source, &error);
    if (!document)
        availability_report(self, file, "%s", error->message);
    return document;
}

static void note_era(const FilesFound *found, gpointer years)
{
    const char *path = found->path;
    if (!g_str_has_suffix(path, ".xml") || *path == '0')
        return;
    g_autofree char *stem = g_strndup(path, strlen(path) - strlen(".xml"));
    int year = table_number(stem, 0);
    if (year > 0)
        g_array_append_val(years, year);
}

static gboolean skips_every_folder(const char *name)
{
    return TRUE;
}

static int compare_years(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

/* Reads the factions and lists the eras, the first time. */
static void survey(MusterAvailability *self)
{
    if (!g_once_init_enter(&self->surveyed))
        return;
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    g_autoptr(GFile) folder = muster_library_file(self->library, TABLE_FOLDER);
    files_walk(folder, &(FilesVisitor){
                           .file = note_era, .skips_folder = skips_every_folder, .data = self->era_years});
    g_array_sort(self->era_years, compare_years);
    factions_read(self);
    factions_link(self);
    g_once_init_leave(&self->surveyed, TRUE);
}

const GPtrArray *muster_availability_factions(MusterAvailability *availability)
{
    survey(availability);
    return availability->factions;
}

gboolean muster_availability_has_tables(MusterAvailability *availability)
{
    return muster_availability_factions(availability)->len > 0 && availability->era_years->len > 0;
}

static gboolean find_era(MusterAvailability *self, int year, gpointer *era)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->eras_lock);
    return g_hash_table_lookup_extended(self->eras, GINT_TO_POINTER(year), NULL, era);
}

static const Era *era_at(MusterAvailability *self, int position)
{
    int year = g_array_index(self->era_years, int, position);
    gpointer era = NULL;
    if (find_era(self, year, &era))
        return era;
    g_autoptr(GMutexLocker) reading = g_mutex_locker_new(&self->lock);
    if (find_era(self, year, &era))
        return era;
    era = era_read(self, year);
    g_autoptr(GMutexLocker) keeping = g_mutex_locker_new(&self->eras_lock);
    g_hash_table_insert(self->eras, GINT_TO_POINTER(year), era);
    return era;
}

static const Era *first_readable_era(MusterAvailability *self, int position, int step)
{
    const Era *era = NULL;
    for (; !era && position >= 0 && position < (int)self->era_years->len; position += step)
        era = era_at(self, position);
    return era;
}

void availability_eras_around(MusterAvailability *self, int year, const Era **early, const Era **late)
{
    survey(self);
    int next = 0;
    while (next < (int)self->era_years->len && g_array_index(self->era_years, int, next) <= year)
        next++;
    *early = first_readable_era(self, next - 1, -1);
    *late = *early && (*early)->year == year ? NULL : first_readable_era(self, next, 1);
    if (!*early)
        *early = g_steal_pointer(late);
}

bool availability_covers(MusterAvailability *self, int year)
{
    const Era *early, *late;
    availability_eras_around(self, year, &early, &late);
    return early != NULL;
}

const xmlNode *availability_ruleset(MusterAvailability *self, const char *key)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&self->lock);
    if (!g_hash_table_contains(self->rulesets, key) && !strpbrk(key, "/\\")) {
        g_autofree char *name = g_strdup_printf(TABLE_FOLDER "/faction_rules/%s.xml", key);
        g_autoptr(GFile) file = muster_library_file(self->library, name);
        g_hash_table_insert(self->rulesets, g_strdup(key),
                            files_is_regular(file) ? availability_read_xml(self, name) : NULL);
    }
    const xmlDoc *document = g_hash_table_lookup(self->rulesets, key);
    return document ? xmlDocGetRootElement(document) : NULL;
}

static void count_era(const Era *era, MusterAvailabilityCensus *census, GHashTable *names,
                      GHashTable *unmatched)
{
    if (!era)
        return;
    census->eras++;
    for (guint i = 0; i < era->names->len; i++)
        census->models += g_hash_table_add(names, era->names->pdata[i]);
    for (guint i = 0; i < era->unmatched->len; i++) {
        if (g_hash_table_add(unmatched, era->unmatched->pdata[i]))
            g_ptr_array_add(census->unmatched, era->unmatched->pdata[i]);
    }
}

MusterAvailabilityCensus *muster_availability_census(MusterAvailability *availability, int year)
{
    MusterAvailabilityCensus *census = g_new0(MusterAvailabilityCensus, 1);
    g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) unmatched = g_hash_table_new(NULL, NULL);
    census->unmatched = g_ptr_array_new();
    if (year) {
        const Era *early, *late;
        availability_eras_around(availability, year, &early, &late);
        count_era(early, census, names, unmatched);
        count_era(late, census, names, unmatched);
    } else {
        survey(availability);
        for (int i = 0; i < (int)availability->era_years->len; i++)
            count_era(era_at(availability, i), census, names, unmatched);
    }
    g_ptr_array_sort(census->unmatched, text_compare_items);
    return census;
}

void muster_availability_census_free(MusterAvailabilityCensus *census)
{
    g_ptr_array_unref(census->unmatched);
    g_free(census);
}

char **muster_availability_dup_problems(MusterAvailability *availability)
{
    g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&availability->lock);
    return g_strdupv((char **)availability->problems->pdata);
}
