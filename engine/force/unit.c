#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/condition/markup.h"
#include "engine/force/crew/crew.h"
#include "engine/force/list/ids.h"
#include "force-private.h"

#include <glib/gi18n-lib.h>
#include <stdlib.h>

static void read_condition(Unit *unit)
{
    if (unit->shown.design) {
        unit->condition = muster_condition_new(unit->shown.design);
        condition_read(unit->condition, unit->shown.design, unit->element);
    }
    unit->shown.condition = unit->condition;
}

static void read_deployment(Unit *unit)
{
    MusterElement *entity = unit->element;
    int zone = attribute_int(entity, "deploymentZone", MUSTER_ZONE_OWNERS);

    unit->shown.deployment = (MusterDeployment){
        .round = attribute_int(entity, "deployment", 0),
        .zone = muster_zone_key(zone) ? zone : MUSTER_ZONE_OWNERS,
        .hidden = attribute_flag(entity, "hidden"),
    };
    unit->off_board = attribute_flag(entity, "offboard") &&
                      attribute_int(entity, "offboard_distance", 0) > 0 &&
                      attribute_int(entity, "offboard_direction", -1) >= 0;
}

static PeerSets read_peer_sets(MusterElement *entity)
{
    PeerSets sets = {0};

    MUSTER_FOR_EACH_CHILD(child, entity, NULL)
    {
        if (muster_element_is(child, peer_set_name(MUSTER_NETWORK_C3I)) ||
            muster_element_is(child, peer_set_name(MUSTER_NETWORK_NAVAL)))
            sets = (PeerSets){MAX(sets.newest, muster_element_revision(child)), sets.count + 1};
    }
    return sets;
}

static void read_links(Unit *unit)
{
    MusterElement *entity = unit->element;

    unit->network_id = text_or_null(muster_element_get(entity, "c3UUID"));
    unit->master_id = text_or_null(muster_element_get(entity, "c3MasterIs"));
    unit->peer_sets = read_peer_sets(entity);
    unit->chain = muster_element_get(muster_element_last(entity, "Force"), "force");
    unit->shown.game_id = attribute_int(muster_element_last(entity, "Game"), "id", NO_GAME_ID);
    unit->carrier_id = attribute_int(muster_element_last(entity, "Conveyance"), "id", NO_GAME_ID);
}

static void release_reading(Unit *unit)
{
    g_clear_pointer(&unit->name, g_free);
    g_clear_pointer(&unit->condition, free);
}

void unit_read(Unit *unit, MusterForce *force)
{
    MusterUnit *shown = &unit->shown;
    MusterElement *entity = unit->element;

    release_reading(unit);
    unit->revision = muster_element_revision(entity);
    unit->stale = false;
    unit->changed = true;

    shown->chassis = attribute_text(entity, "chassis");
    shown->model = attribute_text(entity, "model");
    shown->name = unit->name = text_join_name(shown->chassis, shown->model);
    shown->id = unit_id(unit, ID_UNIT) ? unit_id(unit, ID_UNIT) : "";
    shown->commander = attribute_flag(entity, "commander");
    shown->camo = camo_read(entity);
    read_deployment(unit);
    read_links(unit);
    unit_find_design(unit, force);
    read_condition(unit);
    crew_read(&shown->crew, entity, shown->design);
    unit->implants = crew_implants(&shown->crew);
    shown->value = (MusterValue){0};
    unit_score(unit, force->edition);
}

void unit_free(Unit *unit)
{
    release_reading(unit);
    unit_release_design(unit);
    g_free(unit);
}

gboolean unit_check_has_design(const Unit *unit, GError **error)
{
    if (unit->shown.design)
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("The condition of %s cannot be changed. %s"),
                        unit->name, unit->unscored);
}

static const struct {
    const char *key, *label;
} sections[MUSTER_SECTION_COUNT] = {
    [MUSTER_SECTION_LIST] = {"list", N_("Units")},
    [MUSTER_SECTION_SURVIVORS] = {"survivors", N_("Survivors")},
    [MUSTER_SECTION_ALLIES] = {"allies", N_("Allies")},
    [MUSTER_SECTION_SALVAGE] = {"salvage", N_("Salvage")},
    [MUSTER_SECTION_RETREATED] = {"retreated", N_("Retreated")},
    [MUSTER_SECTION_DEVASTATED] = {"devastated", N_("Devastated")},
    [MUSTER_SECTION_UNREAD] = {"unread", N_("Ignored by MegaMek")},
};

bool muster_section_is_own(MusterSection section)
{
    return section == MUSTER_SECTION_LIST || section == MUSTER_SECTION_SURVIVORS;
}

const char *muster_section_key(MusterSection section)
{
    return sections[section].key;
}

const char *muster_section_label(MusterSection section)
{
    return _(sections[section].label);
}
