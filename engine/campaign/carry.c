/* The next force is the last one with a match's damage spliced in. It is not built from the result, because
 * MegaMek renumbers or drops lances, links, camo and whatever else it was not asked to play with. */
#include "config.h"

#include "campaign-private.h"
#include "engine/force/crew/crew.h"
#include "engine/force/list/ids.h"

#include <glib/gi18n-lib.h>

static const char *const condition_elements[] = {
    "location",
    "motive",
    "turretlock",
    "turret2lock",
    "tcriticals",
    "fuel",
    "bombs",
    "structural",
    "heat",
    "KF",
    "sail",
    "acriticals",
    "dcriticals",
    "modularEquipmentMount",
    "antiPersonnelMount",
    NULL,
};
static const char *const condition_attributes[] = {"destroyCheck", "disposableWeaponFired", NULL};
static const char *const design_attributes[] = {"chassis",      "model",      "type",
                                                "unitFileUUID", "entityForm", NULL};
static const char *const design_elements[] = {"construction_data", NULL};
static const char *const crew_elements[] = {"pilot", "crew", NULL};
/* What the result alone may say of a crew. */
static const char *const crew_fortunes[] = {"hits", "ejected", "currentsize", NULL};
static const char *const placing_elements[] = {"Game", "Force", NULL};
static const char *const match_attributes[] = {"commander", "neverDeployed", "deployment", "hidden", NULL};
static const char *const camo_attributes[] = {"camoCategory", "camoFileName", "camoRotation", "camoScale",
                                              NULL};

static bool is_one_of(const MusterElement *element, const char *const *names)
{
    while (*names && !muster_element_is(element, *names))
        names++;
    return *names;
}

/* A NULL FROM removes them. */
static void copy_attributes(MusterElement *from, MusterElement *to, const char *const *names)
{
    for (; *names; names++)
        muster_element_set(to, *names, muster_element_get(from, *names));
}

/* The copies go where the first of the old ones was, else after the crew. A NULL FROM only removes. */
static void replace_children(MusterElement *from, MusterElement *to, const char *const *names)
{
    g_autoptr(GPtrArray) old = g_ptr_array_new();
    MUSTER_FOR_EACH_CHILD(child, to, NULL)
    {
        if (is_one_of(child, names))
            g_ptr_array_add(old, child);
    }
    MusterElement *anchor = old->len > 0 ? old->pdata[0] : crew_element(to);
    MUSTER_FOR_EACH_CHILD(child, from, NULL)
    {
        if (is_one_of(child, names))
            anchor = muster_element_copy(child, anchor ? anchor : to,
                                         anchor ? MUSTER_PLACE_AFTER : MUSTER_PLACE_FIRST_CHILD);
    }
    for (guint i = 0; i < old->len; i++)
        muster_element_remove(old->pdata[i]);
}

/* Abilities and the like are lost in a game that has their option off. */
static void restore_person(MusterElement *before, MusterElement *after)
{
    if (!before || !after || !g_str_equal(attribute_text(before, "name"), attribute_text(after, "name")))
        return;
    for (const MusterAttribute *attribute = muster_element_attributes(before); attribute->name; attribute++)
        if (!muster_element_get(after, attribute->name) && !g_strv_contains(crew_fortunes, attribute->name))
            muster_element_set(after, attribute->name, attribute->value);
}

static void carry_crew(MusterElement *fought, MusterElement *before, MusterElement *entity)
{
    if (!crew_element(fought))
        return;
    replace_children(fought, entity, crew_elements);
    MusterElement *old = crew_element(before), *crew = crew_element(entity);
    for (int seat = 0; old && crew && seat < MUSTER_MAX_SEATS; seat++)
        restore_person(seat_element(old, seat), seat_element(crew, seat));
    if (muster_element_is(old, "crew") && muster_element_is(crew, "crew"))
        restore_person(old, crew);
    attribute_mark(crew, "ejected", false);
}

/* The first bay from FROM on that has the number of LIKE. */
static MusterElement *next_bay_like(MusterElement *from, MusterElement *like)
{
    while (from && !g_str_equal(attribute_text(from, "index"), attribute_text(like, "index")))
        from = muster_element_next(from, "transportBay");
    return from;
}

/* A bay's damage is the match's, but its passengers are numbered for the force. A bay that the result leaves
 * out stays as it was. */
static void carry_bays(MusterElement *fought, MusterElement *entity)
{
    static const char *const damage[] = {"damage", "doors", NULL}, *const passengers[] = {"loaded", NULL};
    /* A number may repeat, so each maps to the last of the force's bays that it was matched with. */
    g_autoptr(GHashTable) matched = g_hash_table_new(g_str_hash, g_str_equal);

    MUSTER_FOR_EACH_CHILD(bay, fought, "transportBay")
    {
        const char *number = attribute_text(bay, "index");
        MusterElement *last = g_hash_table_lookup(matched, number);
        MusterElement *own = next_bay_like(last ? muster_element_next(last, "transportBay")
                                                : muster_element_first(entity, "transportBay"),
                                           bay);
        if (own) {
            replace_children(bay, own, damage);
        } else {
            own = muster_element_copy(bay, entity, MUSTER_PLACE_LAST_CHILD);
            replace_children(NULL, own, passengers);
        }
        g_hash_table_insert(matched, (gpointer)number, own);
    }
}

/* ENTITY starts as a copy of BEFORE. */
static void carry_unit(const Unit *fought, const Unit *before, MusterElement *entity)
{
    bool same_design = fought->shown.design && fought->shown.design == before->shown.design;
    if (!same_design && !g_str_equal(fought->shown.name, before->shown.name)) {
        copy_attributes(fought->element, entity, design_attributes);
        replace_children(fought->element, entity, design_elements);
    }
    carry_crew(fought->element, before->element, entity);
    copy_attributes(fought->element, entity, condition_attributes);
    replace_children(fought->element, entity, condition_elements);
    carry_bays(fought->element, entity);
}

/* A newcomer is in no lance or network, and salvage comes without the enemy's crew or colours. */
static MusterElement *enlist(const Unit *unit, MusterFate fate, MusterElement *list, GHashTable *ids)
{
    MusterElement *entity = muster_element_copy(unit->element, list, MUSTER_PLACE_LAST_CHILD);
    g_auto(IdMap) nobody = {.closed = true};

    if (!entity)
        return NULL;
    id_map_init(&nobody);
    references_rewrite(entity, &nobody);
    replace_children(NULL, entity, placing_elements);
    copy_attributes(NULL, entity, match_attributes);
    /* The enemy may field the same list again, so salvage must not answer to its old id. */
    if (fate == MUSTER_FATE_SALVAGED || !id_or_null(unit->shown.id) ||
        !g_hash_table_add(ids, (gpointer)unit->shown.id))
        attribute_set_fresh_id(entity, "externalId");
    if (fate == MUSTER_FATE_SALVAGED) {
        copy_attributes(NULL, entity, camo_attributes);
        replace_children(NULL, entity, crew_elements);
        if (unit->shown.crew.seat_count > 0)
            crew_add(entity, unit->shown.crew.kind);
    }
    return entity;
}

typedef struct {
    const MusterUnit *fought; /* NULL if it sat out */
    MusterFate fate;
} Outcome;

/* OUTCOMES gets one for each element of NEXT that was in the match, and LOST the indexes to remove. */
static void apply_returns(const MusterDebrief *debrief, MusterForce *next, GHashTable *outcomes, GArray *lost)
{
    g_autoptr(GHashTable) ids = force_collect_ids(debrief->force);
    g_autoptr(GPtrArray) entities = g_ptr_array_new();

    for (int i = 0; i < muster_force_unit_count(next); i++)
        g_ptr_array_add(entities, muster_force_unit_element(next, i));
    for (guint i = 0; i < debrief->returns->len; i++) {
        const MusterReturn *returned = &g_array_index(debrief->returns, MusterReturn, i);
        const Unit *fought = force_unit_at(debrief->result, returned->unit->index);
        Outcome outcome = {returned->unit};
        if (!muster_return_fate(returned, &outcome.fate))
            continue;
        MusterElement *entity = returned->own >= 0 ? entities->pdata[returned->own]
                                                   : enlist(fought, outcome.fate, next->root, ids);
        if (outcome.fate == MUSTER_FATE_LOST)
            g_array_append_val(lost, returned->own);
        else if (returned->own >= 0)
            carry_unit(fought, force_unit_at(debrief->force, returned->own), entity);
        g_hash_table_insert(outcomes, entity, g_memdup2(&outcome, sizeof outcome));
    }
}

static int *count_kills(const MusterForce *result)
{
    int *kills = g_new0(int, muster_force_unit_count(result) + 1);
    for (int i = 0; i < muster_force_kill_count(result); i++)
        if (muster_force_kill(result, i)->killer != MUSTER_NO_UNIT)
            kills[muster_force_kill(result, i)->killer]++;
    return kills;
}

static void list_appearances(const MusterDebrief *debrief, const MusterForce *next, GHashTable *outcomes,
                             GVariantBuilder *appearances)
{
    int *kills = count_kills(debrief->result);
    FOR_EACH_UNIT(unit, next)
    {
        const Outcome *outcome = g_hash_table_lookup(outcomes, unit->element);
        /* What salvage killed, it killed for the enemy. */
        bool credited = outcome && outcome->fate != MUSTER_FATE_SALVAGED;
        if (!unit->shown.is_person)
            appearance_add(appearances, unit->shown.id, &unit->shown,
                           outcome ? outcome->fate : MUSTER_FATE_SAT_OUT,
                           credited ? kills[outcome->fought->index] : 0);
    }
    for (guint i = 0; i < debrief->returns->len; i++) {
        const MusterReturn *returned = &g_array_index(debrief->returns, MusterReturn, i);
        MusterFate fate = MUSTER_FATE_FOUGHT;
        if (muster_return_fate(returned, &fate) && fate == MUSTER_FATE_LOST)
            appearance_add(appearances, muster_force_unit(debrief->force, returned->own)->id, returned->unit,
                           fate, kills[returned->unit->index]);
    }
    g_free(kills);
}

MusterForce *carry_forward(const MusterDebrief *debrief, GVariantBuilder *appearances, GError **error)
{
    g_autoptr(MusterForce) next = force_copy(debrief->force, error);
    g_autoptr(GHashTable) outcomes = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_autoptr(GArray) lost = g_array_new(FALSE, FALSE, sizeof(int));

    if (!next)
        return NULL;
    muster_force_begin(next, _("Import Result"));
    apply_returns(debrief, next, outcomes, lost);
    if (!force_finish(next, TRUE, error) ||
        !muster_force_remove(next, (int *)lost->data, (int)lost->len, error))
        return NULL;
    list_appearances(debrief, next, outcomes, appearances);
    return g_steal_pointer(&next);
}
