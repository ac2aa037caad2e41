/* Factions, from the force generator's factions.xml or else from the universe's YAML files. */
#include "config.h"

#include "availability-private.h"
#include "tables.h"

#include "engine/base/files.h"

#include <glib/gi18n-lib.h>
#include <yaml.h>

#define FACTIONS_XML TABLE_FOLDER "/factions.xml"
#define MOST_YAML_BYTES (256 * 1024)

/* NULL, with a problem reported, if KEY is missing or taken. */
static Faction *begin_faction(MusterAvailability *self, const char *file, long line, const char *key,
                              const char *name)
{
    if (!key || !*key || g_hash_table_contains(self->by_key, key)) {
        availability_report(self, file, _("line %ld: a faction has no key of its own"), line);
        return NULL;
    }
    Faction *faction = faction_add(self, key);
    faction->faction.name = availability_intern(self, name && *name ? name : key);
    return faction;
}

static void add_years(Faction *faction, const char *first, const char *last)
{
    YearSpan span = {table_number(first, 0), table_number(last, LAST_YEAR)};
    g_array_append_val(faction->years, span);
}

static void add_renaming(MusterAvailability *self, Faction *faction, const char *year, const char *name)
{
    Renaming renaming = {table_number(year, LAST_YEAR),
                         name && *name ? availability_intern(self, name) : NULL};
    if (renaming.name)
        g_array_append_val(faction->renamings, renaming);
}

static GStrv child_list(const xmlNode *node, const char *name)
{
    return table_split(table_text(table_next(node->children, name)), ",");
}

static void read_xml_faction(MusterAvailability *self, const xmlNode *node)
{
    Faction *faction = begin_faction(self, FACTIONS_XML, xmlGetLineNo(node), table_attribute(node, "key"),
                                     table_attribute(node, "name"));
    if (!faction)
        return;
    faction->faction.clan = g_strcmp0(table_attribute(node, "clan"), "true") == 0;
    faction->faction.minor = g_strcmp0(table_attribute(node, "minor"), "true") == 0;
    faction->own_ratings = child_list(node, "ratingLevels");
    faction->parent_keys = child_list(node, "parentFaction");
    TABLE_FOR_EACH (change, node, "nameChange")
        add_renaming(self, faction, table_attribute(change, "year"), table_text(change));

    g_auto(GStrv) spans = child_list(node, "years");
    for (char **span = spans; *span; span++) {
        char *dash = strchr(*span, '-');
        if (dash)
            *dash = '\0';
        add_years(faction, *span, dash ? dash + 1 : *span);
    }
}

static const char *yaml_text(const yaml_node_t *node)
{
    return node && node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

/* NULL past the last, or if MAP is something else. */
static const yaml_node_pair_t *yaml_pair(const yaml_node_t *map, int position)
{
    if (!map || map->type != YAML_MAPPING_NODE)
        return NULL;
    const yaml_node_pair_t *start = map->data.mapping.pairs.start;
    return position < map->data.mapping.pairs.top - start ? start + position : NULL;
}

static const yaml_node_t *yaml_member(yaml_document_t *document, const yaml_node_t *map, const char *key)
{
    const yaml_node_pair_t *pair;
    for (int i = 0; (pair = yaml_pair(map, i)); i++) {
        if (g_strcmp0(yaml_text(yaml_document_get_node(document, pair->key)), key) == 0)
            return yaml_document_get_node(document, pair->value);
    }
    return NULL;
}

static const yaml_node_t *yaml_item(yaml_document_t *document, const yaml_node_t *list, int position)
{
    if (!list || list->type != YAML_SEQUENCE_NODE)
        return NULL;
    const yaml_node_item_t *start = list->data.sequence.items.start;
    return position < list->data.sequence.items.top - start
               ? yaml_document_get_node(document, start[position])
               : NULL;
}

static GStrv yaml_words(yaml_document_t *document, const char *key)
{
    const yaml_node_t *list = yaml_member(document, yaml_document_get_root_node(document), key);
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    const char *word;
    for (int i = 0; (word = yaml_text(yaml_item(document, list, i))); i++)
        g_strv_builder_add(words, word);
    return g_strv_builder_end(words);
}

static void read_yaml_faction(MusterAvailability *self, const char *file, yaml_document_t *document)
{
    const yaml_node_t *root = yaml_document_get_root_node(document);
    Faction *faction = begin_faction(self, file, 1, yaml_text(yaml_member(document, root, "key")),
                                     yaml_text(yaml_member(document, root, "name")));
    if (!faction)
        return;
    g_auto(GStrv) tags = yaml_words(document, "tags");
    faction->faction.clan = g_strv_contains((const char *const *)tags, "CLAN");
    faction->faction.minor = g_strv_contains((const char *const *)tags, "MINOR");
    faction->own_ratings = yaml_words(document, "ratingLevels");
    faction->parent_keys = yaml_words(document, "fallBackFactions");

    const yaml_node_t *spans = yaml_member(document, root, "yearsActive"), *span;
    for (int i = 0; (span = yaml_item(document, spans, i)); i++)
        add_years(faction, yaml_text(yaml_member(document, span, "start")),
                  yaml_text(yaml_member(document, span, "end")));
    const yaml_node_t *changes = yaml_member(document, root, "nameChanges");
    const yaml_node_pair_t *change;
    for (int i = 0; (change = yaml_pair(changes, i)); i++)
        add_renaming(self, faction, yaml_text(yaml_document_get_node(document, change->key)),
                     yaml_text(yaml_document_get_node(document, change->value)));
}

typedef struct {
    MusterAvailability *self;
    const char *folder;
} YamlWalk;

static void read_yaml_file(const FilesFound *found, gpointer data)
{
    const YamlWalk *walk = data;
    if (!files_has_extension(found->path, "yml"))
        return;
    g_autoptr(GError) error = NULL;
    g_autofree char *name = g_build_filename(walk->folder, found->path, NULL);
    g_autoptr(GFile) file = muster_library_file(walk->self->library, name);
    g_autoptr(GBytes) text = files_read(file, MOST_YAML_BYTES, &error);
    yaml_parser_t parser;
    if (!text || g_bytes_get_size(text) == 0 || !yaml_parser_initialize(&parser)) {
        availability_report(walk->self, name, "%s", error ? error->message : _("it is empty"));
        return;
    }
    yaml_document_t document;
    yaml_parser_set_input_string(&parser, g_bytes_get_data(text, NULL), g_bytes_get_size(text));
    if (yaml_parser_load(&parser, &document)) {
        read_yaml_faction(walk->self, name, &document);
        yaml_document_delete(&document);
    } else {
        availability_report(walk->self, name, _("line %d: %s"), (int)parser.problem_mark.line + 1,
                            parser.problem ? parser.problem : "");
    }
    yaml_parser_delete(&parser);
}

void factions_read(MusterAvailability *self)
{
    static const char *const yaml_folders[] = {"data/universe/factions", "data/universe/commands"};
    g_autoptr(GFile) file = muster_library_file(self->library, FACTIONS_XML);
    g_autoptr(xmlDoc) document = files_is_regular(file) ? availability_read_xml(self, FACTIONS_XML) : NULL;
    if (document) {
        TABLE_FOR_EACH (node, xmlDocGetRootElement(document), "faction")
            read_xml_faction(self, node);
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(yaml_folders); i++) {
        g_autoptr(GFile) folder = muster_library_file(self->library, yaml_folders[i]);
        files_walk(folder,
                   &(FilesVisitor){.file = read_yaml_file, .data = &(YamlWalk){self, yaml_folders[i]}});
    }
}
