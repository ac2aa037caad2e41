#include "config.h"

#include "bins.h"
#include "engine/base/error.h"
#include "engine/base/player-file.h"
#include "engine/base/text.h"
#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>
#include <muster/presets.h>

#define LONGEST_NAME 60

static gboolean is_sound_record(JsonNode *record)
{
    return player_file_member(record, "name", G_TYPE_STRING) && player_file_has_texts(record, "loads");
}

static const PlayerFile presets_file = {
    .name = "presets.json",
    .format = "muster-presets",
    .version = 1,
    .list = "presets",
    .is_sound_record = is_sound_record,
    .wrong_format = N_("it is not a file of ammunition presets"),
    .wrong_record = N_("a preset in it lacks its name or a list of loads"),
};

static void preset_free(gpointer data)
{
    MusterPreset *preset = data;

    g_free(preset->name);
    g_free(preset->loads);
    g_free(preset);
}

/* Rounds that the catalogue lacks stay in the file, and are passed over. */
static void read_record(JsonArray *records, guint index, JsonNode *node, gpointer presets)
{
    JsonObject *record = json_node_get_object(node);
    JsonArray *loads = json_object_get_array_member(record, "loads");
    MusterPreset *preset = g_new0(MusterPreset, 1);

    preset->name = g_utf8_make_valid(json_object_get_string_member(record, "name"), -1);
    preset->loads = g_new(MusterEquipmentId, json_array_get_length(loads));
    for (guint i = 0; i < json_array_get_length(loads); i++) {
        const char *name = json_array_get_string_element(loads, i);
        MusterEquipmentId load = muster_equipment_find(name, strlen(name));
        if (muster_equipment(load)->kind == MUSTER_KIND_AMMO)
            preset->loads[preset->load_count++] = load;
    }
    g_ptr_array_add(presets, preset);
}

static char *dup_name_key(const char *name)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autofree char *folded = g_utf8_casefold(g_strstrip(valid), -1);

    return g_utf8_normalize(folded, -1, G_NORMALIZE_DEFAULT);
}

static int compare_names(const char *one, const char *other)
{
    g_autofree char *first = dup_name_key(one), *second = dup_name_key(other);

    return strcmp(first, second);
}

static int compare_presets(gconstpointer one, gconstpointer other)
{
    return compare_names((*(MusterPreset *const *)one)->name, (*(MusterPreset *const *)other)->name);
}

GPtrArray *muster_presets_load(GError **error)
{
    g_autoptr(JsonNode) root = player_file_read(&presets_file, error);

    if (!root)
        return NULL;
    GPtrArray *presets = g_ptr_array_new_with_free_func(preset_free);
    json_array_foreach_element(player_file_records(&presets_file, root), read_record, presets);
    g_ptr_array_sort(presets, compare_presets);
    return presets;
}

static gboolean refuse_missing(const char *name, GError **error)
{
    return error_refuse(error, MUSTER_ERROR_NOT_FOUND, _("There is no preset “%s”"), name);
}

const MusterPreset *muster_presets_find(const GPtrArray *presets, const char *name, GError **error)
{
    for (guint i = 0; i < presets->len; i++) {
        const MusterPreset *preset = presets->pdata[i];
        if (compare_names(preset->name, name) == 0)
            return preset;
    }
    refuse_missing(name, error);
    return NULL;
}

/* Gives the preset NAME those LOADS, or deletes it if they are NULL. */
static gboolean change_record(JsonArray *records, const char *name, JsonArray *loads, gboolean replace,
                              GError **error)
{
    guint place = 0, count = json_array_get_length(records);

    while (place < count &&
           compare_names(json_object_get_string_member(json_array_get_object_element(records, place), "name"),
                         name) != 0)
        place++;
    if (!loads && place == count)
        return refuse_missing(name, error);
    if (!loads) {
        json_array_remove_element(records, place);
        return TRUE;
    }
    if (place < count && !replace) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_EXISTS, _("There is already a preset “%s”"), name);
        return FALSE;
    }
    if (place == count)
        json_array_add_object_element(records, json_object_new());
    JsonObject *record = json_array_get_object_element(records, place);
    json_object_set_string_member(record, "name", name);
    json_object_set_array_member(record, "loads", json_array_ref(loads));
    return TRUE;
}

static gboolean change_file(const char *name, JsonArray *loads, gboolean replace, GError **error)
{
    int lock = player_file_lock(error);

    if (lock < 0)
        return FALSE;
    g_autoptr(JsonNode) root = player_file_read(&presets_file, error);
    gboolean done = root &&
                    change_record(player_file_records(&presets_file, root), name, loads, replace, error) &&
                    player_file_write(&presets_file, root, error);
    g_close(lock, NULL);
    return done;
}

static JsonArray *list_loads(const MusterUnit *unit, MusterEdition edition)
{
    JsonArray *loads = json_array_new();

    for (int mount = 0; unit->design && mount < unit->design->mount_count; mount++) {
        if (mount_has_choice(unit->design, mount, edition))
            json_array_add_string_element(
                loads, muster_equipment_internal_name(unit->condition->mounts[mount].equipment));
    }
    return loads;
}

bool muster_unit_has_munition_choice(const MusterUnit *unit, MusterEdition edition)
{
    g_autoptr(JsonArray) loads = list_loads(unit, edition);

    return json_array_get_length(loads) > 0;
}

gboolean muster_presets_save(const char *name, const MusterForce *force, int unit, gboolean replace,
                             GError **error)
{
    g_autofree char *tidy = g_strstrip(g_strdelimit(g_utf8_make_valid(name, -1), "\t\r\n", ' '));

    if (!*tidy || g_utf8_strlen(tidy, -1) > LONGEST_NAME)
        return error_refuse(error, MUSTER_ERROR_INVALID, _("A preset’s name has from 1 to %d characters"),
                            LONGEST_NAME);
    if (!force_select_one(force, unit, error))
        return FALSE;
    const MusterUnit *source = muster_force_unit(force, unit);
    g_autoptr(JsonArray) loads = list_loads(source, muster_force_edition(force));
    if (json_array_get_length(loads) == 0)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no bin with a choice of munitions"),
                            source->name);
    return change_file(tidy, loads, replace, error);
}

gboolean muster_presets_delete(const char *name, GError **error)
{
    return change_file(name, NULL, FALSE, error);
}

char *muster_preset_dup_summary(const MusterPreset *preset)
{
    GString *summary = g_string_new(NULL);
    g_autofree int *counts = g_new0(int, muster_catalogue_size());

    for (int i = 0; i < preset->load_count; i++)
        counts[preset->loads[i]]++;
    for (int i = 0; i < preset->load_count; i++) {
        int *count = &counts[preset->loads[i]];
        if (*count == 0)
            continue;
        text_next_item(summary);
        if (*count > 1)
            g_string_append_printf(summary, "%d × ", *count);
        g_string_append(summary, muster_equipment_name(preset->loads[i]));
        *count = 0;
    }
    return g_string_free(summary, FALSE);
}
