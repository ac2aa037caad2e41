#include "config.h"

#include "common/unit-summary.h"

#include <glib/gi18n-lib.h>
#include <muster/loadout.h>

static G_GNUC_PRINTF(2, 3) void add(GString *text, const char *format, ...)
{
    if (text->len > 0)
        g_string_append(text, " · ");
    va_list values;
    va_start(values, format);
    g_string_append_vprintf(text, format, values);
    va_end(values);
}

const char *muster_summarise_name(const MusterUnit *unit)
{
    return unit->is_person && *unit->model ? unit->model : unit->name;
}

char *muster_summarise_crew(const MusterUnit *unit)
{
    if (unit->crew.seat_count == 0)
        return g_strdup(_("No crew"));

    const MusterSeat *seat = &unit->crew.seats[0];
    const char *name = seat->texts[MUSTER_SEAT_NAME], *callsign = seat->texts[MUSTER_SEAT_CALLSIGN];
    GString *text = g_string_new(NULL);
    if (unit->unscored)
        add(text, "%d/%d", seat->numbers[MUSTER_SEAT_GUNNERY], seat->numbers[MUSTER_SEAT_PILOTING]);
    else
        add(text, "%d/%d", unit->value.gunnery, unit->value.piloting);
    if (unit->is_person)
        return g_string_free(text, FALSE);
    if (*name && *callsign)
        /* Translators: a pilot's name and callsign */
        add(text, _("%s “%s”"), name, callsign);
    else if (*name || *callsign)
        add(text, "%s", *name ? name : callsign);
    return g_string_free(text, FALSE);
}

static int percent(int part, int whole)
{
    return (int)((gint64)part * 100 / whole);
}

static void add_troopers(GString *text, int left, int full)
{
    if (left < full)
        add(text, ngettext("%d of %d trooper", "%d of %d troopers", full), left, full);
}

static MusterHealth add_damage(GString *text, const MusterDesign *design, const MusterCondition *condition)
{
    MusterDamageTally tally = muster_condition_tally(condition, design);
    if (design->shape == MUSTER_SHAPE_INFANTRY)
        add_troopers(text, condition->locations[0].structure, design->locations[0].structure);
    else if (design->shape == MUSTER_SHAPE_BATTLE_ARMOR)
        add_troopers(text, tally.standing, tally.standing + tally.lost);
    else if (tally.lost == 1)
        /* Translators: a location, such as "Left arm" */
        add(text, _("%s lost"), muster_location_label(design, tally.last_lost));
    else if (tally.lost > 0)
        add(text, ngettext("%d location lost", "%d locations lost", tally.lost), tally.lost);

    if (tally.armor < tally.full_armor && design->shape != MUSTER_SHAPE_INFANTRY)
        add(text, _("Armour %d%%"), percent(tally.armor, tally.full_armor));
    if (tally.structure < tally.full_structure && tally.lost == 0 && design->shape != MUSTER_SHAPE_INFANTRY)
        add(text, _("Structure %d%%"), percent(tally.structure, tally.full_structure));
    if (tally.hits > 0)
        add(text, ngettext("%d critical hit", "%d critical hits", tally.hits), tally.hits);
    if (tally.spent_bins > 0)
        add(text, ngettext("%d empty bin", "%d empty bins", tally.spent_bins), tally.spent_bins);
    return tally.lost > 0 ? MUSTER_HEALTH_MAIMED : text->len > 0 ? MUSTER_HEALTH_WORN : MUSTER_HEALTH_WHOLE;
}

static MusterHealth add_casualties(GString *text, const MusterCrew *crew)
{
    int wounds = 0, dead = 0;
    for (int i = 0; i < crew->seat_count; i++) {
        int taken = crew->seats[i].numbers[MUSTER_SEAT_WOUNDS];
        dead += taken >= MUSTER_DEAD;
        wounds += taken < MUSTER_DEAD ? taken : 0;
    }
    if (dead > 0 && dead == crew->seat_count)
        add(text, "%s", _("Killed"));
    else if (dead > 0)
        add(text, ngettext("%d killed", "%d killed", dead), dead);
    if (crew->ejected)
        add(text, "%s", _("Ejected"));
    if (wounds > 0)
        add(text, ngettext("%d wound", "%d wounds", wounds), wounds);
    return dead > 0 || crew->ejected ? MUSTER_HEALTH_MAIMED
           : wounds > 0              ? MUSTER_HEALTH_WORN
                                     : MUSTER_HEALTH_WHOLE;
}

char *muster_summarise_state(const MusterUnit *unit, MusterHealth *health)
{
    if (unit->unscored && !unit->is_person) {
        *health = MUSTER_HEALTH_WORN;
        return g_strdup(unit->unscored);
    }

    GString *text = g_string_new(NULL);
    *health = add_casualties(text, &unit->crew);
    if (unit->is_person) {
        add(text, "%s", _("Crew on foot"));
    } else {
        MusterHealth machine = add_damage(text, unit->design, unit->condition);
        *health = MAX(*health, machine);
    }
    if (text->len == 0)
        add(text, "%s", _("Undamaged"));
    if (unit->link.members > 0)
        add(text, "%s", muster_network_label(unit->link.kind));
    if (unit->commander)
        add(text, "%s", _("Commander"));
    return g_string_free(text, FALSE);
}

char *muster_summarise_design(MusterFamily family, double tons, MusterMovement movement)
{
    GString *text = g_string_new(muster_family_label(family));
    if (tons > 0)
        /* Translators: a weight in tons */
        add(text, _("%'.10g t"), tons);
    if (movement.jump > 0)
        /* Translators: movement points when walking, running and jumping */
        add(text, _("%d/%d/%d MP"), movement.walk, movement.run, movement.jump);
    else
        add(text, _("%d/%d MP"), movement.walk, movement.run);
    return g_string_free(text, FALSE);
}

const char *muster_summarise_icon(const MusterUnit *unit)
{
    if (unit->design)
        return NULL;
    return unit->is_person ? "avatar-default-symbolic" : "dialog-question-symbolic";
}
