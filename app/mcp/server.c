#include "config.h"

#include "server.h"

#include "message.h"
#include "schema.h"
#include "shelf.h"
#include "json/members.h"

#include <glib/gi18n-lib.h>
#include <muster/error.h>

#define MAX_BATCH 100

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
} RpcError;

/* Newest first. Being dates, they compare as text. */
static const char *const versions[] = {"2025-11-25", "2025-06-18", "2025-03-26", "2024-11-05"};
#define FIRST_STRUCTURED_VERSION "2025-06-18"

static const char instructions[] =
    "Muster answers from the player's own MegaMek install: its designs, and unit lists (.mul) valued as "
    "MegaMek values them. A filter's figure is N, MIN:MAX, MIN: or :MAX; list_facets gives the words that "
    "the others take. A null figure could not be computed, and `unscored` says why, or it does not apply. "
    "Units are numbered from 0. An answer with `next_offset` has more. No tool changes a file.";

struct McpServer {
    McpShelf shelf;
    MusterEdition edition;
    gboolean edition_chosen;
    const char *version;
    GPtrArray *schemas; /* for each tool */
};

McpServer *mcp_server_new(const char *root, const MusterEdition *edition)
{
    McpServer *server = g_new(McpServer, 1);
    *server = (McpServer){
        .shelf.root = g_strdup(root),
        .edition = edition ? *edition : MUSTER_EDITION_051,
        .edition_chosen = edition != NULL,
        .version = versions[0],
        .schemas = g_ptr_array_new_with_free_func((GDestroyNotify)json_object_unref),
    };
    for (guint i = 0; mcp_tool_at(i); i++)
        g_ptr_array_add(server->schemas, mcp_tool_schema(mcp_tool_at(i)));
    return server;
}

void mcp_server_free(McpServer *server)
{
    mcp_shelf_clear(&server->shelf);
    g_ptr_array_unref(server->schemas);
    g_free(server);
}

/* Each method fills in RESULT. An error is that its parameters are wrong. */
typedef gboolean (*Method)(McpServer *server, JsonNode *params, JsonObject *result, GError **error);

static gboolean initialize(McpServer *server, JsonNode *params, JsonObject *result, GError **error)
{
    const char *wanted = mcp_text_member(params, "protocolVersion");
    if (!wanted)
        return mcp_refuse(error, _("“%s” is missing"), "protocolVersion");
    server->version = versions[0];
    for (gsize i = 0; i < G_N_ELEMENTS(versions); i++) {
        if (g_str_equal(versions[i], wanted))
            server->version = versions[i];
    }
    json_put_text(result, "protocolVersion", server->version);
    json_put_object(json_put_object(result, "capabilities"), "tools");
    JsonObject *about = json_put_object(result, "serverInfo");
    json_put_text(about, "name", "muster");
    json_put_text(about, "title", "Muster");
    json_put_text(about, "version", MUSTER_VERSION);
    json_put_text(result, "instructions", instructions);
    return TRUE;
}

/* Whether the client's version has structured answers, and schemas for them. */
static gboolean is_structured(const McpServer *server)
{
    return strcmp(server->version, FIRST_STRUCTURED_VERSION) >= 0;
}

static gboolean ping(McpServer *server, JsonNode *params, JsonObject *result, GError **error)
{
    return TRUE;
}

static gboolean list_tools(McpServer *server, JsonNode *params, JsonObject *result, GError **error)
{
    JsonArray *tools = json_put_array(result, "tools");
    const McpTool *tool = NULL;
    for (guint i = 0; (tool = mcp_tool_at(i)); i++) {
        JsonObject *listed = json_append_object(tools);
        json_put_text(listed, "name", tool->name);
        json_put_text(listed, "title", _(tool->title));
        json_put_text(listed, "description", tool->description);
        json_object_set_object_member(listed, "inputSchema", json_object_ref(server->schemas->pdata[i]));
        if (is_structured(server))
            json_object_set_object_member(listed, "outputSchema", mcp_answer_schema(tool));
        JsonObject *hints = json_put_object(listed, "annotations");
        json_object_set_boolean_member(hints, "readOnlyHint", TRUE);
        json_object_set_boolean_member(hints, "openWorldHint", FALSE);
    }
    return TRUE;
}

static void choose_edition(const McpServer *server, McpCall *call)
{
    call->edition = server->edition_chosen ? server->edition : muster_library_edition(call->library);
    call->edition_chosen = server->edition_chosen || mcp_has(call, "rules");
    for (MusterEdition edition = 0; edition < MUSTER_EDITION_COUNT; edition++) {
        if (g_strcmp0(mcp_text(call, "rules"), muster_edition_key(edition)) == 0)
            call->edition = edition;
    }
}

static JsonObject *run_tool(McpServer *server, guint index, JsonObject *given, GError **error)
{
    const McpTool *tool = mcp_tool_at(index);
    g_autoptr(JsonObject) arguments = mcp_arguments_read(server->schemas->pdata[index], given, error);
    MusterLibrary *library =
        arguments ? mcp_shelf_library(&server->shelf, tool->reports_install, error) : NULL;
    if (!library)
        return NULL;
    McpCall call = {.arguments = arguments, .library = library, .stale = server->shelf.stale};
    choose_edition(server, &call);
    return tool->run(&call, error);
}

/* A tool's failure is a result, so that the model sees it and can try again. */
static void put_tool_result(McpServer *server, guint index, JsonObject *arguments, JsonObject *result)
{
    g_autoptr(GError) failure = NULL;
    g_autoptr(JsonObject) answer = run_tool(server, index, arguments, &failure);
    g_autoptr(JsonNode) node = answer ? json_node_init_object(json_node_alloc(), answer) : NULL;
    g_autofree char *text = node ? json_dup_text(node, FALSE) : NULL;

    JsonObject *content = json_append_object(json_put_array(result, "content"));
    json_put_text(content, "type", "text");
    json_put_text(content, "text", failure ? failure->message : text);
    if (node && is_structured(server))
        json_object_set_member(result, "structuredContent", g_steal_pointer(&node));
    json_object_set_boolean_member(result, "isError", !answer);
}

static gboolean call_tool(McpServer *server, JsonNode *params, JsonObject *result, GError **error)
{
    const char *name = mcp_text_member(params, "name");
    if (!name)
        return mcp_refuse(error, _("“%s” is missing"), "name");
    JsonNode *given = json_object_get_member(json_node_get_object(params), "arguments");
    if (given && !JSON_NODE_HOLDS_NULL(given) && !JSON_NODE_HOLDS_OBJECT(given))
        return mcp_refuse(error, _("“%s” takes an object"), "arguments");

    g_autoptr(JsonObject) arguments =
        given && JSON_NODE_HOLDS_OBJECT(given) ? json_node_dup_object(given) : json_object_new();
    for (guint i = 0; mcp_tool_at(i); i++) {
        if (g_str_equal(mcp_tool_at(i)->name, name)) {
            put_tool_result(server, i, arguments, result);
            return TRUE;
        }
    }
    return mcp_refuse(error, _("there is no tool “%.80s”"), name);
}

static Method find_method(const char *name)
{
    static const struct {
        const char *name;
        Method run;
    } methods[] = {
        {"initialize", initialize}, {"ping", ping}, {"tools/list", list_tools}, {"tools/call", call_tool}};

    for (gsize i = 0; i < G_N_ELEMENTS(methods); i++) {
        if (g_str_equal(methods[i].name, name))
            return methods[i].run;
    }
    return NULL;
}

/* Takes over BODY. A NULL ID is one that could not be read. */
static JsonNode *reply_new(JsonNode *id, const char *kind, JsonObject *body)
{
    g_autoptr(JsonObject) reply = json_object_new();
    json_put_text(reply, "jsonrpc", "2.0");
    json_object_set_member(reply, "id", id ? json_node_copy(id) : json_node_new(JSON_NODE_NULL));
    json_object_set_object_member(reply, kind, body);
    return json_node_init_object(json_node_alloc(), reply);
}

static JsonNode *refusal_new(JsonNode *id, RpcError code, const char *message)
{
    JsonObject *body = json_object_new();
    json_put_number(body, "code", code);
    json_put_text(body, "message", message);
    return reply_new(id, "error", body);
}

static gboolean has_member(JsonNode *message, const char *name)
{
    return JSON_NODE_HOLDS_OBJECT(message) && json_object_has_member(json_node_get_object(message), name);
}

static JsonNode *answer_one(McpServer *server, JsonNode *message)
{
    const char *name = mcp_text_member(message, "method");
    gboolean is_notification = name && !has_member(message, "id");
    gboolean is_reply = !name && (has_member(message, "result") || has_member(message, "error"));
    if (is_notification || is_reply)
        return NULL;

    JsonNode *id = mcp_member(message, "id", mcp_text_member(message, "id") ? G_TYPE_STRING : G_TYPE_INT64);
    if (!name || !id || g_strcmp0(mcp_text_member(message, "jsonrpc"), "2.0") != 0)
        return refusal_new(
            id, RPC_INVALID_REQUEST,
            _("a JSON-RPC 2.0 request has a method, and an id that is text or a whole number"));
    Method method = find_method(name);
    if (!method)
        return refusal_new(id, RPC_METHOD_NOT_FOUND, _("there is no such method"));

    g_autoptr(JsonObject) result = json_object_new();
    g_autoptr(GError) error = NULL;
    if (!method(server, mcp_member(message, "params", JSON_TYPE_OBJECT), result, &error))
        return refusal_new(id, RPC_INVALID_PARAMS, error->message);
    return reply_new(id, "result", g_steal_pointer(&result));
}

static JsonNode *answer_batch(McpServer *server, JsonArray *batch)
{
    guint count = json_array_get_length(batch);
    if (count == 0 || count > MAX_BATCH) {
        g_autofree char *message = g_strdup_printf(_("a batch holds from 1 to %d requests"), MAX_BATCH);
        return refusal_new(NULL, RPC_INVALID_REQUEST, message);
    }
    g_autoptr(JsonArray) replies = json_array_new();
    for (guint i = 0; i < count; i++) {
        JsonNode *reply = answer_one(server, json_array_get_element(batch, i));
        if (reply)
            json_array_add_element(replies, reply);
    }
    return json_array_get_length(replies) > 0 ? json_node_init_array(json_node_alloc(), replies) : NULL;
}

char *mcp_server_answer(McpServer *server, const char *text, gsize length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(JsonNode) message = mcp_message_parse(text, length, &error);
    g_autoptr(JsonNode) reply = NULL;
    if (!message)
        reply = refusal_new(NULL, error->code == MUSTER_ERROR_LIMIT ? RPC_INVALID_REQUEST : RPC_PARSE_ERROR,
                            error->message);
    else if (JSON_NODE_HOLDS_ARRAY(message))
        reply = answer_batch(server, json_node_get_array(message));
    else
        reply = answer_one(server, message);
    return reply ? json_dup_text(reply, FALSE) : NULL;
}
