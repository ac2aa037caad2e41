#include "config.h"

#include "sheet-private.h"

#include "engine/base/text.h"
#include "engine/construction/aero.h"
#include "engine/rules/value/ground/ground.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>
#include <muster/repairs.h>

#define THRESHOLD_SHARE 10
/* More than MegaMek has in any one list. */
#define MOST_OPTIONS_NOTED 200

const char *sheet_print(const Drafting *drafting, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *text = g_strdup_vprintf(format, values);
    va_end(values);
    return g_string_chunk_insert_const(drafting->sheet->text, text);
}

const char *sheet_modifier(const Drafting *drafting, int modifier)
{
    return sheet_print(drafting, "%s%d", modifier > 0 ? "+" : modifier < 0 ? "−" : "", ABS(modifier));
}

int muster_consciousness_roll(int wounds)
{
    static const int rolls[MUSTER_DEAD - 1] = {3, 5, 7, 10, 11};

    return rolls[CLAMP(wounds, 1, MUSTER_DEAD - 1) - 1];
}

int muster_damage_threshold(const MusterDesign *design, int location)
{
    return design_is_aerospace(design)
               ? (design->locations[location].armor + THRESHOLD_SHARE - 1) / THRESHOLD_SHARE
               : 0;
}

static void add_figure(const Drafting *drafting, const char *label, int now, int built)
{
    MusterSheetFigure figure = {label, sheet_print(drafting, "%d", now),
                                /* Translators: follows a figure that damage has changed */
                                now == built ? "" : sheet_print(drafting, _("of %d"), built)};

    g_array_append_val(drafting->sheet->figures, figure);
}

static void add_movement(const Drafting *drafting, const MusterCondition *fresh)
{
    const MusterDesign *design = drafting->design;
    MusterMovement now = muster_movement(design, drafting->condition, drafting->edition);
    MusterMovement built = muster_movement(design, fresh, drafting->edition);
    bool walks = drafting->sheet->has_slots;

    if (drafting->sheet->aerospace) {
        add_figure(drafting, _("Safe thrust"), now.walk, built.walk);
        add_figure(drafting, _("Max thrust"), now.run, built.run);
        return;
    }
    if (design->shape == MUSTER_SHAPE_BATTLE_ARMOR || design->shape == MUSTER_SHAPE_INFANTRY ||
        design->shape == MUSTER_SHAPE_EMPLACEMENT) {
        add_figure(drafting, _("Ground"), now.walk, built.walk);
    } else {
        add_figure(drafting, walks ? _("Walk") : _("Cruise"), now.walk, built.walk);
        add_figure(drafting, walks ? _("Run") : _("Flank"), now.run, built.run);
    }
    if (built.boosted_run > built.run)
        add_figure(drafting, _("Boosted"), now.boosted_run, built.boosted_run);
    if (built.jump > 0 || walks)
        add_figure(drafting, design->motion == MUSTER_MOTION_VTOL ? _("Fly") : _("Jump"), now.jump,
                   built.jump);
    if (built.underwater > 0)
        add_figure(drafting, _("Swim"), now.underwater, built.underwater);
}

static void add_figures(const Drafting *drafting)
{
    const MusterDesign *design = drafting->design;
    g_autofree MusterCondition *fresh = muster_condition_new(design);
    int cooling = muster_metrics(design, drafting->condition).dissipation;

    add_movement(drafting, fresh);
    if (cooling != MUSTER_NO_METRIC)
        add_figure(drafting, _("Cooling"), cooling, muster_metrics(design, fresh).dissipation);
    if (drafting->sheet->aerospace)
        add_figure(drafting, _("Fuel"), design->construction->aero.fuel, design->construction->aero.fuel);
}

static void add_track(const Drafting *drafting, const char *name, int location, int full, int lost)
{
    const char *key = muster_location_key(drafting->design, location);
    MusterSheetTrack track = {name, key ? key : "", CLAMP(full - lost, 0, full), full};

    if (full > 0)
        g_array_append_val(drafting->sheet->tracks, track);
}

static void add_tracks(const Drafting *drafting)
{
    const MusterDesign *design = drafting->design;
    const MusterCondition *condition = drafting->condition;

    for (MusterHit hit = 0; hit < MUSTER_HIT_COUNT; hit++)
        add_track(drafting, muster_hit_label(hit), MUSTER_NO_LOCATION, muster_hit_limit(design, hit),
                  condition->hits[hit]);
    for (int i = 0; i < design->location_count; i++)
        if (design->locations[i].present && design->locations[i].armor > 0 &&
            (muster_location_marks(design, i) & MUSTER_LOCATION_STABILIZER_HIT))
            add_track(drafting, _("Stabiliser"), i, 1,
                      (condition->locations[i].flags & MUSTER_LOCATION_STABILIZER_HIT) != 0);
    for (int i = 0; i < design->mount_count; i++)
        if (muster_equipment(design->mounts[i].equipment)->type == MUSTER_ITEM_MODULAR_ARMOR)
            add_track(drafting, _("Modular armour"), design->mounts[i].location, MUSTER_MODULAR_ARMOR_POINTS,
                      muster_condition_mount_works(condition, design, i) ? condition->mounts[i].armor_lost
                                                                         : MUSTER_MODULAR_ARMOR_POINTS);
}

static void add_note(GString *notes, const char *label, const char *text)
{
    if (text && *text)
        /* Translators: a label and its value */
        g_string_append_printf(g_string_append(notes, notes->len ? "\n" : ""), _("%s: %s"), label, text);
}

static void note_construction(const Drafting *drafting, GString *notes)
{
    const MusterDesign *design = drafting->design;
    const MusterConstruction *built = design->construction;
    const Plate *plate = &built->plate[design->location_count > 1];

    if (!drafting->sheet->has_slots && design->shape != MUSTER_SHAPE_CAPITAL_SHIP &&
        design->motion != MUSTER_MOTION_NONE)
        add_note(notes, _("Movement"), muster_motion_label(design->motion));
    if (design->family == MUSTER_FAMILY_INFANTRY) {
        add_note(notes, _("Damage divisor"),
                 sheet_print(drafting, "%.3g", platoon_damage_divisor(&built->platoon)));
        return;
    }
    add_note(notes, _("Armour"),
             built->patchwork ? _("Patchwork")
                              : muster_equipment_name(muster_armor_of_type(plate->type, plate->clan)));
    if (built->structure != MUSTER_STRUCTURE_STANDARD)
        add_note(notes, _("Structure"),
                 muster_equipment_name(muster_structure_of_type(built->structure, built->clan_structure)));
    if (design->shape == MUSTER_SHAPE_CAPITAL_SHIP)
        add_note(notes, _("Scale of armour"), _("Capital"));
    if (design->family == MUSTER_FAMILY_MEK)
        add_note(notes, muster_equipment_name(built->heat_sink),
                 sheet_print(drafting, "%d", design->heat_sinks));
}

static void note_options(const MusterCrew *crew, MusterOptionList list, const char *label, GString *notes)
{
    g_auto(GStrv) names = muster_crew_dup_option_names(crew, list);
    g_autoptr(GString) text = g_string_new(NULL);

    for (char **name = names; *name; name++) {
        if (name - names == MOST_OPTIONS_NOTED) {
            text_add_item(text, "…");
            break;
        }
        const MusterOption *option = muster_option_find(list, *name);
        g_autofree char *value = muster_crew_dup_option(crew, list, *name);

        text_add_item(text, option ? muster_option_label(option) : *name);
        if (value && *value)
            g_string_append_printf(text, " (%s)", muster_option_value_label(value));
    }
    add_note(notes, label, text->str);
}

static void add_notes(const Drafting *drafting, const MusterUnit *unit)
{
    g_autoptr(GString) notes = g_string_new(NULL);

    add_note(notes, _("Beyond repair"), muster_unit_beyond_repair(unit));
    note_construction(drafting, notes);
    if (unit->link.members > 0)
        add_note(notes, _("Network"), muster_network_label(unit->link.kind));
    if (unit->crew.ejected)
        add_note(notes, _("Crew"), _("Ejected"));
    if (unit->crew.edge > 0)
        add_note(notes, _("Edge"), sheet_print(drafting, "%d", unit->crew.edge));
    note_options(&unit->crew, MUSTER_OPTIONS_ABILITIES, _("Abilities"), notes);
    note_options(&unit->crew, MUSTER_OPTIONS_IMPLANTS, _("Implants"), notes);
    drafting->sheet->notes = sheet_print(drafting, "%s", notes->str);
}

MusterSheet *muster_sheet_new(const MusterUnit *unit, MusterEdition edition)
{
    g_return_val_if_fail(!unit->unscored, NULL);

    const MusterDesign *design = unit->design;
    MusterSheet *sheet = g_new(MusterSheet, 1);
    const Drafting drafting = {sheet, design, unit->condition, edition};
    bool has_slots = design->family == MUSTER_FAMILY_MEK || design->family == MUSTER_FAMILY_PROTOMEK;

    *sheet = (MusterSheet){
        .figures = g_array_new(FALSE, FALSE, sizeof(MusterSheetFigure)),
        .weapons = g_array_new(FALSE, FALSE, sizeof(MusterSheetWeapon)),
        .bins = g_array_new(FALSE, FALSE, sizeof(MusterSheetTrack)),
        .tracks = g_array_new(FALSE, FALSE, sizeof(MusterSheetTrack)),
        .charts = g_array_new(FALSE, FALSE, sizeof(MusterSheetChart)),
        .tables = g_array_new(FALSE, FALSE, sizeof(MusterSheetChart)),
        .aerospace = design_is_aerospace(design),
        .has_slots = has_slots,
        .has_wounds = has_slots || design_is_aerospace(design),
        .text = g_string_chunk_new(1024),
    };
    add_figures(&drafting);
    sheet_add_weapons(&drafting);
    sheet_add_blows(&drafting);
    sheet_add_bins(&drafting);
    add_tracks(&drafting);
    sheet_add_charts(&drafting);
    sheet_add_tables(&drafting);
    add_notes(&drafting, unit);
    return sheet;
}

void muster_sheet_free(MusterSheet *sheet)
{
    g_array_unref(sheet->figures);
    g_array_unref(sheet->weapons);
    g_array_unref(sheet->bins);
    g_array_unref(sheet->tracks);
    g_array_unref(sheet->charts);
    g_array_unref(sheet->tables);
    g_string_chunk_free(sheet->text);
    g_free(sheet);
}
