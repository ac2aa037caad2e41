/* A design's weight is that of its chassis, shared among the chassis's models in proportion to their own. */
#include "config.h"

#include "availability-private.h"
#include "tables.h"

#include "engine/library/index/entry.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define UNLISTED (-1.0)
#define RAREST_LEVEL 1.0
#define COMMONEST_LEVEL 10.0
/* A design is this many levels rarer in its first year, and one less so in each year after. */
#define NOVELTY 2

struct MusterWeights {
    guint count;
    Fielded *by_id;
};

typedef struct {
    const char *general;
    const Faction *faction;
    const Era *early, *late;
    int year;
    int place, places; /* of the rating on the faction's scale; a place of -1 is none */
} Question;

static double weight_of_level(double level)
{
    return exp2(level / 2);
}

static double rated_level(const Code *code, const Question *question)
{
    if (question->place < 0)
        return code->level;
    if (code->by_rating) {
        g_autofree char *label = g_strconcat("!", question->faction->scale[question->place], ":", NULL);
        const char *found = strstr(code->by_rating, label);
        return found ? (double)g_ascii_strtoll(found + strlen(label), NULL, 10) : 0;
    }
    int steps = code->trend > 0   ? question->places - 1 - question->place
                : code->trend < 0 ? question->place
                                  : 0;
    return MAX(code->level - steps, 0);
}

static double stated_level(const Question *question, const Era *era, Span codes, const char *key)
{
    for (guint i = codes.count; i-- > 0;) {
        const Code *code = &g_array_index(era->codes, Code, codes.first + i);
        if (code->faction == key)
            return MAX(question->year, era->year) < code->from_year ? 0 : rated_level(code, question);
    }
    return UNLISTED;
}

/* The faction's own level, else the mean weight among those of its parents that have one, else the general.
 */
static double inherited_level(const Question *question, const Era *era, Span codes, const Faction *faction)
{
    double level = stated_level(question, era, codes, faction->faction.key);
    if (level >= 0)
        return level;
    if (faction->parents->len == 0)
        return stated_level(question, era, codes, question->general);

    double sum = 0, highest = UNLISTED;
    int listed = 0;
    for (guint i = 0; i < faction->parents->len; i++) {
        level = inherited_level(question, era, codes, faction->parents->pdata[i]);
        highest = fmax(highest, level);
        if (level >= 0) {
            sum += weight_of_level(level);
            listed++;
        }
    }
    return listed > 1 ? 2 * log2(sum / listed) : highest;
}

static double level_when_new(double level, int introduced, int year)
{
    return fmax(level - CLAMP(NOVELTY - (year - introduced), 0, NOVELTY), 0);
}

/* Between two eras the level moves evenly from one to the other. LATER is NULL if the late era lacks it. */
static double level_in_year(const Question *question, Span codes, const Span *later, int introduced)
{
    double level = inherited_level(question, question->early, codes, question->faction);
    if (level <= 0 || introduced > question->year)
        return 0;
    if (!question->late)
        return level_when_new(level, introduced, question->year);

    int start = MAX(question->early->year, introduced), end = question->late->year;
    double next = later ? inherited_level(question, question->late, *later, question->faction) : 0;
    level = level_when_new(level, introduced, start);
    next = level_when_new(next, introduced, end);
    return level + (next - level) * (question->year - start) / (end - start);
}

static const Chassis *find_chassis(const Era *era, const char *key)
{
    guint position = era ? GPOINTER_TO_UINT(g_hash_table_lookup(era->chassis_positions, key)) : 0;
    return position ? &g_array_index(era->chassis, Chassis, position - 1) : NULL;
}

static const Model *find_model(const Era *era, const Chassis *chassis, const MusterEntry *entry)
{
    for (guint i = 0; chassis && i < chassis->models.count; i++) {
        const Model *model = &g_array_index(era->models, Model, chassis->models.first + i);
        if (entry_id(model->entry) == entry_id(entry))
            return model;
    }
    return NULL;
}

/* Appends a Fielded for each of its models that the faction has. */
static void weigh_chassis(const Question *question, const Chassis *chassis, GArray *fielded)
{
    const Chassis *later = find_chassis(question->late, chassis->key);
    double chassis_level =
        level_in_year(question, chassis->codes, later ? &later->codes : NULL, chassis->year);
    double total = 0, highest = 0;
    guint first = fielded->len;
    for (guint i = 0; i < chassis->models.count && chassis_level > 0; i++) {
        const Model *model = &g_array_index(question->early->models, Model, chassis->models.first + i);
        const Model *next = find_model(question->late, later, model->entry);
        double level = level_in_year(question, model->codes, next ? &next->codes : NULL, model->entry->year);
        if (level <= 0)
            continue;
        Fielded design = {model->entry, weight_of_level(level), level, model->noncombatant};
        g_array_append_val(fielded, design);
        total += design.weight;
        highest = fmax(highest, level);
    }
    for (guint i = first; i < fielded->len; i++) {
        Fielded *design = &g_array_index(fielded, Fielded, i);
        design->weight *= weight_of_level(chassis_level) / total;
        design->level =
            round(CLAMP(chassis_level - highest + design->level, RAREST_LEVEL, COMMONEST_LEVEL) * 10) / 10;
    }
}

static Question ask(MusterAvailability *availability, const MusterFaction *faction, int year, int rating)
{
    Question question = {availability->general, (const Faction *)faction, .year = year, .place = -1};
    const char *const *scale = question.faction->scale;
    int ratings = (int)g_strv_length((char **)faction->ratings);
    const char *name = ratings == 1                      ? faction->ratings[0]
                       : rating >= 0 && rating < ratings ? faction->ratings[rating]
                                                         : NULL;
    for (; scale[question.places]; question.places++) {
        if (g_strcmp0(scale[question.places], name) == 0)
            question.place = question.places;
    }
    availability_eras_around(availability, year, &question.early, &question.late);
    return question;
}

/* A renamed design may be in a table under both names. */
static void merge(Fielded *into, const Fielded *design)
{
    *into = (Fielded){design->entry, into->weight + design->weight, fmax(into->level, design->level),
                      design->noncombatant};
}

MusterWeights *muster_weights_new(MusterAvailability *availability, const MusterFaction *faction, int year,
                                  int rating)
{
    Question question = ask(availability, faction, year, rating);
    g_autoptr(GArray) fielded = g_array_new(FALSE, FALSE, sizeof(Fielded));
    for (guint i = 0; question.early && i < question.early->chassis->len; i++)
        weigh_chassis(&question, &g_array_index(question.early->chassis, Chassis, i), fielded);
    if (question.early && rating >= 0 && question.place >= 0)
        tech_shares_apply(fielded, question.faction, question.place, question.early, question.late, year);

    MusterWeights *weights = g_new0(MusterWeights, 1);
    for (guint i = 0; i < fielded->len; i++)
        weights->count = MAX(weights->count, entry_id(g_array_index(fielded, Fielded, i).entry) + 1);
    weights->by_id = g_new0(Fielded, weights->count + 1);
    for (guint i = 0; i < fielded->len; i++) {
        const Fielded *design = &g_array_index(fielded, Fielded, i);
        if (design->weight > 0)
            merge(&weights->by_id[entry_id(design->entry)], design);
    }
    return weights;
}

void muster_weights_free(MusterWeights *weights)
{
    g_free(weights->by_id);
    g_free(weights);
}

/* The slot past the last is empty. */
static const Fielded *look_up(const MusterWeights *weights, const MusterEntry *entry)
{
    return &weights->by_id[MIN(entry_id(entry), weights->count)];
}

double muster_weights_of(const MusterWeights *weights, const MusterEntry *entry)
{
    return look_up(weights, entry)->weight;
}

double muster_weights_level(const MusterWeights *weights, const MusterEntry *entry)
{
    return look_up(weights, entry)->level;
}

bool weights_is_noncombatant(const MusterWeights *weights, const MusterEntry *entry)
{
    return look_up(weights, entry)->noncombatant;
}

const char *muster_availability_level_label(double level)
{
    static const char *const labels[] = {N_("Not fielded"), N_("Very rare"), N_("Rare"),
                                         N_("Uncommon"),    N_("Common"),    N_("Ubiquitous")};
    return _(labels[((int)round(CLAMP(level, 0, COMMONEST_LEVEL)) + 1) / 2]);
}

static int compare_fielders(gconstpointer a, gconstpointer b)
{
    const MusterFielder *first = a, *second = b;
    return (first->level < second->level) - (first->level > second->level);
}

static Fielded weigh_design(const Question *question, const GPtrArray *chassis, const MusterEntry *entry)
{
    g_autoptr(GArray) fielded = g_array_new(FALSE, FALSE, sizeof(Fielded));
    Fielded sum = {0};
    for (guint i = 0; i < chassis->len; i++)
        weigh_chassis(question, chassis->pdata[i], fielded);
    for (guint i = 0; i < fielded->len; i++) {
        if (entry_id(g_array_index(fielded, Fielded, i).entry) == entry_id(entry))
            merge(&sum, &g_array_index(fielded, Fielded, i));
    }
    return sum;
}

GArray *muster_availability_fielders(MusterAvailability *availability, const MusterEntry *entry, int year)
{
    const GPtrArray *factions = muster_availability_factions(availability);
    const Era *early, *late;
    availability_eras_around(availability, year, &early, &late);
    g_autoptr(GPtrArray) listing = g_ptr_array_new();
    for (guint i = 0; early && i < early->chassis->len; i++) {
        Chassis *chassis = &g_array_index(early->chassis, Chassis, i);
        if (find_model(early, chassis, entry))
            g_ptr_array_add(listing, chassis);
    }

    GArray *fielders = g_array_new(FALSE, FALSE, sizeof(MusterFielder));
    for (guint i = 0; i < factions->len && listing->len > 0; i++) {
        if (!muster_faction_is_active(factions->pdata[i], year))
            continue;
        Question question = ask(availability, factions->pdata[i], year, MUSTER_ANY_RATING);
        Fielded design = weigh_design(&question, listing, entry);
        MusterFielder fielder = {factions->pdata[i], design.weight, design.level};
        if (fielder.weight > 0)
            g_array_append_val(fielders, fielder);
    }
    g_array_sort(fielders, compare_fielders);
    return fielders;
}
