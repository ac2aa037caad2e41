#include "requests.h"
#include "support/footprint.h"
#include "support/support.h"

#define PING "{'jsonrpc':'2.0','id':7,'method':'ping'}"
#define LIST_TOOLS "{'jsonrpc':'2.0','id':7,'method':'tools/list'}"
/* An assistant carries the list in every request that it makes of its model. */
#define MOST_LISTED_BYTES (34 * 1024UL)

static void test_versions(void)
{
    const struct {
        const char *asked, *agreed;
        gboolean structured;
    } cases[] = {
        {"2024-11-05", "2024-11-05", FALSE}, {"2025-03-26", "2025-03-26", FALSE},
        {"2025-06-18", "2025-06-18", TRUE},  {"2025-11-25", "2025-11-25", TRUE},
        {"2999-01-01", "2025-11-25", TRUE},
    };
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
        g_autofree char *request = g_strdup_printf(
            "{'jsonrpc':'2.0','id':'a','method':'initialize','params':{'protocolVersion':'%s'}}",
            cases[i].asked);
        g_autoptr(TestRun) greeting = test_mcp_send(server, request);
        g_assert_cmpstr(test_run_text(greeting, "id"), ==, "a");
        g_assert_cmpstr(test_run_text(greeting, "result/protocolVersion"), ==, cases[i].agreed);
        g_autoptr(TestRun) call = test_mcp_call(server, "search_units", "{}");
        g_assert_cmpint(strstr(call->out, "structuredContent") != NULL, ==, cases[i].structured);
        g_autoptr(TestRun) list = test_mcp_send(server, LIST_TOOLS);
        g_assert_cmpint(strstr(list->out, "outputSchema") != NULL, ==, cases[i].structured);
        g_assert_cmpuint(strlen(list->out), <, MOST_LISTED_BYTES);
    }
}

static void test_faulty_messages(void)
{
    const struct {
        const char *message;
        int code;
    } cases[] = {
        {"", -32700},
        {"ping", -32700},
        {"{'jsonrpc':'2.0','id':1,", -32700},
        {"{'a':}", -32700},
        {"{'a':'open", -32700},
        {"{'a':'\xff'}", -32700},
        {"{'a':'\\ud83d\\u0041'}", -32700},
        {"{'a':'\\ude00'}", -32700},
        {"{'a':'\\u0000'}", -32700},
        {"{`a`:1}", -32700},
        {"{/* */}", -32700},
        {PING PING, -32700},
        {"{}", -32600},
        {"[]", -32600},
        {"{'id':1,'method':'ping'}", -32600},
        {"{'jsonrpc':'2.0','id':null,'method':'ping'}", -32600},
        {"{'jsonrpc':'2.0','id':1,'method':7}", -32600},
        {"{'jsonrpc':'2.0','id':1,'method':'resources/list'}", -32601},
        {"{'jsonrpc':'2.0','id':1,'method':'initialize'}", -32602},
        {"{'jsonrpc':'2.0','id':1,'method':'tools/call','params':[]}", -32602},
        {"{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'fly'}}", -32602},
        {"{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'get_unit','arguments':1}}", -32602},
    };
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(TestRun) run = test_mcp_send(server, cases[i].message);
        g_assert_cmpint(test_run_int(run, "error/code"), ==, cases[i].code);
    }
}

static void test_limits(void)
{
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    g_autofree char *deep = g_strnfill(1000000, '[');
    g_autoptr(GString) wide = g_string_new("[");
    for (int i = 0; i < 300000; i++)
        g_string_append(wide, "0,");
    g_autoptr(TestRun) too_deep = test_mcp_send(server, deep), too_wide = test_mcp_send(server, wide->str);
    g_assert_nonnull(strstr(test_run_text(too_deep, "error/message"), "levels deep"));
    g_assert_nonnull(strstr(test_run_text(too_wide, "error/message"), "values at most"));
}

static void test_notifications_and_batches(void)
{
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    const char *const unanswered[] = {"{'jsonrpc':'2.0','method':'notifications/initialized'}",
                                      "[{'jsonrpc':'2.0','method':'unknown'}]",
                                      "{'jsonrpc':'2.0','id':1,'result':{}}"};
    for (gsize i = 0; i < G_N_ELEMENTS(unanswered); i++) {
        g_autoptr(TestRun) run = test_mcp_send(server, unanswered[i]);
        g_assert_null(run->out);
    }
    g_autoptr(TestRun) batch = test_mcp_send(server, "[" PING ",{'jsonrpc':'2.0','method':'unknown'},3]");
    g_assert_cmpuint(test_run_length(batch, ""), ==, 2);
    g_assert_cmpint(test_run_int(batch, "0/id"), ==, 7);
    g_assert_cmpint(test_run_int(batch, "1/error/code"), ==, -32600);
}

static void test_text_survives(void)
{
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    g_autoptr(TestRun) run =
        test_mcp_send(server, "{'jsonrpc':'2.0','id':'\\ud83d\\ude00\\n\\u001f\\\\u','method':'ping'}");
    g_assert_null(strpbrk(run->out, "\n\x1f"));
    g_assert_cmpstr(test_run_text(run, "id"), ==, "😀\n\x1f\\u");
}

static void test_stream_goes_on_after_an_oversized_line(void)
{
    g_autofree char *ping = g_strdelimit(g_strdup(PING), "'", '"');
    g_autofree char *oversized = g_strnfill(MCP_MAX_MESSAGE_BYTES + 10, 'x');
    g_autofree char *requests = g_strconcat(ping, "\r\n\r\n", oversized, "\n", ping, NULL);
    g_autofree char *replies = NULL;
    size_t size = 0;
    FILE *input = fmemopen(requests, strlen(requests), "r"), *output = open_memstream(&replies, &size);
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    mcp_server_serve(server, input, output);
    fclose(input);
    fclose(output);

    g_auto(GStrv) lines = g_strsplit(replies, "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 4);
    g_assert_cmpstr(lines[0], ==, "{\"jsonrpc\":\"2.0\",\"id\":7,\"result\":{}}");
    g_assert_nonnull(strstr(lines[1], "32 MiB"));
    g_assert_cmpstr(lines[2], ==, lines[0]);
}

static void test_missing_install_is_a_tool_error(void)
{
    g_autofree char *root = test_scratch_path("absent");
    g_autoptr(McpServer) server = mcp_server_new(root, NULL);
    g_autoptr(TestRun) run = test_mcp_call(server, "search_units", "null");
    g_assert_true(json_node_get_boolean(test_run_node(run, "result/isError")));
    g_assert_nonnull(strstr(test_run_text(run, "result/content/0/text"), "absent"));
}

static void call_every_tool(McpServer *server, const char *force, int rounds)
{
    const char *const calls[][2] = {
        {"search_units", "{'text':'a','type':'mek','sort':'-bv','limit':2}"},
        {"get_unit", "{'name':'Dunlin DNL-1A'}"},
        {"get_unit", "{'name':'Dodo'}"},
        {"list_facets", "{'fields':['role','tag']}"},
        {"random_unit", "{}"},
        {"force_value", force},
        {"force_value", "{'mul':'<unit><a & b'}"},
        {"check_force", "{'units':['Dunlin DNL-1A'],'event':'[Event]\\nmax-bv=100','fix':true}"},
        {"repair_list", force},
        {"list_formations", "{'formation':'recon'}"},
        {"validate_formation", "{'units':['Dunlin DNL-1A'],'formation':'recon'}"},
        {"generate_force", "{'max_units':2,'seed':1}"},
    };
    for (int round = 0; round < rounds; round++) {
        for (gsize i = 0; i < G_N_ELEMENTS(calls); i++)
            test_run_free(test_mcp_call(server, calls[i][0], calls[i][1]));
    }
    test_run_free(test_mcp_send(server, LIST_TOOLS));
}

static void test_does_not_grow(void)
{
    if (!test_enter_exact_heap())
        return;
    g_autofree char *path = test_source_path("data/sample/sample-result.mul");
    g_autofree char *force = g_strdup_printf("{'path':'%s','limit':1}", path);
    g_autoptr(McpServer) server = mcp_server_new(NULL, NULL);
    call_every_tool(server, force, 10);
    gssize heap = test_heap_in_use();
    int descriptors = test_count_descriptors();
    call_every_tool(server, force, 300);
    g_assert_cmpint(test_heap_in_use() - heap, <, 4096);
    g_assert_cmpint(test_count_descriptors(), ==, descriptors);
}

int main(int argc, char **argv)
{
    test_init(&argc, &argv);
    g_test_add_func("/mcp/versions", test_versions);
    g_test_add_func("/mcp/faulty-messages", test_faulty_messages);
    g_test_add_func("/mcp/limits", test_limits);
    g_test_add_func("/mcp/notifications-and-batches", test_notifications_and_batches);
    g_test_add_func("/mcp/text-survives", test_text_survives);
    g_test_add_func("/mcp/oversized-line", test_stream_goes_on_after_an_oversized_line);
    g_test_add_func("/mcp/missing-install", test_missing_install_is_a_tool_error);
    g_test_add_func("/mcp/does-not-grow", test_does_not_grow);
    return g_test_run();
}
