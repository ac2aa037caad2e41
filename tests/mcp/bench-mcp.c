/* Each tool, from the request's text to the reply's, on a server that has its library open. */
#include "requests.h"
#include "support/benchmark.h"

#define ROUNDS 9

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

static void measure(McpServer *server, const char *tool, const char *what, const char *arguments)
{
    g_autofree char *work = g_strdup_printf("MCP %s, %s", tool, what);
    benchmark_report(work, benchmark_median(call, &(Request){server, tool, arguments}, ROUNDS), 0);
}

static void measure_force_tools(McpServer *server, int size)
{
    g_autofree char *name = g_strdup_printf("reference/force-%d.mul", size),
                    *path = benchmark_corpus_path(name);
    g_autofree char *arguments = g_strdup_printf("{'path':'%s'}", path);
    g_autofree char *what = g_strdup_printf("%d units", size);
    measure(server, "force_value", what, arguments);
    measure(server, "check_force", what, arguments);
    measure(server, "repair_list", what, arguments);
}

int main(void)
{
    g_autofree char *root = benchmark_corpus_path("installs/0.50");
    g_autoptr(McpServer) server = mcp_server_new(root, NULL);
    measure(server, "search_units", "by name", "{'text':'atlas'}");
    measure(server, "search_units", "three filters", "{'type':'mek','tons':'50:75','equipment':'PPC'}");
    measure(server, "get_unit", "with its working", "{'name':'Atlas AS7-D','working':true}");
    measure(server, "list_facets", "every field", "{}");
    measure(server, "random_unit", "a Mek", "{'type':'mek'}");
    measure(server, "list_formations", "all", "{}");
    measure(server, "validate_formation", "with suggestions",
            "{'formation':'assault','units':[{'name':'Atlas AS7-D'},{'name':'Awesome "
            "AWS-8Q'},{'name':'Locust LCT-1V'}]}");
    measure(server, "generate_force", "a company",
            "{'max_bv':18000,'min_units':12,'max_units':12,'faction':'FS','year':3050,'seed':1}");
    measure_force_tools(server, 12);
    measure_force_tools(server, 1000);
    return 0;
}
