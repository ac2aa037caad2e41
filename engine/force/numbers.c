/* Edits of a unit's plain figures and flags, such as its deployment. */
#include "config.h"

#include "engine/force/crew/crew.h"
#include "force-private.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *attribute, *what, *label;
    int least, most, usual;
    bool is_flag, of_crew;
} unit_numbers[MUSTER_UNIT_NUMBER_COUNT] = {
    [MUSTER_UNIT_COMMANDER] = {"commander", N_("Commander"), N_("Change Commander"), 0, 1, .is_flag = true},
    [MUSTER_UNIT_HIDDEN] = {"hidden", N_("Hidden"), N_("Change Deployment"), 0, 1, .is_flag = true},
    [MUSTER_UNIT_EJECTED] = {"ejected", N_("Ejected"), N_("Change Crew"), 0, 1, .is_flag = true,
                             .of_crew = true},
    [MUSTER_UNIT_DEPLOYMENT_ROUND] = {"deployment", N_("The round"), N_("Change Deployment"), 0, 999},
    [MUSTER_UNIT_DEPLOYMENT_ZONE] = {"deploymentZone", N_("The zone"), N_("Change Deployment"),
                                     MUSTER_ZONE_OWNERS, MUSTER_ZONE_LAST, MUSTER_ZONE_OWNERS},
    [MUSTER_UNIT_EDGE] = {"edge", N_("Edge"), N_("Change Edge"), 0, MAX_CREW_BONUS},
    [MUSTER_UNIT_INITIATIVE_BONUS] = {"initB", N_("The bonus"), N_("Change Crew"), -MAX_CREW_BONUS,
                                      MAX_CREW_BONUS, .of_crew = true},
    [MUSTER_UNIT_COMMAND_BONUS] = {"commandB", N_("The bonus"), N_("Change Crew"), -MAX_CREW_BONUS,
                                   MAX_CREW_BONUS, .of_crew = true},
};

typedef struct {
    MusterUnitNumber field;
    int value;
} NumberChange;

static gboolean change_number(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const NumberChange *change = data;
    const char *attribute = unit_numbers[change->field].attribute;
    bool of_crew = unit_numbers[change->field].of_crew, is_flag = unit_numbers[change->field].is_flag;
    MusterElement *element = of_crew ? crew_element(unit->element) : unit->element;
    int before = is_flag ? attribute_flag(element, attribute)
                         : attribute_int(element, attribute, unit_numbers[change->field].usual);

    if (before == change->value || (of_crew && unit->shown.crew.seat_count == 0))
        return TRUE;
    if (of_crew)
        element = crew_ensure(unit);
    if (is_flag)
        muster_element_set(element, attribute, change->value ? "true" : "false");
    else
        muster_element_set_int(element, attribute, change->value);
    return TRUE;
}

gboolean muster_force_set_number(MusterForce *force, const int *units, int count, MusterUnitNumber field,
                                 int value, GError **error)
{
    if (!force_check_range(_(unit_numbers[field].what), value, unit_numbers[field].least,
                           unit_numbers[field].most, error))
        return FALSE;
    if (field == MUSTER_UNIT_EDGE) {
        g_autofree char *points = value ? g_strdup_printf("%d", value) : NULL;
        return muster_force_set_option(force, units, count, MUSTER_OPTIONS_EDGE, "edge", points, error);
    }
    return force_edit_each(force, units, count, _(unit_numbers[field].label), change_number,
                           &(NumberChange){field, value}, error);
}
