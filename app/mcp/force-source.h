/* How a tool is given a force (a path, the text of a .mul, or units with skills) and what to hold it to. */
#pragma once

#include "tool.h"

#include <muster/event.h>
#include <muster/formations.h>

extern const McpParameter mcp_force_parameters[];

/* In how many of those ways one was given. */
int mcp_count_forces(const McpCall *call);

/* Caller unrefs each. The first takes a list that is not well-formed, and the second does not. */
MusterForce *mcp_force_as_given(const McpCall *call, GError **error);
MusterForce *mcp_force(const McpCall *call, GError **error);

/* The parameters that mcp_read_event() goes by. */
#define MCP_EVENT                                                                               \
    {"event_path", MCP_TEXT, "The path of a ." MUSTER_EVENT_SUFFIX " file: an event's rules."}, \
    {                                                                                           \
        "event", MCP_FILE_TEXT, "Or its text, such as \"[Event]\\nmax-bv=6000\\nmax-units=6\"." \
    }

/* EVENT stays NULL if none is given; else the caller unrefs it, and CALL takes its edition unless one was
 * chosen. */
gboolean mcp_read_event(McpCall *call, MusterEvent **event, GError **error);

/* Reads `formation`. FORMATION is NULL if none is named. */
gboolean mcp_read_formation(const McpCall *call, const MusterFormation **formation, GError **error);

/* Adds `mul`, the text of the force's file. */
void mcp_put_list_text(JsonObject *answer, MusterForce *force);
