#include "config.h"

#include "structure.h"

#include <glib/gi18n-lib.h>
#include <muster/force-edit.h>

static const char *const call_words[] = {
    N_("Alpha"), N_("Bravo"), N_("Charlie"), N_("Delta"),  N_("Echo"), N_("Foxtrot"),
    N_("Golf"),  N_("Hotel"), N_("India"),   N_("Juliet"), N_("Kilo"), N_("Lima"),
};

/* A force's ground units, or its aerospace units. */
typedef struct {
    const Structure *structure;
    bool is_usual; /* it takes the vacancies, and the units whose design is not known */
} Arm;

static bool is_of_arm(const MusterRecruit *recruit, Arm arm)
{
    return recruit->design ? family_is_aerospace(recruit->design->family) == arm.structure->aerospace
                           : arm.is_usual;
}

static bool has_group_named(const MusterProposal *proposal, const char *name)
{
    for (int i = 0; i < (int)proposal->groups->len; i++) {
        if (g_str_equal(proposal_group(proposal, i)->name, name))
            return true;
    }
    return false;
}

/* Caller frees. */
static char *dup_nth_name(const Echelon *echelon, int position)
{
    if (echelon->tier == 0 && position < (int)G_N_ELEMENTS(call_words))
        /* TRANSLATORS: "Alpha Lance", or "Federated Suns Company". */
        return g_strdup_printf(C_("lance name", "%s %s"), _(call_words[position]), echelon->name);
    /* TRANSLATORS: "Company 2". */
    return g_strdup_printf(C_("lance name", "%s %d"), echelon->name, position + 1);
}

/* TITLE may be NULL. Returns its position. */
static int add_group(MusterProposal *proposal, const Echelon *echelon, const char *title)
{
    g_autofree char *name = title ? g_strdup_printf(C_("lance name", "%s %s"), title, echelon->name) : NULL;
    for (int i = 0; !name || has_group_named(proposal, g_strdelimit(name, "|\\", '/')); i++) {
        g_free(name);
        name = dup_nth_name(echelon, i);
    }
    Group group = {proposal_keep_text(proposal, name), MUSTER_NO_LANCE, NO_GROUP};
    g_array_append_val(proposal->groups, group);
    return (int)proposal->groups->len - 1;
}

/* How many groups of SIZE hold COUNT. One left over reinforces the last, unless they are pairs. */
static int groups_needed(int count, int size)
{
    return MAX((count + size - (size > 2 ? 2 : 1)) / size, count > 0);
}

int units_in_last_lance(int count, int size)
{
    return count - (groups_needed(count, size) - 1) * size;
}

static bool is_in_own_lance(const MusterProposal *proposal, const MusterRecruit *recruit)
{
    return recruit->unit != MUSTER_NO_UNIT && recruit->lance_number != NO_GROUP &&
           proposal_group(proposal, recruit->lance_number)->lance != MUSTER_NO_LANCE;
}

/* The force's own groups come first. Returns how many there are. */
static int drop_new_groups(MusterProposal *proposal)
{
    int own = 0;
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        MusterRecruit *recruit = &proposal_member(proposal, i)->recruit;
        if (!is_in_own_lance(proposal, recruit))
            recruit->lance_number = NO_GROUP;
    }
    while (own < (int)proposal->groups->len && proposal_group(proposal, own)->lance != MUSTER_NO_LANCE)
        own++;
    g_array_set_size(proposal->groups, own);
    return own;
}

/* Fills those that hold only units of ARM. Returns how many of its members are still in no group. */
static int fill_own_lances(MusterProposal *proposal, int own, Arm arm)
{
    g_autofree int *sizes = g_new0(int, own + 1);
    int size = arm.structure->echelons[0].size, group = 0, loose = 0;
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        const MusterRecruit *recruit = &proposal_member(proposal, i)->recruit;
        if (recruit->lance_number != NO_GROUP && recruit->lance_number < own)
            sizes[recruit->lance_number] += is_of_arm(recruit, arm) ? 1 : size;
    }
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        MusterRecruit *recruit = &proposal_member(proposal, i)->recruit;
        if (!is_of_arm(recruit, arm))
            continue;
        while (group < own && (sizes[group] == 0 || sizes[group] >= size))
            group++;
        if (recruit->lance_number == NO_GROUP && group < own && recruit->unit == MUSTER_NO_UNIT) {
            recruit->lance_number = group;
            sizes[group]++;
        }
        loose += recruit->lance_number == NO_GROUP;
    }
    return loose;
}

/* The smallest of the tier that holds COUNT, else its largest. NULL if the tier has none. */
static const Echelon *echelon_for(const Structure *structure, int tier, int count)
{
    const Echelon *best = NULL;
    for (int i = 0; i < structure->count; i++) {
        const Echelon *echelon = &structure->echelons[i];
        if (echelon->tier == tier &&
            (!best || (best->size < count ? echelon->size > best->size
                                          : echelon->size >= count && echelon->size < best->size)))
            best = echelon;
    }
    return best;
}

/* Puts the groups from FIRST on into larger ones, and those into larger, until one holds all. */
static void add_upper_tiers(MusterProposal *proposal, const Structure *structure, int first,
                            const char *title)
{
    for (int tier = 1, count; (count = (int)proposal->groups->len - first) > 1; tier++, first += count) {
        const Echelon *echelon = echelon_for(structure, tier, count);
        if (!echelon)
            return;
        int needed = groups_needed(count, echelon->size);
        for (int i = 0; i < needed; i++)
            add_group(proposal, echelon, needed == 1 ? title : NULL);
        for (int i = 0; i < count; i++)
            proposal_group(proposal, first + i)->parent = first + count + MIN(i / echelon->size, needed - 1);
    }
}

static void organise_arm(MusterProposal *proposal, int own, Arm arm, const char *title)
{
    const Echelon *lance = &arm.structure->echelons[0];
    int first = (int)proposal->groups->len, placed = 0;
    int needed = groups_needed(fill_own_lances(proposal, own, arm), lance->size);
    for (int i = 0; i < needed; i++)
        add_group(proposal, lance, NULL);
    for (int i = 0; i < muster_proposal_count(proposal); i++) {
        MusterRecruit *recruit = &proposal_member(proposal, i)->recruit;
        if (!is_of_arm(recruit, arm))
            continue;
        if (recruit->lance_number == NO_GROUP) {
            recruit->lance_number = first + MIN(placed / lance->size, needed - 1);
            placed++;
        }
        recruit->lance = proposal_group(proposal, recruit->lance_number)->name;
    }
    add_upper_tiers(proposal, arm.structure, first, title);
}

void proposal_organise(MusterProposal *proposal, const Structure *usual, const Structure *other,
                       const char *title)
{
    int own = drop_new_groups(proposal);
    organise_arm(proposal, own, (Arm){usual, true}, title);
    organise_arm(proposal, own, (Arm){other, false}, title);
}
