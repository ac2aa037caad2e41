/* A Model Context Protocol server over one library. It knows JSON-RPC, and leaves the work to its tools. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/edition.h>
#include <stdio.h>

#define MCP_MAX_MESSAGE_BYTES (32 * 1024 * 1024)

typedef struct McpServer McpServer;

/* ROOT is an install, or NULL for the samples; it is opened when a tool first needs it. EDITION is NULL to
 * follow the install's version. */
McpServer *mcp_server_new(const char *root, const MusterEdition *edition);
void mcp_server_free(McpServer *server);

/* The one-line reply to any bytes, or NULL if none is due. Caller frees. */
char *mcp_server_answer(McpServer *server, const char *message, gsize length);

/* Answers each line of INPUT on OUTPUT, until either ends. */
void mcp_server_serve(McpServer *server, FILE *input, FILE *output);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(McpServer, mcp_server_free)
