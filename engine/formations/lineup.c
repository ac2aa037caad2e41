#include "engine/base/text.h"
#include "lineup-private.h"

#define STAR_SIZE 5

static bool is_within(const MusterUnit *unit, const MusterLance *outer)
{
    const MusterLance *lance = unit->lance;

    while (lance && lance != outer)
        lance = lance->parent;
    return lance == outer;
}

MusterLineup *muster_lineup_new(MusterForce *force, int lance)
{
    MusterLineup lineup = {force};
    const MusterLance *own = muster_force_find_lance(force, lance);
    int count = muster_force_unit_count(force), unseen = own ? own->unit_count : count;

    for (int i = own ? own->first_unit : 0; i < count && unseen > 0; i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        unseen -= is_within(unit, own);
        if (unit->is_person || (unit->lance ? unit->lance->id : MUSTER_NO_LANCE) != lance)
            continue;
        if (lineup.count == MUSTER_MAX_LINEUP_UNITS)
            return NULL;
        lineup.units[lineup.count++] = i;
    }
    for (int i = 0; i < lineup.count; i++)
        lineup.entries[i] = formation_entry_new(muster_lineup_unit(&lineup, i)->design);
    return lineup.count > 0 ? g_memdup2(&lineup, sizeof lineup) : NULL;
}

void muster_lineup_free(MusterLineup *lineup)
{
    for (int i = 0; i < lineup->count; i++)
        g_free(lineup->entries[i]);
    g_free(lineup);
}

GPtrArray *muster_lineup_list_lances(const MusterForce *force)
{
    g_autoptr(GHashTable) sizes = g_hash_table_new(NULL, NULL);
    GPtrArray *lances = g_ptr_array_new();

    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        int size = GPOINTER_TO_INT(g_hash_table_lookup(sizes, unit->lance)) + !unit->is_person;
        g_hash_table_insert(sizes, (gpointer)unit->lance, GINT_TO_POINTER(size));
    }
    for (int i = 0; i <= muster_force_lance_count(force); i++) {
        const MusterLance *lance = i < muster_force_lance_count(force) ? muster_force_lance(force, i) : NULL;
        int size = GPOINTER_TO_INT(g_hash_table_lookup(sizes, lance));
        if (size > 0 && size <= MUSTER_MAX_LINEUP_UNITS)
            g_ptr_array_add(lances, (gpointer)lance);
    }
    return lances;
}

int muster_lineup_count(const MusterLineup *lineup)
{
    return lineup->count;
}

const MusterUnit *muster_lineup_unit(const MusterLineup *lineup, int position)
{
    return muster_force_unit(lineup->force, lineup->units[position]);
}

static int usual_size(const MusterLineup *lineup, const MusterFormation *formation)
{
    bool is_star = !formation->info.aerospace;

    for (int i = 0; i < lineup->count; i++)
        is_star &= lineup->entries[i] && lineup->entries[i]->clan;
    return is_star ? STAR_SIZE : formation->info.usual_size;
}

MusterVerdict muster_lineup_judge(const MusterLineup *lineup, const MusterFormation *formation)
{
    MusterVerdict verdict = {.formation = formation, .count = lineup->count, .by_ideal_role = true};

    for (int i = 0; i < lineup->count; i++) {
        verdict.members[i] = muster_formation_member(formation, lineup->entries[i]);
        verdict.by_ideal_role &= verdict.members[i].ideal;
    }
    verdict.met = muster_formation_is_met(formation, verdict.members, verdict.count);
    verdict.size = verdict.met ? verdict.count : MAX(verdict.count, usual_size(lineup, formation));
    verdict.distance = formation_distance(formation, verdict.members, verdict.count, verdict.size);
    return verdict;
}

static int count_barred(const MusterVerdict *verdict)
{
    int barred = 0;

    for (int i = 0; i < verdict->count; i++)
        barred += !verdict->members[i].allowed;
    return barred;
}

/* The table's order breaks ties, since the sort is stable. */
static int compare_verdicts(gconstpointer first, gconstpointer second)
{
    const MusterVerdict *a = first, *b = second;
    const MusterFormationInfo *one = &a->formation->info, *other = &b->formation->info;

    if (count_barred(a) != count_barred(b))
        return count_barred(a) - count_barred(b);
    if (a->distance != b->distance)
        return a->distance - b->distance;
    if (!one->faction != !other->faction)
        return one->faction ? 1 : -1;
    return other->requirement_count - one->requirement_count;
}

GArray *muster_lineup_judge_all(const MusterLineup *lineup)
{
    GArray *verdicts = g_array_sized_new(FALSE, FALSE, sizeof(MusterVerdict), muster_formation_count());

    for (int i = 0; i < muster_formation_count(); i++) {
        MusterVerdict verdict = muster_lineup_judge(lineup, muster_formation_get(i));
        g_array_append_val(verdicts, verdict);
    }
    g_array_sort(verdicts, compare_verdicts);
    return verdicts;
}

char *muster_lineup_dup_summary(const MusterLineup *lineup)
{
    g_autoptr(GArray) verdicts = muster_lineup_judge_all(lineup);
    GString *names = g_string_new(NULL);

    for (guint i = 0; i < verdicts->len; i++) {
        const MusterVerdict *verdict = &g_array_index(verdicts, MusterVerdict, i);
        if (verdict->met)
            text_add_item(names, muster_formation_label(verdict->formation));
    }
    return g_string_free(names, names->len == 0);
}
