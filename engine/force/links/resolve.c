/* Works out networks and carriers as MegaMek would after loading the file. */
#include "config.h"

#include "engine/base/text.h"
#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *key, *label;
    int limit;
} networks[] = {
    [MUSTER_NETWORK_NONE] = {NULL, N_("None"), 0},
    [MUSTER_NETWORK_C3] = {"c3", N_("C3"), 12},
    [MUSTER_NETWORK_C3I] = {"c3i", N_("C3i"), MAX_PEERS},
    [MUSTER_NETWORK_NAVAL] = {"naval_c3", N_("Naval C3"), MAX_PEERS},
    [MUSTER_NETWORK_NOVA] = {"nova", N_("Nova CEWS"), 3},
};

const char *muster_network_key(MusterNetworkKind kind)
{
    return networks[kind].key;
}

const char *muster_network_label(MusterNetworkKind kind)
{
    return _(networks[kind].label);
}

int muster_network_limit(MusterNetworkKind kind)
{
    return networks[kind].limit;
}

const char *peer_set_name(MusterNetworkKind kind)
{
    return kind == MUSTER_NETWORK_C3I ? "c3iset" : "NC3set";
}

const char *peer_link_name(MusterNetworkKind kind)
{
    return kind == MUSTER_NETWORK_C3I ? "c3i_link" : "NC3_link";
}

static MusterNetworkKind kind_of(const ForceGear *gear, unsigned implants)
{
    if (gear->masters > 0 || gear->slave)
        return MUSTER_NETWORK_C3;
    if (gear->c3i || (implants & IMPLANT_BOOSTED_COMMUNICATIONS))
        return MUSTER_NETWORK_C3I;
    if (gear->naval)
        return MUSTER_NETWORK_NAVAL;
    return gear->nova ? MUSTER_NETWORK_NOVA : MUSTER_NETWORK_NONE;
}

static MusterLink unlinked(const Unit *unit)
{
    MusterNetworkKind working = kind_of(&unit->gear, unit->implants);
    bool works = working != MUSTER_NETWORK_NONE && !unit->off_board;

    return (MusterLink){
        .kind = works ? working : kind_of(&unit->built_gear, unit->implants),
        .masters = works ? unit->gear.masters : 0,
        .boosted = unit->built_gear.boosted,
        .works = works,
        .master = MUSTER_NO_UNIT,
        .network = MUSTER_NO_UNIT,
    };
}

typedef struct {
    MusterForce *force;
    MusterLink *links;
    GHashTable *by_id; /* the units whose sets work */
} Wiring;

/* Only the units of one section are loaded together. */
static int partner(const Wiring *wiring, const Unit *unit, const char *id)
{
    const Unit *other = id ? g_hash_table_lookup(wiring->by_id, id) : NULL;

    if (!other || other->shown.section != unit->shown.section ||
        wiring->links[other->shown.index].kind != wiring->links[unit->shown.index].kind)
        return MUSTER_NO_UNIT;
    return other->shown.index;
}

static void name_master(Wiring *wiring, const Unit *unit)
{
    MusterLink *link = &wiring->links[unit->shown.index];
    int master = partner(wiring, unit, unit->master_id);

    if (master == MUSTER_NO_UNIT || wiring->links[master].masters == 0)
        return;
    if (master == unit->shown.index)
        link->company_commander = true;
    else
        link->master = master;
}

/* A commander's only computer has no room for slaves, and masters stand at most two deep below one. */
static bool master_accepts(const MusterLink *links, const MusterLink *link)
{
    const MusterLink *master = &links[link->master];

    if (link->masters == 0)
        return !master->company_commander || master->masters > 1;
    return master->master == MUSTER_NO_UNIT || links[master->master].company_commander;
}

static void count_subordinate(Wiring *wiring, int index)
{
    MusterLink *link = &wiring->links[index];

    if (link->master != MUSTER_NO_UNIT) {
        Unit *master = force_unit_at(wiring->force, link->master);
        *(link->masters > 0 ? &master->lance_masters : &master->slaves) += 1;
    }
    link->network = index;
    for (int above = link->master; above != MUSTER_NO_UNIT; above = wiring->links[above].master) {
        force_unit_at(wiring->force, above)->subordinates++;
        link->network = above;
    }
}

/* A peer joins the earliest unit before it that it names. */
static void join_peers(Wiring *wiring, const Unit *unit)
{
    MusterLink *link = &wiring->links[unit->shown.index];
    int earliest = unit->shown.index, named = 0;

    MUSTER_FOR_EACH_CHILD(set, unit->element, peer_set_name(link->kind))
    {
        MUSTER_FOR_EACH_CHILD(entry, set, peer_link_name(link->kind))
        {
            const char *id = text_or_null(muster_element_get(entry, "link"));
            int peer = id && named++ < MAX_PEERS ? partner(wiring, unit, id) : MUSTER_NO_UNIT;
            if (peer != MUSTER_NO_UNIT)
                earliest = MIN(earliest, peer);
        }
    }
    link->network = earliest == unit->shown.index ? earliest : wiring->links[earliest].network;
}

static void count_members(MusterLink *links, int count)
{
    for (int i = 0; i < count; i++) {
        if (links[i].network != MUSTER_NO_UNIT)
            links[links[i].network].members++;
    }
    for (int i = 0; i < count; i++) {
        if (links[i].network != MUSTER_NO_UNIT)
            links[i].members = links[links[i].network].members;
        if (links[i].members < 2) {
            links[i].members = 0;
            links[i].network = MUSTER_NO_UNIT;
        }
    }
}

static void wire(Wiring *wiring)
{
    int count = muster_force_unit_count(wiring->force);
    MusterLink *links = wiring->links;

    for (int i = 0; i < count; i++) {
        if (links[i].works && links[i].kind == MUSTER_NETWORK_C3)
            name_master(wiring, force_unit_at(wiring->force, i));
        else if (links[i].works)
            join_peers(wiring, force_unit_at(wiring->force, i));
    }
    /* This also breaks every ring, since no commander has a master. */
    for (int i = 0; i < count; i++) {
        if (links[i].master != MUSTER_NO_UNIT && !master_accepts(links, &links[i]))
            links[i].master = MUSTER_NO_UNIT;
    }
    for (int i = 0; i < count; i++) {
        if (links[i].works && links[i].kind == MUSTER_NETWORK_C3)
            count_subordinate(wiring, i);
    }
    count_members(links, count);
}

static bool links_equal(const MusterLink *a, const MusterLink *b)
{
    return a->master == b->master && a->network == b->network && a->members == b->members &&
           a->company_commander == b->company_commander;
}

static void resolve_carriers(MusterForce *force)
{
    g_autoptr(GHashTable) by_game_id = g_hash_table_new(g_int_hash, g_int_equal);

    FOR_EACH_UNIT(unit, force)
    {
        if (unit->shown.game_id != NO_GAME_ID)
            g_hash_table_insert(by_game_id, &unit->shown.game_id, unit);
    }
    FOR_EACH_UNIT(unit, force)
    {
        const Unit *carrier = g_hash_table_lookup(by_game_id, &unit->carrier_id);
        int index = carrier && carrier != unit ? carrier->shown.index : MUSTER_NO_UNIT;
        unit->changed |= unit->shown.carrier != index;
        unit->shown.carrier = index;
    }
}

void force_resolve_links(MusterForce *force)
{
    g_autofree MusterLink *links = g_new0(MusterLink, force->units->len + 1);
    g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);

    FOR_EACH_UNIT(unit, force)
    {
        links[unit->shown.index] = unlinked(unit);
        unit->slaves = unit->lance_masters = unit->subordinates = 0;
        if (links[unit->shown.index].works && unit->network_id &&
            !g_hash_table_contains(by_id, unit->network_id))
            g_hash_table_insert(by_id, (gpointer)unit->network_id, unit);
    }
    wire(&(Wiring){force, links, by_id});
    FOR_EACH_UNIT(unit, force)
    {
        unit->changed |= !links_equal(&unit->shown.link, &links[unit->shown.index]);
        unit->shown.link = links[unit->shown.index];
    }
    resolve_carriers(force);
}
