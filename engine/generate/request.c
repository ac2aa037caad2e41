#include "config.h"

#include "engine/base/error.h"
#include "roll.h"

#include <glib/gi18n-lib.h>
#include <muster/wear.h>

#define CAP_SLACK_DIVISOR 50

MusterGenerateRequest muster_generate_request_default(void)
{
    return (MusterGenerateRequest){
        .max_bv = G_MAXINT,
        .min_units = 1,
        .max_units = MUSTER_MOST_GENERATED,
        .rating = MUSTER_ANY_RATING,
        .gunnery = MUSTER_DEFAULT_GUNNERY,
        .piloting = MUSTER_DEFAULT_PILOTING,
        .max_skill_gap = MUSTER_ANY_SKILL_GAP,
        .seed = muster_wear_pick_seed(),
    };
}

int muster_generate_floor_under(int cap)
{
    return cap - cap / CAP_SLACK_DIVISOR;
}

static gboolean check_request(const MusterGenerateRequest *request, GError **error)
{
    g_autofree char *fault = NULL;
    if (!is_between(request->min_bv, 0, request->max_bv))
        fault = g_strdup(_("The lowest value must not be above the highest."));
    else if (!is_between(request->min_units, 1, request->max_units) ||
             request->max_units > MUSTER_MOST_GENERATED)
        fault = g_strdup_printf(_("The number of units must run upwards, within 1 to %d."),
                                MUSTER_MOST_GENERATED);
    else if (!is_between(request->gunnery, 0, MUSTER_MAX_SKILL) ||
             !is_between(request->piloting, 0, MUSTER_MAX_SKILL) ||
             !is_between(request->skill_spread, 0, MUSTER_MOST_SKILL_SPREAD))
        fault = g_strdup_printf(_("Skills run from 0 to %d, and their spread from 0 to %d."),
                                MUSTER_MAX_SKILL, MUSTER_MOST_SKILL_SPREAD);
    else if (request->year < 0 || (request->faction && !request->year))
        fault = g_strdup(_("Name the year in which the force is raised."));
    if (fault)
        return error_refuse(error, MUSTER_ERROR_INVALID, "%s", fault);
    if (!request->faction || muster_faction_is_active(request->faction, request->year))
        return TRUE;
    g_autofree char *years = muster_faction_dup_years(request->faction);
    return generate_refuse(error,
                           _("%s does not exist in %d. Choose one of its years (%s) or another faction."),
                           request->faction->name, request->year, years);
}

static gboolean take_in_event(MusterGenerateRequest *request, GError **error)
{
    int cap = muster_event_get(request->event, MUSTER_EVENT_MAX_BV);
    int most_units = muster_event_get(request->event, MUSTER_EVENT_MAX_UNITS);
    if (cap != MUSTER_EVENT_ANY)
        request->max_bv = MIN(request->max_bv, cap);
    if (most_units != MUSTER_EVENT_ANY)
        request->max_units = MIN(request->max_units, most_units);
    request->min_units = MAX(request->min_units, muster_event_get(request->event, MUSTER_EVENT_MIN_UNITS));
    if (muster_event_get(request->event, MUSTER_EVENT_ONE_PER_CHASSIS) == 1)
        request->repeat_chassis = false;

    if (request->min_bv > request->max_bv)
        return generate_refuse(error, _("The event allows at most %'d BV. Lower the value band."), cap);
    return request->min_units <= request->max_units ||
           generate_refuse(error, "%s",
                           _("The event does not allow that many units. Change the number of units."));
}

gboolean request_settle(MusterGenerateRequest *request, GError **error)
{
    return check_request(request, error) && take_in_event(request, error);
}
