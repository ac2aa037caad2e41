/* Networks and force bonuses. */
#include "fixture.h"
#include "support/engine/installs.h"
#include "support/engine/mek-text.h"

#define COMPUTER TIMES_5("ISC3MasterUnit")

/* Each is the plain Mek, with one letter for a name. */
static const struct {
    const char *chassis, *header, *right, *left;
} meks[] = {
    {"M", "", COMPUTER},
    {"D", "", COMPUTER, COMPUTER},
    {"S", "", "ISC3SlaveUnit"},
    {"B", "", TIMES_2("ISC3BoostedSystemSlaveUnit")},
    {"I", "", TIMES_2("ISC3iUnit")},
    {"N", "", "NovaCEWS"},
    {"T", "", "ISTAG"},
    {"R", "", "ISTAG (R)"},
    {"G", "", "LRM 5\nIS Ammo LRM-5 Semi-guided"},
    {"A", "", TIMES_5(TIMES_2("CLArrowIV")) TIMES_2("CLArrowIV"), "CLArrowIVHomingAmmo"},
    {"L", "Config:LAM\nlam:Standard\njump mp:3\n"},
    {"3", "Config:Tripod\ncockpit:Tripod Cockpit\n"},
};

static MusterForce *force_of(const char *letters)
{
    g_autoptr(GString) text = g_string_new("<unit>");

    for (guint i = 0; i < G_N_ELEMENTS(meks); i++) {
        g_autofree char *header = g_strdup_printf("chassis:%s\n%s", meks[i].chassis, meks[i].header);
        g_autofree char *design =
            test_mek_text(TEST_MEK(header, .gear[RT] = meks[i].right, .gear[LT] = meks[i].left));
        g_autofree char *path = g_strdup_printf("install/data/mekfiles/%s.mtf", meks[i].chassis);
        test_install_write(path, design);
    }
    for (const char *letter = letters; *letter; letter++)
        g_string_append_printf(text, "<entity chassis='%c' model='PLV-1'/>", *letter);
    g_autoptr(MusterLibrary) library = test_install_open("install");
    MusterForce *force = test_force_new(library, g_string_append(text, "</unit>")->str);
    g_assert_cmpint(muster_force_totals(force).unscored, ==, 0);
    return force;
}

static gboolean link_everyone(MusterForce *force, GError **error)
{
    int units[16], count = muster_force_unit_count(force);

    for (int i = 0; i < count; i++)
        units[i] = i;
    return muster_force_link_all(force, units, count, error);
}

static int bonus(const MusterUnit *unit, MusterBonusKind kind)
{
    int found = 0, sum = 0;

    for (int i = 0; i < unit->value.bonus_count; i++) {
        found += unit->value.bonuses[i].kind == kind ? unit->value.bonuses[i].bv : 0;
        sum += unit->value.bonuses[i].bv;
    }
    g_assert_cmpint(sum, ==, unit->value.bv_force - unit->value.bv_base);
    return found;
}

#define BASE(unit) (UNIT(unit)->value.bv_base)
#define assert_network_bonus(unit, exact) \
    g_assert_cmpint(bonus(UNIT(unit), MUSTER_BONUS_NETWORK), ==, muster_round(exact))
#define assert_tag_bonus(unit, expected) g_assert_cmpint(bonus(UNIT(unit), MUSTER_BONUS_TAG), ==, expected)

static void test_c3_in_each_edition(void)
{
    g_autoptr(MusterForce) force = force_of("SMBT");
    int values[4];

    assert_network_bonus(0, 0);
    g_assert_true(muster_force_link_all(force, EACH(0, 1, 2), NULL));
    int sum = BASE(0) + BASE(1) + BASE(2);
    assert_network_bonus(0, sum * 0.05);
    assert_network_bonus(2, sum * 0.07);
    assert_network_bonus(3, 0);
    g_autofree char *cause = muster_force_dup_bonus_cause(force, UNIT(0), &UNIT(0)->value.bonuses[0]);
    g_assert_cmpstr(cause, ==, "C3 network of 3 units");

    for (MusterEdition edition = MUSTER_EDITION_TOTAL_WARFARE; edition < MUSTER_EDITION_COUNT; edition++) {
        int foreseen = muster_force_total_under(force, edition, values);
        muster_force_set_edition(force, edition);
        assert_network_bonus(0, BASE(0) * 0.15);
        assert_network_bonus(2, BASE(2) * 0.20);
        g_assert_cmpint(muster_force_totals(force).bv, ==, foreseen);
        g_assert_cmpint(UNIT(2)->value.bv, ==, values[2]);
    }
}

static void test_companies(void)
{
    g_autoptr(MusterForce) force = force_of("SSSMSSSMSSSD");

    g_assert_true(link_everyone(force, NULL));
    g_assert_true(UNIT(11)->link.company_commander);
    g_assert_cmpint(UNIT(0)->link.members, ==, 12);
    assert_network_bonus(0, muster_force_totals(force).bv_base * 0.05);
    muster_force_set_edition(force, MUSTER_EDITION_CORE);
    assert_network_bonus(0, BASE(0) * 0.40);

    /* A lance outlives its link to the company, but not its master's computer. */
    test_force_set(force, 11, "structure.RT=0;structure.LT=0");
    g_assert_cmpint(UNIT(3)->link.members, ==, 4);
    test_force_set(force, 3, "slot.RT.1=destroyed");
    g_assert_true(!UNIT(3)->link.works && UNIT(3)->link.kind == MUSTER_NETWORK_C3);
    g_assert_cmpstr(muster_network_key(UNIT(3)->link.kind), ==, "c3");
    g_assert_null(muster_network_key(MUSTER_NETWORK_NONE));
    g_assert_cmpint(UNIT(3)->link.members, ==, 0);
    g_assert_true(muster_force_repair_all(force, EACH(3, 11), NULL));
    g_assert_cmpint(UNIT(0)->link.members, ==, 12);
}

static void test_legal_networks(void)
{
    static const struct {
        const char *units, *refusal;
    } cases[] = {
        {"MSSS"},
        {"MMMM"},
        {"MMSSS"},
        {"MMMMSSSSSSSS"},
        {"IIIIII"},
        {"NNN"},
        {"SS", "no working C3 master"},
        {"MSSSS", "no free link"},
        {"MMMMSSSSSSSSS", "holds is 12"},
        {"IIIIIII", "holds is 6"},
        {"NNNN", "holds is 3"},
        {"MI", "cannot be linked"},
        {"MT", "no C3 equipment"},
        {"M", "at least two"},
    };

    for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = force_of(cases[i].units);
        g_autoptr(GError) error = NULL;
        g_test_message("%s", cases[i].units);
        if (link_everyone(force, &error)) {
            g_assert_null(cases[i].refusal);
            g_assert_cmpint(UNIT(0)->link.members, ==, muster_force_unit_count(force));
        } else {
            g_assert_true(cases[i].refusal && strstr(error->message, cases[i].refusal));
            g_assert_false(muster_document_is_modified(muster_force_document(force)));
        }
    }
}

static void test_link_targets(void)
{
    g_autoptr(MusterForce) force = force_of("MMSIM");

    test_force_set(force, 1, "link=0");
    g_autoptr(GArray) targets = muster_force_link_targets(force, 2);
    g_assert_cmpmem(targets->data, targets->len * sizeof(int), ((const int[]){1, 4}), 2 * sizeof(int));
    test_force_refuses(force, 2, "link=0", "slaves or masters");
    test_force_refuses(force, 0, "link=4", "commands a company");
    test_force_refuses(force, 0, "link=1", "already linked");
    test_force_refuses(force, 4, "link=1", "only slaves");

    /* With its lance master gone, the commander can lead slaves again. */
    test_force_set(force, 1, "link=none");
    test_force_set(force, 2, "link=0");
    g_assert_true(UNIT(2)->link.master == 0 && !UNIT(0)->link.company_commander);
}

static void test_links_that_do_not_load(void)
{
    g_autoptr(MusterForce) force =
        list_of(MASTER " c3UUID='A' c3MasterIs='A'/>" SLAVE " c3UUID='s' c3MasterIs='A'/>" SLAVE
                       " c3MasterIs='s'/>" SLAVE " c3MasterIs='gone'/>" MASTER
                       " c3UUID='B' offboard='true' offboard_distance='17' offboard_direction='0'/>" SLAVE
                       " c3MasterIs='B'/>" MASTER " c3UUID='C' c3MasterIs='D'/>" MASTER
                       " c3UUID='D' c3MasterIs='C'/>");

    for (int i = 0; i < 6; i++)
        assert_network_bonus(i, 0);
    g_assert_cmpint(UNIT(6)->link.members, ==, 2);
}

static void test_peers(void)
{
    g_autoptr(MusterForce) force = force_of("IIIIT");

    test_force_set(force, 0, "link=2");
    test_force_set(force, 3, "link=0");
    assert_network_bonus(2, 3 * BASE(0) * 0.05);
    test_force_set(force, 0, "link=1");
    g_assert_true(UNIT(0)->link.members == 2 && UNIT(3)->link.members == 2);
    test_force_set(force, 4, "implant.boost_comm_implant=yes;link=3");
    g_assert_true(muster_force_remove(force, EACH(2), NULL));
    g_autoptr(GArray) members = muster_force_network_members(force, 3);
    g_assert_cmpmem(members->data, members->len * sizeof(int), ((const int[]){2, 3}), 2 * sizeof(int));
    test_force_set(force, 1, "slot.RT.1=destroyed");
    assert_network_bonus(0, 0);
}

static void test_nova_needs_no_link(void)
{
    g_autoptr(MusterForce) alone = force_of("NT");
    g_autoptr(MusterForce) force = force_of("NNNNNNNN");

    g_assert_cmpint(muster_force_unit(alone, 0)->value.bonus_count, ==, 0);
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        muster_force_set_edition(force, edition);
        assert_network_bonus(0, BASE(0) * 0.35);
    }
    g_assert_true(muster_force_remove(force, EACH(2, 3, 4, 5, 6, 7), NULL));
    assert_network_bonus(0, BASE(0) * 0.10);
}

static void test_tag(void)
{
    g_autoptr(MusterForce) force = force_of("TRGADS");
    int guided = muster_round(muster_equipment(
                                  UNIT(2)
                                      ->condition
                                      ->mounts[test_find_mount(UNIT(2)->design, "IS Ammo LRM-5 Semi-guided")]
                                      .equipment)
                                  ->bv) +
                 30;

    assert_tag_bonus(0, guided);
    assert_tag_bonus(1, guided);
    assert_tag_bonus(2, 0);
    assert_tag_bonus(4, 2 * guided);
    muster_force_set_edition(force, MUSTER_EDITION_TOTAL_WARFARE);
    assert_tag_bonus(1, muster_round(guided / 2.0));
    muster_force_set_edition(force, MUSTER_EDITION_CORE);
    assert_tag_bonus(0, 50);
    assert_tag_bonus(1, 25);
    test_force_set(force, 5, "link=4");
    assert_network_bonus(4, (BASE(4) + 100) * 0.10);
    test_force_set(force, 0, "slot.RT.1=destroyed");
    assert_tag_bonus(0, 0);
    test_force_set(force, 3, "shots.LT.1=0");
    assert_tag_bonus(4, 0);
}

static void test_stores_count_before_skill(void)
{
    g_autoptr(MusterForce) force = list_of(FIGHTER "/>");

    test_force_set(force, 0, "bombs.HEBomb=2;gunnery=3");
    g_assert_cmpint(bonus(UNIT(0), MUSTER_BONUS_STORES), ==, 24);
    g_assert_cmpint(UNIT(0)->value.bv, ==, muster_round((BASE(0) + 24) * 1.2));
}

static void test_land_air_meks_average_their_skills(void)
{
    g_autoptr(MusterForce) force = force_of("L");

    test_force_set(force, 0, "gunnery=2;piloting=2;aero-gunnery=5");
    g_assert_true(UNIT(0)->value.gunnery == 3 && UNIT(0)->value.piloting == 2);
    int foreseen = muster_force_value_with_skills(force, 0, 0, 7);
    test_force_set(force, 0, "gunnery=0;piloting=7");
    g_assert_cmpint(UNIT(0)->value.bv, ==, foreseen);
}

static void test_a_pilot_becomes_a_crew(void)
{
    g_autoptr(MusterForce) designs = force_of("3");
    g_autoptr(MusterForce) force = test_force_new(
        muster_force_library(designs), "<entity chassis='3' model='PLV-1'><pilot name='A' gunnery='1' "
                                       "piloting='2' later='x' edge='edge 1'/></entity>");

    g_assert_true(UNIT(0)->value.gunnery == 4 && UNIT(0)->value.piloting == 2);
    test_force_set(force, 0, "gunnery.1=3");
    assert_says(force, "'PLV-1'><crew crewType='tripod' edge='edge 1'>"
                       "<crewMember slot='0' name='A' gunnery='1' piloting='2' later='x'/>"
                       "<crewMember slot='1' gunnery='3' piloting='5'/></crew></entity>");
    g_assert_cmpint(UNIT(0)->value.gunnery, ==, 3);
}

static void test_published_lance(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();

    if (!library)
        return;
    g_autoptr(MusterForce) force =
        test_force_new(library, "<unit><entity chassis='Atlas AS7-CM'/><entity chassis='Grand Dragon DRG-C'/>"
                                "<entity chassis='Jenner JR7-C'/><entity chassis='Panther PNT-C'/></unit>");
    g_assert_cmpint(muster_force_totals(force).bv, ==, 5023);
    g_assert_true(link_everyone(force, NULL));
    g_assert_cmpint(muster_force_totals(force).bv, ==, 6027);
    g_assert_cmpint(muster_force_total_under(force, MUSTER_EDITION_CORE, NULL), ==, 6027);
    test_force_set(force, 0, "gunnery=3;piloting=4");
    g_assert_cmpint(muster_force_totals(force).bv, ==, 6759);
    g_assert_cmpint(muster_force_total_under(force, MUSTER_EDITION_TOTAL_WARFARE, NULL), ==, 6809);

    g_autoptr(MusterForce) spotter = test_force_new(
        library, "<unit><entity chassis='Raven RVN-3L'/><entity chassis='Catapult CPLT-C3'/></unit>");
    muster_force_set_edition(spotter, MUSTER_EDITION_CORE);
    test_force_set(spotter, 1, "munition.RT.10=Homing");
    g_assert_cmpint(muster_force_unit(spotter, 0)->value.bv, ==, 758);
}

static void test_corpus_totals(void)
{
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    g_autofree char *cases = test_corpus_find("cases"), *text = NULL;

    if (!library)
        return;
    g_autofree char *table = g_build_filename(cases, "expected.tsv", NULL);
    g_assert_true(g_file_get_contents(table, &text, NULL, NULL));
    g_auto(GStrv) rows = g_strsplit(g_strstrip(text), "\n", -1);
    for (char **row = rows + 1; *row; row++) {
        g_auto(GStrv) fields = g_strsplit(*row, "\t", -1);
        g_autofree char *path = g_build_filename(cases, fields[0], NULL);
        g_autoptr(MusterForce) force = test_force_load(library, path);
        g_test_message("%s", fields[0]);
        if (*fields[3])
            g_assert_cmpint(muster_force_totals(force).bv, ==, g_ascii_strtoll(fields[3], NULL, 10));
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/value/c3-in-each-edition", test_c3_in_each_edition);
    g_test_add_func("/value/companies", test_companies);
    g_test_add_func("/value/legal-networks", test_legal_networks);
    g_test_add_func("/value/link-targets", test_link_targets);
    g_test_add_func("/value/links-that-do-not-load", test_links_that_do_not_load);
    g_test_add_func("/value/peers", test_peers);
    g_test_add_func("/value/nova-needs-no-link", test_nova_needs_no_link);
    g_test_add_func("/value/tag", test_tag);
    g_test_add_func("/value/stores-count-before-skill", test_stores_count_before_skill);
    g_test_add_func("/value/land-air-meks-average-their-skills", test_land_air_meks_average_their_skills);
    g_test_add_func("/value/a-pilot-becomes-a-crew", test_a_pilot_becomes_a_crew);
    g_test_add_func("/value/published-lance", test_published_lance);
    g_test_add_func("/value/corpus-totals", test_corpus_totals);
    return g_test_run();
}
