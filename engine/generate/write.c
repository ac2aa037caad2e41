/* Turns a proposal into edits of a force. */
#include "config.h"

#include "engine/base/error.h"
#include "proposal.h"

#include <glib/gi18n-lib.h>
#include <muster/force-edit.h>
#include <muster/network.h>

typedef struct {
    const MusterProposal *proposal;
    MusterForce *force;
    int *units; /* each member's index in the force */
    GError **error;
} Writing;

static gboolean add_recruit(const Writing *writing, const MusterRecruit *recruit, int *unit)
{
    MusterForce *force = writing->force;
    GError **error = writing->error;
    *unit = muster_force_add(force, recruit->design, MUSTER_NO_UNIT, error);
    return *unit != MUSTER_NO_UNIT &&
           muster_force_set_skills(force, unit, 1, MUSTER_EVERY_SEAT, recruit->gunnery, recruit->piloting,
                                   error) &&
           muster_force_set_seat_text(force, unit, 1, 0, MUSTER_SEAT_NAME, recruit->pilot, error) &&
           (!writing->proposal->clan_crews ||
            muster_force_set_seat_number(force, unit, 1, MUSTER_EVERY_SEAT, MUSTER_SEAT_CLAN, 1, error));
}

/* For each group, an array of its units and those of the groups below it. */
static GPtrArray *list_joiners(const Writing *writing)
{
    const MusterProposal *proposal = writing->proposal;
    GPtrArray *joiners = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);

    for (guint i = 0; i < proposal->groups->len; i++)
        g_ptr_array_add(joiners, g_array_new(FALSE, FALSE, sizeof(int)));
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        for (int group = proposal_member(proposal, i)->recruit.lance_number; group != NO_GROUP;
             group = proposal_group(proposal, group)->parent)
            g_array_append_val((GArray *)joiners->pdata[group], writing->units[i]);
    }
    return joiners;
}

static gboolean fill_own_lance(const Writing *writing, int lance, int *units, int count)
{
    int newcomers = 0;

    for (int i = 0; i < count; i++) {
        if (!muster_force_unit(writing->force, units[i])->lance)
            units[newcomers++] = units[i];
    }
    return newcomers == 0 || muster_force_set_lance(writing->force, units, newcomers, lance, writing->error);
}

/* A parent comes after what it holds, so going backwards makes it first. */
static gboolean write_groups(const Writing *writing)
{
    g_autoptr(GPtrArray) joiners = list_joiners(writing);
    g_autofree int *lances = g_new0(int, joiners->len + 1);
    gboolean written = TRUE;

    for (int i = (int)joiners->len; written && i-- > 0;) {
        const Group *group = proposal_group(writing->proposal, i);
        GArray *units = joiners->pdata[i];
        if (group->lance != MUSTER_NO_LANCE) {
            written = fill_own_lance(writing, group->lance, (int *)units->data, (int)units->len);
        } else if (units->len > 0) {
            lances[i] = muster_force_group(
                writing->force, (int *)units->data, (int)units->len, group->name,
                group->parent == NO_GROUP ? MUSTER_NO_LANCE : lances[group->parent], writing->error);
            written = lances[i] != MUSTER_NO_LANCE;
        }
    }
    return written;
}

static gboolean remove_replaced(const Writing *writing)
{
    int total = muster_force_unit_count(writing->force), count = 0;
    g_autofree bool *stays = g_new0(bool, total + 1);
    g_autofree int *leaving = g_new0(int, total + 1);
    for (int i = 0; i < muster_proposal_count(writing->proposal); i++)
        stays[writing->units[i]] = true;
    for (int i = 0; i < total; i++) {
        if (!stays[i] && !muster_force_unit(writing->force, i)->is_person)
            leaving[count++] = i;
    }
    return count == 0 || muster_force_remove(writing->force, leaving, count, writing->error);
}

/* Another new unit of its lance that the member at POSITION, if new and so far alone, could join. */
static int find_link_target(const MusterProposal *proposal, const MusterForce *force, const guint *keys,
                            int position)
{
    const MusterRecruit *recruit = &proposal_member(proposal, position)->recruit;
    const MusterUnit *unit = muster_force_find_key(force, keys[position]);
    if (recruit->unit != MUSTER_NO_UNIT || !unit->link.works || unit->link.masters > 0 ||
        unit->link.members > 0)
        return MUSTER_NO_UNIT;
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        const MusterRecruit *other = &proposal_member(proposal, i)->recruit;
        if (other->unit != MUSTER_NO_UNIT || other->lance_number != recruit->lance_number)
            continue;
        int target = muster_force_find_key(force, keys[i])->index;
        if (muster_force_can_link(force, unit->index, target, NULL))
            return target;
    }
    return MUSTER_NO_UNIT;
}

static gboolean write_links(const Writing *writing, const guint *keys)
{
    for (int i = 0; writing->proposal->networked && i < muster_proposal_count(writing->proposal); i++) {
        int target = find_link_target(writing->proposal, writing->force, keys, i);
        if (target != MUSTER_NO_UNIT &&
            !muster_force_link(writing->force, writing->units[i], target, writing->error))
            return FALSE;
    }
    return TRUE;
}

/* KEYS gets the key of each member's unit. */
static gboolean write_proposal(const MusterProposal *proposal, MusterForce *force, guint *keys,
                               GError **error)
{
    int count = muster_proposal_count(proposal);
    g_autofree int *units = g_new0(int, count + 1);
    Writing writing = {proposal, force, units, error};
    gboolean written = TRUE;

    /* In a post-match record a new unit may land among the old ones, so they are followed by key. */
    for (int i = 0; i < count; i++) {
        int unit = proposal_member(proposal, i)->recruit.unit;
        keys[i] = unit == MUSTER_NO_UNIT ? 0 : muster_force_unit(force, unit)->key;
    }
    muster_force_begin(force, _("Generate Force"));
    for (int i = 0; i < count && written; i++) {
        if (!keys[i] && (written = add_recruit(&writing, &proposal_member(proposal, i)->recruit, &units[i])))
            keys[i] = muster_force_unit(force, units[i])->key;
    }
    for (int i = 0; i < count && written; i++)
        units[i] = muster_force_find_key(force, keys[i])->index;
    written = written && write_links(&writing, keys) && write_groups(&writing) && remove_replaced(&writing);
    muster_force_end(force, written);
    return written;
}

gboolean muster_proposal_apply(const MusterProposal *proposal, MusterForce *force, GError **error)
{
    g_autoptr(GBytes) present = muster_document_dup_bytes(muster_force_document(force));
    if (!g_bytes_equal(present, proposal->source))
        return error_refuse(error, MUSTER_ERROR_CHANGED, "%s",
                            _("The force has changed since these units were chosen"));
    g_autofree guint *keys = g_new0(guint, proposal->members->len + 1);
    return write_proposal(proposal, force, keys, error);
}

gboolean proposal_appraise(MusterProposal *proposal, GError **error)
{
    g_autoptr(MusterDocument) document = muster_document_new(proposal->source, _("Generated force"), error);
    if (!document)
        return FALSE;
    g_autoptr(MusterForce) trial = muster_force_new(document, proposal->library, proposal->edition);
    g_autofree guint *keys = g_new0(guint, proposal->members->len + 1);
    if (!write_proposal(proposal, trial, keys, error))
        return FALSE;
    proposal->linkable = false;
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        proposal_member(proposal, i)->recruit.bv = muster_force_find_key(trial, keys[i])->value.bv;
        proposal->linkable |= find_link_target(proposal, trial, keys, i) != MUSTER_NO_UNIT;
    }
    proposal->total = muster_force_totals(trial).bv;
    return TRUE;
}

gboolean proposal_network(MusterProposal *proposal, int most, GError **error)
{
    if (!proposal->linkable)
        return TRUE;
    proposal->networked = true;
    if (!proposal_appraise(proposal, error))
        return FALSE;
    if (proposal->total <= most)
        return TRUE;
    proposal_note(proposal,
                  _("C3 units are left unlinked, since their networks would bring the total to %'d."),
                  proposal->total);
    proposal->networked = false;
    return proposal_appraise(proposal, error);
}
