#include "events.h"
#include "support/support.h"

static void get_values(const MusterEvent *event, int *values)
{
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++)
        values[rule] = muster_event_get(event, rule);
}

static void test_reads_what_people_type(void)
{
    g_autoptr(MusterEvent) event =
        parse_event("\xEF\xBB\xBF# Bring dice\r\n\r\n [event] \r\nName = A\\B #1 \r\n"
                    "\tMAX-BV = 6000 \r\ntypes=Mek; battle armour;\r\nmax-jump=0\r\n"
                    "max-year=\r\nno-damage=No\r\nedition=Core",
                    NULL);
    g_assert_cmpstr(muster_event_name(event), ==, "A\\B #1");
    g_assert_cmpint(muster_event_edition(event, MUSTER_EDITION_051), ==, MUSTER_EDITION_CORE);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_MAX_BV), ==, 6000);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_TYPES), ==,
                    1 << MUSTER_FAMILY_MEK | 1 << MUSTER_FAMILY_BATTLE_ARMOR);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_MAX_JUMP), ==, 0);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_MAX_YEAR), ==, MUSTER_EVENT_ANY);
    g_assert_cmpint(muster_event_get(event, MUSTER_EVENT_NO_DAMAGE), ==, MUSTER_EVENT_ANY);
}

static void test_errors_name_line_and_cause(void)
{
    static const char *const cases[][2] = {
        {"", "line 1: event rules must begin"},
        {"# x\nmax-bv=1\n", "line 2: event rules must begin"},
        {"[Event]\n\nmax-bw=1\n", "line 3: unknown key “max-bw”"},
        {"[Event]\nmax-bv=6,000\n", "line 2: max-bv cannot be “6,000”"},
        {"[Event]\nmax-bv=0\n", "line 2: max-bv cannot be “0”"},
        {"[Event]\ntypes=mek, tank\n", "line 2: types cannot be “tank”; it takes mek, vehicle"},
        {"[Event]\ntypes=,\n", "line 2: types cannot be"},
        {"[Event]\nno-damage=maybe\n", "line 2: no-damage cannot be “maybe”"},
        {"[Event]\nmax-bv=1\nmax-bv=2\n", "line 3: max-bv is already set on line 2"},
        {"[Event]\nmin-units=7\nmax-units=6\n", "line 3: the fewest units (7)"},
        {"[Event]\nworst-skill=2\nbest-skill=5\n", "line 2: the best skill (5)"},
        {"[Event]\nmax-bv 6000\n", "line 2: expected key=value"},
        {"[Event]\n[Other]\n", "line 2: expected key=value"},
        {"[Event]\nname=Caf\xE9\n", "line 2: this is not UTF-8"},
        {"[Event]\nnovelty=1\nformat=2\n", "line 3: these rules are in format 2, which needs a newer"},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(parse_event(cases[i][0], &error));
        g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_MALFORMED);
        g_autofree char *start = g_strconcat("open.muster-event, ", cases[i][1], NULL);
        if (!g_str_has_prefix(error->message, start))
            g_error("“%s” does not begin “%s”", error->message, start);
    }
}

static void test_edit_keeps_other_lines(void)
{
    g_autoptr(MusterEvent) event =
        parse_event("\xEF\xBB\xBF# Top\r\n[Event]\r\n# The cap\r\nmax-bv=5000\r\n\r\n# The "
                    "era\r\nmax-year=3025\r\ntypes = Mek\r\n",
                    NULL);
    int values[MUSTER_EVENT_RULE_COUNT];
    get_values(event, values);
    values[MUSTER_EVENT_MAX_BV] = 6000;
    values[MUSTER_EVENT_MAX_YEAR] = MUSTER_EVENT_ANY;
    g_autoptr(MusterEvent) edited = muster_event_edit(event, "Two\nmax-jump=1", values, NULL);
    g_assert_cmpstr(
        muster_event_text(edited), ==,
        "\xEF\xBB\xBF# Top\r\n[Event]\r\n# The cap\r\nmax-bv=6000\r\n\r\n# The era\r\ntypes = Mek\r\n"
        "name=Two max-jump=1\r\n");
}

static void test_every_value_round_trips(void)
{
    g_autoptr(MusterEvent) blank = muster_event_new();
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        MusterEventRuleInfo info = muster_event_rule_info(rule);
        const int trials[] = {info.min, info.usual, info.max, info.max + 1};
        for (gsize i = 0; i < G_N_ELEMENTS(trials); i++) {
            int values[MUSTER_EVENT_RULE_COUNT];
            get_values(blank, values);
            values[rule] = trials[i];
            g_autoptr(MusterEvent) event = muster_event_edit(blank, "", values, NULL);
            if (trials[i] > info.max)
                g_assert_null(event);
            else
                g_assert_cmpint(muster_event_get(event, rule), ==, trials[i]);
        }
    }
}

static void test_refuses_a_huge_file(void)
{
    g_autofree char *text = g_strnfill(MUSTER_MAX_EVENT_BYTES + 1, '#');
    g_autofree char *path = test_scratch_file("huge.muster-event", text);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_assert_null(muster_event_load(file, &error));
    g_assert_error(error, MUSTER_ERROR, MUSTER_ERROR_LIMIT);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/event/reads-what-people-type", test_reads_what_people_type);
    g_test_add_func("/event/errors", test_errors_name_line_and_cause);
    g_test_add_func("/event/edit-keeps-other-lines", test_edit_keeps_other_lines);
    g_test_add_func("/event/round-trip", test_every_value_round_trips);
    g_test_add_func("/event/huge", test_refuses_a_huge_file);
    return g_test_run();
}
