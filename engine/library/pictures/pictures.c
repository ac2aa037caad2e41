#include "config.h"

#include <muster/pictures.h>

#include "engine/base/files.h"
#include "engine/library/install/layout.h"
#include "sprites.h"

#include <glib/gi18n-lib.h>

static const char *const folders[MUSTER_PICTURE_KIND_COUNT] = {
    [MUSTER_PICTURE_CAMO] = "data/images/camo",
    [MUSTER_PICTURE_PORTRAIT] = "data/images/portraits",
};

/* All but the root is made on first use. Each has its own guard, so that a slow listing delays no sprite. */
struct MusterPictures {
    char *root;
    GPtrArray *roots; /* GFile: the player's folders, then the install */
    GPtrArray *categories[MUSTER_PICTURE_KIND_COUNT];
    GMutex sprites_lock;
    Sprites *sprites;
};

MusterPictures *muster_pictures_new(const char *root)
{
    MusterPictures *pictures = g_atomic_rc_box_new0(MusterPictures);
    pictures->root = g_strdup(root);
    g_mutex_init(&pictures->sprites_lock);
    return pictures;
}

MusterPictures *muster_pictures_ref(MusterPictures *pictures)
{
    return g_atomic_rc_box_acquire(pictures);
}

static void pictures_clear(MusterPictures *pictures)
{
    g_clear_pointer(&pictures->sprites, sprites_free);
    for (int kind = 0; kind < MUSTER_PICTURE_KIND_COUNT; kind++)
        g_clear_pointer(&pictures->categories[kind], g_ptr_array_unref);
    g_clear_pointer(&pictures->roots, g_ptr_array_unref);
    g_mutex_clear(&pictures->sprites_lock);
    g_free(pictures->root);
}

void muster_pictures_unref(MusterPictures *pictures)
{
    g_atomic_rc_box_release_full(pictures, (GDestroyNotify)pictures_clear);
}

static GPtrArray *get_roots(MusterPictures *pictures)
{
    if (g_once_init_enter(&pictures->roots)) {
        GPtrArray *roots = g_ptr_array_new_with_free_func(g_object_unref);
        GFile *install = layout_root_folder(pictures->root);
        GFile *user_directory = layout_user_directory(install);
        if (user_directory)
            g_ptr_array_add(roots, user_directory);
        g_ptr_array_add(roots, g_file_get_child(install, "userdata"));
        g_ptr_array_add(roots, install);
        g_once_init_leave(&pictures->roots, roots);
    }
    return pictures->roots;
}

static gboolean is_picture_name(const char *name)
{
    return files_has_extension(name, "png") || files_has_extension(name, "jpg") ||
           files_has_extension(name, "jpeg") || files_has_extension(name, "gif");
}

static void picture_free(MusterPicture *picture)
{
    g_free((char *)picture->name);
    g_object_unref(picture->file);
    g_free(picture);
}

static void category_free(MusterPictureCategory *category)
{
    g_free((char *)category->key);
    g_free((char *)category->label);
    g_ptr_array_unref(category->pictures);
    g_free(category);
}

static char *label_folder(const char *key)
{
    g_autoptr(GString) label = g_string_new_len(key, (gssize)strlen(key) - 1);
    g_string_replace(label, "/", " / ", 0);
    return g_strdup(label->str);
}

typedef struct {
    GPtrArray *categories;
    GHashTable *by_key;
    GHashTable *paths; /* seen so far, since the first root that has a picture wins */
} Listing;

static MusterPictureCategory *category_for(Listing *listing, const char *folder)
{
    const char *key = *folder ? folder : MUSTER_CATEGORY_GENERAL;
    MusterPictureCategory *category = g_hash_table_lookup(listing->by_key, key);
    if (category)
        return category;
    category = g_new(MusterPictureCategory, 1);
    category->key = g_strdup(key);
    category->label = *folder ? label_folder(folder) : g_strdup(C_("picture category", "General"));
    category->pictures = g_ptr_array_new_with_free_func((GDestroyNotify)picture_free);
    g_ptr_array_add(listing->categories, category);
    g_hash_table_insert(listing->by_key, (char *)category->key, category);
    return category;
}

static void list_picture(const FilesFound *found, gpointer data)
{
    Listing *listing = data;
    const char *name = found->name, *path = found->path;
    /* A .mul could not name a file whose path is not UTF-8. */
    if (!is_picture_name(name) || !g_utf8_validate(path, -1, NULL) ||
        !g_hash_table_add(listing->paths, g_strdup(path)))
        return;
    g_autofree char *folder_path = g_strndup(path, strlen(path) - strlen(name));
    MusterPictureCategory *category = category_for(listing, folder_path);
    MusterPicture *picture = g_new(MusterPicture, 1);
    *picture = (MusterPicture){category->key, g_strdup(name), g_file_get_child(found->folder, name)};
    g_ptr_array_add(category->pictures, picture);
}

/* Ignores case, and puts "2nd" before "10th". */
static int compare_naturally(const char *a, const char *b)
{
    g_autofree char *left = g_strdelimit(g_ascii_strdown(a, -1), "/.", '\t');
    g_autofree char *right = g_strdelimit(g_ascii_strdown(b, -1), "/.", '\t');
    return strverscmp(left, right);
}

static int compare_pictures(gconstpointer a, gconstpointer b)
{
    return compare_naturally((*(MusterPicture *const *)a)->name, (*(MusterPicture *const *)b)->name);
}

static const char *folder_of(const char *category)
{
    return !category || g_str_equal(category, MUSTER_CATEGORY_GENERAL) ? "" : category;
}

static int compare_categories(gconstpointer a, gconstpointer b)
{
    return compare_naturally(folder_of((*(MusterPictureCategory *const *)a)->key),
                             folder_of((*(MusterPictureCategory *const *)b)->key));
}

static GPtrArray *list_categories(const GPtrArray *roots, MusterPictureKind kind)
{
    g_autoptr(GHashTable) by_key = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Listing listing = {g_ptr_array_new_with_free_func((GDestroyNotify)category_free), by_key, paths};
    for (guint i = 0; i < roots->len; i++) {
        g_autoptr(GFile) folder = g_file_resolve_relative_path(roots->pdata[i], folders[kind]);
        files_walk(folder, &(FilesVisitor){.file = list_picture, .data = &listing});
    }
    g_ptr_array_sort(listing.categories, compare_categories);
    for (guint i = 0; i < listing.categories->len; i++)
        g_ptr_array_sort(((MusterPictureCategory *)listing.categories->pdata[i])->pictures, compare_pictures);
    return listing.categories;
}

const GPtrArray *muster_pictures_categories(MusterPictures *pictures, MusterPictureKind kind)
{
    if (g_once_init_enter(&pictures->categories[kind]))
        g_once_init_leave(&pictures->categories[kind], list_categories(get_roots(pictures), kind));
    return pictures->categories[kind];
}

GFile *muster_pictures_find(MusterPictures *pictures, MusterPictureKind kind, const char *category,
                            const char *name)
{
    if (!name || !is_picture_name(name))
        return NULL;
    g_autofree char *path = g_build_filename(".", folder_of(category), name, NULL);
    const GPtrArray *roots = get_roots(pictures);
    for (guint i = 0; i < roots->len; i++) {
        g_autoptr(GFile) folder = g_file_resolve_relative_path(roots->pdata[i], folders[kind]);
        g_autoptr(GFile) file = files_below(folder, path);
        if (file && files_is_regular(file))
            return g_steal_pointer(&file);
    }
    return NULL;
}

GFile *muster_pictures_find_sprite(MusterPictures *pictures, const MusterDesign *design,
                                   MusterAtlasRegion *region)
{
    g_mutex_lock(&pictures->sprites_lock);
    if (!pictures->sprites)
        pictures->sprites = sprites_new(get_roots(pictures));
    GFile *file = sprites_find(pictures->sprites, design, region);
    g_mutex_unlock(&pictures->sprites_lock);
    return file;
}
