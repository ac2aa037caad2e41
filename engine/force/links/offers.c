/* The links that a player could make next, and the words for where a unit stands. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/network.h>

char *muster_force_dup_network_role(const MusterForce *force, const MusterUnit *unit)
{
    const MusterLink *link = &unit->link;
    const MusterUnit *master = muster_force_unit(force, link->master);
    if (!link->works)
        return g_strdup(_("Its set is damaged, or it is off the map"));
    if (link->kind != MUSTER_NETWORK_C3)
        return g_strdup(link->members > 0 ? _("Member") : _("Not linked"));
    if (link->company_commander)
        return g_strdup(_("Company commander"));
    if (master)
        return g_strdup_printf(link->masters > 0 ? _("Lance master under %s") : _("Slave of %s"),
                               master->name);
    return g_strdup(link->masters > 0 ? _("Master") : _("Slave with no master"));
}

int muster_unit_network_hub(const MusterUnit *unit)
{
    bool is_slave = unit->link.kind == MUSTER_NETWORK_C3 && unit->link.masters == 0;
    return is_slave ? unit->link.master : unit->index;
}

GArray *muster_force_network_outsiders(const MusterForce *force, const MusterUnit *unit)
{
    GArray *outsiders = g_array_new(FALSE, FALSE, sizeof(int));

    for (int step = 2; step < 2 * muster_force_unit_count(force); step++) {
        const MusterUnit *other = muster_force_unit(force, unit->index + (step % 2 ? step / 2 : -step / 2));
        if (other && other->link.kind != MUSTER_NETWORK_NONE &&
            (unit->link.members == 0 || other->link.network != unit->link.network))
            g_array_append_val(outsiders, other->index);
    }
    return outsiders;
}

static bool can_join_without_loss(const MusterLink *link)
{
    return link->kind == MUSTER_NETWORK_C3 ? link->master == MUSTER_NO_UNIT : link->members == 0;
}

GArray *muster_force_link_offers(const MusterForce *force, const MusterUnit *unit, guint most)
{
    g_autoptr(GArray) outsiders = muster_force_network_outsiders(force, unit);
    GArray *offers = g_array_new(FALSE, FALSE, sizeof(MusterLinkOffer));
    int hub = muster_unit_network_hub(unit);

    for (guint i = 0; i < outsiders->len && offers->len < most; i++) {
        int other = g_array_index(outsiders, int, i);
        bool can_add = hub != MUSTER_NO_UNIT &&
                       can_join_without_loss(&muster_force_unit(force, other)->link) &&
                       muster_force_can_link(force, other, hub, NULL);
        /* Between lone peers the two come to the same thing. */
        if ((!can_add || unit->link.kind == MUSTER_NETWORK_C3) &&
            muster_force_can_link(force, unit->index, other, NULL))
            g_array_append_vals(offers, &(MusterLinkOffer){other, unit->index, other}, 1);
        if (can_add && offers->len < most)
            g_array_append_vals(offers, &(MusterLinkOffer){other, other, hub}, 1);
    }
    return offers;
}

char *muster_force_dup_link_refusal(const MusterForce *force, const MusterUnit *unit, const MusterUnit *other)
{
    bool leads = unit->link.masters > other->link.masters;
    g_autoptr(GError) error = NULL;

    muster_force_can_link(force, (leads ? other : unit)->index, (leads ? unit : other)->index, &error);
    return g_strdup(error ? error->message : _("It is in another network"));
}

static bool is_unlinked_fellow(const MusterUnit *unit, const MusterUnit *other)
{
    return other->link.works && other->link.members == 0 && other->link.kind == unit->link.kind &&
           other->section == unit->section;
}

GArray *muster_force_evident_network(const MusterForce *force, const MusterUnit *unit)
{
    GArray *units = g_array_new(FALSE, FALSE, sizeof(int));
    int hub = MUSTER_NO_UNIT, masters = 0;

    for (int i = 0; is_unlinked_fellow(unit, unit) && i < muster_force_unit_count(force); i++) {
        const MusterUnit *other = muster_force_unit(force, i);
        if (!is_unlinked_fellow(unit, other))
            continue;
        g_array_append_val(units, i);
        masters += other->link.kind == MUSTER_NETWORK_C3 && other->link.masters > 0;
        hub = MAX(hub, muster_unit_network_hub(other));
    }
    if (units->len < 2 || masters > 1 || (int)units->len - 1 > muster_force_free_links(force, hub))
        g_array_set_size(units, 0);
    return units;
}
