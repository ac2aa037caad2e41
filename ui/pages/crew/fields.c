#include "config.h"

#include "pages/crew/fields.h"

#include "session/work.h"

#include <glib/gi18n-lib.h>

#define MAX_BONUS 99
#define MAX_ROUND 999

#define SKILL(part, title, number)                                                      \
    {                                                                                   \
        part, MUSTER_SHOWN_AS_SKILL, title, MUSTER_OF_SEAT, number, 0, MUSTER_MAX_SKILL \
    }
#define BONUS(title, owner, number)                                                                   \
    {                                                                                                 \
        MUSTER_PART_ROLE_PLAYING, MUSTER_SHOWN_AS_NUMBER, title, owner, number, -MAX_BONUS, MAX_BONUS \
    }

const MusterCrewField muster_crew_fields[] = {
    SKILL(MUSTER_PART_SKILLS, N_("Gunnery"), MUSTER_SEAT_GUNNERY),
    SKILL(MUSTER_PART_SKILLS, N_("Piloting"), MUSTER_SEAT_PILOTING),
    SKILL(MUSTER_PART_SKILLS, N_("Air gunnery"), MUSTER_SEAT_AERO_GUNNERY),
    SKILL(MUSTER_PART_SKILLS, N_("Air piloting"), MUSTER_SEAT_AERO_PILOTING),
    {MUSTER_PART_SKILLS, MUSTER_SHOWN_AS_WOUNDS, N_("Wounds"), MUSTER_OF_SEAT, MUSTER_SEAT_WOUNDS, 0,
     MUSTER_DEAD},

    {MUSTER_PART_STATE, MUSTER_SHOWN_AS_SWITCH, N_("Commander"), MUSTER_OF_UNIT, MUSTER_UNIT_COMMANDER},
    {MUSTER_PART_STATE, MUSTER_SHOWN_AS_SWITCH, N_("Ejected"), MUSTER_OF_CREW, MUSTER_UNIT_EJECTED},

    {MUSTER_PART_EDGE, MUSTER_SHOWN_AS_NUMBER, N_("Edge points"), MUSTER_OF_CREW, MUSTER_UNIT_EDGE, 0,
     MAX_BONUS},

    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Energy"), MUSTER_SEAT_GUNNERY_ENERGY),
    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Missile"), MUSTER_SEAT_GUNNERY_MISSILE),
    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Ballistic"), MUSTER_SEAT_GUNNERY_BALLISTIC),
    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Air energy"), MUSTER_SEAT_AERO_GUNNERY_ENERGY),
    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Air missile"), MUSTER_SEAT_AERO_GUNNERY_MISSILE),
    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Air ballistic"), MUSTER_SEAT_AERO_GUNNERY_BALLISTIC),
    SKILL(MUSTER_PART_ROLE_PLAYING, N_("Artillery"), MUSTER_SEAT_ARTILLERY),
    BONUS(N_("Toughness"), MUSTER_OF_SEAT, MUSTER_SEAT_TOUGHNESS),
    BONUS(N_("Initiative bonus"), MUSTER_OF_CREW, MUSTER_UNIT_INITIATIVE_BONUS),
    BONUS(N_("Command bonus"), MUSTER_OF_CREW, MUSTER_UNIT_COMMAND_BONUS),
    {MUSTER_PART_ROLE_PLAYING, MUSTER_SHOWN_AS_SWITCH, N_("Clan trained"), MUSTER_OF_SEAT, MUSTER_SEAT_CLAN},

    {MUSTER_PART_DEPLOYMENT, MUSTER_SHOWN_AS_NUMBER, N_("Round"), MUSTER_OF_UNIT,
     MUSTER_UNIT_DEPLOYMENT_ROUND, 0, MAX_ROUND, N_("0 is the start of the game")},
    {MUSTER_PART_DEPLOYMENT, MUSTER_SHOWN_AS_ZONE, N_("Zone"), MUSTER_OF_UNIT, MUSTER_UNIT_DEPLOYMENT_ZONE,
     MUSTER_ZONE_OWNERS, MUSTER_ZONE_LAST},
    {MUSTER_PART_DEPLOYMENT, MUSTER_SHOWN_AS_SWITCH, N_("Hidden"), MUSTER_OF_UNIT, MUSTER_UNIT_HIDDEN},
    {0},
};

gboolean muster_crew_field_is(const MusterCrewField *field, MusterSeatNumber number)
{
    return field->owner == MUSTER_OF_SEAT && field->number == (int)number;
}

static gboolean has_field(const MusterUnit *unit, const MusterCrewField *field, int seat)
{
    if (field->owner != MUSTER_OF_SEAT)
        return field->owner == MUSTER_OF_UNIT || unit->crew.seat_count > 0;
    gboolean in_air =
        field->number >= MUSTER_SEAT_AERO_GUNNERY && field->number <= MUSTER_SEAT_AERO_GUNNERY_BALLISTIC;
    return seat < unit->crew.seat_count && (!in_air || (unit->design && unit->design->land_air));
}

static int value_of(const MusterUnit *unit, const MusterCrewField *field, int seat)
{
    if (field->owner == MUSTER_OF_SEAT)
        return unit->crew.seats[seat].numbers[field->number];
    const int numbers[MUSTER_UNIT_NUMBER_COUNT] = {
        [MUSTER_UNIT_COMMANDER] = unit->commander,
        [MUSTER_UNIT_HIDDEN] = unit->deployment.hidden,
        [MUSTER_UNIT_EJECTED] = unit->crew.ejected,
        [MUSTER_UNIT_DEPLOYMENT_ROUND] = unit->deployment.round,
        [MUSTER_UNIT_DEPLOYMENT_ZONE] = unit->deployment.zone,
        [MUSTER_UNIT_EDGE] = unit->crew.edge,
        [MUSTER_UNIT_INITIATIVE_BONUS] = unit->crew.initiative_bonus,
        [MUSTER_UNIT_COMMAND_BONUS] = unit->crew.command_bonus,
    };
    return numbers[field->number];
}

static int *dup_holders(const MusterCrewField *field, MusterSession *session, int seat, int *count)
{
    int selected = 0;
    int *units = muster_session_dup_selection(session, &selected);
    *count = 0;
    for (int i = 0; i < selected; i++)
        if (has_field(muster_force_unit(muster_session_get_force(session), units[i]), field, seat))
            units[(*count)++] = units[i];
    return units;
}

MusterSpread muster_crew_field_read(const MusterCrewField *field, MusterSession *session, int seat)
{
    MusterSpread spread = {0};
    g_autofree int *units = dup_holders(field, session, seat, &spread.count);
    const MusterUnit *current = muster_session_get_current(session);
    for (int i = 0; i < spread.count; i++) {
        const MusterUnit *unit = muster_force_unit(muster_session_get_force(session), units[i]);
        int value = value_of(unit, field, seat);
        if (i == 0 || unit == current)
            spread.value = value;
        spread.least = i == 0 ? value : MIN(spread.least, value);
        spread.most = i == 0 ? value : MAX(spread.most, value);
        spread.nonzero += value != 0;
    }
    return spread;
}

typedef struct {
    const MusterCrewField *field;
    int seat;
    const char *label;
    char *step_key;
} Writing;

static void writing_free(gpointer writing)
{
    g_free(((Writing *)writing)->step_key);
    g_free(writing);
}

static gboolean write_field(MusterWork *work)
{
    const Writing *writing = work->data;
    const MusterCrewField *field = writing->field;
    if (writing->step_key)
        muster_force_begin_merging(work->force, writing->label, writing->step_key);
    gboolean written =
        field->owner == MUSTER_OF_SEAT
            ? muster_force_set_seat_number(work->force, work->units, work->count, writing->seat,
                                           field->number, work->number, &work->error)
            : muster_force_set_number(work->force, work->units, work->count, field->number, work->number,
                                      &work->error);
    if (writing->step_key)
        muster_force_end(work->force, written);
    return written;
}

void muster_crew_field_write(const MusterCrewField *field, MusterSession *session, int seat, int value,
                             const char *step_key)
{
    Writing writing = {field, seat,
                       field->look == MUSTER_SHOWN_AS_SKILL ? _("Change Skills") : _("Change Crew"),
                       g_strdup(step_key)};
    MusterWork work = {write_field, .number = value, .data = g_memdup2(&writing, sizeof writing),
                       .free_data = writing_free};
    work.units = dup_holders(field, session, seat, &work.count);
    muster_session_work(session, &work);
}
