/* Each tool, from the request's text to the reply's, on a server that has its library open. */
#include "mcp/tool.h"
#include "requests.h"
#include "support/benchmark.h"
#include "support/engine/forces.h"
#include "support/engine/large-inputs.h"
#include "support/support.h"

#define COMPANY_COLUMN 1

typedef struct {
    const char *tool, *arguments;
    TestListFlags list;
} Question;

static const Question about_a_force[] = {
    {"force_value", ""},
    {"check_force", "", TEST_LIST_FAULTY},
    {"check_force", ",'fix':true", TEST_LIST_FAULTY},
    {"repair_list", "", TEST_LIST_RECORD},
    {"repair_list", ",'best':1000", TEST_LIST_RECORD},
    {"validate_formation", ""},
    {"validate_formation", ",'formation':'assault'"},
    {"generate_force", ",'reroll':0,'min_bv':0,'seed':1"},
};

static const Question about_the_library[] = {
    {"search_units", "{'text':'atlas'}"},
    {"search_units", "{'type':'mek','tons':'50:75','equipment':'PPC'}"},
    {"get_unit", "{'name':'Atlas AS7-D','working':true}"},
    {"list_facets", "{}"},
    {"random_unit", "{'type':'mek'}"},
    {"list_formations", "{}"},
    {"generate_force", "{'max_bv':18000,'min_units':12,'max_units':12,'faction':'FS','year':3050,'seed':1}"},
    {"generate_force", "{'min_units':4,'max_units':4,'repeat_chassis':true,'seed':1}"},
    {"generate_force", "{'min_units':36,'max_units':36,'repeat_chassis':true,'seed':1}"},
    {"generate_force", "{'min_units':500,'max_units':500,'repeat_chassis':true,'seed':1}"},

};

typedef struct {
    McpServer *server;
    const char *tool, *arguments;
} Request;

static void call(gpointer data)
{
    const Request *request = data;
    g_autoptr(TestRun) run = test_mcp_call(request->server, request->tool, request->arguments);
    if (!strstr(run->out, "\"isError\":false"))
        g_error("%s failed: %s", request->tool, run->out);
}

static void print_cell(McpServer *server, const char *tool, const char *arguments)
{
    Request request = {server, tool, arguments};
    call(&request);
    g_print("%12.1f", 1e3 * benchmark_briefly(call, &request));
}

static void print_force_cell(McpServer *server, MusterLibrary *library, const Question *question, int units)
{
    g_autofree char *path = test_large_list_file(library, units, question->list);
    g_autofree char *arguments = g_strdup_printf("{'path':'%s'%s}", path, question->arguments);
    print_cell(server, question->tool, arguments);
}

static bool asks(const Question *questions, gsize count, const McpTool *tool)
{
    for (gsize i = 0; i < count; i++) {
        if (g_str_equal(questions[i].tool, tool->name))
            return true;
    }
    return false;
}

static void assert_every_tool_is_timed(void)
{
    const McpTool *tool = NULL;

    for (guint i = 0; (tool = mcp_tool_at(i)); i++) {
        if (tool->takes_force ? !asks(about_a_force, G_N_ELEMENTS(about_a_force), tool)
                              : !asks(about_the_library, G_N_ELEMENTS(about_the_library), tool))
            g_error("the tool “%s” is not timed", tool->name);
    }
}

static void measure(gconstpointer install)
{
    static const int sizes[] = TEST_LIST_SIZES;
    g_autoptr(MusterLibrary) library = test_open_corpus_library();
    g_autofree char *tenfold = test_tenfold_install(install);
    g_autoptr(McpServer) server = mcp_server_new(install, NULL);
    g_autoptr(McpServer) tenfold_server = mcp_server_new(tenfold, NULL);

    assert_every_tool_is_timed();
    g_print("%-50s%12s%12s%12s%12s%12s", "Milliseconds", "4 units", "36", "1,000", "10,000", "36, tenfold");
    for (gsize i = 0; i < G_N_ELEMENTS(about_a_force); i++) {
        const Question *question = &about_a_force[i];
        g_print("\n%-19s%-31.31s", question->tool, question->arguments + strspn(question->arguments, ","));
        for (int size = 0; size < TEST_LIST_SIZE_COUNT; size++)
            print_force_cell(server, library, question, sizes[size]);
        print_force_cell(tenfold_server, library, question, sizes[COMPANY_COLUMN]);
    }
    g_print("\n\n%-50s%12s%12s", "Milliseconds", "library", "tenfold");
    for (gsize i = 0; i < G_N_ELEMENTS(about_the_library); i++) {
        const Question *question = &about_the_library[i];
        g_print("\n%-19s%-31.31s", question->tool, question->arguments);
        print_cell(server, question->tool, question->arguments);
        print_cell(tenfold_server, question->tool, question->arguments);
    }
    g_print("\n");
}

/* Run as a test, for its private folders. */
int main(int argc, char **argv)
{
    g_autofree char *install = benchmark_corpus_path("installs/0.50");

    test_init(&argc, &argv);
    g_test_add_data_func("/mcp", install, measure);
    return g_test_run();
}
