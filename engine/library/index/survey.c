#include "survey.h"

#include "engine/base/files.h"
#include "engine/library/install/layout.h"
#include "problems.h"

typedef struct {
    Survey *survey;
    GChecksum *fingerprint;
    GCancellable *cancellable;
    GFile *folder;
    SourceRank rank;
    gboolean is_packed; /* the folder holds a release's own zip */
} Walk;

static void source_clear(Source *source)
{
    g_object_unref(source->folder);
    g_free(source->path);
}

static void stamp_text(Walk *walk, const char *text)
{
    g_checksum_update(walk->fingerprint, (const guchar *)text, (gssize)strlen(text) + 1);
}

static void stamp_file(Walk *walk, const char *path, const FilesStamp *stamp)
{
    stamp_text(walk, path);
    g_checksum_update(walk->fingerprint, (const guchar *)stamp, sizeof *stamp);
}

static gboolean is_in_customs_folder(const char *path)
{
    return g_ascii_strncasecmp(path, "custom", strlen("custom")) == 0 && strchr(path, '/');
}

static void visit_file(const FilesFound *found, gpointer data)
{
    Walk *walk = data;
    const char *path = found->path;
    if (layout_is_design_name(path) || files_has_extension(path, "zip")) {
        Source source = {g_object_ref(walk->folder), g_strdup(path),
                         is_in_customs_folder(path) ? SOURCE_CUSTOM : walk->rank};
        g_array_append_val(walk->survey->sources, source);
        walk->is_packed |=
            g_strv_contains((const char *[]){"unit_files.zip", "meks.zip", "mechs.zip", NULL}, path);
    } else if (g_str_equal(path, "name_changes.txt") && walk->rank == SOURCE_OFFICIAL) {
        g_ptr_array_add(walk->survey->name_tables, g_file_get_child(found->folder, path));
    } else {
        return;
    }
    stamp_file(walk, path, &found->stamp);
}

/* MegaMek leaves these out too. */
static gboolean skips_folder(const char *name)
{
    return g_ascii_strcasecmp(name, "unsupported") == 0 || g_ascii_strcasecmp(name, "_svn") == 0;
}

static void visit_unreadable_folder(GFile *folder, const GError *error, gpointer data)
{
    Walk *walk = data;
    g_autofree char *name = g_file_get_parse_name(folder);
    stamp_text(walk, name);
    g_ptr_array_add(walk->survey->problems, problem_new_unreadable(name, error));
}

static void walk_folder(Walk *walk, GFile *base, const char *below, SourceRank rank)
{
    g_autoptr(GFile) folder = g_file_resolve_relative_path(base, below);
    g_autofree char *uri = g_file_get_uri(folder);
    stamp_text(walk, uri);
    walk->folder = folder;
    walk->rank = rank;
    walk->is_packed = FALSE;
    GArray *sources = walk->survey->sources;
    guint first = sources->len;
    files_walk(folder,
               &(FilesVisitor){visit_file, skips_folder, visit_unreadable_folder, walk, walk->cancellable});

    /* A release zips all of its own designs, so a loose one beside them was put there by the player. */
    for (guint i = first; walk->is_packed && i < sources->len; i++) {
        Source *source = &g_array_index(sources, Source, i);
        if (layout_is_design_name(source->path))
            source->rank = SOURCE_CUSTOM;
    }
}

static void walk_unit_folders(Walk *walk, GFile *root, const char *below, SourceRank rank)
{
    g_autoptr(GFile) base = g_file_resolve_relative_path(root, below);
    for (const char *const *folder = layout_unit_folders; *folder; folder++)
        walk_folder(walk, base, *folder, rank);
}

static void walk_story_arcs(Walk *walk, GFile *root)
{
    g_autofree char *folder = g_build_filename(walk->survey->root, "data", "storyarcs", NULL);
    g_autoptr(GPtrArray) names = files_list(folder);
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *arc = g_build_filename(folder, names->pdata[i], NULL);
        if (layout_has_unit_folder(arc))
            walk_unit_folders(walk, root, arc, SOURCE_STORY);
    }
}

static void walk_user_directory(Walk *walk, GFile *root)
{
    g_autoptr(GFile) folder = layout_user_directory(root);
    if (!folder || g_file_equal(folder, root))
        return;
    /* It may hold the install, or lie in a folder that was already walked. */
    g_autoptr(GHashTable) known =
        g_hash_table_new_full(g_file_hash, (GEqualFunc)g_file_equal, g_object_unref, NULL);
    GArray *sources = walk->survey->sources;
    guint kept = sources->len;
    walk_folder(walk, folder, ".", SOURCE_CUSTOM);
    for (guint i = 0; i < sources->len;) {
        const Source *source = &g_array_index(sources, Source, i);
        if (g_hash_table_add(known, g_file_resolve_relative_path(source->folder, source->path)) || i < kept)
            i++;
        else
            g_array_remove_index_fast(sources, i);
    }
}

static void stamp_version_files(Walk *walk)
{
    g_autoptr(GPtrArray) paths = layout_version_files(walk->survey->root);
    for (guint i = 0; i < paths->len; i++) {
        FilesStamp stamp;
        if (files_stamp(paths->pdata[i], &stamp))
            stamp_file(walk, paths->pdata[i], &stamp);
    }
}

static void walk_install(Walk *walk)
{
    const char *path = walk->survey->root;
    g_autoptr(GFile) root = layout_root_folder(path);
    if (path && !layout_has_unit_folder(path)) {
        walk_folder(walk, root, ".", SOURCE_OFFICIAL);
        return;
    }
    walk_unit_folders(walk, root, ".", SOURCE_OFFICIAL);
    if (!path)
        return;
    walk_unit_folders(walk, root, "userdata", SOURCE_CUSTOM);
    walk_story_arcs(walk, root);
    walk_user_directory(walk, root);
}

Survey *survey_new(const char *root, GCancellable *cancellable)
{
    Survey *survey = g_new(Survey, 1);
    survey->root = g_strdup(root);
    survey->sources = g_array_new(FALSE, FALSE, sizeof(Source));
    g_array_set_clear_func(survey->sources, (GDestroyNotify)source_clear);
    survey->name_tables = g_ptr_array_new_with_free_func(g_object_unref);
    survey->problems = problems_new();

    g_autoptr(GChecksum) fingerprint = g_checksum_new(G_CHECKSUM_MD5);
    Walk walk = {.survey = survey, .fingerprint = fingerprint, .cancellable = cancellable};
    walk_install(&walk);
    if (root)
        stamp_version_files(&walk);
    survey->fingerprint = g_strdup(g_checksum_get_string(fingerprint));
    return survey;
}

void survey_free(Survey *survey)
{
    g_free(survey->root);
    g_array_unref(survey->sources);
    g_ptr_array_unref(survey->name_tables);
    g_ptr_array_unref(survey->problems);
    g_free(survey->fingerprint);
    g_free(survey);
}
