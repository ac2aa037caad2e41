/* Checking many files and folders. */
#include "config.h"

#include "checker.h"
#include "engine/base/files.h"

#include <glib/gi18n-lib.h>
#include <muster/safe-write.h>
#include <string.h>

static const Fault unreadable = {"file-unreadable", MUSTER_SEVERITY_ERROR};
static const Fault over_limit = {"file-too-large", MUSTER_SEVERITY_ERROR};

static void checked_file_free(gpointer data)
{
    MusterCheckedFile *checked = data;

    g_clear_object(&checked->file);
    g_clear_pointer(&checked->findings, muster_findings_unref);
    g_free(checked->name);
    g_free(checked);
}

static MusterCheckedFile *add_file(GPtrArray *list, GFile *file, const char *name)
{
    MusterCheckedFile *checked = g_new0(MusterCheckedFile, 1);

    checked->file = file ? g_object_ref(file) : NULL;
    checked->name = g_utf8_make_valid(name, -1);
    g_ptr_array_add(list, checked);
    return checked;
}

static void record_failure(MusterCheckedFile *checked, const GError *error)
{
    Checker checker = {checked->findings = findings_new()};

    checked->unreadable = !g_error_matches(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
    report_line(&checker, checked->unreadable ? &unreadable : &over_limit, 0, "%s", error->message);
}

static void record_force(MusterCheckedFile *checked, MusterForce *force, MusterFindings *findings)
{
    checked->findings = muster_findings_ref(findings);
    checked->unit_count = muster_force_unit_count(force);
    checked->totals = muster_force_totals(force);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(g_object_get_data(*(GObject *const *)a, "order"),
                  g_object_get_data(*(GObject *const *)b, "order"));
}

/* The GFileInfos of what is not hidden, in the order of a file manager. Caller unrefs. */
static GPtrArray *list_children(GFile *folder, GCancellable *cancellable, GError **error)
{
    g_autoptr(GFileEnumerator) children =
        g_file_enumerate_children(folder, "standard::name,standard::type,standard::is-symlink",
                                  G_FILE_QUERY_INFO_NONE, cancellable, error);
    g_autoptr(GPtrArray) infos = g_ptr_array_new_with_free_func(g_object_unref);
    GFileInfo *info = NULL;

    while (children && g_file_enumerator_iterate(children, &info, NULL, cancellable, error)) {
        if (!info) {
            g_ptr_array_sort(infos, compare_names);
            return g_steal_pointer(&infos);
        }
        g_autofree char *name = g_filename_display_name(g_file_info_get_name(info));
        g_object_set_data_full(G_OBJECT(info), "order", g_utf8_collate_key_for_filename(name, -1), g_free);
        if (name[0] != '.')
            g_ptr_array_add(infos, g_object_ref(info));
    }
    return NULL;
}

/* Links to folders are not followed, since they can lead in a circle. */
static void add_folder(GPtrArray *list, GFile *folder, const char *path, GCancellable *cancellable)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) infos = list_children(folder, cancellable, &error);

    if (!infos)
        record_failure(add_file(list, folder, *path ? path : "."), error);
    for (guint i = 0; infos && i < infos->len; i++) {
        const char *name = g_file_info_get_name(infos->pdata[i]);
        GFileType type = g_file_info_get_attribute_uint32(infos->pdata[i], G_FILE_ATTRIBUTE_STANDARD_TYPE);
        g_autoptr(GFile) child = g_file_get_child(folder, name);
        g_autofree char *child_path = g_build_filename(path, name, NULL);
        if (type == G_FILE_TYPE_DIRECTORY &&
            !g_file_info_get_attribute_boolean(infos->pdata[i], G_FILE_ATTRIBUTE_STANDARD_IS_SYMLINK))
            add_folder(list, child, child_path, cancellable);
        else if (type != G_FILE_TYPE_DIRECTORY && type != G_FILE_TYPE_SPECIAL &&
                 files_has_extension(name, "mul"))
            add_file(list, child, child_path);
    }
}

/* Players often give their entries the same name, in folders of their own. */
static void tell_namesakes_apart(GPtrArray *list)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) shared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (guint i = 0; i < list->len; i++) {
        const MusterCheckedFile *checked = list->pdata[i];
        if (!g_hash_table_add(seen, g_strdup(checked->name)))
            g_hash_table_add(shared, g_strdup(checked->name));
    }
    for (guint i = 0; i < list->len; i++) {
        MusterCheckedFile *checked = list->pdata[i];
        if (g_hash_table_contains(shared, checked->name)) {
            g_free(checked->name);
            checked->name = g_file_get_parse_name(checked->file);
        }
    }
}

static GPtrArray *list_files(const GPtrArray *files, GCancellable *cancellable)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(checked_file_free);

    for (guint i = 0; i < files->len; i++) {
        GFile *file = files->pdata[i];
        g_autofree char *name = g_file_get_basename(file);
        if (muster_file_type(file) == G_FILE_TYPE_DIRECTORY)
            add_folder(list, file, files->len > 1 ? name : "", cancellable);
        else
            add_file(list, file, name ? name : "");
    }
    tell_namesakes_apart(list);
    return list;
}

static void check_file(MusterCheckedFile *checked, MusterLibrary *library, MusterEdition edition,
                       const MusterExtraCheck *extra, GCancellable *cancellable)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(MusterDocument) document = muster_document_load(checked->file, cancellable, &error);

    if (!document) {
        record_failure(checked, error);
        return;
    }
    g_autoptr(MusterForce) force = muster_force_new(document, library, edition);
    g_autoptr(MusterFindings) findings = muster_check_force(force, extra);
    g_clear_pointer(&findings->document, muster_document_unref);
    record_force(checked, force, findings);
}

GPtrArray *muster_check_files(const GPtrArray *files, MusterLibrary *library, MusterEdition edition,
                              const MusterExtraCheck *extra, MusterProgressFunc progress,
                              gpointer progress_data, GCancellable *cancellable, GError **error)
{
    g_autoptr(GPtrArray) list = list_files(files, cancellable);

    for (guint i = 0; i < list->len && !g_cancellable_is_cancelled(cancellable); i++) {
        MusterCheckedFile *checked = list->pdata[i];
        if (!checked->findings)
            check_file(checked, library, edition, extra, cancellable);
        if (progress)
            progress((int)i + 1, (int)list->len, progress_data);
    }
    return g_cancellable_set_error_if_cancelled(cancellable, error) ? NULL : g_steal_pointer(&list);
}

GPtrArray *muster_check_list_force(MusterForce *force, MusterFindings *findings)
{
    GPtrArray *list = g_ptr_array_new_with_free_func(checked_file_free);
    g_autofree char *name = g_path_get_basename(muster_document_name(force->document));

    record_force(add_file(list, muster_document_file(force->document), name), force, findings);
    return list;
}
