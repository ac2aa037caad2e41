/* A tool: its parameters, from which come both its schema and the checks on its arguments, and its work. */
#pragma once

#include <json-glib/json-glib.h>
#include <muster/filter.h>

typedef enum {
    MCP_TEXT,
    MCP_FILE_TEXT, /* which alone may be long */
    MCP_INTEGER,
    MCP_BOOLEAN,
    MCP_TEXTS,
    MCP_INTEGERS,
    MCP_OBJECTS,
} McpType;

/* A list of them ends in one with no name. Descriptions are for a model, and are not translated. */
typedef struct McpParameter {
    const char *name;
    McpType type;
    const char *description;
    gint64 least, most; /* of integers */
    int usual;          /* an integer's default, unless it is 0 */
    gboolean required;
    const struct McpParameter *members; /* of objects */
} McpParameter;

#define MCP_PARAMETERS(...) ((const McpParameter[]){__VA_ARGS__, {NULL}})
#define MCP_MAX_ITEMS 1000

/* The parameters that mcp_put_page() goes by. */
#define MCP_PAGING(things, usual)                                                      \
    {"limit", MCP_INTEGER, "The most " things " to list.", 1, MCP_MAX_ITEMS, (usual)}, \
    {                                                                                  \
        "offset", MCP_INTEGER, "How many " things " to skip.", 0, G_MAXINT             \
    }
#define MCP_SEED                                                                                   \
    {                                                                                              \
        "seed", MCP_INTEGER, "Repeats an earlier answer. Left out, one is chosen.", 0, G_MAXUINT32 \
    }

typedef struct {
    JsonObject *arguments; /* they meet the schema, and have its defaults */
    MusterLibrary *library;
    gboolean stale;
    MusterEdition edition;
    gboolean edition_chosen; /* rather than implied by the install */
} McpCall;

typedef struct {
    const char *name;
    const char *title; /* marked with N_() */
    const char *description;
    /* Returns the answer, which the caller unrefs. */
    JsonObject *(*run)(const McpCall *call, GError **error);
    const McpParameter *parameters;
    gboolean takes_force;          /* in one of the ways of force-source.h */
    gboolean takes_filters;        /* each field of the library filter */
    const char *const *unfiltered; /* less those with these keys */
    gboolean reports_install;
} McpTool;

/* NULL past the last. */
const McpTool *mcp_tool_at(guint index);

extern const McpTool search_units_tool, get_unit_tool, list_facets_tool, random_unit_tool;
extern const McpTool force_value_tool, check_force_tool, repair_list_tool;
extern const McpTool list_formations_tool, validate_formation_tool, generate_force_tool;

/* Arguments. One that was left out is NULL, 0 or FALSE. */

gboolean mcp_has(const McpCall *call, const char *name);
const char *mcp_text(const McpCall *call, const char *name);
int mcp_integer(const McpCall *call, const char *name);
gboolean mcp_flag(const McpCall *call, const char *name);
guint mcp_count(const McpCall *call, const char *name);
JsonNode *mcp_item(const McpCall *call, const char *name, guint index);
/* A list of int. Caller unrefs. */
GArray *mcp_dup_integers(const McpCall *call, const char *name);
/* The seed that was given, or a new one. */
guint32 mcp_seed(const McpCall *call);

/* The name of a field's parameter: its key, with underscores. Caller frees. */
char *mcp_dup_field_name(const MusterField *field);
/* A filter of the arguments that name fields, less those in EXCEPT, which may be NULL. Caller frees. */
MusterFilter *mcp_filter(const McpCall *call, const char *const *except, GError **error);

typedef struct {
    guint first, count, total;
} McpPage;

/* The part of TOTAL things that was asked for. */
McpPage mcp_page(const McpCall *call, guint total);
/* Adds `next_offset` if more follow. */
void mcp_put_next_offset(JsonObject *answer, McpPage page);
/* Cuts the array NAME of ANSWER down to that part, and adds its full length as COUNT_NAME. */
void mcp_put_page(const McpCall *call, JsonObject *answer, const char *name, const char *count_name);
/* Keeps the first LIMIT elements, and returns how many went. */
guint mcp_shorten(JsonArray *array, guint limit);

/* Sets MUSTER_ERROR_INVALID, and returns FALSE. */
gboolean mcp_refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
