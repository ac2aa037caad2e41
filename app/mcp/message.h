/* Reading a message that may be anything at all. */
#pragma once

#include <json-glib/json-glib.h>

/* Caller unrefs. The error is MUSTER_ERROR_LIMIT or MUSTER_ERROR_MALFORMED. */
JsonNode *mcp_message_parse(const char *text, gsize length, GError **error);

/* The member NAME of NODE if that is of TYPE, else NULL. NODE may be NULL or hold anything. Borrowed. */
JsonNode *mcp_member(JsonNode *node, const char *name, GType type);
const char *mcp_text_member(JsonNode *node, const char *name);
