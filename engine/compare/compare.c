#include "config.h"

#include "changes.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>

static const struct {
    const char *key, *label;
} statuses[MUSTER_UNIT_STATUS_COUNT] = {
    [MUSTER_UNIT_SAME] = {"same", N_("Unchanged")},
    [MUSTER_UNIT_CHANGED] = {"changed", N_("Changed")},
    [MUSTER_UNIT_ADDED] = {"added", N_("Added")},
    [MUSTER_UNIT_REMOVED] = {"removed", N_("Removed")},
};

const char *muster_unit_status_key(MusterUnitStatus status)
{
    return statuses[status].key;
}

const char *muster_unit_status_label(MusterUnitStatus status)
{
    return _(statuses[status].label);
}

static GArray *dup_identities(const MusterForce *force)
{
    GArray *identities = g_array_new(FALSE, FALSE, sizeof(MusterIdentity));
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        MusterIdentity identity = muster_unit_identity(muster_force_unit(force, i));
        g_array_append_val(identities, identity);
    }
    return identities;
}

static bool share_an_id(const GArray *before, const GArray *after)
{
    g_autoptr(GHashTable) ids = g_hash_table_new(g_str_hash, g_str_equal);
    for (guint i = 0; i < before->len; i++)
        g_hash_table_add(ids, (gpointer)g_array_index(before, MusterIdentity, i).id);
    g_hash_table_remove(ids, "");
    for (guint i = 0; i < after->len; i++)
        if (g_hash_table_contains(ids, g_array_index(after, MusterIdentity, i).id))
            return true;
    return false;
}

static GArray *match_forces(const MusterForce *before, const MusterForce *after)
{
    g_autoptr(GArray) was = dup_identities(before);
    g_autoptr(GArray) is = dup_identities(after);
    if (!share_an_id(was, is))
        for (guint i = 0; i < is->len; i++)
            g_array_index(is, MusterIdentity, i).id = "";
    return muster_match_units((gpointer)was->data, (int)was->len, (gpointer)is->data, (int)is->len);
}

typedef struct {
    MusterComparison *comparison;
    GArray *matches;
    /* By a network of AFTER: the network of BEFORE that all its members were in, or MUSTER_NO_UNIT. */
    int *former_networks;
} Matching;

static const MusterUnit *former_self(const Matching *matching, int after)
{
    return muster_force_unit(matching->comparison->before,
                             g_array_index(matching->matches, MusterMatch, after).before);
}

static int former_network(const Matching *matching, int after)
{
    const MusterUnit *before = former_self(matching, after);
    return before ? before->link.network : MUSTER_NO_UNIT;
}

static int *dup_former_networks(const Matching *matching)
{
    int count = (int)matching->matches->len;
    int *networks = g_new0(int, (gsize)count + 1);
    for (int i = 0; i < count; i++)
        networks[i] = former_network(matching, i);
    for (int i = 0; i < count; i++) {
        int network = muster_force_unit(matching->comparison->after, i)->link.network;
        if (network != MUSTER_NO_UNIT && networks[network] != former_network(matching, i))
            networks[network] = MUSTER_NO_UNIT;
    }
    return networks;
}

/* BEFORE and AFTER are units that it names, each in its own list. */
static void compare_reference(const Matching *matching, ChangeNote note, int before, int after,
                              const char *subject)
{
    const MusterUnit *was = muster_force_unit(matching->comparison->before, before);
    const MusterUnit *is = muster_force_unit(matching->comparison->after, after);
    if (was && is && former_self(matching, after) == was)
        return;
    g_autofree char *twin =
        was && is && g_str_equal(was->name, is->name) ? g_strdup_printf(_("Another %s"), is->name) : NULL;
    const char *name = is ? is->name : NULL;
    note_text(note, was ? was->name : NULL, twin ? twin : name, "%s", subject);
}

static char *dup_network_size(int members)
{
    return members ? g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d unit", "%d units", members), members)
                   : NULL;
}

static void compare_links(const Matching *matching, const MusterUnitDifference *difference)
{
    ChangeNote note = {difference->changes, MUSTER_DELTA_LINK};
    const MusterLink *before = &difference->before->link, *after = &difference->after->link;
    g_autofree char *was = dup_network_size(before->members);
    g_autofree char *is = dup_network_size(after->members);
    bool regrouped = after->members && before->members == after->members &&
                     matching->former_networks[after->network] == MUSTER_NO_UNIT;
    note_text(note, was, regrouped ? _("As many, but not the same") : is, "%s", _("Network"));
    compare_reference(matching, note, before->master, after->master, _("C3 master"));
    compare_reference(matching, note, difference->before->carrier, difference->after->carrier,
                      _("Carried by"));
}

static void add_unit(const Matching *matching, const MusterUnit *before, const MusterUnit *after)
{
    MusterComparison *comparison = matching->comparison;
    MusterUnitDifference difference = {
        after ? MUSTER_UNIT_ADDED : MUSTER_UNIT_REMOVED, before, after, {MUSTER_NO_UNIT}, changes_new(),
    };
    if (before && after) {
        difference.match = g_array_index(matching->matches, MusterMatch, after->index);
        note_unit_changes(difference.changes, comparison, before, after);
        compare_links(matching, &difference);
        bool changed = difference.changes->len > 0 || before->value.bv != after->value.bv;
        difference.status = changed ? MUSTER_UNIT_CHANGED : MUSTER_UNIT_SAME;
    }
    comparison->counts[difference.status]++;
    g_array_append_val(comparison->units, difference);
}

static void difference_clear(gpointer difference)
{
    g_ptr_array_unref(((MusterUnitDifference *)difference)->changes);
}

MusterComparison *muster_compare(MusterForce *before, MusterForce *after)
{
    MusterComparison *comparison = g_new0(MusterComparison, 1);
    comparison->before = muster_force_ref(before);
    comparison->after = muster_force_ref(after);
    comparison->units = g_array_new(FALSE, FALSE, sizeof(MusterUnitDifference));
    g_array_set_clear_func(comparison->units, difference_clear);

    g_autoptr(GArray) matches = match_forces(before, after);
    Matching matching = {comparison, matches, NULL};
    matching.former_networks = dup_former_networks(&matching);
    bool *kept = g_new0(bool, (gsize)muster_force_unit_count(before) + 1);
    for (int i = 0; i < muster_force_unit_count(after); i++) {
        const MusterUnit *former = former_self(&matching, i);
        if (former)
            kept[former->index] = true;
        add_unit(&matching, former, muster_force_unit(after, i));
    }
    for (int i = 0; i < muster_force_unit_count(before); i++)
        if (!kept[i])
            add_unit(&matching, muster_force_unit(before, i), NULL);
    g_free(kept);
    g_free(matching.former_networks);
    return comparison;
}

void muster_comparison_free(MusterComparison *comparison)
{
    g_array_unref(comparison->units);
    muster_force_unref(comparison->before);
    muster_force_unref(comparison->after);
    g_free(comparison);
}

static char *dup_sameness(const MusterComparison *comparison)
{
    g_autoptr(GBytes) before = muster_document_dup_bytes(muster_force_document(comparison->before));
    g_autoptr(GBytes) after = muster_document_dup_bytes(muster_force_document(comparison->after));
    return g_strdup(g_bytes_equal(before, after)
                        ? _("The two are identical.")
                        : _("The units are alike. The files differ in order, layout, ids or "
                            "details that Muster does not compare."));
}

char *muster_comparison_dup_summary(const MusterComparison *comparison)
{
    const int *counts = comparison->counts;
    if (counts[MUSTER_UNIT_SAME] == (int)comparison->units->len)
        return dup_sameness(comparison);
    const struct {
        int count;
        const char *format;
    } parts[] = {
        {counts[MUSTER_UNIT_CHANGED],
         g_dngettext(GETTEXT_PACKAGE, "%'d changed", "%'d changed", counts[MUSTER_UNIT_CHANGED])},
        {counts[MUSTER_UNIT_ADDED],
         g_dngettext(GETTEXT_PACKAGE, "%'d added", "%'d added", counts[MUSTER_UNIT_ADDED])},
        {counts[MUSTER_UNIT_REMOVED],
         g_dngettext(GETTEXT_PACKAGE, "%'d removed", "%'d removed", counts[MUSTER_UNIT_REMOVED])},
        {counts[MUSTER_UNIT_SAME],
         g_dngettext(GETTEXT_PACKAGE, "%'d unchanged", "%'d unchanged", counts[MUSTER_UNIT_SAME])},
    };
    GString *text = g_string_new(NULL);
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i].count)
            g_string_append_printf(text_next_item(text), parts[i].format, parts[i].count);
    return g_string_free(text, FALSE);
}

const MusterUnit *muster_difference_unit(const MusterUnitDifference *difference)
{
    return difference->after ? difference->after : difference->before;
}

static char *dup_value(const MusterUnit *unit)
{
    if (!unit || unit->is_person)
        return g_strdup("");
    return unit->unscored ? g_strdup(_("Unscored")) : g_strdup_printf("%'d", unit->value.bv);
}

char *muster_difference_dup_value(const MusterUnitDifference *difference)
{
    g_autofree char *before = dup_value(difference->before);
    g_autofree char *after = dup_value(difference->after);
    if (*before && *after && !g_str_equal(before, after))
        return g_strdup_printf("%s → %s", before, after);
    return g_strdup(*after ? after : before);
}

bool muster_difference_value_change(const MusterUnitDifference *difference, int *change)
{
    const MusterUnit *before = difference->before, *after = difference->after;
    *change = (after ? after->value.bv : 0) - (before ? before->value.bv : 0);
    return !(before && before->unscored) && !(after && after->unscored);
}
