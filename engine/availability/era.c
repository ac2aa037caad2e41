/* One era's table: chassis, their models, and how common each is in each faction. */
#include "config.h"

#include "availability-private.h"
#include "tables.h"

#include "engine/base/text.h"
#include "engine/library/library-private.h"

#include <glib/gi18n-lib.h>

#define HIGHEST_LEVEL 99

typedef struct {
    MusterAvailability *self;
    const char *file;
    Era *era;
} Reading;

/* "5", "5+" or "5-:3052". */
static gboolean parse_level(char *text, Code *code)
{
    char *year = strchr(text, ':');
    if (year) {
        *year++ = '\0';
        code->from_year = (gint16)table_number(g_strstrip(year), -1);
    }
    char *sign = strpbrk(text, "+-");
    if (sign) {
        code->trend = *sign == '+' ? 1 : -1;
        *sign = '\0';
    }
    code->level = (gint16)table_number(g_strstrip(text), -1);
    return code->level >= 0 && code->level <= HIGHEST_LEVEL && code->from_year >= 0;
}

/* "A:8!B:7". The highest stands for the faction as a whole. */
static gboolean parse_levels_by_rating(const char *text, Code *code)
{
    g_auto(GStrv) parts = table_split(text, "!");
    for (char **part = parts; *part; part++) {
        const char *colon = strchr(*part, ':');
        int level = colon ? table_number(colon + 1, -1) : -1;
        if (level < 0 || level > HIGHEST_LEVEL)
            return FALSE;
        code->level = (gint16)MAX(code->level, level);
    }
    return *parts != NULL;
}

/* It cuts TEXT up. */
static gboolean parse_code(MusterAvailability *self, char *text, Code *code)
{
    char *levels = strpbrk(text, ":!");
    if (!levels)
        return FALSE;
    if (*levels == '!')
        code->by_rating = availability_intern(self, levels);
    *levels = '\0';
    code->faction = availability_intern(self, g_strchomp(text));
    return code->by_rating ? parse_levels_by_rating(code->by_rating, code) : parse_level(levels + 1, code);
}

static Span read_codes(const Reading *reading, const xmlNode *owner)
{
    GArray *codes = reading->era->codes;
    guint first = codes->len;
    const xmlNode *node = table_next(owner->children, "availability");
    const char *text = table_text(node);
    g_autofree char *copy = g_strdup(text);
    for (char *rest = copy; rest;) {
        char *item = strsep(&rest, ",");
        while (g_ascii_isspace(*item))
            item++;
        gsize length = strlen(g_strchomp(item));
        Code code = {0};
        if (parse_code(reading->self, item, &code)) {
            g_array_append_val(codes, code);
        } else if (length > 0) {
            g_autofree char *faulty = g_strndup(text + (item - copy), length);
            availability_report(reading->self, reading->file, _("line %ld: “%.40s” is not an availability"),
                                xmlGetLineNo(node), faulty);
        }
    }
    return (Span){first, codes->len - first};
}

static bool is_noncombatant(const xmlNode *model)
{
    g_auto(GStrv) roles = table_split(table_text(table_next(model->children, "roles")), ",");
    return g_strv_contains((const char *const *)roles, "civilian") ||
           g_strv_contains((const char *const *)roles, "support");
}

static void read_model(const Reading *reading, const xmlNode *node, const char *chassis_name,
                       Chassis *chassis)
{
    g_autofree char *joined = text_join_name(chassis_name, table_attribute(node, "name"));
    const char *name = availability_intern(reading->self, joined);
    const MusterEntry *entry = library_entry_named(reading->self->library, name);
    g_ptr_array_add(reading->era->names, (gpointer)name);
    if (!entry) {
        g_ptr_array_add(reading->era->unmatched, (gpointer)name);
        return;
    }
    Model model = {entry, read_codes(reading, node), is_noncombatant(node)};
    g_array_append_val(reading->era->models, model);
    chassis->models.count++;
    chassis->year = MIN(chassis->year, entry->year);
}

static void read_chassis(const Reading *reading, const xmlNode *node)
{
    Era *era = reading->era;
    const char *name = table_attribute(node, "name"), *type = table_attribute(node, "unitType");
    if (!name) {
        availability_report(reading->self, reading->file, _("line %ld: a chassis has no name"),
                            xmlGetLineNo(node));
        return;
    }
    g_autofree char *key = g_strjoin("\n", name, type ? type : "", table_attribute(node, "omni"), NULL);
    Chassis chassis = {
        availability_intern(reading->self, key), read_codes(reading, node), {era->models->len, 0}, LAST_YEAR};
    TABLE_FOR_EACH (model, node, "model")
        read_model(reading, model, name, &chassis);
    g_array_append_val(era->chassis, chassis);
    g_hash_table_insert(era->chassis_positions, (gpointer)chassis.key, GUINT_TO_POINTER(era->chassis->len));
}

static void read_shares(const Reading *reading, const xmlNode *factions)
{
    TABLE_FOR_EACH (node, factions, "faction") {
        const char *key = table_attribute(node, "key");
        if (key)
            g_hash_table_insert(reading->era->shares, (gpointer)availability_intern(reading->self, key),
                                tech_shares_read(node));
    }
}

Era *era_read(MusterAvailability *self, int year)
{
    g_autofree char *file = g_strdup_printf(TABLE_FOLDER "/%d.xml", year);
    g_autoptr(xmlDoc) document = availability_read_xml(self, file);
    if (!document)
        return NULL;
    const xmlNode *root = xmlDocGetRootElement(document);
    const xmlNode *units = table_next(root->children, "units");
    if (!units) {
        availability_report(self, file, _("it lists no units"));
        return NULL;
    }

    Era *era = g_new(Era, 1);
    *era = (Era){
        .year = year,
        .codes = g_array_new(FALSE, FALSE, sizeof(Code)),
        .models = g_array_new(FALSE, FALSE, sizeof(Model)),
        .chassis = g_array_new(FALSE, FALSE, sizeof(Chassis)),
        .chassis_positions = g_hash_table_new(NULL, NULL),
        .shares = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .names = g_ptr_array_new(),
        .unmatched = g_ptr_array_new(),
    };
    Reading reading = {self, file, era};
    TABLE_FOR_EACH (factions, root, "factions")
        read_shares(&reading, factions);
    TABLE_FOR_EACH (chassis, units, "chassis")
        read_chassis(&reading, chassis);
    return era;
}

void era_free(Era *era)
{
    if (!era)
        return;
    g_ptr_array_unref(era->unmatched);
    g_ptr_array_unref(era->names);
    g_hash_table_unref(era->shares);
    g_hash_table_unref(era->chassis_positions);
    g_array_unref(era->chassis);
    g_array_unref(era->models);
    g_array_unref(era->codes);
    g_free(era);
}
