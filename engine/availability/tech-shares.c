/* An equipment rating says what share of a command is Omni, Clan-built, or upgraded Inner Sphere. */
#include "config.h"

#include "availability-private.h"

#include <math.h>

#define WHOLE 100.0

typedef struct {
    const Faction *faction;
    int place;
    const Era *early, *late;
    double progress; /* from the early era to the late one */
    Arm arm;
} ShareQuestion;

static Arm arm_named(const char *unit_type)
{
    if (!unit_type || g_str_equal(unit_type, "Mek"))
        return ARM_MEKS;
    return g_str_has_prefix(unit_type, "Aero") ? ARM_FIGHTERS : ARM_VEHICLES;
}

static Arm arm_of(const MusterEntry *entry)
{
    return entry->family == MUSTER_FAMILY_MEK       ? ARM_MEKS
           : entry->family == MUSTER_FAMILY_VEHICLE ? ARM_VEHICLES
           : entry->family == MUSTER_FAMILY_FIGHTER ? ARM_FIGHTERS
                                                    : ARM_COUNT;
}

TechShares *tech_shares_read(const xmlNode *faction)
{
    static const char *const tags[SHARE_COUNT] = {"pctOmni", "pctClan", "pctSL"};
    TechShares *self = g_new0(TechShares, 1);
    for (int kind = 0; kind < SHARE_COUNT; kind++) {
        TABLE_FOR_EACH (node, faction, tags[kind]) {
            g_auto(GStrv) figures = table_split(table_text(node), ",");
            Arm arm = arm_named(table_attribute(node, "unitType"));
            self->shares[arm][kind].count = (int)MIN(g_strv_length(figures), MOST_RATINGS);
            for (int i = 0; i < self->shares[arm][kind].count; i++)
                self->shares[arm][kind].by_rating[i] = table_number(figures[i], 0);
        }
    }
    self->omni_margin = table_number(table_text(table_next(faction->children, "omniMargin")), 0);
    self->tech_margin = table_number(table_text(table_next(faction->children, "techMargin")), 0);
    return self;
}

/* The figure that the era gives the faction or its nearest ancestor, moved towards NATURAL by up to its
 * margin. NAN if there is none. */
static double share_in(const Era *era, const ShareQuestion *question, ShareKind kind, double natural)
{
    for (const Faction *faction = question->faction; era && faction;
         faction = faction->parents->len ? faction->parents->pdata[0] : NULL) {
        const TechShares *stated = g_hash_table_lookup(era->shares, faction->faction.key);
        int count = stated ? stated->shares[question->arm][kind].count : 0;
        if (count == 0)
            continue;
        double share = stated->shares[question->arm][kind].by_rating[MIN(question->place, count - 1)];
        int margin = kind == SHARE_OMNI ? stated->omni_margin : stated->tech_margin;
        return CLAMP(natural, share - margin, share + margin);
    }
    return NAN;
}

/* NATURAL where the tables are silent. */
static double wanted_share(const ShareQuestion *question, ShareKind kind, double natural)
{
    double early = share_in(question->early, question, kind, natural);
    double late = share_in(question->late, question, kind, natural);
    if (isnan(early))
        return natural;
    return fmin(isnan(late) ? early : early + (late - early) * question->progress, WHOLE);
}

/* Omnis are set against all else, and then the two kinds of technology are. SHARE_COUNT is the rest. */
static ShareKind kind_of(const MusterEntry *entry, bool by_omni)
{
    if (by_omni)
        return entry->omni ? SHARE_OMNI : SHARE_COUNT;
    if (entry->clan)
        return SHARE_CLAN;
    return entry->rules_level > MUSTER_LEVEL_INTRODUCTORY ? SHARE_UPGRADED : SHARE_COUNT;
}

static void rescale(GArray *fielded, const ShareQuestion *question, bool by_omni)
{
    double present[SHARE_COUNT + 1] = {0}, wanted[SHARE_COUNT + 1] = {0}, total = 0, stated = 0;
    for (guint i = 0; i < fielded->len; i++) {
        const Fielded *design = &g_array_index(fielded, Fielded, i);
        if (arm_of(design->entry) == question->arm) {
            present[kind_of(design->entry, by_omni)] += design->weight;
            total += design->weight;
        }
    }
    for (int kind = 0; kind < SHARE_COUNT; kind++) {
        if (present[kind] > 0)
            stated += wanted[kind] = wanted_share(question, kind, WHOLE * present[kind] / total);
    }
    wanted[SHARE_COUNT] = present[SHARE_COUNT] > 0 ? fmax(WHOLE - stated, 0) : 0;
    double sum = stated + wanted[SHARE_COUNT];
    for (guint i = 0; i < fielded->len && sum > 0; i++) {
        Fielded *design = &g_array_index(fielded, Fielded, i);
        ShareKind kind = kind_of(design->entry, by_omni);
        if (arm_of(design->entry) == question->arm && present[kind] > 0)
            design->weight *= wanted[kind] / sum * total / present[kind];
    }
}

void tech_shares_apply(GArray *fielded, const Faction *faction, int place, const Era *early, const Era *late,
                       int year)
{
    double progress = late ? (double)(year - early->year) / (late->year - early->year) : 0;
    for (Arm arm = 0; arm < ARM_COUNT; arm++) {
        ShareQuestion question = {faction, place, early, late, progress, arm};
        rescale(fielded, &question, true);
        rescale(fielded, &question, false);
    }
}
