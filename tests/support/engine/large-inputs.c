#include "support/engine/large-inputs.h"

#include "support/engine/corpus-designs.h"
#include "support/engine/forces.h"
#include "support/engine/installs.h"
#include "support/support.h"

#define LANCE_SIZE 4
#define COMPANY_SIZE 12
#define LANCES_IN_TURN 10
#define FILE_SEED 1
#define IMPOSSIBLE_SKILL 9

typedef enum {
    POOL_ANY,
    POOL_MEKS,
    POOL_CARRIERS,
    POOL_TROOPS,
    POOL_MASTERS,
    POOL_SLAVES,
    POOL_PEERS,
    POOL_COUNT,
} Pool;

typedef struct {
    GPtrArray *pools[POOL_COUNT];
    TestListFlags flags;
    GRand *random;
    GString *text;
} Writer;

static bool has_item(const MusterEntry *entry, MusterItemType type)
{
    for (int i = 0; i < entry->stock_count; i++) {
        if (muster_equipment(entry->stock[i].equipment)->type == type)
            return true;
    }
    return false;
}

static Pool pool_of_mek(const MusterEntry *entry)
{
    if (has_item(entry, MUSTER_ITEM_C3_MASTER))
        return POOL_MASTERS;
    if (has_item(entry, MUSTER_ITEM_C3_SLAVE))
        return POOL_SLAVES;
    return has_item(entry, MUSTER_ITEM_C3I) ? POOL_PEERS : POOL_MEKS;
}

static void fill_pools(Writer *writer, MusterLibrary *library)
{
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);

    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        writer->pools[pool] = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        MusterEntry *entry = entries->pdata[i];
        if (entry->unknown || entry->shadowed)
            continue;
        g_ptr_array_add(writer->pools[POOL_ANY], entry);
        if (entry->family == MUSTER_FAMILY_MEK)
            g_ptr_array_add(writer->pools[pool_of_mek(entry)], entry);
        else if (entry->family == MUSTER_FAMILY_BATTLE_ARMOR || entry->family == MUSTER_FAMILY_INFANTRY)
            g_ptr_array_add(writer->pools[POOL_TROOPS], entry);
        else if (entry->troop_space > 0)
            g_ptr_array_add(writer->pools[POOL_CARRIERS], entry);
    }
}

static Pool pool_of_place(const Writer *writer, int index)
{
    int turn = index / LANCE_SIZE % LANCES_IN_TURN;

    if (turn == 1 && writer->pools[POOL_MASTERS]->len && writer->pools[POOL_SLAVES]->len)
        return index % LANCE_SIZE == 0 ? POOL_MASTERS : POOL_SLAVES;
    if (turn == 6 && writer->pools[POOL_PEERS]->len)
        return POOL_PEERS;
    if (turn == 2 && writer->pools[POOL_CARRIERS]->len && writer->pools[POOL_TROOPS]->len)
        return index % 2 == 0 ? POOL_CARRIERS : POOL_TROOPS;
    return turn % 3 == 0 ? POOL_MEKS : POOL_ANY;
}

static void write_unit(Writer *writer, int index, int count)
{
    Pool pool = pool_of_place(writer, index);
    const GPtrArray *entries = writer->pools[pool];
    const MusterEntry *entry = entries->pdata[g_rand_int_range(writer->random, 0, (int)entries->len)];
    int leader = index - index % LANCE_SIZE, gunnery = g_rand_int_range(writer->random, 2, 6);
    int lance = index / LANCE_SIZE + 1, company = index / COMPANY_SIZE + 1;
    g_autofree char *name =
        g_markup_printf_escaped("chassis=\"%s\" model=\"%s\"", entry->chassis, entry->model);
    GString *text = writer->text;

    g_string_append_printf(text, "\t<entity %s externalId=\"unit-%d\"", name, index);
    if (pool >= POOL_MASTERS)
        g_string_append_printf(text, " c3UUID=\"c3-%d\"", index);
    if (pool == POOL_SLAVES)
        g_string_append_printf(text, " c3MasterIs=\"c3-%d\"", leader);
    bool is_faulty = (writer->flags & TEST_LIST_FAULTY) && index % LANCE_SIZE == LANCE_SIZE - 1;
    g_string_append_printf(
        text, ">\n\t\t<pilot name=\"Pilot %d\" gunnery=\"%d\" piloting=\"%d\" externalId=\"pilot-%d\"/>\n",
        index + 1, is_faulty ? IMPOSSIBLE_SKILL : gunnery, gunnery + g_rand_int_range(writer->random, 0, 3),
        index);
    if (pool == POOL_PEERS) {
        g_string_append(text, "\t\t<c3iset>\n");
        for (int peer = leader; peer < MIN(count, leader + LANCE_SIZE); peer++)
            g_string_append_printf(text, "\t\t\t<c3i_link link=\"c3-%d\"/>\n", peer);
        g_string_append(text, "\t\t</c3iset>\n");
    }
    g_string_append_printf(text, "\t\t<Game id=\"%d\"/>\n", index + 1);
    if (!(writer->flags & TEST_LIST_NO_LANCES))
        g_string_append_printf(text, "\t\t<Force force=\"Company %d|%d||Lance %d|%d||\"/>\n", company,
                               2 * company, lance, 2 * lance + 1);
    g_string_append(text, "\t</entity>\n");
}

static void damage(const MusterUnit *unit, MusterCondition *condition, gconstpointer random)
{
    g_autofree MusterCondition *damaged = test_random_condition(unit, (GRand *)random);

    memcpy(condition, damaged, muster_condition_size(unit->design));
}

static void damage_all(MusterForce *force, bool most, GRand *random)
{
    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(int));
    g_autoptr(GError) error = NULL;

    for (int i = 0; i < muster_force_unit_count(force); i++) {
        if ((i % 3 == 2) != most)
            g_array_append_val(units, i);
    }
    muster_force_change_conditions(force, (int *)units->data, (int)units->len, "Damage", damage, random,
                                   &error);
    g_assert_no_error(error);
}

char *test_large_list_text(MusterLibrary *library, int count, TestListFlags flags, guint32 seed)
{
    bool is_record = flags & TEST_LIST_RECORD;
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(GString) text = g_string_new("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    Writer writer = {.flags = flags, .random = random, .text = text};

    fill_pools(&writer, library);
    g_string_append(text, is_record ? "<record version=\"0.50.07\">\n<survivors>\n"
                                    : "<unit version=\"0.50.07\">\n");
    for (int i = 0; i < count; i++)
        write_unit(&writer, i, count);
    g_string_append(text, is_record ? "</survivors>\n</record>\n" : "</unit>\n");
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        g_ptr_array_unref(writer.pools[pool]);

    g_autoptr(MusterForce) force = test_force_new(library, text->str);
    damage_all(force, false, random);
    if (is_record)
        damage_all(force, true, random);
    return test_force_text(force);
}

char *test_large_list_file(MusterLibrary *library, int count, TestListFlags flags)
{
    g_autofree char *name = g_strdup_printf("list-%d-%d.mul", count, flags);
    g_autofree char *text = test_large_list_text(library, count, flags, FILE_SEED);

    return test_scratch_file(name, text);
}

/* Where the chassis begins, in either format. */
static gsize find_chassis(const char *text)
{
    const char *key = strstr(text, "<Name>");

    if (key)
        return (gsize)(key - text) + strcspn(key, "\n") + 1;
    key = strstr(text, "chassis:");
    g_assert_nonnull(key);
    return (gsize)(key - text) + strlen("chassis:");
}

static void add_copies(GPtrArray *members, const char *root, const char *extension)
{
    static const char *const marks[] = {"",     "Bravo ", "Charlie ", "Delta ", "Echo ",
                                        "Fox ", "Golf ",  "Hotel ",   "India ", "Juliet "};
    g_autoptr(GPtrArray) files = test_load_design_files(root, extension);

    for (guint i = 0; i < files->len; i++) {
        const TestDesignFile *file = files->pdata[i];
        g_autofree char *text = g_strndup(g_bytes_get_data(file->text, NULL), g_bytes_get_size(file->text));
        const char *slash = strrchr(file->name, '/'), *base = slash ? slash + 1 : file->name;
        gsize chassis = find_chassis(text);

        for (gsize copy = 0; copy < G_N_ELEMENTS(marks); copy++) {
            g_ptr_array_add(members, g_strdup_printf("%.*s%s%s", (int)(base - file->name), file->name,
                                                     marks[copy], base));
            g_ptr_array_add(members,
                            g_strdup_printf("%.*s%s%s", (int)chassis, text, marks[copy], text + chassis));
        }
    }
}

/* Never a link: GLib follows links as it empties a test's folders, and would delete what they point to. */
static void copy_tree(const char *from, const char *to)
{
    g_autoptr(GDir) folder = g_dir_open(from, 0, NULL);
    g_autofree char *bytes = NULL;
    gsize size = 0;

    if (folder)
        g_assert_no_errno(g_mkdir_with_parents(to, 0700));
    else if (g_file_get_contents(from, &bytes, &size, NULL))
        g_assert_true(
            g_file_set_contents_full(to, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *child = g_build_filename(from, name, NULL), *copy = g_build_filename(to, name, NULL);
        copy_tree(child, copy);
    }
}

char *test_tenfold_install(const char *root)
{
    static const char *const others[] = {"data/forcegenerator", "data/images", "data/universe",
                                         "data/mekfiles/name_changes.txt", "docs"};
    g_autofree char *designs = g_build_filename(root, "data", "mekfiles", NULL);
    g_autoptr(GPtrArray) members = g_ptr_array_new_null_terminated(0, g_free, TRUE);

    add_copies(members, designs, ".mtf");
    add_copies(members, designs, ".blk");
    test_install_write_zip("tenfold/data/mekfiles/unit_files.zip", (const char *const *)members->pdata);

    char *install = test_scratch_path("tenfold");
    for (gsize i = 0; i < G_N_ELEMENTS(others); i++) {
        g_autofree char *from = g_build_filename(root, others[i], NULL);
        g_autofree char *to = g_build_filename(install, others[i], NULL);
        copy_tree(from, to);
    }
    return install;
}
