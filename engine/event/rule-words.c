/* How each rule and its values are spelt, in a file and for people. */
#include "config.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <muster/event.h>

#define NUMBER(min, max, usual) MUSTER_EVENT_NUMBER, min, max, usual, 0
#define SWITCH MUSTER_EVENT_SWITCH, 1, 1, 1, 0
#define CHOICE(count, usual) MUSTER_EVENT_CHOICE, 0, (count)-1, usual, count
#define SET(count, usual) MUSTER_EVENT_SET, 1, (1 << (count)) - 1, 1 << (usual), count

typedef struct {
    const char *key, *label;
} Word;

static const Word levels[] = {
    [MUSTER_LEVEL_INTRODUCTORY] = {"introductory", N_("Introductory")},
    [MUSTER_LEVEL_STANDARD] = {"standard", N_("Standard")},
    [MUSTER_LEVEL_ADVANCED] = {"advanced", N_("Advanced")},
    [MUSTER_LEVEL_EXPERIMENTAL] = {"experimental", N_("Experimental")},
    [MUSTER_LEVEL_UNOFFICIAL] = {"unofficial", N_("Unofficial")},
};

static const Word tech_bases[] = {
    [MUSTER_EVENT_TECH_INNER_SPHERE] = {"inner sphere", N_("Inner Sphere")},
    [MUSTER_EVENT_TECH_CLAN] = {"clan", N_("Clan")},
    [MUSTER_EVENT_TECH_MIXED] = {"mixed", N_("Mixed")},
};

static const MusterEventRuleInfo rules[MUSTER_EVENT_RULE_COUNT] = {
    [MUSTER_EVENT_MAX_BV] = {"max-bv", N_("Battle value cap"), NUMBER(1, 100000000, 6000)},
    [MUSTER_EVENT_EDITION] = {"edition", N_("Rules edition"),
                              CHOICE(MUSTER_EDITION_COUNT, MUSTER_EDITION_051)},
    [MUSTER_EVENT_MIN_UNITS] = {"min-units", N_("Fewest units"), NUMBER(1, MUSTER_MAX_DOCUMENT_UNITS, 3)},
    [MUSTER_EVENT_MAX_UNITS] = {"max-units", N_("Most units"), NUMBER(1, MUSTER_MAX_DOCUMENT_UNITS, 6)},
    [MUSTER_EVENT_TYPES] = {"types", N_("Unit types"), SET(MUSTER_FAMILY_COUNT, MUSTER_FAMILY_MEK)},
    [MUSTER_EVENT_ONE_PER_CHASSIS] = {"one-per-chassis", N_("One per chassis"), SWITCH},
    [MUSTER_EVENT_MAX_YEAR] = {"max-year", N_("Latest year"), NUMBER(1900, 9999, 3050)},
    [MUSTER_EVENT_MAX_LEVEL] = {"max-level", N_("Highest rules level"),
                                CHOICE((int)G_N_ELEMENTS(levels), MUSTER_LEVEL_STANDARD)},
    [MUSTER_EVENT_TECH_BASE] = {"tech-base", N_("Tech base"),
                                SET((int)G_N_ELEMENTS(tech_bases), MUSTER_EVENT_TECH_INNER_SPHERE)},
    [MUSTER_EVENT_MAX_JUMP] = {"max-jump", N_("Longest jump"), NUMBER(0, 99, 6)},
    [MUSTER_EVENT_MAX_PULSE_WEAPONS] = {"max-pulse-weapons", N_("Pulse weapons per unit"), NUMBER(0, 99, 2)},
    [MUSTER_EVENT_BEST_SKILL] = {"best-skill", N_("Best skill"), NUMBER(0, MUSTER_MAX_SKILL, 2)},
    [MUSTER_EVENT_WORST_SKILL] = {"worst-skill", N_("Worst skill"), NUMBER(0, MUSTER_MAX_SKILL, 6)},
    [MUSTER_EVENT_MAX_SKILL_GAP] = {"max-skill-gap", N_("Largest skill gap"), NUMBER(0, MUSTER_MAX_SKILL, 1)},
    [MUSTER_EVENT_NO_DAMAGE] = {"no-damage", N_("No damage or wounds"), SWITCH},
};

MusterEventRuleInfo muster_event_rule_info(MusterEventRule rule)
{
    MusterEventRuleInfo info = rules[rule];
    info.label = _(info.label);
    return info;
}

static Word choice_word(MusterEventRule rule, int choice)
{
    if (rule == MUSTER_EVENT_EDITION)
        return (Word){muster_edition_key(choice), muster_edition_label(choice)};
    if (rule == MUSTER_EVENT_TYPES)
        return (Word){muster_family_key(choice), muster_family_label(choice)};
    Word word = rule == MUSTER_EVENT_MAX_LEVEL ? levels[choice] : tech_bases[choice];
    return (Word){word.key, _(word.label)};
}

const char *muster_event_choice_key(MusterEventRule rule, int choice)
{
    return choice_word(rule, choice).key;
}

const char *muster_event_choice_label(MusterEventRule rule, int choice)
{
    return choice_word(rule, choice).label;
}

static char *join_choices(MusterEventRule rule, int bits, const char *(*word)(MusterEventRule, int))
{
    GString *text = g_string_new(NULL);
    for (int choice = 0; choice < rules[rule].choice_count; choice++)
        if (bits & 1 << choice)
            text_add_item(text, word(rule, choice));
    return g_string_free(text, FALSE);
}

static gboolean parse_choice(MusterEventRule rule, const char *text, int *value, GError **error)
{
    /* A type may be spelt as a library filter takes it. */
    g_autoptr(GString) word = g_string_ascii_down(g_string_new(text));
    g_string_replace(word, "armor", "armour", 0);
    g_strdelimit(word->str, "-", ' ');
    for (*value = 0; *value < rules[rule].choice_count; ++*value) {
        g_autofree char *key = g_strdelimit(g_strdup(muster_event_choice_key(rule, *value)), "-", ' ');
        if (g_ascii_strcasecmp(word->str, key) == 0)
            return TRUE;
    }
    g_autofree char *words = join_choices(rule, G_MAXINT, muster_event_choice_key);
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s cannot be “%s”; it takes %s"), rules[rule].key,
                        text, words);
}

static gboolean parse_set(MusterEventRule rule, const char *text, int *value, GError **error)
{
    g_auto(GStrv) words = g_strsplit_set(text, ",;", -1);
    *value = 0;
    for (char **word = words; *word; word++) {
        int choice = 0;
        /* Key files end a list with its separator. */
        if (!*g_strstrip(*word) && *value)
            continue;
        if (!parse_choice(rule, *word, &choice, error))
            return FALSE;
        *value |= 1 << choice;
    }
    return TRUE;
}

static gboolean parse_switch(MusterEventRule rule, const char *text, int *value, GError **error)
{
    static const char *const on[] = {"true", "yes", "1", NULL}, *const off[] = {"false", "no", "0", NULL};
    g_autofree char *word = g_ascii_strdown(text, -1);
    *value = g_strv_contains(on, word) ? 1 : MUSTER_EVENT_ANY;
    if (*value == 1 || g_strv_contains(off, word))
        return TRUE;
    return error_refuse(error, MUSTER_ERROR_INVALID, _("%s cannot be “%s”; it takes true or false"),
                        rules[rule].key, text);
}

static gboolean parse_number(MusterEventRule rule, const char *text, int *value, GError **error)
{
    gint64 number = 0;
    if (g_ascii_string_to_signed(text, 10, rules[rule].min, rules[rule].max, &number, NULL)) {
        *value = (int)number;
        return TRUE;
    }
    return error_refuse(error, MUSTER_ERROR_INVALID,
                        _("%s cannot be “%s”; it takes a number from %d to %d, in digits alone"),
                        rules[rule].key, text, rules[rule].min, rules[rule].max);
}

gboolean muster_event_parse_value(MusterEventRule rule, const char *text, int *value, GError **error)
{
    static gboolean (*const parsers[])(MusterEventRule, const char *, int *, GError **) = {
        [MUSTER_EVENT_NUMBER] = parse_number,
        [MUSTER_EVENT_SWITCH] = parse_switch,
        [MUSTER_EVENT_CHOICE] = parse_choice,
        [MUSTER_EVENT_SET] = parse_set,
    };
    *value = MUSTER_EVENT_ANY;
    return !*text || g_ascii_strcasecmp(text, "any") == 0 ||
           parsers[rules[rule].kind](rule, text, value, error);
}

char *muster_event_dup_value(MusterEventRule rule, int value)
{
    if (value == MUSTER_EVENT_ANY)
        return g_strdup("any");
    switch (rules[rule].kind) {
    case MUSTER_EVENT_SWITCH:
        return g_strdup("true");
    case MUSTER_EVENT_CHOICE:
        return g_strdup(muster_event_choice_key(rule, value));
    case MUSTER_EVENT_SET:
        return join_choices(rule, value, muster_event_choice_key);
    default:
        return g_strdup_printf("%d", value);
    }
}

char *muster_event_dup_value_label(MusterEventRule rule, int value)
{
    if (rules[rule].kind == MUSTER_EVENT_SWITCH)
        return g_strdup(value == MUSTER_EVENT_ANY ? _("No") : _("Yes"));
    if (value == MUSTER_EVENT_ANY)
        return g_strdup(_("Any"));
    if (rules[rule].kind == MUSTER_EVENT_CHOICE)
        return g_strdup(muster_event_choice_label(rule, value));
    if (rules[rule].kind == MUSTER_EVENT_SET)
        return join_choices(rule, value, muster_event_choice_label);
    return rule == MUSTER_EVENT_MAX_YEAR ? g_strdup_printf("%d", value) : g_strdup_printf("%'d", value);
}

static char *dup_count_phrase(const MusterEvent *event)
{
    int min = muster_event_get(event, MUSTER_EVENT_MIN_UNITS),
        max = muster_event_get(event, MUSTER_EVENT_MAX_UNITS);
    if (min == MUSTER_EVENT_ANY)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "at most %d unit", "at most %d units", max), max);
    if (max == MUSTER_EVENT_ANY)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "at least %d unit", "at least %d units", min),
                               min);
    if (min == max)
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d unit", "%d units", max), max);
    return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "%d to %d unit", "%d to %d units", max), min, max);
}

/* NULL for a rule that another's phrase covers. */
static char *dup_phrase(const MusterEvent *event, MusterEventRule rule, int value)
{
    switch (rule) {
    case MUSTER_EVENT_MAX_BV:
        return g_strdup_printf(_("%'d BV"), value);
    case MUSTER_EVENT_MIN_UNITS:
        return dup_count_phrase(event);
    case MUSTER_EVENT_MAX_UNITS:
        return muster_event_get(event, MUSTER_EVENT_MIN_UNITS) == MUSTER_EVENT_ANY ? dup_count_phrase(event)
                                                                                   : NULL;
    case MUSTER_EVENT_ONE_PER_CHASSIS:
        return g_strdup(_("one per chassis"));
    case MUSTER_EVENT_MAX_YEAR:
        return g_strdup_printf(_("up to %d"), value);
    case MUSTER_EVENT_MAX_JUMP:
        return g_strdup_printf(_("jump at most %d"), value);
    case MUSTER_EVENT_MAX_PULSE_WEAPONS:
        return g_strdup_printf(g_dngettext(GETTEXT_PACKAGE, "at most %d pulse weapon each",
                                           "at most %d pulse weapons each", value),
                               value);
    case MUSTER_EVENT_BEST_SKILL:
        return g_strdup_printf(_("best skill %d"), value);
    case MUSTER_EVENT_WORST_SKILL:
        return g_strdup_printf(_("worst skill %d"), value);
    case MUSTER_EVENT_MAX_SKILL_GAP:
        return g_strdup_printf(_("skill gap %d"), value);
    case MUSTER_EVENT_NO_DAMAGE:
        return g_strdup(_("no damage"));
    default:
        return muster_event_dup_value_label(rule, value);
    }
}

char *muster_event_dup_summary(const MusterEvent *event)
{
    GString *text = g_string_new(NULL);
    for (MusterEventRule rule = 0; rule < MUSTER_EVENT_RULE_COUNT; rule++) {
        int value = muster_event_get(event, rule);
        g_autofree char *phrase = value == MUSTER_EVENT_ANY ? NULL : dup_phrase(event, rule, value);
        if (phrase)
            g_string_append_printf(text, "%s%s", text->len ? " · " : "", phrase);
    }
    if (!text->len)
        g_string_append(text, _("No limits"));
    return g_string_free(text, FALSE);
}
