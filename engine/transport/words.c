/* Refusals, room and journeys as the window and the command line both word them. */
#include "config.h"

#include "transport-private.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <muster/ride-plan.h>

static double to_hundredths(double figure)
{
    return round(figure * 100) / 100;
}

static char *dup_wrong_kind(const Stowage *carrier, const Stowage *passenger)
{
    const char *own = carrier->unit->name, *other = passenger->unit->name;
    unsigned vehicle_bays =
        1U << HOLD_LIGHT_VEHICLE_BAY | 1U << HOLD_HEAVY_VEHICLE_BAY | 1U << HOLD_SUPERHEAVY_VEHICLE_BAY;

    switch (passenger->design->family) {
    case MUSTER_FAMILY_INFANTRY:
        return g_strdup_printf(_("%s has no infantry compartment or bay"), own);
    case MUSTER_FAMILY_BATTLE_ARMOR:
        if (!(carrier->kinds & (1U << HOLD_HANDLES | 1U << HOLD_CLAMPS)))
            break;
        if (!(passenger->suits & 1U << HOLD_HANDLES))
            return g_strdup_printf(_("%s cannot ride outside: that takes a two-legged suit below assault "
                                     "weight, with a hand or claw"),
                                   other);
        return g_strdup_printf(_("%s has no handles, and %s has no magnetic clamps"), own, other);
    case MUSTER_FAMILY_VEHICLE:
    case MUSTER_FAMILY_SUPPORT_VEHICLE:
        if (carrier->kinds & vehicle_bays)
            return g_strdup_printf(_("At %'.10g t, %s is too heavy for the vehicle bays of %s"),
                                   passenger->tons, other, own);
        break;
    case MUSTER_FAMILY_PROTOMEK:
        if (carrier->kinds & 1U << HOLD_PROTOMEK_CLAMPS)
            return g_strdup_printf(_("%s has no working magnetic clamps"), other);
        break;
    default:
        break;
    }
    return g_strdup_printf(_("%s has no bay for this kind of unit (%s)"), own,
                           muster_family_label(passenger->design->family));
}

/* Of the suitable hold that comes nearest to taking it. */
static char *dup_no_room(const Stowage *carrier, const Stowage *passenger)
{
    const Hold *nearest = NULL;

    for (const Hold *hold = carrier->holds; hold != carrier->holds + carrier->hold_count; hold++) {
        if (hold_suits(hold, passenger) &&
            (!nearest || muster_hold_room(&hold->shown) > muster_hold_room(&nearest->shown)))
            nearest = hold;
    }
    g_assert(nearest);
    g_autofree char *room = muster_hold_dup_room(&nearest->shown);
    if (nearest->shown.in_tons)
        /* Translators: the last two are like "Infantry compartment" and "1 of 4 t free" */
        return g_strdup_printf(_("%s has no room for %'.10g t more (%s: %s)"), carrier->unit->name,
                               hold_space_for(nearest, passenger), nearest->shown.label, room);
    return g_strdup_printf(_("%s has no room left (%s: %s)"), carrier->unit->name, nearest->shown.label,
                           room);
}

char *refusal_dup_words(Refusal refusal, const Stowage *carrier, const Stowage *passenger)
{
    switch (refusal) {
    case ACCEPTED:
        return NULL;
    case REFUSED_UNKNOWN:
        return g_strdup_printf(_("The design of %s is not known in full"),
                               (carrier->design ? passenger : carrier)->unit->name);
    case REFUSED_RING:
        return g_strdup(_("A unit cannot ride in itself, or in a unit that it carries"));
    case REFUSED_SECTION:
        return g_strdup_printf(_("%s is in another part of the record (%s)"), carrier->unit->name,
                               muster_section_label(carrier->unit->shown.section));
    case REFUSED_WRECK:
        return g_strdup_printf(_("%s is destroyed"), carrier->unit->name);
    case REFUSED_COLLAR:
        return g_strdup_printf(_("The docking collar of %s is damaged"), passenger->unit->name);
    case REFUSED_SHUT:
        return g_strdup_printf(_("The bay of %s that has room has no working door"), carrier->unit->name);
    case REFUSED_KIND:
        return dup_wrong_kind(carrier, passenger);
    default:
        return dup_no_room(carrier, passenger);
    }
}

char *muster_hold_dup_room(const MusterHold *hold)
{
    GString *text = g_string_new(NULL);

    g_string_printf(text, hold->in_tons ? _("%'.10g of %'.10g t free") : _("%'.10g of %'.10g free"),
                    to_hundredths(muster_hold_room(hold)), to_hundredths(hold->capacity));
    if (hold->lost > 0)
        g_string_append_printf(text, _(", %'.10g lost to damage"), to_hundredths(hold->lost));
    if (hold->shut)
        g_string_append(text, _(", no working door"));
    return g_string_free(text, FALSE);
}

static G_GNUC_PRINTF(2, 3) void add_clause(GString *text, const char *format, ...)
{
    va_list values;

    g_string_append(text, text->len > 0 ? " · " : "");
    va_start(values, format);
    g_string_append_vprintf(text, format, values);
    va_end(values);
}

static bool is_overloaded(const Manifest *manifest, const Stowage *carrier)
{
    for (int i = 0; i < carrier->passenger_count; i++) {
        if (stowage_misfit(&manifest->units[carrier->passengers[i]]) == REFUSED_FULL)
            return true;
    }
    return false;
}

static void add_room(GString *text, const Stowage *carrier)
{
    double tons = 0;
    int places = 0;

    for (const Hold *hold = carrier->holds; hold != carrier->holds + carrier->hold_count; hold++) {
        if (hold->shown.in_tons)
            tons += muster_hold_room(&hold->shown);
        else if (!hold->shown.improvised && !hold->shown.shut)
            places += (int)MIN(to_hundredths(muster_hold_room(&hold->shown)), MUSTER_MAX_DOCUMENT_UNITS);
    }
    if (tons > 0)
        add_clause(text, _("%'.10g t free"), to_hundredths(tons));
    if (places > 0)
        add_clause(text, g_dngettext(GETTEXT_PACKAGE, "%d place free", "%d places free", places), places);
    if (carrier->design && tons == 0 && places == 0)
        add_clause(text, "%s", _("Full"));
}

/* Every OmniMek has handles, which are worth a word only beside battle armour that could use them. */
static bool room_is_of_interest(const Manifest *manifest, const Stowage *carrier)
{
    unsigned built = carrier->kinds & ~(1U << HOLD_CLAMPS | 1U << HOLD_PROTOMEK_CLAMPS);

    return carrier->passenger_count > 0 || (built & (manifest->wanted | ~(1U << HOLD_HANDLES)));
}

char *muster_force_dup_distinct_name(const MusterForce *force, int unit)
{
    const Stowage *stowage = &force_manifest(force)->units[unit];

    /* Translators: a unit's name, and which of the units of that name it is */
    return stowage->namesake > 0 ? g_strdup_printf(_("%s #%d"), stowage->unit->name, stowage->namesake)
                                 : g_strdup(stowage->unit->name);
}

char *muster_force_dup_transport_summary(const MusterForce *force, int unit)
{
    const Manifest *manifest = force_manifest(force);
    const Stowage *stowage = &manifest->units[unit];

    if (!stowage->carrier && !room_is_of_interest(manifest, stowage))
        return NULL;
    GString *text = g_string_new(NULL);
    Refusal misfit = stowage_misfit(stowage);
    g_autofree char *carrier =
        stowage->carrier ? muster_force_dup_distinct_name(force, stowage_index(stowage->carrier)) : NULL;
    if (stowage->namesake > 0 && stowage->passenger_count > 0)
        add_clause(text, _("#%d"), stowage->namesake);
    if (carrier)
        add_clause(text,
                   misfit == ACCEPTED       ? _("Aboard %s")
                   : misfit == REFUSED_FULL ? _("Aboard overloaded %s")
                                            : _("Cannot be aboard %s"),
                   carrier);
    if (stowage->passenger_count > 0)
        add_clause(text, g_dngettext(GETTEXT_PACKAGE, "Carries %d", "Carries %d", stowage->passenger_count),
                   stowage->passenger_count);
    if (is_overloaded(manifest, stowage))
        add_clause(text, "%s", _("Overloaded"));
    else if (room_is_of_interest(manifest, stowage))
        add_room(text, stowage);
    return g_string_free(text, FALSE);
}

char *muster_force_dup_misfit(const MusterForce *force, int passenger)
{
    const Stowage *stowage = &force_manifest(force)->units[passenger];
    return refusal_dup_words(stowage_misfit(stowage), stowage->carrier ? stowage->carrier : stowage, stowage);
}

char *muster_ride_dup_why(const MusterForce *force, const MusterRide *ride)
{
    const Stowage *units = force_manifest(force)->units;
    const Stowage *carrier = &units[ride->carrier], *passenger = &units[ride->passenger];
    Hold *hold = NULL;
    Refusal refusal = stowage_admits(carrier, passenger, &hold);

    if (!hold)
        return refusal_dup_words(refusal, carrier, passenger);
    g_autofree char *room = muster_hold_dup_room(&hold->shown);
    /* Translators: like "Infantry compartment" and "1 of 4 t free" */
    return g_strdup_printf(_("%s: %s"), hold->shown.label, room);
}

char *muster_ride_dup_worth(const MusterRide *ride)
{
    if (!ride->measured)
        return NULL;
    GString *text = g_string_new(NULL);
    int sheltered = ride->riding.sheltered;
    if (ride->passenger_pace > 0)
        add_clause(text, _("%.10g× its own speed"), round(ride->speed_ratio * 10) / 10);
    else
        add_clause(text, "%s", _("It cannot move by itself"));
    if (sheltered != MUSTER_NEVER)
        add_clause(text,
                   g_dngettext(GETTEXT_PACKAGE, "%d round under cover", "%d rounds under cover", sheltered),
                   sheltered);
    return g_string_free(text, FALSE);
}

char *muster_hex_dup_name(MusterHex hex)
{
    return g_strdup_printf("%02d%02d", hex.column + 1, hex.row + 1);
}

char *muster_journey_dup_words(const MusterJourney *journey)
{
    if (journey->first_shot == MUSTER_NEVER)
        return g_strdup(_("Never gets a shot"));
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "First shot in round %d · exposed for %d round",
                                       "First shot in round %d · exposed for %d rounds", journey->exposed),
                           journey->first_shot, journey->exposed);
}

char *muster_plan_dup_route(const MusterPlan *plan)
{
    if (plan->drop_round == MUSTER_NEVER)
        return g_strdup(_("No drop hex that the carrier can reach gives a shot."));
    g_autofree char *meeting = muster_hex_dup_name(plan->meeting), *stop = muster_hex_dup_name(plan->stop),
                    *drop = muster_hex_dup_name(plan->drop);
    GString *text = g_string_new(NULL);
    if (plan->boarding_round > 0)
        g_string_printf(text, _("Board at %s in round %d."), meeting, plan->boarding_round);
    else
        g_string_assign(text, _("Start aboard."));
    g_string_append_printf(g_string_append_c(text, ' '),
                           _("In round %d, stop at %s and unload into %s, which scores %.2f."),
                           plan->drop_round, stop, drop, muster_plan_hex(plan, plan->drop)->drop_score);
    return g_string_free(text, FALSE);
}
