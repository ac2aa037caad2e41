#include "config.h"

#include "crew.h"
#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/force/force-private.h"

#include <glib/gi18n-lib.h>
#include <string.h>

static void give_regular_skills(MusterElement *person)
{
    muster_element_set_int(person, "gunnery", MUSTER_DEFAULT_GUNNERY);
    muster_element_set_int(person, "piloting", MUSTER_DEFAULT_PILOTING);
}

static MusterElement *add_member(MusterElement *crew, int seat)
{
    MusterElement *member = muster_element_insert(crew, MUSTER_PLACE_LAST_CHILD, "crewMember", NULL);

    muster_element_set_int(member, "slot", seat);
    return member;
}

MusterElement *crew_add(MusterElement *entity, MusterCrewKind kind)
{
    int seats = crew_kind_seats(kind);
    MusterElement *crew = child_add(entity, seats > 1 ? "crew" : "pilot", CHILD_NO_INDEX);

    if (seats > 1)
        muster_element_set(crew, "crewType", crew_kind_key(kind));
    /* A blank size is the full complement, where none would be one person. */
    if (kind == MUSTER_CREW_VEHICLE || kind == MUSTER_CREW_VESSEL || kind == MUSTER_CREW_INFANTRY)
        muster_element_set(crew, "size", "");
    for (int seat = 0; seat < seats; seat++)
        give_regular_skills(seats > 1 ? add_member(crew, seat) : crew);
    return crew;
}

static bool belongs_to_the_whole_crew(const char *attribute)
{
    static const char *const names[] = {
        "size",     "currentsize", "initB",  "commandB",  "ejected",     "advantages", "edge",
        "implants", "eiImplants",  "eiMode", "autoeject", "dicdisabled", NULL,
    };
    return g_strv_contains(names, attribute) || g_str_has_prefix(attribute, "condeject") ||
           g_str_has_prefix(attribute, "prostheticEnhancement");
}

/* A <pilot> describes only the first seat, so a <crew> takes over all that it says. */
static MusterElement *replace_pilot_with_crew(MusterElement *pilot, MusterCrewKind kind)
{
    MusterElement *crew =
        muster_element_insert(pilot, MUSTER_PLACE_AFTER, "crew", "crewType", crew_kind_key(kind), NULL);
    MusterElement *first = add_member(crew, 0);
    g_autoptr(GString) carried = g_string_new(NULL);

    for (const MusterAttribute *attribute = muster_element_attributes(pilot); attribute->name; attribute++) {
        if (!g_str_equal(attribute->name, "slot"))
            muster_element_set(belongs_to_the_whole_crew(attribute->name) ? crew : first, attribute->name,
                               attribute->value);
        g_string_append_printf(carried, "%s ", attribute->name);
    }
    for (int seat = 1; seat < crew_kind_seats(kind); seat++)
        give_regular_skills(add_member(crew, seat));
    element_prune(pilot, carried->str);
    return crew;
}

MusterElement *crew_ensure(const Unit *unit)
{
    MusterElement *crew = crew_element(unit->element);
    return crew ? crew : crew_add(unit->element, unit->shown.crew.kind);
}

/* One skill that MegaMek refuses would take everything else about the person with it. */
static void mend_skills(MusterElement *person)
{
    bool split = person_has_split_gunnery(person, SKILL_GUNNERY);

    for (int field = 0; field < 2 * SKILL_COUNT; field++) {
        const char *text = person_get(person, seat_number_attributes[field]);
        bool required = field == SKILL_PILOTING || (field == SKILL_GUNNERY && !split);
        int skill = 0;
        if ((text || required) && !text_to_skill(text, &skill))
            muster_element_set_int(person, seat_number_attributes[field], default_skill(field));
    }
}

static MusterElement *ensure_person(const Unit *unit, int seat)
{
    MusterElement *crew = crew_ensure(unit);

    if (seat > 0 && muster_element_is(crew, "pilot"))
        crew = replace_pilot_with_crew(crew, unit->shown.crew.kind);
    MusterElement *person = seat_element(crew, seat);
    if (!person)
        person = add_member(crew, seat);
    mend_skills(person);
    return person;
}

/* A member cannot drop what it inherits, so it overrides that with a blank. */
static void person_set(MusterElement *person, const char *attribute, const char *value)
{
    bool inherits = muster_element_is(person, "crewMember") &&
                    muster_element_get(muster_element_parent(person), attribute);
    muster_element_set(person, attribute, !value && inherits ? "" : value);
}

static void write_gunnery(MusterElement *person, int field, int value)
{
    int first = field - field % SKILL_COUNT;
    bool sets_all = field == first;
    bool split = person_has_split_gunnery(person, first);
    int sum = 0;

    if (sets_all && !split) {
        muster_element_set_int(person, seat_number_attributes[field], value);
        return;
    }
    for (int i = first + SKILL_ENERGY; i <= first + SKILL_BALLISTIC; i++) {
        int skill = value;
        if (!sets_all && i != field)
            text_to_int(person_skill(person, split ? i : first), &skill);
        muster_element_set_int(person, seat_number_attributes[i], skill);
        sum += skill;
    }
    if (person_skill(person, first))
        muster_element_set_int(person, seat_number_attributes[first], sum / 3);
}

static void write_seat_number(MusterElement *person, MusterSeatNumber field, int value)
{
    const char *attribute = seat_number_attributes[field];

    if (field < 2 * SKILL_COUNT && field % SKILL_COUNT != SKILL_PILOTING)
        write_gunnery(person, (int)field, value);
    else if (field == MUSTER_SEAT_WOUNDS && (value == 0 || value == MUSTER_DEAD))
        person_set(person, attribute, value ? "Dead" : NULL);
    else if (field == MUSTER_SEAT_CLAN)
        muster_element_set(person, attribute, value ? "true" : "false");
    else
        muster_element_set_int(person, attribute, value);
}

typedef struct {
    int seat, field, number;
    const char *text; /* NULL if it is a number that changes */
} SeatChange;

static bool seat_already_has(const MusterSeat *seat, const SeatChange *change)
{
    if (seat->discarded || seat->vacant)
        return false;
    if (change->text)
        return g_str_equal(seat->texts[change->field], change->text);
    return seat->numbers[change->field] == change->number;
}

static gboolean change_seats(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const SeatChange *change = data;
    const MusterCrew *crew = &unit->shown.crew;

    for (int seat = 0; seat < crew->seat_count; seat++) {
        if ((change->seat != seat && change->seat != MUSTER_EVERY_SEAT) ||
            seat_already_has(&crew->seats[seat], change))
            continue;
        MusterElement *person = ensure_person(unit, seat);
        if (change->text) {
            person_set(person, seat_text_attributes[change->field], text_or_null(change->text));
            continue;
        }
        if (change->field == MUSTER_SEAT_WOUNDS && change->number % MUSTER_DEAD != 0 && crew->ejected &&
            muster_element_is(person, "pilot"))
            return error_refuse(error, MUSTER_ERROR_IMPOSSIBLE,
                                _("The crew of %s has ejected, and MegaMek ignores its wounds"), unit->name);
        write_seat_number(person, change->field, change->number);
    }
    return TRUE;
}

static gboolean check_seat_number(MusterSeatNumber field, int value, GError **error)
{
    switch (field) {
    case MUSTER_SEAT_TOUGHNESS:
        return force_check_range(_("Toughness"), value, -MAX_CREW_BONUS, MAX_CREW_BONUS, error);
    case MUSTER_SEAT_WOUNDS:
        return force_check_range(_("Wounds"), value, 0, MUSTER_DEAD, error);
    case MUSTER_SEAT_CLAN:
        return force_check_range(_("Clan training"), value, 0, 1, error);
    default:
        return force_check_range(_("A skill"), value, 0, MUSTER_MAX_SKILL, error);
    }
}

gboolean muster_force_set_seat_number(MusterForce *force, const int *units, int count, int seat,
                                      MusterSeatNumber field, int value, GError **error)
{
    const char *label = field <= MUSTER_SEAT_ARTILLERY ? _("Change Skills") : _("Change Crew");

    return check_seat_number(field, value, error) &&
           force_edit_each(force, units, count, field == MUSTER_SEAT_WOUNDS ? _("Change Wounds") : label,
                           change_seats, &(SeatChange){seat, (int)field, value}, error);
}

gboolean muster_force_set_seat_text(MusterForce *force, const int *units, int count, int seat,
                                    MusterSeatText field, const char *text, GError **error)
{
    SeatChange change = {seat, (int)field, .text = text_is_blank(text) ? "" : text};

    return force_edit_each(force, units, count,
                           field <= MUSTER_SEAT_CALLSIGN ? _("Rename Crew") : _("Change Crew"), change_seats,
                           &change, error);
}

gboolean muster_force_set_skills(MusterForce *force, const int *units, int count, int seat, int gunnery,
                                 int piloting, GError **error)
{
    muster_force_begin(force, _("Change Skills"));
    gboolean ok =
        muster_force_set_seat_number(force, units, count, seat, MUSTER_SEAT_GUNNERY, gunnery, error) &&
        muster_force_set_seat_number(force, units, count, seat, MUSTER_SEAT_PILOTING, piloting, error);
    return force_finish(force, ok, error);
}

gboolean muster_force_set_portrait(MusterForce *force, const int *units, int count, int seat,
                                   const char *category, const char *file, GError **error)
{
    muster_force_begin(force, _("Change Portrait"));
    gboolean ok =
        muster_force_set_seat_text(force, units, count, seat, MUSTER_SEAT_PORTRAIT_CATEGORY,
                                   file ? category : NULL, error) &&
        muster_force_set_seat_text(force, units, count, seat, MUSTER_SEAT_PORTRAIT_FILE, file, error);
    return force_finish(force, ok, error);
}

typedef struct {
    MusterOptionList list;
    const char *name, *value;
} OptionChange;

static gboolean change_option(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const OptionChange *change = data;
    const MusterCrew *crew = &unit->shown.crew;
    g_autofree char *before = muster_crew_dup_option(crew, change->list, change->name);

    if (crew->seat_count > 0 && g_strcmp0(before, change->value) != 0) {
        g_autofree char *options = options_dup_with(crew->options[change->list], change->name, change->value);
        muster_element_set(crew_ensure(unit), option_attributes[change->list], text_or_null(options));
    }
    return TRUE;
}

static const char *options_label(MusterOptionList list)
{
    const char *labels[MUSTER_OPTIONS_COUNT] = {_("Change Abilities"), _("Change Edge"), _("Change Implants"),
                                                _("Change Implants")};
    return labels[list];
}

gboolean muster_force_set_option(MusterForce *force, const int *units, int count, MusterOptionList list,
                                 const char *name, const char *value, GError **error)
{
    if (!*name || strpbrk(name, ": ") || (value && strchr(value, ':')))
        return error_refuse(error, MUSTER_ERROR_INVALID,
                            _("An option’s name cannot hold a space, and neither it nor its value a colon"));
    return force_edit_each(force, units, count, options_label(list), change_option,
                           &(OptionChange){list, name, value}, error);
}

typedef struct {
    MusterOptionList list;
    const MusterOption *option;
    const char *value;
    bool replace;
} OptionGift;

static gboolean give_option(MusterForce *force, Unit *unit, gconstpointer data, GError **error)
{
    const OptionGift *gift = data;
    g_autofree char *held = muster_crew_dup_option(&unit->shown.crew, gift->list, gift->option->name);
    g_autofree const char **values = muster_option_list_values(gift->option, unit->shown.design);
    bool suits = g_strv_contains(values, gift->value);
    const char *value = suits ? gift->value : values[0];

    if (!value || (held && !(suits && gift->replace)))
        return TRUE;
    return change_option(force, unit, &(OptionChange){gift->list, gift->option->name, value}, error);
}

gboolean muster_force_give_option(MusterForce *force, const int *units, int count, MusterOptionList list,
                                  const MusterOption *option, const char *value, bool replace, GError **error)
{
    return force_edit_each(force, units, count, options_label(list), give_option,
                           &(OptionGift){list, option, value, replace}, error);
}
