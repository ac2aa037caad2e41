/* Finding items, and their figures. */
#include "items.h"
#include "support/support.h"

#include <json-glib/json-glib.h>

static void test_aliases(void)
{
    MusterEquipmentId laser = id_of("Medium Laser");

    g_assert_cmpint(id_of("ISMediumLaser"), ==, laser);
    g_assert_cmpint(id_of("is MEDIUM laser"), ==, laser);
    g_assert_cmpint(muster_equipment_find("Medium Laser (R)", 12), ==, laser);
    g_assert_cmpstr(muster_equipment_name(id_of("ISLRM20 Ammo")), ==, "LRM 20 Ammo");
    g_assert_cmpstr(muster_equipment_internal_name(id_of("ISLRM20 Ammo")), ==, "IS Ammo LRM-20");
}

/* Where two of MegaMek's items share a name, the one that it registers last has it. */
static void test_shared_names(void)
{
    g_assert_cmpint(item_of("Hatchet")->type, ==, MUSTER_ITEM_HATCHET);
    g_assert_cmpint(item_of("RL 10 (Bomb)")->type, ==, MUSTER_ITEM_BOMB);
}

static void test_tech_prefix(void)
{
    g_assert_cmpint(find_item("Endo Steel"), ==, MUSTER_NO_EQUIPMENT);
    g_assert_cmpint(muster_equipment_find_for("Endo Steel", 10, false), ==, id_of("IS Endo Steel"));
    g_assert_cmpint(muster_equipment_find_for("Endo Steel", 10, true), ==, id_of("Clan Endo Steel"));
    g_assert_cmpint(muster_equipment_find_for("SRM 6", 5, true), ==, id_of("ISSRM6"));
}

static void test_strangers(void)
{
    g_assert_cmpint(muster_equipment_find(NULL, 0), ==, MUSTER_NO_EQUIPMENT);
    g_assert_cmpint(muster_equipment_find("Medium Laser\0", 13), ==, MUSTER_NO_EQUIPMENT);
    /* Each differs from a real name only in the bit that tells capitals from small letters, or the top bit.
     */
    g_assert_cmpint(find_item("IS Ammo LRM\r20"), ==, MUSTER_NO_EQUIPMENT);
    g_assert_cmpint(find_item("\315edium Laser"), ==, MUSTER_NO_EQUIPMENT);

    for (gsize length = 1; length < 300; length++) {
        g_autofree char *name = g_strnfill(length, 'x');

        g_assert_cmpint(muster_equipment_find_for(name, length, true), ==, MUSTER_NO_EQUIPMENT);
        g_assert_cmpint(muster_structure_find(name, length, true), ==, MUSTER_NO_EQUIPMENT);
    }
}

static void test_every_internal_name(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int id = 1; id < muster_catalogue_size(); id++) {
        g_autofree char *name = g_strdup(muster_equipment_internal_name(id));

        for (char *letter = name; *letter != '\0'; letter++)
            *letter = g_rand_boolean(random) ? g_ascii_toupper(*letter) : g_ascii_tolower(*letter);
        g_assert_cmpint(id_of(name), ==, id);
        g_assert_cmpstr(muster_equipment_name(id), !=, "");
    }
}

static void test_fixed_ids(void)
{
    g_assert_cmpint(muster_equipment(MUSTER_NO_EQUIPMENT)->kind, ==, MUSTER_KIND_NONE);
    g_assert_cmpint(id_of("Heat Sink"), ==, MUSTER_ID_HEAT_SINK);
    g_assert_cmpint(id_of("CLCASE"), ==, MUSTER_ID_CLAN_CASE);
    g_assert_cmpint(id_of("AntiMekGear"), ==, MUSTER_ID_ANTI_MEK_GEAR);
    g_assert_cmpint(id_of("IS Coolant Pod"), ==, MUSTER_ID_COOLANT_POD);
}

static void test_weapon_figures(void)
{
    const MusterEquipment *gauss = item_of("ISHeavyGaussRifle");
    const MusterWeaponProfile *profile = muster_weapon_profile(id_of("ISHeavyGaussRifle"));

    g_assert_cmpint(gauss->kind, ==, MUSTER_KIND_WEAPON);
    g_assert_cmpint(gauss->tech, ==, MUSTER_TECH_INNER_SPHERE);
    g_assert_cmpfloat(gauss->bv, ==, 346);
    g_assert_cmpfloat(gauss->tons, ==, 18);
    g_assert_cmpint(gauss->slots, ==, 11);
    g_assert_true(muster_equipment_is(gauss, MUSTER_IS_GAUSS));
    g_assert_false(muster_equipment_is(gauss, MUSTER_IS_ENERGY));
    g_assert_cmpint(profile->damage[0], ==, 25);
    g_assert_cmpint(profile->damage[2], ==, 10);
    g_assert_cmpint(profile->minimum_range, ==, 4);
    g_assert_cmpint(profile->range[2], ==, 20);
    g_assert_cmpint(muster_weapon_profile(MUSTER_ID_HEAT_SINK)->range[0], ==, 0);
}

static void test_bays(void)
{
    g_assert_cmpint(muster_weapon_profile(id_of("ISERPPC"))->bay, ==, id_of("PPC Bay"));
    g_assert_cmpint(muster_weapon_profile(id_of("Naval Laser 45"))->bay, ==, id_of("Capital Laser Bay"));
    g_assert_cmpint(muster_weapon_profile(id_of("Sub-Capital Laser /1"))->bay, ==,
                    id_of("Sub-Capital Laser Bay"));
    for (int id = 1; id < muster_catalogue_size(); id++) {
        if (muster_equipment(id)->kind == MUSTER_KIND_WEAPON)
            g_assert_cmpint(muster_equipment(muster_weapon_profile(id)->bay)->type, ==, MUSTER_ITEM_BAY);
    }
}

static void test_other_figures(void)
{
    g_assert_cmpint(item_of("Hatchet")->varies, ==,
                    MUSTER_VARIES_BV | MUSTER_VARIES_TONS | MUSTER_VARIES_COST | MUSTER_VARIES_SLOTS);
    g_assert_cmpint(item_of("ISMASC")->type, ==, MUSTER_ITEM_MASC);
    g_assert_cmpint(item_of("Supercharger")->type, ==, MUSTER_ITEM_SUPERCHARGER);
    g_assert_true(muster_equipment_is(item_of("Sneak Suit (Camo/IR)"), MUSTER_IS_SNEAK_IR));
    g_assert_cmpfloat(muster_material(id_of("Clan Armor Kit (All)"))->damage_divisor, ==, 2);
}

static void test_materials(void)
{
    g_assert_cmpint(muster_armor_find("Standard Armor", 14, true), ==,
                    muster_armor_of_type(MUSTER_ARMOR_STANDARD, true));
    g_assert_cmpint(muster_structure_find("IS Standard", 11, false), ==,
                    muster_structure_of_type(MUSTER_STRUCTURE_STANDARD, false));
    g_assert_cmpint(muster_armor_find("Ferro-Fibrous ", 14, true), ==, id_of("Clan Ferro-Fibrous"));
    g_assert_cmpint(muster_material(muster_armor_find("Industrial", 10, false))->code, ==,
                    MUSTER_ARMOR_INDUSTRIAL);
    g_assert_cmpint(muster_material(muster_structure_find("Industrial", 10, false))->code, ==,
                    MUSTER_STRUCTURE_INDUSTRIAL);
    g_assert_cmpint(muster_armor_find("Endo Steel", 10, false), ==, MUSTER_NO_EQUIPMENT);
    g_assert_cmpint(muster_armor_of_type(MUSTER_ARMOR_TYPE_COUNT, false), ==, MUSTER_NO_EQUIPMENT);

    for (int type = 0; type < MUSTER_ARMOR_TYPE_COUNT; type++) {
        if (type != MUSTER_ARMOR_PATCHWORK)
            g_assert_cmpint(muster_material(muster_armor_of_type(type, type % 2))->code, ==, type);
    }
}

static void test_bombs(void)
{
    g_assert_cmpint(muster_bomb_at(0), ==, id_of("HEBomb"));
    g_assert_cmpint(muster_bomb_at(10), ==, id_of("InfernoBomb"));
    g_assert_cmpint(muster_bomb_at(17), ==, id_of("RL-P 10 Ammo (Bomb)"));
    g_assert_cmpint(muster_bomb_at(18), ==, MUSTER_NO_EQUIPMENT);
    g_assert_cmpint(muster_bomb_at(-1), ==, MUSTER_NO_EQUIPMENT);
    g_assert_cmpint(item_of("AAAMissile Ammo")->slots, ==, 5);
    g_assert_cmpfloat(item_of("ThunderBomb")->bv, ==, 112);
}

/* Sheets leave out what stands for a bomb, so a gun that is marked as one would be missing from them. */
static void test_bomb_weapons_take_no_slots(void)
{
    for (int id = 1; id < muster_catalogue_size(); id++) {
        if (muster_equipment_is(muster_equipment(id), MUSTER_IS_BOMB_WEAPON))
            g_assert_cmpint(muster_equipment(id)->slots, ==, 0);
    }
}

static void test_display_names_close_their_brackets(void)
{
    for (int id = 1; id < muster_catalogue_size(); id++) {
        int open = 0;

        for (const char *letter = muster_equipment_name(id); *letter != '\0'; letter++)
            open += (*letter == '(') - (*letter == ')');
        if (open != 0)
            g_test_fail_printf("%s", muster_equipment_name(id));
    }
}

/* The munition rules must give the very rounds that MegaMek had, with as many shots. */
static void test_reference_rounds(void)
{
    g_autofree char *path = test_corpus_path("reference/equipment.jsonl");
    g_autofree char *text = NULL;
    int compared = 0;

    if (path == NULL)
        return;
    g_assert_true(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    for (char **line = lines; *line != NULL; line++) {
        g_autoptr(JsonNode) node = json_from_string(*line, NULL);
        JsonObject *row = json_node_get_object(node);
        MusterEquipmentId id = find_item(json_object_get_string_member(row, "internalName"));

        if (id == MUSTER_NO_EQUIPMENT || !json_object_has_member(row, "shots"))
            continue;
        g_assert_cmpint(muster_equipment(id)->shots, ==, json_object_get_int_member(row, "shots"));
        g_assert_cmpint(muster_equipment(id)->rack, ==, json_object_get_int_member(row, "rackSize"));
        compared++;
    }
    g_assert_cmpint(compared, >, 1800);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/catalogue/aliases", test_aliases);
    g_test_add_func("/catalogue/shared-names", test_shared_names);
    g_test_add_func("/catalogue/tech-prefix", test_tech_prefix);
    g_test_add_func("/catalogue/strangers", test_strangers);
    g_test_add_func("/catalogue/every-internal-name", test_every_internal_name);
    g_test_add_func("/catalogue/fixed-ids", test_fixed_ids);
    g_test_add_func("/catalogue/weapon-figures", test_weapon_figures);
    g_test_add_func("/catalogue/bays", test_bays);
    g_test_add_func("/catalogue/other-figures", test_other_figures);
    g_test_add_func("/catalogue/materials", test_materials);
    g_test_add_func("/catalogue/bombs", test_bombs);
    g_test_add_func("/catalogue/bomb-weapons", test_bomb_weapons_take_no_slots);
    g_test_add_func("/catalogue/display-names", test_display_names_close_their_brackets);
    g_test_add_func("/catalogue/reference-rounds", test_reference_rounds);
    return g_test_run();
}
