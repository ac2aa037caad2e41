/* Skills, wounds and seats. */
#include "config.h"

#include "checker.h"
#include "engine/base/text.h"
#include "engine/force/crew/crew.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define EFFECT_DISCARDED \
    N_("MegaMek discards the whole person, name and wounds included, and seats a nameless 4/5.")

static const Fault skill_missing = {"skill-missing", MUSTER_SEVERITY_ERROR, EFFECT_DISCARDED};
static const Fault skill_range = {"skill-range", MUSTER_SEVERITY_ERROR, EFFECT_DISCARDED};
static const Fault other_skill_range = {"skill-range", MUSTER_SEVERITY_ERROR, EFFECT_IGNORED};
static const Fault skills_incomplete = {"skills-incomplete", MUSTER_SEVERITY_ERROR,
                                        N_("MegaMek ignores them, and uses plain gunnery for every weapon.")};
static const Fault skills_disagree = {
    "skills-disagree", MUSTER_SEVERITY_WARNING,
    N_("MegaMek keeps both, so which of them counts depends on the game’s options.")};
static const Fault wounds_range = {"wounds-range", MUSTER_SEVERITY_ERROR,
                                   N_("MegaMek ignores it, and the person is unhurt.")};
static const Fault no_such_seat = {"no-such-seat", MUSTER_SEVERITY_ERROR, EFFECT_ABORTS};
static const Fault seats_differ = {"seats-differ", MUSTER_SEVERITY_WARNING,
                                   N_("MegaMek loads it without comparing the crew with the design.")};
static const Fault nobody_aboard = {"nobody-aboard", MUSTER_SEVERITY_WARNING,
                                    N_("MegaMek loads the unit with every seat vacant.")};
static const Fault repeated = {"repeated-entry", MUSTER_SEVERITY_WARNING,
                               N_("MegaMek uses only the last one.")};
/* MekHQ writes this itself for anyone with no surname, and no game reads it. */
static const Fault extra_data = {"extra-data", MUSTER_SEVERITY_WARNING,
                                 N_("MegaMek discards all of the person’s extra data.")};
static const Fault unknown_option = {"unknown-option", MUSTER_SEVERITY_NOTE,
                                     N_("MegaMek skips it too, if it does not know the name.")};
static const Fault option_incomplete = {"option-incomplete", MUSTER_SEVERITY_WARNING,
                                        N_("MegaMek leaves the ability out.")};
static const Fault option_idle = {"option-idle", MUSTER_SEVERITY_NOTE,
                                  N_("MegaMek loads the ability, but it has no effect.")};

/* A member inherits what the crew says, so that is where the fix belongs. */
static MusterElement *holder_of(MusterElement *person, const char *attribute)
{
    bool inherited = !muster_element_get(person, attribute) && person_get(person, attribute);
    return inherited ? muster_element_parent(person) : person;
}

static void check_skill(Checker *checker, MusterElement *person, int field, const Fault *fault)
{
    const char *attribute = seat_number_attributes[field], *text = person_get(person, attribute);
    int skill = 0;

    if (!text || text_to_skill(text, &skill))
        return;
    MusterElement *holder = holder_of(person, attribute);
    report(checker, fault, holder, _("The %s skill is “%s”, but must be a whole number from 0 to %d"),
           attribute, text, MUSTER_MAX_SKILL);
    bool is_number = text_means_int(text, &skill);
    /* 9 is the worst skill counted too far. Any other number is a slip that could have meant anything. */
    bool is_plain = is_number && skill >= 0 && skill <= MUSTER_MAX_SKILL + 1;
    if (!is_plain)
        offer_number(checker, BY_CHOICE, holder, attribute, default_skill(field));
    if (is_number)
        offer_number(checker, is_plain ? SAFE : BY_CHOICE, holder, attribute,
                     CLAMP(skill, 0, MUSTER_MAX_SKILL));
}

static bool mentions(MusterElement *person, const char *name)
{
    return element_mentions(person, name) ||
           (muster_element_is(person, "crewMember") && element_mentions(muster_element_parent(person), name));
}

static void require_skill(Checker *checker, MusterElement *person, int field)
{
    const char *attribute = seat_number_attributes[field];

    if (mentions(person, attribute))
        return;
    report(checker, &skill_missing, person, _("There is no %s skill"), attribute);
    offer_number(checker, SAFE, person, attribute, default_skill(field));
}

static void report_incomplete_split(Checker *checker, MusterElement *person)
{
    const char *gunnery = person_get(person, "gunnery");
    int skill = 0;

    report(checker, &skills_incomplete, person, "%s",
           _("Energy, missile and ballistic gunnery count only when all three are given"));
    if (!text_to_skill(gunnery, &skill))
        return;
    offer(checker, BY_CHOICE, _("Set the others to %d"), skill);
    for (int field = SKILL_ENERGY; field <= SKILL_BALLISTIC; field++) {
        if (!person_skill(person, field))
            add_step(checker, muster_element_set, person, seat_number_attributes[field], gunnery);
    }
}

static void check_split_agrees(Checker *checker, MusterElement *person)
{
    int gunnery = 0, skill = 0, best = MUSTER_MAX_SKILL, worst = 0, sum = 0;

    for (int field = SKILL_ENERGY; field <= SKILL_BALLISTIC; field++) {
        if (!text_to_skill(person_skill(person, field), &skill))
            return;
        best = MIN(best, skill);
        worst = MAX(worst, skill);
        sum += skill;
    }
    if (!text_to_skill(person_get(person, "gunnery"), &gunnery) || (gunnery >= best && gunnery <= worst))
        return;
    report(checker, &skills_disagree, person,
           _("Gunnery is %d, but energy, missile and ballistic gunnery average %d"), gunnery, sum / 3);
    offer_number(checker, BY_CHOICE, person, "gunnery", sum / 3);
}

static void check_skills(Checker *checker, MusterElement *person)
{
    int given = 0;

    for (int field = SKILL_ENERGY; field <= SKILL_BALLISTIC; field++)
        given += mentions(person, seat_number_attributes[field]);
    if (given < 3)
        require_skill(checker, person, SKILL_GUNNERY);
    require_skill(checker, person, SKILL_PILOTING);
    for (int field = 0; field <= MUSTER_SEAT_ARTILLERY; field++) {
        bool discards = field <= SKILL_PILOTING || (given == 3 && field < SKILL_COUNT);
        check_skill(checker, person, field, discards ? &skill_range : &other_skill_range);
    }
    if (given == 3)
        check_split_agrees(checker, person);
    else if (given > 0)
        report_incomplete_split(checker, person);
}

static void check_wounds(Checker *checker, MusterElement *person)
{
    const char *text = person_get(person, "hits");
    MusterElement *holder = holder_of(person, "hits");
    int wounds = -1;

    if (!text || text_to_wounds(text, &wounds))
        return;
    text_means_int(text, &wounds);
    if (wounds >= MUSTER_DEAD || text_means(text, "Dead")) {
        report(checker, &wounds_range, holder, _("The wounds are “%s”, but death must be written as “Dead”"),
               text);
        offer_value(checker, SAFE, holder, "hits", "Dead");
        offer_number(checker, BY_CHOICE, holder, "hits", MUSTER_DEAD - 1);
        return;
    }
    report(checker, &wounds_range, holder, _("The wounds are “%s”, but must be from 0 to %d, or “Dead”"),
           text, MUSTER_DEAD - 1);
    offer_number(checker, wounds >= 0 ? SAFE : BY_CHOICE, holder, "hits", MAX(wounds, 0));
}

static void check_extra_data(Checker *checker, MusterElement *person)
{
    const char *text = text_or_null(muster_element_get(person, "extraData"));

    if (!text || !(strstr(text, "=|") || g_str_has_suffix(text, "=")))
        return;
    g_auto(GStrv) pairs = g_strsplit(text, "|", -1);
    g_autoptr(GString) kept = g_string_new(NULL);
    for (char **pair = pairs; *pair; pair++) {
        if (**pair && !g_str_has_suffix(*pair, "="))
            g_string_append_printf(kept, "%s%s", kept->len > 0 ? "|" : "", *pair);
    }
    report(checker, &extra_data, person, "%s", _("An item of extraData has no value"));
    offer(checker, SAFE, "%s", _("Remove the empty items"));
    add_step(checker, muster_element_set, person, "extraData", text_or_null(kept->str));
}

static void check_person(Checker *checker, MusterElement *person)
{
    check_skills(checker, person);
    check_wounds(checker, person);
    check_extra_data(checker, person);
}

static void report_repeated(Checker *checker, MusterElement *element, const char *message)
{
    report(checker, &repeated, element, "%s", message);
    offer_removal(checker, BY_CHOICE, element);
}

static void report_seat(Checker *checker, MusterElement *member, int seats, MusterElement *const *seated)
{
    const char *text = person_get(member, "slot");
    int vacant = 0;

    if (text)
        report(checker, &no_such_seat, member, _("This crew has no seat “%s”; seats count from 0"), text);
    else
        report(checker, &no_such_seat, member, "%s", _("A crew member has no seat"));
    while (vacant < seats && seated[vacant])
        vacant++;
    bool alone = !muster_element_previous(member, "crewMember") && !muster_element_next(member, "crewMember");
    if (vacant < seats)
        offer_number(checker, alone && seats == 1 ? SAFE : BY_CHOICE, member, "slot", vacant);
    offer_removal(checker, BY_CHOICE, member);
}

static void check_members(Checker *checker, MusterElement *crew)
{
    int seats = crew_kind_seats(crew_kind_named(attribute_text(crew, "crewType")));
    MusterElement *seated[MUSTER_MAX_SEATS] = {NULL};

    for (int seat = 0; seat < seats; seat++)
        seated[seat] = seat_element(crew, seat);
    if (seats > 0 && !muster_element_first(crew, "crewMember"))
        report(checker, &nobody_aboard, crew, "%s", _("The crew has no members"));
    MUSTER_FOR_EACH_CHILD(member, crew, "crewMember")
    {
        int seat = -1;
        if (!text_to_int(person_get(member, "slot"), &seat) || seat < 0 || seat >= seats)
            report_seat(checker, member, seats, seated);
        else if (seated[seat] != member)
            report_repeated(checker, member, _("A later crew member takes the same seat"));
        check_person(checker, member);
    }
}

void check_crew_element(Checker *checker, MusterElement *crew)
{
    if (muster_element_is(crew, "crew"))
        check_members(checker, crew);
    else if (!checker->design || checker->design->crew_kind != MUSTER_CREW_NONE)
        check_person(checker, crew);
}

static void check_seat_count(Checker *checker, MusterElement *crew)
{
    int built = crew_kind_seats(checker->design->crew_kind);
    int given = muster_element_is(crew, "pilot") ? MIN(built, 1) : checker->unit->shown.crew.seat_count;

    if (given == built)
        return;
    report(checker, &seats_differ, crew,
           g_dngettext(GETTEXT_PACKAGE, "The design has %d seat, but the file describes %d",
                       "The design has %d seats, but the file describes %d", built),
           built, given);
    if (muster_element_is(crew, "crew"))
        offer_value(checker, BY_CHOICE, crew, "crewType", crew_kind_key(checker->design->crew_kind));
}

/* MegaMek takes any option from any of the lists. */
static bool is_known_option(const char *name)
{
    for (MusterOptionList list = 0; list < MUSTER_OPTIONS_COUNT; list++) {
        if (muster_option_find(list, name))
            return true;
    }
    return g_str_equal(name, "edge");
}

static void check_option_value(Checker *checker, MusterElement *element, MusterOptionList list,
                               const MusterOption *option)
{
    g_autofree char *value = muster_crew_dup_option(&checker->unit->shown.crew, list, option->name);
    g_autofree const char **values = muster_option_list_values(option, checker->design);
    g_autofree char *offered = g_strjoinv(", ", (char **)values);
    const char *label = muster_option_label(option);

    if (!*value)
        report(checker, &option_incomplete, element, _("%s does not say what it is for"), label);
    else if (g_str_equal(value, "None") || g_strv_contains(values, value))
        return;
    else if (*offered)
        report(checker, &option_idle, element, _("%s is for “%s”, which is none of these: %s"), label, value,
               offered);
    else if (checker->design)
        report(checker, &option_idle, element, _("%s is for “%s”, but no weapon of this unit suits it"),
               label, value);
}

static void check_options(Checker *checker, MusterElement *element)
{
    const MusterCrew *crew = &checker->unit->shown.crew;

    for (MusterOptionList list = 0; list < MUSTER_OPTIONS_COUNT; list++) {
        g_auto(GStrv) names = muster_crew_dup_option_names(crew, list);
        for (char **name = names; *name; name++) {
            const MusterOption *option = muster_option_find(list, *name);

            if (option && option->choices)
                check_option_value(checker, element, list, option);
            else if (!is_known_option(*name))
                report(checker, &unknown_option, element,
                       _("Muster does not know the ability or implant “%s”"), *name);
        }
    }
}

void check_crew(Checker *checker)
{
    MusterElement *counted = crew_element(checker->unit->element);

    MUSTER_FOR_EACH_CHILD(child, checker->unit->element, NULL)
    {
        if (!element_is_crew(child))
            continue;
        if (child != counted)
            report_repeated(checker, child, _("The unit has another crew further on"));
        check_crew_element(checker, child);
    }
    if (counted)
        check_options(checker, counted);
    if (counted && checker->design)
        check_seat_count(checker, counted);
}
