/* Ids that two units or two people share, as after copying by hand. */
#include "config.h"

#include "checker.h"
#include "engine/force/crew/crew.h"
#include "engine/force/list/ids.h"

#include <glib/gi18n-lib.h>

static const Fault shared_unit_id = {"duplicate-id", MUSTER_SEVERITY_WARNING,
                                     N_("MegaMek loads both, but MekHQ cannot tell them apart.")};
static const Fault shared_link_id = {"duplicate-id", MUSTER_SEVERITY_WARNING,
                                     N_("MegaMek loads both, but a link to either may reach the other.")};

static void step_set_fresh_id(MusterElement *element, const char *attribute, const char *value)
{
    attribute_set_fresh_id(element, attribute);
}

/* The earlier unit that has ID, or NULL if this one is the first. */
static const Unit *claim(GHashTable *owners, const char *id, const Unit *unit)
{
    const Unit *first = id ? g_hash_table_lookup(owners, id) : NULL;

    if (id && !first)
        g_hash_table_insert(owners, (gpointer)id, (gpointer)unit);
    return first;
}

static void report_shared(Checker *checker, const Fault *fault, MusterElement *element, const char *attribute,
                          const Unit *first)
{
    report(checker, fault, element, _("Its %s is also used by %s on line %d"), attribute, first->name,
           muster_element_line(first->element));
    offer(checker, SAFE, "%s", _("Give it a fresh id"));
    add_step(checker, step_set_fresh_id, element, attribute, NULL);
}

static void check_game_id(Checker *checker, Register *ids)
{
    const Unit *unit = checker->unit, *first = claim(ids->owners[ID_GAME], unit_id(unit, ID_GAME), unit);

    if (!first)
        return;
    MusterElement *game = muster_element_last(unit->element, "Game");
    report(checker, &shared_link_id, game, _("Its game number is also used by %s on line %d"), first->name,
           muster_element_line(first->element));
    if (++ids->highest_game_id <= G_MAXINT)
        offer_number(checker, g_hash_table_contains(ids->carriers, &unit->shown.game_id) ? BY_CHOICE : SAFE,
                     game, "id", (int)ids->highest_game_id);
}

/* One who ejected is rightly listed twice: on foot, and in the unit that was left. */
static void check_people(Checker *checker, Register *ids)
{
    const Unit *unit = checker->unit;
    MusterElement *crew = crew_element(unit->element);

    for (int seat = 0;
         !unit->shown.is_person && !unit->shown.crew.ejected && seat < unit->shown.crew.seat_count; seat++) {
        MusterElement *person = seat_element(crew, seat);
        const Unit *first = claim(ids->people, id_or_null(muster_element_get(person, "externalId")), unit);
        if (first)
            report_shared(checker, &shared_unit_id, person, "externalId", first);
    }
}

void check_ids(Checker *checker, Register *ids)
{
    const Unit *unit = checker->unit;
    const Unit *first = claim(ids->owners[ID_UNIT], unit_id(unit, ID_UNIT), unit);

    if (first)
        report_shared(checker, &shared_unit_id, unit->element, "externalId", first);
    first = claim(ids->owners[ID_NETWORK], unit_id(unit, ID_NETWORK), unit);
    if (first)
        report_shared(checker, &shared_link_id, unit->element, "c3UUID", first);
    check_game_id(checker, ids);
    check_people(checker, ids);
}

void register_init(Register *ids, const MusterForce *force)
{
    *ids = (Register){.people = g_hash_table_new(g_str_hash, g_str_equal),
                      .carriers = g_hash_table_new(g_int_hash, g_int_equal)};
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        ids->owners[kind] = g_hash_table_new(g_str_hash, g_str_equal);
    FOR_EACH_UNIT(unit, force)
    {
        ids->highest_game_id = MAX(ids->highest_game_id, MAX(unit->shown.game_id, unit->carrier_id));
        g_hash_table_add(ids->carriers, &unit->carrier_id);
    }
}

void register_clear(Register *ids)
{
    for (IdKind kind = 0; kind < ID_KIND_COUNT; kind++)
        g_hash_table_unref(ids->owners[kind]);
    g_hash_table_unref(ids->people);
    g_hash_table_unref(ids->carriers);
}
