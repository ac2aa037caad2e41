#include "mcp/schema.h"
#include "requests.h"
#include "support/engine/installs.h"
#include "support/support.h"

#include <glib/gstdio.h>

#define DUNLIN "{'name':'Dunlin DNL-1A'}"

/* The run's JSON is the tool's answer. */
static TestRun *ask_server(McpServer *server, const char *tool, const char *arguments)
{
    g_autoptr(TestRun) reply = test_mcp_call(server, tool, arguments);
    TestRun *run = test_run_new(g_strdup(test_run_text(reply, "result/content/0/text")));
    run->status = json_node_get_boolean(test_run_node(reply, "result/isError"));
    if (run->status == 0)
        g_assert_true(
            json_node_equal(test_run_node(run, ""), test_run_node(reply, "result/structuredContent")));
    return run;
}

static TestRun *ask(const char *tool, const char *format, ...) G_GNUC_PRINTF(2, 3);

static TestRun *ask(const char *tool, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *arguments = g_strdup_vprintf(format, values);
    va_end(values);
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    return ask_server(server, tool, arguments);
}

static gboolean has(TestRun *run, const char *member)
{
    return json_object_has_member(json_node_get_object(test_run_node(run, "")), member);
}

static void assert_same(TestRun *ours, const char *our_path, TestRun *theirs, const char *their_path)
{
    g_autofree char *text = json_to_string(test_run_node(ours, our_path), FALSE);
    g_autofree char *expected = json_to_string(test_run_node(theirs, their_path), FALSE);
    g_assert_cmpstr(text, ==, expected);
}

static void test_every_field_is_a_parameter(void)
{
    g_autoptr(JsonObject) schema = mcp_tool_schema(&search_units_tool);
    for (guint i = 0; muster_field_at(i); i++) {
        g_autofree char *name = mcp_dup_field_name(muster_field_at(i));
        g_assert_true(json_object_has_member(json_object_get_object_member(schema, "properties"), name));
    }
}

static void test_search(void)
{
    g_autoptr(TestRun) cli =
        test_cli("search", "--type=mek", "--armor-pct=50:", "--sort=-bv", "--json", NULL);
    g_autoptr(TestRun) all = ask("search_units", "{'type':['mek'],'armor_pct':'50:','sort':'-bv'}");
    assert_same(all, "designs", cli, "");
    g_assert_false(has(all, "next_offset"));

    g_autoptr(TestRun) page = ask(
        "search_units", "{'type':'mek','armor_pct':'50:','sort':'-bv','offset':1,'limit':2.0,'tons':null}");
    g_assert_cmpuint(test_run_length(page, "designs"), ==, 2);
    g_assert_cmpint(test_run_int(page, "matches"), ==, test_run_length(cli, ""));
    g_assert_cmpint(test_run_int(page, "next_offset"), ==, 3);
    assert_same(page, "designs/0", cli, "1");

    g_autoptr(TestRun) past_the_end = ask("search_units", "{'text':'dunlin','offset':9}");
    g_assert_cmpint(test_run_int(past_the_end, "matches"), ==, 1);
    g_assert_cmpuint(test_run_length(past_the_end, "designs"), ==, 0);
}

static void test_get_unit(void)
{
    g_autoptr(TestRun) cli = test_cli("show", "Dunlin DNL-1A", "--rules=core", "--json", NULL);
    g_autoptr(TestRun) full = ask("get_unit", "{'name':'dunlin dnl-1a','working':true,'rules':'core'}");
    assert_same(full, "", cli, "");
    g_autoptr(TestRun) brief = ask("get_unit", DUNLIN);
    g_assert_false(has(brief, "working"));
}

static void test_facets(void)
{
    g_autoptr(TestRun) cli = test_cli("facets", "type", "tons", "--json", NULL);
    g_autoptr(TestRun) chosen = ask("list_facets", "{'fields':['type','tons']}");
    assert_same(chosen, "facets", cli, "");
    g_autoptr(TestRun) brief = ask("list_facets", "{'limit':2}");
    g_assert_cmpuint(test_run_length(brief, "facets/type"), ==, 2);
    g_assert_cmpint(test_run_int(brief, "words_left_out/type"), ==, test_run_length(cli, "type") - 2);
}

static void test_follows_the_install(void)
{
    g_autofree char *root = test_scratch_path("install"), *moved = test_scratch_path("moved");
    test_install_write_mek("install/data/mekfiles/a.mtf", "Auk", "A");
    g_autoptr(McpServer) server = mcp_server_new(root, NULL);
    g_autoptr(TestRun) first = ask_server(server, "list_facets", "{}");
    g_assert_cmpint(test_run_int(first, "install/designs"), ==, 1);

    test_install_write_mek("install/data/mekfiles/b.mtf", "Auk", "B");
    g_autoptr(TestRun) grown = ask_server(server, "list_facets", "{}");
    g_assert_cmpint(test_run_int(grown, "install/designs"), ==, 2);
    g_assert_false(json_node_get_boolean(test_run_node(grown, "install/stale")));

    g_assert_no_errno(g_rename(root, moved));
    g_autoptr(TestRun) gone = ask_server(server, "list_facets", "{}");
    g_assert_cmpint(test_run_int(gone, "install/designs"), ==, 2);
    g_assert_true(json_node_get_boolean(test_run_node(gone, "install/stale")));
}

static void test_random(void)
{
    g_autoptr(TestRun) first = ask("random_unit", "{'type':'mek','count':100}");
    guint count = test_run_length(first, "designs");
    g_assert_cmpint(count, ==, test_run_int(first, "matches"));
    g_autoptr(TestRun) again = ask("random_unit", "{'type':'mek','count':100,'seed':%" G_GINT64_FORMAT "}",
                                   test_run_int(first, "seed"));
    assert_same(again, "", first, "");

    g_autoptr(TestRun) cli = test_cli("random", "--type=mek", "--count=3", "--seed=7", "--json", NULL);
    g_autoptr(TestRun) seeded = ask("random_unit", "{'type':'mek','count':3,'seed':7}");
    assert_same(seeded, "", cli, "");

    g_autoptr(TestRun) one = ask("random_unit", "{'seed':1}"), other = ask("random_unit", "{'seed':2}");
    g_assert_cmpuint(test_run_length(one, "designs"), ==, 1);
    g_assert_cmpstr(test_run_text(one, "designs/0/file"), !=, test_run_text(other, "designs/0/file"));
}

static void test_force_by_path(void)
{
    g_autofree char *path = test_source_path("data/sample/sample-force.mul");
    g_autoptr(TestRun) cli = test_cli("force", path, "--json", NULL);
    g_autoptr(TestRun) whole = ask("force_value", "{'path':'%s'}", path);
    assert_same(whole, "units", cli, "units");
    g_autoptr(TestRun) page = ask("force_value", "{'path':'%s','offset':2,'limit':1}", path);
    assert_same(page, "total", cli, "total");
    assert_same(page, "units/0", cli, "units/2");
    g_assert_cmpint(test_run_int(page, "unit_count"), ==, test_run_length(cli, "units"));
}

static void test_force_by_units_and_text(void)
{
    g_autofree char *path = test_scratch_path("new.mul");
    g_autoptr(TestRun) cli = test_cli("edit", "--new", "--add", "Dunlin DNL-1A", "--set", "gunnery=0",
                                      "--set", "armor.LT=1", "--output", path, "--json", NULL);
    g_autoptr(TestRun) units =
        ask("force_value", "{'units':[{'name':'Dunlin DNL-1A','gunnery':0,'set':['armor.LT=1']}]}");
    assert_same(units, "units", cli, "units");

    g_autoptr(TestRun) named = ask("force_value", "{'units':['Dunlin DNL-1A']}");
    assert_same(named, "total", cli, "units/0/bv_fresh");

    g_autoptr(TestRun) text = ask("force_value", "{'mul':'<?xml version=`1.0` encoding=`ISO-8859-1`?><unit>"
                                                 "<entity chassis=`Dunlin` model=`DNL-1A`><pilot name=`Zoë` "
                                                 "gunnery=`4` piloting=`5`/></entity></unit>'}");
    assert_same(text, "units/0/bv_fresh", cli, "units/0/bv_fresh");
    g_assert_cmpstr(test_run_text(text, "units/0/name"), ==, "Zoë");
}

static void test_check(void)
{
    const char *list = "<unit><entity chassis='Dunlin' model='DNL-1A'><pilot name='A & B' gunnery='4' "
                       "piloting='5'/></entity></unit>";
    g_autofree char *path = test_scratch_file("list.mul", list);
    g_autoptr(TestRun) cli = test_cli("check", path, "--json", NULL);
    g_autoptr(TestRun) checked = ask("check_force", "{'path':'%s'}", path);
    assert_same(checked, "findings", cli, "0/findings");
    assert_same(checked, "summary", cli, "0/summary");
    g_assert_false(json_node_get_boolean(test_run_node(checked, "passes")));

    g_autoptr(TestRun) fixed = ask("check_force", "{'path':'%s','fix':true}", path);
    g_assert_cmpint(test_run_int(fixed, "fixed"), >, 0);
    g_assert_nonnull(strstr(test_run_text(fixed, "mul"), "A &amp; B"));
    g_autofree char *on_disk = test_read_file(path);
    g_assert_cmpstr(on_disk, ==, list);

    g_autoptr(TestRun) broken = ask("check_force", "{'mul':'<unit><entity'}");
    g_assert_cmpstr(test_run_text(broken, "findings/0/code"), ==, "file-cut-short");

    g_autoptr(TestRun) judged =
        ask("check_force", "{'units':[" DUNLIN "],'event':'[Event]\\nmax-bv=100\\nedition=core'}");
    g_assert_false(json_node_get_boolean(test_run_node(judged, "passes")));
    g_assert_cmpstr(test_run_text(judged, "rules"), ==, "core");
}

static void test_repairs(void)
{
    g_autofree char *path = test_source_path("data/sample/sample-result.mul");
    g_autoptr(TestRun) cli = test_cli("repairs", path, "--json", NULL);
    g_autoptr(TestRun) best = test_cli("repairs", path, "--best=200", "--json", NULL);
    g_autoptr(TestRun) listed = ask("repair_list", "{'path':'%s','best':200}", path);
    assert_same(listed, "units", cli, "units");
    assert_same(listed, "totals", cli, "totals");
    assert_same(listed, "best", best, "best");
    assert_same(listed, "best/repairs", best, "chosen");
}

static void test_formations(void)
{
    g_autoptr(TestRun) types = test_cli("formations", "--json", NULL);
    g_autoptr(TestRun) listed = ask("list_formations", "{}"),
                       one = ask("list_formations", "{'formation':'Recon'}");
    assert_same(listed, "formations", types, "");
    g_assert_cmpuint(test_run_length(one, "formations"), ==, 1);

    g_autofree char *path = test_source_path("data/sample/sample-force.mul");
    g_autoptr(TestRun) cli = test_cli("formations", path, "--formation=assault", "--limit=5", "--json", NULL);
    g_autoptr(TestRun) judged = ask("validate_formation", "{'path':'%s','formation':'assault'}", path);
    assert_same(judged, "lances", cli, "lances");
    g_autoptr(TestRun) survey = ask("validate_formation", "{'path':'%s','offset':1,'limit':1}", path);
    assert_same(survey, "lances/0/meets", cli, "lances/1/meets");
    g_assert_cmpuint(test_run_length(survey, "lances/0/formations"), ==,
                     test_run_length(cli, "lances/1/meets") + 3);
}

static void test_generate(void)
{
    g_autofree char *output = test_scratch_path("generated.mul");
    g_autoptr(TestRun) cli = test_cli("generate", "--bv=4000:6000", "--units=4", "--tons=30:", "--spread=1",
                                      "--seed=5", "--output", output, "--json", NULL);
    g_autoptr(TestRun) made =
        ask("generate_force",
            "{'min_bv':4000,'max_bv':6000,'min_units':4,'max_units':4,'tons':'30:','spread':1,'seed':5}");
    assert_same(made, "units", cli, "units");

    g_autofree char *path = test_scratch_file("returned.mul", test_run_text(made, "mul"));
    g_autoptr(TestRun) valued = test_cli("force", path, "--json", NULL);
    assert_same(made, "total", valued, "total");

    g_autoptr(TestRun) again = ask("generate_force", "{'path':'%s','max_units':4,'reroll':1,'seed':5}", path);
    assert_same(again, "units/0/name", made, "units/0/name");
    g_assert_cmpstr(test_run_text(again, "units/1/name"), !=, test_run_text(made, "units/1/name"));
    g_autofree char *on_disk = test_read_file(path);
    g_assert_cmpstr(on_disk, ==, test_run_text(made, "mul"));
}

static void test_failures_name_their_cause(void)
{
    g_autofree char *long_name = g_strnfill(5000, 'a');
    g_autofree char *long_arguments = g_strdup_printf("{'name':'%s'}", long_name);
    g_autofree char *folder = g_strdup_printf("{'path':'%s'}", g_test_get_dir(G_TEST_DIST));
    const char *const cases[][3] = {
        {"get_unit", "{}", "“name” is missing"},
        {"get_unit", "{'name':'Dunlim DNL-1A'}", "Dunlin DNL-1A"},
        {"get_unit", "{'name':{}}", "takes text"},
        {"get_unit", long_arguments, "4096 bytes"},
        {"get_unit", "{'name':'x','working':'yes'}", "true or false"},
        {"search_units", "{'weight':50}", "tons"},
        {"search_units", "{'type':'mech suit'}", "mek"},
        {"search_units", "{'limit':0}", "from 1 to 1000"},
        {"search_units", "{'rules':'1985'}", "0.51, tw, core"},
        {"list_facets", "{'fields':['tns']}", "tns"},
        {"random_unit", "{'tons':9999}", "No design matches"},
        {"force_value", "{}", "just one of"},
        {"force_value", "{'mul':'','units':[]}", "just one of"},
        {"force_value", "{'mul':'<unit>\\n<a & b'}", "line 2"},
        {"force_value", "{'path':'absent.mul'}", "absent.mul"},
        {"force_value", "{'path':'~/absent.mul'}", g_get_home_dir()},
        {"force_value", "{'units':[7]}", "takes an object"},
        {"force_value", "{'units':[{'name':'Dunlin DNL-1A','set':'gunery=3'}]}", "gunnery"},
        {"force_value", folder, "not a plain file"},
        {"force_value", "{'units':[" DUNLIN ",{'name':'x','gunnery':9}]}", "units[1]: “gunnery”"},
        {"force_value", "{'units':[{'name':'Dunlin DNL-1A','set':'armor'}]}", "KEY=VALUE"},
        {"check_force", "{'units':[],'event':'max-bv'}", "[Event]"},
        {"repair_list", "{'units':[" DUNLIN "],'salvage':[0]}", "not a salvaged machine"},
        {"list_formations", "{'formation':'picnic'}", "picnic"},
        {"validate_formation", "{'units':[]}", "no lance"},
        {"generate_force", "{}", "how large"},
        {"generate_force", "{'max_bv':5}", "5"},
        {"generate_force", "{'max_bv':5000,'bv':'1:2'}", "unit_bv"},
        {"generate_force", "{'max_bv':5000,'faction':'Nobody','year':3050}", "Nobody"},
        {"generate_force", "{'max_bv':5000,'reroll':[3]}", "number 3"},
    };
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run = ask_server(server, cases[i][0], cases[i][1]);
        test_run_expect(run, 1);
        if (!strstr(run->out, cases[i][2]))
            g_error("no “%s” in: %s", cases[i][2], run->out);
    }
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mcp/every-field-is-a-parameter", test_every_field_is_a_parameter);
    g_test_add_func("/mcp/search", test_search);
    g_test_add_func("/mcp/get-unit", test_get_unit);
    g_test_add_func("/mcp/facets", test_facets);
    g_test_add_func("/mcp/follows-the-install", test_follows_the_install);
    g_test_add_func("/mcp/random", test_random);
    g_test_add_func("/mcp/force-by-path", test_force_by_path);
    g_test_add_func("/mcp/force-by-units-and-text", test_force_by_units_and_text);
    g_test_add_func("/mcp/check", test_check);
    g_test_add_func("/mcp/repairs", test_repairs);
    g_test_add_func("/mcp/formations", test_formations);
    g_test_add_func("/mcp/generate", test_generate);
    g_test_add_func("/mcp/failures", test_failures_name_their_cause);
    return g_test_run();
}
