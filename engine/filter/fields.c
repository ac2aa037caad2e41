#include "config.h"

#include "engine/base/spelling.h"
#include "filter-private.h"

#include <glib/gi18n-lib.h>

const MusterField filter_fields[FIELD_COUNT] = {
    [FIELD_TYPE] = {"type", N_("Type"), MUSTER_FIELD_ANY_OF},
    [FIELD_CLASS] = {"class", N_("Weight class"), MUSTER_FIELD_ANY_OF},
    [FIELD_TONS] = {"tons", N_("Tons"), MUSTER_FIELD_FIGURE},
    [FIELD_CONFIG] = {"config", N_("Configuration"), MUSTER_FIELD_ANY_OF},
    [FIELD_OMNI] = {"omni", N_("Omni"), MUSTER_FIELD_ANY_OF},
    [FIELD_ROLE] = {"role", N_("Role"), MUSTER_FIELD_ANY_OF},
    [FIELD_TECH] = {"tech", N_("Tech base"), MUSTER_FIELD_ANY_OF},
    [FIELD_LEVEL] = {"level", N_("Rules level"), MUSTER_FIELD_ANY_OF},
    [FIELD_YEAR] = {"year", N_("Year"), MUSTER_FIELD_FIGURE},
    [FIELD_ERA] = {"era", N_("Era"), MUSTER_FIELD_ANY_OF},
    [FIELD_FACTION] = {"faction", N_("Faction"), MUSTER_FIELD_SETTING, TRUE},
    [FIELD_RATING] = {"rating", N_("Equipment rating"), MUSTER_FIELD_SETTING, TRUE},
    [FIELD_AVAILABILITY] = {"availability", N_("Availability"), MUSTER_FIELD_FIGURE},
    [FIELD_BV] = {"bv", N_("Battle value"), MUSTER_FIELD_FIGURE},
    [FIELD_COST] = {"cost", N_("Cost in C-bills"), MUSTER_FIELD_FIGURE},
    [FIELD_POINTS] = {"pv", N_("Alpha Strike points"), MUSTER_FIELD_FIGURE},
    [FIELD_WALK] = {"walk", N_("Walk"), MUSTER_FIELD_FIGURE},
    [FIELD_RUN] = {"run", N_("Run"), MUSTER_FIELD_FIGURE},
    [FIELD_JUMP] = {"jump", N_("Jump"), MUSTER_FIELD_FIGURE},
    [FIELD_ARMOR] = {"armor", N_("Armour"), MUSTER_FIELD_FIGURE},
    [FIELD_ARMOR_PERCENT] = {"armor-pct", N_("Armour of maximum"), MUSTER_FIELD_FIGURE},
    [FIELD_FIREPOWER] = {"firepower", N_("Firepower"), MUSTER_FIELD_FIGURE},
    [FIELD_RANGE] = {"range", N_("Longest range"), MUSTER_FIELD_FIGURE},
    [FIELD_DAMAGE] = {"damage", N_("Damage at range"), MUSTER_FIELD_FIGURE},
    [FIELD_BEST_HIT] = {"best-hit", N_("Best hit at range"), MUSTER_FIELD_FIGURE},
    [FIELD_HEAT] = {"heat", N_("Heat"), MUSTER_FIELD_FIGURE},
    [FIELD_DISSIPATION] = {"dissipation", N_("Dissipation"), MUSTER_FIELD_FIGURE},
    [FIELD_HEAT_EFFICIENCY] = {"heat-efficiency", N_("Heat efficiency"), MUSTER_FIELD_FIGURE},
    [FIELD_EQUIPMENT_CLASS] = {"equipment-class", N_("Equipment class"), MUSTER_FIELD_COUNTED},
    [FIELD_EQUIPMENT] = {"equipment", N_("Equipment"), MUSTER_FIELD_COUNTED},
    [FIELD_QUIRK] = {"quirk", N_("Quirks"), MUSTER_FIELD_ALL_OF},
    [FIELD_CARRIES] = {"carries", N_("Room for"), MUSTER_FIELD_ALL_OF},
    [FIELD_TROOP_SPACE] = {"troop-space", N_("Troop space"), MUSTER_FIELD_FIGURE},
    [FIELD_BAYS] = {"bays", N_("Bays"), MUSTER_FIELD_FIGURE},
    [FIELD_DOORS] = {"doors", N_("Doors"), MUSTER_FIELD_FIGURE},
    [FIELD_SQUAD] = {"squad", N_("Squad size"), MUSTER_FIELD_FIGURE},
    [FIELD_SOURCE] = {"source", N_("Source book"), MUSTER_FIELD_ANY_OF},
    [FIELD_MUL_ID] = {"mul-id", N_("MUL id"), MUSTER_FIELD_FIGURE},
    [FIELD_ORIGIN] = {"origin", N_("Origin"), MUSTER_FIELD_ANY_OF},
    [FIELD_TAG] = {"tag", N_("Tags"), MUSTER_FIELD_ALL_OF},
    [FIELD_AT_RANGE] = {"at-range", N_("Range in hexes"), MUSTER_FIELD_SETTING},
    [FIELD_SKILL] = {"skill", N_("Crew skill"), MUSTER_FIELD_SETTING},
    [FIELD_FITS] = {"fits", N_("Fits a budget of"), MUSTER_FIELD_SETTING},
    [FIELD_SORT] = {"sort", N_("Order"), MUSTER_FIELD_SETTING},
};

const MusterField *muster_field_at(guint index)
{
    return index < FIELD_COUNT ? &filter_fields[index] : NULL;
}

const char *muster_field_label(const MusterField *field)
{
    return _(field->label);
}

const char *muster_field_form(const MusterField *field)
{
    switch (field_id(field)) {
    case FIELD_AT_RANGE:
    case FIELD_FITS:
        return "N";
    case FIELD_FACTION:
    case FIELD_RATING:
        return "WORD";
    case FIELD_SKILL:
        return "G/P";
    case FIELD_SORT:
        return "[-]FIGURE";
    default:
        return field->kind == MUSTER_FIELD_FIGURE    ? "MIN:MAX"
               : field->kind == MUSTER_FIELD_COUNTED ? "WORD[:N]"
                                                     : "WORD,…";
    }
}

const MusterField *muster_field_find(const char *key, GError **error)
{
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        if (g_str_equal(filter_fields[id].key, key))
            return &filter_fields[id];
    }
    /* JSON spells a key with underscores. */
    g_autofree char *usual = g_strdelimit(g_ascii_strdown(key, -1), "_", '-');
    g_autoptr(GPtrArray) keys = g_ptr_array_new();
    for (FieldId id = 0; id < FIELD_COUNT; id++) {
        if (g_str_equal(filter_fields[id].key, usual))
            return &filter_fields[id];
        g_ptr_array_add(keys, (gpointer)filter_fields[id].key);
    }
    g_autofree char *shown = g_utf8_make_valid(key, -1);
    g_autofree char *complaint = g_strdup_printf(_("there is no field called “%s”"), shown);
    spelling_refuse(error, complaint, shown, keys);
    return NULL;
}
