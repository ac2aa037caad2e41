/* Holds designs, crews and whole lists to an event's rules. */
#include "config.h"

#include <glib/gi18n-lib.h>
#include <muster/event.h>
#include <muster/loadout.h>

static const char *const codes[MUSTER_EVENT_RULE_COUNT] = {
    [MUSTER_EVENT_MAX_BV] = "event-max-bv",
    [MUSTER_EVENT_MIN_UNITS] = "event-min-units",
    [MUSTER_EVENT_MAX_UNITS] = "event-max-units",
    [MUSTER_EVENT_TYPES] = "event-types",
    [MUSTER_EVENT_ONE_PER_CHASSIS] = "event-one-per-chassis",
    [MUSTER_EVENT_MAX_YEAR] = "event-max-year",
    [MUSTER_EVENT_MAX_LEVEL] = "event-max-level",
    [MUSTER_EVENT_TECH_BASE] = "event-tech-base",
    [MUSTER_EVENT_MAX_JUMP] = "event-max-jump",
    [MUSTER_EVENT_MAX_PULSE_WEAPONS] = "event-max-pulse-weapons",
    [MUSTER_EVENT_BEST_SKILL] = "event-best-skill",
    [MUSTER_EVENT_WORST_SKILL] = "event-worst-skill",
    [MUSTER_EVENT_MAX_SKILL_GAP] = "event-max-skill-gap",
    [MUSTER_EVENT_NO_DAMAGE] = "event-no-damage",
};

static const MusterEventRule design_rules[] = {
    MUSTER_EVENT_TYPES,     MUSTER_EVENT_MAX_YEAR, MUSTER_EVENT_MAX_LEVEL,
    MUSTER_EVENT_TECH_BASE, MUSTER_EVENT_MAX_JUMP, MUSTER_EVENT_MAX_PULSE_WEAPONS,
};
static const MusterEventRule skill_rules[] = {MUSTER_EVENT_BEST_SKILL, MUSTER_EVENT_WORST_SKILL,
                                              MUSTER_EVENT_MAX_SKILL_GAP};

static bool has_rule(const MusterEvent *event, MusterEventRule rule)
{
    return muster_event_get(event, rule) != MUSTER_EVENT_ANY;
}

/* For a rule that is a set, FIGURE is one choice. */
static bool allows(const MusterEvent *event, MusterEventRule rule, int figure)
{
    int limit = muster_event_get(event, rule);
    if (limit == MUSTER_EVENT_ANY)
        return true;
    if (rule == MUSTER_EVENT_TYPES || rule == MUSTER_EVENT_TECH_BASE)
        return limit & 1 << figure;
    return rule == MUSTER_EVENT_MIN_UNITS || rule == MUSTER_EVENT_BEST_SKILL ? figure >= limit
                                                                             : figure <= limit;
}

static int count_pulse_weapons(const MusterDesign *design)
{
    int count = 0;
    for (int i = 0; i < design->mount_count; i++) {
        const MusterEquipment *item = muster_equipment(design->mounts[i].equipment);
        count += item->kind == MUSTER_KIND_WEAPON && muster_equipment_is(item, MUSTER_IS_PULSE);
    }
    return count;
}

static int design_figure(const MusterDesign *design, MusterEventRule rule)
{
    switch (rule) {
    case MUSTER_EVENT_TYPES:
        return design->family;
    case MUSTER_EVENT_MAX_YEAR:
        return design->year;
    case MUSTER_EVENT_MAX_LEVEL:
        return design->rules_level;
    case MUSTER_EVENT_TECH_BASE:
        if (design->mixed_tech)
            return MUSTER_EVENT_TECH_MIXED;
        return design->clan ? MUSTER_EVENT_TECH_CLAN : MUSTER_EVENT_TECH_INNER_SPHERE;
    case MUSTER_EVENT_MAX_JUMP:
        return design->jump;
    default:
        return count_pulse_weapons(design);
    }
}

static bool design_passes(const MusterEvent *event, const MusterDesign *design, MusterEventRule rule)
{
    return !has_rule(event, rule) || allows(event, rule, design_figure(design, rule));
}

bool muster_event_allows_design(const MusterEvent *event, const MusterDesign *design)
{
    for (gsize i = 0; i < G_N_ELEMENTS(design_rules); i++)
        if (!design_passes(event, design, design_rules[i]))
            return false;
    return true;
}

bool muster_event_may_allow_entry(const MusterEvent *event, const MusterEntry *entry)
{
    return allows(event, MUSTER_EVENT_TYPES, entry->family) &&
           allows(event, MUSTER_EVENT_MAX_YEAR, entry->year);
}

static int skill_figure(const MusterDesign *design, MusterEventRule rule, int gunnery, int piloting)
{
    if (rule == MUSTER_EVENT_BEST_SKILL)
        return MIN(gunnery, piloting);
    /* Their second skill is fixed or untrained, which is no choice of the player's. */
    if (design && (design->family == MUSTER_FAMILY_INFANTRY || design->family == MUSTER_FAMILY_PROTOMEK ||
                   design->family == MUSTER_FAMILY_GUN_EMPLACEMENT))
        piloting = gunnery;
    return rule == MUSTER_EVENT_WORST_SKILL ? MAX(gunnery, piloting) : ABS(gunnery - piloting);
}

bool muster_event_allows_skills(const MusterEvent *event, const MusterDesign *design, int gunnery,
                                int piloting)
{
    for (gsize i = 0; i < G_N_ELEMENTS(skill_rules); i++)
        if (!allows(event, skill_rules[i], skill_figure(design, skill_rules[i], gunnery, piloting)))
            return false;
    return true;
}

char *muster_event_dup_chassis_key(const char *chassis)
{
    return g_strstrip(g_utf8_casefold(chassis, -1));
}

typedef struct {
    const MusterEvent *event;
    const MusterForce *force;
    MusterFindings *findings;
    GHashTable *chassis; /* key -> the first unit of it */
} Judge;

static G_GNUC_PRINTF(4, 5) void breach(const Judge *judge, MusterEventRule rule, int unit, const char *format,
                                       ...)
{
    va_list values;
    va_start(values, format);
    g_autofree char *message = g_strdup_vprintf(format, values);
    va_end(values);
    muster_findings_add(judge->findings, judge->force, MUSTER_SEVERITY_ERROR, codes[rule], unit, "%s",
                        message);
}

static void report_design(const Judge *judge, const MusterUnit *unit, MusterEventRule rule)
{
    int figure = design_figure(unit->design, rule), limit = muster_event_get(judge->event, rule);
    g_autofree char *allowed = muster_event_dup_value_label(rule, limit);
    if (rule == MUSTER_EVENT_TYPES)
        breach(judge, rule, unit->index, _("Its type is %s, and the event allows only: %s."),
               muster_event_choice_label(rule, figure), allowed);
    else if (rule == MUSTER_EVENT_TECH_BASE)
        breach(judge, rule, unit->index, _("Its tech base is %s, and the event allows only: %s."),
               muster_event_choice_label(rule, figure), allowed);
    else if (rule == MUSTER_EVENT_MAX_LEVEL)
        breach(judge, rule, unit->index, _("Its rules level is %s, and the event’s highest is %s."),
               muster_event_choice_label(rule, figure), allowed);
    else if (rule == MUSTER_EVENT_MAX_YEAR)
        breach(judge, rule, unit->index, _("It dates from %d, and the event’s latest year is %d."), figure,
               limit);
    else if (rule == MUSTER_EVENT_MAX_JUMP)
        breach(judge, rule, unit->index, _("It jumps %d, and the event’s longest jump is %d."), figure,
               limit);
    else
        breach(judge, rule, unit->index,
               g_dngettext(GETTEXT_PACKAGE, "It has %d pulse weapon, and the event allows %d on a unit.",
                           "It has %d pulse weapons, and the event allows %d on a unit.", figure),
               figure, limit);
}

/* NULL if the seat keeps to RULE. Caller frees. */
static char *dup_skill_breach(const MusterEvent *event, const MusterUnit *unit, int seat,
                              MusterEventRule rule)
{
    const int *numbers = unit->crew.seats[seat].numbers;
    int gunnery = numbers[MUSTER_SEAT_GUNNERY], piloting = numbers[MUSTER_SEAT_PILOTING];
    int figure = skill_figure(unit->design, rule, gunnery, piloting), limit = muster_event_get(event, rule);
    /* Without a design there is no telling whether the second skill counts. */
    if (allows(event, rule, figure) || (!unit->design && rule != MUSTER_EVENT_BEST_SKILL))
        return NULL;
    const char *who = muster_seat_label(unit->crew.kind, seat);
    if (rule == MUSTER_EVENT_BEST_SKILL)
        return g_strdup_printf(_("%s is %d/%d, and the event’s best skill is %d."), who, gunnery, piloting,
                               limit);
    if (rule == MUSTER_EVENT_WORST_SKILL)
        return g_strdup_printf(_("%s is %d/%d, and the event’s worst skill is %d."), who, gunnery, piloting,
                               limit);
    return g_strdup_printf(_("%s is %d/%d, a gap of %d, and the event’s largest skill gap is %d."), who,
                           gunnery, piloting, figure, limit);
}

char *muster_event_dup_skill_breach(const MusterEvent *event, const MusterUnit *unit, int seat)
{
    char *message = NULL;
    if (unit->is_person || seat >= unit->crew.seat_count || unit->crew.seats[seat].vacant)
        return NULL;
    for (gsize i = 0; !message && i < G_N_ELEMENTS(skill_rules); i++)
        message = dup_skill_breach(event, unit, seat, skill_rules[i]);
    return message;
}

static void judge_skills(const Judge *judge, const MusterUnit *unit, int seat, MusterEventRule rule)
{
    g_autofree char *message = dup_skill_breach(judge->event, unit, seat, rule);
    if (message)
        breach(judge, rule, unit->index, "%s", message);
}

static void judge_crew(const Judge *judge, const MusterUnit *unit)
{
    for (int seat = 0; seat < unit->crew.seat_count; seat++) {
        if (unit->crew.seats[seat].vacant)
            continue;
        for (gsize i = 0; i < G_N_ELEMENTS(skill_rules); i++)
            judge_skills(judge, unit, seat, skill_rules[i]);
        if (has_rule(judge->event, MUSTER_EVENT_NO_DAMAGE) &&
            unit->crew.seats[seat].numbers[MUSTER_SEAT_WOUNDS])
            breach(judge, MUSTER_EVENT_NO_DAMAGE, unit->index, _("%s has wounds, and the event allows none."),
                   muster_seat_label(unit->crew.kind, seat));
    }
}

static void judge_machine(const Judge *judge, const MusterUnit *unit)
{
    if (!unit->design) {
        muster_findings_add(judge->findings, judge->force, MUSTER_SEVERITY_NOTE, "event-unchecked",
                            unit->index, "%s",
                            _("Without its design, Muster cannot hold it to all of the event’s rules."));
        return;
    }
    for (gsize i = 0; i < G_N_ELEMENTS(design_rules); i++)
        if (!design_passes(judge->event, unit->design, design_rules[i]))
            report_design(judge, unit, design_rules[i]);
    if (has_rule(judge->event, MUSTER_EVENT_NO_DAMAGE) &&
        muster_condition_is_damaged(unit->condition, unit->design, muster_force_edition(judge->force)))
        breach(judge, MUSTER_EVENT_NO_DAMAGE, unit->index, "%s",
               _("It is damaged, and the event allows no damage."));
}

static void judge_chassis(const Judge *judge, const MusterUnit *unit)
{
    char *key = muster_event_dup_chassis_key(unit->design ? unit->design->chassis : unit->chassis);
    const MusterUnit *first = g_hash_table_lookup(judge->chassis, key);
    g_hash_table_insert(judge->chassis, key, (gpointer)(first ? first : unit));
    if (first)
        breach(judge, MUSTER_EVENT_ONE_PER_CHASSIS, unit->index,
               _("It shares its chassis with %s on line %d, and the event allows one per chassis."),
               first->name, muster_force_unit_line(judge->force, first->index));
}

static void judge_count(const Judge *judge, int count)
{
    if (!allows(judge->event, MUSTER_EVENT_MIN_UNITS, count))
        breach(judge, MUSTER_EVENT_MIN_UNITS, MUSTER_NO_UNIT,
               g_dngettext(GETTEXT_PACKAGE, "The list has %d unit, and the event needs at least %d.",
                           "The list has %d units, and the event needs at least %d.", count),
               count, muster_event_get(judge->event, MUSTER_EVENT_MIN_UNITS));
    if (!allows(judge->event, MUSTER_EVENT_MAX_UNITS, count))
        breach(judge, MUSTER_EVENT_MAX_UNITS, MUSTER_NO_UNIT,
               g_dngettext(GETTEXT_PACKAGE, "The list has %d unit, and the event allows at most %d.",
                           "The list has %d units, and the event allows at most %d.", count),
               count, muster_event_get(judge->event, MUSTER_EVENT_MAX_UNITS));
}

static void judge_value(const Judge *judge)
{
    MusterEdition edition = muster_event_edition(judge->event, muster_force_edition(judge->force));
    int cap = muster_event_get(judge->event, MUSTER_EVENT_MAX_BV);
    int total = muster_force_own_total_under(judge->force, edition, NULL);
    int unscored = muster_force_own_totals(judge->force).unscored;
    if (total > cap)
        breach(judge, MUSTER_EVENT_MAX_BV, MUSTER_NO_UNIT,
               _("The list is worth %'d BV (%s), which is %'d over the event’s cap of %'d."), total,
               muster_edition_label(edition), total - cap, cap);
    else if (unscored)
        muster_findings_add(
            judge->findings, judge->force, MUSTER_SEVERITY_NOTE, "event-unchecked", MUSTER_NO_UNIT,
            g_dngettext(GETTEXT_PACKAGE,
                        "Muster cannot score %d unit, so it cannot confirm the event’s cap of %'d. "
                        "The rest is worth %'d BV.",
                        "Muster cannot score %d units, so it cannot confirm the event’s cap of %'d. "
                        "The rest is worth %'d BV.",
                        unscored),
            unscored, cap, total);
}

static void judge_force(MusterFindings *findings, const MusterForce *force, gconstpointer event)
{
    if (!event)
        return;
    g_autoptr(GHashTable) chassis = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Judge judge = {event, force, findings, chassis};
    int machines = 0;
    for (int i = 0; i < muster_force_unit_count(force); i++) {
        const MusterUnit *unit = muster_force_unit(force, i);
        if (unit->is_person || !muster_section_is_own(unit->section))
            continue;
        machines++;
        judge_machine(&judge, unit);
        judge_crew(&judge, unit);
        if (has_rule(event, MUSTER_EVENT_ONE_PER_CHASSIS))
            judge_chassis(&judge, unit);
    }
    judge_count(&judge, machines);
    if (has_rule(event, MUSTER_EVENT_MAX_BV))
        judge_value(&judge);
}

MusterExtraCheck muster_event_extra_check(const MusterEvent *event)
{
    return (MusterExtraCheck){judge_force, event};
}
