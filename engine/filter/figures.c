/* What each numeric field is for an entry. */
#include "config.h"

#include "filter-private.h"

#include "engine/library/index/entry.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static double metric(int figure)
{
    return figure == MUSTER_NO_METRIC ? NAN : (double)figure;
}

static double if_positive(double figure)
{
    return figure > 0 ? figure : NAN;
}

static int value_at_skill(const MusterFilter *filter, const MusterEntry *entry)
{
    const Settings *settings = &filter->settings;
    return settings->gunnery == NO_SKILL ? entry->bv[filter->edition]
                                         : muster_entry_value_with_skills(
                                               entry, filter->edition, settings->gunnery, settings->piloting);
}

static MusterDamage damage_of(MusterFilter *filter, const MusterEntry *entry)
{
    int range = filter->settings.range;
    if (entry_id(entry) >= filter->damages->len)
        g_array_set_size(filter->damages, entry_id(entry) + 1);
    KnownDamage *known = &g_array_index(filter->damages, KnownDamage, entry_id(entry));
    if (known->range_plus_one != range + 1)
        *known = (KnownDamage){range + 1, muster_damage_at_range(entry->stock, entry->stock_count, range)};
    return known->damage;
}

static double fighting_figure(MusterFilter *filter, FieldId field, const MusterEntry *entry)
{
    const MusterMetrics *metrics = &entry->metrics;
    switch (field) {
    case FIELD_FIREPOWER:
        return metrics->firepower;
    case FIELD_RANGE:
        return metrics->longest_range;
    case FIELD_DAMAGE:
        return damage_of(filter, entry).total;
    case FIELD_BEST_HIT:
        return damage_of(filter, entry).best;
    case FIELD_HEAT:
        return metric(metrics->heat);
    case FIELD_DISSIPATION:
        return metric(metrics->dissipation);
    case FIELD_HEAT_EFFICIENCY:
        return metric(metrics->dissipation) - metrics->heat;
    case FIELD_ARMOR_PERCENT:
        return metric(metrics->armor_percent);
    case FIELD_SQUAD:
        return if_positive(metrics->squad_size);
    default:
        return NAN;
    }
}

static double scored_figure(MusterFilter *filter, FieldId field, const MusterEntry *entry)
{
    switch (field) {
    case FIELD_BV:
        return value_at_skill(filter, entry);
    case FIELD_COST:
        return (double)entry->cost.loaded;
    case FIELD_POINTS:
        return entry->strike.type == MUSTER_STRIKE_NO_CARD ? NAN : (double)entry->strike.points;
    case FIELD_WALK:
        return entry->movement.walk;
    case FIELD_RUN:
        return entry->movement.run;
    case FIELD_JUMP:
        return entry->movement.jump;
    case FIELD_ARMOR:
        return entry->armor;
    default:
        return fighting_figure(filter, field, entry);
    }
}

double filter_figure(MusterFilter *filter, FieldId field, const MusterEntry *entry)
{
    switch (field) {
    case FIELD_TONS:
        return entry->tons;
    case FIELD_YEAR:
        return entry->year;
    case FIELD_AVAILABILITY:
        return fielded_level(filter_weights(filter), entry);
    case FIELD_MUL_ID:
        return if_positive(entry->mul_id);
    case FIELD_TROOP_SPACE:
        return entry->troop_space;
    case FIELD_BAYS:
        return entry->bays;
    case FIELD_DOORS:
        return entry->doors;
    default:
        return entry->unknown ? NAN : scored_figure(filter, field, entry);
    }
}

char *figure_dup_text(FieldId field, double figure)
{
    const char *sign = figure < 0 ? "−" : figure > 0 && field == FIELD_HEAT_EFFICIENCY ? "+" : "";
    switch (field) {
    case FIELD_YEAR:
    case FIELD_MUL_ID:
        return g_strdup_printf("%s%.15g", sign, fabs(figure));
    case FIELD_ARMOR_PERCENT:
        /* xgettext:c-format */
        return g_strdup_printf(_("%.15g%%"), figure);
    case FIELD_TONS:
    case FIELD_TROOP_SPACE:
        return g_strdup_printf("%s%'.10g", sign, fabs(figure));
    default:
        return g_strdup_printf("%s%'.15g", sign, fabs(figure));
    }
}
