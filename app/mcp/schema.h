/* A tool's JSON Schemas, and holding arguments to the first. */
#pragma once

#include "tool.h"

/* Of its arguments, and of its answer. Caller unrefs each. */
JsonObject *mcp_tool_schema(const McpTool *tool);
JsonObject *mcp_answer_schema(const McpTool *tool);

/* A copy of ARGUMENTS that meets SCHEMA exactly, with its defaults. What is plainly meant is taken: a number
 * for text, one value for a list of one, text for an object with just that name, null for nothing. Caller
 * unrefs. */
JsonObject *mcp_arguments_read(JsonObject *schema, JsonObject *arguments, GError **error);
