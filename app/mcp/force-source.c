#include "config.h"

#include "force-source.h"

#include <glib/gi18n-lib.h>
#include <muster/force-edit.h>

static const McpParameter unit_members[] = {
    {"name", MCP_TEXT, "The design's chassis and model, or its `file`.", .required = TRUE},
    {"gunnery", MCP_INTEGER, "Left out, 4.", 0, MUSTER_MAX_SKILL},
    {"piloting", MCP_INTEGER, "Left out, 5.", 0, MUSTER_MAX_SKILL},
    {"set", MCP_TEXTS,
     "Changes as KEY=VALUE, where a value is what remains: \"armor.LT=5\", \"structure.RA=0\", "
     "\"slot.LT.3=destroyed\", \"shots.LT.9=2\", \"hits=2\", \"lance=Fire\", \"link=0\" (C3, to that unit)."},
    {NULL},
};

const McpParameter mcp_force_parameters[] = {
    {"path", MCP_TEXT, "The absolute path of a .mul file. Give one of path, mul and units."},
    {"mul", MCP_FILE_TEXT, "The text of a .mul file."},
    {"units", MCP_OBJECTS, "The designs of a new force.", .members = unit_members},
    {NULL},
};

/* No shell has seen the path, so "~/" is read here. A pipe or a device could hold the server for ever, or be
 * its own input. */
static GFile *find_plain_file(const char *path, GError **error)
{
    g_autofree char *expanded =
        g_str_has_prefix(path, "~/") ? g_build_filename(g_get_home_dir(), path + 1, NULL) : g_strdup(path);
    if (g_file_test(expanded, G_FILE_TEST_EXISTS) && !g_file_test(expanded, G_FILE_TEST_IS_REGULAR)) {
        mcp_refuse(error, _("%s is not a plain file"), path);
        return NULL;
    }
    return g_file_new_for_path(expanded);
}

/* Text in a message is UTF-8, whatever encoding the file that it came from declared. */
static char *dup_declared_as_utf8(const char *text)
{
    g_autoptr(GRegex) declaration =
        g_regex_new("^((?:\xef\xbb\xbf)?<\\?xml\\s[^>]{0,64}encoding\\s*=\\s*[\"'])(?!(?i)utf-8)[\\w.-]+",
                    G_REGEX_RAW, 0, NULL);
    return g_regex_replace(declaration, text, -1, 0, "\\1UTF-8", 0, NULL);
}

static MusterDocument *read_document(const McpCall *call, GError **error)
{
    if (mcp_has(call, "mul")) {
        char *text = dup_declared_as_utf8(mcp_text(call, "mul"));
        g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
        return muster_document_new(bytes, "mul", error);
    }
    g_autoptr(GFile) file = find_plain_file(mcp_text(call, "path"), error);
    return file ? muster_document_load(file, NULL, error) : NULL;
}

static gboolean add_unit(MusterForce *force, const McpCall *unit, GError **error)
{
    const MusterDesign *design =
        muster_library_find(muster_force_library(force), mcp_text(unit, "name"), error);
    int index = design ? muster_force_add(force, design, MUSTER_NO_UNIT, error) : MUSTER_NO_UNIT;
    if (index == MUSTER_NO_UNIT)
        return FALSE;
    for (const char *const *skill = (const char *const[]){"gunnery", "piloting", NULL}; *skill; skill++) {
        g_autofree char *level = g_strdup_printf("%d", mcp_integer(unit, *skill));
        if (mcp_has(unit, *skill) && !muster_force_set(force, index, *skill, level, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean change_unit(MusterForce *force, int index, const McpCall *unit, GError **error)
{
    for (guint i = 0; i < mcp_count(unit, "set"); i++) {
        const char *setting = json_node_get_string(mcp_item(unit, "set", i));
        g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
        if (g_strv_length(parts) != 2)
            return mcp_refuse(error, _("a change is KEY=VALUE, not “%s”"), setting);
        if (!muster_force_set(force, index, parts[0], parts[1], error))
            return FALSE;
    }
    return TRUE;
}

/* Changes come once all are there, so that a link can name a later unit. */
static MusterForce *build_force(const McpCall *call, GError **error)
{
    g_autoptr(MusterForce) force = muster_force_new_empty(call->library, call->edition);
    for (int changing = FALSE; changing <= TRUE; changing++) {
        for (guint i = 0; i < mcp_count(call, "units"); i++) {
            McpCall unit = {.arguments = json_node_get_object(mcp_item(call, "units", i))};
            if (changing ? !change_unit(force, (int)i, &unit, error) : !add_unit(force, &unit, error)) {
                g_prefix_error(error, "units[%u]: ", i);
                return NULL;
            }
        }
    }
    return g_steal_pointer(&force);
}

int mcp_count_forces(const McpCall *call)
{
    return mcp_has(call, "path") + mcp_has(call, "mul") + mcp_has(call, "units");
}

MusterForce *mcp_force_as_given(const McpCall *call, GError **error)
{
    if (mcp_count_forces(call) != 1) {
        mcp_refuse(error, "%s", _("give the force as just one of “path”, “mul” and “units”"));
        return NULL;
    }
    if (mcp_has(call, "units"))
        return build_force(call, error);
    g_autoptr(MusterDocument) document = read_document(call, error);
    return document ? muster_force_new(document, call->library, call->edition) : NULL;
}

MusterForce *mcp_force(const McpCall *call, GError **error)
{
    g_autoptr(MusterForce) force = mcp_force_as_given(call, error);
    return force && muster_document_check(muster_force_document(force), error) ? g_steal_pointer(&force)
                                                                               : NULL;
}

gboolean mcp_read_event(McpCall *call, MusterEvent **event, GError **error)
{
    const char *text = mcp_text(call, "event"), *path = mcp_text(call, "event_path");
    if (text && path)
        return mcp_refuse(error, "%s", _("give either “event” or “event_path”"));
    if (text) {
        g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
        *event = muster_event_parse(bytes, "event", error);
    } else if (path) {
        g_autoptr(GFile) file = find_plain_file(path, error);
        *event = file ? muster_event_load(file, error) : NULL;
    }
    if (!call->edition_chosen)
        call->edition = muster_event_edition(*event, call->edition);
    return *event || (!text && !path);
}

void mcp_put_list_text(JsonObject *answer, MusterForce *force)
{
    g_autoptr(GBytes) source = muster_document_dup_source(muster_force_document(force));
    gsize size = 0;
    const char *bytes = g_bytes_get_data(source, &size);
    g_autofree char *text = g_utf8_make_valid(size > 0 ? bytes : "", (gssize)size);
    g_autofree char *declared = dup_declared_as_utf8(text);
    json_object_set_string_member(answer, "mul", declared);
}

gboolean mcp_read_formation(const McpCall *call, const MusterFormation **formation, GError **error)
{
    const char *name = mcp_text(call, "formation");
    *formation = name ? muster_formation_find(name, error) : NULL;
    return *formation || !name;
}
