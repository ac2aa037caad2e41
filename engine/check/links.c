/* Networks, carriers and trailers that do not hold together. */
#include "config.h"

#include "checker.h"

#include <glib/gi18n-lib.h>
#include <muster/transporters.h>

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

/* Deeper than a squad in a tank in a DropShip on a JumpShip. */
#define MAX_CARRIER_DEPTH 16

typedef GHashTable *UnitsById[ID_KIND_COUNT];

/* After a battle, links to units that are wrecked or in another section are as they should be. */
static bool is_idle(const Unit *unit)
{
    return !unit->shown.design || unit->unscored ||
           (unit->shown.link.kind != MUSTER_NETWORK_NONE && !unit->shown.link.works);
}

static void check_master(Checker *checker, UnitsById units)
{
    const Unit *unit = checker->unit;
    const MusterLink *link = &unit->shown.link;
    const Unit *master = unit->master_id ? g_hash_table_lookup(units[ID_NETWORK], unit->master_id) : NULL;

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
                                UnitsById units)
{
    MUSTER_FOR_EACH_CHILD(child, parent, reference->name)
    {
        g_autofree char *id = reference_dup_id(reference, child);
        if (!id_or_null(id) || g_hash_table_contains(units[reference->kind], id))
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

static void check_references(Checker *checker, UnitsById units)
{
    MusterElement *entity = checker->unit->element;

    for (const Reference *reference = references; reference->name; reference++) {
        /* An escape craft has left its ship for good. */
        if (reference->kind == ID_UNIT)
            continue;
        if (!reference->wrapper) {
            check_references_in(checker, entity, reference, units);
            continue;
        }
        MUSTER_FOR_EACH_CHILD(wrapper, entity, reference->wrapper)
        {
            check_references_in(checker, wrapper, reference, units);
        }
    }
}

static bool carries_itself(const MusterForce *force, const Unit *unit)
{
    const MusterUnit *above = &unit->shown;

    if (unit->carrier_id != NO_GAME_ID && unit->carrier_id == unit->shown.game_id)
        return unit->shown.carrier == MUSTER_NO_UNIT;
    for (int depth = 0; above && depth < MAX_CARRIER_DEPTH; depth++) {
        above = muster_force_unit(force, above->carrier);
        if (above == &unit->shown)
            return true;
    }
    return false;
}

/* Battle armour can cling to a unit that has no room for it. */
static bool has_no_room(const MusterUnit *carrier, const MusterDesign *passenger)
{
    return carrier && carrier->design && !carrier->unscored && passenger &&
           muster_transporter_count(carrier->design) == 0 &&
           passenger->family != MUSTER_FAMILY_BATTLE_ARMOR && passenger->family != MUSTER_FAMILY_PROTOMEK &&
           passenger->family != MUSTER_FAMILY_HANDHELD;
}

static void check_carrier(Checker *checker)
{
    const MusterUnit *carrier = muster_force_unit(checker->force, checker->unit->shown.carrier);
    MusterElement *conveyance = muster_element_last(checker->unit->element, "Conveyance");

    if (carries_itself(checker->force, checker->unit))
        report(checker, &cannot_carry, conveyance, "%s",
               _("It rides in itself, or in a unit that it carries"));
    else if (has_no_room(carrier, checker->design))
        report(checker, &cannot_carry, conveyance, _("It rides in %s, which has no room for passengers"),
               carrier->name);
    else
        return;
    offer_removal(checker, BY_CHOICE, conveyance);
}

void check_links(Checker *checker)
{
    UnitsById units;

    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++) {
        units[kind] = g_hash_table_new(g_str_hash, g_str_equal);
        FOR_EACH_UNIT(unit, checker->force)
        {
            if (unit_id(unit, kind))
                g_hash_table_insert(units[kind], (gpointer)unit_id(unit, kind), unit);
        }
    }
    FOR_EACH_UNIT(unit, checker->force)
    {
        checker_turn_to(checker, unit);
        check_master(checker, units);
        check_network_size(checker);
        check_references(checker, units);
        check_carrier(checker);
    }
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        g_hash_table_unref(units[kind]);
}
