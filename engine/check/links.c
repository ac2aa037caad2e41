/* Networks, carriers and trailers that do not hold together. */
#include "config.h"

#include "checker.h"
#include "engine/force/list/ids.h"

#include <glib/gi18n-lib.h>
#include <muster/transport.h>

#define EFFECT_UNLINKED N_("MegaMek loads the unit unlinked, with no network bonus.")

static const Fault master_gone = {"c3-master-missing", MUSTER_SEVERITY_WARNING, EFFECT_UNLINKED};
static const Fault no_master = {"c3-no-master", MUSTER_SEVERITY_WARNING, EFFECT_UNLINKED};
static const Fault link_refused = {"c3-link-refused", MUSTER_SEVERITY_WARNING, EFFECT_UNLINKED};
static const Fault peer_gone = {"peer-missing", MUSTER_SEVERITY_WARNING, N_("MegaMek drops that link.")};
static const Fault too_large = {"network-too-large", MUSTER_SEVERITY_ERROR,
                                N_("MegaMek cannot field the network as it is written.")};
static const Fault partner_gone = {"transport-missing", MUSTER_SEVERITY_WARNING,
                                   N_("MegaMek drops that link, and the unit deploys on its own.")};
static const Fault cannot_carry = {"transport-impossible", MUSTER_SEVERITY_WARNING,
                                   N_("MegaMek cannot put the unit aboard.")};

/* After a battle, links to units that are wrecked or in another section are as they should be. */
static bool is_idle(const Unit *unit)
{
    return !unit->shown.design || unit->unscored ||
           (unit->shown.link.kind != MUSTER_NETWORK_NONE && !unit->shown.link.works);
}

static void check_master(Checker *checker, const Register *ids)
{
    const Unit *unit = checker->unit;
    const MusterLink *link = &unit->shown.link;
    const Unit *master =
        unit->master_id ? g_hash_table_lookup(ids->owners[ID_NETWORK], unit->master_id) : NULL;

    if (link->master != MUSTER_NO_UNIT || link->company_commander)
        return;
    if (!id_or_null(unit->master_id)) {
        if (link->works && link->kind == MUSTER_NETWORK_C3 && unit->built_gear.masters == 0 &&
            !muster_force_is_record(checker->force))
            report(checker, &no_master, unit->element, "%s", _("Its C3 slave has no master"));
        return;
    }
    if (!master)
        report(checker, &master_gone, unit->element, "%s", _("Its C3 master is not in the file"));
    else if (is_idle(unit) || is_idle(master) || master->shown.section != unit->shown.section ||
             master->shown.link.masters < master->built_gear.masters)
        return;
    else
        report(checker, &link_refused, unit->element, _("%s cannot be its C3 master"), master->name);
    offer(checker, BY_CHOICE, "%s", _("Remove the link"));
    add_step(checker, muster_element_set, unit->element, "c3MasterIs", NULL);
}

static void check_network_size(Checker *checker)
{
    const Unit *unit = checker->unit;
    const MusterLink *link = &unit->shown.link;
    int limit = muster_network_limit(link->kind);

    if (link->network == unit->shown.index && link->members > limit)
        report(checker, &too_large, unit->element, _("Its %s network has %d units, but the most is %d"),
               muster_network_label(link->kind), link->members, limit);
    else if (unit->slaves + unit->lance_masters > unit->built_gear.masters * LINKS_PER_COMPUTER)
        report(checker, &too_large, unit->element,
               _("%d units are linked to it, but its C3 computers take %d"),
               unit->slaves + unit->lance_masters, unit->built_gear.masters * LINKS_PER_COMPUTER);
}

static void check_references_in(Checker *checker, MusterElement *parent, const Reference *reference,
                                const Register *ids)
{
    MUSTER_FOR_EACH_CHILD(child, parent, reference->name)
    {
        g_autofree char *id = reference_dup_id(reference, child);
        if (!id_or_null(id) || g_hash_table_contains(ids->owners[reference->kind], id))
            continue;
        if (reference->kind == ID_NETWORK)
            report(checker, &peer_gone, child, "%s",
                   _("A unit of its C3i or Naval C3 network is not in the file"));
        else if (reference->wrapper)
            report(checker, &partner_gone, child, _("It carries or tows unit %s, which is not in the file"),
                   id);
        else
            report(checker, &partner_gone, child, _("It rides in unit %s, which is not in the file"), id);
        offer_removal(checker, BY_CHOICE, child);
    }
}

static void check_references(Checker *checker, const Register *ids)
{
    MusterElement *entity = checker->unit->element;

    for (const Reference *reference = references; reference->name; reference++) {
        /* An escape craft has left its ship for good. */
        if (reference->kind == ID_UNIT)
            continue;
        if (!reference->wrapper) {
            check_references_in(checker, entity, reference, ids);
            continue;
        }
        MUSTER_FOR_EACH_CHILD(wrapper, entity, reference->wrapper)
        {
            check_references_in(checker, wrapper, reference, ids);
        }
    }
}

static void step_unload(MusterElement *conveyance, const char *attribute, const char *id)
{
    MusterElement *root = element_root(conveyance);
    g_auto(IdMap) gone = {0};

    id_map_init(&gone);
    id_map_add(&gone, ID_GAME, id, NULL);
    for (MusterElement *other = root; id && (other = muster_element_following(other, root, "entity"));)
        references_rewrite_bays(other, &gone);
    muster_element_remove(conveyance);
}

static void check_carrier(Checker *checker)
{
    const Unit *unit = checker->unit;
    g_autofree char *misfit =
        unit->carrier_id != NO_GAME_ID ? muster_force_dup_misfit(checker->force, unit->shown.index) : NULL;

    if (!misfit)
        return;
    MusterElement *conveyance = muster_element_last(unit->element, "Conveyance");
    const MusterUnit *carrier = muster_force_unit(checker->force, unit->shown.carrier);
    bool is_in_bay =
        carrier &&
        muster_element_first(muster_force_unit_element(checker->force, carrier->index), "transportBay");
    report(checker, &cannot_carry, conveyance, _("It cannot ride where the file puts it. %s"), misfit);
    offer(checker, BY_CHOICE, "%s", _("Unload it"));
    add_step(checker, step_unload, conveyance, NULL, is_in_bay ? unit_id(unit, ID_GAME) : NULL);
}

void check_links(Checker *checker, const Register *ids)
{
    check_master(checker, ids);
    check_network_size(checker);
    check_references(checker, ids);
    check_carrier(checker);
}
