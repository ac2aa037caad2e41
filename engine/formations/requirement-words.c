#include "config.h"

#include "engine/base/text.h"
#include "formation-private.h"

#include <glib/gi18n-lib.h>

static const char *const type_labels[] = {
    [GROUND] = N_("ground unit"),
    [LINE] = N_("ground unit, but no VTOL or conventional infantry"),
    [MEKS] = N_("Mek or ProtoMek"),
    [VEHICLES] = N_("vehicle"),
    [TROOPS] = N_("infantry or battle armour"),
    [FIGHTERS] = N_("fighter"),
    [AIRCRAFT] = N_("fighter, small craft or DropShip"),
};

static const char *const gear_labels[] = {
    [AUTOCANNON] = N_("an autocannon"),
    [AUTOCANNON_OR_MISSILES] = N_("an autocannon, LRM or SRM"),
    [ANTI_AIR] = N_("a standard or LB-X autocannon, artillery or anti-aircraft targeting"),
    [ARTILLERY] = N_("artillery"),
    [INDIRECT_FIRE] = N_("a weapon that fires indirectly"),
    [ELECTRONICS] = N_("a probe, ECM or TAG"),
};

static const char *const weight_labels[] = {
    [MUSTER_WEIGHT_LIGHT] = N_("light"),
    [MUSTER_WEIGHT_MEDIUM] = N_("medium"),
    [MUSTER_WEIGHT_HEAVY] = N_("heavy"),
};

static char *dup_weights(int least, int most)
{
    if (least == most)
        return g_strdup(_(weight_labels[least]));
    if (least == MUSTER_WEIGHT_ULTRALIGHT)
        return g_strdup_printf(_("%s or smaller"), _(weight_labels[most]));
    return g_strdup_printf(_("%s or larger"), _(weight_labels[least]));
}

static char *dup_roles(guint roles)
{
    g_autoptr(GString) list = g_string_new(NULL);
    guint last = g_bit_storage(roles) - 1;

    for (guint i = 0; i < last; i++) {
        if (roles >> i & 1)
            text_add_item(list, muster_role_label(battle_role_names[i]));
    }
    if (list->len == 0)
        return g_strdup(muster_role_label(battle_role_names[last]));
    /* Translators: the end of a list of roles, "Brawler, Scout or Striker". */
    return g_strdup_printf(_("%s or %s"), list->str, muster_role_label(battle_role_names[last]));
}

static char *dup_test(Test test)
{
    switch (test.kind) {
    case TEST_NOTHING:
        break;
    case TEST_TYPE:
        return g_strdup(_(type_labels[test.value]));
    case TEST_WEIGHT:
        return dup_weights(test.value, test.second);
    case TEST_ARMOR:
        return g_strdup_printf(_("armour of %d or more"), test.value);
    case TEST_WALK:
        return g_strdup_printf(_("walk %d or faster"), test.value);
    case TEST_WALK_OR_JUMP:
        return g_strdup_printf(_("at least walk %d or jump %d"), test.value, test.second);
    case TEST_DAMAGE:
        return g_strdup_printf(_("%d damage at range %d"), test.value, test.second);
    case TEST_ONE_WEAPON:
        return g_strdup_printf(_("a weapon that does %d damage at range %d"), test.value, test.second);
    case TEST_DAMAGE_AT_MOST:
        return g_strdup_printf(_("at most %d damage at range %d"), test.value, test.second);
    case TEST_WALK_AT_MOST:
        return g_strdup_printf(_("walk %d or slower"), test.value);
    case TEST_JUMPS_OR_TROOPS:
        return g_strdup(_("able to jump, infantry or battle armour"));
    case TEST_ROLE:
        return dup_roles(test.value);
    case TEST_GEAR:
        return g_strdup(_(gear_labels[test.value]));
    }
    return NULL;
}

/* What a unit must be to count. */
static char *dup_quality(const Rule *rule)
{
    g_autofree char *test = dup_test(rule->test);

    if (!rule_wants_matches(rule))
        return g_steal_pointer(&test);
    const char *like = rule->likeness == SAME_CHASSIS ? _("of one chassis") : _("of one model");
    return test ? g_strdup_printf("%s, %s", like, test) : g_strdup(like);
}

char *muster_formation_dup_requirement(const MusterFormation *formation, int position)
{
    const Rule *rule = &formation->rules[position];
    g_autofree char *quality = dup_quality(rule);

    switch (rule->quota) {
    case QUOTA_COUNT:
        return g_strdup_printf(rule->alternative ? _("Or at least %d: %s") : _("At least %d: %s"),
                               rule->amount, quality);
    case QUOTA_PERCENT:
        return g_strdup_printf(_("At least %d%%: %s"), rule->amount, quality);
    case QUOTA_ALL_BUT:
        return g_strdup_printf(_("All but %d: %s"), rule->amount, quality);
    case QUOTA_PAIRS:
        if (rule->among == FIGHTERS)
            return g_strdup_printf(_("Fighters in pairs: %s"), quality);
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "Among vehicles, %d pair: %s",
                                           "Among vehicles, %d pairs: %s", rule->amount),
                               rule->amount, quality);
    default:
        return g_strdup_printf(_("Every unit: %s"), quality);
    }
}

/* NULL if the requirement wants nothing but for the vacant places to be filled. */
static char *dup_want(const MusterFormation *formation, int position, MusterRequirement standing, int count)
{
    g_autofree char *quality = dup_quality(&formation->rules[position]);
    int misfits = count - standing.have;

    if (standing.met)
        return NULL;
    if (formation->rules[position].quota != QUOTA_EVERY)
        return g_strdup_printf(_("%d more (%s)"), standing.need - standing.have, quality);
    if (misfits == 0)
        return NULL;
    return g_strdup_printf(
        g_dngettext(GETTEXT_PACKAGE, "%d replacement (%s)", "%d replacements (%s)", misfits), misfits,
        quality);
}

char *muster_formation_dup_lack(const MusterFormation *formation, const MusterMember *members, int count,
                                int size)
{
    GString *lack = g_string_new(NULL);
    int vacant = MAX(size, MUSTER_MIN_FORMATION_UNITS) - count;

    if (vacant > 0)
        g_string_printf(lack, g_dngettext(GETTEXT_PACKAGE, "%d more unit", "%d more units", vacant), vacant);
    else if (muster_formation_is_met(formation, members, count))
        return g_string_free(lack, TRUE);
    for (int i = 0; i < formation->info.requirement_count; i++) {
        MusterRequirement standing = muster_formation_requirement(formation, i, members, count, size);
        g_autofree char *want = dup_want(formation, i, standing, count);
        if (want && lack->len)
            g_string_append(lack, standing.alternative ? _(", or ") : "; ");
        if (want)
            g_string_append(lack, want);
    }
    return g_string_free(lack, FALSE);
}
