#include "events.h"
#include "force/fixture.h"

#define JUMPER "<entity chassis='Stonechat' model='STC-2J'"
#define CLAN "<entity chassis='Ptarmigan' model='Prime'"
#define UNKNOWN "<entity chassis='Nothing' model='N-0'"
#define CREW(gunnery, piloting) "><pilot gunnery='" #gunnery "' piloting='" #piloting "'/></entity>\n"
#define USUAL CREW(4, 5)

/* The event's findings as "code:unit:line", with "?" after a note. Caller frees. */
static char *judge(MusterForce *force, const char *rules)
{
    g_autoptr(MusterEvent) event = event_of(rules);
    MusterExtraCheck extra = muster_event_extra_check(event);
    g_autoptr(MusterFindings) findings = muster_check_force(force, &extra);
    GString *text = g_string_new(NULL);
    for (int i = 0; i < muster_findings_count(findings); i++) {
        const MusterFinding *finding = muster_findings_get(findings, i);
        if (!g_str_has_prefix(finding->code, "event-"))
            continue;
        g_string_append_printf(text, "%s%s", text->len ? " " : "", finding->code + strlen("event-"));
        if (finding->unit != MUSTER_NO_UNIT)
            g_string_append_printf(text, ":%d:%d", finding->unit, finding->line);
        g_string_append(text, finding->severity == MUSTER_SEVERITY_NOTE ? "?" : "");
    }
    return g_string_free(text, FALSE);
}

static void test_each_rule_at_its_edge(void)
{
    static const struct {
        const char *units, *passes, *fails, *findings;
    } cases[] = {
        {HEAVY USUAL, "max-bv=1648", "max-bv=1647", "max-bv"},
        {HEAVY CREW(3, 4), "max-bv=2175", "max-bv=2174", "max-bv"},
        {HEAVY USUAL TANK USUAL, "min-units=2", "min-units=3", "min-units"},
        {HEAVY USUAL TANK USUAL, "max-units=2", "max-units=1", "max-units"},
        {HEAVY USUAL TANK USUAL, "types=mek,vehicle,Battle-Armor", "types=mek", "types:1:2"},
        {HEAVY USUAL TANK USUAL HEAVY USUAL, "one-per-chassis=no", "one-per-chassis=yes",
         "one-per-chassis:2:3"},
        {HEAVY USUAL MASTER USUAL, "max-year=3054", "max-year=3053", "max-year:1:2"},
        {HEAVY USUAL MASTER USUAL, "max-level=standard", "max-level=introductory", "max-level:1:2"},
        {HEAVY USUAL CLAN USUAL, "tech-base=clan,inner sphere", "tech-base=clan", "tech-base:0:1"},
        {HEAVY USUAL JUMPER USUAL, "max-jump=6", "max-jump=5", "max-jump:1:2"},
        {HEAVY USUAL MASTER USUAL, "max-pulse-weapons=2", "max-pulse-weapons=1", "max-pulse-weapons:1:2"},
        {HEAVY CREW(3, 2), "best-skill=2", "best-skill=3", "best-skill:0:1"},
        {HEAVY CREW(5, 6), "worst-skill=6", "worst-skill=5", "worst-skill:0:1"},
        {HEAVY CREW(3, 5) TANK CREW(5, 3), "max-skill-gap=2", "max-skill-gap=1",
         "max-skill-gap:0:1 max-skill-gap:1:2"},
        {PLATOON CREW(4, 8), "max-skill-gap=0\nworst-skill=4", "worst-skill=3", "worst-skill:0:1"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(MusterForce) force = list_of(cases[i].units);
        g_autofree char *passed = judge(force, cases[i].passes);
        g_autofree char *failed = judge(force, cases[i].fails);
        g_assert_cmpstr(passed, ==, "");
        g_assert_cmpstr(failed, ==, cases[i].findings);
    }
}

static void test_damage_is_not_a_light_load(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY USUAL HEAVY USUAL HEAVY USUAL HEAVY USUAL);
    test_force_set(force, 0, "shots.RT.11=1");
    test_force_set(force, 1, "armor.LT=1");
    test_force_set(force, 2, "hits=1");
    test_force_set(force, 3, "slot.LA.1=destroyed");
    g_autofree char *found = judge(force, "no-damage=true");
    g_assert_true(g_pattern_match_simple("no-damage:1:* no-damage:2:* no-damage:3:*", found));
}

static void test_unscored_is_no_fault(void)
{
    g_autoptr(MusterForce) force = list_of(HEAVY USUAL UNKNOWN CREW(4, 8));
    g_autofree char *found = judge(force, "max-bv=2000\nmax-year=3000\nmax-skill-gap=1\nmin-units=2");
    g_assert_cmpstr(found, ==, "unchecked? unchecked:1:2?");
    g_autofree char *over = judge(force, "max-bv=1000");
    g_assert_true(g_str_has_prefix(over, "max-bv "));
}

static void test_cap_follows_its_edition(void)
{
    g_autoptr(MusterForce) force = list_of(MASTER CREW(2, 3) SLAVE USUAL);
    g_assert_true(muster_force_link(force, 1, 0, NULL));
    int old = muster_force_totals(force).bv,
        core = muster_force_total_under(force, MUSTER_EDITION_CORE, NULL);
    g_assert_cmpint(core, >, old);
    g_autofree char *open = g_strdup_printf("max-bv=%d", old);
    g_autofree char *named = g_strdup_printf("max-bv=%d\nedition=core", old);
    g_autofree char *passed = judge(force, open);
    g_autofree char *failed = judge(force, named);
    g_assert_cmpstr(passed, ==, "");
    g_assert_cmpstr(failed, ==, "max-bv");
}

static void test_predicates_agree_with_findings(void)
{
    const char *rules =
        "types=mek,infantry\nmax-year=3052\nmax-jump=5\nmax-skill-gap=1\ntech-base=inner sphere";
    g_autoptr(MusterEvent) event = event_of(rules);
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(GPtrArray) entries = muster_library_search(library, "", 0);
    for (guint i = 0; i < entries->len; i++) {
        const MusterDesign *design = muster_library_load(library, entries->pdata[i], NULL);
        g_autoptr(MusterForce) force = muster_force_new_empty(library, MUSTER_EDITION_051);
        int unit = muster_force_add(force, design, MUSTER_NO_UNIT, NULL), piloting = 5 + (int)i % 2;
        g_assert_true(muster_force_set_skills(force, &unit, 1, MUSTER_EVERY_SEAT, 4, piloting, NULL));
        g_autofree char *found = judge(force, rules);
        bool allowed = muster_event_allows_design(event, design);
        g_assert_cmpint(allowed && muster_event_allows_skills(event, design, 4, piloting), ==, !*found);
        g_assert_true(!allowed || muster_event_may_allow_entry(event, entries->pdata[i]));
        g_assert_true(muster_event_allows_design(NULL, design));
    }
}

static void test_a_record_enters_its_survivors(void)
{
    g_autoptr(MusterLibrary) library = test_open_samples();
    g_autoptr(MusterForce) force =
        test_force_new(library, "<record><survivors>" HEAVY USUAL
                                "</survivors><salvage>" TANK USUAL UNKNOWN USUAL "</salvage></record>");
    g_autofree char *passed = judge(force, "max-bv=1648\nmax-units=1\ntypes=mek");
    g_autofree char *failed = judge(force, "max-bv=1647\nmin-units=2");

    g_assert_cmpstr(passed, ==, "");
    g_assert_cmpstr(failed, ==, "min-units max-bv");
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/event/each-rule", test_each_rule_at_its_edge);
    g_test_add_func("/event/damage", test_damage_is_not_a_light_load);
    g_test_add_func("/event/unscored", test_unscored_is_no_fault);
    g_test_add_func("/event/edition", test_cap_follows_its_edition);
    g_test_add_func("/event/predicates", test_predicates_agree_with_findings);
    g_test_add_func("/event/record", test_a_record_enters_its_survivors);
    return g_test_run();
}
