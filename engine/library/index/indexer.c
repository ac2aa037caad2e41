#include "config.h"

#include "indexer.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/base/zip.h"
#include "engine/library/install/layout.h"
#include "engine/library/install/version.h"
#include "entry.h"
#include "name-table.h"
#include "problems.h"
#include "rules-version.h"
#include "search.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define BATCH_SIZE 64
/* One thread at a time writes, so more would only wait for it. */
#define MAX_THREADS 16

typedef struct {
    const Source *source;
    Zip *zip; /* NULL for a loose file */
    guint member;
    char *file;

    /* Either these, or the error. */
    GBytes *packed, *names;
    EntryRecord *record;
    GError *error;
} Job;

typedef struct {
    GBytes *names;
    guint offset; /* of its record */
} Listed;

typedef struct {
    const IndexerProgress *progress;
    GPtrArray *zips;
    GArray *jobs; /* a design's id is its place here */
    guint next_batch;

    /* Batches are written in order, so that the first of two namesakes wins and SQLite only appends. */
    GMutex lock;
    gboolean *batch_is_read;
    gboolean is_writing;
    guint written;
    IndexFile *file;
    NameTable *names;
    GByteArray *records;
    GArray *listed; /* Listed */
    GPtrArray *problems;
} Indexer;

static void job_clear(Job *job)
{
    g_clear_pointer(&job->file, g_free);
    g_clear_pointer(&job->packed, g_bytes_unref);
    g_clear_pointer(&job->names, g_bytes_unref);
    g_clear_pointer(&job->record, g_free);
    g_clear_error(&job->error);
}

static void listed_clear(Listed *listed)
{
    g_bytes_unref(listed->names);
}

static void add_job(Indexer *indexer, const Source *source, Zip *zip, guint member, const char *file)
{
    Job job = {.source = source, .zip = zip, .member = member, .file = g_utf8_make_valid(file, -1)};
    g_array_append_val(indexer->jobs, job);
}

/* macOS puts a hidden twin of every file in the zips that it makes. */
static gboolean is_hidden(const char *path)
{
    return g_str_has_prefix(path, "._") || strstr(path, "/._");
}

static void add_zip(Indexer *indexer, const Source *source)
{
    g_autoptr(GFile) file = g_file_resolve_relative_path(source->folder, source->path);
    g_autoptr(GError) error = NULL;
    Zip *zip = zip_load(g_file_peek_path(file), &error);
    if (zip && zip_is_salvaged(zip)) {
        g_set_error_literal(&error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED,
                            _("the zip file is cut short or damaged, so designs may be missing"));
    }
    if (error)
        g_ptr_array_add(indexer->problems, problem_new_unreadable(source->path, error));
    if (!zip)
        return;
    g_ptr_array_add(indexer->zips, zip);
    for (guint member = 0; member < zip_count(zip); member++) {
        const char *name = zip_member_name(zip, member);
        if (layout_is_design_name(name) && !is_hidden(name))
            add_job(indexer, source, zip, member, name);
    }
}

static int compare_jobs(gconstpointer a, gconstpointer b)
{
    const Job *left = a;
    const Job *right = b;
    if (left->source->rank != right->source->rank)
        return left->source->rank < right->source->rank ? -1 : 1;
    return strcmp(left->file, right->file);
}

static void list_jobs(Indexer *indexer, const Survey *survey)
{
    for (guint i = 0; i < survey->sources->len; i++) {
        const Source *source = &g_array_index(survey->sources, Source, i);
        if (layout_is_design_name(source->path))
            add_job(indexer, source, NULL, 0, source->path);
        else
            add_zip(indexer, source);
    }
    g_array_sort(indexer->jobs, compare_jobs);
}

static GBytes *read_text(Job *job)
{
    if (job->zip)
        return zip_read(job->zip, job->member, MUSTER_MAX_DESIGN_BYTES, &job->error);
    g_autoptr(GFile) file = g_file_resolve_relative_path(job->source->folder, job->source->path);
    return files_read(file, MUSTER_MAX_DESIGN_BYTES, &job->error);
}

static void read_design(Job *job, guint32 id)
{
    g_autoptr(GBytes) text = read_text(job);
    if (!text)
        return;
    gsize length = g_bytes_get_size(text);
    g_autoptr(MusterDesign) design =
        muster_design_read(job->file, text_of_bytes(text, NULL), length, &job->error);
    if (!design)
        return;
    job->packed = muster_design_pack(design);
    job->record = entry_new(design, id, job->file, job->source->rank == SOURCE_CUSTOM);
    job->names = search_pack_names(design);
}

/* Returns whether the design got its name. */
static gboolean add_names(NameTable *names, const EntryRecord *record)
{
    const char *slash = strrchr(record->entry.file, '/');
    name_table_add(names, NAME_OF_FILE, slash ? slash + 1 : record->entry.file, record->id);
    if (*record->uuid)
        name_table_add(names, NAME_UUID, record->uuid, record->id);
    g_autofree char *name = text_join_name(record->entry.chassis, record->entry.model);
    return name_table_add(names, NAME_OF_DESIGN, name, record->id);
}

static EntryRecord *record_of(const Indexer *indexer, const Listed *listed)
{
    return (EntryRecord *)(indexer->records->data + listed->offset);
}

static void write_design(Indexer *indexer, Job *job)
{
    if (job->error) {
        g_ptr_array_add(indexer->problems, problem_new_unreadable(job->file, job->error));
        return;
    }
    index_file_put(indexer->file, job->record->id, job->packed);
    Listed listed = {g_steal_pointer(&job->names), indexer->records->len};
    g_array_append_val(indexer->listed, listed);
    g_byte_array_append(indexer->records, (const guint8 *)job->record, job->record->size);
    entry_unpack(job->record);
    record_of(indexer, &listed)->entry.shadowed = !add_names(indexer->names, job->record);
}

static guint end_of_batch(const Indexer *indexer, guint batch)
{
    return MIN((batch + 1) * BATCH_SIZE, indexer->jobs->len);
}

static void report(const Indexer *indexer, guint done)
{
    if (indexer->progress->func)
        indexer->progress->func((int)done, (int)indexer->jobs->len, indexer->progress->data);
}

static void write_batch(Indexer *indexer, guint batch)
{
    for (guint id = batch * BATCH_SIZE; id < end_of_batch(indexer, batch); id++) {
        Job *job = &g_array_index(indexer->jobs, Job, id);
        write_design(indexer, job);
        job_clear(job);
    }
    report(indexer, end_of_batch(indexer, batch));
}

/* Whoever finds nobody writing writes all that is ready, while the others go on reading. */
static void hand_in(Indexer *indexer, guint batch)
{
    g_mutex_lock(&indexer->lock);
    indexer->batch_is_read[batch] = TRUE;
    if (!indexer->is_writing) {
        indexer->is_writing = TRUE;
        while (indexer->batch_is_read[indexer->written]) {
            guint ready = indexer->written++;
            g_mutex_unlock(&indexer->lock);
            write_batch(indexer, ready);
            g_mutex_lock(&indexer->lock);
        }
        indexer->is_writing = FALSE;
    }
    g_mutex_unlock(&indexer->lock);
}

static gpointer work(gpointer data)
{
    Indexer *indexer = data;
    while (!g_cancellable_is_cancelled(indexer->progress->cancellable)) {
        guint batch = g_atomic_int_add(&indexer->next_batch, 1);
        if (batch * BATCH_SIZE >= indexer->jobs->len)
            break;
        for (guint id = batch * BATCH_SIZE; id < end_of_batch(indexer, batch); id++)
            read_design(&g_array_index(indexer->jobs, Job, id), id);
        hand_in(indexer, batch);
    }
    return NULL;
}

static void work_on_all_cores(Indexer *indexer)
{
    guint batches = indexer->jobs->len / BATCH_SIZE + 1;
    g_autofree gboolean *batch_is_read = g_new0(gboolean, batches + 1);
    indexer->batch_is_read = batch_is_read;
    report(indexer, 0);

    GThread *others[MAX_THREADS - 1];
    guint count = MIN(MIN(g_get_num_processors(), MAX_THREADS), batches) - 1;
    for (guint i = 0; i < count; i++)
        others[i] = g_thread_try_new("muster-indexer", work, indexer, NULL);
    work(indexer);
    for (guint i = 0; i < count; i++) {
        if (others[i])
            g_thread_join(others[i]);
    }
}

static void add_name_changes(Indexer *indexer, GFile *table)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) text = files_read(table, FILES_MAX_TABLE_BYTES, &error);
    g_autofree char *name = g_file_get_basename(table);
    if (!text || !name_table_add_changes(indexer->names, text, &error))
        g_ptr_array_add(indexer->problems, problem_new_unreadable(name, error));
}

static void put_and_unref(IndexFile *file, IndexPart part, GBytes *data)
{
    index_file_put(file, part, data);
    g_bytes_unref(data);
}

static int compare_by_name(gconstpointer a, gconstpointer b)
{
    return search_compare_names(((const Listed *)a)->names, ((const Listed *)b)->names);
}

/* They are stored as a search lists them, so that it has nothing to sort and reads memory in order. */
static void write_entries(Indexer *indexer)
{
    GByteArray *entries = g_byte_array_sized_new(indexer->records->len), *names = g_byte_array_new();
    /* The sort is stable, so a design comes before those that it shadows. */
    g_array_sort(indexer->listed, compare_by_name);
    for (guint i = 0; i < indexer->listed->len; i++) {
        const Listed *listed = &g_array_index(indexer->listed, Listed, i);
        const EntryRecord *record = record_of(indexer, listed);
        g_byte_array_append(entries, (const guint8 *)record, record->size);
        g_byte_array_append(names, g_bytes_get_data(listed->names, NULL), g_bytes_get_size(listed->names));
    }
    g_free(g_byte_array_steal(indexer->records, NULL));
    put_and_unref(indexer->file, INDEX_ENTRIES, g_byte_array_free_to_bytes(entries));
    put_and_unref(indexer->file, INDEX_SEARCH, g_byte_array_free_to_bytes(names));
}

static void write_summary(Indexer *indexer, const Survey *survey)
{
    for (guint i = 0; i < survey->name_tables->len; i++)
        add_name_changes(indexer, survey->name_tables->pdata[i]);
    g_autofree char *version = survey->root ? version_of_install(survey->root) : NULL;
    g_autofree char *count = g_strdup_printf("%u", indexer->listed->len);

    IndexFile *file = indexer->file;
    index_file_put_text(file, INDEX_RULES_VERSION, index_rules_version);
    index_file_put_text(file, INDEX_FINGERPRINT, survey->fingerprint);
    index_file_put_text(file, INDEX_INSTALL_VERSION, version ? version : "");
    index_file_put_text(file, INDEX_DESIGN_COUNT, count);
    put_and_unref(file, INDEX_NAMES, name_table_bytes(indexer->names));
    write_entries(indexer);
    put_and_unref(file, INDEX_PROBLEMS, problems_pack(indexer->problems));
}

static IndexFile *build_at(const Survey *survey, const char *path, const IndexerProgress *progress,
                           GError **error)
{
    if (g_cancellable_set_error_if_cancelled(progress->cancellable, error))
        return NULL;
    g_autoptr(IndexFile) file = index_file_create(path, error);
    if (!file)
        return NULL;
    g_autoptr(GPtrArray) zips = g_ptr_array_new_with_free_func((GDestroyNotify)zip_free);
    g_autoptr(GArray) jobs = g_array_new(FALSE, FALSE, sizeof(Job));
    g_array_set_clear_func(jobs, (GDestroyNotify)job_clear);
    g_autoptr(NameTable) names = name_table_new();
    g_autoptr(GByteArray) records = g_byte_array_new();
    g_autoptr(GArray) listed = g_array_new(FALSE, FALSE, sizeof(Listed));
    g_array_set_clear_func(listed, (GDestroyNotify)listed_clear);
    g_autoptr(GBytes) known_problems = problems_pack(survey->problems);
    g_autoptr(GPtrArray) problems = problems_unpack(known_problems);
    Indexer indexer = {.progress = progress,
                       .zips = zips,
                       .jobs = jobs,
                       .file = file,
                       .names = names,
                       .records = records,
                       .listed = listed,
                       .problems = problems};

    g_mutex_init(&indexer.lock);
    list_jobs(&indexer, survey);
    work_on_all_cores(&indexer);
    g_mutex_clear(&indexer.lock);
    if (g_cancellable_set_error_if_cancelled(progress->cancellable, error))
        return NULL;
    write_summary(&indexer, survey);
    return index_file_finish(file, error) ? g_steal_pointer(&file) : NULL;
}

IndexFile *indexer_build(const Survey *survey, const char *path, const IndexerProgress *progress,
                         GError **error)
{
    IndexFile *file = path ? build_at(survey, path, progress, NULL) : NULL;
    return file ? file : build_at(survey, NULL, progress, error);
}
