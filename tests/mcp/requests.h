/* Asks a server in this process. In the text of a request ' stands for ", and ` for '. */
#pragma once

#include "mcp/server.h"
#include "support/command.h"

/* The reply as a run's output, which is NULL if there was none. */
static inline TestRun *test_mcp_send(McpServer *server, const char *message)
{
    g_autofree char *json = g_strdelimit(g_strdelimit(g_strdup(message), "'", '"'), "`", '\'');
    return test_run_new(mcp_server_answer(server, json, strlen(json)));
}

static inline TestRun *test_mcp_call(McpServer *server, const char *tool, const char *arguments)
{
    g_autofree char *message = g_strdup_printf(
        "{'jsonrpc':'2.0','id':1,'method':'tools/call','params':{'name':'%s','arguments':%s}}", tool,
        arguments);
    return test_mcp_send(server, message);
}
