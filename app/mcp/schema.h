/* A tool's JSON Schema, and holding arguments to it. */
#pragma once

#include "tool.h"

/* Caller unrefs. */
JsonObject *mcp_tool_schema(const McpTool *tool);

/* A copy of ARGUMENTS that meets SCHEMA exactly, with its defaults. What is plainly meant is taken: a number
 * for text, one value for a list of one, null for nothing. Caller unrefs. */
JsonObject *mcp_arguments_read(JsonObject *schema, JsonObject *arguments, GError **error);
