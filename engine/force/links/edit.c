#include "config.h"

#include "engine/base/error.h"
#include "engine/force/force-private.h"
#include "engine/force/list/ids.h"

#include <glib/gi18n-lib.h>

GArray *muster_force_network_members(const MusterForce *force, int index)
{
    const MusterUnit *of = muster_force_unit(force, index);
    GArray *members = g_array_new(FALSE, FALSE, sizeof(int));

    FOR_EACH_UNIT(unit, force)
    {
        if (of && of->link.members > 0 && unit->shown.link.network == of->link.network)
            g_array_append_val(members, unit->shown.index);
    }
    return members;
}

static gboolean check_has_working_set(const Unit *unit, GError **error)
{
    if (unit->shown.link.works)
        return TRUE;
    if (unit->shown.link.kind == MUSTER_NETWORK_NONE)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no C3 equipment"), unit->name);
    if (unit->off_board)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s is deployed off the map"), unit->name);
    return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("The C3 equipment of %s is damaged"), unit->name);
}

static bool needs_commander(int slaves, int lance_masters)
{
    return lance_masters > 0 || slaves > LINKS_PER_COMPUTER;
}

/* A commander has three company links. A lance master takes one, and so does each lance of slaves that the
 * commander runs on a further computer of its own. Up to 0.51, MegaMek knows of only one further computer,
 * and keeps a link for it. */
static bool commander_has_room(int computers, int slaves, int lance_masters, MusterEdition edition)
{
    int lances = (slaves + LINKS_PER_COMPUTER - 1) / LINKS_PER_COMPUTER;

    if (edition == MUSTER_EDITION_051 && computers > 1)
        return lances <= 1 && lance_masters < LINKS_PER_COMPUTER;
    return lances < computers && lances + lance_masters <= LINKS_PER_COMPUTER;
}

static bool master_can_hold(const MusterLink *master, int slaves, int lance_masters, MusterEdition edition)
{
    return !needs_commander(slaves, lance_masters) ||
           (master->master == MUSTER_NO_UNIT &&
            commander_has_room(master->masters, slaves, lance_masters, edition));
}

int muster_force_free_links(const MusterForce *force, int index)
{
    const Unit *unit = force_select_one(force, index, NULL);

    if (!unit || !unit->shown.link.works)
        return 0;
    const MusterLink *link = &unit->shown.link;
    int room = MAX(0, muster_network_limit(link->kind) - MAX(link->members, 1)), links = 0;
    if (link->kind != MUSTER_NETWORK_C3)
        return room;
    while (link->masters > 0 && links < room &&
           (master_can_hold(link, unit->slaves + links + 1, unit->lance_masters, force->edition) ||
            master_can_hold(link, unit->slaves, unit->lance_masters + links + 1, force->edition)))
        links++;
    return links;
}

static gboolean check_master_has_room(const MusterForce *force, const Unit *unit, const Unit *target,
                                      GError **error)
{
    const MusterLink *master = &target->shown.link;
    bool is_master = unit->shown.link.masters > 0;
    int slaves = target->slaves + !is_master, lance_masters = target->lance_masters + is_master;

    if (master->masters == 0)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no working C3 master computer"),
                            target->name);
    if (needs_commander(unit->slaves, unit->lance_masters))
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("%s commands a company, so it cannot have a master"), unit->name);
    if (!needs_commander(slaves, lance_masters))
        return TRUE;
    if (is_master && master->master != MUSTER_NO_UNIT)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s leads a lance, which takes only slaves"),
                            target->name);
    if (master->masters == 1 && slaves > 0 && lance_masters > 0)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("%s has one master computer, which takes slaves or masters but not both"),
                            target->name);
    if (!master_can_hold(master, slaves, lance_masters, force->edition))
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s has no free link"), target->name);
    return TRUE;
}

gboolean muster_force_can_link(const MusterForce *force, int index, int target_index, GError **error)
{
    const Unit *unit = force_select_one(force, index, error);
    const Unit *target = unit ? force_select_one(force, target_index, error) : NULL;

    if (!target || !check_has_working_set(unit, error) || !check_has_working_set(target, error))
        return FALSE;
    const MusterLink *from = &unit->shown.link, *to = &target->shown.link;
    bool is_c3 = from->kind == MUSTER_NETWORK_C3,
         together = from->members > 0 && from->network == to->network;
    if (unit == target)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("A unit cannot link to itself"));
    if (from->kind != to->kind)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("%s has %s and %s has %s, which cannot be linked"), unit->name,
                            muster_network_label(from->kind), target->name, muster_network_label(to->kind));
    if (unit->shown.section != target->shown.section)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                            _("%s and %s are in different sections of the record"), unit->name, target->name);
    if (is_c3 ? from->master == target_index || to->master == index : together)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("%s and %s are already linked"), unit->name,
                            target->name);
    if (is_c3 && !check_master_has_room(force, unit, target, error))
        return FALSE;
    if (!together && MAX(to->members, 1) + 1 + unit->subordinates > muster_network_limit(from->kind))
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("The most that one %s network holds is %d"),
                            muster_network_label(from->kind), muster_network_limit(from->kind));
    return TRUE;
}

GArray *muster_force_link_targets(const MusterForce *force, int index)
{
    GArray *targets = g_array_new(FALSE, FALSE, sizeof(int));

    FOR_EACH_UNIT(unit, force)
    {
        if (unit->shown.link.works && muster_force_can_link(force, index, unit->shown.index, NULL))
            g_array_append_val(targets, unit->shown.index);
    }
    return targets;
}

/* Gives the unit an id if it has none, or has one that an earlier unit took. The document owns the result. */
static const char *ensure_network_id(const MusterForce *force, const Unit *unit)
{
    const char *id = unit_id(unit, ID_NETWORK);

    for (int i = 0; id && i < unit->shown.index; i++) {
        if (g_strcmp0(force_unit_at(force, i)->network_id, id) == 0)
            id = NULL;
    }
    if (!id)
        attribute_set_fresh_id(unit->element, "c3UUID");
    return unit_id(unit, ID_NETWORK);
}

/* Cuts the links between the selection and everyone, leaving a peer its link to itself. */
static void cut_links(MusterForce *force, const GPtrArray *selection)
{
    g_auto(IdMap) leavers = {0};
    g_auto(IdMap) everyone = {0};

    id_map_init(&leavers);
    id_map_init(&everyone);
    for (guint i = 0; i < selection->len; i++)
        id_map_add(&leavers, ID_NETWORK, ((const Unit *)selection->pdata[i])->network_id, NULL);
    FOR_EACH_UNIT(unit, force)
    {
        id_map_add(&everyone, ID_NETWORK, unit->network_id, NULL);
    }
    guint next = 0;
    FOR_EACH_UNIT(unit, force)
    {
        if (next == selection->len || selection->pdata[next] != unit) {
            references_rewrite(unit->element, &leavers);
            continue;
        }
        next++;
        if (unit->master_id)
            muster_element_set(unit->element, "c3MasterIs", NULL);
        id_map_forget(&everyone, ID_NETWORK, unit->network_id);
        references_rewrite(unit->element, &everyone);
        id_map_add(&everyone, ID_NETWORK, unit->network_id, NULL);
    }
}

gboolean muster_force_unlink(MusterForce *force, const int *units, int count, GError **error)
{
    g_autoptr(GPtrArray) selection = force_select(force, units, count, error);

    if (!selection)
        return FALSE;
    muster_force_begin(force, _("Unlink"));
    cut_links(force, selection);
    return force_finish(force, TRUE, error);
}

static void link_to_master(const MusterForce *force, const Unit *unit, const Unit *target)
{
    bool is_master = unit->shown.link.masters > 0;
    const char *master_id = ensure_network_id(force, target);

    ensure_network_id(force, unit);
    muster_element_set(unit->element, "c3MasterIs", master_id);
    if (needs_commander(target->slaves + !is_master, target->lance_masters + is_master))
        muster_element_set(target->element, "c3MasterIs", master_id);
    else if (target->shown.link.company_commander && target->shown.link.masters == 1)
        muster_element_set(target->element, "c3MasterIs", NULL);
}

/* Makes a unit list these ids and no others, since MegaMek reads only so many. */
static void list_peers(const Unit *unit, const GPtrArray *ids)
{
    const char *set_name = peer_set_name(unit->shown.link.kind),
               *link_name = peer_link_name(unit->shown.link.kind);
    g_autoptr(GPtrArray) missing = g_ptr_array_copy((GPtrArray *)ids, NULL, NULL);

    MUSTER_FOR_EACH_CHILD(set, unit->element, set_name)
    {
        for (MusterElement *link = muster_element_first(set, link_name), *next; link; link = next) {
            guint at = 0;
            next = muster_element_next(link, link_name);
            if (g_ptr_array_find_with_equal_func(missing, attribute_text(link, "link"), g_str_equal, &at))
                g_ptr_array_remove_index(missing, at);
            else
                element_retire(link, "link ");
        }
    }
    for (guint i = 0; i < missing->len; i++)
        muster_element_insert(child_ensure(unit->element, set_name), MUSTER_PLACE_LAST_CHILD, link_name,
                              "link", (const char *)missing->pdata[i], NULL);
}

static void link_to_peers(MusterForce *force, Unit *unit, const Unit *target)
{
    g_autoptr(GArray) members = muster_force_network_members(force, target->shown.index);
    g_autoptr(GPtrArray) leaver = g_ptr_array_new();
    g_autoptr(GPtrArray) ids = g_ptr_array_new();

    g_ptr_array_add(leaver, unit);
    cut_links(force, leaver);
    if (members->len == 0)
        g_array_append_val(members, target->shown.index);
    g_array_append_val(members, unit->shown.index);
    for (guint i = 0; i < members->len; i++) {
        const char *id = ensure_network_id(force, force_unit_at(force, g_array_index(members, int, i)));
        g_ptr_array_add(ids, (gpointer)(id ? id : ""));
    }
    for (guint i = 0; i < members->len; i++)
        list_peers(force_unit_at(force, g_array_index(members, int, i)), ids);
}

gboolean muster_force_link(MusterForce *force, int index, int target, GError **error)
{
    muster_force_begin(force, _("Link"));
    gboolean ok = muster_force_can_link(force, index, target, error);
    if (ok && force_unit_at(force, index)->shown.link.kind == MUSTER_NETWORK_C3)
        link_to_master(force, force_unit_at(force, index), force_unit_at(force, target));
    else if (ok)
        link_to_peers(force, force_unit_at(force, index), force_unit_at(force, target));
    return force_finish(force, ok, error);
}

static int compare_by_computers(gconstpointer a, gconstpointer b)
{
    const Unit *first = *(Unit *const *)a, *second = *(Unit *const *)b;
    return second->shown.link.masters - first->shown.link.masters;
}

/* The first of RANKED leads. A slave goes to the first master with room, and others to the leader. */
static gboolean link_under_leader(MusterForce *force, const GPtrArray *ranked, const Unit *unit,
                                  GError **error)
{
    int target = ((const Unit *)ranked->pdata[0])->shown.index;

    for (guint i = 0; i < ranked->len && unit->shown.link.masters == 0; i++) {
        const MusterUnit *master = &((const Unit *)ranked->pdata[i])->shown;
        if (master->link.masters == 0)
            break;
        target = master->index;
        if (muster_force_can_link(force, unit->shown.index, target, NULL))
            break;
    }
    return muster_force_link(force, unit->shown.index, target, error);
}

gboolean muster_force_link_all(MusterForce *force, const int *units, int count, GError **error)
{
    g_autoptr(GPtrArray) ranked = force_select(force, units, count, error);

    if (!ranked)
        return FALSE;
    if (ranked->len < 2)
        return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE, _("A network needs at least two units"));
    muster_force_begin(force, _("Link"));
    gboolean ok = muster_force_unlink(force, units, count, error);
    g_ptr_array_sort(ranked, compare_by_computers);
    for (guint i = 1; ok && i < ranked->len; i++)
        ok = link_under_leader(force, ranked, ranked->pdata[i], error);
    return force_finish(force, ok, error);
}
