#include "support/engine/installs.h"
#include "support/support.h"

static MusterPictures *open_pictures(void)
{
    g_autofree char *root = test_scratch_path("mm");
    return muster_pictures_new(root);
}

/* Takes over FILE. EXPECTED is below the scratch folder, or NULL. */
static void assert_file(GFile *file, const char *expected)
{
    g_autoptr(GFile) found = file;
    g_autofree char *path = expected ? test_scratch_path(expected) : NULL;
    g_assert_cmpstr(found ? g_file_peek_path(found) : NULL, ==, path);
}

static void assert_listing(MusterPictures *pictures, MusterPictureKind kind, const char *expected)
{
    const GPtrArray *categories = muster_pictures_categories(pictures, kind);
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < categories->len; i++) {
        const MusterPictureCategory *category = categories->pdata[i];
        g_string_append_printf(text, "[%s]", category->label);
        for (guint j = 0; j < category->pictures->len; j++) {
            const MusterPicture *picture = category->pictures->pdata[j];
            g_string_append_printf(text, "%s;", picture->name);
            g_autoptr(GFile) file = muster_pictures_find(pictures, kind, picture->category, picture->name);
            g_assert_true(g_file_equal(file, picture->file));
        }
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static void test_categories(void)
{
    static const char *const files[] = {
        "mm/data/images/camo/Plain.png",          "mm/data/images/camo/Clans/Wolf/10th.jpg",
        "mm/data/images/camo/Clans/Wolf/2nd.JPG", "mm/data/images/camo/Clans/Wolf/Thumbs.db",
        "mm/data/images/camo/Empty/readme.txt",   "user/data/images/camo/Clans/Wolf/10th.jpg",
        "user/data/images/camo/banners/mine.gif", "mm/data/images/portraits/Female/MekWarrior/1.png",
    };
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        test_install_write(files[i], "");
    test_install_write("mm/mmconf/clientsettings.xml", "<s><preference name='UserDir' value='../user'/></s>");

    g_autoptr(MusterPictures) pictures = open_pictures();
    assert_listing(pictures, MUSTER_PICTURE_CAMO,
                   "[General]Plain.png;[banners]mine.gif;[Clans / Wolf]2nd.JPG;10th.jpg;");
    assert_listing(pictures, MUSTER_PICTURE_PORTRAIT, "[Female / MekWarrior]1.png;");
    assert_file(muster_pictures_find(pictures, MUSTER_PICTURE_CAMO, "Clans\\Wolf", "10th.jpg"), files[5]);
    assert_file(muster_pictures_find(pictures, MUSTER_PICTURE_CAMO, "", "Plain.png"), files[0]);
    assert_file(muster_pictures_find(pictures, MUSTER_PICTURE_CAMO, "Empty/", "readme.txt"), NULL);
}

static void test_samples(void)
{
    g_autoptr(MusterPictures) pictures = muster_pictures_new(NULL);
    g_assert_cmpuint(muster_pictures_categories(pictures, MUSTER_PICTURE_CAMO)->len, >, 0);
    g_autoptr(GFile) file = muster_pictures_find(pictures, MUSTER_PICTURE_CAMO, "Terrain/", "Desert.png");
    g_assert_nonnull(file);
    g_assert_null(muster_pictures_find(pictures, MUSTER_PICTURE_PORTRAIT, "../camo/Terrain/", "Desert.png"));
}

static void test_colours(void)
{
    g_assert_cmphex(muster_colour_find("FIRE_BRICK")->rgb, ==, 0xB22222);
    g_assert_cmpstr(muster_colour_find("Olive Drab")->key, ==, "OLIVE_DRAB");
    g_assert_cmpstr(muster_colour_label(muster_colour_find("1")), ==, "Red");
    g_assert_null(muster_colour_find("24"));
    g_assert_null(muster_colour_find("Tartan"));
}

static GFile *find_sprite(MusterPictures *pictures, const char *chassis, const char *model,
                          MusterAtlasRegion *region)
{
    const MusterDesign design = {.chassis = chassis, .model = model, .tons = 55};
    return muster_pictures_find_sprite(pictures, &design, region);
}

static void test_sprite_table(void)
{
    test_install_write("mm/data/images/units/mekset.txt", "\uFEFFexact \"default_medium\" \"medium.png\"\r\n"
                                                          "exact \"default_tracked_heavy\" \"tank.png\"\r\n"
                                                          "CHASSIS \"Tern\" \"tern.png\" # a comment\r\n"
                                                          "exact  \"TERN a\"\t\"meks\\a b.png\r\n"
                                                          "exact \"Tern B\" \"tern.png\"\r\n"
                                                          "exact \"Tern C\" \"absent.png\"\r\n"
                                                          "chassis \"Auk\" \"absent.png\"\r\n"
                                                          "#chassis \"Skua\" \"tern.png\"\r\n"
                                                          "exact \"Skua\r\n"
                                                          "include local.txt\r\n");
    test_install_write("mm/data/images/units/local.txt",
                       "include \"./mekset.txt\"\nexact \"Tern B\" \"b.png\"");
    static const char *const files[] = {
        "mm/data/images/units/meks/a b.png", "mm/userdata/data/images/units/b.png",
        "mm/data/images/units/tern.png", "mm/data/images/units/medium.png", "mm/data/images/units/tank.png"};
    for (gsize i = 0; i < G_N_ELEMENTS(files); i++)
        test_install_write(files[i], "");

    g_autoptr(MusterPictures) pictures = open_pictures();
    MusterAtlasRegion region = {1, 1, 1, 1};
    assert_file(find_sprite(pictures, "Tern", "A", &region), files[0]);
    g_assert_cmpint(region.width, ==, 0);
    assert_file(find_sprite(pictures, "Tern", "B", &region), files[1]);
    assert_file(find_sprite(pictures, "Tern", "C", &region), files[2]);
    assert_file(find_sprite(pictures, "Tern", "Z", &region), files[2]);
    assert_file(find_sprite(pictures, "Skua", "", &region), files[3]);
    assert_file(find_sprite(pictures, "Auk", "", &region), NULL);
    const MusterDesign tank = {"Ox", "", .family = MUSTER_FAMILY_VEHICLE, .motion = MUSTER_MOTION_TRACKED,
                               .tons = 60};
    assert_file(muster_pictures_find_sprite(pictures, &tank, &region), files[4]);
    assert_file(muster_pictures_find_sprite(pictures, NULL, &region), NULL);
}

static void assert_atlas_is_used(const char *table, const char *map, const char *map_text)
{
    test_install_write(table, "chassis \"Tern\" \"meks/Tern (1).png\"\n");
    test_install_write("mm/data/images/units/meks/meks_atlas.png", "");
    test_install_write(map, map_text);
    g_autoptr(MusterPictures) pictures = open_pictures();
    MusterAtlasRegion region;
    assert_file(find_sprite(pictures, "Tern", "A", &region), "mm/data/images/units/meks/meks_atlas.png");
    g_assert_cmpmem(&region, sizeof region, (&(MusterAtlasRegion){168, 17280, 84, 72}), sizeof region);
}

static void test_yaml_atlas(void)
{
    assert_atlas_is_used("mm/data/images/units/mekset.txt", "mm/data/images/imgFileAtlasMap.yml",
                         "---\nrecords:\n- originalFilePath: \"data/images/hexes/a.png\"\n"
                         "  atlasFilePath: \"data/images/hexes/hexes_atlas.png(0,0-84,72)\"\n"
                         "- atlasFilePath: data/images/units/meks/meks_atlas.png(168,17280-84,72)\n"
                         "  originalFilePath: \"data/images/units/meks/Tern\\\n    \\ (1).png\"\n");
}

static void test_xml_atlas(void)
{
    assert_atlas_is_used(
        "mm/data/images/units/mechset.txt", "mm/data/images/imgFileAtlasMap.xml",
        "<map><entry><string>data/images/units/meks/Tern (1).png</string>\n"
        "<string>data/images/units/meks/meks_atlas.png(168,17280-84,72)</string></entry></map>");
}

static void test_names_stay_inside(void)
{
    g_autofree char *secret = test_scratch_file("secret.png", "");
    g_autofree char *scratch = g_path_get_dirname(secret);
    test_install_write("mm/data/images/camo/A/a.png", "");
    test_install_write("mm/data/images/units/inside.png", "");
    test_install_write("outside.txt", "chassis \"Included\" \"inside.png\"");
    g_autofree char *table =
        g_strdup_printf("chassis Up ../../../../secret.png\nchassis Back ..\\..\\..\\..\\secret.png\n"
                        "chassis Absolute \"%s\"\nchassis Mapped m.png\nchassis Rooted r.png\n"
                        "include ../../../../outside.txt\n",
                        secret);
    test_install_write("mm/data/images/units/mekset.txt", table);
    g_autofree char *map = g_strdup_printf(
        "- {originalFilePath: data/images/units/m.png, atlasFilePath: '../secret.png(0,0-1,1)'}\n"
        "- {originalFilePath: data/images/units/r.png, atlasFilePath: '%s(0,0-1,1)'}\n",
        secret);
    test_install_write("mm/data/images/imgFileAtlasMap.yml", map);

    g_autoptr(MusterPictures) pictures = open_pictures();
    const char *const camos[][2] = {{"../../../../", "secret.png"},
                                    {"A/", "../../../../../secret.png"},
                                    {"..\\..\\..\\..\\", "secret.png"},
                                    {scratch, "secret.png"},
                                    {"", secret},
                                    {"../units/", "inside.png"}};
    for (gsize i = 0; i < G_N_ELEMENTS(camos); i++)
        assert_file(muster_pictures_find(pictures, MUSTER_PICTURE_CAMO, camos[i][0], camos[i][1]), NULL);
    static const char *const chassis[] = {"Up", "Back", "Absolute", "Mapped", "Rooted", "Included"};
    MusterAtlasRegion region;
    for (gsize i = 0; i < G_N_ELEMENTS(chassis); i++)
        assert_file(find_sprite(pictures, chassis[i], "", &region), NULL);
}

static void test_corpus(void)
{
    g_autofree char *root = test_corpus_path("installs/0.50");
    if (!root)
        return;
    g_autoptr(MusterLibrary) library = muster_library_open(root, NULL, NULL, NULL, NULL);
    MusterPictures *pictures = muster_library_pictures(library);
    const GPtrArray *categories = muster_pictures_categories(pictures, MUSTER_PICTURE_CAMO);
    guint camos = 0;
    for (guint i = 0; i < categories->len; i++)
        camos += ((const MusterPictureCategory *)categories->pdata[i])->pictures->len;
    g_assert_cmpuint(camos, ==, 1617);

    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    guint without_sprite = 0;
    for (guint i = 0; i < entries->len; i++) {
        MusterAtlasRegion region;
        g_autoptr(GFile) sprite = muster_pictures_find_sprite(
            pictures, muster_library_load(library, entries->pdata[i], NULL), &region);
        without_sprite += sprite == NULL;
    }
    g_assert_cmpuint(without_sprite, ==, 0);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/pictures/categories", test_categories);
    g_test_add_func("/pictures/samples", test_samples);
    g_test_add_func("/pictures/colours", test_colours);
    g_test_add_func("/pictures/sprite-table", test_sprite_table);
    g_test_add_func("/pictures/yaml-atlas", test_yaml_atlas);
    g_test_add_func("/pictures/xml-atlas", test_xml_atlas);
    g_test_add_func("/pictures/names-stay-inside", test_names_stay_inside);
    g_test_add_func("/pictures/corpus", test_corpus);
    return g_test_run();
}
