#include "sprites.h"

#include "atlas.h"
#include "engine/base/files.h"
#include "mekset.h"

#include <muster/design-reader.h>

#define SPRITE_FOLDER "data/images/units"

struct Sprites {
    GPtrArray *roots;
    Mekset *mekset;
    GHashTable *atlas_map; /* read when a loose file is first missed */
};

/* The regular file at PATH from ROOT, if it lies in the sprite folder. */
static GFile *find_in_root(GFile *root, const char *path)
{
    g_autoptr(GFile) folder = g_file_resolve_relative_path(root, SPRITE_FOLDER);
    g_autoptr(GFile) file = files_below(root, path);
    return file && g_file_has_prefix(file, folder) && files_is_regular(file) ? g_steal_pointer(&file) : NULL;
}

static GFile *find_file(const Sprites *sprites, const char *path)
{
    GFile *file = NULL;
    for (guint i = 0; !file && i < sprites->roots->len; i++)
        file = find_in_root(sprites->roots->pdata[i], path);
    return file;
}

static GBytes *read_table(const char *name, gpointer sprites)
{
    g_autofree char *path = g_build_filename(SPRITE_FOLDER, name, NULL);
    g_autoptr(GFile) file = find_file(sprites, path);
    return file ? files_read(file, FILES_MAX_TABLE_BYTES, NULL) : NULL;
}

Sprites *sprites_new(GPtrArray *roots)
{
    Sprites *sprites = g_new0(Sprites, 1);
    sprites->roots = g_ptr_array_new();
    sprites->mekset = mekset_new();
    /* From the install outwards, so that a player's table adds to the install's, and overrides it. */
    for (guint i = roots->len; i-- > 0;) {
        g_ptr_array_insert(sprites->roots, 0, roots->pdata[i]);
        static const char *const names[] = {"mechset.txt", "mekset.txt"};
        for (gsize name = 0; name < G_N_ELEMENTS(names); name++) {
            g_autofree char *path = g_build_filename(SPRITE_FOLDER, names[name], NULL);
            g_autoptr(GFile) own = find_in_root(roots->pdata[i], path);
            if (own)
                mekset_add(sprites->mekset, names[name], read_table, sprites);
        }
    }
    return sprites;
}

void sprites_free(Sprites *sprites)
{
    g_ptr_array_unref(sprites->roots);
    mekset_free(sprites->mekset);
    g_clear_pointer(&sprites->atlas_map, g_hash_table_unref);
    g_free(sprites);
}

static GHashTable *read_atlas_map(GFile *install)
{
    g_autoptr(GFile) yaml_file = g_file_resolve_relative_path(install, "data/images/imgFileAtlasMap.yml");
    g_autoptr(GBytes) yaml = files_read(yaml_file, FILES_MAX_TABLE_BYTES, NULL);
    if (yaml)
        return atlas_read_yaml(yaml);
    g_autoptr(GFile) xml_file = g_file_resolve_relative_path(install, "data/images/imgFileAtlasMap.xml");
    g_autoptr(GBytes) xml = files_read(xml_file, FILES_MAX_TABLE_BYTES, NULL);
    return xml ? atlas_read_xml(xml) : g_hash_table_new(g_str_hash, g_str_equal);
}

static GFile *find_place(const Sprites *sprites, const char *place, MusterAtlasRegion *region)
{
    g_autofree char *path = atlas_split_place(place, region);
    return find_file(sprites, path);
}

static GFile *find_picture(Sprites *sprites, const char *name, MusterAtlasRegion *region)
{
    if (!name)
        return NULL;
    g_autofree char *path = g_strdelimit(g_build_filename(SPRITE_FOLDER, name, NULL), "\\", '/');
    GFile *loose = find_place(sprites, path, region);
    if (loose)
        return loose;
    if (!sprites->atlas_map)
        sprites->atlas_map = read_atlas_map(sprites->roots->pdata[sprites->roots->len - 1]);
    const char *place = g_hash_table_lookup(sprites->atlas_map, path);
    return place ? find_place(sprites, place, region) : NULL;
}

GFile *sprites_find(Sprites *sprites, const MusterDesign *design, MusterAtlasRegion *region)
{
    g_autofree char *name = design ? muster_design_dup_name(design) : NULL;
    const char *exact = design ? mekset_exact(sprites->mekset, name) : NULL;
    const char *chassis = design ? mekset_chassis(sprites->mekset, design->chassis) : NULL;
    if (!exact && !chassis)
        return find_picture(sprites, mekset_default(sprites->mekset, design), region);
    GFile *file = find_picture(sprites, exact, region);
    return file ? file : find_picture(sprites, chassis, region);
}
