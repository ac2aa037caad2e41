#include "config.h"

#include "crew.h"
#include "engine/base/text.h"

#include <glib/gi18n-lib.h>
#include <string.h>

const char *const seat_number_attributes[MUSTER_SEAT_NUMBER_COUNT] = {
    "gunnery",      "piloting",     "gunneryL",     "gunneryM",  "gunneryB",  "gunneryAero", "pilotingAero",
    "gunneryAeroL", "gunneryAeroM", "gunneryAeroB", "artillery", "toughness", "hits",        "clanperson",
};
const char *const seat_text_attributes[MUSTER_SEAT_TEXT_COUNT] = {
    "name", "nick", "gender", "portraitCat", "portraitFile", "externalId",
};
const char *const option_attributes[MUSTER_OPTIONS_COUNT] = {"advantages", "edge", "implants", "eiImplants"};

static const struct {
    const char *key;
    int seats, gunner;
    const char *labels[MUSTER_MAX_SEATS];
} crew_kinds[] = {
    [MUSTER_CREW_SINGLE] = {"single", 1, 0, {N_("Pilot")}},
    [MUSTER_CREW_VEHICLE] = {"crew", 1, 0, {N_("Commander")}},
    [MUSTER_CREW_VESSEL] = {"vessel", 1, 0, {N_("Captain")}},
    [MUSTER_CREW_INFANTRY] = {"infantry_crew", 1, 0, {N_("Leader")}},
    [MUSTER_CREW_TRIPOD] = {"tripod", 2, 1, {N_("Pilot"), N_("Gunner")}},
    [MUSTER_CREW_SUPERHEAVY_TRIPOD] = {"superheavy_tripod",
                                       3,
                                       1,
                                       {N_("Pilot"), N_("Gunner"), N_("Technical Officer")}},
    [MUSTER_CREW_QUADVEE] = {"quadvee", 2, 1, {N_("Pilot"), N_("Gunner")}},
    [MUSTER_CREW_DUAL] = {"dual", 2, 1, {N_("Pilot"), N_("Gunner")}},
    [MUSTER_CREW_COMMAND_CONSOLE] = {"command_console", 2, 0, {N_("Pilot"), N_("Commander")}},
    [MUSTER_CREW_NONE] = {"none", 0, 0, {NULL}},
};

const char *crew_kind_key(MusterCrewKind kind)
{
    return crew_kinds[kind].key;
}

int crew_kind_seats(MusterCrewKind kind)
{
    return crew_kinds[kind].seats;
}

const char *muster_seat_label(MusterCrewKind kind, int seat)
{
    return seat >= 0 && seat < crew_kinds[kind].seats ? _(crew_kinds[kind].labels[seat]) : "";
}

MusterCrewKind crew_kind_named(const char *key)
{
    for (guint kind = 0; kind < G_N_ELEMENTS(crew_kinds); kind++) {
        if (g_ascii_strcasecmp(key, crew_kinds[kind].key) == 0)
            return kind;
    }
    return MUSTER_CREW_SINGLE;
}

static bool is_active(const MusterSeat *seat)
{
    return !seat->vacant && seat->numbers[MUSTER_SEAT_WOUNDS] < MUSTER_DEAD;
}

/* The first who is able takes over from one who is dead or missing. */
static const MusterSeat *seat_or_stand_in(const MusterCrew *crew, int seat)
{
    for (int i = 0; i < crew->seat_count && !is_active(&crew->seats[seat]); i++) {
        if (is_active(&crew->seats[i]))
            return &crew->seats[i];
    }
    return &crew->seats[seat];
}

const MusterSeat *crew_pilot(const MusterCrew *crew)
{
    return seat_or_stand_in(crew, 0);
}

const MusterSeat *crew_gunner(const MusterCrew *crew)
{
    return seat_or_stand_in(crew, crew_kinds[crew->kind].gunner);
}

bool element_is_crew(const MusterElement *element)
{
    return muster_element_is(element, "pilot") || muster_element_is(element, "crew");
}

MusterElement *crew_element(MusterElement *entity)
{
    MusterElement *child = muster_element_last(entity, NULL);

    while (child && !element_is_crew(child))
        child = muster_element_previous(child, NULL);
    return child;
}

const char *person_get(MusterElement *person, const char *attribute)
{
    const char *text = muster_element_get(person, attribute);

    if (!text && muster_element_is(person, "crewMember"))
        text = muster_element_get(muster_element_parent(person), attribute);
    return text_or_null(text);
}

MusterElement *seat_element(MusterElement *crew, int seat)
{
    if (muster_element_is(crew, "pilot"))
        return seat == 0 ? crew : NULL;
    for (MusterElement *member = muster_element_last(crew, "crewMember"); member;
         member = muster_element_previous(member, "crewMember")) {
        int slot = -1;
        if (text_to_int(person_get(member, "slot"), &slot) && slot == seat)
            return member;
    }
    return NULL;
}

const char *person_skill(MusterElement *person, int field)
{
    const char *text = person_get(person, seat_number_attributes[field]);
    return text || field < SKILL_COUNT ? text
                                       : person_get(person, seat_number_attributes[field - SKILL_COUNT]);
}

bool person_has_split_gunnery(MusterElement *person, int first)
{
    return person_skill(person, first + SKILL_ENERGY) && person_skill(person, first + SKILL_MISSILE) &&
           person_skill(person, first + SKILL_BALLISTIC);
}

int default_skill(int field)
{
    bool is_piloting = field == MUSTER_SEAT_PILOTING || field == MUSTER_SEAT_AERO_PILOTING;
    return is_piloting ? MUSTER_DEFAULT_PILOTING : MUSTER_DEFAULT_GUNNERY;
}

bool text_to_skill(const char *text, int *skill)
{
    int number = -1;

    if (!text_to_int(text, &number) || number < 0 || number > MUSTER_MAX_SKILL)
        return false;
    *skill = number;
    return true;
}

/* Reads the set of skills that begins at FIRST. The seat is untouched if MegaMek would refuse them. */
static bool read_skills(MusterSeat *seat, MusterElement *person, int first)
{
    const char *texts[SKILL_COUNT];
    int skills[SKILL_COUNT] = {0};

    for (int i = 0; i < SKILL_COUNT; i++)
        texts[i] = person_skill(person, first + i);
    bool split = person_has_split_gunnery(person, first);
    if (!text_to_skill(texts[SKILL_PILOTING], &skills[SKILL_PILOTING]))
        return false;
    for (int i = SKILL_ENERGY; i <= SKILL_BALLISTIC; i++) {
        if (!text_to_skill(texts[split ? i : SKILL_GUNNERY], &skills[i]))
            return false;
    }
    skills[SKILL_GUNNERY] = (skills[SKILL_ENERGY] + skills[SKILL_MISSILE] + skills[SKILL_BALLISTIC]) / 3;
    if (texts[SKILL_GUNNERY] && !text_to_skill(texts[SKILL_GUNNERY], &skills[SKILL_GUNNERY]))
        return false;
    memcpy(&seat->numbers[first], skills, sizeof skills);
    seat->has_split_gunnery |= split;
    return true;
}

bool text_to_wounds(const char *text, int *wounds)
{
    int number = MUSTER_DEAD;

    if (g_strcmp0(text, "Dead") != 0 && (!text_to_int(text, &number) || number < 0 || number >= MUSTER_DEAD))
        return false;
    *wounds = number;
    return true;
}

static int read_wounds(const char *text, bool ignores_wounds)
{
    int wounds = 0;

    text_to_wounds(text, &wounds);
    return ignores_wounds && wounds != MUSTER_DEAD ? 0 : wounds;
}

static void reset_seat(MusterSeat *seat)
{
    *seat = (MusterSeat){0};
    for (int i = 0; i <= MUSTER_SEAT_ARTILLERY; i++)
        seat->numbers[i] = default_skill(i);
    for (int i = 0; i < MUSTER_SEAT_TEXT_COUNT; i++)
        seat->texts[i] = "";
}

static void read_seat(MusterSeat *seat, MusterElement *person, bool ignores_wounds)
{
    int *numbers = seat->numbers;

    seat->discarded = !read_skills(seat, person, MUSTER_SEAT_GUNNERY);
    if (seat->discarded)
        return;
    read_skills(seat, person, MUSTER_SEAT_AERO_GUNNERY);
    numbers[MUSTER_SEAT_ARTILLERY] = numbers[MUSTER_SEAT_GUNNERY];
    text_to_skill(person_get(person, "artillery"), &numbers[MUSTER_SEAT_ARTILLERY]);
    text_to_int(person_get(person, "toughness"), &numbers[MUSTER_SEAT_TOUGHNESS]);
    numbers[MUSTER_SEAT_WOUNDS] = read_wounds(person_get(person, "hits"), ignores_wounds);
    numbers[MUSTER_SEAT_CLAN] = text_is_true(person_get(person, "clanperson"));
    for (int i = 0; i < MUSTER_SEAT_TEXT_COUNT; i++) {
        const char *text = person_get(person, seat_text_attributes[i]);
        seat->texts[i] = text ? text : "";
    }
}

void crew_read(MusterCrew *crew, MusterElement *entity, const MusterDesign *design)
{
    MusterElement *element = crew_element(entity);
    bool has_members = muster_element_is(element, "crew");

    *crew = (MusterCrew){
        .kind = design ? design->crew_kind : MUSTER_CREW_SINGLE,
        .initiative_bonus = attribute_int(element, "initB", 0),
        .command_bonus = attribute_int(element, "commandB", 0),
        .ejected = attribute_flag(element, "ejected"),
    };
    if (has_members)
        crew->kind = crew_kind_named(attribute_text(element, "crewType"));
    crew->seat_count = crew_kind_seats(crew->kind);
    for (int i = 0; i < MUSTER_OPTIONS_COUNT; i++)
        crew->options[i] = attribute_text(element, option_attributes[i]);
    g_autofree char *edge = muster_crew_dup_option(crew, MUSTER_OPTIONS_EDGE, "edge");
    text_to_int(edge, &crew->edge);

    for (int i = 0; i < MUSTER_MAX_SEATS; i++) {
        MusterElement *person = i < crew->seat_count ? seat_element(element, i) : NULL;
        reset_seat(&crew->seats[i]);
        crew->seats[i].vacant = has_members && !person;
        if (person)
            read_seat(&crew->seats[i], person, crew->ejected && !has_members);
    }
}
